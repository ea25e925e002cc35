#include "common.h"
#include "core/goal.h"
#include "core/ksquare.h"
#include "core/scramble.h"
#include "solve/cache/table-cache.h"
#include "support/boards.h"
#include "support/cache.h"

#define SMALL_TABLE "ksquare-4x4.table"
#define LARGE_TABLE "ksquare-5x4.table"

typedef struct
{
  GCancellable *cancellable;
  MotleyPhase cancel_at;
  guint64 length, lower_bound;
  guint n_answers;
  gboolean saw_table_progress;
} Watcher;

static void
empty_cache (void)
{
  motley_table_cache_forget ();
  test_delete_cached_tables ();
}

static gboolean
is_cached (const char *file_name)
{
  g_autofree char *path = g_build_filename (g_get_user_cache_dir (), "motley", file_name, NULL);

  return g_file_test (path, G_FILE_TEST_EXISTS);
}

static void
test_known (gconstpointer side)
{
  guint k = GPOINTER_TO_UINT (side), n_proven = 0;

  for (guint i = 0; i < 20; i++)
    {
      guint length = 0;
      g_autoptr (MotleyBoard) board = read_known (k, i, &length);

      if (length > 28 && !g_test_slow ())
        continue;
      g_assert_cmpuint (prove_shortest (board, (MotleyBudget){ 0 }), ==, length);
      n_proven++;
    }
  g_assert_cmpuint (n_proven, >=, 5);
}

/* Only the solved board has no neighbour that is a move nearer, and none is two nearer. */
static void
test_smallest (void)
{
  for (guint k = 1; k <= 4; k++)
    for (guint seed = 0; seed < 20; seed++)
      {
        g_autoptr (MotleyBoard) board = deal_ksquare (k, MOTLEY_SCRAMBLE_UNIFORM, seed);
        guint length = prove_shortest (board, (MotleyBudget){ 0 }), least = G_MAXUINT;

        for (guint move = 0; move < 2 * k; move++)
          {
            guint next;

            motley_board_move (board, move);
            next = prove_shortest (board, (MotleyBudget){ 0 });
            least = MIN (least, next);
            motley_board_move (board, move);
          }
        g_assert_cmpuint (least + 1, ==, length);
      }
}

static void
assert_answers_without_time (guint k)
{
  g_autoptr (MotleyBoard) board = deal_ksquare (k, MOTLEY_SCRAMBLE_UNIFORM, k);
  g_autoptr (MotleySolution) best = NULL;

  motley_solve (board, &(MotleyBudget){ .timed = TRUE }, &best, NULL, NULL, NULL, NULL);
  g_assert_nonnull (best);
  test_assert_solves (board, best->moves);
}

static void
test_always_answers (void)
{
  for (guint k = 1; k <= 66; k++)
    assert_answers_without_time (k);
  assert_answers_without_time (g_test_slow () ? MOTLEY_MAX_SIDE - 1 : 301);
  assert_answers_without_time (g_test_slow () ? MOTLEY_MAX_SIDE : 300);
}

static void
test_shallow (void)
{
  static const guint sides[] = { 11, 12, 21, 32, 33, 34, 50, 51, 200 };

  for (guint i = 0; i < G_N_ELEMENTS (sides); i++)
    for (guint depth = 1; depth <= 6; depth++)
      {
        g_autoptr (MotleyBoard) board = deal_ksquare (sides[i], depth, depth);

        g_assert_cmpuint (prove_shortest (board, (MotleyBudget){ 0 }), <=, depth);
      }
}

/* Flips of a few lines, again and again, hide from a look at the board as a whole. */
static void
test_tangled (void)
{
  MotleyRandom random = motley_random_from_seed (1);

  for (guint trial = 0; trial < 60; trial++)
    {
      guint k = trial % 3 == 0 ? 31 : 49 + trial % 3;
      guint lines[] = { 3, k - 4, k / 2, 20 };
      MotleyShape shape = motley_shape_ksquare (k);
      g_autoptr (MotleyBoard) board = motley_board_new (&shape);

      for (guint i = 0; i < 6; i++)
        {
          guint line = lines[motley_random_below (&random, 1 + trial % G_N_ELEMENTS (lines))];

          motley_board_move (board, i % 2 == 0 || (i == 5 && trial % 5 == 0)
                                        ? motley_flip_row (line)
                                        : motley_flip_column (line));
        }
      g_assert_cmpuint (prove_shortest (board, (MotleyBudget){ 0 }), <=, 6);
    }
}

