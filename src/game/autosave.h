#pragma once

#include "game/unfinished.h"
#include "game/workspace.h"

/* Keeps the workspace's game, its draft and the games put aside in the user's data folder, a moment
 * after each change.
 *
 * ::failed (const GError *error): a write failed, and the one before it had not.
 * ::damaged (const GError *error): the draft or a game put aside could not be brought back. */
#define MOTLEY_TYPE_AUTOSAVE (motley_autosave_get_type ())
G_DECLARE_FINAL_TYPE (MotleyAutosave, motley_autosave, MOTLEY, AUTOSAVE, GObject)

/* The game kept last time, or NULL. A file that cannot be read is set aside, and @error says so;
 * no file at all is not an error. */
void motley_autosave_restore_async (GAsyncReadyCallback callback, gpointer user_data);
MotleyDocument *motley_autosave_restore_finish (GAsyncResult *result, GError **error);

/* The draft and the games put aside last time are read in the background. The editor then opens
 * again, and the games come within reach of Undo. */
MotleyAutosave *motley_autosave_new (MotleyWorkspace *workspace);

const MotleyUnfinished *motley_autosave_get_unfinished (MotleyAutosave *self);

/* Writes now, and blocks until every write is done. */
void motley_autosave_flush (MotleyAutosave *self);
