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
} MotleyGrid;

typedef struct
{
  MotleyLines lines;
  guint band;
  gboolean far;
} MotleyBandFlip;

MotleyGrid *motley_grid_new (const MotleyBoard *board);
MotleyGrid *motley_grid_copy (const MotleyGrid *grid);
void motley_grid_free (MotleyGrid *grid);

/* The smaller puzzle made of @n_bands bands of each kind. For odd k both lists end in the middle.
 */
MotleyGrid *
motley_grid_select (const MotleyGrid *grid, guint n_bands, const guint *rows, const guint *columns);

void motley_grid_flip (MotleyGrid *grid, MotleyMove move);

/* Makes @flips, an array of MotleyMove, and appends them to @moves. */
void motley_grid_play (MotleyGrid *grid, const GArray *flips, MotleyMoveList *moves);

/* Rows and columns trade names. */
void motley_grid_transpose (MotleyGrid *grid);

/* Makes the grid whose answers are this one's backwards. */
void motley_grid_invert (MotleyGrid *grid);

/* Whether an answer flips @band an odd number of times. For even k an answer may instead have the
 * opposite parity in every band at once. */
gboolean motley_grid_band_is_odd (const MotleyGrid *grid, MotleyLines lines, guint band);

/* The fewest flips, as MotleyMove, that leave every band even. */
GArray *motley_grid_list_odd_bands (const MotleyGrid *grid);

/* The parity that the lengths of all answers share. */
guint motley_grid_get_length_parity (const MotleyGrid *grid);

static inline gboolean
motley_grid_is_middle (const MotleyGrid *grid, guint band)
{
  return 2 * band + 1 == grid->k;
}

/* Where @band of @lines meets band @across of the other lines. */
static inline MotleyOrbit
motley_grid_get (const MotleyGrid *grid, MotleyLines lines, guint band, guint across)
{
  return lines == MOTLEY_ROWS ? grid->orbits[band * grid->n_bands + across]
                              : grid->orbits[across * grid->n_bands + band];
}

/* What flipping @band's near or @far line does to its orbits. */
static inline const MotleyOrbit *
motley_grid_get_effect (const MotleyGrid *grid, MotleyLines lines, guint band, gboolean far)
{
  return grid->group->flipped[lines][motley_grid_is_middle (grid, band) ? MOTLEY_SIDE_BOTH
                                                                        : MOTLEY_SIDE_NEAR << far];
}

static inline MotleyMove
motley_grid_get_move (const MotleyGrid *grid, MotleyLines lines, guint band, gboolean far)
{
  guint line = far ? grid->k - 1 - band : band;

  return lines == MOTLEY_ROWS ? motley_flip_row (line) : motley_flip_column (line);
}

static inline MotleyBandFlip
motley_grid_parse_move (const MotleyGrid *grid, MotleyMove move)
{
  guint line = motley_flip_get_line (move), band = MIN (line, grid->k - 1 - line);

  return (MotleyBandFlip){ motley_flip_is_column (move) ? MOTLEY_COLUMNS : MOTLEY_ROWS, band,
                           line != band };
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MotleyGrid, motley_grid_free)
