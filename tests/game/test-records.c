#include "core/scramble.h"
#include "game/records.h"
#include "games.h"

static MotleySavedGame *
make_win (guint n_moves, gint64 played_ms)
{
  MotleySavedGame *game = motley_saved_game_new (test_deal ("slide 3x3x3", 1));

  g_array_set_size (game->moves, n_moves);
  motley_saved_game_end_click (game);
  game->n_played = 1;
  game->has_seed = TRUE;
  game->scramble_depth = MOTLEY_SCRAMBLE_UNIFORM;
  game->played_ms = played_ms;
  return game;
}

static void
keep_result (GObject *source G_GNUC_UNUSED, GAsyncResult *result, gpointer slot)
{
  g_set_object ((GAsyncResult **) slot, result);
}

static MotleyRecordFlags
add (const MotleySavedGame *game)
{
  g_autoptr (GAsyncResult) result = NULL;
  g_autoptr (GError) error = NULL;
  MotleyRecordFlags flags;

  motley_records_add_async (game, keep_result, &result);
  test_wait_until (result != NULL);
  flags = motley_records_add_finish (result, &error);
  g_assert_no_error (error);
  return flags;
}

static MotleyRecordFlags
add_win (guint n_moves, gint64 played_ms)
{
  g_autoptr (MotleySavedGame) game = make_win (n_moves, played_ms);

  return add (game);
}

static void
assert_records (const char *expected)
{
  g_autoptr (GArray) records = NULL;
  g_autoptr (GAsyncResult) result = NULL;
  g_autoptr (GString) text = g_string_new (NULL);

  motley_records_list_async (keep_result, &result);
  test_wait_until (result != NULL);
  records = motley_records_list_finish (result);
  for (guint i = 0; i < records->len; i++)
    {
      const MotleyRecord *record = &g_array_index (records, MotleyRecord, i);
      g_autofree char *header = motley_shape_to_string (&record->shape);

      g_string_append_printf (text, "%s%s: %u %u %u;", header, record->easy ? " easy" : "",
                              (guint) record->fewest_moves, (guint) record->best_ms,
                              (guint) record->n_wins);
    }
  g_assert_cmpstr (text->str, ==, expected);
}

static void
test_each_best_is_kept (void)
{
  g_autoptr (MotleySavedGame) easy = make_win (7, 900);

  test_write_data ("records.ini", NULL);
  g_assert_cmpint (add_win (50, 9000), ==, MOTLEY_RECORD_FIRST);
  g_assert_cmpint (add_win (50, 9000), ==, MOTLEY_RECORD_NONE);
  g_assert_cmpint (add_win (40, 9500), ==, MOTLEY_RECORD_MOVES);
  g_assert_cmpint (add_win (60, 8000), ==, MOTLEY_RECORD_TIME);
  easy->scramble_depth = 11;
  g_assert_cmpint (add (easy), ==, MOTLEY_RECORD_FIRST);
  assert_records ("slide 3x3x3: 40 8000 4;slide 3x3x3 easy: 7 900 1;");
}

static void
test_assisted_and_imported_games_set_none (void)
{
  g_autoptr (MotleySavedGame) assisted = make_win (1, 1);
  g_autoptr (MotleySavedGame) imported = make_win (1, 1);

  test_write_data ("records.ini", NULL);
  assisted->assisted = TRUE;
  imported->has_seed = FALSE;
  g_assert_cmpint (add (assisted), ==, MOTLEY_RECORD_NONE);
  g_assert_cmpint (add (imported), ==, MOTLEY_RECORD_NONE);
  assert_records ("");
}

static void
test_first_version (void)
{
  g_autofree char *path = g_test_build_filename (G_TEST_DIST, "game", "records.ini", NULL);
  g_autofree char *fixture = NULL, *rewritten = NULL;

  g_assert_true (g_file_get_contents (path, &fixture, NULL, NULL));
  test_write_data ("records.ini", fixture);
  g_assert_cmpint (add_win (400, 500000), ==, MOTLEY_RECORD_MOVES);
  assert_records ("slide 3x3 easy: 9 4100 12;slide 3x3x3: 400 391250 4;ksquare 4: 14 61000 1;");
  rewritten = test_read_data ("records.ini");
  g_assert_nonnull (strstr (rewritten, "unknown-key=kept"));
  g_assert_nonnull (strstr (rewritten, "[unknown group]"));
}

static void
test_damaged_file_is_set_aside (void)
{
  g_autofree char *kept = NULL;

  test_write_data ("records.ini", "not a key file");
  assert_records ("");
  g_assert_cmpint (add_win (5, 5), ==, MOTLEY_RECORD_FIRST);
  kept = test_read_data ("set-aside-1-records.ini");
  g_assert_cmpstr (kept, ==, "not a key file");
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/records/each-best-is-kept", test_each_best_is_kept);
  g_test_add_func ("/records/assisted-and-imported-games-set-none",
                   test_assisted_and_imported_games_set_none);
  g_test_add_func ("/records/first-version", test_first_version);
  g_test_add_func ("/records/damaged-file-is-set-aside", test_damaged_file_is_set_aside);
  return g_test_run ();
}
