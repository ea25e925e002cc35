/* Each folder here holds files that a released version wrote. They must open whole for ever, so
 * never change them, nor what is expected of them. */

#include "../game/log/logs.h"
#include "core/scramble.h"
#include "game/autosave.h"
#include "game/loader.h"
#include "game/storage.h"

typedef struct
{
  const char *name;
  const char *header;
  const char *start;
  guint64 seed;
  gint64 played_ms;
  const char *played, *redo; /* a comma ends each click */
} Expected;

static const Expected autosave = {
  "autosave.motley",
  "slide 3x3x3",
  "9 4 8/5 15 19/1 0 7/24 11 25/13 12 23/14 17 3/10 2 18/16 20 26/22 6 21",
  800341106,
  9359,
  "L,F,D,F,U,B,D,D,F,U,U,B,R,F,R,D,B,D,L,U,L,B,R,R,U,L,F,D,L,D,",
  "R,F,",
};

static const Expected cube = {
  "cube-3x3x3.motley",
  "slide 3x3x3",
  "22 14 23/17 2 8/5 11 0/24 3 19/9 4 1/16 20 21/7 26 6/13 18 15/12 10 25",
  33062056,
  1718,
  "D,F,F,D,B,B,U,R,F,",
  "R,D,F,",
};

static const Expected ksquare = {
  "ksquare-4.motley", "ksquare 4", "1 2 14 -16/5 -7 -11 9/-12 -6 -10 -8/13 -15 -3 -4",
  303722850,          3842,        "row 0,col 0,row 2,",
  "col 2,row 1,",
};

static GFile *
get_file (const char *version, const char *name)
{
  return g_file_new_for_path (g_test_get_filename (G_TEST_DIST, "released", version, name, NULL));
}

static void
install (const char *version, const char *name)
{
  g_autoptr (GFile) from = get_file (version, name);
  g_autoptr (GFile) to = motley_storage_get_data_file (name);

  g_assert_true (g_file_copy (from, to, G_FILE_COPY_OVERWRITE | G_FILE_COPY_TARGET_DEFAULT_PERMS,
                              NULL, NULL, NULL, NULL));
}

static void
assert_clicks (const MotleySavedGame *saved, guint from, guint to, const char *expected)
{
  g_autoptr (GString) text = g_string_new (NULL);
  guint move = motley_saved_game_count_moves (saved, from);

  for (guint click = from; click < to; click++)
    {
      for (; move < motley_saved_game_count_moves (saved, click + 1); move++)
        {
          char name[MOTLEY_MOVE_NAME_SIZE];

          saved->start->rules->name_move (g_array_index (saved->moves, MotleyMove, move), name);
          g_string_append (text, name);
        }
      g_string_append_c (text, ',');
    }
  g_assert_cmpstr (text->str, ==, expected);
}

static void
assert_whole (MotleyDocument *document, const Expected *expected)
{
  MotleyGame *game = motley_document_get_game (document);
  const MotleySavedGame *saved = motley_game_get_saved (game);
  g_autoptr (MotleyBoard) start = test_board (expected->header, expected->start);
  g_autoptr (MotleyBoard) dealt = test_deal (expected->header, expected->seed);

  g_assert_true (motley_board_equal (saved->start, start));
  g_assert_true (motley_board_equal (saved->start, dealt));
  g_assert_true (saved->has_seed);
  g_assert_cmpuint (saved->seed, ==, expected->seed);
  g_assert_cmpint (saved->scramble_depth, ==, MOTLEY_SCRAMBLE_UNIFORM);
  g_assert_cmpint (motley_game_get_played_ms (game), ==, expected->played_ms);
  g_assert_false (saved->assisted);
  g_assert_false (saved->finished);
  assert_clicks (saved, 0, saved->n_played, expected->played);
  assert_clicks (saved, saved->n_played, saved->click_ends->len, expected->redo);

  g_assert_false (motley_board_equal (motley_game_get_board (game), start));
  while (motley_game_can_undo (game))
    motley_game_undo (game);
  g_assert_true (motley_board_equal (motley_game_get_board (game), start));
}

