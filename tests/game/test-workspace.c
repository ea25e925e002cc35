#include "games.h"

static void
assert_shown (MotleyWorkspace *workspace, const char *cells)
{
  test_assert_cells (motley_workspace_get_board (workspace), cells);
}

/* Plays back random moves, and returns the board that they reach. */
static MotleyBoard *
watch (MotleyWorkspace *workspace, gsize n_moves)
{
  g_autoptr (MotleyMoveList) moves =
      test_random_moves (motley_workspace_get_board (workspace), n_moves + 5);
  MotleyPlayback *playback;

  motley_workspace_load_moves (workspace, moves);
  playback = motley_workspace_get_playback (workspace);
  motley_playback_seek (playback, n_moves);
  test_wait_until (motley_playback_get_position (playback) == n_moves);
  return motley_board_copy (motley_workspace_get_board (workspace));
}

static void
test_taking_over (void)
{
  const gsize counts[] = { 0, 3, MOTLEY_MAX_TAKEN_OVER_MOVES, MOTLEY_MAX_TAKEN_OVER_MOVES + 1 };

  for (guint i = 0; i < G_N_ELEMENTS (counts); i++)
    {
      g_autoptr (MotleyWorkspace) workspace = test_workspace (test_deal ("ksquare 4", 1));
      g_autoptr (MotleyBoard) expected = watch (workspace, counts[i]);
      g_autoptr (MotleyBoard) replayed = NULL;
      const MotleySavedGame *saved;

      g_assert_true (motley_workspace_click (workspace, (MotleyRun){ 1, 1 }));
      motley_board_move (expected, 1);
      saved = motley_game_get_saved (motley_workspace_get_game (workspace));
      replayed = motley_saved_game_dup_position (saved);
      g_assert_null (motley_workspace_get_playback (workspace));
      g_assert_true (motley_board_equal (motley_workspace_get_board (workspace), expected));
      g_assert_true (motley_board_equal (replayed, expected));
      g_assert_cmpuint (saved->n_played, ==,
                        counts[i] > MOTLEY_MAX_TAKEN_OVER_MOVES ? 1 : counts[i] + 1);
      g_assert_true (saved->assisted);
    }
}

static void
test_playback_outlasts_an_illegal_click_but_not_undo (void)
{
  g_autoptr (MotleyWorkspace) workspace = test_eight_workspace ();

  test_play (workspace, "D");
  motley_board_free (watch (workspace, 3));
  g_assert_false (motley_workspace_click (workspace, test_slides ('L', 3)));
  g_assert_nonnull (motley_workspace_get_playback (workspace));
  motley_workspace_undo (workspace);
  g_assert_null (motley_workspace_get_playback (workspace));
  assert_shown (workspace, "4 1 3/0 2 6/7 5 8");
}

static void
test_replacing_is_undone (void)
{
  g_autoptr (MotleyWorkspace) workspace = test_eight_workspace ();

  test_play (workspace, "D");
  test_replace (workspace, test_board ("ksquare 1", "-1"));
  motley_workspace_undo (workspace);
  motley_workspace_undo (workspace);
  assert_shown (workspace, TEST_EIGHT);
  g_assert_false (motley_workspace_can_undo (workspace));
  motley_workspace_redo (workspace);
  motley_workspace_redo (workspace);
  assert_shown (workspace, "-1");

  motley_workspace_go_back (workspace);
  test_play (workspace, "D");
  motley_workspace_undo (workspace);
  motley_workspace_redo (workspace);
  assert_shown (workspace, "0 1 3/4 2 6/7 5 8");
  g_assert_false (motley_workspace_can_redo (workspace));
}

static void
test_one_win_a_game (void)
{
  g_autoptr (MotleyWorkspace) workspace = test_eight_workspace ();
  const guint *n_wins = test_count_signal (workspace, "won");

  test_play (workspace, "DDLUULRL");
  g_assert_cmpuint (*n_wins, ==, 1);
}

static void
test_goal_switch (void)
{
  g_autoptr (MotleyWorkspace) workspace = test_workspace (test_board ("slide 2x2", "0 1/2 3"));

  motley_workspace_set_goal (workspace, MOTLEY_GOAL_GAP_FIRST);
  g_assert_cmpint (motley_workspace_get_verdict (workspace)->reason, ==, MOTLEY_REASON_SOLVED);
  motley_workspace_undo (workspace);
  g_assert_false (motley_workspace_get_verdict (workspace)->solvable);
}

