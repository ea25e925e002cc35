/* Chooses among the methods and shares out the time. docs/solving-ksquare.md explains them. */

#include "solve/ksquare/solver.h"

#include <math.h>

#include "solve/ksquare/beam/beam.h"
#include "solve/ksquare/commutators.h"
#include "solve/ksquare/exact/bound.h"
#include "solve/ksquare/exact/exact.h"
#include "solve/ksquare/retime/retime.h"
#include "solve/ksquare/schedules/blocks.h"

#define MAX_SIDE_PROVEN_AT_ONCE 8 /* in milliseconds, with the small patterns */
#define MAX_SIDE_PROVEN_BY_DEFAULT 9
#define MAX_SIDE_PROVEN_SOON 10
#define SIDE_FOR_HUGE_PARTS 11
#define MIN_SIDE_FOR_BLOCKS 13
#define MAX_SIDE_BEST_BY_BEAM 14

/* In standard deviations of a uniform board's regularity. */
#define SHALLOW_REGULARITY 3.5

/* A proof is worth the large patterns, unasked, when the best answer is this near the bound. */
#define PROMISING_GAP 4

#define PROOF_SHARE 0.85 /* of the time, where an unasked proof is likely */
#define PROBE_SECONDS 0.04
#define SECONDS_BEFORE_HUGE_PARTS 0.5 /* for a beam, and twice that for the large parts */
#define MIN_SECONDS_TO_USE_HUGE_PARTS 1.5
#define MIN_SECONDS_TO_BUILD_HUGE_PARTS 6

#define FIRST_ROUND_SECONDS 0.12
#define ROUND_GROWTH 12
#define MAX_ROUND_SECONDS 60
#define WINNER_WEIGHT 4

/* With an effort no round is fitted to what is left, so they grow more slowly. */
#define FIRST_ROUND_EFFORT 0.01
#define ROUND_EFFORT_GROWTH 2
#define EFFORT_BEFORE_LARGE_PARTS 0.08

/* The first answer, and the copy of the board on which it is replayed. */
#define LEAST_BYTES_PER_CELL 20
#define LEAST_BYTES ((gsize) 512 << 10)

/* Reading the board into a grid, and sizing it up. */
#define NANOSECONDS_PER_CELL 20

typedef struct
{
  void (*run) (const MotleyOrbitGrid *grid, MotleySearch *search, double seconds, guint seed);
  guint weight;  /* in the sharing of time */
  guint64 floor; /* it cannot better an answer as short as this */
} Method;

typedef struct
{
  MotleySearch *search;
  const MotleyOrbitGrid *grid;
  const MotleyKernel *kernel; /* NULL if there is none */
  gboolean shallow;

  /* What the first answer took, with its replay: the least that a round of shortening needs. */
  double first_seconds;

  Method methods[3]; /* from the most hopeful to the surest */
  guint n_methods;
  guint n_rounds;
} Solver;

static gboolean
proves_by_default (const MotleyShape *shape)
{
  return shape->size[MOTLEY_AXIS_X] <= MAX_SIDE_PROVEN_BY_DEFAULT;
}

static gsize
get_least_memory (const MotleyBoard *board)
{
  return LEAST_BYTES + (gsize) board->n_cells * LEAST_BYTES_PER_CELL;
}

/* Shared schedules take more moves than this, even on a board that is near solved. */
static guint64
get_floor_of_blocks (const MotleyOrbitGrid *grid)
{
  return grid->k * grid->k / 8;
}

/* Retiming wins on a pattern, commutators where few orbits are amiss, and shared schedules
 * everywhere else. */
