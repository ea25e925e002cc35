/* Every bound, and the automaton, against the true distance of every board of some small boxes. */

#include "solve/sliding/exact/deadlock.h"
#include "solve/sliding/exact/moats.h"
#include "support/boards.h"
#include "support/cache.h"
#include "trial.h"

#define MAX_DEPTH 36

typedef struct
{
  const char *header;
  guint counts[MAX_DEPTH + 1]; /* of the boards at each distance, if published */
} Census;

/* The 3×3 is OEIS A089473 and the 2×2×2 is A090572, both by Hugo Pfoertner. The others are from
 * lightln2's SlidingTilesSolver. */
static const Census censuses[] = {
  { "slide 2x3",
    { 1, 2, 3, 5, 6, 7, 10, 12, 12, 16, 23, 25, 28, 39, 44, 40, 29, 21, 18, 12, 6, 1 } },
  { "slide 2x2x2", { 1,    3,    6,    12,   24,   48,   93,   180, 351, 675,
                     1191, 1963, 3015, 3772, 3732, 2837, 1589, 572, 78,  18 } },
  { "slide 4x1x2 gap-first",
    { 1,    2,    3,    6,   10,  14,  19,  28,   42,   61,   85,   119,  161,
      215,  293,  396,  506, 632, 788, 985, 1194, 1414, 1664, 1884, 1999, 1958,
      1770, 1463, 1076, 667, 361, 190, 88,  39,   19,   7,    1 } },
  { "slide 3x3", { 1,     2,     4,     8,     16,    20,   39,   62,   116,   152,   286,
                   396,   748,   1024,  1893,  2512,  4485, 5638, 9529, 10878, 16993, 17110,
                   23952, 20224, 24047, 15578, 14560, 6274, 3910, 760,  221,   2 } },
  { .header = "slide 3x2 snail" },
  { .header = "slide 4x2 snail" },
};

typedef struct
{
  guint counts[MAX_DEPTH + 1];
  GPtrArray *boards;     /* nearest first, from the goal */
  GHashTable *distances; /* by board */
  MotleySearch *search;
  MotleyBox *goal;
  MotleyCellGrid grid;
} Space;

static guint
get_distance (const Space *space, const MotleyBoard *board)
{
  return GPOINTER_TO_UINT (g_hash_table_lookup (space->distances, board));
}

static void
add_board (Space *space, const MotleyBoard *board, guint distance)
{
  MotleyBoard *copy = motley_board_copy (board);

  g_assert_cmpuint (distance, <=, MAX_DEPTH);
  space->counts[distance]++;
  g_ptr_array_add (space->boards, copy);
  g_hash_table_insert (space->distances, copy, GUINT_TO_POINTER (distance));
}

static void
explore (Space *space, gconstpointer census)
{
  MotleyShape shape = test_shape (((const Census *) census)->header);
  g_autoptr (MotleyBoard) board = motley_board_new (&shape);

  space->boards = g_ptr_array_new_with_free_func ((GDestroyNotify) motley_board_free);
  space->distances = g_hash_table_new (test_hash_board, test_boards_equal);
  space->goal = motley_box_new_whole (board);
  space->grid = motley_cell_grid_from_box (space->goal);
  add_board (space, board, 0);
  space->search =
      motley_search_new (space->boards->pdata[0], &(MotleyBudget){ 0 }, NULL, NULL, NULL);

  for (guint i = 0; i < space->boards->len; i++)
    for (guint move = 0; move < MOTLEY_N_SLIDES; move++)
      {
        motley_board_assign (board, space->boards->pdata[i]);
        if (motley_board_move (board, move) && !g_hash_table_contains (space->distances, board))
          add_board (space, board, get_distance (space, space->boards->pdata[i]) + 1);
      }
}

static void
forget (Space *space, gconstpointer census G_GNUC_UNUSED)
{
  motley_search_free (space->search);
  motley_box_free (space->goal);
  g_hash_table_unref (space->distances);
  g_ptr_array_unref (space->boards);
}

