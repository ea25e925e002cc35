#include "formats/reading/detect.h"

#include "formats/text/line-kind.h"

/* clang-format off */
static const struct
{
  MotleyFormat format;
  MotleyTextLayoutFunc read;
} layouts[MOTLEY_N_TEXT_LAYOUTS] = {
  [MOTLEY_TEXT_LAYOUT_PLAIN] = { MOTLEY_FORMAT_PLAIN, motley_read_plain },
  [MOTLEY_TEXT_LAYOUT_SAVED_GAME] = { MOTLEY_FORMAT_MOTLEY, motley_read_saved_game },
  [MOTLEY_TEXT_LAYOUT_TATHAM] = { MOTLEY_FORMAT_TATHAM, motley_read_tatham },
  [MOTLEY_TEXT_LAYOUT_BRACKETS] = { MOTLEY_FORMAT_JSON, motley_read_brackets },
  [MOTLEY_TEXT_LAYOUT_SLASHES] = { MOTLEY_FORMAT_SLIDYSIM, motley_read_slashes },
  [MOTLEY_TEXT_LAYOUT_GRID] = { MOTLEY_FORMAT_GRID, motley_read_grid },
  [MOTLEY_TEXT_LAYOUT_COLUMN] = { MOTLEY_FORMAT_GRID, motley_read_column },
  [MOTLEY_TEXT_LAYOUT_SIDE_BY_SIDE] = { MOTLEY_FORMAT_GRID, motley_read_side_by_side },
  [MOTLEY_TEXT_LAYOUT_LIST] = { MOTLEY_FORMAT_LIST, motley_read_list },
  [MOTLEY_TEXT_LAYOUT_TABLE] = { MOTLEY_FORMAT_LIST, motley_read_table },
  [MOTLEY_TEXT_LAYOUT_CUBE_SIDE] = { MOTLEY_FORMAT_UVA716, motley_read_cube },
  [MOTLEY_TEXT_LAYOUT_SQUARE_SIDE] = { MOTLEY_FORMAT_SOPC013, motley_read_square },
  [MOTLEY_TEXT_LAYOUT_ROWS_COLUMNS] = { MOTLEY_FORMAT_GRID, motley_read_rows_columns },
  [MOTLEY_TEXT_LAYOUT_TILE_COUNT] = { MOTLEY_FORMAT_GRID, motley_read_counted_cells },
  [MOTLEY_TEXT_LAYOUT_CELL_COUNT] = { MOTLEY_FORMAT_GRID, motley_read_counted_cells },
  [MOTLEY_TEXT_LAYOUT_GAP_HOME] = { MOTLEY_FORMAT_GRID, motley_read_gap_home },
  [MOTLEY_TEXT_LAYOUT_FLOW] = { MOTLEY_FORMAT_GRID, motley_read_flow },
  [MOTLEY_TEXT_LAYOUT_SCRAMBLE] = { MOTLEY_FORMAT_LIST, motley_read_scramble },
};
/* clang-format on */

MotleyFormat
motley_text_layout_get_format (MotleyTextLayout layout)
{
  return layouts[layout].format;
}

MotleyTextLayoutFunc
motley_text_layout_get_func (MotleyTextLayout layout)
{
  return layouts[layout].read;
}

MotleyTextLayout
motley_text_layout_of_format (MotleyFormat format)
{
  MotleyTextLayout layout = MOTLEY_TEXT_LAYOUT_DETECT;

  if (format == MOTLEY_FORMAT_PRINCETON)
    return MOTLEY_TEXT_LAYOUT_SQUARE_SIDE;
  while (layouts[layout].format != format)
    layout++;
  return layout;
}

/* A 2×2 board with an empty cell in its first row opens with a lone number, as the judges' inputs
 * do. None of those ends there with two numbers that make up 1, 2 and 3. */
