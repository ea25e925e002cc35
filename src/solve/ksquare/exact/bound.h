#pragma once

#include "solve/ksquare/orbit-grid.h"
#include "solve/search.h"

/* A true lower bound on the length of a grid's answers, at any size and in little time. It is 0 if
 * the search should stop. */
guint motley_orbit_grid_bound (const MotleyOrbitGrid *grid, MotleySearch *search);
