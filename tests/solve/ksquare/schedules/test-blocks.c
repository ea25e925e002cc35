#include "common.h"
#include "core/scramble.h"
#include "solve/ksquare/schedules/blocks.h"
#include "trial.h"

static void
test_blocks (void)
{
  static const struct
  {
    guint k, counting_bound;
  } sizes[] = { { 20, 78 }, { 21, 82 }, { 50, 372 }, { 101, 1276 } };

  for (guint i = 0; i < G_N_ELEMENTS (sizes); i++)
    {
      g_autoptr (Trial) sketched =
          start_trial (deal_ksquare (sizes[i].k, MOTLEY_SCRAMBLE_UNIFORM, i), 0);
      g_autoptr (Trial) searched = start_trial (motley_board_copy (sketched->board), 0);
      guint64 by_commutators = get_length (searched);

      motley_blocks_sketch (sketched->grid, sketched->search);
      g_assert_cmpuint (get_length (sketched), <, 2.4 * sizes[i].counting_bound);
      motley_blocks_search (searched->grid, searched->search, 0.05, 1);
      g_assert_cmpuint (get_length (searched), <, by_commutators);
    }
}

void
add_schedules_tests (void)
{
  g_test_add_func ("/ksquare/schedules/blocks", test_blocks);
}