static void
test_saved_game (gconstpointer data)
{
  const Expected *expected = data;
  g_autoptr (GFile) file = get_file ("1.0", expected->name);
  g_autoptr (MotleyLoad) load = motley_load (&(MotleySource){ .file = file });

  g_assert_no_error (load->error);
  assert_whole (load->document, expected);
}

static void
test_autosave (void)
{
  g_autoptr (GAsyncResult) result = NULL;
  g_autoptr (MotleyDocument) document = NULL;
  g_autoptr (GError) error = NULL;

  install ("1.0", autosave.name);
  motley_autosave_restore_async (test_keep_result, &result);
  test_wait_until (result != NULL);
  document = motley_autosave_restore_finish (result, &error);
  g_assert_no_error (error);
  assert_whole (document, &autosave);
}

static void
test_records (void)
{
  g_autoptr (MotleySolveLog) log = motley_solve_log_new ();

  test_write_data ("solves.sqlite", NULL);
  install ("1.0", "records.ini");
  test_assert_log (log, "slide 2x2x2 easy: 9 moves, 1209 ms, 1 wins\n"
                        "slide 4x4 full: 45 moves, 946 ms, 5 wins\n"
                        "ksquare 3 full: 6 moves, 3585 ms, 1 wins\n");
}

static void
test_given_goal (void)
{
  g_autoptr (GFile) file = get_file ("1.1", "given-goal.motley");
  g_autoptr (MotleyLoad) load = motley_load (&(MotleySource){ .file = file });
  MotleyGame *game = motley_document_get_game (load->document);
  g_autoptr (MotleyBoard) goal = motley_board_dup_goal (motley_game_get_board (game));
  const guint32 times[] = { 0, 171, 350, 524 };

  test_assert_cells (motley_game_get_saved (game)->start, "2 8 3/1 6 4/7 0 5");
  test_assert_cells (goal, "8 1 3/2 0 4/7 6 5");
  assert_clicks (motley_game_get_saved (game), 0, 3, "D,D,R,");
  assert_clicks (motley_game_get_saved (game), 3, 4, "U,");
  g_assert_cmpmem (motley_game_get_move_times (game), sizeof times, times, sizeof times);
  g_assert_cmpstr (motley_game_get_picture (game), ==, "/pictures/a cat.png");
}

static void
test_solve_log (void)
{
  g_autoptr (MotleySolveLog) log = motley_solve_log_new ();
  g_autoptr (MotleyGame) game = NULL;
  const guint32 times[] = { 0, 174, 347, 522, 691 };

  install ("1.1", "solves.sqlite");
  test_assert_log (log, "slide 3x2 full: 15 moves, 2475 ms, 1 wins\n"
                        "slide 2x2x2 easy: 9 moves, 1209 ms, 1 wins\n"
                        "slide 3x3 unseeded: 5 moves, 691 ms, 1 wins\n"
                        "slide 4x4 full: 45 moves, 946 ms, 5 wins\n"
                        "ksquare 3 full: 6 moves, 3585 ms, 1 wins\n"
                        "ksquare 3 assisted: 1 moves, 0 ms, 1 wins\n");
  game = motley_game_new (test_log_read_game (log, 2, NULL));
  test_assert_cells (motley_game_get_saved (game)->start, "2 8 3/1 6 4/7 0 5");
  test_assert_cells (motley_game_get_board (game), "1 2 3/8 0 4/7 6 5");
  g_assert_cmpint (motley_game_get_board (game)->shape.goal, ==, MOTLEY_GOAL_SNAIL);
  g_assert_cmpmem (motley_game_get_move_times (game), sizeof times, times, sizeof times);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_data_func ("/released/1.0/cube", &cube, test_saved_game);
  g_test_add_data_func ("/released/1.0/ksquare", &ksquare, test_saved_game);
  g_test_add_func ("/released/1.0/autosave", test_autosave);
  g_test_add_func ("/released/1.0/records", test_records);
  g_test_add_func ("/released/1.1/given-goal", test_given_goal);
  g_test_add_func ("/released/1.1/solve-log", test_solve_log);
  return g_test_run ();
}
