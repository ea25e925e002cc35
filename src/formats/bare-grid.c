/* Rows of numbers and nothing else, as people type them and spreadsheets save them. */

#include "config.h"

#include <glib/gi18n-lib.h>

#include "formats/codec.h"

static gboolean
has_signs (const MotleyBoard *board)
{
  for (guint cell = 0; cell < board->n_cells; cell++)
    if (board->cells[cell] < 0)
      return TRUE;
  return FALSE;
}

MotleySavedGame *
motley_bare_grid_finish (MotleyCells *cells, const MotleyShape *shape)
{
  MotleyShape chosen = *shape;
  MotleySavedGame *game;

  motley_cells_choose_family (cells, &chosen);
  game = motley_cells_finish (cells, &chosen);
  if (game != NULL && !motley_board_has_gap (game->start) && !has_signs (game->start))
    motley_input_note (cells->input, MOTLEY_NOTE_NO_GAP, motley_cells_get_row (cells, 0)->line,
                       _ ("there is no gap, so this was read as a k-Square; "
                          "for a sliding board, write the gap as 0"));
  return game;
}

/* Whether @line cannot belong to the numbers so far, because they make a whole board and it is a
 * title or holds one of them again. @largest is their greatest magnitude. */
static gboolean
starts_afresh (const MotleyCells *cells, guint largest, const char *line)
{
  if (largest > cells->count || cells->rows->len < 2)
    return FALSE;
  if (motley_detect_title (line))
    return TRUE;
  for (MotleyWord word = motley_word_next (&line); motley_word_is_cell (&word);
       word = motley_word_next (&line))
    if (ABS (word.value) <= largest && word.value != 0)
      return TRUE;
  return FALSE;
}

static gboolean
read_rows (MotleyCells *cells)
{
  MotleyScanner *scanner = cells->input->scanner;
  guint largest = 0, n_seen = 0;
  const char *line;

  do
    {
      if (!motley_cells_read_line (cells))
        return FALSE;
      for (; n_seen < cells->count; n_seen++)
        largest = MAX (largest, (guint) ABS (cells->values[n_seen]));
      line = motley_scanner_peek (scanner);
    }
  while (line != NULL &&
         !(motley_scanner_follows_blank (scanner) && starts_afresh (cells, largest, line)));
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
find_layers (MotleyCells *cells, MotleyShape *shape)
{
  MotleyInput *input = cells->input;
  guint width = shape->size[MOTLEY_AXIS_X], n_rows = shape->size[MOTLEY_AXIS_Y];
  guint height = measure_blocks (cells);
  g_autofree char *other = NULL;
  gboolean is_cube;

  if (height < 2 || width < 2)
    return TRUE;

  is_cube = height == width && n_rows == width * width;
  input->choices[is_cube] = *shape;
  input->choices[!is_cube] = motley_shape_sliding (width, height, n_rows / height);
  if (!is_cube && n_rows != width)
    {
      input->n_choices = 2;
      return motley_input_fail_ambiguous (input, motley_cells_get_row (cells, 0)->line);
    }

  *shape = input->choices[0];
  other = motley_shape_to_string (&input->choices[1]);
  motley_input_note (
      input, is_cube ? MOTLEY_NOTE_LAYERS : MOTLEY_NOTE_NO_LAYERS,
      motley_cells_get_row (cells, height)->line,
      /* Translators: %s is a header, such as “slide 3x9”. Leave --size as it is. */
      is_cube ? _ ("blank lines were taken to divide layers; if they do not, put "
                   "“%s” above the numbers, or give motley-cli the option --size")
              /* Translators: %s is a header, such as “slide 3x3x3”. Leave --size as it is. */
              : _ ("blank lines were ignored; if they divide layers, put “%s” "
                   "above the numbers, or give motley-cli the option --size"),
      other);
  return TRUE;
}

static void
note_title (MotleyInput *input, const MotleyShape *shape)
{
  g_autofree char *header = motley_shape_to_string (shape);

  /* It may have been a header with a slip in it, so the user should see what was made of it. */
  motley_input_note (input, MOTLEY_NOTE_TITLE, input->title_line,
                     /* Translators: %s is a header, such as “slide 4x4”. */
                     _ ("this line was skipped as a title, and the numbers were read as “%s”"),
                     header);
}

static MotleySavedGame *
read_game (MotleyInput *input)
{
  const guint *size = input->options.size;
  g_auto (MotleyCells) cells = { 0 };
  MotleySavedGame *game;
  MotleyShape shape;

  if (input->n_games > 0 && !motley_detect_skip_title (input))
    return NULL;
  motley_cells_init (&cells, input, NULL);
  if (!read_rows (&cells))
    return NULL;
  motley_cells_restore_gap (&cells, TRUE);

  if (input->options.has_size)
    shape = motley_shape_sliding (size[0], size[1], size[2]);
  else if (!motley_cells_measure (&cells, &shape) || !find_layers (&cells, &shape))
    return NULL;

  game = motley_bare_grid_finish (&cells, &shape);
  if (game != NULL && input->title_line != 0)
    note_title (input, &game->start->shape);
  return game;
}

const MotleyCodec motley_bare_grid_codec = {
  .name = "grid",
  .suffix = ".txt",
  .read = read_game,
};
