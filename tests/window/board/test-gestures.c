/* A virtual X server has no touchscreen or touchpad, and GTK lets nobody make an event. So this
 * emits the controllers' signals, and answers what the board asks of the event. */

#include "../../game/games.h"
#include "ui/board/board-view.h"
#include "ui/board/canvas.h"
#include "ui/board/flat/tile.h"

typedef struct
{
  GtkWidget *window, *view;
  MotleyWorkspace *workspace;
  MotleyViewpoint *viewpoint;
} Fixture;

static struct
{
  GdkScrollUnit unit;
  GdkModifierType state;
  gboolean is_touch;
  graphene_point_t centre;
} event;

/* NOLINTBEGIN(bugprone-reserved-identifier): the linker chooses these names. */
#define DECLARE_WRAPPER(function) __typeof__ (function) __wrap_##function
DECLARE_WRAPPER (gtk_event_controller_scroll_get_unit);
DECLARE_WRAPPER (gtk_event_controller_get_current_event_state);
DECLARE_WRAPPER (gtk_gesture_single_get_current_sequence);
DECLARE_WRAPPER (gtk_gesture_get_bounding_box_center);

GdkScrollUnit
__wrap_gtk_event_controller_scroll_get_unit (GtkEventControllerScroll *scroll G_GNUC_UNUSED)
{
  return event.unit;
}

GdkModifierType
__wrap_gtk_event_controller_get_current_event_state (GtkEventController *controller G_GNUC_UNUSED)
{
  return event.state;
}

GdkEventSequence *
__wrap_gtk_gesture_single_get_current_sequence (GtkGestureSingle *gesture G_GNUC_UNUSED)
{
  return event.is_touch ? (GdkEventSequence *) &event : NULL;
}

gboolean
__wrap_gtk_gesture_get_bounding_box_center (GtkGesture *gesture G_GNUC_UNUSED, double *x, double *y)
{
  *x = event.centre.x;
  *y = event.centre.y;
  return TRUE;
}
/* NOLINTEND(bugprone-reserved-identifier) */

static GtkWidget *
find_widget (GtkWidget *widget, GType type)
{
  GtkWidget *found = G_TYPE_CHECK_INSTANCE_TYPE (widget, type) ? widget : NULL;

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL && found == NULL;
       child = gtk_widget_get_next_sibling (child))
    found = find_widget (child, type);
  return found;
}

static gpointer
find_controller (Fixture *fixture, GType type)
{
  g_autoptr (GListModel) controllers = gtk_widget_observe_controllers (fixture->view);

  for (guint i = 0;; i++)
    {
      g_autoptr (GObject) controller = g_list_model_get_item (controllers, i);

      if (G_OBJECT_TYPE (controller) == type)
        return controller;
    }
}

static void
wait_for_frame (Fixture *fixture)
{
  GdkFrameClock *clock = gtk_widget_get_frame_clock (fixture->window);
  gint64 last = gdk_frame_clock_get_frame_counter (clock);

  gtk_widget_queue_draw (fixture->view);
  test_wait_until (gdk_frame_clock_get_frame_counter (clock) > last);
}

static void
set_up (Fixture *fixture, gconstpointer header)
{
  memset (&event, 0, sizeof event);
  fixture->workspace = test_workspace (test_wander (header, 0, 1));
  fixture->viewpoint = motley_viewpoint_new ();
  fixture->view = g_object_new (MOTLEY_TYPE_BOARD_VIEW, "workspace", fixture->workspace,
                                "viewpoint", fixture->viewpoint, NULL);
  fixture->window = g_object_new (GTK_TYPE_WINDOW, "default-width", 400, "default-height", 400,
                                  "decorated", FALSE, "child", fixture->view, NULL);
  gtk_window_present (GTK_WINDOW (fixture->window));
  test_wait_until (gtk_widget_get_width (fixture->view) == 400);
  wait_for_frame (fixture);
}

static void
tear_down (Fixture *fixture, gconstpointer header G_GNUC_UNUSED)
{
  gtk_window_destroy (GTK_WINDOW (fixture->window));
  g_object_unref (fixture->viewpoint);
  g_object_unref (fixture->workspace);
}

static int
measure_cell (Fixture *fixture)
{
  graphene_rect_t bounds;

  wait_for_frame (fixture);
  g_assert_true (gtk_widget_compute_bounds (
      gtk_widget_get_parent (find_widget (fixture->view, MOTLEY_TYPE_TILE)), fixture->view,
      &bounds));
  return bounds.size.width;
}

static int
pick (Fixture *fixture, float x, float y)
{
  wait_for_frame (fixture);
  return motley_canvas_pick (MOTLEY_CANVAS (find_widget (fixture->view, MOTLEY_TYPE_CANVAS)),
                             GRAPHENE_POINT_INIT (x, y));
}

static gboolean
scroll (Fixture *fixture, GdkScrollUnit unit, double dy)
{
  gboolean handled;

  event.unit = unit;
  g_signal_emit_by_name (find_controller (fixture, GTK_TYPE_EVENT_CONTROLLER_SCROLL), "scroll", 0.0,
                         dy, &handled);
  return handled;
}

