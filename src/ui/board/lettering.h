#pragma once

#include "ui/board/shapes.h"

/* Bold text for boards. Sizes are heights, and only one thread uses it at a time. */
typedef struct
{
  PangoLayout *words;
  PangoFont *numerals; /* NULL until it is loaded */

  /* Of 0 to 9 and the minus sign, with their widths at a size of 1. */
  gulong glyphs[11];
  float advances[11];
} MotleyLettering;

void motley_lettering_init (MotleyLettering *lettering, PangoContext *context);
void motley_lettering_clear (MotleyLettering *lettering);

/* Finds the font of the numerals, once. It must come before any drawing. */
void motley_lettering_load (MotleyLettering *lettering);

const PangoFontDescription *motley_lettering_get_font (const MotleyLettering *lettering);

/* A number ready to draw. It needs no look-up of glyphs: a box may show hundreds on each frame. */
typedef struct
{
  cairo_glyph_t glyphs[16];
  int n_glyphs;
  float size, width;
} MotleyNumber;

/* At the size that a number of @n_digits can have in @room, so that all on a board are alike. Where
 * that is very small, shorter numbers are set larger. */
MotleyNumber motley_lettering_set_number (
    const MotleyLettering *lettering, gint32 value, guint n_digits, float most_size, float room);

/* Each of these is centred on @centre. */
void motley_paint_number (const MotleyLettering *lettering,
                          cairo_t *cr,
                          graphene_point_t centre,
                          GdkRGBA color,
                          const MotleyNumber *number);

/* Digits and Latin letters, which need no shaping. */
void motley_paint_letters (const MotleyLettering *lettering,
                           cairo_t *cr,
                           graphene_point_t centre,
                           float size,
                           GdkRGBA color,
                           const char *text);

/* Words in any language. Returns their width. */
float motley_paint_words (const MotleyLettering *lettering,
                          cairo_t *cr,
                          graphene_point_t centre,
                          float size,
                          GdkRGBA color,
                          const char *text);
