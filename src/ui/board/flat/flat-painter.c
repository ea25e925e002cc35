#include "ui/board/flat/flat-painter.h"

#include <math.h>

#include "core/ksquare.h"
#include "core/sliding.h"

#define TITLE_SIZE 14
#define LEAST_RING_SIZE 14

static void
paint_title (const MotleyFlatPainter *flat,
             guint slice,
             const graphene_rect_t *tray,
             gboolean is_chosen)
{
  const MotleyCut *cut = &flat->layout->cut;
  const MotleyPalette *palette = &flat->painter->palette;
  g_autofree char *name = motley_cut_name_slice (cut, slice);
  graphene_point_t centre = { tray->origin.x + tray->size.width / 2, tray->origin.y - 13 };
  gboolean has_swatch =
      cut->through == motley_palette_get_axis (&cut->shape) && tray->size.width > 90;
  int width;

  centre.x += has_swatch ? 8 : 0;
  motley_paint_text (
      flat->painter, flat->snapshot, centre, tray->size.width > 70 ? TITLE_SIZE : 11,
      motley_color_fade (palette->text, is_chosen || palette->high_contrast ? 1 : 0.6f), name);

  /* The colour of the tiles that belong in this slice. */
  pango_layout_get_pixel_size (flat->painter->text, &width, NULL);
  centre.x -= width / 2.f + 11;
  if (has_swatch)
    motley_paint_disc (flat->snapshot, centre, 5.5f, motley_palette_ramp (slice, cut->n_slices));
}

static void
paint_tray (const MotleyFlatPainter *flat, const MotleyPanel *panel, gboolean is_chosen)
{
  const MotleyLayout *layout = flat->layout;
  const MotleyPalette *palette = &flat->painter->palette;
  float padding = layout->tray_padding;
  gboolean stands_out = layout->n_panels > 1 && is_chosen;
  GskRoundedRect tray;
  graphene_rect_t bounds;

  graphene_rect_inset_r (&panel->cells, -padding, -padding, &bounds);
  gsk_rounded_rect_init_from_rect (
      &tray, &bounds, layout->is_mosaic ? 4 : round (layout->cell_size * 0.19) + padding);
  motley_paint_fill (flat->snapshot, &tray, palette->tray);
  if (stands_out || palette->high_contrast)
    motley_paint_border (flat->snapshot, &tray, stands_out ? 2 : 1,
                         motley_color_fade (palette->text, palette->high_contrast ? 1 : 0.25f));
  if (layout->title_height > 0)
    paint_title (flat, panel->slice, &bounds, is_chosen);
}

void
motley_flat_paint_trays (const MotleyFlatPainter *flat, guint chosen_slice)
{
  for (guint i = 0; i < flat->layout->n_panels; i++)
    paint_tray (flat, &flat->layout->panels[i], flat->layout->panels[i].slice == chosen_slice);
}

static void
paint_ring (const MotleyFlatPainter *flat, guint cell, float weight, GdkRGBA color)
{
  graphene_rect_t rect;
  float growth;

  if (!motley_layout_get_cell_rect (flat->layout, cell, &rect))
    return;
  growth = MAX (LEAST_RING_SIZE - rect.size.width, 0) / 2;
  graphene_rect_inset (&rect, -growth, -growth);
  motley_paint_ring (flat->snapshot, &rect, weight, color);
}

void
motley_flat_paint_line (const MotleyFlatPainter *flat, MotleyMove flip, float weight)
{
  graphene_rect_t rect;

  if (motley_layout_get_line_rect (flat->layout, motley_flip_is_column (flip),
                                   motley_flip_get_line (flip), &rect))
    motley_paint_ring (flat->snapshot, &rect, weight, flat->painter->palette.accent);
}

/* Which way the tile at @cell goes on the screen, in degrees clockwise from the right. */
static float
heading_of (const MotleyFlatPainter *flat, guint cell, MotleyMove move)
{
  const MotleyLayout *layout = flat->layout;
  MotleyAxis axis = motley_slide_get_axis (move);
  graphene_rect_t from, to;

  if (axis == layout->cut.through && motley_layout_get_cell_rect (layout, cell, &from) &&
      motley_layout_get_cell_rect (layout, flat->board->gap, &to))
    return atan2f (to.origin.y - from.origin.y, to.origin.x - from.origin.x) * 180 / G_PI;
  return (axis == layout->cut.across ? 0 : 90) + (motley_slide_raises (move) ? 0 : 180);
}

/* An arrow on the edge of the tile that faces where it would go. */
static void
paint_heading (const MotleyFlatPainter *flat, guint cell, MotleyMove move, float share)
{
  float degrees = heading_of (flat, cell, move), angle = degrees * G_PI / 180, reach;
  graphene_point_t centre;
  graphene_rect_t rect;

  if (!motley_layout_get_cell_rect (flat->layout, cell, &rect))
    return;
  graphene_rect_get_center (&rect, &centre);
  reach = rect.size.width * 0.45f / MAX (fabsf (cosf (angle)), fabsf (sinf (angle)));
  centre.x = roundf (centre.x + cosf (angle) * reach);
  centre.y = roundf (centre.y + sinf (angle) * reach);
  motley_paint_arrow (flat->painter, flat->snapshot, centre,
                      CLAMP (roundf (rect.size.width * share), 6, 100 * share), degrees);
}

