/* Cells under a header of bare numbers. CodeChef's problem SOPC013 gives the side of a k-Square so,
 * and Princeton's algorithms course that of a sliding board; only the second has a gap. Others give
 * the rows and columns, or the number of tiles and perhaps the gap's home. */

#include "config.h"

#include <glib/gi18n-lib.h>

#include "formats/boards/bare.h"
#include "formats/boards/codec.h"
#include "formats/boards/gap.h"
#include "formats/boards/layouts.h"
#include "formats/boards/plain.h"
#include "formats/text/line-kind.h"

/* Fewer numbers under a count are more likely the first row under a side. */
#define FEWEST_COUNTED_CELLS 6

static const MotleyFormat formats[MOTLEY_N_FAMILIES] = {
  [MOTLEY_FAMILY_KSQUARE] = MOTLEY_FORMAT_SOPC013,
  [MOTLEY_FAMILY_SLIDING] = MOTLEY_FORMAT_PRINCETON,
};

/* Whether the header above the last board serves this one too, as no line of @n_numbers comes. */
static gboolean
shares_header (MotleyInput *input, guint n_numbers)
{
  return input->reading.runs_together && input->header.size[MOTLEY_AXIS_X] != 0 &&
         (motley_line_take_census (motley_scanner_peek (input->scanner)).n_cells != n_numbers ||
          input->header.size[MOTLEY_AXIS_X] == n_numbers);
}

static gboolean
read_cells (MotleyCells *cells, MotleyInput *input, const MotleyShape *shape)
{
  motley_cells_init (cells, input, shape);
  return motley_cells_read_all (cells) && motley_cells_end_line (cells);
}

/* A header that shares its line could be the first cell of a faulty grid, so it must head a list.
 */
static gboolean
read_headed_cells (MotleyCells *cells, MotleyInput *input, const MotleyShape *shape)
{
  gboolean is_doubtful = !input->reading.is_usual && motley_scanner_is_mid_line (input->scanner);

  return read_cells (cells, input, shape) &&
         (!is_doubtful || (cells->rows->len == 1 && !cells->gap_was_empty) ||
          motley_input_refute (input));
}

/* Nothing else shows that the first number really was the side. */
static gboolean
check_sequel (MotleyInput *input)
{
  const char *line;

  if (input->reading.runs_together)
    return TRUE;
  line = motley_scanner_peek (input->scanner);
  if (motley_word_first (line).kind != MOTLEY_WORD_NUMBER || motley_line_is_number (line) ||
      motley_line_is_sentinel (line))
    return TRUE;
  return motley_scanner_fail (input->scanner,
                              _ ("these numbers are more than the board above holds"));
}

gboolean
motley_read_square (MotleyInput *input)
{
  MotleyFormat asked = input->options->format;
  g_auto (MotleyCells) cells = { 0 };
  gint64 side = input->header.size[MOTLEY_AXIS_X];
  MotleyShape shape;

  if (!shares_header (input, 1) &&
      !motley_input_read_count (input, &side, N_ ("expected the number of rows")))
    return FALSE;
  shape = input->header =
      motley_shape_sliding (motley_clamp_side (side), motley_clamp_side (side), 1);
  if (asked == MOTLEY_FORMAT_SOPC013)
    shape = motley_shape_ksquare (motley_clamp_side (side));
  if (!motley_input_check_shape (input, &shape) || !read_headed_cells (&cells, input, &shape) ||
      !check_sequel (input))
    return FALSE;
  if (asked == MOTLEY_FORMAT_DETECT)
    motley_cells_choose_family (&cells, &shape);

  /* The first layer of a cube that is cut off can pass for a k-Square. */
  if (input->reading.counted && !motley_shape_has_gap (&shape) && cells.rows->len != side)
    return motley_input_refute (input);
  input->format = formats[shape.family];
  return motley_input_add (input, motley_cells_finish (&cells, &shape), MOTLEY_ORIGIN_UNDER_SIDE) !=
         NULL;
}

/* The width of the rows, if there are several and all alike; else 0. */
static guint
find_width (const MotleyCells *cells)
{
  guint width = motley_cells_get_row (cells, 0)->count;

  for (guint row = 1; row < cells->rows->len; row++)
    if (motley_cells_get_row (cells, row)->count != width)
      return 0;
  return cells->rows->len > 1 && width > 1 ? width : 0;
}

