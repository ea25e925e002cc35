/* Sub-grids that share no band share no flip, so their distances add. Bands are paired with their
 * neighbours, and each pair of rows takes the farthest pair of columns that is still free. */

#include "solve/ksquare/exact/bound.h"

#include "solve/ksquare/exact/pattern.h"

typedef struct
{
  const MotleyOrbitGrid *grid;
  const MotleyBandPattern *pattern;
  guint8 odd[MOTLEY_MAX_SIDE / 2]; /* of the column bands */
} Ruler;

static guint
measure (const Ruler *ruler, guint row_pair, guint column_pair)
{
  MotleySubgrid subgrid = { 0 };

  for (guint column = 0; column < 2; column++)
    {
      guint band = 2 * column_pair + column;

      for (guint row = 0; row < 2; row++)
        subgrid.orbits[column][row] =
            motley_orbit_grid_get (ruler->grid, MOTLEY_ROWS, 2 * row_pair + row, band);
      subgrid.odd[column] = ruler->odd[band];
    }
  return motley_band_pattern_look_up (ruler->pattern, &subgrid).distance;
}

static guint
add_distances (Ruler *ruler, gboolean opposite)
{
  const MotleyOrbitGrid *grid = ruler->grid;
  gboolean taken[MOTLEY_MAX_SIDE / 4] = { 0 };
  guint n_pairs = grid->k / 4, total = 0;

  for (guint band = 0; band < grid->n_bands; band++)
    {
      ruler->odd[band] = motley_orbit_grid_band_is_odd (grid, MOTLEY_COLUMNS, band) != opposite;

      /* A band left over needs a flip if it is odd. */
      if (band >= 2 * n_pairs)
        total += ruler->odd[band] +
                 (motley_orbit_grid_band_is_odd (grid, MOTLEY_ROWS, band) != opposite);
    }

  for (guint rows = 0; rows < n_pairs; rows++)
    {
      guint farthest = 0, choice = 0;

      for (guint columns = 0; columns < n_pairs; columns++)
        if (!taken[columns] && measure (ruler, rows, columns) >= farthest)
          {
            farthest = measure (ruler, rows, columns);
            choice = columns;
          }
      taken[choice] = TRUE;
      total += farthest;
    }
  return total;
}

guint
motley_orbit_grid_bound (const MotleyOrbitGrid *grid, MotleySearch *search)
{
  static const MotleyBandPatternShape shape = { .n_rows = 2, .n_columns = 2 };
  g_auto (MotleyBandPatternSet) patterns = { 0 };
  Ruler ruler = { .grid = grid,
                  .pattern = motley_band_pattern_set_obtain (&patterns, &shape, search) };
  guint plain, opposite;

  if (ruler.pattern == NULL)
    return 0;
  plain = add_distances (&ruler, FALSE);
  opposite = grid->k % 2 == 0 ? add_distances (&ruler, TRUE) : plain;
  return MIN (plain, opposite);
}
