#include "config.h"

#include "ui/pictures/gallery.h"

#include <glib/gi18n.h>
#include <math.h>

#include "core/random.h"
#include "ui/board/palette.h"
#include "ui/board/shapes.h"

#define SIZE MOTLEY_PAINTING_SIZE
#define GOLDEN_ANGLE 2.399963

static GdkRGBA
color (guint32 hex, float opacity)
{
  return motley_color_fade (motley_color_from_hex (hex), opacity);
}

static double
between (MotleyRandom *random, double low, double high)
{
  return low + (high - low) * motley_random_below (random, 10000) / 10000;
}

static void
disc (cairo_t *cr, double x, double y, double radius, GdkRGBA fill)
{
  motley_fill_disc (cr, GRAPHENE_POINT_INIT (x, y), radius, fill);
}

/* Takes @gradient. The @stops are evenly spaced, and end with 0. */
static void
use_gradient (cairo_t *cr, cairo_pattern_t *gradient, const guint32 *stops)
{
  guint last = 0;

  while (stops[last + 1] != 0)
    last++;
  for (guint i = 0; i <= last; i++)
    {
      GdkRGBA stop = color (stops[i], 1);

      cairo_pattern_add_color_stop_rgb (gradient, (double) i / last, stop.red, stop.green,
                                        stop.blue);
    }
  cairo_set_source (cr, gradient);
  cairo_pattern_destroy (gradient);
}

static void
paint_sky (cairo_t *cr, double slant, double bottom, const guint32 *stops)
{
  use_gradient (cr, cairo_pattern_create_linear (0, 0, slant, bottom), stops);
  cairo_paint (cr);
}

/* Everything under a skyline that is a sum of waves; @jagged makes peaks of them. */
static void
fill_ridge (
    cairo_t *cr, double level, double height, double phase, gboolean jagged, const guint32 *stops)
{
  cairo_move_to (cr, 0, SIZE);
  for (int step = 0; step <= 2 * SIZE; step++)
    {
      double rise = 0;

      for (int wave = 1; wave <= (jagged ? 9 : 3); wave *= 3)
        {
          double swell = sin (step * 0.028 * pow (wave, 0.85) + phase * wave);

          rise += (jagged ? asin (swell) : swell) / wave;
        }
      cairo_line_to (cr, step / 2.0, level - height * rise);
    }
  cairo_line_to (cr, SIZE, SIZE);
  use_gradient (cr, cairo_pattern_create_linear (0, level - height, 0, level + 16), stops);
  cairo_fill (cr);
}

static void
draw_cloud (cairo_t *cr, double x, double y, double size, GdkRGBA fill)
{
  motley_trace_rounded (cr, &GRAPHENE_RECT_INIT (x - size, y, 2 * size, size * 0.44), size);
  cairo_new_sub_path (cr);
  cairo_arc (cr, x - size * 0.35, y + size * 0.04, size * 0.36, 0, 2 * G_PI);
  cairo_new_sub_path (cr);
  cairo_arc (cr, x + size * 0.2, y - size * 0.06, size * 0.48, 0, 2 * G_PI);
  motley_set_color (cr, fill);
  cairo_fill (cr);
}

static void
draw_bird (cairo_t *cr, double x, double y, double span, GdkRGBA ink)
{
  cairo_move_to (cr, x - span, y - span * 0.25);
  cairo_curve_to (cr, x - span * 0.5, y - span * 0.6, x - span * 0.2, y - span * 0.4, x, y);
  cairo_curve_to (cr, x + span * 0.2, y - span * 0.5, x + span * 0.5, y - span * 0.7, x + span,
                  y - span * 0.45);
  motley_stroke (cr, span * 0.17, ink);
}

static void
draw_pine (cairo_t *cr, double x, double foot, double height, GdkRGBA fill)
{
  for (int tier = 0; tier < 5; tier++)
    {
      double top = foot - height + tier * height * 0.15, half = height * (0.08 + tier * 0.04);

      cairo_move_to (cr, x, top);
      cairo_line_to (cr, x + half, top + height * 0.3);
      cairo_line_to (cr, x - half, top + height * 0.3);
      cairo_close_path (cr);
    }
  cairo_rectangle (cr, x - height * 0.02, foot - height * 0.2, height * 0.04, height * 0.3);
  motley_set_color (cr, fill);
  cairo_fill (cr);
}

static void
draw_boat (cairo_t *cr, double x, double y)
{
  cairo_move_to (cr, x - 7, y);
  cairo_curve_to (cr, x - 5, y + 3.4, x + 5, y + 3.4, x + 7.5, y - 0.4);
  motley_set_color (cr, color (0x241a45, 1));
  cairo_fill (cr);
  cairo_move_to (cr, x, y - 17);
  cairo_curve_to (cr, x - 2, y - 11, x - 5, y - 5, x - 6.5, y - 1);
  cairo_line_to (cr, x, y - 1);
  cairo_move_to (cr, x + 0.8, y - 14);
  cairo_curve_to (cr, x + 4, y - 10, x + 6, y - 5, x + 6.4, y - 1.2);
  cairo_line_to (cr, x + 0.8, y - 1);
  motley_set_color (cr, color (0xfff3dc, 1));
  cairo_fill (cr);
}

