#pragma once

#include <gio/gio.h>
#include <sqlite3.h>

#define MOTLEY_DATABASE_NAME "solves.sqlite"

/* A connection to the solve log, which lasts for one job. Its first failure sticks and makes every
 * later call do nothing, so a job checks only once, at the end. All of it blocks. */
typedef struct
{
  sqlite3 *connection;
  GFile *file;
  guint64 inode;
  GError *error;
  gboolean damaged; /* whether @error is the file's own fault */
} MotleyDatabase;

/* Makes the log if there is none, with the bests of records.ini in it. */
void motley_database_open (MotleyDatabase *database);

/* Reads every page, and fails if one is damaged. */
void motley_database_check_whole (MotleyDatabase *database);

/* Rolls back what was not committed. */
void motley_database_close (MotleyDatabase *database);

/* Renames a damaged log, unless another window has, and opens a new one. Returns the new path for
 * a message, or NULL. */
char *motley_database_start_anew (MotleyDatabase *database);

/* @types has a letter for each parameter that follows: i for a gint64, and s for a string or NULL.
 * After a failure this returns NULL, which motley_database_step() takes. */
sqlite3_stmt *
motley_database_query (MotleyDatabase *database, const char *sql, const char *types, ...);

/* TRUE while there is a row. */
gboolean motley_database_step (MotleyDatabase *database, sqlite3_stmt *query);

/* Runs one statement, and returns the first number that it gives, or 0. */
gint64 motley_database_run (MotleyDatabase *database, const char *sql, const char *types, ...);

/* Never NULL. */
const char *motley_database_get_text (sqlite3_stmt *query, int column);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (sqlite3_stmt, sqlite3_finalize)
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (MotleyDatabase, motley_database_close)
