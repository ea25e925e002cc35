#pragma once

#include <pango/pangocairo.h>

#include "ui/export/export.h"

/* What the forms of export share. */

/* A cairo_write_func_t that appends to a GByteArray. */
cairo_status_t motley_drawing_append (void *bytes, const unsigned char *data, unsigned int length);

/* Finishes and destroys @cr, whose surface writes to @bytes, which it takes too. */
GBytes *motley_drawing_finish (cairo_t *cr, GByteArray *bytes, GError **error);

gboolean motley_drawing_check (cairo_status_t status, GError **error);

/* Where the board goes in an image, in whole pixels, and the size of that image. The cells shrink
 * to keep it within @most_side. */
graphene_rect_t
motley_drawing_place_board (const MotleyExport *export, float cell_size, float most_side);
graphene_size_t motley_drawing_surround (graphene_rect_t area);

void motley_drawing_put_board (cairo_t *cr,
                               MotleyPortrait *portrait,
                               graphene_rect_t area,
                               const MotleyMoment *moment);

typedef struct
{
  double size;
  gboolean bold;
  PangoAlignment alignment;
  int most_lines; /* 0 is one */
} MotleyTextStyle;

/* Draws plain text in the current colour from the top of @area, and cuts short what does not fit
 * its width. Returns the width taken. */
double motley_drawing_put_text (cairo_t *cr,
                                graphene_rect_t area,
                                MotleyTextStyle style,
                                const char *text);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (cairo_t, cairo_destroy)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (cairo_surface_t, cairo_surface_destroy)
