#pragma once

#include "game/log/win.h"

/* What is measured at each win. An average is of that win and those just before it, without the
 * fastest and the slowest twentieth, rounded up; this is how csTimer counts. */
typedef enum
{
  MOTLEY_FIGURE_TIME,
  MOTLEY_FIGURE_AVERAGE_OF_5,
  MOTLEY_FIGURE_AVERAGE_OF_12,
  MOTLEY_FIGURE_AVERAGE_OF_100,
  MOTLEY_FIGURE_MOVES,
  MOTLEY_N_FIGURES
} MotleyFigure;

/* Stands for a figure that there are too few wins for. */
#define MOTLEY_NO_FIGURE G_MAXINT64

/* The wins that an average takes in; 1 for the other figures. */
guint motley_figure_get_span (MotleyFigure figure);

typedef struct
{
  gint64 id;
  gint64 won_at;
  gint64 figures[MOTLEY_N_FIGURES];
  guint new_bests; /* a bit for each figure that beat an earlier best */
} MotleySeriesEntry;

typedef struct
{
  MotleyShape shape;
  MotleyWinKind kind;
} MotleySeriesKey;

/* The wins of one size and kind, with their statistics. */
typedef struct
{
  MotleySeriesKey key;
  GArray *entries;   /* of MotleySeriesEntry, oldest first */
  gint64 n_imported; /* wins from before the log, of which only the bests are known */
  gint64 bests[MOTLEY_N_FIGURES];
} MotleySeries;

MotleySeries *motley_series_new (const MotleySeriesKey *key);
MotleySeries *motley_series_ref (MotleySeries *series);
void motley_series_unref (MotleySeries *series);

/* Once the entries hold their times and moves, works out all the rest. Bests that are already
 * there stand until they are beaten. */
void motley_series_compute (MotleySeries *series);

static inline const MotleySeriesEntry *
motley_series_get (const MotleySeries *series, guint index)
{
  return &g_array_index (series->entries, MotleySeriesEntry, index);
}

/* The figure at the latest win, or MOTLEY_NO_FIGURE. */
gint64 motley_series_get_latest (const MotleySeries *series, MotleyFigure figure);

/* The order in which people would look for them. */
int motley_series_key_compare (gconstpointer a, gconstpointer b);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MotleySeries, motley_series_unref)
