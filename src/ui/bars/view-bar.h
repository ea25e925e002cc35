#pragma once

#include <gtk/gtk.h>

#include "ui/board/viewpoint.h"

/* Zoom, slice and spread controls. It shows itself for a solid cube or a large board. */
#define MOTLEY_TYPE_VIEW_BAR (motley_view_bar_get_type ())
G_DECLARE_FINAL_TYPE (MotleyViewBar, motley_view_bar, MOTLEY, VIEW_BAR, GtkBox)

GtkWidget *motley_view_bar_new (MotleyViewpoint *viewpoint);

/* Whether the bar would show itself. */
gboolean motley_view_bar_is_needed (MotleyViewpoint *viewpoint);
