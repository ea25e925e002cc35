#include "answers.h"
#include "core/sliding.h"
#include "support/boards.h"
#include "support/cache.h"

typedef struct
{
  GCancellable *cancellable;
  gsize good_enough;
  gsize first_length;
} Watch;

static void
cancel_when_good (const MotleyProgress *progress, gpointer data)
{
  Watch *watch = data;

  if (progress->best == NULL)
    return;
  if (watch->first_length == 0)
    watch->first_length = motley_solution_get_length (progress->best);
  if (motley_solution_get_length (progress->best) <= watch->good_enough)
    g_cancellable_cancel (watch->cancellable);
}

/* Given all the time it wants, the solver improves until it is cancelled, and keeps its answer. */
static void
improve_until (const char *header, double ratio)
{
  g_autoptr (MotleyBoard) board = test_deal (header, 1);
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (MotleySolution) best = NULL;
  MotleyBudget budget = { .timed = TRUE, .seconds = 1e6, .n_threads = 3 };
  Watch watch = { cancellable, ratio * motley_sliding_manhattan (board), 0 };

  g_assert_cmpint (
      motley_solve (board, &budget, &best, cancellable, cancel_when_good, &watch, NULL), ==,
      MOTLEY_OUTCOME_CANCELLED);
  g_assert_cmpuint (motley_solution_get_length (best), <=, watch.good_enough);
  g_assert_cmpuint (watch.first_length, >, watch.good_enough);
  assert_answer (board, best->moves);
}

static void
test_improves (void)
{
  improve_until ("slide 4x4x3", 1.8);
  improve_until ("slide 9x9 gap-first", 2.6);
}

static void
test_many_threads (void)
{
  static const char *const headers[] = { "slide 3x3x3", "slide 6x6", "slide 6x6x6" };

  for (guint i = 0; i < G_N_ELEMENTS (headers); i++)
    {
      g_autoptr (MotleyBoard) board = test_deal (headers[i], i);

      motley_solution_unref (
          solve_checked (board, (MotleyBudget){ .timed = TRUE, .seconds = 0.3, .n_threads = 5 }));
    }
}

static void
test_specialists (void)
{
  g_autoptr (MotleyBoard) walk = test_wander ("slide 30x30", 600, 1);
  g_autoptr (MotleyBoard) narrow = test_deal ("slide 40x2", 1);
  g_autoptr (MotleyBoard) regular = make_transposed ("slide 21x21");
  const MotleyBoard *boards[] = { walk, narrow, regular };

  for (guint i = 0; i < G_N_ELEMENTS (boards); i++)
    motley_solution_unref (solve_checked (
        boards[i], (MotleyBudget){ .timed = TRUE, .seconds = 0.15, .n_threads = 3 }));
}

static void
cancel_midway (const MotleyProgress *progress, gpointer cancellable)
{
  if (progress->fraction > 0)
    g_cancellable_cancel (cancellable);
}

static void
test_cancel_before_first_answer (void)
{
  g_autoptr (MotleyBoard) board = test_deal ("slide 30x30x30", 1);
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (MotleySolution) best = NULL;

  g_assert_cmpint (motley_solve (board, &(MotleyBudget){ 0 }, &best, cancellable, cancel_midway,
                                 cancellable, NULL),
                   ==, MOTLEY_OUTCOME_CANCELLED);
  g_assert_null (best);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  test_use_private_cache ();
  g_test_add_func ("/sliding/threads/improves", test_improves);
  g_test_add_func ("/sliding/threads/many-threads", test_many_threads);
  g_test_add_func ("/sliding/threads/specialists", test_specialists);
  g_test_add_func ("/sliding/threads/cancel-before-first-answer", test_cancel_before_first_answer);
  return g_test_run ();
}
