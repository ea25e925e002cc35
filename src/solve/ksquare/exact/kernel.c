/* After a few flips of a large board, the bands that were not touched all look alike: call them
 * resting. If an answer leaves one resting band alone, it works with all that look like it left
 * alone, so their flips can be struck out. The only answers lost by keeping resting bands still are
 * those that flip every resting row band or column band, and these are long. */

#include "solve/ksquare/exact/kernel.h"

typedef struct
{
  gboolean resting[MOTLEY_MAX_SIDE / 2];
  guint n_resting;
} Rest;

/* An unflipped band holds only what the flips across it can make. */
static gboolean
may_rest (const MotleyOrbitGrid *grid, MotleyLineSet lines, guint band)
{
  for (guint across = 0; across < grid->n_bands; across++)
    {
      MotleyOrbit orbit = motley_orbit_grid_get (grid, lines, band, across);
      const MotleyOrbit *near = motley_orbit_grid_get_effect (grid, !lines, across, FALSE);
      const MotleyOrbit *far = motley_orbit_grid_get_effect (grid, !lines, across, TRUE);

      if (MIN (MIN (orbit, near[orbit]), MIN (far[orbit], near[far[orbit]])) != MOTLEY_ORBIT_SOLVED)
        return FALSE;
    }
  return TRUE;
}

/* If the others fit in a kernel, a resting band is among the first few. */
static void
find_rest (const MotleyOrbitGrid *grid, MotleyLineSet lines, Rest *best)
{
  for (guint example = 0; example < MOTLEY_KERNEL_MAX_BANDS; example++)
    if (!best->resting[example] && may_rest (grid, lines, example))
      {
        Rest rest = { 0 };

        for (guint band = 0; band < grid->k / 2; band++)
          {
            rest.resting[band] = motley_orbit_grid_look_alike (grid, lines, example, band);
            rest.n_resting += rest.resting[band];
          }
        if (rest.n_resting > best->n_resting)
          *best = rest;
      }
}

static void
choose_bands (const MotleyOrbitGrid *grid, const Rest *rest, guint n_chosen, guint *chosen)
{
  guint n_fillers = n_chosen - (grid->n_bands - rest->n_resting);

  for (guint band = 0; band < grid->n_bands; band++)
    if (!rest->resting[band])
      *chosen++ = band;
    else if (n_fillers > 0)
      {
        *chosen++ = band;
        n_fillers--;
      }
}

static MotleyKernel *
cut_kernel (const MotleyOrbitGrid *grid, const Rest rests[2], guint n_bands)
{
  MotleyKernel *kernel = g_new0 (MotleyKernel, 1);
  guint chosen[2][MOTLEY_KERNEL_MAX_BANDS] = { 0 };

  for (guint lines = 0; lines < 2; lines++)
    {
      choose_bands (grid, &rests[lines], n_bands, chosen[lines]);
      for (guint i = 0; i < 2 * n_bands; i++)
        {
          guint band = chosen[lines][i / 2], flip = motley_kernel_get_flip (lines, i / 2, i % 2);

          kernel->moves[flip] = motley_orbit_grid_get_move (grid, lines, band, i % 2);
          if (!rests[lines].resting[band] && !(i % 2 && motley_orbit_grid_is_middle (grid, band)))
            kernel->movable |= (MotleyFlips) 1 << flip;
        }
    }
  kernel->grid =
      motley_orbit_grid_select (grid, n_bands, chosen[MOTLEY_ROWS], chosen[MOTLEY_COLUMNS]);
  kernel->complete_below = G_MAXUINT64;
  return kernel;
}

MotleyKernel *
motley_kernel_new (const MotleyOrbitGrid *grid)
{
  Rest rests[2] = { 0 };
  MotleyKernel *kernel;
  guint n_resting;

  if (grid->n_bands <= MOTLEY_KERNEL_MAX_BANDS)
    return cut_kernel (grid, rests, grid->n_bands);

  find_rest (grid, MOTLEY_ROWS, &rests[MOTLEY_ROWS]);
  find_rest (grid, MOTLEY_COLUMNS, &rests[MOTLEY_COLUMNS]);
  n_resting = MIN (rests[MOTLEY_ROWS].n_resting, rests[MOTLEY_COLUMNS].n_resting);
  if (grid->n_bands - n_resting >= MOTLEY_KERNEL_MAX_BANDS)
    return NULL;

  /* Resting bands share a parity: either those of one kind flip twice, or all flip once. */
  kernel = cut_kernel (grid, rests, grid->n_bands - n_resting + 1);
  kernel->complete_below = 2 * n_resting;
  return kernel;
}

void
motley_kernel_free (MotleyKernel *kernel)
{
  motley_orbit_grid_free (kernel->grid);
  g_free (kernel);
}
