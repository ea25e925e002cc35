#include "ui/compat.h"

typedef struct
{
  GtkWindow *parent;
  gboolean saving;
  MotleyFileChosenFunc chosen;
  gpointer user_data;
} Choice;

GdkRGBA
motley_compat_get_color (GtkWidget *widget)
{
  GdkRGBA color;

#if GTK_CHECK_VERSION(4, 10, 0)
  gtk_widget_get_color (widget, &color);
#else
  gtk_style_context_get_color (gtk_widget_get_style_context (widget), &color);
#endif
  return color;
}

/* From GTK 4.20 there are two settings. Every theme follows the older, and the newer is changed
 * only where it would keep the window dark: a change makes GTK 4.22 lose a theme that comes in a
 * resource, such as Yaru, until the older setting loads it again. */
#if GTK_CHECK_VERSION(4, 20, 0)
static gboolean overrides_scheme;
#endif

void
motley_compat_set_dark (gboolean dark)
{
  GtkSettings *settings = gtk_settings_get_default ();

  g_object_set (settings, "gtk-application-prefer-dark-theme", dark, NULL);
#if GTK_CHECK_VERSION(4, 20, 0)
  GtkInterfaceColorScheme scheme;

  g_object_get (settings, "gtk-interface-color-scheme", &scheme, NULL);
  if (!dark && scheme == GTK_INTERFACE_COLOR_SCHEME_DARK)
    {
      g_object_set (settings, "gtk-interface-color-scheme", GTK_INTERFACE_COLOR_SCHEME_DEFAULT,
                    NULL);
      overrides_scheme = TRUE;
    }
#endif
}

void
motley_compat_reset_dark (void)
{
#if GTK_CHECK_VERSION(4, 20, 0)
  if (overrides_scheme)
    gtk_settings_reset_property (gtk_settings_get_default (), "gtk-interface-color-scheme");
  overrides_scheme = FALSE;
#endif
  gtk_settings_reset_property (gtk_settings_get_default (), "gtk-application-prefer-dark-theme");
}

gboolean
motley_compat_wants_motion (GtkSettings *settings)
{
  gboolean wanted;

  g_object_get (settings, "gtk-enable-animations", &wanted, NULL);
#if GTK_CHECK_VERSION(4, 22, 0)
  GtkReducedMotion reduction;

  g_object_get (settings, "gtk-interface-reduced-motion", &reduction, NULL);
  wanted &= reduction != GTK_REDUCED_MOTION_REDUCE;
#endif
  return wanted;
}

void
motley_compat_announce (GtkWidget *widget, const char *message)
{
#if GTK_CHECK_VERSION(4, 14, 0)
  gtk_accessible_announce (GTK_ACCESSIBLE (widget), message,
                           GTK_ACCESSIBLE_ANNOUNCEMENT_PRIORITY_MEDIUM);
#else
  gtk_accessible_update_property (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  message, -1);
#endif
}

/* Takes both arguments. */
static void
finish_choice (Choice *choice, GFile *file)
{
  if (file != NULL && gtk_widget_get_visible (GTK_WIDGET (choice->parent)))
    choice->chosen (choice->parent, file, choice->user_data);
  g_clear_object (&file);
  g_object_unref (choice->parent);
  g_free (choice);
}

#if GTK_CHECK_VERSION(4, 10, 0)

static void
on_dialog_done (GObject *source, GAsyncResult *result, gpointer data)
{
  GtkFileDialog *dialog = GTK_FILE_DIALOG (source);
  Choice *choice = data;

  finish_choice (choice, choice->saving ? gtk_file_dialog_save_finish (dialog, result, NULL)
                                        : gtk_file_dialog_open_finish (dialog, result, NULL));
}

static void
show_chooser (Choice *choice, const char *title, const char *suggested_name)
{
  g_autoptr (GtkFileDialog) dialog = gtk_file_dialog_new ();

  gtk_file_dialog_set_title (dialog, title);
  gtk_file_dialog_set_initial_name (dialog, suggested_name);
  if (choice->saving)
    gtk_file_dialog_save (dialog, choice->parent, NULL, on_dialog_done, choice);
  else
    gtk_file_dialog_open (dialog, choice->parent, NULL, on_dialog_done, choice);
}

#else

static void
on_response (GtkFileChooser *chooser, int response, Choice *choice)
{
  finish_choice (choice,
                 response == GTK_RESPONSE_ACCEPT ? gtk_file_chooser_get_file (chooser) : NULL);
  g_object_unref (chooser);
}

static void
show_chooser (Choice *choice, const char *title, const char *suggested_name)
{
  GtkFileChooserNative *chooser = gtk_file_chooser_native_new (
      title, choice->parent,
      choice->saving ? GTK_FILE_CHOOSER_ACTION_SAVE : GTK_FILE_CHOOSER_ACTION_OPEN, NULL, NULL);

  if (choice->saving)
    gtk_file_chooser_set_current_name (GTK_FILE_CHOOSER (chooser), suggested_name);
  g_signal_connect (chooser, "response", G_CALLBACK (on_response), choice);
  gtk_native_dialog_set_modal (GTK_NATIVE_DIALOG (chooser), TRUE);
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (chooser));
}

#endif

void
motley_compat_choose_file (GtkWindow *parent,
                           const char *title,
                           const char *suggested_name,
                           MotleyFileChosenFunc chosen,
                           gpointer user_data)
{
  Choice *choice = g_new (Choice, 1);

  *choice = (Choice){ g_object_ref (parent), suggested_name != NULL, chosen, user_data };
  show_chooser (choice, title, suggested_name);
}

gboolean
motley_compat_is_hidden (GdkToplevel *toplevel)
{
  GdkToplevelState hidden = GDK_TOPLEVEL_STATE_MINIMIZED;

#if GTK_CHECK_VERSION(4, 12, 0)
  hidden |= GDK_TOPLEVEL_STATE_SUSPENDED;
#endif
  return (gdk_toplevel_get_state (toplevel) & hidden) != 0;
}

/* GTK 4.8 leaks its task when it is asked for text and has only an image. */
gboolean
motley_compat_may_hold_text (GdkClipboard *clipboard)
{
  GdkContentFormats *formats = gdk_clipboard_get_formats (clipboard);

  return gdk_content_formats_contain_gtype (formats, G_TYPE_STRING) ||
         !gdk_content_formats_contain_mime_type (formats, "image/png");
}

void
motley_compat_let_enter_activate_default (GtkSpinButton *spin)
{
#if GTK_CHECK_VERSION(4, 14, 0)
  gtk_spin_button_set_activates_default (spin, TRUE);
#else
  gtk_text_set_activates_default (GTK_TEXT (gtk_editable_get_delegate (GTK_EDITABLE (spin))), TRUE);
#endif
}
