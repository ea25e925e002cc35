/* Zooming and scrolling. The view always starts on a whole cell, which keeps the grid, the
 * handles and the marks aligned; the camera's centre moves smoothly underneath.
 *
 * A change queues a resize, not just an allocation: laying out may add or remove cells, and the
 * board's ancestors must be in the middle of their own layout when it does. */

#include "ui/board/board-view-private.h"

#include <math.h>

/* A solution is watched whole, unless the player has chosen a zoom. */
static double
get_zoom (MotleyBoardView *self)
{
  return self->zoom < 0 && self->has_playback ? MOTLEY_ZOOM_FIT : self->zoom;
}

static MotleyLayoutRequest
make_request (MotleyBoardView *self, int width, int height)
{
  return (MotleyLayoutRequest){
    .cut = *motley_viewpoint_get_cut (self->viewpoint),
    .slice = motley_viewpoint_get_slice (self->viewpoint),
    .width = width,
    .height = height,
    .zoom = get_zoom (self),
    .centre_column = self->centre[GTK_ORIENTATION_HORIZONTAL],
    .centre_row = self->centre[GTK_ORIENTATION_VERTICAL],
    .n_digits = self->painter.n_digits,
    .has_handles = self->mode->has_handles,
  };
}

static void
update_adjustment (MotleyBoardView *self, GtkOrientation orientation, guint n_shown, guint total)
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
motley_board_view_compute_layout (MotleyBoardView *self, int width, int height)
{
  MotleyLayoutRequest request = make_request (self, width, height);
  MotleyLayout *layout = &self->layout;

  motley_layout_compute (layout, &request);
  self->updating_adjustments = TRUE;
  update_adjustment (self, GTK_ORIENTATION_HORIZONTAL, layout->n_columns, layout->cut.n_columns);
  update_adjustment (self, GTK_ORIENTATION_VERTICAL, layout->n_rows, layout->cut.n_rows);
  self->updating_adjustments = FALSE;
}

static void
on_scrolled (MotleyBoardView *self, GtkAdjustment *adjustment)
{
  GtkOrientation orientation = adjustment == self->adjustments[GTK_ORIENTATION_VERTICAL];

  if (self->updating_adjustments || self->layout.n_panels == 0)
    return;
  self->centre[orientation] =
      (gtk_adjustment_get_value (adjustment) + gtk_adjustment_get_page_size (adjustment) / 2) /
      self->layout.cell_size;
  gtk_widget_queue_resize (GTK_WIDGET (self));
}

void
motley_board_view_set_adjustment (MotleyBoardView *self,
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

void
motley_board_view_centre_on (MotleyBoardView *self, guint cell)
{
  MotleyPlace place = motley_cut_get_place (motley_viewpoint_get_cut (self->viewpoint), cell);

  self->centre[GTK_ORIENTATION_HORIZONTAL] = place.column + 0.5;
  self->centre[GTK_ORIENTATION_VERTICAL] = place.row + 0.5;
  gtk_widget_queue_resize (GTK_WIDGET (self));
}

/* Scrolls as little as leaves @line in view with a neighbour on each side. */
static void
reveal_line (
    MotleyBoardView *self, GtkOrientation orientation, guint line, guint n_shown, guint total)
{
  double play = MAX (n_shown / 2.0 - 1.5, 0);
  double centre = CLAMP (self->centre[orientation], line + 0.5 - play, line + 0.5 + play);

  if (n_shown < total && centre != self->centre[orientation])
    gtk_widget_queue_resize (GTK_WIDGET (self));
  self->centre[orientation] = n_shown < total ? centre : line + 0.5;
}

void
motley_board_view_reveal (MotleyBoardView *self, guint cell)
{
  const MotleyCut *cut = motley_viewpoint_get_cut (self->viewpoint);
  MotleyPlace place = motley_cut_get_place (cut, cell);

  motley_viewpoint_set_slice (self->viewpoint, place.slice);
  reveal_line (self, GTK_ORIENTATION_HORIZONTAL, place.column, self->layout.n_columns,
               cut->n_columns);
  reveal_line (self, GTK_ORIENTATION_VERTICAL, place.row, self->layout.n_rows, cut->n_rows);
}

static double
find_cell_size (MotleyBoardView *self, double zoom)
{
  MotleyLayoutRequest request = make_request (self, gtk_widget_get_width (GTK_WIDGET (self)),
                                              gtk_widget_get_height (GTK_WIDGET (self)));
  MotleyLayout layout;

  request.zoom = zoom;
  motley_layout_compute (&layout, &request);
  return layout.cell_size;
}

double
motley_board_view_get_cell_size (MotleyBoardView *self)
{
  return find_cell_size (self, get_zoom (self));
}

void
motley_board_view_zoom_at (MotleyBoardView *self, double cell_size, const graphene_point_t *anchor)
{
  const MotleyLayout *layout = &self->layout;
  double old_size = motley_board_view_get_cell_size (self), least;
  graphene_point_t middle;

  if (layout->n_panels == 0)
    return;

  /* The least zoom shows one whole slice; past that, all the slices if they fit. */
  least = find_cell_size (self, G_MINDOUBLE);
  self->zoom = CLAMP (cell_size, least, MOTLEY_MAX_CELL_SIZE);
  if (cell_size < old_size && cell_size <= least &&
      (old_size <= least || layout->cut.n_slices == 1))
    self->zoom = MOTLEY_ZOOM_FIT;

  graphene_rect_get_center (&layout->panels[0].cells, &middle);
  if (anchor != NULL && layout->n_panels == 1 && self->zoom > 0)
    {
      double shift = 1 / layout->cell_size - 1 / self->zoom;

      self->centre[0] =
          layout->first_column + layout->n_columns / 2.0 + (anchor->x - middle.x) * shift;
      self->centre[1] = layout->first_row + layout->n_rows / 2.0 + (anchor->y - middle.y) * shift;
    }
  gtk_widget_queue_resize (GTK_WIDGET (self));
}

void
motley_board_view_zoom_by (MotleyBoardView *self, double factor)
{
  double size = motley_board_view_get_cell_size (self) * factor;

  motley_board_view_zoom_at (self, factor > 1 && size > 2 ? ceil (size) : size, NULL);
}

void
motley_board_view_zoom_to_fit (MotleyBoardView *self)
{
  self->zoom = MOTLEY_ZOOM_FIT;
  gtk_widget_queue_resize (GTK_WIDGET (self));
}

void
motley_board_view_find_gap (MotleyBoardView *self)
{
  const MotleyBoard *board = motley_board_view_get_board (self);
  guint cell = motley_board_has_gap (board) ? board->gap : self->cursor;

  if (self->layout.is_picture)
    self->zoom = motley_layout_get_readable_size (self->painter.n_digits);
  motley_board_view_reveal (self, cell);
  motley_board_view_centre_on (self, cell);
}
