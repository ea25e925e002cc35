#pragma once

#include "solve/ksquare/orbit-grid.h"
#include "solve/search.h"

/* Solves any @grid and appends the moves to @moves: a few for each orbit that is amiss. Returns
 * FALSE, with both half done, once there are @limit moves or the search should stop. */
gboolean motley_commutators_finish (MotleyOrbitGrid *grid,
                                    MotleyMoveList *moves,
                                    guint64 limit,
                                    MotleySearch *search);
