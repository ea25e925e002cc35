#pragma once

#include <cairo.h>
#include <gio/gio.h>

/* An image's shorter side is kept no longer than a board is likely to be. */
#define MOTLEY_IMAGE_SIDE 1536

/* Decodes any image that gdk-pixbuf reads, the right way up and opaque. It blocks. */
cairo_surface_t *motley_image_file_read (GFile *file, GCancellable *cancellable, GError **error);
