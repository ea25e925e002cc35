#include "ui/board/mark-painter.h"

#include <math.h>

#define LEAST_RING_SIZE 14
#define LEAST_BADGE_WITH_TEXT 7

static float
shorter_side (const graphene_rect_t *rect)
{
  return MIN (rect->size.width, rect->size.height);
}

graphene_rect_t
motley_mark_get_bounds (const graphene_rect_t *cells)
{
  return motley_rect_grow (cells, CLAMP (shorter_side (cells) * 0.3f, LEAST_RING_SIZE, 28));
}

/* Returns the width of the line. */
static float
trace_ring (cairo_t *cr, const graphene_rect_t *cells, float weight)
{
  graphene_rect_t least =
      motley_rect_grow (cells, MAX (LEAST_RING_SIZE - shorter_side (cells), 0) / 2);
  graphene_rect_t outline = motley_tile_outline (&least);
  float width = MAX (roundf (shorter_side (&least) * 0.04f * weight), weight < 1 ? 1 : 2);
  float spread = ceilf (width * 0.7f) - width / 2;

  outline = motley_rect_grow (&outline, spread);
  motley_trace_rounded (cr, &outline, motley_tile_radius (&least) + spread);
  return width;
}

void
motley_paint_ring (cairo_t *cr, const graphene_rect_t *cells, float weight, GdkRGBA color)
{
  motley_stroke (cr, trace_ring (cr, cells, weight), color);
}

void
motley_paint_heading (const MotleyPainter *painter,
                      cairo_t *cr,
                      graphene_point_t centre,
                      float cell_size,
                      float angle)
{
  float radius = CLAMP (roundf (cell_size * 0.19f), 6, 22);

  motley_fill_disc (cr, centre, radius, painter->palette.accent);
  cairo_save (cr);
  cairo_translate (cr, centre.x, centre.y);
  cairo_rotate (cr, angle);
  cairo_move_to (cr, radius * -0.14, radius * -0.44);
  cairo_line_to (cr, radius * 0.3, 0);
  cairo_line_to (cr, radius * -0.14, radius * 0.44);
  motley_stroke (cr, MAX (radius * 0.24, 1.5), painter->palette.on_accent);
  cairo_restore (cr);
}

/* To the left of its way, so that an arrow and its reverse keep apart. */
static graphene_point_t
find_bend (graphene_point_t from, graphene_point_t to, float cell_size)
{
  float dx = to.x - from.x, dy = to.y - from.y, length = MAX (hypotf (dx, dy), 1);
  float bow = MIN (length * 0.28f, cell_size * 1.1f) / length;

  return GRAPHENE_POINT_INIT (from.x + dx / 2 + dy * bow, from.y + dy / 2 - dx * bow);
}

static graphene_point_t
step_towards (graphene_point_t from, graphene_point_t towards, float distance)
{
  graphene_point_t reached;

  graphene_point_interpolate (
      &from, &towards, distance / MAX (graphene_point_distance (&from, &towards, NULL, NULL), 1),
      &reached);
  return reached;
}

graphene_rect_t
motley_arrow_get_bounds (graphene_point_t from, graphene_point_t to, float cell_size)
{
  graphene_rect_t bounds = { from, { 0, 0 } };
  graphene_point_t bend = find_bend (from, to, cell_size);

  graphene_rect_expand (&bounds, &to, &bounds);
  graphene_rect_expand (&bounds, &bend, &bounds);
  return motley_rect_grow (&bounds, 24);
}

