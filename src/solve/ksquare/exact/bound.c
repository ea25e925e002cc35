/* Sub-grids that share no band share no flip, so their distances add. Bands are paired with their
 * neighbours, and each pair of rows takes the farthest pair of columns that is still free. */

#include "solve/ksquare/exact/bound.h"

#include "solve/ksquare/exact/pattern.h"

#define NANOSECONDS_PER_SUBGRID 25

typedef struct
{
  const MotleyOrbitGrid *grid;
  const MotleyBandPattern *of_pairs;
  const MotleyBandPattern *of_rest; /* for the bands that are left over, if any */
  guint8 odd[MOTLEY_MAX_SIDE / 2];  /* of the column bands */
} Ruler;

static guint
measure (const Ruler *ruler, const MotleyBandPattern *pattern, guint row_pair, guint column_pair)
{
  MotleySubgrid subgrid = { 0 };

  for (guint column = 0; column < pattern->index->shape.n_columns; column++)
    {
      guint band = 2 * column_pair + column;

      for (guint row = 0; row < pattern->index->shape.n_rows; row++)
        subgrid.orbits[column][row] =
            motley_orbit_grid_get (ruler->grid, MOTLEY_ROWS, 2 * row_pair + row, band);
      subgrid.odd[column] = ruler->odd[band];
    }
  return motley_band_pattern_look_up (pattern, &subgrid).distance;
}

static guint
add_distances (Ruler *ruler, gboolean opposite)
{
  const MotleyOrbitGrid *grid = ruler->grid;
  gboolean taken[MOTLEY_MAX_SIDE / 4] = { 0 };
  guint n_pairs = grid->k / 4, total = 0;

  for (guint band = 0; band < grid->n_bands; band++)
    ruler->odd[band] = motley_orbit_grid_band_is_odd (grid, MOTLEY_COLUMNS, band) != opposite;

  for (guint rows = 0; rows < n_pairs; rows++)
    {
      guint farthest = 0, choice = 0;

      for (guint columns = 0; columns < n_pairs; columns++)
        if (!taken[columns] && measure (ruler, ruler->of_pairs, rows, columns) >= farthest)
          {
            farthest = measure (ruler, ruler->of_pairs, rows, columns);
            choice = columns;
          }
      taken[choice] = TRUE;
      total += farthest;
    }
  motley_work_count (n_pairs * n_pairs * NANOSECONDS_PER_SUBGRID);
  return total + (ruler->of_rest != NULL ? measure (ruler, ruler->of_rest, n_pairs, n_pairs) : 0);
}

guint
motley_orbit_grid_bound (const MotleyOrbitGrid *grid, MotleySearch *search)
{
  guint n_left = grid->n_bands - grid->k / 4 * 2;
  MotleyBandPatternShape pairs = { 2, 2, FALSE, FALSE },
                         rest = { n_left, n_left, grid->k % 2, grid->k % 2 };
  g_auto (MotleyBandPatternSet) patterns = { 0 };
  Ruler ruler = {
    .grid = grid,
    .of_pairs = motley_band_pattern_set_obtain (&patterns, &pairs, search),
    .of_rest = n_left > 0 ? motley_band_pattern_set_obtain (&patterns, &rest, search) : NULL,
  };
  guint plain, opposite;

  if (ruler.of_pairs == NULL || (n_left > 0 && ruler.of_rest == NULL))
    return 0;
  plain = add_distances (&ruler, FALSE);
  opposite = grid->k % 2 == 0 ? add_distances (&ruler, TRUE) : plain;
  return MIN (plain, opposite);
}
