#include <math.h>

#include "core/goal.h"
#include "core/scramble.h"
#include "solve/sliding/exact/prove.h"
#include "support/boards.h"
#include "support/cache.h"
#include "trial.h"

/* Small tables build quickly even under the sanitizers. */
static const MotleyBudget frugal = { .n_threads = 1, .memory = 24 << 20 };

/* Instances 2 and 5 of R. E. Korf, "Depth-First Iterative-Deepening" (1985), turned for the
 * gap-last goal. */
static const struct
{
  const char *cells;
  guint length;
} korf[] = {
  { "10 5 1 0/15 9 13 14/2 8 4 7/6 12 11 3", 55 },
  { "0 8 14 15/1 10 11 5/4 7 13 6/3 2 9 12", 56 },
};

static void
test_published (void)
{
  for (guint i = 0; i < G_N_ELEMENTS (korf); i++)
    {
      g_autoptr (MotleyBoard) board = test_board ("slide 4x4", korf[i].cells);

      for (guint group_size = 5; group_size <= (g_test_slow () ? 7 : 6); group_size++)
        g_assert_cmpuint (test_search (board, group_size, 1), ==, korf[i].length);
      g_assert_cmpuint (test_prove (board, &frugal), ==, korf[i].length);
    }
}

/* Iterative deepening on the Manhattan distance alone, which shares nothing with the solver. */
static gboolean
solves_within (MotleyBoard *board, guint distance, guint n_moves, guint way_back)
{
  gboolean solves = distance == 0;
  guint gap = board->gap;

  for (guint move = 0; move < MOTLEY_N_SLIDES && !solves; move++)
    if (move != way_back && motley_board_move (board, move))
      {
        guint home = motley_board_home (board, board->cells[gap]);
        guint next = distance + motley_shape_distance (&board->shape, gap, home) -
                     motley_shape_distance (&board->shape, board->gap, home);

        solves = next < n_moves && solves_within (board, next, n_moves - 1, move ^ 1);
        motley_board_move (board, move ^ 1);
      }
  return solves;
}

static void
check_against_naive_search (MotleyBoard *board)
{
  guint distance = motley_sliding_manhattan (board), length = distance;

  while (!solves_within (board, distance, length, MOTLEY_N_SLIDES))
    length += 2;
  g_assert_cmpuint (test_search (board, TEST_NO_TABLES, 1), ==, length);
  if (board->n_cells <= MOTLEY_CELL_GRID_MAX_CELLS)
    g_assert_cmpuint (test_search (board, 4, 1), ==, length);
}

static void
test_against_naive_search (void)
{
  static const char *const headers[] = {
    "slide 4x3",   "slide 2x6 gap-first", "slide 2x3x2", "slide 1x4x4 gap-first", "slide 3x5",
    "slide 2x2x4", "slide 3x2x3",         "slide 5x5",   "slide 3x3x3 gap-first", "slide 4x2x3",
    "slide 2x16",  "slide 4x4x2",         "slide 9x7",   "slide 5x4x6",
  };

  for (guint i = 0; i < G_N_ELEMENTS (headers); i++)
    for (guint seed = 0; seed < (g_test_slow () ? 1000 : 40); seed++)
      {
        g_autoptr (MotleyBoard) board = test_wander (headers[i], 13 + seed % 20, seed);

        if (!motley_board_is_solved (board))
          check_against_naive_search (board);
      }
}

static void
test_any_goal_against_naive_search (void)
{
  static const char *const headers[] = {
    "slide 4x4", "slide 3x4", "slide 2x3x2", "slide 5x5", "slide 3x3x3", "slide 7x6", "slide 4x5x3",
  };

  for (guint i = 0; i < G_N_ELEMENTS (headers); i++)
    for (guint seed = 0; seed < (g_test_slow () ? 1000 : 12); seed++)
      {
        g_autoptr (MotleyBoard) model = test_deal_with_goal (headers[i], seed);
        MotleyRandom random = motley_random_from_seed (seed);
        g_autoptr (MotleyBoard) board =
            motley_scramble_like (model, 13 + seed % 14, FALSE, &random, NULL);

        if (!motley_board_is_solved (board))
          check_against_naive_search (board);
      }
}

/* From gap-last to @board is as far as back again. The gap's home is then wherever @board has it.
 */
static void
check_way_back (const MotleyBoard *board)
{
  g_autoptr (MotleyBoard) back = test_swap_with_goal (board);

  g_assert_cmpuint (test_prove (back, &frugal), ==, test_prove (board, &frugal));
}

