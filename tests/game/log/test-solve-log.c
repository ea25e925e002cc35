#include <signal.h>
#include <sys/resource.h>
#include <unistd.h>

#include "core/error.h"
#include "core/scramble.h"
#include "game/log/queries.h"
#include "game/storage.h"
#include "logs.h"

#define ONE_WIN "slide 3x3 full: 6 moves, 5000 ms, 1 wins\n"
#define TWO_WINS "slide 3x3 full: 6 moves, 4000 ms, 2 wins\n"

static MotleySolveLog *
new_log (void)
{
  test_write_data (MOTLEY_DATABASE_NAME, NULL);
  test_write_data ("records.ini", NULL);
  return motley_solve_log_new ();
}

static GBytes *
read_file (const char *name)
{
  g_autoptr (GFile) file = motley_storage_get_data_file (name);

  return g_file_load_bytes (file, NULL, NULL, NULL);
}

static void
run_sql (const char *sql)
{
  g_auto (MotleyDatabase) database = { 0 };

  motley_database_open (&database);
  motley_database_run (&database, sql, "");
  g_assert_no_error (database.error);
}

/* A @seed of 0 is none. */
static MotleySavedGame *
new_win (guint64 seed, gint64 milliseconds)
{
  g_autoptr (MotleyGame) game = test_game (test_board ("slide 3x3", TEST_EIGHT));
  MotleySavedGame *saved;

  motley_game_click (game, test_slides ('D', 2));
  for (const char *letter = "LUUL"; *letter != '\0'; letter++)
    motley_game_click (game, test_slides (*letter, 1));
  saved = motley_game_dup_saved (game);
  saved->has_seed = seed != 0;
  saved->seed = seed;
  saved->scramble_depth = MOTLEY_SCRAMBLE_UNIFORM;
  saved->played_ms = milliseconds;
  motley_saved_game_set_extra (saved, "times", "0*2,700,300,450,1");
  return saved;
}

/* Takes @game, and returns its id, or 0. */
static gint64
add (MotleySolveLog *log, MotleySavedGame *game, GError **error)
{
  GAsyncResult *result = NULL;
  g_autoptr (MotleySeries) series = NULL;

  motley_solve_log_add_async (log, game, test_keep_result, &result);
  series = test_log_await (&result, error);
  return series != NULL ? motley_series_get (series, series->entries->len - 1)->id : 0;
}

static void
test_a_win_comes_back_whole (void)
{
  g_autoptr (MotleySolveLog) log = new_log ();
  g_autoptr (MotleyGame) game = motley_game_new (
      test_log_read_game (log, add (log, new_win (G_MAXUINT64, 1451), NULL), NULL));
  const guint32 times[] = { 0, 0, 700, 1000, 1450, 1451 };

  g_assert_cmpuint (motley_game_count_moves (game), ==, 6);
  g_assert_cmpuint (motley_game_count_pushes (game), ==, 4);
  g_assert_cmpuint (motley_game_get_saved (game)->n_played, ==, 5);
  g_assert_cmpuint (motley_game_get_saved (game)->seed, ==, G_MAXUINT64);
  g_assert_cmpint (motley_game_get_played_ms (game), ==, 1451);
  g_assert_cmpmem (motley_game_get_move_times (game), sizeof times, times, sizeof times);
  test_assert_cells (motley_game_get_saved (game)->start, TEST_EIGHT);
}

static void
test_any_goal_comes_back (void)
{
  const char *headers[] = { "slide 4x3", "slide 2x2x3", "ksquare 4" };
  g_autoptr (MotleySolveLog) log = new_log ();

  for (guint i = 0; i < G_N_ELEMENTS (headers); i++)
    {
      MotleyBoard *start = test_deal (headers[i], 1);
      g_autoptr (MotleyBoard) goal = motley_board_copy (start);
      g_autoptr (MotleyMoveList) moves = test_random_moves (start, 31);
      g_autoptr (MotleyGame) game = NULL;
      g_autoptr (MotleySavedGame) back = NULL;

      motley_move_list_replay (moves, goal, 0, 31);
      motley_board_set_goal (start, goal);
      motley_board_share_goal (goal, start);
      game = test_game (start);
      motley_game_append (game, moves, 31, goal);
      back = test_log_read_game (log, add (log, motley_game_dup_saved (game), NULL), NULL);
      g_assert_true (motley_board_equal (back->start, start));
      g_assert_true (motley_board_same_goal (back->start, goal));
      g_assert_cmpuint (back->moves->len, ==, 31);
    }
}

