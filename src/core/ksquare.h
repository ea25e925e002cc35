#pragma once

#include "core/rules.h"

/* Band a is lines a and k−1−a. Orbit (a, b) is the cells where row band a crosses column band b:
 * four of them, or a pair on a middle line, or the centre. No flip takes a tile out of its orbit.
 */

extern const MotleyRules motley_ksquare_rules;

static inline guint
motley_ksquare_get_side (const MotleyBoard *board)
{
  return board->shape.size[MOTLEY_AXIS_X];
}

static inline MotleyMove
motley_flip_row (guint row)
{
  return 2 * row;
}

static inline MotleyMove
motley_flip_column (guint column)
{
  return 2 * column + 1;
}

static inline gboolean
motley_flip_is_column (MotleyMove move)
{
  return move % 2;
}

static inline guint
motley_flip_get_line (MotleyMove move)
{
  return move / 2;
}

/* The cell at @index along the line that @move flips. */
static inline guint
motley_flip_get_cell (MotleyMove move, guint k, guint index)
{
  guint line = motley_flip_get_line (move);

  return motley_flip_is_column (move) ? index * k + line : line * k + index;
}

/* Fills in @cell, its mirror in the same row, its opposite, and its mirror in the same column.
 * On a middle line some of the four coincide. */
static inline void
motley_ksquare_get_orbit (guint k, guint cell, guint orbit[4])
{
  guint row = cell / k, column = cell % k;

  orbit[0] = cell;
  orbit[1] = row * k + (k - 1 - column);
  orbit[2] = k * k - 1 - cell;
  orbit[3] = (k - 1 - row) * k + column;
}

/* The parity of the permutation in a four-cell orbit that holds its own tiles. */
gboolean motley_ksquare_orbit_is_odd (const MotleyBoard *board, guint row_band, guint column_band);

void motley_ksquare_judge (const MotleyBoard *board, MotleyVerdict *verdict);
void motley_ksquare_rejudge (const MotleyBoard *board, MotleyVerdict *verdict);