static void
assert_counts (const Space *space, const guint counts[MAX_DEPTH + 1])
{
  for (guint depth = 0; depth <= MAX_DEPTH; depth++)
    g_assert_cmpuint (counts[depth], ==, space->counts[depth]);
}

/* Large spaces are sampled unless the slow tests are on. */
static guint
get_stride (const Space *space, guint n_samples)
{
  return g_test_slow () ? 1 : 1 + space->boards->len / n_samples;
}

static guint
look_up (const MotleyTables *tables, const MotleyBox *box, guint view)
{
  guint8 tiles[MOTLEY_CELL_GRID_MAX_CELLS];
  guint gap = motley_cell_grid_read_tiles (&tables->grid, box, tiles), sum = 0;

  for (guint i = 0; i < tables->partition.n_groups; i++)
    sum += motley_tables_place (tables, &tables->partition.groups[view][i], tiles, gap).distance;
  return sum;
}

static void
assert_lower_bound (const Space *space, const MotleyBoard *board, guint estimate)
{
  guint distance = get_distance (space, board);

  g_assert_cmpuint (estimate, <=, distance);
  g_assert_cmpuint (estimate, >=, motley_sliding_manhattan (board));
  g_assert_cmpuint (estimate % 2, ==, distance % 2);
}

/* With every tile in one group, the table is the whole puzzle. */
static void
check_whole_table (const Space *space)
{
  g_autoptr (MotleyTables) tables = motley_tables_new (&space->grid, space->grid.n_cells - 1,
                                                       motley_table_cache_obtain, space->search);
  guint counts[MAX_DEPTH + 1] = { 0 };

  for (guint i = 0; i < space->boards->len; i++)
    {
      g_autoptr (MotleyBox) box = motley_box_new_whole (space->boards->pdata[i]);
      guint distance = look_up (tables, box, 0);

      g_assert_cmpuint (distance, ==, get_distance (space, space->boards->pdata[i]));
      counts[distance]++;
    }
  assert_counts (space, counts);
}

static void
check_groups (const Space *space, guint group_size)
{
  g_autoptr (MotleyTables) tables =
      motley_tables_new (&space->grid, group_size, motley_table_cache_obtain, space->search);

  for (guint i = 0; i < space->boards->len; i += get_stride (space, 10000))
    {
      g_autoptr (MotleyBox) box = motley_box_new_whole (space->boards->pdata[i]);

      for (guint view = 0; view < tables->partition.n_views; view++)
        assert_lower_bound (space, space->boards->pdata[i], look_up (tables, box, view));
    }
}

static guint
get_conflict_bound (const MotleyBoard *board)
{
  g_autoptr (MotleyBox) box = motley_box_new_whole (board);
  MotleyTrail trail;
  guint bound;

  motley_trail_init (&trail, box);
  bound = motley_trail_estimate (&trail);
  motley_trail_clear (&trail);
  return bound;
}

static guint
get_moat_bound (const MotleyBoard *board)
{
  g_autoptr (MotleyBox) box = motley_box_new_whole (board);
  g_autoptr (MotleyMoats) moats = motley_moats_new (box);
  MotleyTrail trail;
  guint bound = 0;

  motley_trail_init (&trail, box);
  while (motley_moats_rule_out (moats, &trail, bound))
    bound++;
  motley_trail_clear (&trail);
  return bound;
}

