#include "config.h"

#include "game/storage.h"

#include <glib/gi18n-lib.h>

#include "core/error.h"
#include "game/pending-work.h"

#define MAX_SET_ASIDE 1000
#define FUNC_KEY "motley-storage-func"

typedef struct
{
  MotleySavedGame *game;
  MotleyFormat format;
  GFile *file;
  GFile *protected;
} Write;

static MotleyPendingWork queued;

static void
run_task (gpointer data, gpointer user_data G_GNUC_UNUSED)
{
  GTask *task = data;
  gpointer task_data = g_task_get_task_data (task);
  GTaskThreadFunc func = g_object_get_data (data, FUNC_KEY);

  func (task, g_task_get_source_object (task), task_data, g_task_get_cancellable (task));
  g_object_unref (task);
  motley_pending_work_end (&queued);
}

void
motley_storage_run (GTask *task, GTaskThreadFunc func)
{
  static GThreadPool *queue;

  if (queue == NULL)
    queue = g_thread_pool_new (run_task, NULL, 1, FALSE, NULL);
  g_object_set_data (G_OBJECT (task), FUNC_KEY, func);
  motley_pending_work_begin (&queued);
  g_thread_pool_push (queue, g_object_ref (task), NULL);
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

static char *
dup_file_id (GFile *file)
{
  g_autoptr (GFileInfo) info =
      g_file_query_info (file, G_FILE_ATTRIBUTE_ID_FILE, G_FILE_QUERY_INFO_NONE, NULL, NULL);

  if (info == NULL)
    return NULL;
  return g_file_info_get_attribute_as_string (info, G_FILE_ATTRIBUTE_ID_FILE);
}

static gboolean
is_same_file (GFile *a, GFile *b)
{
  g_autofree char *a_id = dup_file_id (a);
  g_autofree char *b_id = dup_file_id (b);

  return g_file_equal (a, b) || (a_id != NULL && g_strcmp0 (a_id, b_id) == 0);
}

static void
write_in_thread (GTask *task,
                 gpointer source G_GNUC_UNUSED,
                 gpointer data,
                 GCancellable *cancellable G_GNUC_UNUSED)
{
  Write *write = data;
  GError *error = NULL;

  if (write->protected != NULL && is_same_file (write->file, write->protected))
    g_set_error_literal (&error, MOTLEY_ERROR, MOTLEY_ERROR_IMPOSSIBLE,
                         _ ("that would overwrite the file that the puzzle was imported from; "
                            "choose another name"));
  else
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
  motley_pending_work_wait (&queued);
}

GFile *
motley_storage_get_data_file (const char *name)
{
  g_autofree char *folder = g_build_filename (g_get_user_data_dir (), "motley", NULL);

  /* A failure shows when the file is written. */
  g_mkdir_with_parents (folder, 0700);
  return g_file_new_build_filename (folder, name, NULL);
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