static void
draw_sunset (cairo_t *cr)
{
  MotleyRandom random = motley_random_from_seed (1);

  paint_sky (cr, 8, 58, (guint32[]){ 0x35307a, 0x8a4a9a, 0xf0717a, 0xffc46e, 0 });
  for (int ring = 7; ring > 0; ring--)
    disc (cr, 60, 41, 6 + ring * 7.5, color (0xffe2a0, 0.075f));
  disc (cr, 60, 41, 11, color (0xfff4c8, 1));
  disc (cr, 12, 11, 5, color (0xfff4e0, 1));
  disc (cr, 14.2, 9.8, 4.4, color (0x5f3f8b, 1));
  draw_cloud (cr, 86, 14, 11, color (0xffc9b8, 0.85f));
  draw_cloud (cr, 20, 30, 13, color (0xffd3b0, 0.8f));
  for (int i = 0; i < 5; i++)
    draw_bird (cr, 34 + i * 7.5, 9 + (i * 7 % 5) * 3.2, 3.2 - i * 0.3, color (0x2a1f52, 1));

  fill_ridge (cr, 50, 6.5, 0.6, TRUE, (guint32[]){ 0xa85590, 0xf59a7e, 0 });
  fill_ridge (cr, 58, 5.5, 1.9, TRUE, (guint32[]){ 0x5c3782, 0xb05a88, 0 });
  fill_ridge (cr, 67, 0, 0, FALSE, (guint32[]){ 0xf7a678, 0x9a5a9c, 0x3c4a94, 0 });
  for (int i = 0; i < 15; i++)
    {
      double half = between (&random, 3, 7) + i * 0.45, x = 60 + between (&random, -3, 3);

      motley_fill_rounded (cr, &GRAPHENE_RECT_INIT (x - half, 68 + i * 2.1, 2 * half, 0.8), 1,
                           color (0xffe9b0, 0.9f - i * 0.045f));
    }
  draw_boat (cr, 85, 83);
  cairo_move_to (cr, 0, 80);
  cairo_curve_to (cr, 18, 80, 34, 90, 48, SIZE);
  cairo_line_to (cr, 0, SIZE);
  motley_set_color (cr, color (0x1d2a48, 1));
  cairo_fill (cr);
  for (int i = 0; i < 5; i++)
    draw_pine (cr, 5 + i * 7.6, 83 + i * i * 0.6, 34 - i * 5,
               color (i % 2 ? 0x1f4a58 : 0x1b3550, 1));
}

static void
draw_balloon (cairo_t *cr, double x, double y, double radius, guint32 one, guint32 other)
{
  cairo_save (cr);
  cairo_translate (cr, x, y);
  cairo_scale (cr, radius, radius);
  for (int side = -1; side <= 1; side += 2)
    {
      cairo_move_to (cr, side * 0.2, 1.3);
      cairo_line_to (cr, side * 0.13, 1.6);
    }
  motley_stroke (cr, 0.025, color (0x5a3a28, 1));
  motley_fill_rounded (cr, &GRAPHENE_RECT_INIT (-0.16, 1.56, 0.32, 0.24), 0.05,
                       color (0x9a6238, 1));

  /* Each gore is a narrower balloon on top of the last. */
  for (int gore = 0; gore < 4; gore++)
    {
      double width = (double[]){ 1, 0.82, 0.54, 0.19 }[gore];

      cairo_move_to (cr, -0.22 * width, 1.32);
      cairo_curve_to (cr, -0.5 * width, 0.9, -width, 0.55, -width, 0);
      cairo_curve_to (cr, -width, -0.56, -0.56 * width, -1, 0, -1);
      cairo_curve_to (cr, 0.56 * width, -1, width, -0.56, width, 0);
      cairo_curve_to (cr, width, 0.55, 0.5 * width, 0.9, 0.22 * width, 1.32);
      motley_set_color (cr, color (gore % 2 ? other : one, 1));
      cairo_fill (cr);
    }
  cairo_restore (cr);
}

