/* Sliding boards that are narrow, regular or nearly solved, other goals, and the wait for an
 * opening, against their targets, which are for two cores. --all runs five seeds and the largest
 * boards. */

#include "core/goal.h"
#include "core/scramble.h"
#include "core/sliding.h"
#include "harness.h"
#include "support/boards.h"

typedef guint (*Pattern) (guint cell, const MotleyShape *shape);

static gboolean runs_all;

static guint
count_seeds (void)
{
  return runs_all ? 5 : 1;
}

static double
solve_for (const MotleyBoard *board, double seconds)
{
  return bench_solve (board, &(MotleyBudget){ .timed = TRUE, .seconds = seconds }).length;
}

static void
measure_narrow (const char *header, double target)
{
  g_autoptr (BenchBoards) boards = bench_deal (header, count_seeds (), MOTLEY_SCRAMBLE_UNIFORM);
  double total = 0;

  for (guint i = 0; i < count_seeds (); i++)
    total += solve_for (boards->boards->pdata[i], 10) /
             motley_sliding_manhattan (boards->boards->pdata[i]);
  bench_at_most (total / count_seeds (), target, "times", "%s, mean of %u", header, count_seeds ());
}

/* A pattern gives the home of the tile in each cell. */
static guint
reverse (guint cell, const MotleyShape *shape)
{
  guint last = motley_shape_count_cells (shape) - 1;

  return cell == last ? last : last - 1 - cell;
}

static guint
transpose (guint cell, const MotleyShape *shape)
{
  guint side = shape->size[MOTLEY_AXIS_X];

  return cell - cell % (side * side) + cell % side * side + cell / side % side;
}

static guint
shift (guint cell, const MotleyShape *shape)
{
  return (cell == 0 ? motley_shape_count_cells (shape) : cell) - 1;
}

static MotleyBoard *
make_pattern (const char *header, Pattern pattern)
{
  MotleyShape shape = test_shape (header);
  MotleyBoard *board = motley_board_new (&shape);

  for (guint cell = 0; cell < board->n_cells; cell++)
    board->cells[cell] = (gint32) ((pattern (cell, &shape) + 1) % board->n_cells);
  motley_board_validate (board, NULL, NULL);
  if (!motley_verdict_judge (board).solvable)
    motley_board_swap (board, 1, 2);
  return board;
}

static double
solve_pattern (const char *header, Pattern pattern)
{
  g_autoptr (MotleyBoard) board = make_pattern (header, pattern);

  return solve_for (board, 10) / motley_sliding_manhattan (board);
}

static void
measure_patterns (void)
{
  bench_at_most (solve_pattern ("slide 100x100", reverse), 1.6, "times", "100x100, reversed");
  bench_at_most (solve_pattern ("slide 100x100", transpose), 1.6, "times", "100x100, transposed");
  if (!runs_all)
    return;
  bench_note (solve_pattern ("slide 100x100", shift), "times", "100x100, shifted by one");
  bench_note (solve_pattern ("slide 30x30x30", reverse), "times", "30x30x30, reversed");
  bench_note (solve_pattern ("slide 530x530", reverse), "times", "530x530, reversed");
}

static void
measure_walks (const char *header, guint depth, double seconds, double target)
{
  g_autoptr (BenchBoards) boards = bench_deal (header, count_seeds (), depth);
  double worst = 0;

  for (guint i = 0; i < count_seeds (); i++)
    {
      double ratio = solve_for (boards->boards->pdata[i], seconds) / depth;

      worst = MAX (worst, ratio);
    }
  bench_at_most (worst, target, "times", "%s, %u deep, %.0f s, worst of %u", header, depth, seconds,
                 count_seeds ());
}

