#include "formats/writer.h"
#include "game/loader.h"
#include "games.h"

static void
test_clicks_are_undone_whole (void)
{
  g_autoptr (MotleyGame) game = test_game (test_board ("slide 3x3", TEST_EIGHT));
  const MotleyBoard *board = motley_game_get_board (game);
  MotleyRun undone;

  g_assert_false (motley_game_can_undo (game));
  g_assert_true (motley_game_click (game, test_slides ('D', 2)));
  test_assert_cells (board, "0 1 3/4 2 6/7 5 8");
  g_assert_cmpuint (motley_game_count_moves (game), ==, 2);

  undone = motley_game_undo (game);
  g_assert_cmpuint (undone.move, ==, test_slides ('U', 2).move);
  g_assert_cmpuint (undone.count, ==, 2);
  test_assert_cells (board, TEST_EIGHT);
  motley_game_redo (game);
  test_assert_cells (board, "0 1 3/4 2 6/7 5 8");
  g_assert_false (motley_game_can_redo (game));
}

static void
test_only_a_legal_click_drops_the_redo_tail (void)
{
  g_autoptr (MotleyGame) game = test_game (test_board ("slide 3x3", TEST_EIGHT));
  const guint *n_changes = test_count_signal (game, "changed");

  motley_game_click (game, test_slides ('D', 1));
  motley_game_undo (game);
  g_assert_false (motley_game_click (game, test_slides ('D', 3)));
  g_assert_false (motley_game_click (game, test_slides ('D', 0)));
  test_assert_cells (motley_game_get_board (game), TEST_EIGHT);
  g_assert_cmpuint (*n_changes, ==, 2);
  g_assert_true (motley_game_can_redo (game));

  g_assert_true (motley_game_click (game, test_slides ('L', 1)));
  g_assert_false (motley_game_can_redo (game));
}

static void
test_history_always_leads_to_the_board (void)
{
  const char *headers[] = { "slide 2x2", "slide 3x2x4", "slide 1x5", "ksquare 3" };
  g_autoptr (GRand) dice = g_rand_new_with_seed (1);

  for (guint i = 0; i < G_N_ELEMENTS (headers); i++)
    {
      g_autoptr (MotleyGame) game = test_game (test_deal (headers[i], i));

      for (guint step = 0; step < 500; step++)
        {
          guint choice = g_rand_int_range (dice, 0, 10);
          g_autoptr (MotleyGame) reopened = NULL;

          if (choice < 6)
            motley_game_click (game, (MotleyRun){ choice, g_rand_int_range (dice, 1, 3) });
          else if (choice < 8 && motley_game_can_undo (game))
            motley_game_undo (game);
          else if (motley_game_can_redo (game))
            motley_game_redo (game);

          reopened = motley_game_new (motley_game_dup_saved (game));
          g_assert_true (
              motley_board_equal (motley_game_get_board (game), motley_game_get_board (reopened)));
          g_assert_cmpint (motley_game_get_verdict (game)->reason, ==,
                           motley_game_get_verdict (reopened)->reason);
        }
    }
}

static void
test_clock_stops_for_good_at_the_goal (void)
{
  g_autoptr (MotleyGame) game = test_game (test_board ("slide 3x1", "0 1 2"));
  gint64 won_at;

  g_assert_false (motley_game_is_clock_running (game));
  motley_game_click (game, test_slides ('L', 1));
  g_assert_true (motley_game_is_clock_running (game));
  g_usleep (2000);
  motley_game_click (game, test_slides ('L', 1));
  won_at = motley_game_get_played_ms (game);
  g_assert_cmpint (won_at, >=, 2);
  motley_game_undo (game);
  g_assert_false (motley_game_is_clock_running (game));
  g_usleep (2000);
  g_assert_cmpint (motley_game_get_played_ms (game), ==, won_at);
}

static void
test_restart_remembers_help (void)
{
  g_autoptr (MotleyGame) game = test_game (test_board ("slide 3x3", TEST_EIGHT));
  g_autoptr (MotleyGame) restarted = NULL;

  motley_game_click (game, test_slides ('D', 1));
  g_usleep (2000);
  motley_game_pause_clock (game);
  motley_game_mark_assisted (game);
  restarted = motley_game_new_restarted (game);
  test_assert_cells (motley_game_get_board (restarted), TEST_EIGHT);
  g_assert_false (motley_game_can_undo (restarted) || motley_game_can_redo (restarted));
  g_assert_cmpint (motley_game_get_played_ms (restarted), ==, 0);
  g_assert_true (motley_game_get_saved (restarted)->assisted);
}

