#pragma once

#include "solve/ksquare/orbit-grid.h"
#include "solve/search.h"

/* Offers an answer of a little over twice the counting bound, quickly. It needs k ≥ 2. */
void motley_blocks_sketch (const MotleyOrbitGrid *grid, MotleySearch *search);

/* Spends about @seconds on a shorter one, on all threads. */
void motley_blocks_search (const MotleyOrbitGrid *grid,
                           MotleySearch *search,
                           double seconds,
                           guint seed);
