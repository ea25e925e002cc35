#include "config.h"

#include "ui/board/modes/edit-mode.h"

#include <glib/gi18n.h>

#include "core/rules.h"
#include "ui/wording.h"

#define GAP_SIGNS "_*#."
#define SEPARATORS " \t\r\n,;/|[](){}"
#define MOST_CLASHES_MARKED 200

struct _MotleyEditMode
{
  MotleyMode parent_instance;

  guint picked_cell;
  char typed[12];
  gboolean has_advanced; /* the cursor is where typing left it */
  gboolean is_at_end;    /* and that was the last cell, so it could not move on */

  /* What came of the last key, if it needs saying. */
  char *remark;
  gboolean remark_is_fault;
};

G_DEFINE_FINAL_TYPE (MotleyEditMode, motley_edit_mode, MOTLEY_TYPE_MODE)

static MotleyDraft *
draft_of (MotleyEditMode *self)
{
  return motley_workspace_get_draft (motley_mode_get_workspace (MOTLEY_MODE (self)));
}

static gboolean
cancel (MotleyMode *mode)
{
  MotleyEditMode *self = MOTLEY_EDIT_MODE (mode);
  gboolean had_something = self->typed[0] != '\0' || self->picked_cell != MOTLEY_NO_CELL;

  self->typed[0] = '\0';
  self->picked_cell = MOTLEY_NO_CELL;
  self->has_advanced = self->is_at_end = FALSE;
  g_clear_pointer (&self->remark, g_free);
  motley_mode_changed (mode);
  return had_something;
}

/* Every edit ends here, Undo and Redo too. */
static void
follow (MotleyMode *mode)
{
  cancel (mode);
  motley_mode_set_cursor (mode, motley_draft_get_cursor (draft_of (MOTLEY_EDIT_MODE (mode))));
}

static void
finish_edit (MotleyEditMode *self, guint cursor)
{
  motley_draft_set_cursor (draft_of (self), cursor);
  motley_workspace_draft_changed (motley_mode_get_workspace (MOTLEY_MODE (self)));
}

/* Takes @text. */
static void
remark (MotleyEditMode *self, char *text, gboolean is_fault)
{
  g_free (self->remark);
  self->remark = text;
  self->remark_is_fault = is_fault;
  motley_mode_changed (MOTLEY_MODE (self));
}

static void
swap (MotleyEditMode *self, guint a, guint b)
{
  motley_draft_swap (draft_of (self), a, b);
  finish_edit (self, b);
  if (a != b && motley_draft_count_typed (draft_of (self)) == 0)
    motley_canvas_animate (motley_mode_get_canvas (MOTLEY_MODE (self)),
                           (MotleyEffect){ MOTLEY_EFFECT_SWAP, .cell = a, .other = b });
}

void
motley_edit_mode_turn_over (MotleyEditMode *self)
{
  guint cursor = motley_mode_get_cursor (MOTLEY_MODE (self));

  if (!g_str_equal (self->typed, "-") && !motley_edit_mode_commit (self))
    return;
  motley_draft_turn_over (draft_of (self), cursor);
  finish_edit (self, cursor);
}

/* People also write the gap as a sign, or as the number after the last tile. */
static gboolean
read_tile (MotleyEditMode *self, const char *word, gint32 *tile)
{
  const MotleyBoard *board = motley_draft_get_board (draft_of (self));
  gint64 number = 0;

  if ((strlen (word) != 1 || strchr (GAP_SIGNS, word[0]) == NULL) &&
      !g_ascii_string_to_signed (word, 10, -MOTLEY_MAX_CELLS, MOTLEY_MAX_CELLS, &number, NULL))
    return FALSE;
  *tile = motley_board_has_gap (board) && number == board->n_cells ? 0 : number;
  return motley_draft_has_tile (draft_of (self), *tile);
}

