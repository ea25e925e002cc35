/* Short answers for sliding boards against their targets, which are for two cores. --data names a
 * folder with the published boards. Without --all it runs few boards, and the figures are rough. */

#include "core/scramble.h"
#include "core/sliding.h"
#include "harness.h"
#include "support/boards.h"

static gboolean runs_all;

static double
sum_manhattan (const BenchBoards *boards)
{
  double total = 0;

  for (guint i = 0; i < boards->boards->len; i++)
    total += motley_sliding_manhattan (boards->boards->pdata[i]);
  return total;
}

/* Each board has the machine to itself. Returns the last run, with the lengths of all. */
static BenchRun
run_each (const BenchBoards *boards, guint seconds)
{
  g_autofree char *options = g_strdup_printf ("--time %u", seconds);
  BenchRun run = { 0 };

  for (guint i = 0; i < boards->boards->len; i++)
    {
      guint64 length = run.length;

      run = bench_run_cli (options, boards, i, 1);
      run.length += length;
    }
  return run;
}

static BenchRun
measure_ratio (const char *header, guint count, guint seconds, double target)
{
  g_autoptr (BenchBoards) boards = bench_deal (header, count, MOTLEY_SCRAMBLE_UNIFORM);
  BenchRun run = run_each (boards, seconds);

  bench_at_most (run.length / sum_manhattan (boards), target, "times", "%s, %u at %u s", header,
                 count, seconds);
  return run;
}

static void
measure_small (void)
{
  guint count = runs_all ? 20 : 5;

  bench_empty_cache ();
  measure_ratio ("slide 3x3x3", count, 2, 1.20);
  measure_ratio ("slide 4x4x4", count, 2, 1.12);
  measure_ratio ("slide 10x10", count, 2, 1.38);
}

static void
measure_large (void)
{
  guint count = runs_all ? 3 : 1;

  measure_ratio ("slide 10x10x10", 2 * count, 2, 1.22);
  measure_ratio ("slide 30x30x30", count, 10, 1.18);
  measure_ratio ("slide 30x30", count, 10, 1.35);
  measure_ratio ("slide 100x100", count, 10, 1.35);
}

/* Runs the first @count boards of a file, or with --all five times as many. Its lengths need not be
 * the shortest. */
static void
compare_with_file (const char *header, const char *name, guint count, guint seconds, double target)
{
  g_autofree char *path = g_build_filename (bench_get_data (), name, NULL);
  g_autoptr (BenchBoards) boards = bench_read (header, path);
  double published = 0;

  count = MIN (runs_all ? 5 * count : count, boards->boards->len);
  for (guint i = 0; i < count; i++)
    published += g_array_index (boards->lengths, guint64, i);
  g_ptr_array_set_size (boards->boards, (int) count);
  g_array_set_size (boards->lengths, 0);

  bench_empty_cache ();
  bench_at_most (100 * (run_each (boards, seconds).length / published - 1), target, "%",
                 "%s, %u at %u s", name, count, seconds);
}

static void
measure_published (void)
{
  if (bench_get_data () == NULL)
    {
      g_print ("  skipped: name the folder that holds deepcubea24.txt and the rest with --data\n");
      return;
    }

  compare_with_file ("slide 5x5", "korf_felner50_blank_last.txt", 5, 2, 5);
  compare_with_file ("slide 5x5", "deepcubea24.txt", 10, 2, 0);
  compare_with_file ("slide 6x6", "deepcubea35.txt", 10, 2, 0.5);
  compare_with_file ("slide 7x7", "deepcubea48.txt", 10, 2, 2);
  compare_with_file ("slide 7x7", "deepcubea48.txt", 4, 10, 0);
}

/* Over the Manhattan distance, which makes different boards comparable. */
static double
measure_with_goal (const char *header, MotleyBoard *(*deal) (const char *, guint64), guint count)
{
  double length = 0, distance = 0;

  for (guint seed = 1; seed <= count; seed++)
    {
      g_autoptr (MotleyBoard) board = deal (header, seed);

      length += bench_solve (board, &(MotleyBudget){ .timed = TRUE, .seconds = 0.2 }).length;
      distance += motley_sliding_manhattan (board);
    }
  return length / distance;
}

static void
measure_goals (void)
{
  static const char *const headers[] = { "slide 8x8", "slide 4x4x4", "slide 20x20", "slide 8x8x8" };
  guint count = runs_all ? 50 : 10;

  for (guint i = 0; i < G_N_ELEMENTS (headers); i++)
    {
      double any = measure_with_goal (headers[i], test_deal_with_goal, count);
      double usual = measure_with_goal (headers[i], test_deal, count);

      bench_at_most (100 * (any / usual - 1), 3, "%", "%s, %u of each", headers[i], count);
    }
}

