#include "config.h"

#include "formats/boards/cells.h"

#include <glib/gi18n-lib.h>

#include "core/rules.h"
#include "formats/boards/gap.h"
#include "formats/boards/numbering.h"
#include "formats/text/digits.h"
#include "formats/text/line-kind.h"

#define FIRST_CAPACITY 64
#define FEWEST_FOR_NEAR_MISS 9

void
motley_cells_init (MotleyCells *cells, MotleyInput *input, const MotleyShape *shape)
{
  *cells = (MotleyCells){ .input = input, .rows = g_array_set_size (input->rows, 0) };
  if (shape != NULL)
    {
      cells->board = motley_board_new_unfilled (shape);
      cells->values = cells->board->cells;
      cells->capacity = cells->board->n_cells;
    }
}

void
motley_cells_clear (MotleyCells *cells)
{
  if (cells->board != NULL)
    motley_board_free (cells->board);
  else
    g_free (cells->values);
}

static gboolean
is_full (const MotleyCells *cells)
{
  return cells->board != NULL && cells->count == cells->capacity;
}

static gboolean
fail_too_many (MotleyCells *cells, guint expected)
{
  return motley_scanner_fail (cells->input->scanner,
                              ngettext ("too many numbers for a board of %u cell",
                                        "too many numbers for a board of %u cells", expected),
                              expected);
}

gboolean
motley_cells_make_room (MotleyCells *cells)
{
  MotleyScanner *scanner = cells->input->scanner;

  if (cells->count < cells->capacity)
    return TRUE;
  if (is_full (cells))
    return fail_too_many (cells, cells->capacity);
  if (cells->count == MOTLEY_MAX_CELLS)
    return motley_scanner_fail_at (scanner, motley_scanner_get_line (scanner), MOTLEY_ERROR_LIMIT,
                                   _ ("the board is past the limit of 1,000,000 cells"));

  cells->capacity = CLAMP (2 * cells->capacity, FIRST_CAPACITY, MOTLEY_MAX_CELLS);
  cells->values = g_renew (gint32, cells->values, cells->capacity);
  return TRUE;
}

static gboolean
fail_not_number (MotleyCells *cells, guint64 line, const MotleyExcerpt *word)
{
  return motley_scanner_fail_at (cells->input->scanner, line, MOTLEY_ERROR_INVALID,
                                 _ ("“%s” is not a whole number"), word->text);
}

static gboolean
append (MotleyCells *cells, const MotleyWord *word, guint64 line)
{
  MotleyScanner *scanner = cells->input->scanner;

  if (!motley_word_is_cell (word))
    {
      MotleyExcerpt excerpt = motley_word_excerpt (word);

      return fail_not_number (cells, line, &excerpt);
    }
  if (ABS (word->value) > G_MAXINT32)
    /* Translators: %s is a number that is too large. */
    return motley_scanner_fail_at (scanner, line, MOTLEY_ERROR_INVALID, _ ("%s is out of range"),
                                   motley_word_excerpt (word).text);
  if (!motley_cells_make_room (cells))
    return FALSE;

  if (word->kind == MOTLEY_WORD_PLACEHOLDER && cells->placeholder_line == 0)
    {
      cells->placeholder_line = line;
      cells->placeholder = motley_word_excerpt (word);
    }
  cells->has_minus_one |= word->value == -1;
  cells->values[cells->count++] = word->value;
  return TRUE;
}

static MotleyRow
new_row (const MotleyScanner *scanner)
{
  return (MotleyRow){
    .line = motley_scanner_get_line (scanner),
    .follows_blank = motley_scanner_follows_blank (scanner),
    .narrowest = G_MAXUINT8,
  };
}

static void
extend_row (MotleyRow *row, guint spacing)
{
  spacing = MIN (spacing, G_MAXUINT8);
  if (row->count == 0)
    row->indent = spacing;
  else
    row->narrowest = MIN (row->narrowest, spacing);

  if (row->count > 0 && spacing > row->widest)
    {
      row->widest = spacing;
      row->before_widest = row->count;
    }
  row->count++;
}

/* For the cell that is about to join @row. */
static void
track_bars (MotleyRow *row, gboolean follows_bar)
{
  if (follows_bar && row->bar_period == 0)
    row->bar_period = row->count;
  else if (row->bar_period > 1 && follows_bar != (row->count % row->bar_period == 0))
    row->bar_period = 1;
}

