#include "ui/board/flat/camera.h"

#include <math.h>

struct _MotleyCamera
{
  GObject parent_instance;

  MotleyLayoutRequest subject;
  gboolean watching;
  double zoom;
  double centre[2]; /* in cells, by GtkOrientation */
  MotleyLayout layout;

  GtkAdjustment *adjustments[2];
  gboolean updating_adjustments;
};

G_DEFINE_FINAL_TYPE (MotleyCamera, motley_camera, G_TYPE_OBJECT)

static guint changed_signal;

static void
emit_changed (MotleyCamera *self)
{
  g_signal_emit (self, changed_signal, 0);
}

static void
motley_camera_dispose (GObject *object)
{
  motley_camera_set_adjustment (MOTLEY_CAMERA (object), GTK_ORIENTATION_HORIZONTAL, NULL);
  motley_camera_set_adjustment (MOTLEY_CAMERA (object), GTK_ORIENTATION_VERTICAL, NULL);
  G_OBJECT_CLASS (motley_camera_parent_class)->dispose (object);
}

static void
motley_camera_class_init (MotleyCameraClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = motley_camera_dispose;
  changed_signal = g_signal_new ("changed", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);
}

static void
motley_camera_init (MotleyCamera *self)
{
  self->zoom = MOTLEY_ZOOM_READABLE;
}

MotleyCamera *
motley_camera_new (void)
{
  return g_object_new (MOTLEY_TYPE_CAMERA, NULL);
}

void
motley_camera_aim (MotleyCamera *self, const MotleyLayoutRequest *subject, gboolean watching)
{
  MotleyLayoutRequest old = self->subject;
  gboolean same_shape = motley_shape_same_size (&old.cut.shape, &subject->cut.shape);
  gboolean same_view = same_shape && old.cut.through == subject->cut.through &&
                       old.has_handles == subject->has_handles && self->watching == watching &&
                       (old.slice == subject->slice || self->layout.n_panels > 1);

  self->subject = *subject;
  self->subject.width = old.width;
  self->subject.height = old.height;
  self->watching = watching;
  if (!same_shape)
    {
      self->zoom = MOTLEY_ZOOM_READABLE;
      self->layout.n_panels = 0;
    }
  if (!same_view)
    emit_changed (self);
}

static double
get_zoom (MotleyCamera *self)
{
  return self->zoom < 0 && self->watching ? MOTLEY_ZOOM_FIT : self->zoom;
}

static void
compute_layout (MotleyCamera *self, double zoom, MotleyLayout *layout)
{
  MotleyLayoutRequest request = self->subject;

  request.zoom = zoom;
  request.centre_column = self->centre[GTK_ORIENTATION_HORIZONTAL];
  request.centre_row = self->centre[GTK_ORIENTATION_VERTICAL];
  motley_layout_compute (layout, &request);
}

static void
update_adjustment (MotleyCamera *self, GtkOrientation orientation, guint n_shown, guint total)
{
  double size = self->layout.cell_size, half = n_shown / 2.0;

  if (n_shown < total)
    self->centre[orientation] = CLAMP (self->centre[orientation], half, total - half);
  if (self->adjustments[orientation] != NULL)
    gtk_adjustment_configure (self->adjustments[orientation],
                              (self->centre[orientation] - half) * size, 0, total * size,
                              MAX (size, 20), n_shown * size * 0.9, n_shown * size);
}

void
motley_camera_lay_out (MotleyCamera *self, int width, int height)
{
  MotleyLayout *layout = &self->layout;

  self->subject.width = width;
  self->subject.height = height;
  compute_layout (self, get_zoom (self), layout);
  self->updating_adjustments = TRUE;
  update_adjustment (self, GTK_ORIENTATION_HORIZONTAL, layout->n_columns, layout->cut.n_columns);
  update_adjustment (self, GTK_ORIENTATION_VERTICAL, layout->n_rows, layout->cut.n_rows);
  self->updating_adjustments = FALSE;
}

const MotleyLayout *
motley_camera_get_layout (MotleyCamera *self)
{
  return &self->layout;
}

static void
on_scrolled (MotleyCamera *self, GtkAdjustment *adjustment)
{
  GtkOrientation orientation = adjustment == self->adjustments[GTK_ORIENTATION_VERTICAL];

  if (self->updating_adjustments || self->layout.n_panels == 0)
    return;
  self->centre[orientation] =
      (gtk_adjustment_get_value (adjustment) + gtk_adjustment_get_page_size (adjustment) / 2) /
      self->layout.cell_size;
  emit_changed (self);
}

GtkAdjustment *
motley_camera_get_adjustment (MotleyCamera *self, GtkOrientation orientation)
{
  return self->adjustments[orientation];
}

