#include "config.h"

#include "formats/boards/gap.h"

#include <glib/gi18n-lib.h>

#include "formats/boards/numbering.h"

gboolean
motley_cells_have_gap (const MotleyCells *cells)
{
  for (guint cell = 0; cell < cells->count; cell++)
    if (cells->values[cell] == 0)
      return TRUE;
  return FALSE;
}

void
motley_cells_settle_gap (MotleyCells *cells)
{
  const MotleyReadOptions *options = cells->input->options;
  gint32 gap = options->has_gap ? options->gap : -1;

  if (cells->gap_is_settled || cells->count < 2 || (!options->has_gap && !cells->has_minus_one))
    return;
  cells->gap_is_settled = TRUE;

  if (motley_numbers_replace_gap (cells->values, cells->count, gap) == MOTLEY_RENUMBERED_TILES)
    motley_input_note (
        cells->input, MOTLEY_NOTE_RENUMBERED, motley_cells_get_row (cells, 0)->line,
        _ ("with %d as the gap, the tiles were numbered afresh from 1, in the same order"), gap);
}

gboolean
motley_cells_open_gap (MotleyCells *cells)
{
  motley_cells_settle_gap (cells);
  return !motley_cells_have_gap (cells) &&
         motley_numbers_replace_gap (cells->values, cells->count, cells->count) !=
             MOTLEY_RENUMBERED_NOTHING;
}

/* The one row that is a cell shorter than the longest, or the only row. @start gets its first
 * cell, and @usual the greatest spacings of the others. */
static MotleyRow *
find_short_row (const MotleyCells *cells, guint *start, MotleyRow *usual)
{
  MotleyRow *shortest = motley_cells_get_row (cells, 0);

  *start = 0;
  for (guint i = 0, cell = 0; i < cells->rows->len;
       cell += motley_cells_get_row (cells, i++)->count)
    if (motley_cells_get_row (cells, i)->count < shortest->count)
      {
        shortest = motley_cells_get_row (cells, i);
        *start = cell;
      }

  *usual = (MotleyRow){ .widest = cells->rows->len == 1 ? shortest->narrowest : 0 };
  for (guint i = 0; i < cells->rows->len; i++)
    {
      const MotleyRow *row = motley_cells_get_row (cells, i);

      if (row == shortest)
        continue;
      if (row->count != shortest->count + 1)
        return NULL;
      usual->indent = MAX (usual->indent, row->indent);
      usual->widest = MAX (usual->widest, row->widest);
      usual->trail = MAX (usual->trail, row->trail);
    }
  return shortest;
}

static gboolean
are_all_positive (const MotleyCells *cells)
{
  for (guint cell = 0; cell < cells->count; cell++)
    if (cells->values[cell] <= 0)
      return FALSE;
  return cells->count > 0;
}

gboolean
motley_cells_restore_gap (MotleyCells *cells, gboolean trimmed)
{
  gboolean first, inside, last;
  MotleyRow usual, *row;
  guint cell;

  if (!are_all_positive (cells) || (row = find_short_row (cells, &cell, &usual)) == NULL)
    return FALSE;

  first = row->indent >= usual.indent + MOTLEY_EMPTY_CELL_SPACING;
  inside = row->widest >= usual.widest + MOTLEY_EMPTY_CELL_SPACING;
  last = row->trail >= usual.trail + MOTLEY_EMPTY_CELL_SPACING;
  if (first + inside + last == 0 && trimmed && cells->rows->len > 1)
    motley_input_note (cells->input, MOTLEY_NOTE_SHORT_ROW, row->line,
                       _ ("this row is one short, so the gap was put at its end; "
                          "write 0 to put it elsewhere"));
  else if (first + inside + last != 1)
    return FALSE;
  if (!motley_cells_make_room (cells))
    return FALSE;

  cell += first ? 0 : inside ? row->before_widest : row->count;
  memmove (cells->values + cell + 1, cells->values + cell, (cells->count - cell) * sizeof (gint32));
  cells->values[cell] = 0;
  cells->count++;
  cells->gap_was_empty = TRUE;
  row->count++;
  return TRUE;
}
