#pragma once

#include <gtk/gtk.h>

/* The window's title bar: what its :workspace holds, and the buttons and menus. It sheds buttons
 * when it is :narrow, and more when it is :compact. */
#define MOTLEY_TYPE_HEADER (motley_header_get_type ())
G_DECLARE_FINAL_TYPE (MotleyHeader, motley_header, MOTLEY, HEADER, GtkWidget)

/* Sets the window's title too. It is called for a change that the workspace does not announce. */
void motley_header_update_title (MotleyHeader *self);
