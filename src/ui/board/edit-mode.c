/* Editing either family. A typed number goes to the cursor, which then moves on, so a puzzle on
 * paper is entered by typing it in reading order. */

#include "ui/board/board-view-private.h"

static void
swap (MotleyBoardView *self, guint a, guint b)
{
  self->picked_cell = MOTLEY_NO_CELL;
  motley_workspace_swap (self->workspace, a, b);
  if (a != b && motley_board_view_can_animate (self))
    motley_motion_swap (self->motion, a, b);
  motley_board_view_set_cursor (self, b);
  motley_board_view_refresh (self);
}

static gboolean
is_typing (MotleyBoardView *self)
{
  return self->typed[0] != '\0';
}

void
motley_board_view_turn_tile_over (MotleyBoardView *self)
{
  const MotleyBoard *board = motley_board_view_get_board (self);

  motley_board_view_cancel (self);
  if (board->rules->has_backs)
    motley_workspace_place (self->workspace, self->cursor, -board->cells[self->cursor]);
}

/* Returns whether the board has such a tile. */
static gboolean
place_typed_tile (MotleyBoardView *self)
{
  gint32 tile = g_ascii_strtoll (self->typed, NULL, 10);

  motley_board_view_cancel (self);
  if (motley_workspace_place (self->workspace, self->cursor, tile))
    return TRUE;
  motley_board_view_nudge (self, self->cursor);
  return FALSE;
}

void
motley_board_view_commit_typing (MotleyBoardView *self)
{
  if (g_str_equal (self->typed, "-"))
    motley_board_view_turn_tile_over (self);
  else if (is_typing (self))
    place_typed_tile (self);
}

static void
commit_and_move_on (MotleyBoardView *self)
{
  guint n_cells = motley_board_view_get_board (self)->n_cells;

  if (g_str_equal (self->typed, "-"))
    motley_board_view_turn_tile_over (self);
  else if (place_typed_tile (self))
    motley_board_view_set_cursor (self, (self->cursor + 1) % n_cells);
}

static void
click (MotleyBoardView *self, guint cell)
{
  motley_board_view_commit_typing (self);
  if (self->picked_cell != MOTLEY_NO_CELL)
    {
      swap (self, self->picked_cell, cell);
      return;
    }
  self->picked_cell = cell;
  motley_board_view_set_cursor (self, cell);
}

static gboolean
drag (MotleyBoardView *self, guint from, guint to, gboolean released)
{
  if (released)
    {
      motley_board_view_commit_typing (self);
      swap (self, from, to);
    }
  return released;
}

static void
step (MotleyBoardView *self, MotleyAxis axis, int direction)
{
  motley_board_view_commit_typing (self);
  motley_board_view_step_cursor (self, axis, direction);
}

static gboolean
key (MotleyBoardView *self, guint keyval)
{
  gunichar character = gdk_keyval_to_unicode (keyval);
  gsize length = strlen (self->typed);
  gboolean has_backs = motley_board_view_get_board (self)->rules->has_backs;
  gboolean is_enter = keyval == GDK_KEY_Return || keyval == GDK_KEY_KP_Enter;

  if ((character >= '0' && character <= '9') || (character == '-' && length == 0 && has_backs))
    {
      self->picked_cell = MOTLEY_NO_CELL;
      if (length < self->painter.n_digits)
        memcpy (&self->typed[length], (char[]){ character, '\0' }, 2);
    }
  else if (keyval == GDK_KEY_BackSpace && length > 0)
    self->typed[length - 1] = '\0';
  else if ((is_enter || character == ' ' || character == ',') && length > 0)
    commit_and_move_on (self);
  else if (is_enter || character == ' ')
    click (self, self->cursor);
  else if (keyval == GDK_KEY_t)
    motley_board_view_turn_tile_over (self);
  else
    return FALSE;

  gtk_widget_queue_draw (GTK_WIDGET (self));
  return TRUE;
}

static void
paint_typing (MotleyBoardView *self, GtkSnapshot *snapshot)
{
  const MotleyPalette *palette = &self->painter.palette;
  g_autofree char *text = g_strconcat (self->typed, "_", NULL);
  graphene_point_t centre;
  graphene_rect_t rect;
  GskRoundedRect tile;

  if (!motley_layout_get_cell_rect (&self->layout, self->cursor, &rect))
    return;
  tile = motley_tile_outline (&rect);
  graphene_rect_get_center (&rect, &centre);
  motley_paint_fill (snapshot, &tile, palette->accent);
  motley_paint_text (&self->painter, snapshot, centre,
                     MAX (rect.size.width * MIN (0.4f, 1.3f / strlen (text)), 6),
                     palette->on_accent, text);
}

static void
paint_marks (MotleyBoardView *self, GtkSnapshot *snapshot)
{
  const MotleyPalette *palette = &self->painter.palette;
  guint held = self->picked_cell != MOTLEY_NO_CELL ? self->picked_cell : self->pressed_cell;

  if (is_typing (self))
    paint_typing (self, snapshot);
  if (held != MOTLEY_NO_CELL)
    motley_board_view_paint_ring (self, snapshot, motley_board_view_get_hovered_cell (self), 0.7f,
                                  palette->accent);
  motley_board_view_paint_ring (self, snapshot, self->cursor, 1, palette->text);
  motley_board_view_paint_ring (self, snapshot, held, 2, palette->accent);
}

const MotleyBoardMode motley_edit_mode = {
  .drags_tiles = TRUE,
  .click = click,
  .drag = drag,
  .step = step,
  .key = key,
  .paint_marks = paint_marks,
};
