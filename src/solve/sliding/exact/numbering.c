/* A slide takes one tile past a few others in the order of the cells, so a placement's number can
 * be kept up to date with a few small tables. They are cached like the large ones. */

#include "solve/sliding/exact/numbering.h"

#include <string.h>

#define VERSION 1
#define N_SAMPLES 128
#define SECONDS_PER_BYTE 3e-9 /* of building */
#define STEPS_BETWEEN_CHECKS 4096

typedef struct
{
  const MotleyCellGrid *grid;
  guint n_tiles, n_orders, n_sets;
  gboolean has_regions;
  gsize high_ranks, sets, first_blocks, low_ranks, reorders, regions, size; /* offsets */
} Layout;

static guint
factorial (guint n)
{
  return n < 2 ? 1 : n * factorial (n - 1);
}

static guint
choose (guint n, guint k)
{
  guint64 ways = 1;

  for (guint i = 0; i < k; i++)
    ways = ways * (n - i) / (i + 1);
  return ways;
}

/* In a roomy box a few tiles hardly ever shut the gap in, and telling regions apart only costs. */
static gboolean
has_regions (const MotleyCellGrid *grid)
{
  return grid->size[2] == 1 || grid->n_cells < 24;
}

static gsize
reserve (Layout *layout, gsize size)
{
  layout->size += size;
  return layout->size - size;
}

static Layout
lay_out (const MotleyCellGrid *grid, guint n_tiles)
{
  MotleyCellSet all = motley_cell_grid_all_cells (grid);
  Layout layout = {
    .grid = grid,
    .n_tiles = n_tiles,
    .n_orders = factorial (n_tiles),
    .n_sets = choose (grid->n_cells, n_tiles),
    .has_regions = has_regions (grid),
  };

  layout.high_ranks = reserve (&layout, ((all >> 16) + 1) * sizeof (guint32));
  layout.sets = reserve (&layout, layout.n_sets * sizeof (MotleyCellSet));
  layout.first_blocks = reserve (&layout, (layout.n_sets + 1) * sizeof (guint32));
  layout.low_ranks = reserve (&layout, ((all & 0xffff) + 1) * sizeof (guint16));
  layout.reorders = reserve (&layout, n_tiles * n_tiles * layout.n_orders * sizeof (guint16));
  layout.regions = reserve (&layout, layout.has_regions ? layout.n_sets * grid->n_cells : 0);
  return layout;
}

/* Label n's digit, worth n!, counts the lower labels after it. So the remainder by n! is the order
 * of the lowest n labels among themselves, which the table builder relies on. */
guint
motley_order_encode (const guint8 *labels, guint n_tiles)
{
  static const guint16 worth[MOTLEY_MAX_PATTERN_TILES] = { 1, 1, 2, 6, 24, 120, 720, 5040 };
  guint order = 0;

  for (guint place = 0; place < n_tiles; place++)
    for (guint later = place + 1; later < n_tiles; later++)
      order += (labels[later] < labels[place]) * worth[labels[place]];
  return order;
}

static void
decode_order (guint order, guint8 *labels, guint n_tiles)
{
  for (guint label = 0; label < n_tiles; label++)
    {
      guint n_after = order % (label + 1), place = label - n_after;

      memmove (labels + place + 1, labels + place, n_after);
      labels[place] = label;
      order /= label + 1;
    }
}

/* A hop over several tiles is a chain of hops over one, which are exchanges of neighbours. */
static void
fill_reorders (const Layout *layout, guint16 *reorders)
{
  guint n_tiles = layout->n_tiles, n_orders = layout->n_orders;

  for (guint order = 0; order < n_orders; order++)
    {
      guint8 labels[MOTLEY_MAX_PATTERN_TILES];

      decode_order (order, labels, n_tiles);
      for (guint place = 0; place < n_tiles; place++)
        {
          reorders[(place * n_tiles + place) * n_orders + order] = order;
          if (place > 0 && labels[place - 1] < labels[place])
            {
              guint exchanged = order + factorial (labels[place]);
              guint16 *up = reorders + ((place - 1) * n_tiles + place) * n_orders;
              guint16 *down = reorders + (place * n_tiles + place - 1) * n_orders;

              up[order] = down[order] = exchanged;
              up[exchanged] = down[exchanged] = order;
            }
        }
    }

  for (int length = 2; length < (int) n_tiles; length++)
    for (int from = 0; from < (int) n_tiles; from++)
      for (int to = from - length; to <= from + length; to += 2 * length)
        if (to >= 0 && to < (int) n_tiles)
          {
            int via = to + (to < from ? 1 : -1);
            const guint16 *first = reorders + (from * n_tiles + via) * n_orders;
            const guint16 *second = reorders + (via * n_tiles + to) * n_orders;

            for (guint order = 0; order < n_orders; order++)
              reorders[(from * n_tiles + to) * n_orders + order] = second[first[order]];
          }
}

