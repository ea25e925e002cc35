#include "ui/panes.h"

#include "game/params.h"
#include "ui/side-pane.h"

/* The panes wrap their text however wide the window is, so "any width" must be a real one. */
#define AMPLE_WIDTH (1 << 20)

/* How much of the whole a pane takes, within bounds in pixels. */
typedef struct
{
  double fraction;
  int least;
  int most;
} Share;

static const Share cases_share = { 0.23, 190, 280 };
static const Share side_share = { 0.28, 240, 380 };
static const Share sheet_share = { 0.44, 0, 320 };
static const Share least_share = { 0 };

struct _MotleyPanes
{
  GtkWidget parent_instance;

  gboolean narrow;
};

G_DEFINE_FINAL_TYPE (MotleyPanes, motley_panes, GTK_TYPE_WIDGET)

static int
measure_least (GtkWidget *child, GtkOrientation orientation, int for_size)
{
  int least;

  gtk_widget_measure (child, orientation, for_size, &least, NULL, NULL, NULL);
  return least;
}

static int
measure_least_height (GtkWidget *child, int width)
{
  width = MAX (width, measure_least (child, GTK_ORIENTATION_HORIZONTAL, -1));
  return measure_least (child, GTK_ORIENTATION_VERTICAL, width);
}

static int
take_share (GtkWidget *pane, const Share *share, int whole, int needed)
{
  if (!gtk_widget_should_layout (pane))
    return 0;
  return MAX (needed, CLAMP ((int) (whole * share->fraction), share->least, share->most));
}

static gboolean
shows_page (GtkWidget *side)
{
  return motley_side_pane_shows_page (MOTLEY_SIDE_PANE (side));
}

typedef struct
{
  GtkWidget *cases, *column, *side;
  int cases_width, column_width, side_width;
} Layout;

/* A negative @width gives the least widths. */
static Layout
divide (MotleyPanes *self, int width)
{
  Layout layout = { .cases = gtk_widget_get_first_child (GTK_WIDGET (self)),
                    .side = gtk_widget_get_last_child (GTK_WIDGET (self)) };

  layout.column = gtk_widget_get_next_sibling (layout.cases);
  layout.column_width = MAX (width, measure_least (layout.column, GTK_ORIENTATION_HORIZONTAL, -1));
  layout.side_width = measure_least (layout.side, GTK_ORIENTATION_HORIZONTAL, -1);
  if (self->narrow)
    {
      layout.column_width = layout.side_width = MAX (layout.column_width, layout.side_width);
      return layout;
    }

  layout.cases_width = take_share (layout.cases, width < 0 ? &least_share : &cases_share, width,
                                   measure_least (layout.cases, GTK_ORIENTATION_HORIZONTAL, -1));
  layout.side_width =
      take_share (layout.side, width < 0 || !shows_page (layout.side) ? &least_share : &side_share,
                  width, layout.side_width);
  layout.column_width = MAX (width - layout.cases_width - layout.side_width,
                             measure_least (layout.column, GTK_ORIENTATION_HORIZONTAL, -1));
  return layout;
}

static GtkSizeRequestMode
motley_panes_get_request_mode (GtkWidget *widget G_GNUC_UNUSED)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
motley_panes_measure (GtkWidget *widget,
                      GtkOrientation orientation,
                      int for_size,
                      int *minimum,
                      int *natural,
                      int *minimum_baseline G_GNUC_UNUSED,
                      int *natural_baseline G_GNUC_UNUSED)
{
  MotleyPanes *self = MOTLEY_PANES (widget);
  gboolean horizontal = orientation == GTK_ORIENTATION_HORIZONTAL;
  Layout layout = divide (self, horizontal ? -1 : for_size < 0 ? AMPLE_WIDTH : for_size);

  if (horizontal)
    *minimum = layout.cases_width + layout.column_width + (self->narrow ? 0 : layout.side_width);
  else
    {
      int cases = measure_least_height (layout.cases, layout.cases_width);
      int column = measure_least_height (layout.column, layout.column_width);
      int side = measure_least_height (layout.side, layout.side_width);

      *minimum = self->narrow ? column + side : MAX (column, MAX (cases, side));
    }
  *natural = *minimum;
}

static void
place (GtkWidget *child, GtkAllocation box)
{
  GtkWidget *parent = gtk_widget_get_parent (child);

  if (!gtk_widget_should_layout (child))
    return;
  if (gtk_widget_get_direction (parent) == GTK_TEXT_DIR_RTL)
    box.x = gtk_widget_get_width (parent) - box.x - box.width;
  box.height = MAX (box.height, measure_least_height (child, box.width));
  gtk_widget_size_allocate (child, &box, -1);
}

static void
motley_panes_size_allocate (GtkWidget *widget, int width, int height, int baseline G_GNUC_UNUSED)
{
  MotleyPanes *self = MOTLEY_PANES (widget);
  Layout layout = divide (self, width);

  if (self->narrow)
    {
      int room = height - measure_least_height (layout.column, width);
      int least = measure_least_height (layout.side, width);
      int sheet = take_share (layout.side, shows_page (layout.side) ? &sheet_share : &least_share,
                              height, least);

      sheet = MAX (least, MIN (sheet, room));
      place (layout.column, (GtkAllocation){ 0, 0, layout.column_width, height - sheet });
      place (layout.side, (GtkAllocation){ 0, height - sheet, layout.side_width, sheet });
      return;
    }
  place (layout.cases, (GtkAllocation){ 0, 0, layout.cases_width, height });
  place (layout.column, (GtkAllocation){ layout.cases_width, 0, layout.column_width, height });
  place (layout.side,
         (GtkAllocation){ layout.cases_width + layout.column_width, 0, layout.side_width, height });
}

static void
motley_panes_set_property (GObject *object,
                           guint id G_GNUC_UNUSED,
                           const GValue *value,
                           GParamSpec *pspec G_GNUC_UNUSED)
{
  MOTLEY_PANES (object)->narrow = g_value_get_boolean (value);
  gtk_widget_queue_resize (GTK_WIDGET (object));
}

static void
motley_panes_dispose (GObject *object)
{
  GtkWidget *child;

  while ((child = gtk_widget_get_last_child (GTK_WIDGET (object))) != NULL)
    gtk_widget_unparent (child);
  G_OBJECT_CLASS (motley_panes_parent_class)->dispose (object);
}

static void
motley_panes_class_init (MotleyPanesClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->set_property = motley_panes_set_property;
  object_class->dispose = motley_panes_dispose;
  widget_class->get_request_mode = motley_panes_get_request_mode;
  widget_class->measure = motley_panes_measure;
  widget_class->size_allocate = motley_panes_size_allocate;
  g_object_class_install_property (object_class, 1, motley_param_writable_boolean ("narrow"));
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
motley_panes_init (MotleyPanes *self G_GNUC_UNUSED)
{
}
