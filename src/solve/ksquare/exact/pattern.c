/* A pattern is filled breadth first from the solved sub-grid. Because the bands' parities are part
 * of the state, every flip changes the distance by exactly one, and an entry can name the flips
 * that lead home: one look-up then tells the distance after each of them.
 *
 * A flip takes a whole block of entries to one other block, and changes each digit of their numbers
 * separately. So a layer is grown a block at a time, and all states of the third column at once, as
 * the bits of a word. A block reads the last layer and writes only itself: threads need no locks.
 */

#include "solve/ksquare/exact/pattern.h"

#include <stdatomic.h>
#include <string.h>

#include "solve/cache/table-cache.h"

#define VERSION 2
#define MAX_RADIX (MOTLEY_N_ORBITS / 2)
#define MIN_NUMBERS_FOR_THREADS 100000
#define SECONDS_PER_NUMBER 1e-7
#define SECONDS_PER_ENTRY 4e-8

/* A bit for each state of the third column. */
typedef guint16 Thirds;

/* Where one flip takes the entries of one block. */
typedef struct
{
  guint32 block; /* its start */

  /* By the second column's parity: its new parity, and what each digit adds to the new number. */
  guint8 odd[2];
  guint16 weights[2][MOTLEY_BAND_PATTERN_ROWS][MAX_RADIX];

  Thirds sources[MOTLEY_BAND_PATTERN_THIRDS]; /* the third column that it takes to each */
} Passage;

typedef struct
{
  const MotleyBandPatternIndex *index;
  MotleySearch *search;
  guint16 *entries;
  guint n_blocks;
  Passage *passages; /* by block and flip */

  /* By number. Layers take turns at the two fronts. */
  Thirds *reached, *fronts[2];
  guint8 *has_grown[2]; /* by block, a bit for each parity of the second column */

  guint distance;
  _Atomic guint next_block;
  _Atomic guint64 n_reached;
  _Atomic gboolean stopped;
} Builder;

static void
trace_passage (const MotleyBandPatternIndex *index, guint start, guint flip, Passage *passage)
{
  MotleySubgrid first = motley_band_pattern_index_decode (index, start, 0);
  MotleySubgrid next = motley_subgrid_flip (&first, &index->shape, flip);
  guint32 class_code = index->classes[motley_subgrid_get_key (&next)];
  const MotleyBandSymmetry *symmetry = &index->symmetries[class_code % 256];

  passage->block = class_code / 256;
  for (guint odd = 0; odd < 2; odd++)
    for (guint digit = 0; digit < MAX_RADIX; digit++)
      {
        /* Rows do not affect each other, so all are traced at once. */
        guint number = start + odd;

        for (guint row = 0, place_value = 2; row < MOTLEY_BAND_PATTERN_ROWS;
             place_value *= index->radix[row++])
          number += MIN (digit, index->radix[row] - 1) * place_value;
        first = motley_band_pattern_index_decode (index, number, 0);
        next = motley_subgrid_flip (&first, &index->shape, flip);
        passage->odd[odd] = next.odd[1];
        for (guint row = 0; row < MOTLEY_BAND_PATTERN_ROWS; row++)
          passage->weights[odd][row][digit] = symmetry->second[row][next.orbits[1][row]];
      }

  for (guint third = 0; third < index->n_thirds; third++)
    {
      first = motley_band_pattern_index_decode (index, start, third);
      next = motley_subgrid_flip (&first, &index->shape, flip);
      passage->sources[motley_band_symmetry_number_third (symmetry, &next)] = 1 << third;
    }
}

/* Gives a descent by @flip to those of @number's entries that it takes to @targets. */
static inline void
add_descents (Builder *builder, const Passage *passage, guint flip, gsize number, guint targets)
{
  guint16 *entries = &builder->entries[number * builder->index->n_thirds];
  guint entry = builder->distance << MOTLEY_BAND_PATTERN_FLIPS | 1 << flip, fresh = 0;

  for (; targets != 0; targets &= targets - 1)
    fresh |= passage->sources[__builtin_ctz (targets)];
  fresh &= ~builder->reached[number];
  builder->fronts[builder->distance % 2][number] |= fresh;
  for (; fresh != 0; fresh &= fresh - 1)
    entries[__builtin_ctz (fresh)] |= entry;
}

static void
follow_flip (Builder *builder, guint block, guint flip)
{
  const MotleyBandPatternIndex *index = builder->index;
  const Passage *passage = &builder->passages[block * MOTLEY_BAND_PATTERN_FLIPS + flip];
  const Thirds *last_front = &builder->fronts[(builder->distance - 1) % 2][passage->block];
  guint has_grown =
      builder->has_grown[(builder->distance - 1) % 2][passage->block / index->block_size];

  for (guint odd = 0; odd < 2; odd++)
    {
      const guint16 (*weights)[MAX_RADIX] = passage->weights[odd];
      gsize number = (gsize) block * index->block_size + odd;

      if ((has_grown >> passage->odd[odd] & 1) == 0)
        continue;
      for (guint high = 0; high < index->radix[2]; high++)
        for (guint middle = 0; middle < index->radix[1]; middle++)
          {
            const Thirds *targets =
                &last_front[passage->odd[odd] + weights[2][high] + weights[1][middle]];

            for (guint low = 0; low < index->radix[0]; low++, number += 2)
              if (targets[weights[0][low]] != 0)
                add_descents (builder, passage, flip, number, targets[weights[0][low]]);
          }
    }
}

