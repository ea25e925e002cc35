#include "games.h"

#include "core/sliding.h"
#include "game/batch-job.h"
#include "game/storage.h"
#include "support/cache.h"

#define PATIENCE_SECONDS 90

static gboolean
give_up (gpointer data G_GNUC_UNUSED)
{
  return G_SOURCE_REMOVE;
}

GSource *
test_start_patience (void)
{
  const char *seconds = g_getenv ("MOTLEY_PATIENCE");
  GSource *source = g_timeout_source_new (
      1000 * (seconds != NULL ? g_ascii_strtod (seconds, NULL) : PATIENCE_SECONDS));

  g_source_set_callback (source, give_up, NULL, NULL);
  g_source_attach (source, NULL);
  return source;
}

void
test_init (int *argc, char ***argv)
{
  test_use_private_cache ();
  g_setenv ("XDG_DATA_HOME", g_getenv ("XDG_CACHE_HOME"), TRUE);
  g_test_init (argc, argv, NULL);
}

void
test_settle (void)
{
  motley_job_wait_for_all ();
  motley_storage_wait ();
  while (g_main_context_iteration (NULL, FALSE))
    continue;
}

void
test_keep_result (GObject *source G_GNUC_UNUSED, GAsyncResult *result, gpointer slot)
{
  g_set_object ((GAsyncResult **) slot, result);
}

MotleyGame *
test_game (MotleyBoard *board)
{
  return motley_game_new (motley_saved_game_new (board));
}

MotleyWorkspace *
test_workspace (MotleyBoard *board)
{
  g_autoptr (MotleyDocument) document = motley_document_new_for_game (test_game (board));

  return motley_workspace_new (document);
}

void
test_replace (MotleyWorkspace *workspace, MotleyBoard *board)
{
  g_autoptr (MotleyDocument) document = motley_document_new_for_game (test_game (board));

  motley_workspace_replace (workspace, document);
}

MotleyWorkspace *
test_eight_workspace (void)
{
  return test_workspace (test_board ("slide 3x3", TEST_EIGHT));
}

MotleyRun
test_slides (char letter, guint count)
{
  return (MotleyRun){ strcspn (MOTLEY_SLIDE_LETTERS, (char[]){ letter, '\0' }), count };
}

void
test_play (MotleyWorkspace *workspace, const char *letters)
{
  for (; *letters != '\0'; letters++)
    g_assert_true (motley_workspace_click (workspace, test_slides (*letters, 1)));
}

void
test_assert_cells (const MotleyBoard *board, const char *cells)
{
  g_autofree char *expected = g_strdelimit (g_strdup (cells), "/", ' ');
  g_autoptr (GString) actual = g_string_new (NULL);

  for (guint cell = 0; cell < board->n_cells; cell++)
    g_string_append_printf (actual, cell > 0 ? " %d" : "%d", board->cells[cell]);
  g_assert_cmpstr (actual->str, ==, expected);
}

static void
count_emission (guint *count)
{
  ++*count;
}

const guint *
test_count_signal (gpointer object, const char *signal)
{
  guint *count = g_new0 (guint, 1);

  g_object_set_data_full (object, signal, count, g_free);
  g_signal_connect_swapped (object, signal, G_CALLBACK (count_emission), count);
  return count;
}

char *
test_read_data (const char *name)
{
  g_autoptr (GFile) file = motley_storage_get_data_file (name);
  char *text = NULL;

  g_file_get_contents (g_file_peek_path (file), &text, NULL, NULL);
  return text;
}

void
test_write_data (const char *name, const char *text)
{
  g_autoptr (GFile) file = motley_storage_get_data_file (name);

  if (text == NULL)
    g_file_delete (file, NULL, NULL);
  else
    g_assert_true (g_file_set_contents (g_file_peek_path (file), text, -1, NULL));
}
