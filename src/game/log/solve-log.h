#pragma once

#include <gio/gio.h>

#include "game/log/series.h"

/* The log of every won game. Its work is done in order on a thread of its own. A change that
 * cannot be written is kept in memory, and tried again every half minute, before all later work
 * and at the end.
 *
 * ::set-aside (const char *path): the log was damaged, and a new one has been started. */
#define MOTLEY_TYPE_SOLVE_LOG (motley_solve_log_get_type ())
G_DECLARE_FINAL_TYPE (MotleySolveLog, motley_solve_log, MOTLEY, SOLVE_LOG, GObject)

/* Touches no file yet. */
MotleySolveLog *motley_solve_log_new (void);

/* Makes the log if there is none, and reads it through, so that damage shows before more wins go
 * into a file that will be set aside. */
void motley_solve_log_check (MotleySolveLog *self);

/* Writes what is waiting, and blocks until all work is done. */
void motley_solve_log_flush (MotleySolveLog *self);

/* Notes that an answer to @game's deal has been shown. */
void motley_solve_log_mark_seen (MotleySolveLog *self, const MotleySavedGame *game);

/* Takes @game, which has just been won. Gives the MotleySeries that now ends with it. */
void motley_solve_log_add_async (MotleySolveLog *self,
                                 MotleySavedGame *game,
                                 GAsyncReadyCallback callback,
                                 gpointer user_data);

void
motley_solve_log_set_best_known (MotleySolveLog *self, gint64 id, gint64 length, gboolean proven);

/* Gives the MotleyWin that it deleted, which motley_solve_log_put_back() takes. */
void motley_solve_log_delete_async (MotleySolveLog *self,
                                    gint64 id,
                                    GAsyncReadyCallback callback,
                                    gpointer user_data);
void motley_solve_log_put_back (MotleySolveLog *self, MotleyWin *win);

/* Gives a GArray of MotleySeriesKey. */
void motley_solve_log_list_async (MotleySolveLog *self,
                                  GAsyncReadyCallback callback,
                                  gpointer user_data);

/* Gives a MotleySeries. */
void motley_solve_log_read_series_async (MotleySolveLog *self,
                                         const MotleySeriesKey *key,
                                         GAsyncReadyCallback callback,
                                         gpointer user_data);

/* Gives a MotleySavedGame. */
void motley_solve_log_read_game_async (MotleySolveLog *self,
                                       gint64 id,
                                       GAsyncReadyCallback callback,
                                       gpointer user_data);

/* Writes the whole log to @file as CSV, and gives that GFile. */
void motley_solve_log_export_async (MotleySolveLog *self,
                                    GFile *file,
                                    GAsyncReadyCallback callback,
                                    gpointer user_data);

/* What any of the calls above gives, which the caller frees; NULL after a failure. */
gpointer motley_solve_log_finish (GAsyncResult *result, GError **error);
