#pragma once

#include "formats/boards/input.h"

/* What the text of a case leaves open, and the notes that say how it was settled. */

/* Decides whether a square with no gap is a k-Square, or a sliding board whose highest number is
 * its gap. @goal, which is nullable, has the same size and is decided with it. */
void motley_assume_family (MotleyInput *input, MotleyEntry *start, MotleyBoard *goal);

/* For a board that has the usual goal because nothing stated another. */
void motley_assume_goal (MotleyInput *input, const MotleyEntry *start);

/* For a grid under a line that may have been a header with a slip in it. */
void motley_assume_title (MotleyInput *input, const MotleyEntry *start);
