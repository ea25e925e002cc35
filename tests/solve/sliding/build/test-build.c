#include "answers.h"
#include "solve/sliding/build/mend.h"
#include "support/boards.h"

typedef enum
{
  BUILD,
  MEND,
} Method;

/* Returns the length of the checked answer. */
static gsize
solve_by (Method method, const MotleyBoard *board)
{
  g_autoptr (MotleySearch) search = make_search (board);
  g_autoptr (MotleyBox) box = motley_box_new (board);
  g_autoptr (MotleyPlan) plan = motley_plan_new (box);
  g_autoptr (MotleyBuilder) builder = motley_builder_new (box, plan);

  if (box->home == box->end)
    g_assert_cmpuint (motley_box_measure (box), ==, motley_sliding_manhattan (board));
  g_assert_true (method == MEND ? motley_mend (box, search)
                                : motley_builder_finish (builder, search));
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

        solve_by (BUILD, board);
      }
}

static void
test_any_goal (void)
{
  for (guint i = 1; i < 5 * 5 * 5; i++)
    for (guint seed = 0; seed < 4; seed++)
      {
        g_autofree char *header =
            g_strdup_printf ("slide %ux%ux%u", 1 + i % 5, 1 + i / 5 % 5, 1 + i / 25);
        g_autoptr (MotleyBoard) board = test_deal_with_goal (header, seed);

        solve_by (i % 5 >= 3 && i / 25 >= 3 && seed % 2 ? MEND : BUILD, board);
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

      solve_by (BUILD, dealt);
      solve_by (BUILD, reversed);
    }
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

      solve_by (MEND, board);
    }
}

static void
test_mend_far_corner (void)
{
  g_autoptr (MotleyBoard) board = test_wander ("slide 200x200", 0, 0);

  motley_board_swap (board, 0, 1);
  motley_board_swap (board, 2, 3);
  g_assert_cmpuint (solve_by (MEND, board), <, 3 * (200 + 200));
}

static void
test_solved_layers_are_left_out (void)
{
  g_autoptr (MotleyBoard) board = test_wander ("slide 300x300 gap-first", 20, 1);
  g_autoptr (MotleyBox) box = motley_box_new (board);

  g_assert_cmpuint (box->size[0], <=, 20 + 3);
  solve_by (BUILD, board);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/sliding/build/every-shape", test_every_shape);
  g_test_add_func ("/sliding/build/any-goal", test_any_goal);
  g_test_add_func ("/sliding/build/awkward-boards", test_awkward_boards);
  g_test_add_func ("/sliding/build/mend-anything", test_mend_anything);
  g_test_add_func ("/sliding/build/mend-far-corner", test_mend_far_corner);
  g_test_add_func ("/sliding/build/solved-layers-are-left-out", test_solved_layers_are_left_out);
  return g_test_run ();
}
