#pragma once

#include "solve/ksquare/orbit-grid.h"
#include "solve/search.h"

/* Spends @seconds, on all threads, trying to recover a scramble of up to about k flips. */
void motley_retime_search (const MotleyOrbitGrid *grid,
                           MotleySearch *search,
                           double seconds,
                           guint seed);
