#include "ui/focus.h"

static gboolean
is_in_use (GtkWidget *focus)
{
  GtkNative *native = gtk_widget_get_native (focus);

  return gtk_widget_get_mapped (focus) && (GTK_IS_EDITABLE (focus) || GTK_IS_POPOVER (native));
}

static gboolean
return_focus (gpointer home)
{
  GtkRoot *root = gtk_widget_get_root (home);
  GtkWidget *focus = root != NULL ? gtk_root_get_focus (root) : NULL;

  if (root != NULL &&
      (focus == NULL || !(is_in_use (focus) || gtk_widget_is_ancestor (focus, home))))
    gtk_widget_grab_focus (home);
  return G_SOURCE_REMOVE;
}

/* It looks on before any widget can claim the event, and acts once they all have had it. */
static gboolean
on_event (GtkWidget *home, GdkEvent *event)
{
  GdkEventType type = gdk_event_get_event_type (event);

  if (type == GDK_BUTTON_RELEASE || type == GDK_TOUCH_END)
    g_idle_add_full (G_PRIORITY_HIGH, return_focus, g_object_ref (home), g_object_unref);
  return GDK_EVENT_PROPAGATE;
}

void
motley_focus_return_after_clicks (GtkWindow *window, GtkWidget *home)
{
  GtkEventController *events = gtk_event_controller_legacy_new ();

  gtk_event_controller_set_propagation_phase (events, GTK_PHASE_CAPTURE);
  gtk_event_controller_set_propagation_limit (events, GTK_LIMIT_NONE);
  g_signal_connect_object (events, "event", G_CALLBACK (on_event), home, G_CONNECT_SWAPPED);
  gtk_widget_add_controller (GTK_WIDGET (window), events);
}
