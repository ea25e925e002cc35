#include "config.h"

#include "ui/board/flat/map.h"

#include <glib/gi18n.h>
#include <math.h>

#include "core/rules.h"
#include "ui/board/mosaic.h"
#include "ui/widgets.h"

#define MOST_SIZE 132
#define LEAST_SIDE 20
#define MOST_SHARE 0.26
#define INSET 18
#define FRAME 6
#define LEAST_VIEW_SIZE 7

struct _MotleyMap
{
  GtkWidget parent_instance;

  const MotleyScene *scene;
  MotleyCamera *camera;
  graphene_rect_t place; /* in its parent */
  gboolean is_on_left;
  gboolean is_held;
};

G_DEFINE_FINAL_TYPE (MotleyMap, motley_map, GTK_TYPE_WIDGET)

static graphene_rect_t
get_slice_rect (MotleyMap *self)
{
  return GRAPHENE_RECT_INIT (FRAME, FRAME, self->place.size.width - 2 * FRAME,
                             self->place.size.height - 2 * FRAME);
}

gboolean
motley_map_is_in_the_way (MotleyMap *self)
{
  const MotleyBoard *board = motley_scene_get_board (self->scene);
  graphene_rect_t gap;

  if (self->is_held || !motley_board_has_gap (board) ||
      !motley_layout_get_cell_rect (motley_camera_get_layout (self->camera), board->gap, &gap))
    return FALSE;
  gap = motley_rect_grow (&gap, MIN (gap.size.width, INSET * 2));
  return graphene_rect_intersection (&gap, &self->place, NULL);
}

static void
find_place (MotleyMap *self, int width, int height)
{
  const MotleyCut *cut = &motley_camera_get_layout (self->camera)->cut;
  double scale =
      MIN (MOST_SIZE, MIN (width, height) * MOST_SHARE) / MAX (cut->n_columns, cut->n_rows);
  int map_width = MAX (cut->n_columns * scale, LEAST_SIDE) + 2 * FRAME;
  int map_height = MAX (cut->n_rows * scale, LEAST_SIDE) + 2 * FRAME;

  self->place = GRAPHENE_RECT_INIT (self->is_on_left ? INSET : width - INSET - map_width,
                                    height - INSET - map_height, map_width, map_height);
}

void
motley_map_allocate (MotleyMap *self, int width, int height)
{
  const graphene_rect_t *place = &self->place;

  find_place (self, width, height);
  self->is_on_left ^= motley_map_is_in_the_way (self);
  find_place (self, width, height);
  gtk_widget_measure (GTK_WIDGET (self), GTK_ORIENTATION_HORIZONTAL, -1, NULL, NULL, NULL, NULL);
  gtk_widget_size_allocate (
      GTK_WIDGET (self),
      &(GtkAllocation){ place->origin.x, place->origin.y, place->size.width, place->size.height },
      -1);
}

gboolean
motley_map_covers (MotleyMap *self, graphene_point_t point)
{
  return graphene_rect_contains_point (&self->place, &point);
}

static void
paint_view (MotleyMap *self, cairo_t *cr, const MotleyLayout *layout)
{
  const MotleyPalette *palette = &self->scene->painter.palette;
  graphene_rect_t slice = get_slice_rect (self), view;
  float across = layout->cut.n_columns, down = layout->cut.n_rows;
  graphene_point_t centre =
      motley_rect_at (&slice, (layout->first_column + layout->n_columns / 2.f) / across,
                      (layout->first_row + layout->n_rows / 2.f) / down);
  float width = MAX (slice.size.width * layout->n_columns / across, LEAST_VIEW_SIZE);
  float height = MAX (slice.size.height * layout->n_rows / down, LEAST_VIEW_SIZE);

  view = GRAPHENE_RECT_INIT (roundf (centre.x - width / 2), roundf (centre.y - height / 2),
                             roundf (width), roundf (height));
  cairo_set_fill_rule (cr, CAIRO_FILL_RULE_EVEN_ODD);
  cairo_rectangle (cr, slice.origin.x, slice.origin.y, slice.size.width, slice.size.height);
  cairo_rectangle (cr, view.origin.x, view.origin.y, view.size.width, view.size.height);
  motley_set_color (cr, motley_color_fade (palette->background, 0.45f));
  cairo_fill (cr);
  view = motley_rect_grow (&view, 2);
  motley_stroke_rounded (cr, &view, 3, 2, palette->text);
}

