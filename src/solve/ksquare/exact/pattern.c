/* A pattern is filled breadth first from the solved sub-grid. Because the bands' parities are part
 * of the state, every flip changes the distance by exactly one, and an entry can name the flips
 * that lead home: one look-up then tells the distance after each of them. */

#include "solve/ksquare/exact/pattern.h"

#include <string.h>

#include "solve/cache/table-cache.h"

#define VERSION 1
#define UNSEEN G_MAXUINT16
#define STATES_PER_CHECK 8192

typedef struct
{
  const MotleyBandPatternIndex *index;
  guint16 *entries;

  /* Each sub-grid found, renamed so that its first column is its class's own. */
  MotleySubgrid *queue;
  guint n_queued;

  /* For each class, the numbers of the symmetries that leave its first column as it is. */
  GPtrArray *stabilisers;
} Builder;

static guint
get_block (const Builder *builder, const MotleySubgrid *subgrid)
{
  return builder->index->classes[motley_subgrid_get_key (subgrid)] / 256;
}

static const GByteArray *
get_stabiliser (Builder *builder, const MotleySubgrid *subgrid)
{
  const MotleyBandPatternIndex *index = builder->index;
  GByteArray *stabiliser =
      builder->stabilisers->pdata[get_block (builder, subgrid) / index->block_size];

  if (stabiliser->len > 0)
    return stabiliser;
  for (guint number = 0; number < index->n_symmetries; number++)
    {
      MotleySubgrid renamed = motley_subgrid_rename (subgrid, &index->symmetries[number]);

      if (motley_subgrid_get_key (&renamed) == motley_subgrid_get_key (subgrid))
        g_byte_array_append (stabiliser, &(guint8){ number }, 1);
    }
  return stabiliser;
}

static guint
rename_flips (guint flips, const MotleyBandSymmetry *symmetry)
{
  guint renamed = symmetry->column_flips[flips >> 2 * MOTLEY_BAND_PATTERN_ROWS]
                  << 2 * MOTLEY_BAND_PATTERN_ROWS;

  for (guint flip = 0; flip < 2 * MOTLEY_BAND_PATTERN_ROWS; flip++)
    renamed |= ((symmetry->row_flips[1 << flip] & flips) != 0) << flip;
  return renamed;
}

/* A symmetric first column gives one sub-grid several places in its block. */
static void
store (Builder *builder, const MotleySubgrid *subgrid, guint distance, guint descents)
{
  const GByteArray *stabiliser = get_stabiliser (builder, subgrid);
  guint16 *block = &builder->entries[get_block (builder, subgrid)];

  for (guint i = 0; i < stabiliser->len; i++)
    {
      const MotleyBandSymmetry *symmetry = &builder->index->symmetries[stabiliser->data[i]];

      block[motley_band_symmetry_get_offset (symmetry, subgrid)] =
          distance << MOTLEY_BAND_PATTERN_FLIPS |
          (descents != 0 ? rename_flips (descents, symmetry) : 0);
    }
}

/* Returns @subgrid's distance, which is @distance if it is new. */
static guint
visit (Builder *builder, const MotleySubgrid *subgrid, guint distance)
{
  guint32 class = builder->index->classes[motley_subgrid_get_key (subgrid)];
  const MotleyBandSymmetry *symmetry = &builder->index->symmetries[class % 256];
  guint entry = builder->entries[class / 256 + motley_band_symmetry_get_offset (symmetry, subgrid)];

  if (entry != UNSEEN)
    return entry >> MOTLEY_BAND_PATTERN_FLIPS;

  builder->queue[builder->n_queued] = motley_subgrid_rename (subgrid, symmetry);
  store (builder, &builder->queue[builder->n_queued++], distance, 0);
  return distance;
}

static void
expand (Builder *builder, const MotleySubgrid *subgrid)
{
  const MotleyBandPatternShape *shape = &builder->index->shape;
  guint flips = motley_band_pattern_shape_get_flips (shape);
  guint distance = visit (builder, subgrid, 0), descents = 0;
  MotleySubgrid neighbours[MOTLEY_BAND_PATTERN_FLIPS];

  for (guint flip = 0; flip < MOTLEY_BAND_PATTERN_FLIPS; flip++)
    if (flips >> flip & 1)
      neighbours[flip] = motley_subgrid_flip (subgrid, shape, flip);
  for (guint flip = 0; flip < MOTLEY_BAND_PATTERN_FLIPS; flip++)
    if (flips >> flip & 1)
      descents |= (visit (builder, &neighbours[flip], distance + 1) < distance) << flip;
  store (builder, subgrid, distance, descents);
}

static gboolean
build (guint8 *table, MotleySearch *search, gconstpointer data)
{
  const MotleyBandPatternIndex *index = data;
  g_autofree MotleySubgrid *queue = g_new (MotleySubgrid, index->n_entries);
  g_autoptr (GPtrArray) stabilisers =
      g_ptr_array_new_with_free_func ((GDestroyNotify) g_byte_array_unref);
  Builder builder = { index, (guint16 *) table, queue, 0, stabilisers };
  MotleySubgrid solved = { 0 };

  memset (table, 0xff, index->n_entries * sizeof (guint16));
  while (stabilisers->len < index->n_entries / index->block_size)
    g_ptr_array_add (stabilisers, g_byte_array_new ());

  visit (&builder, &solved, 0);
  for (guint i = 0; i < builder.n_queued; i++)
    {
      if ((i + 1) % STATES_PER_CHECK == 0)
        {
          if (motley_search_should_stop (search))
            return FALSE;
          motley_search_report (search, MOTLEY_STAGE_BUILDING_TABLES,
                                (double) i / index->n_entries);
        }
      expand (&builder, &queue[i]);
    }
  return TRUE;
}

static void
load (MotleyBandPattern *pattern, const MotleyBandPatternShape *shape, MotleySearch *search)
{
  const MotleyBandPatternIndex *index = motley_band_pattern_index_get (shape);
  g_autofree char *name = g_strdup_printf ("ksquare-%ux%u", 2 * shape->n_rows - shape->middle_row,
                                           2 * shape->n_columns - shape->middle_column);
  MotleyTableSpec spec = { name, VERSION, index->n_entries * sizeof (guint16), build, index, 0 };

  pattern->index = index;
  pattern->table = motley_table_cache_obtain (&spec, search);
  if (pattern->table != NULL)
    pattern->entries = g_bytes_get_data (pattern->table, NULL);
}

const MotleyBandPattern *
motley_band_pattern_set_obtain (MotleyBandPatternSet *set,
                                const MotleyBandPatternShape *shape,
                                MotleySearch *search)
{
  MotleyBandPattern *pattern =
      &set->patterns[shape->n_rows][shape->n_columns][shape->middle_row][shape->middle_column];

  if (pattern->table == NULL)
    load (pattern, shape, search);
  return pattern->table != NULL ? pattern : NULL;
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
