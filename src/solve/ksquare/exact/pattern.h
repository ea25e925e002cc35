#pragma once

#include "solve/ksquare/orbit.h"
#include "solve/search.h"

/* Exact distances for a sub-grid: the orbits where up to three row bands cross up to two column
 * bands. Within this file a row or a column means such a band. */

#define MOTLEY_BAND_PATTERN_ROWS 3
#define MOTLEY_BAND_PATTERN_COLUMNS 2
#define MOTLEY_BAND_PATTERN_FLIPS 10 /* near then far, of each row and then of each column */
#define MOTLEY_BAND_PATTERN_NO_CLASS G_MAXUINT32 /* of a first column that cannot occur */
#define MOTLEY_BAND_PATTERN_MAX_SYMMETRIES 96
#define MOTLEY_BAND_PATTERN_N_KEYS (2 * MOTLEY_N_ORBITS * MOTLEY_N_ORBITS * MOTLEY_N_ORBITS)

typedef struct
{
  guint n_rows, n_columns;
  gboolean middle_row, middle_column; /* whether the last of each is a middle line */
} MotleyBandPatternShape;

/* Beyond the shape, orbits are solved and columns even. */
typedef struct
{
  MotleyOrbit orbits[MOTLEY_BAND_PATTERN_COLUMNS][MOTLEY_BAND_PATTERN_ROWS];
  guint8 odd[MOTLEY_BAND_PATTERN_COLUMNS]; /* whether a column is to be flipped an odd number of
                                              times */
} MotleySubgrid;

/* A renaming of lines, which changes no distance. */
typedef struct
{
  guint8 target[MOTLEY_BAND_PATTERN_ROWS]; /* where each row goes */
  guint8 mirrors; /* a bit for each row, and then one for the first column */

  /* What an orbit of the second column adds to the index, once renamed. */
  guint16 weight[MOTLEY_BAND_PATTERN_ROWS][MOTLEY_N_ORBITS];

  /* From a set of renamed flips back to the flips that they were. */
  guint8 row_flips[1 << 2 * MOTLEY_BAND_PATTERN_ROWS];
  guint8 column_flips[1 << 2 * MOTLEY_BAND_PATTERN_COLUMNS];
} MotleyBandSymmetry;

/* Numbers sub-grids, giving one block of numbers to each class of symmetric first columns. */
typedef struct
{
  MotleyBandPatternShape shape;
  guint n_symmetries;
  guint block_size;
  guint n_entries;
  MotleyBandSymmetry symmetries[MOTLEY_BAND_PATTERN_MAX_SYMMETRIES];

  /* For each first column, its block's start × 256 + the symmetry that makes it the class's own. */
  guint32 classes[MOTLEY_BAND_PATTERN_N_KEYS];
} MotleyBandPatternIndex;

typedef struct
{
  const MotleyBandPatternIndex *index;
  const guint16 *entries;
  GBytes *table;
} MotleyBandPattern;

typedef struct
{
  guint distance;
  guint descents; /* the flips that lower the distance by one; all others raise it by one */
} MotleyBandPatternEntry;

/* Made once for each shape, and never freed. */
const MotleyBandPatternIndex *motley_band_pattern_index_get (const MotleyBandPatternShape *shape);

MotleySubgrid motley_subgrid_rename (const MotleySubgrid *subgrid,
                                     const MotleyBandSymmetry *symmetry);

/* The flips of @shape, as a set. A middle line's near and far flips are the same move. */
guint motley_band_pattern_shape_get_flips (const MotleyBandPatternShape *shape);
MotleySubgrid
motley_subgrid_flip (const MotleySubgrid *subgrid, const MotleyBandPatternShape *shape, guint flip);

/* One pattern for each shape that has been asked for. Zeroed, it is empty. */
typedef struct
{
  MotleyBandPattern patterns[MOTLEY_BAND_PATTERN_ROWS + 1][MOTLEY_BAND_PATTERN_COLUMNS + 1][2][2];
} MotleyBandPatternSet;

/* Loads or builds a pattern, which @set owns. NULL if the search should stop. */
const MotleyBandPattern *motley_band_pattern_set_obtain (MotleyBandPatternSet *set,
                                                         const MotleyBandPatternShape *shape,
                                                         MotleySearch *search);
void motley_band_pattern_set_clear (MotleyBandPatternSet *set);

static inline guint
motley_subgrid_get_key (const MotleySubgrid *subgrid)
{
  const MotleyOrbit *first = subgrid->orbits[0];

  return ((first[2] * MOTLEY_N_ORBITS + first[1]) * MOTLEY_N_ORBITS + first[0]) * 2 +
         subgrid->odd[0];
}

static inline guint
motley_band_symmetry_get_offset (const MotleyBandSymmetry *symmetry, const MotleySubgrid *subgrid)
{
  const MotleyOrbit *second = subgrid->orbits[1];

  return symmetry->weight[0][second[0]] + symmetry->weight[1][second[1]] +
         symmetry->weight[2][second[2]] + subgrid->odd[1];
}

static inline MotleyBandPatternEntry
motley_band_pattern_look_up (const MotleyBandPattern *pattern, const MotleySubgrid *subgrid)
{
  guint32 class = pattern->index->classes[motley_subgrid_get_key (subgrid)];
  const MotleyBandSymmetry *symmetry = &pattern->index->symmetries[class % 256];
  guint entry = pattern->entries[class / 256 + motley_band_symmetry_get_offset (symmetry, subgrid)];

  return (MotleyBandPatternEntry){
    .distance = entry >> MOTLEY_BAND_PATTERN_FLIPS,
    .descents = symmetry->row_flips[entry & 63] | symmetry->column_flips[entry >> 6 & 15] << 6,
  };
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (MotleyBandPatternSet, motley_band_pattern_set_clear)
