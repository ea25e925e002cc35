/* Exhaustive search of the 5×5 in the solver's own model. It must give the known depth counts,
 * and is then the judge of the heuristics and of the exact search. */

#include <string.h>

#include "common.h"
#include "core/scramble.h"
#include "solve/ksquare/exact/bound.h"
#include "solve/ksquare/exact/partition.h"
#include "support/cache.h"

#define K 5
#define N_BANDS 3
#define N_MOVES (2 * K)
#define N_PARITIES 8 /* of the column bands */
#define N_STRIPS 576 /* the states of a full row band, for given parities */
#define N_MIDDLE_STRIPS 8
#define N_STATES (N_PARITIES * N_STRIPS * N_STRIPS * N_MIDDLE_STRIPS)
#define N_KEYS (MOTLEY_N_ORBITS * MOTLEY_N_ORBITS * MOTLEY_N_ORBITS)

typedef struct
{
  guint16 number[N_KEYS]; /* from 1; 0 if not seen */
  guint16 count[N_PARITIES];
  guint16 next[N_PARITIES][N_STRIPS][N_MOVES];
} Strips;

static Strips strips[N_BANDS];
static guint8 next_parities[N_PARITIES][N_MOVES];
static guint8 depths[N_STATES]; /* from 1 */
static guint64 counts[20];

static guint
get_parities (const MotleyOrbitGrid *grid)
{
  guint parities = 0;

  for (guint band = 0; band < N_BANDS; band++)
    parities |= motley_orbit_grid_band_is_odd (grid, MOTLEY_COLUMNS, band) << band;
  return parities;
}

static guint16 *
find_number (const MotleyOrbitGrid *grid, guint band)
{
  const MotleyOrbit *orbits = &grid->orbits[band * N_BANDS];

  return &strips[band]
              .number[(orbits[0] * MOTLEY_N_ORBITS + orbits[1]) * MOTLEY_N_ORBITS + orbits[2]];
}

static guint
number_strip (const MotleyOrbitGrid *grid, guint band, GPtrArray *queue)
{
  guint16 *number = find_number (grid, band);

  if (*number == 0)
    {
      *number = ++strips[band].count[get_parities (grid)];
      g_assert_cmpuint (*number, <=, band < K / 2 ? N_STRIPS : N_MIDDLE_STRIPS);
      g_ptr_array_add (queue, motley_orbit_grid_copy (grid));
    }
  return *number - 1;
}

static void
list_strips (guint band)
{
  g_autoptr (GPtrArray) queue =
      g_ptr_array_new_with_free_func ((GDestroyNotify) motley_orbit_grid_free);
  MotleyShape shape = motley_shape_ksquare (K);
  g_autoptr (MotleyBoard) board = motley_board_new (&shape);
  g_autoptr (MotleyOrbitGrid) solved = motley_orbit_grid_new (board);

  number_strip (solved, band, queue);
  for (guint i = 0; i < queue->len; i++)
    for (guint move = 0; move < N_MOVES; move++)
      {
        g_autoptr (MotleyOrbitGrid) grid = motley_orbit_grid_copy (queue->pdata[i]);
        guint parities = get_parities (grid), from = number_strip (grid, band, queue);

        motley_orbit_grid_flip (grid, move);
        next_parities[parities][move] = get_parities (grid);
        strips[band].next[parities][from][move] = number_strip (grid, band, queue);
      }
}

static inline guint
number_state (guint parities, guint outer, guint inner, guint middle)
{
  return ((parities * N_STRIPS + outer) * N_STRIPS + inner) * N_MIDDLE_STRIPS + middle;
}

static void
mark_neighbours (guint state, guint8 depth)
{
  guint middle = state % N_MIDDLE_STRIPS, rest = state / N_MIDDLE_STRIPS;
  guint inner = rest % N_STRIPS, outer = rest / N_STRIPS % N_STRIPS;
  guint parities = rest / N_STRIPS / N_STRIPS;

  for (guint move = 0; move < N_MOVES; move++)
    {
      guint8 *next = &depths[number_state (
          next_parities[parities][move], strips[0].next[parities][outer][move],
          strips[1].next[parities][inner][move], strips[2].next[parities][middle][move])];

      *next = *next != 0 ? *next : depth;
    }
}

static void
search_everything (void)
{
  if (depths[0] != 0)
    return;
  for (guint band = 0; band < N_BANDS; band++)
    list_strips (band);

  depths[0] = 1;
  for (guint depth = 1; depth == 1 || counts[depth - 2] > 0; depth++)
    for (const guint8 *at = depths; (at = memchr (at, depth, depths + N_STATES - at)) != NULL; at++)
      {
        counts[depth - 1]++;
        mark_neighbours (at - depths, depth + 1);
      }
}

static guint
get_distance (const MotleyOrbitGrid *grid)
{
  return depths[number_state (get_parities (grid), *find_number (grid, 0) - 1,
                              *find_number (grid, 1) - 1, *find_number (grid, 2) - 1)] -
         1;
}

static void
test_depth_counts (void)
{
  static const guint64 known[G_N_ELEMENTS (counts)] = {
    1,       10,      69,      440,     2578,    13812,  67038, 286712, 1030389,
    2877366, 5526480, 6272156, 3838593, 1165936, 151680, 400,   4,
  };

  search_everything ();
  for (guint depth = 0; depth < G_N_ELEMENTS (counts); depth++)
    g_assert_cmpuint (counts[depth], ==, known[depth]);
}

