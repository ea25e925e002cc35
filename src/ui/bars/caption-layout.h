#pragma once

#include <gtk/gtk.h>

/* Centres two children side by side: words, which wrap when they must, and a button. Boxes would
 * find the words' width for their height, which lays the text out some forty times. */
GtkLayoutManager *motley_caption_layout_new (void);
