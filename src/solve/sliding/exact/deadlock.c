/* A *detour* is a move that takes a tile further from home. Each costs two moves over the Manhattan
 * distance.
 *
 * The gap must enter every cell that holds a stray tile, and the first time the tile is still
 * there. Without a detour the gap comes from a side that the tile leans towards, so every stray has
 * a chain of leanings that ends at the gap. If one has none, the cells on its chains are a
 * deadlock: the first move into them is a detour. Deadlocks that share no cell need a detour each.
 *
 * An answer played backwards solves the inverse board, so the same holds there. The two boards are
 * worked on at once, in the halves of a word. */

#include "solve/sliding/exact/deadlock.h"

MotleyLeanings
motley_leanings_of_tile (const MotleyCellGrid *grid, guint home, guint cell)
{
  MotleyLeanings leanings = { 0 };

  for (guint axis = 0; axis < MOTLEY_N_AXES; axis++)
    {
      guint from = motley_cell_grid_get_coordinate (grid, cell, axis);
      guint to = motley_cell_grid_get_coordinate (grid, home, axis);
      MotleyWay way = 2 * axis + (to > from);

      if (from != to)
        {
          leanings.ways[way] = motley_cell_set_of (cell);
          leanings.ways[way ^ 1] = (guint64) motley_cell_set_of (home) << 32;
        }
    }
  return leanings;
}

/* Adds to @reached every cell with a chain that ends there. Returns the strays without one. */
static inline guint64
find_unchained (const MotleyLeanings *leanings, const MotleyCellGrid *grid, guint64 *reached)
{
  guint64 strays = 0, cells = *reached, before;

  for (guint way = 0; way < MOTLEY_N_SLIDES; way++)
    strays |= leanings->ways[way];
  do
    {
      before = cells;
      for (guint pass = 0; pass < 2; pass++)
        for (guint way = 0; way < MOTLEY_N_SLIDES; way += 2)
          cells |= (cells << grid->step[way + 1] & leanings->ways[way]) |
                   (cells >> grid->step[way + 1] & leanings->ways[way + 1]);
    }
  while ((cells != before) & ((strays & ~cells) != 0));
  *reached = cells;
  return strays & ~cells;
}

/* All cells on the chains that start from @cells. */
static inline guint64
follow_chains (const MotleyLeanings *leanings, const MotleyCellGrid *grid, guint64 cells)
{
  guint64 before;

  do
    {
      before = cells;
      for (guint way = 0; way < MOTLEY_N_SLIDES; way += 2)
        cells |= (cells & leanings->ways[way]) >> grid->step[way + 1] |
                 (cells & leanings->ways[way + 1]) << grid->step[way + 1];
    }
  while (cells != before);
  return cells;
}

gboolean
motley_leanings_need_more (const MotleyLeanings *leanings,
                           const MotleyCellGrid *grid,
                           guint gap,
                           guint n_detours)
{
  guint64 reached = motley_cell_set_of (gap) | (guint64) 1 << (32 + grid->home);
  guint64 unchained;

  while ((unchained = find_unchained (leanings, grid, &reached)) != 0 && n_detours-- > 0)
    {
      guint64 low = unchained & G_MAXUINT32, high = unchained - low;

      reached |= follow_chains (leanings, grid, (low & -low) | (high & -high));
    }
  return unchained != 0;
}
