#pragma once

#include "solve/sliding/box.h"

/* The score of a step by a tile whose offset is the mean one. */
#define MOTLEY_TERRAIN_UNIT 4096

/* What the drift adds to the cost of the gap's steps, so that it roams over the whole box. */
typedef struct
{
  int height; /* a step costs the difference, so a round trip costs nothing */
  int heat;   /* a step costs the heat of the cell that it enters */
} MotleyGround;

typedef struct
{
  const MotleyBox *box;
  int *slopes; /* the cost of a step, by how far ahead of the gap its tile's home lies */

  /*< private >*/
  int slope_table[2 << MOTLEY_POINT_BITS];
  int tilts[MOTLEY_N_AXES][MOTLEY_MAX_SIDE]; /* the part of the heights that whole layers share */

  /*< public >*/
  MotleyGround ground[]; /* by cell */
} MotleyTerrain;

/* Borrows @box. NULL if there is no memory. */
MotleyTerrain *motley_terrain_new (const MotleyBox *box);

/* Makes a step cost its tile's offset over @mean, to the @power. */
void motley_terrain_set_slopes (MotleyTerrain *terrain, double mean, double power);

/* Fits the layers' heights to the tiles as they lie now, and takes away the share @cooling of the
 * heat. */
void motley_terrain_update (MotleyTerrain *terrain, double cooling);

/* Brings the heights of single cells nearer to their fit. */
void motley_terrain_refine (MotleyTerrain *terrain);

static inline void
motley_terrain_warm (MotleyTerrain *terrain, guint cell, int warmth)
{
  terrain->ground[cell].heat = MIN (terrain->ground[cell].heat + warmth, 1 << 22);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MotleyTerrain, g_free)
