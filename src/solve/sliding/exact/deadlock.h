#pragma once

#include "solve/sliding/exact/cell-grid.h"

/* Which ways tiles must go, as two sets of cells for each way. The low half has the cells whose
 * tile has its home that way. The high half has the homes whose tile now lies that way. */
typedef struct
{
  guint64 ways[MOTLEY_N_SLIDES];
} MotleyLeanings;

/* The leanings of one tile. A board's are those of its tiles, toggled together. */
MotleyLeanings motley_leanings_of_tile (const MotleyCellGrid *grid, guint home, guint cell);

static inline void
motley_leanings_toggle (MotleyLeanings *leanings, const MotleyLeanings *tile)
{
  for (guint way = 0; way < MOTLEY_N_SLIDES; way++)
    leanings->ways[way] ^= tile->ways[way];
}

/* TRUE only if every answer has more than @n_detours moves that take a tile further from home. */
gboolean motley_leanings_need_more (const MotleyLeanings *leanings,
                                    const MotleyCellGrid *grid,
                                    guint gap,
                                    guint n_detours);