static void
test_way_back (void)
{
  static const char *const headers[] = { "slide 4x4", "slide 3x4", "slide 6x2", "slide 2x3x2",
                                         "slide 1x7" };

  for (guint i = 0; i < G_N_ELEMENTS (headers); i++)
    for (guint seed = 0; seed < (g_test_slow () ? 100 : 8); seed++)
      {
        g_autoptr (MotleyBoard) board = test_deal (headers[i], seed);

        check_way_back (board);
      }
}

static guint
get_bound_with_effort (const MotleyBoard *board, guint64 *work)
{
  g_autoptr (MotleySearch) search =
      motley_search_new (board, &(MotleyBudget){ .effort = 0.1 }, NULL, NULL, NULL);

  motley_sliding_prove (search, INFINITY);
  *work = motley_work_get_count ();
  return motley_search_get_bound (search);
}

/* The second run finds the first one's tables. */
static void
test_effort_repeats (void)
{
  g_autoptr (MotleyBoard) board = test_deal ("slide 5x4", 1);
  guint64 cold_work, warm_work;
  guint bound = get_bound_with_effort (board, &cold_work);

  g_assert_cmpuint (get_bound_with_effort (board, &warm_work), ==, bound);
  g_assert_cmpuint (warm_work, ==, cold_work);
  g_assert_cmpfloat_with_epsilon (warm_work / 1e9, 0.1, 0.01);
}

static void
test_small_boxes (void)
{
  static const char *const headers[] = {
    "slide 2x2",   "slide 1x1x12",        "slide 1x3x3", "slide 2x5",
    "slide 3x1x4", "slide 6x2 gap-first", "slide 2x2x3",
  };

  for (guint i = 0; i < G_N_ELEMENTS (headers); i++)
    for (guint seed = 0; seed < 10; seed++)
      {
        g_autoptr (MotleyBoard) board = test_deal (headers[i], seed);
        guint length = test_prove (board, &frugal);

        g_assert_true (motley_sliding_is_provable (&board->shape));
        if (board->n_cells > 9 && board->shape.size[MOTLEY_AXIS_Z] < 12)
          g_assert_cmpuint (length, ==, test_search (board, 4, 1));
      }
}

static void
test_provable_shapes (void)
{
  g_assert_true (motley_sliding_is_provable (&(MotleyShape){ .size = { 4, 1, 4 } }));
  g_assert_false (motley_sliding_is_provable (&(MotleyShape){ .size = { 4, 2, 2 } }));
  g_assert_false (motley_sliding_is_provable (&(MotleyShape){ .size = { 4, 4, 2 } }));
  g_assert_false (motley_sliding_is_provable (&(MotleyShape){ .size = { 7, 2, 1 } }));
}

static void
test_shallow (void)
{
  static const char *const headers[] = {
    "slide 100x100x100", "slide 1000x30 gap-first", "slide 2x500", "slide 1x1000", "slide 7x7x7",
  };

  for (guint i = 0; i < G_N_ELEMENTS (headers); i++)
    {
      g_autoptr (MotleyBoard) board = test_wander (headers[i], 31, i);

      g_assert_cmpuint (test_prove (board, &(MotleyBudget){ .n_threads = 1 }), <=, 31);
    }
}

static void
test_box_is_whole (void)
{
  static const char *const headers[] = { "slide 9x8", "slide 6x7x8 gap-first", "slide 1x9" };

  for (guint i = 0; i < G_N_ELEMENTS (headers); i++)
    {
      g_autoptr (MotleyBoard) board = test_wander (headers[i], 3, i);
      g_autoptr (MotleyBox) box = motley_box_new_whole (board);

      g_assert_cmpuint (box->n_tiles, ==, board->n_cells - 1);
      g_assert_cmpuint (motley_box_measure (box), ==, 3);
      g_assert_cmpuint (test_prove (board, &frugal), ==, 3);
    }
}

static void
test_quick_try (void)
{
  g_autoptr (MotleyBoard) easy = test_wander ("slide 10x10x10", 21, 1);
  g_autoptr (MotleyBoard) hard = test_board ("slide 4x4", korf[0].cells);
  g_autoptr (MotleySearch) settled = motley_search_new (easy, &frugal, NULL, NULL, NULL);
  g_autoptr (MotleySearch) open = motley_search_new (hard, &frugal, NULL, NULL, NULL);

  motley_sliding_prove_quickly (settled);
  g_assert_cmpuint (motley_search_get_best_length (settled), ==, motley_search_get_bound (settled));

  motley_sliding_prove_quickly (open);
  g_assert_cmpuint (motley_search_get_best_length (open), ==, G_MAXUINT64);
  g_assert_cmpuint (motley_search_get_bound (open), >, motley_sliding_manhattan (hard));
  g_assert_cmpuint (motley_search_get_bound (open), <=, korf[0].length);
}