static void
test_pushes_are_counted_however_they_are_made (void)
{
  g_autoptr (MotleyGame) game = test_game (test_board ("slide 3x3", TEST_EIGHT));
  g_autoptr (MotleyGame) square = test_game (test_deal ("ksquare 3", 1));

  motley_game_click (game, test_slides ('D', 1));
  motley_game_click (game, test_slides ('D', 1));
  g_assert_cmpuint (motley_game_count_pushes (game), ==, 1);
  motley_game_click (game, test_slides ('L', 2));
  g_assert_cmpuint (motley_game_count_pushes (game), ==, 2);
  motley_game_undo (game);
  motley_game_undo (game);
  g_assert_cmpuint (motley_game_count_pushes (game), ==, 1);

  motley_game_click (square, (MotleyRun){ 0, 1 });
  motley_game_click (square, (MotleyRun){ 0, 1 });
  g_assert_cmpuint (motley_game_count_pushes (square), ==, 2);
}

static MotleyGame *
save_and_open (MotleyGame *game)
{
  g_autoptr (MotleySavedGame) saved = motley_game_dup_saved (game);
  char *text = motley_write_to_string (saved, MOTLEY_FORMAT_MOTLEY, NULL);
  g_autoptr (GBytes) bytes = g_bytes_new_take (text, strlen (text));
  g_autoptr (MotleyLoad) load = motley_load (&(MotleySource){ .text = bytes });

  g_assert_no_error (load->error);
  return g_object_ref (motley_document_get_game (load->document));
}

static void
test_goal_picture_and_times_are_saved (void)
{
  MotleyBoard *board = test_board ("slide 3x3", TEST_EIGHT);
  g_autoptr (MotleyBoard) goal = test_board ("slide 3x3", "1 0 3/4 2 6/7 5 8");
  g_autoptr (MotleyGame) game = NULL, reopened = NULL, restarted = NULL;
  const guint32 *times;

  motley_board_set_goal (board, goal);
  game = test_game (board);
  g_assert_null (motley_game_get_picture (game));
  motley_game_set_picture (game, "/home/zoë/a #1\n.png");
  motley_game_click (game, test_slides ('D', 2));
  g_usleep (3000);
  motley_game_click (game, test_slides ('L', 1));
  g_assert_true (motley_game_get_saved (game)->finished);
  times = motley_game_get_move_times (game);
  g_assert_cmpuint (times[1], ==, 0);
  g_assert_cmpuint (times[2], >=, 3);
  g_assert_cmpint (times[2], ==, motley_game_get_played_ms (game));

  reopened = save_and_open (game);
  g_assert_cmpmem (motley_game_get_move_times (reopened), 3 * sizeof *times, times,
                   3 * sizeof *times);
  restarted = motley_game_new_restarted (reopened);
  g_assert_cmpstr (motley_game_get_picture (restarted), ==, "/home/zoë/a #1\n.png");
  g_assert_true (motley_board_same_goal (motley_game_get_board (restarted), board));
}

static void
test_missing_or_wrong_times_are_spread (void)
{
  const char *texts[] = { NULL, "5,5", "1*99999999999", "0,x,3", "4294967295,1,1" };

  for (guint i = 0; i < G_N_ELEMENTS (texts); i++)
    {
      g_autoptr (MotleyGame) game = test_game (test_board ("slide 3x3", TEST_EIGHT));
      g_autoptr (MotleyGame) reopened = NULL;
      MotleySavedGame *saved;

      for (const char *letter = "DDL"; *letter != '\0'; letter++)
        motley_game_click (game, test_slides (*letter, 1));
      saved = motley_game_dup_saved (game);
      saved->played_ms = 1000;
      motley_saved_game_set_extra (saved, "times", texts[i]);
      reopened = motley_game_new (saved);
      g_assert_cmpmem (motley_game_get_move_times (reopened), 3 * sizeof (guint32),
                       ((guint32[]){ 0, 500, 1000 }), 3 * sizeof (guint32));
    }
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/game/clicks-are-undone-whole", test_clicks_are_undone_whole);
  g_test_add_func ("/game/only-a-legal-click-drops-the-redo-tail",
                   test_only_a_legal_click_drops_the_redo_tail);
  g_test_add_func ("/game/history-always-leads-to-the-board",
                   test_history_always_leads_to_the_board);
  g_test_add_func ("/game/clock-stops-for-good-at-the-goal", test_clock_stops_for_good_at_the_goal);
  g_test_add_func ("/game/restart-remembers-help", test_restart_remembers_help);
  g_test_add_func ("/game/pushes-are-counted-however-they-are-made",
                   test_pushes_are_counted_however_they_are_made);
  g_test_add_func ("/game/goal-picture-and-times-are-saved", test_goal_picture_and_times_are_saved);
  g_test_add_func ("/game/missing-or-wrong-times-are-spread",
                   test_missing_or_wrong_times_are_spread);
  return g_test_run ();
}
