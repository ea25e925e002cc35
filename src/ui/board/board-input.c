/* Reads the pointer and the keys, and hands what is not zooming or panning to the mode. */

#include "ui/board/board-view-private.h"

#include <math.h>

#define DRAG_THRESHOLD 8
#define ZOOM_PER_NOTCH 1.25
#define PAN_SHARE_PER_KEY 0.2

guint
motley_board_view_get_hovered_cell (MotleyBoardView *self)
{
  if (!self->pointer_inside || self->panning || self->layout.is_picture)
    return MOTLEY_NO_CELL;
  return motley_layout_get_cell_at (&self->layout, self->pointer.x, self->pointer.y);
}

static gboolean
can_pan (MotleyBoardView *self, GtkGestureDrag *gesture)
{
  gboolean is_primary =
      gtk_gesture_single_get_current_button (GTK_GESTURE_SINGLE (gesture)) <= GDK_BUTTON_PRIMARY;

  return !is_primary || self->layout.is_picture ||
         (motley_layout_is_cropped (&self->layout) && !self->mode->drags_tiles);
}

static void
on_drag_begin (MotleyBoardView *self, double x, double y, GtkGestureDrag *gesture)
{
  guint cell = motley_layout_get_cell_at (&self->layout, x, y);

  gtk_widget_grab_focus (GTK_WIDGET (self));
  memcpy (self->centre_at_press, self->centre, sizeof self->centre);
  self->pressed_cell = MOTLEY_NO_CELL;
  if (cell == MOTLEY_NO_CELL ||
      gtk_gesture_single_get_current_button (GTK_GESTURE_SINGLE (gesture)) > GDK_BUTTON_PRIMARY)
    return;

  /* When a drag could mean nothing else, act on the press: fast players feel the difference. */
  if (!self->mode->drags_tiles && !can_pan (self, gesture))
    self->mode->click (self, cell);
  else
    self->pressed_cell = cell;
}

static void
drag_tile (MotleyBoardView *self, GtkGestureDrag *gesture, double dx, double dy, gboolean released)
{
  guint from = self->pressed_cell, to;
  double x = 0, y = 0;

  gtk_gesture_drag_get_start_point (gesture, &x, &y);
  to = motley_layout_get_cell_at (&self->layout, x + dx, y + dy);
  if (from == MOTLEY_NO_CELL || to == MOTLEY_NO_CELL)
    return;

  if (self->layout.is_picture && released)
    motley_board_view_zoom_at (self, motley_layout_get_readable_size (self->painter.n_digits),
                               &GRAPHENE_POINT_INIT (x, y));
  else if (to == from && released)
    self->mode->click (self, from);
  else if (to != from && !can_pan (self, gesture) && self->mode->drag (self, from, to, released))
    self->pressed_cell = MOTLEY_NO_CELL;
}

static void
on_drag_update (MotleyBoardView *self, double dx, double dy, GtkGestureDrag *gesture)
{
  if (!self->panning && can_pan (self, gesture) && hypot (dx, dy) > DRAG_THRESHOLD)
    {
      self->panning = TRUE;
      self->pressed_cell = MOTLEY_NO_CELL;
      gtk_gesture_set_state (GTK_GESTURE (gesture), GTK_EVENT_SEQUENCE_CLAIMED);
      gtk_widget_set_cursor_from_name (GTK_WIDGET (self), "grabbing");
    }
  if (!self->panning)
    {
      drag_tile (self, gesture, dx, dy, FALSE);
      return;
    }
  self->centre[GTK_ORIENTATION_HORIZONTAL] = self->centre_at_press[0] - dx / self->layout.cell_size;
  self->centre[GTK_ORIENTATION_VERTICAL] = self->centre_at_press[1] - dy / self->layout.cell_size;
  gtk_widget_queue_resize (GTK_WIDGET (self));
}

static void
on_drag_end (MotleyBoardView *self, double dx, double dy, GtkGestureDrag *gesture)
{
  drag_tile (self, gesture, dx, dy, TRUE);
  self->pressed_cell = MOTLEY_NO_CELL;
  self->panning = FALSE;
  gtk_widget_set_cursor (GTK_WIDGET (self), NULL);
}

static void
on_drag_cancel (MotleyBoardView *self)
{
  self->pressed_cell = MOTLEY_NO_CELL;
}

