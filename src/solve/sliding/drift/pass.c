/* A pass solves a large board from start to finish, in two parts. The drift (drift.c) brings all
 * the tiles near home at once, on gap paths where nearly every move takes a tile its own way. The
 * sweep (sweep.c) then fills the cells in the builder's order, tidying later tiles as it goes. Both
 * are beam searches on a single box (path-beam.c), whose width is set to end on time (pace.c).
 *
 * The answer is right whatever the scores say. The beams make only legal moves, which keep the box
 * solvable; the sweep never enters a filled cell; and the builder, which cannot fail, does every
 * task that the sweep leaves. The scores decide only how long the answer is. It is short because a
 * move that serves its tile is never wasted, and the drift keeps such moves plentiful by serving
 * the furthest tiles first. */

#include "solve/sliding/drift/pass.h"

#include "solve/sliding/drift/drift.h"
#include "solve/sliding/drift/sweep.h"

#define LEAST_SECONDS_PER_STEP 2e-7 /* of Manhattan distance, for a pass to achieve anything */
#define REPLAY_SECONDS_PER_STEP 2e-8
#define MOST_STEPS_TO_BUILD 300000      /* past this, drifting first saves time as well as moves */
#define MOST_STEPS_IN_PARALLEL 10000000 /* longer passes all come out alike */
#define BYTES_PER_CELL 96
#define SET_UP_COST 60 /* in nanoseconds of work for each cell */

/* In steps from home for each tile: where the drift ends. */
#define HURRIED_NEARNESS 2
#define FLAT_NEARNESS 2.0
#define SOLID_NEARNESS 1.6

/* Width does more for the sweep, and past a point nothing for the drift. */
#define SWEEP_FAVOUR 3
#define WIDEST_DRIFT 800

typedef struct
{
  MotleySearch *search;
  double seconds;
  guint n_runs;
  gsize beam_memory;
} Pass;

void
motley_pass_hurry (MotleyBox *box, MotleySearch *search, gsize n_moves)
{
  MotleyPace pace = motley_pace_start (search, 0, MOTLEY_MIN_WIDTH);

  if (motley_search_get_bound (search) > MOST_STEPS_TO_BUILD)
    motley_drift (box, &(MotleyDriftOptions){ HURRIED_NEARNESS, n_moves, 0 }, &pace);
}

/* Sweeps first, unless @pace is NULL. */
static gboolean
build (MotleyBox *box, MotleySearch *search, MotleyPace *pace)
{
  g_autoptr (MotleyPlan) plan = NULL;
  g_autoptr (MotleyBuilder) builder = NULL;

  if (motley_search_should_stop (search))
    return FALSE;
  plan = motley_plan_new (box);
  if (motley_search_should_stop (search))
    return FALSE;
  builder = motley_builder_new (box, plan);
  motley_work_count ((guint64) SET_UP_COST * box->n_cells);
  if (pace != NULL && plan->n_tasks > 0)
    motley_sweep (builder, motley_score_get (MOTLEY_SCORE_SWEEP, box->n_ways / 2), pace);
  return motley_builder_finish (builder, search);
}

/* The best moment to turn from drift to sweep depends on the board, so each run tries another. */
static double
choose_nearness (const MotleyBox *box, guint run)
{
  static const double factors[] = { 1, 1.12, 0.89, 1.06, 0.94, 1.25, 0.8, 1.4 };

  return (box->n_ways == 4 ? FLAT_NEARNESS : SOLID_NEARNESS) *
         factors[run % G_N_ELEMENTS (factors)];
}

static gboolean
drift_and_sweep (MotleyBox *box, guint run, MotleyPace *pace)
{
  double nearness = choose_nearness (box, run);
  guint widest_sweep = pace->max_width;
  MotleyDriftOptions options = {
    .nearness = nearness,
    .later_work = SWEEP_FAVOUR * motley_sweep_estimate_work (box, nearness),
  };

  pace->max_width = MIN (widest_sweep, WIDEST_DRIFT);
  motley_drift (box, &options, pace);
  pace->max_width = widest_sweep;
  return build (box, pace->search, pace);
}

gboolean
motley_pass_finish (MotleyBox *box, MotleySearch *search, double seconds)
{
  MotleyPace pace = motley_pace_start (search, seconds, G_MAXUINT);

  if (seconds > 0 && seconds > LEAST_SECONDS_PER_STEP * (double) motley_box_measure (box))
    return drift_and_sweep (box, 0, &pace);
  motley_pass_hurry (box, search, G_MAXSIZE);
  return build (box, search, NULL);
}

static void
run_one (guint thread, gpointer data)
{
  const Pass *pass = data;
  MotleyPace pace = motley_pace_start (pass->search, pass->seconds, G_MAXUINT);
  g_autoptr (MotleyBox) box = NULL;

  if (thread >= pass->n_runs)
    return;
  pace.memory = pass->beam_memory;
  pace.reports = thread == 0;
  box = motley_box_new (motley_search_get_board (pass->search));
  if (!motley_search_should_stop (pass->search) && drift_and_sweep (box, thread, &pace))
    motley_search_offer (pass->search, box->moves);
}

void
motley_pass_search (MotleySearch *search, double seconds)
{
  guint64 steps = motley_search_get_bound (search);
  gsize memory = motley_search_get_memory (search) / 2;
  gsize per_run = (gsize) motley_search_get_board (search)->n_cells * BYTES_PER_CELL + steps;
  guint most_runs = steps > MOST_STEPS_IN_PARALLEL ? 1 : motley_search_get_n_threads (search);
  Pass pass = {
    .search = search,
    .seconds = 0.98 * seconds - REPLAY_SECONDS_PER_STEP * (double) steps,
    .n_runs = CLAMP (memory / 2 / per_run, 1, most_runs),
  };

  if (seconds < LEAST_SECONDS_PER_STEP * (double) steps || per_run > memory ||
      motley_search_should_stop (search))
    return;
  pass.beam_memory = memory / pass.n_runs - per_run;
  motley_search_run_parallel (search, run_one, &pass);
}
