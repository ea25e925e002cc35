#include "core/sliding.h"
#include "support/boards.h"

static void
test_matches_an_array (void)
{
  for (guint family = 0; family < MOTLEY_N_FAMILIES; family++)
    {
      const MotleyRules *rules = motley_rules_get (family);
      g_autoptr (MotleyMoveList) list = motley_move_list_new (rules);
      g_autofree MotleyMove *model = g_new (MotleyMove, 200000);
      g_autofree MotleyMove *read = g_new (MotleyMove, 200000);
      MotleyRandom random = motley_random_from_seed (family);
      gsize length = 0;

      for (guint step = 0; step < 200000; step++)
        if (length > 0 && motley_random_below (&random, 3) == 0)
          g_assert_cmpuint (motley_move_list_pop (list), ==, model[--length]);
        else
          {
            model[length] = motley_random_below (&random, 1 << rules->move_bits);
            motley_move_list_push (list, model[length++]);
          }

      g_assert_cmpuint (motley_move_list_get_length (list), ==, length);
      motley_move_list_read (list, 13, length - 13, read);
      g_assert_cmpmem (read, (length - 13) * sizeof *read, model + 13,
                       (length - 13) * sizeof *read);
    }
}

static void
test_replay_both_ways (void)
{
  g_autoptr (MotleyBoard) start = test_deal ("slide 4x3x2", 1);
  g_autoptr (MotleyBoard) end = motley_board_copy (start);
  g_autoptr (MotleyBoard) board = motley_board_copy (start);
  g_autoptr (MotleyMoveList) list = motley_move_list_new (start->rules);
  MotleyRandom random = motley_random_from_seed (2);

  while (motley_move_list_get_length (list) < 5001)
    {
      MotleyMove move = motley_random_below (&random, MOTLEY_N_SLIDES);

      if (motley_board_move (end, move))
        motley_move_list_push_reduced (list, move);
    }
  for (gsize i = 1; i < 5001; i++)
    g_assert_cmpuint (motley_move_list_get (list, i) ^ motley_move_list_get (list, i - 1), !=, 1);

  g_assert_cmpuint (motley_move_list_replay (list, board, 0, 5001), ==, 5001);
  g_assert_true (motley_board_equal (board, end));
  g_assert_cmpuint (motley_move_list_replay (list, board, 5001, 0), ==, 0);
  g_assert_true (motley_board_equal (board, start));
}

static void
test_replay_stops_at_a_wall (void)
{
  g_autoptr (MotleyBoard) board = test_board ("slide 3x1", "0 1 2");
  g_autoptr (MotleyMoveList) list = motley_move_list_new (board->rules);

  for (guint i = 0; i < 4; i++)
    motley_move_list_push (list, MOTLEY_SLIDE_LEFT);
  g_assert_cmpuint (motley_move_list_replay (list, board, 0, 4), ==, 2);
  g_assert_true (motley_board_is_solved (board));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/move-list/matches-an-array", test_matches_an_array);
  g_test_add_func ("/move-list/replay-both-ways", test_replay_both_ways);
  g_test_add_func ("/move-list/replay-stops-at-a-wall", test_replay_stops_at_a_wall);
  return g_test_run ();
}
