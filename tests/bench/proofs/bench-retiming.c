/* k-Squares that few flips made: light scrambles and regular patterns. Targets are for two cores.
 */

#include "core/ksquare.h"
#include "harness.h"

#define PATTERN_SECONDS 2

typedef struct
{
  gboolean columns;
  guint stride; /* 0 ends a list */
  double share; /* of the lines, from the first */
} Stroke;

typedef struct
{
  const char *name;
  Stroke strokes[5];
} Pattern;

static const Pattern patterns[] = {
  { "all rows", { { FALSE, 1, 1 } } },
  { "near half", { { FALSE, 1, 0.5 } } },
  { "checker", { { FALSE, 2, 1 }, { TRUE, 2, 1 } } },
  { "half turn", { { FALSE, 1, 1 }, { TRUE, 1, 1 } } },
  { "tartan", { { FALSE, 3, 1 }, { TRUE, 2, 0.7 }, { FALSE, 5, 0.8 }, { TRUE, 7, 1 } } },
};

static double
measure_pattern (const Pattern *pattern, guint k)
{
  MotleyShape shape = motley_shape_ksquare (k);
  g_autoptr (MotleyBoard) board = motley_board_new (&shape);
  MotleyBudget budget = { .timed = TRUE, .seconds = PATTERN_SECONDS };
  guint n_flips = 0;

  for (const Stroke *stroke = pattern->strokes; stroke->stride > 0; stroke++)
    for (guint line = 0; line < (guint) (stroke->share * k); line += stroke->stride, n_flips++)
      motley_board_move (board,
                         stroke->columns ? motley_flip_column (line) : motley_flip_row (line));
  return (double) bench_solve (board, &budget).length / n_flips;
}

static void
measure_patterns (void)
{
  static const guint sides[] = { 34, 35, 100, 333, 999, 1000 };

  for (guint i = 0; i < G_N_ELEMENTS (patterns); i++)
    {
      double worst = 0;

      for (guint j = 0; j < G_N_ELEMENTS (sides); j++)
        {
          double ratio = measure_pattern (&patterns[i], sides[j]);

          worst = MAX (worst, ratio);
        }
      bench_at_most (worst, 1, "x", "%s, worst of k = 34 to 1000", patterns[i].name);
    }
}

/* With a @target of 0 there is none. */
static void
measure_scrambles (guint k, guint depth, guint count, double seconds, double target)
{
  g_autofree char *header = g_strdup_printf ("ksquare %u", k);
  g_autofree char *label =
      g_strdup_printf ("k = %u, %u flips, %g s, worst of %u", k, depth, seconds, count);
  g_autoptr (BenchBoards) boards = bench_deal (header, count, depth);
  guint64 longest = 0;

  for (guint i = 0; i < count; i++)
    {
      BenchRun run = bench_solve (boards->boards->pdata[i],
                                  &(MotleyBudget){ .timed = TRUE, .seconds = seconds });

      longest = MAX (longest, run.length);
    }
  if (target > 0)
    bench_at_most ((double) longest / depth, target, "x", "%s", label);
  else
    bench_note ((double) longest / depth, "x", "%s", label);
}

int
main (int argc, char **argv)
{
  bench_init (argc, argv, NULL);
  if (bench_section ("patterns", "Length over the flips that made a pattern, in 2 s"))
    measure_patterns ();
  if (bench_section ("few", "Length over the depth, after a few flips"))
    {
      measure_scrambles (13, 6, 10, 2, 1);
      measure_scrambles (50, 6, 10, 2, 1);
      measure_scrambles (51, 6, 10, 2, 1);
      measure_scrambles (1000, 6, 2, 2, 1);
    }
  if (bench_section ("scrambles", "Length over the depth"))
    {
      measure_scrambles (200, 400, 5, 10, 2);
      measure_scrambles (20, 30, 2, 2, 0);
      measure_scrambles (100, 100, 2, 2, 0);
      measure_scrambles (200, 800, 2, 2, 0);
      measure_scrambles (1000, 2000, 2, 2, 0);
    }
  return bench_finish ();
}