static void
refuse (MotleyEditMode *self)
{
  MotleyMode *mode = MOTLEY_MODE (self);
  const MotleyBoard *board = motley_mode_get_board (mode);
  /* Translators: %s is what was typed, and %u the highest tile. */
  char *text = g_strdup_printf (_ ("There is no tile %s: the numbers go up to %u."), self->typed,
                                motley_board_get_highest_tile (board));

  cancel (mode);
  remark (self, text, TRUE);
  gtk_widget_error_bell (GTK_WIDGET (motley_mode_get_canvas (mode)));
}

/* Until the first number is typed every tile looks settled, so one that gives way needs a word. */
static char *
describe_displacement (MotleyDraft *draft, guint cell, gint32 tile)
{
  const MotleyBoard *board = motley_draft_get_board (draft);
  g_autofree char *place = NULL;
  guint other = motley_board_find_tile (board, tile);

  if (motley_draft_count_typed (draft) > 0 || other == cell)
    return NULL;
  place = motley_board_describe_cell (board, other);
  /* Translators: %s is a place, such as “row 2, column 3”. The others are tiles. */
  return g_strdup_printf (_ ("%d came from %s, where %d is now pencilled in."), tile, place,
                          board->cells[cell]);
}

static gboolean
commit (MotleyEditMode *self, gboolean advances)
{
  guint cursor = motley_mode_get_cursor (MOTLEY_MODE (self));
  gboolean is_last = cursor == motley_draft_get_board (draft_of (self))->n_cells - 1;
  char *displacement;
  gint32 tile;

  if (g_str_equal (self->typed, "-"))
    {
      motley_draft_turn_over (draft_of (self), cursor);
      finish_edit (self, cursor);
    }
  if (self->typed[0] == '\0')
    return TRUE;
  if (!read_tile (self, self->typed, &tile))
    {
      refuse (self);
      return FALSE;
    }
  displacement = describe_displacement (draft_of (self), cursor, tile);
  motley_draft_type (draft_of (self), cursor, &tile, 1);
  finish_edit (self, cursor + (advances && !is_last));
  self->has_advanced = advances;
  self->is_at_end = is_last;
  remark (self, displacement, FALSE);
  return TRUE;
}

gboolean
motley_edit_mode_commit (MotleyEditMode *self)
{
  return commit (self, FALSE);
}

gboolean
motley_edit_mode_paste (MotleyEditMode *self, const char *text)
{
  guint n_cells = motley_draft_get_board (draft_of (self))->n_cells;
  guint cursor = motley_mode_get_cursor (MOTLEY_MODE (self));
  g_autoptr (GArray) tiles = g_array_new (FALSE, FALSE, sizeof (gint32));

  while (*(text += strspn (text, SEPARATORS)) != '\0')
    {
      gsize length = strcspn (text, SEPARATORS);
      g_autofree char *word = g_strndup (text, length);
      gint32 tile;

      if (tiles->len == n_cells || !read_tile (self, word, &tile))
        return FALSE;
      g_array_append_val (tiles, tile);
      text += length;
    }
  cursor = tiles->len == n_cells ? 0 : cursor;
  if (tiles->len == 0 || cursor + tiles->len > n_cells)
    return FALSE;
  motley_draft_type (draft_of (self), cursor, (gint32 *) tiles->data, tiles->len);
  finish_edit (self, MIN (cursor + tiles->len, n_cells - 1));
  return TRUE;
}

static void
move_cursor (MotleyEditMode *self, guint cell)
{
  guint picked = self->picked_cell;

  cancel (MOTLEY_MODE (self));
  self->picked_cell = picked;
  motley_draft_set_cursor (draft_of (self), cell);
  motley_mode_set_cursor (MOTLEY_MODE (self), cell);
}

static void
pick_or_swap (MotleyEditMode *self, guint cell)
{
  if (self->picked_cell != MOTLEY_NO_CELL)
    {
      swap (self, self->picked_cell, cell);
      return;
    }
  self->picked_cell = cell;
  move_cursor (self, cell);
}

static void
click (MotleyMode *mode, guint cell)
{
  commit (MOTLEY_EDIT_MODE (mode), FALSE);
  pick_or_swap (MOTLEY_EDIT_MODE (mode), cell);
}