static gboolean
is_list (const MotleyCells *cells)
{
  return cells->rows->len == 1 || cells->rows->len == cells->count;
}

static gboolean
has_given_size (const MotleyCells *cells)
{
  MotleyShape given = motley_input_get_given_shape (cells->input);

  return cells->input->options->has_size && motley_shape_count_cells (&given) == cells->count;
}

/* Rows, then columns; for a box, layers before them. The cells' own rows show if it is the other
 * way round. */
static gboolean
read_sides (MotleyInput *input)
{
  const char *line = motley_scanner_peek (input->scanner);
  guint n_sides = motley_line_take_census (line).n_cells == 3 ? 3 : 2;
  MotleyShape *header = &input->header;

  *header = motley_shape_sliding (1, 1, 1);
  for (guint axis = n_sides; axis-- > 0;)
    {
      gint64 side;

      if (!motley_input_read_count (input, &side, N_ ("expected the number of rows")))
        return FALSE;
      header->size[axis] = motley_clamp_side (side);
    }
  return motley_input_check_shape (input, header);
}

static MotleyShape
reverse_sides (const MotleyShape *shape)
{
  const guint *size = shape->size;

  return size[2] > 1 ? motley_shape_sliding (size[2], size[1], size[0])
                     : motley_shape_sliding (size[1], size[0], 1);
}

gboolean
motley_read_rows_columns (MotleyInput *input)
{
  g_auto (MotleyCells) cells = { 0 };
  MotleyShape shape, reversed;
  guint width;

  if ((!shares_header (input, input->header.size[MOTLEY_AXIS_Z] > 1 ? 3 : 2) &&
       !read_sides (input)) ||
      !read_headed_cells (&cells, input, &input->header))
    return FALSE;
  shape = input->header;
  reversed = reverse_sides (&shape);
  width = find_width (&cells);

  if (has_given_size (&cells))
    shape = motley_input_get_given_shape (input);
  else if (is_list (&cells) && !motley_shape_equal (&shape, &reversed))
    motley_note_offer (
        motley_input_note (input, MOTLEY_NOTE_ROWS_FIRST, motley_cells_get_row (&cells, 0)->line,
                           _ ("the header was taken to give the rows before the columns")),
        (MotleyChoice){ MOTLEY_CHOICE_SIZE, .shape = reversed });
  else if (width != shape.size[MOTLEY_AXIS_X] && width == reversed.size[MOTLEY_AXIS_X])
    shape = input->header = reversed;
  else if (!is_list (&cells) && width != shape.size[MOTLEY_AXIS_X] &&
           width != motley_shape_stride (&shape, MOTLEY_AXIS_Z))
    return motley_input_refute (input);
  return motley_bare_finish (&cells, &shape, MOTLEY_ORIGIN_ROWS) != NULL;
}

static gboolean
read_cell_count (MotleyInput *input)
{
  gint64 count;

  if (!motley_input_read_count (input, &count, N_ ("expected the number of tiles")))
    return FALSE;
  count += input->reading.layout != MOTLEY_TEXT_LAYOUT_CELL_COUNT;
  if (count < FEWEST_COUNTED_CELLS || count > MOTLEY_MAX_CELLS)
    return motley_scanner_fail (input->scanner, _ ("expected the number of tiles"));
  input->header = motley_shape_sliding (count, 1, 1);
  return TRUE;
}

/* A count gives no shape, so the cells' own rows must. */
static MotleyEntry *
finish_counted (MotleyCells *cells)
{
  guint width = find_width (cells);
  MotleyShape shape = motley_shape_sliding (width, cells->rows->len, 1);

  if (width == 0 && !is_list (cells))
    {
      motley_input_refute (cells->input);
      return NULL;
    }
  return width == 0 || has_given_size (cells)
             ? motley_bare_finish_list (cells, MOTLEY_ORIGIN_ROWS)
             : motley_bare_finish (cells, &shape, MOTLEY_ORIGIN_ROWS);
}

