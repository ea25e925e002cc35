#include "game/coach/coach.h"
#include "games.h"
#include "solve/teach/lesson.h"

static MotleyCoach *
begin (MotleyWorkspace *workspace)
{
  MotleyCoach *coach = motley_coach_new (workspace);

  g_assert_true (motley_coach_begin (coach, NULL));
  return coach;
}

static void
obey (MotleyCoach *coach)
{
  g_assert_true (
      motley_workspace_click (motley_coach_get_workspace (coach), motley_coach_get_push (coach)));
}

static void
test_obedient_learner (void)
{
  const char *headers[] = { "slide 4x4", "slide 3x2x3", "slide 9x9", "ksquare 4", "ksquare 7" };

  for (guint i = 0; i < G_N_ELEMENTS (headers); i++)
    {
      MotleyBoard *board = test_deal_with_goal (headers[i], i);
      g_autoptr (MotleyLesson) lesson = motley_lesson_new (board, NULL);
      g_autoptr (MotleyWorkspace) workspace = test_workspace (board);
      g_autoptr (MotleyCoach) coach = begin (workspace);
      MotleyGame *game = motley_workspace_get_game (workspace);

      while (motley_coach_get_leg (coach) != NULL)
        {
          obey (coach);
          g_assert_null (motley_coach_get_setback (coach));
        }
      g_assert_true (motley_board_is_solved (motley_game_get_board (game)));
      g_assert_true (motley_game_get_saved (game)->assisted);
      g_assert_true (motley_coach_has_taught (coach));
      g_assert_cmpuint (motley_game_count_moves (game), ==,
                        motley_move_list_get_length (lesson->moves));
    }
}

static void
test_wayward_learner (void)
{
  const char *headers[] = { "slide 4x4", "slide 2x3x3", "ksquare 4", "ksquare 5" };
  MotleyRandom random = motley_random_from_seed (1);

  for (guint i = 0; i < 4 * G_N_ELEMENTS (headers); i++)
    {
      g_autoptr (MotleyWorkspace) workspace = test_workspace (test_deal (headers[i / 4], i));
      g_autoptr (MotleyCoach) coach = begin (workspace);

      for (guint turn = 0; motley_coach_get_leg (coach) != NULL; turn++)
        {
          guint whim = motley_random_below (&random, 12);

          if (whim == 0)
            motley_workspace_click (workspace, (MotleyRun){ motley_random_below (&random, 6), 1 });
          else if (whim == 1)
            motley_workspace_undo (workspace);
          else
            obey (coach);
          g_assert_cmpuint (turn, <, 600);
        }
      g_assert_true (motley_board_is_solved (motley_workspace_get_board (workspace)));
    }
}

static void
test_setback (void)
{
  g_autoptr (MotleyWorkspace) workspace =
      test_workspace (test_board ("slide 3x3", "1 2 3/0 4 5/7 8 6"));
  g_autoptr (MotleyCoach) coach = begin (workspace);

  g_assert_cmpuint (motley_coach_get_step (coach), ==, 2);

  test_play (workspace, "D");
  g_assert_cmpuint (motley_coach_get_step (coach), ==, 0);
  g_assert_nonnull (strstr (motley_coach_get_setback (coach), "moved 1, which"));
  test_play (workspace, "L");
  g_assert_nonnull (motley_coach_get_setback (coach));
  obey (coach);
  obey (coach);
  g_assert_cmpuint (motley_coach_get_step (coach), ==, 2);
  g_assert_null (motley_coach_get_setback (coach));
}

/* Halfway through its four flips, a cycle has disturbed much that it will put back. */
static void
test_undo_within_a_cycle (void)
{
  g_autoptr (MotleyWorkspace) workspace = test_workspace (test_deal ("ksquare 6", 1));
  g_autoptr (MotleyCoach) coach = begin (workspace);
  MotleyRun last;
  guint step;

  motley_coach_practise (coach, MOTLEY_STEP_ORBIT);
  step = motley_coach_get_step (coach);
  do
    {
      last = motley_coach_get_push (coach);
      obey (coach);
    }
  while (motley_coach_get_leg (coach) != NULL);

  motley_workspace_undo (workspace);
  g_assert_cmpuint (motley_coach_get_step (coach), ==, step);
  g_assert_cmpuint (motley_coach_get_push (coach).move, ==, last.move);
  g_assert_null (motley_coach_get_setback (coach));
}

