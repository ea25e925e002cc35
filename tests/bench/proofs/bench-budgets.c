/* What a goal, an effort and a memory budget do to the provers and the k-Square's methods. */

#include <math.h>

#include "core/goal.h"
#include "core/scramble.h"
#include "harness.h"
#include "support/boards.h"

#define N_ROUNDS 3
#define MEGABYTES_OF_PROCESS 12 /* the program itself, and the board */

static double
time_round (const MotleyBoard *model, guint n_boards)
{
  MotleyRandom random = motley_random_from_seed (1);
  double seconds = 0;

  for (guint i = 0; i < n_boards; i++)
    {
      g_autoptr (MotleyBoard) board =
          motley_scramble_like (model, MOTLEY_SCRAMBLE_UNIFORM, FALSE, &random, NULL);

      seconds += bench_solve (board, &(MotleyBudget){ 0 }).seconds;
    }
  return seconds;
}

/* With the tables cached. Any round may still build one, so the quickest counts. */
static double
time_proofs (const MotleyBoard *model, guint n_boards)
{
  double least = INFINITY;

  for (guint round = 0; round < N_ROUNDS; round++)
    {
      double seconds = time_round (model, n_boards);

      least = MIN (least, seconds);
    }
  return least;
}

/* Any other cell is a mirror image of one of these. */
static gboolean
is_in_far_half (const MotleyShape *shape, guint cell)
{
  for (guint axis = 0; axis < MOTLEY_N_AXES; cell /= shape->size[axis++])
    if (2 * (cell % shape->size[axis]) + 1 < shape->size[axis])
      return FALSE;
  return TRUE;
}

/* Random goals, with the gap's home in each such cell in turn. A few hard boards take most of the
 * time, so it takes many to compare two homes. */
static void
measure_goals (const char *header, guint n_boards)
{
  MotleyShape shape = test_shape (header);
  g_autoptr (MotleyBoard) usual = motley_board_new (&shape);
  double usual_seconds = time_proofs (usual, n_boards), slowest = 0;

  for (guint home = 0; home < usual->n_cells; home++)
    {
      g_autoptr (MotleyBoard) model = motley_board_copy (usual);
      double seconds;

      if (!is_in_far_half (&shape, home))
        continue;
      for (guint seed = 0; seed == 0 || motley_board_home (model, 0) != home; seed++)
        test_give_random_goal (model, seed);
      seconds = time_proofs (model, n_boards);
      slowest = MAX (slowest, seconds);
    }
  bench_at_most (slowest / usual_seconds, 2, "x", "%s, slowest home over gap-last's %.2f s", header,
                 usual_seconds);
}

/* The second run finds the tables that the first had to build. */
static void
measure_effort (const char *header, gint64 depth, gboolean shortest)
{
  g_autoptr (BenchBoards) boards = bench_deal (header, 3, depth);
  const MotleyBoard *board = boards->boards->pdata[2];
  MotleyBudget budget = { .effort = 2, .shortest = shortest };
  BenchRun cold, warm;

  bench_empty_cache ();
  cold = bench_solve (board, &budget);
  warm = bench_solve (board, &budget);
  bench_note (cold.seconds / budget.effort, "s", "%s%s, for each unit", header,
              depth == MOTLEY_SCRAMBLE_UNIFORM ? "" : " scrambled");
  bench_at_most (cold.length != warm.length || cold.lower_bound != warm.lower_bound, 0, "",
                 "%s, runs that differ", header);
}

static void
measure_memory (const char *header, guint megabytes, guint seconds)
{
  g_autoptr (BenchBoards) boards = bench_deal (header, 3, MOTLEY_SCRAMBLE_UNIFORM);
  g_autofree char *options =
      g_strdup_printf ("--shortest --memory %u --time %u", megabytes, seconds);

  bench_empty_cache ();
  bench_at_most (bench_run_cli (options, boards, 2, 1).megabytes, megabytes + MEGABYTES_OF_PROCESS,
                 "MB", "%s, --memory %u", header, megabytes);
}

int
main (int argc, char **argv)
{
  bench_init (argc, argv, NULL);
  if (bench_section ("goals", "Proofs for any goal"))
    {
      measure_goals ("slide 4x4", 600);
      measure_goals ("slide 4x3", 1000);
      measure_goals ("slide 6x2", 1000);
      measure_goals ("slide 2x2x3", 1000);
    }
  if (bench_section ("effort", "An effort of 2, from an empty cache"))
    {
      measure_effort ("ksquare 11", MOTLEY_SCRAMBLE_UNIFORM, TRUE);
      measure_effort ("ksquare 12", MOTLEY_SCRAMBLE_UNIFORM, FALSE);
      measure_effort ("ksquare 100", MOTLEY_SCRAMBLE_UNIFORM, FALSE);
      measure_effort ("ksquare 1000", MOTLEY_SCRAMBLE_UNIFORM, FALSE);
      measure_effort ("ksquare 200", 800, FALSE);
      measure_effort ("slide 5x5", MOTLEY_SCRAMBLE_UNIFORM, TRUE);
    }
  if (bench_section ("memory", "Peak memory of motley-cli"))
    {
      measure_memory ("ksquare 11", 200, 7);
      measure_memory ("ksquare 12", 16, 2);
      measure_memory ("ksquare 1000", 40, 3);
      measure_memory ("slide 5x5", 128, 7);
      measure_memory ("slide 5x5", 32, 3);
    }
  return bench_finish ();
}
