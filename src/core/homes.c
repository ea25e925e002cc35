#include "core/homes.h"

MotleyHomes *
motley_homes_new (const gint32 *tiles, guint n_cells)
{
  gsize n_numbers = n_cells + 1; /* tiles count from 0 or from 1 */
  MotleyHomes *homes = g_atomic_rc_box_alloc0 (sizeof (MotleyHomes) + n_numbers * sizeof (guint));

  homes->tile_in = g_memdup2 (tiles, n_cells * sizeof (gint32));
  for (guint cell = 0; cell < n_cells; cell++)
    homes->cell_of[ABS (tiles[cell])] = cell;
  return homes;
}

MotleyHomes *
motley_homes_new_snail (const MotleyShape *shape)
{
  int width = (int) shape->size[MOTLEY_AXIS_X], height = (int) shape->size[MOTLEY_AXIS_Y];
  int n_cells = width * height;
  const int steps[4] = { 1, width, -1, -width };
  int left[2] = { width, height - 1 }; /* the lengths of the next run across, and up or down */
  g_autofree gint32 *tiles = g_new0 (gint32, n_cells);
  int cell = -1, tile = 0;

  for (guint run = 0; tile < n_cells; run++)
    for (int n_steps = left[run % 2]--; n_steps > 0; n_steps--)
      {
        cell += steps[run % 4];
        tiles[cell] = ++tile % n_cells;
      }
  return motley_homes_new (tiles, n_cells);
}

MotleyHomes *
motley_homes_ref (MotleyHomes *homes)
{
  return homes != NULL ? g_atomic_rc_box_acquire (homes) : NULL;
}

static void
clear_homes (gpointer homes)
{
  g_free (((MotleyHomes *) homes)->tile_in);
}

void
motley_homes_unref (MotleyHomes *homes)
{
  if (homes != NULL)
    g_atomic_rc_box_release_full (homes, clear_homes);
}