void
motley_paint_arrow (const MotleyPainter *painter,
                    cairo_t *cr,
                    graphene_point_t from,
                    graphene_point_t to,
                    float cell_size,
                    GdkRGBA color)
{
  float width = CLAMP (cell_size * 0.04f, 1.5f, 5), head = width * 3.2f;
  graphene_point_t bend = find_bend (from, to, cell_size);
  graphene_point_t tail = step_towards (from, bend, cell_size * 0.3f);
  graphene_point_t tip = step_towards (to, bend, cell_size * 0.3f),
                   neck = step_towards (tip, bend, head);
  graphene_point_t wing = { (tip.y - neck.y) * 0.5f, (neck.x - tip.x) * 0.5f };

  /* First a halo, which keeps it clear over any tile. */
  for (int is_halo = 1; is_halo >= 0; is_halo--)
    {
      GdkRGBA ink = is_halo ? motley_color_fade (painter->palette.background, 0.85f) : color;

      cairo_move_to (cr, tail.x, tail.y);
      cairo_curve_to (cr, (tail.x + 2 * bend.x) / 3, (tail.y + 2 * bend.y) / 3,
                      (neck.x + 2 * bend.x) / 3, (neck.y + 2 * bend.y) / 3, neck.x, neck.y);
      motley_stroke (cr, width + is_halo * 3, ink);
      cairo_move_to (cr, tip.x, tip.y);
      cairo_line_to (cr, neck.x + wing.x, neck.y + wing.y);
      cairo_line_to (cr, neck.x - wing.x, neck.y - wing.y);
      cairo_close_path (cr);
      cairo_fill_preserve (cr);
      motley_stroke (cr, 1 + is_halo * 3, ink);
    }
}

GdkRGBA
motley_arrow_get_color (const MotleyPainter *painter, const MotleyMark *mark)
{
  if (mark->number == 0)
    return painter->palette.text;
  return motley_color_mix (motley_palette_group_color (mark->number), MOTLEY_WHITE,
                           painter->palette.dark ? 0.5f : 0);
}

static void
paint_layers_sign (cairo_t *cr, graphene_point_t centre, float size, GdkRGBA color)
{
  float side = size * 0.62f, shift = size * 0.19f, line = MAX (size * 0.11f, 1);
  graphene_rect_t front =
      GRAPHENE_RECT_INIT (centre.x - shift - side / 2, centre.y + shift - side / 2, side, side);
  float right = centre.x + size / 2 - line / 2, top = centre.y - size / 2 + line / 2;

  motley_fill_rounded (cr, &front, side * 0.22f, color);
  cairo_move_to (cr, right - side + line, top + shift * 0.6f);
  cairo_line_to (cr, right - side + line, top);
  cairo_line_to (cr, right, top);
  cairo_line_to (cr, right, top + side - line);
  cairo_line_to (cr, right - shift * 0.6f, top + side - line);
  motley_stroke (cr, line, color);
}

/* A badge sits in a corner of its cell: @across and @down are each 0 or 1. */
static graphene_point_t
place_badge (const graphene_rect_t *cell, float radius, int across, int down)
{
  graphene_rect_t inner = motley_rect_grow (cell, -radius - cell->size.width * 0.02f);

  return motley_rect_at (&inner, across, down);
}

static void
paint_crosser (const MotleyPainter *painter, cairo_t *cr, const graphene_rect_t *cell)
{
  float radius = CLAMP (roundf (cell->size.width * 0.165f), 5.5f, 17);
  graphene_point_t centre = place_badge (cell, radius * 0.8f, 1, 0);

  motley_fill_disc (cr, centre, radius + 1.5f, painter->palette.tray);
  motley_fill_disc (cr, centre, radius, painter->palette.text);
  paint_layers_sign (cr, centre, radius * 1.1f, painter->palette.tray);
}

static void
paint_badge (const MotleyPainter *painter,
             cairo_t *cr,
             const graphene_rect_t *cell,
             GdkRGBA color,
             const char *text)
{
  float radius = CLAMP (roundf (cell->size.width * 0.14f), 1, 13);
  graphene_point_t centre = place_badge (cell, radius + cell->size.width * 0.04f, 1, 1);

  motley_fill_disc (cr, centre, radius, color);
  if (radius >= LEAST_BADGE_WITH_TEXT && strlen (text) <= 2)
    motley_paint_letters (&painter->lettering, cr, centre, radius * 1.15f,
                          painter->palette.background, text);
}

