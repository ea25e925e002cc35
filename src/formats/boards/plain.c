/* A header such as "ksquare 2" or "slide 4x4 gap-first", then the cells. A goal that has no name
 * follows under its label, as in any other text. */

#include "config.h"

#include "formats/boards/plain.h"

#include <glib/gi18n-lib.h>

#include "formats/boards/codec.h"
#include "formats/boards/layouts.h"
#include "formats/text/digits.h"

static gboolean
is_times_sign (const MotleyWord *word)
{
  return motley_word_is (word, "x") || motley_word_is (word, "×");
}

/* The size as one word, though it be typed as "3 x 3". */
static MotleyExcerpt
read_size (const char **cursor)
{
  MotleyWord word = motley_word_next (cursor);
  MotleyExcerpt size = motley_word_excerpt (&word);

  for (gboolean spaced = word.kind == MOTLEY_WORD_NUMBER; spaced;)
    {
      const char *ahead = *cursor;
      MotleyWord sign = motley_word_next (&ahead), side = motley_word_next (&ahead);

      spaced = is_times_sign (&sign) && side.kind == MOTLEY_WORD_NUMBER;
      if (spaced)
        {
          g_strlcat (size.text, "x", sizeof size.text);
          g_strlcat (size.text, motley_word_excerpt (&side).text, sizeof size.text);
          *cursor = ahead;
        }
    }
  return size;
}

gboolean
motley_plain_parse_header (MotleyInput *input, const char **cursor, MotleyShape *shape)
{
  MotleyScanner *scanner = input->scanner;
  MotleyWord keyword = motley_word_next (cursor), goal;
  MotleyExcerpt size = read_size (cursor);
  GError *error = NULL;

  if (!motley_shape_parse (shape, motley_word_excerpt (&keyword).text, size.text, &error))
    return motley_scanner_take_error (scanner, motley_scanner_get_line (scanner), error);

  goal = motley_word_first (*cursor);
  if (goal.kind != MOTLEY_WORD_TEXT)
    return TRUE;
  *cursor = goal.text + goal.length;
  if (!motley_goal_parse (&shape->goal, motley_word_excerpt (&goal).text))
    return motley_scanner_fail (
        scanner,
        /* Translators: leave the three names as they are. */
        _ ("“%s” is not a goal: expected “gap-last”, “gap-first” or “snail”"),
        motley_word_excerpt (&goal).text);
  return motley_input_check_goal (input, shape->goal, shape);
}

/* The cells may be laid out in any way, but this one suggests that the sides were mixed up. */
static void
note_transposed (MotleyCells *cells, const MotleyShape *shape)
{
  guint width = shape->size[MOTLEY_AXIS_X], height = shape->size[MOTLEY_AXIS_Y];
  const MotleyRow *row = motley_cells_get_row (cells, 0);

  if (width > 1 && height > 1 && width != height && row->count == height)
    motley_input_note (cells->input, MOTLEY_NOTE_WIDTH_FIRST, row->line,
                       _ ("a size gives the width first, so these numbers were read in rows of %u"),
                       width);
}

gboolean
motley_read_plain (MotleyInput *input)
{
  const char *cursor = motley_scanner_peek (input->scanner);
  g_auto (MotleyCells) cells = { 0 };
  MotleyShape shape;

  if (input->n_entries > 0 && motley_word_first (cursor).kind == MOTLEY_WORD_NUMBER)
    return motley_scanner_fail (input->scanner,
                                _ ("these numbers are more than the board above holds"));
  if (!motley_plain_parse_header (input, &cursor, &shape))
    return FALSE;
  motley_scanner_advance (input->scanner, cursor);

  motley_cells_init (&cells, input, &shape);
  if (!motley_cells_read_all (&cells) || !motley_cells_end_line (&cells))
    return FALSE;
  note_transposed (&cells, &shape);
  return motley_input_add (input, motley_cells_finish (&cells, &shape), MOTLEY_ORIGIN_STATED) !=
         NULL;
}

void
motley_plain_write_rows (GString *text, const MotleyBoard *board, guint width, const char *prefix)
{
  for (guint cell = 0; cell < board->n_cells; cell += width)
    {
      g_string_append (text, prefix);
      motley_digits_write (text, board->cells + cell, width, ' ');
      g_string_append_c (text, '\n');
    }
}

static void
write_board (GString *text, const MotleyBoard *board)
{
  g_autofree char *header = motley_shape_to_string (&board->shape);

  g_string_append_printf (text, "%s\n", header);
  motley_plain_write_rows (text, board, board->shape.size[MOTLEY_AXIS_X], "");
  if (board->shape.goal == MOTLEY_GOAL_GIVEN)
    {
      g_autoptr (MotleyBoard) goal = motley_board_dup_goal (board);

      g_string_append (text, "goal\n");
      motley_plain_write_rows (text, goal, board->shape.size[MOTLEY_AXIS_X], "");
    }
}

const MotleyCodec motley_plain_codec = {
  .name = "plain",
  .suffix = ".txt",
  .write_board = write_board,
};
