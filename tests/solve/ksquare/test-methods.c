/* Each method alone. */

#include "common.h"
#include "core/scramble.h"

#include "support/cache.h"
#include "trial.h"

static void
test_grid_follows_board (void)
{
  for (guint k = 2; k <= 9; k++)
    {
      g_autoptr (Trial) trial = start_trial (deal_ksquare (k, MOTLEY_SCRAMBLE_UNIFORM, k), 0);

      g_assert_cmpuint (get_length (trial) % 2, ==,
                        motley_orbit_grid_get_length_parity (trial->grid));
      for (guint move = 0; move < 2 * k; move++)
        {
          g_autoptr (MotleyOrbitGrid) read = NULL;
          gsize size = trial->grid->n_bands * trial->grid->n_bands;

          motley_board_move (trial->board, move);
          motley_orbit_grid_flip (trial->grid, move);
          read = motley_orbit_grid_new (trial->board);
          g_assert_cmpmem (read->orbits, size, trial->grid->orbits, size);
        }
    }
}

static double
measure_regularity (guint k, gint64 depth, guint64 seed)
{
  g_autoptr (MotleyBoard) board = deal_ksquare (k, depth, seed);
  g_autoptr (MotleyOrbitGrid) grid = motley_orbit_grid_new (board);

  return motley_orbit_grid_measure_regularity (grid);
}

static void
test_regularity (void)
{
  for (guint k = 40; k < 60; k++)
    {
      g_assert_cmpfloat_with_epsilon (measure_regularity (k, MOTLEY_SCRAMBLE_UNIFORM, k), 0, 3.5);
      g_assert_cmpfloat (measure_regularity (k, 2 * k, k), >, 10);
    }
}

int
main (int argc, char **argv)
{
  test_use_private_cache ();
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/ksquare/grid/follows-board", test_grid_follows_board);
  g_test_add_func ("/ksquare/grid/regularity", test_regularity);
  add_beam_tests ();
  add_exact_tests ();
  add_retime_tests ();
  add_schedules_tests ();
  return g_test_run ();
}
