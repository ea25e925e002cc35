/* Shortest answers, by iterative deepening. An iteration tries every string of moves of one length,
 * and drops a position only when a lower bound exceeds the moves left. So if it finds nothing, no
 * answer is that short; and all answers have one parity, so the bound rises by two.
 *
 * Boxes of up to 32 cells take their bounds from pattern tables (table-search.c). Any other board
 * has the Manhattan distance, linear conflicts and moats (plain-search.c).
 *
 * This file chooses between them. Larger tables cost about ten times as much to build and search
 * several times as fast, so a proof starts from the best that the cache holds, or from none, and
 * moves up a size whenever the board has held out for long enough. */

#include "solve/sliding/exact/prove.h"

#include <math.h>

#include "solve/machine.h"
#include "solve/sliding/exact/plain-search.h"
#include "solve/sliding/exact/table-search.h"

#define QUICK_EFFORT 100000
#define NO_TABLES (MOTLEY_SMALLEST_GROUP_SIZE - 1)

#define MAX_STORED_BYTES 240e6 /* leaves room in the cache for the k-Square's tables */
#define BYTES_LOADED_PER_SECOND 1e9
#define MEMORY_SHARE 0.8 /* the rest covers smaller tables, and errors in the estimates */

/* Tables also serve every later board, so those that hardly keep anyone waiting come early. The
 * others wait until the search has taken a fair share of what they cost. */
#define CHEAP_CPU_SECONDS 3
#define CHEAP_PATIENCE (1.0 / 64)
#define COSTLY_PATIENCE (1.0 / 4)

static double
get_seconds_left (const MotleyProof *proof)
{
  return motley_deadline_get_left (&proof->deadline);
}

/* Whether tables of @group_size are allowed, and could be read from disk in time. */
static gboolean
fits (const MotleyProof *proof, const MotleyCellGrid *grid, guint group_size)
{
  MotleyTablesCost cost;

  if (group_size > motley_tile_partition_get_largest_group_size (grid))
    return FALSE;
  cost = motley_tables_estimate_cost (grid, group_size);
  return cost.stored_bytes <= MAX_STORED_BYTES &&
         cost.stored_bytes <= BYTES_LOADED_PER_SECOND * get_seconds_left (proof) &&
         cost.peak_bytes + motley_table_search_get_memory (proof->search) <=
             MEMORY_SHARE * motley_search_get_memory (proof->search);
}

/* How long to search before building tables of @group_size; infinite if they cannot pay off. */
static double
get_patience (const MotleyProof *proof, const MotleyCellGrid *grid, guint group_size)
{
  guint n_cores = MIN (motley_search_get_n_threads (proof->search), motley_machine_count_cores ());
  double cpu_seconds, seconds;

  if (!fits (proof, grid, group_size))
    return INFINITY;
  cpu_seconds = motley_tables_estimate_cost (grid, group_size).cpu_seconds;
  seconds = cpu_seconds / n_cores;
  if (2 * seconds > get_seconds_left (proof))
    return INFINITY;
  return seconds * (cpu_seconds < CHEAP_CPU_SECONDS ? CHEAP_PATIENCE : COSTLY_PATIENCE);
}

static MotleyTables *
look_up_largest (const MotleyProof *proof, const MotleyCellGrid *grid, guint *group_size)
{
  MotleyTables *tables = NULL;

  for (*group_size = MOTLEY_MAX_PATTERN_TILES; *group_size > NO_TABLES; --*group_size)
    if (fits (proof, grid, *group_size) &&
        (tables = motley_tables_new (grid, *group_size, motley_table_cache_lookup, proof->search)))
      break;
  return tables;
}

static gboolean
is_within_tables (const MotleyProof *proof)
{
  return motley_search_get_bound (proof->search) <= MOTLEY_TABLE_SEARCH_MAX_LENGTH &&
         !motley_proof_should_stop (proof);
}

/* Takes @tables, which may be NULL. */
static void
search_with (const MotleyProof *proof, MotleyTables *tables, double seconds)
{
  MotleyProof spell = *proof;

  spell.deadline = motley_deadline_within (&proof->deadline, seconds);
  motley_search_report (proof->search, MOTLEY_PHASE_PROVING, -1);
  if (tables == NULL)
    {
      motley_plain_search (&spell);
      return;
    }
  motley_table_search (&spell, tables);
  motley_tables_free (tables);
}

static void
climb_tables (const MotleyProof *proof)
{
  MotleyCellGrid grid = motley_cell_grid_from_box (proof->box);
  guint group_size;
  MotleyTables *tables = look_up_largest (proof, &grid, &group_size);

  do
    {
      search_with (proof, tables, get_patience (proof, &grid, ++group_size));
      if (!is_within_tables (proof))
        return;
      tables = motley_tables_new (&grid, group_size, motley_table_cache_obtain, proof->search);
    }
  while (tables != NULL);

  /* The system had less memory than it seemed. */
  if (is_within_tables (proof))
    search_with (proof, look_up_largest (proof, &grid, &group_size), INFINITY);
}

/* NULL if the board is beyond every search. */
static MotleyBox *
prepare (MotleySearch *search)
{
  const MotleyBoard *board = motley_search_get_board (search);

  if (motley_search_get_bound (search) <= MOTLEY_PLAIN_SEARCH_MAX_LENGTH)
    motley_search_raise_bound (search, motley_sliding_manhattan (board));
  if (motley_search_get_bound (search) > MOTLEY_PLAIN_SEARCH_MAX_LENGTH ||
      motley_search_should_stop (search))
    return NULL;
  return motley_box_new_whole (board);
}

void
motley_sliding_prove_quickly (MotleySearch *search)
{
  g_autoptr (MotleyBox) box = prepare (search);
  MotleyProof proof = { search, box, motley_search_allow (search, INFINITY) };

  if (box != NULL)
    motley_plain_search_briefly (&proof, QUICK_EFFORT);
}

void
motley_sliding_prove (MotleySearch *search, double seconds)
{
  MotleyDeadline deadline = motley_search_allow (search, seconds);
  g_autoptr (MotleyBox) box = prepare (search);
  MotleyProof proof = { search, box, deadline };

  if (box == NULL)
    return;

  /* Up to nine cells, tables would take longer to read than the search does without them. */
  if (box->n_ways > 2 && box->n_tiles >= 9 && box->n_tiles < MOTLEY_CELL_GRID_MAX_CELLS &&
      is_within_tables (&proof))
    climb_tables (&proof);
  if (!motley_proof_should_stop (&proof))
    search_with (&proof, NULL, INFINITY);
}

gboolean
motley_sliding_is_provable (const MotleyShape *shape)
{
  guint n_cells = motley_shape_count_cells (shape);
  guint n_fours = 0;

  for (guint axis = 0; axis < MOTLEY_N_AXES; axis++)
    n_fours += shape->size[axis] == 4;
  return n_cells <= 12 || (n_cells == 16 && n_fours == 2);
}
