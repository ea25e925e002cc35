#include "game/results-file.h"

#include "formats/atomic-file.h"
#include "game/storage.h"

/* What the storage thread needs of a document. */
typedef struct
{
  GPtrArray *games;
  MotleySolution **solutions; /* one for each game, or NULL */
  guint n_unsolved;
  MotleyResultsFunc format;
  GFile *file;
  GFile *import;
} Write;

static void
write_free (gpointer data)
{
  Write *write = data;

  for (guint i = 0; i < write->games->len; i++)
    g_clear_pointer (&write->solutions[i], motley_solution_unref);
  g_free (write->solutions);
  g_ptr_array_unref (write->games);
  g_object_unref (write->file);
  g_clear_object (&write->import);
  g_free (write);
}

static void
write_in_thread (GTask *task,
                 gpointer source G_GNUC_UNUSED,
                 gpointer data,
                 GCancellable *cancellable)
{
  Write *write = data;
  g_autofree MotleyCaseResult *results = g_new (MotleyCaseResult, write->games->len);
  g_autoptr (GBytes) text = NULL;
  GError *error = NULL;

  for (guint i = 0; i < write->games->len; i++)
    {
      const MotleySavedGame *saved = motley_game_get_saved (write->games->pdata[i]);

      results[i] = (MotleyCaseResult){ saved->name, saved->start, write->solutions[i] };
    }
  text = write->format (results, write->games->len);
  if (motley_storage_check_unprotected (write->file, write->import, &error) &&
      motley_replace_file (write->file, g_bytes_get_data (text, NULL), g_bytes_get_size (text),
                           cancellable, &error))
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

void
motley_results_file_write_async (MotleyDocument *document,
                                 MotleyResultsFunc format,
                                 GFile *file,
                                 GAsyncReadyCallback callback,
                                 gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (NULL, NULL, callback, user_data);
  Write *write = g_new0 (Write, 1);

  write->games = g_ptr_array_ref (motley_document_get_games (document));
  write->solutions = g_new0 (MotleySolution *, write->games->len);
  for (guint i = 0; i < write->games->len; i++)
    {
      MotleySolution *solution = motley_document_get_solution (document, i);

      if (solution != NULL)
        write->solutions[i] = motley_solution_ref (solution);
      else
        write->n_unsolved += motley_game_get_verdict (write->games->pdata[i])->solvable;
    }
  write->format = format;
  write->file = g_object_ref (file);
  g_set_object (&write->import, motley_document_get_import (document));
  g_task_set_task_data (task, write, write_free);
  motley_storage_run (task, write_in_thread);
}

GFile *
motley_results_file_write_finish (GAsyncResult *result, guint *n_unsolved, GError **error)
{
  const Write *write = g_task_get_task_data (G_TASK (result));

  *n_unsolved = write->n_unsolved;
  return g_task_propagate_boolean (G_TASK (result), error) ? write->file : NULL;
}
