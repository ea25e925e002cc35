#include "ui/board/input.h"

#include <math.h>

#include "ui/board/keys.h"

#define DRAG_THRESHOLD 8
#define SWIPE_LENGTH 24
#define HOVER_STEP 6
#define ZOOM_PER_NOTCH 1.25
#define PIXELS_PER_NOTCH 50

/* How much of the way to the gap a tile is pulled for it to go by itself, or when it is let go. */
#define PULL_THAT_MOVES 0.6
#define PULL_THAT_COUNTS 0.2

/* A mouse may travel far during a fast player's click. */
#define LONGEST_CLICK_MS 160

/* What the button or the finger that is down has turned out to mean. */
typedef enum
{
  GESTURE_NONE, /* or one that is used up */
  GESTURE_PRESS,
  GESTURE_PAN,
  GESTURE_PULL, /* a run of tiles follows it towards the gap */
  GESTURE_DRAG, /* from cell to cell, or a swipe */
} Gesture;

struct MotleyBoardInput
{
  GtkWidget *widget;
  MotleyMode *mode;
  gboolean hover_moves;

  /* Points are the canvas's. */
  gboolean pointer_inside;
  graphene_point_t pointer;

  Gesture gesture;
  graphene_point_t press;
  guint32 press_time;
  guint pressed_cell;
  double panned_x, panned_y;

  double pinch_scale;
  graphene_point_t pinch_centre;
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
    .hovered = input->pointer_inside && input->gesture != GESTURE_PAN
                   ? motley_canvas_pick (canvas_of (input), input->pointer)
                   : MOTLEY_NO_CELL,
    .pressed = input->pressed_cell,
  };
}

void
motley_board_input_cancel (MotleyBoardInput *input)
{
  if (input->gesture == GESTURE_PULL)
    motley_canvas_pull (canvas_of (input), MOTLEY_NO_CELL, 0, 0);
  if (input->gesture == GESTURE_PAN)
    gtk_widget_set_cursor (input->widget, NULL);
  input->gesture = GESTURE_NONE;
  input->pressed_cell = MOTLEY_NO_CELL;
}

void
motley_board_input_set_mode (MotleyBoardInput *input, MotleyMode *mode)
{
  motley_board_input_cancel (input);
  g_set_object (&input->mode, mode);
}

