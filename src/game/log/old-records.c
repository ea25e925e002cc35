/* A key file, with a group such as [slide 3x3x3] or [ksquare 4 easy] for each record. */

#include "game/log/old-records.h"

#include "game/storage.h"

#define FILE_NAME "records.ini"

static gint64
read_number (GKeyFile *keys, const char *group, const char *key)
{
  g_autoptr (GError) error = NULL;
  gint64 number = g_key_file_get_int64 (keys, group, key, &error);

  return error == NULL && number >= 0 ? number : -1;
}

GArray *
motley_old_records_read (void)
{
  g_autoptr (GFile) file = motley_storage_get_data_file (FILE_NAME);
  g_autoptr (GKeyFile) keys = g_key_file_new ();
  g_auto (GStrv) groups = NULL;
  GArray *records = g_array_new (FALSE, FALSE, sizeof (MotleyOldRecord));

  g_key_file_load_from_file (keys, g_file_peek_path (file), G_KEY_FILE_NONE, NULL);
  groups = g_key_file_get_groups (keys, NULL);
  for (char **group = groups; *group != NULL; group++)
    {
      MotleyOldRecord record = {
        .key.kind = g_str_has_suffix (*group, " easy") ? MOTLEY_WIN_EASY : MOTLEY_WIN_FULL,
        .milliseconds = read_number (keys, *group, "best-milliseconds"),
        .n_moves = read_number (keys, *group, "fewest-moves"),
        .n_wins = read_number (keys, *group, "wins"),
      };

      if (record.n_wins > 0 && motley_shape_from_string (&record.key.shape, *group, NULL))
        g_array_append_val (records, record);
    }
  return records;
}
