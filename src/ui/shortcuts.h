#pragma once

#include <gtk/gtk.h>

void motley_shortcuts_install (GtkApplicationWindow *window);
void motley_show_shortcuts (GtkWindow *parent);
