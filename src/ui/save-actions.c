/* The ways out. Save writes the game, which playback is no part of; Export and Copy give the
 * board on show. */

#include "config.h"

#include "ui/window-private.h"

#include <glib/gi18n.h>

#include "game/storage.h"
#include "ui/compat.h"

typedef struct
{
  GWeakRef window;
  GFile *file;
  MotleyDocument *document; /* NULL for an export */
  MotleyGame *game;
} Saving;

static void
on_written (GObject *source G_GNUC_UNUSED, GAsyncResult *result, gpointer data)
{
  g_autofree Saving *saving = data;
  g_autoptr (MotleyWindow) self = g_weak_ref_get (&saving->window);
  g_autoptr (GFile) file = saving->file;
  g_autoptr (MotleyDocument) document = saving->document;
  g_autoptr (MotleyGame) game = saving->game;
  g_autoptr (GError) error = NULL;
  g_autofree char *name = motley_storage_dup_display_name (file);
  g_autofree char *text = NULL;

  g_weak_ref_clear (&saving->window);
  if (self == NULL)
    return;
  if (!motley_storage_write_finish (result, &error))
    {
      motley_window_show_error (self, _ ("Could not save"), error);
      return;
    }

  if (document != NULL)
    motley_document_set_save_file (document, game, file);
  motley_header_update_title (self->header);
  text = g_strdup_printf (_ ("Saved “%s”"), name);
  motley_toast_show (motley_window_get_toast (self), MOTLEY_TOAST_BRIEF, text);
}

static MotleySavedGame *
dup_shown_board (MotleyWindow *self)
{
  return motley_saved_game_new (motley_board_copy (motley_workspace_get_board (self->workspace)));
}

static void
write_file (GtkWindow *window, GFile *file, gpointer format_data)
{
  MotleyWindow *self = MOTLEY_WINDOW (window);
  MotleyFormat format = GPOINTER_TO_UINT (format_data);
  Saving *saving = g_new0 (Saving, 1);
  MotleyDocument *document;

  if (format == MOTLEY_FORMAT_MOTLEY)
    {
      motley_workspace_end_edit (self->workspace, TRUE);
      saving->document = g_object_ref (motley_workspace_get_document (self->workspace));
      saving->game = g_object_ref (motley_workspace_get_game (self->workspace));
    }
  document = motley_workspace_get_document (self->workspace);
  g_weak_ref_init (&saving->window, self);
  saving->file = g_object_ref (file);
  motley_storage_write_async (
      saving->game != NULL ? motley_game_dup_saved (saving->game) : dup_shown_board (self), format,
      file, motley_document_get_import (document), on_written, saving);
}

static void
choose_file (MotleyWindow *self, const char *title, MotleyFormat format)
{
  g_autofree char *header =
      motley_shape_to_string (&motley_workspace_get_board (self->workspace)->shape);
  g_autofree char *name =
      g_strconcat (g_strdelimit (header, " ", '-'), motley_format_get_suffix (format), NULL);

  motley_compat_choose_file (GTK_WINDOW (self), title, name, write_file, GUINT_TO_POINTER (format));
}

static void
save_as (MotleyWindow *self)
{
  choose_file (self, _ ("Save Game"), MOTLEY_FORMAT_MOTLEY);
}

static void
save (MotleyWindow *self)
{
  GFile *file = motley_document_get_save_file (motley_workspace_get_document (self->workspace));

  if (file != NULL)
    write_file (GTK_WINDOW (self), file, GUINT_TO_POINTER (MOTLEY_FORMAT_MOTLEY));
  else
    save_as (self);
}

static void
save_path (MotleyWindow *self, const char *path)
{
  g_autoptr (GFile) file = g_file_new_for_commandline_arg (path);

  write_file (GTK_WINDOW (self), file, GUINT_TO_POINTER (MOTLEY_FORMAT_MOTLEY));
}

/* The board on show in the format named, or NULL after saying why not. */
static char *
write_shown_board (MotleyWindow *self, const char *format_name, MotleyFormat *format)
{
  g_autoptr (MotleySavedGame) game = dup_shown_board (self);
  g_autoptr (GError) error = NULL;
  char *text = NULL;

  if (motley_format_parse (format, format_name, &error))
    text = motley_write_to_string (game, *format, &error);
  if (text == NULL)
    motley_window_show_error (self, _ ("Could not write the board"), error);
  return text;
}

static void
export_board (MotleyWindow *self, const char *format_name)
{
  MotleyFormat format;
  /* A trial, so that a refusal comes before the user has picked a name. */
  g_autofree char *text = write_shown_board (self, format_name, &format);

  if (text != NULL)
    choose_file (self, _ ("Export Board"), format);
}

void
motley_window_copy (MotleyWindow *self, const char *text, const char *confirmation)
{
  gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (self)), text);
  motley_toast_show (motley_window_get_toast (self), MOTLEY_TOAST_BRIEF, confirmation);
}

static void
copy_board_as (MotleyWindow *self, const char *format_name)
{
  MotleyFormat format;
  g_autofree char *text = write_shown_board (self, format_name, &format);

  if (text != NULL)
    motley_window_copy (self, text, _ ("Board copied"));
}

static void
copy_board (MotleyWindow *self)
{
  copy_board_as (self, motley_format_get_name (MOTLEY_FORMAT_PLAIN));
}

static const MotleyAction actions[] = {
  { .name = "save", .activate = save },
  { .name = "save-as", .activate = save_as },
  { .name = "save-path", .activate_with = save_path },
  { .name = "export", .activate_with = export_board },
  { .name = "copy-board", .activate = copy_board },
  { .name = "copy-board-as", .activate_with = copy_board_as },
};

void
motley_window_add_save_actions (MotleyWindow *self)
{
  motley_window_add_actions (self, actions, G_N_ELEMENTS (actions));
}
