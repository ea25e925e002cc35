/* A move takes a tile to a cell of the other colour, so it changes a pattern's distance by exactly
 * one, and the distance's second bit tells which way (Clausecker and Reinefeld, 2019).
 *
 * The table comes from a breadth-first search on 24 placements at a time: a word has one bit for
 * each order of four of the tiles. A move takes a whole word to another word, and at most shuffles
 * its bits. Each layer reads blocks of one colour and writes blocks of the other, so threads need
 * no locks. */

#include "solve/sliding/exact/pattern-table.h"

#include <stdatomic.h>
#include <string.h>
#include <sys/mman.h>

#define VERSION 1
#define WORD_BITS 24
#define WORDS_PER_SHARE 16384    /* what a thread takes at once: under a millisecond */
#define MAX_WORDS_PER_BLOCK 1680 /* the orders of eight tiles, over WORD_BITS */
#define HUGE_PAGE_SIZE ((gsize) 2 << 20)

typedef struct
{
  const MotleyCellGrid *grid;
  const MotleyNumbering *numbering;
  MotleyTilePattern pattern;
} Recipe;

/* Where a hop takes a word, and which shuffle its bits get. Shuffle 0 changes nothing. */
typedef struct
{
  guint16 word;
  guint16 shuffle;
} Transfer;

/* The image of each of a word's three bytes. */
typedef guint32 Shuffle[3][256];

typedef struct
{
  guint16 last_layer; /* the last that added to the block, counting the goal as layer 1 */
  guint16 is_full;
} BlockState;

typedef struct
{
  Recipe recipe;
  MotleySearch *search;
  guint8 *table;
  guint n_words;   /* in a block */
  guint word_bits; /* fewer than WORD_BITS only for fewer than four tiles */
  MotleyCellSet dark_cells;
  Transfer *transfers; /* by hop and word */
  Shuffle *shuffles;
  guint32 *reached; /* by block and word */
  BlockState *blocks;

  guint layer;
  _Atomic guint next_rank;
  _Atomic guint n_grown, n_full; /* blocks */
  _Atomic gboolean stopped;
} Builder;

static void
fill_shuffle (Shuffle shuffle, const guint16 *orders, guint word_bits)
{
  for (guint bit = 0; bit < word_bits; bit++)
    for (guint byte = 0; byte < 256; byte++)
      if (byte >> bit % 8 & 1)
        shuffle[bit / 8][byte] |= 1u << orders[bit] % WORD_BITS;
}

/* A shuffle permutes the places of four tiles, so what it does to the first order names it. */
static void
list_transfers (Builder *builder)
{
  const MotleyNumbering *numbering = builder->recipe.numbering;
  guint n_transfers = numbering->n_tiles * numbering->n_tiles * builder->n_words;

  builder->transfers = g_new (Transfer, n_transfers);
  builder->shuffles = g_new0 (Shuffle, WORD_BITS);
  for (guint i = 0; i < n_transfers; i++)
    {
      const guint16 *orders = numbering->reorders + i * builder->word_bits;
      Transfer transfer = { orders[0] / WORD_BITS, orders[0] % WORD_BITS };

      builder->transfers[i] = transfer;
      if (builder->shuffles[transfer.shuffle][0][1] == 0)
        fill_shuffle (builder->shuffles[transfer.shuffle], orders, builder->word_bits);
    }
}

static void
transfer_block (const Builder *builder,
                const guint32 *restrict source,
                guint hop,
                guint32 *restrict target)
{
  const Transfer *transfers = builder->transfers + hop * builder->n_words;
  const Shuffle *shuffles = (const Shuffle *) builder->shuffles;
  guint n_words = builder->n_words;

  /* A tile that keeps its place in the order changes no word. */
  if (hop % (builder->recipe.numbering->n_tiles + 1) == 0)
    {
      for (guint i = 0; i < n_words; i++)
        target[i] |= source[i];
      return;
    }

  for (guint i = 0; i < n_words; i++)
    {
      const Shuffle *shuffle = &shuffles[transfers[i].shuffle];
      guint32 word = source[i];

      target[transfers[i].word] |=
          (*shuffle)[0][word & 0xff] | (*shuffle)[1][word >> 8 & 0xff] | (*shuffle)[2][word >> 16];
    }
}

