/* Large boards are judged by several walkers at once, which small boards never call on. */

#include "core/scramble.h"
#include "core/verdict.h"
#include "support/boards.h"

/* Every swap of two tiles reverses the verdict, on the way from many short cycles to a few long
 * ones. */
static void
test_swaps (gconstpointer header)
{
  g_autoptr (MotleyBoard) board = test_wander (header, 101, 1);
  MotleyRandom random = motley_random_from_seed (2);
  gboolean solvable = TRUE;

  for (guint n_swaps = 1; n_swaps < 4 * board->n_cells; n_swaps += 1 + n_swaps / 4)
    {
      for (guint i = 0; i < n_swaps; i++)
        {
          guint a = motley_random_below (&random, board->n_cells);
          guint b = motley_random_below (&random, board->n_cells);

          if (a == b || a == board->gap || b == board->gap)
            continue;
          motley_board_swap (board, a, b);
          solvable = !solvable;
        }
      g_assert_cmpint (motley_verdict_judge (board).solvable, ==, solvable);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_data_func ("/parity/two-walkers", "slide 32x32", test_swaps);
  g_test_add_data_func ("/parity/gap-first", "slide 101x50 gap-first", test_swaps);
  g_test_add_data_func ("/parity/all-walkers", "slide 33x33x33", test_swaps);
  return g_test_run ();
}
