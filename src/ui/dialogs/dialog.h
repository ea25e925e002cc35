#pragma once

#include <gtk/gtk.h>

/* Shows @dialog over @parent, closing on Escape. */
void motley_dialog_present (GtkWindow *dialog, GtkWindow *parent);

/* Shows @content, which it takes, in a dialog that scrolls. */
void motley_dialog_present_page (GtkWindow *parent, const char *title, GtkWidget *content);

void motley_show_help (GtkWindow *parent);
void motley_show_about (GtkWindow *parent);
