#include "game/autosave.h"
#include "game/storage.h"
#include "games.h"

#define FILE_NAME "autosave.motley"

static gboolean
holds (const char *words)
{
  g_autofree char *text = test_read_data (FILE_NAME);

  return text != NULL && strstr (text, words) != NULL;
}

static MotleyDocument *
restore (GError **error)
{
  g_autoptr (GAsyncResult) result = NULL;

  motley_autosave_restore_async (test_keep_result, &result);
  test_wait_until (result != NULL);
  return motley_autosave_restore_finish (result, error);
}

static void
test_flush_keeps_the_history (void)
{
  g_autoptr (MotleyWorkspace) workspace = test_eight_workspace ();
  g_autoptr (MotleyAutosave) autosave = motley_autosave_new (workspace);
  g_autoptr (MotleyDocument) restored = NULL;
  MotleyGame *game;

  test_play (workspace, "DD");
  motley_workspace_undo (workspace);
  motley_autosave_flush (autosave);
  restored = restore (NULL);
  game = motley_document_get_game (restored);
  test_assert_cells (motley_game_get_board (game), "4 1 3/0 2 6/7 5 8");
  g_assert_true (motley_game_can_undo (game) && motley_game_can_redo (game));
  g_assert_null (motley_document_get_save_file (restored));
  test_settle ();
}

static void
test_follows_moves_and_new_games (void)
{
  g_autoptr (MotleyWorkspace) workspace = test_workspace (test_deal ("ksquare 3", 1));
  g_autoptr (MotleyAutosave) autosave = motley_autosave_new (workspace);

  test_wait_until (holds ("ksquare 3"));
  test_replace (workspace, test_board ("slide 3x3", TEST_EIGHT));
  test_wait_until (holds ("slide 3x3"));
  test_play (workspace, "L");
  test_wait_until (holds ("moves L"));
  test_settle ();
}

static void
test_unreadable_files_are_set_aside (void)
{
  const char *texts[] = { "", "motley 1\nboard slide 2x2\ncells 1 2", "motley 99\nend\n" };

  for (guint i = 0; i < G_N_ELEMENTS (texts); i++)
    {
      g_autofree char *name = g_strdup_printf ("set-aside-%u-" FILE_NAME, i + 1);
      g_autofree char *kept = NULL;
      g_autoptr (GError) error = NULL;

      test_write_data (FILE_NAME, texts[i]);
      g_assert_null (restore (&error));
      g_assert_nonnull (strstr (error->message, name));
      kept = test_read_data (name);
      g_assert_cmpstr (kept, ==, texts[i]);

      g_clear_error (&error);
      g_assert_null (restore (&error));
      g_assert_no_error (error);
    }
}

static void
test_failure_is_reported_once (void)
{
  g_autoptr (MotleyWorkspace) workspace = test_workspace (test_deal ("ksquare 3", 1));
  g_autoptr (MotleyAutosave) autosave = motley_autosave_new (workspace);
  g_autoptr (GFile) file = motley_storage_get_data_file (FILE_NAME);
  const guint *n_failures = test_count_signal (autosave, "failed");

  test_write_data (FILE_NAME, NULL);
  g_assert_true (g_file_make_directory (file, NULL, NULL));
  motley_autosave_flush (autosave);
  motley_autosave_flush (autosave);
  test_settle ();
  g_assert_cmpuint (*n_failures, ==, 1);
  test_write_data (FILE_NAME, NULL);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/autosave/flush-keeps-the-history", test_flush_keeps_the_history);
  g_test_add_func ("/autosave/follows-moves-and-new-games", test_follows_moves_and_new_games);
  g_test_add_func ("/autosave/unreadable-files-are-set-aside", test_unreadable_files_are_set_aside);
  g_test_add_func ("/autosave/failure-is-reported-once", test_failure_is_reported_once);
  return g_test_run ();
}