/* Collects what one move brings from the last layer into the block whose gap is in @region. */
static gboolean
gather (const Builder *builder, MotleyCellSet cells, MotleyCellSet region, guint32 *words)
{
  const MotleyCellGrid *grid = builder->recipe.grid;
  const MotleyNumbering *numbering = builder->recipe.numbering;
  gboolean found = FALSE;

  for (guint way = 0; way < grid->n_ways; way++)
    {
      MotleyCellSet filled = way % 2 ? cells >> grid->step[way] : cells << -grid->step[way];

      for (MotleyCellSet left = region & grid->open[way] & filled; left != 0; left &= left - 1)
        {
          guint from = motley_cell_set_first (left), to = from + grid->step[way];
          MotleyCellSet before = cells ^ motley_cell_set_of (from) ^ motley_cell_set_of (to);
          gsize source = motley_numbering_get_block (numbering, before, to);

          if (builder->blocks[source].last_layer != builder->layer - 1)
            continue;
          if (!found)
            memset (words, 0, builder->n_words * sizeof *words);
          found = TRUE;
          transfer_block (builder, builder->reached + source * builder->n_words,
                          motley_numbering_get_hop (numbering, before, from, to), words);
        }
    }
  return found;
}

/* Adds @words to a block, leaves in them what was new, and returns whether anything was. */
static gboolean
absorb (Builder *builder, gsize block, guint32 *restrict words)
{
  guint n_words = builder->n_words;
  guint32 *restrict reached = builder->reached + block * n_words;
  guint32 any_new = 0, all = G_MAXUINT32;

  for (guint i = 0; i < n_words; i++)
    {
      words[i] &= ~reached[i];
      reached[i] |= words[i];
      any_new |= words[i];
      all &= reached[i];
    }
  if (any_new != 0)
    builder->blocks[block] = (BlockState){ builder->layer, all == (1u << builder->word_bits) - 1 };
  return any_new != 0;
}

static void
set_bits (Builder *builder, gsize block, const guint32 *restrict words)
{
  guint n_words = builder->n_words;
  guint8 *restrict bytes = builder->table + block * n_words * (WORD_BITS / 8);

  for (guint i = 0; i < n_words; i++, bytes += WORD_BITS / 8)
    {
      bytes[0] |= words[i];
      bytes[1] |= words[i] >> 8;
      bytes[2] |= words[i] >> 16;
    }
}

static gboolean
has_layer_colour (const Builder *builder, MotleyCellSet cells)
{
  MotleyCellSet moved = cells ^ builder->recipe.pattern.homes;

  return (guint) __builtin_parity (moved & builder->dark_cells) != builder->layer % 2;
}

static void
grow_sets (Builder *builder, guint first_rank, guint end_rank)
{
  const MotleyCellGrid *grid = builder->recipe.grid;
  const MotleyNumbering *numbering = builder->recipe.numbering;
  guint32 words[MAX_WORDS_PER_BLOCK];
  guint n_grown = 0, n_full = 0;

  for (guint rank = first_rank; rank < end_rank; rank++)
    {
      MotleyCellSet cells = numbering->sets[rank],
                    left = motley_cell_grid_all_cells (grid) & ~cells;
      guint end = numbering->first_blocks[rank + 1];

      if (!has_layer_colour (builder, cells))
        continue;
      for (guint block = numbering->first_blocks[rank]; block < end; block++)
        {
          MotleyCellSet region =
              block + 1 == end ? left
                               : motley_cell_grid_flood (grid, cells, motley_cell_set_first (left));

          left &= ~region;
          if (builder->blocks[block].is_full || !gather (builder, cells, region, words) ||
              !absorb (builder, block, words))
            continue;
          if ((builder->layer - 1) & 2)
            set_bits (builder, block, words);
          n_grown++;
          n_full += builder->blocks[block].is_full;
        }
    }
  builder->n_grown += n_grown;
  builder->n_full += n_full;
}

static void
grow_layer (guint thread G_GNUC_UNUSED, gpointer data)
{
  Builder *builder = data;
  guint n_sets = builder->recipe.numbering->n_sets;
  guint share = WORDS_PER_SHARE / (builder->n_words + 8);

  while (!builder->stopped)
    {
      guint rank = atomic_fetch_add (&builder->next_rank, share);

      if (rank >= n_sets)
        break;
      grow_sets (builder, rank, MIN (rank + share, n_sets));
      if (motley_search_should_stop (builder->search))
        builder->stopped = TRUE;
    }
}

static MotleyCellSet
find_dark_cells (const MotleyCellGrid *grid)
{
  MotleyCellSet dark = 0;

  for (guint cell = 0; cell < grid->n_cells; cell++)
    for (guint way = 1; way < grid->n_ways; way += 2)
      if (motley_cell_set_has (grid->open[way] & ~dark, cell))
        dark |= motley_cell_set_of (cell + grid->step[way]);
  return dark;
}

