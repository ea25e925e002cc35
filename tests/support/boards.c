#include "support/boards.h"

#include "core/scramble.h"
#include "core/sliding.h"

MotleyShape
test_shape (const char *header)
{
  g_auto (GStrv) words = g_strsplit (header, " ", 3);
  g_autoptr (GError) error = NULL;
  MotleyShape shape;

  motley_shape_parse (&shape, words[0], words[1], &error);
  g_assert_no_error (error);
  if (words[2] != NULL)
    g_assert_true (motley_goal_parse (&shape.goal, words[2]));
  return shape;
}

MotleyBoard *
test_board (const char *header, const char *cells)
{
  MotleyShape shape = test_shape (header);
  MotleyBoard *board = motley_board_new_unfilled (&shape);
  g_auto (GStrv) words = g_strsplit_set (cells, " /", -1);
  g_autoptr (GError) error = NULL;

  g_assert_cmpuint (g_strv_length (words), ==, board->n_cells);
  for (guint cell = 0; cell < board->n_cells; cell++)
    board->cells[cell] = g_ascii_strtoll (words[cell], NULL, 10);
  motley_board_validate (board, NULL, &error);
  g_assert_no_error (error);
  return board;
}

static MotleyBoard *
scramble (const char *header, gint64 depth, guint64 seed)
{
  MotleyShape shape = test_shape (header);
  MotleyRandom random = motley_random_from_seed (seed);
  g_autoptr (GError) error = NULL;
  MotleyBoard *board = motley_scramble (&shape, depth, FALSE, &random, &error);

  g_assert_no_error (error);
  return board;
}

MotleyBoard *
test_deal (const char *header, guint64 seed)
{
  return scramble (header, MOTLEY_SCRAMBLE_UNIFORM, seed);
}

MotleyBoard *
test_wander (const char *header, guint depth, guint64 seed)
{
  return scramble (header, depth, seed);
}

void
test_give_random_goal (MotleyBoard *board, guint64 seed)
{
  MotleyRandom random = motley_random_from_seed (~seed);
  g_autoptr (MotleyBoard) goal = motley_board_copy (board);

  motley_board_set_named_goal (goal, MOTLEY_GOAL_GAP_LAST);
  motley_board_reset (goal);
  for (guint cell = 0; cell < goal->n_cells; cell++)
    {
      if (goal->rules->has_backs && motley_random_below (&random, 2))
        goal->cells[cell] *= -1;
      motley_board_swap (goal, cell, motley_random_below (&random, cell + 1));
    }
  motley_board_set_goal (board, goal);
}

MotleyBoard *
test_deal_with_goal (const char *header, guint64 seed)
{
  MotleyShape shape = test_shape (header);
  MotleyRandom random = motley_random_from_seed (seed);
  g_autoptr (MotleyBoard) model = motley_board_new (&shape);

  test_give_random_goal (model, seed);
  return motley_scramble_like (model, MOTLEY_SCRAMBLE_UNIFORM, FALSE, &random, NULL);
}

MotleyBoard *
test_swap_with_goal (const MotleyBoard *board)
{
  MotleyBoard *back = motley_board_dup_goal (board);

  motley_board_set_goal (back, board);
  return back;
}

guint
test_count_moves (const MotleyBoard *board)
{
  return motley_board_has_gap (board) ? MOTLEY_N_SLIDES : 2 * board->shape.size[MOTLEY_AXIS_X];
}

MotleyMoveList *
test_spell (const char *letters)
{
  MotleyMoveList *moves = motley_move_list_new (&motley_sliding_rules);

  for (; *letters != '\0'; letters++)
    motley_move_list_push (moves, strcspn (MOTLEY_SLIDE_LETTERS, (char[]){ *letters, '\0' }));
  return moves;
}

MotleyMoveList *
test_random_moves (const MotleyBoard *start, gsize n_moves)
{
  g_autoptr (MotleyBoard) board = motley_board_copy (start);
  MotleyMoveList *moves = motley_move_list_new (start->rules);
  MotleyRandom random = motley_random_from_seed (n_moves);

  while (motley_move_list_get_length (moves) < n_moves)
    {
      MotleyMove move = motley_random_below (&random, test_count_moves (board));

      if (motley_board_move (board, move))
        motley_move_list_push (moves, move);
    }
  return moves;
}

void
test_assert_solves (const MotleyBoard *start, const MotleyMoveList *moves)
{
  g_autoptr (MotleyBoard) board = motley_board_copy (start);
  gsize length = motley_move_list_get_length (moves);

  g_assert_cmpuint (motley_move_list_replay (moves, board, 0, length), ==, length);
  g_assert_true (motley_board_is_solved (board));
}

guint
test_hash_board (gconstpointer key)
{
  const MotleyBoard *board = key;
  guint hash = 0;

  for (guint cell = 0; cell < board->n_cells; cell++)
    hash = hash * 1000003 + board->cells[cell];
  return hash;
}

gboolean
test_boards_equal (gconstpointer a, gconstpointer b)
{
  return motley_board_equal (a, b);
}
