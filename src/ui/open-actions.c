/* The ways in: New Game, Open, the examples, pasting and dropping. All go through one loader, on
 * another thread, and the game in progress is touched only when that has succeeded. */

#include "config.h"

#include "ui/window-private.h"

#include <glib/gi18n.h>

#include "core/error.h"
#include "core/scramble.h"
#include "formats/answer.h"
#include "ui/compat.h"
#include "ui/dialogs/dialog.h"
#include "ui/dialogs/new-game-dialog.h"

static gboolean
is_deal (const MotleySource *source)
{
  return source->file == NULL && source->text == NULL;
}

static void
show_load_error (MotleyWindow *self, const MotleyLoad *load)
{
  motley_window_show_error (
      self, is_deal (&load->source) ? _ ("Cannot start") : _ ("Could not open"), load->error);
  motley_source_clear (&self->ambiguous);
  if (!g_error_matches (load->error, MOTLEY_ERROR, MOTLEY_ERROR_AMBIGUOUS))
    return;

  motley_source_copy (&self->ambiguous, &load->source);
  for (guint i = 0; i < load->n_choices; i++)
    {
      g_autofree char *title = motley_shape_get_title (&load->choices[i]);
      g_autofree char *header = motley_shape_to_string (&load->choices[i]);
      g_autofree char *action = g_strdup_printf ("win.read-as('%s')", header);

      motley_toast_add_button (motley_window_get_toast (self), title, action);
    }
}

static gboolean
has_progress (MotleyGame *game)
{
  return motley_game_can_undo (game) &&
         motley_game_get_verdict (game)->reason != MOTLEY_REASON_SOLVED;
}

static void
show_document (MotleyWindow *self, const MotleyLoad *load)
{
  gboolean is_new = load->document != motley_workspace_get_document (self->workspace);
  gboolean leaves_progress = is_new && has_progress (motley_workspace_get_game (self->workspace));

  if (is_new)
    motley_workspace_replace (self->workspace, load->document);
  if (is_deal (&load->source) && load->source.scramble_depth == 0)
    motley_workspace_begin_edit (self->workspace);
  else if (load->note != NULL)
    {
      motley_toast_show (motley_window_get_toast (self), MOTLEY_TOAST_NOTE, load->note);
      if (strstr (load->note, "--goal") != NULL)
        motley_toast_add_button (motley_window_get_toast (self), _ ("Gap First"),
                                 "win.goal::gap-first");
    }
  else if (leaves_progress)
    {
      motley_toast_show (motley_window_get_toast (self), MOTLEY_TOAST_BRIEF,
                         _ ("Your previous game was put aside"));
      motley_toast_add_button (motley_window_get_toast (self), _ ("Undo"), "win.go-back");
    }
}

void
motley_window_show_load (MotleyWindow *self, const MotleyLoad *load)
{
  if (load->error != NULL)
    show_load_error (self, load);
  else
    show_document (self, load);
}

static void
on_loaded (GObject *source G_GNUC_UNUSED, GAsyncResult *result, gpointer data)
{
  g_autoptr (MotleyLoad) load = motley_load_finish (result);

  /* A later load, or the window's closing, has cancelled it. */
  if (load != NULL)
    motley_window_show_load (data, load);
}

static GCancellable *
begin_loading (MotleyWindow *self)
{
  g_cancellable_cancel (self->loading);
  g_clear_object (&self->loading);
  self->loading = g_cancellable_new ();
  return self->loading;
}

static void
load (MotleyWindow *self, const MotleySource *source)
{
  motley_load_async (source, begin_loading (self), on_loaded, self);
}

static void
deal (MotleyWindow *self, const MotleyShape *shape, gboolean easy)
{
  load (self,
        &(MotleySource){
            .shape = *shape,
            .seed = motley_fresh_seed (),
            .scramble_depth = easy ? (gint64) motley_easy_depth (shape) : MOTLEY_SCRAMBLE_UNIFORM,
        });
}

static void
new_game (MotleyWindow *self, const char *header)
{
  g_autoptr (GError) error = NULL;
  MotleyShape shape;

  if (motley_shape_from_string (&shape, header, &error))
    deal (self, &shape, g_settings_get_boolean (self->settings, "easy"));
  else
    motley_window_show_error (self, _ ("Cannot start"), error);
}

static void
deal_again (MotleyWindow *self)
{
  deal (self, &motley_workspace_get_board (self->workspace)->shape,
        g_settings_get_boolean (self->settings, "easy"));
}

static void
on_deal_chosen (MotleyWindow *self, const MotleySource *source)
{
  if (source->scramble_depth != 0)
    g_settings_set_boolean (self->settings, "easy", source->scramble_depth > 0);
  load (self, source);
}

