#pragma once

#include "solve/ksquare/exact/kernel.h"
#include "solve/ksquare/exact/pattern.h"

#define MOTLEY_MAX_BAND_PARTITIONS 128
#define MOTLEY_MAX_PARTS 8

/* The band that pads a part smaller than the largest pattern. It is always solved. */
#define MOTLEY_NO_BAND MOTLEY_KERNEL_MAX_BANDS

/* A kernel's state, laid out for look-ups. */
typedef struct
{
  /* [lines][band across][band], as seen with those lines for rows. */
  MotleyOrbit orbits[2][MOTLEY_NO_BAND + 1][2 * MOTLEY_KERNEL_MAX_BANDS];
  guint8 odd[2][MOTLEY_NO_BAND + 1];
} MotleyPosition;

/* A sub-grid of the kernel. */
typedef struct
{
  const MotleyBandPattern *pattern;
  MotleyFlips flips;
  guint8 lines; /* which of the kernel's lines are the pattern's rows */
  guint8 rows[MOTLEY_BAND_PATTERN_ROWS];
  guint8 columns[MOTLEY_BAND_PATTERN_COLUMNS];
  guint8 first_flips[MOTLEY_BAND_PATTERN_ROWS + MOTLEY_BAND_PATTERN_COLUMNS]; /* of those bands */
} MotleyPart;

/* Sub-grids that have each band once between them. No flip moves two, so their distances add. */
typedef struct
{
  guint n_parts;
  MotleyPart parts[MOTLEY_MAX_PARTS];
} MotleyBandPartition;

typedef enum
{
  MOTLEY_PARTS_SMALL, /* 2×2 bands, whose patterns are built in milliseconds */
  MOTLEY_PARTS_LARGE, /* 3×2 */
  MOTLEY_PARTS_HUGE, /* 3×2 and a middle line: two of them make up k = 11, and they suit no other */
} MotleyPartSize;

/* @size, or the largest below it that fits in the search's memory. */
MotleyPartSize motley_part_size_fit (MotleyPartSize size, MotleySearch *search);

/* Whether the pattern for MOTLEY_PARTS_HUGE can be had without building it. */
gboolean motley_huge_parts_are_ready (MotleySearch *search);

/* With @opposite, every band is given the other parity, which only even k allows. */
void
motley_position_init (MotleyPosition *position, const MotleyOrbitGrid *grid, gboolean opposite);

/* Up to MOTLEY_MAX_BAND_PARTITIONS different partitions of a kernel's @grid, those with the highest
 * bounds first. They borrow from @patterns. NULL if one of those is not to be had. */
GArray *motley_band_partitions_choose (const MotleyOrbitGrid *grid,
                                       MotleyPartSize size,
                                       MotleyBandPatternSet *patterns,
                                       MotleySearch *search);

/* A lower bound on the moves that @position needs, and the flips that lower it. */
guint motley_band_partition_measure (const MotleyBandPartition *partition,
                                     const MotleyPosition *position,
                                     MotleyFlips *descents);

/* @has_third is as for motley_band_pattern_find(). */
static inline MotleyBandPatternPlace
motley_part_find (const MotleyPart *part, const MotleyPosition *position, gboolean has_third)
{
  MotleySubgrid subgrid;

  for (guint column = 0; column < (has_third ? 3 : 2); column++)
    {
      for (guint row = 0; row < MOTLEY_BAND_PATTERN_ROWS; row++)
        subgrid.orbits[column][row] =
            position->orbits[part->lines][part->columns[column]][part->rows[row]];
      subgrid.odd[column] = position->odd[!part->lines][part->columns[column]];
    }
  return motley_band_pattern_find (part->pattern, &subgrid, has_third);
}

/* The kernel's flips for a set of the @flips of the part's pattern. */
static inline MotleyFlips
motley_part_spread_flips (const MotleyPart *part, guint flips, gboolean has_third)
{
  MotleyFlips spread = 0;

  for (guint i = 0; i < MOTLEY_BAND_PATTERN_ROWS + (has_third ? 3 : 2); i++, flips >>= 2)
    spread |= (MotleyFlips) (flips & 3) << part->first_flips[i];
  return spread;
}
