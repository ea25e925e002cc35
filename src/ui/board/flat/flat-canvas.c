/* Draws from the bottom up: trays, tiles, tiles in motion, and marks. Those in motion come from
 * here, because a grid's later cells would paint over a tile that leaves its own. */

#include "ui/board/flat/flat-canvas.h"

#include <math.h>

#include "core/sliding.h"
#include "ui/board/flat/animator.h"
#include "ui/board/flat/camera.h"
#include "ui/board/flat/flat-painter.h"
#include "ui/board/flat/handles.h"
#include "ui/board/flat/map.h"
#include "ui/board/flat/panel-grids.h"
#include "ui/board/mosaic.h"

#define PAN_SHARE_PER_KEY 0.2

struct _MotleyFlatCanvas
{
  MotleyCanvas parent_instance;

  MotleyCamera *camera;
  const MotleyLayout *layout; /* the camera's */
  MotleyPanelGrids *grids;
  MotleyHandles *handles;
  MotleyAnimator *animator;
  MotleyMap *map; /* while some of the slice is out of view */

  /* Each is NULL when out of date. Keeping them spares the window from repainting what is under. */
  GskRenderNode *trays;
  GskRenderNode *titles;
  GskRenderNode *mosaic;
  GskRenderNode *marks;

  MotleyAxis through;
  guint chosen_slice;
  guint tick_id;
  guint naming_source;
};

G_DEFINE_FINAL_TYPE_WITH_CODE (MotleyFlatCanvas,
                               motley_flat_canvas,
                               MOTLEY_TYPE_CANVAS,
                               G_IMPLEMENT_INTERFACE (GTK_TYPE_SCROLLABLE, NULL))

enum
{
  PROP_HADJUSTMENT = 1,
  PROP_VADJUSTMENT,
  PROP_HSCROLL_POLICY,
  PROP_VSCROLL_POLICY,
};

static const MotleyScene *
scene_of (MotleyFlatCanvas *self)
{
  return motley_canvas_get_scene (MOTLEY_CANVAS (self));
}

static const MotleyBoard *
board_of (MotleyFlatCanvas *self)
{
  return motley_scene_get_board (scene_of (self));
}

static MotleyLook
look_of_cell (guint cell, gpointer data)
{
  MotleyFlatCanvas *self = data;

  if (motley_animator_covers (self->animator, board_of (self), cell))
    return (MotleyLook){ .empty = TRUE };
  return motley_scene_get_look (scene_of (self), cell);
}

static gboolean
update_names (gpointer data)
{
  MotleyFlatCanvas *self = data;

  if (self->layout->n_panels > 0 &&
      motley_panel_grids_update_names (self->grids, self->layout, scene_of (self)))
    return G_SOURCE_CONTINUE;
  self->naming_source = 0;
  return G_SOURCE_REMOVE;
}

static void
update_tiles (MotleyFlatCanvas *self)
{
  g_clear_pointer (&self->mosaic, gsk_render_node_unref);
  g_clear_pointer (&self->marks, gsk_render_node_unref);
  gtk_widget_queue_draw (GTK_WIDGET (self));
  if (self->layout->n_panels == 0)
    return;

  if (self->map != NULL)
    gtk_widget_queue_draw (GTK_WIDGET (self->map));
  motley_panel_grids_update_looks (self->grids, self->layout, look_of_cell, self);
  if (self->naming_source == 0)
    self->naming_source = g_idle_add (update_names, self);
}

static void
aim_camera (MotleyFlatCanvas *self)
{
  const MotleyScene *scene = scene_of (self);
  MotleyLayoutRequest subject = {
    .cut = *motley_viewpoint_get_cut (scene->viewpoint),
    .slice = motley_viewpoint_get_slice (scene->viewpoint),
    .n_digits = scene->painter.n_digits,
    .has_handles = scene->has_handles,
  };

  motley_camera_aim (self->camera, &subject,
                     motley_workspace_get_playback (scene->workspace) != NULL);
  if (subject.cut.through != self->through)
    motley_camera_centre_on (self->camera, board_of (self)->gap);
  if (subject.slice != self->chosen_slice)
    g_clear_pointer (&self->titles, gsk_render_node_unref);
  self->through = subject.cut.through;
  self->chosen_slice = subject.slice;
}

