#pragma once

#include "solve/ksquare/orbit-grid.h"
#include "solve/ksquare/schedules/schedule.h"

/* Where a column band stands between two blocks. */
typedef struct
{
  guint8 origin; /* the frame that it is counted to have begun in */
  guint8 frames; /* a bit for each frame that it can be in at the least cost */
} MotleyColumn;

/* A grid part of whose row bands have been solved. */
typedef struct
{
  const MotleyOrbitGrid *grid;
  MotleyColumn columns[MOTLEY_MAX_SIDE / 2];
  gboolean origins_open; /* each full band may still trade its origin for the opposite frame */
  gboolean odd_rows[MOTLEY_MAX_SIDE / 2];
  guint waiting[MOTLEY_MAX_SIDE / 2]; /* full row bands */
  guint n_waiting;
} MotleyStanding;

/* How a row band fills a slot. */
typedef struct
{
  guint16 band;
  guint8 mirrored; /* it takes the schedule's near for its far */
  guint8 opening; /* the side, or 0, that is flipped before all else to give it the slot's parity */
} MotleyRole;

typedef struct
{
  MotleyRole roles[MOTLEY_MAX_SLOTS];
  guint cost; /* in moves, of the whole block */
} MotleyAssignment;

/* The orbit that a slot holds in @column when the schedule starts. */
MotleyOrbit
motley_role_get_orbit (MotleyRole role, const MotleyOrbitGrid *grid, guint column, guint origin);

/* Tries waiting bands in @schedule's slots, until all ways are tried or @deadline passes,
 * and returns the cheapest assignment. @courses are for full bands and the middle column. */
MotleyAssignment motley_assignment_choose (const MotleyStanding *standing,
                                           const MotleySchedule *schedule,
                                           MotleyCourse *const courses[2],
                                           const MotleyDeadline *deadline,
                                           MotleySearch *search);
