#pragma once

#include <gtk/gtk.h>

/* The colours for drawing boards, as the theme of a widget calls for them. */
typedef struct
{
  gboolean dark;
  gboolean high_contrast;
  GdkRGBA background;
  GdkRGBA text;
  GdkRGBA tray;      /* under the tiles */
  GdkRGBA well;      /* an empty cell */
  GdkRGBA ink;       /* numerals, and the backs of tiles */
  GdkRGBA accent;    /* the cursor, and what can move */
  GdkRGBA on_accent; /* drawn on top of the accent */
  GdkRGBA guide;     /* a lesson's tile, and its home */
  GdkRGBA fault;
} MotleyPalette;

MotleyPalette motley_palette_get (gboolean dark, gboolean high_contrast);
MotleyPalette motley_palette_for_widget (GtkWidget *widget);
gboolean motley_palette_equal (const MotleyPalette *a, const MotleyPalette *b);

/* The ramp runs from yellow to violet and darkens all the way, so it keeps its order for
 * colour-blind eyes. This is the colour of step @index out of @n_steps. */
GdkRGBA motley_palette_ramp (guint index, guint n_steps);

/* The colour of an explanation's group, counted from 1. It carries white letters. */
GdkRGBA motley_palette_group_color (guint group);

#define MOTLEY_WHITE ((GdkRGBA){ 1, 1, 1, 1 })

GdkRGBA motley_color_from_hex (guint32 hex);
GdkRGBA motley_color_mix (GdkRGBA from, GdkRGBA to, float amount);
GdkRGBA motley_color_fade (GdkRGBA color, float opacity);

/* Premultiplied, in the layout of GDK_MEMORY_DEFAULT and CAIRO_FORMAT_ARGB32. */
guint32 motley_color_to_pixel (GdkRGBA color);
