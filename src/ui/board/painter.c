#include "ui/board/painter.h"

#include <math.h>

static const GdkRGBA white = { 1, 1, 1, 1 };

MotleyLook
motley_look_for_tile (const MotleyBoard *board, gint32 tile, guint cell)
{
  return (MotleyLook){
    .tile = tile,
    .color = motley_palette_tile_color (board, tile),
    .empty = tile == 0,
    .settled = tile > 0 && motley_board_home (board, tile) == cell,
  };
}

gboolean
motley_look_equal (const MotleyLook *a, const MotleyLook *b)
{
  return a->tile == b->tile && a->empty == b->empty && a->settled == b->settled &&
         a->group == b->group && gdk_rgba_equal (&a->color, &b->color);
}

static float
shorter_side (const graphene_rect_t *rect)
{
  return MIN (rect->size.width, rect->size.height);
}

GskRoundedRect
motley_tile_outline (const graphene_rect_t *cell)
{
  float side = shorter_side (cell);
  float inset = MAX (roundf (side * 0.04f), 1);
  GskRoundedRect outline;
  graphene_rect_t bounds;

  graphene_rect_inset_r (cell, inset, inset, &bounds);
  gsk_rounded_rect_init_from_rect (&outline, &bounds, roundf (side * 0.15f));
  return outline;
}

void
motley_paint_fill (GtkSnapshot *snapshot, const GskRoundedRect *shape, GdkRGBA color)
{
  gtk_snapshot_push_rounded_clip (snapshot, shape);
  gtk_snapshot_append_color (snapshot, &color, &shape->bounds);
  gtk_snapshot_pop (snapshot);
}

void
motley_paint_border (GtkSnapshot *snapshot, const GskRoundedRect *shape, float width, GdkRGBA color)
{
  gtk_snapshot_append_border (snapshot, shape, (float[4]){ width, width, width, width },
                              (GdkRGBA[4]){ color, color, color, color });
}

void
motley_paint_disc (GtkSnapshot *snapshot, graphene_point_t centre, float radius, GdkRGBA color)
{
  GskRoundedRect disc;

  gsk_rounded_rect_init_from_rect (
      &disc, &GRAPHENE_RECT_INIT (centre.x - radius, centre.y - radius, 2 * radius, 2 * radius),
      radius);
  motley_paint_fill (snapshot, &disc, color);
}

static void
choose_font (const MotleyPainter *painter, float size)
{
  PangoFontDescription *font = pango_font_description_copy_static (
      pango_context_get_font_description (pango_layout_get_context (painter->text)));

  pango_font_description_set_weight (font, PANGO_WEIGHT_BOLD);
  pango_font_description_set_absolute_size (font, roundf (size) * PANGO_SCALE);
  pango_layout_set_font_description (painter->text, font);
  pango_font_description_free (font);
}

PangoFont *
motley_painter_load_font (const MotleyPainter *painter, float size)
{
  choose_font (painter, size);
  return pango_context_load_font (pango_layout_get_context (painter->text),
                                  pango_layout_get_font_description (painter->text));
}

void
motley_paint_text (const MotleyPainter *painter,
                   GtkSnapshot *snapshot,
                   graphene_point_t centre,
                   float size,
                   GdkRGBA color,
                   const char *text)
{
  int width, baseline;

  choose_font (painter, size);
  pango_layout_set_text (painter->text, text, -1);
  pango_layout_get_pixel_size (painter->text, &width, NULL);
  baseline = PANGO_PIXELS (pango_layout_get_baseline (painter->text));

  /* Centre the height of a digit, not the line, which has room for descenders. */
  gtk_snapshot_save (snapshot);
  gtk_snapshot_translate (snapshot,
                          &GRAPHENE_POINT_INIT (roundf (centre.x - width / 2.f),
                                                roundf (centre.y + size * 0.35f) - baseline));
  gtk_snapshot_append_layout (snapshot, painter->text, &color);
  gtk_snapshot_restore (snapshot);
}

void
motley_paint_arrow (const MotleyPainter *painter,
                    GtkSnapshot *snapshot,
                    graphene_point_t centre,
                    float radius,
                    float degrees)
{
  float arm = radius * 0.72f, stroke = MAX (radius * 0.24f, 1.5f);

  motley_paint_disc (snapshot, centre, radius, painter->palette.accent);
  gtk_snapshot_save (snapshot);
  gtk_snapshot_translate (snapshot, &centre);
  gtk_snapshot_rotate (snapshot, degrees);
  gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT (radius * 0.44f, 0));
  gtk_snapshot_rotate (snapshot, 135);
  gtk_snapshot_append_color (snapshot, &painter->palette.on_accent,
                             &GRAPHENE_RECT_INIT (0, 0, arm, stroke));
  gtk_snapshot_append_color (snapshot, &painter->palette.on_accent,
                             &GRAPHENE_RECT_INIT (0, 0, stroke, arm));
  gtk_snapshot_restore (snapshot);
}

