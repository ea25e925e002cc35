#include "config.h"

#include "ui/board/goal-view.h"

#include <glib/gi18n.h>

#include "core/rules.h"
#include "ui/board/portrait.h"
#include "ui/widgets.h"

#define LEAST_SIZE 96
#define NATURAL_WIDTH 160
#define MOST_HEIGHT 190
#define MOST_CELL_SIZE 54
#define MOST_CELLS_READ_OUT 64

struct _MotleyGoalView
{
  GtkWidget parent_instance;

  MotleyWorkspace *workspace;
  MotleyViewpoint *viewpoint;
  MotleyBoard *goal;
  MotleyPainter painter; /* only to notice changes of style */
  MotleyPortrait *portrait;
  GdkTexture *drawing; /* NULL when out of date */
};

G_DEFINE_FINAL_TYPE (MotleyGoalView, motley_goal_view, GTK_TYPE_WIDGET)

static void
describe (MotleyGoalView *self)
{
  g_autoptr (GString) tiles = g_string_new (NULL);
  guint width = self->goal->shape.size[MOTLEY_AXIS_X];

  for (guint cell = 0; cell < MIN (self->goal->n_cells, MOST_CELLS_READ_OUT); cell++)
    g_string_append_printf (tiles, (cell + 1) % width == 0 ? "%d; " : "%d ",
                            self->goal->cells[cell]);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  tiles->str, -1);
}

static void
update_goal (MotleyGoalView *self)
{
  const MotleyBoard *board = motley_workspace_get_board (self->workspace);

  if (self->goal != NULL && motley_shape_equal (&self->goal->shape, &board->shape) &&
      self->goal->homes == board->homes)
    return;
  g_clear_pointer (&self->goal, motley_board_free);
  self->goal = motley_board_dup_goal (board);
  describe (self);
  g_clear_object (&self->drawing);
  gtk_widget_queue_resize (GTK_WIDGET (self));
}

static void
update_style (MotleyGoalView *self)
{
  gboolean restyled =
      motley_painter_set_style (&self->painter, motley_viewpoint_get_style (self->viewpoint));

  if (!motley_painter_follow_theme (&self->painter, GTK_WIDGET (self)) && !restyled &&
      self->portrait != NULL)
    return;
  g_clear_pointer (&self->portrait, motley_portrait_free);
  self->portrait = motley_portrait_new (&(MotleyPortraitStyle){
      .palette = self->painter.palette,
      .style = self->painter.style,
      .font = motley_lettering_get_font (&self->painter.lettering),
      .through = MOTLEY_AXIS_Z,
  });
  g_clear_object (&self->drawing);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
motley_goal_view_css_changed (GtkWidget *widget, GtkCssStyleChange *change)
{
  GTK_WIDGET_CLASS (motley_goal_view_parent_class)->css_changed (widget, change);
  if (MOTLEY_GOAL_VIEW (widget)->viewpoint != NULL)
    update_style (MOTLEY_GOAL_VIEW (widget));
}

static GtkSizeRequestMode
motley_goal_view_get_request_mode (GtkWidget *widget G_GNUC_UNUSED)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
motley_goal_view_measure (GtkWidget *widget,
                          GtkOrientation orientation,
                          int for_size,
                          int *minimum,
                          int *natural,
                          int *minimum_baseline G_GNUC_UNUSED,
                          int *natural_baseline G_GNUC_UNUSED)
{
  MotleyGoalView *self = MOTLEY_GOAL_VIEW (widget);
  graphene_size_t size;

  *minimum = *natural = LEAST_SIZE;
  if (orientation == GTK_ORIENTATION_HORIZONTAL)
    *natural = NATURAL_WIDTH;
  if (orientation == GTK_ORIENTATION_HORIZONTAL || for_size <= 0)
    return;
  size = motley_portrait_measure (self->portrait, self->goal, MOST_CELL_SIZE,
                                  (float) for_size / MOST_HEIGHT);
  *natural = CLAMP (size.height * MIN (for_size / size.width, 1), LEAST_SIZE, MOST_HEIGHT);
}

static void
motley_goal_view_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  MotleyGoalView *self = MOTLEY_GOAL_VIEW (widget);
  int width = gtk_widget_get_width (widget), height = gtk_widget_get_height (widget);
  int scale = gtk_widget_get_scale_factor (widget);

  if (self->drawing == NULL || gdk_texture_get_width (self->drawing) != width * scale ||
      gdk_texture_get_height (self->drawing) != height * scale)
    {
      cairo_surface_t *image = motley_image_new (width, height, scale);
      cairo_t *cr = cairo_create (image);

      motley_portrait_draw (self->portrait, cr, width, height,
                            &(MotleyMoment){ .board = self->goal });
      cairo_destroy (cr);
      g_clear_object (&self->drawing);
      self->drawing = motley_texture_from_image (image);
    }
  gtk_snapshot_append_texture (snapshot, self->drawing, &GRAPHENE_RECT_INIT (0, 0, width, height));
}

static void
motley_goal_view_finalize (GObject *object)
{
  MotleyGoalView *self = MOTLEY_GOAL_VIEW (object);

  g_object_unref (self->workspace);
  g_object_unref (self->viewpoint);
  g_clear_object (&self->drawing);
  motley_board_free (self->goal);
  motley_painter_clear (&self->painter);
  motley_portrait_free (self->portrait);
  G_OBJECT_CLASS (motley_goal_view_parent_class)->finalize (object);
}

static void
motley_goal_view_class_init (MotleyGoalViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = motley_goal_view_finalize;
  widget_class->css_changed = motley_goal_view_css_changed;
  widget_class->get_request_mode = motley_goal_view_get_request_mode;
  widget_class->measure = motley_goal_view_measure;
  widget_class->snapshot = motley_goal_view_snapshot;
  gtk_widget_class_set_css_name (widget_class, "goal");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void
motley_goal_view_init (MotleyGoalView *self)
{
  motley_painter_init (&self->painter, gtk_widget_get_pango_context (GTK_WIDGET (self)));
  motley_widget_set_accessible_name (self, _ ("Goal"));
}

GtkWidget *
motley_goal_view_new (MotleyWorkspace *workspace, MotleyViewpoint *viewpoint)
{
  MotleyGoalView *self = g_object_new (MOTLEY_TYPE_GOAL_VIEW, NULL);

  self->workspace = g_object_ref (workspace);
  self->viewpoint = g_object_ref (viewpoint);
  g_signal_connect_object (workspace, "changed", G_CALLBACK (update_goal), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (viewpoint, "changed", G_CALLBACK (update_style), self,
                           G_CONNECT_SWAPPED);
  update_style (self);
  update_goal (self);
  return GTK_WIDGET (self);
}
