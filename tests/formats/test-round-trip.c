/* Over many shapes and seeds: scramble, solve, replay, save and load, and write every format. */

#include "core/error.h"
#include "core/scramble.h"
#include "formats/answer-writer.h"
#include "formats/answer.h"
#include "formats/writer.h"
#include "reading.h"
#include "solve/solve.h"
#include "support/boards.h"

#define N_SEEDS 6

/* Each with the formats that can hold it, besides plain, json and motley. */
static const char *const shapes[][2] = {
  { "ksquare 1", "sopc013" },
  { "ksquare 2", "sopc013" },
  { "ksquare 3", "sopc013" },
  { "ksquare 4", "sopc013" },
  { "ksquare 7", "sopc013" },
  { "ksquare 12", "sopc013" },
  { "ksquare 21", "sopc013" },
  { "slide 1x1x1", "uva716" },
  { "slide 2x1", "" },
  { "slide 4x1", "" },
  { "slide 1x5", "" },
  { "slide 1x1x6", "" },
  { "slide 1x1x3 gap-first", "" },
  { "slide 2x2", "slidysim tatham" },
  { "slide 3x2", "slidysim tatham" },
  { "slide 2x7", "slidysim tatham" },
  { "slide 3x3", "slidysim tatham" },
  { "slide 4x4", "slidysim tatham" },
  { "slide 17x11", "slidysim tatham" },
  { "slide 3x3 gap-first", "" },
  { "slide 4x4 gap-first", "" },
  { "slide 1x3x4", "" },
  { "slide 5x1x2", "" },
  { "slide 2x2x2", "uva716" },
  { "slide 2x2x3", "" },
  { "slide 2x2x9", "" },
  { "slide 3x3x3", "uva716" },
  { "slide 5x5x5", "uva716" },
  { "slide 4x3x2 gap-first", "" },
  { "slide 3x3x3 gap-first", "" },
};

static MotleySavedGame *
deal (const char *header, guint64 seed)
{
  MotleyShape shape = test_shape (header);
  MotleyRandom random = motley_random_from_seed (seed);
  gint64 depth = seed % 3 == 0 ? (gint64) seed : MOTLEY_SCRAMBLE_UNIFORM;
  MotleyBoard *board = motley_scramble (&shape, depth, FALSE, &random, NULL);
  MotleySavedGame *game = motley_saved_game_new (board != NULL ? board : motley_board_new (&shape));

  game->has_seed = TRUE;
  game->seed = seed;
  game->scramble_depth = depth;
  return game;
}

static MotleySolution *
solve (const MotleyBoard *board)
{
  MotleyBudget first_answer = { .timed = TRUE, .n_threads = 1 };
  MotleySolution *solution = NULL;
  g_autoptr (GError) error = NULL;

  motley_solve (board, &first_answer, &solution, NULL, NULL, NULL, &error);
  g_assert_no_error (error);
  g_assert_nonnull (solution);
  return solution;
}

static MotleyMoveList *
write_and_parse (const MotleySolution *solution)
{
  static guint n_written;
  MotleyAnswerStyle style = { MOTLEY_NOTATION_TILE + n_written % 3, .merge_runs = n_written % 2 };
  g_autofree char *text = motley_answer_to_string (solution->start, solution->moves, &style);
  g_autoptr (GBytes) bytes = g_bytes_new_static (text, strlen (text));
  g_autoptr (MotleyAnswer) answer = motley_answer_judge (
      bytes, solution->start,
      style.notation == MOTLEY_NOTATION_GAP ? style.notation : MOTLEY_NOTATION_ANY, NULL);

  n_written++;
  g_assert_true (motley_answer_detect (bytes, solution->start));
  g_assert_cmpstr (answer->fault, ==, NULL);
  g_assert_cmpuint (answer->n_legal, ==, motley_solution_get_length (solution));
  return motley_move_list_ref (answer->moves);
}

static void
play (MotleySavedGame *game, const MotleyMoveList *moves, MotleyRandom *random)
{
  gsize length = motley_move_list_get_length (moves);

  for (gsize i = 0; i < length; i++)
    {
      MotleyMove move = motley_move_list_get (moves, i);

      g_array_append_val (game->moves, move);
      if (i + 1 == length || motley_random_below (random, 2))
        motley_saved_game_end_click (game);
    }
  game->n_played = motley_random_below (random, game->click_ends->len + 1);
  game->played_ms = motley_random_below (random, G_MAXINT);
  game->assisted = motley_random_below (random, 2);
  game->finished = motley_random_below (random, 2);
}

static void
assert_round_trips (const MotleySavedGame *game, MotleyFormat format, gboolean fits)
{
  g_autoptr (GBytes) bytes = NULL;
  g_autoptr (MotleyBoard) position = motley_saved_game_dup_position (game);
  g_autoptr (GError) error = NULL;
  g_autofree char *text = motley_write_to_string (game, format, &error);
  g_autoptr (TestReading) reading = NULL;
  const MotleySavedGame *read;

  if (!fits)
    {
      g_assert_error (error, MOTLEY_ERROR, MOTLEY_ERROR_IMPOSSIBLE);
      return;
    }
  g_assert_no_error (error);
  bytes = g_bytes_new_static (text, strlen (text));
  g_assert_false (motley_answer_detect (bytes, game->start));

  reading = test_read (text, -1, NULL);
  g_assert_no_error (reading->error);
  g_assert_cmpint (reading->format, ==, format);
  if (format != MOTLEY_FORMAT_JSON)
    g_assert_cmpstr (reading->notes->str, ==, "");
  g_assert_cmpuint (reading->games->len, ==, 1);
  read = reading->games->pdata[0];
  if (format == MOTLEY_FORMAT_MOTLEY)
    test_assert_same_game (read, game);
  else
    g_assert_true (motley_board_equal (read->start, position));
}

static void
test_shape_round_trips (gconstpointer data)
{
  const char *const *shape = data;
  g_autofree char *fitting = g_strconcat ("plain json motley ", shape[1], NULL);

  for (guint64 seed = 0; seed < N_SEEDS; seed++)
    {
      MotleyRandom random = motley_random_from_seed (seed);
      g_autoptr (MotleySavedGame) game = deal (shape[0], seed);
      g_autoptr (MotleySolution) solution = solve (game->start);
      g_autoptr (MotleyMoveList) moves = write_and_parse (solution);
      g_autoptr (MotleySavedGame) copy = NULL;

      test_assert_solves (game->start, moves);
      play (game, moves, &random);
      copy = motley_saved_game_copy (game);
      for (guint format = MOTLEY_FORMAT_DETECT; format < MOTLEY_N_FORMATS; format++)
        assert_round_trips (copy, format,
                            strstr (fitting, motley_format_get_name (format)) != NULL);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (guint i = 0; i < G_N_ELEMENTS (shapes); i++)
    {
      g_autofree char *path = g_strconcat ("/round-trip/", shapes[i][0], NULL);

      g_test_add_data_func (g_strdelimit (path, " ", '-'), shapes[i], test_shape_round_trips);
    }
  return g_test_run ();
}
