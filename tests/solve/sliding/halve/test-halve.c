#include "answers.h"
#include "solve/sliding/halve/halve.h"
#include "support/boards.h"

static gboolean
suits (const MotleyBoard *board)
{
  g_autoptr (MotleyBox) box = motley_box_new_trimmed (board);

  return motley_halve_suits (box);
}

static void
test_any_narrow_board (void)
{
  static const char *const headers[] = { "slide 21x2",   "slide 1x2x33", "slide 3x25",
                                         "slide 2x26x2", "slide 31x5",   "slide 150x2x3" };

  for (guint i = 0; i < G_N_ELEMENTS (headers); i++)
    {
      g_autoptr (MotleyBoard) dealt = test_deal_with_goal (headers[i], i);
      g_autoptr (MotleyBoard) reversed = make_reversed (headers[i]);

      g_assert_true (suits (dealt));
      solve_with (motley_halve, dealt, 0);
      solve_with (motley_halve, reversed, 0.002);
    }
}

/* Nothing is left to divide, and the gap is far from the work. */
static void
test_nearly_solved (void)
{
  g_autoptr (MotleyBoard) board = test_wander ("slide 60x2", 0, 0);

  motley_board_swap (board, 0, 1);
  motley_board_swap (board, 30, 90);
  solve_with (motley_halve, board, 0.002);
}

static void
test_lengths (void)
{
  g_autoptr (MotleyBoard) two = test_deal ("slide 200x2", 1);
  g_autoptr (MotleyBoard) four = test_deal ("slide 100x2x2", 1);

  g_assert_cmpfloat (solve_with (motley_halve, two, 0.1), <, 1.9 * motley_sliding_manhattan (two));
  g_assert_cmpfloat (solve_with (motley_halve, four, 0.1), <,
                     1.6 * motley_sliding_manhattan (four));
}

static void
test_other_shapes_do_not_suit (void)
{
  static const char *const headers[] = { "slide 100x1", "slide 8x2", "slide 30x30", "slide 9x3x3" };

  for (guint i = 0; i < G_N_ELEMENTS (headers); i++)
    {
      g_autoptr (MotleyBoard) board = test_deal (headers[i], i);

      g_assert_false (suits (board));
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/sliding/halve/any-narrow-board", test_any_narrow_board);
  g_test_add_func ("/sliding/halve/nearly-solved", test_nearly_solved);
  g_test_add_func ("/sliding/halve/lengths", test_lengths);
  g_test_add_func ("/sliding/halve/other-shapes-do-not-suit", test_other_shapes_do_not_suit);
  return g_test_run ();
}