static void
on_pointer_moved (MotleyBoardView *self, double x, double y)
{
  guint before = motley_board_view_get_hovered_cell (self);

  self->pointer_inside = TRUE;
  self->pointer = GRAPHENE_POINT_INIT (x, y);
  if (before == MOTLEY_NO_CELL || before != motley_board_view_get_hovered_cell (self))
    gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
on_pointer_left (MotleyBoardView *self)
{
  self->pointer_inside = FALSE;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static gboolean
on_scroll (MotleyBoardView *self,
           double dx G_GNUC_UNUSED,
           double dy,
           GtkEventController *controller)
{
  if (!(gtk_event_controller_get_current_event_state (controller) & GDK_CONTROL_MASK))
    return GDK_EVENT_PROPAGATE;
  motley_board_view_zoom_at (
      self, motley_board_view_get_cell_size (self) * pow (ZOOM_PER_NOTCH, -dy), &self->pointer);
  return GDK_EVENT_STOP;
}

static void
on_pinch_begin (MotleyBoardView *self)
{
  self->zoom_at_pinch = self->layout.cell_size;
  self->pressed_cell = MOTLEY_NO_CELL;
}

static void
on_pinch (MotleyBoardView *self, double scale)
{
  motley_board_view_zoom_at (self, self->zoom_at_pinch * scale, NULL);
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

static void
pan_by_key (MotleyBoardView *self, const MotleyCut *cut, MotleyAxis axis, int step)
{
  GtkOrientation orientation = axis == cut->down;
  guint n_shown = axis == cut->down ? self->layout.n_rows : self->layout.n_columns;

  if (axis == cut->through)
    motley_viewpoint_step_slice (self->viewpoint, step);
  else
    self->centre[orientation] += step * ceil (n_shown * PAN_SHARE_PER_KEY);
  gtk_widget_queue_resize (GTK_WIDGET (self));
}

static gboolean
on_key (MotleyBoardView *self, guint keyval, guint keycode G_GNUC_UNUSED, GdkModifierType state)
{
  const MotleyCut *cut = motley_viewpoint_get_cut (self->viewpoint);
  MotleyAxis axis;
  int step;

  if (state & (GDK_CONTROL_MASK | GDK_ALT_MASK | GDK_SUPER_MASK))
    return GDK_EVENT_PROPAGATE;
  if (!read_direction (cut, keyval, &axis, &step))
    return self->mode->key != NULL && self->mode->key (self, gdk_keyval_to_lower (keyval));

  if (state & GDK_SHIFT_MASK)
    pan_by_key (self, cut, axis, step);
  else
    self->mode->step (self, axis, step);
  return GDK_EVENT_STOP;
}

void
motley_board_view_add_controllers (MotleyBoardView *self)
{
  GtkGesture *drag = gtk_gesture_drag_new ();
  GtkGesture *pinch = gtk_gesture_zoom_new ();
  GtkEventController *motion = gtk_event_controller_motion_new ();
  GtkEventController *scroll =
      gtk_event_controller_scroll_new (GTK_EVENT_CONTROLLER_SCROLL_VERTICAL);
  GtkEventController *keys = gtk_event_controller_key_new ();

  gtk_gesture_single_set_button (GTK_GESTURE_SINGLE (drag), 0);
  g_signal_connect_swapped (drag, "drag-begin", G_CALLBACK (on_drag_begin), self);
  g_signal_connect_swapped (drag, "drag-update", G_CALLBACK (on_drag_update), self);
  g_signal_connect_swapped (drag, "drag-end", G_CALLBACK (on_drag_end), self);
  g_signal_connect_swapped (drag, "cancel", G_CALLBACK (on_drag_cancel), self);
  g_signal_connect_swapped (pinch, "begin", G_CALLBACK (on_pinch_begin), self);
  g_signal_connect_swapped (pinch, "scale-changed", G_CALLBACK (on_pinch), self);
  g_signal_connect_swapped (motion, "motion", G_CALLBACK (on_pointer_moved), self);
  g_signal_connect_swapped (motion, "leave", G_CALLBACK (on_pointer_left), self);
  g_signal_connect_swapped (scroll, "scroll", G_CALLBACK (on_scroll), self);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_key), self);

  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (drag));
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (pinch));
  gtk_widget_add_controller (GTK_WIDGET (self), motion);
  gtk_widget_add_controller (GTK_WIDGET (self), scroll);
  gtk_widget_add_controller (GTK_WIDGET (self), keys);
}
