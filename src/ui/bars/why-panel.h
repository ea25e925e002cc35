#pragma once

#include <gtk/gtk.h>

#include "ui/board/board-view.h"

/* Explains the verdict while it is visible, and has the board mark the cells concerned.
 *
 * :workspace has the verdict, and :board-view draws the marks. */
#define MOTLEY_TYPE_WHY_PANEL (motley_why_panel_get_type ())
G_DECLARE_FINAL_TYPE (MotleyWhyPanel, motley_why_panel, MOTLEY, WHY_PANEL, GtkBox)