static void
new_custom (MotleyWindow *self)
{
  GtkWindow *dialog =
      motley_new_game_dialog_new (&motley_workspace_get_board (self->workspace)->shape,
                                  g_settings_get_boolean (self->settings, "easy"));

  g_signal_connect_object (dialog, "chosen", G_CALLBACK (on_deal_chosen), self, G_CONNECT_SWAPPED);
  motley_dialog_present (dialog, GTK_WINDOW (self));
}

void
motley_window_open (MotleyWindow *self, GFile *file)
{
  gboolean taken;

  g_signal_emit_by_name (self, "open-file", file, &taken);
  if (!taken)
    load (self, &(MotleySource){ .file = file });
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
on_file_chosen (GtkWindow *window, GFile *file, gpointer data G_GNUC_UNUSED)
{
  motley_window_open (MOTLEY_WINDOW (window), file);
}

static void
choose_file (MotleyWindow *self)
{
  motley_compat_choose_file (GTK_WINDOW (self), _ ("Open Puzzle"), NULL, on_file_chosen, NULL);
}

static void
read_as (MotleyWindow *self, const char *header)
{
  MotleyReadOptions *options = &self->ambiguous.options;
  MotleyShape shape;

  if (is_deal (&self->ambiguous) || !motley_shape_from_string (&shape, header, NULL))
    return;
  options->has_size = TRUE;
  memcpy (options->size, shape.size, sizeof options->size);
  load (self, &self->ambiguous);
}

static void
open_moves (MotleyWindow *self, const char *text)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (MotleyMoveList) moves =
      motley_answer_parse (text, motley_workspace_get_board (self->workspace), &error);

  if (moves == NULL)
    {
      motley_window_show_error (self, _ ("Could not load the moves"), error);
      return;
    }
  motley_window_dismiss_toast (self);
  motley_workspace_load_moves (self->workspace, moves);
}

static gboolean
is_taken_by_a_subject (MotleyWindow *self, const char *text)
{
  gboolean taken;

  g_signal_emit_by_name (self, "paste-text", text, &taken);
  return taken;
}

/* @value holds files or text, from the clipboard or a drop. */
static gboolean
open_value (MotleyWindow *self, const GValue *value)
{
  const char *text = G_VALUE_HOLDS_STRING (value) ? g_value_get_string (value) : NULL;

  if (G_VALUE_HOLDS (value, G_TYPE_FILE) && g_value_get_object (value) != NULL)
    motley_window_open (self, g_value_get_object (value));
  else if (text == NULL)
    return FALSE;
  else if (is_taken_by_a_subject (self, text))
    return TRUE;
  else if (motley_answer_recognise (text))
    open_moves (self, text);
  else
    {
      g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));

      load (self, &(MotleySource){ .text = bytes });
    }
  return TRUE;
}

static void
on_clipboard_read (GObject *clipboard, GAsyncResult *result, gpointer data)
{
  g_autoptr (GError) error = NULL;
  const GValue *value = gdk_clipboard_read_value_finish (GDK_CLIPBOARD (clipboard), result, &error);
  MotleyWindow *self = data;

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;
  if (value == NULL || !open_value (self, value))
    motley_toast_show (motley_window_get_toast (self), MOTLEY_TOAST_BRIEF,
                       _ ("The clipboard holds no text or file"));
}

static void
paste (MotleyWindow *self)
{
  GdkClipboard *clipboard = gtk_widget_get_clipboard (GTK_WIDGET (self));
  gboolean has_file =
      gdk_content_formats_contain_gtype (gdk_clipboard_get_formats (clipboard), G_TYPE_FILE);

  gdk_clipboard_read_value_async (clipboard, has_file ? G_TYPE_FILE : G_TYPE_STRING,
                                  G_PRIORITY_DEFAULT, begin_loading (self), on_clipboard_read,
                                  self);
}

static const MotleyAction actions[] = {
  { .name = "new", .activate_with = new_game },
  { .name = "new-game", .activate_with = new_game },
  { .name = "new-custom", .activate = new_custom },
  { .name = "deal-again", .activate = deal_again },
  { .name = "open", .activate = choose_file },
  { .name = "open-path", .activate_with = open_path },
  { .name = "open-example", .activate_with = open_example },
  { .name = "read-as", .activate_with = read_as },
  { .name = "paste", .activate = paste },
};

void
motley_window_add_open_actions (MotleyWindow *self)
{
  GtkDropTarget *target = gtk_drop_target_new (G_TYPE_INVALID, GDK_ACTION_COPY);

  motley_window_add_actions (self, actions, G_N_ELEMENTS (actions));
  gtk_drop_target_set_gtypes (target, (GType[]){ G_TYPE_FILE, G_TYPE_STRING }, 2);
  g_signal_connect_swapped (target, "drop", G_CALLBACK (open_value), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (target));
}
