/* The log keeps SQLite's rollback journal, so at rest it is one file that is safe to copy. No
 * connection outlives its job, so a window never writes to a file that another has set aside. */

#include "config.h"

#include "game/log/database.h"

#include <glib/gi18n-lib.h>
#include <glib/gstdio.h>

#include "core/error.h"
#include "game/log/old-records.h"
#include "game/storage.h"

#define VERSION 1
#define PATIENCE_MILLISECONDS 3000

/* The index holds all that the statistics read, so they never touch the long columns. */
static const char schema[] = "CREATE TABLE solves (\n"
                             "  id INTEGER PRIMARY KEY AUTOINCREMENT,\n"
                             "  won_at INTEGER NOT NULL,\n"
                             "  size TEXT NOT NULL,\n"
                             "  kind TEXT NOT NULL,\n"
                             "  seed TEXT,\n"
                             "  scramble_depth INTEGER NOT NULL,\n"
                             "  milliseconds INTEGER NOT NULL,\n"
                             "  n_moves INTEGER NOT NULL,\n"
                             "  n_pushes INTEGER NOT NULL,\n"
                             "  best_known INTEGER,\n"
                             "  proven INTEGER NOT NULL,\n"
                             "  board TEXT NOT NULL,\n"
                             "  moves TEXT NOT NULL,\n"
                             "  move_times TEXT NOT NULL);\n"
                             "CREATE INDEX series\n"
                             "  ON solves (size, kind, id, won_at, milliseconds, n_moves);\n"
                             "CREATE TABLE seen_deals (deal TEXT PRIMARY KEY) WITHOUT ROWID;\n"
                             "CREATE TABLE imported_bests (\n"
                             "  size TEXT NOT NULL,\n"
                             "  kind TEXT NOT NULL,\n"
                             "  milliseconds INTEGER,\n"
                             "  n_moves INTEGER,\n"
                             "  n_wins INTEGER NOT NULL);\n"
                             "PRAGMA user_version = " G_STRINGIFY (VERSION);

static void
fail_damaged (MotleyDatabase *database)
{
  database->damaged = TRUE;
  g_set_error_literal (&database->error, MOTLEY_ERROR, MOTLEY_ERROR_INVALID,
                       _ ("the solve log is damaged"));
}

/* Our statements are fixed, so SQLITE_ERROR means that the tables are not ours. */
static void
check (MotleyDatabase *database, int status)
{
  if (status == SQLITE_OK || status == SQLITE_ROW || status == SQLITE_DONE ||
      database->error != NULL)
    return;

  if (status == SQLITE_CORRUPT || status == SQLITE_NOTADB || status == SQLITE_ERROR)
    fail_damaged (database);
  else if (status == SQLITE_BUSY)
    g_set_error_literal (&database->error, G_IO_ERROR, G_IO_ERROR_BUSY,
                         _ ("another program has locked the solve log"));
  else if (status == SQLITE_FULL)
    g_set_error_literal (&database->error, G_IO_ERROR, G_IO_ERROR_NO_SPACE, g_strerror (ENOSPC));
  else
    g_set_error (&database->error, G_IO_ERROR, G_IO_ERROR_FAILED, "%s: %s", MOTLEY_DATABASE_NAME,
                 sqlite3_errstr (status));
}

static sqlite3_stmt *
prepare (MotleyDatabase *database, const char *sql, const char *types, va_list values)
{
  sqlite3_stmt *query = NULL;

  if (database->error == NULL)
    check (database, sqlite3_prepare_v2 (database->connection, sql, -1, &query, NULL));
  for (int i = 0; query != NULL && types[i] != '\0'; i++)
    if (types[i] == 'i')
      check (database, sqlite3_bind_int64 (query, i + 1, va_arg (values, gint64)));
    else
      check (database,
             sqlite3_bind_text (query, i + 1, va_arg (values, const char *), -1, SQLITE_TRANSIENT));
  return query;
}

sqlite3_stmt *
motley_database_query (MotleyDatabase *database, const char *sql, const char *types, ...)
{
  sqlite3_stmt *query;
  va_list values;

  va_start (values, types);
  query = prepare (database, sql, types, values);
  va_end (values);
  return query;
}

