#include "answers.h"

#include "core/sliding.h"
#include "support/boards.h"

void
assert_answer (const MotleyBoard *board, const MotleyMoveList *moves)
{
  gsize length = motley_move_list_get_length (moves);
  g_autofree MotleyMove *list = g_new (MotleyMove, length + 1);

  test_assert_solves (board, moves);
  motley_move_list_read (moves, 0, length, list);
  for (gsize i = 1; i < length; i++)
    g_assert_cmpuint (list[i], !=, motley_rules_invert (board->rules, list[i - 1]));
}

static void
check_progress (const MotleyProgress *progress, gpointer data)
{
  gsize *last_length = data;

  if (progress->best == NULL || motley_solution_get_length (progress->best) == *last_length)
    return;
  g_assert_cmpuint (motley_solution_get_length (progress->best), <, *last_length);
  *last_length = motley_solution_get_length (progress->best);
  assert_answer (progress->best->start, progress->best->moves);
}

MotleySolution *
solve_checked (const MotleyBoard *board, MotleyBudget budget)
{
  g_autoptr (GError) error = NULL;
  MotleySolution *best = NULL;
  gsize length = G_MAXSIZE;

  motley_solve (board, &budget, &best, NULL, check_progress, &length, &error);
  g_assert_no_error (error);
  g_assert_nonnull (best);
  g_assert_cmpuint (motley_solution_get_length (best), ==, length);
  g_assert_cmpuint (best->lower_bound, >=, motley_sliding_manhattan (board));
  g_assert_cmpuint (best->lower_bound, <=, length);
  return best;
}

MotleySearch *
make_search (const MotleyBoard *board)
{
  return motley_search_new (board, &(MotleyBudget){ .n_threads = 1 }, NULL, NULL, NULL);
}

MotleyBoard *
make_reversed (const char *header)
{
  MotleyShape shape = test_shape (header);
  MotleyBoard *board = motley_board_new (&shape);

  for (guint cell = 0; cell < board->n_cells / 2; cell++)
    motley_board_swap (board, cell, board->n_cells - 1 - cell);
  if (!motley_verdict_judge (board).solvable)
    motley_board_swap (board, 1, 2);
  return board;
}

MotleyBoard *
make_transposed (const char *header)
{
  MotleyShape shape = test_shape (header);
  MotleyBoard *board = motley_board_new (&shape);
  guint side = shape.size[MOTLEY_AXIS_X];

  for (guint cell = 0; cell < board->n_cells; cell++)
    {
      guint x = cell % side, y = cell / side % side;

      if (x < y)
        motley_board_swap (board, cell, cell - x - y * side + y + x * side);
    }
  if (!motley_verdict_judge (board).solvable)
    motley_board_swap (board, 1, 2);
  return board;
}

gsize
solve_with (SolveFunc method, const MotleyBoard *board, double effort)
{
  g_autoptr (MotleySearch) search =
      motley_search_new (board, &(MotleyBudget){ .effort = 1000 }, NULL, NULL, NULL);
  g_autoptr (MotleyBox) box = motley_box_new_trimmed (board);

  g_assert_true (method (box, search, effort, 1));
  assert_answer (board, box->moves);
  return motley_move_list_get_length (box->moves);
}
