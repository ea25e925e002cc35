#include "solve/ksquare/solver.h"

#include "solve/ksquare/commutators.h"
#include "solve/ksquare/exact.h"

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
  g_autoptr (MotleyKernel) kernel = motley_kernel_new (grid);

  motley_search_raise_bound (search, 2 - motley_grid_get_length_parity (grid));
  motley_search_offer (search, moves);
  if (kernel != NULL && !motley_search_should_stop (search))
    motley_exact_search (kernel, search, motley_search_get_seconds_left (search));
}

const MotleySolver motley_ksquare_solver = {
  .proves_by_default = proves_by_default,
  .run = run,
};