/* Hundreds of megabytes in small pages take longer to free than a cancel may wait. */
static guint32 *
allocate_words (gsize n_words)
{
  guint32 *words = g_try_new0 (guint32, n_words);

#ifdef MADV_HUGEPAGE
  gsize size = n_words * sizeof *words, skipped = -(guintptr) words % HUGE_PAGE_SIZE;

  if (words != NULL && size > skipped + HUGE_PAGE_SIZE)
    madvise ((guint8 *) words + skipped, size - skipped, MADV_HUGEPAGE);
#endif
  return words;
}

static void
grow_layers (Builder *builder)
{
  const MotleyNumbering *numbering = builder->recipe.numbering;
  MotleyTilePattern pattern = builder->recipe.pattern;
  gsize goal = motley_numbering_get_block (numbering, pattern.homes, pattern.gap);

  builder->reached[goal * builder->n_words] = 1;
  builder->blocks[goal].last_layer = builder->layer = 1;
  do
    {
      motley_search_report (builder->search, MOTLEY_PHASE_BUILDING_TABLES,
                            (double) builder->n_full / numbering->n_blocks);
      builder->layer++;
      builder->next_rank = builder->n_grown = 0;
      if ((gsize) numbering->n_blocks * builder->n_words > 2 * WORDS_PER_SHARE)
        motley_search_run_parallel (builder->search, grow_layer, builder);
      else
        grow_layer (0, builder);
    }
  while (builder->n_grown > 0 && !builder->stopped);
}

static gboolean
build (guint8 *table, MotleySearch *search, gconstpointer data)
{
  const Recipe *recipe = data;
  const MotleyNumbering *numbering = recipe->numbering;
  guint n_words = numbering->block_size / WORD_BITS;
  g_autofree guint32 *reached = allocate_words ((gsize) numbering->n_blocks * n_words);
  g_autofree BlockState *blocks = g_try_new0 (BlockState, numbering->n_blocks);
  Builder builder = {
    .recipe = *recipe,
    .search = search,
    .table = table,
    .n_words = n_words,
    .word_bits = MIN (WORD_BITS, numbering->n_orders),
    .dark_cells = find_dark_cells (recipe->grid),
    .reached = reached,
    .blocks = blocks,
  };

  if (reached == NULL || blocks == NULL)
    {
      motley_search_report_no_memory (search);
      return FALSE;
    }
  list_transfers (&builder);
  grow_layers (&builder);
  g_free (builder.transfers);
  g_free (builder.shuffles);
  return !builder.stopped;
}

GBytes *
motley_tile_pattern_table_get (const MotleyCellGrid *grid,
                               const MotleyNumbering *numbering,
                               MotleyTilePattern pattern,
                               MotleyTableSource source,
                               MotleySearch *search)
{
  Recipe recipe = { grid, numbering, pattern };
  g_autofree char *name =
      motley_cell_grid_name_table (grid, "pattern-%x-%u", pattern.homes, pattern.gap);
  gsize size = (gsize) numbering->n_blocks * (numbering->block_size / 8);
  MotleyTableSpec spec = { name,  VERSION, size,
                           build, &recipe, 8.0 * size * MOTLEY_SECONDS_PER_PLACEMENT };

  return source (&spec, search);
}

/* Makes a move towards the goal. Only the two low bits of the placement's distance need be right.
 */
static gboolean
step_down (const guint8 *table,
           const MotleyCellGrid *grid,
           const MotleyNumbering *numbering,
           MotleyPlacement *placement,
           guint *gap)
{
  MotleyCellSet region = numbering->regions != NULL
                             ? motley_cell_grid_flood (grid, placement->cells, *gap)
                             : ~placement->cells;

  for (guint way = 0; way < grid->n_ways; way++)
    for (MotleyCellSet left = region & grid->open[way]; left != 0; left &= left - 1)
      {
        guint to = motley_cell_set_first (left), from = to + grid->step[way];
        MotleyPlacement next;

        if (!motley_cell_set_has (placement->cells, from))
          continue;
        next = motley_numbering_slide (numbering, *placement, from, to);
        if (motley_tile_pattern_table_get_change (
                table, motley_numbering_get_index (numbering, next, from), next.distance--) < 0)
          {
            *placement = next;
            *gap = from;
            return TRUE;
          }
      }
  return FALSE;
}

guint
motley_tile_pattern_table_measure (const guint8 *table,
                                   const MotleyCellGrid *grid,
                                   const MotleyNumbering *numbering,
                                   MotleyTilePattern pattern,
                                   MotleyPlacement placement,
                                   guint gap)
{
  guint64 index = motley_numbering_get_index (numbering, placement, gap);
  guint distance = 0;

  placement.distance =
      2 * (table[index / 8] >> index % 8 & 1) +
      __builtin_parity ((placement.cells ^ pattern.homes) & find_dark_cells (grid));
  while (step_down (table, grid, numbering, &placement, &gap))
    distance++;
  return distance;
}
