#include "ui/solid/projection.h"

#include <math.h>

#define THINNEST_LAYER 0.4
#define LONGEST_BOX 60.0

static MotleyProjection
project (MotleyPose pose, const MotleyShape *shape, float scale)
{
  float yaw_cos = cos (pose.yaw), yaw_sin = sin (pose.yaw);
  float pitch_cos = cos (pose.pitch), pitch_sin = sin (pose.pitch);

  /* Layers grow thinner as they spread, and clear each other at about 0.7 unless they are many. */
  double clear = 1.7 * shape->size[MOTLEY_AXIS_X] + THINNEST_LAYER;
  double widest = MAX (MIN (clear, LONGEST_BOX / shape->size[MOTLEY_AXIS_Z]), 1.5);
  MotleyProjection projection = {
    .shape = *shape,
    .scale = scale,
    .axes = { { scale * yaw_cos, scale * yaw_sin * pitch_sin },
              { 0, scale * pitch_cos },
              { scale * yaw_sin, scale * -yaw_cos * pitch_sin } },
    .depths = { -yaw_sin * pitch_cos, pitch_sin, yaw_cos * pitch_cos },
    .spacings = { 1, 1, 1 + pose.spread * (widest - 1) },
    .extents = { 1, 1, MAX (1 - pose.spread, THINNEST_LAYER) },
  };

  for (guint axis = 0; axis < MOTLEY_N_AXES; axis++)
    {
      projection.reach.width += fabsf (projection.axes[axis].x) * projection.extents[axis] / 2;
      projection.reach.height += fabsf (projection.axes[axis].y) * projection.extents[axis] / 2;
    }
  return projection;
}

graphene_size_t
motley_pose_measure (MotleyPose pose, const MotleyShape *shape)
{
  MotleyProjection unit = project (pose, shape, 1);
  graphene_size_t size = { 2 * unit.reach.width, 2 * unit.reach.height };

  for (guint axis = 0; axis < MOTLEY_N_AXES; axis++)
    {
      size.width += fabsf (unit.axes[axis].x) * unit.spacings[axis] * (shape->size[axis] - 1);
      size.height += fabsf (unit.axes[axis].y) * unit.spacings[axis] * (shape->size[axis] - 1);
    }
  return size;
}

MotleyProjection
motley_projection_for (MotleyPose pose,
                       const MotleyShape *shape,
                       float scale,
                       MotleySpot focus,
                       graphene_point_t centre)
{
  MotleyProjection projection = project (pose, shape, scale);
  graphene_point_t offset = motley_projection_locate (&projection, focus);

  projection.origin = GRAPHENE_POINT_INIT (centre.x - offset.x, centre.y - offset.y);
  return projection;
}

MotleySpot
motley_spot_of_cell (const MotleyShape *shape, guint cell)
{
  MotleySpot spot;

  for (guint axis = 0; axis < MOTLEY_N_AXES; axis++)
    spot.at[axis] = motley_shape_coordinate (shape, cell, axis);
  return spot;
}

MotleySpot
motley_spot_of_middle (const MotleyShape *shape)
{
  return motley_spot_between ((MotleySpot){ { 0 } },
                              motley_spot_of_cell (shape, motley_shape_count_cells (shape) - 1),
                              0.5f);
}

MotleySpot
motley_spot_between (MotleySpot from, MotleySpot to, float share)
{
  for (guint axis = 0; axis < MOTLEY_N_AXES; axis++)
    from.at[axis] += (to.at[axis] - from.at[axis]) * share;
  return from;
}

graphene_point_t
motley_projection_locate (const MotleyProjection *projection, MotleySpot spot)
{
  graphene_point_t point = projection->origin;

  for (guint axis = 0; axis < MOTLEY_N_AXES; axis++)
    {
      point.x += spot.at[axis] * projection->spacings[axis] * projection->axes[axis].x;
      point.y += spot.at[axis] * projection->spacings[axis] * projection->axes[axis].y;
    }
  return point;
}

float
motley_projection_get_exposure (const MotleyProjection *projection, MotleyAxis axis)
{
  return fabsf (projection->depths[axis]) * projection->extents[MOTLEY_AXIS_Z] /
         projection->extents[axis];
}

MotleySpot
motley_projection_find_face (const MotleyProjection *projection, MotleySpot spot, MotleyAxis axis)
{
  spot.at[axis] += motley_projection_get_near_side (projection, axis) * MOTLEY_TILE_FILL / 2 *
                   projection->extents[axis] / projection->spacings[axis];
  return spot;
}

static graphene_point_t
get_edge (const MotleyProjection *projection, MotleyAxis axis)
{
  float length = projection->extents[axis] / projection->scale;

  return GRAPHENE_POINT_INIT (projection->axes[axis].x * length, projection->axes[axis].y * length);
}

cairo_matrix_t
motley_projection_map_face (const MotleyProjection *projection, MotleyAxis axis)
{
  gboolean x_runs_across = axis == MOTLEY_AXIS_Z ||
                           (axis == MOTLEY_AXIS_Y && fabsf (projection->axes[MOTLEY_AXIS_X].x) >=
                                                         fabsf (projection->axes[MOTLEY_AXIS_Z].x));
  MotleyAxis across_axis = x_runs_across ? MOTLEY_AXIS_X : MOTLEY_AXIS_Z;
  graphene_point_t across = get_edge (projection, across_axis);
  graphene_point_t down = get_edge (projection, MOTLEY_N_AXES - axis - across_axis);
  graphene_point_t out = get_edge (projection, axis);
  float rightwards = across.x < 0 ? -1 : 1;
  float downwards = rightwards * (across.x * down.y - across.y * down.x) < 0 ? -1 : 1;
  float outwards =
      motley_projection_get_near_side (projection, axis) * projection->scale * MOTLEY_TILE_FILL / 2;

  return (cairo_matrix_t){ across.x * rightwards, across.y * rightwards, down.x * downwards,
                           down.y * downwards,    out.x * outwards,      out.y * outwards };
}

MotleySpot
motley_projection_invert (const MotleyProjection *projection, graphene_point_t point)
{
  float x = point.x - projection->origin.x, y = point.y - projection->origin.y;
  MotleySpot spot;

  /* A rotation's inverse is its transpose. */
  for (guint axis = 0; axis < MOTLEY_N_AXES; axis++)
    spot.at[axis] = (x * projection->axes[axis].x + y * projection->axes[axis].y) /
                    (projection->scale * projection->scale * projection->spacings[axis]);
  return spot;
}

gboolean
motley_projection_meets (const MotleyProjection *projection,
                         MotleySpot spot,
                         MotleySpot tile,
                         float *distance)
{
  float enters = -INFINITY, leaves = INFINITY;

  for (guint axis = 0; axis < MOTLEY_N_AXES && enters < leaves; axis++)
    {
      float offset = (tile.at[axis] - spot.at[axis]) * projection->spacings[axis];
      float half = projection->extents[axis] * MOTLEY_TILE_FILL / 2;
      float depth = fabsf (projection->depths[axis]) > 1e-6f ? projection->depths[axis] : 1e-6f;
      float one = (offset - half) / depth, other = (offset + half) / depth;

      enters = MAX (enters, MIN (one, other));
      leaves = MIN (leaves, MAX (one, other));
    }
  *distance = enters;
  return enters < leaves;
}
