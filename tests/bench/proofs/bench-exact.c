/* Proofs for sliding boards against their targets, which are for two cores. --data names a folder
 * with the two published sets of 15-puzzles; without it, seeded boards stand in for Korf's. */

#include <math.h>

#include "core/scramble.h"
#include "core/sliding.h"
#include "harness.h"

#define KORF_FILE "korf100_blank_last.txt"
#define HARDEST_FILE "fifteen_80move_blank_last.txt"

static BenchBoards *
read_fifteens (const char *name)
{
  g_autofree char *path = g_build_filename (bench_get_data (), name, NULL);

  return bench_read ("slide 4x4", path);
}

static double
get_proof_time (BenchRun run)
{
  return run.length == run.lower_bound ? run.seconds : INFINITY;
}

static double
time_proofs (const char *options, const BenchBoards *boards, guint first, guint count)
{
  return get_proof_time (bench_run_cli (options, boards, first, count));
}

static void
measure_korf (void)
{
  gboolean published = bench_get_data () != NULL;
  g_autoptr (BenchBoards) boards = published
                                       ? read_fifteens (KORF_FILE)
                                       : bench_deal ("slide 4x4", 100, MOTLEY_SCRAMBLE_UNIFORM);
  const char *name = published ? "Korf's 100 boards" : "100 seeded boards";

  bench_empty_cache ();
  bench_at_most (time_proofs ("", boards, 0, 100), 2.5, "s", "%s, empty cache", name);
  bench_at_most (time_proofs ("", boards, 0, 100), 0.5, "s", "%s, tables cached", name);
  bench_note (time_proofs ("--threads 1", boards, 0, 100), "s", "%s, cached, one thread", name);
}

static void
measure_hardest (void)
{
  g_autoptr (BenchBoards) boards = NULL;
  double slowest = 0, total = 0;

  if (bench_get_data () == NULL)
    {
      g_print ("  skipped: name the folder that holds " HARDEST_FILE " with --data\n");
      return;
    }

  boards = read_fifteens (HARDEST_FILE);
  bench_empty_cache ();
  for (guint i = 0; i < boards->boards->len; i++)
    {
      double seconds = time_proofs ("", boards, i, 1);

      slowest = MAX (slowest, seconds);
      total += seconds;
    }
  bench_at_most (slowest, 20, "s", "slowest of %u, the first from an empty cache",
                 boards->boards->len);
  bench_note (total / boards->boards->len, "s", "mean");
}

static void
measure_shape (const char *header, guint count, const char *options)
{
  g_autoptr (BenchBoards) boards = bench_deal (header, count, MOTLEY_SCRAMBLE_UNIFORM);
  BenchRun run;

  bench_empty_cache ();
  run = bench_run_cli (options, boards, 0, count);
  bench_note (get_proof_time (run), "s", "%s, %u boards, empty cache", header, count);
  bench_at_most (run.megabytes, MOTLEY_DEFAULT_MEMORY / 1e6, "MB", "%s, peak memory", header);
  bench_note (time_proofs (options, boards, 0, count), "s", "%s, %u boards, cached", header, count);
}

static void
measure_shapes (void)
{
  measure_shape ("slide 4x3", 100, "");
  measure_shape ("slide 6x2", 100, "");
  measure_shape ("slide 2x2x3", 100, "");
  measure_shape ("slide 5x3", 20, "--shortest");
  measure_shape ("slide 8x2", 20, "--shortest");
  measure_shape ("slide 2x2x4", 20, "--shortest");
}

static void
measure_scrambles (const char *header, guint depth)
{
  g_autoptr (BenchBoards) boards = bench_deal (header, 5, depth);
  guint n_proven = 0;

  for (guint i = 0; i < boards->boards->len; i++)
    n_proven += isfinite (time_proofs ("--shortest --time 1", boards, i, 1)) != 0;
  bench_note (n_proven, "of 5", "%s, %u moves deep", header, depth);
}

static void
measure_shallow (void)
{
  measure_scrambles ("slide 10x10", 50);
  measure_scrambles ("slide 10x10", 80);
  measure_scrambles ("slide 1000x1000", 50);
  measure_scrambles ("slide 4x4x4", 60);
  measure_scrambles ("slide 100x100x100", 50);
  measure_scrambles ("slide 100x100x100", 100);
  measure_scrambles ("slide 100x100x100", 200);
}

static void
measure_bounds (const char *header)
{
  g_autoptr (BenchBoards) boards = bench_deal (header, 1, MOTLEY_SCRAMBLE_UNIFORM);

  bench_empty_cache ();
  bench_note (motley_sliding_manhattan (boards->boards->pdata[0]), "moves", "%s, Manhattan",
              header);
  for (guint seconds = 1; seconds <= 8; seconds *= 8)
    {
      g_autofree char *options = g_strdup_printf ("--shortest --time %u", seconds);
      BenchRun run = bench_run_cli (options, boards, 0, 1);

      bench_note (run.lower_bound, "moves", "%s, bound in %u s (answer %u)", header, seconds,
                  (guint) run.length);
    }
}

static void
measure_cancels (const char *header)
{
  g_autoptr (BenchBoards) boards = bench_deal (header, 1, MOTLEY_SCRAMBLE_UNIFORM);
  double slowest = 0;

  for (guint delay = 5; delay < 3000; delay *= 2)
    {
      double latency;

      bench_empty_cache ();
      latency = bench_cancel (boards->boards->pdata[0], &(MotleyBudget){ .shortest = TRUE },
                              delay / 1000.0);
      slowest = MAX (slowest, latency);
    }
  bench_at_most (1000 * slowest, 50, "ms", "%s, slowest of 10 cancels", header);
}

int
main (int argc, char **argv)
{
  bench_init (argc, argv, NULL);
  if (bench_section ("korf", "The 15-puzzle, through one motley-cli"))
    measure_korf ();
  if (bench_section ("hardest", "The 15-puzzles that need 80 moves"))
    measure_hardest ();
  if (bench_section ("shapes", "Proofs on other shapes"))
    measure_shapes ();
  if (bench_section ("shallow", "Shallow boards proven in 1 s"))
    measure_shallow ();
  if (bench_section ("bounds", "The rising lower bound"))
    measure_bounds ("slide 5x5");
  if (bench_section ("latency", "Stopping, with an empty cache"))
    {
      measure_cancels ("slide 5x5");
      measure_cancels ("slide 3x3x3");
    }
  return bench_finish ();
}
