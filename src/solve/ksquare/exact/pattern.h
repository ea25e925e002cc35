#pragma once

#include "solve/ksquare/orbit.h"
#include "solve/search.h"

/* Exact distances for a sub-grid: the orbits where up to three row bands cross up to two column
 * bands, or two and the middle column. Within this file a row or a column means such a band. */

#define MOTLEY_BAND_PATTERN_ROWS 3
#define MOTLEY_BAND_PATTERN_COLUMNS 3
#define MOTLEY_BAND_PATTERN_FLIPS 11 /* near then far, of each row and then of each column */
#define MOTLEY_BAND_PATTERN_NO_CLASS G_MAXUINT32 /* of a first column that cannot occur */
#define MOTLEY_BAND_PATTERN_MAX_SYMMETRIES 96
#define MOTLEY_BAND_PATTERN_N_KEYS (2 * MOTLEY_N_ORBITS * MOTLEY_N_ORBITS * MOTLEY_N_ORBITS)

/* A third column is in one of this many states: a bit for each row, and its own parity. */
#define MOTLEY_BAND_PATTERN_THIRDS 16

/* A third column is always the middle one, and goes with three full rows. */
typedef struct
{
  guint n_rows, n_columns;
  gboolean middle_row, middle_column; /* whether the last of each is a middle line */
} MotleyBandPatternShape;

/* Beyond the shape, orbits are solved and columns even. */
typedef struct
{
  MotleyOrbit orbits[MOTLEY_BAND_PATTERN_COLUMNS][MOTLEY_BAND_PATTERN_ROWS];
  guint8 odd[MOTLEY_BAND_PATTERN_COLUMNS]; /* whether it is to be flipped an odd number of times */
} MotleySubgrid;

/* A renaming of lines, which changes no distance. */
typedef struct
{
  guint8 target[MOTLEY_BAND_PATTERN_ROWS]; /* where each row goes */
  guint8 mirrors; /* a bit for each row, and then one for the first column */

  /* What an orbit of the second column, and of the third, adds to its number once renamed. */
  guint16 second[MOTLEY_BAND_PATTERN_ROWS][MOTLEY_N_ORBITS];
  guint8 third[MOTLEY_BAND_PATTERN_ROWS][MOTLEY_N_ORBITS];

  /* From a set of renamed flips back to the flips that they were. */
  guint8 row_flips[1 << 2 * MOTLEY_BAND_PATTERN_ROWS];
  guint8 column_flips[1 << (MOTLEY_BAND_PATTERN_FLIPS - 2 * MOTLEY_BAND_PATTERN_ROWS)];
} MotleyBandSymmetry;

/* Numbers the first two columns of sub-grids. Each class of symmetric first columns has one block
 * of numbers, in which the second column's parity is the lowest digit and its orbits the others. */
