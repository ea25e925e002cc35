#pragma once

#include "core/ksquare.h"
#include "core/move-list.h"
#include "solve/ksquare/orbit.h"

/* A solvable k-Square as the solvers see it: one orbit for each row band and column band.
 *
 * For odd k the last band is the middle line. Imagine it cut lengthwise into two lines that always
 * flip together: a middle tile's sign then says whether its halves have traded places, and pairs
 * and the centre become orbits like any other. */
typedef struct
{
  const MotleyOrbitGroup *group;
  guint k;
  guint n_bands;        /* ⌈k/2⌉ */
  MotleyOrbit orbits[]; /* row band by row band */
} MotleyOrbitGrid;

typedef struct
{
  MotleyLineSet lines;
  guint band;
  gboolean far;
} MotleyBandFlip;

MotleyOrbitGrid *motley_orbit_grid_new (const MotleyBoard *board);
MotleyOrbitGrid *motley_orbit_grid_copy (const MotleyOrbitGrid *grid);
void motley_orbit_grid_free (MotleyOrbitGrid *grid);

/* The smaller puzzle made of @n_bands bands of each kind. For odd k both lists end in the middle.
 */
MotleyOrbitGrid *motley_orbit_grid_select (const MotleyOrbitGrid *grid,
                                           guint n_bands,
                                           const guint *rows,
                                           const guint *columns);

void motley_orbit_grid_flip (MotleyOrbitGrid *grid, MotleyMove move);

/* Makes @flips, an array of MotleyMove, and appends them to @moves. */
void motley_orbit_grid_play (MotleyOrbitGrid *grid, const GArray *flips, MotleyMoveList *moves);

/* Rows and columns trade names. */
void motley_orbit_grid_transpose (MotleyOrbitGrid *grid);

/* Makes the grid whose answers are this one's backwards. */
void motley_orbit_grid_invert (MotleyOrbitGrid *grid);

/* Whether an answer flips @band an odd number of times. For even k an answer may instead have the
 * opposite parity in every band at once. */
gboolean
motley_orbit_grid_band_is_odd (const MotleyOrbitGrid *grid, MotleyLineSet lines, guint band);

/* The fewest flips, as MotleyMove, that leave every band even. */
GArray *motley_orbit_grid_list_odd_bands (const MotleyOrbitGrid *grid);

/* The parity that the lengths of all answers share. */
guint motley_orbit_grid_get_length_parity (const MotleyOrbitGrid *grid);

/* Whether bands @a and @b hold the same orbits. */
gboolean
motley_orbit_grid_look_alike (const MotleyOrbitGrid *grid, MotleyLineSet lines, guint a, guint b);

/* Among the pairs of orbits in a band, leaving out the middle line. */
typedef struct
{
  guint n_of_one_parity, n_equal;
} MotleyOrbitPairs;

MotleyOrbitPairs
motley_orbit_grid_count_pairs (const MotleyOrbitGrid *grid, MotleyLineSet lines, guint band);

/* How much more often two orbits of a band are equal than on a uniform board, in standard
 * deviations. It is high after a light scramble, and for any pattern. */
double motley_orbit_grid_measure_regularity (const MotleyOrbitGrid *grid);

static inline gboolean
motley_orbit_grid_is_middle (const MotleyOrbitGrid *grid, guint band)
{
  return 2 * band + 1 == grid->k;
}

/* Where @band of @lines meets band @across of the other lines. */
static inline MotleyOrbit
motley_orbit_grid_get (const MotleyOrbitGrid *grid, MotleyLineSet lines, guint band, guint across)
{
  return lines == MOTLEY_ROWS ? grid->orbits[band * grid->n_bands + across]
                              : grid->orbits[across * grid->n_bands + band];
}

/* What flipping @band's near or @far line does to its orbits. */
static inline const MotleyOrbit *
motley_orbit_grid_get_effect (const MotleyOrbitGrid *grid,
                              MotleyLineSet lines,
                              guint band,
                              gboolean far)
{
  return grid->group
      ->flipped[lines][motley_orbit_grid_is_middle (grid, band) ? MOTLEY_SIDE_BOTH
                                                                : MOTLEY_SIDE_NEAR << far];
}

static inline MotleyMove
motley_orbit_grid_get_move (const MotleyOrbitGrid *grid,
                            MotleyLineSet lines,
                            guint band,
                            gboolean far)
{
  guint line = far ? grid->k - 1 - band : band;

  return lines == MOTLEY_ROWS ? motley_flip_row (line) : motley_flip_column (line);
}

static inline MotleyBandFlip
motley_orbit_grid_parse_move (const MotleyOrbitGrid *grid, MotleyMove move)
{
  guint line = motley_flip_get_line (move), band = MIN (line, grid->k - 1 - line);

  return (MotleyBandFlip){ motley_flip_is_column (move) ? MOTLEY_COLUMNS : MOTLEY_ROWS, band,
                           line != band };
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MotleyOrbitGrid, motley_orbit_grid_free)