void
motley_board_input_set_hover_moves (MotleyBoardInput *input, gboolean hover_moves)
{
  input->hover_moves = hover_moves;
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

static guint32
get_time (GtkGestureDrag *gesture)
{
  return gtk_event_controller_get_current_event_time (GTK_EVENT_CONTROLLER (gesture));
}

static gboolean
is_touch (GtkGestureDrag *gesture)
{
  return gtk_gesture_single_get_current_sequence (GTK_GESTURE_SINGLE (gesture)) != NULL;
}

static void
on_drag_begin (MotleyBoardInput *input, double x, double y, GtkGestureDrag *gesture)
{
  gtk_widget_grab_focus (input->widget);
  motley_board_input_cancel (input);
  if (unconceal (input))
    return;
  input->gesture = GESTURE_PRESS;
  input->press = to_canvas (input, x, y);
  input->press_time = get_time (gesture);
  input->panned_x = input->panned_y = 0;
  input->pointer_inside &= !is_touch (gesture);
  if (is_primary (gesture))
    input->pressed_cell = motley_canvas_pick (canvas_of (input), input->press);
  motley_mode_changed (input->mode);
}

static Gesture
recognise (MotleyBoardInput *input, double dx, double dy)
{
  MotleyCanvas *canvas = canvas_of (input);
  gboolean holds_tile = input->pressed_cell != MOTLEY_NO_CELL;

  if (holds_tile && class_of (input)->drags_tiles)
    return GESTURE_DRAG;
  if (holds_tile && motley_canvas_pull (canvas, input->pressed_cell, dx, dy) > 0)
    return GESTURE_PULL;
  return motley_canvas_can_pan (canvas) ? GESTURE_PAN : GESTURE_DRAG;
}

static void
click (MotleyBoardInput *input)
{
  g_autoptr (MotleyMode) mode = g_object_ref (input->mode);
  guint cell = input->pressed_cell;

  input->pressed_cell = MOTLEY_NO_CELL;
  if (cell != MOTLEY_NO_CELL)
    class_of (input)->click (mode, cell);
  motley_board_input_cancel (input);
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
    click (input);
  else if (to != from && class_of (input)->drag (mode, from, to, released))
    motley_board_input_cancel (input);
}

/* Anywhere on the board, it does what the arrow key would. */
static void
swipe (MotleyBoardInput *input, double dx, double dy)
{
  const MotleyCut *cut =
      motley_viewpoint_get_cut (motley_canvas_get_scene (canvas_of (input))->viewpoint);
  g_autoptr (MotleyMode) mode = g_object_ref (input->mode);

  if (hypot (dx, dy) < SWIPE_LENGTH)
    click (input);
  else if (fabs (dx) > fabs (dy))
    class_of (input)->step (mode, cut->across, dx > 0 ? 1 : -1);
  else
    class_of (input)->step (mode, cut->down, dy > 0 ? 1 : -1);
}

static void
on_drag_update (MotleyBoardInput *input, double dx, double dy, GtkGestureDrag *gesture)
{
  if (input->gesture == GESTURE_PRESS && hypot (dx, dy) > DRAG_THRESHOLD)
    {
      input->gesture = recognise (input, dx, dy);
      if (input->gesture == GESTURE_PAN)
        {
          input->pressed_cell = MOTLEY_NO_CELL;
          gtk_widget_set_cursor_from_name (input->widget, "grabbing");
        }
    }

  if (input->gesture == GESTURE_PAN)
    {
      motley_canvas_pan (canvas_of (input), dx - input->panned_x, dy - input->panned_y);
      input->panned_x = dx;
      input->panned_y = dy;
    }
  else if (input->gesture == GESTURE_PULL &&
           motley_canvas_pull (canvas_of (input), input->pressed_cell, dx, dy) >= PULL_THAT_MOVES)
    click (input);
  else if (input->gesture == GESTURE_DRAG && class_of (input)->drags_tiles && is_primary (gesture))
    drag_tile (input, dx, dy, FALSE);
}

static void
on_drag_end (MotleyBoardInput *input, double dx, double dy, GtkGestureDrag *gesture)
{
  gboolean is_quick = get_time (gesture) - input->press_time <= LONGEST_CLICK_MS;
  guint cell = input->pressed_cell;
  Gesture made = is_primary (gesture) ? input->gesture : GESTURE_NONE;

  if (made == GESTURE_PRESS && cell == MOTLEY_NO_CELL)
    motley_canvas_close_in (canvas_of (input), MOTLEY_NO_CELL, &input->press);
  else if (made == GESTURE_DRAG && class_of (input)->drags_tiles)
    drag_tile (input, dx, dy, TRUE);
  else if (made == GESTURE_PRESS ||
           (made == GESTURE_PULL && (is_quick || motley_canvas_pull (canvas_of (input), cell, dx,
                                                                     dy) >= PULL_THAT_COUNTS)) ||
           (made == GESTURE_DRAG && is_quick && !is_touch (gesture) &&
            motley_mode_can_push (input->mode, cell)))
    click (input);
  else if (made == GESTURE_DRAG)
    swipe (input, dx, dy);
  motley_board_input_cancel (input);
  motley_mode_changed (input->mode);
}

/* Events come far apart when the hand is quick, so this visits every cell on the way. */
static void
hover_along (MotleyBoardInput *input, graphene_point_t from, graphene_point_t to)
{
  g_autoptr (MotleyMode) mode = g_object_ref (input->mode);
  int n_steps = ceilf (graphene_point_distance (&from, &to, NULL, NULL) / HOVER_STEP);

  for (int i = 1; i <= n_steps && mode == input->mode; i++)
    {
      graphene_point_t point;
      guint cell;

      graphene_point_interpolate (&from, &to, (double) i / n_steps, &point);
      cell = motley_canvas_pick (canvas_of (input), point);
      if (cell != MOTLEY_NO_CELL)
        class_of (input)->hover (mode, cell);
    }
}

static void
on_pointer_moved (MotleyBoardInput *input, double x, double y)
{
  guint before = motley_board_input_get_pointer (input).hovered;
  graphene_point_t from = input->pointer;
  gboolean was_inside = input->pointer_inside;

  input->pointer_inside = TRUE;
  input->pointer = to_canvas (input, x, y);

  /* Where the view follows the gap, tiles would keep passing under the pointer. */
  if (input->hover_moves && was_inside && input->gesture == GESTURE_NONE &&
      class_of (input)->hover != NULL && gtk_widget_get_mapped (GTK_WIDGET (canvas_of (input))) &&
      !motley_canvas_can_pan (canvas_of (input)))
    hover_along (input, from, input->pointer);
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
on_scroll (MotleyBoardInput *input, double dx, double dy, GtkEventControllerScroll *controller)
{
  double unit = gtk_event_controller_scroll_get_unit (controller) == GDK_SCROLL_UNIT_SURFACE
                    ? 1.0 / PIXELS_PER_NOTCH
                    : 1;

  if (!(gtk_event_controller_get_current_event_state (GTK_EVENT_CONTROLLER (controller)) &
        GDK_CONTROL_MASK))
    return motley_canvas_scroll (canvas_of (input), dx * unit, dy * unit);
  motley_canvas_zoom (canvas_of (input), pow (ZOOM_PER_NOTCH, -dy * unit), &input->pointer);
  return GDK_EVENT_STOP;
}

static graphene_point_t
find_pinch_centre (MotleyBoardInput *input, GtkGesture *gesture)
{
  double x, y;

  return gtk_gesture_get_bounding_box_center (gesture, &x, &y) ? to_canvas (input, x, y)
                                                               : input->pointer;
}

static void
on_pinch_begin (MotleyBoardInput *input,
                GdkEventSequence *sequence G_GNUC_UNUSED,
                GtkGesture *gesture)
{
  motley_board_input_cancel (input);
  gtk_gesture_set_state (gesture, GTK_EVENT_SEQUENCE_CLAIMED);
  input->pinch_scale = 1;
  input->pinch_centre = find_pinch_centre (input, gesture);
}

/* Two fingers also pan, which one cannot where it drags tiles. */
static void
on_pinch (MotleyBoardInput *input, double scale, GtkGesture *gesture)
{
  graphene_point_t centre = find_pinch_centre (input, gesture);

  motley_canvas_zoom (canvas_of (input), scale / input->pinch_scale, &centre);
  if (motley_canvas_can_pan (canvas_of (input)))
    motley_canvas_pan (canvas_of (input), centre.x - input->pinch_centre.x,
                       centre.y - input->pinch_centre.y);
  input->pinch_scale = scale;
  input->pinch_centre = centre;
}

/* On the screen: X is across, Y down and Z away. */
static gboolean
read_direction (guint keyval, MotleyAxis *axis, int *step)
{
  static const guint keys[][2] = {
    { GDK_KEY_Left, GDK_KEY_KP_Left },       { GDK_KEY_Right, GDK_KEY_KP_Right },
    { GDK_KEY_Up, GDK_KEY_KP_Up },           { GDK_KEY_Down, GDK_KEY_KP_Down },
    { GDK_KEY_Page_Up, GDK_KEY_KP_Page_Up }, { GDK_KEY_Page_Down, GDK_KEY_KP_Page_Down },
  };

  for (guint i = 0; i < G_N_ELEMENTS (keys); i++)
    if (keyval == keys[i][0] || keyval == keys[i][1])
      {
        *axis = i / 2;
        *step = i % 2 == 0 ? -1 : 1;
        return TRUE;
      }
  return FALSE;
}

static gboolean
on_key (MotleyBoardInput *input, guint keyval, guint keycode, GdkModifierType state)
{
  g_autoptr (MotleyMode) mode = g_object_ref (input->mode);
  gboolean is_direction;
  MotleyAxis axis;
  int step;

  if (state & (GDK_CONTROL_MASK | GDK_ALT_MASK | GDK_SUPER_MASK))
    return GDK_EVENT_PROPAGATE;
  is_direction = read_direction (keyval, &axis, &step);
  keyval = motley_key_to_latin (gtk_widget_get_display (input->widget), keyval, keycode);
  if (motley_viewpoint_is_concealed (motley_canvas_get_scene (canvas_of (input))->viewpoint))
    return (is_direction || keyval == GDK_KEY_space || keyval == GDK_KEY_Return) &&
           unconceal (input);
  if (!is_direction)
    return class_of (input)->key (mode, keyval);

  if (state & GDK_SHIFT_MASK)
    motley_canvas_pan_by_key (canvas_of (input), axis, step);
  else
    {
      motley_board_input_cancel (input);
      motley_canvas_orient (canvas_of (input), &axis, &step);
      class_of (input)->step (mode, axis, step);
    }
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
      gtk_event_controller_scroll_new (GTK_EVENT_CONTROLLER_SCROLL_BOTH_AXES);
  GtkEventController *keys = gtk_event_controller_key_new ();

  input->widget = widget;
  input->pressed_cell = MOTLEY_NO_CELL;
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