static void
drag (Fixture *fixture, const char *signal, double x, double y)
{
  g_signal_emit_by_name (find_controller (fixture, GTK_TYPE_GESTURE_DRAG), signal, x, y);
}

static void
flick (Fixture *fixture, double x, double y, double dx, double dy)
{
  drag (fixture, "drag-begin", x, y);
  drag (fixture, "drag-update", dx, dy);
  drag (fixture, "drag-end", dx, dy);
}

/* Two fingers about a point spread by @scale, and move @dx across. */
static void
pinch (Fixture *fixture, float x, float y, double scale, float dx)
{
  gpointer zoom = find_controller (fixture, GTK_TYPE_GESTURE_ZOOM);

  event.centre = GRAPHENE_POINT_INIT (x, y);
  g_signal_emit_by_name (zoom, "begin", NULL);
  for (int step = 1; step <= 8; step++)
    {
      event.centre.x = x + dx * step / 8;
      g_signal_emit_by_name (zoom, "scale-changed", 1 + (scale - 1) * step / 8);
      if (step % 4 == 0)
        wait_for_frame (fixture);
    }
}

static void
test_touchpad_zooms_gently (Fixture *fixture, gconstpointer header G_GNUC_UNUSED)
{
  g_assert_cmpint (measure_cell (fixture), ==, 38);
  g_assert_false (scroll (fixture, GDK_SCROLL_UNIT_SURFACE, -5));

  event.state = GDK_CONTROL_MASK;
  for (int i = 0; i < 50; i++)
    g_assert_true (scroll (fixture, GDK_SCROLL_UNIT_SURFACE, -1));
  g_assert_cmpint (measure_cell (fixture), ==, 47);
  scroll (fixture, GDK_SCROLL_UNIT_WHEEL, -1);
  g_assert_cmpint (measure_cell (fixture), ==, 59);
}

static void
test_touchpad_spreads_the_solid (Fixture *fixture, gconstpointer header G_GNUC_UNUSED)
{
  g_object_set (fixture->viewpoint, "solid", TRUE, NULL);
  g_assert_true (scroll (fixture, GDK_SCROLL_UNIT_SURFACE, -100));
  g_assert_cmpfloat_with_epsilon (motley_viewpoint_get_spread (fixture->viewpoint), 0.2, 1e-6);
}

static void
test_pinch_keeps_its_place (Fixture *fixture, gconstpointer header G_GNUC_UNUSED)
{
  int held = pick (fixture, 110, 110);

  pinch (fixture, 110, 110, 2.01, 0);
  g_assert_cmpint (measure_cell (fixture), ==, 76);

  /* The view shows whole cells, so it may be one out. */
  g_assert_cmpint (ABS (pick (fixture, 110, 110) % 40 - held % 40), <=, 1);
  g_assert_cmpint (ABS (pick (fixture, 110, 110) / 40 - held / 40), <=, 1);

  held = pick (fixture, 110, 110);
  pinch (fixture, 110, 110, 1, 2 * 76);
  g_assert_cmpint (pick (fixture, 110 + 2 * 76, 110), ==, held);
}

static void
test_a_finger_pans (Fixture *fixture, gconstpointer header G_GNUC_UNUSED)
{
  int held = pick (fixture, 70, 70);

  event.is_touch = TRUE;
  flick (fixture, 70, 70, 3 * 38, 38);
  g_assert_cmpint (pick (fixture, 70 + 3 * 38, 70 + 38), ==, held);
  g_assert_false (motley_workspace_can_undo (fixture->workspace));
}

static void
test_a_finger_plays (Fixture *fixture, gconstpointer header G_GNUC_UNUSED)
{
  event.is_touch = TRUE;
  flick (fixture, 80, 320, 0, 0);
  test_assert_cells (motley_workspace_get_board (fixture->workspace), "1 2 3/4 5 6/0 7 8");

  /* Across a tile that could be pushed, a finger swipes where a quick mouse would have clicked. */
  flick (fixture, 320, 320, 0, 50);
  test_assert_cells (motley_workspace_get_board (fixture->workspace), "1 2 3/0 5 6/4 7 8");

  /* The first finger of a pinch moves nothing. */
  drag (fixture, "drag-begin", 200, 200);
  drag (fixture, "drag-update", -40, 0);
  pinch (fixture, 200, 200, 1, 0);
  drag (fixture, "drag-end", -40, 0);
  test_assert_cells (motley_workspace_get_board (fixture->workspace), "1 2 3/0 5 6/4 7 8");
}

static void
add_test (const char *path, const char *header, void (*test) (Fixture *, gconstpointer))
{
  g_test_add (path, Fixture, header, set_up, test, tear_down);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  gtk_init ();
  add_test ("/gestures/touchpad-zooms-gently", "slide 40x40", test_touchpad_zooms_gently);
  add_test ("/gestures/touchpad-spreads-the-solid", "slide 2x2x2", test_touchpad_spreads_the_solid);
  add_test ("/gestures/pinch-keeps-its-place", "slide 40x40", test_pinch_keeps_its_place);
  add_test ("/gestures/a-finger-pans", "slide 40x40", test_a_finger_pans);
  add_test ("/gestures/a-finger-plays", "slide 3x3", test_a_finger_plays);
  return g_test_run ();
}
