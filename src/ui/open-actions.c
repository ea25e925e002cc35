/* Open, the examples, pasting and dropping. */

#include "config.h"

#include "ui/window-private.h"

#include <glib/gi18n.h>

#include "ui/compat.h"

static void
open_file (MotleyWindow *self, GFile *file, MotleyIntent intent)
{
  gboolean taken = FALSE;

  if (intent == MOTLEY_INTENT_ANY && !motley_is_link (file))
    g_signal_emit_by_name (self, "open-file", file, &taken);
  if (!taken)
    motley_window_load (self, &(MotleySource){ .file = file, .intent = intent });
}

void
motley_window_open (MotleyWindow *self, GFile *file)
{
  open_file (self, file, MOTLEY_INTENT_ANY);
}

static void
open_path (MotleyWindow *self, const char *path)
{
  g_autoptr (GFile) file = g_file_new_for_commandline_arg (path);

  motley_window_open (self, file);
}

static void
open_example (MotleyWindow *self, const char *name)
{
  g_autofree char *uri = g_strconcat ("resource:///motley/examples/", name, NULL);

  open_path (self, uri);
}

static void
on_file_chosen (GtkWindow *window, GFile *file, gpointer intent)
{
  open_file (MOTLEY_WINDOW (window), file, GPOINTER_TO_UINT (intent));
}

static void
choose_puzzle (MotleyWindow *self)
{
  motley_compat_choose_file (GTK_WINDOW (self), _ ("Open Puzzle"), NULL, on_file_chosen,
                             GUINT_TO_POINTER (MOTLEY_INTENT_ANY));
}

static void
choose_answer (MotleyWindow *self)
{
  motley_compat_choose_file (GTK_WINDOW (self), _ ("Open Answer"), NULL, on_file_chosen,
                             GUINT_TO_POINTER (MOTLEY_INTENT_ANSWER));
}

/* @value holds a file or text, from the clipboard or a drop. */
static gboolean
open_value (MotleyWindow *self, const GValue *value, MotleyIntent intent)
{
  const char *text = G_VALUE_HOLDS_STRING (value) ? g_value_get_string (value) : NULL;
  GFile *file = G_VALUE_HOLDS (value, G_TYPE_FILE) ? g_value_get_object (value) : NULL;
  gboolean taken = FALSE;

  if (text != NULL && intent == MOTLEY_INTENT_ANY)
    g_signal_emit_by_name (self, "paste-text", text, &taken);
  if (file != NULL)
    open_file (self, file, intent);
  else if (text != NULL && !taken)
    motley_window_open_text (self, text, intent);
  return file != NULL || text != NULL;
}

static gboolean
on_drop (MotleyWindow *self, const GValue *value)
{
  return open_value (self, value, MOTLEY_INTENT_ANY);
}

static void
refuse_clipboard (MotleyWindow *self)
{
  motley_toast_show (motley_window_get_toast (self), MOTLEY_TOAST_BRIEF,
                     _ ("The clipboard holds no text or file"));
}

static void
on_clipboard_read (GObject *clipboard, GAsyncResult *result, gpointer data)
{
  g_autoptr (GError) error = NULL;
  const GValue *value = gdk_clipboard_read_value_finish (GDK_CLIPBOARD (clipboard), result, &error);
  MotleyWindow *self = data;

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;
  if (value == NULL || !open_value (self, value, self->paste_intent))
    refuse_clipboard (self);
}

static void
paste_as (MotleyWindow *self, MotleyIntent intent)
{
  GdkClipboard *clipboard = gtk_widget_get_clipboard (GTK_WIDGET (self));
  gboolean has_file =
      gdk_content_formats_contain_gtype (gdk_clipboard_get_formats (clipboard), G_TYPE_FILE);

  if (!has_file && !motley_compat_may_hold_text (clipboard))
    {
      refuse_clipboard (self);
      return;
    }

  self->paste_intent = intent;
  gdk_clipboard_read_value_async (clipboard, has_file ? G_TYPE_FILE : G_TYPE_STRING,
                                  G_PRIORITY_DEFAULT, motley_window_begin_loading (self),
                                  on_clipboard_read, self);
}

static void
paste (MotleyWindow *self)
{
  paste_as (self, MOTLEY_INTENT_ANY);
}

static void
paste_answer (MotleyWindow *self)
{
  paste_as (self, MOTLEY_INTENT_ANSWER);
}

static const MotleyAction actions[] = {
  { .name = "open", .activate = choose_puzzle },
  { .name = "open-answer", .activate = choose_answer },
  { .name = "open-path", .activate_with = open_path },
  { .name = "open-example", .activate_with = open_example },
  { .name = "read-as", .activate_with = motley_window_read_as },
  { .name = "paste", .activate = paste },
  { .name = "paste-answer", .activate = paste_answer },
};

void
motley_window_add_open_actions (MotleyWindow *self)
{
  GtkDropTarget *target = gtk_drop_target_new (G_TYPE_INVALID, GDK_ACTION_COPY);

  motley_window_add_actions (self, actions, G_N_ELEMENTS (actions));
  gtk_drop_target_set_gtypes (target, (GType[]){ G_TYPE_FILE, G_TYPE_STRING }, 2);
  g_signal_connect_swapped (target, "drop", G_CALLBACK (on_drop), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (target));
}
