#pragma once

#include "solve/search.h"
#include "solve/sliding/box.h"

/* Whether the misplaced tiles of @box lie so near home that splicing should beat other methods. */
gboolean motley_splice_suits (const MotleyBox *box);

double motley_splice_get_least_seconds (const MotleyBox *box);

/* Makes the first moves back along the trail, in some milliseconds. */
void motley_splice_begin (MotleyBox *box, MotleySearch *search);

/* Solves @box in about @seconds, or as fast as it can if they are too few. Runs differ by @seed.
 * Returns FALSE if it gave up, as motley_builder_finish() does. */
gboolean motley_splice (MotleyBox *box, MotleySearch *search, double seconds, guint64 seed);
