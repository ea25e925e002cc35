#include "game/log/series.h"

#define LONGEST_SPAN 100
#define WINS_PER_TRIMMED 20

guint
motley_figure_get_span (MotleyFigure figure)
{
  static const guint spans[MOTLEY_N_FIGURES] = {
    [MOTLEY_FIGURE_TIME] = 1,           [MOTLEY_FIGURE_AVERAGE_OF_5] = 5,
    [MOTLEY_FIGURE_AVERAGE_OF_12] = 12, [MOTLEY_FIGURE_AVERAGE_OF_100] = LONGEST_SPAN,
    [MOTLEY_FIGURE_MOVES] = 1,
  };

  return spans[figure];
}

MotleySeries *
motley_series_new (const MotleySeriesKey *key)
{
  MotleySeries *series = g_atomic_rc_box_new0 (MotleySeries);

  series->key = *key;
  series->entries = g_array_new (FALSE, FALSE, sizeof (MotleySeriesEntry));
  for (MotleyFigure figure = 0; figure < MOTLEY_N_FIGURES; figure++)
    series->bests[figure] = MOTLEY_NO_FIGURE;
  return series;
}

MotleySeries *
motley_series_ref (MotleySeries *series)
{
  return g_atomic_rc_box_acquire (series);
}

static void
clear (gpointer series)
{
  g_array_unref (((MotleySeries *) series)->entries);
}

void
motley_series_unref (MotleySeries *series)
{
  g_atomic_rc_box_release_full (series, clear);
}

/* Puts @time in the place of @old, and keeps the order. */
static void
replace_sorted (gint64 *sorted, guint length, gint64 old, gint64 time)
{
  guint at = 0;

  while (sorted[at] != old)
    at++;
  for (; at > 0 && sorted[at - 1] > time; at--)
    sorted[at] = sorted[at - 1];
  for (; at + 1 < length && sorted[at + 1] < time; at++)
    sorted[at] = sorted[at + 1];
  sorted[at] = time;
}

static void
compute_average (MotleySeriesEntry *entries, guint n_entries, MotleyFigure figure)
{
  guint span = motley_figure_get_span (figure);
  guint n_trimmed = (span + WINS_PER_TRIMMED - 1) / WINS_PER_TRIMMED;
  guint n_counted = span - 2 * n_trimmed;
  gint64 sorted[LONGEST_SPAN] = { 0 }; /* zeros stand in for the wins before the first */
  gint64 total = 0;

  for (guint i = 0; i < n_entries; i++)
    {
      gint64 time = entries[i].figures[MOTLEY_FIGURE_TIME];
      gint64 old = i >= span ? entries[i - span].figures[MOTLEY_FIGURE_TIME] : 0;
      gint64 counted = total += time - old;

      replace_sorted (sorted, span, old, time);
      for (guint j = 0; j < n_trimmed; j++)
        counted -= sorted[j] + sorted[span - 1 - j];
      entries[i].figures[figure] =
          i + 1 < span ? MOTLEY_NO_FIGURE : (counted + n_counted / 2) / n_counted;
    }
}

void
motley_series_compute (MotleySeries *series)
{
  MotleySeriesEntry *entries = (MotleySeriesEntry *) series->entries->data;

  for (MotleyFigure figure = 0; figure < MOTLEY_N_FIGURES; figure++)
    if (motley_figure_get_span (figure) > 1)
      compute_average (entries, series->entries->len, figure);

  for (guint i = 0; i < series->entries->len; i++)
    for (MotleyFigure figure = 0; figure < MOTLEY_N_FIGURES; figure++)
      if (entries[i].figures[figure] < series->bests[figure])
        {
          if (series->bests[figure] != MOTLEY_NO_FIGURE &&
              motley_win_kind_is_fair (series->key.kind))
            entries[i].new_bests |= 1u << figure;
          series->bests[figure] = entries[i].figures[figure];
        }
}

gint64
motley_series_get_latest (const MotleySeries *series, MotleyFigure figure)
{
  guint length = series->entries->len;

  return length > 0 ? motley_series_get (series, length - 1)->figures[figure] : MOTLEY_NO_FIGURE;
}

int
motley_series_key_compare (gconstpointer a, gconstpointer b)
{
  static const int rank_of_family[MOTLEY_N_FAMILIES] = {
    [MOTLEY_FAMILY_SLIDING] = 0,
    [MOTLEY_FAMILY_KSQUARE] = 1,
  };
  const MotleySeriesKey *first = a, *second = b;
  const MotleyShape *one = &first->shape, *other = &second->shape;
  const int differences[] = {
    rank_of_family[one->family] - rank_of_family[other->family],
    (int) motley_shape_count_cells (one) - (int) motley_shape_count_cells (other),
    (int) one->size[MOTLEY_AXIS_Z] - (int) other->size[MOTLEY_AXIS_Z],
    (int) one->size[MOTLEY_AXIS_Y] - (int) other->size[MOTLEY_AXIS_Y],
    (int) first->kind - (int) second->kind,
  };

  for (guint i = 0; i < G_N_ELEMENTS (differences); i++)
    if (differences[i] != 0)
      return differences[i];
  return 0;
}
