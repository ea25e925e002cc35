#pragma once

#include "solve/ksquare/kernel.h"
#include "solve/search.h"

/* Looks for the kernel's shortest answer, raising the search's bound as lengths are ruled out. It
 * gives up after @seconds, not counting table building. Returns whether it is worth calling again.
 */
gboolean motley_exact_search (const MotleyKernel *kernel, MotleySearch *search, double seconds);