static void
test_kinds_are_kept_apart (void)
{
  g_autoptr (MotleySolveLog) log = new_log ();
  g_autoptr (MotleySavedGame) peeked = new_win (2, 0);
  MotleySavedGame *easy = new_win (1, 1000), *helped = new_win (3, 2000);

  easy->scramble_depth = 20;
  helped->assisted = TRUE;
  motley_solve_log_mark_seen (log, peeked);
  add (log, new_win (1, 5000), NULL);
  add (log, new_win (1, 400), NULL);
  add (log, new_win (2, 300), NULL);
  add (log, new_win (0, 200), NULL);
  add (log, easy, NULL);
  add (log, helped, NULL);
  test_assert_log (log, ONE_WIN "slide 3x3 easy: 6 moves, 1000 ms, 1 wins\n"
                                "slide 3x3 seen: 6 moves, 300 ms, 2 wins\n"
                                "slide 3x3 assisted: 6 moves, 2000 ms, 1 wins\n"
                                "slide 3x3 unseeded: 6 moves, 200 ms, 1 wins\n");
}

static void
test_records_are_imported_once (void)
{
  g_autoptr (MotleySolveLog) log = new_log ();
  g_autofree char *text = NULL, *after = NULL;

  g_file_get_contents (g_test_get_filename (G_TEST_DIST, "game", "log", "records.ini", NULL), &text,
                       NULL, NULL);
  test_write_data ("records.ini", text);
  motley_solve_log_flush (log);
  add (log, new_win (1, 5000), NULL);
  test_assert_log (log, ONE_WIN "slide 3x3 easy: 9 moves, 4100 ms, 12 wins\n"
                                "slide 3x3x3 full: 412 moves, 391250 ms, 3 wins\n"
                                "ksquare 4 full: 14 moves, 61000 ms, 1 wins\n");
  after = test_read_data ("records.ini");
  g_assert_cmpstr (after, ==, text);
}

static void
test_deleting_can_be_undone (void)
{
  g_autoptr (MotleySolveLog) log = new_log ();
  gint64 id = add (log, new_win (1, 4000), NULL);
  g_autoptr (MotleySavedGame) back = NULL;
  g_autoptr (GError) error = NULL;
  GAsyncResult *result = NULL;
  MotleyWin *deleted;

  motley_solve_log_delete_async (log, id, test_keep_result, &result);
  deleted = test_log_await (&result, NULL);
  add (log, new_win (2, 5000), NULL);
  test_assert_log (log, ONE_WIN);
  g_assert_null (test_log_read_game (log, id, &error));
  g_assert_error (error, MOTLEY_ERROR, MOTLEY_ERROR_IMPOSSIBLE);

  motley_solve_log_put_back (log, deleted);
  test_assert_log (log, TWO_WINS);
  back = test_log_read_game (log, id, NULL);
  g_assert_cmpint (back->played_ms, ==, 4000);
}

