#pragma once

#include "solve/search.h"
#include "solve/sliding/box.h"

/* Whether the tiles of @box lie far from home, but near those whose homes are near their own. */
gboolean motley_haul_suits (const MotleyBox *box);

double motley_haul_get_least_seconds (const MotleyBox *box);

/* Brings the tiles of such a @box near home, in about @seconds or as fast as it can if they are too
 * few. It stops sooner once the box has @n_moves. Runs differ by @seed. */
void motley_haul_near (
    MotleyBox *box, MotleySearch *search, double seconds, gsize n_moves, guint64 seed);

/* Goes on to solve the box. Returns FALSE if it gave up,
 * as motley_builder_finish() does. */
gboolean motley_haul (MotleyBox *box, MotleySearch *search, double seconds, guint64 seed);
