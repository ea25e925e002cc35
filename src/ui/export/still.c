#include "ui/export/still.h"

#include <cairo-svg.h>

#include "ui/export/drawing.h"

#define PNG_CELL_SIZE 160 /* sharp on a dense screen, and in a slide */
#define SVG_CELL_SIZE 80
#define MOST_SIDE 4096

static cairo_t *
draw (MotleyExport *export, cairo_surface_t *surface, graphene_rect_t area)
{
  GdkRGBA background = motley_portrait_get_background (export->portrait);
  cairo_t *cr = cairo_create (surface);

  gdk_cairo_set_source_rgba (cr, &background);
  cairo_paint (cr);
  motley_drawing_put_board (cr, export->portrait, area, &(MotleyMoment){ .board = export->board });
  return cr;
}

GBytes *
motley_still_draw_png (MotleyExport *export, GError **error)
{
  graphene_rect_t area = motley_drawing_place_board (export, PNG_CELL_SIZE, MOST_SIDE);
  graphene_size_t size = motley_drawing_surround (area);
  g_autoptr (cairo_surface_t) image =
      cairo_image_surface_create (CAIRO_FORMAT_RGB24, (int) size.width, (int) size.height);
  g_autoptr (cairo_t) cr = draw (export, image, area);
  g_autoptr (GByteArray) bytes = g_byte_array_new ();

  if (!motley_drawing_check (cairo_status (cr), error) ||
      !motley_drawing_check (
          cairo_surface_write_to_png_stream (image, motley_drawing_append, bytes), error))
    return NULL;
  return g_byte_array_free_to_bytes (g_steal_pointer (&bytes));
}

GBytes *
motley_still_draw_svg (MotleyExport *export, GError **error)
{
  graphene_rect_t area = motley_drawing_place_board (export, SVG_CELL_SIZE, MOST_SIDE);
  graphene_size_t size = motley_drawing_surround (area);
  GByteArray *bytes = g_byte_array_new ();
  g_autoptr (cairo_surface_t) surface =
      cairo_svg_surface_create_for_stream (motley_drawing_append, bytes, size.width, size.height);

  cairo_svg_surface_set_document_unit (surface, CAIRO_SVG_UNIT_PX);
  return motley_drawing_finish (draw (export, surface, area), bytes, error);
}