/* In every other slice, the tile that lies in line with the gap and so can cross. */
static void
paint_crossers (const MotleyFlatPainter *flat, guint gap)
{
  const MotleyLayout *layout = flat->layout;
  MotleyPlace place = motley_cut_get_place (&layout->cut, gap);

  for (guint i = 0; i < layout->n_panels; i++)
    {
      MotleyMove move;
      guint cell, distance;

      place.slice = layout->panels[i].slice;
      cell = motley_cut_get_cell (&layout->cut, place);
      distance = motley_sliding_find_push (flat->board, cell, &move);
      if (distance == 0)
        continue;
      paint_ring (flat, cell, 0.6f,
                  motley_color_fade (flat->painter->palette.accent, distance == 1 ? 0.9f : 0.55f));
      if (!layout->is_mosaic)
        paint_heading (flat, cell, move, 0.12f);
    }
}

static void
paint_next_slide (const MotleyFlatPainter *flat, const MotleyMark *mark)
{
  guint cell = motley_sliding_find_source (flat->board, mark->move);

  paint_ring (flat, cell, 1.5f, flat->painter->palette.accent);
  paint_heading (flat, cell, mark->move, 0.2f);
}

static void
paint_next_flip (const MotleyFlatPainter *flat, const MotleyMark *mark)
{
  motley_flat_paint_line (flat, mark->move, 1.4f);
}

static void
paint_step (const MotleyFlatPainter *flat, const graphene_rect_t *rect, guint step)
{
  const MotleyPalette *palette = &flat->painter->palette;
  float radius = CLAMP (roundf (rect->size.width * 0.14f), 1, 13);
  graphene_point_t centre;
  char number[12];

  graphene_rect_get_bottom_right (rect, &centre);
  centre.x -= radius + rect->size.width * 0.06f;
  centre.y -= radius + rect->size.width * 0.06f;
  motley_paint_disc (flat->snapshot, centre, radius, palette->text);
  g_snprintf (number, sizeof number, "%u", step);
  if (radius >= 7 && step < 100)
    motley_paint_text (flat->painter, flat->snapshot, centre, radius * 1.25f, palette->tray,
                       number);
}

static void
paint_typing (const MotleyFlatPainter *flat, const graphene_rect_t *rect, const char *typed)
{
  const MotleyPalette *palette = &flat->painter->palette;
  g_autofree char *text = g_strconcat (typed, "_", NULL);
  GskRoundedRect tile = motley_tile_outline (rect);
  graphene_point_t centre;

  graphene_rect_get_center (rect, &centre);
  motley_paint_fill (flat->snapshot, &tile, palette->accent);
  motley_paint_text (flat->painter, flat->snapshot, centre,
                     MAX (rect->size.width * MIN (0.4f, 1.3f / strlen (text)), 6),
                     palette->on_accent, text);
}

void
motley_flat_paint_mark (const MotleyFlatPainter *flat, const MotleyMark *mark)
{
  static void (*const paint_next[MOTLEY_N_FAMILIES]) (const MotleyFlatPainter *,
                                                      const MotleyMark *) = {
    [MOTLEY_FAMILY_KSQUARE] = paint_next_flip,
    [MOTLEY_FAMILY_SLIDING] = paint_next_slide,
  };
  const MotleyPalette *palette = &flat->painter->palette;
  graphene_rect_t rect;

  if (mark->kind == MOTLEY_MARK_NEXT)
    paint_next[flat->board->shape.family](flat, mark);
  else if (mark->kind == MOTLEY_MARK_CROSSERS)
    paint_crossers (flat, mark->cell);
  else if (!motley_layout_get_cell_rect (flat->layout, mark->cell, &rect))
    return;
  else if (mark->kind == MOTLEY_MARK_STEP)
    paint_step (flat, &rect, mark->number);
  else if (mark->kind == MOTLEY_MARK_TYPING)
    paint_typing (flat, &rect, mark->text);
  else if (mark->kind == MOTLEY_MARK_FOCUS)
    paint_ring (flat, mark->cell, 1, palette->text);
  else if (mark->kind == MOTLEY_MARK_SELECTED)
    paint_ring (flat, mark->cell, 1.6f, palette->accent);
  else if (mark->kind == MOTLEY_MARK_TARGET)
    paint_ring (flat, mark->cell, 0.6f, motley_color_fade (palette->accent, 0.85f));
  else if (mark->kind == MOTLEY_MARK_HOVERED)
    {
      GskRoundedRect tile = motley_tile_outline (&rect);

      motley_paint_fill (flat->snapshot, &tile, (GdkRGBA){ 1, 1, 1, 0.25f });
    }
  else if (flat->layout->is_mosaic || motley_layout_is_cropped (flat->layout))
    paint_ring (flat, mark->cell, 1, palette->accent);
}
