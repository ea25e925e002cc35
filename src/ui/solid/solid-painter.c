#include "ui/solid/solid-painter.h"

#include <math.h>

#include "core/sliding.h"
#include "ui/board/mark-painter.h"

#define MARGIN 2
#define LEAST_SIZE_WITH_CLEAR_GAP 44
#define LEAST_SIZE_WITH_BEVELS 14

struct MotleySprites
{
  GHashTable *images;
  int scale;
};

MotleySprites *
motley_sprites_new (int scale)
{
  MotleySprites *sprites = g_new (MotleySprites, 1);

  sprites->images =
      g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) cairo_surface_destroy);
  sprites->scale = scale;
  return sprites;
}

void
motley_sprites_free (MotleySprites *sprites)
{
  g_hash_table_unref (sprites->images);
  g_free (sprites);
}

static graphene_rect_t
get_square (const MotleyProjection *projection)
{
  return GRAPHENE_RECT_INIT (projection->scale / -2, projection->scale / -2, projection->scale,
                             projection->scale);
}

/* Saves @cr and maps get_square() to a face. FALSE, with nothing done, if that is seen edge on. */
static gboolean
enter_face (cairo_t *cr,
            const MotleyProjection *projection,
            graphene_point_t point,
            MotleyAxis face)
{
  cairo_matrix_t matrix = motley_projection_map_face (projection, face);

  if (motley_projection_get_exposure (projection, face) < 0.01f)
    return FALSE;
  cairo_save (cr);
  cairo_translate (cr, point.x, point.y);
  cairo_transform (cr, &matrix);
  return TRUE;
}

/* The light comes from above the player's left shoulder. */
static GdkRGBA
shade (const MotleyProjection *projection, MotleyAxis face, GdkRGBA color)
{
  int side = motley_projection_get_near_side (projection, face);
  graphene_point_t normal = projection->axes[face];
  float light = side * (-0.3f * normal.x - 0.62f * normal.y) / projection->scale +
                0.72f * fabsf (projection->depths[face]) - 0.6f;

  return light > 0 ? motley_color_mix (color, MOTLEY_WHITE, light * 0.9f)
                   : motley_color_mix (color, motley_color_from_hex (0x262345), -light * 0.5f);
}

/* The six corners of a block that fills @fill of its cell, about the origin. */
static void
trace_hull (cairo_t *cr, const MotleyProjection *projection, float fill)
{
  static const int corners[6][MOTLEY_N_AXES] = { { 1, -1, -1 }, { 1, 1, -1 },  { -1, 1, -1 },
                                                 { -1, 1, 1 },  { -1, -1, 1 }, { 1, -1, 1 } };

  cairo_new_sub_path (cr);
  for (guint i = 0; i < G_N_ELEMENTS (corners); i++)
    {
      double x = 0, y = 0;

      for (guint axis = 0; axis < MOTLEY_N_AXES; axis++)
        {
          double reach = corners[i][axis] * motley_projection_get_near_side (projection, axis) *
                         (projection->extents[axis] - (1 - fill)) / 2;

          x += reach * projection->axes[axis].x;
          y += reach * projection->axes[axis].y;
        }
      cairo_line_to (cr, x, y);
    }
  cairo_close_path (cr);
}

static GdkRGBA
get_color (const MotleyPalette *palette, const MotleyBlock *block)
{
  if (block->look.pencilled)
    return palette->tray;
  if (block->is_muted && !palette->high_contrast)
    return motley_color_mix (block->look.color, palette->tray, 0.5f);
  return motley_color_mix (block->look.color, MOTLEY_WHITE, palette->high_contrast ? 0.3f : 0);
}