static guint
label_regions (const MotleyCellGrid *grid, MotleyCellSet filled, guint8 *regions)
{
  MotleyCellSet left = motley_cell_grid_all_cells (grid) & ~filled;
  guint n_regions = 0;

  for (; left != 0; n_regions++)
    {
      MotleyCellSet region = motley_cell_grid_flood (grid, filled, motley_cell_set_first (left));

      left &= ~region;
      for (; region != 0; region &= region - 1)
        regions[motley_cell_set_first (region)] = n_regions;
    }
  return n_regions;
}

MotleyNumberingEstimate
motley_numbering_estimate (const MotleyCellGrid *grid, guint n_tiles)
{
  Layout layout = lay_out (grid, n_tiles);
  MotleyRandom random = motley_random_from_seed (n_tiles);
  guint8 regions[MOTLEY_CELL_GRID_MAX_CELLS];
  guint n_regions = 0;

  for (guint i = 0; i < N_SAMPLES; i++)
    {
      MotleyCellSet filled = 0;

      while (motley_cell_set_count (filled) < n_tiles)
        filled |= motley_cell_set_of (motley_random_below (&random, grid->n_cells));
      n_regions += layout.has_regions ? label_regions (grid, filled, regions) : 1;
    }
  return (MotleyNumberingEstimate){
    .n_placements = (double) n_regions / N_SAMPLES * layout.n_sets * layout.n_orders,
    .size = layout.size,
  };
}

/* The next larger number with as many bits set (Gosper, HAKMEM item 175). */
static guint64
next_set (guint64 set)
{
  guint64 carried = set + (set & -set);

  return carried | (set ^ carried) >> (2 + motley_cell_set_first (set));
}

static gboolean
build (guint8 *table, MotleySearch *search, gconstpointer data)
{
  const Layout *layout = data;
  guint32 *high_ranks = (guint32 *) (table + layout->high_ranks);
  guint16 *low_ranks = (guint16 *) (table + layout->low_ranks);
  MotleyCellSet *sets = (MotleyCellSet *) (table + layout->sets);
  guint32 *first_blocks = (guint32 *) (table + layout->first_blocks);
  guint64 set = motley_cell_set_of (layout->n_tiles) - 1;

  fill_reorders (layout, (guint16 *) (table + layout->reorders));
  for (guint rank = 0; rank < layout->n_sets; rank++, set = next_set (set))
    {
      guint n_regions = 1;

      if (rank % STEPS_BETWEEN_CHECKS == 0 && motley_search_should_stop (search))
        return FALSE;
      sets[rank] = set;
      if (rank > 0 && set >> 16 != sets[rank - 1] >> 16)
        high_ranks[set >> 16] = rank;
      low_ranks[set & 0xffff] = rank - high_ranks[set >> 16];
      if (layout->has_regions)
        n_regions = label_regions (layout->grid, set,
                                   table + layout->regions + rank * layout->grid->n_cells);
      first_blocks[rank + 1] = first_blocks[rank] + n_regions;
    }
  return TRUE;
}

gboolean
motley_numbering_init (MotleyNumbering *numbering,
                       const MotleyCellGrid *grid,
                       guint n_tiles,
                       MotleyTableSource source,
                       MotleySearch *search)
{
  Layout layout = lay_out (grid, n_tiles);
  g_autofree char *name = motley_cell_grid_name_table (grid, "numbering-%u", n_tiles);
  MotleyTableSpec spec = { name,  VERSION, layout.size,
                           build, &layout, layout.size * SECONDS_PER_BYTE };
  GBytes *storage = source (&spec, search);
  const guint8 *table;

  if (storage == NULL)
    return FALSE;

  table = g_bytes_get_data (storage, NULL);
  *numbering = (MotleyNumbering){
    .n_tiles = n_tiles,
    .n_orders = layout.n_orders,
    .block_size = MAX (layout.n_orders, 24),
    .n_sets = layout.n_sets,
    .n_cells = grid->n_cells,
    .high_ranks = (const guint32 *) (table + layout.high_ranks),
    .low_ranks = (const guint16 *) (table + layout.low_ranks),
    .sets = (const MotleyCellSet *) (table + layout.sets),
    .first_blocks = (const guint32 *) (table + layout.first_blocks),
    .regions = layout.has_regions ? table + layout.regions : NULL,
    .reorders = (const guint16 *) (table + layout.reorders),
    .storage = storage,
  };
  numbering->n_blocks = numbering->first_blocks[layout.n_sets];
  return TRUE;
}

void
motley_numbering_clear (MotleyNumbering *numbering)
{
  g_clear_pointer (&numbering->storage, g_bytes_unref);
}