static void
paint_home (const MotleyPainter *painter, cairo_t *cr, const graphene_rect_t *cell, guint tile)
{
  float width = trace_ring (cr, cell, 1.1f);
  float half = CLAMP (roundf (cell->size.width * 0.15f), 4, 17);
  graphene_point_t centre = place_badge (cell, half, 1, 1);
  char number[12];
  int length = g_snprintf (number, sizeof number, "%u", tile);

  cairo_set_dash (cr, (double[]){ width * 1.6, width * 2.2 }, 2, 0);
  motley_stroke (cr, width, painter->palette.guide);
  cairo_set_dash (cr, NULL, 0, 0);

  cairo_move_to (cr, centre.x, centre.y - half * 1.45f);
  cairo_line_to (cr, centre.x + half, centre.y - half * 0.5f);
  cairo_line_to (cr, centre.x + half, centre.y + half * 0.85f);
  cairo_line_to (cr, centre.x - half, centre.y + half * 0.85f);
  cairo_line_to (cr, centre.x - half, centre.y - half * 0.5f);
  cairo_close_path (cr);
  cairo_fill_preserve (cr);
  motley_stroke (cr, half * 0.2f, painter->palette.guide);
  if (tile > 0 && half >= LEAST_BADGE_WITH_TEXT)
    motley_paint_letters (&painter->lettering, cr, centre, half * MIN (1.25f, 2.5f / length),
                          painter->palette.background, number);
}

/* Like a cell of a spreadsheet: blank paper, the text, and a caret. */
static void
paint_typing (const MotleyPainter *painter,
              cairo_t *cr,
              const graphene_rect_t *cell,
              const char *typed)
{
  graphene_rect_t tile = motley_tile_outline (cell);
  graphene_point_t centre = motley_rect_at (cell, 0.5f, 0.5f);
  float size = cell->size.width * MIN (0.4f, 1.f / strlen (typed));
  cairo_text_extents_t extents;

  motley_fill_rounded (cr, &tile, motley_tile_radius (cell), painter->palette.background);
  motley_paint_letters (&painter->lettering, cr, centre, size, painter->palette.text, typed);
  cairo_text_extents (cr, typed, &extents);
  cairo_move_to (cr, centre.x + extents.x_advance / 2 + size * 0.1f, centre.y - size * 0.5f);
  cairo_rel_line_to (cr, 0, size);
  motley_stroke (cr, MAX (size * 0.06f, 1), painter->palette.accent);
}

void
motley_paint_mark (const MotleyPainter *painter,
                   cairo_t *cr,
                   const graphene_rect_t *cell,
                   const MotleyMark *mark)
{
  const MotleyPalette *palette = &painter->palette;
  graphene_rect_t tile = motley_tile_outline (cell);
  char number[12];

  switch (mark->kind)
    {
    case MOTLEY_MARK_SUBJECT:
      motley_paint_ring (cr, cell, 1.4f, palette->guide);
      break;
    case MOTLEY_MARK_HOME:
      paint_home (painter, cr, cell, mark->number);
      break;
    case MOTLEY_MARK_STEP:
      g_snprintf (number, sizeof number, "%u", mark->number);
      paint_badge (painter, cr, cell, palette->text, number);
      break;
    case MOTLEY_MARK_FOCUS:
      motley_paint_ring (cr, cell, 1, palette->text);
      break;
    case MOTLEY_MARK_FAULT:
      motley_paint_ring (cr, cell, 1.3f, palette->fault);
      paint_badge (painter, cr, cell, palette->fault, "!");
      break;
    case MOTLEY_MARK_GAP:
      motley_paint_ring (cr, cell, 1, palette->accent);
      break;
    case MOTLEY_MARK_CROSSER:
      paint_crosser (painter, cr, cell);
      break;
    case MOTLEY_MARK_HOVERED:
      motley_fill_rounded (cr, &tile, motley_tile_radius (cell),
                           motley_color_fade (MOTLEY_WHITE, 0.25f));
      break;
    case MOTLEY_MARK_SELECTED:
      motley_paint_ring (cr, cell, 1.6f, palette->accent);
      break;
    case MOTLEY_MARK_TARGET:
      motley_paint_ring (cr, cell, 0.6f, motley_color_fade (palette->accent, 0.85f));
      break;
    case MOTLEY_MARK_TYPING:
      paint_typing (painter, cr, cell, mark->text);
      break;
    default:
      break;
    }
}
