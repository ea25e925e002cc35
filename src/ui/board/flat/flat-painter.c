#include "ui/board/flat/flat-painter.h"

#include <math.h>

#include "core/ksquare.h"
#include "core/sliding.h"
#include "ui/board/mark-painter.h"

#define TITLE_SHARE 0.54f
#define LEAST_SIZE_WITH_SMALL_PREVIEW 64

static graphene_rect_t
find_tray (const MotleyLayout *layout, guint panel, float *radius)
{
  graphene_rect_t cells = motley_layout_get_panel_rect (layout, panel);

  *radius = layout->is_mosaic ? 4 : round (layout->cell_size * 0.19) + layout->tray_padding;
  return motley_rect_grow (&cells, layout->tray_padding);
}

void
motley_flat_paint_tray (const MotleyFlatPainter *flat, guint panel)
{
  const MotleyPalette *palette = &flat->painter->palette;
  float radius;
  graphene_rect_t tray = find_tray (flat->layout, panel, &radius);
  cairo_t *cr = motley_paper_begin (&flat->paper, &tray);

  motley_fill_rounded (cr, &tray, radius, palette->tray);
  if (palette->high_contrast)
    motley_stroke_rounded (cr, &tray, radius, 1, palette->text);
  motley_paper_end (&flat->paper, cr);
}

void
motley_flat_paint_title (const MotleyFlatPainter *flat, guint panel, gboolean is_chosen)
{
  const MotleyLayout *layout = flat->layout;
  const MotleyPalette *palette = &flat->painter->palette;
  const MotleyTileStyle *style = &flat->painter->style;
  guint slice = layout->first_slice + panel;
  g_autofree char *name = motley_cut_name_slice (&layout->cut, slice);
  MotleyBands bands = motley_bands_for (
      style->picture != NULL ? MOTLEY_COLORING_LAYER : style->coloring, flat->board);
  float radius, height = layout->title_height, width;
  graphene_rect_t tray = find_tray (layout, panel, &radius);
  graphene_rect_t band = GRAPHENE_RECT_INIT (tray.origin.x - 2 * height, tray.origin.y - height,
                                             tray.size.width + 4 * height, height);
  gboolean has_swatch = layout->cut.through == bands.axis && tray.size.width > 3.5f * height;
  float size = height * TITLE_SHARE * (tray.size.width > 2.7f * height ? 1 : 0.8f);
  graphene_point_t centre = motley_rect_at (&band, 0.5f, 0.46f);
  cairo_t *cr;

  if (layout->title_height == 0)
    return;
  cr = motley_paper_begin (&flat->paper, &band);
  centre.x += has_swatch ? size * 0.6f : 0;
  width = motley_paint_words (
      &flat->painter->lettering, cr, centre, size,
      motley_color_fade (palette->text, is_chosen || palette->high_contrast ? 1 : 0.6f), name);

  /* The colour of the tiles that belong in this slice. */
  if (has_swatch)
    motley_fill_disc (cr, GRAPHENE_POINT_INIT (centre.x - width / 2 - size * 0.8f, centre.y),
                      size * 0.4f, motley_bands_get_color (&bands, slice));
  if (is_chosen && layout->n_panels > 1)
    motley_fill_rounded (
        cr, &GRAPHENE_RECT_INIT (roundf (centre.x - width / 2), tray.origin.y - 4, width, 2), 1,
        motley_color_fade (palette->text, palette->high_contrast ? 1 : 0.45f));
  motley_paper_end (&flat->paper, cr);
}

static cairo_t *
begin_mark (const MotleyFlatPainter *flat, const graphene_rect_t *cells)
{
  graphene_rect_t bounds = motley_mark_get_bounds (cells);

  return motley_paper_begin (&flat->paper, &bounds);
}

static void
paint_ring (const MotleyFlatPainter *flat, const graphene_rect_t *cells, float weight)
{
  cairo_t *cr = begin_mark (flat, cells);

  motley_paint_ring (cr, cells, weight, flat->painter->palette.accent);
  motley_paper_end (&flat->paper, cr);
}

static void
paint_arrow (const MotleyFlatPainter *flat, guint cell, guint other, GdkRGBA color)
{
  graphene_rect_t from, to, bounds;
  graphene_point_t tail, tip;
  cairo_t *cr;

  /* One end may be out of view, as long as its slice is on show. */
  if (cell == other || !motley_layout_locate (flat->layout, cell, &from) ||
      !motley_layout_locate (flat->layout, other, &to))
    return;
  tail = motley_rect_at (&from, 0.5f, 0.5f);
  tip = motley_rect_at (&to, 0.5f, 0.5f);
  bounds = motley_arrow_get_bounds (tail, tip, from.size.width);
  cr = motley_paper_begin (&flat->paper, &bounds);
  motley_paint_arrow (flat->painter, cr, tail, tip, from.size.width, color);
  motley_paper_end (&flat->paper, cr);
}

/* On the edge of the tile that faces the gap. */
static void
paint_heading (const MotleyFlatPainter *flat, const graphene_rect_t *tile, MotleyMove move)
{
  float angle = (motley_slide_get_axis (move) == flat->layout->cut.across ? 0 : G_PI_2) +
                (motley_slide_raises (move) ? 0 : G_PI);
  cairo_t *cr = begin_mark (flat, tile);

  motley_paint_heading (flat->painter, cr,
                        motley_rect_at (tile, 0.5f + cosf (angle) / 2, 0.5f + sinf (angle) / 2),
                        tile->size.width, angle);
  motley_paper_end (&flat->paper, cr);
}

