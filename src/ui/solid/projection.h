#pragma once

#include <cairo.h>
#include <graphene.h>

#include "core/shape.h"

/* How the box is held. At rest, layer 1 faces the player and the others stand behind it. */
typedef struct
{
  double yaw;    /* in radians; a positive one shows the right side */
  double pitch;  /* a positive one shows the top */
  double spread; /* from 0, a closed box, to 1 */
} MotleyPose;

/* A place in the box, in cells. */
typedef struct
{
  float at[MOTLEY_N_AXES];
} MotleySpot;

/* A view without perspective. So every tile has the same outline, and every face is an affine
 * image of a square, which is all that cairo can draw. */
typedef struct
{
  MotleyShape shape;
  float scale;                          /* pixels for a unit of length */
  graphene_point_t origin;              /* the middle of the first cell */
  graphene_point_t axes[MOTLEY_N_AXES]; /* a unit along each, in pixels */
  float depths[MOTLEY_N_AXES];          /* and how much farther away that is */
  float spacings[MOTLEY_N_AXES];        /* from one cell to the next, in units */
  float extents[MOTLEY_N_AXES];         /* of a tile with its share of the seams */
  graphene_size_t reach;                /* half of what a tile covers, in pixels */
} MotleyProjection;

/* A larger box is shown only as slices. */
#define MOTLEY_MAX_SOLID_CELLS 1000

static inline gboolean
motley_shape_suits_solid (const MotleyShape *shape)
{
  return motley_shape_count_dimensions (shape) == 3 &&
         motley_shape_count_cells (shape) <= MOTLEY_MAX_SOLID_CELLS;
}

/* Of the whole box, in units. */
graphene_size_t motley_pose_measure (MotleyPose pose, const MotleyShape *shape);

/* @focus lands on @centre. */
MotleyProjection motley_projection_for (MotleyPose pose,
                                        const MotleyShape *shape,
                                        float scale,
                                        MotleySpot focus,
                                        graphene_point_t centre);

MotleySpot motley_spot_of_cell (const MotleyShape *shape, guint cell);
MotleySpot motley_spot_of_middle (const MotleyShape *shape);
MotleySpot motley_spot_between (MotleySpot from, MotleySpot to, float share);

graphene_point_t motley_projection_locate (const MotleyProjection *projection, MotleySpot spot);

/* Which side of a tile along @axis is towards the player: -1 or 1. */
static inline int
motley_projection_get_near_side (const MotleyProjection *projection, MotleyAxis axis)
{
  return projection->depths[axis] > 0 ? -1 : 1;
}

/* The share of its full area that the near face along @axis shows. */
float motley_projection_get_exposure (const MotleyProjection *projection, MotleyAxis axis);

/* The middle of the near face along @axis of the tile at @spot. */
MotleySpot
motley_projection_find_face (const MotleyProjection *projection, MotleySpot spot, MotleyAxis axis);

/* From a square of @scale pixels about the origin, upright and unmirrored, to that face of a tile
 * whose middle is at the origin. */
cairo_matrix_t motley_projection_map_face (const MotleyProjection *projection, MotleyAxis axis);

/* The spot, at the depth of the first cell, that @point shows. */
MotleySpot motley_projection_invert (const MotleyProjection *projection, graphene_point_t point);

/* Whether the line of sight through @spot meets the tile at @tile. If so, @distance is how far
 * behind @spot it enters. */
gboolean motley_projection_meets (const MotleyProjection *projection,
                                  MotleySpot spot,
                                  MotleySpot tile,
                                  float *distance);

/* The share of its cell that a tile fills. */
#define MOTLEY_TILE_FILL 0.94f
