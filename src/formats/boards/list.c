/* One board a line, as bare numbers, and perhaps with other columns round them. */

#include "config.h"

#include <glib/gi18n-lib.h>

#include "formats/boards/bare.h"
#include "formats/boards/gap.h"
#include "formats/boards/layouts.h"
#include "formats/boards/numbering.h"

#define SMALLEST_TABLE_SIDE 3

/* Published lists of 4×4 and 5×5 boards put an index before each, or its length after, or both. */
static void
drop_annotations (MotleyCells *cells)
{
  MotleyInput *input = cells->input;
  guint n_cells = cells->count > 25 ? 25 : 16, n_extra = cells->count - n_cells;
  gboolean indexed, bare;

  if (cells->count <= n_cells || n_extra > 2 || input->options->has_size)
    return;
  if (n_extra == 2 && motley_numbers_are_board (cells->values, cells->count))
    return;

  indexed = motley_numbers_are_board (cells->values + 1, n_cells);
  bare = n_extra == 1 && motley_numbers_are_board (cells->values, n_cells);
  if (bare != indexed)
    input->lengths_last = bare;
  else if (!bare && n_extra == 2)
    return;

  /* A faulty line is cut like the lines before it, so that the right numbers get the blame. */
  if (!input->lengths_last)
    memmove (cells->values, cells->values + 1, n_cells * sizeof (gint32));
  cells->count = n_cells;
}

/* Semicolons have been respelt as slashes, so here they state the shape. */
static gboolean
finish_rows (MotleyCells *cells, MotleyOrigin origin)
{
  MotleyShape shape;

  if (!motley_cells_measure (cells, &shape))
    return FALSE;
  if (cells->input->options->has_size)
    shape = motley_input_get_given_shape (cells->input);
  return motley_bare_finish (cells, &shape, origin) != NULL;
}

gboolean
motley_read_list (MotleyInput *input)
{
  MotleySpelling spelling = input->reading.spelling;
  gboolean is_published_form = (spelling & ~MOTLEY_SPELLING_SEMICOLONS) == 0;
  MotleyOrigin origin = is_published_form ? MOTLEY_ORIGIN_LIST : MOTLEY_ORIGIN_ROWS;
  g_auto (MotleyCells) cells = { 0 };

  motley_cells_init (&cells, input, NULL);
  if (!motley_cells_read_line (&cells))
    return FALSE;
  motley_cells_restore_gap (&cells, FALSE);
  if (spelling & MOTLEY_SPELLING_SEMICOLONS && cells.rows->len > 1)
    return finish_rows (&cells, origin);
  drop_annotations (&cells);
  return motley_bare_finish_list (&cells, origin) != NULL;
}

/* The largest square that fits in @n_numbers. One more would make a square that has lost a number,
 * and no table. */
static guint
count_table_cells (const MotleyInput *input, guint n_numbers)
{
  MotleyShape given = motley_input_get_given_shape (input);
  guint side = SMALLEST_TABLE_SIDE;

  if (input->options->has_size)
    return motley_shape_count_cells (&given);
  while ((side + 1) * (side + 1) <= n_numbers + 1)
    side++;
  return side * side;
}

/* Words before the first number are the name of the case. */
static char *
read_name (const char **cursor)
{
  const char *start = motley_word_first (*cursor).text, *end = start;

  for (MotleyWord word = motley_word_first (*cursor); word.kind == MOTLEY_WORD_TEXT;
       word = motley_word_first (*cursor))
    *cursor = end = word.text + word.length;
  return motley_label_dup_name (start, end);
}

/* A single letter may be a cell too, in another spelling. */
static guint
count_leading_cells (const char *cursor)
{
  guint count = 0;

  for (MotleyWord word = motley_word_next (&cursor);
       motley_word_is_cell (&word) || word.length == 1; word = motley_word_next (&cursor))
    count++;
  return count;
}

gboolean
motley_read_table (MotleyInput *input)
{
  const char *cursor = motley_scanner_peek (input->scanner);
  guint64 line = motley_scanner_get_line (input->scanner);
  g_autofree char *name = read_name (&cursor);
  guint n_cells = count_table_cells (input, count_leading_cells (cursor));
  g_auto (MotleyCells) cells = { 0 };
  MotleyEntry *entry;

  for (guint i = 0; i < input->reading.n_leading; i++)
    motley_word_next (&cursor);

  motley_cells_init (&cells, input, NULL);
  while (cells.count < n_cells)
    {
      MotleyWord word = motley_word_next (&cursor);

      if (word.kind == MOTLEY_WORD_END)
        return motley_cells_fail_too_few (&cells, n_cells);
      if (!motley_cells_add (&cells, &word, line))
        return FALSE;
    }
  motley_scanner_skip_line (input->scanner);

  entry = motley_bare_finish_list (&cells, MOTLEY_ORIGIN_ROWS);
  if (entry == NULL)
    return FALSE;
  entry->game->name = g_steal_pointer (&name);
  motley_input_note (input, MOTLEY_NOTE_COLUMNS, line,
                     /* Translators: both count the numbers of a line, from 1. */
                     _ ("numbers %u to %u were read as the board, and the other columns skipped"),
                     input->reading.n_leading + 1, input->reading.n_leading + cells.count);
  return TRUE;
}