/* Reads up to a slash, the end of the line, or the end of a board whose size is known. */
static gboolean
read_one_row (MotleyCells *cells)
{
  MotleyScanner *scanner = cells->input->scanner;
  const char *cursor = motley_scanner_peek (scanner);
  MotleyRow row = new_row (scanner);

  if (cursor == NULL || !motley_cells_make_room (cells))
    return FALSE;

  row.count =
      motley_digits_read (&cursor, cells->values + cells->count, cells->capacity - cells->count);
  cells->count += row.count;
  if (row.count > 1)
    row.narrowest = row.widest = 1;

  while (*cursor != '\0' && !is_full (cells))
    {
      const char *before = cursor;
      MotleyWord word = motley_word_next (&cursor);

      if (word.kind == MOTLEY_WORD_END || word.kind == MOTLEY_WORD_SLASH)
        {
          row.trail = MIN (word.spacing, G_MAXUINT8);
          break;
        }
      if (word.kind == MOTLEY_WORD_TEXT && cells->skips_arrows && motley_label_is_arrow (&word))
        {
          cells->saw_arrow = TRUE;
          continue;
        }
      if (word.kind == MOTLEY_WORD_TEXT && row.count > 0 && cells->board == NULL &&
          motley_line_opens_goal (word.text))
        {
          cursor = word.text;
          break;
        }
      if (!append (cells, &word, row.line))
        return FALSE;
      track_bars (&row, memchr (before, '|', word.text - before) != NULL);
      extend_row (&row, word.spacing);
    }

  if (row.count > 0)
    g_array_append_val (cells->rows, row);
  motley_scanner_advance (scanner, cursor);
  return TRUE;
}

gboolean
motley_cells_read_line (MotleyCells *cells)
{
  MotleyScanner *scanner = cells->input->scanner;

  do
    if (!read_one_row (cells))
      return FALSE;
  while (motley_scanner_is_mid_line (scanner) &&
         !motley_line_opens_goal (motley_scanner_peek (scanner)));
  return TRUE;
}

gboolean
motley_cells_add (MotleyCells *cells, const MotleyWord *word, guint64 line)
{
  MotleyRow row = { .line = line, .narrowest = G_MAXUINT8 };

  if (!append (cells, word, line))
    return FALSE;
  if (cells->rows->len == 0 || motley_cells_get_row (cells, cells->rows->len - 1)->line != row.line)
    g_array_append_val (cells->rows, row);
  motley_cells_get_row (cells, cells->rows->len - 1)->count++;
  return TRUE;
}

/* A board that is cut off may only be cut off for a trial, but no board repeats a number. */
static void
check_for_repeats (MotleyCells *cells)
{
  cells->input->refuted |=
      motley_scanner_met_horizon (cells->input->scanner) &&
      motley_numbers_count_distinct (cells->values, cells->count, MOTLEY_MAX_CELLS) + 1 <
          cells->count;
}

gboolean
motley_cells_fail_too_few (MotleyCells *cells, guint expected)
{
  MotleyScanner *scanner = cells->input->scanner;
  guint64 line = cells->rows->len > 0 ? motley_cells_get_row (cells, cells->rows->len - 1)->line
                                      : motley_scanner_get_line (scanner);

  check_for_repeats (cells);
  return motley_scanner_fail_at (scanner, line, MOTLEY_ERROR_INVALID,
                                 /* Translators: the plural follows the second number. */
                                 ngettext ("the board is cut off after %u of its %u number",
                                           "the board is cut off after %u of its %u numbers",
                                           expected),
                                 cells->count, expected);
}

static gboolean
starts_another_board (const char *line)
{
  MotleyWord word;

  if (g_ascii_isdigit (*line))
    return FALSE;
  word = motley_word_first (line);
  return word.kind == MOTLEY_WORD_TEXT &&
         (motley_rules_find (motley_word_excerpt (&word).text) != NULL ||
          motley_line_opens_goal (line));
}

gboolean
motley_cells_read_all (MotleyCells *cells)
{
  gboolean may_have_gap = motley_board_has_gap (cells->board);

  while (!is_full (cells))
    {
      const char *line = motley_scanner_peek (cells->input->scanner);

      if (may_have_gap && cells->count + 1 == cells->capacity)
        {
          MotleyWord next = motley_word_first (line);
          gboolean gap_is_next = motley_word_is_cell (&next) && next.value == 0;

          if (!gap_is_next && motley_cells_restore_gap (cells, FALSE))
            break;
          may_have_gap = FALSE;
        }
      if (line == NULL || starts_another_board (line))
        return motley_cells_fail_too_few (cells, cells->capacity);
      if (!read_one_row (cells))
        return FALSE;
    }
  return TRUE;
}

gboolean
motley_cells_end_line (MotleyCells *cells)
{
  MotleyScanner *scanner = cells->input->scanner;

  while (motley_scanner_is_mid_line (scanner))
    {
      const char *cursor = motley_scanner_peek (scanner);
      MotleyWord word;

      if (starts_another_board (cursor))
        break;
      word = motley_word_next (&cursor);
      if (word.kind != MOTLEY_WORD_END && word.kind != MOTLEY_WORD_SLASH)
        return append (cells, &word, motley_scanner_get_line (scanner));
      motley_scanner_advance (scanner, cursor);
    }
  return TRUE;
}

