#include "ui/solid/orbit.h"

#include <math.h>

#include "ui/solid/solid.h"

#define MARGIN 14
#define MOST_SCALE 150
#define MOST_ZOOM 8
#define MOST_PITCH 1.25
#define RADIANS_PER_PIXEL 0.008
#define RADIANS_PER_STEP 0.25
#define QUICK_LAG_SECONDS 0.07
#define SLOW_LAG_SECONDS 0.28

/* What a poor angle counts for, in tiles that stand in the way. */
#define POOR_ANGLE_COST 4

/* The layers fan out along the window's longer side. */
static const MotleyPose wide_pose = { .yaw = 0.66, .pitch = 0.3 };
static const MotleyPose tall_pose = { .yaw = 0.3, .pitch = 0.66 };

void
motley_orbit_init (MotleyOrbit *orbit)
{
  *orbit = (MotleyOrbit){ .goal.pose = wide_pose, .lag_seconds = QUICK_LAG_SECONDS };
}

void
motley_orbit_aim (MotleyOrbit *orbit, const MotleyBoard *board)
{
  orbit->shape = board->shape;
  orbit->goal.zoom = 1;
  orbit->goal.focus = motley_spot_of_cell (&board->shape, board->gap);
  orbit->now = orbit->goal;
}

static MotleyPose
get_usual_pose (const MotleyOrbit *orbit)
{
  MotleyPose pose = orbit->room.height > orbit->room.width ? tall_pose : wide_pose;

  pose.yaw += 2 * G_PI * round ((orbit->now.pose.yaw - pose.yaw) / (2 * G_PI));
  pose.spread = orbit->goal.pose.spread;
  return pose;
}

void
motley_orbit_set_room (MotleyOrbit *orbit, int width, int height)
{
  orbit->room = GRAPHENE_SIZE_INIT (width, height);
  if (orbit->is_turned)
    return;
  orbit->goal.pose = get_usual_pose (orbit);
  orbit->now.pose.yaw = orbit->goal.pose.yaw;
  orbit->now.pose.pitch = orbit->goal.pose.pitch;
}

/* Returns whether it has yet to arrive. */
static gboolean
approach (double *value, double goal, double share)
{
  *value += (goal - *value) * share;
  if (fabs (goal - *value) < 0.002)
    *value = goal;
  return *value != goal;
}

gboolean
motley_orbit_glide (MotleyOrbit *orbit, double seconds)
{
  MotleyStance *now = &orbit->now, *goal = &orbit->goal;
  double share = 1 - exp (-seconds / orbit->lag_seconds);
  gboolean moving = approach (&now->pose.yaw, goal->pose.yaw, share);

  moving |= approach (&now->pose.pitch, goal->pose.pitch, share);
  moving |= approach (&now->pose.spread, goal->pose.spread, share);
  moving |= approach (&now->zoom, goal->zoom, share);
  for (guint axis = 0; axis < MOTLEY_N_AXES; axis++)
    {
      double at = now->focus.at[axis];

      moving |= approach (&at, goal->focus.at[axis], now->zoom > 1 ? share / 2 : 1);
      now->focus.at[axis] = at;
    }
  return moving;
}

static float
find_fitting_scale (const MotleyOrbit *orbit, MotleyPose pose)
{
  graphene_size_t size = motley_pose_measure (pose, &orbit->shape);

  return MIN ((orbit->room.width - 2 * MARGIN) / size.width,
              (orbit->room.height - 2 * MARGIN) / size.height);
}

/* As it turns, the box shrinks if it must, but never swells. */
static MotleyProjection
project (const MotleyOrbit *orbit, const MotleyStance *stance)
{
  MotleyPose usual = get_usual_pose (orbit);
  MotleySpot middle = motley_spot_of_middle (&orbit->shape);
  float scale;

  usual.spread = stance->pose.spread;
  scale = MIN (find_fitting_scale (orbit, stance->pose), find_fitting_scale (orbit, usual));
  return motley_projection_for (
      stance->pose, &orbit->shape, CLAMP (scale * stance->zoom, 1, MOST_SCALE),
      motley_spot_between (middle, stance->focus, 1 - 1 / stance->zoom),
      GRAPHENE_POINT_INIT (orbit->room.width / 2, orbit->room.height / 2));
}

MotleyProjection
motley_orbit_project (const MotleyOrbit *orbit)
{
  return project (orbit, &orbit->now);
}

static void
turn_to (MotleyOrbit *orbit, double yaw, double pitch, double lag_seconds)
{
  orbit->goal.pose.yaw = yaw;
  orbit->goal.pose.pitch = CLAMP (pitch, -MOST_PITCH, MOST_PITCH);
  orbit->lag_seconds = lag_seconds;
  orbit->is_turned = TRUE;
  orbit->turned_at = g_get_monotonic_time ();
}

