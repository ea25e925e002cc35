#include "formats/answer.h"

#include "core/error.h"
#include "core/goal.h"
#include "formats/answer-reader.h"
#include "formats/answers/phrase.h"
#include "formats/answers/positions.h"
#include "formats/reader.h"

#define RECOGNISED_BYTES 65536
#define RECOGNISED_TERMS 8

void
motley_answer_free (MotleyAnswer *answer)
{
  if (answer == NULL)
    return;
  motley_move_list_unref (answer->moves);
  g_free (answer->fault);
  g_free (answer);
}

MotleyAnswer *
motley_answer_judge (GBytes *text,
                     const MotleyBoard *board,
                     MotleyNotation notation,
                     GError **error)
{
  g_autoptr (GInputStream) stream = g_memory_input_stream_new_from_bytes (text);
  g_autoptr (MotleyAnswerReader) reader = motley_answer_reader_new (stream, NULL, notation, NULL);
  g_autoptr (MotleyAnswer) answer = motley_answer_reader_next (reader, board, 0, error);

  return answer != NULL && motley_answer_reader_end (reader, error) ? g_steal_pointer (&answer)
                                                                    : NULL;
}

MotleyBoard *
motley_answer_scramble (GBytes *text, const MotleyBoard *board, GError **error)
{
  g_autoptr (MotleyBoard) position = motley_board_dup_goal (board);
  g_autoptr (MotleyAnswer) answer =
      motley_answer_judge (text, position, MOTLEY_NOTATION_ANY, error);

  if (answer != NULL && answer->result == MOTLEY_ANSWER_ILLEGAL &&
      answer->as_gap != MOTLEY_AS_GAP_NO_BETTER)
    {
      motley_answer_free (answer);
      answer = motley_answer_judge (text, position, MOTLEY_NOTATION_GAP, error);
    }
  if (answer == NULL)
    return NULL;
  if (answer->result != MOTLEY_ANSWER_SOLVES && answer->result != MOTLEY_ANSWER_UNFINISHED)
    {
      g_set_error_literal (error, MOTLEY_ERROR, MOTLEY_ERROR_INVALID, answer->fault);
      return NULL;
    }
  motley_move_list_replay (answer->moves, position, 0, answer->n_legal);
  return g_steal_pointer (&position);
}

/* Two boards in a row that are one move apart, the first of them at most one from @board. */
static gboolean
opens_with_series (MotleyScanner *scanner, const MotleyBoard *board)
{
  g_autoptr (MotleyAnswer) answer = NULL;
  MotleyReferee referee;
  guint n_boards = 0;

  motley_referee_init (&referee, board, MOTLEY_ANSWER_DISCARD_MOVES);
  for (; n_boards < 2; n_boards++)
    {
      g_autoptr (MotleyBoard) next = motley_positions_read_one (scanner, board);

      if (next == NULL)
        break;
      motley_referee_add_board (&referee, next);
    }
  answer = motley_referee_finish (&referee);
  return n_boards == 2 && answer->n_legal > 0 && answer->result != MOTLEY_ANSWER_ILLEGAL;
}

/* The first few terms decide, since the text may have been cut short. */
static gboolean
opens_with_list (MotleyScanner *scanner, const MotleyBoard *board, const MotleyMoveSyntax *syntax)
{
  guint n_moves = 0, n_numbers = 0;
  gboolean slides = FALSE;
  MotleyMove move;

  while (n_moves + n_numbers < RECOGNISED_TERMS)
    {
      MotleyPhrase phrase = motley_phrase_read (motley_scanner_peek (scanner), syntax);
      MotleyTerm term;

      if (phrase.kind == MOTLEY_PHRASE_END)
        break;
      if (phrase.kind == MOTLEY_PHRASE_CLAIM)
        return TRUE;
      while (phrase.kind == MOTLEY_PHRASE_MOVES && n_moves + n_numbers < RECOGNISED_TERMS &&
             (term = motley_phrase_next (&phrase)).kind != MOTLEY_TERM_END)
        {
          if (term.kind == MOTLEY_TERM_OTHER)
            return n_moves > 1 && term.text != phrase.text && !g_ascii_isalpha (term.text[-1]);
          n_moves += term.kind == MOTLEY_TERM_MOVE;
          if (term.kind != MOTLEY_TERM_NUMBER)
            continue;

          /* No tile is 0, but a count may be, and may come before the first tile. */
          if (term.number == 0)
            return n_numbers + n_moves == 0 && *motley_move_syntax_skip (phrase.rest) == '\0' &&
                   motley_scanner_peek_ahead (scanner, 1) == NULL;
          if (n_numbers++ < 2 && motley_board_has_gap (board))
            slides |= motley_find_slide (board, term.number, &move);
        }
      motley_scanner_skip_line (scanner);
    }
  return n_moves > 0 ? n_numbers <= n_moves + 1 : slides;
}

static gboolean
opens_with_board (GBytes *text)
{
  g_autoptr (GInputStream) stream = g_memory_input_stream_new_from_bytes (text);
  g_autoptr (MotleyReader) reader = motley_reader_new (stream, NULL, NULL, NULL);
  g_autoptr (MotleySavedGame) game = motley_reader_next (reader, NULL);

  return game != NULL;
}

/* A short list of tiles, such as "3 1 2 4", can pass for a board, but is more likely an answer if
 * it is a right one. */
static gboolean
solves (GBytes *text, const MotleyBoard *board)
{
  g_autoptr (MotleyAnswer) answer = motley_answer_judge (text, board, MOTLEY_NOTATION_ANY, NULL);

  return answer != NULL && answer->result == MOTLEY_ANSWER_SOLVES && answer->n_legal > 0;
}

gboolean
motley_answer_detect (GBytes *text, const MotleyBoard *board)
{
  gsize size = g_bytes_get_size (text);
  g_autoptr (GBytes) beginning = g_bytes_new_from_bytes (text, 0, MIN (size, RECOGNISED_BYTES));
  g_autoptr (GInputStream) stream = g_memory_input_stream_new_from_bytes (beginning);
  g_autoptr (MotleyScanner) scanner = motley_scanner_new (stream, NULL, NULL);
  MotleyBookmark start = motley_scanner_hold (scanner);

  if (board->n_cells > 1 && opens_with_series (scanner, board))
    return TRUE;

  /* The other puzzle's moves are still an answer, and a wrong one. */
  for (guint family = 0; family < MOTLEY_N_FAMILIES; family++)
    {
      motley_scanner_rewind (scanner, &start);
      if (opens_with_list (scanner, board, motley_move_syntax_get (family)))
        return !opens_with_board (text) || (size <= RECOGNISED_BYTES && solves (text, board));
    }
  return FALSE;
}
