#include "config.h"

#include "ui/pictures/picture-actions.h"

#include <glib/gi18n.h>

#include "ui/actions.h"
#include "ui/compat.h"
#include "ui/pictures/picture-loader.h"

#define PICTURES_KEY "motley-pictures"

/* Names are "" for no picture. */
typedef struct
{
  MotleyWindow *window;
  char *shown;

  GCancellable *loading; /* or NULL */
  char *wanted;
  gboolean is_choice; /* the player asked for it just now */
} Pictures;

static Pictures *
pictures_of (MotleyWindow *window)
{
  return g_object_get_data (G_OBJECT (window), PICTURES_KEY);
}

static MotleyGame *
game_of (Pictures *pictures)
{
  return motley_workspace_get_game (motley_window_get_workspace (pictures->window));
}

static void
stop_loading (Pictures *pictures)
{
  g_cancellable_cancel (pictures->loading);
  g_clear_object (&pictures->loading);
}

static void
free_pictures (gpointer data)
{
  Pictures *pictures = data;

  g_free (pictures->shown);
  g_free (pictures->wanted);
  g_free (pictures);
}

static void
show (Pictures *pictures, const char *name, MotleyPicture *picture)
{
  g_free (pictures->shown);
  pictures->shown = g_strdup (name);
  g_object_set (motley_window_get_viewpoint (pictures->window), "picture", picture, NULL);
  motley_window_set_state (pictures->window, "picture", g_variant_new_string (name));
}

static void
keep_choice (Pictures *pictures)
{
  if (!pictures->is_choice)
    return;
  motley_game_set_picture (game_of (pictures), pictures->shown);
  g_settings_set_string (motley_window_get_settings (pictures->window), "picture", pictures->shown);
}

static void
report_failure (Pictures *pictures, const GError *error)
{
  GSettings *settings = motley_window_get_settings (pictures->window);
  g_autofree char *usual = g_settings_get_string (settings, "picture");
  g_autofree char *file = g_filename_display_basename (pictures->wanted);
  g_autofree char *text = NULL;

  if (pictures->is_choice)
    {
      text = g_strdup_printf (_ ("Could not use “%s” as a picture"), file);
      motley_window_show_error (pictures->window, text, error);
      return;
    }
  text = g_strdup_printf (_ ("The picture “%s” is lost, so the tiles show their numbers."), file);
  motley_toast_show (motley_window_get_toast (pictures->window), MOTLEY_TOAST_NOTE, text);
  show (pictures, "", NULL);
  if (g_str_equal (usual, pictures->wanted))
    g_settings_reset (settings, "picture");
}

static void
on_loaded (GObject *source G_GNUC_UNUSED, GAsyncResult *result, gpointer data)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (MotleyPicture) picture = motley_picture_load_finish (result, &error);
  Pictures *pictures = data;

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;
  g_clear_object (&pictures->loading);
  if (picture == NULL)
    {
      report_failure (pictures, error);
      return;
    }
  if (pictures->is_choice)
    motley_toast_dismiss (motley_window_get_toast (pictures->window));
  show (pictures, pictures->wanted, picture);
  keep_choice (pictures);
}

static void
request (Pictures *pictures, const char *name, gboolean is_choice)
{
  stop_loading (pictures);
  g_free (pictures->wanted);
  pictures->wanted = g_strdup (name);
  pictures->is_choice = is_choice;
  if (name[0] == '\0')
    {
      show (pictures, name, NULL);
      keep_choice (pictures);
    }
  else if (is_choice || !g_str_equal (name, pictures->shown))
    {
      pictures->loading = g_cancellable_new ();
      motley_picture_load_async (name, pictures->loading, on_loaded, pictures);
    }
}

static void
follow_game (MotleyWindow *window)
{
  Pictures *pictures = pictures_of (window);
  g_autofree char *usual = g_settings_get_string (motley_window_get_settings (window), "picture");
  const char *own = motley_game_get_picture (game_of (pictures));

  /* A choice that is still loading will go to whichever game is then on show. */
  if (pictures->loading != NULL && pictures->is_choice)
    return;
  request (pictures, own != NULL ? own : usual, FALSE);
  if (own == NULL && usual[0] != '\0')
    motley_game_set_picture (game_of (pictures), usual);
}

static void
choose_by_name (MotleyWindow *window, const char *name)
{
  request (pictures_of (window), name, TRUE);
}

static void
choose_file (GtkWindow *window, GFile *file, gpointer data G_GNUC_UNUSED)
{
  g_autofree char *name = motley_picture_name_file (file);

  choose_by_name (MOTLEY_WINDOW (window), name);
}

static void
choose_by_path (MotleyWindow *window, const char *path)
{
  g_autoptr (GFile) file = g_file_new_for_commandline_arg (path);

  if (path[0] == '\0')
    choose_by_name (window, path);
  else
    choose_file (GTK_WINDOW (window), file, NULL);
}

static void
ask_for_file (MotleyWindow *window)
{
  motley_compat_choose_file (GTK_WINDOW (window), _ ("Choose a Picture"), NULL, choose_file, NULL);
}

static gboolean
on_open_file (MotleyWindow *window, GFile *file)
{
  g_autofree char *name = g_file_get_basename (file);
  g_autofree char *type = g_content_type_guess (name, NULL, 0, NULL);

  if (!g_str_has_prefix (type, "image/"))
    return FALSE;
  choose_file (GTK_WINDOW (window), file, NULL);
  return TRUE;
}

void
motley_window_add_picture_actions (MotleyWindow *window)
{
  static const MotleyAction actions[] = {
    { .name = "picture", .activate_with = choose_by_name, .state = "''" },
    { .name = "picture-path", .activate_with = choose_by_path },
    { .name = "choose-picture", .activate = ask_for_file },
  };
  Pictures *pictures = g_new0 (Pictures, 1);

  pictures->window = window;
  pictures->shown = g_strdup ("");
  g_object_set_data_full (G_OBJECT (window), PICTURES_KEY, pictures, free_pictures);
  motley_window_add_actions (window, actions, G_N_ELEMENTS (actions));
  g_signal_connect (window, "open-file", G_CALLBACK (on_open_file), NULL);
  g_signal_connect_swapped (window, "unrealize", G_CALLBACK (stop_loading), pictures);
  g_signal_connect_object (motley_window_get_workspace (window), "replaced",
                           G_CALLBACK (follow_game), window, G_CONNECT_SWAPPED);
  follow_game (window);
}
