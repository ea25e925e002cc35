/* Short answers for sliding boards against their targets, which are for two cores. --data names a
 * folder with Korf and Felner's 24-puzzles, of which every fifth is run unless --all is given. */

#include "core/scramble.h"
#include "core/sliding.h"
#include "harness.h"

#define KORF_FELNER_FILE "korf_felner50_blank_last.txt"

static gboolean runs_all;

static double
sum_manhattan (const BenchBoards *boards)
{
  double total = 0;

  for (guint i = 0; i < boards->boards->len; i++)
    total += motley_sliding_manhattan (boards->boards->pdata[i]);
  return total;
}

/* Returns the run, with the time for one board. */
static BenchRun
measure_ratio (const char *header, guint count, guint seconds, double target)
{
  g_autoptr (BenchBoards) boards = bench_deal (header, count, MOTLEY_SCRAMBLE_UNIFORM);
  g_autofree char *options = g_strdup_printf ("--time %u", seconds);
  BenchRun run = bench_run_cli (options, boards, 0, count);

  run.seconds /= count;
  bench_at_most (run.length / sum_manhattan (boards), target, "times", "%s, %u at %.1f s", header,
                 count, run.seconds);
  return run;
}

static void
measure_lengths (void)
{
  guint few = runs_all ? 20 : 4, fewer = runs_all ? 3 : 1;

  bench_empty_cache ();
  measure_ratio ("slide 3x3x3", 2 * few, 2, 1.20);
  measure_ratio ("slide 4x4x4", few, 2, 1.45);
  measure_ratio ("slide 10x10x10", fewer, 2, 2.1);
  measure_ratio ("slide 30x30x30", fewer, 10, 1.7);
  measure_ratio ("slide 10x10", few, 2, 1.9);
  measure_ratio ("slide 30x30", fewer, 10, 2.1);
  measure_ratio ("slide 100x100", fewer, 10, 1.85);
}

static void
measure_published (void)
{
  g_autofree char *path = NULL;
  g_autoptr (BenchBoards) boards = NULL;
  double found = 0, shortest = 0;
  guint count = 0;

  if (bench_get_data () == NULL)
    {
      g_print ("  skipped: name the folder that holds " KORF_FELNER_FILE " with --data\n");
      return;
    }

  path = g_build_filename (bench_get_data (), KORF_FELNER_FILE, NULL);
  boards = bench_read ("slide 5x5", path);
  bench_empty_cache ();
  for (guint i = 0; i < boards->boards->len; i += runs_all ? 1 : 5, count++)
    {
      found += bench_run_cli ("--time 2", boards, i, 1).length;
      shortest += g_array_index (boards->lengths, guint64, i);
    }
  bench_at_most (100 * (found / shortest - 1), 5, "%", "%u boards, over the shortest", count);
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
    { "all", 0, 0, G_OPTION_ARG_NONE, &runs_all, "Run more boards, and all the published ones",
      NULL },
    { NULL },
  };

  bench_init (argc, argv, options);
  if (bench_section ("lengths", "Mean length over the Manhattan distance"))
    measure_lengths ();
  if (bench_section ("published", "Korf and Felner's 24-puzzles, at 2 s each"))
    measure_published ();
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
