#pragma once

#include "formats/text/spelling.h"

/* How a board is laid out in text. */
typedef enum
{
  MOTLEY_TEXT_LAYOUT_DETECT, /* whichever the first board's lines suggest */

  MOTLEY_TEXT_LAYOUT_PLAIN,
  MOTLEY_TEXT_LAYOUT_SAVED_GAME,
  MOTLEY_TEXT_LAYOUT_TATHAM,
  MOTLEY_TEXT_LAYOUT_BRACKETS,
  MOTLEY_TEXT_LAYOUT_SLASHES,

  MOTLEY_TEXT_LAYOUT_GRID,
  MOTLEY_TEXT_LAYOUT_COLUMN,       /* one number a line */
  MOTLEY_TEXT_LAYOUT_SIDE_BY_SIDE, /* two grids or lists */
  MOTLEY_TEXT_LAYOUT_LIST,
  MOTLEY_TEXT_LAYOUT_TABLE, /* a list among other columns */

  /* The cells follow a header of numbers, which gives: */
  MOTLEY_TEXT_LAYOUT_CUBE_SIDE,
  MOTLEY_TEXT_LAYOUT_SQUARE_SIDE,
  MOTLEY_TEXT_LAYOUT_ROWS_COLUMNS,
  MOTLEY_TEXT_LAYOUT_TILE_COUNT,
  MOTLEY_TEXT_LAYOUT_CELL_COUNT,
  MOTLEY_TEXT_LAYOUT_GAP_HOME, /* the number of tiles, and the cell where the gap belongs */

  MOTLEY_TEXT_LAYOUT_FLOW,     /* cells in any lines, for the size in the options */
  MOTLEY_TEXT_LAYOUT_SCRAMBLE, /* moves from the goal */
  MOTLEY_N_TEXT_LAYOUTS
} MotleyTextLayout;

/* One way to read a whole file. */
typedef struct
{
  MotleyTextLayout layout;
  MotleySpelling spelling;
  gboolean is_usual;      /* the one that the first lines suggest, as opposed to a second thought */
  gboolean counted;       /* the file opens with the number of its cases */
  gboolean runs_together; /* a board needs no blank line or header of its own before it */
  gboolean end_closes;    /* "END" closes a case, and labels no goal */
  guint n_leading;        /* in a table: how many numbers stand before the cells */
} MotleyReading;
