#pragma once

#include "solve/ksquare/orbit.h"
#include "solve/search.h"

/* Exact distances for a sub-grid: the orbits where up to three row bands cross up to two column
 * bands. Within this file a row or a column means such a band. */

#define MOTLEY_PATTERN_ROWS 3
#define MOTLEY_PATTERN_COLUMNS 2
#define MOTLEY_PATTERN_FLIPS 10             /* near then far, of each row and then of each column */
#define MOTLEY_PATTERN_NO_CLASS G_MAXUINT32 /* of a first column that cannot occur */
#define MOTLEY_PATTERN_MAX_SYMMETRIES 96
#define MOTLEY_PATTERN_N_KEYS (2 * MOTLEY_N_ORBITS * MOTLEY_N_ORBITS * MOTLEY_N_ORBITS)

typedef struct
{
  guint n_rows, n_columns;
  gboolean middle_row, middle_column; /* whether the last of each is a middle line */
} MotleyPatternShape;

/* Beyond the shape, orbits are solved and columns even. */
typedef struct
{
  MotleyOrbit orbits[MOTLEY_PATTERN_COLUMNS][MOTLEY_PATTERN_ROWS];
  guint8 odd[MOTLEY_PATTERN_COLUMNS]; /* whether a column is to be flipped an odd number of times */
} MotleySubgrid;

/* A renaming of lines, which changes no distance. */
typedef struct
{
  guint8 target[MOTLEY_PATTERN_ROWS]; /* where each row goes */
  guint8 mirrors;                     /* a bit for each row, and then one for the first column */

  /* What an orbit of the second column adds to the index, once renamed. */
  guint16 weight[MOTLEY_PATTERN_ROWS][MOTLEY_N_ORBITS];

  /* From a set of renamed flips back to the flips that they were. */
  guint8 row_flips[1 << 2 * MOTLEY_PATTERN_ROWS];
  guint8 column_flips[1 << 2 * MOTLEY_PATTERN_COLUMNS];
} MotleySymmetry;

/* Numbers sub-grids, giving one block of numbers to each class of symmetric first columns. */
typedef struct
{
  MotleyPatternShape shape;
  guint n_symmetries;
  guint block_size;
  guint n_entries;
  MotleySymmetry symmetries[MOTLEY_PATTERN_MAX_SYMMETRIES];

  /* For each first column, its block's start × 256 + the symmetry that makes it the class's own. */
  guint32 classes[MOTLEY_PATTERN_N_KEYS];
} MotleyPatternIndex;

typedef struct
{
  const MotleyPatternIndex *index;
  const guint16 *entries;
  GBytes *table;
} MotleyPattern;

typedef struct
{
  guint distance;
  guint descents; /* the flips that lower the distance by one; all others raise it by one */
} MotleyPatternEntry;

/* Made once for each shape, and never freed. */
const MotleyPatternIndex *motley_pattern_index_get (const MotleyPatternShape *shape);

MotleySubgrid motley_subgrid_rename (const MotleySubgrid *subgrid, const MotleySymmetry *symmetry);

/* The flips of @shape, as a set. A middle line's near and far flips are the same move. */
guint motley_pattern_shape_get_flips (const MotleyPatternShape *shape);
MotleySubgrid
motley_subgrid_flip (const MotleySubgrid *subgrid, const MotleyPatternShape *shape, guint flip);

/* One pattern for each shape that has been asked for. Zeroed, it is empty. */
typedef struct
{
  MotleyPattern patterns[MOTLEY_PATTERN_ROWS + 1][MOTLEY_PATTERN_COLUMNS + 1][2][2];
} MotleyPatternSet;

/* Loads or builds a pattern, which @set owns. NULL if the search should stop. */
const MotleyPattern *motley_pattern_set_obtain (MotleyPatternSet *set,
                                                const MotleyPatternShape *shape,
                                                MotleySearch *search);
void motley_pattern_set_clear (MotleyPatternSet *set);

static inline guint
motley_subgrid_get_key (const MotleySubgrid *subgrid)
{
  const MotleyOrbit *first = subgrid->orbits[0];

  return ((first[2] * MOTLEY_N_ORBITS + first[1]) * MOTLEY_N_ORBITS + first[0]) * 2 +
         subgrid->odd[0];
}

static inline guint
motley_symmetry_get_offset (const MotleySymmetry *symmetry, const MotleySubgrid *subgrid)
{
  const MotleyOrbit *second = subgrid->orbits[1];

  return symmetry->weight[0][second[0]] + symmetry->weight[1][second[1]] +
         symmetry->weight[2][second[2]] + subgrid->odd[1];
}

static inline MotleyPatternEntry
motley_pattern_look_up (const MotleyPattern *pattern, const MotleySubgrid *subgrid)
{
  guint32 class = pattern->index->classes[motley_subgrid_get_key (subgrid)];
  const MotleySymmetry *symmetry = &pattern->index->symmetries[class % 256];
  guint entry = pattern->entries[class / 256 + motley_symmetry_get_offset (symmetry, subgrid)];

  return (MotleyPatternEntry){
    .distance = entry >> MOTLEY_PATTERN_FLIPS,
    .descents = symmetry->row_flips[entry & 63] | symmetry->column_flips[entry >> 6 & 15] << 6,
  };
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (MotleyPatternSet, motley_pattern_set_clear)
