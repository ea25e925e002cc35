#include "ui/bars/view-bar.h"

#include "core/rules.h"
#include "ui/widgets.h"

/* Smaller boards are seen whole in the smallest window. */
#define MOST_CELLS_WITHOUT_BAR 144
#define LONGEST_SIDE_WITHOUT_BAR 12
#define MOST_SLICES_WITHOUT_BAR 5

struct _MotleyViewBar
{
  GtkBox parent_instance;

  GtkWidget *solid_box;
  GtkAdjustment *spread;
  GtkWidget *slice_box;
  GtkLabel *slice_label;
  GtkWidget *find_button;

  MotleyViewpoint *viewpoint;
};

G_DEFINE_FINAL_TYPE (MotleyViewBar, motley_view_bar, GTK_TYPE_BOX)

gboolean
motley_view_bar_is_needed (MotleyViewpoint *viewpoint)
{
  const MotleyCut *cut = motley_viewpoint_get_cut (viewpoint);

  return motley_viewpoint_shows_solid (viewpoint) ||
         motley_shape_count_cells (&cut->shape) > MOST_CELLS_WITHOUT_BAR ||
         MAX (cut->n_columns, cut->n_rows) > LONGEST_SIDE_WITHOUT_BAR ||
         cut->n_slices > MOST_SLICES_WITHOUT_BAR;
}

static void
update (MotleyViewBar *self)
{
  const MotleyCut *cut = motley_viewpoint_get_cut (self->viewpoint);
  g_autofree char *name = motley_cut_name_slice (cut, motley_viewpoint_get_slice (self->viewpoint));
  gboolean is_solid = motley_viewpoint_shows_solid (self->viewpoint);

  gtk_widget_set_visible (GTK_WIDGET (self), motley_view_bar_is_needed (self->viewpoint));
  gtk_widget_set_visible (self->solid_box, is_solid);
  gtk_widget_set_visible (self->slice_box, cut->n_slices > 1 && !is_solid);
  gtk_widget_set_visible (self->find_button, motley_shape_has_gap (&cut->shape) && !is_solid);
  motley_label_update (self->slice_label, name);
}

static void
motley_view_bar_get_property (GObject *object,
                              guint id G_GNUC_UNUSED,
                              GValue *value,
                              GParamSpec *pspec G_GNUC_UNUSED)
{
  g_value_set_object (value, MOTLEY_VIEW_BAR (object)->viewpoint);
}

static void
motley_view_bar_set_property (GObject *object,
                              guint id G_GNUC_UNUSED,
                              const GValue *value,
                              GParamSpec *pspec G_GNUC_UNUSED)
{
  MotleyViewBar *self = MOTLEY_VIEW_BAR (object);

  if (!g_set_object (&self->viewpoint, g_value_get_object (value)))
    return;
  g_signal_connect_object (self->viewpoint, "changed", G_CALLBACK (update), self,
                           G_CONNECT_SWAPPED);
  g_object_bind_property (self->viewpoint, "spread", self->spread, "value",
                          G_BINDING_SYNC_CREATE | G_BINDING_BIDIRECTIONAL);
  update (self);
}

static void
motley_view_bar_finalize (GObject *object)
{
  g_clear_object (&MOTLEY_VIEW_BAR (object)->viewpoint);
  G_OBJECT_CLASS (motley_view_bar_parent_class)->finalize (object);
}

static void
motley_view_bar_class_init (MotleyViewBarClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->get_property = motley_view_bar_get_property;
  object_class->set_property = motley_view_bar_set_property;
  object_class->finalize = motley_view_bar_finalize;
  g_object_class_install_property (
      object_class, 1,
      g_param_spec_object ("viewpoint", NULL, NULL, MOTLEY_TYPE_VIEWPOINT,
                           G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS));

  gtk_widget_class_set_template_from_resource (widget_class, "/motley/ui/view-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, MotleyViewBar, solid_box);
  gtk_widget_class_bind_template_child (widget_class, MotleyViewBar, spread);
  gtk_widget_class_bind_template_child (widget_class, MotleyViewBar, slice_box);
  gtk_widget_class_bind_template_child (widget_class, MotleyViewBar, slice_label);
  gtk_widget_class_bind_template_child (widget_class, MotleyViewBar, find_button);
}

static void
motley_view_bar_init (MotleyViewBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  motley_widget_name_buttons (GTK_WIDGET (self));
}
