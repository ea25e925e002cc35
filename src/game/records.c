/* The records are a key file with a group such as [slide 3x3x3] or [ksquare 4 easy] for each.
 * Groups and keys that this version does not know are kept. */

#include "game/records.h"

#include "core/scramble.h"
#include "game/storage.h"

#define FILE_NAME "records.ini"

/* The order of the list. */
static const int rank_of_family[MOTLEY_N_FAMILIES] = {
  [MOTLEY_FAMILY_SLIDING] = 0,
  [MOTLEY_FAMILY_KSQUARE] = 1,
};

static gboolean
read_record (GKeyFile *keys, const char *group, MotleyRecord *record)
{
  if (!motley_shape_from_string (&record->shape, group, NULL))
    return FALSE;
  record->easy = g_str_has_suffix (group, " easy");
  record->fewest_moves = g_key_file_get_uint64 (keys, group, "fewest-moves", NULL);
  record->best_ms = g_key_file_get_uint64 (keys, group, "best-milliseconds", NULL);
  record->n_wins = g_key_file_get_uint64 (keys, group, "wins", NULL);
  return record->n_wins > 0;
}

static int
compare_records (gconstpointer a, gconstpointer b)
{
  const MotleyRecord *first = a, *second = b;
  int by_size = (int) motley_shape_count_cells (&first->shape) -
                (int) motley_shape_count_cells (&second->shape);
  int by_family = rank_of_family[first->shape.family] - rank_of_family[second->shape.family];

  if (by_family != 0)
    return by_family;
  return by_size != 0 ? by_size : first->easy - second->easy;
}

static void
list_in_thread (GTask *task,
                gpointer source G_GNUC_UNUSED,
                gpointer data G_GNUC_UNUSED,
                GCancellable *cancellable G_GNUC_UNUSED)
{
  g_autoptr (GFile) file = motley_storage_get_data_file (FILE_NAME);
  g_autoptr (GKeyFile) keys = g_key_file_new ();
  g_auto (GStrv) groups = NULL;
  GArray *records = g_array_new (FALSE, FALSE, sizeof (MotleyRecord));

  g_key_file_load_from_file (keys, g_file_peek_path (file), G_KEY_FILE_NONE, NULL);
  groups = g_key_file_get_groups (keys, NULL);
  for (guint i = 0; groups[i] != NULL; i++)
    {
      MotleyRecord record;

      if (read_record (keys, groups[i], &record))
        g_array_append_val (records, record);
    }
  g_array_sort (records, compare_records);
  g_task_return_pointer (task, records, (GDestroyNotify) g_array_unref);
}

void
motley_records_list_async (GAsyncReadyCallback callback, gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (NULL, NULL, callback, user_data);

  motley_storage_run (task, list_in_thread);
}

GArray *
motley_records_list_finish (GAsyncResult *result)
{
  return g_task_propagate_pointer (G_TASK (result), NULL);
}

static char *
name_group (const MotleySavedGame *game)
{
  MotleyShape shape = game->start->shape;
  g_autofree char *header = NULL;

  shape.goal = MOTLEY_GOAL_GAP_LAST;
  header = motley_shape_to_string (&shape);
  return g_strconcat (header, game->scramble_depth == MOTLEY_SCRAMBLE_UNIFORM ? "" : " easy", NULL);
}

static MotleyRecordFlags
add (const MotleySavedGame *game, GError **error)
{
  g_autoptr (GFile) file = motley_storage_get_data_file (FILE_NAME);
  g_autoptr (GKeyFile) keys = g_key_file_new ();
  g_autofree char *group = name_group (game);
  const char *path = g_file_peek_path (file);
  guint64 n_moves = motley_saved_game_count_moves (game, game->n_played);
  MotleyRecordFlags flags = MOTLEY_RECORD_NONE;
  MotleyRecord best = { 0 };

  if (game->assisted || !game->has_seed)
    return flags;

  if (!g_key_file_load_from_file (keys, path, G_KEY_FILE_KEEP_COMMENTS, NULL) &&
      g_file_query_exists (file, NULL))
    g_free (motley_storage_set_aside (file));

  if (!read_record (keys, group, &best))
    flags = MOTLEY_RECORD_FIRST;
  else
    flags = (n_moves < best.fewest_moves ? MOTLEY_RECORD_MOVES : 0) |
            ((guint64) game->played_ms < best.best_ms ? MOTLEY_RECORD_TIME : 0);

  if (flags & (MOTLEY_RECORD_FIRST | MOTLEY_RECORD_MOVES))
    g_key_file_set_uint64 (keys, group, "fewest-moves", n_moves);
  if (flags & (MOTLEY_RECORD_FIRST | MOTLEY_RECORD_TIME))
    g_key_file_set_uint64 (keys, group, "best-milliseconds", game->played_ms);
  g_key_file_set_uint64 (keys, group, "wins", best.n_wins + 1);
  g_key_file_save_to_file (keys, path, error);
  return flags;
}

static void
add_in_thread (GTask *task,
               gpointer source G_GNUC_UNUSED,
               gpointer game,
               GCancellable *cancellable G_GNUC_UNUSED)
{
  GError *error = NULL;
  MotleyRecordFlags flags = add (game, &error);

  if (error != NULL)
    g_task_return_error (task, error);
  else
    g_task_return_int (task, flags);
}

void
motley_records_add_async (const MotleySavedGame *game,
                          GAsyncReadyCallback callback,
                          gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (NULL, NULL, callback, user_data);

  g_task_set_task_data (task, motley_saved_game_copy (game),
                        (GDestroyNotify) motley_saved_game_free);
  motley_storage_run (task, add_in_thread);
}

MotleyRecordFlags
motley_records_add_finish (GAsyncResult *result, GError **error)
{
  gssize flags = g_task_propagate_int (G_TASK (result), error);

  return flags < 0 ? MOTLEY_RECORD_NONE : (MotleyRecordFlags) flags;
}
