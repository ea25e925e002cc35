#include "games.h"

static MotleyAssistant *
start_solving (MotleyWorkspace *workspace)
{
  motley_workspace_solve (workspace);
  return motley_workspace_get_assistant (workspace);
}

static void
finish_search (MotleyWorkspace *workspace)
{
  test_wait_until (motley_assistant_get_job (motley_workspace_get_assistant (workspace)) == NULL);
}

static void
assert_no_help (MotleyWorkspace *workspace)
{
  MotleyAssistant *assistant = motley_workspace_get_assistant (workspace);
  MotleyMove hint;
  g_autoptr (MotleyWorkspace) later = test_eight_workspace ();

  /* By the time that a later search has answered, the stale one would have. */
  test_settle ();
  start_solving (later);
  finish_search (later);
  g_assert_null (motley_assistant_get_job (assistant));
  g_assert_null (motley_assistant_get_answer (assistant));
  g_assert_null (motley_assistant_get_playback (assistant));
  g_assert_false (motley_assistant_get_hint (assistant, &hint));
  g_assert_false (motley_game_get_saved (motley_workspace_get_game (workspace))->assisted);
}

static void
test_solve_plays_outside_the_history (void)
{
  g_autoptr (MotleyWorkspace) workspace = test_eight_workspace ();
  MotleyGame *game = motley_workspace_get_game (workspace);
  const guint *n_wins = test_count_signal (workspace, "won");

  g_assert_nonnull (motley_assistant_get_job (start_solving (workspace)));
  finish_search (workspace);
  motley_playback_advance (motley_workspace_get_playback (workspace), 100);
  test_wait_until (motley_workspace_get_verdict (workspace)->reason == MOTLEY_REASON_SOLVED);
  test_assert_cells (motley_game_get_board (game), TEST_EIGHT);
  g_assert_true (motley_game_get_saved (game)->assisted);
  g_assert_cmpuint (*n_wins, ==, 0);
}

static void
make_move (MotleyWorkspace *workspace)
{
  test_play (workspace, "D");
}

static void
load_another (MotleyWorkspace *workspace)
{
  test_replace (workspace, test_deal ("ksquare 3", 1));
}

static void
test_no_stale_answer (void)
{
  void (*const requests[]) (MotleyWorkspace *) = { motley_workspace_solve, motley_workspace_hint };
  void (*const interruptions[]) (MotleyWorkspace *) = {
    make_move,
    load_another,
    motley_workspace_undo,
    motley_workspace_restart,
    motley_workspace_begin_edit,
    motley_workspace_dismiss_help,
  };

  for (guint i = 0; i < 4 * G_N_ELEMENTS (interruptions); i++)
    {
      g_autoptr (MotleyWorkspace) workspace = test_eight_workspace ();

      test_play (workspace, "L");
      requests[i % 2](workspace);

      /* Half the time, the answer is already waiting in the main loop. */
      if (i / 2 % 2 == 1)
        motley_job_wait_for_all ();
      interruptions[i / 4](workspace);
      assert_no_help (workspace);
    }
}

static void
test_closing_ends_the_search (void)
{
  MotleyWorkspace *workspace = test_workspace (test_deal ("slide 6x6x6", 1));
  MotleyAssistant *assistant = start_solving (workspace);

  test_wait_until (motley_assistant_get_answer (assistant) != NULL);
  g_assert_finalize_object (workspace);
  test_settle ();
}

/* Leaves an answer on show, paused, that a longer search is sure to shorten. */
static MotleyAssistant *
stop_early (MotleyWorkspace *workspace)
{
  MotleyAssistant *assistant = start_solving (workspace);

  test_wait_until (motley_assistant_get_answer (assistant) != NULL);
  motley_assistant_stop (assistant);
  finish_search (workspace);
  return assistant;
}