static void
measure_cube (void)
{
  BenchRun run = measure_ratio ("slide 100x100x100", 1, 120, 1.55);

  bench_at_most (run.seconds, 120, "s", "wall time, with reading and printing");
  bench_at_most (run.megabytes, 400, "MB", "peak memory");
}

static void
measure_growth (void)
{
  static const char *const headers[] = { "slide 10x10x10", "slide 25x20x20", "slide 50x50x40",
                                         "slide 100x100x100" };

  for (guint i = 0; i < G_N_ELEMENTS (headers); i++)
    {
      g_autoptr (BenchBoards) boards = bench_deal (headers[i], 1, MOTLEY_SCRAMBLE_UNIFORM);
      BenchRun run = bench_run_cli ("--time 0", boards, 0, 1);

      bench_note (run.seconds, "s", "%s, %.0f ns a move", headers[i],
                  1e9 * run.seconds / run.length);
      bench_note (run.megabytes, "MB", "%s, peak memory", headers[i]);
    }
}

static void
measure_first_answers (void)
{
  static const char *const headers[] = {
    "slide 4x4", "slide 3x3x3", "slide 10x10x10", "slide 31x32", "slide 2x2x250", "slide 2x500",
  };

  for (guint i = 0; i < G_N_ELEMENTS (headers); i++)
    {
      g_autoptr (BenchBoards) boards = bench_deal (headers[i], 1, MOTLEY_SCRAMBLE_UNIFORM);
      MotleyBudget budget = { .timed = TRUE, .seconds = 0.2 };

      bench_empty_cache ();
      bench_at_most (1000 * bench_solve (boards->boards->pdata[0], &budget).first_answer, 100, "ms",
                     "%s, first answer", headers[i]);
    }
}

static void
measure_cancels (const char *header, gint64 depth)
{
  g_autoptr (BenchBoards) boards = bench_deal (header, 1, depth);
  MotleyBudget budget = { .timed = TRUE, .seconds = 10 };
  double slowest = 0;

  for (guint delay = 1; delay < 1500; delay *= 3)
    {
      double latency = bench_cancel (boards->boards->pdata[0], &budget, delay / 1000.0);

      slowest = MAX (slowest, latency);
    }
  bench_at_most (1000 * slowest, 50, "ms", "%s%s, slowest of 7 cancels", header,
                 depth == MOTLEY_SCRAMBLE_UNIFORM ? "" : ", nearly solved");
}

static void
measure_nearly_solved (const char *header, guint depth)
{
  g_autoptr (BenchBoards) boards = bench_deal (header, 1, depth);

  bench_note (bench_run_cli ("--time 1", boards, 0, 1).length, "moves", "%s, %u moves deep", header,
              depth);
}

int
main (int argc, char **argv)
{
  const GOptionEntry options[] = {
    { "all", 0, 0, G_OPTION_ARG_NONE, &runs_all, "Run more boards", NULL },
    { NULL },
  };

  bench_init (argc, argv, options);
  if (bench_section ("small", "Small boards: length over the Manhattan distance"))
    measure_small ();
  if (bench_section ("large", "Large boards: length over the Manhattan distance"))
    measure_large ();
  if (bench_section ("published", "Longer than the published lengths by"))
    measure_published ();
  if (bench_section ("goals", "Longer for a random goal than for gap-last by, at 0.2 s each"))
    measure_goals ();
  if (bench_section ("shallow", "Nearly solved boards, at 1 s each"))
    {
      measure_nearly_solved ("slide 1000x1000", 1000);
      measure_nearly_solved ("slide 100x100x100", 1000);
    }
  if (bench_section ("latency", "First answers and cancels"))
    {
      measure_first_answers ();
      measure_cancels ("slide 4x4x4", MOTLEY_SCRAMBLE_UNIFORM);
      measure_cancels ("slide 30x30", MOTLEY_SCRAMBLE_UNIFORM);
      measure_cancels ("slide 100x100x100", MOTLEY_SCRAMBLE_UNIFORM);
      measure_cancels ("slide 100x100x100", 100000);
    }
  if (bench_section ("growth", "The first answer at 1, 10, 100 and 1,000 times the cells"))
    measure_growth ();
  if (bench_section ("cube", "The 100-cube"))
    measure_cube ();
  return bench_finish ();
}
