#pragma once

#include "game/log/database.h"
#include "game/log/series.h"

/* Every question put to the log, and every change made to it. A failure is left in @database. */

/* What tells @game's deal from every other, or NULL if it has no seed. */
char *motley_queries_name_deal (const MotleySavedGame *game);

void motley_queries_mark_seen (MotleyDatabase *database, const char *deal);
gboolean motley_queries_is_seen (MotleyDatabase *database, const char *deal);

/* Returns the row's id, which is @win's own if it has one. */
gint64 motley_queries_insert (MotleyDatabase *database, const MotleyWin *win);
void motley_queries_delete (MotleyDatabase *database, gint64 id);
void
motley_queries_set_best_known (MotleyDatabase *database, gint64 id, gint64 length, gboolean proven);

/* NULL if there is no such row. */
MotleyWin *motley_queries_read_win (MotleyDatabase *database, gint64 id);

/* As it stood after the win @last_id. */
MotleySeries *
motley_queries_read_series (MotleyDatabase *database, const MotleySeriesKey *key, gint64 last_id);

/* An array of MotleySeriesKey, in order: those that have a win. */
GArray *motley_queries_list_series (MotleyDatabase *database);

/* The whole log as a CSV file. */
GString *motley_queries_write_csv (MotleyDatabase *database);
