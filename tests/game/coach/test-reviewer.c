#include "game/coach/reviewer.h"
#include "games.h"

static const MotleyReview *
finish (MotleyReviewer *reviewer)
{
  test_wait_until (!motley_job_is_running (MOTLEY_JOB (motley_reviewer_get_job (reviewer))));
  return motley_review_job_get_review (motley_reviewer_get_job (reviewer));
}

static void
test_won_game (void)
{
  g_autoptr (MotleyWorkspace) workspace = test_eight_workspace ();
  g_autoptr (MotleyReviewer) reviewer = motley_reviewer_new (workspace);
  MotleyGame *won = motley_workspace_get_game (workspace);
  MotleyReviewCursor cursor;
  MotleyPlayback *playback;

  g_assert_false (motley_reviewer_can_begin (reviewer));
  test_play (workspace, "DDULRDLUUL");
  g_assert_true (motley_reviewer_begin (reviewer, NULL));
  g_assert_cmpuint (finish (reviewer)->stretches[0].from, ==, 2);

  motley_reviewer_show (reviewer, 4);
  test_assert_cells (motley_workspace_get_board (workspace), "4 1 3/2 0 6/7 5 8");
  motley_reviewer_show_better (reviewer, 2);
  g_assert_true (motley_reviewer_get_cursor (reviewer, &cursor));
  g_assert_cmpuint (cursor.position, ==, 2);
  g_assert_cmpuint (cursor.length, ==, 6);
  playback = motley_workspace_get_playback (workspace);
  test_assert_solves (motley_playback_get_start (playback), motley_playback_get_moves (playback));

  motley_reviewer_try_again (reviewer, 2);
  test_play (workspace, "LUUL");
  g_assert_true (motley_game_get_saved (motley_workspace_get_game (workspace))->assisted);
  g_assert_true (motley_reviewer_begin (reviewer, NULL));
  g_assert_cmpuint (finish (reviewer)->n_stretches, ==, 0);

  g_assert_cmpuint (motley_game_count_moves (won), ==, 10);
  g_assert_false (motley_game_get_saved (won)->assisted);
}

static void
test_playback_comes_first (void)
{
  g_autoptr (MotleyWorkspace) workspace = test_eight_workspace ();
  g_autoptr (MotleyReviewer) reviewer = motley_reviewer_new (workspace);
  g_autoptr (MotleyMoveList) moves = NULL;

  test_play (workspace, "D");
  moves = test_random_moves (motley_workspace_get_board (workspace), 30);
  motley_workspace_load_moves (workspace, moves);
  g_assert_true (motley_reviewer_begin (reviewer, NULL));
  g_assert_cmpuint (finish (reviewer)->length, ==, 30);
  g_assert_cmpuint (finish (reviewer)->figures[0].upper, ==, 5);
}

static void
test_ends_with_its_game (void)
{
  g_autoptr (MotleyWorkspace) workspace = test_workspace (test_deal ("slide 8x8", 1));
  g_autoptr (MotleyReviewer) reviewer = motley_reviewer_new (workspace);
  g_autoptr (MotleyMoveList) moves = test_random_moves (motley_workspace_get_board (workspace), 50);

  motley_workspace_load_moves (workspace, moves);
  g_assert_true (motley_reviewer_begin (reviewer, NULL));
  motley_job_stop (MOTLEY_JOB (motley_reviewer_get_job (reviewer)));
  g_assert_cmpuint (finish (reviewer)->n_inexact, >, 0);

  motley_reviewer_search_longer (reviewer);
  g_assert_true (motley_job_is_running (MOTLEY_JOB (motley_reviewer_get_job (reviewer))));
  test_replace (workspace, test_deal ("slide 3x3", 1));
  g_assert_null (motley_reviewer_get_job (reviewer));
  motley_job_wait_for_all ();
  test_settle ();
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/reviewer/won-game", test_won_game);
  g_test_add_func ("/reviewer/playback-comes-first", test_playback_comes_first);
  g_test_add_func ("/reviewer/ends-with-its-game", test_ends_with_its_game);
  return g_test_run ();
}