gboolean
motley_database_step (MotleyDatabase *database, sqlite3_stmt *query)
{
  int status = database->error == NULL ? sqlite3_step (query) : SQLITE_DONE;

  check (database, status);
  return status == SQLITE_ROW;
}

gint64
motley_database_run (MotleyDatabase *database, const char *sql, const char *types, ...)
{
  g_autoptr (sqlite3_stmt) query = NULL;
  va_list values;

  va_start (values, types);
  query = prepare (database, sql, types, values);
  va_end (values);
  return motley_database_step (database, query) ? sqlite3_column_int64 (query, 0) : 0;
}

const char *
motley_database_get_text (sqlite3_stmt *query, int column)
{
  const char *text = (const char *) sqlite3_column_text (query, column);

  return text != NULL ? text : "";
}

static void
import_old_records (MotleyDatabase *database)
{
  g_autoptr (GArray) records = motley_old_records_read ();

  for (guint i = 0; i < records->len; i++)
    {
      const MotleyOldRecord *record = &g_array_index (records, MotleyOldRecord, i);
      g_autofree char *size = motley_win_name_size (&record->key.shape);

      motley_database_run (
          database, "INSERT INTO imported_bests VALUES (?, ?, nullif(?, -1), nullif(?, -1), ?)",
          "ssiii", size, motley_win_kind_to_string (record->key.kind), record->milliseconds,
          record->n_moves, record->n_wins);
    }
}

/* Another window may be doing the same, so this looks again once it holds the lock. */
static void
create (MotleyDatabase *database)
{
  motley_database_run (database, "BEGIN IMMEDIATE", "");
  if (motley_database_run (database, "SELECT count(*) FROM sqlite_master", "") == 0 &&
      database->error == NULL)
    {
      check (database, sqlite3_exec (database->connection, schema, NULL, NULL, NULL));
      import_old_records (database);
    }
  motley_database_run (database, "COMMIT", "");
}

static gint64
get_version (MotleyDatabase *database)
{
  return motley_database_run (database, "PRAGMA user_version", "");
}

static guint64
get_inode (GFile *file)
{
  GStatBuf status;

  return g_stat (g_file_peek_path (file), &status) == 0 ? status.st_ino : 0;
}

void
motley_database_open (MotleyDatabase *database)
{
  gint64 version;

  *database = (MotleyDatabase){ .file = motley_storage_get_data_file (MOTLEY_DATABASE_NAME) };
  check (database,
         sqlite3_open_v2 (g_file_peek_path (database->file), &database->connection,
                          SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE | SQLITE_OPEN_NOMUTEX, NULL));
  database->inode = get_inode (database->file);
  sqlite3_busy_timeout (database->connection, PATIENCE_MILLISECONDS);
  if (get_version (database) == 0)
    create (database);

  version = get_version (database);
  if (version > VERSION)
    g_set_error_literal (&database->error, MOTLEY_ERROR, MOTLEY_ERROR_TOO_NEW,
                         _ ("the solve log belongs to a newer version of Motley"));
  else if (version < VERSION && database->error == NULL)
    fail_damaged (database);
}

void
motley_database_check_whole (MotleyDatabase *database)
{
  g_autoptr (sqlite3_stmt) query = motley_database_query (database, "PRAGMA quick_check(1)", "");

  if (motley_database_step (database, query) &&
      !g_str_equal (motley_database_get_text (query, 0), "ok"))
    fail_damaged (database);
}

void
motley_database_close (MotleyDatabase *database)
{
  g_clear_pointer (&database->connection, sqlite3_close);
  g_clear_object (&database->file);
  g_clear_error (&database->error);
}

char *
motley_database_start_anew (MotleyDatabase *database)
{
  char *new_path = NULL;

  g_clear_pointer (&database->connection, sqlite3_close);
  if (get_inode (database->file) == database->inode)
    new_path = motley_storage_set_aside (database->file);
  motley_database_close (database);
  motley_database_open (database);
  return new_path;
}
