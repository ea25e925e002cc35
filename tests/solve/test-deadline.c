#include <math.h>

#include "solve/search.h"

#define SECOND G_GUINT64_CONSTANT (1000000000)

static void
test_work (void)
{
  MotleyDeadline deadline = motley_deadline_new (MOTLEY_CLOCK_WORK, 3);

  g_usleep (1000);
  g_assert_cmpfloat (motley_deadline_get_spent (&deadline), ==, 0);

  motley_work_count (2 * SECOND);
  g_assert_cmpfloat (motley_deadline_get_spent (&deadline), ==, 2);
  g_assert_cmpfloat (motley_deadline_get_left (&deadline), ==, 1);
  g_assert_false (motley_deadline_has_passed (&deadline));

  motley_work_count (SECOND);
  g_assert_true (motley_deadline_has_passed (&deadline));
}

static void
test_time (void)
{
  MotleyDeadline brief = motley_deadline_new (MOTLEY_CLOCK_TIME, 0.001);
  MotleyDeadline day = motley_deadline_new (MOTLEY_CLOCK_TIME, 86400);

  g_usleep (2000);
  g_assert_true (motley_deadline_has_passed (&brief));

  motley_work_count (100000 * SECOND);
  g_assert_false (motley_deadline_has_passed (&day));
}

static void
test_within (void)
{
  MotleyDeadline never = motley_deadline_new (MOTLEY_CLOCK_WORK, INFINITY);
  MotleyDeadline outer = motley_deadline_within (&never, 5);
  MotleyDeadline shorter = motley_deadline_within (&outer, 2);
  MotleyDeadline longer = motley_deadline_within (&outer, 9);

  g_assert_true (isinf (motley_deadline_get_left (&never)));
  g_assert_cmpfloat (motley_deadline_get_left (&shorter), ==, 2);
  g_assert_cmpfloat (motley_deadline_get_left (&longer), ==, 5);
}

static void
work_by_number (guint thread, gpointer data)
{
  guint64 *first_counts = data;

  first_counts[thread] = motley_work_get_count ();
  motley_work_count ((1 + thread % 2 * 4) * SECOND);
}

static void
test_threads (void)
{
  MotleyShape shape = motley_shape_ksquare (2);
  g_autoptr (MotleyBoard) board = motley_board_new (&shape);
  MotleyBudget budget = { .n_threads = 3 };
  g_autoptr (MotleySearch) search = motley_search_new (board, &budget, NULL, NULL, NULL);
  guint64 first_counts[3];

  motley_work_set_count (7 * SECOND);
  motley_search_run_parallel (search, work_by_number, first_counts);

  for (guint i = 0; i < G_N_ELEMENTS (first_counts); i++)
    g_assert_cmpuint (first_counts[i], ==, 7 * SECOND);
  g_assert_cmpuint (motley_work_get_count (), ==, 12 * SECOND);
}

int
main (int argc, char *argv[])
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/deadline/work", test_work);
  g_test_add_func ("/deadline/time", test_time);
  g_test_add_func ("/deadline/within", test_within);
  g_test_add_func ("/deadline/threads", test_threads);
  return g_test_run ();
}
