/* Each method by itself, at a fixed width and without a deadline, so that nothing depends on the
 * machine's speed. */

#include <math.h>

#include "answers.h"
#include "solve/sliding/build/mend.h"
#include "solve/sliding/build/retrace.h"
#include "solve/sliding/drift/drift.h"
#include "solve/sliding/drift/sweep.h"
#include "solve/sliding/shorten/beam.h"
#include "support/boards.h"

typedef enum
{
  BUILD,
  SWEEP,
  GLANCE_AND_BUILD,
  DRIFT_AND_SWEEP,
  MEND,
  RETRACE_AND_MEND,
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
  MotleyPace pace = motley_pace_start (search, method == GLANCE_AND_BUILD ? 0 : INFINITY, width);

  g_assert_cmpuint (motley_box_measure (box), ==, motley_sliding_manhattan (board));
  if (method == GLANCE_AND_BUILD || method == DRIFT_AND_SWEEP)
    motley_drift (box, 2, &pace);
  if (method == RETRACE_AND_MEND)
    {
      g_autoptr (MotleyBox) fresh = g_steal_pointer (&box);

      box = motley_retrace (fresh, 16, &pace);
    }

  builder = motley_builder_new (box, plan);
  if (method == SWEEP || method == DRIFT_AND_SWEEP)
    motley_sweep (builder, &pace);
  if (method == MEND || method == RETRACE_AND_MEND)
    g_assert_true (motley_mend (builder, search));
  else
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

        solve_by (seed % 4 ? BUILD : GLANCE_AND_BUILD, board, 1);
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

      for (Method method = BUILD; method <= DRIFT_AND_SWEEP; method++)
        {
          solve_by (method, dealt, 8);
          solve_by (method, reversed, 8);
        }
    }
}

/* Even narrow beams meet the targets for large boards. */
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
test_glance (void)
{
  g_autoptr (MotleyBoard) cube = test_deal ("slide 24x24x24", 1);
  g_autoptr (MotleyBoard) flat = test_deal ("slide 70x70", 1);

  g_assert_cmpuint (solve_by (GLANCE_AND_BUILD, cube, 1), <, 2 * motley_sliding_manhattan (cube));
  g_assert_cmpuint (solve_by (GLANCE_AND_BUILD, flat, 1), <,
                    5 * motley_sliding_manhattan (flat) / 2);
}

/* Mending is slow on a scrambled board, but must be right wherever the tiles lie. */
static void
test_mend_anything (void)
{
  static const char *const headers[] = { "slide 4x4", "slide 4x9 gap-first", "slide 4x2x4",
                                         "slide 5x6x5" };

  for (guint seed = 0; seed < 200; seed++)
    {
      g_autoptr (MotleyBoard) board = test_deal (headers[seed % G_N_ELEMENTS (headers)], seed);

      solve_by (seed % 3 ? MEND : RETRACE_AND_MEND, board, 8);
    }
}

static void
test_mend_far_corner (void)
{
  g_autoptr (MotleyBoard) board = test_wander ("slide 200x200", 0, 0);

  motley_board_swap (board, 0, 1);
  motley_board_swap (board, 2, 3);
  g_assert_cmpuint (solve_by (MEND, board, 1), <, 3 * (200 + 200));
}

static void
test_retrace (void)
{
  g_autoptr (MotleyBoard) board = test_wander ("slide 30x30x30", 0, 0);

  for (guint i = 0; i < 3 * 25; i++)
    g_assert_true (motley_board_move (board, motley_slide_along (i % 3, TRUE)));
  g_assert_cmpuint (solve_by (RETRACE_AND_MEND, board, 8), ==, 3 * 25);
}

static void
test_retrace_loops (void)
{
  g_autoptr (MotleyBoard) board = test_wander ("slide 40x40x40", 500, 1);

  g_assert_cmpuint (solve_by (RETRACE_AND_MEND, board, 64), <, solve_by (MEND, board, 1) / 2);
}

static void
test_solved_layers_are_left_out (void)
{
  g_autoptr (MotleyBoard) board = test_wander ("slide 300x300 gap-first", 20, 1);
  g_autoptr (MotleyBox) box = motley_box_new (board);

  g_assert_cmpuint (box->size[0], <=, 20 + 3);
  solve_by (BUILD, board, 1);
}

static void
make_moves (MotleyBoard *board, const guint8 *moves, guint n_moves)
{
  for (guint i = 0; i < n_moves; i++)
    g_assert_true (motley_board_move (board, moves[i]));
}

/* A beam's answer to a patch must do to the whole board just what the patch's stretch does. */
static void
check_stretch (const char *header, guint64 seed, guint *n_saved)
{
  g_autoptr (MotleyBoard) board = test_deal (header, seed);
  g_autoptr (MotleySolution) first = solve_checked (board, (MotleyBudget){ .timed = TRUE });
  g_autoptr (MotleyBoard) other = NULL;
  g_autoptr (MotleySearch) search = make_search (board);
  MotleyBeamOptions options = { { 1, 0, 4, 32 }, 300, .deadline = G_MAXINT64 };
  guint8 stretch[90] = { 0 }, answer[90] = { 0 };
  guint n_moves = MIN (sizeof stretch, motley_solution_get_length (first));
  gsize start = motley_solution_get_length (first) - n_moves;
  MotleyPatch patch;
  int length;

  motley_move_list_replay (first->moves, board, 0, start);
  other = motley_board_copy (board);
  for (guint i = 0; i < n_moves; i++)
    stretch[i] = motley_move_list_get (first->moves, start + i);
  options.max_moves = n_moves = motley_patch_init (&patch, stretch, n_moves);
  length = motley_beam_solve (&patch, &options, search, answer);
  if (length < 0)
    return;

  g_assert_cmpint (length, <=, n_moves);
  make_moves (board, stretch, n_moves);
  make_moves (other, answer, length);
  g_assert_true (motley_board_equal (board, other));
  motley_moves_invert (answer, length);
  make_moves (board, answer, length);
  motley_move_list_replay (first->moves, board, start, 0);
  g_assert_true (motley_board_equal (board, first->start));
  *n_saved += n_moves - length;
}

static void
test_beam (void)
{
  static const char *const headers[] = { "slide 3x3x3", "slide 5x5 gap-first", "slide 1x7x2",
                                         "slide 9x8x7" };

  for (guint i = 0; i < G_N_ELEMENTS (headers); i++)
    {
      guint n_saved = 0;

      for (guint seed = 0; seed < 12; seed++)
        check_stretch (headers[i], seed, &n_saved);
      g_assert_cmpuint (n_saved, >, 0);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/sliding/methods/every-shape", test_every_shape);
  g_test_add_func ("/sliding/methods/awkward-boards", test_awkward_boards);
  g_test_add_func ("/sliding/methods/lengths", test_lengths);
  g_test_add_func ("/sliding/methods/glance", test_glance);
  g_test_add_func ("/sliding/methods/mend-anything", test_mend_anything);
  g_test_add_func ("/sliding/methods/mend-far-corner", test_mend_far_corner);
  g_test_add_func ("/sliding/methods/retrace", test_retrace);
  g_test_add_func ("/sliding/methods/retrace-loops", test_retrace_loops);
  g_test_add_func ("/sliding/methods/solved-layers-are-left-out", test_solved_layers_are_left_out);
  g_test_add_func ("/sliding/methods/beam", test_beam);
  return g_test_run ();
}
