#pragma once

#include "formats/boards/cells.h"

/* Makes boards of numbers that came with no word on their puzzle, and queues them. NULL means that
 * the scanner has an error. */

/* @shape is a sliding one, which the numbers may make a k-Square. */
MotleyEntry *motley_bare_finish (MotleyCells *cells, const MotleyShape *shape, MotleyOrigin origin);

/* For numbers that came with no rows either, so that their count must give the size. */
MotleyEntry *motley_bare_finish_list (MotleyCells *cells, MotleyOrigin origin);

/* Tells the user that the highest number of @board, which is @line's, was made its gap. */
void motley_bare_note_highest (MotleyInput *input, guint64 line, guint highest);
