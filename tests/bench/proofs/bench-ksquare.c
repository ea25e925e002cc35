/* The k-Square solver against its targets, which are for two cores. */

#include <math.h>

#include "core/scramble.h"
#include "harness.h"

#define N_KNOWN 20

static BenchBoards *
deal (guint k, guint count)
{
  g_autofree char *header = g_strdup_printf ("ksquare %u", k);

  return bench_deal (header, count, MOTLEY_SCRAMBLE_UNIFORM);
}

static BenchBoards *
read_known (guint k)
{
  g_autofree char *header = g_strdup_printf ("ksquare %u", k);

  return bench_read (header, bench_get_data () != NULL ? bench_get_data () : KSQUARE_SHORTEST);
}

/* The moves that it takes for there to be as many sequences as boards. */
static double
get_counting_bound (guint k)
{
  guint m = k / 2;
  double log_boards = m * m * log (12) + (k % 2 ? 4 * m + 2 : 2 * m - 1) * log (2);

  return log_boards / -log (pow (2, 1.0 / k) - 1);
}

static void
measure_proofs (void)
{
  static const struct
  {
    guint k;
    double cold, warm;
  } targets[] = { { 5, 0.3, 0.2 }, { 6, 0.3, 0.2 }, { 7, 1, 0.5 }, { 8, 8, 1 }, { 9, 8, 2 } };

  for (guint i = 0; i < G_N_ELEMENTS (targets); i++)
    {
      guint k = targets[i].k;
      g_autoptr (BenchBoards) boards = read_known (k);
      guint count = MIN (N_KNOWN, boards->boards->len);
      BenchRun batch;

      bench_empty_cache ();
      bench_at_most (bench_run_cli ("", boards, 0, 1).seconds, targets[i].cold, "s",
                     "k = %u, one board, empty cache", k);
      batch = bench_run_cli ("", boards, 0, count);
      bench_at_most (batch.length == batch.lower_bound ? batch.seconds : INFINITY, targets[i].warm,
                     "s", "k = %u, %u boards, tables cached", k, count);
    }
}

static void
measure_ten (void)
{
  g_autoptr (BenchBoards) boards = read_known (10);
  guint count = MIN (N_KNOWN, boards->boards->len);
  double seconds[N_KNOWN] = { 0 };

  bench_empty_cache ();
  bench_note (bench_run_cli ("--shortest", boards, 0, 1).seconds, "s", "one board, empty cache");
  for (guint i = 0; i < count; i++)
    seconds[i] = bench_run_cli ("--shortest", boards, i, 1).seconds;
  bench_at_most (bench_median (seconds, count), 2, "s", "median of %u, tables cached", count);
  bench_at_most (seconds[count - 1], 30, "s", "worst of %u", count);
}

static void
measure_lengths (void)
{
  static const struct
  {
    guint k, count;
    double ratio;
  } targets[] = {
    { 12, 8, 1.5 }, { 13, 4, 0 },   { 16, 4, 1.9 },  { 20, 4, 2.1 },
    { 21, 4, 2.1 }, { 50, 2, 2.0 }, { 100, 2, 2.0 }, { 101, 2, 2.0 },
  };

  for (guint i = 0; i < G_N_ELEMENTS (targets); i++)
    {
      guint k = targets[i].k, count = targets[i].count;
      g_autoptr (BenchBoards) boards = deal (k, count);
      double mean = (double) bench_run_cli ("--time 2", boards, 0, count).length / count;
      g_autofree char *label = g_strdup_printf ("k = %u, mean of %u: %.1f moves", k, count, mean);

      if (targets[i].ratio > 0)
        bench_at_most (mean / get_counting_bound (k), targets[i].ratio, "x", "%s", label);
      else
        bench_note (mean / get_counting_bound (k), "x", "%s", label);
    }
}

static void
measure_largest (void)
{
  g_autoptr (BenchBoards) boards = deal (MOTLEY_MAX_SIDE, 1);
  double bound = get_counting_bound (MOTLEY_MAX_SIDE);
  BenchRun run = bench_run_cli ("--time 9.5", boards, 0, 1);

  bench_at_most (run.length / bound, 2, "x", "length over the counting bound");
  bench_at_most (run.seconds, 10, "s", "wall time, with --time 9.5");
  bench_at_most (run.megabytes, 300, "MB", "peak memory");
  bench_note (bench_run_cli ("", boards, 0, 1).length / bound, "x", "length in the default 2 s");
}

static void
measure_latency (void)
{
  static const guint sides[] = { 9, 10, 12, 21, 100, 1000 };

  for (guint i = 0; i < G_N_ELEMENTS (sides); i++)
    {
      g_autoptr (BenchBoards) boards = deal (sides[i], 1);
      const MotleyBoard *board = boards->boards->pdata[0];
      double first_answer, slowest = 0;

      bench_empty_cache ();
      first_answer =
          bench_solve (board, &(MotleyBudget){ .timed = TRUE, .seconds = 0.2 }).first_answer;
      if (sides[i] <= 100)
        bench_at_most (1000 * first_answer, 100, "ms", "k = %u, first answer", sides[i]);
      else
        bench_note (1000 * first_answer, "ms", "k = %u, first answer", sides[i]);

      for (guint delay = 3; delay < 2000; delay *= 2)
        {
          double latency;

          bench_empty_cache ();
          latency = bench_cancel (board, &(MotleyBudget){ 0 }, delay / 1000.0);
          slowest = MAX (slowest, latency);
        }
      bench_at_most (1000 * slowest, 50, "ms", "k = %u, slowest of 10 cancels", sides[i]);
    }
}

static void
measure_against_other (guint k)
{
  g_autoptr (BenchBoards) boards = deal (k, 10);
  double ours = 0, theirs = 0;
  guint n_different = 0, count = boards->boards->len;

  bench_empty_cache ();
  for (guint i = 0; i < count; i++)
    {
      BenchRun other, run = bench_run_cli ("", boards, i, 1);

      if (!bench_run_other (boards->boards->pdata[i], &other))
        {
          g_print ("  skipped: name a program that reads SOPC013's input with --other\n");
          return;
        }
      ours += run.seconds;
      theirs += other.seconds;
      n_different += run.length != other.length;
    }
  bench_note (1000 * ours / count, "ms", "k = %u, motley-cli, a process for each board", k);
  bench_note (1000 * theirs / count, "ms", "k = %u, the other program", k);
  bench_at_least (theirs / ours, 200, "x", "speed over the other program");
  bench_at_most (n_different, 0, "", "lengths that differ");
}

int
main (int argc, char **argv)
{
  int other_side = 4;
  const GOptionEntry options[] = {
    { "other-side", 0, 0, G_OPTION_ARG_INT, &other_side, "The k to compare at", "K" },
    G_OPTION_ENTRY_NULL,
  };

  bench_init (argc, argv, options);
  if (bench_section ("proofs", "Shortest answers"))
    measure_proofs ();
  if (bench_section ("ten", "Shortest answers at k = 10"))
    measure_ten ();
  if (bench_section ("lengths", "Length over the counting bound, in 2 s"))
    measure_lengths ();
  if (bench_section ("largest", "k = 1000"))
    measure_largest ();
  if (bench_section ("latency", "Answering and stopping, with an empty cache"))
    measure_latency ();
  if (bench_section ("other", "Against another program"))
    measure_against_other (other_side);
  return bench_finish ();
}