static void
test_patterns (void)
{
  static const guint strides[][3] = { { 1, 0 }, { 1, 1, 0 }, { 2, 2, 0 } };

  for (guint k = 34; k <= 37; k++)
    for (guint i = 0; i < G_N_ELEMENTS (strides); i++)
      {
        guint n_flips;
        g_autoptr (MotleyBoard) board = make_stripes (k, strides[i], &n_flips);

        g_assert_cmpuint (prove_shortest (board, (MotleyBudget){ 0 }), <=, n_flips);
      }
}

static void
test_pattern_without_time (void)
{
  guint n_flips;
  g_autoptr (MotleyBoard) board = make_stripes (301, (const guint[]){ 2, 3, 0 }, &n_flips);
  g_autoptr (MotleySolution) best = NULL;

  motley_solve (board, &(MotleyBudget){ .timed = TRUE }, &best, NULL, NULL, NULL, NULL);
  g_assert_cmpuint (motley_solution_get_length (best), <=, n_flips);
}

/* From the usual goal to a board is as far as back again. */
static void
test_way_back (void)
{
  for (guint k = 5; k <= 9; k++)
    for (guint i = 0; i < 4; i++)
      {
        guint length = 0;
        g_autoptr (MotleyBoard) board = read_known (k, i, &length);
        g_autoptr (MotleyBoard) back = test_swap_with_goal (board);

        g_assert_cmpuint (prove_shortest (back, (MotleyBudget){ 0 }), ==, length);
      }
}

static MotleySolution *
solve_with_effort (const MotleyBoard *board, double effort)
{
  MotleySolution *best = NULL;

  motley_solve (board, &(MotleyBudget){ .effort = effort }, &best, NULL, NULL, NULL, NULL);
  test_assert_solves (board, best->moves);
  return best;
}

/* A board for each method. The second run finds the tables that the first had to build. */
static void
test_effort_repeats (void)
{
  static const int cases[][2] = { { 8, MOTLEY_SCRAMBLE_UNIFORM },
                                  { 12, MOTLEY_SCRAMBLE_UNIFORM },
                                  { 41, MOTLEY_SCRAMBLE_UNIFORM },
                                  { 50, 120 } };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (MotleyBoard) board = deal_ksquare (cases[i][0], cases[i][1], 1);
      g_autoptr (MotleySolution) cold = NULL, warm = NULL;

      empty_cache ();
      cold = solve_with_effort (board, 0.05);
      warm = solve_with_effort (board, 0.05);
      g_assert_cmpuint (warm->lower_bound, ==, cold->lower_bound);
      g_assert_cmpuint (motley_solution_get_length (warm), ==, motley_solution_get_length (cold));
      for (gsize move = 0; move < motley_solution_get_length (cold); move++)
        g_assert_cmpuint (motley_move_list_get (warm->moves, move), ==,
                          motley_move_list_get (cold->moves, move));
    }
}

static void
test_more_effort_is_no_worse (void)
{
  for (guint k = 12; k <= 21; k += 9)
    {
      g_autoptr (MotleyBoard) board = deal_ksquare (k, MOTLEY_SCRAMBLE_UNIFORM, 1);
      guint64 first = 0, last = G_MAXUINT64;

      for (guint thousandths = 1; thousandths < 130; thousandths += 32)
        {
          g_autoptr (MotleySolution) best = solve_with_effort (board, thousandths / 1000.0);

          g_assert_cmpuint (motley_solution_get_length (best), <=, last);
          last = motley_solution_get_length (best);
          first = MAX (first, last);
        }
      g_assert_cmpuint (last, <, first);
    }
}

/* The huge parts must agree with the large ones, which are all that fit in less memory. */
static void
test_eleven (void)
{
  if (!g_test_slow ())
    {
      g_test_skip ("the table takes seconds to build");
      return;
    }
  for (guint seed = 1; seed <= 2; seed++)
    {
      g_autoptr (MotleyBoard) board = deal_ksquare (11, MOTLEY_SCRAMBLE_UNIFORM, seed);
      guint length = prove_shortest (board, (MotleyBudget){ 0 });

      g_assert_cmpuint (prove_shortest (board, (MotleyBudget){ .memory = 100 << 20 }), ==, length);
    }
}

static void
watch (const MotleyProgress *progress, gpointer data)
{
  Watcher *watcher = data;
  guint64 length =
      progress->best != NULL ? motley_solution_get_length (progress->best) : G_MAXUINT64;

  g_assert_cmpuint (length, <=, watcher->length);
  g_assert_cmpuint (progress->lower_bound, >=, watcher->lower_bound);
  g_assert_cmpuint (progress->lower_bound, <=, length);
  watcher->n_answers += length < watcher->length;
  watcher->length = length;
  watcher->lower_bound = progress->lower_bound;

  if (progress->phase == MOTLEY_PHASE_BUILDING_TABLES)
    {
      g_assert_nonnull (progress->best);
      watcher->saw_table_progress |= progress->fraction > 0 && progress->fraction < 1;
    }
  if (progress->phase == watcher->cancel_at)
    g_cancellable_cancel (watcher->cancellable);
}

