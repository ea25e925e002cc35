#include "config.h"

#include "ui/dialogs/dialog.h"

#include <glib/gi18n.h>

#include "ui/widgets.h"

#define PAGE_WIDTH 460
#define PAGE_HEIGHT 540

/* A dialog is no larger than the window, which may be all that the screen has. */
static void
fit_within (GtkWindow *dialog, GtkWidget *parent)
{
  int width, height;

  gtk_window_get_default_size (dialog, &width, &height);
  if (gtk_widget_get_mapped (parent))
    gtk_window_set_default_size (dialog, MIN (width, gtk_widget_get_width (parent)),
                                 MIN (height, gtk_widget_get_height (parent)));
  motley_widget_set_class (GTK_WIDGET (dialog), "compact", gtk_widget_get_width (parent) < width);
  motley_widget_set_class (GTK_WIDGET (dialog), "high-contrast",
                           gtk_widget_has_css_class (parent, "high-contrast"));
}

void
motley_dialog_present (GtkWindow *dialog, GtkWindow *parent)
{
  GtkEventController *keys = gtk_shortcut_controller_new ();

  gtk_shortcut_controller_add_shortcut (
      GTK_SHORTCUT_CONTROLLER (keys), gtk_shortcut_new (gtk_keyval_trigger_new (GDK_KEY_Escape, 0),
                                                        gtk_named_action_new ("window.close")));
  gtk_widget_add_controller (GTK_WIDGET (dialog), keys);
  motley_widget_name_buttons (GTK_WIDGET (dialog));
  gtk_widget_add_css_class (GTK_WIDGET (dialog), "motley");
  fit_within (dialog, GTK_WIDGET (parent));
  gtk_window_set_transient_for (dialog, parent);
  gtk_window_set_destroy_with_parent (dialog, TRUE);
  gtk_window_set_modal (dialog, TRUE);
  gtk_window_present (dialog);
}

void
motley_dialog_present_page (GtkWindow *parent, const char *title, GtkWidget *content)
{
  GtkWidget *scroller = g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", content,
                                      "hscrollbar-policy", GTK_POLICY_NEVER, NULL);

  gtk_widget_add_css_class (content, "page");
  motley_dialog_present (g_object_new (GTK_TYPE_WINDOW, "title", title, "titlebar",
                                       gtk_header_bar_new (), "default-width", PAGE_WIDTH,
                                       "default-height", PAGE_HEIGHT, "child", scroller, NULL),
                         parent);
}

void
motley_show_help (GtkWindow *parent)
{
  g_autoptr (GtkBuilder) builder = gtk_builder_new_from_resource ("/motley/ui/help.ui");

  motley_dialog_present_page (parent, _ ("How to Play"),
                              GTK_WIDGET (gtk_builder_get_object (builder, "page")));
}

void
motley_show_about (GtkWindow *parent)
{
  GtkAboutDialog *about = GTK_ABOUT_DIALOG (gtk_about_dialog_new ());

  gtk_about_dialog_set_logo_icon_name (about, APP_ID);
  gtk_about_dialog_set_version (about, PACKAGE_VERSION);
  gtk_about_dialog_set_comments (about,
                                 _ ("Play, judge and solve the sliding cube and the k-Square"));
  gtk_about_dialog_set_copyright (about, _ ("© 2026 The Motley developers"));
  gtk_about_dialog_set_license_type (about, GTK_LICENSE_MIT_X11);
  /* Translators: say here who, or what, made this translation. */
  gtk_about_dialog_set_translator_credits (about, _ ("translator-credits"));
  motley_dialog_present (GTK_WINDOW (about), parent);

  /* Or the name would open selected. */
  gtk_window_set_focus (GTK_WINDOW (about), NULL);
}
