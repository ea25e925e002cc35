#include "trial.h"

#include "solve/ksquare/commutators.h"

static void
cancel_when_good (const MotleyProgress *progress, gpointer data)
{
  Trial *trial = data;

  if (progress->best != NULL && motley_solution_get_length (progress->best) <= trial->good_enough)
    g_cancellable_cancel (trial->cancellable);
}

Trial *
start_trial (MotleyBoard *board, gsize memory)
{
  Trial *trial = g_new0 (Trial, 1);
  g_autoptr (MotleyMoveList) moves = motley_move_list_new (board->rules);
  g_autoptr (MotleyOrbitGrid) rest = motley_orbit_grid_new (board);

  trial->board = board;
  trial->grid = motley_orbit_grid_copy (rest);
  trial->cancellable = g_cancellable_new ();
  trial->search = motley_search_new (board, &(MotleyBudget){ .n_threads = 2, .memory = memory },
                                     trial->cancellable, cancel_when_good, trial);
  g_assert_true (motley_commutators_finish (rest, moves, G_MAXUINT64, trial->search));
  g_assert_true (motley_search_offer (trial->search, moves));
  return trial;
}

void
free_trial (Trial *trial)
{
  motley_search_free (trial->search);
  g_object_unref (trial->cancellable);
  motley_orbit_grid_free (trial->grid);
  motley_board_free (trial->board);
  g_free (trial);
}

guint64
get_length (const Trial *trial)
{
  return motley_search_get_best_length (trial->search);
}
