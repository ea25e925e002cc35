/* Where most tiles want to go one way, the gap gains by going the other, and loses as much on its
 * way back. Such gains are false, and lure the gap into corners and into regions that it has sorted
 * already. The heights cancel them: they are the least-squares fit to the tiles' pulls, which is
 * exact for whole layers, and approached by relaxation for single cells. */

#include "solve/sliding/drift/terrain.h"

#include <math.h>

MotleyTerrain *
motley_terrain_new (const MotleyBox *box)
{
  MotleyTerrain *terrain = g_try_malloc0 (sizeof *terrain + box->n_cells * sizeof (MotleyGround));

  if (terrain == NULL)
    return NULL;
  terrain->box = box;
  terrain->slopes = terrain->slope_table + G_N_ELEMENTS (terrain->slope_table) / 2;
  return terrain;
}

void
motley_terrain_set_slopes (MotleyTerrain *terrain, double mean, double power)
{
  for (int ahead = 1; ahead <= (int) terrain->box->size[0]; ahead++)
    {
      terrain->slopes[ahead] = (int) (MOTLEY_TERRAIN_UNIT * pow ((ahead - 0.5) / mean, power));
      terrain->slopes[1 - ahead] = -terrain->slopes[ahead];
    }
}

/* How hard the tile in @cell pulls along @way. */
static inline int
get_pull (const MotleyTerrain *terrain, guint cell, MotleyWay way)
{
  int ahead = motley_point_ahead (terrain->box->points[cell], terrain->box->tiles[cell], way);

  return (terrain->slopes[ahead] + terrain->slopes[ahead + 1]) / 2;
}

/* Refits the tilts along @axis to the layers' total @pulls, and says by how much they rose. */
static void
refit_tilts (MotleyTerrain *terrain, guint axis, const gint64 *pulls, int *rises)
{
  const MotleyBox *box = terrain->box;
  double per_layer = (box->n_tiles + 1.0) / box->size[axis];
  double tilt = 0;

  for (guint i = 1; i < box->size[axis]; i++)
    {
      tilt -= (double) (pulls[i - 1] + pulls[i]) / (2 * per_layer);
      rises[i] = (int) tilt - terrain->tilts[axis][i];
      terrain->tilts[axis][i] = (int) tilt;
    }
}

static void
relax (MotleyTerrain *terrain, guint cell)
{
  const MotleyBox *box = terrain->box;
  MotleyGround *ground = terrain->ground;
  int excess = 0, n_neighbours = 0;

  for (MotleyWay way = 0; way < box->n_ways; way++)
    {
      guint next = cell + box->step[way];

      if (box->points[next] == MOTLEY_WALL)
        continue;
      n_neighbours++;
      excess += ground[next].height - ground[cell].height +
                (get_pull (terrain, cell, way) + get_pull (terrain, next, way)) / 2;
    }
  ground[cell].height += excess / MAX (n_neighbours, 1);
}

void
motley_terrain_update (MotleyTerrain *terrain, double cooling)
{
  const MotleyBox *box = terrain->box;
  gint64 pulls[MOTLEY_N_AXES][MOTLEY_MAX_SIDE] = { 0 };
  int rises[MOTLEY_N_AXES][MOTLEY_MAX_SIDE] = { 0 };

  for (guint cell = box->first; cell <= box->last; cell++)
    for (guint axis = 0; axis < MOTLEY_N_AXES && box->points[cell] != MOTLEY_WALL; axis++)
      pulls[axis][motley_point_get (box->points[cell], axis)] +=
          get_pull (terrain, cell, 2 * axis + 1);
  for (guint axis = 0; axis < MOTLEY_N_AXES; axis++)
    refit_tilts (terrain, axis, pulls[axis], rises[axis]);

  for (guint cell = box->first; cell <= box->last; cell++)
    {
      MotleyGround *ground = &terrain->ground[cell];

      ground->heat -= (int) (ground->heat * cooling);
      for (guint axis = 0; axis < MOTLEY_N_AXES && box->points[cell] != MOTLEY_WALL; axis++)
        ground->height += rises[axis][motley_point_get (box->points[cell], axis)];
    }
}

void
motley_terrain_refine (MotleyTerrain *terrain)
{
  const MotleyBox *box = terrain->box;

  for (guint cell = box->first; cell <= box->last; cell++)
    if (box->points[cell] != MOTLEY_WALL)
      relax (terrain, cell);
}
