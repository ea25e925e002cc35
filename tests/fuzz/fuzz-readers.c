/* A libFuzzer target. Any bytes must give boards or a message in UTF-8, and every board must come
 * back unchanged from each format that takes it. docs/reading.md says how to run it. */

#include "core/error.h"
#include "core/verdict.h"
#include "formats/answer.h"
#include "formats/reader.h"
#include "formats/writer.h"

/* A few bytes can announce a million cells, which would only slow the search. */
#define MAX_GAMES 4

int LLVMFuzzerTestOneInput (const guint8 *data, size_t size);

static MotleyReader *
open_reader (const void *data, gsize size, const MotleyReadOptions *options)
{
  g_autoptr (GInputStream) stream = g_memory_input_stream_new_from_data (data, size, NULL);

  return motley_reader_new (stream, "fuzz", options, NULL);
}

static void
check_message (const char *message)
{
  g_assert_true (*message != '\0' && g_utf8_validate (message, -1, NULL));
}

static void
check_round_trip (const MotleySavedGame *game, MotleyFormat format)
{
  g_autofree char *text = motley_write_to_string (game, format, NULL);
  g_autofree char *again = NULL;
  g_autoptr (MotleyReader) reader = NULL;
  g_autoptr (MotleySavedGame) copy = NULL;

  if (text == NULL)
    return;
  reader = open_reader (text, strlen (text), NULL);
  copy = motley_reader_next (reader, NULL);
  g_assert_nonnull (copy);
  again = motley_write_to_string (copy, format, NULL);
  g_assert_cmpstr (again, ==, text);
}

static void
check_game (const MotleySavedGame *game)
{
  g_autoptr (MotleyBoard) board = motley_board_copy (game->start);
  const MotleyMove *moves = (const MotleyMove *) game->moves->data;

  g_assert_true (motley_board_validate (board, NULL, NULL));
  g_assert_cmpuint (board->rules->apply (board, moves, game->moves->len), ==, game->moves->len);
  g_assert_cmpuint (game->n_played, <=, game->click_ends->len);
  g_assert_cmpint (motley_verdict_judge (board).solvable, ==,
                   motley_verdict_judge (game->start).solvable);
  for (guint format = MOTLEY_FORMAT_PLAIN; format < MOTLEY_N_FORMATS; format++)
    check_round_trip (game, format);
}

static void
read_boards (const guint8 *data, gsize size, const MotleyReadOptions *options)
{
  g_autoptr (MotleyReader) reader = open_reader (data, size, options);
  g_autoptr (GError) error = NULL;
  guint n_games;

  for (n_games = 0; n_games < MAX_GAMES; n_games++)
    {
      g_autoptr (MotleySavedGame) game = motley_reader_next (reader, &error);
      g_autoptr (MotleyNote) note = motley_reader_pop_note (reader);

      if (note != NULL)
        check_message (note->text);
      if (game == NULL)
        break;
      check_game (game);
    }
  g_assert_true (!g_error_matches (error, MOTLEY_ERROR, MOTLEY_ERROR_AMBIGUOUS) ||
                 options != NULL || motley_reader_get_doubt (reader) != NULL);
  if (error != NULL || n_games == 0)
    check_message (error != NULL ? error->message : "");
}

static void
read_moves (const guint8 *data, gsize size, MotleyShape shape)
{
  g_autoptr (GBytes) text = g_bytes_new_static (data, size);
  g_autoptr (MotleyBoard) board = motley_board_new (&shape);
  g_autoptr (MotleyBoard) scrambled = motley_answer_scramble (text, board, NULL);
  g_autoptr (GError) error = NULL;
  g_autoptr (MotleyAnswer) answer = motley_answer_judge (text, board, size / 2 % 4, &error);

  motley_answer_detect (text, board);
  if (answer == NULL || answer->fault != NULL)
    check_message (answer == NULL ? error->message : answer->fault);
  if (answer == NULL)
    return;
  g_assert_cmpuint (motley_move_list_replay (answer->moves, board, 0, answer->n_legal), ==,
                    answer->n_legal);
  g_assert_true (answer->result != MOTLEY_ANSWER_SOLVES || motley_board_is_solved (board));
}

int
LLVMFuzzerTestOneInput (const guint8 *data, size_t size)
{
  g_autoptr (GBytes) text = g_bytes_new_static (data, size);

  /* The length picks the options, so that any real file can serve as a seed. */
  MotleyReadOptions options = {
    .format = size % 2 ? size % MOTLEY_N_FORMATS : MOTLEY_FORMAT_DETECT,
    .has_goal = size % 5 < 2,
    .goal = size % 5 ? MOTLEY_GOAL_SNAIL : MOTLEY_GOAL_GAP_FIRST,
    .paired = size % 5 == 2,
    .goal_text = size % 5 == 3 ? text : NULL,
    .has_gap = size % 7 < 2,
    .gap = size % 7 ? 3 : 4,
    .has_size = size % 3 == 0,
    .size = { 2, 2, 1 },
  };

  read_boards (data, size, NULL);
  read_boards (data, size, &options);
  read_moves (data, size, size % 2 ? motley_shape_ksquare (3) : motley_shape_sliding (3, 3, 2));
  return 0;
}
