#include "ui/board/painter.h"

#include <math.h>

#include "core/rules.h"
#include "ui/board/cut.h"

#define LEAST_SIZE_WITH_INLAY 28
#define LEAST_SIZE_WITH_LABEL 24

void
motley_painter_init (MotleyPainter *painter, PangoContext *context)
{
  *painter = (MotleyPainter){
    .palette = motley_palette_get (FALSE, FALSE),
    .style.numbers = TRUE,
    .n_digits = 1,
  };
  motley_lettering_init (&painter->lettering, context);
}

void
motley_painter_clear (MotleyPainter *painter)
{
  g_clear_object (&painter->style.picture);
  motley_lettering_clear (&painter->lettering);
}

gboolean
motley_painter_set_style (MotleyPainter *painter, const MotleyTileStyle *style)
{
  gboolean changed = g_set_object (&painter->style.picture, style->picture) ||
                     painter->style.coloring != style->coloring ||
                     painter->style.numbers != style->numbers;

  painter->style = *style;
  return changed;
}

gboolean
motley_painter_follow_theme (MotleyPainter *painter, GtkWidget *widget)
{
  MotleyPalette palette = motley_palette_for_widget (widget);
  gboolean changed = !motley_palette_equal (&palette, &painter->palette);

  painter->palette = palette;
  return changed;
}

void
motley_painter_suit_board (MotleyPainter *painter, const MotleyBoard *board)
{
  char longest[16];

  painter->n_digits =
      g_snprintf (longest, sizeof longest, "%u", motley_board_get_highest_tile (board)) +
      board->rules->has_backs;
  motley_lettering_load (&painter->lettering);
}

static MotleyPiece
find_piece (const MotleyShape *shape, guint home)
{
  MotleyCut cut = motley_cut_along (shape, motley_cut_get_usual_axis (shape));
  MotleyPlace place = motley_cut_get_place (&cut, home);

  return (MotleyPiece){ place.slice, place.column, place.row, cut.n_columns, cut.n_rows };
}

MotleyLook
motley_painter_get_look (const MotleyPainter *painter,
                         const MotleyBoard *board,
                         gint32 tile,
                         guint cell)
{
  gboolean has_picture = painter->style.picture != NULL;
  gboolean framed = has_picture && motley_shape_count_dimensions (&board->shape) == 3;
  MotleyBands bands =
      motley_bands_for (framed ? MOTLEY_COLORING_LAYER : painter->style.coloring, board);
  guint home = motley_board_home (board, tile);

  return (MotleyLook){
    .tile = tile,
    .color = motley_bands_get_color (&bands, motley_bands_find (&bands, home)),
    .piece = has_picture ? find_piece (&board->shape, home) : (MotleyPiece){ 0 },
    .empty = tile == 0,
    .settled = tile != 0 && home == cell && !motley_board_is_turned (board, tile),
    .framed = framed,
  };
}

gboolean
motley_look_equal (const MotleyLook *a, const MotleyLook *b)
{
  return a->tile == b->tile && a->empty == b->empty && a->settled == b->settled &&
         a->kept == b->kept && a->pencilled == b->pencilled && a->seamless == b->seamless &&
         a->hurried == b->hurried && a->framed == b->framed && a->group == b->group &&
         gdk_rgba_equal (&a->color, &b->color) &&
         memcmp (&a->piece, &b->piece, sizeof a->piece) == 0;
}

graphene_rect_t
motley_tile_outline (const graphene_rect_t *cells)
{
  float side = MIN (cells->size.width, cells->size.height);

  return motley_rect_grow (cells, -MAX (roundf (side * 0.04f), 1));
}

float
motley_tile_radius (const graphene_rect_t *cells)
{
  return roundf (MIN (cells->size.width, cells->size.height) * 0.15f);
}

static void
paint_numeral (const MotleyPainter *painter,
               cairo_t *cr,
               const graphene_rect_t *face,
               gint32 tile,
               GdkRGBA color)
{
  float side = face->size.width;
  MotleyNumber number =
      motley_lettering_set_number (&painter->lettering, tile, painter->n_digits,
                                   side * (side < 38 ? 0.54f : 0.43f), side * 0.82f);

  motley_paint_number (&painter->lettering, cr, motley_rect_at (face, 0.5f, 0.5f), color, &number);
}

