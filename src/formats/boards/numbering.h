#pragma once

#include "core/board.h"

/* Boards are numbered in several ways, and all come down to Motley's: 0 for the gap, and the tiles
 * from 1. */

typedef enum
{
  MOTLEY_RENUMBERED_NOTHING,
  MOTLEY_RENUMBERED_GAP,
  MOTLEY_RENUMBERED_TILES, /* as well, since they began at 0 or left room for the gap */
} MotleyRenumbering;

/* Makes the number @gap a 0, if it is there once and the others are then a board's. Otherwise it
 * changes nothing. */
MotleyRenumbering motley_numbers_replace_gap (gint32 *numbers, guint count, gint32 gap);

/* Whether these are 0, 1, … @count − 1, in any order. */
gboolean motley_numbers_are_board (const gint32 *numbers, guint count);

/* How many different numbers there are from -@most to @most, whatever their signs. */
guint motley_numbers_count_distinct (const gint32 *numbers, guint count, guint most);

gboolean motley_board_has_signs (const MotleyBoard *board);

/* Whether a tile of a k-Square is where no flip could take it. */
gboolean motley_board_has_stray_tile (const MotleyBoard *board);

/* Turns a k-Square with no signs into the sliding board whose gap is its highest number. */
void motley_board_open_gap (MotleyBoard *board);
