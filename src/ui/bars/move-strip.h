#pragma once

#include <gtk/gtk.h>

#include "game/workspace.h"

/* The moves around the playback's position, as buttons that seek. It holds only as many as fit,
 * since a list view cannot be a hundred million rows high.
 *
 * :workspace has the playback. */
#define MOTLEY_TYPE_MOVE_STRIP (motley_move_strip_get_type ())
G_DECLARE_FINAL_TYPE (MotleyMoveStrip, motley_move_strip, MOTLEY, MOVE_STRIP, GtkWidget)
