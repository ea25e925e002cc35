#include "ui/bars/toast.h"

#include "ui/compat.h"
#include "ui/widgets.h"

#define BRIEF_SECONDS 4

/* Enough of the status bar for the verdict without its reason. */
#define VERDICT_WIDTH 150

struct _MotleyToast
{
  GtkBox parent_instance;

  GtkImage *icon;
  GtkLabel *label;
  GtkBox *beside;    /* has the button of a brief message */
  GtkFlowBox *below; /* has those of the others */

  GtkBox *row;
  GtkOverlay *overlay;
  MotleyStatusBar *status_bar;
  guint timeout_source;
};

G_DEFINE_FINAL_TYPE (MotleyToast, motley_toast, GTK_TYPE_BOX)

void
motley_toast_dismiss (MotleyToast *self)
{
  g_clear_handle_id (&self->timeout_source, g_source_remove);
  gtk_widget_set_visible (GTK_WIDGET (self), FALSE);
}

void
motley_toast_withdraw (MotleyToast *self, const char *text)
{
  if (g_str_equal (gtk_label_get_text (self->label), text))
    motley_toast_dismiss (self);
}

static gboolean
on_timeout (gpointer data)
{
  motley_toast_dismiss (data);
  return G_SOURCE_REMOVE;
}

/* It lies between the verdict and the score or, where it does not fit there, above them. */
static gboolean
place_in_overlay (GtkWidget *overlay, GtkWidget *toast, GdkRectangle *place)
{
  MotleyStatusBar *status_bar = MOTLEY_TOAST (toast)->status_bar;
  int width = gtk_widget_get_width (overlay), bottom = gtk_widget_get_height (overlay);
  int score_width = motley_status_bar_measure_score (status_bar);
  int least, natural;

  gtk_widget_measure (toast, GTK_ORIENTATION_HORIZONTAL, -1, &least, &natural, NULL, NULL);
  place->width = MAX (least, MIN (natural, width));
  if (VERDICT_WIDTH + natural + score_width <= width)
    place->x = gtk_widget_get_direction (overlay) == GTK_TEXT_DIR_RTL
                   ? score_width
                   : width - score_width - natural;
  else
    {
      int bar_height;

      gtk_widget_measure (GTK_WIDGET (status_bar), GTK_ORIENTATION_VERTICAL, -1, &bar_height, NULL,
                          NULL, NULL);
      place->x = (width - place->width) / 2;
      bottom -= bar_height;
    }
  gtk_widget_measure (toast, GTK_ORIENTATION_VERTICAL, place->width, &place->height, NULL, NULL,
                      NULL);
  place->y = bottom - place->height;
  return TRUE;
}

static void
move_to (MotleyToast *self, gboolean floating)
{
  GtkWidget *widget = GTK_WIDGET (self);
  GtkWidget *parent = gtk_widget_get_parent (widget);

  if (parent == GTK_WIDGET (self->row))
    gtk_box_remove (self->row, widget);
  else if (parent != NULL)
    gtk_overlay_remove_overlay (self->overlay, widget);

  if (floating)
    gtk_overlay_add_overlay (self->overlay, widget);
  else
    gtk_box_append (self->row, widget);
}

void
motley_toast_show (MotleyToast *self, MotleyToastKind kind, const char *text)
{
  static const char *const icons[] = {
    [MOTLEY_TOAST_BRIEF] = NULL,
    [MOTLEY_TOAST_NOTE] = "dialog-information-symbolic",
    [MOTLEY_TOAST_ERROR] = "dialog-warning-symbolic",
    [MOTLEY_TOAST_SUCCESS] = "motley-solved-symbolic",
  };
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  GtkWidget *button;

  while ((button = gtk_widget_get_first_child (GTK_WIDGET (self->beside))) != NULL)
    gtk_box_remove (self->beside, button);
  while ((button = gtk_widget_get_first_child (GTK_WIDGET (self->below))) != NULL)
    gtk_flow_box_remove (self->below, button);
  gtk_widget_set_visible (GTK_WIDGET (self->below), FALSE);
  gtk_image_set_from_icon_name (self->icon, icons[kind]);
  gtk_widget_set_visible (GTK_WIDGET (self->icon), icons[kind] != NULL);
  gtk_label_set_text (self->label, valid);
  motley_widget_set_class (GTK_WIDGET (self), "failure", kind == MOTLEY_TOAST_ERROR);
  move_to (self, kind == MOTLEY_TOAST_BRIEF);
  gtk_widget_set_visible (GTK_WIDGET (self), TRUE);
  motley_compat_announce (GTK_WIDGET (self), valid);

  g_clear_handle_id (&self->timeout_source, g_source_remove);
  if (kind == MOTLEY_TOAST_BRIEF)
    self->timeout_source = g_timeout_add_seconds (BRIEF_SECONDS, on_timeout, self);
}

void
motley_toast_add_button (MotleyToast *self, const char *label, const char *detailed_action)
{
  GtkWidget *button = gtk_button_new_with_label (label);

  gtk_widget_set_focus_on_click (button, FALSE);
  gtk_actionable_set_detailed_action_name (GTK_ACTIONABLE (button), detailed_action);
  motley_widget_name_buttons (button);
  if (self->timeout_source != 0)
    {
      gtk_box_append (self->beside, button);
      return;
    }
  gtk_flow_box_append (self->below,
                       g_object_new (GTK_TYPE_FLOW_BOX_CHILD, "child", button, "focusable", FALSE,
                                     "accessible-role", GTK_ACCESSIBLE_ROLE_GROUP, NULL));
  gtk_widget_set_visible (GTK_WIDGET (self->below), TRUE);
}

static void
motley_toast_dispose (GObject *object)
{
  g_clear_handle_id (&MOTLEY_TOAST (object)->timeout_source, g_source_remove);
  G_OBJECT_CLASS (motley_toast_parent_class)->dispose (object);
}

static void
motley_toast_class_init (MotleyToastClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = motley_toast_dispose;
  gtk_widget_class_set_template_from_resource (widget_class, "/motley/ui/toast.ui");
  gtk_widget_class_bind_template_child (widget_class, MotleyToast, icon);
  gtk_widget_class_bind_template_child (widget_class, MotleyToast, label);
  gtk_widget_class_bind_template_child (widget_class, MotleyToast, beside);
  gtk_widget_class_bind_template_child (widget_class, MotleyToast, below);
  gtk_widget_class_bind_template_callback (widget_class, motley_toast_dismiss);
  gtk_widget_class_set_css_name (widget_class, "toast");
}

static void
motley_toast_init (MotleyToast *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

MotleyToast *
motley_toast_new (GtkBox *row, GtkOverlay *overlay, MotleyStatusBar *status_bar)
{
  MotleyToast *self = g_object_ref_sink (g_object_new (MOTLEY_TYPE_TOAST, NULL));

  self->row = row;
  self->overlay = overlay;
  self->status_bar = status_bar;
  g_signal_connect (overlay, "get-child-position", G_CALLBACK (place_in_overlay), NULL);
  motley_widget_name_buttons (GTK_WIDGET (self));
  return self;
}
