/* Playing a sliding box: a click pushes the run of tiles up to the gap. */

#include "ui/board/board-view-private.h"

#include <math.h>

#include "core/sliding.h"

static void
click (MotleyBoardView *self, guint cell)
{
  MotleyRun run = { 0 };

  run.count = motley_sliding_find_push (motley_board_view_get_board (self), cell, &run.move);
  if (!motley_workspace_click (self->workspace, run))
    motley_board_view_nudge (self, cell);
}

static void
step (MotleyBoardView *self, MotleyAxis axis, int direction)
{
  motley_workspace_click (self->workspace,
                          (MotleyRun){ motley_slide_along (axis, direction > 0), 1 });
}

static guint
locate (MotleyBoardView *self, MotleyMove move, gboolean upcoming)
{
  const MotleyBoard *board = motley_board_view_get_board (self);

  return upcoming ? motley_sliding_find_source (board, move) : board->gap;
}

/* Which way the tile at @cell goes on the screen, in degrees clockwise from the right. */
static float
heading_of (MotleyBoardView *self, guint cell, MotleyMove move)
{
  const MotleyLayout *layout = &self->layout;
  MotleyAxis axis = motley_slide_get_axis (move);
  graphene_rect_t from, to;

  if (axis == layout->cut.through && motley_layout_get_cell_rect (layout, cell, &from) &&
      motley_layout_get_cell_rect (layout, motley_board_view_get_board (self)->gap, &to))
    return atan2f (to.origin.y - from.origin.y, to.origin.x - from.origin.x) * 180 / G_PI;
  return (axis == layout->cut.across ? 0 : 90) + (motley_slide_raises (move) ? 0 : 180);
}

/* An arrow on the edge of the tile that faces where it would go. */
static void
paint_heading (
    MotleyBoardView *self, GtkSnapshot *snapshot, guint cell, MotleyMove move, float share)
{
  float degrees = heading_of (self, cell, move), angle = degrees * G_PI / 180, reach;
  graphene_point_t centre;
  graphene_rect_t rect;

  if (!motley_layout_get_cell_rect (&self->layout, cell, &rect))
    return;
  graphene_rect_get_center (&rect, &centre);
  reach = rect.size.width * 0.45f / MAX (fabsf (cosf (angle)), fabsf (sinf (angle)));
  centre.x = roundf (centre.x + cosf (angle) * reach);
  centre.y = roundf (centre.y + sinf (angle) * reach);
  motley_paint_arrow (&self->painter, snapshot, centre,
                      CLAMP (roundf (rect.size.width * share), 6, 100 * share), degrees);
}

/* In every other slice, the tile that lies in line with the gap and so can cross. */
static void
paint_crossers (MotleyBoardView *self, GtkSnapshot *snapshot, const MotleyBoard *board)
{
  MotleyPlace place = motley_cut_get_place (&self->layout.cut, board->gap);

  for (guint i = 0; i < self->layout.n_panels; i++)
    {
      MotleyMove move;
      guint cell, distance;

      place.slice = self->layout.panels[i].slice;
      cell = motley_cut_get_cell (&self->layout.cut, place);
      distance = motley_sliding_find_push (board, cell, &move);
      if (distance == 0 || motley_motion_covers (self->motion, board, cell))
        continue;
      motley_board_view_paint_ring (
          self, snapshot, cell, 0.6f,
          motley_color_fade (self->painter.palette.accent, distance == 1 ? 0.9f : 0.55f));
      if (!self->layout.is_picture)
        paint_heading (self, snapshot, cell, move, 0.12f);
    }
}

static void
paint_hovered_run (MotleyBoardView *self, GtkSnapshot *snapshot, const MotleyBoard *board)
{
  guint cell = motley_board_view_get_hovered_cell (self);
  MotleyMove move;

  while (cell != MOTLEY_NO_CELL && motley_sliding_find_push (board, cell, &move) > 0)
    {
      int stride = motley_shape_stride (&board->shape, motley_slide_get_axis (move));
      graphene_rect_t rect;

      if (motley_layout_get_cell_rect (&self->layout, cell, &rect))
        {
          GskRoundedRect tile = motley_tile_outline (&rect);

          motley_paint_fill (snapshot, &tile, (GdkRGBA){ 1, 1, 1, 0.25f });
        }
      cell += motley_slide_raises (move) ? stride : -stride;
    }
}

static void
paint_marks (MotleyBoardView *self, GtkSnapshot *snapshot)
{
  const MotleyBoard *board = motley_board_view_get_board (self);
  MotleyPlayback *playback = motley_workspace_get_playback (self->workspace);
  GdkRGBA accent = self->painter.palette.accent;
  MotleyMove hint;

  if (motley_workspace_get_verdict (self->workspace)->reason == MOTLEY_REASON_SOLVED)
    return;
  if (self->layout.is_picture || motley_layout_is_cropped (&self->layout))
    motley_board_view_paint_ring (self, snapshot, board->gap, 1, accent);
  if (playback != NULL && motley_playback_is_playing (playback))
    return;

  if (motley_motion_is_idle (self->motion))
    paint_hovered_run (self, snapshot, board);
  if (motley_board_view_get_hint (self, &hint))
    {
      guint cell = motley_sliding_find_source (board, hint);

      motley_board_view_paint_ring (self, snapshot, cell, 1.5f, accent);
      paint_heading (self, snapshot, cell, hint, 0.2f);
    }
  else if (self->explanation == NULL)
    paint_crossers (self, snapshot, board);
}

const MotleyBoardMode motley_sliding_mode = {
  .click = click,
  .step = step,
  .locate = locate,
  .animate = motley_motion_slide,
  .paint_marks = paint_marks,
};