static void
test_stop_keeps_the_best (void)
{
  g_autoptr (MotleyWorkspace) workspace = test_workspace (test_deal ("slide 6x6x6", 1));
  MotleyAssistant *assistant = stop_early (workspace);
  MotleyPlayback *playback = motley_assistant_get_playback (assistant);

  g_assert_false (motley_playback_is_playing (playback));
  g_assert_true (motley_assistant_can_search_longer (assistant));
  test_assert_solves (motley_workspace_get_board (workspace), motley_playback_get_moves (playback));
}

static void
test_shorter_answer_is_offered (void)
{
  g_autoptr (MotleyWorkspace) workspace = test_workspace (test_deal ("slide 6x6x6", 1));
  MotleyAssistant *assistant = stop_early (workspace);
  g_autoptr (MotleyPlayback) watched = g_object_ref (motley_assistant_get_playback (assistant));
  MotleyPlayback *shorter;

  motley_playback_step (watched, TRUE);
  motley_assistant_search_longer (assistant);
  test_wait_until (motley_assistant_has_shorter (assistant));
  g_assert_true (motley_assistant_get_playback (assistant) == watched);

  motley_assistant_take_shorter (assistant);
  shorter = motley_assistant_get_playback (assistant);
  g_assert_cmpuint (motley_playback_get_length (shorter), <, motley_playback_get_length (watched));
  test_assert_solves (motley_workspace_get_board (workspace), motley_playback_get_moves (shorter));
  motley_workspace_dismiss_help (workspace);
  test_settle ();
}

static void
test_hints_follow_one_answer (void)
{
  g_autoptr (MotleyWorkspace) workspace = test_eight_workspace ();
  MotleyAssistant *assistant = motley_workspace_get_assistant (workspace);
  MotleyGame *game = motley_workspace_get_game (workspace);
  const guint *n_wins = test_count_signal (workspace, "won");
  MotleyMove hint;

  motley_workspace_hint (workspace);
  finish_search (workspace);
  g_assert_true (motley_assistant_get_hint (assistant, &hint));
  g_assert_cmpuint (hint, ==, test_slides ('D', 1).move);
  g_assert_cmpuint (motley_game_count_moves (game), ==, 0);

  /* The player's own moves along the answer, and back, need no new search. */
  test_play (workspace, "DD");
  motley_workspace_undo (workspace);
  for (guint n_made = 1; n_made <= 6; n_made++)
    {
      motley_workspace_hint (workspace);
      g_assert_null (motley_assistant_get_job (assistant));
      g_assert_cmpuint (motley_game_count_moves (game), ==, n_made);
    }
  g_assert_false (motley_assistant_get_hint (assistant, &hint));
  g_assert_cmpuint (*n_wins, ==, 1);
  g_assert_true (motley_game_get_saved (game)->assisted);
}

static void
test_hints_go_on_from_playback (void)
{
  g_autoptr (MotleyWorkspace) workspace = test_eight_workspace ();
  MotleyAssistant *assistant = start_solving (workspace);
  MotleyMove hint;

  finish_search (workspace);
  motley_playback_seek (motley_assistant_get_playback (assistant), 2);
  motley_workspace_hint (workspace);
  g_assert_true (motley_assistant_get_hint (assistant, &hint));
  g_assert_cmpuint (hint, ==, test_slides ('L', 1).move);

  test_play (workspace, "LL");
  motley_workspace_hint (workspace);
  finish_search (workspace);
  g_assert_true (motley_assistant_get_hint (assistant, &hint));
  g_assert_cmpuint (hint, ==, test_slides ('R', 1).move);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/assistant/solve-plays-outside-the-history",
                   test_solve_plays_outside_the_history);
  g_test_add_func ("/assistant/no-stale-answer", test_no_stale_answer);
  g_test_add_func ("/assistant/closing-ends-the-search", test_closing_ends_the_search);
  g_test_add_func ("/assistant/stop-keeps-the-best", test_stop_keeps_the_best);
  g_test_add_func ("/assistant/shorter-answer-is-offered", test_shorter_answer_is_offered);
  g_test_add_func ("/assistant/hints-follow-one-answer", test_hints_follow_one_answer);
  g_test_add_func ("/assistant/hints-go-on-from-playback", test_hints_go_on_from_playback);
  return g_test_run ();
}
