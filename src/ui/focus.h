#pragma once

#include <gtk/gtk.h>

/* Gives the keys back to @home after every click or tap in @window, unless that was in a text field
 * or opened a menu. So no list, slider or menu keeps the arrows from playing, yet each can still be
 * reached and worked with the keyboard. */
void motley_focus_return_after_clicks (GtkWindow *window, GtkWidget *home);
