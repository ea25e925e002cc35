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
#include "solve/sliding/drift/path-beam.h"
#include "solve/sliding/drift/sweep.h"

#define LEAST_SECONDS_PER_STEP 2e-7 /* of Manhattan distance, for a pass to achieve anything */
#define REPLAY_SECONDS_PER_STEP 2e-8
#define MOST_STEPS_TO_BUILD 300000 /* past this, drifting first saves time as well as moves */
#define BYTES_PER_CELL 64
#define MOST_STEPS_IN_PARALLEL 10000000 /* longer passes all come out alike */

typedef struct
{
  MotleySearch *search;
  double seconds;
  guint n_runs;
  guint max_width;
} Pass;

void
motley_pass_hurry (MotleyBox *box, MotleySearch *search, gsize n_moves)
{
  MotleyPace pace = motley_pace_start (search, 0, MOTLEY_MIN_WIDTH);

  if (motley_search_get_bound (search) > MOST_STEPS_TO_BUILD)
    motley_drift (box, 2, n_moves, &pace);
}

static gboolean
finish (MotleyBox *box, MotleyPace *pace)
{
  g_autoptr (MotleyPlan) plan = NULL;
  g_autoptr (MotleyBuilder) builder = NULL;

  if (motley_search_should_stop (pace->search))
    return FALSE;
  plan = motley_plan_new (box);
  if (motley_search_should_stop (pace->search))
    return FALSE;
  builder = motley_builder_new (box, plan);
  motley_sweep (builder, pace);
  return motley_builder_finish (builder, pace->search);
}

gboolean
motley_pass_finish (MotleyBox *box, MotleySearch *search, double seconds)
{
  double useful_width = seconds / (LEAST_SECONDS_PER_STEP * (motley_box_measure (box) + 1));
  guint widest = motley_path_beam_fit_width (motley_search_get_memory (search) / 4 /
                                             motley_search_get_n_threads (search));
  MotleyPace pace = motley_pace_start (search, seconds, MIN (widest, 1 + 8 * useful_width));

  if (useful_width < 1)
    motley_pass_hurry (box, search, G_MAXSIZE);
  else
    motley_drift (box, 2, G_MAXSIZE, &pace);
  return finish (box, &pace);
}

/* The best moment to turn from drift to sweep depends on the board, so each run tries another. */
static void
run_one (guint thread, gpointer data)
{
  double nearness = thread == 0 ? g_random_double_range (1.8, 2.2) : g_random_double_range (1.5, 3);
  const Pass *pass = data;
  MotleyPace pace = motley_pace_start (pass->search, pass->seconds, pass->max_width);
  g_autoptr (MotleyBox) box = NULL;

  if (thread >= pass->n_runs)
    return;
  box = motley_box_new (motley_search_get_board (pass->search));
  if (motley_search_should_stop (pass->search))
    return;
  motley_drift (box, nearness, G_MAXSIZE, &pace);
  if (finish (box, &pace))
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
    .seconds = 0.97 * seconds - REPLAY_SECONDS_PER_STEP * steps,
    .n_runs = MAX (MIN (memory / 2 / per_run, most_runs), 1),
  };
  double useful_width = seconds / (LEAST_SECONDS_PER_STEP * steps);

  if (useful_width < 1 || per_run > memory || motley_search_should_stop (search))
    return;
  pass.max_width = MIN (motley_path_beam_fit_width (memory / 2 / pass.n_runs), 8 * useful_width);
  motley_search_run_parallel (search, run_one, &pass);
}
