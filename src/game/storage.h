#pragma once

#include "formats/writer.h"

/* Like g_task_run_in_thread(), on the one thread that touches the user's files: tasks run one at a
 * time, in the order asked. @func must not call motley_storage_wait(). */
void motley_storage_run (GTask *task, GTaskThreadFunc func);

/* Fails if @file is @protected (nullable), under any name. It blocks. */
gboolean motley_storage_check_unprotected (GFile *file, GFile *protected, GError **error);

/* Writes @game, which it takes, on that thread, unless @file is @protected. */
void motley_storage_write_async (MotleySavedGame *game,
                                 MotleyFormat format,
                                 GFile *file,
                                 GFile *protected,
                                 GAsyncReadyCallback callback,
                                 gpointer user_data);
gboolean motley_storage_write_finish (GAsyncResult *result, GError **error);

/* Blocks until every task asked for so far is done. */
void motley_storage_wait (void);

/* A file in Motley's data folder. The folder that holds it is made if it is missing. */
GFile *motley_storage_get_data_file (const char *name);

/* Renames a file that cannot be read, so that nothing overwrites it. Returns its new path for a
 * message, or NULL if it could not be moved. */
char *motley_storage_set_aside (GFile *file);

char *motley_storage_dup_display_name (GFile *file);