static gboolean
drag (MotleyMode *mode, guint from, guint to, gboolean released)
{
  if (released)
    {
      commit (MOTLEY_EDIT_MODE (mode), FALSE);
      swap (MOTLEY_EDIT_MODE (mode), from, to);
    }
  return released;
}

static void
step (MotleyMode *mode, MotleyAxis axis, int direction)
{
  if (!commit (MOTLEY_EDIT_MODE (mode), FALSE))
    return;
  MOTLEY_MODE_CLASS (motley_edit_mode_parent_class)->step (mode, axis, direction);
  move_cursor (MOTLEY_EDIT_MODE (mode), motley_mode_get_cursor (mode));
}

static void
erase (MotleyEditMode *self, gboolean backwards)
{
  guint cursor = motley_mode_get_cursor (MOTLEY_MODE (self));
  gboolean is_past =
      self->has_advanced ? !self->is_at_end : !motley_draft_is_typed (draft_of (self), cursor);

  cursor -= backwards && is_past && cursor > 0;
  motley_draft_erase (draft_of (self), cursor);
  finish_edit (self, cursor);
}

/* Tab goes through the cells once typing has begun, and leaves the board at either end. */
static gboolean
tab (MotleyEditMode *self, int direction)
{
  guint next = motley_mode_get_cursor (MOTLEY_MODE (self)) + direction;

  if (self->typed[0] != '\0' && direction > 0)
    {
      commit (self, TRUE);
      return TRUE;
    }
  if (!commit (self, FALSE))
    return TRUE;
  if (motley_draft_count_typed (draft_of (self)) == 0 ||
      next >= motley_draft_get_board (draft_of (self))->n_cells)
    return FALSE;
  move_cursor (self, next);
  return TRUE;
}

static gboolean
type_character (MotleyEditMode *self, gunichar character)
{
  const MotleyScene *scene = motley_canvas_get_scene (motley_mode_get_canvas (MOTLEY_MODE (self)));
  const MotleyBoard *board = motley_scene_get_board (scene);
  gsize length = strlen (self->typed);
  gboolean is_gap = character > 0 && character < 128 && strchr (GAP_SIGNS, character) != NULL;

  if (g_unichar_isdigit (character))
    character = '0' + g_unichar_digit_value (character);
  else if (length == 0 && is_gap && motley_board_has_gap (board))
    character = '0';
  else if (length > 0 || character != '-' || !board->rules->has_backs)
    return FALSE;

  /* One digit too many is kept, so that the slip is refused and not taken for another number. */
  if (length <= scene->painter.n_digits)
    memcpy (&self->typed[length], (char[]){ character, '\0' }, 2);
  self->picked_cell = MOTLEY_NO_CELL;
  remark (self, NULL, FALSE);
  return TRUE;
}

static gboolean
key (MotleyMode *mode, guint keyval)
{
  MotleyEditMode *self = MOTLEY_EDIT_MODE (mode);
  gunichar character = gdk_keyval_to_unicode (keyval);
  gsize length = strlen (self->typed);
  gboolean is_enter = keyval == GDK_KEY_Return || keyval == GDK_KEY_KP_Enter;

  if (keyval == GDK_KEY_BackSpace && length > 0)
    {
      self->typed[length - 1] = '\0';
      motley_mode_changed (mode);
    }
  else if (keyval == GDK_KEY_BackSpace || keyval == GDK_KEY_Delete || keyval == GDK_KEY_KP_Delete)
    erase (self, keyval == GDK_KEY_BackSpace);
  else if (keyval == GDK_KEY_Tab || keyval == GDK_KEY_ISO_Left_Tab)
    return tab (self, keyval == GDK_KEY_Tab ? 1 : -1);
  else if (keyval == GDK_KEY_Home || keyval == GDK_KEY_End)
    {
      if (commit (self, FALSE))
        move_cursor (self, keyval == GDK_KEY_Home ? 0 : motley_mode_get_board (mode)->n_cells - 1);
    }
  else if (is_enter || character == ' ' || character == ',' || character == ';' || character == '/')
    {
      if (length > 0)
        commit (self, TRUE);
      else if (!self->has_advanced && (is_enter || character == ' '))
        pick_or_swap (self, motley_mode_get_cursor (mode));
    }
  else if (keyval == GDK_KEY_t)
    motley_edit_mode_turn_over (self);
  else
    return type_character (self, character);
  return TRUE;
}

