/* The drift and the sweep at a fixed width and without a deadline, so that nothing depends on the
 * machine's speed. */

#include <math.h>

#include "answers.h"
#include "solve/sliding/drift/drift.h"
#include "solve/sliding/drift/pass.h"
#include "solve/sliding/drift/sweep.h"
#include "support/boards.h"

typedef enum
{
  SWEEP,
  LOOK_AHEAD_AND_BUILD,
  DRIFT_AND_SWEEP,
} Method;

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
    motley_drift (box, &(MotleyDriftOptions){ .nearness = 2 }, &pace);
  builder = motley_builder_new (box, plan);
  if (method != LOOK_AHEAD_AND_BUILD && plan->n_tasks > 0)
    motley_sweep (builder, motley_score_get (MOTLEY_SCORE_SWEEP, box->n_ways / 2), &pace);
  g_assert_true (motley_builder_finish (builder, search));
  assert_answer (board, box->moves);
  return motley_move_list_get_length (box->moves);
}

static void
test_every_shape (void)
{
  for (guint i = 1; i < 5 * 5 * 5; i++)
    for (guint seed = 0; seed < 8; seed += g_test_slow () ? 1 : 1 + i % 4)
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
  } cases[] = { { "slide 30x30", 40, 1.62 },
                { "slide 10x10x10", 30, 1.5 },
                { "slide 16x16x16", 6, 1.55 } };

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

static void
test_drift_wastes_little (void)
{
  g_autoptr (MotleyBoard) board = test_deal ("slide 50x50", 1);
  g_autoptr (MotleySearch) search = make_search (board);
  g_autoptr (MotleyBox) box = motley_box_new (board);
  MotleyPace pace = motley_pace_start (search, INFINITY, 16);
  guint64 left;

  motley_drift (box, &(MotleyDriftOptions){ .nearness = 4 }, &pace);
  left = motley_box_measure (box);
  g_assert_cmpuint (left, <=, 4 * box->n_tiles);
  g_assert_cmpfloat (motley_move_list_get_length (box->moves) + left, <,
                     1.31 * motley_sliding_manhattan (board));
}

static void
test_any_goal (void)
{
  static const char *const headers[] = { "slide 14x13", "slide 6x5x7", "slide 30x3" };

  for (guint i = 0; i < 2 * G_N_ELEMENTS (headers); i++)
    {
      g_autoptr (MotleyBoard) board = test_deal_with_goal (headers[i / 2], i);
      g_autoptr (MotleySearch) search =
          motley_search_new (board, &(MotleyBudget){ .effort = 1 }, NULL, NULL, NULL);
      g_autoptr (MotleyBox) box = motley_box_new (motley_search_get_board (search));

      g_assert_true (motley_pass_finish (box, search, 0.01 * (i % 2)));
      test_assert_solves (board, box->moves);
    }
}

/* A beam with no memory to speak of is one wide, and the builder does what it cannot. */
static void
test_little_memory (void)
{
  g_autoptr (MotleyBoard) board = test_deal ("slide 15x15", 3);
  MotleyBudget budget = { .effort = 1, .memory = 1000 };
  g_autoptr (MotleySearch) search = motley_search_new (board, &budget, NULL, NULL, NULL);
  g_autoptr (MotleyBox) box = motley_box_new (board);

  g_assert_true (motley_pass_finish (box, search, 1));
  assert_answer (board, box->moves);
}

/* Each layer is a path, and most begin where the last one ended. */
static void
test_plan_is_a_path (void)
{
  static const char *const headers[] = { "slide 12x9", "slide 6x7x5", "slide 9x2x2" };

  for (guint i = 0; i < G_N_ELEMENTS (headers); i++)
    {
      g_autoptr (MotleyBoard) board = test_deal (headers[i], 0);
      g_autoptr (MotleyBox) box = motley_box_new_whole (board);
      g_autoptr (MotleyPlan) plan = motley_plan_new (box);
      guint n_jumps = 0;

      for (const MotleyTask *task = plan->tasks + 1; task < plan->tasks + plan->n_tasks; task++)
        {
          guint steps =
              motley_point_distance (box->points[task[-1].partner], box->points[task->cell]);

          if (task[-1].partner == task[-1].cell)
            g_assert_cmpuint (steps, ==, 1);
          n_jumps += steps > 3;
        }
      g_assert_cmpuint (n_jumps, <=, 2);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/sliding/drift/every-shape", test_every_shape);
  g_test_add_func ("/sliding/drift/awkward-boards", test_awkward_boards);
  g_test_add_func ("/sliding/drift/lengths", test_lengths);
  g_test_add_func ("/sliding/drift/lookahead", test_lookahead);
  g_test_add_func ("/sliding/drift/wastes-little", test_drift_wastes_little);
  g_test_add_func ("/sliding/drift/any-goal", test_any_goal);
  g_test_add_func ("/sliding/drift/little-memory", test_little_memory);
  g_test_add_func ("/sliding/drift/plan-is-a-path", test_plan_is_a_path);
  return g_test_run ();
}
