#pragma once

#include <gtk/gtk.h>

/* Gives the keys back to @home when a menu of @window closes, and after every click or tap that was
 * not in a text field. So no list, slider or menu keeps the arrows from playing, yet each can still
 * be reached and worked with the keyboard. */
void motley_focus_keep_returning (GtkWindow *window, GtkWidget *home);
