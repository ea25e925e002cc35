/* The actions that open dialogs and change settings. */

#include "ui/window-private.h"

#include "ui/dialogs/dialog.h"
#include "ui/shortcuts.h"

static void
toggle_fullscreen (MotleyWindow *self)
{
  g_object_set (self, "fullscreened", !gtk_window_is_fullscreen (GTK_WINDOW (self)), NULL);
}

static void
show_help (MotleyWindow *self)
{
  motley_show_help (GTK_WINDOW (self));
}

static void
show_shortcuts (MotleyWindow *self)
{
  motley_show_shortcuts (GTK_WINDOW (self));
}

static void
show_about (MotleyWindow *self)
{
  motley_show_about (GTK_WINDOW (self));
}

static const MotleyAction actions[] = {
  { .name = "fullscreen", .activate = toggle_fullscreen },
  { .name = "help", .activate = show_help },
  { .name = "shortcuts", .activate = show_shortcuts },
  { .name = "about", .activate = show_about },
};

void
motley_window_add_shell_actions (MotleyWindow *self)
{
  static const char *const keys[] = { "color-scheme", "easy",        "merge-runs",
                                      "show-moves",   "show-slices", "speed" };

  motley_window_add_actions (self, actions, G_N_ELEMENTS (actions));
  motley_window_add_setting_actions (self, keys, G_N_ELEMENTS (keys));
}