static void
test_five (void)
{
  search_everything ();
  for (guint seed = 0; seed < 400; seed++)
    {
      g_autoptr (MotleyBoard) board =
          deal_ksquare (K, seed % 2 ? MOTLEY_SCRAMBLE_UNIFORM : (gint64) seed % 11 + 1, seed);
      g_autoptr (MotleyOrbitGrid) grid = motley_orbit_grid_new (board);

      g_assert_cmpuint (prove_shortest (board, (MotleyBudget){ 0 }), ==, get_distance (grid));
    }
}

/* The least, over the ways to share out the parities, of the highest bound. */
static guint
estimate (const MotleyOrbitGrid *grid, const GArray *partitions)
{
  guint least = G_MAXUINT;

  for (guint opposite = 0; opposite < 2 - grid->k % 2; opposite++)
    {
      MotleyPosition position;
      MotleyFlips descents;
      guint highest = 0;

      motley_position_init (&position, grid, opposite);
      for (guint i = 0; i < partitions->len; i++)
        {
          guint bound = motley_band_partition_measure (
              &g_array_index (partitions, MotleyBandPartition, i), &position, &descents);

          g_assert_cmpuint (bound % 2, ==, motley_orbit_grid_get_length_parity (grid));
          highest = MAX (highest, bound);
        }
      least = MIN (least, highest);
    }
  return least;
}

static void
assert_admissible (const MotleyBoard *board, guint distance)
{
  g_autoptr (MotleySearch) search =
      motley_search_new (board, &(MotleyBudget){ 0 }, NULL, NULL, NULL);
  g_autoptr (MotleyOrbitGrid) grid = motley_orbit_grid_new (board);
  g_auto (MotleyBandPatternSet) patterns = { 0 };

  g_assert_cmpuint (motley_orbit_grid_bound (grid, search), <=, distance);
  for (guint size = MOTLEY_PARTS_SMALL; size <= MOTLEY_PARTS_LARGE; size++)
    {
      g_autoptr (GArray) partitions = motley_band_partitions_choose (grid, size, &patterns, search);

      g_assert_cmpuint (estimate (grid, partitions), <=, distance);
      g_assert_cmpuint (2 * estimate (grid, partitions), >=, distance - 2);
    }
}

static void
test_admissible (void)
{
  search_everything ();
  for (guint seed = 0; seed < 400; seed++)
    {
      g_autoptr (MotleyBoard) board = deal_ksquare (K, MOTLEY_SCRAMBLE_UNIFORM, seed);
      g_autoptr (MotleyOrbitGrid) grid = motley_orbit_grid_new (board);

      assert_admissible (board, get_distance (grid));
    }

  for (guint k = 6; k <= 10; k++)
    for (guint i = 0; i < 20; i++)
      {
        guint length = 0;
        g_autoptr (MotleyBoard) board = read_known (k, i, &length);

        assert_admissible (board, length);
      }
}

/* An entry is right if it is 0 for the solved sub-grid, and its descents are those to a lower one.
 */
static void
check_pattern (const MotleyBandPattern *pattern, const MotleyBandPatternShape *shape)
{
  MotleyRandom random = motley_random_from_seed (1);
  guint flips = motley_band_pattern_shape_get_flips (shape);
  MotleySubgrid subgrid = { 0 };
  MotleyBandPatternEntry entry = motley_band_pattern_look_up (pattern, &subgrid);

  g_assert_cmpuint (entry.distance, ==, 0);
  for (guint step = 0; step < 20000; step++)
    {
      guint flip = motley_random_below (&random, MOTLEY_BAND_PATTERN_FLIPS);
      guint expected = entry.descents >> flip & 1 ? entry.distance - 1 : entry.distance + 1;

      if ((flips >> flip & 1) == 0)
        continue;
      subgrid = motley_subgrid_flip (&subgrid, shape, flip);
      entry = motley_band_pattern_look_up (pattern, &subgrid);
      g_assert_cmpuint (entry.distance, ==, expected);
      g_assert_cmpint (entry.descents != 0, ==, entry.distance != 0);
    }
}

static void
test_patterns (void)
{
  static const MotleyBandPatternShape huge = { 3, 3, FALSE, TRUE };
  g_autoptr (MotleyBoard) board = deal_ksquare (K, MOTLEY_SCRAMBLE_UNIFORM, 0);
  g_autoptr (MotleySearch) search =
      motley_search_new (board, &(MotleyBudget){ 0 }, NULL, NULL, NULL);
  g_auto (MotleyBandPatternSet) patterns = { 0 };

  for (guint n_rows = 1; n_rows <= MOTLEY_BAND_PATTERN_ROWS; n_rows++)
    for (guint n_columns = 1; n_columns <= 2; n_columns++)
      for (guint middles = 0; middles < 4; middles++)
        {
          MotleyBandPatternShape shape = { n_rows, n_columns, middles / 2, middles % 2 };

          check_pattern (motley_band_pattern_set_obtain (&patterns, &shape, search), &shape);
        }
  if (g_test_slow ())
    check_pattern (motley_band_pattern_set_obtain (&patterns, &huge, search), &huge);
}

int
main (int argc, char **argv)
{
  test_use_private_cache ();
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/ksquare/distances/depth-counts", test_depth_counts);
  g_test_add_func ("/ksquare/distances/five", test_five);
  g_test_add_func ("/ksquare/distances/admissible", test_admissible);
  g_test_add_func ("/ksquare/distances/patterns", test_patterns);
  return g_test_run ();
}
