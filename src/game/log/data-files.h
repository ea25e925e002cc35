#pragma once

#include <gio/gio.h>

#include "game/draft.h"
#include "game/game.h"

/* The files that keep a session for next time. Names are relative to the user's data folder. */

/* Both block, and give NULL with no error if there is no such file. One that cannot be read is set
 * aside, and @error says so. */
MotleyGame *motley_data_read_game (const char *name, GError **error);
MotleyDraft *motley_data_read_draft (const char *name, GError **error);

/* Files to write, in order, and then files to delete. A game may be on its way from one file to
 * another, so nothing is deleted unless everything was written. */
typedef struct MotleyDataBatch MotleyDataBatch;

MotleyDataBatch *motley_data_batch_new (void);

/* These take @game and @bytes. */
void motley_data_batch_write_game (MotleyDataBatch *batch, const char *name, MotleySavedGame *game);
void motley_data_batch_write_bytes (MotleyDataBatch *batch, const char *name, GBytes *bytes);

void motley_data_batch_delete (MotleyDataBatch *batch, const char *name);

/* Takes @batch, and carries it out off the main thread. */
void motley_data_batch_run_async (MotleyDataBatch *batch,
                                  GAsyncReadyCallback callback,
                                  gpointer user_data);
gboolean motley_data_batch_run_finish (GAsyncResult *result, GError **error);
