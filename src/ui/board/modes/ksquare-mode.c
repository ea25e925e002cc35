#include "ui/board/modes/ksquare-mode.h"

#include "core/ksquare.h"

struct _MotleyKsquareMode
{
  MotleyMode parent_instance;
};

G_DEFINE_FINAL_TYPE (MotleyKsquareMode, motley_ksquare_mode, MOTLEY_TYPE_MODE)

static guint
side_of (MotleyMode *mode)
{
  return motley_ksquare_get_side (motley_mode_get_board (mode));
}

static gboolean
flip (MotleyMode *mode, MotleyMove move)
{
  return motley_mode_play (mode, (MotleyRun){ move, 1 });
}

static void
click (MotleyMode *mode, guint cell)
{
  if (motley_mode_is_cursor_shown (mode) && motley_mode_get_cursor (mode) == cell)
    motley_mode_show_cursor (mode, FALSE);
  else
    motley_mode_set_cursor (mode, cell);
}

static gboolean
drag (MotleyMode *mode, guint from, guint to, gboolean released G_GNUC_UNUSED)
{
  guint k = side_of (mode);

  if (from / k == to / k)
    return flip (mode, motley_flip_row (from / k));
  return from % k == to % k && flip (mode, motley_flip_column (from % k));
}

static gboolean
key (MotleyMode *mode, guint keyval)
{
  guint k = side_of (mode), cursor = motley_mode_get_cursor (mode);

  if (keyval != GDK_KEY_r && keyval != GDK_KEY_c)
    return MOTLEY_MODE_CLASS (motley_ksquare_mode_parent_class)->key (mode, keyval);
  motley_mode_show_cursor (mode, TRUE);
  return flip (mode, keyval == GDK_KEY_r ? motley_flip_row (cursor / k)
                                         : motley_flip_column (cursor % k));
}

/* The cell of the line that is nearest to the middle of the view. */
static guint
locate (MotleyMode *mode, MotleyMove move, gboolean upcoming G_GNUC_UNUSED)
{
  guint k = side_of (mode);
  guint middle = motley_canvas_get_middle (motley_mode_get_canvas (mode));

  return motley_flip_get_cell (move, k, motley_flip_is_column (move) ? middle / k : middle % k);
}

/* The selected tile, and the cells that it can ever reach. */
static void
add_marks (MotleyMode *mode, const MotleyPointer *pointer G_GNUC_UNUSED, GArray *marks)
{
  guint orbit[4];

  if (!motley_mode_is_cursor_shown (mode) || motley_mode_get_next (mode).count > 0)
    return;
  motley_ksquare_get_orbit (side_of (mode), motley_mode_get_cursor (mode), orbit);
  for (guint corner = 1; corner < 4; corner++)
    motley_marks_add (marks, (MotleyMark){ MOTLEY_MARK_TARGET, .cell = orbit[corner] });
  motley_marks_add (marks, (MotleyMark){ MOTLEY_MARK_SELECTED, .cell = orbit[0] });
}

static void
motley_ksquare_mode_class_init (MotleyKsquareModeClass *klass)
{
  MotleyModeClass *mode_class = MOTLEY_MODE_CLASS (klass);

  mode_class->has_handles = TRUE;
  mode_class->drags_tiles = TRUE;
  mode_class->click = click;
  mode_class->drag = drag;
  mode_class->key = key;
  mode_class->locate = locate;
  mode_class->add_marks = add_marks;
}

static void
motley_ksquare_mode_init (MotleyKsquareMode *self G_GNUC_UNUSED)
{
}
