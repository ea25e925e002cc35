/* A slide swaps the gap with a tile, so it changes both the parity of the permutation and the
 * parity of the gap's distance from home. The two agree on the solved board, hence on every
 * solvable one; and in a box with two sides of at least 2 nothing else stands in the way. On a
 * line, tiles never pass each other. */

#include "core/sliding.h"

static gboolean
is_odd_permutation (const MotleyBoard *board)
{
  g_autofree guint8 *seen = g_new0 (guint8, board->n_cells);
  guint n_cycles = 0;

  for (guint start = 0; start < board->n_cells; start++)
    {
      n_cycles += !seen[start];
      for (guint cell = start; !seen[cell]; cell = motley_board_home (board, board->cells[cell]))
        seen[cell] = TRUE;
    }
  return (board->n_cells - n_cycles) % 2;
}

static void
judge_line (const MotleyBoard *board, MotleyVerdict *verdict)
{
  guint previous = board->gap;

  for (guint cell = 0; cell < board->n_cells; cell++)
    {
      if (cell == board->gap)
        continue;
      if (board->cells[previous] > board->cells[cell])
        {
          verdict->reason = MOTLEY_REASON_LINE_OUT_OF_ORDER;
          motley_verdict_add_cell (verdict, previous);
          motley_verdict_add_cell (verdict, cell);
          return;
        }
      previous = cell;
    }
  verdict->solvable = TRUE;
  verdict->reason = MOTLEY_REASON_LINE_IN_ORDER;
}

static guint
gap_distance (const MotleyBoard *board)
{
  return motley_shape_distance (&board->shape, board->gap, motley_board_home (board, 0));
}

void
motley_sliding_judge (const MotleyBoard *board, MotleyVerdict *verdict)
{
  if (motley_shape_count_dimensions (&board->shape) >= 2)
    verdict->solvable = is_odd_permutation (board) == (gap_distance (board) % 2 == 1);
  motley_sliding_rejudge (board, verdict);
}

void
motley_sliding_rejudge (const MotleyBoard *board, MotleyVerdict *verdict)
{
  if (motley_shape_count_dimensions (&board->shape) < 2)
    {
      judge_line (board, verdict);
      return;
    }

  verdict->reason = verdict->solvable ? MOTLEY_REASON_PARITY_MATCHES : MOTLEY_REASON_PARITY_DIFFERS;
  verdict->gap_distance = gap_distance (board);
  verdict->odd_order = (verdict->gap_distance % 2 == 1) == verdict->solvable;
  motley_verdict_add_cell (verdict, board->gap);
  motley_verdict_add_cell (verdict, motley_board_home (board, 0));
}

/* On a line, exactly two tiles must be out of their turn. */
static gboolean
find_line_repair (const MotleyBoard *board, guint cells[2])
{
  guint n_misplaced = 0;
  gint32 expected = 1;

  for (guint cell = 0; cell < board->n_cells; cell++)
    if (cell != board->gap && board->cells[cell] != expected++)
      cells[n_misplaced++ % 2] = cell;
  return n_misplaced == 2;
}

gboolean
motley_sliding_find_repair (const MotleyBoard *board, guint cells[2])
{
  if (motley_shape_count_dimensions (&board->shape) < 2)
    return find_line_repair (board, cells);

  /* Any two tiles will do. Prefer a swap that sends one home, and best of all both. */
  cells[0] = board->gap == 0 ? 2 : 0;
  cells[1] = board->gap == 1 ? 2 : 1;
  for (guint cell = 0; cell < board->n_cells; cell++)
    {
      guint home = motley_board_home (board, board->cells[cell]);

      if (cell == board->gap || home == board->gap || home == cell)
        continue;
      cells[0] = cell;
      cells[1] = home;
      if (motley_board_home (board, board->cells[home]) == cell)
        break;
    }
  return TRUE;
}
