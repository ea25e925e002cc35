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

static gpointer
work_elsewhere (gpointer data G_GNUC_UNUSED)
{
  motley_work_count (5 * SECOND);
  return NULL;
}

static void
test_threads (void)
{
  MotleyDeadline deadline = motley_deadline_new (MOTLEY_CLOCK_WORK, 1);

  g_thread_join (g_thread_new ("worker", work_elsewhere, NULL));
  g_assert_cmpfloat (motley_deadline_get_spent (&deadline), ==, 0);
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