static guint
get_deadlock_bound (const MotleyBoard *board)
{
  g_autoptr (MotleyBox) box = motley_box_new_whole (board);
  MotleyCellGrid grid = motley_cell_grid_from_box (box);
  MotleyLeanings leanings = { 0 };
  guint8 tiles[MOTLEY_CELL_GRID_MAX_CELLS];
  guint gap = motley_cell_grid_read_tiles (&grid, box, tiles), n_detours = 0;

  for (guint cell = 0; cell < grid.n_cells; cell++)
    if (cell != gap)
      {
        MotleyLeanings tile = motley_leanings_of_tile (&grid, tiles[cell], cell);

        motley_leanings_toggle (&leanings, &tile);
      }
  while (motley_leanings_need_more (&leanings, &grid, gap, n_detours))
    n_detours++;
  return motley_sliding_manhattan (board) + 2 * n_detours;
}

static void
check_bound (const Space *space, guint (*get_bound) (const MotleyBoard *board))
{
  for (guint i = 0; i < space->boards->len; i += get_stride (space, 25000))
    assert_lower_bound (space, space->boards->pdata[i], get_bound (space->boards->pdata[i]));
}

/* Follows every shortest path from the goal that the automaton lets through. */
static void
walk_automaton (const Space *space,
                const MotleyAutomatonState *automaton,
                MotleyAutomatonState state,
                MotleyBoard *board,
                GHashTable *seen,
                guint counts[MAX_DEPTH + 1])
{
  gpointer key, distance;

  g_hash_table_lookup_extended (space->distances, board, &key, &distance);
  counts[GPOINTER_TO_UINT (distance)] += g_hash_table_add (seen, key);
  for (guint way = 0; way < space->grid.n_ways; way++)
    {
      MotleyAutomatonState next = automaton[state * space->grid.n_ways + way];

      if (next == MOTLEY_AUTOMATON_REFUSED)
        continue;
      g_assert_true (motley_board_move (board, space->goal->move_of_way[way]));
      if (get_distance (space, board) > GPOINTER_TO_UINT (distance))
        walk_automaton (space, automaton, next, board, seen, counts);
      motley_board_move (board, space->goal->move_of_way[way ^ 1]);
    }
}

static void
check_automaton (const Space *space)
{
  g_autoptr (GBytes) automaton =
      motley_automaton_get (&space->grid, 1 << 15, motley_table_cache_obtain, space->search);
  g_autoptr (MotleyBoard) board = motley_board_copy (space->boards->pdata[0]);
  g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);
  guint counts[MAX_DEPTH + 1] = { 0 };

  walk_automaton (space, g_bytes_get_data (automaton, NULL),
                  motley_automaton_start (space->grid.home), board, seen, counts);
  assert_counts (space, counts);
}

/* From the far end, so that the hardest board is among them. */
static void
check_searches (const Space *space)
{
  for (int i = space->boards->len - 1; i > 0; i -= get_stride (space, 500))
    {
      const MotleyBoard *board = space->boards->pdata[i];

      g_assert_cmpuint (test_search (board, TEST_NO_TABLES, 1), ==, get_distance (space, board));
      g_assert_cmpuint (test_search (board, 4, 1), ==, get_distance (space, board));
    }
}

static void
test_space (Space *space, gconstpointer data)
{
  const Census *census = data;

  if (census->counts[0] > 0)
    assert_counts (space, census->counts);
  check_whole_table (space);
  for (guint group_size = 3; group_size < space->grid.n_cells - 1; group_size++)
    check_groups (space, group_size);
  check_bound (space, get_conflict_bound);
  check_bound (space, get_moat_bound);
  check_bound (space, get_deadlock_bound);
  check_automaton (space);
  check_searches (space);
}

/* Small knots far from the gap. Each board's Manhattan distance is 4. */
static void
test_known_bounds (void)
{
  g_autoptr (MotleyBoard) row = test_board ("slide 4x2", "3 1 2 4/5 6 7 0");
  g_autoptr (MotleyBoard) ring = test_board ("slide 4x4", "2 5 3 4/1 6 7 8/9 10 11 12/13 14 15 0");
  g_autoptr (MotleyBoard) rings = test_board ("slide 4x4", "2 1 3 4/5 6 7 8/9 10 11 12/14 13 15 0");

  g_assert_cmpuint (get_conflict_bound (row), ==, 4 + 2);
  g_assert_cmpuint (get_deadlock_bound (ring), ==, 4 + 2);
  g_assert_cmpuint (get_moat_bound (ring), ==, 4 + 2 * 4);
  g_assert_cmpuint (get_deadlock_bound (rings), ==, 4 + 2 * 2);
}