/* On a picture the number keeps to a corner, on a label. */
static void
paint_label (const MotleyPainter *painter,
             cairo_t *cr,
             const graphene_rect_t *face,
             const MotleyLook *look)
{
  float side = face->size.width, margin = MAX (roundf (side * 0.07f), 2);
  MotleyNumber number =
      motley_lettering_set_number (&painter->lettering, look->tile, painter->n_digits,
                                   CLAMP (side * 0.16f, 9, 20), side * 0.66f);
  GdkRGBA paper = look->framed ? look->color : motley_color_fade (MOTLEY_WHITE, 0.92f);
  GdkRGBA ink = painter->palette.ink;
  graphene_rect_t label = GRAPHENE_RECT_INIT (
      face->origin.x + margin, face->origin.y + margin,
      MAX (number.width + number.size * 0.6f, number.size * 1.4f), number.size * 1.4f);

  motley_fill_rounded (cr, &label, number.size * 0.45f, look->tile < 0 ? ink : paper);
  motley_paint_number (&painter->lettering, cr, motley_rect_at (&label, 0.5f, 0.5f),
                       look->tile < 0 ? paper : ink, &number);
}

/* Fills the current path. */
static void
fill_with_piece (const MotleyPainter *painter,
                 cairo_t *cr,
                 const graphene_rect_t *cell,
                 const MotleyLook *look)
{
  cairo_save (cr);
  if (look->tile < 0)
    {
      cairo_translate (cr, 2 * cell->origin.x + cell->size.width, 0);
      cairo_scale (cr, -1, 1);
    }
  motley_picture_set_source (painter->style.picture, cr, look->piece, cell);
  if (look->hurried)
    cairo_pattern_set_filter (cairo_get_source (cr), CAIRO_FILTER_NEAREST);
  cairo_fill_preserve (cr);
  cairo_restore (cr);
  if (look->tile < 0)
    {
      motley_set_color (cr, motley_color_fade (painter->palette.ink, 0.66f));
      cairo_fill_preserve (cr);
    }
  cairo_new_path (cr);
}

static void
paint_seamless (const MotleyPainter *painter,
                cairo_t *cr,
                const graphene_rect_t *cell,
                const MotleyLook *look)
{
  MotleyPiece piece = look->piece;
  gboolean left = piece.column == 0, right = piece.column == piece.n_columns - 1;
  gboolean top = piece.row == 0, bottom = piece.row == piece.n_rows - 1;
  double radius = motley_tile_radius (cell) * 1.25;

  motley_trace_corners (cr, cell,
                        (double[]){ radius * (left && top), radius * (right && top),
                                    radius * (right && bottom), radius * (left && bottom) });
  fill_with_piece (painter, cr, cell, look);
}

static void
paint_padlock (const MotleyPainter *painter, cairo_t *cr, const graphene_rect_t *face)
{
  float size = CLAMP (face->size.width * 0.13f, 5, 16);
  graphene_point_t corner = motley_rect_at (face, 0.12f, 0.88f);
  graphene_rect_t body = GRAPHENE_RECT_INIT (corner.x, corner.y - size * 0.75f, size, size * 0.75f);
  GdkRGBA color = motley_color_fade (painter->palette.ink, 0.8f);

  motley_fill_disc (cr, motley_rect_at (&body, 0.5f, 0.2f), size * 0.92f,
                    motley_color_fade (MOTLEY_WHITE, 0.85f));
  motley_fill_rounded (cr, &body, size * 0.15f, color);
  cairo_arc (cr, corner.x + size / 2, body.origin.y - size * 0.12f, size * 0.28f, G_PI * 0.9,
             G_PI * 2.1);
  motley_stroke (cr, size * 0.17f, color);
}

static void
paint_badges (const MotleyPainter *painter,
              cairo_t *cr,
              const graphene_rect_t *face,
              const MotleyLook *look)
{
  float radius = CLAMP (roundf (face->size.width * 0.15f), 5, 15);
  float offset = radius + roundf (face->size.width * 0.02f);
  graphene_point_t centre = { face->origin.x + face->size.width - offset, face->origin.y + offset };
  char letter[] = { 'A' + (look->group - 1) % 26, '\0' };

  if (look->kept)
    paint_padlock (painter, cr, face);
  if (look->group == 0)
    return;
  motley_fill_disc (cr, centre, radius, motley_palette_group_color (look->group));
  motley_paint_letters (&painter->lettering, cr, centre, radius * 1.3f, MOTLEY_WHITE, letter);
}

