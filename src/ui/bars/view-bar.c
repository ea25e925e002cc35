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
update (MotleyViewBar *self, MotleyViewpoint *viewpoint)
{
  const MotleyCut *cut = motley_viewpoint_get_cut (viewpoint);
  g_autofree char *name = motley_cut_name_slice (cut, motley_viewpoint_get_slice (viewpoint));
  gboolean is_solid = motley_viewpoint_shows_solid (viewpoint);

  gtk_widget_set_visible (GTK_WIDGET (self), motley_view_bar_is_needed (viewpoint));
  gtk_widget_set_visible (self->solid_box, is_solid);
  gtk_widget_set_visible (self->slice_box, cut->n_slices > 1 && !is_solid);
  gtk_widget_set_visible (self->find_button, motley_shape_has_gap (&cut->shape) && !is_solid);
  motley_label_update (self->slice_label, name);
}

static void
motley_view_bar_class_init (MotleyViewBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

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

GtkWidget *
motley_view_bar_new (MotleyViewpoint *viewpoint)
{
  MotleyViewBar *self = g_object_new (MOTLEY_TYPE_VIEW_BAR, NULL);

  g_signal_connect_object (viewpoint, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  g_object_bind_property (viewpoint, "spread", self->spread, "value",
                          G_BINDING_SYNC_CREATE | G_BINDING_BIDIRECTIONAL);
  update (self, viewpoint);
  return GTK_WIDGET (self);
}
