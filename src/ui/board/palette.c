#include "ui/board/palette.h"

#include "ui/compat.h"

GdkRGBA
motley_color_from_hex (guint32 hex)
{
  return (GdkRGBA){ (hex >> 16) / 255.f, (hex >> 8 & 0xff) / 255.f, (hex & 0xff) / 255.f, 1 };
}

MotleyPalette
motley_palette_get (gboolean dark, gboolean high_contrast)
{
  MotleyPalette palette = {
    .dark = dark,
    .high_contrast = high_contrast,
    .background = motley_color_from_hex (dark ? 0x353535 : 0xffffff),
    .text = motley_color_from_hex (dark ? 0xeeeef2 : 0x2e3040),
    .tray = motley_color_from_hex (dark ? 0x484952 : 0xe5e3e6),
    .well = motley_color_from_hex (dark ? 0x2c2d34 : 0xcfccd3),
    .ink = motley_color_from_hex (dark ? 0x14151f : 0x23263a),
    .accent = motley_color_from_hex (dark ? 0xff8f6b : 0xd4431c),
    .on_accent = motley_color_from_hex (dark ? 0x14151f : 0xffffff),
    .guide = motley_color_from_hex (dark ? 0xdcebff : 0x1a3fb0),
    .fault = motley_color_from_hex (dark ? 0xff7b7b : 0xc01c28),
  };

  if (high_contrast)
    {
      palette.text = motley_color_from_hex (dark ? 0xffffff : 0x000000);
      palette.tray = palette.background = motley_color_from_hex (dark ? 0x000000 : 0xffffff);
      palette.well = motley_color_from_hex (dark ? 0x444444 : 0xb8b8b8);
      palette.ink = motley_color_from_hex (0x000000);
    }
  return palette;
}

MotleyPalette
motley_palette_for_widget (GtkWidget *widget)
{
  GtkRoot *root = gtk_widget_get_root (widget);
  GdkRGBA text = motley_compat_get_color (widget);

  return motley_palette_get (text.red + text.green + text.blue > 1.5f,
                             root != NULL &&
                                 gtk_widget_has_css_class (GTK_WIDGET (root), "high-contrast"));
}

gboolean
motley_palette_equal (const MotleyPalette *a, const MotleyPalette *b)
{
  /* Each theme has a tray of its own. */
  return gdk_rgba_equal (&a->tray, &b->tray);
}

GdkRGBA
motley_palette_ramp (guint index, guint n_steps)
{
  static const guint32 stops[] = { 0xfbd572, 0xb3da90, 0x66c6bc, 0x6ba6e4, 0x9c88e0 };
  const guint last = G_N_ELEMENTS (stops) - 1;
  float along = n_steps > 1 ? (float) (index * last) / (n_steps - 1) : 0;
  guint stop = MIN ((guint) along, last - 1);

  return motley_color_mix (motley_color_from_hex (stops[stop]),
                           motley_color_from_hex (stops[stop + 1]), along - stop);
}

GdkRGBA
motley_palette_group_color (guint group)
{
  static const guint32 colors[] = { 0xc23a16, 0x1558b0, 0x8a2a8f, 0x1b6b45, 0x7a5410, 0x4a4d5e };

  return motley_color_from_hex (colors[(group - 1) % G_N_ELEMENTS (colors)]);
}

GdkRGBA
motley_color_mix (GdkRGBA from, GdkRGBA to, float amount)
{
  return (GdkRGBA){
    from.red + (to.red - from.red) * amount,
    from.green + (to.green - from.green) * amount,
    from.blue + (to.blue - from.blue) * amount,
    from.alpha + (to.alpha - from.alpha) * amount,
  };
}

GdkRGBA
motley_color_fade (GdkRGBA color, float opacity)
{
  color.alpha *= opacity;
  return color;
}

guint32
motley_color_to_pixel (GdkRGBA color)
{
  float scale = 255 * color.alpha;

  return (guint32) scale << 24 | (guint32) (color.red * scale) << 16 |
         (guint32) (color.green * scale) << 8 | (guint32) (color.blue * scale);
}
