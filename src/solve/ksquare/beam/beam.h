#pragma once

#include "solve/ksquare/orbit-grid.h"
#include "solve/search.h"

#define MOTLEY_DISORDER_BEAM_MAX_SIDE 32

/* Runs a beam on each thread, as wide as @seconds and the memory allow, to better the search's
 * answer. With no time at all, one narrow beam still runs. It needs k ≥ 3. */
void motley_disorder_beam_search (const MotleyOrbitGrid *grid,
                                  MotleySearch *search,
                                  double seconds,
                                  guint seed);
