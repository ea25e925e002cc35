/* Chooses among the methods, and shares the time between them.
 *
 * No one method suits every board, and nobody knows beforehand when the user will stop waiting. So
 * the solver first finishes an answer in the quickest way that cannot fail. Then it works in
 * stints, each several times as long as the one before: a stint solves the board afresh, by a
 * specialist if one suits it, shortens the best answer, and tries to prove it shortest. All the
 * stints before the last cost only a fraction of it, so stopping at any moment gives nearly what
 * had been possible in that time.
 *
 * The methods need not trust each other. They meet only in the MotleySearch, which replays every
 * answer, keeps the shortest, and calls it proven when its length meets the lower bound. */

#include "config.h"

#include "solve/sliding/solver.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#include "core/error.h"
#include "core/sliding.h"
#include "solve/sliding/drift/pace.h"
#include "solve/sliding/exact/prove.h"
#include "solve/sliding/first-answer.h"
#include "solve/sliding/halve/halve.h"
#include "solve/sliding/haul/haul.h"
#include "solve/sliding/learnt/beams.h"
#include "solve/sliding/shorten/shorten.h"
#include "solve/sliding/splice/splice.h"

#define MAX_MANHATTAN 150000000
#define STOPGAP_SECONDS 0.001
#define FIRST_STINT_SECONDS 0.025
#define LONGEST_STINT_SECONDS 1e5
#define NANOSECONDS_PER_STINT 1000000
#define GROWTH 8
#define LAST_GROWTH 12
#define REPEATING_GROWTH 2         /* the last stint is cut off, and lost */
#define SAFE_SHARE 0.95            /* of its time, that a method is asked to fill */
#define MOST_MOVES_TO_SHARE 1000   /* up to here the ordinary beams can beat a specialist */
#define MOST_MOVES_TO_POLISH 20000 /* up to here shortening has time for every stretch */

/* A method for a kind of board on which the ordinary beams do badly. */
typedef struct
{
  gboolean (*suits) (const MotleyBox *box);
  double (*get_least_seconds) (const MotleyBox *box);
  gboolean (*solve) (MotleyBox *box, MotleySearch *search, double seconds, guint64 seed);
} Specialist;

static const Specialist specialists[] = {
  { motley_splice_suits, motley_splice_get_least_seconds, motley_splice },
  { motley_halve_suits, motley_halve_get_least_seconds, motley_halve },
  { motley_haul_suits, motley_haul_get_least_seconds, motley_haul },
};

typedef struct
{
  MotleySearch *search;
  const Specialist *specialist; /* nullable */
  double least_seconds;
  gsize bytes_per_run;
  guint n_tries;

  /* The specialist's tries in hand. */
  guint n_runs;
  double seconds;
} Solver;

static gboolean
check_limit (const MotleyBoard *board, GError **error)
{
  const guint *size = board->shape.size;
  guint64 most = (guint64) board->n_cells * (size[0] + size[1] + size[2]) / 2; /* if reversed */

  if (most <= MAX_MANHATTAN || motley_sliding_manhattan (board) <= MAX_MANHATTAN)
    return TRUE;

  g_set_error_literal (error, MOTLEY_ERROR, MOTLEY_ERROR_LIMIT,
                       _ ("the board is past the solving limit: its tiles are more than "
                          "150,000,000 steps from home in all"));
  return FALSE;
}

static gboolean
proves_by_default (const MotleyShape *shape)
{
  return motley_shape_count_dimensions (shape) < 2 || motley_sliding_is_provable (shape);
}

static void
choose_specialist (Solver *solver)
{
  const MotleyBoard *board = motley_search_get_board (solver->search);
  g_autoptr (MotleyBox) box = motley_box_new_trimmed (board);

  for (guint i = 0; i < G_N_ELEMENTS (specialists); i++)
    if (specialists[i].suits (box))
      {
        solver->specialist = &specialists[i];
        solver->least_seconds = specialists[i].get_least_seconds (box);
        solver->bytes_per_run = motley_first_answer_get_memory (board);
        return;
      }
}

static void
run_specialist (guint thread, gpointer data)
{
  const Solver *solver = data;
  MotleySearch *search = solver->search;
  g_autoptr (MotleyBox) box = NULL;

  if (thread >= solver->n_runs)
    return;
  box = motley_box_new_trimmed (motley_search_get_board (search));
  if (solver->specialist->solve (box, search, solver->seconds, solver->n_tries + thread))
    motley_search_offer (search, box->moves);
}

/* Each thread makes a try of its own. Returns FALSE if @seconds are too few for one. */
static gboolean
try_specialist (Solver *solver, double seconds)
{
  MotleySearch *search = solver->search;
  gsize most_runs = motley_search_get_memory (search) / 2 / solver->bytes_per_run;

  solver->seconds = SAFE_SHARE * seconds;
  solver->n_runs = CLAMP (most_runs, 1, motley_search_get_n_threads (search));
  if (seconds < solver->least_seconds || motley_search_should_stop (search))
    return FALSE;
  motley_search_run_parallel (search, run_specialist, solver);
  solver->n_tries += solver->n_runs;
  return TRUE;
}

