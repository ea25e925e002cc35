/* The drift and the sweep at a fixed width and without a deadline, so that nothing depends on the
 * machine's speed. */

#include <math.h>

#include "answers.h"
#include "solve/sliding/drift/drift.h"
#include "solve/sliding/drift/sweep.h"
#include "support/boards.h"

typedef enum
{
  SWEEP,
  LOOK_AHEAD_AND_BUILD,
  DRIFT_AND_SWEEP,
} Method;

static MotleySearch *
make_search (const MotleyBoard *board)
{
  return motley_search_new (board, &(MotleyBudget){ .n_threads = 1 }, NULL, NULL, NULL);
}

/* Returns the length of the checked answer. */
static gsize
solve_by (Method method, const MotleyBoard *board, guint width)
{
  g_autoptr (MotleySearch) search = make_search (board);
  g_autoptr (MotleyBox) box = motley_box_new (board);
  g_autoptr (MotleyPlan) plan = motley_plan_new (box);
  g_autoptr (MotleyBuilder) builder = NULL;
  MotleyPace pace =
      motley_pace_start (search, method == LOOK_AHEAD_AND_BUILD ? 0 : INFINITY, width);

  if (method != SWEEP)
    motley_drift (box, 2, G_MAXSIZE, &pace);
  builder = motley_builder_new (box, plan);
  if (method != LOOK_AHEAD_AND_BUILD)
    motley_sweep (builder, &pace);
  g_assert_true (motley_builder_finish (builder, search));
  assert_answer (board, box->moves);
  return motley_move_list_get_length (box->moves);
}

static void
test_every_shape (void)
{
  for (guint i = 1; i < 5 * 5 * 5; i++)
    for (guint seed = 0; seed < 8; seed++)
      {
        g_autofree char *header = g_strdup_printf ("slide %ux%ux%u %s", 1 + i % 5, 1 + i / 5 % 5,
                                                   1 + i / 25, seed % 2 ? "gap-first" : "gap-last");
        g_autoptr (MotleyBoard) board =
            seed < 6 ? test_deal (header, seed) : test_wander (header, 9, seed);

        if (seed % 4 == 0)
          solve_by (LOOK_AHEAD_AND_BUILD, board, 1);
        solve_by (seed % 3 ? DRIFT_AND_SWEEP : SWEEP, board, 1 + 3 * seed);
      }
}

static void
test_awkward_boards (void)
{
  static const char *const headers[] = {
    "slide 2x60",    "slide 60x1x2 gap-first", "slide 2x2x40", "slide 3x40",
    "slide 1x12x11", "slide 2x9x10 gap-first", "slide 7x7x7",  "slide 16x16",
  };

  for (guint i = 0; i < G_N_ELEMENTS (headers); i++)
    {
      g_autoptr (MotleyBoard) dealt = test_deal (headers[i], i);
      g_autoptr (MotleyBoard) reversed = make_reversed (headers[i]);

      for (Method method = SWEEP; method <= DRIFT_AND_SWEEP; method++)
        {
          solve_by (method, dealt, 8);
          solve_by (method, reversed, 8);
        }
    }
}

/* Even narrow beams give short answers on large boards. */
static void
test_lengths (void)
{
  static const struct
  {
    const char *header;
    guint width;
    double ratio;
  } cases[] = { { "slide 30x30", 60, 1.9 },
                { "slide 10x10x10", 60, 1.7 },
                { "slide 20x20x20", 6, 1.7 } };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (MotleyBoard) board = test_deal (cases[i].header, i);

      g_assert_cmpfloat (solve_by (DRIFT_AND_SWEEP, board, cases[i].width), <,
                         cases[i].ratio * motley_sliding_manhattan (board));
    }
}

static void
test_lookahead (void)
{
  g_autoptr (MotleyBoard) cube = test_deal ("slide 24x24x24", 1);
  g_autoptr (MotleyBoard) flat = test_deal ("slide 70x70", 1);

  g_assert_cmpuint (solve_by (LOOK_AHEAD_AND_BUILD, cube, 1), <,
                    2 * motley_sliding_manhattan (cube));
  g_assert_cmpuint (solve_by (LOOK_AHEAD_AND_BUILD, flat, 1), <,
                    5 * motley_sliding_manhattan (flat) / 2);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/sliding/drift/every-shape", test_every_shape);
  g_test_add_func ("/sliding/drift/awkward-boards", test_awkward_boards);
  g_test_add_func ("/sliding/drift/lengths", test_lengths);
  g_test_add_func ("/sliding/drift/lookahead", test_lookahead);
  return g_test_run ();
}
