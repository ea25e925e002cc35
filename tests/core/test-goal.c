#include "core/scramble.h"
#include "core/sliding.h"
#include "support/boards.h"

static void
assert_goal (const char *header, const char *cells)
{
  MotleyShape shape = test_shape (header);
  g_autoptr (MotleyBoard) solved = motley_board_new (&shape);
  g_autoptr (MotleyBoard) expected = test_board (header, cells);

  g_assert_true (motley_board_equal (solved, expected));
  g_assert_true (motley_board_is_solved (expected));
  g_assert_cmpuint (solved->gap, ==, expected->gap);
}

static void
test_snail (void)
{
  assert_goal ("slide 3x3 snail", "1 2 3/8 0 4/7 6 5");
  assert_goal ("slide 4x4 snail", "1 2 3 4/12 13 14 5/11 0 15 6/10 9 8 7");
  assert_goal ("slide 4x3 snail", "1 2 3 4/10 11 0 5/9 8 7 6");
  assert_goal ("slide 2x3 snail", "1 2/0 3/5 4");
  assert_goal ("slide 1x3 snail", "1/2/0");
  assert_goal ("slide 1x1 snail", "0");
}

static void
test_suits (void)
{
  MotleyShape flat = test_shape ("slide 3x2"), box = test_shape ("slide 2x2x2");
  MotleyShape square = test_shape ("ksquare 3");
  MotleyGoal goal;

  g_assert_true (motley_goal_suits (MOTLEY_GOAL_SNAIL, &flat));
  g_assert_false (motley_goal_suits (MOTLEY_GOAL_SNAIL, &box));
  g_assert_true (motley_goal_suits (MOTLEY_GOAL_GAP_FIRST, &box));
  g_assert_false (motley_goal_suits (MOTLEY_GOAL_GAP_FIRST, &square));
  g_assert_false (motley_goal_parse (&goal, "given"));
}

static MotleyGoal
name_of (const char *header, const char *cells)
{
  g_autoptr (MotleyBoard) board = test_board (header, cells);

  motley_board_set_goal (board, board);
  g_assert_true (motley_board_is_solved (board));
  return board->shape.goal;
}

static void
test_takes_a_name (void)
{
  g_assert_cmpint (name_of ("slide 3x2 snail", "1 2 3/4 5 0"), ==, MOTLEY_GOAL_GAP_LAST);
  g_assert_cmpint (name_of ("slide 3x2", "0 1 2/3 4 5"), ==, MOTLEY_GOAL_GAP_FIRST);
  g_assert_cmpint (name_of ("slide 3x2", "1 2 3/0 5 4"), ==, MOTLEY_GOAL_SNAIL);
  g_assert_cmpint (name_of ("slide 3x2", "1 2 3/4 0 5"), ==, MOTLEY_GOAL_GIVEN);
  g_assert_cmpint (name_of ("ksquare 2", "1 2/3 4"), ==, MOTLEY_GOAL_GAP_LAST);
  g_assert_cmpint (name_of ("ksquare 2", "1 2/3 -4"), ==, MOTLEY_GOAL_GIVEN);
}

static void
test_goal_is_part_of_the_board (void)
{
  g_autoptr (MotleyBoard) board = test_deal ("slide 3x3", 1);
  g_autoptr (MotleyBoard) other = motley_board_copy (board);

  test_give_random_goal (board, 1);
  test_give_random_goal (other, 2);
  g_assert_false (motley_board_equal (board, other));
  test_give_random_goal (other, 1);
  g_assert_true (motley_board_equal (board, other));

  motley_board_set_named_goal (other, MOTLEY_GOAL_SNAIL);
  motley_board_assign (board, other);
  g_assert_cmpuint (motley_board_home (board, 0), ==, 4);
}

static const char *const headers[] = {
  "slide 4x4", "slide 3x2x2", "slide 6x1", "ksquare 4", "ksquare 5",
};

static void
test_scrambles_and_relabelling (void)
{
  for (guint seed = 0; seed < 40 * G_N_ELEMENTS (headers); seed++)
    {
      gboolean unsolvable = seed % 2;
      MotleyRandom random = motley_random_from_seed (seed);
      g_autoptr (MotleyBoard) model = test_deal (headers[seed % G_N_ELEMENTS (headers)], seed);
      g_autoptr (MotleyBoard) board = NULL, renamed = NULL;
      MotleyVerdict verdict, renamed_verdict;

      test_give_random_goal (model, seed);
      board = motley_scramble_like (model, MOTLEY_SCRAMBLE_UNIFORM, unsolvable, &random, NULL);
      renamed = motley_board_relabel (board);
      verdict = motley_verdict_judge (board);
      renamed_verdict = motley_verdict_judge (renamed);

      g_assert_true (motley_board_same_goal (board, model));
      g_assert_cmpint (verdict.solvable, ==, !unsolvable);
      g_assert_cmpmem (&verdict, sizeof verdict, &renamed_verdict, sizeof verdict);
      if (!motley_board_has_gap (board))
        g_assert_cmpint (renamed->shape.goal, ==, MOTLEY_GOAL_GAP_LAST);
      for (guint cell = 0; cell < board->n_cells; cell++)
        g_assert_cmpuint (motley_board_home (board, board->cells[cell]), ==,
                          motley_board_home (renamed, renamed->cells[cell]));
    }
}

static void
test_repair_on_a_line (void)
{
  g_autoptr (MotleyBoard) board = test_board ("slide 5x1", "0 4 1 2 3");
  g_autoptr (MotleyBoard) goal = test_board ("slide 5x1", "4 2 0 1 3");
  guint cells[2];

  motley_board_set_goal (board, goal);
  g_assert_false (motley_verdict_judge (board).solvable);
  g_assert_true (motley_sliding_find_repair (board, cells));
  motley_board_swap (board, cells[0], cells[1]);
  g_assert_true (motley_verdict_judge (board).solvable);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/goal/snail", test_snail);
  g_test_add_func ("/goal/suits", test_suits);
  g_test_add_func ("/goal/takes-a-name", test_takes_a_name);
  g_test_add_func ("/goal/is-part-of-the-board", test_goal_is_part_of_the_board);
  g_test_add_func ("/goal/scrambles-and-relabelling", test_scrambles_and_relabelling);
  g_test_add_func ("/goal/repair-on-a-line", test_repair_on_a_line);
  return g_test_run ();
}
