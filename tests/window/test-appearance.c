/* This process plays the desktop's settings portal as well as the window that listens to it. */

#include "config.h"

#include "../game/games.h"
#include "ui/appearance.h"

#define PORTAL_PATH "/org/freedesktop/portal/desktop"
#define PORTAL_INTERFACE "org.freedesktop.portal.Settings"

static GDBusConnection *bus;
static const char *desktop_settings;

static void
on_read_all (GDBusConnection *connection G_GNUC_UNUSED,
             const char *sender G_GNUC_UNUSED,
             const char *path G_GNUC_UNUSED,
             const char *interface G_GNUC_UNUSED,
             const char *method G_GNUC_UNUSED,
             GVariant *parameters G_GNUC_UNUSED,
             GDBusMethodInvocation *invocation,
             gpointer data G_GNUC_UNUSED)
{
  g_dbus_method_invocation_return_value (
      invocation, g_variant_new_parsed ("({'org.freedesktop.appearance': %@a{sv}},)",
                                        g_variant_new_parsed (desktop_settings)));
}

static void
serve_portal (void)
{
  static const GDBusInterfaceVTable methods = { .method_call = on_read_all };
  g_autoptr (GDBusNodeInfo) node = g_dbus_node_info_new_for_xml (
      "<node><interface name='" PORTAL_INTERFACE "'><method name='ReadAll'>"
      "<arg type='as' direction='in'/><arg type='a{sa{sv}}' direction='out'/>"
      "</method></interface></node>",
      NULL);

  g_dbus_connection_register_object (bus, PORTAL_PATH, node->interfaces[0], &methods, NULL, NULL,
                                     NULL);
  g_variant_unref (g_dbus_connection_call_sync (
      bus, "org.freedesktop.DBus", "/org/freedesktop/DBus", "org.freedesktop.DBus", "RequestName",
      g_variant_new ("(su)", "org.freedesktop.portal.Desktop", 0), NULL, G_DBUS_CALL_FLAGS_NONE, -1,
      NULL, NULL));
}

static void
change_desktop (const char *key, guint32 value)
{
  g_dbus_connection_emit_signal (
      bus, NULL, PORTAL_PATH, PORTAL_INTERFACE, "SettingChanged",
      g_variant_new ("(ssv)", "org.freedesktop.appearance", key, g_variant_new_uint32 (value)),
      NULL);
}

static GtkWidget *
open_window_under (const char *settings_of_desktop)
{
  g_autoptr (GSettings) settings = g_settings_new (APP_ID);
  GtkWidget *window = gtk_window_new ();

  desktop_settings = settings_of_desktop;
  motley_appearance_follow (GTK_WINDOW (window), settings);
  gtk_window_present (GTK_WINDOW (window));
  test_wait_until (gtk_widget_get_mapped (window));
  return window;
}

static gboolean
is_dark (void)
{
  gboolean dark;

  g_object_get (gtk_settings_get_default (), "gtk-application-prefer-dark-theme", &dark, NULL);
  return dark;
}

static void
test_motion_follows_the_desktop (void)
{
  GtkWidget *window = open_window_under ("{'reduced-motion': <uint32 1>}");

  test_wait_until (!motley_wants_animation (window));
  change_desktop ("reduced-motion", 0);
  test_wait_until (motley_wants_animation (window));
  change_desktop ("reduced-motion", 1);
  test_wait_until (!motley_wants_animation (window));
  gtk_window_destroy (GTK_WINDOW (window));
}

static void
assert_stills (GtkWidget *window, const char *property, int value)
{
  g_assert_true (motley_wants_animation (window));
  g_object_set (gtk_settings_get_default (), property, value, NULL);
  g_assert_false (motley_wants_animation (window));
  gtk_settings_reset_property (gtk_settings_get_default (), property);
}

static void
test_motion_follows_gtk (void)
{
  GtkWidget *window = open_window_under ("@a{sv} {}");

  assert_stills (window, "gtk-enable-animations", FALSE);
#if GTK_CHECK_VERSION(4, 22, 0)
  assert_stills (window, "gtk-interface-reduced-motion", GTK_REDUCED_MOTION_REDUCE);
#endif
  gtk_window_destroy (GTK_WINDOW (window));
}

static void
test_colours_follow_the_desktop (void)
{
  GtkWidget *window = open_window_under ("{'color-scheme': <uint32 1>, 'contrast': <uint32 1>}");

  test_wait_until (is_dark () && gtk_widget_has_css_class (window, "high-contrast"));
  change_desktop ("color-scheme", 2);
  change_desktop ("contrast", 0);
  test_wait_until (!is_dark () && !gtk_widget_has_css_class (window, "high-contrast"));
  gtk_window_destroy (GTK_WINDOW (window));
}

int
main (int argc, char **argv)
{
  g_autoptr (GApplication) application = NULL;

  test_init (&argc, &argv);
  gtk_init ();
  application = g_application_new (APP_ID, G_APPLICATION_DEFAULT_FLAGS);
  g_application_register (application, NULL, NULL);
  bus = g_application_get_dbus_connection (application);
  serve_portal ();

  g_test_add_func ("/appearance/motion-follows-the-desktop", test_motion_follows_the_desktop);
  g_test_add_func ("/appearance/motion-follows-gtk", test_motion_follows_gtk);
  g_test_add_func ("/appearance/colours-follow-the-desktop", test_colours_follow_the_desktop);
  return g_test_run ();
}