static void
test_show_and_rewind (void)
{
  g_autoptr (MotleyWorkspace) workspace = test_eight_workspace ();
  g_autoptr (MotleyCoach) coach = begin (workspace);

  motley_coach_set_help (coach, MOTLEY_HELP_SHOW);
  test_wait_until (motley_coach_get_help (coach) == MOTLEY_HELP_AIM);
  test_assert_cells (motley_workspace_get_board (workspace), "1 0 3/4 2 6/7 5 8");
  g_assert_true (motley_coach_can_rewind (coach));

  motley_coach_rewind (coach);
  test_assert_cells (motley_workspace_get_board (workspace), TEST_EIGHT);
  g_assert_false (motley_coach_can_rewind (coach));
  g_assert_null (motley_coach_get_setback (coach));

  motley_coach_set_help (coach, MOTLEY_HELP_MOVE);
  motley_coach_set_help (coach, MOTLEY_HELP_SHOW);
  test_play (workspace, "L");
  g_assert_cmpint (motley_coach_get_help (coach), ==, MOTLEY_HELP_MOVE);
}

static void
test_practice (void)
{
  g_autoptr (MotleyWorkspace) workspace = test_workspace (test_deal ("slide 4x4 snail", 1));
  g_autoptr (MotleyCoach) coach = begin (workspace);

  motley_coach_practise (coach, MOTLEY_STEP_ROW_END);
  motley_workspace_restart (workspace);
  while (motley_coach_get_leg (coach) != NULL)
    obey (coach);
  g_assert_cmpuint (motley_game_count_moves (motley_workspace_get_game (workspace)), ==,
                    motley_coach_get_practice (coach)->par);
  g_assert_cmpint (motley_workspace_get_board (workspace)->shape.goal, ==, MOTLEY_GOAL_SNAIL);

  test_replace (workspace, test_deal ("slide 4x4", 2));
  g_assert_null (motley_coach_get_syllabus (coach));
  g_assert_false (motley_game_get_saved (motley_workspace_get_game (workspace))->assisted);
}

static void
test_explains_its_playback (void)
{
  g_autoptr (MotleyWorkspace) workspace = test_workspace (test_deal ("ksquare 6", 2));
  g_autoptr (MotleyCoach) coach = begin (workspace);
  MotleyPlayback *playback;

  motley_coach_show_all (coach);
  test_wait_until (motley_workspace_get_playback (workspace) != NULL);
  playback = motley_workspace_get_playback (workspace);
  for (gsize position = motley_playback_get_length (playback); position-- > 0;)
    {
      motley_playback_seek (playback, position);
      g_assert_cmpuint (motley_coach_get_push (coach).move, ==,
                        motley_playback_get_push (playback, position).move);
    }

  motley_playback_seek (playback, 9);
  test_wait_until (motley_playback_get_position (playback) == 9);
  obey (coach);
  g_assert_null (motley_workspace_get_playback (workspace));
  g_assert_null (motley_coach_get_setback (coach));

  motley_workspace_begin_edit (workspace);
  g_assert_null (motley_coach_get_syllabus (coach));
}

static void
test_plans_without_showing (void)
{
  g_autoptr (MotleyWorkspace) workspace = test_eight_workspace ();
  g_autoptr (MotleyCoach) coach = begin (workspace);
  g_autoptr (GAsyncResult) result = NULL;
  g_autoptr (MotleyPlayback) playback = NULL;

  motley_coach_plan_all_async (coach, test_keep_result, &result);
  test_wait_until (result != NULL);
  playback = motley_coach_plan_all_finish (result);
  test_assert_solves (motley_workspace_get_board (workspace), motley_playback_get_moves (playback));
  g_assert_cmpstr (motley_playback_find_stage (playback, 2)->title, ==, "Bring 1 home");
  g_assert_cmpuint (motley_playback_find_stage (playback, 3)->end, ==, 4);
  g_assert_null (motley_workspace_get_playback (workspace));
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/coach/obedient-learner", test_obedient_learner);
  g_test_add_func ("/coach/wayward-learner", test_wayward_learner);
  g_test_add_func ("/coach/setback", test_setback);
  g_test_add_func ("/coach/undo-within-a-cycle", test_undo_within_a_cycle);
  g_test_add_func ("/coach/show-and-rewind", test_show_and_rewind);
  g_test_add_func ("/coach/practice", test_practice);
  g_test_add_func ("/coach/explains-its-playback", test_explains_its_playback);
  g_test_add_func ("/coach/plans-without-showing", test_plans_without_showing);
  return g_test_run ();
}
