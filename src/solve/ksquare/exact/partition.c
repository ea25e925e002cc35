/* Partitions are drawn at random, from a fixed seed. Up to five bands a side there are so few that
 * nearly all are drawn and kept. Beyond that, those that see most of the board's disorder stay. */

#include "solve/ksquare/exact/partition.h"

#include <string.h>

#include "core/random.h"

#define DRAWS_PER_ORBIT 24
#define DRAWS_PER_CHECK 256
#define NANOSECONDS_PER_BAND_DRAWN 80

/* To build the patterns, and to keep them while a beam runs. */
#define MEMORY_FOR_LARGE_PARTS ((gsize) 48 << 20)
#define MEMORY_FOR_HUGE_PARTS ((gsize) 176 << 20)

typedef struct
{
  MotleyBandPartition partition;
  guint promise;
} Candidate;

typedef struct
{
  const MotleyOrbitGrid *grid;
  MotleyBandPatternSet *patterns;
  MotleySearch *search;
  MotleyPartSize size;
  MotleyRandom random;
  guint32 unused[2]; /* bands */
} Dealer;

MotleyPartSize
motley_part_size_fit (MotleyPartSize size, MotleySearch *search)
{
  gsize memory = motley_search_get_memory (search);

  if (memory < MEMORY_FOR_LARGE_PARTS)
    return MOTLEY_PARTS_SMALL;
  return memory < MEMORY_FOR_HUGE_PARTS ? MIN (size, MOTLEY_PARTS_LARGE) : size;
}

gboolean
motley_huge_parts_are_ready (MotleySearch *search)
{
  static const MotleyBandPatternShape shape = { .n_rows = 3,
                                                .n_columns = 3,
                                                .middle_column = TRUE };

  return motley_band_pattern_is_cached (&shape, search);
}

void
motley_position_init (MotleyPosition *position, const MotleyOrbitGrid *grid, gboolean opposite)
{
  memset (position, 0, sizeof *position);
  for (guint a = 0; a < grid->n_bands; a++)
    {
      for (guint b = 0; b < grid->n_bands; b++)
        {
          MotleyOrbit orbit = motley_orbit_grid_get (grid, MOTLEY_ROWS, a, b);

          position->orbits[MOTLEY_ROWS][b][a] = orbit;
          position->orbits[MOTLEY_COLUMNS][a][b] = grid->group->transposed[orbit];
        }
      for (guint lines = 0; lines < 2; lines++)
        position->odd[lines][a] = motley_orbit_grid_band_is_odd (grid, lines, a) != opposite;
    }
}

guint
motley_band_partition_measure (const MotleyBandPartition *partition,
                               const MotleyPosition *position,
                               MotleyFlips *descents)
{
  guint distance = 0;

  *descents = 0;
  for (guint i = 0; i < partition->n_parts; i++)
    {
      const MotleyPart *part = &partition->parts[i];
      gboolean has_third = part->pattern->index->n_thirds > 1;
      MotleyBandPatternEntry entry =
          motley_band_pattern_read (motley_part_find (part, position, has_third));

      distance += entry.distance;
      *descents |= motley_part_spread_flips (part, entry.descents, has_third);
    }
  return distance;
}

static guint32
draw_bands (Dealer *dealer, MotleyLineSet lines, guint count)
{
  guint32 drawn = 0;

  while (count > 0 && drawn != dealer->unused[lines])
    {
      guint32 band = 1u << motley_random_below (&dealer->random, dealer->grid->n_bands);

      count -= (dealer->unused[lines] & ~drawn & band) != 0;
      drawn |= dealer->unused[lines] & band;
    }
  dealer->unused[lines] &= ~drawn;
  return drawn;
}

/* In ascending order, which puts a middle line last, as patterns have it. */
static guint
list_bands (MotleyPart *part, MotleyLineSet lines, guint32 set, guint8 *bands)
{
  guint8 *first_flips = &part->first_flips[lines == part->lines ? 0 : MOTLEY_BAND_PATTERN_ROWS];
  guint count = 0;

  for (; set != 0; set &= set - 1)
    {
      bands[count] = __builtin_ctz (set);
      first_flips[count] = motley_kernel_get_flip (lines, bands[count], FALSE);
      part->flips |= (MotleyFlips) MOTLEY_SIDE_BOTH << first_flips[count++];
    }
  return count;
}

