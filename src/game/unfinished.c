#include "game/unfinished.h"

#include "game/storage.h"

#define FOLDER "unfinished"
#define SUFFIX ".motley"

static MotleyUnfinishedGame *
get (const MotleyUnfinished *unfinished, guint index)
{
  return &g_array_index (unfinished->games, MotleyUnfinishedGame, index);
}

static char *
name_file (gint64 left_at)
{
  return g_strdup_printf (FOLDER G_DIR_SEPARATOR_S "%" G_GINT64_FORMAT SUFFIX, left_at);
}

static void
clear_game (gpointer entry)
{
  g_object_unref (((MotleyUnfinishedGame *) entry)->game);
}

MotleyUnfinished *
motley_unfinished_new (void)
{
  MotleyUnfinished *unfinished = g_new (MotleyUnfinished, 1);

  unfinished->games = g_array_new (FALSE, FALSE, sizeof (MotleyUnfinishedGame));
  unfinished->obsolete = g_array_new (FALSE, FALSE, sizeof (gint64));
  g_array_set_clear_func (unfinished->games, clear_game);
  return unfinished;
}

void
motley_unfinished_free (MotleyUnfinished *unfinished)
{
  g_array_unref (unfinished->games);
  g_array_unref (unfinished->obsolete);
  g_free (unfinished);
}

static int
compare_newest_first (gconstpointer a, gconstpointer b)
{
  const MotleyUnfinishedGame *first = a, *second = b;

  return (first->left_at < second->left_at) - (first->left_at > second->left_at);
}

static void
read_file (MotleyUnfinished *unfinished, const char *name, GError **error)
{
  MotleyUnfinishedGame entry = { .left_at = g_ascii_strtoll (name, NULL, 10), .on_disk = TRUE };
  g_autofree char *path = name_file (entry.left_at);

  if (strcmp (path + strlen (FOLDER G_DIR_SEPARATOR_S), name) == 0)
    entry.game = motley_data_read_game (path, error);
  if (entry.game != NULL)
    g_array_append_val (unfinished->games, entry);
}

MotleyUnfinished *
motley_unfinished_read (GError **error)
{
  g_autoptr (GFile) file = motley_storage_get_data_file (FOLDER);
  g_autoptr (GDir) folder = g_dir_open (g_file_peek_path (file), 0, NULL);
  MotleyUnfinished *unfinished = motley_unfinished_new ();
  const char *name;

  while (folder != NULL && (name = g_dir_read_name (folder)) != NULL)
    read_file (unfinished, name, *error == NULL ? error : NULL);
  g_array_sort (unfinished->games, compare_newest_first);
  return unfinished;
}

static void
drop (MotleyUnfinished *unfinished, guint index)
{
  g_array_append_val (unfinished->obsolete, get (unfinished, index)->left_at);
  g_array_remove_index (unfinished->games, index);
}

static void
trim (MotleyUnfinished *unfinished)
{
  while (unfinished->games->len > MOTLEY_MAX_UNFINISHED)
    drop (unfinished, unfinished->games->len - 1);
}

static gboolean
holds (const MotleyUnfinished *unfinished, gint64 left_at)
{
  for (guint i = 0; i < unfinished->games->len; i++)
    if (get (unfinished, i)->left_at == left_at)
      return TRUE;
  return FALSE;
}

void
motley_unfinished_merge (MotleyUnfinished *unfinished, MotleyUnfinished *older)
{
  gsize n_older;
  g_autofree MotleyUnfinishedGame *entries = g_array_steal (older->games, &n_older);

  /* A slow read may have met a file of this session too. */
  for (gsize i = 0; i < n_older; i++)
    if (holds (unfinished, entries[i].left_at))
      clear_game (&entries[i]);
    else
      g_array_append_val (unfinished->games, entries[i]);
  trim (unfinished);
}

/* Without a move, only a board that was typed or pasted cannot be had again. */
static gboolean
is_worth_keeping (MotleyDocument *document, MotleyGame *game)
{
  const MotleySavedGame *saved = motley_game_get_saved (game);
  g_autofree char *file_name = motley_document_dup_name (document);

  if (saved->finished || motley_game_is_solved (game))
    return FALSE;
  return saved->moves->len > 0 ||
         (!saved->has_seed && file_name == NULL && !motley_document_has_cases (document));
}

static gboolean
is_same_game (const MotleySavedGame *a, const MotleySavedGame *b)
{
  return a->moves->len == b->moves->len && motley_board_equal (a->start, b->start) &&
         (a->moves->len == 0 ||
          memcmp (a->moves->data, b->moves->data, a->moves->len * sizeof (MotleyMove)) == 0);
}

void
motley_unfinished_offer (MotleyUnfinished *unfinished, MotleyDocument *document, MotleyGame *game)
{
  MotleyUnfinishedGame entry = { .game = game, .left_at = g_get_real_time () };

  if (!is_worth_keeping (document, game))
    return;

  /* The order holds even if the clock has been set back. */
  if (unfinished->games->len > 0 && get (unfinished, 0)->left_at < G_MAXINT64)
    entry.left_at = MAX (entry.left_at, get (unfinished, 0)->left_at + 1);
  g_object_ref (game);

  /* A file that is opened again and again would crowd out the rest. */
  for (guint i = unfinished->games->len; i-- > 0;)
    if (is_same_game (motley_game_get_saved (get (unfinished, i)->game),
                      motley_game_get_saved (game)))
      drop (unfinished, i);
  g_array_prepend_val (unfinished->games, entry);
  trim (unfinished);
}

void
motley_unfinished_remove (MotleyUnfinished *unfinished, MotleyGame *game)
{
  for (guint i = 0; i < unfinished->games->len; i++)
    if (get (unfinished, i)->game == game)
      drop (unfinished, i);
}

void
motley_unfinished_plan (const MotleyUnfinished *unfinished, MotleyDataBatch *batch)
{
  for (guint i = 0; i < unfinished->games->len; i++)
    if (!get (unfinished, i)->on_disk)
      {
        g_autofree char *name = name_file (get (unfinished, i)->left_at);

        motley_data_batch_write_game (batch, name,
                                      motley_game_dup_saved (get (unfinished, i)->game));
      }
  for (guint i = 0; i < unfinished->obsolete->len; i++)
    {
      g_autofree char *name = name_file (g_array_index (unfinished->obsolete, gint64, i));

      motley_data_batch_delete (batch, name);
    }
}

void
motley_unfinished_mark_done (MotleyUnfinished *unfinished)
{
  for (guint i = 0; i < unfinished->games->len; i++)
    get (unfinished, i)->on_disk = TRUE;
  g_array_set_size (unfinished->obsolete, 0);
}