static void
test_editing (void)
{
  g_autoptr (MotleyWorkspace) workspace = test_eight_workspace ();

  for (gboolean keep = FALSE; keep <= TRUE; keep++)
    {
      motley_workspace_begin_edit (workspace);
      g_assert_false (motley_workspace_click (workspace, test_slides ('D', 1)));
      motley_workspace_swap (workspace, 0, 1);
      motley_workspace_end_edit (workspace, keep);
      assert_shown (workspace, keep ? "1 4 3/7 2 6/0 5 8" : TEST_EIGHT);
    }
  motley_workspace_undo (workspace);
  assert_shown (workspace, TEST_EIGHT);
}

static void
test_edits_outlast_a_load (void)
{
  g_autoptr (MotleyWorkspace) workspace = test_eight_workspace ();

  motley_workspace_begin_edit (workspace);
  motley_workspace_swap (workspace, 0, 1);
  test_replace (workspace, test_board ("ksquare 1", "-1"));
  g_assert_null (motley_workspace_get_draft (workspace));
  motley_workspace_undo (workspace);
  assert_shown (workspace, "1 4 3/7 2 6/0 5 8");
}

static void
test_cases_keep_their_moves_and_edits (void)
{
  GPtrArray *games = g_ptr_array_new_with_free_func (g_object_unref);
  g_autoptr (MotleyDocument) document = NULL;
  g_autoptr (MotleyWorkspace) workspace = NULL;

  g_ptr_array_add (games, test_game (test_board ("slide 3x1", "0 1 2")));
  g_ptr_array_add (games, test_game (test_board ("ksquare 1", "1")));
  document = motley_document_new (games);
  workspace = motley_workspace_new (document);

  test_play (workspace, "L");
  motley_workspace_select_case (workspace, 1);
  motley_workspace_begin_edit (workspace);
  motley_draft_turn_over (motley_workspace_get_draft (workspace), 0);
  motley_workspace_select_case (workspace, 0);
  motley_workspace_select_case (workspace, 2);
  assert_shown (workspace, "1 0 2");
  motley_workspace_select_case (workspace, 1);
  assert_shown (workspace, "-1");
}

static void
test_properties_can_be_bound (void)
{
  g_autoptr (MotleyWorkspace) workspace = test_eight_workspace ();
  g_autoptr (GSimpleAction) undo = g_simple_action_new ("undo", NULL);
  const guint *n_playbacks = test_count_signal (workspace, "notify::playback");

  g_object_bind_property (workspace, "can-undo", undo, "enabled", G_BINDING_SYNC_CREATE);
  g_assert_false (g_action_get_enabled (G_ACTION (undo)));
  test_play (workspace, "D");
  g_assert_true (g_action_get_enabled (G_ACTION (undo)));
  motley_board_free (watch (workspace, 3));
  g_assert_cmpuint (*n_playbacks, ==, 1);
  motley_workspace_restart (workspace);
  g_assert_cmpuint (*n_playbacks, ==, 2);
}

static void
test_a_vain_wait_names_its_condition (void)
{
  gboolean pigs_fly = FALSE;

  if (g_test_subprocess ())
    {
      g_setenv ("MOTLEY_PATIENCE", "0.01", TRUE);
      test_wait_until (pigs_fly);
      return;
    }
  g_test_trap_subprocess (NULL, 0, 0);
  g_test_trap_assert_failed ();
  g_test_trap_assert_stderr ("*pigs_fly*");
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/workspace/taking-over", test_taking_over);
  g_test_add_func ("/workspace/playback-outlasts-an-illegal-click-but-not-undo",
                   test_playback_outlasts_an_illegal_click_but_not_undo);
  g_test_add_func ("/workspace/replacing-is-undone", test_replacing_is_undone);
  g_test_add_func ("/workspace/one-win-a-game", test_one_win_a_game);
  g_test_add_func ("/workspace/goal-switch", test_goal_switch);
  g_test_add_func ("/workspace/editing", test_editing);
  g_test_add_func ("/workspace/edits-outlast-a-load", test_edits_outlast_a_load);
  g_test_add_func ("/workspace/cases-keep-their-moves-and-edits",
                   test_cases_keep_their_moves_and_edits);
  g_test_add_func ("/workspace/properties-can-be-bound", test_properties_can_be_bound);
  g_test_add_func ("/waiting/a-vain-wait-names-its-condition",
                   test_a_vain_wait_names_its_condition);
  return g_test_run ();
}