static gboolean
is_tiny_grid (MotleyScanner *scanner, guint distance)
{
  gint64 a = motley_word_first (motley_scanner_peek_ahead (scanner, distance)).value, b, c;
  const char *cursor = motley_scanner_peek_ahead (scanner, distance + 1);

  if (cursor == NULL || motley_scanner_peek_ahead (scanner, distance + 2) != NULL)
    return FALSE;
  b = motley_word_next (&cursor).value;
  c = motley_word_first (cursor).value;
  return motley_line_is_number (cursor) && MIN (a, MIN (b, c)) == 1 && MAX (a, MAX (b, c)) == 3 &&
         a + b + c == 6;
}

/* Both judges' inputs open with a lone number. Only UVa's has a second one, unless the other is
 * the k-Square of one cell, "1" and "1": no cube's first layer is a lone number but 0. */
static MotleyTextLayout
detect_judge (MotleyScanner *scanner)
{
  gint64 first = motley_word_first (motley_scanner_peek (scanner)).value;
  const char *line = motley_scanner_peek_ahead (scanner, 1);
  gint64 second = motley_word_first (line).value;

  if (!motley_line_is_number (line) || (first == 1 && second < 1))
    return MOTLEY_TEXT_LAYOUT_SQUARE_SIDE;
  if (first == 1 && second == 1)
    {
      line = motley_scanner_peek_ahead (scanner, 2);
      if (line == NULL ||
          (motley_word_first (line).value != 0 && motley_scanner_peek_ahead (scanner, 3) != NULL))
        return MOTLEY_TEXT_LAYOUT_SQUARE_SIDE;
    }
  return first == 2 && is_tiny_grid (scanner, 1) ? MOTLEY_TEXT_LAYOUT_SQUARE_SIDE
                                                 : MOTLEY_TEXT_LAYOUT_CUBE_SIDE;
}

static gboolean
holds_one_and_two (const char *line)
{
  gboolean one = FALSE, two = FALSE;

  for (MotleyWord word = motley_word_next (&line); word.kind != MOTLEY_WORD_END;
       word = motley_word_next (&line))
    {
      one |= ABS (word.value) == 1;
      two |= ABS (word.value) == 2;
    }
  return one && two;
}

static gboolean
has_slash (const char *line)
{
  MotleyWord word;

  do
    word = motley_word_next (&line);
  while (word.kind != MOTLEY_WORD_END && word.kind != MOTLEY_WORD_SLASH);
  return word.kind == MOTLEY_WORD_SLASH && motley_word_first (line).kind != MOTLEY_WORD_END;
}

MotleyTextLayout
motley_text_layout_detect (MotleyScanner *scanner)
{
  static const MotleyTextLayout announced[] = {
    [MOTLEY_OPENS_PLAIN] = MOTLEY_TEXT_LAYOUT_PLAIN,
    [MOTLEY_OPENS_SAVED_GAME] = MOTLEY_TEXT_LAYOUT_SAVED_GAME,
    [MOTLEY_OPENS_TATHAM_ID] = MOTLEY_TEXT_LAYOUT_TATHAM,
    [MOTLEY_OPENS_TATHAM_SAVE] = MOTLEY_TEXT_LAYOUT_TATHAM,
    [MOTLEY_OPENS_BRACKETS] = MOTLEY_TEXT_LAYOUT_BRACKETS,
  };
  const char *line = motley_scanner_peek (scanner), *next;
  MotleyOpening opening = motley_line_get_opening (line);

  if (opening != MOTLEY_OPENS_NOTHING)
    return announced[opening];
  if (motley_line_is_number (line))
    return is_tiny_grid (scanner, 0) && strpbrk (line, " \t,;|") != NULL ? MOTLEY_TEXT_LAYOUT_GRID
                                                                         : detect_judge (scanner);
  if (has_slash (line))
    return MOTLEY_TEXT_LAYOUT_SLASHES;

  /* Two rows of one board share no number, whereas any two boards do. */
  next = motley_scanner_peek_ahead (scanner, 1);
  if (next == NULL || (holds_one_and_two (line) && holds_one_and_two (next)))
    return MOTLEY_TEXT_LAYOUT_LIST;
  return MOTLEY_TEXT_LAYOUT_GRID;
}
