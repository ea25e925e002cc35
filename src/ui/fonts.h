#pragma once

#include <gtk/gtk.h>

/* Loading the fonts takes as long as building the window, so another thread does it meanwhile, in a
 * font map of its own. Finishing waits for that thread, and makes the map the one that widgets use.
 */
GThread *motley_fonts_begin_loading (void);
void motley_fonts_finish_loading (GThread *loader);
