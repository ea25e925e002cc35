/* Playing a k-Square: a handle, a drag along a line, or R and C at the cursor flip it. */

#include "ui/board/board-view-private.h"

#include "core/ksquare.h"

static guint
side_of (MotleyBoardView *self)
{
  return motley_board_view_get_board (self)->shape.size[MOTLEY_AXIS_X];
}

static gboolean
flip (MotleyBoardView *self, MotleyMove move)
{
  return motley_workspace_click (self->workspace, (MotleyRun){ move, 1 });
}

static void
click (MotleyBoardView *self, guint cell)
{
  gboolean deselects = self->cursor_shown && self->cursor == cell;

  motley_board_view_set_cursor (self, cell);
  self->cursor_shown = !deselects;
}

static gboolean
drag (MotleyBoardView *self, guint from, guint to, gboolean released G_GNUC_UNUSED)
{
  guint k = side_of (self);

  if (from / k == to / k)
    return flip (self, motley_flip_row (from / k));
  return from % k == to % k && flip (self, motley_flip_column (from % k));
}

static gboolean
key (MotleyBoardView *self, guint keyval)
{
  guint k = side_of (self);

  if (keyval != GDK_KEY_r && keyval != GDK_KEY_c)
    return FALSE;
  self->cursor_shown = TRUE;
  return flip (self, keyval == GDK_KEY_r ? motley_flip_row (self->cursor / k)
                                         : motley_flip_column (self->cursor % k));
}

/* The cell of the line that is nearest to the middle of the view. */
static guint
locate (MotleyBoardView *self, MotleyMove move, gboolean upcoming G_GNUC_UNUSED)
{
  guint k = side_of (self), line = motley_flip_get_line (move);

  if (motley_flip_is_column (move))
    return (guint) CLAMP (self->centre[GTK_ORIENTATION_VERTICAL], 0, k - 1) * k + line;
  return line * k + (guint) CLAMP (self->centre[GTK_ORIENTATION_HORIZONTAL], 0, k - 1);
}

static void
paint_line (MotleyBoardView *self, GtkSnapshot *snapshot, MotleyMove move, float weight)
{
  graphene_rect_t rect;

  if (motley_layout_get_line_rect (&self->layout, motley_flip_is_column (move),
                                   motley_flip_get_line (move), &rect))
    motley_paint_ring (snapshot, &rect, weight, self->painter.palette.accent);
}

/* The selected tile, and the cells that it can ever reach. */
static void
paint_orbit (MotleyBoardView *self, GtkSnapshot *snapshot)
{
  guint orbit[4];

  motley_ksquare_get_orbit (side_of (self), self->cursor, orbit);
  for (guint corner = 1; corner < 4; corner++)
    motley_board_view_paint_ring (self, snapshot, orbit[corner], 0.6f,
                                  motley_color_fade (self->painter.palette.accent, 0.85f));
  motley_board_view_paint_ring (self, snapshot, self->cursor, 1.4f, self->painter.palette.accent);
}

static void
paint_marks (MotleyBoardView *self, GtkSnapshot *snapshot)
{
  MotleyMove move;

  if (motley_board_view_get_hint (self, &move))
    paint_line (self, snapshot, move, 1.4f);
  else if (self->cursor_shown)
    paint_orbit (self, snapshot);

  if (self->pointer_inside && motley_motion_is_idle (self->motion) &&
      motley_handles_pick (self->handles, self->pointer.x, self->pointer.y, &move))
    paint_line (self, snapshot, move, 0.8f);
}

const MotleyBoardMode motley_ksquare_mode = {
  .has_handles = TRUE,
  .drags_tiles = TRUE,
  .click = click,
  .drag = drag,
  .step = motley_board_view_step_cursor,
  .key = key,
  .locate = locate,
  .animate = motley_motion_flip,
  .paint_marks = paint_marks,
};