typedef struct
{
  MotleyBandPatternShape shape;
  guint n_symmetries;
  guint radix[MOTLEY_BAND_PATTERN_ROWS];
  MotleyOrbit second_orbits[MOTLEY_BAND_PATTERN_ROWS][2]
                           [MOTLEY_N_ORBITS / 2]; /* by parity and digit */
  guint block_size;
  guint n_numbers;
  guint n_thirds;                                                    /* entries for each number */
  MotleyBandSymmetry symmetries[MOTLEY_BAND_PATTERN_MAX_SYMMETRIES]; /* the first renames nothing */
  GArray *firsts; /* of MotleySubgrid: each class's own first column */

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

/* An entry that has been found but not yet read, so that several can wait on memory at once. */
typedef struct
{
  const guint16 *entry;
  const MotleyBandSymmetry *symmetry;
} MotleyBandPatternPlace;

/* Made once for each shape, and never freed. */
const MotleyBandPatternIndex *motley_band_pattern_index_get (const MotleyBandPatternShape *shape);

/* The sub-grid that has @number and @third. Some of them cannot occur. */
MotleySubgrid
motley_band_pattern_index_decode (const MotleyBandPatternIndex *index, guint number, guint third);

/* The flips of @shape, as a set. A middle line's near and far flips are the same move. */
guint motley_band_pattern_shape_get_flips (const MotleyBandPatternShape *shape);
MotleySubgrid
motley_subgrid_flip (const MotleySubgrid *subgrid, const MotleyBandPatternShape *shape, guint flip);

/* One pattern for each shape that has been asked for. Zeroed, it is empty. */
typedef struct
{
  MotleyBandPattern patterns[MOTLEY_BAND_PATTERN_ROWS + 1][MOTLEY_BAND_PATTERN_COLUMNS + 1][2][2];
} MotleyBandPatternSet;

/* Loads or builds a pattern, which @set owns. NULL if the search should stop, or has too little
 * memory or effort left. */
const MotleyBandPattern *motley_band_pattern_set_obtain (MotleyBandPatternSet *set,
                                                         const MotleyBandPatternShape *shape,
                                                         MotleySearch *search);
void motley_band_pattern_set_clear (MotleyBandPatternSet *set);

gboolean motley_band_pattern_is_cached (const MotleyBandPatternShape *shape, MotleySearch *search);

static inline guint
motley_subgrid_get_key (const MotleySubgrid *subgrid)
{
  const MotleyOrbit *first = subgrid->orbits[0];

  return ((first[2] * MOTLEY_N_ORBITS + first[1]) * MOTLEY_N_ORBITS + first[0]) * 2 +
         subgrid->odd[0];
}

static inline guint
motley_band_symmetry_number_second (const MotleyBandSymmetry *symmetry,
                                    const MotleySubgrid *subgrid)
{
  const MotleyOrbit *second = subgrid->orbits[1];

  return symmetry->second[0][second[0]] + symmetry->second[1][second[1]] +
         symmetry->second[2][second[2]] + subgrid->odd[1];
}

static inline guint
motley_band_symmetry_number_third (const MotleyBandSymmetry *symmetry, const MotleySubgrid *subgrid)
{
  const MotleyOrbit *third = subgrid->orbits[2];

  return symmetry->third[0][third[0]] + symmetry->third[1][third[1]] +
         symmetry->third[2][third[2]] + subgrid->odd[2];
}

/* @has_third says whether the pattern has a third column. It is a constant where speed counts. */
static inline MotleyBandPatternPlace
motley_band_pattern_find (const MotleyBandPattern *pattern,
                          const MotleySubgrid *subgrid,
                          gboolean has_third)
{
  guint32 class_code = pattern->index->classes[motley_subgrid_get_key (subgrid)];
  const MotleyBandSymmetry *symmetry = &pattern->index->symmetries[class_code % 256];
  gsize at = class_code / 256 + motley_band_symmetry_number_second (symmetry, subgrid);

  if (has_third)
    at = at * MOTLEY_BAND_PATTERN_THIRDS + motley_band_symmetry_number_third (symmetry, subgrid);
  return (MotleyBandPatternPlace){ &pattern->entries[at], symmetry };
}

static inline MotleyBandPatternEntry
motley_band_pattern_read (MotleyBandPatternPlace place)
{
  guint entry = *place.entry;

  return (MotleyBandPatternEntry){
    .distance = entry >> MOTLEY_BAND_PATTERN_FLIPS,
    .descents =
        place.symmetry->row_flips[entry & 63] | place.symmetry->column_flips[entry >> 6 & 31] << 6,
  };
}

static inline MotleyBandPatternEntry
motley_band_pattern_look_up (const MotleyBandPattern *pattern, const MotleySubgrid *subgrid)
{
  return motley_band_pattern_read (
      motley_band_pattern_find (pattern, subgrid, pattern->index->n_thirds > 1));
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (MotleyBandPatternSet, motley_band_pattern_set_clear)
