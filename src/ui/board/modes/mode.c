#include "ui/board/modes/mode.h"

#include "core/sliding.h"
#include "ui/board/modes/edit-mode.h"
#include "ui/board/modes/ksquare-mode.h"
#include "ui/board/modes/sliding-mode.h"
#include "ui/compat.h"

/* After a win, moves count again once the hands have been still for this long. */
#define OVERRUN_MICROSECONDS 1000000

typedef struct
{
  MotleyCanvas *canvas;
  guint cursor;
  gboolean cursor_shown;
  gint64 overrun_end;
} MotleyModePrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (MotleyMode, motley_mode, G_TYPE_OBJECT)

static guint changed_signal;

static MotleyModePrivate *
private_of (MotleyMode *self)
{
  return motley_mode_get_instance_private (self);
}

static void
step_cursor (MotleyMode *self, MotleyAxis axis, int step)
{
  const MotleyShape *shape = &motley_mode_get_board (self)->shape;
  guint cursor = motley_mode_get_cursor (self);

  if (motley_shape_coordinate (shape, cursor, axis) + step >= shape->size[axis])
    step = 0;
  motley_mode_set_cursor (self, cursor + step * (int) motley_shape_stride (shape, axis));
}

static gboolean
deal_after_win (MotleyMode *self, guint keyval)
{
  MotleyWorkspace *workspace = motley_mode_get_workspace (self);

  return (keyval == GDK_KEY_space || keyval == GDK_KEY_Return || keyval == GDK_KEY_KP_Enter) &&
         motley_workspace_is_solved (workspace) &&
         motley_workspace_get_playback (workspace) == NULL &&
         gtk_widget_activate_action (GTK_WIDGET (motley_mode_get_canvas (self)), "win.deal-again",
                                     NULL);
}

static void
motley_mode_class_init (MotleyModeClass *klass)
{
  klass->step = step_cursor;
  klass->key = deal_after_win;
  changed_signal = g_signal_new ("changed", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);
}

static void
motley_mode_init (MotleyMode *self G_GNUC_UNUSED)
{
}

GType
motley_mode_choose_type (MotleyWorkspace *workspace)
{
  static GType (*const play_modes[MOTLEY_N_FAMILIES]) (void) = {
    [MOTLEY_FAMILY_KSQUARE] = motley_ksquare_mode_get_type,
    [MOTLEY_FAMILY_SLIDING] = motley_sliding_mode_get_type,
  };

  if (motley_workspace_get_draft (workspace) != NULL)
    return MOTLEY_TYPE_EDIT_MODE;
  return play_modes[motley_workspace_get_board (workspace)->shape.family]();
}

MotleyMode *
motley_mode_new (GType type, MotleyCanvas *canvas)
{
  MotleyMode *self = g_object_new (type, NULL);

  private_of (self)->canvas = canvas;
  return self;
}

MotleyCanvas *
motley_mode_get_canvas (MotleyMode *self)
{
  return private_of (self)->canvas;
}

MotleyWorkspace *
motley_mode_get_workspace (MotleyMode *self)
{
  return motley_canvas_get_scene (motley_mode_get_canvas (self))->workspace;
}

const MotleyBoard *
motley_mode_get_board (MotleyMode *self)
{
  return motley_workspace_get_board (motley_mode_get_workspace (self));
}

void
motley_mode_changed (MotleyMode *self)
{
  g_signal_emit (self, changed_signal, 0);
}

void
motley_mode_note_win (MotleyMode *self)
{
  private_of (self)->overrun_end = g_get_monotonic_time () + OVERRUN_MICROSECONDS;
}

gboolean
motley_mode_play (MotleyMode *self, MotleyRun run)
{
  MotleyWorkspace *workspace = motley_mode_get_workspace (self);

  if (!motley_workspace_is_solved (workspace) ||
      g_get_monotonic_time () >= private_of (self)->overrun_end)
    return motley_workspace_click (workspace, run);
  motley_mode_note_win (self);
  return TRUE;
}

gboolean
motley_mode_can_push (MotleyMode *self, guint cell)
{
  const MotleyBoard *board = motley_mode_get_board (self);
  MotleyMove move;

  return cell != MOTLEY_NO_CELL && motley_board_has_gap (board) &&
         motley_sliding_find_push (board, cell, &move) > 0;
}

guint
motley_mode_get_cursor (MotleyMode *self)
{
  return private_of (self)->cursor;
}

void
motley_mode_set_cursor (MotleyMode *self, guint cell)
{
  MotleyCanvas *canvas = motley_mode_get_canvas (self);
  g_autofree char *name = motley_scene_describe (motley_canvas_get_scene (canvas), cell);

  private_of (self)->cursor = cell;
  motley_compat_announce (GTK_WIDGET (canvas), name);
  motley_canvas_reveal (canvas, cell);
  motley_mode_show_cursor (self, TRUE);
}

gboolean
motley_mode_is_cursor_shown (MotleyMode *self)
{
  return private_of (self)->cursor_shown;
}

void
motley_mode_show_cursor (MotleyMode *self, gboolean shown)
{
  private_of (self)->cursor_shown = shown;
  motley_mode_changed (self);
}

gboolean
motley_mode_cancel (MotleyMode *self)
{
  MotleyModeClass *class = MOTLEY_MODE_GET_CLASS (self);

  return class->cancel != NULL && class->cancel (self);
}

void
motley_mode_follow (MotleyMode *self)
{
  if (MOTLEY_MODE_GET_CLASS (self)->follow != NULL)
    MOTLEY_MODE_GET_CLASS (self)->follow (self);
}

MotleyRun
motley_mode_get_next (MotleyMode *self)
{
  MotleyWorkspace *workspace = motley_mode_get_workspace (self);
  MotleyPlayback *playback = motley_workspace_get_playback (workspace);
  MotleyRun next = { 0 };

  if (playback != NULL && motley_playback_is_followable (playback))
    return motley_playback_get_push (playback, motley_playback_get_position (playback));
  if (motley_assistant_get_hint (motley_workspace_get_assistant (workspace), &next.move))
    next.count = 1;
  return next;
}

GArray *
motley_mode_list_marks (MotleyMode *self, const MotleyPointer *pointer)
{
  MotleyRun next = motley_mode_get_next (self);
  GArray *marks = motley_marks_new ();

  MOTLEY_MODE_GET_CLASS (self)->add_marks (self, pointer, marks);
  if (next.count > 0)
    motley_marks_add (marks,
                      (MotleyMark){ MOTLEY_MARK_NEXT, .move = next.move, .number = next.count });
  return marks;
}