/* The way from the goal back to a board is as long as the way there, and has another goal. */
static void
measure_goals (const char *header)
{
  guint count = runs_all ? 20 : 4;
  g_autoptr (BenchBoards) boards = bench_deal (header, count, MOTLEY_SCRAMBLE_UNIFORM);
  double there = 0, back = 0;

  for (guint i = 0; i < count; i++)
    {
      const MotleyBoard *board = boards->boards->pdata[i];
      g_autoptr (MotleyBoard) way_back = test_swap_with_goal (board);

      there += solve_for (board, 0.5);
      back += solve_for (way_back, 0.5);
    }
  bench_at_most (100 * (back / there - 1), 3, "%", "%s, %u boards", header, count);
}

static void
cancel_when_playable (const MotleyProgress *progress, gpointer cancellable)
{
  if (progress->opening != NULL || progress->best != NULL)
    g_cancellable_cancel (cancellable);
}

static void
measure_wait (const MotleyBoard *board, const char *name)
{
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GTimer) timer = g_timer_new ();
  g_autoptr (MotleySolution) best = NULL;

  motley_solve (board, &(MotleyBudget){ 0 }, &best, cancellable, cancel_when_playable, cancellable,
                NULL);
  bench_at_most (g_timer_elapsed (timer, NULL), 2, "s", "%s", name);
}

static void
measure_dealt_wait (const char *header, gint64 depth, const char *name)
{
  g_autoptr (BenchBoards) boards = bench_deal (header, 1, depth);

  measure_wait (boards->boards->pdata[0], name);
}

static void
measure_waits (void)
{
  g_autoptr (MotleyBoard) flat = make_pattern ("slide 530x530", reverse);
  g_autoptr (MotleyBoard) shifted = make_pattern ("slide 1000x1000", shift);

  measure_dealt_wait ("slide 100x100x100", MOTLEY_SCRAMBLE_UNIFORM, "100-cube");
  measure_dealt_wait ("slide 500x500", MOTLEY_SCRAMBLE_UNIFORM, "500x500");
  measure_dealt_wait ("slide 1000x2", MOTLEY_SCRAMBLE_UNIFORM, "1000x2");
  measure_dealt_wait ("slide 1000x20x20", MOTLEY_SCRAMBLE_UNIFORM, "1000x20x20");
  measure_dealt_wait ("slide 100x100x100", 100000, "100-cube, 100,000 deep");
  measure_dealt_wait ("slide 100x100x100", 600000, "100-cube, 600,000 deep");
  measure_dealt_wait ("slide 1000x1000", 1000000, "1000x1000, 1,000,000 deep");
  measure_wait (flat, "530x530, reversed");
  measure_wait (shifted, "1000x1000, shifted by one");
}

int
main (int argc, char **argv)
{
  const GOptionEntry options[] = {
    { "all", 0, 0, G_OPTION_ARG_NONE, &runs_all, "Run five seeds, and the largest boards", NULL },
    { NULL },
  };

  bench_init (argc, argv, options);
  if (bench_section ("narrow", "Narrow boards at 10 s, over the Manhattan distance"))
    {
      measure_narrow ("slide 100x2", 1.65);
      measure_narrow ("slide 1000x2", 1.6);
      measure_narrow ("slide 100x3", 1.6);
      measure_narrow ("slide 50x2x2", 1.4);
    }
  if (bench_section ("patterns", "Regular boards at 10 s, over the Manhattan distance"))
    measure_patterns ();
  if (bench_section ("walks", "Random walks, over their depth"))
    {
      measure_walks ("slide 100x100", 10000, 10, 2);
      measure_walks ("slide 30x30x30", 10000, 10, 2);
      measure_walks ("slide 100x100x100", 100000, runs_all ? 60 : 10, 4);
    }
  if (bench_section ("goals", "Any goal at 0.5 s, longer than gap-last by"))
    {
      measure_goals ("slide 6x6");
      measure_goals ("slide 12x12");
      measure_goals ("slide 5x5x5");
    }
  if (bench_section ("openings", "The wait for an opening or an answer, and then for a cancel"))
    measure_waits ();
  return bench_finish ();
}
