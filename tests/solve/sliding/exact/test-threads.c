#include <math.h>

#include "solve/sliding/exact/prove.h"
#include "support/boards.h"
#include "support/cache.h"
#include "trial.h"

static void
check_same_lengths (const char *header, guint depth, guint group_size)
{
  for (guint seed = 0; seed < 6; seed++)
    {
      g_autoptr (MotleyBoard) board = test_wander (header, depth, seed);
      guint length = test_search (board, group_size, 2);

      g_assert_cmpuint (test_search (board, group_size, 1), ==, length);
      g_assert_cmpuint (test_search (board, group_size, 5), ==, length);
    }
}

static void
test_table_search (void)
{
  check_same_lengths ("slide 4x4", 61, 5);
  check_same_lengths ("slide 3x3x2", 61, 4);
}

static void
test_plain_search (void)
{
  check_same_lengths ("slide 4x3", 61, TEST_NO_TABLES);
  check_same_lengths ("slide 4x4x4", 51, TEST_NO_TABLES);
}

static void
test_more_threads_than_memory (void)
{
  g_autoptr (MotleyBoard) board = test_wander ("slide 4x4", 101, 1);
  MotleyBudget budget = { .n_threads = 12, .memory = 24 << 20 };

  g_assert_cmpuint (test_prove (board, &budget), ==, test_search (board, 5, 1));
}

/* Builds the table and caches nothing. */
static GBytes *
build_afresh (const MotleyTableSpec *spec, MotleySearch *search)
{
  guint8 *table = g_malloc0 (spec->size);

  g_assert_true (spec->build (table, search, spec->data));
  return g_bytes_new_take (table, spec->size);
}

static MotleyTables *
build_tables (guint n_threads)
{
  g_autoptr (MotleyBoard) board = test_deal ("slide 4x3", 1);
  MotleyBudget budget = { .n_threads = n_threads };
  g_autoptr (MotleySearch) search = motley_search_new (board, &budget, NULL, NULL, NULL);
  g_autoptr (MotleyBox) box = motley_box_new_whole (board);
  MotleyCellGrid grid = motley_cell_grid_from_box (box);

  return motley_tables_new (&grid, 6, build_afresh, search);
}

static void
test_same_tables (void)
{
  g_autoptr (MotleyTables) alone = build_tables (1);
  g_autoptr (MotleyTables) together = build_tables (3);

  for (guint i = 0; i < alone->partition.n_patterns; i++)
    g_assert_true (g_bytes_equal (alone->patterns[i], together->patterns[i]));
}

typedef struct
{
  GCancellable *cancellable;
  guint reports_left;
  guint64 bound;
} Countdown;

static void
count_down (const MotleyProgress *progress, gpointer data)
{
  Countdown *countdown = data;

  g_assert_cmpuint (progress->lower_bound, >=, countdown->bound);
  countdown->bound = progress->lower_bound;
  if (countdown->reports_left-- == 0)
    g_cancellable_cancel (countdown->cancellable);
}

/* These proofs would never end. Reports come from iterations and from table building alike. */
static void
test_cancel (void)
{
  for (guint n_reports = 0; n_reports < 20; n_reports += 3)
    {
      g_autoptr (MotleyBoard) board = test_deal (n_reports < 4 ? "slide 7x7" : "slide 7x3", 1);
      g_autoptr (GCancellable) cancellable = g_cancellable_new ();
      Countdown countdown = { cancellable, n_reports, 0 };
      g_autoptr (MotleySearch) search = motley_search_new (board, &(MotleyBudget){ .n_threads = 2 },
                                                           cancellable, count_down, &countdown);

      motley_sliding_prove (search, INFINITY);
      g_assert_true (g_cancellable_is_cancelled (cancellable));
      g_assert_cmpuint (countdown.bound, >=, motley_sliding_manhattan (board));
    }
}

/* A build that was given up must leave nothing in the cache that a later proof would trust. */
static void
test_cancelled_build (void)
{
  g_autoptr (MotleyBoard) board = test_deal ("slide 6x2", 2);
  g_autoptr (MotleyBox) box = motley_box_new_whole (board);
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  Countdown countdown = { cancellable, 10, 0 };
  g_autoptr (MotleySearch) search = motley_search_new (board, &(MotleyBudget){ .n_threads = 2 },
                                                       cancellable, count_down, &countdown);
  MotleyCellGrid grid = motley_cell_grid_from_box (box);

  g_assert_null (motley_tables_new (&grid, 6, motley_table_cache_obtain, search));
  g_assert_cmpuint (test_search (board, 6, 2), ==, test_search (board, 5, 1));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  test_use_private_cache ();
  g_test_add_func ("/exact/threads/table-search", test_table_search);
  g_test_add_func ("/exact/threads/plain-search", test_plain_search);
  g_test_add_func ("/exact/threads/more-than-memory", test_more_threads_than_memory);
  g_test_add_func ("/exact/threads/same-tables", test_same_tables);
  g_test_add_func ("/exact/threads/cancel", test_cancel);
  g_test_add_func ("/exact/threads/cancelled-build", test_cancelled_build);
  return g_test_run ();
}