static void
draw_balloons (cairo_t *cr)
{
  MotleyRandom random = motley_random_from_seed (2);

  paint_sky (cr, 20, 78, (guint32[]){ 0x3f97e0, 0x8fd0f2, 0xfdf0cf, 0 });
  for (int ring = 3; ring >= 0; ring--)
    disc (cr, 90, 9, 6.5 + ring * 4, color (0xfff2a8, ring > 0 ? 0.22f : 1));
  draw_cloud (cr, 10, 11, 11, color (0xffffff, 0.95f));
  draw_cloud (cr, 66, 17, 9, color (0xffffff, 0.9f));
  draw_cloud (cr, 88, 60, 12, color (0xffffff, 0.9f));
  draw_cloud (cr, 27, 63, 9, color (0xffffff, 0.85f));
  fill_ridge (cr, 76, 4.5, 0.4, TRUE, (guint32[]){ 0x7fa8d8, 0xc4e0e0, 0 });
  fill_ridge (cr, 84, 4, 3.2, FALSE, (guint32[]){ 0x8ccb6e, 0x4fa564, 0 });
  for (int i = 0; i < 4; i++)
    draw_pine (cr, 56 + i * 5, 86 - i * 0.8, 9 + i % 2 * 3, color (0x23704f, 1));
  fill_ridge (cr, 92, 4, 0.7, FALSE, (guint32[]){ 0xd5dd6a, 0x6fb04e, 0 });
  for (int i = 0; i < 46; i++)
    disc (cr, i * 2.2, between (&random, 95, 99.5), 0.55,
          color (i < 15   ? 0xe8433f
                 : i < 31 ? 0xffffff
                          : 0x7a55d0,
                 1));
  draw_balloon (cr, 39, 28, 19, 0xe8483f, 0xffe3a8);
  draw_balloon (cr, 77, 39, 11.5, 0x6a4fc8, 0xffc94d);
  draw_balloon (cr, 11, 45, 8, 0x169c8c, 0xffffff);
  draw_balloon (cr, 59, 62, 5.5, 0xf58a2e, 0x27407a);
}

/* Colours go once round the wheel. */
static GdkRGBA
hue_at (double turns, float saturation, float value)
{
  GdkRGBA hue = { .alpha = 1 };

  gtk_hsv_to_rgb (turns - floor (turns), saturation, value, &hue.red, &hue.green, &hue.blue);
  return hue;
}

static void
draw_bloom (cairo_t *cr)
{
  paint_sky (cr, SIZE, SIZE, (guint32[]){ 0x1c1640, 0x10283c, 0 });
  for (int seed = 330; seed > 0; seed--)
    {
      double angle = seed * GOLDEN_ANGLE, reach = 1.28 * pow (seed, 0.7),
             size = 1.5 + reach * 0.105;
      GdkRGBA petal = hue_at (angle / (2 * G_PI) + reach / 260, MIN (0.2 + reach / 70, 0.68), 1);

      cairo_save (cr);
      cairo_translate (cr, 50 + reach * cos (angle), 50 + reach * sin (angle));
      cairo_rotate (cr, angle);
      cairo_move_to (cr, -size * 1.5, 0);
      cairo_curve_to (cr, -size * 0.6, size * 1.1, size * 0.7, size * 0.9, size * 1.4, 0);
      cairo_curve_to (cr, size * 0.7, -size * 0.9, -size * 0.6, -size * 1.1, -size * 1.5, 0);
      motley_set_color (cr, motley_color_mix (petal, color (0x1c1640, 1), seed % 3 * 0.11f));
      cairo_fill_preserve (cr);
      motley_stroke (cr, size * 0.05, color (0x1c1640, 0.7f));
      cairo_move_to (cr, -size * 0.4, 0);
      cairo_line_to (cr, size * 0.8, 0);
      motley_stroke (cr, size * 0.07, color (0xffffff, 0.5f));
      cairo_restore (cr);
    }
  disc (cr, 50, 50, 2.2, color (0xfff0b0, 1));
}

static void
draw_planet (cairo_t *cr, double x, double y, double radius, const guint32 *bands)
{
  cairo_save (cr);
  cairo_arc (cr, x, y, radius, 0, 2 * G_PI);
  cairo_clip (cr);
  use_gradient (
      cr,
      cairo_pattern_create_linear (x - radius * 0.35, y - radius, x + radius * 0.35, y + radius),
      bands);
  cairo_paint (cr);
  cairo_set_fill_rule (cr, CAIRO_FILL_RULE_EVEN_ODD);
  cairo_rectangle (cr, 0, 0, SIZE, SIZE);
  cairo_new_sub_path (cr);
  cairo_arc (cr, x - radius * 0.3, y + radius * 0.25, radius * 1.08, 0, 2 * G_PI);
  motley_set_color (cr, color (0x120c33, 0.4f));
  cairo_fill (cr);
  cairo_restore (cr);
}

