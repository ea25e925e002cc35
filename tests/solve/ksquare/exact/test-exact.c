#include "common.h"
#include "solve/ksquare/exact/exact.h"
#include "trial.h"

static void
test_threads_agree (void)
{
  for (guint k = 7; k <= 8; k++)
    for (guint i = 0; i < 8; i++)
      {
        guint length = 0;
        g_autoptr (MotleyBoard) board = read_known (k, i, &length);

        for (guint n_threads = 1; n_threads <= 3; n_threads++)
          g_assert_cmpuint (prove_shortest (board, (MotleyBudget){ .n_threads = n_threads }), ==,
                            length);
      }
}

/* The kernel keeps three row bands still, so it says nothing of answers that flip each of them
 * twice. It must find its own answer, and claim no more than that allows. */
static void
test_kernel_is_honest (void)
{
  const guint k = 34;
  MotleyShape shape = motley_shape_ksquare (k);
  g_autoptr (MotleyBoard) board = motley_board_new (&shape);
  g_autoptr (MotleyOrbitGrid) grid = NULL;
  g_autoptr (MotleyKernel) kernel = NULL;
  g_autoptr (MotleySearch) search = NULL;

  for (guint line = 0; line < 14; line++)
    motley_board_move (board, motley_flip_row (line));
  grid = motley_orbit_grid_new (board);
  kernel = motley_kernel_new (grid);
  search = motley_search_new (board, &(MotleyBudget){ 0 }, NULL, NULL, NULL);
  g_assert_nonnull (kernel);
  motley_exact_search (kernel, MOTLEY_PARTS_SMALL, search, AMPLE_SECONDS);
  g_assert_cmpuint (motley_search_get_best_length (search), ==, 14);
  g_assert_cmpuint (motley_search_get_bound (search), ==, 2 * 3);
}

void
add_exact_tests (void)
{
  g_test_add_func ("/ksquare/exact/threads-agree", test_threads_agree);
  g_test_add_func ("/ksquare/exact/kernel-is-honest", test_kernel_is_honest);
}
