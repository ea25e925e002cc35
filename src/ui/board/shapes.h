#pragma once

#include <gtk/gtk.h>

/* Plain shapes in cairo, which draws the window and every export alike. */

/* Where drawing goes: a widget's snapshot, or else a cairo context. */
typedef struct
{
  GtkSnapshot *snapshot;
  cairo_t *cr;
} MotleyPaper;

/* Opens a drawing that stays within @bounds. A window repaints only the drawings that changed. */
cairo_t *motley_paper_begin (const MotleyPaper *paper, const graphene_rect_t *bounds);
void motley_paper_end (const MotleyPaper *paper, cairo_t *cr);

/* Takes @image, an ARGB32 image surface. */
GdkTexture *motley_texture_from_image (cairo_surface_t *image);

/* Takes @image, and shows it in whichever way is quickest for the renderer of @widget. */
void motley_snapshot_take_image (GtkSnapshot *snapshot,
                                 GtkWidget *widget,
                                 cairo_surface_t *image,
                                 const graphene_rect_t *bounds);

/* A clear image of @width by @height units, each @scale pixels. */
cairo_surface_t *motley_image_new (int width, int height, int scale);

void motley_set_color (cairo_t *cr, GdkRGBA color);

void motley_trace_rounded (cairo_t *cr, const graphene_rect_t *rect, double radius);

/* The radii go clockwise from the top left. */
void motley_trace_corners (cairo_t *cr, const graphene_rect_t *rect, const double radii[4]);

void motley_fill_rounded (cairo_t *cr, const graphene_rect_t *rect, double radius, GdkRGBA color);
void motley_fill_disc (cairo_t *cr, graphene_point_t centre, double radius, GdkRGBA color);

/* The line lies inside @rect. */
void motley_stroke_rounded (
    cairo_t *cr, const graphene_rect_t *rect, double radius, double width, GdkRGBA color);

/* Strokes the current path, with round ends and joins. */
void motley_stroke (cairo_t *cr, double width, GdkRGBA color);

static inline graphene_rect_t
motley_rect_grow (const graphene_rect_t *rect, float by)
{
  return (graphene_rect_t){ { rect->origin.x - by, rect->origin.y - by },
                            { rect->size.width + 2 * by, rect->size.height + 2 * by } };
}

/* The point that lies these shares of the way across and down @rect. */
static inline graphene_point_t
motley_rect_at (const graphene_rect_t *rect, float across, float down)
{
  return (graphene_point_t){ rect->origin.x + across * rect->size.width,
                             rect->origin.y + down * rect->size.height };
}
