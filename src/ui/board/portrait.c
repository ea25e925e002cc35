#include "ui/board/portrait.h"

#include <math.h>

#include "core/rules.h"
#include "ui/board/flat/animator.h"
#include "ui/board/marking.h"
#include "ui/board/mosaic.h"
#include "ui/board/motion.h"
#include "ui/solid/solid-painter.h"

/* Boards are laid out at one size, and scaled. */
#define CELL_SIZE 72
#define SOLID_MARGIN 0.5f
#define MOST_CELLS_WITH_TILES 10000
#define LEAST_PIXELS_WITH_TILES 7

struct MotleyPortrait
{
  MotleyPainter painter;
  MotleyAxis through;
  gboolean is_solid;
  MotleyPose pose;
};

MotleyPortrait *
motley_portrait_new (const MotleyPortraitStyle *style)
{
  MotleyPortrait *portrait = g_new0 (MotleyPortrait, 1);

  /* A font map serves only one thread. */
  g_autoptr (PangoFontMap) fonts = pango_cairo_font_map_new ();
  PangoContext *context = pango_font_map_create_context (fonts);
  PangoFontDescription *sans = pango_font_description_from_string ("Sans");

  pango_context_set_font_description (context,
                                      style != NULL && style->font != NULL ? style->font : sans);
  pango_font_description_free (sans);
  motley_painter_init (&portrait->painter, context);
  g_object_unref (context);
  portrait->through = MOTLEY_AXIS_Z;
  if (style == NULL)
    return portrait;

  motley_painter_set_style (&portrait->painter, &style->style);
  portrait->painter.palette = style->palette;
  portrait->through = style->through;
  portrait->is_solid = style->is_solid;
  portrait->pose = style->pose;
  return portrait;
}

void
motley_portrait_free (MotleyPortrait *portrait)
{
  motley_painter_clear (&portrait->painter);
  g_free (portrait);
}

GdkRGBA
motley_portrait_get_background (MotleyPortrait *portrait)
{
  return portrait->painter.palette.background;
}

static graphene_size_t
lay_out (MotleyPortrait *portrait, const MotleyBoard *board, float aspect, MotleyLayout *layout)
{
  const MotleyShape *shape = &board->shape;
  MotleyCut cut = motley_cut_along (shape, motley_shape_count_dimensions (shape) == 3
                                               ? portrait->through
                                               : motley_cut_get_usual_axis (shape));

  return motley_layout_compute_whole (layout, &cut, CELL_SIZE, aspect);
}

static gboolean
shows_solid (MotleyPortrait *portrait, const MotleyBoard *board)
{
  return portrait->is_solid && motley_shape_suits_solid (&board->shape);
}

static graphene_size_t
measure_solid (MotleyPortrait *portrait, const MotleyBoard *board)
{
  graphene_size_t size = motley_pose_measure (portrait->pose, &board->shape);

  return GRAPHENE_SIZE_INIT ((size.width + SOLID_MARGIN) * CELL_SIZE,
                             (size.height + SOLID_MARGIN) * CELL_SIZE);
}

graphene_size_t
motley_portrait_measure (MotleyPortrait *portrait,
                         const MotleyBoard *board,
                         float cell_size,
                         float aspect)
{
  MotleyLayout layout;
  graphene_size_t size = shows_solid (portrait, board) ? measure_solid (portrait, board)
                                                       : lay_out (portrait, board, aspect, &layout);

  return GRAPHENE_SIZE_INIT (ceilf (size.width * cell_size / CELL_SIZE),
                             ceilf (size.height * cell_size / CELL_SIZE));
}

static MotleyLook
get_look (const MotleyPainter *painter,
          const MotleyBoard *board,
          const MotleyMarking *marking,
          guint cell)
{
  MotleyLook look = motley_painter_get_look (painter, board, board->cells[cell], cell);

  motley_marking_dress (marking, cell, &look);
  return look;
}

static gboolean
is_moving (const MotleyMoment *moment)
{
  return moment->run.count > 0 && moment->progress < 1;
}

static void
draw_tiles (const MotleyFlatPainter *flat, const MotleyMoment *moment, const MotleyMarking *marking)
{
  const MotleyBoard *board = flat->board;
  MotleyAnimator *animator = motley_animator_new ();
  gboolean is_seamless =
      flat->painter->style.picture != NULL && !is_moving (moment) && motley_board_is_solved (board);

  if (is_moving (moment))
    {
      motley_animator_move (animator, board, flat->layout, moment->run, INFINITY);
      motley_animator_seek (animator, moment->progress);
    }
  for (guint cell = 0; cell < board->n_cells; cell++)
    {
      MotleyLook look = motley_animator_covers (animator, board, cell)
                            ? (MotleyLook){ .empty = TRUE }
                            : get_look (flat->painter, board, marking, cell);
      graphene_rect_t rect;

      look.seamless = is_seamless;
      motley_layout_get_cell_rect (flat->layout, cell, &rect);
      motley_paint_tile (flat->painter, flat->paper.cr, &rect, &look);
    }
  motley_animator_paint (animator, flat);
  motley_animator_free (animator);
}

