#pragma once

#include "core/board.h"
#include "formats/format.h"

/* Overrides for what is detected, which hold for the whole file. All zeros detects everything. */
typedef struct
{
  MotleyFormat format;

  /* At most one of these three gives the goal, whatever the file says. */
  gboolean has_goal;
  MotleyGoal goal;   /* a named one, for the sliding boards */
  gboolean paired;   /* each board is followed by its goal */
  GBytes *goal_text; /* nullable: a file of one board, borrowed for as long as the reader lives */
  const char *goal_name; /* that file's name, likewise */

  gboolean has_gap;
  gint32 gap; /* the number that stands for it */

  gboolean has_size;         /* for boards that state no size of their own */
  guint size[MOTLEY_N_AXES]; /* within the limits */
} MotleyReadOptions;