static void
test_csv (void)
{
  g_autoptr (MotleySolveLog) log = new_log ();
  g_autoptr (GFile) file = motley_storage_get_data_file ("solves.csv");
  g_autofree char *text = NULL;
  GAsyncResult *result = NULL;

  motley_solve_log_set_best_known (log, add (log, new_win (7, 1451), NULL), 6, TRUE);
  motley_solve_log_flush (log);
  run_sql ("UPDATE solves SET won_at = 1000000000123");
  motley_solve_log_export_async (log, file, test_keep_result, &result);
  g_object_unref (test_log_await (&result, NULL));
  text = test_read_data ("solves.csv");
  g_assert_cmpstr (text, ==,
                   "date,size,kind,seed,milliseconds,n_moves,n_pushes,best_known,proven,board,"
                   "moves,move_times\r\n"
                   "\"2001-09-09T01:46:40Z\",\"slide 3x3\",\"full\",\"7\",1451,6,4,6,\"yes\","
                   "\"slide 3x3 / 4 1 3 / 7 2 6 / 0 5 8\",\"D D L U U L\","
                   "\"0 0 700 1000 1450 1451\"\r\n");
}

static void
test_wrong_moves_are_refused (void)
{
  g_autoptr (MotleySolveLog) log = new_log ();
  gint64 id = add (log, new_win (1, 5000), NULL);
  g_autoptr (GError) error = NULL;

  run_sql ("UPDATE solves SET moves = 'D D L'");
  g_assert_null (test_log_read_game (log, id, &error));
  g_assert_error (error, MOTLEY_ERROR, MOTLEY_ERROR_INVALID);
  test_assert_log (log, ONE_WIN);
}

static void
damage (guint way)
{
  g_autoptr (GFile) file = motley_storage_get_data_file (MOTLEY_DATABASE_NAME);

  if (way == 0)
    test_write_data (MOTLEY_DATABASE_NAME, "This is no database, but somebody may want it.");
  else if (way == 1)
    g_assert_no_errno (truncate (g_file_peek_path (file), 5000));
  else
    run_sql ("DROP TABLE seen_deals");
}

static void
test_damaged_log_is_set_aside (void)
{
  for (guint way = 0; way < 3; way++)
    {
      g_autoptr (MotleySolveLog) log = new_log ();
      const guint *n_set_aside = test_count_signal (log, "set-aside");
      g_autofree char *name = g_strdup_printf ("set-aside-%u-" MOTLEY_DATABASE_NAME, way + 1);
      g_autoptr (GBytes) damaged = NULL, kept = NULL;

      add (log, new_win (1, 4000), NULL);
      damage (way);
      damaged = read_file (MOTLEY_DATABASE_NAME);
      add (log, new_win (2, 5000), NULL);
      g_assert_cmpuint (*n_set_aside, ==, 1);
      kept = read_file (name);
      g_assert_true (g_bytes_equal (kept, damaged));
      test_assert_log (log, ONE_WIN);
    }
}

/* The last page holds the imported bests, which the header does not lead to. */
static void
test_check_finds_deep_damage (void)
{
  g_autoptr (MotleySolveLog) log = new_log ();
  g_autoptr (GFile) file = motley_storage_get_data_file (MOTLEY_DATABASE_NAME);
  const guint *n_set_aside = test_count_signal (log, "set-aside");
  g_autofree char *contents = NULL;
  gsize size;

  add (log, new_win (1, 5000), NULL);
  motley_solve_log_check (log);
  test_assert_log (log, ONE_WIN);
  g_file_get_contents (g_file_peek_path (file), &contents, &size, NULL);
  memset (contents + size - 4096, 0xa5, 4096);
  g_file_set_contents (g_file_peek_path (file), contents, (gssize) size, NULL);
  motley_solve_log_check (log);
  test_wait_until (*n_set_aside == 1);
  test_assert_log (log, "");
}

static void
test_newer_log_is_left_alone (void)
{
  g_autoptr (MotleySolveLog) log = new_log ();
  g_autoptr (GBytes) before = NULL, after = NULL;
  g_autoptr (GError) error = NULL;

  run_sql ("PRAGMA user_version = 2");
  before = read_file (MOTLEY_DATABASE_NAME);
  add (log, new_win (1, 5000), &error);
  g_assert_error (error, MOTLEY_ERROR, MOTLEY_ERROR_TOO_NEW);
  after = read_file (MOTLEY_DATABASE_NAME);
  g_assert_true (g_bytes_equal (before, after));
}