static void
motley_map_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  MotleyMap *self = MOTLEY_MAP (widget);
  const MotleyLayout *layout = motley_camera_get_layout (self->camera);
  const MotleyPainter *painter = &self->scene->painter;
  const MotleyBoard *board = motley_scene_get_board (self->scene);
  graphene_rect_t bounds = { { 0, 0 }, self->place.size }, slice = get_slice_rect (self);
  cairo_t *cr = gtk_snapshot_append_cairo (snapshot, &bounds);

  motley_fill_rounded (cr, &bounds, 9, painter->palette.background);
  motley_stroke_rounded (
      cr, &bounds, 9, 1,
      motley_color_fade (painter->palette.text, painter->palette.high_contrast ? 1 : 0.4f));
  motley_mosaic_paint (painter, cr, board, &layout->cut, layout->first_slice, &slice, MOST_SIZE);
  paint_view (self, cr, layout);
  if (motley_board_has_gap (board))
    {
      MotleyPlace gap = motley_cut_get_place (&layout->cut, board->gap);
      graphene_point_t centre = motley_rect_at (&slice, (gap.column + 0.5f) / layout->cut.n_columns,
                                                (gap.row + 0.5f) / layout->cut.n_rows);

      /* A gap in another slice is hollow. */
      motley_fill_disc (cr, centre, 5, painter->palette.background);
      motley_fill_disc (cr, centre, 3.8, painter->palette.accent);
      if (gap.slice != layout->first_slice)
        motley_fill_disc (cr, centre, 2, painter->palette.background);
    }
  cairo_destroy (cr);
}

static void
on_drag_update (MotleyMap *self, double dx, double dy, GtkGestureDrag *gesture)
{
  const MotleyLayout *layout = motley_camera_get_layout (self->camera);
  graphene_rect_t slice = get_slice_rect (self);
  MotleyPlace place = { .slice = layout->first_slice };
  double x, y;

  gtk_gesture_drag_get_start_point (gesture, &x, &y);
  place.column = CLAMP ((x + dx - FRAME) / slice.size.width * layout->cut.n_columns, 0,
                        layout->cut.n_columns - 1);
  place.row =
      CLAMP ((y + dy - FRAME) / slice.size.height * layout->cut.n_rows, 0, layout->cut.n_rows - 1);
  motley_camera_centre_on (self->camera, motley_cut_get_cell (&layout->cut, place));
}

static void
on_drag_begin (MotleyMap *self,
               double x G_GNUC_UNUSED,
               double y G_GNUC_UNUSED,
               GtkGestureDrag *gesture)
{
  self->is_held = TRUE;
  gtk_gesture_set_state (GTK_GESTURE (gesture), GTK_EVENT_SEQUENCE_CLAIMED);
  on_drag_update (self, 0, 0, gesture);
}

static void
on_drag_end (MotleyMap *self)
{
  self->is_held = FALSE;
}

static void
motley_map_class_init (MotleyMapClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->snapshot = motley_map_snapshot;
  gtk_widget_class_set_css_name (widget_class, "map");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void
motley_map_init (MotleyMap *self)
{
  GtkGesture *drag = gtk_gesture_drag_new ();

  g_signal_connect_swapped (drag, "drag-begin", G_CALLBACK (on_drag_begin), self);
  g_signal_connect_swapped (drag, "drag-update", G_CALLBACK (on_drag_update), self);
  g_signal_connect_swapped (drag, "drag-end", G_CALLBACK (on_drag_end), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (drag));
  gtk_widget_set_cursor_from_name (GTK_WIDGET (self), "pointer");
  motley_widget_set_accessible_name (self, _ ("Map of the board"));
}

MotleyMap *
motley_map_new (const MotleyScene *scene, MotleyCamera *camera)
{
  MotleyMap *self = g_object_new (MOTLEY_TYPE_MAP, NULL);

  self->scene = scene;
  self->camera = camera;
  return self;
}
