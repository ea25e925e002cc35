#include "game/log/queries.h"

#include "formats/results.h"

/* Keeps the sums of a hundred times in range, whatever the file says. */
#define MOST_MILLISECONDS (G_MAXINT64 / 1000)

char *
motley_queries_name_deal (const MotleySavedGame *game)
{
  g_autofree char *header = motley_shape_to_string (&game->start->shape);

  if (!game->has_seed)
    return NULL;
  return g_strdup_printf ("%s seed %" G_GUINT64_FORMAT " depth %" G_GINT64_FORMAT, header,
                          game->seed, game->scramble_depth);
}

void
motley_queries_mark_seen (MotleyDatabase *database, const char *deal)
{
  motley_database_run (database, "INSERT OR IGNORE INTO seen_deals VALUES (?)", "s", deal);
}

gboolean
motley_queries_is_seen (MotleyDatabase *database, const char *deal)
{
  return motley_database_run (database, "SELECT 1 FROM seen_deals WHERE deal = ?", "s", deal) != 0;
}

/* An id is taken only if the log was started anew since the win was deleted. */
gint64
motley_queries_insert (MotleyDatabase *database, const MotleyWin *win)
{
  motley_database_run (
      database,
      "INSERT INTO solves VALUES ("
      "  (SELECT nullif(?1, 0) WHERE NOT EXISTS (SELECT 1 FROM solves WHERE id = ?1)),"
      "  ?, ?, ?, ?, ?, ?, ?, ?, nullif(?, 0), ?, ?, ?, ?)",
      "iisssiiiiiisss", win->id, win->won_at, win->size, motley_win_kind_to_string (win->kind),
      win->seed, win->scramble_depth, win->milliseconds, win->n_moves, win->n_pushes,
      win->best_known, (gint64) win->proven, win->board, win->moves, win->move_times);
  return motley_database_run (database, "SELECT last_insert_rowid()", "");
}

void
motley_queries_delete (MotleyDatabase *database, gint64 id)
{
  motley_database_run (database, "DELETE FROM solves WHERE id = ?", "i", id);
}

void
motley_queries_set_best_known (MotleyDatabase *database, gint64 id, gint64 length, gboolean proven)
{
  motley_database_run (database, "UPDATE solves SET best_known = ?, proven = ? WHERE id = ?", "iii",
                       length, (gint64) proven, id);
}

static gint64
get_milliseconds (sqlite3_stmt *query, int column)
{
  gint64 milliseconds = sqlite3_column_int64 (query, column);

  return CLAMP (milliseconds, 0, MOST_MILLISECONDS);
}

MotleyWin *
motley_queries_read_win (MotleyDatabase *database, gint64 id)
{
  g_autoptr (sqlite3_stmt) query = motley_database_query (
      database,
      "SELECT won_at, size, kind, seed, scramble_depth, milliseconds, n_moves, n_pushes,"
      "  best_known, proven, board, moves, move_times FROM solves WHERE id = ?",
      "i", id);
  MotleyWin *win;

  if (!motley_database_step (database, query))
    return NULL;
  win = g_new (MotleyWin, 1);
  *win = (MotleyWin){
    .id = id,
    .won_at = sqlite3_column_int64 (query, 0),
    .size = g_strdup (motley_database_get_text (query, 1)),
    .kind = MIN (motley_win_kind_from_string (motley_database_get_text (query, 2)),
                 MOTLEY_WIN_UNSEEDED),
    .seed = g_strdup ((const char *) sqlite3_column_text (query, 3)),
    .scramble_depth = sqlite3_column_int64 (query, 4),
    .milliseconds = get_milliseconds (query, 5),
    .n_moves = sqlite3_column_int64 (query, 6),
    .n_pushes = sqlite3_column_int64 (query, 7),
    .best_known = sqlite3_column_int64 (query, 8),
    .proven = sqlite3_column_int (query, 9),
    .board = g_strdup (motley_database_get_text (query, 10)),
    .moves = g_strdup (motley_database_get_text (query, 11)),
    .move_times = g_strdup (motley_database_get_text (query, 12)),
  };
  return win;
}

