#pragma once

#include "solve/search.h"
#include "solve/sliding/box.h"

/* Whether @box is so long and narrow that halving should beat other methods. */
gboolean motley_halve_suits (const MotleyBox *box);

double motley_halve_get_least_seconds (const MotleyBox *box);

/* Solves such a @box in about @seconds. Runs differ by @seed. Returns FALSE if it gave up, as
 * motley_builder_finish() does. */
gboolean motley_halve (MotleyBox *box, MotleySearch *search, double seconds, guint64 seed);