static char *
describe_clash (MotleyDraft *draft)
{
  const MotleyBoard *board = motley_draft_get_board (draft);
  const GArray *clashes = motley_draft_get_clashes (draft);
  guint last = g_array_index (clashes, guint, clashes->len - 1), first, i = 0;
  gint32 number = ABS (motley_draft_get_tile (draft, last));
  g_autofree char *first_place = NULL, *last_place = motley_board_describe_cell (board, last);

  do
    first = g_array_index (clashes, guint, i++);
  while (ABS (motley_draft_get_tile (draft, first)) != number);
  first_place = motley_board_describe_cell (board, first);

  /* Under one of the two lies a tile that was typed nowhere. */
  if (motley_draft_count_typed (draft) == board->n_cells)
    /* Translators: each %s is a place, such as “row 2, column 3”. */
    return g_strdup_printf (_ ("%d is typed twice, at %s and at %s. %d is missing."), number,
                            first_place, last_place,
                            ABS (board->cells[ABS (board->cells[last]) != number ? last : first]));
  /* Translators: each %s is a place, such as “row 2, column 3”. */
  return g_strdup_printf (_ ("%d is typed twice, at %s and at %s."), number, first_place,
                          last_place);
}

char *
motley_edit_mode_describe (MotleyEditMode *self, gboolean *is_fault)
{
  MotleyDraft *draft = draft_of (self);
  guint n_typed = motley_draft_count_typed (draft);
  guint n_left = motley_draft_get_board (draft)->n_cells - n_typed;
  g_autofree char *left = motley_wording_number (n_left);

  *is_fault =
      self->remark != NULL ? self->remark_is_fault : motley_draft_get_clashes (draft)->len > 0;
  if (self->remark != NULL)
    return g_strdup (self->remark);
  if (*is_fault)
    return describe_clash (draft);
  if (n_typed == 0)
    return g_strdup (motley_draft_get_page (draft) == MOTLEY_PAGE_GOAL ? _ ("Editing the goal")
                                                                       : _ ("Editing the board"));
  if (n_left == 0)
    return g_strdup (_ ("Every cell is typed."));
  return g_strdup_printf (ngettext ("%s cell to go. Done keeps the faint number.",
                                    "%s cells to go. Done keeps the faint numbers.", n_left),
                          left);
}

static void
add_marks (MotleyMode *mode, const MotleyPointer *pointer, GArray *marks)
{
  MotleyEditMode *self = MOTLEY_EDIT_MODE (mode);
  guint held = self->picked_cell != MOTLEY_NO_CELL ? self->picked_cell : pointer->pressed;
  guint cursor = motley_mode_get_cursor (mode);
  const GArray *clashes = motley_draft_get_clashes (draft_of (self));

  for (guint i = 0; i < MIN (clashes->len, MOST_CLASHES_MARKED); i++)
    motley_marks_add (marks,
                      (MotleyMark){ MOTLEY_MARK_FAULT, .cell = g_array_index (clashes, guint, i) });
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
motley_edit_mode_finalize (GObject *object)
{
  g_free (MOTLEY_EDIT_MODE (object)->remark);
  G_OBJECT_CLASS (motley_edit_mode_parent_class)->finalize (object);
}

static void
motley_edit_mode_class_init (MotleyEditModeClass *klass)
{
  MotleyModeClass *mode_class = MOTLEY_MODE_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = motley_edit_mode_finalize;
  mode_class->drags_tiles = TRUE;
  mode_class->click = click;
  mode_class->drag = drag;
  mode_class->step = step;
  mode_class->key = key;
  mode_class->cancel = cancel;
  mode_class->follow = follow;
  mode_class->add_marks = add_marks;
}

static void
motley_edit_mode_init (MotleyEditMode *self)
{
  self->picked_cell = MOTLEY_NO_CELL;
}
