/* Rows of numbers and nothing else, as people type them and spreadsheets save them. */

#include "config.h"

#include <glib/gi18n-lib.h>

#include "formats/boards/bare.h"
#include "formats/boards/gap.h"
#include "formats/boards/layouts.h"
#include "formats/text/line-kind.h"

/* The rows so far, which may hold several boards side by side. */
typedef struct
{
  MotleyCells *cells;
  guint n_abreast;
  guint n_seen;
  guint largest; /* of the tiles' magnitudes */
  guint n_ones;  /* of either sign */
  gboolean has_gap;
} Block;

static void
survey (Block *block)
{
  const MotleyReadOptions *options = block->cells->input->options;

  for (; block->n_seen < block->cells->count; block->n_seen++)
    {
      gint32 number = block->cells->values[block->n_seen];
      gboolean is_gap = number == 0 || (options->has_gap && number == options->gap);

      block->n_ones += ABS (number) == 1;
      block->has_gap |= is_gap || (block->cells->has_minus_one && block->n_ones > block->n_abreast);
      if (!is_gap)
        block->largest = MAX (block->largest, (guint) ABS (number));
    }
}

/* Whether no number is missing below the largest. */
static gboolean
is_whole (const Block *block)
{
  guint n_cells = block->cells->count / block->n_abreast;

  return block->largest + block->has_gap <= n_cells;
}

static gboolean
repeats_a_number (const Block *block, const char *line)
{
  for (MotleyWord word = motley_word_next (&line); motley_word_is_cell (&word);
       word = motley_word_next (&line))
    if (ABS (word.value) <= block->largest && word.value != 0 &&
        (word.value != -1 || block->cells->input->reading.is_usual))
      return TRUE;
  return FALSE;
}

/* Whether @line cannot belong to the numbers so far, because they make a whole board and it is a
 * title or holds one of them again. */
static gboolean
starts_afresh (const Block *block, const char *line)
{
  const MotleyCells *cells = block->cells;
  MotleyInput *input = cells->input;
  gboolean follows_blank = motley_scanner_follows_blank (input->scanner);
  gboolean is_column = input->reading.layout == MOTLEY_TEXT_LAYOUT_COLUMN;

  if (!follows_blank && !input->reading.runs_together)
    return FALSE;
  if (follows_blank && cells->rows->len > 1 && block->largest <= cells->count &&
      motley_line_is_title (line))
    return TRUE;
  if (!is_whole (block) || cells->rows->len < 3 - block->n_abreast ||
      (is_column && cells->count < 4))
    return FALSE;
  if (motley_line_is_title (line))
    return follows_blank ||
           !motley_line_is_faulty_row (line, motley_cells_get_row (cells, 0)->count);
  if (motley_line_is_sentinel (line))
    return is_column ? motley_cells_have_gap (cells) : motley_cells_get_row (cells, 0)->count > 1;
  return repeats_a_number (block, line) || motley_line_get_opening (line) != MOTLEY_OPENS_NOTHING;
}

static gboolean
read_rows (MotleyCells *cells, guint n_abreast)
{
  Block block = { cells, n_abreast, .n_seen = 0 };
  const char *line;

  do
    {
      if (!motley_cells_read_line (cells))
        return FALSE;
      survey (&block);
      line = motley_scanner_peek (cells->input->scanner);
    }
  while (line != NULL && !motley_line_opens_goal (line) && !starts_afresh (&block, line));
  return TRUE;
}

/* The height of the blocks between blank lines, if there are several and all alike; else 0. */
static guint
measure_blocks (const MotleyCells *cells)
{
  guint n_rows = cells->rows->len, height = 1;

  while (height < n_rows && !motley_cells_get_row (cells, height)->follows_blank)
    height++;
  if (height >= n_rows || n_rows % height != 0)
    return 0;
  for (guint row = 1; row < n_rows; row++)
    if (motley_cells_get_row (cells, row)->follows_blank != (row % height == 0))
      return 0;
  return height;
}

