#pragma once

#include "formats/boards/input.h"

/* The titles and labels above a board, or after the last. */
typedef struct
{
  gboolean has_board;
  char *name; /* nullable */

  MotleyLabel label; /* the last that has a role */
  guint64 label_line;
  gboolean label_may_close; /* it is an arrow, or "END" with no colon */

  gboolean names_goal; /* as "goal: snail" does */
  MotleyGoal goal;

  guint64 title_line; /* of the last title, or 0 */
  guint64 prose_line; /* of the first that is no sign-off, or 0 */
  MotleyExcerpt prose;
} MotleyHeading;

/* Reads up to the next board's first cell or header, or to the end. */
void motley_heading_read (MotleyHeading *heading, MotleyInput *input);
void motley_heading_clear (MotleyHeading *heading);
