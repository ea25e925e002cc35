#include "ui/board/lettering.h"

#include <math.h>

#define REFERENCE_SIZE 32
#define USUAL_SIZE 14 /* of a desktop's text */
#define DIGIT_HEIGHT 0.72f
#define LEAST_EVEN_SIZE 10
#define MINUS_SIGN 10

void
motley_lettering_init (MotleyLettering *lettering, PangoContext *context)
{
  *lettering = (MotleyLettering){ .words = pango_layout_new (context) };
}

void
motley_lettering_clear (MotleyLettering *lettering)
{
  g_clear_object (&lettering->numerals);
  g_clear_object (&lettering->words);
}

const PangoFontDescription *
motley_lettering_get_font (const MotleyLettering *lettering)
{
  return pango_context_get_font_description (pango_layout_get_context (lettering->words));
}

/* Each new size costs a search of the fonts, so any that is near the widget's own becomes that. */
static void
choose_font (const MotleyLettering *lettering, float size)
{
  PangoFontDescription *font =
      pango_font_description_copy_static (motley_lettering_get_font (lettering));

  pango_font_description_set_weight (font, PANGO_WEIGHT_BOLD);
  if (!pango_font_description_get_size_is_absolute (font) ||
      fabs (pango_units_to_double (pango_font_description_get_size (font)) - size) > 1)
    pango_font_description_set_absolute_size (font, roundf (size) * PANGO_SCALE);
  pango_layout_set_font_description (lettering->words, font);
  pango_font_description_free (font);
}

/* Pango would search the fonts afresh for every size and angle. */
static void
use_numerals (const MotleyLettering *lettering, cairo_t *cr, float size)
{
  cairo_scaled_font_t *font =
      pango_cairo_font_get_scaled_font (PANGO_CAIRO_FONT (lettering->numerals));
  cairo_font_options_t *options = cairo_font_options_create ();

  cairo_scaled_font_get_font_options (font, options);
  cairo_font_options_set_antialias (options, CAIRO_ANTIALIAS_GRAY);
  cairo_font_options_set_hint_style (options, CAIRO_HINT_STYLE_NONE);
  cairo_font_options_set_hint_metrics (options, CAIRO_HINT_METRICS_OFF);
  cairo_set_font_options (cr, options);
  cairo_font_options_destroy (options);
  cairo_set_font_face (cr, cairo_scaled_font_get_font_face (font));
  cairo_set_font_size (cr, size);
}

static void
measure_numerals (MotleyLettering *lettering, cairo_scaled_font_t *font)
{
  /* A font's minus sign is wider than its digits; its en dash is not. */
  static const gunichar characters[] = U"0123456789–";

  for (guint i = 0; i < G_N_ELEMENTS (lettering->glyphs); i++)
    {
      cairo_glyph_t glyph = { 0 }, *glyphs = &glyph;
      cairo_text_extents_t extents;
      int n_glyphs = 1;
      char text[6];

      cairo_scaled_font_text_to_glyphs (font, 0, 0, text, g_unichar_to_utf8 (characters[i], text),
                                        &glyphs, &n_glyphs, NULL, NULL, NULL);
      cairo_scaled_font_glyph_extents (font, &glyph, 1, &extents);
      lettering->glyphs[i] = glyph.index;
      lettering->advances[i] = extents.x_advance / REFERENCE_SIZE;
    }
}

void
motley_lettering_load (MotleyLettering *lettering)
{
  cairo_surface_t *scrap;
  cairo_t *cr;

  if (lettering->numerals != NULL)
    return;
  choose_font (lettering, USUAL_SIZE);
  lettering->numerals =
      pango_context_load_font (pango_layout_get_context (lettering->words),
                               pango_layout_get_font_description (lettering->words));

  scrap = cairo_image_surface_create (CAIRO_FORMAT_A8, 1, 1);
  cr = cairo_create (scrap);
  use_numerals (lettering, cr, REFERENCE_SIZE);
  measure_numerals (lettering, cairo_get_scaled_font (cr));
  cairo_destroy (cr);
  cairo_surface_destroy (scrap);
}

void
motley_paint_letters (const MotleyLettering *lettering,
                      cairo_t *cr,
                      graphene_point_t centre,
                      float size,
                      GdkRGBA color,
                      const char *text)
{
  cairo_text_extents_t extents;

  use_numerals (lettering, cr, size);
  cairo_text_extents (cr, text, &extents);
  cairo_move_to (cr, centre.x - extents.x_advance / 2, centre.y + size * DIGIT_HEIGHT / 2);
  motley_set_color (cr, color);
  cairo_show_text (cr, text);
  cairo_new_path (cr);
}

float
motley_paint_words (const MotleyLettering *lettering,
                    cairo_t *cr,
                    graphene_point_t centre,
                    float size,
                    GdkRGBA color,
                    const char *text)
{
  int width;

  choose_font (lettering, size);
  pango_layout_set_text (lettering->words, text, -1);
  pango_layout_get_pixel_size (lettering->words, &width, NULL);
  cairo_move_to (cr, roundf (centre.x - width / 2.f),
                 roundf (centre.y + size * DIGIT_HEIGHT / 2) -
                     PANGO_PIXELS (pango_layout_get_baseline (lettering->words)));
  motley_set_color (cr, color);
  pango_cairo_show_layout (cr, lettering->words);
  cairo_new_path (cr);
  return width;
}

MotleyNumber
motley_lettering_set_number (
    const MotleyLettering *lettering, gint32 value, guint n_digits, float most_size, float room)
{
  MotleyNumber number = { .size = MIN (most_size, room / (n_digits * lettering->advances[0])) };
  char text[16];

  number.n_glyphs = g_snprintf (text, sizeof text, "%d", value);
  if (number.size < LEAST_EVEN_SIZE && (guint) number.n_glyphs < n_digits)
    number.size =
        MIN (MIN (most_size, LEAST_EVEN_SIZE), room / ((n_digits - 1) * lettering->advances[0]));
  for (int i = 0; i < number.n_glyphs; i++)
    {
      int index = text[i] == '-' ? MINUS_SIGN : text[i] - '0';

      number.glyphs[i] = (cairo_glyph_t){ lettering->glyphs[index], number.width, 0 };
      number.width += lettering->advances[index] * number.size;
    }
  return number;
}

void
motley_paint_number (const MotleyLettering *lettering,
                     cairo_t *cr,
                     graphene_point_t centre,
                     GdkRGBA color,
                     const MotleyNumber *number)
{
  cairo_glyph_t glyphs[G_N_ELEMENTS (number->glyphs)];

  for (int i = 0; i < number->n_glyphs; i++)
    glyphs[i] = (cairo_glyph_t){ number->glyphs[i].index,
                                 number->glyphs[i].x + centre.x - number->width / 2,
                                 centre.y + number->size * DIGIT_HEIGHT / 2 };
  use_numerals (lettering, cr, number->size);
  motley_set_color (cr, color);
  cairo_show_glyphs (cr, glyphs, number->n_glyphs);
}
