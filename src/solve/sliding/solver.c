/* Chooses among the methods, and shares the time between them.
 *
 * No one method suits every board, and nobody knows beforehand when the user will stop waiting. So
 * the solver first finishes an answer in the quickest way that cannot fail. Then it works in
 * stints, each several times as long as the one before: a stint solves the board afresh, shortens
 * the best answer, and tries to prove it shortest. All the stints before the last cost only a
 * fraction of it, so stopping at any moment gives nearly what had been possible in that time.
 *
 * The methods need not trust each other. They meet only in the MotleySearch, which replays every
 * answer, keeps the shortest, and calls it proven when its length meets the lower bound. */

#include "config.h"

#include "solve/sliding/solver.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#include "core/error.h"
#include "core/sliding.h"
#include "solve/sliding/build/mend.h"
#include "solve/sliding/build/retrace.h"
#include "solve/sliding/drift/pass.h"
#include "solve/sliding/exact/prove.h"
#include "solve/sliding/learnt/beams.h"

#define MAX_MANHATTAN 150000000
#define STOPGAP_SECONDS 0.001
#define FIRST_STINT_SECONDS 0.025
#define LONGEST_STINT_SECONDS 1e5
#define GROWTH 8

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

/* FALSE if the board is not one for it. */
static gboolean
retrace_and_mend (MotleySearch *search, guint8 max_tries, double seconds)
{
  g_autoptr (MotleyBox) box = motley_box_new (motley_search_get_board (search));
  MotleyPace pace = motley_pace_start (search, seconds, 2000);
  g_autoptr (MotleyBox) retraced = NULL;
  g_autoptr (MotleyPlan) plan = NULL;
  g_autoptr (MotleyBuilder) builder = NULL;

  if (!motley_mend_suits (box))
    return FALSE;
  retraced = motley_retrace (box, max_tries, &pace);
  plan = motley_plan_new (retraced);
  builder = motley_builder_new (retraced, plan);
  if (motley_mend (builder, search))
    motley_search_offer (search, retraced->moves);
  return TRUE;
}

static void
answer_at_once (MotleySearch *search)
{
  g_autoptr (MotleyBox) box = NULL;

  if (retrace_and_mend (search, 1, 0))
    return;
  box = motley_box_new (motley_search_get_board (search));
  if (motley_pass_finish (box, search, 0))
    motley_search_offer (search, box->moves);
}

static void
improve (MotleySearch *search, double seconds)
{
  MotleyDeadline deadline = motley_search_allow (search, seconds);

  if (motley_search_should_stop (search))
    return;
  motley_search_report (search, MOTLEY_STAGE_SHORTENING, -1);
  retrace_and_mend (search, G_MAXUINT8, motley_deadline_get_left (&deadline) / 4);
  motley_beams_improve (search, motley_deadline_get_left (&deadline));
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

  if (motley_search_get_board (search)->n_cells <= 20)
    return 0.9;
  if (doubt <= 4)
    return 0.6;
  return doubt <= 12 ? 0.1 : 0;
}

/* The last stint takes all the time that is left. */
static void
run_stints (MotleySearch *search)
{
  double seconds = FIRST_STINT_SECONDS;

  while (!motley_search_should_stop (search))
    {
      double left = motley_search_get_seconds_left (search);
      gboolean is_last = left < GROWTH * seconds;
      double share = choose_proving_share (search);

      if (motley_search_wants_proof (search) && (is_last || seconds > 1))
        {
          improve (search, MIN (seconds, left) / 4);
          prove (search, INFINITY);
        }
      if (is_last)
        seconds = left;
      improve (search, seconds * (1 - share));
      prove (search, is_last ? INFINITY : seconds * MAX (share, 0.02));
      if (is_last)
        {
          improve (search, INFINITY); /* in case the prover left some time */
          return;
        }
      seconds = MIN (seconds * GROWTH, LONGEST_STINT_SECONDS);
    }
}

static void
run (MotleySearch *search)
{
  const MotleyBoard *board = motley_search_get_board (search);

  motley_search_raise_bound (search, motley_sliding_manhattan (board));
  if (motley_search_get_best_length (search) == G_MAXUINT64 && !motley_search_should_stop (search))
    answer_at_once (search);

  if (motley_sliding_is_provable (&board->shape))
    {
      /* A deadline may come before the tables are built. */
      if (motley_search_get_seconds_left (search) < INFINITY)
        improve (search, STOPGAP_SECONDS);
      prove (search, INFINITY);
    }
  else if (!motley_search_should_stop (search))
    motley_sliding_prove_quickly (search);
  run_stints (search);
}

const MotleySolver motley_sliding_solver = {
  .check_limit = check_limit,
  .proves_by_default = proves_by_default,
  .run = run,
};
