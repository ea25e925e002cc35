#pragma once

#include <gtk/gtk.h>

/* Owns the one workspace, brings it back from the autosave, and shows it in one window. */
#define MOTLEY_TYPE_APPLICATION (motley_application_get_type ())
G_DECLARE_FINAL_TYPE (MotleyApplication, motley_application, MOTLEY, APPLICATION, GtkApplication)

GApplication *motley_application_new (void);
