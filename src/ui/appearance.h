#pragma once

#include <gtk/gtk.h>

/* Keeps @window light or dark as the "color-scheme" key of @settings and the desktop ask, and gives
 * it the class "high-contrast" when the desktop or the theme calls for that. */
void motley_appearance_follow (GtkWindow *window, GSettings *settings);

gboolean motley_wants_animation (GtkWidget *widget);
