#pragma once

#include "ui/window.h"

/* The editor's pages, its named goals, and a line on how the draft stands. */
#define MOTLEY_TYPE_EDIT_BAR (motley_edit_bar_get_type ())
G_DECLARE_FINAL_TYPE (MotleyEditBar, motley_edit_bar, MOTLEY, EDIT_BAR, GtkBox)

/* It shows itself while the workspace has a draft. */
GtkWidget *motley_edit_bar_new (MotleyWindow *window);
