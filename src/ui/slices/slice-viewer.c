#include "config.h"

#include "ui/slices/slice-viewer.h"

#include <glib/gi18n.h>
#include <math.h>

#include "core/sliding.h"
#include "game/params.h"
#include "ui/appearance.h"
#include "ui/board/motion.h"
#include "ui/board/painter.h"
#include "ui/slices/plate.h"
#include "ui/widgets.h"

#define LEAST_SIZE 110
#define NUMBER_WIDTH 26
#define NUMBER_SIZE 14
#define FLIGHT_SECONDS 0.25
#define DRAG_THRESHOLD 5
#define RADIANS_PER_PIXEL 0.012
#define RADIANS_PER_KEY 0.2

struct _MotleySliceViewer
{
  GtkWidget parent_instance;

  MotleyWorkspace *workspace;
  MotleyViewpoint *viewpoint;
  MotleyPainter painter;
  MotleyStack stack;
  MotleyPlate plates[MOTLEY_MAX_PLATES];
  MotleyAngle angle;
  MotleyAngle angle_at_press;
  gboolean turning;

  /* The tile that moved last flies from the gap to this cell. */
  guint flight_cell;
  gint64 flight_start;
  double flight_seconds;
  double flight_progress;
  guint tick_id;
};

G_DEFINE_FINAL_TYPE (MotleySliceViewer, motley_slice_viewer, GTK_TYPE_WIDGET)

enum
{
  PROP_WORKSPACE = 1,
  PROP_VIEWPOINT,
  N_PROPS
};

static GParamSpec *props[N_PROPS];

static void
clear_plates (MotleySliceViewer *self)
{
  for (guint i = 0; i < MOTLEY_MAX_PLATES; i++)
    motley_plate_clear (&self->plates[i]);
}

