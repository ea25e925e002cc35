#pragma once

#include "solve/sliding/exact/pattern-table.h"

#define MOTLEY_MAX_VIEWS 6 /* the symmetries that leave a corner in place */
#define MOTLEY_MAX_GROUPS 8

/* Tiles that one pattern covers, once the board is turned to match it. */
typedef struct
{
  MotleyCellSet homes;
  MotleySymmetry turn;
  guint pattern;
} MotleyGroup;

/* Ways to split the tiles into groups; each way is a *view*. No move belongs to two groups of a
 * view, so their distances add. Groups of one shape and position share a pattern. */
typedef struct
{
  guint n_views;
  guint n_groups; /* in each view */
  guint n_patterns;
  MotleyGroup groups[MOTLEY_MAX_VIEWS][MOTLEY_MAX_GROUPS];
  MotleyPattern patterns[MOTLEY_MAX_VIEWS * MOTLEY_MAX_GROUPS];
} MotleyPartition;

/* The sizes of group worth trying. */
#define MOTLEY_SMALLEST_GROUP_SIZE 4
guint motley_partition_get_largest_group_size (const MotleyGrid *grid);

/* Groups have at most @group_size tiles. */
void motley_partition_init (MotleyPartition *partition, const MotleyGrid *grid, guint group_size);
