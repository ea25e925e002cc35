/* How many uniform 3×3×3 boards are proven in a minute each. It can take twenty minutes. */

#include <time.h>

#include "core/scramble.h"
#include "core/sliding.h"
#include "harness.h"

#define N_BOARDS 20
#define SECONDS 60

static guint
measure_board (const MotleyBoard *board, guint number)
{
  clock_t started_at = clock ();
  BenchRun run =
      bench_solve (board, &(MotleyBudget){ .timed = TRUE, .seconds = SECONDS, .shortest = TRUE });

  g_print ("  %5u %9u %6u %6u %8.1f %8.1f\n", number, (guint) motley_sliding_manhattan (board),
           (guint) run.lower_bound, (guint) run.length, run.seconds,
           (double) (clock () - started_at) / CLOCKS_PER_SEC);
  return run.length == run.lower_bound;
}

int
main (int argc, char **argv)
{
  g_autoptr (BenchBoards) boards = NULL;
  guint n_proven = 0;

  bench_init (argc, argv, NULL);
  boards = bench_deal ("slide 3x3x3", N_BOARDS, MOTLEY_SCRAMBLE_UNIFORM);
  g_print ("  board Manhattan  bound answer   wall s    CPU s\n");
  for (guint i = 0; i < N_BOARDS; i++)
    n_proven += measure_board (boards->boards->pdata[i], i + 1);
  bench_note (n_proven, "", "proven of %u, in %u s each, from an empty cache", N_BOARDS, SECONDS);
  return bench_finish ();
}