static void
draw_rings (cairo_t *cr, double x, double y, double from)
{
  for (int ring = 0; ring < 3; ring++)
    {
      cairo_save (cr);
      cairo_translate (cr, x, y);
      cairo_rotate (cr, -0.35);
      cairo_scale (cr, 1, 0.28);
      cairo_arc (cr, 0, 0, 23 + ring * 4.2, from, from + G_PI);
      cairo_set_line_cap (cr, CAIRO_LINE_CAP_BUTT);
      cairo_set_line_width (cr, 3.4 - ring * 0.7);
      motley_set_color (cr, color (ring == 1 ? 0xe8a878 : 0xfbe3b8, 1));
      cairo_stroke (cr);
      cairo_restore (cr);
    }
}

static void
draw_planets (cairo_t *cr)
{
  MotleyRandom random = motley_random_from_seed (3);

  use_gradient (cr, cairo_pattern_create_radial (4, 98, 10, 4, 98, 135),
                (guint32[]){ 0xe8685a, 0x7a3585, 0x2f2a78, 0x143a66, 0x0c1c3a, 0 });
  cairo_paint (cr);
  for (int i = 0; i < 190; i++)
    {
      double x = between (&random, 0, SIZE), y = between (&random, 0, SIZE);

      disc (cr, x, y, i % 9 == 0 ? 0.5 : 0.22, color (0xffffff, between (&random, 0.4, 1)));
    }
  for (int orbit = 0; orbit < 7; orbit++)
    {
      cairo_arc (cr, 4, 98, 33 + orbit * 14.5, 0, 2 * G_PI);
      motley_stroke (cr, 0.25, color (0xffffff, 0.3f));
    }
  for (int ring = 2; ring >= 0; ring--)
    disc (cr, 4, 98, 18 + ring * 3.5, color (0xffd76a, ring > 0 ? 0.3f : 1));
  for (int i = 0; i < 30; i++)
    disc (cr, 55 - i * 0.75, 11 - i * 0.2, 1.5 - i * 0.04, color (0xc8f4ff, i > 0 ? 0.2f : 1));

  draw_planet (cr, 14, 66, 4.5, (guint32[]){ 0xf0c8a0, 0xa8785a, 0 });
  draw_planet (cr, 43, 84, 8.5, (guint32[]){ 0xe8f8ff, 0x3f9be8, 0x58c888, 0x3f9be8, 0xe8f8ff, 0 });
  disc (cr, 56, 91, 1.8, color (0xdcdce8, 1));
  draw_planet (cr, 17, 26, 11, (guint32[]){ 0xffb08a, 0xe0543c, 0xf08050, 0xb83c38, 0 });
  draw_planet (cr, 86, 82, 9.5, (guint32[]){ 0xb8f4e8, 0x48c8c8, 0x90e4dc, 0x2f98b8, 0 });
  draw_planet (cr, 88, 13, 6.5, (guint32[]){ 0xd8b8ff, 0x7a5ae0, 0 });
  draw_rings (cr, 60, 45, G_PI);
  draw_planet (cr, 60, 45, 17,
               (guint32[]){ 0xffe8b8, 0xf0b060, 0xffdca0, 0xd88850, 0xf8cc88, 0xc87048, 0 });
  draw_rings (cr, 60, 45, 0);
}

static void
draw_harlequin (cairo_t *cr)
{
  const int n_rays = 20;

  /* Diamonds that grow from the middle, so that each one says where it lies. */
  paint_sky (cr, 0, SIZE, (guint32[]){ 0x23263a, 0x23263a, 0 });
  for (int ring = 0; ring < 22; ring++)
    for (int ray = 0; ray < n_rays; ray++)
      {
        double step = G_PI / n_rays, angle = (2 * ray + ring % 2) * step;
        GdkRGBA fill = ring % 2 ? hue_at (angle / (2 * G_PI) + 0.1, 0.68f, 0.97f - ring % 4 * 0.07f)
                                : color (ring % 4 ? 0xfff4dc : 0x2b2d4a, 1);

        for (int corner = 0; corner < 4; corner++)
          {
            double reach = 1.5 * pow (1.215, ring + (corner == 0) - (corner == 2));
            double turned = angle + step * ((corner == 1) - (corner == 3));

            cairo_line_to (cr, 50 + reach * cos (turned), 50 + reach * sin (turned));
          }
        cairo_close_path (cr);
        motley_set_color (cr, fill);
        cairo_fill_preserve (cr);
        motley_stroke (cr, 0.02 * pow (1.15, ring), color (0xe8c060, 1));
      }
  disc (cr, 50, 50, 3, color (0xe8c060, 1));
}

const MotleyPainting motley_gallery[MOTLEY_N_PAINTINGS] = {
  { "builtin:sunset", N_ ("Sunset"), draw_sunset },
  { "builtin:balloons", N_ ("Balloons"), draw_balloons },
  { "builtin:planets", N_ ("Planets"), draw_planets },
  { "builtin:bloom", N_ ("Bloom"), draw_bloom },
  { "builtin:harlequin", N_ ("Harlequin"), draw_harlequin },
};
