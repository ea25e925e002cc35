#pragma once

#include "solve/ksquare/orbit-grid.h"
#include "solve/search.h"

/* Spends @seconds, on all threads, trying to recover a scramble of up to a few times k flips, or
 * the flips that made a pattern. */
void motley_retime_search (const MotleyOrbitGrid *grid,
                           MotleySearch *search,
                           double seconds,
                           guint seed);
