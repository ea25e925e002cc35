#include "../games.h"
#include "game/autosave.h"
#include "game/loader.h"
#include "game/storage.h"

/* One run of the program. */
typedef struct
{
  MotleyWorkspace *workspace;
  MotleyAutosave *autosave;
} Session;

static GPtrArray *
list_files (void)
{
  g_autoptr (GFile) file = motley_storage_get_data_file ("unfinished");
  g_autoptr (GDir) folder = g_dir_open (g_file_peek_path (file), 0, NULL);
  GPtrArray *names = g_ptr_array_new_with_free_func (g_free);
  const char *name;

  while (folder != NULL && (name = g_dir_read_name (folder)) != NULL)
    if (g_str_has_suffix (name, ".motley"))
      g_ptr_array_add (names, g_build_filename ("unfinished", name, NULL));
  return names;
}

static guint
count_files (void)
{
  g_autoptr (GPtrArray) names = list_files ();

  return names->len;
}

static guint
count_games (const Session *session)
{
  return motley_autosave_get_unfinished (session->autosave)->games->len;
}

static MotleyDocument *
deal (guint64 seed)
{
  g_autoptr (MotleyLoad) load = motley_load (
      &(MotleySource){ .shape = motley_shape_ksquare (4), .seed = seed, .scramble_depth = 30 });

  return g_steal_pointer (&load->document);
}

static void
new_game (const Session *session, guint64 seed)
{
  g_autoptr (MotleyDocument) document = deal (seed);

  motley_workspace_replace (session->workspace, document);
}

static void
flip (const Session *session)
{
  g_assert_true (motley_workspace_click (session->workspace, (MotleyRun){ 0, 1 }));
}

static guint64
get_seed (const Session *session)
{
  return motley_game_get_saved (motley_workspace_get_game (session->workspace))->seed;
}

static void
launch (Session *session)
{
  g_autoptr (MotleyDocument) document = deal (1000);

  session->workspace = motley_workspace_new (document);
  session->autosave = motley_autosave_new (session->workspace);
}

static void
quit (Session *session)
{
  gpointer autosave = session->autosave;

  motley_autosave_flush (autosave);
  g_object_add_weak_pointer (autosave, &autosave);
  g_clear_object (&session->autosave);
  g_clear_object (&session->workspace);
  while (g_atomic_pointer_get (&autosave) != NULL)
    g_main_context_iteration (NULL, FALSE);
}

static void
set_up (Session *session, gconstpointer data G_GNUC_UNUSED)
{
  launch (session);
}

static void
tear_down (Session *session, gconstpointer data G_GNUC_UNUSED)
{
  g_autoptr (GPtrArray) names = NULL;

  quit (session);
  names = list_files ();
  for (guint i = 0; i < names->len; i++)
    test_write_data (names->pdata[i], NULL);
}

static void
test_undo_after_a_relaunch (Session *session, gconstpointer data G_GNUC_UNUSED)
{
  new_game (session, 7);
  flip (session);
  new_game (session, 8);
  test_wait_until (count_files () == 1);

  quit (session);
  launch (session);
  test_wait_until (motley_workspace_can_undo (session->workspace));
  motley_workspace_undo (session->workspace);
  g_assert_cmpuint (get_seed (session), ==, 7);
  g_assert_cmpuint (motley_game_count_moves (motley_workspace_get_game (session->workspace)), ==,
                    1);
  test_wait_until (count_files () == 0);
}

static void
test_the_last_twenty_are_kept (Session *session, gconstpointer data G_GNUC_UNUSED)
{
  const GArray *games;

  for (guint seed = 1; seed <= 24; seed++)
    {
      new_game (session, seed);
      flip (session);
    }
  quit (session);
  g_assert_cmpuint (count_files (), ==, 20);

  launch (session);
  test_wait_until (count_games (session) == 20);
  games = motley_autosave_get_unfinished (session->autosave)->games;
  for (guint i = 0; i < games->len; i++)
    g_assert_cmpuint (
        motley_game_get_saved (g_array_index (games, MotleyUnfinishedGame, i).game)->seed, ==,
        23 - i);
}

static void
test_what_is_worth_keeping (Session *session, gconstpointer data G_GNUC_UNUSED)
{
  test_replace (session->workspace, test_board ("slide 3x3", TEST_EIGHT));
  test_play (session->workspace, "DDLUUL");
  new_game (session, 1);
  new_game (session, 2);
  g_assert_cmpuint (count_games (session), ==, 0);

  for (guint i = 0; i < 3; i++)
    test_replace (session->workspace, test_board ("slide 3x3", TEST_EIGHT));
  g_assert_cmpuint (count_games (session), ==, 1);
}

static void
test_a_damaged_game_spares_the_rest (Session *session, gconstpointer data G_GNUC_UNUSED)
{
  g_autofree char *kept = NULL;
  const guint *n_damaged;

  flip (session);
  new_game (session, 2);
  quit (session);
  test_write_data ("unfinished/5.motley", "motley 1\nboard");

  launch (session);
  n_damaged = test_count_signal (session->autosave, "damaged");
  test_wait_until (*n_damaged == 1);
  g_assert_cmpuint (count_games (session), ==, 1);
  kept = test_read_data ("unfinished/set-aside-1-5.motley");
  g_assert_cmpstr (kept, ==, "motley 1\nboard");
}

static gboolean
has_draft_file (void)
{
  g_autofree char *contents = test_read_data ("draft");

  return contents != NULL;
}

/* Here the game that comes back is of another size than the draft. */
static void
test_the_draft_comes_back (Session *session, gconstpointer data G_GNUC_UNUSED)
{
  MotleyDraft *draft;

  test_replace (session->workspace, test_board ("slide 3x3", TEST_EIGHT));
  motley_workspace_begin_edit (session->workspace);
  motley_draft_type (motley_workspace_get_draft (session->workspace), 0, (gint32[]){ 8, 8 }, 2);
  motley_workspace_draft_changed (session->workspace);
  test_wait_until (has_draft_file ());

  quit (session);
  launch (session);
  test_wait_until ((draft = motley_workspace_get_draft (session->workspace)) != NULL);
  g_assert_cmpuint (motley_draft_count_typed (draft), ==, 2);
  g_assert_cmpint (motley_draft_get_tile (draft, 1), ==, 8);
  motley_workspace_end_edit (session->workspace, FALSE);
  test_wait_until (!has_draft_file ());
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add ("/unfinished/undo-after-a-relaunch", Session, NULL, set_up,
              test_undo_after_a_relaunch, tear_down);
  g_test_add ("/unfinished/the-last-twenty-are-kept", Session, NULL, set_up,
              test_the_last_twenty_are_kept, tear_down);
  g_test_add ("/unfinished/what-is-worth-keeping", Session, NULL, set_up,
              test_what_is_worth_keeping, tear_down);
  g_test_add ("/unfinished/a-damaged-game-spares-the-rest", Session, NULL, set_up,
              test_a_damaged_game_spares_the_rest, tear_down);
  g_test_add ("/unfinished/the-draft-comes-back", Session, NULL, set_up, test_the_draft_comes_back,
              tear_down);
  return g_test_run ();
}