static void
motley_flat_canvas_update (MotleyCanvas *canvas, MotleyChange change)
{
  MotleyFlatCanvas *self = MOTLEY_FLAT_CANVAS (canvas);
  const MotleyMark *next = motley_marking_find (&scene_of (self)->marking, MOTLEY_MARK_NEXT);

  if (self->grids == NULL)
    self->grids = motley_panel_grids_new (GTK_WIDGET (self), &scene_of (self)->painter);
  aim_camera (self);
  if (change == MOTLEY_CHANGE_BOARD)
    {
      motley_animator_stop (self->animator);
      motley_camera_centre_on (self->camera, board_of (self)->gap);
    }
  if (change >= MOTLEY_CHANGE_STYLE)
    {
      motley_panel_grids_invalidate (self->grids);
      g_clear_pointer (&self->trays, gsk_render_node_unref);
      g_clear_pointer (&self->titles, gsk_render_node_unref);
    }
  if (change >= MOTLEY_CHANGE_TILES)
    update_tiles (self);
  g_clear_pointer (&self->marks, gsk_render_node_unref);
  motley_handles_emphasise (self->handles, next != NULL ? &next->move : NULL);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static gboolean
on_tick (GtkWidget *widget, GdkFrameClock *clock, gpointer data G_GNUC_UNUSED)
{
  MotleyFlatCanvas *self = MOTLEY_FLAT_CANVAS (widget);

  if (motley_animator_advance (self->animator, gdk_frame_clock_get_frame_time (clock)))
    update_tiles (self);
  gtk_widget_queue_draw (widget);
  if (!motley_animator_is_idle (self->animator))
    return G_SOURCE_CONTINUE;
  self->tick_id = 0;
  return G_SOURCE_REMOVE;
}

static void
start_ticking (MotleyFlatCanvas *self)
{
  update_tiles (self);
  if (self->tick_id == 0 && !motley_animator_is_idle (self->animator))
    self->tick_id = gtk_widget_add_tick_callback (GTK_WIDGET (self), on_tick, NULL, NULL);
}

static void
motley_flat_canvas_animate (MotleyCanvas *canvas, const MotleyEffect *effect)
{
  MotleyFlatCanvas *self = MOTLEY_FLAT_CANVAS (canvas);

  if (effect->kind == MOTLEY_EFFECT_JUMP || self->layout->n_panels == 0 || self->layout->is_mosaic)
    motley_animator_stop (self->animator);
  else if (effect->kind == MOTLEY_EFFECT_MOVE)
    motley_animator_move (self->animator, board_of (self), self->layout, effect->run,
                          effect->most_seconds);
  else if (effect->kind == MOTLEY_EFFECT_SWAP)
    motley_animator_swap (self->animator, effect->cell, effect->other);
  else if (effect->kind == MOTLEY_EFFECT_NUDGE)
    motley_animator_nudge (self->animator, effect->cell);
  else if (!motley_scene_is_seamless (scene_of (self)))
    motley_animator_cheer (self->animator, self->layout);
  start_ticking (self);
  if (self->map != NULL && self->layout->n_panels > 0 && motley_map_is_in_the_way (self->map))
    gtk_widget_queue_resize (GTK_WIDGET (self));
}

static double
motley_flat_canvas_pull (MotleyCanvas *canvas, guint cell, double dx, double dy)
{
  MotleyFlatCanvas *self = MOTLEY_FLAT_CANVAS (canvas);
  const MotleyBoard *board = board_of (self);
  graphene_rect_t tile, gap;
  float length, way_x, way_y, pulled;
  MotleyMove move;
  guint n_tiles = cell != MOTLEY_NO_CELL ? motley_sliding_find_push (board, cell, &move) : 0;

  motley_animator_let_go (self->animator);
  start_ticking (self);
  if (n_tiles == 0 || !motley_layout_locate (self->layout, cell, &tile) ||
      !motley_layout_locate (self->layout, board->gap, &gap))
    return 0;

  length = graphene_point_distance (&tile.origin, &gap.origin, NULL, NULL);
  way_x = (gap.origin.x - tile.origin.x) / length;
  way_y = (gap.origin.y - tile.origin.y) / length;
  pulled = MIN (dx * way_x + dy * way_y, length / n_tiles);
  if (pulled < fabs (dx * way_y - dy * way_x))
    return 0;
  for (guint i = 0; i < n_tiles; i++)
    motley_animator_hold (self->animator, self->layout,
                          cell + i * ((int) (board->gap - cell) / (int) n_tiles),
                          GRAPHENE_POINT_INIT (way_x * pulled, way_y * pulled));
  start_ticking (self);
  return pulled / tile.size.width;
}

static void
motley_flat_canvas_orient (MotleyCanvas *canvas, MotleyAxis *axis, int *step G_GNUC_UNUSED)
{
  const MotleyCut *cut = motley_viewpoint_get_cut (motley_canvas_get_scene (canvas)->viewpoint);

  *axis = (MotleyAxis[]){ cut->across, cut->down, cut->through }[*axis];
}

static guint
motley_flat_canvas_pick (MotleyCanvas *canvas, graphene_point_t point)
{
  MotleyFlatCanvas *self = MOTLEY_FLAT_CANVAS (canvas);

  if (self->layout->is_mosaic || (self->map != NULL && motley_map_covers (self->map, point)))
    return MOTLEY_NO_CELL;
  return motley_layout_get_cell_at (self->layout, point.x, point.y);
}

static guint
motley_flat_canvas_get_middle (MotleyCanvas *canvas)
{
  return motley_camera_get_middle (MOTLEY_FLAT_CANVAS (canvas)->camera);
}

static void
motley_flat_canvas_reveal (MotleyCanvas *canvas, guint cell)
{
  motley_camera_reveal (MOTLEY_FLAT_CANVAS (canvas)->camera, cell);
}

static void
motley_flat_canvas_close_in (MotleyCanvas *canvas, guint cell, const graphene_point_t *point)
{
  MotleyFlatCanvas *self = MOTLEY_FLAT_CANVAS (canvas);

  if (point != NULL &&
      motley_layout_get_cell_at (self->layout, point->x, point->y) == MOTLEY_NO_CELL)
    return;
  if (self->layout->is_mosaic)
    motley_camera_zoom_to (
        self->camera, motley_layout_get_readable_size (scene_of (self)->painter.n_digits), point);
  if (point == NULL)
    motley_camera_centre_on (self->camera, cell);
}

static gboolean
motley_flat_canvas_can_pan (MotleyCanvas *canvas)
{
  return motley_layout_is_cropped (MOTLEY_FLAT_CANVAS (canvas)->layout);
}

static void
motley_flat_canvas_pan (MotleyCanvas *canvas, double dx, double dy)
{
  MotleyFlatCanvas *self = MOTLEY_FLAT_CANVAS (canvas);

  if (self->layout->n_panels > 0)
    motley_camera_shift (self->camera, -dx / self->layout->cell_size,
                         -dy / self->layout->cell_size);
}

static void
motley_flat_canvas_pan_by_key (MotleyCanvas *canvas, MotleyAxis axis, int step)
{
  MotleyFlatCanvas *self = MOTLEY_FLAT_CANVAS (canvas);
  const MotleyLayout *layout = self->layout;

  if (axis == MOTLEY_AXIS_X)
    motley_camera_shift (self->camera, step * ceil (layout->n_columns * PAN_SHARE_PER_KEY), 0);
  else if (axis == MOTLEY_AXIS_Y)
    motley_camera_shift (self->camera, 0, step * ceil (layout->n_rows * PAN_SHARE_PER_KEY));
  else
    motley_viewpoint_step_slice (scene_of (self)->viewpoint, step);
}

static void
motley_flat_canvas_zoom (MotleyCanvas *canvas, double factor, const graphene_point_t *anchor)
{
  motley_camera_zoom_by (MOTLEY_FLAT_CANVAS (canvas)->camera, factor, anchor);
}

static void
motley_flat_canvas_fit (MotleyCanvas *canvas)
{
  motley_camera_fit (MOTLEY_FLAT_CANVAS (canvas)->camera);
}

static void
drop_map (MotleyFlatCanvas *self)
{
  if (self->map != NULL)
    gtk_widget_unparent (GTK_WIDGET (g_steal_pointer (&self->map)));
}

static void
allocate_map (MotleyFlatCanvas *self, int width, int height)
{
  if (!motley_layout_is_cropped (self->layout))
    {
      drop_map (self);
      return;
    }
  if (self->map == NULL)
    {
      self->map = motley_map_new (scene_of (self), self->camera);
      gtk_widget_set_parent (GTK_WIDGET (self->map), GTK_WIDGET (self));
    }

  /* The last child is the first to be offered a click. */
  if (gtk_widget_get_next_sibling (GTK_WIDGET (self->map)) != NULL)
    gtk_widget_insert_before (GTK_WIDGET (self->map), GTK_WIDGET (self), NULL);
  motley_map_allocate (self->map, width, height);
}

static void
motley_flat_canvas_size_allocate (GtkWidget *widget,
                                  int width,
                                  int height,
                                  int baseline G_GNUC_UNUSED)
{
  MotleyFlatCanvas *self = MOTLEY_FLAT_CANVAS (widget);

  motley_camera_lay_out (self->camera, width, height);
  g_clear_pointer (&self->trays, gsk_render_node_unref);
  g_clear_pointer (&self->titles, gsk_render_node_unref);
  motley_panel_grids_allocate (self->grids, self->layout);
  motley_handles_allocate (self->handles, self->layout);
  allocate_map (self, width, height);
  update_tiles (self);
}

typedef void (*PaintFunc) (MotleyFlatCanvas *self, const MotleyFlatPainter *flat);

static void
paint_trays (MotleyFlatCanvas *self, const MotleyFlatPainter *flat)
{
  for (guint panel = 0; panel < self->layout->n_panels; panel++)
    motley_flat_paint_tray (flat, panel);
}

static void
paint_titles (MotleyFlatCanvas *self, const MotleyFlatPainter *flat)
{
  for (guint panel = 0; panel < self->layout->n_panels; panel++)
    motley_flat_paint_title (flat, panel, self->layout->first_slice + panel == self->chosen_slice);
}

static void
paint_mosaic (MotleyFlatCanvas *self, const MotleyFlatPainter *flat)
{
  const MotleyLayout *layout = self->layout;
  MotleyMosaicArea area = { { layout->first_column, layout->first_row, layout->first_slice },
                            layout->n_columns,
                            layout->n_rows };

  motley_snapshot_take_image (flat->paper.snapshot, GTK_WIDGET (self),
                              motley_mosaic_render (flat->painter, flat->board, &layout->cut, area,
                                                    layout->first_panel.size.width,
                                                    layout->first_panel.size.height),
                              &layout->first_panel);
}

static void
paint_marks (MotleyFlatCanvas *self, const MotleyFlatPainter *flat)
{
  const MotleyScene *scene = scene_of (self);
  const MotleyMark *mark;

  for (guint i = 0; (mark = motley_marking_get (&scene->marking, i)) != NULL; i++)
    if ((mark->kind != MOTLEY_MARK_HOVERED && mark->kind != MOTLEY_MARK_CROSSER) ||
        !motley_animator_covers (self->animator, flat->board, mark->cell))
      motley_flat_paint_mark (flat, mark);
}

static void
append_kept (MotleyFlatCanvas *self, MotleyFlatPainter flat, GskRenderNode **kept, PaintFunc paint)
{
  GtkSnapshot *snapshot = flat.paper.snapshot;

  if (*kept == NULL)
    {
      flat.paper.snapshot = gtk_snapshot_new ();
      paint (self, &flat);
      *kept = gtk_snapshot_free_to_node (flat.paper.snapshot);
    }
  if (*kept != NULL)
    gtk_snapshot_append_node (snapshot, *kept);
}

static void
motley_flat_canvas_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  MotleyFlatCanvas *self = MOTLEY_FLAT_CANVAS (widget);
  MotleyFlatPainter flat = {
    &scene_of (self)->painter, board_of (self), self->layout, { .snapshot = snapshot }
  };
  MotleyMove flip;

  if (self->layout->n_panels == 0)
    return;

  append_kept (self, flat, &self->trays, paint_trays);
  append_kept (self, flat, &self->titles, paint_titles);
  if (self->layout->is_mosaic)
    append_kept (self, flat, &self->mosaic, paint_mosaic);
  motley_panel_grids_snapshot (self->grids, snapshot);
  motley_handles_snapshot (self->handles, snapshot);
  if (!self->layout->is_mosaic)
    motley_animator_paint (self->animator, &flat);
  if (motley_animator_is_idle (self->animator) &&
      motley_handles_get_previewed (self->handles, &flip))
    motley_flat_paint_preview (&flat, flip);
  append_kept (self, flat, &self->marks, paint_marks);
  if (self->map != NULL)
    gtk_widget_snapshot_child (widget, GTK_WIDGET (self->map), snapshot);
}

