#pragma once

#include "solve/sliding/box.h"

/* Score units in one cell of offset. */
#define MOTLEY_TERRAIN_UNIT 256

/* What the drift adds to the cost of the gap's steps, so that it roams over the whole box. */
typedef struct
{
  int height; /* a step costs the difference, so a round trip costs nothing */
  int heat;   /* a step costs the heat of the cell that it enters */
} MotleyGround;

typedef struct
{
  const MotleyBox *box;
  MotleyGround *ground; /* by cell */

  /*< private >*/
  int tilts[MOTLEY_N_AXES][MOTLEY_MAX_SIDE]; /* the part of the heights that whole layers share */
} MotleyTerrain;

/* Borrows @box. */
MotleyTerrain *motley_terrain_new (const MotleyBox *box);
void motley_terrain_free (MotleyTerrain *terrain);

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

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MotleyTerrain, motley_terrain_free)
