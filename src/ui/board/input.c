#include "ui/board/input.h"

#include <math.h>

#define DRAG_THRESHOLD 8
#define ZOOM_PER_NOTCH 1.25

struct MotleyBoardInput
{
  GtkWidget *widget;
  MotleyMode *mode;

  /* Points are the canvas's. */
  gboolean pointer_inside;
  graphene_point_t pointer;
  graphene_point_t press;
  guint pressed_cell;
  gboolean may_pan;
  gboolean panning;
  double panned_x, panned_y;
  double pinch_scale;
};

static MotleyCanvas *
canvas_of (MotleyBoardInput *input)
{
  return motley_mode_get_canvas (input->mode);
}

static MotleyModeClass *
class_of (MotleyBoardInput *input)
{
  return MOTLEY_MODE_GET_CLASS (input->mode);
}

static graphene_point_t
to_canvas (MotleyBoardInput *input, double x, double y)
{
  graphene_point_t point = { x, y }, result;

  return gtk_widget_compute_point (input->widget, GTK_WIDGET (canvas_of (input)), &point, &result)
             ? result
             : point;
}

MotleyPointer
motley_board_input_get_pointer (MotleyBoardInput *input)
{
  return (MotleyPointer){
    .hovered = input->pointer_inside && !input->panning
                   ? motley_canvas_pick (canvas_of (input), input->pointer)
                   : MOTLEY_NO_CELL,
    .pressed = input->pressed_cell,
  };
}

void
motley_board_input_cancel (MotleyBoardInput *input)
{
  input->pressed_cell = MOTLEY_NO_CELL;
}

void
motley_board_input_set_mode (MotleyBoardInput *input, MotleyMode *mode)
{
  g_set_object (&input->mode, mode);
  motley_board_input_cancel (input);
}

/* Returns whether the board was concealed. */
static gboolean
unconceal (MotleyBoardInput *input)
{
  MotleyViewpoint *viewpoint = motley_canvas_get_scene (canvas_of (input))->viewpoint;

  if (!motley_viewpoint_is_concealed (viewpoint))
    return FALSE;
  g_object_set (viewpoint, "concealed", FALSE, NULL);
  return TRUE;
}

static gboolean
is_primary (GtkGestureDrag *gesture)
{
  return gtk_gesture_single_get_current_button (GTK_GESTURE_SINGLE (gesture)) <= GDK_BUTTON_PRIMARY;
}

static void
on_drag_begin (MotleyBoardInput *input, double x, double y, GtkGestureDrag *gesture)
{
  g_autoptr (MotleyMode) mode = g_object_ref (input->mode);
  guint cell;

  gtk_widget_grab_focus (input->widget);
  if (unconceal (input))
    {
      gtk_gesture_set_state (GTK_GESTURE (gesture), GTK_EVENT_SEQUENCE_DENIED);
      return;
    }
  input->press = to_canvas (input, x, y);
  input->panned_x = input->panned_y = 0;
  input->pressed_cell = MOTLEY_NO_CELL;
  cell =
      is_primary (gesture) ? motley_canvas_pick (canvas_of (input), input->press) : MOTLEY_NO_CELL;
  input->may_pan = motley_canvas_can_pan (canvas_of (input)) &&
                   (cell == MOTLEY_NO_CELL || !class_of (input)->drags_tiles);

  /* When a drag could mean nothing else, act on the press: fast players feel the difference. */
  if (cell != MOTLEY_NO_CELL && !class_of (input)->drags_tiles && !input->may_pan)
    class_of (input)->click (mode, cell);
  else
    input->pressed_cell = cell;
  motley_mode_changed (input->mode);
}

static void
drag_tile (MotleyBoardInput *input, double dx, double dy, gboolean released)
{
  g_autoptr (MotleyMode) mode = g_object_ref (input->mode);
  guint from = input->pressed_cell;
  guint to = motley_canvas_pick (canvas_of (input),
                                 GRAPHENE_POINT_INIT (input->press.x + dx, input->press.y + dy));

  if (from == MOTLEY_NO_CELL || to == MOTLEY_NO_CELL)
    return;
  if (to == from && released)
    class_of (input)->click (mode, from);
  else if (to != from && !input->may_pan && class_of (input)->drag (mode, from, to, released))
    input->pressed_cell = MOTLEY_NO_CELL;
}

static void
on_drag_update (MotleyBoardInput *input, double dx, double dy, GtkGestureDrag *gesture)
{
  if (!input->panning && input->may_pan && hypot (dx, dy) > DRAG_THRESHOLD)
    {
      input->panning = TRUE;
      input->pressed_cell = MOTLEY_NO_CELL;
      gtk_gesture_set_state (GTK_GESTURE (gesture), GTK_EVENT_SEQUENCE_CLAIMED);
      gtk_widget_set_cursor_from_name (input->widget, "grabbing");
    }
  if (!input->panning)
    {
      drag_tile (input, dx, dy, FALSE);
      return;
    }
  motley_canvas_pan (canvas_of (input), dx - input->panned_x, dy - input->panned_y);
  input->panned_x = dx;
  input->panned_y = dy;
}

static void
on_drag_end (MotleyBoardInput *input, double dx, double dy, GtkGestureDrag *gesture)
{
  if (!input->panning && is_primary (gesture) &&
      motley_canvas_pick (canvas_of (input), input->press) == MOTLEY_NO_CELL)
    motley_canvas_close_in (canvas_of (input), MOTLEY_NO_CELL, &input->press);
  drag_tile (input, dx, dy, TRUE);
  input->pressed_cell = MOTLEY_NO_CELL;
  input->panning = FALSE;
  gtk_widget_set_cursor (input->widget, NULL);
  motley_mode_changed (input->mode);
}