static void
motley_flat_canvas_get_property (GObject *object,
                                 guint id,
                                 GValue *value,
                                 GParamSpec *pspec G_GNUC_UNUSED)
{
  if (id == PROP_HADJUSTMENT || id == PROP_VADJUSTMENT)
    g_value_set_object (value, motley_camera_get_adjustment (MOTLEY_FLAT_CANVAS (object)->camera,
                                                             id - PROP_HADJUSTMENT));
  else
    g_value_set_enum (value, GTK_SCROLL_MINIMUM);
}

static void
motley_flat_canvas_set_property (GObject *object,
                                 guint id,
                                 const GValue *value,
                                 GParamSpec *pspec G_GNUC_UNUSED)
{
  if (id == PROP_HADJUSTMENT || id == PROP_VADJUSTMENT)
    motley_camera_set_adjustment (MOTLEY_FLAT_CANVAS (object)->camera, id - PROP_HADJUSTMENT,
                                  g_value_get_object (value));
}

static void
motley_flat_canvas_dispose (GObject *object)
{
  MotleyFlatCanvas *self = MOTLEY_FLAT_CANVAS (object);

  g_clear_handle_id (&self->naming_source, g_source_remove);
  drop_map (self);
  g_clear_pointer (&self->grids, motley_panel_grids_free);
  g_clear_pointer (&self->handles, motley_handles_free);
  G_OBJECT_CLASS (motley_flat_canvas_parent_class)->dispose (object);
}

