#pragma once

#include "solve/sliding/exact/numbering.h"

/* What building a table takes, on one core. */
#define MOTLEY_SECONDS_PER_PLACEMENT 4.5e-9

/* Some tiles, named by their homes. Only their moves count, and all other tiles look alike. */
typedef struct
{
  MotleyCellSet homes;
  guint gap; /* any cell of the region where the gap must end */
} MotleyTilePattern;

/* The fewest moves of the pattern's tiles from each placement, as one bit by the placement's index:
 * the distance's second lowest. NULL if @source gives nothing. The caller unrefs it. */
GBytes *motley_tile_pattern_table_get (const MotleyCellGrid *grid,
                                       const MotleyNumbering *numbering,
                                       MotleyTilePattern pattern,
                                       MotleyTableSource source,
                                       MotleySearch *search);

/* The whole distance of @placement, found by walking down to the goal. */
guint motley_tile_pattern_table_measure (const guint8 *table,
                                         const MotleyCellGrid *grid,
                                         const MotleyNumbering *numbering,
                                         MotleyTilePattern pattern,
                                         MotleyPlacement placement,
                                         guint gap);

/* How the distance changes, by 1 or -1, on a move from @distance to the placement at @index. */
static inline int
motley_tile_pattern_table_get_change (const guint8 *table, guint64 index, guint distance)
{
  guint differs = (table[index / 8] >> index % 8 ^ (distance + 1) >> 1) & 1;

  return 1 - 2 * (int) differs;
}
