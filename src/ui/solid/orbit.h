#pragma once

#include "core/board.h"
#include "ui/solid/projection.h"

/* The camera of a solid. Each change sets a goal, to which it then glides. */

typedef struct
{
  MotleyPose pose;
  double zoom;
  MotleySpot focus; /* what zooming closes in on */
} MotleyStance;

typedef struct
{
  MotleyShape shape;
  graphene_size_t room;
  MotleyStance now, goal;
  double lag_seconds; /* the time constant of the glide */
  gboolean is_turned; /* away from the usual pose */
  gint64 turned_at;
} MotleyOrbit;

void motley_orbit_init (MotleyOrbit *orbit);

/* Both take effect at once. */
void motley_orbit_aim (MotleyOrbit *orbit, const MotleyBoard *board);
void motley_orbit_set_room (MotleyOrbit *orbit, int width, int height);

/* Returns whether it has yet to arrive. */
gboolean motley_orbit_glide (MotleyOrbit *orbit, double seconds);

MotleyProjection motley_orbit_project (const MotleyOrbit *orbit);

/* The box follows the pointer, with no glide. */
void motley_orbit_drag (MotleyOrbit *orbit, double dx, double dy);
void motley_orbit_step (MotleyOrbit *orbit, int across, int down);
void motley_orbit_set_spread (MotleyOrbit *orbit, double spread);
void motley_orbit_zoom (MotleyOrbit *orbit, double factor);
void motley_orbit_fit (MotleyOrbit *orbit);

/* Flourishes, which end where they began: opening from a closed box, and one whole turn. */
void motley_orbit_unfold (MotleyOrbit *orbit);
void motley_orbit_spin (MotleyOrbit *orbit);

/* Turns, if that gives a better sight of a tile at @cell that moves along @axis. */
void motley_orbit_turn_towards (MotleyOrbit *orbit,
                                const MotleyBoard *board,
                                guint cell,
                                MotleyAxis axis);

/* As motley_canvas_orient(). */
void motley_orbit_orient (const MotleyOrbit *orbit, MotleyAxis *axis, int *step);