static void
motley_flat_canvas_finalize (GObject *object)
{
  MotleyFlatCanvas *self = MOTLEY_FLAT_CANVAS (object);

  motley_animator_free (self->animator);
  g_object_unref (self->camera);
  g_clear_pointer (&self->trays, gsk_render_node_unref);
  g_clear_pointer (&self->titles, gsk_render_node_unref);
  g_clear_pointer (&self->mosaic, gsk_render_node_unref);
  g_clear_pointer (&self->marks, gsk_render_node_unref);
  G_OBJECT_CLASS (motley_flat_canvas_parent_class)->finalize (object);
}

static void
motley_flat_canvas_class_init (MotleyFlatCanvasClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  MotleyCanvasClass *canvas_class = MOTLEY_CANVAS_CLASS (klass);

  object_class->get_property = motley_flat_canvas_get_property;
  object_class->set_property = motley_flat_canvas_set_property;
  object_class->dispose = motley_flat_canvas_dispose;
  object_class->finalize = motley_flat_canvas_finalize;
  widget_class->size_allocate = motley_flat_canvas_size_allocate;
  widget_class->snapshot = motley_flat_canvas_snapshot;
  canvas_class->update = motley_flat_canvas_update;
  canvas_class->animate = motley_flat_canvas_animate;
  canvas_class->pick = motley_flat_canvas_pick;
  canvas_class->get_middle = motley_flat_canvas_get_middle;
  canvas_class->reveal = motley_flat_canvas_reveal;
  canvas_class->close_in = motley_flat_canvas_close_in;
  canvas_class->can_pan = motley_flat_canvas_can_pan;
  canvas_class->pan = motley_flat_canvas_pan;
  canvas_class->pan_by_key = motley_flat_canvas_pan_by_key;
  canvas_class->zoom = motley_flat_canvas_zoom;
  canvas_class->orient = motley_flat_canvas_orient;
  canvas_class->pull = motley_flat_canvas_pull;
  canvas_class->fit = motley_flat_canvas_fit;

  g_object_class_override_property (object_class, PROP_HADJUSTMENT, "hadjustment");
  g_object_class_override_property (object_class, PROP_VADJUSTMENT, "vadjustment");
  g_object_class_override_property (object_class, PROP_HSCROLL_POLICY, "hscroll-policy");
  g_object_class_override_property (object_class, PROP_VSCROLL_POLICY, "vscroll-policy");
}

static void
motley_flat_canvas_init (MotleyFlatCanvas *self)
{
  self->camera = motley_camera_new ();
  self->layout = motley_camera_get_layout (self->camera);
  self->handles = motley_handles_new (GTK_WIDGET (self));
  self->animator = motley_animator_new ();

  /* A resize, not just an allocation: laying out may add or remove cells, and the ancestors must
   * be in the middle of their own layout when it does. */
  g_signal_connect_swapped (self->camera, "changed", G_CALLBACK (gtk_widget_queue_resize), self);
}
