#include "core/error.h"
#include "games.h"

/* No search proves an answer for this size, so one that must runs until it is ended. */
static MotleySolveJob *
start_endless_job (const MotleyBoard *board)
{
  MotleySolveJob *job = motley_solve_job_new (board, &(MotleyBudget){ .shortest = TRUE }, NULL);

  test_wait_until (motley_solve_job_get_progress (job)->best != NULL);
  g_assert_true (motley_job_is_running (MOTLEY_JOB (job)));
  return job;
}

static void
test_solves_its_own_copy (void)
{
  g_autoptr (MotleyBoard) board = test_board ("slide 3x3", TEST_EIGHT);
  g_autoptr (MotleySolveJob) job = motley_solve_job_new (board, &(MotleyBudget){ 0 }, NULL);
  const MotleySolution *best;

  motley_board_swap (board, 0, 1);
  test_wait_until (!motley_job_is_running (MOTLEY_JOB (job)));
  best = motley_solve_job_get_progress (job)->best;
  g_assert_null (motley_job_get_error (MOTLEY_JOB (job)));
  test_assert_cells (best->start, TEST_EIGHT);
  g_assert_cmpuint (motley_solution_get_length (best), ==, 6);
  g_assert_true (motley_solution_is_shortest (best));
}

static void
test_stop_keeps_the_best (void)
{
  g_autoptr (MotleyBoard) board = test_deal ("slide 6x6x6", 1);
  g_autoptr (MotleySolveJob) job = start_endless_job (board);
  const MotleyProgress *progress = motley_solve_job_get_progress (job);
  gsize length = motley_solution_get_length (progress->best);

  motley_job_stop (MOTLEY_JOB (job));
  test_wait_until (!motley_job_is_running (MOTLEY_JOB (job)));
  g_assert_null (motley_job_get_error (MOTLEY_JOB (job)));
  g_assert_cmpuint (motley_solution_get_length (progress->best), <=, length);
  test_assert_solves (board, progress->best->moves);
}

static void
test_dropping_ends_the_worker (void)
{
  g_autoptr (MotleyBoard) board = test_deal ("slide 6x6x6", 1);
  MotleySolveJob *job = start_endless_job (board);

  g_assert_finalize_object (job);
  test_settle ();
}

static void
test_failure_is_reported (void)
{
  MotleyShape shape = test_shape ("slide 1000x1000");
  g_autoptr (MotleyBoard) board = motley_board_new (&shape);
  g_autoptr (MotleySolveJob) job = NULL;

  for (guint cell = 0; cell < 400000; cell++)
    motley_board_swap (board, cell, cell + 500000);
  job = motley_solve_job_new (board, &(MotleyBudget){ 0 }, NULL);
  test_wait_until (!motley_job_is_running (MOTLEY_JOB (job)));
  g_assert_error (motley_job_get_error (MOTLEY_JOB (job)), MOTLEY_ERROR, MOTLEY_ERROR_LIMIT);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/solve-job/solves-its-own-copy", test_solves_its_own_copy);
  g_test_add_func ("/solve-job/stop-keeps-the-best", test_stop_keeps_the_best);
  g_test_add_func ("/solve-job/dropping-ends-the-worker", test_dropping_ends_the_worker);
  g_test_add_func ("/solve-job/failure-is-reported", test_failure_is_reported);
  return g_test_run ();
}
