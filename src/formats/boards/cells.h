#pragma once

#include "formats/boards/input.h"
#include "formats/boards/row.h"

/* The numbers of one board as they are gathered. An input has one of these at a time. */
typedef struct
{
  MotleyInput *input;
  MotleyBoard *board; /* holds @values if the size was known beforehand */
  gint32 *values;
  guint count;
  guint capacity;
  GArray *rows; /* of MotleyRow, none of them empty */

  guint64 placeholder_line; /* of the first placeholder, or 0 */
  MotleyExcerpt placeholder;
  gboolean has_minus_one;
  gboolean gap_was_empty;
  gboolean gap_is_settled;

  gboolean skips_arrows; /* otherwise one ends the line, since a goal follows */
  gboolean saw_arrow;
} MotleyCells;

/* @shape is NULL if it is not known yet, and otherwise within the limits. */
void motley_cells_init (MotleyCells *cells, MotleyInput *input, const MotleyShape *shape);
void motley_cells_clear (MotleyCells *cells);

/* For one more cell. It fails if the board is full. */
gboolean motley_cells_make_room (MotleyCells *cells);

/* Reads the rest of the line, up to any goal's label. Slashes divide the rows. */
gboolean motley_cells_read_line (MotleyCells *cells);

/* For a format that finds the words itself. Each line counts as a row. */
gboolean motley_cells_add (MotleyCells *cells, const MotleyWord *word, guint64 line);

/* Fills a board whose size is known, whatever the lengths of its rows. */
gboolean motley_cells_read_all (MotleyCells *cells);

/* Fails if more cells follow on the line where the last of them stood. */
gboolean motley_cells_end_line (MotleyCells *cells);

gboolean motley_cells_fail_too_few (MotleyCells *cells, guint expected);

/* The flat shape of the rows, which fails unless they are equally long. */
gboolean motley_cells_measure (MotleyCells *cells, MotleyShape *shape);

/* Makes a sliding @shape that is flat and square a k-Square, if the numbers are a k-Square's. */
void motley_cells_choose_family (MotleyCells *cells, MotleyShape *shape);

/* Checks the limits and the numbers, and makes the board. */
MotleyBoard *motley_cells_finish (MotleyCells *cells, const MotleyShape *shape);

static inline MotleyRow *
motley_cells_get_row (const MotleyCells *cells, guint row)
{
  return &g_array_index (cells->rows, MotleyRow, row);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (MotleyCells, motley_cells_clear)
