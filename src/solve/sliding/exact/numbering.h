#pragma once

#include "solve/cache/table-cache.h"
#include "solve/sliding/exact/cell-grid.h"

#define MOTLEY_MAX_PATTERN_TILES 8

/* motley_table_cache_lookup() or motley_table_cache_obtain(). */
typedef GBytes *(*MotleyTableSource) (const MotleyTableSpec *spec, MotleySearch *search);

/* Where a pattern's tiles are: the cells that they fill, and their order along those cells. */
typedef struct
{
  MotleyCellSet cells;
  guint16 order;    /* 0 when the tiles stand as in the goal */
  guint16 distance; /* from the goal; left to the pattern's table */
} MotleyPlacement;

/* Numbers the placements of some tiles in a grid. A *block* is a set of filled cells together with
 * one region of the other cells, in which the gap is; each block has every order. */
typedef struct
{
  guint n_tiles;
  guint n_orders;
  guint block_size; /* n_orders, but at least 24, so that a block is whole bytes */
  guint n_sets;
  guint n_blocks;
  guint n_cells;

  const guint32 *high_ranks; /* a set's rank is the sum of two entries, one for each half */
  const guint16 *low_ranks;
  const MotleyCellSet *sets;   /* by rank */
  const guint32 *first_blocks; /* by rank */
  const guint8 *regions;       /* by rank and cell; NULL where all regions count as one */
  const guint16 *reorders;     /* by the moved tile's old place, its new place, and order */
  GBytes *storage;
} MotleyNumbering;

/* FALSE if @source gives nothing. */
gboolean motley_numbering_init (MotleyNumbering *numbering,
                                const MotleyCellGrid *grid,
                                guint n_tiles,
                                MotleyTableSource source,
                                MotleySearch *search);
void motley_numbering_clear (MotleyNumbering *numbering);

typedef struct
{
  double n_placements; /* close to n_blocks × n_orders */
  gsize size;          /* of the numbering itself, in bytes */
} MotleyNumberingEstimate;

/* From a fixed sample, without building anything. */
MotleyNumberingEstimate motley_numbering_estimate (const MotleyCellGrid *grid, guint n_tiles);

/* The order in which @labels, the numbers below @n_tiles, stand. */
guint motley_order_encode (const guint8 *labels, guint n_tiles);

static inline guint
motley_numbering_get_rank (const MotleyNumbering *numbering, MotleyCellSet cells)
{
  return numbering->high_ranks[cells >> 16] + numbering->low_ranks[cells & 0xffff];
}

static inline guint
motley_numbering_get_block_of_rank (const MotleyNumbering *numbering, guint rank, guint gap)
{
  if (numbering->regions == NULL)
    return rank;
  return numbering->first_blocks[rank] + numbering->regions[rank * numbering->n_cells + gap];
}

/* Requests what motley_numbering_get_block_of_rank() will read. */
static inline void
motley_numbering_prefetch_block (const MotleyNumbering *numbering, guint rank, guint gap)
{
  if (numbering->regions == NULL)
    return;
  __builtin_prefetch (&numbering->first_blocks[rank]);
  __builtin_prefetch (&numbering->regions[rank * numbering->n_cells + gap]);
}

static inline guint
motley_numbering_get_block (const MotleyNumbering *numbering, MotleyCellSet cells, guint gap)
{
  return motley_numbering_get_block_of_rank (numbering,
                                             motley_numbering_get_rank (numbering, cells), gap);
}

/* Names the change of order when a tile of @cells goes from one cell to another: its old place
 * among the tiles, times their number, plus its new place. */
static inline guint
motley_numbering_get_hop (const MotleyNumbering *numbering,
                          MotleyCellSet cells,
                          guint from,
                          guint to)
{
  guint64 others = cells ^ motley_cell_set_of (from);
  guint64 bits =
      (others & (motley_cell_set_of (from) - 1)) << 32 | (others & (motley_cell_set_of (to) - 1));

  /* Counts both halves at once, since not every processor has an instruction for it. */
  bits -= bits >> 1 & 0x5555555555555555;
  bits = (bits & 0x3333333333333333) + (bits >> 2 & 0x3333333333333333);
  bits = (bits * 0x11111111) >> 28;
  return (bits >> 32) * numbering->n_tiles + (bits & 0xf);
}

/* Slides the tile in @from to the gap in @to. */
static inline MotleyPlacement
motley_numbering_slide (const MotleyNumbering *numbering,
                        MotleyPlacement placement,
                        guint from,
                        guint to)
{
  guint hop = motley_numbering_get_hop (numbering, placement.cells, from, to);

  placement.cells ^= motley_cell_set_of (from) | motley_cell_set_of (to);
  placement.order = numbering->reorders[hop * numbering->n_orders + placement.order];
  return placement;
}

static inline guint64
motley_numbering_get_index (const MotleyNumbering *numbering, MotleyPlacement placement, guint gap)
{
  guint64 block = motley_numbering_get_block (numbering, placement.cells, gap);

  return block * numbering->block_size + placement.order;
}
