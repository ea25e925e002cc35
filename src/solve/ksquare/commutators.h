#pragma once

#include "solve/ksquare/grid.h"

/* An answer for any grid, of about 0.6·k² moves, in time linear in the cells. */
MotleyMoveList *motley_commutators_solve (const MotleyGrid *grid);