/* A rounded hull in the colour of the edges, and a rounded face on each side. */
static void
paint_body (cairo_t *cr,
            const MotleyProjection *projection,
            const MotleyPalette *palette,
            const MotleyBlock *block)
{
  GdkRGBA color = get_color (palette, block);
  GdkRGBA edge =
      palette->high_contrast ? palette->ink : motley_color_mix (color, palette->ink, 0.3f);
  graphene_rect_t square = get_square (projection);
  float side = projection->scale, radius = side >= LEAST_SIZE_WITH_BEVELS ? side * 0.11f : 0;
  graphene_rect_t face = motley_rect_grow (&square, side * -0.06f);
  graphene_rect_t inlay = motley_rect_grow (&square, side * -0.125f);

  trace_hull (cr, projection, MOTLEY_TILE_FILL - 0.15f);
  motley_set_color (cr, edge);
  cairo_fill_preserve (cr);
  motley_stroke (cr, side * 0.15f + 1.5f, edge);
  for (guint axis = 0; axis < MOTLEY_N_AXES; axis++)
    if (enter_face (cr, projection, GRAPHENE_POINT_INIT (0, 0), axis))
      {
        motley_fill_rounded (cr, &face, radius, shade (projection, axis, color));
        if (block->look.settled && radius > 0 &&
            (axis == MOTLEY_AXIS_Z || projection->extents[MOTLEY_AXIS_Z] > 0.8f))
          motley_stroke_rounded (cr, &inlay, radius * 0.6f, MAX (side * 0.025f, 1),
                                 palette->high_contrast ? palette->ink
                                                        : motley_color_fade (MOTLEY_WHITE, 0.75f));
        cairo_restore (cr);
      }
}

graphene_rect_t
motley_block_get_bounds (const MotleySolid *solid, const MotleyBlock *block)
{
  float across = ceilf (solid->projection.reach.width) + MARGIN;
  float down = ceilf (solid->projection.reach.height) + MARGIN;

  return GRAPHENE_RECT_INIT (roundf (block->point.x) - across, roundf (block->point.y) - down,
                             2 * across, 2 * down);
}

static cairo_surface_t *
get_sprite (MotleySprites *sprites,
            const MotleySolid *solid,
            const MotleyPalette *palette,
            const MotleyBlock *block,
            graphene_size_t size)
{
  gpointer key = GUINT_TO_POINTER (motley_color_to_pixel (get_color (palette, block)) << 1 |
                                   block->look.settled);
  cairo_surface_t *image = g_hash_table_lookup (sprites->images, key);
  cairo_t *cr;

  if (image != NULL)
    return image;
  image = motley_image_new (size.width, size.height, sprites->scale);
  cr = cairo_create (image);
  cairo_translate (cr, size.width / 2, size.height / 2);
  paint_body (cr, &solid->projection, palette, block);
  cairo_destroy (cr);
  g_hash_table_insert (sprites->images, key, image);
  return image;
}

static void
paint_vector_body (cairo_t *cr,
                   const MotleySolid *solid,
                   const MotleyPalette *palette,
                   const MotleyBlock *block)
{
  cairo_save (cr);
  cairo_translate (cr, block->point.x, block->point.y);
  if (block->opacity == 1)
    paint_body (cr, &solid->projection, palette, block);
  else
    {
      trace_hull (cr, &solid->projection, MOTLEY_TILE_FILL);
      motley_set_color (cr, motley_color_fade (block->look.color, block->opacity));
      cairo_fill (cr);
    }
  cairo_restore (cr);
}

static void
paint_faces (cairo_t *cr,
             const MotleySolid *solid,
             const MotleyPainter *painter,
             const MotleyBlock *block,
             graphene_point_t point)
{
  graphene_rect_t square = get_square (&solid->projection);
  MotleyLook look = block->look;
  MotleyPainter plain = *painter;

  /* Only the front has a piece of the picture, and the body has drawn the inlay. */
  plain.style.picture = NULL;
  look.settled = FALSE;
  for (guint face = 0; face < MOTLEY_N_AXES; face++)
    if ((block->shown_faces & 1 << face) != 0 && enter_face (cr, &solid->projection, point, face))
      {
        gboolean is_front = face == MOTLEY_AXIS_Z && solid->projection.depths[face] > 0;

        plain.palette.ink = motley_color_fade (painter->palette.ink,
                                               face == block->face && !block->is_muted ? 1 : 0.6f);
        motley_paint_face (is_front ? painter : &plain, cr, &square, &look);
        cairo_restore (cr);
      }
}

