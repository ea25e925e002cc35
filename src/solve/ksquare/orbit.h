#pragma once

#include <glib.h>

#define MOTLEY_N_ORBITS 24
#define MOTLEY_ORBIT_SOLVED 0

/* How the four corners of an orbit are arranged: one of the 24 permutations, numbered so that the
 * lowest bit is the parity. Signs follow from places, so they need no room. */
typedef guint8 MotleyOrbit;

typedef enum
{
  MOTLEY_ROWS,
  MOTLEY_COLUMNS,
} MotleyLineSet;

/* Which of a band's two lines are flipped. Near is the top row or the left column. */
typedef enum
{
  MOTLEY_SIDE_NEAR = 1,
  MOTLEY_SIDE_FAR = 2,
  MOTLEY_SIDE_BOTH = 3,
} MotleySides;

typedef struct
{
  /* [a][b]: what is left of a after the moves that make b from the solved orbit. */
  MotleyOrbit product[MOTLEY_N_ORBITS][MOTLEY_N_ORBITS];
  MotleyOrbit inverse[MOTLEY_N_ORBITS];

  /* [lines][sides][orbit]: the orbit after those flips. */
  MotleyOrbit flipped[2][4][MOTLEY_N_ORBITS];

  /* [lines][orbit]: the same task with the near and far line trading names. */
  MotleyOrbit mirrored[2][MOTLEY_N_ORBITS];

  /* The same task with rows and columns trading names. */
  MotleyOrbit transposed[MOTLEY_N_ORBITS];

  /* The flips that it takes to solve the orbit alone. */
  guint8 distance[MOTLEY_N_ORBITS];
} MotleyOrbitGroup;

const MotleyOrbitGroup *motley_orbit_group_get (void);

/* Corners are numbered in reading order, and corner c holds the tile from corner @homes[c]. */
MotleyOrbit motley_orbit_from_homes (const guint8 homes[4]);
