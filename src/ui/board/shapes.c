#include "ui/board/shapes.h"

cairo_t *
motley_paper_begin (const MotleyPaper *paper, const graphene_rect_t *bounds)
{
  graphene_rect_t whole;

  if (paper->snapshot == NULL)
    {
      cairo_save (paper->cr);
      return paper->cr;
    }
  graphene_rect_round_extents (bounds, &whole);
  return gtk_snapshot_append_cairo (paper->snapshot, &whole);
}

void
motley_paper_end (const MotleyPaper *paper, cairo_t *cr)
{
  if (paper->snapshot == NULL)
    cairo_restore (cr);
  else
    cairo_destroy (cr);
}

GdkTexture *
motley_texture_from_image (cairo_surface_t *image)
{
  int height = cairo_image_surface_get_height (image);
  gsize stride = cairo_image_surface_get_stride (image);
  g_autoptr (GBytes) bytes = NULL;

  cairo_surface_flush (image);
  bytes = g_bytes_new_with_free_func (cairo_image_surface_get_data (image), stride * height,
                                      (GDestroyNotify) cairo_surface_destroy, image);
  return gdk_memory_texture_new (cairo_image_surface_get_width (image), height, GDK_MEMORY_DEFAULT,
                                 bytes, stride);
}

/* A GPU keeps a texture. The cairo renderer would copy it on every frame, changed or not, but skips
 * a recording that lies outside the damage. */
void
motley_snapshot_take_image (GtkSnapshot *snapshot,
                            GtkWidget *widget,
                            cairo_surface_t *image,
                            const graphene_rect_t *bounds)
{
  g_autoptr (GdkTexture) texture = NULL;
  cairo_t *cr;

  if (!GSK_IS_CAIRO_RENDERER (gtk_native_get_renderer (gtk_widget_get_native (widget))))
    {
      texture = motley_texture_from_image (image);
      gtk_snapshot_append_texture (snapshot, texture, bounds);
      return;
    }
  cr = gtk_snapshot_append_cairo (snapshot, bounds);
  cairo_set_source_surface (cr, image, bounds->origin.x, bounds->origin.y);
  cairo_paint (cr);
  cairo_destroy (cr);
  cairo_surface_destroy (image);
}

cairo_surface_t *
motley_image_new (int width, int height, int scale)
{
  cairo_surface_t *image = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, MAX (width, 1) * scale,
                                                       MAX (height, 1) * scale);

  cairo_surface_set_device_scale (image, scale, scale);
  return image;
}

void
motley_set_color (cairo_t *cr, GdkRGBA color)
{
  cairo_set_source_rgba (cr, color.red, color.green, color.blue, color.alpha);
}

void
motley_trace_corners (cairo_t *cr, const graphene_rect_t *rect, const double radii[4])
{
  double left = rect->origin.x, right = left + rect->size.width;
  double top = rect->origin.y, bottom = top + rect->size.height;

  cairo_new_sub_path (cr);
  cairo_arc (cr, left + radii[0], top + radii[0], radii[0], G_PI, 3 * G_PI_2);
  cairo_arc (cr, right - radii[1], top + radii[1], radii[1], -G_PI_2, 0);
  cairo_arc (cr, right - radii[2], bottom - radii[2], radii[2], 0, G_PI_2);
  cairo_arc (cr, left + radii[3], bottom - radii[3], radii[3], G_PI_2, G_PI);
  cairo_close_path (cr);
}

void
motley_trace_rounded (cairo_t *cr, const graphene_rect_t *rect, double radius)
{
  radius = MAX (MIN (radius, MIN (rect->size.width, rect->size.height) / 2), 0);
  motley_trace_corners (cr, rect, (double[]){ radius, radius, radius, radius });
}

void
motley_fill_rounded (cairo_t *cr, const graphene_rect_t *rect, double radius, GdkRGBA color)
{
  motley_trace_rounded (cr, rect, radius);
  motley_set_color (cr, color);
  cairo_fill (cr);
}

void
motley_fill_disc (cairo_t *cr, graphene_point_t centre, double radius, GdkRGBA color)
{
  cairo_new_sub_path (cr);
  cairo_arc (cr, centre.x, centre.y, radius, 0, 2 * G_PI);
  motley_set_color (cr, color);
  cairo_fill (cr);
}

void
motley_stroke (cairo_t *cr, double width, GdkRGBA color)
{
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cairo_set_line_width (cr, width);
  motley_set_color (cr, color);
  cairo_stroke (cr);
}

void
motley_stroke_rounded (
    cairo_t *cr, const graphene_rect_t *rect, double radius, double width, GdkRGBA color)
{
  graphene_rect_t middle = motley_rect_grow (rect, -width / 2);

  motley_trace_rounded (cr, &middle, radius - width / 2);
  motley_stroke (cr, width, color);
}
