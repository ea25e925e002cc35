#include "core/solution.h"

MotleySolution *
motley_solution_new (const MotleyBoard *start, MotleyMoveList *moves, guint64 lower_bound)
{
  MotleySolution *solution = g_atomic_rc_box_new (MotleySolution);

  solution->start = motley_board_copy (start);
  solution->moves = motley_move_list_ref (moves);
  solution->lower_bound = lower_bound;
  return solution;
}

MotleySolution *
motley_solution_ref (MotleySolution *solution)
{
  return g_atomic_rc_box_acquire (solution);
}

static void
clear_solution (gpointer data)
{
  MotleySolution *solution = data;

  motley_board_free (solution->start);
  motley_move_list_unref (solution->moves);
}

void
motley_solution_unref (MotleySolution *solution)
{
  g_atomic_rc_box_release_full (solution, clear_solution);
}

gsize
motley_solution_get_length (const MotleySolution *solution)
{
  return motley_move_list_get_length (solution->moves);
}

gboolean
motley_solution_is_shortest (const MotleySolution *solution)
{
  return motley_solution_get_length (solution) == solution->lower_bound;
}
