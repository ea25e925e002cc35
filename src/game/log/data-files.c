#include "config.h"

#include "game/log/data-files.h"

#include <glib/gi18n-lib.h>

#include "formats/atomic-file.h"
#include "game/loader.h"
#include "game/storage.h"

typedef struct
{
  char *name;
  MotleySavedGame *game;
  GBytes *bytes;
} Contents;

struct MotleyDataBatch
{
  GArray *writes;       /* of Contents */
  GPtrArray *deletions; /* of names */
};

static void
set_aside (GFile *file, const GError *cause, GError **error)
{
  g_autofree char *new_path = motley_storage_set_aside (file);

  if (new_path != NULL)
    g_set_error (error, cause->domain, cause->code,
                 /* Translators: the first %s is the cause, the second a path. */
                 _ ("%s. The file was set aside as %s"), cause->message, new_path);
  else
    g_propagate_error (error, g_error_copy (cause));
}

MotleyGame *
motley_data_read_game (const char *name, GError **error)
{
  g_autoptr (GFile) file = motley_storage_get_data_file (name);
  g_autoptr (MotleyLoad) load = NULL;

  if (!g_file_query_exists (file, NULL))
    return NULL;

  load = motley_load (&(MotleySource){ .file = file, .options.format = MOTLEY_FORMAT_MOTLEY });
  if (load->document != NULL)
    return g_object_ref (motley_document_get_game (load->document));
  set_aside (file, load->error, error);
  return NULL;
}

MotleyDraft *
motley_data_read_draft (const char *name, GError **error)
{
  g_autoptr (GFile) file = motley_storage_get_data_file (name);
  g_autoptr (GError) cause = NULL;
  g_autoptr (GBytes) bytes = NULL;
  MotleyDraft *draft = NULL;

  if (!g_file_query_exists (file, NULL))
    return NULL;

  bytes = g_file_load_bytes (file, NULL, NULL, &cause);
  if (bytes != NULL)
    draft = motley_draft_deserialize (bytes, &cause);
  if (draft == NULL)
    set_aside (file, cause, error);
  return draft;
}

static void
clear_contents (gpointer data)
{
  Contents *contents = data;

  g_free (contents->name);
  motley_saved_game_free (contents->game);
  g_clear_pointer (&contents->bytes, g_bytes_unref);
}

MotleyDataBatch *
motley_data_batch_new (void)
{
  MotleyDataBatch *batch = g_new (MotleyDataBatch, 1);

  batch->writes = g_array_new (FALSE, FALSE, sizeof (Contents));
  batch->deletions = g_ptr_array_new_with_free_func (g_free);
  g_array_set_clear_func (batch->writes, clear_contents);
  return batch;
}

static void
batch_free (gpointer data)
{
  MotleyDataBatch *batch = data;

  g_array_unref (batch->writes);
  g_ptr_array_unref (batch->deletions);
  g_free (batch);
}

void
motley_data_batch_write_game (MotleyDataBatch *batch, const char *name, MotleySavedGame *game)
{
  g_array_append_vals (batch->writes, &(Contents){ g_strdup (name), game, NULL }, 1);
}

void
motley_data_batch_write_bytes (MotleyDataBatch *batch, const char *name, GBytes *bytes)
{
  g_array_append_vals (batch->writes, &(Contents){ g_strdup (name), NULL, bytes }, 1);
}

void
motley_data_batch_delete (MotleyDataBatch *batch, const char *name)
{
  g_ptr_array_add (batch->deletions, g_strdup (name));
}

static void
write_contents (const Contents *contents, GError **error)
{
  g_autoptr (GFile) file = motley_storage_get_data_file (contents->name);

  if (contents->game != NULL)
    motley_write_to_file (contents->game, MOTLEY_FORMAT_MOTLEY, file, NULL, error);
  else
    motley_replace_file (file, g_bytes_get_data (contents->bytes, NULL),
                         g_bytes_get_size (contents->bytes), NULL, error);
}

static void
run_in_thread (GTask *task,
               gpointer source G_GNUC_UNUSED,
               gpointer data,
               GCancellable *cancellable G_GNUC_UNUSED)
{
  MotleyDataBatch *batch = data;
  GError *error = NULL;

  for (guint i = 0; i < batch->writes->len; i++)
    write_contents (&g_array_index (batch->writes, Contents, i), error == NULL ? &error : NULL);
  for (guint i = 0; error == NULL && i < batch->deletions->len; i++)
    {
      g_autoptr (GFile) file = motley_storage_get_data_file (batch->deletions->pdata[i]);

      g_file_delete (file, NULL, NULL);
    }

  if (error != NULL)
    g_task_return_error (task, error);
  else
    g_task_return_boolean (task, TRUE);
}

void
motley_data_batch_run_async (MotleyDataBatch *batch,
                             GAsyncReadyCallback callback,
                             gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (NULL, NULL, callback, user_data);

  g_task_set_task_data (task, batch, batch_free);
  motley_storage_run (task, run_in_thread);
}

gboolean
motley_data_batch_run_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_boolean (G_TASK (result), error);
}