static void
paint_contents (const MotleyPainter *painter,
                cairo_t *cr,
                const graphene_rect_t *cell,
                const graphene_rect_t *face,
                const MotleyLook *look)
{
  const MotleyPalette *palette = &painter->palette;
  float side = cell->size.width, radius = motley_tile_radius (cell);
  float inset = MAX (roundf (side * 0.055f), 1), line = MAX (roundf (side * 0.022f), 1);
  graphene_rect_t inlay = motley_rect_grow (face, -inset);

  if (look->pencilled)
    paint_numeral (painter, cr, face, look->tile,
                   motley_color_fade (palette->text, palette->high_contrast ? 0.6f : 0.32f));
  else if (painter->style.picture != NULL)
    {
      motley_trace_rounded (cr, look->framed ? &inlay : face, radius - look->framed * inset);
      fill_with_piece (painter, cr, cell, look);
      if (painter->style.numbers && side >= LEAST_SIZE_WITH_LABEL)
        paint_label (painter, cr, face, look);
    }
  else
    {
      if (look->settled && side >= LEAST_SIZE_WITH_INLAY)
        motley_stroke_rounded (cr, &inlay, radius - inset, line,
                               palette->high_contrast && look->tile > 0
                                   ? palette->ink
                                   : motley_color_fade (MOTLEY_WHITE, 0.7f));
      paint_numeral (painter, cr, face, look->tile,
                     look->tile < 0 ? motley_color_mix (look->color, MOTLEY_WHITE, 0.25f)
                                    : palette->ink);
    }
}

void
motley_paint_face (const MotleyPainter *painter,
                   cairo_t *cr,
                   const graphene_rect_t *cell,
                   const MotleyLook *look)
{
  graphene_rect_t face = motley_tile_outline (cell);

  if (!look->empty)
    paint_contents (painter, cr, cell, &face, look);
  paint_badges (painter, cr, &face, look);
}

static float
get_lip (const graphene_rect_t *cell)
{
  return MAX (roundf (cell->size.width * 0.05f), 1);
}

/* A loose tile stands proud on a darker lip. One at home lies flush. Returns the face. */
static graphene_rect_t
paint_body (const MotleyPalette *palette,
            cairo_t *cr,
            const graphene_rect_t *cell,
            const MotleyLook *look)
{
  graphene_rect_t face = motley_tile_outline (cell);
  float radius = motley_tile_radius (cell);
  GdkRGBA color = motley_color_mix (look->color, MOTLEY_WHITE, palette->high_contrast ? 0.3f : 0);

  if (!look->settled)
    {
      motley_fill_rounded (cr, &face, radius,
                           motley_color_mix (color, palette->ink, look->tile < 0 ? 0.45f : 0.28f));
      face.size.height -= get_lip (cell);
    }
  motley_fill_rounded (cr, &face, radius,
                       look->tile < 0 ? motley_color_mix (palette->ink, color, 0.1f) : color);
  return face;
}

/* A piece covers its whole tile, so its lip is a shade on top. */
static void
shade_lip (const MotleyPalette *palette, cairo_t *cr, const graphene_rect_t *cell)
{
  graphene_rect_t outline = motley_tile_outline (cell), face = outline;

  face.size.height -= get_lip (cell);
  motley_trace_rounded (cr, &outline, motley_tile_radius (cell));
  motley_trace_rounded (cr, &face, motley_tile_radius (cell));
  motley_set_color (cr, motley_color_fade (palette->ink, 0.4f));
  cairo_set_fill_rule (cr, CAIRO_FILL_RULE_EVEN_ODD);
  cairo_fill (cr);
  cairo_set_fill_rule (cr, CAIRO_FILL_RULE_WINDING);
}

void
motley_paint_tile (const MotleyPainter *painter,
                   cairo_t *cr,
                   const graphene_rect_t *cell,
                   const MotleyLook *look)
{
  const MotleyPalette *palette = &painter->palette;
  graphene_rect_t outline = motley_tile_outline (cell), face = outline;
  float radius = motley_tile_radius (cell), line = MAX (roundf (cell->size.width * 0.022f), 1);

  if (look->seamless)
    paint_seamless (painter, cr, cell, look);
  else if (look->pencilled)
    {
      motley_fill_rounded (cr, &outline, radius,
                           motley_color_mix (palette->tray, palette->background, 0.6f));
      paint_contents (painter, cr, cell, &face, look);
    }
  else if (look->empty)
    motley_fill_rounded (cr, &outline, radius, palette->well);
  else if (painter->style.picture != NULL && !look->framed)
    {
      paint_contents (painter, cr, cell, &face, look);
      if (!look->settled)
        shade_lip (palette, cr, cell);
    }
  else
    {
      face = paint_body (palette, cr, cell, look);
      paint_contents (painter, cr, cell, &face, look);
    }

  if (palette->high_contrast && !look->seamless && (!look->empty || look->pencilled))
    motley_stroke_rounded (cr, &outline, radius, look->pencilled ? 1 : line, palette->text);
  paint_badges (painter, cr, &outline, look);
}
