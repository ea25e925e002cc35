#pragma once

#include <gtk/gtk.h>

#include "game/loader.h"
#include "game/workspace.h"

#define MOTLEY_TYPE_WINDOW (motley_window_get_type ())
G_DECLARE_FINAL_TYPE (MotleyWindow, motley_window, MOTLEY, WINDOW, GtkApplicationWindow)

MotleyWindow *
motley_window_new (GtkApplication *application, MotleyWorkspace *workspace, GSettings *settings);

MotleyWorkspace *motley_window_get_workspace (MotleyWindow *self);

void motley_window_open (MotleyWindow *self, GFile *file);

/* Makes its document the current one, if it is not already, or shows its error. */
void motley_window_show_load (MotleyWindow *self, const MotleyLoad *load);

/* Shows "@what: the error's message" until it is dismissed. */
void motley_window_show_error (MotleyWindow *self, const char *what, const GError *error);