/* Among small tiles the gap is a light that shines through them; among large ones, a cage. */
static gboolean
is_gap_lit (const MotleyProjection *projection)
{
  return projection->scale < LEAST_SIZE_WITH_CLEAR_GAP;
}

static void
paint_gap (cairo_t *cr,
           const MotleyProjection *projection,
           const MotleyPalette *palette,
           const MotleyBlock *block)
{
  graphene_rect_t square = get_square (projection);
  graphene_rect_t face = motley_rect_grow (&square, projection->scale * (MOTLEY_TILE_FILL - 1) / 2);

  for (guint axis = 0; axis < MOTLEY_N_AXES; axis++)
    if (enter_face (cr, projection, block->point, axis))
      {
        motley_trace_rounded (cr, &face, projection->scale * 0.04f);
        cairo_restore (cr);
      }
  motley_set_color (cr, is_gap_lit (projection)
                            ? motley_color_mix (palette->accent, MOTLEY_WHITE, 0.25f)
                            : motley_color_fade (palette->background, 0.78f));
  cairo_fill_preserve (cr);
  motley_stroke (cr, CLAMP (projection->scale * 0.025f, 1.5f, 2.5f), palette->accent);
}

static void
paint_outline (cairo_t *cr,
               const MotleyProjection *projection,
               const MotleyPalette *palette,
               const MotleyBlock *block,
               graphene_point_t point)
{
  graphene_rect_t square = get_square (projection);

  if (!enter_face (cr, projection, point, block->face))
    return;
  square = motley_rect_grow (&square, projection->scale * -0.06f);
  motley_trace_rounded (cr, &square, projection->scale * 0.11f);
  cairo_restore (cr);
  motley_stroke (cr,
                 CLAMP (projection->scale * 0.03f, 1.2f, 3) * (palette->high_contrast ? 2.5f : 1),
                 palette->ink);
}

void
motley_solid_paint (const MotleySolid *solid,
                    const MotleyPainter *painter,
                    cairo_t *cr,
                    MotleySprites *sprites,
                    const cairo_region_t *region)
{
  for (guint i = 0; i < solid->board->n_cells; i++)
    {
      const MotleyBlock *block = &solid->blocks[motley_solid_get_order (solid, i)];
      graphene_rect_t bounds = motley_block_get_bounds (solid, block);
      cairo_rectangle_int_t pixels = { bounds.origin.x, bounds.origin.y, bounds.size.width,
                                       bounds.size.height };
      graphene_point_t point =
          sprites != NULL ? motley_rect_at (&bounds, 0.5f, 0.5f) : block->point;

      if (region != NULL &&
          cairo_region_contains_rectangle (region, &pixels) == CAIRO_REGION_OVERLAP_OUT)
        continue;
      if (block->look.empty && block->is_wanted && !is_gap_lit (&solid->projection))
        paint_gap (cr, &solid->projection, &painter->palette, block);
      if (block->look.empty || block->is_buried)
        continue;

      if (sprites != NULL)
        {
          cairo_set_source_surface (
              cr, get_sprite (sprites, solid, &painter->palette, block, bounds.size), pixels.x,
              pixels.y);
          cairo_paint_with_alpha (cr, block->opacity);
        }
      else
        paint_vector_body (cr, solid, &painter->palette, block);
      if (block->opacity > 0.6f)
        paint_faces (cr, solid, painter, block, point);
      if (block->is_outlined)
        paint_outline (cr, &solid->projection, &painter->palette, block, point);
    }
}

