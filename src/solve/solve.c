#include "config.h"

#include "solve/solve.h"

#include <glib/gi18n-lib.h>

#include "core/error.h"
#include "solve/ksquare/solver.h"
#include "solve/sliding/solver.h"

static const MotleySolver *const solvers[MOTLEY_N_FAMILIES] = {
  [MOTLEY_FAMILY_KSQUARE] = &motley_ksquare_solver,
  [MOTLEY_FAMILY_SLIDING] = &motley_sliding_solver,
};

gboolean
motley_solve_check_limit (const MotleyBoard *board, GError **error)
{
  const MotleySolver *solver = solvers[board->shape.family];

  return solver->check_limit == NULL || solver->check_limit (board, error);
}

gboolean
motley_solve_proves_by_default (const MotleyShape *shape)
{
  return solvers[shape->family]->proves_by_default (shape);
}

static MotleyBudget
settle_budget (const MotleyBudget *asked, const MotleyShape *shape)
{
  MotleyBudget budget = *asked;

  if (budget.timed || budget.shortest || budget.effort > 0)
    return budget;

  budget.shortest = motley_solve_proves_by_default (shape);
  budget.timed = !budget.shortest;
  budget.seconds = MOTLEY_DEFAULT_SECONDS;
  return budget;
}

static gboolean
check_memory (MotleySearch *search, GError **error)
{
  const MotleyBoard *board = motley_search_get_board (search);
  const MotleySolver *solver = solvers[board->shape.family];
  gsize needed = solver->get_least_memory != NULL ? solver->get_least_memory (board) : 0;
  g_autofree char *needed_text = NULL, *available_text = NULL;

  if (needed <= motley_search_get_memory (search))
    return TRUE;

  needed_text = g_format_size (needed);
  available_text = g_format_size (motley_search_get_memory (search));
  g_set_error (error, MOTLEY_ERROR, MOTLEY_ERROR_LIMIT,
               /* Translators: both are sizes, such as “120 MB”. */
               _ ("solving this board needs %s of memory, but only %s can be used"), needed_text,
               available_text);
  return FALSE;
}

MotleyOutcome
motley_solve (const MotleyBoard *board,
              const MotleyBudget *budget,
              MotleySolution **best,
              GCancellable *cancellable,
              MotleyProgressFunc progress_func,
              gpointer user_data,
              GError **error)
{
  MotleyBudget settled = settle_budget (budget, &board->shape);
  g_autoptr (MotleySearch) search =
      motley_search_new (board, &settled, cancellable, progress_func, user_data);
  MotleyVerdict verdict = motley_verdict_judge (board);

  if (!verdict.solvable)
    return MOTLEY_OUTCOME_UNSOLVABLE;
  if (!motley_solve_check_limit (board, error) ||
      (verdict.reason != MOTLEY_REASON_SOLVED && !check_memory (search, error)))
    return MOTLEY_OUTCOME_FAILED;

  if (verdict.reason == MOTLEY_REASON_SOLVED)
    {
      g_autoptr (MotleyMoveList) nothing = motley_move_list_new (board->rules);

      motley_search_offer (search, nothing);
    }
  else if (*best != NULL)
    {
      motley_search_raise_bound (search, (*best)->lower_bound);
      motley_search_offer (search, (*best)->moves);
    }
  if (!motley_search_should_stop (search))
    solvers[board->shape.family]->run (search);

  if (motley_search_get_best_length (search) != G_MAXUINT64)
    {
      g_clear_pointer (best, motley_solution_unref);
      *best = motley_search_dup_best (search);
    }

  if (*best != NULL && motley_solution_is_shortest (*best))
    return MOTLEY_OUTCOME_SOLVED;
  if (g_cancellable_is_cancelled (cancellable))
    return MOTLEY_OUTCOME_CANCELLED;
  if (*best != NULL)
    return MOTLEY_OUTCOME_OUT_OF_TIME;

  g_set_error_literal (error, MOTLEY_ERROR, MOTLEY_ERROR_INTERNAL,
                       _ ("the solver found no answer, which is a fault in Motley"));
  return MOTLEY_OUTCOME_FAILED;
}