static void
test_running_estimate (void)
{
  static const char *const headers[] = { "slide 4x4", "slide 2x9", "slide 12x7", "slide 4x3x5" };
  MotleyRandom random = motley_random_from_seed (1);

  for (guint i = 0; i < G_N_ELEMENTS (headers); i++)
    {
      g_autoptr (MotleyBoard) board = test_wander (headers[i], 10, i);
      g_autoptr (MotleyBox) box = motley_box_new_whole (board);
      MotleyTrail trail;
      gint64 estimate;

      motley_trail_init (&trail, box);
      estimate = motley_trail_estimate (&trail);
      for (guint step = 0; step < 10000; step++)
        {
          MotleyWay way = motley_random_below (&random, box->n_ways);

          if (!motley_trail_can_slide (&trail, way))
            continue;
          estimate += motley_trail_get_change (&trail, way);
          motley_trail_slide (&trail, way);
          g_assert_cmpint (estimate, ==, motley_trail_estimate (&trail));
        }
      motley_trail_clear (&trail);
    }
}

/* Distances add only if each tile is in exactly one group. */
static void
check_partition (const MotleyCellGrid *grid, guint group_size)
{
  MotleyTilePartition partition;

  motley_tile_partition_init (&partition, grid, group_size);
  g_assert_cmpuint (partition.n_views, >, 0);
  for (guint view = 0; view < partition.n_views; view++)
    {
      MotleyCellSet covered = motley_cell_set_of (grid->home);

      for (guint i = 0; i < partition.n_groups; i++)
        {
          const MotleyTileGroup *group = &partition.groups[view][i];

          g_assert_cmphex (covered & group->homes, ==, 0);
          g_assert_cmpuint (motley_cell_set_count (group->homes), <=, group_size);
          g_assert_cmphex (motley_cell_symmetry_apply (&group->turn, group->homes), ==,
                           partition.patterns[group->pattern].homes);
          covered |= group->homes;
        }
      g_assert_cmphex (covered, ==, motley_cell_grid_all_cells (grid));
    }
}

static void
test_partitions (void)
{
  for (guint depth = 1; depth <= 3; depth++)
    for (guint height = MAX (2, depth); height <= 5; height++)
      for (guint width = height; width * height * depth <= MOTLEY_CELL_GRID_MAX_CELLS; width++)
        {
          MotleyShape shape = motley_shape_sliding (width, height, depth);
          g_autoptr (MotleyBoard) board = motley_board_new (&shape);
          g_autoptr (MotleyBox) box = motley_box_new_whole (board);
          MotleyCellGrid grid = motley_cell_grid_from_box (box);

          for (guint size = MOTLEY_SMALLEST_GROUP_SIZE;
               size <= motley_tile_partition_get_largest_group_size (&grid); size++)
            for (grid.home = 0; grid.home < grid.n_cells; grid.home++)
              check_partition (&grid, size);
        }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  test_use_private_cache ();
  for (guint i = 0; i < G_N_ELEMENTS (censuses); i++)
    {
      g_autofree char *path = g_strdup_printf ("/exact/bounds/%s", censuses[i].header);

      g_test_add (g_strdelimit (path, " ", '-'), Space, &censuses[i], explore, test_space, forget);
    }
  g_test_add_func ("/exact/bounds/known", test_known_bounds);
  g_test_add_func ("/exact/bounds/running-estimate", test_running_estimate);
  g_test_add_func ("/exact/bounds/partitions", test_partitions);
  return g_test_run ();
}
