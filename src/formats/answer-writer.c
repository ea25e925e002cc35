#include "formats/answer-writer.h"

#include "formats/move-syntax.h"
#include "formats/text/digits.h"

#define BATCH 16000
#define NUMBERS_PER_LINE 1000
#define RUNS_PER_LINE 24

typedef struct
{
  GString *text;
  const char *line_end;
  const char *separator;
  guint per_line;
  guint n_on_line;

  MotleyMoveName *names;
  MotleyBoard *board; /* for numbers, which depend on the position */
  MotleyMove run_move;
  guint run_length;
} Pen;

static inline void
begin_item (Pen *pen)
{
  if (pen->n_on_line == pen->per_line)
    {
      g_string_append (pen->text, pen->line_end);
      pen->n_on_line = 0;
    }
  if (pen->n_on_line++ > 0 && pen->separator != NULL)
    g_string_append (pen->text, pen->separator);
}

static void
write_names (Pen *pen, const MotleyMove *moves, gsize n_moves)
{
  for (gsize i = 0; i < n_moves; i++)
    {
      begin_item (pen);
      motley_move_name_append (&pen->names[moves[i]], pen->text);
    }
}

static void
write_numbers (Pen *pen, const MotleyMove *moves, gsize n_moves)
{
  for (gsize i = 0; i < n_moves; i++)
    {
      guint arrival = pen->board->gap;

      motley_board_move (pen->board, moves[i]);
      begin_item (pen);
      motley_digits_write (pen->text, &pen->board->cells[arrival], 1, ' ');
    }
}

static void
end_run (Pen *pen)
{
  if (pen->run_length > 0)
    write_names (pen, &pen->run_move, 1);
  if (pen->run_length > 1)
    g_string_append_printf (pen->text, "%u", pen->run_length);
  pen->run_length = 0;
}

static void
write_runs (Pen *pen, const MotleyMove *moves, gsize n_moves)
{
  for (gsize i = 0; i < n_moves; i++)
    {
      if (moves[i] != pen->run_move)
        end_run (pen);
      pen->run_move = moves[i];
      pen->run_length++;
    }
}

void
motley_answer_write_moves (GString *text,
                           const MotleyBoard *board,
                           const MotleyMoveList *moves,
                           gsize from,
                           gsize to,
                           const MotleyAnswerStyle *style,
                           MotleyFlushFunc flush)
{
  const MotleyMoveSyntax *syntax = motley_move_syntax_get (board->shape.family);
  MotleyNotation notation = syntax->has_notations ? style->notation : MOTLEY_NOTATION_ANY;
  g_autofree MotleyMoveName *names = motley_move_names_new (board);
  g_autofree MotleyMove *batch = g_new (MotleyMove, MIN (to - from, BATCH));
  g_autoptr (MotleyBoard) position = NULL;
  void (*write) (Pen *, const MotleyMove *, gsize) = write_names;
  Pen pen = {
    .text = text,
    .line_end = style->line_end != NULL ? style->line_end : "\n",
    .per_line = syntax->moves_per_line,
    .names = names,
  };

  if (notation == MOTLEY_NOTATION_NUMBERS)
    {
      write = write_numbers;
      position = motley_board_copy (board);
      pen.board = position;
      pen.separator = " ";
      pen.per_line = NUMBERS_PER_LINE;
    }
  else if (syntax->has_notations && style->merge_runs)
    {
      write = write_runs;
      pen.separator = " ";
      pen.per_line = RUNS_PER_LINE;
    }

  for (gsize done = from; done < to; done += BATCH)
    {
      gsize n_moves = MIN (to - done, BATCH);

      motley_move_list_read (moves, done, n_moves, batch);
      for (gsize i = 0; notation == MOTLEY_NOTATION_GAP && i < n_moves; i++)
        batch[i] = motley_rules_invert (board->rules, batch[i]);
      write (&pen, batch, n_moves);
      if (done + n_moves == to)
        {
          end_run (&pen);
          g_string_append (text, pen.line_end);
        }
      if (flush != NULL && !flush (text))
        return;
    }
}

char *
motley_answer_to_string (const MotleyBoard *board,
                         const MotleyMoveList *moves,
                         const MotleyAnswerStyle *style)
{
  gsize length = motley_move_list_get_length (moves);
  GString *text = g_string_new (NULL);

  g_string_printf (text, "%zu\n", length);
  motley_answer_write_moves (text, board, moves, 0, length, style, NULL);
  return g_string_free (text, FALSE);
}
