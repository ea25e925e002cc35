#pragma once

#include "game/workspace.h"

/* Keeps the workspace's game in the user's data folder, a moment after each change.
 *
 * ::failed (const GError *error): a write failed, and the one before it had not. */
#define MOTLEY_TYPE_AUTOSAVE (motley_autosave_get_type ())
G_DECLARE_FINAL_TYPE (MotleyAutosave, motley_autosave, MOTLEY, AUTOSAVE, GObject)

/* The game kept last time, or NULL. A file that cannot be read is set aside, and @error says so;
 * no file at all is not an error. */
void motley_autosave_restore_async (GAsyncReadyCallback callback, gpointer user_data);
MotleyDocument *motley_autosave_restore_finish (GAsyncResult *result, GError **error);

MotleyAutosave *motley_autosave_new (MotleyWorkspace *workspace);

/* Writes now, and blocks until every write is done. */
void motley_autosave_flush (MotleyAutosave *self);
