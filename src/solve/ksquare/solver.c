#include "solve/ksquare/solver.h"

#include "solve/ksquare/commutators.h"

#define MAX_SIDE_PROVEN_BY_DEFAULT 9

static gboolean
proves_by_default (const MotleyShape *shape)
{
  return shape->size[MOTLEY_AXIS_X] <= MAX_SIDE_PROVEN_BY_DEFAULT;
}

static void
run (MotleySearch *search)
{
  g_autoptr (MotleyGrid) grid = motley_grid_new (motley_search_get_board (search));
  g_autoptr (MotleyMoveList) moves = motley_commutators_solve (grid);

  motley_search_raise_bound (search, 2 - motley_grid_get_length_parity (grid));
  motley_search_offer (search, moves);
}

const MotleySolver motley_ksquare_solver = {
  .proves_by_default = proves_by_default,
  .run = run,
};
