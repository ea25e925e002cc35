#pragma once

#include "solve/ksquare/exact/partition.h"

/* Looks for the kernel's shortest answer, raising the search's bound as lengths are ruled out. It
 * gives up after @seconds, but finishes any table that it has begun. FALSE if it could not have the
 * tables. */
gboolean motley_exact_search (const MotleyKernel *kernel,
                              MotleyPartSize size,
                              MotleySearch *search,
                              double seconds);