static void
read_imported (MotleyDatabase *database, const char *size, const char *kind, MotleySeries *series)
{
  g_autoptr (sqlite3_stmt) query = motley_database_query (
      database,
      "SELECT ifnull(min(milliseconds), ?1), ifnull(min(n_moves), ?1), total(n_wins)"
      "  FROM imported_bests WHERE size = ? AND kind = ?",
      "iss", (gint64) MOTLEY_NO_FIGURE, size, kind);

  if (!motley_database_step (database, query))
    return;
  series->bests[MOTLEY_FIGURE_TIME] = sqlite3_column_int64 (query, 0);
  series->bests[MOTLEY_FIGURE_MOVES] = sqlite3_column_int64 (query, 1);
  series->n_imported = sqlite3_column_int (query, 2);
}

MotleySeries *
motley_queries_read_series (MotleyDatabase *database, const MotleySeriesKey *key, gint64 last_id)
{
  g_autofree char *size = motley_win_name_size (&key->shape);
  const char *kind = motley_win_kind_to_string (key->kind);
  g_autoptr (sqlite3_stmt) query =
      motley_database_query (database,
                             "SELECT id, won_at, milliseconds, n_moves FROM solves"
                             "  WHERE size = ? AND kind = ? AND id <= ? ORDER BY id",
                             "ssi", size, kind, last_id);
  MotleySeries *series = motley_series_new (key);

  series->key.shape.goal = MOTLEY_GOAL_GAP_LAST;
  while (motley_database_step (database, query))
    {
      MotleySeriesEntry entry = {
        .id = sqlite3_column_int64 (query, 0),
        .won_at = sqlite3_column_int64 (query, 1),
        .figures[MOTLEY_FIGURE_TIME] = get_milliseconds (query, 2),
        .figures[MOTLEY_FIGURE_MOVES] = sqlite3_column_int64 (query, 3),
      };

      g_array_append_val (series->entries, entry);
    }
  read_imported (database, size, kind, series);
  motley_series_compute (series);
  return series;
}

GArray *
motley_queries_list_series (MotleyDatabase *database)
{
  g_autoptr (sqlite3_stmt) query =
      motley_database_query (database,
                             "SELECT * FROM (SELECT DISTINCT size, kind FROM solves)"
                             "  UNION SELECT size, kind FROM imported_bests",
                             "");
  GArray *keys = g_array_new (FALSE, FALSE, sizeof (MotleySeriesKey));

  while (motley_database_step (database, query))
    {
      MotleySeriesKey key = {
        .kind = motley_win_kind_from_string (motley_database_get_text (query, 1)),
      };

      if (key.kind < MOTLEY_N_WIN_KINDS &&
          motley_shape_from_string (&key.shape, motley_database_get_text (query, 0), NULL))
        g_array_append_val (keys, key);
    }
  g_array_sort (keys, motley_series_key_compare);
  return keys;
}

GString *
motley_queries_write_csv (MotleyDatabase *database)
{
  g_autoptr (sqlite3_stmt) query = motley_database_query (
      database,
      "SELECT strftime('%Y-%m-%dT%H:%M:%SZ', won_at / 1000, 'unixepoch') AS date, size, kind, seed,"
      "  milliseconds, n_moves, n_pushes, best_known, iif(proven, 'yes', 'no') AS proven,"
      "  replace(rtrim(board, char(10)), char(10), ' / ') AS board, moves, move_times"
      "  FROM solves ORDER BY id",
      "");
  int n_columns = sqlite3_column_count (query);
  GString *csv = g_string_new (NULL);

  for (int column = 0; column < n_columns; column++)
    g_string_append_printf (csv, "%s%s", sqlite3_column_name (query, column),
                            column + 1 < n_columns ? "," : "\r\n");
  while (motley_database_step (database, query))
    for (int column = 0; column < n_columns; column++)
      {
        if (sqlite3_column_type (query, column) == SQLITE_TEXT)
          motley_csv_append_text (csv, motley_database_get_text (query, column));
        else if (sqlite3_column_type (query, column) == SQLITE_INTEGER)
          g_string_append (csv, motley_database_get_text (query, column));
        g_string_append (csv, column + 1 < n_columns ? "," : "\r\n");
      }
  return csv;
}
