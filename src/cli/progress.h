#pragma once

#include "solve/solve.h"

/* One line on a terminal that tells how long work is going. With no terminal it shows nothing. */
typedef struct
{
  gboolean on_terminal;
  gboolean spans_boards; /* whether it may stay while results are printed */
  guint64 n_boards;
  gint64 next_update;
  gboolean shown;
} MotleyProgressLine;

MotleyProgressLine motley_progress_line_new (void);

/* Counts a board. In a long batch the line says which it is. */
void motley_progress_line_next_board (MotleyProgressLine *line);

void motley_progress_line_show (MotleyProgressLine *line, const MotleyProgress *progress);

/* For other work: a translated @phase, and the @fraction of it that is done, or a negative one. */
void motley_progress_line_show_phase (MotleyProgressLine *line, const char *phase, double fraction);

/* Before anything else is written to standard error. */
void motley_progress_line_erase (MotleyProgressLine *line);

/* Before a result is printed, which may go to the same terminal. */
void motley_progress_line_make_way (MotleyProgressLine *line);