gboolean
motley_read_counted_cells (MotleyInput *input)
{
  g_auto (MotleyCells) cells = { 0 };

  if ((!shares_header (input, 1) && !read_cell_count (input)) ||
      !read_headed_cells (&cells, input, &input->header))
    return FALSE;

  /* The first row of a k-Square can pass for a list under its side. */
  motley_cells_settle_gap (&cells);
  if (input->reading.layout == MOTLEY_TEXT_LAYOUT_CELL_COUNT && cells.rows->len == 1 &&
      !motley_cells_have_gap (&cells))
    return motley_input_refute (input);
  return finish_counted (&cells) != NULL;
}

/* The tiles belong in order, round a gap at @home. */
static void
set_gap_home (MotleyEntry *entry, guint home)
{
  MotleyBoard *board = entry->game->start;
  g_autoptr (MotleyBoard) goal = motley_board_dup_goal (board);

  while (goal->gap > home)
    motley_board_swap (goal, goal->gap, goal->gap - 1);
  motley_board_set_goal (board, goal);
  entry->names_goal = TRUE;
  entry->named_goal = board->shape.goal;
}

/* The gap's home counts from 0, and -1 is the last cell. */
gboolean
motley_read_gap_home (MotleyInput *input)
{
  g_auto (MotleyCells) cells = { 0 };
  MotleyEntry *entry;
  guint64 line;
  gint64 home;

  if (!read_cell_count (input) ||
      !motley_input_read_count (input, &home, N_ ("expected the number of tiles")))
    return FALSE;
  line = motley_scanner_get_line (input->scanner);
  if (home < -1 || home >= input->header.size[MOTLEY_AXIS_X] ||
      motley_scanner_is_mid_line (input->scanner))
    return motley_input_refute (input);
  if (!read_cells (&cells, input, &input->header))
    return FALSE;

  /* In a column, the home could as well be a cell that was typed twice. */
  if ((cells.rows->len == cells.count && home != -1) || !motley_cells_have_gap (&cells))
    return motley_input_refute (input);
  entry = finish_counted (&cells);
  if (entry == NULL)
    return FALSE;
  set_gap_home (entry, home == -1 ? cells.count - 1 : home);
  if (home != -1)
    motley_input_note (input, MOTLEY_NOTE_GAP_HOME, line,
                       _ ("%d was read as the cell where the gap belongs, counting from 0"),
                       (int) home);
  return TRUE;
}

gboolean
motley_read_flow (MotleyInput *input)
{
  MotleyShape shape = motley_input_get_given_shape (input);
  g_auto (MotleyCells) cells = { 0 };

  return read_cells (&cells, input, &shape) &&
         motley_bare_finish (&cells, &shape, MOTLEY_ORIGIN_ROWS) != NULL;
}

gboolean
motley_read_like (MotleyInput *input, const MotleyShape *shape)
{
  guint side = shape->size[MOTLEY_AXIS_X], width;
  g_auto (MotleyCells) cells = { 0 };
  MotleyShape like = *shape;

  like.goal = MOTLEY_GOAL_GAP_LAST;
  if (!read_cells (&cells, input, &like))
    return FALSE;
  width = find_width (&cells);
  if (width != 0 && width % side != 0 && !has_given_size (&cells))
    return motley_scanner_fail_at (
        input->scanner, motley_cells_get_row (&cells, 0)->line, MOTLEY_ERROR_INVALID,
        _ ("the goal has rows of %u, but its board has rows of %u"), width, side);

  if (motley_shape_has_gap (&like))
    motley_cells_open_gap (&cells);
  return motley_input_add (input, motley_cells_finish (&cells, &like), MOTLEY_ORIGIN_STATED) !=
         NULL;
}

static void
write_board (GString *text, const MotleyBoard *board)
{
  guint side = board->shape.size[MOTLEY_AXIS_X];

  g_string_append_printf (text, "%u\n", side);
  motley_plain_write_rows (text, board, side, "");
}

const MotleyCodec motley_sopc013_codec = {
  .name = "sopc013",
  .suffix = ".in",
  .holds = { [MOTLEY_FAMILY_KSQUARE] = TRUE },
  /* Translators: “it” is a file format. */
  .holds_only = N_ ("it holds only k-Squares"),
  .fixes_goal = TRUE,
  .write_board = write_board,
};
