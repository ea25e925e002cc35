#pragma once

#include "solve/search.h"

/* Exact search on the search's board, in any orientation and for any goal. Both functions raise
 * the lower bound as they go, and offer a shortest answer if they reach one. Neither needs an
 * answer to exist already. */

/* A few milliseconds of search without tables, which settles tiny boxes and shallow boards. */
void motley_sliding_prove_quickly (MotleySearch *search);

/* Searches on all threads for @seconds, which may be infinite, and builds whichever tables should
 * repay their cost in that time. A build that runs late is finished unless the search should stop.
 * Returns at once if the board is far beyond any proof. */
void motley_sliding_prove (MotleySearch *search, double seconds);

/* Whether every board of @shape is proven within seconds: the 4×4, and up to 12 cells. */
gboolean motley_sliding_is_provable (const MotleyShape *shape);
