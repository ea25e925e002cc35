#pragma once

#include "solve/ksquare/orbit-grid.h"
#include "solve/search.h"

/* Spends @seconds, on all threads, trying to recover a scramble of up to a few times k flips, or
 * the flips that made a pattern. */
void motley_retime_search (const MotleyOrbitGrid *grid,
                           MotleySearch *search,
                           double seconds,
                           guint seed);

/* If most bands look like some other, makes one attempt, which takes milliseconds and heeds no
 * deadline. It offers no answer of @limit moves or more. */
void motley_retime_sketch (const MotleyOrbitGrid *grid, MotleySearch *search, guint64 limit);