static void
test_full_disk_loses_nothing (void)
{
  g_autoptr (MotleySolveLog) log = new_log ();
  g_autoptr (GError) error = NULL;
  g_autofree char *while_full = NULL;
  struct rlimit usual;

  add (log, new_win (1, 5000), NULL);
  g_assert_true (signal (SIGXFSZ, SIG_IGN) != SIG_ERR);
  getrlimit (RLIMIT_FSIZE, &usual);
  setrlimit (RLIMIT_FSIZE, &(struct rlimit){ 100, usual.rlim_max });
  add (log, new_win (2, 4000), &error);
  while_full = test_log_describe (log);
  setrlimit (RLIMIT_FSIZE, &usual);

  g_assert_nonnull (error);
  g_assert_cmpstr (while_full, ==, ONE_WIN);
  test_assert_log (log, TWO_WINS);
}

/* As another window would, until it is killed in the middle of a transaction. */
static void
add_wins_and_die (void)
{
  g_autoptr (MotleySolveLog) log = motley_solve_log_new ();
  g_autoptr (MotleySavedGame) game = new_win (1, 1);
  g_autoptr (MotleyWin) win = motley_win_new (game, 0);
  g_auto (MotleyDatabase) database = { 0 };

  for (guint seed = 100; seed < 110; seed++)
    motley_solve_log_add_async (log, new_win (seed, 5000), NULL, NULL);
  motley_solve_log_flush (log);

  motley_database_open (&database);
  motley_database_run (&database, "PRAGMA busy_timeout = 90000", "");
  motley_database_run (&database, "PRAGMA cache_size = 1", "");
  motley_database_run (&database, "BEGIN IMMEDIATE", "");
  for (guint i = 0; i < 300; i++)
    motley_queries_insert (&database, win);
  g_assert_no_error (database.error);
  kill (getpid (), SIGKILL);
}

static void
test_two_windows_and_a_kill (void)
{
  g_autoptr (MotleySolveLog) log = new_log ();
  g_autoptr (GSubprocess) other =
      g_subprocess_new (0, NULL, "/proc/self/exe", "--other-window", NULL);

  for (guint seed = 1; seed <= 10; seed++)
    motley_solve_log_add_async (log, new_win (seed, 4000), NULL, NULL);
  g_subprocess_wait (other, NULL, NULL);
  g_assert_cmpint (g_subprocess_get_term_sig (other), ==, SIGKILL);
  test_assert_log (log, "slide 3x3 full: 6 moves, 4000 ms, 20 wins\n");
}

int
main (int argc, char **argv)
{
  if (g_strcmp0 (argv[1], "--other-window") == 0)
    add_wins_and_die ();

  test_init (&argc, &argv);
  g_test_add_func ("/solve-log/a-win-comes-back-whole", test_a_win_comes_back_whole);
  g_test_add_func ("/solve-log/any-goal-comes-back", test_any_goal_comes_back);
  g_test_add_func ("/solve-log/kinds-are-kept-apart", test_kinds_are_kept_apart);
  g_test_add_func ("/solve-log/records-are-imported-once", test_records_are_imported_once);
  g_test_add_func ("/solve-log/deleting-can-be-undone", test_deleting_can_be_undone);
  g_test_add_func ("/solve-log/csv", test_csv);
  g_test_add_func ("/solve-log/wrong-moves-are-refused", test_wrong_moves_are_refused);
  g_test_add_func ("/solve-log/damaged-log-is-set-aside", test_damaged_log_is_set_aside);
  g_test_add_func ("/solve-log/check-finds-deep-damage", test_check_finds_deep_damage);
  g_test_add_func ("/solve-log/newer-log-is-left-alone", test_newer_log_is_left_alone);
  g_test_add_func ("/solve-log/full-disk-loses-nothing", test_full_disk_loses_nothing);
  g_test_add_func ("/solve-log/two-windows-and-a-kill", test_two_windows_and_a_kill);
  return g_test_run ();
}
