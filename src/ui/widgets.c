#include "ui/widgets.h"

void
motley_label_update (GtkLabel *label, const char *text)
{
  if (!g_str_equal (gtk_label_get_text (label), text))
    gtk_label_set_text (label, text);

  /* GTK 4.8 would have a screen reader say "GtkLabel". */
  if (*text == '\0')
    motley_widget_set_accessible_name (label, " ");
}

void
motley_label_offer (GtkLabel *label, const char *text)
{
  gtk_widget_set_visible (GTK_WIDGET (label), text != NULL);
  motley_label_update (label, text != NULL ? text : "");
}

void
motley_widget_set_class (GtkWidget *widget, const char *css_class, gboolean present)
{
  if (present == gtk_widget_has_css_class (widget, css_class))
    return;
  if (present)
    gtk_widget_add_css_class (widget, css_class);
  else
    gtk_widget_remove_css_class (widget, css_class);
}

static void
show_icon (GtkImage *image, const char *name, gboolean is_good)
{
  if (g_strcmp0 (name, gtk_image_get_icon_name (image)) != 0)
    gtk_image_set_from_icon_name (image, name);
  motley_widget_set_class (GTK_WIDGET (image), "solvable", is_good);
  motley_widget_set_class (GTK_WIDGET (image), "unsolvable", !is_good);
}

/* The theme's icons are at hand; the first of our own would make the launch wait for librsvg. */
void
motley_image_show_mark (GtkImage *image, gboolean is_good)
{
  show_icon (image, is_good ? "object-select-symbolic" : "window-close-symbolic", is_good);
}

void
motley_image_show_verdict (GtkImage *image, const MotleyVerdict *verdict)
{
  if (verdict->reason == MOTLEY_REASON_SOLVED)
    show_icon (image, "motley-solved-symbolic", TRUE);
  else
    motley_image_show_mark (image, verdict->solvable);
}

static gboolean
on_query_tooltip (GtkLabel *label,
                  int x G_GNUC_UNUSED,
                  int y G_GNUC_UNUSED,
                  gboolean by_keyboard G_GNUC_UNUSED,
                  GtkTooltip *tooltip)
{
  gtk_tooltip_set_text (tooltip, gtk_label_get_text (label));
  return pango_layout_is_ellipsized (gtk_label_get_layout (label));
}

void
motley_label_reveal_on_hover (GtkLabel *label)
{
  gtk_widget_set_has_tooltip (GTK_WIDGET (label), TRUE);
  g_signal_connect (label, "query-tooltip", G_CALLBACK (on_query_tooltip), NULL);
}

void
motley_widget_set_accessible_name (gpointer widget, const char *name)
{
  gtk_accessible_update_property (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
}

static void
name_button (GtkWidget *button, GtkWidget *child)
{
  const char *name = GTK_IS_LABEL (child) ? gtk_label_get_text (GTK_LABEL (child))
                                          : gtk_widget_get_tooltip_text (button);

  if (name == NULL)
    return;
  gtk_accessible_reset_relation (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_RELATION_LABELLED_BY);
  motley_widget_set_accessible_name (button, name);
}

void
motley_widget_name_buttons (GtkWidget *widget)
{
  if (GTK_IS_MENU_BUTTON (widget))
    name_button (widget, gtk_menu_button_get_child (GTK_MENU_BUTTON (widget)));
  else if (GTK_IS_BUTTON (widget))
    name_button (widget, gtk_button_get_child (GTK_BUTTON (widget)));
  else
    for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
         child = gtk_widget_get_next_sibling (child))
      motley_widget_name_buttons (child);
}

gboolean
motley_follow (
    gpointer widget, gpointer place, gpointer object, const char *signal, GCallback handler)
{
  GObject **followed = place;

  if (*followed != NULL)
    g_signal_handlers_disconnect_by_data (*followed, widget);
  g_set_object (followed, object);
  if (object != NULL)
    g_signal_connect_swapped (object, signal, handler, widget);
  return object != NULL;
}

static gboolean
on_first_tick (GtkWidget *widget, GdkFrameClock *clock G_GNUC_UNUSED, gpointer func)
{
  g_autoptr (GSource) idle = g_idle_source_new ();

  g_source_set_closure (idle, g_cclosure_new_object (func, G_OBJECT (widget)));
  g_source_attach (idle, NULL);
  return G_SOURCE_REMOVE;
}

void
motley_widget_after_first_frame (gpointer widget, GSourceFunc func)
{
  gtk_widget_add_tick_callback (widget, on_first_tick, func, NULL);
}
