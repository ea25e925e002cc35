/* Chooses among the methods and shares out the time. docs/solving-ksquare.md explains them. */

#include "solve/ksquare/solver.h"

#include <math.h>

#include "solve/ksquare/beam/beam.h"
#include "solve/ksquare/commutators.h"
#include "solve/ksquare/exact/bound.h"
#include "solve/ksquare/exact/exact.h"
#include "solve/ksquare/retime.h"
#include "solve/ksquare/schedules/blocks.h"

#define MAX_SIDE_PROVEN_AT_ONCE 8 /* in milliseconds, with the small patterns */
#define MAX_SIDE_PROVEN_BY_DEFAULT 9
#define MAX_SIDE_PROVEN_SOON 10
#define MIN_SIDE_FOR_BLOCKS 13
#define MAX_SIDE_BEST_BY_BEAM 14

/* The mean over a uniform grid's orbits is between 2 and 2⅓. */
#define SHALLOW_DISTANCE 1.9

/* A proof is worth the large patterns, unasked, when the best answer is this near the bound. */
#define PROMISING_GAP 4

#define PROOF_SHARE 0.85 /* of the time, where an unasked proof is likely */
#define PROBE_SECONDS 0.04
#define FIRST_ROUND_SECONDS 0.12
#define ROUND_GROWTH 12
#define MAX_ROUND_SECONDS 60

typedef void (*Method) (const MotleyOrbitGrid *grid,
                        MotleySearch *search,
                        double seconds,
                        guint seed);

typedef struct
{
  MotleySearch *search;
  const MotleyOrbitGrid *grid;
  const MotleyKernel *kernel; /* NULL if there is none */
  gboolean shallow;

  /* What the first answer took, with its replay: the least that a round of shortening needs. */
  double first_seconds;

  /* From the surest to the most hopeful. Those before the first have dropped out. */
  Method methods[3];
  guint first_method, n_methods;
  guint n_rounds;
} Solver;

static gboolean
proves_by_default (const MotleyShape *shape)
{
  return shape->size[MOTLEY_AXIS_X] <= MAX_SIDE_PROVEN_BY_DEFAULT;
}

/* Shared schedules take more moves than this, even on a board that is near solved. */
static guint64
get_floor_of_blocks (const MotleyOrbitGrid *grid)
{
  return grid->k * grid->k / 8;
}

/* Commutators win where few orbits are amiss, and shared schedules everywhere else. */
static void
answer_first (const MotleyOrbitGrid *grid, MotleySearch *search)
{
  g_autoptr (MotleyOrbitGrid) rest = motley_orbit_grid_copy (grid);
  g_autoptr (MotleyMoveList) moves = motley_move_list_new (&motley_ksquare_rules);
  guint64 limit = grid->k <= MAX_SIDE_PROVEN_AT_ONCE ? G_MAXUINT64 : get_floor_of_blocks (grid);

  if (motley_commutators_finish (rest, moves, limit, search))
    motley_search_offer (search, moves);
  else
    motley_blocks_sketch (grid, search);
}

static gboolean
looks_shallow (const MotleyOrbitGrid *grid)
{
  guint n_orbits = grid->n_bands * grid->n_bands, total = 0;

  for (guint i = 0; i < n_orbits; i++)
    total += grid->group->distance[grid->orbits[i]];
  return total < SHALLOW_DISTANCE * n_orbits;
}

static void
list_methods (Solver *solver)
{
  guint k = solver->grid->k;

  if (k >= MIN_SIDE_FOR_BLOCKS &&
      (!solver->shallow ||
       motley_search_get_best_length (solver->search) > get_floor_of_blocks (solver->grid)))
    solver->methods[solver->n_methods++] = motley_blocks_search;
  if (k > MAX_SIDE_BEST_BY_BEAM && solver->shallow)
    solver->methods[solver->n_methods++] = motley_retime_search;
  if (k <= (solver->shallow ? MOTLEY_DISORDER_BEAM_MAX_SIDE : MAX_SIDE_BEST_BY_BEAM))
    solver->methods[solver->n_methods++] = motley_disorder_beam_search;
}

