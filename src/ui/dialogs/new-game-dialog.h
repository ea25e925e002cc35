#pragma once

#include <gtk/gtk.h>

#include "game/loader.h"

/* Asks for a puzzle, a size, a scramble and a seed.
 *
 * ::chosen (const MotleySource *deal): a scramble depth of 0 asks for the editor. */
#define MOTLEY_TYPE_NEW_GAME_DIALOG (motley_new_game_dialog_get_type ())
G_DECLARE_FINAL_TYPE (
    MotleyNewGameDialog, motley_new_game_dialog, MOTLEY, NEW_GAME_DIALOG, GtkWindow)

GtkWindow *motley_new_game_dialog_new (const MotleyShape *shape, gboolean easy);
