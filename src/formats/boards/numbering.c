#include "formats/boards/numbering.h"

#include "core/ksquare.h"

guint
motley_numbers_count_distinct (const gint32 *numbers, guint count, guint most)
{
  g_autofree guint8 *seen = g_new0 (guint8, most + 1);
  guint n_distinct = 0;

  for (guint i = 0; i < count; i++)
    if ((guint) ABS (numbers[i]) <= most && !seen[ABS (numbers[i])])
      n_distinct += seen[ABS (numbers[i])] = 1;
  return n_distinct;
}

gboolean
motley_numbers_are_board (const gint32 *numbers, guint count)
{
  for (guint i = 0; i < count; i++)
    if ((guint) numbers[i] >= count)
      return FALSE;
  return count > 0 && motley_numbers_count_distinct (numbers, count, count) == count;
}

MotleyRenumbering
motley_numbers_replace_gap (gint32 *numbers, guint count, gint32 gap)
{
  g_autofree gint32 *replaced = NULL;
  gboolean from_zero = FALSE, moved = FALSE;
  guint n_gaps = 0;

  for (guint i = 0; i < count; i++)
    {
      n_gaps += numbers[i] == gap;
      from_zero |= numbers[i] == 0;
    }
  if (n_gaps != 1 || gap == 0)
    return MOTLEY_RENUMBERED_NOTHING;

  replaced = g_new (gint32, count);
  for (guint i = 0; i < count; i++)
    {
      gint64 tile = (gint64) numbers[i] + from_zero - (gap > 0 && numbers[i] > gap);

      replaced[i] = numbers[i] == gap ? 0 : CLAMP (tile, -1, (gint64) count);
      moved |= numbers[i] != gap && tile != numbers[i];
    }
  if (!motley_numbers_are_board (replaced, count))
    return MOTLEY_RENUMBERED_NOTHING;
  memcpy (numbers, replaced, count * sizeof *numbers);
  return moved ? MOTLEY_RENUMBERED_TILES : MOTLEY_RENUMBERED_GAP;
}

gboolean
motley_board_has_signs (const MotleyBoard *board)
{
  for (guint cell = 0; cell < board->n_cells; cell++)
    if (board->cells[cell] < 0)
      return TRUE;
  return FALSE;
}

gboolean
motley_board_has_stray_tile (const MotleyBoard *board)
{
  for (guint cell = 0; cell < board->n_cells; cell++)
    {
      guint home = ABS (board->cells[cell]) - 1, orbit[4];

      motley_ksquare_get_orbit (board->shape.size[MOTLEY_AXIS_X], cell, orbit);
      if (home != orbit[0] && home != orbit[1] && home != orbit[2] && home != orbit[3])
        return TRUE;
    }
  return FALSE;
}

void
motley_board_open_gap (MotleyBoard *board)
{
  guint side = board->shape.size[MOTLEY_AXIS_X];

  board->shape = motley_shape_sliding (side, side, 1);
  board->rules = motley_rules_get (board->shape.family);
  motley_numbers_replace_gap (board->cells, board->n_cells, board->n_cells);
  motley_board_validate (board, NULL, NULL);
}
