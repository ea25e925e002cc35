/* Proofs that take up to a minute a board. The first board of each kind finds the cache empty. */

#include <math.h>

#include "core/scramble.h"
#include "harness.h"

#define KORF_FELNER_FILE "korf_felner50_blank_last.txt"
#define N_CUBES 20
#define N_ELEVENS 15
#define MEDIAN_SECONDS_AT_ELEVEN 60

static int seconds_option = 60;
static char *boards_option;

static gboolean
is_wanted (guint number)
{
  g_autofree char *name = g_strdup_printf ("%u", number);
  g_auto (GStrv) wanted = g_strsplit (boards_option != NULL ? boards_option : name, ",", -1);

  return g_strv_contains ((const char *const *) wanted, name);
}

/* Returns the median time to a proof, which is infinite unless half are proven. */
static double
prove_each (const BenchBoards *boards)
{
  g_autofree char *options = g_strdup_printf ("--shortest --time %d", seconds_option);
  g_autofree double *seconds = g_new (double, boards->boards->len);
  guint n_tried = 0, n_proven = 0;

  bench_empty_cache ();
  g_print ("  board  bound answer   wall s\n");
  for (guint i = 0; i < boards->boards->len; i++)
    if (is_wanted (i + 1))
      {
        BenchRun run = bench_run_cli (options, boards, i, 1);

        g_print ("  %5u %6u %6u %8.1f\n", i + 1, (guint) run.lower_bound, (guint) run.length,
                 run.seconds);
        n_proven += run.length == run.lower_bound;
        seconds[n_tried++] = run.length == run.lower_bound ? run.seconds : INFINITY;
      }
  bench_note (n_proven, "", "proven of %u, in %d s each", n_tried, seconds_option);
  return n_tried > 0 ? bench_median (seconds, n_tried) : INFINITY;
}

static void
measure_cubes (void)
{
  g_autoptr (BenchBoards) boards = bench_deal ("slide 3x3x3", N_CUBES, MOTLEY_SCRAMBLE_UNIFORM);

  bench_note (prove_each (boards), "s", "median");
}

static void
measure_elevens (void)
{
  g_autoptr (BenchBoards) boards = bench_deal ("ksquare 11", N_ELEVENS, MOTLEY_SCRAMBLE_UNIFORM);

  bench_at_most (prove_each (boards), MEDIAN_SECONDS_AT_ELEVEN, "s", "median");
}

static void
measure_korf_felner (void)
{
  g_autofree char *path = NULL;
  g_autoptr (BenchBoards) boards = NULL;

  if (bench_get_data () == NULL)
    {
      g_print ("  skipped: name the folder that holds " KORF_FELNER_FILE " with --data\n");
      return;
    }
  path = g_build_filename (bench_get_data (), KORF_FELNER_FILE, NULL);
  boards = bench_read ("slide 5x5", path);
  prove_each (boards);
}

int
main (int argc, char **argv)
{
  const GOptionEntry options[] = {
    { "seconds", 0, 0, G_OPTION_ARG_INT, &seconds_option, "The time for each board", "S" },
    { "boards", 0, 0, G_OPTION_ARG_STRING, &boards_option, "Try only these boards", "1,2" },
    G_OPTION_ENTRY_NULL,
  };

  bench_init (argc, argv, options);
  if (bench_section ("cubes", "Uniform 3x3x3 boards"))
    measure_cubes ();
  if (bench_section ("eleven", "Uniform k-Squares of k = 11"))
    measure_elevens ();
  if (bench_section ("korf-felner", "Korf and Felner's 5x5 boards"))
    measure_korf_felner ();
  g_free (boards_option);
  return bench_finish ();
}
