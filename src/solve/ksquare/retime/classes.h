#pragma once

#include "solve/ksquare/orbit-grid.h"

#define MOTLEY_MAX_BANDS (MOTLEY_MAX_SIDE / 2)

/* Bands of one kind that hold the same orbits. */
typedef struct
{
  guint first; /* band */
  guint size;
  gboolean is_middle;
  gboolean is_odd;   /* as motley_orbit_grid_band_is_odd() has it */
  double regularity; /* how often two of its orbits are equal: the fewer flips, the more often */
} MotleyBandClass;

/* A grid with one band for each class. All is indexed first by MotleyLineSet. */
typedef struct
{
  const MotleyOrbitGrid *grid;
  guint n_classes[2];
  MotleyBandClass classes[2][MOTLEY_MAX_BANDS];
  guint16 next_alike[2][MOTLEY_MAX_BANDS]; /* by band; 0 after the last of a class */
  MotleyOrbit *orbits[2]; /* [class][class across], as seen with those lines for rows */
} MotleyClassGrid;

/* Borrows @grid. */
MotleyClassGrid *motley_class_grid_new (const MotleyOrbitGrid *grid);
void motley_class_grid_free (MotleyClassGrid *classes);

static inline const MotleyOrbit *
motley_class_grid_get_orbits (const MotleyClassGrid *classes, MotleyLineSet lines, guint class_id)
{
  return &classes->orbits[lines][class_id * classes->n_classes[!lines]];
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MotleyClassGrid, motley_class_grid_free)
