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
#include "solve/sliding/drift/pass.h"
#include "solve/sliding/exact/prove.h"
#include "solve/sliding/shorten/shorten.h"

#define MAX_MANHATTAN 150000000
#define MOST_MOVES_TO_SHORTEN 200000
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

/* Beams on the whole board, or on stretches of the answer: the smaller the board, the more the
 * second kind can do. */
static double
choose_shortening_share (MotleySearch *search)
{
  guint n_cells = motley_search_get_board (search)->n_cells;
  guint64 length = motley_search_get_best_length (search);

  if (length > MOST_MOVES_TO_SHORTEN)
    return 0;
  if (n_cells <= 64 || length <= 200)
    return 0.9;
  return n_cells <= 128 ? 0.5 : 0.1;
}

static void
improve (MotleySearch *search, double seconds)
{
  MotleyDeadline deadline = motley_search_allow (search, seconds);

  if (motley_search_should_stop (search))
    return;
  motley_search_report (search, MOTLEY_STAGE_SHORTENING, -1);
  motley_pass_search (search, motley_deadline_get_left (&deadline) *
                                  (1 - choose_shortening_share (search)));
  if (choose_shortening_share (search) > 0)
    motley_shorten (search, motley_deadline_get_left (&deadline));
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
    motley_pass_hurry (search);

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