void
motley_orbit_drag (MotleyOrbit *orbit, double dx, double dy)
{
  turn_to (orbit, orbit->now.pose.yaw - dx * RADIANS_PER_PIXEL,
           orbit->now.pose.pitch + dy * RADIANS_PER_PIXEL, QUICK_LAG_SECONDS);
  orbit->now.pose = orbit->goal.pose;
}

void
motley_orbit_step (MotleyOrbit *orbit, int across, int down)
{
  turn_to (orbit, orbit->goal.pose.yaw - across * RADIANS_PER_STEP,
           orbit->goal.pose.pitch + down * RADIANS_PER_STEP, QUICK_LAG_SECONDS);
}

void
motley_orbit_set_spread (MotleyOrbit *orbit, double spread)
{
  if (spread != orbit->goal.pose.spread)
    orbit->lag_seconds = QUICK_LAG_SECONDS;
  orbit->goal.pose.spread = spread;
}

void
motley_orbit_zoom (MotleyOrbit *orbit, double factor)
{
  factor = MIN (factor, MOST_SCALE / project (orbit, &orbit->goal).scale);
  orbit->goal.zoom = CLAMP (orbit->goal.zoom * factor, 1, MOST_ZOOM);
  orbit->lag_seconds = QUICK_LAG_SECONDS;
}

void
motley_orbit_fit (MotleyOrbit *orbit)
{
  MotleyPose usual = get_usual_pose (orbit);

  orbit->goal.zoom = 1;
  turn_to (orbit, usual.yaw, usual.pitch, QUICK_LAG_SECONDS);
  orbit->is_turned = FALSE;
}

void
motley_orbit_unfold (MotleyOrbit *orbit)
{
  orbit->now.pose.spread = 0;
  orbit->lag_seconds = SLOW_LAG_SECONDS;
}

void
motley_orbit_spin (MotleyOrbit *orbit)
{
  orbit->now.pose.yaw -= 2 * G_PI;
  orbit->lag_seconds = SLOW_LAG_SECONDS;
}

/* A move straight along the line of sight is as good as hidden, and so is a narrow face. */
static guint
rate_hiding (MotleyProjection projection, const MotleyBoard *board, guint cell, MotleyAxis axis)
{
  g_autoptr (MotleySolid) solid = motley_solid_new (&projection, board);
  graphene_point_t way = projection.axes[axis];
  gboolean is_head_on = hypotf (way.x, way.y) < projection.scale * 0.3f;
  gboolean is_narrow =
      motley_projection_get_exposure (&projection, solid->blocks[cell].face) < 0.45f;

  return motley_solid_count_obstacles (solid, cell) + (is_head_on + is_narrow) * POOR_ANGLE_COST;
}

/* Tries the usual pose and its mirror images. */
void
motley_orbit_turn_towards (MotleyOrbit *orbit,
                           const MotleyBoard *board,
                           guint cell,
                           MotleyAxis axis)
{
  MotleyPose usual = get_usual_pose (orbit);
  double front = 2 * G_PI * round (usual.yaw / (2 * G_PI));
  guint least = rate_hiding (project (orbit, &orbit->goal), board, cell, axis);

  for (guint i = 0; i < 4 && least > 0; i++)
    {
      MotleyStance stance = orbit->goal;
      guint hiding;

      stance.pose.yaw = i & 1 ? 2 * front - usual.yaw : usual.yaw;
      stance.pose.pitch = i & 2 ? -usual.pitch : usual.pitch;
      hiding = rate_hiding (project (orbit, &stance), board, cell, axis);
      if (hiding < least)
        turn_to (orbit, stance.pose.yaw, stance.pose.pitch, SLOW_LAG_SECONDS);
      least = MIN (least, hiding);
    }
}

/* Left and Right go along the rows until those point almost at the player. */
void
motley_orbit_orient (const MotleyOrbit *orbit, MotleyAxis *axis, int *step)
{
  double yaw = orbit->goal.pose.yaw;

  if (*axis == MOTLEY_AXIS_Y)
    return;
  if (fabs (cos (yaw)) >= 0.45)
    {
      *step *= *axis == MOTLEY_AXIS_X && cos (yaw) < 0 ? -1 : 1;
      return;
    }
  *step *= (sin (yaw) > 0) == (*axis == MOTLEY_AXIS_X) ? 1 : -1;
  *axis = *axis == MOTLEY_AXIS_X ? MOTLEY_AXIS_Z : MOTLEY_AXIS_X;
}
