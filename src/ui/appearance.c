/* Plain GTK does not follow the desktop's preferences for dark, contrast and motion on X11, so ask
 * the settings portal. */

#include "ui/appearance.h"

#include "ui/compat.h"
#include "ui/widgets.h"

#define PORTAL_NAME "org.freedesktop.portal.Desktop"
#define PORTAL_PATH "/org/freedesktop/portal/desktop"
#define PORTAL_INTERFACE "org.freedesktop.portal.Settings"
#define PORTAL_NAMESPACE "org.freedesktop.appearance"

typedef struct
{
  GtkWindow *window;
  GSettings *settings;
  GDBusConnection *bus;
  GCancellable *cancellable;
  guint subscription;
  gboolean desktop_is_dark;
  gboolean desktop_wants_contrast;
  gboolean desktop_reduces_motion;
  gboolean overriding;
} Appearance;

static gboolean
theme_has_high_contrast (void)
{
  g_autofree char *setting = NULL;
  const char *name = g_getenv ("GTK_THEME");

  g_object_get (gtk_settings_get_default (), "gtk-theme-name", &setting, NULL);
  if (name == NULL)
    name = setting;
  return name != NULL && g_regex_match_simple ("HighContrast|[-:]hc", name, 0, 0);
}

static void
apply (Appearance *appearance)
{
  g_autofree char *scheme = g_settings_get_string (appearance->settings, "color-scheme");
  gboolean follows_desktop = g_str_equal (scheme, "system");
  gboolean dark = follows_desktop ? appearance->desktop_is_dark : g_str_equal (scheme, "dark");
  GtkWidget *window = GTK_WIDGET (appearance->window);

  /* With no preference of ours, whatever the user set for GTK itself stands. */
  if (dark || !follows_desktop)
    motley_compat_set_dark (dark);
  else if (appearance->overriding)
    motley_compat_reset_dark ();
  appearance->overriding = dark || !follows_desktop;

  motley_widget_set_class (window, "high-contrast",
                           appearance->desktop_wants_contrast || theme_has_high_contrast ());
  motley_widget_set_class (window, "reduced-motion", appearance->desktop_reduces_motion);
}

static void
take_setting (Appearance *appearance, const char *key, GVariant *value)
{
  gboolean is_on =
      g_variant_is_of_type (value, G_VARIANT_TYPE_UINT32) && g_variant_get_uint32 (value) == 1;

  if (g_str_equal (key, "color-scheme"))
    appearance->desktop_is_dark = is_on;
  else if (g_str_equal (key, "contrast"))
    appearance->desktop_wants_contrast = is_on;
  else if (g_str_equal (key, "reduced-motion"))
    appearance->desktop_reduces_motion = is_on;
  apply (appearance);
}

static void
on_setting_changed (GDBusConnection *bus G_GNUC_UNUSED,
                    const char *sender G_GNUC_UNUSED,
                    const char *path G_GNUC_UNUSED,
                    const char *interface G_GNUC_UNUSED,
                    const char *signal G_GNUC_UNUSED,
                    GVariant *parameters,
                    gpointer data)
{
  g_autoptr (GVariant) value = NULL;
  const char *key;

  if (!g_variant_is_of_type (parameters, G_VARIANT_TYPE ("(ssv)")))
    return;
  g_variant_get (parameters, "(&s&sv)", NULL, &key, &value);
  take_setting (data, key, value);
}

static void
on_settings_read (GObject *bus, GAsyncResult *result, gpointer data)
{
  g_autoptr (GVariant) reply =
      g_dbus_connection_call_finish (G_DBUS_CONNECTION (bus), result, NULL);
  g_autoptr (GVariant) namespaces = reply != NULL ? g_variant_get_child_value (reply, 0) : NULL;
  g_autoptr (GVariantIter) keys = NULL;
  const char *key;
  GVariant *value;

  /* There is no reply without a portal, nor after the window has gone. */
  if (namespaces == NULL || !g_variant_lookup (namespaces, PORTAL_NAMESPACE, "a{sv}", &keys))
    return;
  while (g_variant_iter_loop (keys, "{&sv}", &key, &value))
    take_setting (data, key, value);
}

static void
ask_portal (Appearance *appearance)
{
  const char *namespaces[] = { PORTAL_NAMESPACE, NULL };

  appearance->subscription = g_dbus_connection_signal_subscribe (
      appearance->bus, PORTAL_NAME, PORTAL_INTERFACE, "SettingChanged", PORTAL_PATH,
      PORTAL_NAMESPACE, G_DBUS_SIGNAL_FLAGS_NONE, on_setting_changed, appearance, NULL);
  g_dbus_connection_call (appearance->bus, PORTAL_NAME, PORTAL_PATH, PORTAL_INTERFACE, "ReadAll",
                          g_variant_new ("(^as)", namespaces), G_VARIANT_TYPE ("(a{sa{sv}})"),
                          G_DBUS_CALL_FLAGS_NONE, -1, appearance->cancellable, on_settings_read,
                          appearance);
}

static void
stop_following (Appearance *appearance)
{
  g_cancellable_cancel (appearance->cancellable);
  if (appearance->bus != NULL)
    g_dbus_connection_signal_unsubscribe (appearance->bus, appearance->subscription);
  g_signal_handlers_disconnect_by_data (appearance->settings, appearance);
  g_signal_handlers_disconnect_by_data (gtk_settings_get_default (), appearance);
  g_signal_handlers_disconnect_by_data (appearance->window, appearance);
  g_clear_object (&appearance->bus);
  g_object_unref (appearance->cancellable);
  g_object_unref (appearance->settings);
  g_free (appearance);
}

void
motley_appearance_follow (GtkWindow *window, GSettings *settings)
{
  Appearance *appearance = g_new0 (Appearance, 1);

  appearance->window = window;
  appearance->settings = g_object_ref (settings);
  appearance->cancellable = g_cancellable_new ();
  if (g_set_object (&appearance->bus,
                    g_application_get_dbus_connection (g_application_get_default ())))
    ask_portal (appearance);

  g_signal_connect_swapped (settings, "changed::color-scheme", G_CALLBACK (apply), appearance);
  g_signal_connect_swapped (gtk_settings_get_default (), "notify::gtk-theme-name",
                            G_CALLBACK (apply), appearance);
  g_signal_connect_swapped (window, "destroy", G_CALLBACK (stop_following), appearance);
  apply (appearance);
}

gboolean
motley_wants_animation (GtkWidget *widget)
{
  return gtk_widget_get_mapped (widget) &&
         motley_compat_wants_motion (gtk_widget_get_settings (widget)) &&
         !gtk_widget_has_css_class (GTK_WIDGET (gtk_widget_get_root (widget)), "reduced-motion");
}