void
motley_camera_set_adjustment (MotleyCamera *self,
                              GtkOrientation orientation,
                              GtkAdjustment *adjustment)
{
  if (self->adjustments[orientation] != NULL)
    g_signal_handlers_disconnect_by_data (self->adjustments[orientation], self);
  g_clear_object (&self->adjustments[orientation]);
  if (adjustment == NULL)
    return;
  self->adjustments[orientation] = g_object_ref_sink (adjustment);
  g_signal_connect_swapped (adjustment, "value-changed", G_CALLBACK (on_scrolled), self);
}

guint
motley_camera_get_middle (MotleyCamera *self)
{
  const MotleyCut *cut = &self->subject.cut;
  MotleyPlace place = {
    .column = CLAMP (self->centre[GTK_ORIENTATION_HORIZONTAL], 0, cut->n_columns - 1),
    .row = CLAMP (self->centre[GTK_ORIENTATION_VERTICAL], 0, cut->n_rows - 1),
    .slice = self->subject.slice,
  };

  return motley_cut_get_cell (cut, place);
}

void
motley_camera_centre_on (MotleyCamera *self, guint cell)
{
  MotleyPlace place = motley_cut_get_place (&self->subject.cut, cell);

  self->centre[GTK_ORIENTATION_HORIZONTAL] = place.column + 0.5;
  self->centre[GTK_ORIENTATION_VERTICAL] = place.row + 0.5;
  emit_changed (self);
}

/* Scrolls as little as leaves @line in view with a neighbour on each side. */
static void
reveal_line (MotleyCamera *self, GtkOrientation orientation, guint line, guint n_shown, guint total)
{
  double play = MAX (n_shown / 2.0 - 1.5, 0);
  double centre = CLAMP (self->centre[orientation], line + 0.5 - play, line + 0.5 + play);

  if (n_shown < total && centre != self->centre[orientation])
    emit_changed (self);
  self->centre[orientation] = n_shown < total ? centre : line + 0.5;
}

void
motley_camera_reveal (MotleyCamera *self, guint cell)
{
  const MotleyCut *cut = &self->subject.cut;
  MotleyPlace place = motley_cut_get_place (cut, cell);

  reveal_line (self, GTK_ORIENTATION_HORIZONTAL, place.column, self->layout.n_columns,
               cut->n_columns);
  reveal_line (self, GTK_ORIENTATION_VERTICAL, place.row, self->layout.n_rows, cut->n_rows);
}

void
motley_camera_shift (MotleyCamera *self, double n_columns, double n_rows)
{
  self->centre[GTK_ORIENTATION_HORIZONTAL] += n_columns;
  self->centre[GTK_ORIENTATION_VERTICAL] += n_rows;
  emit_changed (self);
}

/* What the next layout would make it, as input can come faster than layouts. */
static double
find_cell_size (MotleyCamera *self, double zoom)
{
  MotleyLayout layout;

  compute_layout (self, zoom, &layout);
  return layout.cell_size;
}

/* The centre keeps the fractions of a cell that a layout drops, so that small steps add up. */
static void
hold_anchor (MotleyCamera *self, const MotleyLayout *before, const graphene_point_t *anchor)
{
  double shift = 1 / before->cell_size - 1 / find_cell_size (self, self->zoom);
  graphene_point_t middle;

  if (before->n_columns == before->cut.n_columns)
    self->centre[GTK_ORIENTATION_HORIZONTAL] = before->n_columns / 2.0;
  if (before->n_rows == before->cut.n_rows)
    self->centre[GTK_ORIENTATION_VERTICAL] = before->n_rows / 2.0;
  graphene_rect_get_center (&before->first_panel, &middle);
  self->centre[GTK_ORIENTATION_HORIZONTAL] += (anchor->x - middle.x) * shift;
  self->centre[GTK_ORIENTATION_VERTICAL] += (anchor->y - middle.y) * shift;
}

void
motley_camera_zoom_to (MotleyCamera *self, double cell_size, const graphene_point_t *anchor)
{
  MotleyLayout before;
  double least;

  if (self->layout.n_panels == 0)
    return;

  /* The least zoom shows one whole slice; past that, all the slices if they fit. */
  compute_layout (self, get_zoom (self), &before);
  least = find_cell_size (self, G_MINDOUBLE);
  self->zoom = CLAMP (cell_size, least, MOTLEY_MAX_CELL_SIZE);
  if (cell_size < before.cell_size && cell_size <= least &&
      (before.cell_size <= least || before.cut.n_slices == 1))
    self->zoom = MOTLEY_ZOOM_FIT;

  if (anchor != NULL && before.n_panels == 1 && self->zoom > 0)
    hold_anchor (self, &before, anchor);
  emit_changed (self);
}

void
motley_camera_zoom_by (MotleyCamera *self, double factor, const graphene_point_t *anchor)
{
  /* The zoom keeps the fractions of a pixel that a cell drops, so that small steps add up. */
  if (self->layout.n_panels > 0)
    motley_camera_zoom_to (self, MAX (find_cell_size (self, get_zoom (self)), self->zoom) * factor,
                           anchor);
}

void
motley_camera_fit (MotleyCamera *self)
{
  self->zoom = MOTLEY_ZOOM_FIT;
  emit_changed (self);
}
