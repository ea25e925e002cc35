#include <malloc.h>

#include "answers.h"
#include "core/error.h"
#include "core/goal.h"
#include "core/sliding.h"
#include "support/boards.h"
#include "support/cache.h"

static void
solve_briefly (const MotleyBoard *board, double seconds)
{
  motley_solution_unref (
      solve_checked (board, (MotleyBudget){ .timed = TRUE, .seconds = seconds }));
}

static void
test_every_shape (void)
{
  for (guint i = 1; i < 5 * 5 * 5; i++)
    {
      g_autofree char *header = g_strdup_printf ("slide %ux%ux%u %s", 1 + i % 5, 1 + i / 5 % 5,
                                                 1 + i / 25, i % 2 ? "gap-first" : "gap-last");
      g_autoptr (MotleyBoard) board = test_deal (header, i);

      solve_briefly (board, 0.015);
    }
}

static void
test_lines_are_proven (void)
{
  static const char *const headers[] = { "slide 1000x1", "slide 1x1000 gap-first",
                                         "slide 1x1x1000" };

  for (guint i = 0; i < G_N_ELEMENTS (headers); i++)
    {
      g_autoptr (MotleyBoard) board = test_deal (headers[i], i);
      g_autoptr (MotleySolution) best = solve_checked (board, (MotleyBudget){ 0 });

      g_assert_true (motley_solution_is_shortest (best));
    }
}

static void
test_longest_sides (void)
{
  g_autoptr (MotleyBoard) ladder = make_reversed ("slide 2x1000 gap-first");
  g_autoptr (MotleyBoard) wide = test_wander ("slide 1000x1000", 300, 1);

  solve_briefly (ladder, 0);
  solve_briefly (wide, 0.2);
}

static void
test_nearly_solved (void)
{
  g_autoptr (MotleyBoard) board = test_wander ("slide 100x100x100", 0, 0);
  g_autoptr (MotleySolution) best = NULL;

  motley_board_swap (board, 0, 1);
  motley_board_swap (board, 505050, 505051);
  best = solve_checked (board, (MotleyBudget){ .timed = TRUE });
  g_assert_cmpuint (motley_solution_get_length (best), <, 5000);
}

static guint64
solve_by_effort (const MotleyBoard *board, double effort)
{
  g_autoptr (MotleySolution) best = solve_checked (board, (MotleyBudget){ .effort = effort });

  return motley_solution_get_length (best);
}

/* The way back has the gap's home anywhere, and is as long as the way there. */
static void
test_any_goal (void)
{
  static const char *const headers[] = { "slide 6x6", "slide 5x5x5", "slide 30x3" };
  guint64 there = 0, back = 0;

  for (guint i = 0; i < G_N_ELEMENTS (headers); i++)
    {
      g_autoptr (MotleyBoard) board = test_deal (headers[i], i);
      g_autoptr (MotleyBoard) reverse = test_swap_with_goal (board);

      there += solve_by_effort (board, 0.06);
      back += solve_by_effort (reverse, 0.06);
    }
  g_assert_cmpfloat (back, <, 1.1 * there);
}

static void
test_effort_repeats (void)
{
  g_autoptr (MotleyBoard) walk = test_wander ("slide 30x30", 600, 1);
  g_autoptr (MotleyBoard) narrow = test_deal ("slide 40x2", 1);
  g_autoptr (MotleyBoard) regular = make_transposed ("slide 21x21");
  const MotleyBoard *boards[] = { walk, narrow, regular };

  for (guint i = 0; i < G_N_ELEMENTS (boards); i++)
    {
      guint64 length = solve_by_effort (boards[i], 0.04);

      g_assert_cmpuint (solve_by_effort (boards[i], 0.04), ==, length);
      g_assert_cmpuint (solve_by_effort (boards[i], 0.09), <=, length);
    }
}

static void
assert_begins_with (const MotleyMoveList *moves, const MotleyMoveList *opening)
{
  g_assert_cmpuint (motley_move_list_get_length (moves), >=, motley_move_list_get_length (opening));
  for (gsize i = 0; i < motley_move_list_get_length (opening); i++)
    g_assert_cmpuint (motley_move_list_get (moves, i), ==, motley_move_list_get (opening, i));
}

static void
follow_opening (const MotleyProgress *progress, gpointer data)
{
  MotleyMoveList **opening = data;

  if (progress->opening == NULL || progress->opening == *opening)
    return;
  assert_begins_with (progress->opening, *opening);
  motley_move_list_unref (*opening);
  *opening = motley_move_list_ref (progress->opening);
}

