#pragma once

#include "solve/solve.h"

/* One line on a terminal that tells how a long solve is going. */
typedef struct
{
  gint64 next_update;
  gboolean shown;
} MotleyProgressLine;

/* The callback for motley_solve(), whose data is @line; NULL if there is no terminal. */
MotleyProgressFunc motley_progress_line_start (MotleyProgressLine *line);
void motley_progress_line_erase (MotleyProgressLine *line);
