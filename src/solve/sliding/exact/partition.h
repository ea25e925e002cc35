#pragma once

#include "solve/sliding/exact/pattern-table.h"

#define MOTLEY_MAX_VIEWS 6 /* the orders of three axes */
#define MOTLEY_MAX_GROUPS 8

/* Tiles that one pattern covers, once the board is turned to match it. */
typedef struct
{
  MotleyCellSet homes;
  MotleyCellSymmetry turn;
  guint pattern;
} MotleyTileGroup;

/* Ways to split the tiles into groups; each way is a *view*. No move belongs to two groups of a
 * view, so their distances add. Groups of one shape and position share a pattern. */
typedef struct
{
  guint n_views;
  guint n_groups; /* in each view */
  guint n_patterns;
  MotleyTileGroup groups[MOTLEY_MAX_VIEWS][MOTLEY_MAX_GROUPS];
  MotleyTilePattern patterns[MOTLEY_MAX_VIEWS * MOTLEY_MAX_GROUPS];
} MotleyTilePartition;

/* The sizes of group worth trying. */
#define MOTLEY_SMALLEST_GROUP_SIZE 4
guint motley_tile_partition_get_largest_group_size (const MotleyCellGrid *grid);

/* Groups have at most @group_size tiles. */
void motley_tile_partition_init (MotleyTilePartition *partition,
                                 const MotleyCellGrid *grid,
                                 guint group_size);