/* The shorter the answer, the more of it shortening can go over. */
static double
choose_specialist_share (guint64 length)
{
  if (length > MOTLEY_MOST_MOVES_TO_SHORTEN)
    return 1;
  return length > MOST_MOVES_TO_POLISH ? 0.9 : 0.3;
}

/* What a specialist leaves of its time goes to further tries, which differ by chance. */
static void
improve_awkward (Solver *solver, double seconds)
{
  MotleySearch *search = solver->search;
  guint64 length = motley_search_get_best_length (search);
  gboolean is_small = length <= MOST_MOVES_TO_SHARE;
  double share = choose_specialist_share (length);
  MotleyDeadline deadline = motley_pace_allow (search, share * seconds);
  double left = share * seconds;

  while (left > share * seconds / 3 && try_specialist (solver, left))
    left = motley_deadline_get_left (&deadline);

  left = seconds - motley_deadline_get_spent (&deadline);
  if (left <= 0 || motley_search_should_stop (search))
    return;
  if (is_small || solver->n_tries == 0)
    motley_beams_improve (search, left);
  else if (motley_search_get_best_length (search) <= MOTLEY_MOST_MOVES_TO_SHORTEN)
    motley_shorten (search, left);
}

/* A solve that must repeat plans as if it had no end, so more effort only adds to what less did. */
static double
get_planning_seconds (const Solver *solver)
{
  return motley_search_repeats (solver->search) ? INFINITY
                                                : motley_search_get_seconds_left (solver->search);
}

static void
improve (Solver *solver, double seconds)
{
  if (motley_search_should_stop (solver->search))
    return;
  motley_search_report (solver->search, MOTLEY_PHASE_SHORTENING, -1);
  seconds = MIN (seconds, get_planning_seconds (solver));
  if (solver->specialist != NULL)
    improve_awkward (solver, seconds);
  else
    motley_beams_improve (solver->search, seconds);
}

static void
prove (MotleySearch *search, double seconds)
{
  if (!motley_search_should_stop (search))
    motley_sliding_prove (search, MIN (seconds, motley_search_get_seconds_left (search)));
}

/* Most of the time goes to a proof when the answer is unlikely to get any shorter. */
static double
choose_proving_share (MotleySearch *search)
{
  guint64 doubt = motley_search_get_best_length (search) - motley_search_get_bound (search);
  guint n_cells = motley_search_get_board (search)->n_cells;

  if (n_cells <= 20)
    return 0.9;
  if (doubt <= 4)
    return 0.6;
  return doubt <= 12 && (n_cells <= 27 || motley_search_get_bound (search) < n_cells) ? 0.1 : 0;
}

/* The last stint takes all the time that is left. */
static void
run_stints (Solver *solver)
{
  MotleySearch *search = solver->search;
  double growth = motley_search_repeats (search) ? REPEATING_GROWTH : GROWTH;
  double seconds = FIRST_STINT_SECONDS;

  while (!motley_search_should_stop (search))
    {
      double left = get_planning_seconds (solver);
      gboolean is_last = left < LAST_GROWTH * seconds;
      double share = choose_proving_share (search);

      if (motley_search_wants_proof (search) && (is_last || seconds > 1))
        {
          improve (solver, MIN (seconds, left) / 4);
          prove (search, INFINITY);
        }
      if (is_last)
        seconds = left;
      improve (solver, seconds * (1 - share));
      prove (search, is_last ? INFINITY : seconds * MAX (share, 0.02));
      if (is_last)
        {
          improve (solver, INFINITY); /* in case the prover left some time */
          return;
        }
      motley_work_count (NANOSECONDS_PER_STINT); /* so that idle stints end too */
      seconds = MIN (seconds * growth, LONGEST_STINT_SECONDS);
    }
}

static void
run (MotleySearch *search)
{
  const MotleyBoard *board = motley_search_get_board (search);
  Solver solver = { .search = search };

  motley_search_raise_bound (search, motley_sliding_manhattan (board));
  if (motley_search_get_best_length (search) == G_MAXUINT64 && !motley_search_should_stop (search))
    motley_first_answer_find (search);

  if (motley_sliding_is_provable (&board->shape))
    {
      /* A deadline may come before the tables are built. */
      if (motley_search_get_seconds_left (search) < INFINITY)
        improve (&solver, STOPGAP_SECONDS);
      prove (search, INFINITY);
    }
  else if (!motley_search_should_stop (search))
    motley_sliding_prove_quickly (search);

  if (motley_search_should_stop (search))
    return;
  choose_specialist (&solver);
  run_stints (&solver);
}

const MotleySolver motley_sliding_solver = {
  .check_limit = check_limit,
  .get_least_memory = motley_first_answer_get_memory,
  .proves_by_default = proves_by_default,
  .run = run,
};
