#include "ui/focus.h"

static gboolean
is_in_menu (GtkWidget *focus)
{
  return GTK_IS_POPOVER (gtk_widget_get_native (focus));
}

static gboolean
is_in_use (GtkWidget *focus)
{
  return gtk_widget_get_mapped (focus) && (GTK_IS_EDITABLE (focus) || is_in_menu (focus));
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

static void
return_focus_soon (GtkWidget *home)
{
  g_idle_add_full (G_PRIORITY_HIGH, return_focus, g_object_ref (home), g_object_unref);
}

static void
on_focus_changed (GtkWidget *home, GParamSpec *pspec G_GNUC_UNUSED, GtkWindow *window)
{
  GtkWidget *focus = gtk_window_get_focus (window);
  GtkNative *menu = focus != NULL && is_in_menu (focus) ? gtk_widget_get_native (focus) : NULL;

  if (menu != NULL &&
      g_signal_handler_find (menu, G_SIGNAL_MATCH_DATA, 0, 0, NULL, NULL, home) == 0)
    g_signal_connect_object (menu, "closed", G_CALLBACK (return_focus_soon), home,
                             G_CONNECT_SWAPPED);
}

/* It looks on before any widget can claim the event, and acts once they all have had it. */
static gboolean
on_event (GtkWidget *home, GdkEvent *event)
{
  GdkEventType type = gdk_event_get_event_type (event);

  if (type == GDK_BUTTON_RELEASE || type == GDK_TOUCH_END)
    return_focus_soon (home);
  return GDK_EVENT_PROPAGATE;
}

void
motley_focus_keep_returning (GtkWindow *window, GtkWidget *home)
{
  GtkEventController *events = gtk_event_controller_legacy_new ();

  gtk_event_controller_set_propagation_phase (events, GTK_PHASE_CAPTURE);
  gtk_event_controller_set_propagation_limit (events, GTK_LIMIT_NONE);
  g_signal_connect_object (events, "event", G_CALLBACK (on_event), home, G_CONNECT_SWAPPED);
  gtk_widget_add_controller (GTK_WIDGET (window), events);
  g_signal_connect_object (window, "notify::focus-widget", G_CALLBACK (on_focus_changed), home,
                           G_CONNECT_SWAPPED);
}
