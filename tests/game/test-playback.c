#include "games.h"

#include "core/sliding.h"
#include "game/coach/push.h"

static MotleyPlayback *
make_playback (const MotleyBoard *start, gsize n_moves)
{
  g_autoptr (MotleyMoveList) moves = test_random_moves (start, n_moves);
  MotleyVerdict verdict = motley_verdict_judge (start);

  return motley_playback_new (start, &verdict, moves, FALSE);
}

static void
check_seek (MotleyPlayback *playback, const MotleyBoard *start, gsize target)
{
  g_autoptr (MotleyBoard) replayed = motley_board_copy (start);

  motley_playback_seek (playback, target);
  test_wait_until (motley_playback_get_position (playback) == target);
  motley_move_list_replay (motley_playback_get_moves (playback), replayed, 0, target);
  g_assert_true (motley_board_equal (motley_playback_get_board (playback), replayed));
  g_assert_cmpint (motley_playback_get_verdict (playback)->reason, ==,
                   motley_verdict_judge (replayed).reason);
}

static void
test_seeking_matches_replay (void)
{
  const char *headers[] = { "slide 4x3x2", "ksquare 5" };
  const gsize lengths[] = { 0, 1, 1023, 1024, 1025, 4096, 300000 };
  g_autoptr (GRand) dice = g_rand_new_with_seed (1);

  for (guint i = 0; i < 2 * G_N_ELEMENTS (lengths); i++)
    {
      g_autoptr (MotleyBoard) start = test_deal (headers[i % 2], i);
      gsize length = lengths[i / 2];
      g_autoptr (MotleyPlayback) playback = make_playback (start, length);

      for (guint seek = 0; seek < 12; seek++)
        check_seek (playback, start, g_rand_int_range (dice, 0, length + 1));
      check_seek (playback, start, length);
      check_seek (playback, start, 0);
    }
}

static void
test_steps_across_checkpoints (void)
{
  g_autoptr (MotleyBoard) start = test_deal ("slide 4x4", 1);
  g_autoptr (MotleyPlayback) playback = make_playback (start, 4096);

  for (gsize target = 2050; target > 2045; target--)
    check_seek (playback, start, target);
  for (gsize target = 1022; target < 1027; target++)
    check_seek (playback, start, target);
  check_seek (playback, start, 2048);
}

static void
test_goal_is_a_checkpoint (void)
{
  g_autoptr (MotleyBoard) start = test_deal ("slide 12x12 gap-first", 1);
  MotleyVerdict verdict = motley_verdict_judge (start);
  g_autoptr (MotleySolution) answer = NULL;
  g_autoptr (MotleyPlayback) playback = NULL;

  motley_solve (start, &(MotleyBudget){ .timed = TRUE }, &answer, NULL, NULL, NULL, NULL);
  playback = motley_playback_new (start, &verdict, answer->moves, TRUE);
  motley_playback_seek (playback, G_MAXSIZE);
  g_assert_cmpint (motley_playback_get_verdict (playback)->reason, ==, MOTLEY_REASON_SOLVED);
  check_seek (playback, start, motley_solution_get_length (answer) - 100);
}

static void
test_speeds (void)
{
  static const struct
  {
    double speed;
    gsize after_four_seconds;
  } cases[] = { { 0.5, 2 }, { 30, 120 }, { -10, 600 }, { MOTLEY_SPEED_AUTOMATIC, 400 } };
  g_autoptr (MotleyBoard) start = test_deal ("ksquare 4", 1);

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (MotleyPlayback) playback = make_playback (start, 1500);

      motley_playback_set_speed (playback, cases[i].speed);
      motley_playback_advance (playback, 100);
      motley_playback_set_playing (playback, TRUE);
      for (guint frame = 0; frame < 4 * 60; frame++)
        motley_playback_advance (playback, 1 / 60.0);
      motley_playback_advance (playback, 1e-6);
      g_assert_cmpuint (motley_playback_get_target (playback), ==, cases[i].after_four_seconds);
    }
}

static void
test_ends (void)
{
  g_autoptr (MotleyBoard) start = test_deal ("ksquare 3", 1);
  g_autoptr (MotleyPlayback) playback = make_playback (start, 5);

  motley_playback_step (playback, FALSE);
  g_assert_cmpuint (motley_playback_get_target (playback), ==, 0);
  motley_playback_set_playing (playback, TRUE);
  g_assert_true (motley_playback_is_playing (playback));
  motley_playback_advance (playback, 1e30);
  test_wait_until (!motley_playback_is_playing (playback));
  g_assert_cmpuint (motley_playback_get_position (playback), ==, 5);
  motley_playback_step (playback, TRUE);
  g_assert_cmpuint (motley_playback_get_target (playback), ==, 5);

  motley_playback_set_playing (playback, TRUE);
  g_assert_cmpuint (motley_playback_get_position (playback), ==, 0);
  motley_playback_step (playback, TRUE);
  g_assert_false (motley_playback_is_playing (playback));
}

static MotleyPlayback *
play_from_goal (const char *letters)
{
  MotleyShape shape = motley_shape_sliding (4, 4, 1);
  g_autoptr (MotleyBoard) start = motley_board_new (&shape);
  g_autoptr (MotleyMoveList) moves = test_spell (letters);
  MotleyVerdict verdict = motley_verdict_judge (start);

  return motley_playback_new (start, &verdict, moves, FALSE);
}