static gboolean
is_too_fine (cairo_t *cr, const MotleyBoard *board)
{
  double across = CELL_SIZE, down = 0;

  cairo_user_to_device_distance (cr, &across, &down);
  return board->n_cells > MOST_CELLS_WITH_TILES ||
         (hypot (across, down) < LEAST_PIXELS_WITH_TILES &&
          cairo_surface_get_type (cairo_get_target (cr)) == CAIRO_SURFACE_TYPE_IMAGE);
}

/* Fits a drawing of @size to the middle of @room. */
static void
fit (cairo_t *cr, graphene_size_t size, graphene_size_t room)
{
  double scale = MIN (room.width / size.width, room.height / size.height);

  cairo_translate (cr, (room.width - size.width * scale) / 2,
                   (room.height - size.height * scale) / 2);
  cairo_scale (cr, scale, scale);
}

static void
draw_solid (MotleyPortrait *portrait,
            cairo_t *cr,
            graphene_size_t room,
            const MotleyMoment *moment,
            const MotleyMarking *marking)
{
  const MotleyBoard *board = moment->board;
  graphene_size_t size = measure_solid (portrait, board);
  MotleyProjection projection = motley_projection_for (
      portrait->pose, &board->shape, CELL_SIZE, motley_spot_of_middle (&board->shape),
      GRAPHENE_POINT_INIT (size.width / 2, size.height / 2));
  g_autoptr (MotleySolid) solid = motley_solid_new (&projection, board);

  for (guint cell = 0; cell < board->n_cells; cell++)
    solid->blocks[cell].look = get_look (&portrait->painter, board, marking, cell);
  motley_solid_open (solid, marking, is_moving (moment) || !motley_board_is_solved (board));
  motley_solid_expose (solid);
  if (is_moving (moment))
    motley_solid_rewind (solid, moment->run, motley_ease_out (moment->progress));
  fit (cr, size, room);
  motley_solid_paint (solid, &portrait->painter, cr, NULL, NULL);
  motley_solid_paint_marks (solid, &portrait->painter, &(MotleyPaper){ .cr = cr }, marking);
}

static void
draw_slices (MotleyPortrait *portrait,
             cairo_t *cr,
             graphene_size_t room,
             const MotleyMoment *moment,
             const MotleyMarking *marking)
{
  MotleyLayout layout;
  MotleyFlatPainter flat = { &portrait->painter, moment->board, &layout, { .cr = cr } };
  graphene_size_t size = lay_out (portrait, moment->board, room.width / room.height, &layout);
  const MotleyMark *mark;

  fit (cr, size, room);
  layout.is_mosaic = is_too_fine (cr, moment->board);
  for (guint panel = 0; panel < layout.n_panels; panel++)
    {
      graphene_rect_t cells = motley_layout_get_panel_rect (&layout, panel);

      motley_flat_paint_tray (&flat, panel);
      motley_flat_paint_title (&flat, panel, FALSE);
      if (layout.is_mosaic)
        motley_mosaic_paint (flat.painter, cr, flat.board, &layout.cut, panel, &cells,
                             MOTLEY_MAX_SIDE);
    }
  if (!layout.is_mosaic)
    draw_tiles (&flat, moment, marking);
  for (guint i = 0; (mark = motley_marking_get (marking, i)) != NULL; i++)
    motley_flat_paint_mark (&flat, mark);
}

void
motley_portrait_draw (
    MotleyPortrait *portrait, cairo_t *cr, double width, double height, const MotleyMoment *moment)
{
  MotleyMarking marking = { 0 };

  motley_painter_suit_board (&portrait->painter, moment->board);
  motley_marking_set (&marking, MOTLEY_MARKS_PLAYBACK, moment->marks, moment->board->n_cells);
  cairo_save (cr);
  cairo_new_path (cr);
  if (shows_solid (portrait, moment->board))
    draw_solid (portrait, cr, GRAPHENE_SIZE_INIT (width, height), moment, &marking);
  else
    draw_slices (portrait, cr, GRAPHENE_SIZE_INIT (width, height), moment, &marking);
  cairo_restore (cr);
  motley_marking_clear (&marking);
}
