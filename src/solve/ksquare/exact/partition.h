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
  MOTLEY_PARTS_LARGE, /* 3×2, if the memory budget allows */
} MotleyPartSize;

/* With @opposite, every band is given the other parity, which only even k allows. */
void
motley_position_init (MotleyPosition *position, const MotleyOrbitGrid *grid, gboolean opposite);

/* Up to MOTLEY_MAX_BAND_PARTITIONS different partitions of a kernel's @grid, those with the highest
 * bounds first. They borrow from @patterns. NULL if the search should stop. */
GArray *motley_band_partitions_choose (const MotleyOrbitGrid *grid,
                                       MotleyPartSize size,
                                       MotleyBandPatternSet *patterns,
                                       MotleySearch *search);

/* A lower bound on the moves that @position needs, and the flips that lower it. */
guint motley_band_partition_measure (const MotleyBandPartition *partition,
                                     const MotleyPosition *position,
                                     MotleyFlips *descents);

/* Returns the part's distance, and adds the flips that lower it to @descents. */
static inline guint
motley_part_measure (const MotleyPart *part, const MotleyPosition *position, MotleyFlips *descents)
{
  guint first_row = motley_kernel_get_flip (part->lines, 0, FALSE);
  guint first_column = motley_kernel_get_flip (!part->lines, 0, FALSE);
  MotleySubgrid subgrid;
  MotleyBandPatternEntry entry;

  for (guint column = 0; column < MOTLEY_BAND_PATTERN_COLUMNS; column++)
    {
      for (guint row = 0; row < MOTLEY_BAND_PATTERN_ROWS; row++)
        subgrid.orbits[column][row] =
            position->orbits[part->lines][part->columns[column]][part->rows[row]];
      subgrid.odd[column] = position->odd[!part->lines][part->columns[column]];
    }
  entry = motley_band_pattern_look_up (part->pattern, &subgrid);

  for (guint row = 0; row < MOTLEY_BAND_PATTERN_ROWS; row++, entry.descents >>= 2)
    *descents |= (MotleyFlips) (entry.descents & 3) << (first_row + 2 * part->rows[row]) % 64;
  for (guint column = 0; column < MOTLEY_BAND_PATTERN_COLUMNS; column++, entry.descents >>= 2)
    *descents |= (MotleyFlips) (entry.descents & 3)
                 << (first_column + 2 * part->columns[column]) % 64;
  return entry.distance;
}
