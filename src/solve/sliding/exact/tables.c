#include "solve/sliding/exact/tables.h"

/* The automaton gets a small share of the effort that goes into the patterns. */
static guint
count_strings (guint group_size)
{
  return 1 << MIN (19, 2 * group_size + 4);
}

MotleyTablesCost
motley_tables_estimate_cost (const MotleyCellGrid *grid, guint group_size)
{
  MotleyTilePartition partition;
  MotleyNumberingEstimate estimates[MOTLEY_MAX_PATTERN_TILES + 1] = { 0 };
  double total = 0, largest = 0, stored = 0, n_strings = count_strings (group_size);

  motley_tile_partition_init (&partition, grid, group_size);
  for (guint i = 0; i < partition.n_patterns; i++)
    {
      guint n_tiles = motley_cell_set_count (partition.patterns[i].homes);

      if (estimates[n_tiles].size == 0)
        {
          estimates[n_tiles] = motley_numbering_estimate (grid, n_tiles);
          stored += estimates[n_tiles].size;
        }
      total += estimates[n_tiles].n_placements;
      largest = MAX (largest, estimates[n_tiles].n_placements);
    }

  /* A table takes a bit for each placement, and its builder four bytes for every 24. */
  stored += total / 8;
  return (MotleyTablesCost){
    .cpu_seconds =
        total * MOTLEY_SECONDS_PER_PLACEMENT + n_strings * MOTLEY_AUTOMATON_STRING_SECONDS,
    .stored_bytes = stored,
    .peak_bytes = stored + MAX (largest / 6, n_strings * MOTLEY_AUTOMATON_STRING_SIZE),
  };
}

static gboolean
add_pattern (MotleyTables *tables, guint i, MotleyTableSource source, MotleySearch *search)
{
  MotleyTilePattern pattern = tables->partition.patterns[i];
  guint n_tiles = motley_cell_set_count (pattern.homes);
  MotleyNumbering *numbering = &tables->numberings[n_tiles];

  if (numbering->storage == NULL &&
      !motley_numbering_init (numbering, &tables->grid, n_tiles, source, search))
    return FALSE;
  tables->patterns[i] =
      motley_tile_pattern_table_get (&tables->grid, numbering, pattern, source, search);
  return tables->patterns[i] != NULL;
}

MotleyTables *
motley_tables_new (const MotleyCellGrid *grid,
                   guint group_size,
                   MotleyTableSource source,
                   MotleySearch *search)
{
  g_autoptr (MotleyTables) tables = g_new0 (MotleyTables, 1);

  tables->grid = *grid;
  tables->automaton = motley_automaton_get (grid, count_strings (group_size), source, search);
  if (tables->automaton == NULL)
    return NULL;

  motley_tile_partition_init (&tables->partition, grid, group_size);
  for (guint i = 0; i < tables->partition.n_patterns; i++)
    if (!add_pattern (tables, i, source, search))
      return NULL;
  return g_steal_pointer (&tables);
}

void
motley_tables_free (MotleyTables *tables)
{
  for (guint i = 0; i < G_N_ELEMENTS (tables->numberings); i++)
    motley_numbering_clear (&tables->numberings[i]);
  for (guint i = 0; i < tables->partition.n_patterns; i++)
    g_clear_pointer (&tables->patterns[i], g_bytes_unref);
  g_clear_pointer (&tables->automaton, g_bytes_unref);
  g_free (tables);
}

static guint
count_before (MotleyCellSet cells, guint cell)
{
  return motley_cell_set_count (cells & (motley_cell_set_of (cell) - 1));
}

MotleyPlacement
motley_tables_place (const MotleyTables *tables,
                     const MotleyTileGroup *group,
                     const guint8 *tiles,
                     guint gap)
{
  const MotleyNumbering *numbering = motley_tables_get_numbering (tables, group->homes);
  const guint8 *image = group->turn.image;
  MotleyTilePattern pattern = tables->partition.patterns[group->pattern];
  MotleyPlacement placement = { 0 };
  guint8 labels[MOTLEY_MAX_PATTERN_TILES];

  for (guint cell = 0; cell < tables->grid.n_cells; cell++)
    if (motley_cell_set_has (group->homes, tiles[cell]))
      placement.cells |= motley_cell_set_of (image[cell]);
  for (guint cell = 0; cell < tables->grid.n_cells; cell++)
    if (motley_cell_set_has (group->homes, tiles[cell]))
      labels[count_before (placement.cells, image[cell])] =
          count_before (pattern.homes, image[tiles[cell]]);

  placement.order = motley_order_encode (labels, numbering->n_tiles);
  placement.distance =
      motley_tile_pattern_table_measure (g_bytes_get_data (tables->patterns[group->pattern], NULL),
                                         &tables->grid, numbering, pattern, placement, image[gap]);
  return placement;
}
