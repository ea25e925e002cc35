#include "config.h"

#include "game/storage.h"

#include <glib/gi18n-lib.h>

#include "core/error.h"
#include "game/task-queue.h"

#define MAX_SET_ASIDE 1000

typedef struct
{
  MotleySavedGame *game;
  MotleyFormat format;
  GFile *file;
  GFile *protected;
} Write;

static MotleyTaskQueue queue;

void
motley_storage_run (GTask *task, GTaskThreadFunc func)
{
  motley_task_queue_run (&queue, task, func);
}

static void
write_free (gpointer data)
{
  Write *write = data;

  motley_saved_game_free (write->game);
  g_object_unref (write->file);
  g_clear_object (&write->protected);
  g_free (write);
}

static GFileInfo *
identify (GFile *file)
{
  return g_file_query_info (file, "id::file,standard::name,standard::size", G_FILE_QUERY_INFO_NONE,
                            NULL, NULL);
}

static gboolean
have_same_contents (GFile *a, GFile *b)
{
  g_autoptr (GBytes) a_bytes = g_file_load_bytes (a, NULL, NULL, NULL);
  g_autoptr (GBytes) b_bytes = g_file_load_bytes (b, NULL, NULL, NULL);

  return a_bytes != NULL && b_bytes != NULL && g_bytes_equal (a_bytes, b_bytes);
}

/* Through the document portal a file has another path and another id, but keeps its name. */
static gboolean
is_same_file (GFile *a, GFile *b)
{
  g_autoptr (GFileInfo) a_info = identify (a);
  g_autoptr (GFileInfo) b_info = identify (b);
  const char *id;

  if (a_info == NULL || b_info == NULL)
    return FALSE;
  id = g_file_info_get_attribute_string (a_info, G_FILE_ATTRIBUTE_ID_FILE);
  if (id != NULL &&
      g_strcmp0 (id, g_file_info_get_attribute_string (b_info, G_FILE_ATTRIBUTE_ID_FILE)) == 0)
    return TRUE;
  return g_str_equal (g_file_info_get_name (a_info), g_file_info_get_name (b_info)) &&
         g_file_info_get_size (a_info) == g_file_info_get_size (b_info) &&
         have_same_contents (a, b);
}

gboolean
motley_storage_check_unprotected (GFile *file, GFile *protected, GError **error)
{
  if (protected == NULL || !(g_file_equal (file, protected) || is_same_file (file, protected)))
    return TRUE;
  g_set_error_literal (error, MOTLEY_ERROR, MOTLEY_ERROR_IMPOSSIBLE,
                       _ ("that would overwrite the file that the puzzle was imported from; "
                          "choose another name"));
  return FALSE;
}

static void
write_in_thread (GTask *task,
                 gpointer source G_GNUC_UNUSED,
                 gpointer data,
                 GCancellable *cancellable G_GNUC_UNUSED)
{
  Write *write = data;
  GError *error = NULL;

  if (motley_storage_check_unprotected (write->file, write->protected, &error))
    motley_write_to_file (write->game, write->format, write->file, NULL, &error);

  if (error != NULL)
    g_task_return_error (task, error);
  else
    g_task_return_boolean (task, TRUE);
}

void
motley_storage_write_async (MotleySavedGame *game,
                            MotleyFormat format,
                            GFile *file,
                            GFile *protected,
                            GAsyncReadyCallback callback,
                            gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (NULL, NULL, callback, user_data);
  Write *write = g_new0 (Write, 1);

  write->game = game;
  write->format = format;
  write->file = g_object_ref (file);
  g_set_object (&write->protected, protected);
  g_task_set_task_data (task, write, write_free);
  motley_storage_run (task, write_in_thread);
}

gboolean
motley_storage_write_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_boolean (G_TASK (result), error);
}

void
motley_storage_wait (void)
{
  motley_task_queue_wait (&queue);
}

GFile *
motley_storage_get_data_file (const char *name)
{
  g_autofree char *path = g_build_filename (g_get_user_data_dir (), "motley", name, NULL);
  g_autofree char *folder = g_path_get_dirname (path);

  /* A failure shows when the file is written. */
  g_mkdir_with_parents (folder, 0700);
  return g_file_new_for_path (path);
}

char *
motley_storage_set_aside (GFile *file)
{
  g_autoptr (GFile) folder = g_file_get_parent (file);
  g_autofree char *name = g_file_get_basename (file);

  for (guint number = 1; number <= MAX_SET_ASIDE; number++)
    {
      g_autofree char *new_name = g_strdup_printf ("set-aside-%u-%s", number, name);
      g_autoptr (GFile) target = g_file_get_child (folder, new_name);

      if (g_file_move (file, target, G_FILE_COPY_NONE, NULL, NULL, NULL, NULL))
        return g_file_get_parse_name (target);
    }
  return NULL;
}

char *
motley_storage_dup_display_name (GFile *file)
{
  g_autofree char *name = g_file_get_basename (file);

  return g_filename_display_name (name != NULL ? name : "");
}
