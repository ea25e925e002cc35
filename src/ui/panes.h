#pragma once

#include <gtk/gtk.h>

/* Shares the window among its three children: the cases, the board's column and the side pane.
 * They stand side by side or, when it is :narrow, the side pane lies under the board. */
#define MOTLEY_TYPE_PANES (motley_panes_get_type ())
G_DECLARE_FINAL_TYPE (MotleyPanes, motley_panes, MOTLEY, PANES, GtkWidget)
