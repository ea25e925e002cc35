#include "ui/board/modes/edit-mode.h"

struct _MotleyEditMode
{
  MotleyMode parent_instance;

  guint picked_cell;
  char typed[10];
};

G_DEFINE_FINAL_TYPE (MotleyEditMode, motley_edit_mode, MOTLEY_TYPE_MODE)

static gboolean
cancel (MotleyMode *mode)
{
  MotleyEditMode *self = MOTLEY_EDIT_MODE (mode);
  gboolean had_something = self->typed[0] != '\0' || self->picked_cell != MOTLEY_NO_CELL;

  self->typed[0] = '\0';
  self->picked_cell = MOTLEY_NO_CELL;
  motley_mode_changed (mode);
  return had_something;
}

static void
swap (MotleyMode *mode, guint a, guint b)
{
  cancel (mode);
  motley_workspace_swap (motley_mode_get_workspace (mode), a, b);
  if (a != b)
    motley_canvas_animate (motley_mode_get_canvas (mode),
                           (MotleyEffect){ MOTLEY_EFFECT_SWAP, .cell = a, .other = b });
  motley_mode_set_cursor (mode, b);
}

void
motley_edit_mode_turn_over (MotleyEditMode *self)
{
  MotleyMode *mode = MOTLEY_MODE (self);
  const MotleyBoard *board = motley_mode_get_board (mode);
  guint cursor = motley_mode_get_cursor (mode);

  cancel (mode);
  if (board->rules->has_backs)
    motley_workspace_place (motley_mode_get_workspace (mode), cursor, -board->cells[cursor]);
}

/* Returns whether a tile was placed. */
static gboolean
commit (MotleyEditMode *self)
{
  MotleyMode *mode = MOTLEY_MODE (self);
  gint32 tile = g_ascii_strtoll (self->typed, NULL, 10);
  guint cursor = motley_mode_get_cursor (mode);

  if (g_str_equal (self->typed, "-"))
    motley_edit_mode_turn_over (self);
  if (self->typed[0] == '\0')
    return FALSE;
  cancel (mode);
  if (motley_workspace_place (motley_mode_get_workspace (mode), cursor, tile))
    return TRUE;
  motley_canvas_animate (motley_mode_get_canvas (mode),
                         (MotleyEffect){ MOTLEY_EFFECT_NUDGE, .cell = cursor });
  return FALSE;
}

void
motley_edit_mode_commit (MotleyEditMode *self)
{
  commit (self);
}

static void
click (MotleyMode *mode, guint cell)
{
  MotleyEditMode *self = MOTLEY_EDIT_MODE (mode);

  commit (self);
  if (self->picked_cell != MOTLEY_NO_CELL)
    {
      swap (mode, self->picked_cell, cell);
      return;
    }
  self->picked_cell = cell;
  motley_mode_set_cursor (mode, cell);
}

static gboolean
drag (MotleyMode *mode, guint from, guint to, gboolean released)
{
  if (released)
    {
      commit (MOTLEY_EDIT_MODE (mode));
      swap (mode, from, to);
    }
  return released;
}

static void
step (MotleyMode *mode, MotleyAxis axis, int direction)
{
  commit (MOTLEY_EDIT_MODE (mode));
  MOTLEY_MODE_CLASS (motley_edit_mode_parent_class)->step (mode, axis, direction);
}

static gboolean
key (MotleyMode *mode, guint keyval)
{
  MotleyEditMode *self = MOTLEY_EDIT_MODE (mode);
  const MotleyBoard *board = motley_mode_get_board (mode);
  gunichar character = gdk_keyval_to_unicode (keyval);
  gsize length = strlen (self->typed);
  gboolean is_enter = keyval == GDK_KEY_Return || keyval == GDK_KEY_KP_Enter;

  if ((character >= '0' && character <= '9') ||
      (character == '-' && length == 0 && board->rules->has_backs))
    {
      self->picked_cell = MOTLEY_NO_CELL;
      if (length < motley_canvas_get_scene (motley_mode_get_canvas (mode))->painter.n_digits)
        memcpy (&self->typed[length], (char[]){ character, '\0' }, 2);
    }
  else if (keyval == GDK_KEY_BackSpace && length > 0)
    self->typed[length - 1] = '\0';
  else if ((is_enter || character == ' ' || character == ',') && length > 0)
    {
      if (commit (self))
        motley_mode_set_cursor (mode, (motley_mode_get_cursor (mode) + 1) % board->n_cells);
    }
  else if (is_enter || character == ' ')
    click (mode, motley_mode_get_cursor (mode));
  else if (keyval == GDK_KEY_t)
    motley_edit_mode_turn_over (self);
  else
    return FALSE;

  motley_mode_changed (mode);
  return TRUE;
}

static void
add_marks (MotleyMode *mode, const MotleyPointer *pointer, GArray *marks)
{
  MotleyEditMode *self = MOTLEY_EDIT_MODE (mode);
  guint held = self->picked_cell != MOTLEY_NO_CELL ? self->picked_cell : pointer->pressed;
  guint cursor = motley_mode_get_cursor (mode);

  if (self->typed[0] != '\0')
    motley_marks_add (marks,
                      (MotleyMark){ MOTLEY_MARK_TYPING, .cell = cursor, .text = self->typed });
  if (held != MOTLEY_NO_CELL && pointer->hovered != MOTLEY_NO_CELL)
    motley_marks_add (marks, (MotleyMark){ MOTLEY_MARK_TARGET, .cell = pointer->hovered });
  motley_marks_add (marks, (MotleyMark){ MOTLEY_MARK_FOCUS, .cell = cursor });
  if (held != MOTLEY_NO_CELL)
    motley_marks_add (marks, (MotleyMark){ MOTLEY_MARK_SELECTED, .cell = held });
}

static void
motley_edit_mode_class_init (MotleyEditModeClass *klass)
{
  MotleyModeClass *mode_class = MOTLEY_MODE_CLASS (klass);

  mode_class->drags_tiles = TRUE;
  mode_class->click = click;
  mode_class->drag = drag;
  mode_class->step = step;
  mode_class->key = key;
  mode_class->cancel = cancel;
  mode_class->add_marks = add_marks;
}

static void
motley_edit_mode_init (MotleyEditMode *self)
{
  self->picked_cell = MOTLEY_NO_CELL;
}
