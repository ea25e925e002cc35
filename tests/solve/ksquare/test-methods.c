/* Each method alone. */

#include "common.h"
#include "core/scramble.h"
#include "solve/ksquare/retime.h"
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

static void
test_retime (void)
{
  for (guint k = 60; k <= 61; k++)
    {
      g_autoptr (Trial) trial = start_trial (deal_ksquare (k, 30, k), 0);

      trial->good_enough = 30;
      motley_retime_search (trial->grid, trial->search, AMPLE_SECONDS, 1);
      g_assert_cmpuint (get_length (trial), <=, 30);
    }
}

int
main (int argc, char **argv)
{
  test_use_private_cache ();
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/ksquare/grid/follows-board", test_grid_follows_board);
  g_test_add_func ("/ksquare/retime/recovers", test_retime);
  add_beam_tests ();
  add_exact_tests ();
  add_schedules_tests ();
  return g_test_run ();
}
