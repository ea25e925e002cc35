#pragma once

#include <gtk/gtk.h>

#include "ui/board/viewpoint.h"

/* Zoom and slice controls. It shows itself when the board is too large to see whole.
 *
 * :viewpoint is set once. */
#define MOTLEY_TYPE_VIEW_BAR (motley_view_bar_get_type ())
G_DECLARE_FINAL_TYPE (MotleyViewBar, motley_view_bar, MOTLEY, VIEW_BAR, GtkBox)

/* Whether the bar would show itself. */
gboolean motley_view_bar_is_needed (MotleyViewpoint *viewpoint);
