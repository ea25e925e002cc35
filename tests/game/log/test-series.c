#include "game/log/series.h"

static MotleySeries *
new_series (MotleyWinKind kind, const gint64 *times, guint n_times, gint64 old_best)
{
  MotleySeries *series =
      motley_series_new (&(MotleySeriesKey){ motley_shape_sliding (4, 4, 1), kind });

  for (guint i = 0; i < n_times; i++)
    {
      MotleySeriesEntry entry = { .figures[MOTLEY_FIGURE_TIME] = times[i],
                                  .figures[MOTLEY_FIGURE_MOVES] = 100 };

      g_array_append_val (series->entries, entry);
    }
  series->bests[MOTLEY_FIGURE_TIME] = old_best;
  motley_series_compute (series);
  return series;
}

static void
test_average_of_five (void)
{
  const gint64 times[] = { 12000, 9000, 60000, 10000, 11002, 8000 };
  g_autoptr (MotleySeries) series = new_series (MOTLEY_WIN_FULL, times, 6, MOTLEY_NO_FIGURE);
  const MotleyFigure five = MOTLEY_FIGURE_AVERAGE_OF_5;

  g_assert_cmpint (motley_series_get (series, 3)->figures[five], ==, MOTLEY_NO_FIGURE);
  g_assert_cmpint (motley_series_get (series, 4)->figures[five], ==, 11001);
  g_assert_cmpint (motley_series_get_latest (series, five), ==, 10001);
  g_assert_cmpint (series->bests[five], ==, 10001);
  g_assert_cmpint (series->bests[MOTLEY_FIGURE_AVERAGE_OF_12], ==, MOTLEY_NO_FIGURE);
  g_assert_cmpuint (motley_series_get (series, 4)->new_bests, ==, 0);
  g_assert_cmpuint (motley_series_get (series, 5)->new_bests, ==,
                    1 << five | 1 << MOTLEY_FIGURE_TIME);
}

static int
compare_times (gconstpointer a, gconstpointer b)
{
  return (int) (*(const gint64 *) a - *(const gint64 *) b);
}

static gint64
average_by_sorting (const gint64 *times, guint span, guint n_trimmed)
{
  g_autofree gint64 *sorted = g_memdup2 (times, span * sizeof *times);
  double total = 0;

  qsort (sorted, span, sizeof *sorted, compare_times);
  for (guint i = n_trimmed; i < span - n_trimmed; i++)
    total += (double) sorted[i];
  return (gint64) (total / (span - 2 * n_trimmed) + 0.5);
}

static void
test_averages_match_sorting (void)
{
  const guint spans[] = { 5, 12, 100 }, n_trimmed[] = { 1, 1, 5 };
  g_autoptr (GRand) dice = g_rand_new_with_seed (1);
  g_autoptr (MotleySeries) series = NULL;
  gint64 times[400];

  /* Few enough values that there are ties, and zeros. */
  for (guint i = 0; i < G_N_ELEMENTS (times); i++)
    times[i] = (gint64) 997 * g_rand_int_range (dice, 0, 40);
  series = new_series (MOTLEY_WIN_FULL, times, G_N_ELEMENTS (times), MOTLEY_NO_FIGURE);
  for (guint each = 0; each < G_N_ELEMENTS (spans); each++)
    for (guint end = spans[each]; end <= G_N_ELEMENTS (times); end++)
      g_assert_cmpint (
          motley_series_get (series, end - 1)->figures[MOTLEY_FIGURE_AVERAGE_OF_5 + each], ==,
          average_by_sorting (times + end - spans[each], spans[each], n_trimmed[each]));
}

static void
test_what_is_a_new_best (void)
{
  const gint64 times[] = { 900, 800, 500, 499 };
  g_autoptr (MotleySeries) fair = new_series (MOTLEY_WIN_FULL, times, 4, 500);
  g_autoptr (MotleySeries) helped = new_series (MOTLEY_WIN_ASSISTED, times, 4, MOTLEY_NO_FIGURE);

  for (guint i = 0; i < 4; i++)
    {
      g_assert_cmpuint (motley_series_get (fair, i)->new_bests, ==,
                        i == 3 ? 1 << MOTLEY_FIGURE_TIME : 0);
      g_assert_cmpuint (motley_series_get (helped, i)->new_bests, ==, 0);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/series/average-of-five", test_average_of_five);
  g_test_add_func ("/series/averages-match-sorting", test_averages_match_sorting);
  g_test_add_func ("/series/what-is-a-new-best", test_what_is_a_new_best);
  return g_test_run ();
}