/* It must come back, with no deadline to stop it. */
static void
test_hopeless (void)
{
  g_autoptr (MotleyBoard) board = test_deal ("slide 100x100", 1);
  g_autoptr (MotleySearch) search = motley_search_new (board, &frugal, NULL, NULL, NULL);

  motley_sliding_prove (search, INFINITY);
  g_assert_cmpuint (motley_search_get_bound (search), ==, motley_sliding_manhattan (board));
}

/* An iteration that is cut short proves nothing, and the next spell carries on from the bound. */
static void
test_short_spells (void)
{
  g_autoptr (MotleyBoard) board = test_board ("slide 4x4", korf[1].cells);
  g_autoptr (MotleySearch) search = motley_search_new (board, &frugal, NULL, NULL, NULL);

  for (guint microseconds = 100; !motley_search_should_stop (search); microseconds *= 2)
    {
      motley_sliding_prove (search, microseconds / 1e6);
      g_assert_cmpuint (motley_search_get_bound (search), <=, korf[1].length);
    }
  g_assert_cmpuint (motley_search_get_best_length (search), ==, korf[1].length);
}

static void
refuse_building (const MotleyProgress *progress, gpointer data G_GNUC_UNUSED)
{
  g_assert_cmpint (progress->phase, !=, MOTLEY_PHASE_BUILDING_TABLES);
}

static void
test_no_room_for_tables (void)
{
  g_autoptr (MotleyBoard) board = test_deal ("slide 4x3", 3);
  MotleyBudget budget = { .n_threads = 1, .memory = 1 << 20 };
  g_autoptr (MotleySearch) search = motley_search_new (board, &budget, NULL, refuse_building, NULL);

  motley_table_cache_forget ();
  test_delete_cached_tables ();
  motley_sliding_prove (search, INFINITY);
  g_assert_cmpuint (motley_search_get_best_length (search), ==, test_search (board, 5, 1));
}

static void
test_cost_estimates (void)
{
  static const char *const headers[] = { "slide 4x4", "slide 8x2", "slide 3x3x2", "slide 5x4" };

  for (guint i = 0; i < G_N_ELEMENTS (headers); i++)
    {
      g_autoptr (MotleyBoard) board = test_deal (headers[i], 1);
      g_autoptr (MotleySearch) search = motley_search_new (board, &frugal, NULL, NULL, NULL);
      g_autoptr (MotleyBox) box = motley_box_new_whole (board);
      MotleyCellGrid grid = motley_cell_grid_from_box (box);
      MotleyNumbering numbering;
      double ratio;

      g_assert_true (
          motley_numbering_init (&numbering, &grid, 7, motley_table_cache_obtain, search));
      ratio = motley_numbering_estimate (&grid, 7).n_placements / numbering.n_blocks /
              numbering.n_orders;
      g_assert_cmpfloat_with_epsilon (ratio, 1, 0.15);
      motley_numbering_clear (&numbering);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  test_use_private_cache ();
  g_test_add_func ("/exact/proofs/published", test_published);
  g_test_add_func ("/exact/proofs/against-naive-search", test_against_naive_search);
  g_test_add_func ("/exact/proofs/any-goal", test_any_goal_against_naive_search);
  g_test_add_func ("/exact/proofs/way-back", test_way_back);
  g_test_add_func ("/exact/proofs/effort-repeats", test_effort_repeats);
  g_test_add_func ("/exact/proofs/small-boxes", test_small_boxes);
  g_test_add_func ("/exact/proofs/provable-shapes", test_provable_shapes);
  g_test_add_func ("/exact/proofs/shallow", test_shallow);
  g_test_add_func ("/exact/proofs/box-is-whole", test_box_is_whole);
  g_test_add_func ("/exact/proofs/quick-try", test_quick_try);
  g_test_add_func ("/exact/proofs/hopeless", test_hopeless);
  g_test_add_func ("/exact/proofs/short-spells", test_short_spells);
  g_test_add_func ("/exact/proofs/no-room-for-tables", test_no_room_for_tables);
  g_test_add_func ("/exact/proofs/cost-estimates", test_cost_estimates);
  return g_test_run ();
}