static void
grow_block (Builder *builder, guint block)
{
  const MotleyBandPatternIndex *index = builder->index;
  guint flips = motley_band_pattern_shape_get_flips (&index->shape), n_fresh = 0, has_grown = 0;
  gsize start = (gsize) block * index->block_size;
  Thirds *front = &builder->fronts[builder->distance % 2][start];

  memset (front, 0, index->block_size * sizeof *front);
  for (; flips != 0; flips &= flips - 1)
    follow_flip (builder, block, __builtin_ctz (flips));
  for (guint i = 0; i < index->block_size; i++)
    if (front[i] != 0)
      {
        builder->reached[start + i] |= front[i];
        n_fresh += __builtin_popcount (front[i]);
        has_grown |= 1 << i % 2;
      }
  builder->has_grown[builder->distance % 2][block] = has_grown;
  builder->n_reached += n_fresh;
}

static void
trace_block (Builder *builder, guint block)
{
  const MotleyBandPatternIndex *index = builder->index;

  for (guint flips = motley_band_pattern_shape_get_flips (&index->shape); flips != 0;
       flips &= flips - 1)
    trace_passage (index, block * index->block_size, __builtin_ctz (flips),
                   &builder->passages[block * MOTLEY_BAND_PATTERN_FLIPS + __builtin_ctz (flips)]);
}

static void
grow_layer (guint thread G_GNUC_UNUSED, gpointer data)
{
  Builder *builder = data;
  guint block;

  while (!builder->stopped && (block = builder->next_block++) < builder->n_blocks)
    {
      if (builder->distance == 1)
        trace_block (builder, block);
      grow_block (builder, block);
      if (motley_search_should_stop (builder->search))
        builder->stopped = TRUE;
    }
}

static void
grow_layers (Builder *builder)
{
  const MotleyBandPatternIndex *index = builder->index;
  guint64 n_before;

  builder->reached[0] = builder->fronts[0][0] = builder->has_grown[0][0] = 1;
  do
    {
      n_before = builder->n_reached;
      builder->distance++;
      builder->next_block = 0;
      if (index->n_numbers < MIN_NUMBERS_FOR_THREADS)
        {
          grow_layer (0, builder);
          continue;
        }
      motley_search_report (builder->search, MOTLEY_PHASE_BUILDING_TABLES,
                            (double) n_before / index->n_numbers / index->n_thirds);
      motley_search_run_parallel (builder->search, grow_layer, builder);
    }
  while (builder->n_reached > n_before && !builder->stopped);
}

static gboolean
build (guint8 *table, MotleySearch *search, gconstpointer data)
{
  const MotleyBandPatternIndex *index = data;
  gsize n_blocks = index->firsts->len, n_numbers = index->n_numbers;
  g_autofree Passage *passages = g_try_new0 (Passage, n_blocks * MOTLEY_BAND_PATTERN_FLIPS);
  g_autofree Thirds *words = g_try_new0 (Thirds, 3 * n_numbers);
  g_autofree guint8 *flags = g_new0 (guint8, 2 * n_blocks);
  Builder builder = {
    .index = index,
    .search = search,
    .entries = (guint16 *) table,
    .n_blocks = n_blocks,
    .passages = passages,
    .has_grown = { flags, flags + n_blocks },
    .reached = words,
  };

  if (passages == NULL || words == NULL)
    {
      motley_search_report_no_memory (search);
      return FALSE;
    }
  builder.fronts[0] = words + n_numbers;
  builder.fronts[1] = words + 2 * n_numbers;
  grow_layers (&builder);
  return !builder.stopped;
}

static GBytes *
get_table (const MotleyBandPatternShape *shape, gboolean may_build, MotleySearch *search)
{
  const MotleyBandPatternIndex *index = motley_band_pattern_index_get (shape);
  g_autofree char *name = g_strdup_printf ("ksquare-%ux%u", 2 * shape->n_rows - shape->middle_row,
                                           2 * shape->n_columns - shape->middle_column);
  gsize n_entries = (gsize) index->n_numbers * index->n_thirds;
  MotleyTableSpec spec = {
    .name = name,
    .version = VERSION,
    .size = n_entries * sizeof (guint16),
    .build = build,
    .data = index,
    .seconds = index->n_numbers * SECONDS_PER_NUMBER + n_entries * SECONDS_PER_ENTRY,
  };

  return may_build ? motley_table_cache_obtain (&spec, search)
                   : motley_table_cache_lookup (&spec, search);
}

gboolean
motley_band_pattern_is_cached (const MotleyBandPatternShape *shape, MotleySearch *search)
{
  g_autoptr (GBytes) table = get_table (shape, FALSE, search);

  return table != NULL;
}

const MotleyBandPattern *
motley_band_pattern_set_obtain (MotleyBandPatternSet *set,
                                const MotleyBandPatternShape *shape,
                                MotleySearch *search)
{
  MotleyBandPattern *pattern =
      &set->patterns[shape->n_rows][shape->n_columns][shape->middle_row][shape->middle_column];

  if (pattern->table == NULL)
    pattern->table = get_table (shape, TRUE, search);
  if (pattern->table == NULL)
    return NULL;
  pattern->index = motley_band_pattern_index_get (shape);
  pattern->entries = g_bytes_get_data (pattern->table, NULL);
  return pattern;
}

void
motley_band_pattern_set_clear (MotleyBandPatternSet *set)
{
  for (guint n_rows = 0; n_rows <= MOTLEY_BAND_PATTERN_ROWS; n_rows++)
    for (guint n_columns = 0; n_columns <= MOTLEY_BAND_PATTERN_COLUMNS; n_columns++)
      for (guint middles = 0; middles < 4; middles++)
        g_clear_pointer (&set->patterns[n_rows][n_columns][middles / 2][middles % 2].table,
                         g_bytes_unref);
}
