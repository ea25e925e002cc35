#include "common.h"
#include "core/scramble.h"
#include "solve/ksquare/beam/beam.h"
#include "trial.h"

/* The memory sets the width. */
static void
test_beam (void)
{
  for (guint k = 11; k <= 12; k++)
    {
      g_autoptr (Trial) trial = start_trial (deal_ksquare (k, MOTLEY_SCRAMBLE_UNIFORM, k), 1 << 20);

      motley_disorder_beam_search (trial->grid, trial->search, AMPLE_SECONDS, 1);
      g_assert_cmpuint (get_length (trial), <=, 52);
    }
}

static void
test_beams_in_parallel (void)
{
  g_autoptr (Trial) trial = start_trial (deal_ksquare (9, MOTLEY_SCRAMBLE_UNIFORM, 1), 0);
  guint64 before = get_length (trial);

  motley_disorder_beam_search (trial->grid, trial->search, 0.05, 1);
  g_assert_cmpuint (get_length (trial), <, before);
}

void
add_beam_tests (void)
{
  g_test_add_func ("/ksquare/beam/length", test_beam);
  g_test_add_func ("/ksquare/beam/in-parallel", test_beams_in_parallel);
}