gboolean
motley_cells_measure (MotleyCells *cells, MotleyShape *shape)
{
  guint width = cells->rows->len > 0 ? motley_cells_get_row (cells, 0)->count : 0;

  for (guint i = 1; i < cells->rows->len; i++)
    {
      const MotleyRow *row = motley_cells_get_row (cells, i);

      cells->input->refuted |= row->count != width && i + 1 < cells->rows->len;
      if (row->count != width)
        return motley_scanner_fail_at (cells->input->scanner, row->line, MOTLEY_ERROR_INVALID,
                                       /* Translators: the plural follows the second number. */
                                       ngettext ("row %u has %u number, but the first row has %u",
                                                 "row %u has %u numbers, but the first row has %u",
                                                 row->count),
                                       i + 1, row->count, width);
    }
  *shape = motley_shape_sliding (width, cells->rows->len, 1);
  return TRUE;
}

void
motley_cells_choose_family (MotleyCells *cells, MotleyShape *shape)
{
  guint side = shape->size[MOTLEY_AXIS_X], n_negative = 0;

  motley_cells_settle_gap (cells);
  if (side != shape->size[MOTLEY_AXIS_Y] || shape->size[MOTLEY_AXIS_Z] > 1)
    return;
  for (guint cell = 0; cell < cells->count; cell++)
    n_negative += cells->values[cell] < 0;

  /* With both a 0 and signs the board is faulty, and the family decides which gets the blame. */
  if (n_negative > (cells->placeholder_line == 0 ? 1 : 0) || !motley_cells_have_gap (cells))
    *shape = motley_shape_ksquare (side);
}

static guint64
find_line (const MotleyCells *cells, guint cell)
{
  const MotleyRow *row = motley_cells_get_row (cells, 0);

  for (; cell >= row->count; row++)
    cell -= row->count;
  return row->line;
}

/* Whether the board would be whole if the number in @cell were its gap. */
static gboolean
may_be_gap (const MotleyBoard *board, guint cell)
{
  g_autofree gint32 *numbers = g_memdup2 (board->cells, board->n_cells * sizeof (gint32));

  numbers[cell] = 0;
  return ABS (board->cells[cell]) >= (gint32) board->n_cells &&
         motley_numbers_are_board (numbers, board->n_cells);
}

static gboolean
validate (MotleyCells *cells, MotleyBoard *board)
{
  MotleyInput *input = cells->input;
  g_autoptr (GError) error = NULL;
  guint bad_cell, n_right;

  if (motley_board_validate (board, &bad_cell, &error))
    return TRUE;

  n_right = motley_numbers_count_distinct (board->cells, board->n_cells, board->n_cells);
  input->near_miss = board->n_cells >= FEWEST_FOR_NEAR_MISS && n_right + 1 >= board->n_cells &&
                     motley_shape_count_dimensions (&board->shape) > 1;

  /* Where there is no gap for it to stand for, a placeholder is a slip of the pen. */
  if (cells->placeholder_line != 0 && board->cells[bad_cell] == 0)
    return fail_not_number (cells, cells->placeholder_line, &cells->placeholder);
  if (input->options->format != MOTLEY_FORMAT_SOPC013 && may_be_gap (board, bad_cell))
    motley_note_offer (motley_input_doubt (input, MOTLEY_NOTE_WHICH_GAP,
                                           find_line (cells, bad_cell), error->message),
                       (MotleyChoice){ MOTLEY_CHOICE_GAP, .gap = board->cells[bad_cell] });
  return motley_scanner_take_error (input->scanner, find_line (cells, bad_cell),
                                    g_steal_pointer (&error));
}

MotleyBoard *
motley_cells_finish (MotleyCells *cells, const MotleyShape *shape)
{
  g_autoptr (MotleyBoard) board = NULL;
  guint n_cells;

  check_for_repeats (cells);
  if (!motley_input_check_shape (cells->input, shape))
    return NULL;
  n_cells = motley_shape_count_cells (shape);
  if (cells->count < n_cells)
    motley_cells_fail_too_few (cells, n_cells);
  else if (cells->count > n_cells)
    fail_too_many (cells, n_cells);
  if (cells->count != n_cells)
    return NULL;

  if (motley_shape_has_gap (shape))
    motley_cells_settle_gap (cells);
  if (cells->board != NULL)
    {
      board = g_steal_pointer (&cells->board);
      memcpy (board->shape.size, shape->size, sizeof shape->size);
      board->shape.family = shape->family;
      board->rules = motley_rules_get (shape->family);
      cells->values = NULL;
    }
  else
    {
      board = motley_board_new_unfilled (shape);
      memcpy (board->cells, cells->values, n_cells * sizeof (gint32));
    }
  return validate (cells, board) ? g_steal_pointer (&board) : NULL;
}
