/* What happens to an orbit depends only on how its row band's flips and its column band's fall
 * between each other. So if two bands hold the same orbits, any answer still works with the one
 * that is flipped more often copying the other. Some shortest answer therefore treats each class of
 * such bands as one band, whose flips cost as many moves as it has members. */

#include "solve/ksquare/retime/classes.h"

#include "solve/deadline.h"

#define NANOSECONDS_PER_ORBIT 12

static void
classify (MotleyClassGrid *self, MotleyLineSet lines, guint band)
{
  const MotleyOrbitGrid *grid = self->grid;
  gboolean is_middle = motley_orbit_grid_is_middle (grid, band);
  MotleyOrbitPairs pairs;

  for (guint i = 0; i < self->n_classes[lines] && !is_middle; i++)
    {
      MotleyBandClass *alike = &self->classes[lines][i];

      if (motley_orbit_grid_look_alike (grid, lines, alike->first, band))
        {
          self->next_alike[lines][band] = self->next_alike[lines][alike->first];
          self->next_alike[lines][alike->first] = band;
          alike->size++;
          return;
        }
    }
  pairs = motley_orbit_grid_count_pairs (grid, lines, band);
  self->classes[lines][self->n_classes[lines]++] = (MotleyBandClass){
    .first = band,
    .size = 1,
    .is_middle = is_middle,
    .is_odd = motley_orbit_grid_band_is_odd (grid, lines, band),
    .regularity = is_middle ? 0 : (pairs.n_equal + 1.0) / (pairs.n_of_one_parity + 1),
  };
}

MotleyClassGrid *
motley_class_grid_new (const MotleyOrbitGrid *grid)
{
  MotleyClassGrid *self = g_new0 (MotleyClassGrid, 1);
  guint n_rows, n_columns;

  self->grid = grid;
  for (guint band = 0; band < grid->n_bands; band++)
    {
      classify (self, MOTLEY_ROWS, band);
      classify (self, MOTLEY_COLUMNS, band);
    }

  n_rows = self->n_classes[MOTLEY_ROWS];
  n_columns = self->n_classes[MOTLEY_COLUMNS];
  self->orbits[MOTLEY_ROWS] = g_new (MotleyOrbit, n_rows * n_columns);
  self->orbits[MOTLEY_COLUMNS] = g_new (MotleyOrbit, n_rows * n_columns);
  for (guint a = 0; a < n_rows; a++)
    for (guint b = 0; b < n_columns; b++)
      {
        MotleyOrbit orbit =
            motley_orbit_grid_get (grid, MOTLEY_ROWS, self->classes[MOTLEY_ROWS][a].first,
                                   self->classes[MOTLEY_COLUMNS][b].first);

        self->orbits[MOTLEY_ROWS][a * n_columns + b] = orbit;
        self->orbits[MOTLEY_COLUMNS][b * n_rows + a] = grid->group->transposed[orbit];
      }
  motley_work_count (grid->n_bands * grid->n_bands * NANOSECONDS_PER_ORBIT);
  return self;
}

void
motley_class_grid_free (MotleyClassGrid *classes)
{
  g_free (classes->orbits[MOTLEY_ROWS]);
  g_free (classes->orbits[MOTLEY_COLUMNS]);
  g_free (classes);
}
