/* The records are a key file with a group such as [slide 3x3x3] or [ksquare 4 easy] for each.
 * Groups and keys that this version does not know are kept. */

#include "game/records.h"

#include "core/scramble.h"
#include "game/storage.h"

#define FILE_NAME "records.ini"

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

  if (first->shape.family != second->shape.family)
    return (int) second->shape.family - (int) first->shape.family;
  return by_size != 0 ? by_size : first->easy - second->easy;
}

GArray *
motley_records_list (void)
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
  return records;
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

MotleyRecordFlags
motley_records_add (const MotleySavedGame *game, GError **error)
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
