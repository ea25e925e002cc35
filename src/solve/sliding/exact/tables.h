#pragma once

#include "solve/sliding/exact/automaton.h"
#include "solve/sliding/exact/partition.h"

/* What it takes to build one size of tables, roughly. */
typedef struct
{
  double cpu_seconds;
  double stored_bytes;
  double peak_bytes; /* of memory */
} MotleyTablesCost;

/* All that a search looks up, for one grid and one size of group. */
typedef struct
{
  MotleyCellGrid grid;
  MotleyTilePartition partition;
  MotleyNumbering numberings[MOTLEY_MAX_PATTERN_TILES + 1]; /* by number of tiles */
  GBytes *patterns[MOTLEY_MAX_VIEWS * MOTLEY_MAX_GROUPS];
  GBytes *automaton;
} MotleyTables;

MotleyTablesCost motley_tables_estimate_cost (const MotleyCellGrid *grid, guint group_size);

/* NULL if @source withholds any of them. */
MotleyTables *motley_tables_new (const MotleyCellGrid *grid,
                                 guint group_size,
                                 MotleyTableSource source,
                                 MotleySearch *search);
void motley_tables_free (MotleyTables *tables);

/* Where @group's tiles are in its pattern's terms, with their distance. @tiles and @gap are as
 * motley_cell_grid_read_tiles() gives them. */
MotleyPlacement motley_tables_place (const MotleyTables *tables,
                                     const MotleyTileGroup *group,
                                     const guint8 *tiles,
                                     guint gap);

static inline const MotleyNumbering *
motley_tables_get_numbering (const MotleyTables *tables, MotleyCellSet homes)
{
  return &tables->numberings[motley_cell_set_count (homes)];
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MotleyTables, motley_tables_free)