static void
answer_first (const Solver *solver)
{
  const MotleyOrbitGrid *grid = solver->grid;
  MotleySearch *search = solver->search;
  g_autoptr (MotleyOrbitGrid) rest = motley_orbit_grid_copy (grid);
  g_autoptr (MotleyMoveList) moves = motley_move_list_new (&motley_ksquare_rules);
  guint64 limit = grid->k <= MAX_SIDE_PROVEN_AT_ONCE ? G_MAXUINT64 : get_floor_of_blocks (grid);

  if (solver->shallow && grid->k > MAX_SIDE_BEST_BY_BEAM)
    motley_retime_sketch (grid, search, limit);
  if (motley_search_get_best_length (search) != G_MAXUINT64)
    return;
  if (motley_commutators_finish (rest, moves, limit, search))
    motley_search_offer (search, moves);
  else
    motley_blocks_sketch (grid, search);
}

static void
list_methods (Solver *solver)
{
  guint k = solver->grid->k;

  if (k > MAX_SIDE_BEST_BY_BEAM && solver->shallow)
    solver->methods[solver->n_methods++] = (Method){ motley_retime_search, 3, 0 };
  if (k <= (solver->shallow ? MOTLEY_DISORDER_BEAM_MAX_SIDE : MAX_SIDE_BEST_BY_BEAM))
    solver->methods[solver->n_methods++] = (Method){ motley_disorder_beam_search, 1, 0 };
  if (k >= MIN_SIDE_FOR_BLOCKS)
    solver->methods[solver->n_methods++] =
        (Method){ motley_blocks_search, 1,
                  solver->shallow ? get_floor_of_blocks (solver->grid) : 0 };
}

static guint
get_weight (const Solver *solver, guint i)
{
  const Method *method = &solver->methods[i];

  return motley_search_get_best_length (solver->search) > method->floor ? method->weight : 0;
}

/* The methods share the time by weight, and whichever finds the best answer gains some. The surest
 * does not: it wins until another has had time enough, and more time does little for it. */
static void
run_round (Solver *solver, double seconds)
{
  MotleySearch *search = solver->search;
  MotleyDeadline deadline = motley_search_allow (search, seconds);
  Method *winner = NULL;

  motley_search_report (search, MOTLEY_PHASE_SHORTENING, -1);
  solver->n_rounds++;
  for (guint i = 0; i < solver->n_methods && !motley_search_should_stop (search); i++)
    {
      guint64 before = motley_search_get_best_length (search);
      guint weight = get_weight (solver, i), total = weight;

      if (weight == 0)
        continue;
      for (guint later = i + 1; later < solver->n_methods; later++)
        total += get_weight (solver, later);
      solver->methods[i].run (solver->grid, search,
                              motley_deadline_get_left (&deadline) * weight / total,
                              solver->n_rounds);
      if (motley_search_get_best_length (search) < before && i + 1 < solver->n_methods)
        winner = &solver->methods[i];
    }
  if (winner != NULL)
    winner->weight += WINNER_WEIGHT;
}

/* The time left, less a margin: a method must end, and have its answer replayed, to be of use. */
static double
get_usable_seconds (const Solver *solver)
{
  return 0.96 * motley_search_get_seconds_left (solver->search) - 0.7 * solver->first_seconds;
}

/* With smaller parts, if there turns out to be too little memory or effort for those of @size. */
static void
prove_for (const Solver *solver, MotleyPartSize size, double seconds)
{
  while (!motley_search_should_stop (solver->search) &&
         !motley_exact_search (solver->kernel, size, solver->search, seconds) &&
         size > MOTLEY_PARTS_SMALL)
    size--;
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
    prove_for (solver, promising ? MOTLEY_PARTS_LARGE : MOTLEY_PARTS_SMALL, seconds);
}

/* In ever longer rounds, so that a stop at any time finds a good answer. The last takes the rest.
 */
static void
shorten_in_time (Solver *solver, double seconds)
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

/* The rounds are the same whatever the effort, and one that does not fit is not begun. So more
 * effort only adds to what less did, and never gives a longer answer. */