/* The methods share the time. One that is beaten by a more hopeful one drops out. */
static void
run_round (Solver *solver, double seconds)
{
  MotleySearch *search = solver->search;
  MotleyDeadline deadline = motley_search_allow (search, seconds);

  motley_search_report (search, MOTLEY_STAGE_SHORTENING, -1);
  solver->n_rounds++;
  for (guint i = solver->first_method; i < solver->n_methods && !motley_search_should_stop (search);
       i++)
    {
      guint64 before = motley_search_get_best_length (search);
      double share = motley_deadline_get_left (&deadline) / (solver->n_methods - i);

      solver->methods[i](solver->grid, search, share, solver->n_rounds);
      if (motley_search_get_best_length (search) < before)
        solver->first_method = i;
    }
}

/* The time left, less a margin: a method must end, and have its answer replayed, to be of use. */
static double
get_usable_seconds (const Solver *solver)
{
  return 0.96 * motley_search_get_seconds_left (solver->search) - 0.7 * solver->first_seconds;
}

/* Between rounds, exact search gets a turn where it stands a chance. */
static void
probe (const Solver *solver, double seconds)
{
  MotleySearch *search = solver->search;
  gboolean promising =
      motley_search_get_best_length (search) <= motley_search_get_bound (search) + PROMISING_GAP;

  if (solver->kernel != NULL && (promising || solver->shallow) &&
      solver->grid->k > MAX_SIDE_PROVEN_SOON)
    motley_exact_search (solver->kernel, promising ? MOTLEY_PARTS_LARGE : MOTLEY_PARTS_SMALL,
                         search, seconds);
}

/* In ever longer rounds, so that a stop at any time finds a good answer. */
static void
shorten (Solver *solver, double seconds)
{
  MotleyDeadline deadline =
      motley_search_allow (solver->search, MIN (seconds, get_usable_seconds (solver)));
  double round = MAX (FIRST_ROUND_SECONDS, 4 * solver->first_seconds);

  while (!motley_search_should_stop (solver->search))
    {
      double left = motley_deadline_get_left (&deadline);

      run_round (solver, left < 3 * round ? left : round);
      if (left < 3 * round)
        break;
      round = MIN (round * ROUND_GROWTH, MAX_ROUND_SECONDS);
      probe (solver, MIN (round, left) / 3);
    }
}

static void
prove (Solver *solver)
{
  MotleySearch *search = solver->search;
  double seconds = motley_search_get_seconds_left (search);
  gboolean asked = motley_search_wants_proof (search);

  if (solver->grid->k <= MAX_SIDE_PROVEN_SOON)
    {
      motley_disorder_beam_search (solver->grid, search, 0, 0);
      motley_exact_search (solver->kernel, MOTLEY_PARTS_LARGE, search,
                           (asked ? 1 : PROOF_SHARE) * seconds);
      return;
    }

  /* This settles a board of any size that is few flips from solved. */
  motley_exact_search (solver->kernel, MOTLEY_PARTS_SMALL, search, PROBE_SECONDS);
  if (asked)
    {
      shorten (solver, MIN (seconds / 4, MOTLEY_DEFAULT_SECONDS));
      motley_exact_search (solver->kernel, MOTLEY_PARTS_LARGE, search, INFINITY);
    }
}

static void
run (MotleySearch *search)
{
  MotleyDeadline whole = motley_search_allow (search, INFINITY);
  g_autoptr (MotleyOrbitGrid) grid = motley_orbit_grid_new (motley_search_get_board (search));
  g_autoptr (MotleyKernel) kernel = motley_kernel_new (grid);
  Solver solver = {
    .search = search, .grid = grid, .kernel = kernel, .shallow = looks_shallow (grid)
  };

  motley_search_raise_bound (search, 2 - motley_orbit_grid_get_length_parity (grid));
  if (motley_search_get_best_length (search) == G_MAXUINT64)
    answer_first (grid, search);
  solver.first_seconds = motley_deadline_get_spent (&whole);
  if (motley_search_should_stop (search))
    return;

  if (grid->k <= MAX_SIDE_PROVEN_AT_ONCE)
    {
      motley_exact_search (kernel, MOTLEY_PARTS_SMALL, search, INFINITY);
      return;
    }
  motley_search_raise_bound (search, motley_orbit_grid_bound (grid, search));
  list_methods (&solver);
  if (kernel != NULL)
    prove (&solver);
  shorten (&solver, INFINITY);
}

const MotleySolver motley_ksquare_solver = {
  .proves_by_default = proves_by_default,
  .run = run,
};