static cairo_t *
begin_mark (const MotleyPaper *paper, const MotleySolid *solid, const MotleyBlock *block)
{
  graphene_rect_t bounds = motley_block_get_bounds (solid, block);

  bounds = motley_mark_get_bounds (&bounds);
  return motley_paper_begin (paper, &bounds);
}

static graphene_point_t
locate_face (const MotleySolid *solid, guint cell)
{
  const MotleyBlock *block = &solid->blocks[cell];

  return motley_projection_locate (
      &solid->projection,
      motley_projection_find_face (&solid->projection, block->spot, block->face));
}

static void
paint_on_face (const MotleySolid *solid,
               const MotleyPainter *painter,
               const MotleyPaper *paper,
               const MotleyMark *mark)
{
  const MotleyBlock *block = &solid->blocks[mark->cell];
  graphene_rect_t square = get_square (&solid->projection);
  cairo_t *cr = begin_mark (paper, solid, block);

  if (enter_face (cr, &solid->projection, block->point, block->face))
    {
      motley_paint_mark (painter, cr, &square, mark);
      cairo_restore (cr);
    }
  motley_paper_end (paper, cr);
}

static void
paint_arrow (const MotleySolid *solid,
             const MotleyPainter *painter,
             const MotleyPaper *paper,
             const MotleyMark *mark)
{
  graphene_point_t from = locate_face (solid, mark->cell), to = locate_face (solid, mark->other);
  graphene_rect_t bounds = motley_arrow_get_bounds (from, to, solid->projection.scale);
  cairo_t *cr = motley_paper_begin (paper, &bounds);

  motley_paint_arrow (painter, cr, from, to, solid->projection.scale * 0.8f,
                      motley_arrow_get_color (painter, mark));
  motley_paper_end (paper, cr);
}

static void
paint_next (const MotleySolid *solid,
            const MotleyPainter *painter,
            const MotleyPaper *paper,
            const MotleyMark *mark)
{
  guint gap = solid->board->gap, first = motley_sliding_find_source (solid->board, mark->move);
  graphene_point_t way = solid->projection.axes[motley_slide_get_axis (mark->move)];
  float angle = atan2f (way.y, way.x) + (motley_slide_raises (mark->move) ? 0 : G_PI);
  float reach = solid->projection.scale * 0.48f;
  graphene_point_t from = locate_face (solid, first);
  cairo_t *cr;

  if (first == gap)
    return;
  for (guint i = 1; i <= MAX (mark->number, 1) && gap + i * (first - gap) < solid->board->n_cells;
       i++)
    paint_on_face (solid, painter, paper,
                   &(MotleyMark){ MOTLEY_MARK_SELECTED, .cell = gap + i * (first - gap) });
  cr = begin_mark (paper, solid, &solid->blocks[first]);
  motley_paint_heading (
      painter, cr,
      GRAPHENE_POINT_INIT (from.x + cosf (angle) * reach, from.y + sinf (angle) * reach),
      solid->projection.scale, angle);
  motley_paper_end (paper, cr);
}

void
motley_solid_paint_marks (const MotleySolid *solid,
                          const MotleyPainter *painter,
                          const MotleyPaper *paper,
                          const MotleyMarking *marking)
{
  const MotleyBlock *gap = &solid->blocks[solid->board->gap];
  const MotleyMark *mark;

  if (gap->is_wanted && is_gap_lit (&solid->projection))
    {
      cairo_t *cr = begin_mark (paper, solid, gap);

      paint_gap (cr, &solid->projection, &painter->palette, gap);
      motley_paper_end (paper, cr);
    }
  for (guint i = 0; (mark = motley_marking_get (marking, i)) != NULL; i++)
    if (mark->kind == MOTLEY_MARK_NEXT)
      paint_next (solid, painter, paper, mark);
    else if (mark->kind == MOTLEY_MARK_ARROW)
      paint_arrow (solid, painter, paper, mark);
    else if (mark->kind != MOTLEY_MARK_CROSSER && mark->kind != MOTLEY_MARK_GAP)
      paint_on_face (solid, painter, paper, mark);
}