static void
shorten_with_effort (Solver *solver, double effort)
{
  MotleyDeadline deadline = motley_search_allow (solver->search, effort);
  double round = MAX (FIRST_ROUND_EFFORT, 2 * solver->first_seconds);

  while (round < motley_deadline_get_left (&deadline) &&
         !motley_search_should_stop (solver->search))
    {
      run_round (solver, round);
      probe (solver, round / 3);
      round *= ROUND_EFFORT_GROWTH;
    }
}

static void
shorten (Solver *solver, double seconds)
{
  if (motley_search_repeats (solver->search))
    shorten_with_effort (solver, seconds);
  else
    shorten_in_time (solver, seconds);
}

static gboolean
suits_huge_parts (const Solver *solver, double seconds)
{
  MotleySearch *search = solver->search;

  if (solver->grid->k != SIDE_FOR_HUGE_PARTS || seconds < MIN_SECONDS_TO_USE_HUGE_PARTS ||
      motley_part_size_fit (MOTLEY_PARTS_HUGE, search) != MOTLEY_PARTS_HUGE ||
      motley_search_should_stop (search))
    return FALSE;
  return seconds >= MIN_SECONDS_TO_BUILD_HUGE_PARTS || motley_huge_parts_are_ready (search);
}

/* The huge pattern takes seconds to build, so a board that is easy enough never asks for it. */
static void
prove_with_huge_parts (Solver *solver, double seconds)
{
  MotleySearch *search = solver->search;
  MotleyDeadline deadline = motley_search_allow (search, seconds);

  shorten (solver, SECONDS_BEFORE_HUGE_PARTS);
  if (!motley_search_should_stop (search) && !motley_huge_parts_are_ready (search))
    prove_for (solver, MOTLEY_PARTS_LARGE, 2 * SECONDS_BEFORE_HUGE_PARTS);
  prove_for (solver, MOTLEY_PARTS_HUGE, motley_deadline_get_left (&deadline));
}

static void
prove (Solver *solver)
{
  MotleySearch *search = solver->search;
  gboolean asked = motley_search_wants_proof (search);
  gboolean repeats = motley_search_repeats (search);
  double seconds =
      repeats ? INFINITY : (asked ? 1 : PROOF_SHARE) * motley_search_get_seconds_left (search);

  if (solver->grid->k <= MAX_SIDE_PROVEN_SOON)
    {
      motley_disorder_beam_search (solver->grid, search, 0, 0);
      if (repeats)
        shorten (solver, EFFORT_BEFORE_LARGE_PARTS);
      prove_for (solver, MOTLEY_PARTS_LARGE, seconds);
      return;
    }

  /* This settles a board of any size that is few flips from solved. */
  prove_for (solver, MOTLEY_PARTS_SMALL, PROBE_SECONDS);
  if (suits_huge_parts (solver, seconds))
    prove_with_huge_parts (solver, seconds);
  else if (asked)
    {
      shorten (solver, MIN (seconds / 4, MOTLEY_DEFAULT_SECONDS));
      prove_for (solver, MOTLEY_PARTS_LARGE, INFINITY);
    }
}

static void
run (MotleySearch *search)
{
  MotleyDeadline whole = motley_search_allow (search, INFINITY);
  g_autoptr (MotleyOrbitGrid) grid = motley_orbit_grid_new (motley_search_get_board (search));
  g_autoptr (MotleyKernel) kernel = motley_kernel_new (grid);
  Solver solver = { .search = search,
                    .grid = grid,
                    .kernel = kernel,
                    .shallow = motley_orbit_grid_measure_regularity (grid) > SHALLOW_REGULARITY };

  motley_work_count ((guint64) grid->k * grid->k * NANOSECONDS_PER_CELL);
  motley_search_raise_bound (search, 2 - motley_orbit_grid_get_length_parity (grid));
  if (motley_search_get_best_length (search) == G_MAXUINT64)
    answer_first (&solver);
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
  .get_least_memory = get_least_memory,
  .proves_by_default = proves_by_default,
  .run = run,
};
