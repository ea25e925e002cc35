#include "solve/ksquare/orbit.h"

#include <string.h>

MotleyOrbit
motley_orbit_from_homes (const guint8 homes[4])
{
  guint first = homes[0];
  guint second = homes[1] - (homes[1] > homes[0]);
  guint third = homes[2] > homes[3];

  return 6 * first + 2 * second + (first + second + third) % 2;
}

static void
list_permutations (guint8 homes[MOTLEY_N_ORBITS][4])
{
  for (guint code = 0; code < 256; code++)
    {
      guint8 these[4] = { code & 3, code >> 2 & 3, code >> 4 & 3, code >> 6 };

      if ((1 << these[0] | 1 << these[1] | 1 << these[2] | 1 << these[3]) == 15)
        memcpy (homes[motley_orbit_from_homes (these)], these, sizeof these);
    }
}

static void
fill_products (MotleyOrbitGroup *group)
{
  guint8 homes[MOTLEY_N_ORBITS][4] = { 0 };

  list_permutations (homes);
  for (guint a = 0; a < MOTLEY_N_ORBITS; a++)
    for (guint b = 0; b < MOTLEY_N_ORBITS; b++)
      {
        guint8 both[4];

        for (guint corner = 0; corner < 4; corner++)
          both[corner] = homes[a][homes[b][corner]];
        group->product[a][b] = motley_orbit_from_homes (both);
        if (group->product[a][b] == MOTLEY_ORBIT_SOLVED)
          group->inverse[a] = b;
      }
}

static void
fill_flips (MotleyOrbitGroup *group)
{
  static const guint8 flips[2][4][4] = {
    [MOTLEY_ROWS] = { { 0, 1, 2, 3 }, { 1, 0, 2, 3 }, { 0, 1, 3, 2 }, { 1, 0, 3, 2 } },
    [MOTLEY_COLUMNS] = { { 0, 1, 2, 3 }, { 2, 1, 0, 3 }, { 0, 3, 2, 1 }, { 2, 3, 0, 1 } },
  };
  static const guint8 diagonal[4] = { 0, 2, 1, 3 };
  MotleyOrbit transpose = motley_orbit_from_homes (diagonal);

  for (guint orbit = 0; orbit < MOTLEY_N_ORBITS; orbit++)
    {
      for (guint lines = 0; lines < 2; lines++)
        {
          MotleyOrbit mirror = motley_orbit_from_homes (flips[!lines][MOTLEY_SIDE_BOTH]);

          for (guint sides = 0; sides < 4; sides++)
            group->flipped[lines][sides][orbit] =
                group->product[orbit][motley_orbit_from_homes (flips[lines][sides])];
          group->mirrored[lines][orbit] = group->product[group->product[mirror][orbit]][mirror];
        }
      group->transposed[orbit] = group->product[group->product[transpose][orbit]][transpose];
    }
}

static void
fill_distances (MotleyOrbitGroup *group)
{
  MotleyOrbit queue[MOTLEY_N_ORBITS] = { MOTLEY_ORBIT_SOLVED };
  guint n_queued = 1;

  for (guint i = 0; i < n_queued; i++)
    for (guint flip = 0; flip < 4; flip++)
      {
        MotleyOrbit next = group->flipped[flip / 2][MOTLEY_SIDE_NEAR << flip % 2][queue[i]];

        if (next != MOTLEY_ORBIT_SOLVED && group->distance[next] == 0)
          {
            group->distance[next] = group->distance[queue[i]] + 1;
            queue[n_queued++] = next;
          }
      }
}

static gpointer
fill_group (gpointer group)
{
  fill_products (group);
  fill_flips (group);
  fill_distances (group);
  return group;
}

const MotleyOrbitGroup *
motley_orbit_group_get (void)
{
  static MotleyOrbitGroup group;
  static GOnce once = G_ONCE_INIT;

  return g_once (&once, fill_group, &group);
}