static void
end_flight (MotleySliceViewer *self)
{
  if (self->tick_id != 0)
    gtk_widget_remove_tick_callback (GTK_WIDGET (self), self->tick_id);
  self->tick_id = 0;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
on_replaced (MotleySliceViewer *self)
{
  motley_painter_suit_board (&self->painter, motley_workspace_get_board (self->workspace));
  clear_plates (self);
  end_flight (self);
}

static gboolean
on_tick (GtkWidget *widget, GdkFrameClock *clock, gpointer data G_GNUC_UNUSED)
{
  MotleySliceViewer *self = MOTLEY_SLICE_VIEWER (widget);
  double seconds = (gdk_frame_clock_get_frame_time (clock) - self->flight_start) / 1e6;

  self->flight_progress = MAX (seconds, 0) / self->flight_seconds;
  gtk_widget_queue_draw (widget);
  if (self->flight_progress < 1)
    return G_SOURCE_CONTINUE;
  self->tick_id = 0;
  return G_SOURCE_REMOVE;
}

static void
on_moved (MotleySliceViewer *self, const MotleyRun *run)
{
  const MotleyBoard *board = motley_workspace_get_board (self->workspace);

  /* An edit may have changed the goal, and with it the colours of tiles that have not moved. */
  if (run == NULL && motley_workspace_get_playback (self->workspace) == NULL)
    clear_plates (self);
  end_flight (self);
  self->flight_seconds = MIN (FLIGHT_SECONDS, motley_motion_get_time_per_move (self->workspace));
  if (run == NULL || self->flight_seconds == 0 || !motley_wants_animation (GTK_WIDGET (self)))
    return;

  self->flight_cell =
      motley_sliding_find_source (board, motley_rules_invert (board->rules, run->move));
  self->flight_start = g_get_monotonic_time ();
  self->flight_progress = 0;
  self->tick_id = gtk_widget_add_tick_callback (GTK_WIDGET (self), on_tick, NULL, NULL);
}

static void
on_viewpoint_changed (MotleySliceViewer *self)
{
  g_autofree char *name = motley_cut_name_slice (motley_viewpoint_get_cut (self->viewpoint),
                                                 motley_viewpoint_get_slice (self->viewpoint));

  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, name,
                                  -1);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
update_stack (MotleySliceViewer *self, const MotleyCut *cut, guint gap_slice)
{
  GtkWidget *widget = GTK_WIDGET (self);
  graphene_rect_t room = GRAPHENE_RECT_INIT (0, 0, gtk_widget_get_width (widget) - NUMBER_WIDTH,
                                             gtk_widget_get_height (widget));
  gboolean restyled =
      motley_painter_set_style (&self->painter, motley_viewpoint_get_style (self->viewpoint));
  cairo_matrix_t before = self->stack.projection, *after = &self->stack.projection;

  motley_stack_compute (&self->stack, cut, self->angle, &room,
                        motley_viewpoint_get_slice (self->viewpoint), gap_slice);
  restyled |= motley_painter_follow_theme (&self->painter, widget);
  if (before.xx != after->xx || before.yy != after->yy || before.x0 != after->x0 ||
      before.y0 != after->y0 || restyled)
    clear_plates (self);
}

static void
paint_number (MotleySliceViewer *self, cairo_t *cr, guint plate, gboolean chosen)
{
  const MotleyPalette *palette = &self->painter.palette;
  graphene_point_t centre = { gtk_widget_get_width (GTK_WIDGET (self)) - NUMBER_WIDTH / 2.f,
                              self->stack.centre_y[plate] };
  char number[12];
  int length = g_snprintf (number, sizeof number, "%u", self->stack.slices[plate] + 1);

  if (chosen)
    motley_fill_disc (cr, centre, 12, palette->text);
  motley_paint_letters (&self->painter.lettering, cr, centre, length > 2 ? 11 : NUMBER_SIZE,
                        chosen ? palette->tray : motley_color_fade (palette->text, 0.65f), number);
}

/* One drawing covers the whole widget, so that its damage is one rectangle. Given more than thirty,
 * GTK repaints the whole window. */
static void
paint_numbers (MotleySliceViewer *self, GtkSnapshot *snapshot)
{
  GtkWidget *widget = GTK_WIDGET (self);
  cairo_t *cr =
      gtk_snapshot_append_cairo (snapshot, &GRAPHENE_RECT_INIT (0, 0, gtk_widget_get_width (widget),
                                                                gtk_widget_get_height (widget)));
  const float *heights = self->stack.centre_y;
  float last_height = -INFINITY;
  guint chosen = 0;

  while (self->stack.slices[chosen] != motley_viewpoint_get_slice (self->viewpoint))
    chosen++;
  for (guint i = 0; i < self->stack.n_plates; i++)
    if (i == chosen || (heights[i] - last_height >= NUMBER_SIZE &&
                        fabsf (heights[i] - heights[chosen]) >= NUMBER_SIZE * 1.3f))
      {
        paint_number (self, cr, i, i == chosen);
        last_height = heights[i];
      }
  cairo_destroy (cr);
}

/* A thread through the stack shows which tiles lie in line with the gap. */
static void
paint_thread (MotleySliceViewer *self, GtkSnapshot *snapshot, MotleyPlace gap, guint plate)
{
  GdkRGBA color = motley_color_fade (self->painter.palette.accent, 0.7f);
  float length = plate > 0 ? self->stack.centre_y[plate] - self->stack.centre_y[plate - 1] : 0;
  gboolean holds_gap = self->stack.slices[plate] == gap.slice;
  graphene_point_t foot;

  gap.slice = self->stack.slices[plate];
  if (!motley_stack_locate (&self->stack, gap, &foot))
    return;
  gtk_snapshot_append_color (snapshot, &color,
                             &GRAPHENE_RECT_INIT (roundf (foot.x) - 1, foot.y - length, 2, length));
  if (holds_gap)
    {
      cairo_t *cr = gtk_snapshot_append_cairo (
          snapshot, &GRAPHENE_RECT_INIT (roundf (foot.x) - 6, roundf (foot.y) - 6, 12, 12));

      motley_fill_disc (cr, GRAPHENE_POINT_INIT (roundf (foot.x), foot.y), 5,
                        self->painter.palette.accent);
      cairo_destroy (cr);
    }
}

static void
paint_flight (MotleySliceViewer *self, GtkSnapshot *snapshot, const MotleyPlateScene *scene)
{
  const float reach = 42;
  graphene_point_t from, to, at;
  cairo_t *cr;

  if (!motley_stack_locate (&self->stack, motley_cut_get_place (scene->cut, scene->board->gap),
                            &from) ||
      !motley_stack_locate (&self->stack, motley_cut_get_place (scene->cut, self->flight_cell),
                            &to))
    return;

  graphene_point_interpolate (&from, &to, motley_ease_out (self->flight_progress), &at);
  cr = gtk_snapshot_append_cairo (
      snapshot, &GRAPHENE_RECT_INIT (at.x - reach, at.y - reach, 2 * reach, 2 * reach));
  cairo_translate (cr, at.x, at.y);
  motley_plate_draw_loose_tile (cr, scene, scene->board->cells[self->flight_cell]);
  cairo_destroy (cr);
}

static void
motley_slice_viewer_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  MotleySliceViewer *self = MOTLEY_SLICE_VIEWER (widget);
  const MotleyStack *stack = &self->stack;
  MotleyPlateScene scene = {
    .widget = widget,
    .board = motley_workspace_get_board (self->workspace),
    .cut = motley_viewpoint_get_cut (self->viewpoint),
    .stack = stack,
    .painter = &self->painter,
  };
  MotleyPlace gap = motley_cut_get_place (scene.cut, scene.board->gap);
  gint32 lifted_tile = self->tick_id != 0 ? scene.board->cells[self->flight_cell] : 0;

  if (motley_viewpoint_is_concealed (self->viewpoint))
    return;
  update_stack (self, scene.cut, gap.slice);
  paint_numbers (self, snapshot);
  for (guint i = stack->n_plates; i-- > 0;)
    {
      gboolean chosen = stack->slices[i] == motley_viewpoint_get_slice (self->viewpoint);
      graphene_rect_t bounds = GRAPHENE_RECT_INIT (stack->centre_x - stack->plate_width / 2.f,
                                                   stack->centre_y[i] - stack->plate_height / 2.f,
                                                   stack->plate_width, stack->plate_height);

      gtk_snapshot_append_texture (
          snapshot,
          motley_plate_draw (&self->plates[i], &scene, stack->slices[i], chosen, lifted_tile),
          &bounds);
      paint_thread (self, snapshot, gap, i);
    }
  if (lifted_tile != 0)
    paint_flight (self, snapshot, &scene);
}

