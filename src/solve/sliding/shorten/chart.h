#pragma once

#include "solve/sliding/learnt/score.h"
#include "solve/sliding/shorten/patch.h"

#define MOTLEY_PATCH_TIERS 5
#define MOTLEY_PATCH_TERMS 2380
#define MOTLEY_MAX_TILE_TERMS 12

/* A patch as the learnt score sees it. Sides of one cell are left out, which keeps the cells'
 * numbers. The gap's ways are its first links. */
typedef struct
{
  const MotleyPatch *patch;
  const MotleyPairs *pairs;
  guint n_cells; /* also the cell to which links lead that leave the patch */
  guint n_ways;
  guint8 move_of_way[MOTLEY_N_SLIDES];
  guint8 linked[MOTLEY_PATCH_MAX_CELLS][MOTLEY_MAX_LINKS];

  /*< private >*/
  int size[MOTLEY_N_AXES];
  int at[MOTLEY_PATCH_MAX_CELLS][MOTLEY_N_AXES];
  guint8 remoteness[MOTLEY_PATCH_MAX_CELLS];
  guint size_class;
} MotleyChart;

/* 2 or 3: which of the scores suits @patch. */
guint motley_chart_count_axes (const MotleyPatch *patch);

/* Borrows @patch. */
void motley_chart_init (MotleyChart *chart, const MotleyPatch *patch);

/* The patch's Manhattan distance. */
guint motley_chart_measure (const MotleyChart *chart);

/* In these three, @tile may be the gap, which is never any distance from home. */
guint motley_chart_get_distance (const MotleyChart *chart, guint tile, guint cell);
guint8 motley_chart_get_symbol (const MotleyChart *chart, guint tile, guint cell);

/* Lists the score's own terms for @tile in @cell, and returns how many there are. */
guint motley_chart_list_terms (const MotleyChart *chart, guint tile, guint cell, guint16 *terms);

/* The tier for positions at a Manhattan distance of @distance. The last is nearest the goal. */
guint motley_chart_choose_tier (const MotleyChart *chart, guint distance);