static void
on_pointer_moved (MotleyBoardInput *input, double x, double y)
{
  guint before = motley_board_input_get_pointer (input).hovered;

  input->pointer_inside = TRUE;
  input->pointer = to_canvas (input, x, y);
  if (before != motley_board_input_get_pointer (input).hovered)
    motley_mode_changed (input->mode);
}

static void
on_pointer_left (MotleyBoardInput *input)
{
  input->pointer_inside = FALSE;
  if (input->mode != NULL)
    motley_mode_changed (input->mode);
}

static gboolean
on_scroll (MotleyBoardInput *input,
           double dx G_GNUC_UNUSED,
           double dy,
           GtkEventController *controller)
{
  if (!(gtk_event_controller_get_current_event_state (controller) & GDK_CONTROL_MASK))
    return GDK_EVENT_PROPAGATE;
  motley_canvas_zoom (canvas_of (input), pow (ZOOM_PER_NOTCH, -dy), &input->pointer);
  return GDK_EVENT_STOP;
}

static void
on_pinch_begin (MotleyBoardInput *input)
{
  input->pinch_scale = 1;
  motley_board_input_cancel (input);
}

static void
on_pinch (MotleyBoardInput *input, double scale)
{
  motley_canvas_zoom (canvas_of (input), scale / input->pinch_scale, NULL);
  input->pinch_scale = scale;
}

static gboolean
read_direction (const MotleyCut *cut, guint keyval, MotleyAxis *axis, int *step)
{
  static const guint keys[][2] = {
    { GDK_KEY_Left, GDK_KEY_KP_Left },       { GDK_KEY_Right, GDK_KEY_KP_Right },
    { GDK_KEY_Up, GDK_KEY_KP_Up },           { GDK_KEY_Down, GDK_KEY_KP_Down },
    { GDK_KEY_Page_Up, GDK_KEY_KP_Page_Up }, { GDK_KEY_Page_Down, GDK_KEY_KP_Page_Down },
  };
  const MotleyAxis axes[] = { cut->across, cut->down, cut->through };

  for (guint i = 0; i < G_N_ELEMENTS (keys); i++)
    if (keyval == keys[i][0] || keyval == keys[i][1])
      {
        *axis = axes[i / 2];
        *step = i % 2 == 0 ? -1 : 1;
        return TRUE;
      }
  return FALSE;
}

static gboolean
on_key (MotleyBoardInput *input, guint keyval, guint keycode G_GNUC_UNUSED, GdkModifierType state)
{
  const MotleyCut *cut =
      motley_viewpoint_get_cut (motley_canvas_get_scene (canvas_of (input))->viewpoint);
  g_autoptr (MotleyMode) mode = g_object_ref (input->mode);
  MotleyAxis axis;
  int step;

  if (state & (GDK_CONTROL_MASK | GDK_ALT_MASK | GDK_SUPER_MASK))
    return GDK_EVENT_PROPAGATE;
  if (read_direction (cut, keyval, &axis, &step) && unconceal (input))
    return GDK_EVENT_STOP;
  if (!read_direction (cut, keyval, &axis, &step))
    return class_of (input)->key != NULL &&
           class_of (input)->key (mode, gdk_keyval_to_lower (keyval));

  if (state & GDK_SHIFT_MASK)
    motley_canvas_pan_by_key (canvas_of (input), axis, step);
  else
    class_of (input)->step (mode, axis, step);
  return GDK_EVENT_STOP;
}

MotleyBoardInput *
motley_board_input_new (GtkWidget *widget)
{
  MotleyBoardInput *input = g_new0 (MotleyBoardInput, 1);
  GtkGesture *drag = gtk_gesture_drag_new ();
  GtkGesture *pinch = gtk_gesture_zoom_new ();
  GtkEventController *motion = gtk_event_controller_motion_new ();
  GtkEventController *scroll =
      gtk_event_controller_scroll_new (GTK_EVENT_CONTROLLER_SCROLL_VERTICAL);
  GtkEventController *keys = gtk_event_controller_key_new ();

  input->widget = widget;
  gtk_gesture_single_set_button (GTK_GESTURE_SINGLE (drag), 0);
  gtk_event_controller_set_propagation_phase (scroll, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (drag, "drag-begin", G_CALLBACK (on_drag_begin), input);
  g_signal_connect_swapped (drag, "drag-update", G_CALLBACK (on_drag_update), input);
  g_signal_connect_swapped (drag, "drag-end", G_CALLBACK (on_drag_end), input);
  g_signal_connect_swapped (drag, "cancel", G_CALLBACK (motley_board_input_cancel), input);
  g_signal_connect_swapped (pinch, "begin", G_CALLBACK (on_pinch_begin), input);
  g_signal_connect_swapped (pinch, "scale-changed", G_CALLBACK (on_pinch), input);
  g_signal_connect_swapped (motion, "motion", G_CALLBACK (on_pointer_moved), input);
  g_signal_connect_swapped (motion, "leave", G_CALLBACK (on_pointer_left), input);
  g_signal_connect_swapped (scroll, "scroll", G_CALLBACK (on_scroll), input);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_key), input);

  gtk_widget_add_controller (widget, GTK_EVENT_CONTROLLER (drag));
  gtk_widget_add_controller (widget, GTK_EVENT_CONTROLLER (pinch));
  gtk_widget_add_controller (widget, motion);
  gtk_widget_add_controller (widget, scroll);
  gtk_widget_add_controller (widget, keys);
  return input;
}

void
motley_board_input_free (MotleyBoardInput *input)
{
  g_clear_object (&input->mode);
  g_free (input);
}