/* Evenly spaced blank lines may divide the layers of a box, or mean nothing. */
static gboolean
finish_layers (MotleyCells *cells, const MotleyShape *flat, guint height)
{
  MotleyInput *input = cells->input;
  guint width = flat->size[MOTLEY_AXIS_X], n_rows = flat->size[MOTLEY_AXIS_Y];
  gboolean is_cube = height == width && n_rows == width * width;
  MotleyShape shapes[] = { *flat, motley_shape_sliding (width, height, n_rows / height) };
  MotleyNote *note;

  if (motley_bare_finish (cells, &shapes[is_cube], MOTLEY_ORIGIN_ROWS) == NULL)
    return FALSE;
  if (!is_cube && n_rows != width)
    {
      motley_entry_free (g_queue_pop_tail (&input->entries));
      return motley_input_doubt_size (input, motley_cells_get_row (cells, 0)->line, shapes, 2);
    }

  note = motley_input_note (input, is_cube ? MOTLEY_NOTE_LAYERS : MOTLEY_NOTE_NO_LAYERS,
                            motley_cells_get_row (cells, height)->line, "%s",
                            is_cube ? _ ("blank lines were taken to divide layers")
                                    : _ ("blank lines were ignored"));
  motley_note_offer (note, (MotleyChoice){ MOTLEY_CHOICE_SIZE, .shape = shapes[!is_cube] });
  return TRUE;
}

static gboolean
finish_grid (MotleyCells *cells)
{
  MotleyShape shape = motley_input_get_given_shape (cells->input);
  guint height = 0;

  /* Lists look like a grid at first, if a label stands between them. */
  if (cells->input->n_entries == 0)
    cells->input->rows_are_lists =
        cells->rows->len == 1 && cells->input->options->format == MOTLEY_FORMAT_DETECT;
  if (cells->rows->len == 1 && cells->input->rows_are_lists)
    return motley_bare_finish_list (cells, MOTLEY_ORIGIN_ROWS) != NULL;
  if (!cells->input->options->has_size)
    {
      if (!motley_cells_measure (cells, &shape))
        return FALSE;
      height = measure_blocks (cells);
    }
  if (height > 1 && shape.size[MOTLEY_AXIS_X] > 1)
    return finish_layers (cells, &shape, height);
  return motley_bare_finish (cells, &shape, MOTLEY_ORIGIN_ROWS) != NULL;
}

gboolean
motley_read_grid (MotleyInput *input)
{
  g_auto (MotleyCells) cells = { 0 };

  motley_cells_init (&cells, input, NULL);
  if (!read_rows (&cells, 1))
    return FALSE;

  /* A row that is merely short shows nothing where the board's end is itself a guess. */
  motley_cells_restore_gap (&cells, !input->reading.runs_together ||
                                        motley_scanner_peek (input->scanner) == NULL ||
                                        motley_scanner_follows_blank (input->scanner));
  return finish_grid (&cells);
}

gboolean
motley_read_column (MotleyInput *input)
{
  g_auto (MotleyCells) cells = { 0 };
  MotleyShape shape;

  motley_cells_init (&cells, input, NULL);
  if (!read_rows (&cells, 1) || !motley_cells_measure (&cells, &shape))
    return FALSE;
  if (shape.size[MOTLEY_AXIS_X] > 1)
    return motley_input_refute (input);
  return motley_bare_finish_list (&cells, MOTLEY_ORIGIN_ROWS) != NULL;
}

/* Makes a board of the left or the right half of each row. The rows' counts are halved already. */
static gboolean
finish_half (const MotleyCells *both, guint width, gboolean right)
{
  MotleyCells half = *both;
  gboolean finished;

  half.count /= 2;
  half.capacity = half.count;
  half.values = g_new (gint32, half.count);
  for (guint row = 0; row < both->rows->len; row++)
    memcpy (half.values + (gsize) row * width, both->values + (gsize) (2 * row + right) * width,
            width * sizeof (gint32));

  finished = finish_grid (&half);
  motley_cells_clear (&half);
  return finished;
}

gboolean
motley_read_side_by_side (MotleyInput *input)
{
  g_auto (MotleyCells) both = { 0 };
  MotleyShape shape;
  guint width;

  motley_cells_init (&both, input, NULL);
  both.skips_arrows = TRUE;
  if (!read_rows (&both, 2) || !motley_cells_measure (&both, &shape))
    return FALSE;
  width = shape.size[MOTLEY_AXIS_X] / 2;
  if (width < 2 || shape.size[MOTLEY_AXIS_X] % 2 != 0)
    return motley_input_refute (input);

  for (guint row = 0; row < both.rows->len; row++)
    motley_cells_get_row (&both, row)->count = width;
  if (!finish_half (&both, width, FALSE))
    return FALSE;
  if (!finish_half (&both, width, TRUE))
    {
      motley_entry_free (g_queue_pop_tail (&input->entries));
      return FALSE;
    }
  if (both.saw_arrow)
    ((MotleyEntry *) g_queue_peek_tail (&input->entries))->role = MOTLEY_ROLE_GOAL;
  return TRUE;
}