static void
test_steps_are_pushes (void)
{
  g_autoptr (MotleyPlayback) playback = play_from_goal ("RRDDDL");
  const gsize stops[] = { 0, 2, 3, 5, 6 };
  const char *words[] = { "Push 15 and 14 right", "Push 10 down", "Push 6 and 2 down",
                          "Push 3 left" };

  motley_playback_add_stage (playback, "First", 3);
  motley_playback_add_stage (playback, "Second", 6);
  for (guint i = 0; i < G_N_ELEMENTS (words); i++)
    {
      g_autofree char *said = motley_push_describe (motley_playback_get_board (playback),
                                                    motley_playback_get_push (playback, stops[i]));

      g_assert_cmpstr (said, ==, words[i]);
      motley_playback_step (playback, TRUE);
      g_assert_cmpuint (motley_playback_get_position (playback), ==, stops[i + 1]);
    }
  for (guint i = G_N_ELEMENTS (words); i-- > 0;)
    {
      motley_playback_step (playback, FALSE);
      g_assert_cmpuint (motley_playback_get_position (playback), ==, stops[i]);
    }

  motley_playback_set_speed (playback, 1);
  motley_playback_set_playing (playback, TRUE);
  motley_playback_advance (playback, 1.5);
  g_assert_cmpuint (motley_playback_get_position (playback), ==, 0);
  motley_playback_advance (playback, 1);
  g_assert_cmpuint (motley_playback_get_position (playback), ==, 2);
}

static void
test_long_pushes_are_named (void)
{
  g_autoptr (MotleyBoard) board = test_board ("slide 7x1", "0 1 2 3 4 5 6");
  g_autofree char *four = motley_push_describe (board, test_slides ('L', 4));
  g_autofree char *six = motley_push_describe (board, test_slides ('L', 6));

  g_assert_cmpstr (four, ==, "Push 1, 2, 3 and 4 left");
  g_assert_cmpstr (six, ==, "Push 1, 2 … 6 left");
}

static void
test_grows (void)
{
  g_autoptr (MotleyPlayback) playback = play_from_goal ("RD");
  g_autoptr (MotleyMoveList) whole = test_spell ("RDUL");

  motley_playback_set_growing (playback, TRUE);
  motley_playback_set_playing (playback, TRUE);
  motley_playback_advance (playback, 100);
  motley_playback_advance (playback, 100);
  g_assert_cmpuint (motley_playback_get_position (playback), ==, 2);
  g_assert_true (motley_playback_is_playing (playback));

  motley_playback_extend (playback, whole, TRUE);
  g_assert_false (motley_playback_is_growing (playback));
  motley_playback_advance (playback, 0.3);
  g_assert_cmpuint (motley_playback_get_position (playback), ==, 3);
  motley_playback_advance (playback, 100);
  g_assert_true (motley_board_is_solved (motley_playback_get_board (playback)));
  g_assert_false (motley_playback_is_playing (playback));
}

static void
test_plays_at_recorded_times (void)
{
  g_autoptr (MotleyPlayback) playback = play_from_goal ("RRDL");
  const gsize each_second[] = { 2, 2, 2, 3, 4 };

  motley_playback_suggest_speed (playback, 30);
  motley_playback_set_times (playback, (guint32[]){ 0, 0, 3000, 4000 });
  motley_playback_set_playing (playback, TRUE);
  for (guint i = 0; i < G_N_ELEMENTS (each_second); i++)
    {
      motley_playback_advance (playback, 1);
      g_assert_cmpuint (motley_playback_get_position (playback), ==, each_second[i]);
    }
}

static void
test_left_over_speed (void)
{
  g_autoptr (MotleyBoard) start = test_deal ("slide 4x4", 1);
  g_autoptr (MotleyPlayback) brief = make_playback (start, 60);
  g_autoptr (MotleyPlayback) lengthy = make_playback (start, 60000);

  motley_playback_suggest_speed (brief, 2);
  g_assert_cmpfloat (motley_playback_get_moves_per_second (brief), ==, 2);
  motley_playback_suggest_speed (brief, 1e5);
  g_assert_cmpfloat (motley_playback_get_moves_per_second (brief), ==, 4);

  motley_playback_suggest_speed (lengthy, 2);
  g_assert_cmpfloat (motley_playback_get_moves_per_second (lengthy), ==, 4000);
  motley_playback_set_speed (lengthy, 2);
  g_assert_cmpfloat (motley_playback_get_moves_per_second (lengthy), ==, 2);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/playback/seeking-matches-replay", test_seeking_matches_replay);
  g_test_add_func ("/playback/steps-across-checkpoints", test_steps_across_checkpoints);
  g_test_add_func ("/playback/goal-is-a-checkpoint", test_goal_is_a_checkpoint);
  g_test_add_func ("/playback/speeds", test_speeds);
  g_test_add_func ("/playback/ends", test_ends);
  g_test_add_func ("/playback/steps-are-pushes", test_steps_are_pushes);
  g_test_add_func ("/playback/long-pushes-are-named", test_long_pushes_are_named);
  g_test_add_func ("/playback/grows", test_grows);
  g_test_add_func ("/playback/plays-at-recorded-times", test_plays_at_recorded_times);
  g_test_add_func ("/playback/left-over-speed", test_left_over_speed);
  return g_test_run ();
}