static void
test_openings (void)
{
  g_autoptr (MotleyBoard) dealt = test_deal ("slide 120x120", 1);
  g_autoptr (MotleyBoard) regular = make_reversed ("slide 102x102");
  g_autoptr (MotleyBoard) walk = test_wander ("slide 50x50x50", 12000, 1);
  const MotleyBoard *boards[] = { dealt, regular, walk };

  for (guint i = 0; i < G_N_ELEMENTS (boards); i++)
    {
      g_autoptr (MotleyMoveList) opening = motley_move_list_new (boards[i]->rules);
      g_autoptr (MotleySolution) best = NULL;

      motley_solve (boards[i], &(MotleyBudget){ .timed = TRUE }, &best, NULL, follow_opening,
                    &opening, NULL);
      g_assert_cmpuint (motley_move_list_get_length (opening), >=, 100);
      assert_begins_with (best->moves, opening);
    }
}

static gsize
count_allocated_bytes (void)
{
  struct mallinfo2 heap = mallinfo2 ();

  return heap.uordblks + heap.hblkhd;
}

typedef struct
{
  gsize peak;
  gint is_over;
} HeapWatch;

static gpointer
watch_heap (gpointer data)
{
  HeapWatch *watch = data;

  for (; !g_atomic_int_get (&watch->is_over); g_usleep (200))
    watch->peak = MAX (watch->peak, count_allocated_bytes ());
  return NULL;
}

static void
cancel_when_good (const MotleyProgress *progress, gpointer cancellable)
{
  if (progress->best != NULL &&
      motley_solution_get_length (progress->best) < 1.45 * progress->lower_bound)
    g_cancellable_cancel (cancellable);
}

/* The most that the heap grows while the beams bring @board well below its first answer. */
static gsize
measure_memory (const MotleyBoard *board, gsize cap)
{
  MotleyBudget budget = { .timed = TRUE, .seconds = 1e6, .n_threads = 2, .memory = cap };
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (MotleySolution) best = NULL;
  gsize before = count_allocated_bytes ();
  HeapWatch watch = { before, FALSE };
  GThread *watcher = g_thread_new ("heap-watch", watch_heap, &watch);

  motley_solve (board, &budget, &best, cancellable, cancel_when_good, cancellable, NULL);
  g_atomic_int_set (&watch.is_over, TRUE);
  g_thread_join (watcher);
  assert_answer (board, best->moves);
  return watch.peak - before;
}

static void
test_little_memory (void)
{
  g_autoptr (MotleyBoard) board = test_deal ("slide 6x6x6", 1);
  const gsize cap = 4 << 20;

  motley_solution_unref (
      solve_checked (board, (MotleyBudget){ .timed = TRUE, .seconds = 0.05, .memory = 20000 }));
  solve_by_effort (board, 0.03); /* the learnt tables are loaded once, and stay */
  if (count_allocated_bytes () == 0)
    {
      g_test_skip ("A sanitizer has replaced the allocator");
      return;
    }
  g_assert_cmpuint (measure_memory (board, cap), <=, cap);
}

static void
test_limit (void)
{
  g_autoptr (MotleyBoard) cube = make_reversed ("slide 100x100x100");
  g_autoptr (MotleyBoard) flat = make_reversed ("slide 700x700");
  g_autoptr (MotleySolution) best = NULL;
  g_autoptr (GError) error = NULL;

  g_assert_true (motley_solve_check_limit (cube, NULL));
  g_assert_cmpint (motley_solve (flat, &(MotleyBudget){ 0 }, &best, NULL, NULL, NULL, &error), ==,
                   MOTLEY_OUTCOME_FAILED);
  g_assert_error (error, MOTLEY_ERROR, MOTLEY_ERROR_LIMIT);
  g_assert_nonnull (strstr (error->message, "150,000,000"));
  g_assert_null (best);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  test_use_private_cache ();
  g_test_add_func ("/sliding/solver/every-shape", test_every_shape);
  g_test_add_func ("/sliding/solver/lines-are-proven", test_lines_are_proven);
  g_test_add_func ("/sliding/solver/longest-sides", test_longest_sides);
  g_test_add_func ("/sliding/solver/nearly-solved", test_nearly_solved);
  g_test_add_func ("/sliding/solver/any-goal", test_any_goal);
  g_test_add_func ("/sliding/solver/effort-repeats", test_effort_repeats);
  g_test_add_func ("/sliding/solver/openings", test_openings);
  g_test_add_func ("/sliding/solver/little-memory", test_little_memory);
  g_test_add_func ("/sliding/solver/limit", test_limit);
  return g_test_run ();
}