static MotleyOutcome
solve_watched (const MotleyBoard *board, Watcher *watcher, MotleySolution **best)
{
  watcher->length = G_MAXUINT64;
  return motley_solve (board, &(MotleyBudget){ .shortest = TRUE }, best, watcher->cancellable,
                       watch, watcher, NULL);
}

static void
test_anytime (void)
{
  guint length = 0;
  g_autoptr (MotleyBoard) board = read_known (9, 0, &length);
  g_autoptr (MotleySolution) best = NULL;
  Watcher watcher = { 0 };

  empty_cache ();
  g_assert_cmpint (solve_watched (board, &watcher, &best), ==, MOTLEY_OUTCOME_SOLVED);
  g_assert_cmpuint (watcher.n_answers, >=, 3);
  g_assert_true (watcher.saw_table_progress);
  g_assert_true (is_cached (LARGE_TABLE));
  g_assert_cmpuint (watcher.lower_bound, ==, length);
}

static void
test_cancel (void)
{
  static const struct
  {
    guint k;
    MotleyPhase phase;
  } cases[] = {
    { 10, MOTLEY_PHASE_BUILDING_TABLES },
    { 12, MOTLEY_PHASE_PROVING },
    { 12, MOTLEY_PHASE_SHORTENING },
    { 101, MOTLEY_PHASE_SHORTENING },
  };

  empty_cache ();
  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (MotleyBoard) board = deal_ksquare (cases[i].k, MOTLEY_SCRAMBLE_UNIFORM, i);
      g_autoptr (GCancellable) cancellable = g_cancellable_new ();
      g_autoptr (MotleySolution) best = NULL;
      Watcher watcher = { .cancellable = cancellable, .cancel_at = cases[i].phase };

      g_assert_cmpint (solve_watched (board, &watcher, &best), ==, MOTLEY_OUTCOME_CANCELLED);
      test_assert_solves (board, best->moves);
    }
}

static void
test_resume (void)
{
  guint length = 0;
  g_autoptr (MotleyBoard) board = read_known (8, 0, &length);
  g_autoptr (MotleySolution) best = NULL;

  g_assert_cmpint (
      motley_solve (board, &(MotleyBudget){ .timed = TRUE }, &best, NULL, NULL, NULL, NULL), ==,
      MOTLEY_OUTCOME_OUT_OF_TIME);
  g_assert_cmpint (motley_solve (board, &(MotleyBudget){ 0 }, &best, NULL, NULL, NULL, NULL), ==,
                   MOTLEY_OUTCOME_SOLVED);
  g_assert_cmpuint (motley_solution_get_length (best), ==, length);
}

static void
test_little_memory (void)
{
  g_autoptr (MotleyBoard) board = deal_ksquare (9, 16, 1);

  empty_cache ();
  g_assert_cmpuint (prove_shortest (board, (MotleyBudget){ .memory = 8 << 20 }), <=, 16);
  g_assert_true (is_cached (SMALL_TABLE));
  g_assert_false (is_cached (LARGE_TABLE));
}

int
main (int argc, char **argv)
{
  test_use_private_cache ();
  g_test_init (&argc, &argv, NULL);

  /* These four need an empty cache; the rest share the tables that the last leaves. */
  g_test_add_func ("/ksquare/solver/effort-repeats", test_effort_repeats);
  g_test_add_func ("/ksquare/solver/little-memory", test_little_memory);
  g_test_add_func ("/ksquare/solver/cancel", test_cancel);
  g_test_add_func ("/ksquare/solver/anytime", test_anytime);

  for (guint k = 5; k <= 10; k++)
    {
      g_autofree char *path = g_strdup_printf ("/ksquare/solver/known-%u", k);

      g_test_add_data_func (path, GUINT_TO_POINTER (k), test_known);
    }
  g_test_add_func ("/ksquare/solver/smallest", test_smallest);
  g_test_add_func ("/ksquare/solver/always-answers", test_always_answers);
  g_test_add_func ("/ksquare/solver/shallow", test_shallow);
  g_test_add_func ("/ksquare/solver/tangled", test_tangled);
  g_test_add_func ("/ksquare/solver/patterns", test_patterns);
  g_test_add_func ("/ksquare/solver/pattern-without-time", test_pattern_without_time);
  g_test_add_func ("/ksquare/solver/way-back", test_way_back);
  g_test_add_func ("/ksquare/solver/more-effort", test_more_effort_is_no_worse);
  g_test_add_func ("/ksquare/solver/eleven", test_eleven);
  g_test_add_func ("/ksquare/solver/resume", test_resume);
  return g_test_run ();
}
