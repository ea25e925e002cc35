#pragma once

#include "game/game.h"
#include "ui/board/marking.h"
#include "ui/solid/projection.h"

/* The box as blocks in space, at one moment.
 *
 * Some cells must be in sight: the gap, the tiles in line with it, and any that are marked. Each
 * takes the best of its faces that no other such cell hides, and whatever still stands before that
 * face turns to glass. */

typedef struct
{
  MotleySpot spot;
  graphene_point_t point;
  MotleyLook look;
  float opacity;
  MotleyAxis face;    /* that carries its marks */
  guint8 shown_faces; /* a bit for each axis whose near face is worth writing on */
  guint can_move : 1;
  guint is_outlined : 1; /* to show that it can */
  guint is_muted : 1;    /* so that those stand out in a large box */
  guint is_wanted : 1;
  guint is_glass : 1;
  guint is_buried : 1; /* too deep to show even through the seams */
} MotleyBlock;

typedef struct
{
  MotleyProjection projection;
  const MotleyBoard *board;
  MotleyAxis moving_axis;
  MotleyBlock *blocks; /* by cell */
} MotleySolid;

/* Every tile at rest and opaque, with no look yet. @board outlives the result. */
MotleySolid *motley_solid_new (const MotleyProjection *projection, const MotleyBoard *board);
void motley_solid_free (MotleySolid *solid);

/* Of two solids of one shape. */
gboolean motley_solid_same_view (const MotleySolid *a, const MotleySolid *b);

/* Takes the tiles of @run, which has been made, back to @progress of their way. */
void motley_solid_rewind (MotleySolid *solid, MotleyRun run, double progress);

/* Decides what must be in sight, and what turns to glass. */
void motley_solid_open (MotleySolid *solid, const MotleyMarking *marking, gboolean shows_movers);

/* Decides which faces to write on, once the opacities are set. */
void motley_solid_expose (MotleySolid *solid);

/* The cell to draw @index-th, from far to near. */
guint motley_solid_get_order (const MotleySolid *solid, guint index);

/* How many tiles stand before the best face of @cell. */
guint motley_solid_count_obstacles (const MotleySolid *solid, guint cell);

/* Looks through glass if there is anything behind it. MOTLEY_NO_CELL if there is nothing at all. */
guint motley_solid_pick (const MotleySolid *solid, graphene_point_t point);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MotleySolid, motley_solid_free)