static void
turn_to (MotleySliceViewer *self, double turn, double tilt)
{
  self->angle = (MotleyAngle){ turn, CLAMP (tilt, 0.25, 0.9) };
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
on_drag_begin (MotleySliceViewer *self)
{
  self->angle_at_press = self->angle;
  self->turning = FALSE;
}

static void
on_drag_update (MotleySliceViewer *self, double dx, double dy)
{
  self->turning |= hypot (dx, dy) > DRAG_THRESHOLD;
  if (self->turning)
    turn_to (self, self->angle_at_press.turn - dx * RADIANS_PER_PIXEL,
             self->angle_at_press.tilt + dy * RADIANS_PER_PIXEL / 4);
}

static void
on_drag_end (MotleySliceViewer *self,
             double dx G_GNUC_UNUSED,
             double dy G_GNUC_UNUSED,
             GtkGestureDrag *gesture)
{
  double x, y;

  if (!self->turning && gtk_gesture_drag_get_start_point (gesture, &x, &y))
    motley_viewpoint_set_slice (
        self->viewpoint,
        motley_stack_pick (&self->stack, motley_viewpoint_get_cut (self->viewpoint), x, y));
}

static gboolean
on_scroll (MotleySliceViewer *self, double dx G_GNUC_UNUSED, double dy)
{
  motley_viewpoint_step_slice (self->viewpoint, dy);
  return GDK_EVENT_STOP;
}

static gboolean
on_key (MotleySliceViewer *self, guint keyval)
{
  if (keyval == GDK_KEY_Up || keyval == GDK_KEY_Down)
    motley_viewpoint_step_slice (self->viewpoint, keyval == GDK_KEY_Up ? -1 : 1);
  else if (keyval == GDK_KEY_Left || keyval == GDK_KEY_Right)
    turn_to (self, self->angle.turn + (keyval == GDK_KEY_Left ? 1 : -1) * RADIANS_PER_KEY,
             self->angle.tilt);
  else
    return GDK_EVENT_PROPAGATE;
  return GDK_EVENT_STOP;
}

static void
motley_slice_viewer_set_property (GObject *object,
                                  guint id,
                                  const GValue *value,
                                  GParamSpec *pspec G_GNUC_UNUSED)
{
  MotleySliceViewer *self = MOTLEY_SLICE_VIEWER (object);
  gpointer source = g_value_get_object (value);

  if (id == PROP_WORKSPACE && g_set_object (&self->workspace, source))
    {
      g_signal_connect_object (source, "replaced", G_CALLBACK (on_replaced), self,
                               G_CONNECT_SWAPPED);
      g_signal_connect_object (source, "moved", G_CALLBACK (on_moved), self, G_CONNECT_SWAPPED);
      on_replaced (self);
    }
  else if (id == PROP_VIEWPOINT && g_set_object (&self->viewpoint, source))
    {
      g_signal_connect_object (source, "changed", G_CALLBACK (on_viewpoint_changed), self,
                               G_CONNECT_SWAPPED);
      on_viewpoint_changed (self);
    }
}

static void
motley_slice_viewer_finalize (GObject *object)
{
  MotleySliceViewer *self = MOTLEY_SLICE_VIEWER (object);

  clear_plates (self);
  motley_painter_clear (&self->painter);
  g_clear_object (&self->workspace);
  g_clear_object (&self->viewpoint);
  G_OBJECT_CLASS (motley_slice_viewer_parent_class)->finalize (object);
}

static void
motley_slice_viewer_class_init (MotleySliceViewerClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->set_property = motley_slice_viewer_set_property;
  object_class->finalize = motley_slice_viewer_finalize;
  props[PROP_WORKSPACE] = motley_param_writable_object ("workspace", MOTLEY_TYPE_WORKSPACE);
  props[PROP_VIEWPOINT] = motley_param_writable_object ("viewpoint", MOTLEY_TYPE_VIEWPOINT);
  g_object_class_install_properties (object_class, N_PROPS, props);

  widget_class->snapshot = motley_slice_viewer_snapshot;
  gtk_widget_class_set_css_name (widget_class, "sliceviewer");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void
motley_slice_viewer_init (MotleySliceViewer *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  GtkGesture *drag = gtk_gesture_drag_new ();
  GtkEventController *keys = gtk_event_controller_key_new ();
  GtkEventController *scroll = gtk_event_controller_scroll_new (
      GTK_EVENT_CONTROLLER_SCROLL_VERTICAL | GTK_EVENT_CONTROLLER_SCROLL_DISCRETE);

  self->angle = (MotleyAngle){ .turn = 0.36, .tilt = 0.62 };
  motley_painter_init (&self->painter, gtk_widget_get_pango_context (widget));

  g_signal_connect_swapped (drag, "drag-begin", G_CALLBACK (on_drag_begin), self);
  g_signal_connect_swapped (drag, "drag-update", G_CALLBACK (on_drag_update), self);
  g_signal_connect_swapped (drag, "drag-end", G_CALLBACK (on_drag_end), self);
  g_signal_connect_swapped (scroll, "scroll", G_CALLBACK (on_scroll), self);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_key), self);
  gtk_widget_add_controller (widget, GTK_EVENT_CONTROLLER (drag));
  gtk_widget_add_controller (widget, scroll);
  gtk_widget_add_controller (widget, keys);

  g_signal_connect (self, "notify::scale-factor", G_CALLBACK (clear_plates), NULL);
  gtk_widget_set_size_request (widget, LEAST_SIZE, LEAST_SIZE);
  gtk_widget_set_focusable (widget, TRUE);
  gtk_widget_set_focus_on_click (widget, FALSE);
  gtk_widget_set_overflow (widget, GTK_OVERFLOW_HIDDEN);
  motley_widget_set_accessible_name (self, _ ("Slice viewer"));
}
