#pragma once

#include <gtk/gtk.h>

/* The key in lower case; but for a letter of another script, the Latin letter on the same key. */
guint motley_key_to_latin (GdkDisplay *display, guint keyval, guint keycode);