static gboolean
draw_part (Dealer *dealer, MotleyLineSet lines, MotleyPart *part)
{
  guint32 middle = dealer->grid->k % 2 << dealer->grid->k / 2;
  guint32 rows = draw_bands (dealer, lines, dealer->size == MOTLEY_PARTS_SMALL ? 2 : 3);
  guint32 columns =
      draw_bands (dealer, !lines, 2) | (dealer->size == MOTLEY_PARTS_HUGE ? middle : 0);
  MotleyBandPatternShape shape = {
    .middle_row = (rows & middle) != 0,
    .middle_column = (columns & middle) != 0,
  };

  part->lines = lines;
  memset (part->rows, MOTLEY_NO_BAND, sizeof part->rows);
  memset (part->columns, MOTLEY_NO_BAND, sizeof part->columns);
  shape.n_rows = list_bands (part, lines, rows, part->rows);
  shape.n_columns = list_bands (part, !lines, columns, part->columns);
  part->pattern = motley_band_pattern_set_obtain (dealer->patterns, &shape, dealer->search);
  return part->pattern != NULL;
}

static gboolean
draw_partition (Dealer *dealer, MotleyLineSet lines, MotleyBandPartition *partition)
{
  guint n_dealt = dealer->grid->n_bands - (dealer->size == MOTLEY_PARTS_HUGE);

  dealer->unused[MOTLEY_ROWS] = dealer->unused[MOTLEY_COLUMNS] = (1u << n_dealt) - 1;
  for (; dealer->unused[MOTLEY_ROWS] != 0 || dealer->unused[MOTLEY_COLUMNS] != 0; lines = !lines)
    {
      /* A pattern may lack rows, but not columns. */
      if (dealer->unused[!lines] == 0)
        lines = !lines;
      if (!draw_part (dealer, lines, &partition->parts[partition->n_parts++]))
        return FALSE;
    }
  return TRUE;
}

/* The same for the same parts in any order. A collision only costs a partition. */
static guint
hash_partition (const MotleyBandPartition *partition)
{
  guint64 hash = 0;

  for (guint i = 0; i < partition->n_parts; i++)
    {
      MotleyRandom mixer = motley_random_from_seed (partition->parts[i].flips);

      hash += motley_random_next (&mixer);
    }
  return hash;
}

static int
compare_most_promising_first (gconstpointer a, gconstpointer b)
{
  return (int) ((const Candidate *) b)->promise - (int) ((const Candidate *) a)->promise;
}

GArray *
motley_band_partitions_choose (const MotleyOrbitGrid *grid,
                               MotleyPartSize size,
                               MotleyBandPatternSet *patterns,
                               MotleySearch *search)
{
  Dealer dealer = { grid, patterns, search, size, motley_random_from_seed (0), { 0 } };
  g_autoptr (GArray) candidates = g_array_new (FALSE, FALSE, sizeof (Candidate));
  g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);
  MotleyPosition positions[2];
  GArray *chosen;

  motley_position_init (&positions[0], grid, FALSE);
  motley_position_init (&positions[1], grid, grid->k % 2 == 0);
  for (guint draw = 0; draw < DRAWS_PER_ORBIT * grid->n_bands * grid->n_bands; draw++)
    {
      Candidate candidate = { 0 };
      MotleyFlips descents;

      if ((draw % DRAWS_PER_CHECK == 0 && motley_search_should_stop (search)) ||
          !draw_partition (&dealer, draw % 2, &candidate.partition))
        return NULL;
      motley_work_count (grid->n_bands * NANOSECONDS_PER_BAND_DRAWN);
      if (!g_hash_table_add (seen, GUINT_TO_POINTER (hash_partition (&candidate.partition))))
        continue;
      candidate.promise =
          MIN (motley_band_partition_measure (&candidate.partition, &positions[0], &descents),
               motley_band_partition_measure (&candidate.partition, &positions[1], &descents));
      g_array_append_val (candidates, candidate);
    }

  g_array_sort (candidates, compare_most_promising_first);
  chosen = g_array_new (FALSE, FALSE, sizeof (MotleyBandPartition));
  for (guint i = 0; i < MIN (candidates->len, MOTLEY_MAX_BAND_PARTITIONS); i++)
    g_array_append_val (chosen, g_array_index (candidates, Candidate, i).partition);
  return chosen;
}