/* With the other slice out of sight, its name says where the tile goes. */
static void
paint_destination (const MotleyFlatPainter *flat, const graphene_rect_t *tile, guint target)
{
  const MotleyCut *cut = &flat->layout->cut;
  g_autofree char *name = motley_cut_name_slice (cut, motley_cut_get_place (cut, target).slice);
  graphene_point_t centre = motley_rect_at (tile, 0.5f, 1);
  graphene_rect_t label = GRAPHENE_RECT_INIT (roundf (centre.x) - 46, centre.y - 4, 92, 22);
  cairo_t *cr = motley_paper_begin (&flat->paper, &label);

  motley_fill_rounded (cr, &label, 11, flat->painter->palette.accent);
  motley_paint_words (&flat->painter->lettering, cr, motley_rect_at (&label, 0.5f, 0.5f), 12,
                      flat->painter->palette.on_accent, name);
  motley_paper_end (&flat->paper, cr);
}

static void
paint_next_slide (const MotleyFlatPainter *flat, const MotleyMark *mark)
{
  const MotleyLayout *layout = flat->layout;
  guint gap = flat->board->gap, first = motley_sliding_find_source (flat->board, mark->move);
  gboolean crosses = motley_slide_get_axis (mark->move) == layout->cut.through;
  graphene_rect_t run, tile;
  gboolean is_shown = first != gap && motley_layout_get_cell_rect (layout, first, &run);

  for (guint i = 1; first != gap && i <= MAX (mark->number, 1); i++)
    {
      guint cell = gap + i * (first - gap), target = cell - (first - gap);

      if (cell >= flat->board->n_cells || !motley_layout_get_cell_rect (layout, cell, &tile))
        continue;
      if (!crosses && is_shown)
        graphene_rect_union (&run, &tile, &run);
      if (!crosses)
        continue;
      paint_ring (flat, &tile, 1.5f);
      if (layout->n_panels > 1)
        paint_arrow (flat, cell, target, flat->painter->palette.accent);
      else
        paint_destination (flat, &tile, target);
    }
  if (crosses || !is_shown)
    return;
  paint_ring (flat, &run, 1.5f);
  motley_layout_get_cell_rect (layout, first, &tile);
  paint_heading (flat, &tile, mark->move);
}

static gboolean
find_line (const MotleyFlatPainter *flat, MotleyMove flip, graphene_rect_t *line)
{
  return motley_layout_get_line_rect (flat->layout, motley_flip_is_column (flip),
                                      motley_flip_get_line (flip), line);
}

static void
paint_next_flip (const MotleyFlatPainter *flat, const MotleyMark *mark)
{
  graphene_rect_t line;

  if (find_line (flat, mark->move, &line))
    paint_ring (flat, &line, 1.4f);
}

void
motley_flat_paint_preview (const MotleyFlatPainter *flat, MotleyMove flip)
{
  const MotleyBoard *board = flat->board;
  guint k = motley_ksquare_get_side (board);
  float share = flat->layout->cell_size >= LEAST_SIZE_WITH_SMALL_PREVIEW ? 0.68f : 0.92f;
  graphene_rect_t line, rect;
  cairo_t *cr;

  if (!find_line (flat, flip, &line))
    return;
  cr = begin_mark (flat, &line);
  motley_fill_rounded (cr, &line, motley_tile_radius (&line),
                       motley_color_fade (flat->painter->palette.tray, 0.9f));
  for (guint i = 0; i < k; i++)
    {
      guint cell = motley_flip_get_cell (flip, k, i);
      guint mirror = motley_flip_get_cell (flip, k, k - 1 - i);
      MotleyLook look;

      if (!motley_layout_get_cell_rect (flat->layout, cell, &rect))
        continue;

      look = motley_painter_get_look (flat->painter, board, -board->cells[mirror], cell);
      rect = motley_rect_grow (&rect, roundf (rect.size.width * (share - 1) / 2));
      motley_paint_tile (flat->painter, cr, &rect, &look);
    }
  motley_paint_ring (cr, &line, 0.6f, flat->painter->palette.accent);
  motley_paper_end (&flat->paper, cr);
}

/* The gap needs a ring only where it may be hard to find. */
static gboolean
is_wanted (const MotleyLayout *layout, const MotleyMark *mark)
{
  if (mark->kind == MOTLEY_MARK_CROSSER)
    return !layout->is_mosaic;
  return mark->kind != MOTLEY_MARK_GAP || layout->is_mosaic || motley_layout_is_cropped (layout);
}

void
motley_flat_paint_mark (const MotleyFlatPainter *flat, const MotleyMark *mark)
{
  static void (*const paint_next[MOTLEY_N_FAMILIES]) (const MotleyFlatPainter *,
                                                      const MotleyMark *) = {
    [MOTLEY_FAMILY_KSQUARE] = paint_next_flip,
    [MOTLEY_FAMILY_SLIDING] = paint_next_slide,
  };
  graphene_rect_t rect;

  if (mark->kind == MOTLEY_MARK_NEXT)
    paint_next[flat->board->shape.family](flat, mark);
  else if (mark->kind == MOTLEY_MARK_ARROW)
    {
      if (motley_layout_get_cell_rect (flat->layout, mark->cell, &rect) ||
          motley_layout_get_cell_rect (flat->layout, mark->other, &rect))
        paint_arrow (flat, mark->cell, mark->other, motley_arrow_get_color (flat->painter, mark));
    }
  else if (is_wanted (flat->layout, mark) &&
           motley_layout_get_cell_rect (flat->layout, mark->cell, &rect))
    {
      cairo_t *cr = begin_mark (flat, &rect);

      motley_paint_mark (flat->painter, cr, &rect, mark);
      motley_paper_end (&flat->paper, cr);
    }
}
