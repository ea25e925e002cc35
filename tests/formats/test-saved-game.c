#include "core/ksquare.h"
#include "core/scramble.h"
#include "core/sliding.h"
#include "formats/writer.h"
#include "reading.h"
#include "support/boards.h"

static void
test_version_1_sliding (void)
{
  static const guint click_ends[] = { 1, 3, 4, 6, 7, 8 };
  g_autofree char *text = test_load_data ("version-1-sliding.motley");
  g_autoptr (TestReading) reading = test_read (text, -1, NULL);
  const MotleySavedGame *game;

  test_assert_reads (text, -1, "slide 3x2x2 gap-first: 1 2 5 9 3 4 6 7 8 10 11 0");
  game = reading->games->pdata[0];
  g_assert_cmpmem (game->click_ends->data, game->click_ends->len * sizeof (guint), click_ends,
                   sizeof click_ends);
  g_assert_cmpuint (game->n_played, ==, 4);
  g_assert_true (game->has_seed);
  g_assert_cmpuint (game->seed, ==, G_MAXUINT64);
  g_assert_cmpint (game->scramble_depth, ==, 2);
  g_assert_cmpint (game->played_ms, ==, 83250);
  g_assert_true (game->assisted);
  g_assert_false (game->finished);
}

static void
test_version_1_ksquare (void)
{
  g_autofree char *text = test_load_data ("version-1-ksquare.motley");
  g_autoptr (TestReading) reading = test_read (text, -1, NULL);
  const MotleySavedGame *game;

  test_assert_reads (text, -1, "ksquare 2: -2 -1 -4 -3");
  game = reading->games->pdata[0];
  g_assert_cmpuint (game->moves->len, ==, 4);
  g_assert_cmpuint (game->click_ends->len, ==, 3);
  g_assert_cmpuint (game->n_played, ==, 2);
  g_assert_false (game->has_seed);
  g_assert_cmpint (game->scramble_depth, ==, MOTLEY_SCRAMBLE_UNIFORM);
  g_assert_true (game->finished);
}

static void
test_unknown_keys (void)
{
  g_autofree char *text = test_load_data ("version-1-sliding.motley");
  g_autoptr (GString) later = g_string_new (text);
  g_autoptr (TestReading) plain = test_read (text, -1, NULL);
  g_autoptr (TestReading) padded = NULL;

  g_string_replace (later, "\n", "\nfuture-key 1 2 “three” end\n", 0);
  padded = test_read (later->str, strstr (later->str, "\nend\n") + 5 - later->str, NULL);
  g_assert_no_error (padded->error);
  test_assert_same_game (plain->games->pdata[0], padded->games->pdata[0]);
}

static void
test_cut_off_anywhere (void)
{
  static const char *const names[] = { "version-1-sliding.motley", "version-1-ksquare.motley",
                                       "sgt-moves-undo.sav" };

  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    {
      g_autofree char *text = test_load_data (names[i]);

      for (gsize length = 0; length < strlen (text) - 1; length++)
        {
          g_autoptr (TestReading) reading = test_read (text, length, NULL);

          g_assert_nonnull (reading->error);
          g_assert_cmpuint (reading->games->len, ==, 0);
        }
    }
}

/* A million cells and a million moves, half of them in one click. */
static void
test_huge (gconstpointer header)
{
  g_autoptr (MotleySavedGame) game = motley_saved_game_new (test_wander (header, 0, 1));
  gboolean flips = game->start->shape.family == MOTLEY_FAMILY_KSQUARE;
  g_autoptr (TestReading) reading = NULL;
  g_autofree char *text = NULL;

  for (guint i = 1; i <= 1000000; i++)
    {
      MotleyMove move = flips ? i % 2000 : i % 2 ? MOTLEY_SLIDE_BACK : MOTLEY_SLIDE_FRONT;

      g_array_append_val (game->moves, move);
      if (i >= 500000)
        motley_saved_game_end_click (game);
    }
  game->n_played = 400000;

  text = motley_write_to_string (game, MOTLEY_FORMAT_MOTLEY, NULL);
  reading = test_read (text, -1, NULL);
  g_assert_no_error (reading->error);
  test_assert_same_game (game, reading->games->pdata[0]);
}

static void
test_extras (void)
{
  static const char *const values[] = { ",0,17,", "/a b/“c” #1%.png", "two\nlines\nend", " ", "" };

  for (guint i = 0; i < G_N_ELEMENTS (values); i++)
    {
      g_autoptr (MotleySavedGame) game = motley_saved_game_new (test_deal ("slide 2x2", 1));
      g_autoptr (TestReading) reading = NULL;
      g_autofree char *text = NULL;

      game->name = g_strdup (values[i]);
      motley_saved_game_set_extra (game, "some-key", values[i]);
      text = motley_write_to_string (game, MOTLEY_FORMAT_MOTLEY, NULL);
      g_assert_true (g_str_has_prefix (text, "motley 1\n"));
      reading = test_read (text, -1, NULL);
      g_assert_no_error (reading->error);
      g_assert_cmpstr (((MotleySavedGame *) reading->games->pdata[0])->name, ==, values[i]);
      g_assert_cmpstr (motley_saved_game_get_extra (reading->games->pdata[0], "some-key"), ==,
                       values[i]);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/saved-game/version-1/sliding", test_version_1_sliding);
  g_test_add_func ("/saved-game/version-1/ksquare", test_version_1_ksquare);
  g_test_add_func ("/saved-game/unknown-keys", test_unknown_keys);
  g_test_add_func ("/saved-game/cut-off-anywhere", test_cut_off_anywhere);
  g_test_add_data_func ("/saved-game/huge/sliding", "slide 100x100x100", test_huge);
  g_test_add_data_func ("/saved-game/huge/ksquare", "ksquare 1000", test_huge);
  g_test_add_func ("/saved-game/extras", test_extras);
  return g_test_run ();
}