void
motley_paint_ring (GtkSnapshot *snapshot, const graphene_rect_t *cells, float weight, GdkRGBA color)
{
  GskRoundedRect outline = motley_tile_outline (cells);
  float width = MAX (roundf (shorter_side (cells) * 0.04f * weight), weight < 1 ? 1 : 2);
  float spread = -ceilf (width * 0.7f);

  gsk_rounded_rect_shrink (&outline, spread, spread, spread, spread);
  motley_paint_border (snapshot, &outline, width, color);
}

static void
paint_group_badge (const MotleyPainter *painter,
                   GtkSnapshot *snapshot,
                   const graphene_rect_t *tile,
                   guint group)
{
  float radius = CLAMP (roundf (tile->size.width * 0.15f), 5, 15);
  float offset = radius + roundf (tile->size.width * 0.02f);
  graphene_point_t centre = { tile->origin.x + offset, tile->origin.y + offset };
  char letter[] = { 'A' + group - 1, '\0' };

  motley_paint_disc (snapshot, centre, radius, motley_palette_group_color (group));
  motley_paint_text (painter, snapshot, centre, radius * 1.35f, white, letter);
}

static void
paint_numeral (const MotleyPainter *painter,
               GtkSnapshot *snapshot,
               const graphene_rect_t *face,
               float side,
               gint32 tile,
               GdkRGBA color)
{
  float size =
      MIN (side * (side < 40 ? 0.5f : 0.4f), (side * 0.84f - 2) / (painter->n_digits * 0.62f));
  graphene_point_t centre;
  char text[16];

  g_snprintf (text, sizeof text, "%s%d", tile < 0 ? "−" : "", ABS (tile));
  graphene_rect_get_center (face, &centre);
  motley_paint_text (painter, snapshot, centre, MAX (size, 6), color, text);
}

/* A loose tile stands proud on a darker lip. One at home lies flush, with an inlaid line. */
static void
paint_piece (const MotleyPainter *painter,
             GtkSnapshot *snapshot,
             const graphene_rect_t *cell,
             const MotleyLook *look)
{
  const MotleyPalette *palette = &painter->palette;
  GskRoundedRect outline = motley_tile_outline (cell), face = outline, inlay;
  float side = cell->size.width, line = MAX (roundf (side * 0.022f), 1);
  float inset = MAX (roundf (side * 0.055f), 1);
  gboolean shows_back = look->tile < 0;
  GdkRGBA color = motley_color_mix (look->color, white, palette->high_contrast ? 0.3f : 0);
  GdkRGBA fill = shows_back ? motley_color_mix (palette->ink, color, 0.1f) : color;

  if (!look->settled)
    {
      motley_paint_fill (snapshot, &outline,
                         motley_color_mix (color, palette->ink, shows_back ? 0.45f : 0.28f));
      face.bounds.size.height -= MAX (roundf (side * 0.05f), 1);
    }
  motley_paint_fill (snapshot, &face, fill);

  inlay = face;
  gsk_rounded_rect_shrink (&inlay, inset, inset, inset, inset);
  if (look->settled && side >= 28)
    motley_paint_border (snapshot, &inlay, line,
                         palette->high_contrast ? palette->ink : motley_color_fade (white, 0.7f));
  if (palette->high_contrast)
    motley_paint_border (snapshot, &outline, line, palette->text);

  paint_numeral (painter, snapshot, &face.bounds, side, look->tile,
                 shows_back ? motley_color_mix (color, white, 0.25f) : palette->ink);
}

void
motley_paint_tile (const MotleyPainter *painter,
                   GtkSnapshot *snapshot,
                   const graphene_rect_t *cell,
                   const MotleyLook *look)
{
  GskRoundedRect outline = motley_tile_outline (cell);

  if (look->empty)
    motley_paint_fill (snapshot, &outline, painter->palette.well);
  else
    paint_piece (painter, snapshot, cell, look);
  if (look->group > 0)
    paint_group_badge (painter, snapshot, &outline.bounds, look->group);
}
