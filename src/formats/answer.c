#include "formats/answer.h"

#include "formats/answer-reader.h"
#include "formats/notation.h"
#include "formats/scanner.h"
#include "formats/word.h"

#define MOVES_PER_WRITE 16000
#define RECOGNISED_BYTES 4096

void
motley_answer_append_moves (GString *text,
                            const MotleyMoveList *moves,
                            const MotleyBoard *board,
                            gsize from,
                            gsize n_moves,
                            const char *line_end)
{
  guint per_line = motley_notation_get (board->shape.family)->moves_per_line;
  guint left_on_line = per_line - from % per_line;
  gsize length = motley_move_list_get_length (moves);
  g_autofree MotleyMoveName *names = motley_notation_list_names (board);
  g_autofree MotleyMove *batch = g_new (MotleyMove, n_moves);

  motley_move_list_read (moves, from, n_moves, batch);
  for (gsize i = 0; i < n_moves; i++)
    {
      motley_move_name_append (&names[batch[i]], text);
      if (--left_on_line == 0 || from + i + 1 == length)
        {
          g_string_append (text, line_end);
          left_on_line = per_line;
        }
    }
}

gboolean
motley_answer_write (const MotleyMoveList *moves,
                     const MotleyBoard *board,
                     GOutputStream *stream,
                     GCancellable *cancellable,
                     GError **error)
{
  gsize length = motley_move_list_get_length (moves), done = 0;
  g_autoptr (GString) text = g_string_new (NULL);

  g_string_printf (text, "%zu\n", length);
  do
    {
      gsize n_moves = MIN (length - done, MOVES_PER_WRITE);

      motley_answer_append_moves (text, moves, board, done, n_moves, "\n");
      if (!g_output_stream_write_all (stream, text->str, text->len, NULL, cancellable, error))
        return FALSE;
      g_string_truncate (text, 0);
      done += n_moves;
    }
  while (done < length);
  return TRUE;
}

/* The first few moves decide, since the line may have been cut short for this test. */
static gboolean
opens_with_moves (const char *cursor, const MotleyNotation *notation)
{
  MotleyMove move;
  guint repeats, n_moves = 0;

  while (*(cursor = motley_notation_skip (cursor)) != '\0' && n_moves < 8)
    {
      if (!notation->parse (&cursor, &move, &repeats))
        return FALSE;
      n_moves++;
    }
  return n_moves > 0;
}

gboolean
motley_answer_recognise (const char *text)
{
  gsize length = strnlen (text, RECOGNISED_BYTES);
  g_autoptr (GInputStream) stream = g_memory_input_stream_new_from_data (text, length, NULL);
  g_autoptr (MotleyScanner) scanner = motley_scanner_new (stream, NULL, NULL);
  const char *line = motley_scanner_skip_label (scanner);
  MotleyWord count = motley_word_first (line);

  if (count.kind == MOTLEY_WORD_NUMBER)
    {
      motley_scanner_advance (scanner, count.text + count.length);
      line = motley_scanner_peek (scanner);
    }
  if (line == NULL)
    return count.kind == MOTLEY_WORD_NUMBER && count.value == 0;

  /* A title that happens to spell moves, such as "R2", has numbers below it. */
  if (motley_word_first (motley_scanner_peek_ahead (scanner, 1)).kind == MOTLEY_WORD_NUMBER &&
      count.kind != MOTLEY_WORD_NUMBER)
    return FALSE;
  for (guint family = 0; family < MOTLEY_N_FAMILIES; family++)
    if (opens_with_moves (line, motley_notation_get (family)))
      return TRUE;
  return FALSE;
}

MotleyMoveList *
motley_answer_parse (const char *text, const MotleyBoard *board, GError **error)
{
  g_autoptr (GInputStream) stream = g_memory_input_stream_new_from_data (text, strlen (text), NULL);
  g_autoptr (MotleyAnswerReader) reader = motley_answer_reader_new (stream, NULL);
  g_autofree char *fault = NULL;
  g_autoptr (MotleyMoveList) moves = motley_answer_reader_next (reader, board, 0, &fault, error);

  if (fault != NULL)
    g_set_error_literal (error, MOTLEY_ERROR, MOTLEY_ERROR_INVALID, fault);
  if (moves == NULL || !motley_answer_reader_end (reader, error))
    return NULL;
  return g_steal_pointer (&moves);
}
