#include "answers.h"
#include "solve/sliding/splice/braid.h"
#include "solve/sliding/splice/splice.h"
#include "support/boards.h"

/* Splicing is slow on a scrambled board, but must be right wherever the tiles and the gap belong.
 */
static void
test_anything (void)
{
  static const char *const headers[] = { "slide 4x4", "slide 4x7", "slide 4x2x4" };

  for (guint seed = 0; seed < 12; seed++)
    {
      g_autoptr (MotleyBoard) board = test_deal_with_goal (headers[seed % 3], seed);

      solve_with (motley_splice, board, 0);
    }
}

static void
test_plain_trail (void)
{
  g_autoptr (MotleyBoard) board = test_wander ("slide 30x30x30", 0, 0);

  for (guint i = 0; i < 3 * 25; i++)
    g_assert_true (motley_board_move (board, motley_slide_along (i % 3, TRUE)));
  g_assert_cmpuint (solve_with (motley_splice, board, 0), ==, 3 * 25);
}

static void
test_walks (void)
{
  static const char *const headers[] = { "slide 40x40", "slide 16x16x16 gap-first",
                                         "slide 41x41 snail" };

  for (guint i = 0; i < G_N_ELEMENTS (headers); i++)
    {
      g_autoptr (MotleyBoard) board = test_wander (headers[i], 1000, i);
      g_autoptr (MotleyBox) box = motley_box_new_trimmed (board);

      g_assert_true (motley_splice_suits (box));
      g_assert_cmpuint (solve_with (motley_splice, board, 0.03), <, 2 * 1000);
    }
}

static void
test_deals_do_not_suit (void)
{
  static const char *const headers[] = { "slide 5x5", "slide 4x4x4", "slide 10x10" };

  for (guint i = 0; i < G_N_ELEMENTS (headers); i++)
    {
      g_autoptr (MotleyBoard) board = test_deal (headers[i], i);
      g_autoptr (MotleyBox) box = motley_box_new_trimmed (board);

      g_assert_false (motley_splice_suits (box));
    }
}

/* Nearly every tile is one step from home, but those at the rows' ends have the whole width to go.
 */
static void
test_shifted_board_does_not_suit (void)
{
  g_autoptr (MotleyBoard) board = test_wander ("slide 60x60", 0, 0);
  g_autoptr (MotleyBox) box = NULL;

  for (guint cell = board->n_cells - 1; cell > 0; cell--)
    motley_board_swap (board, cell, cell - 1);
  box = motley_box_new_trimmed (board);
  g_assert_false (motley_splice_suits (box));
}

static void
test_braid (void)
{
  g_autoptr (MotleyBoard) board = test_wander ("slide 21x21 snail", 0, 0);
  g_autoptr (MotleyBox) box = NULL;
  g_autoptr (MotleyOutline) outline = NULL;
  g_autofree guint8 *marks = NULL;

  motley_board_swap (board, board->gap - 1, board->gap - 21);
  motley_board_swap (board, 3 * 21 + 16, 3 * 21 + 17);
  box = motley_box_new_trimmed (board);
  outline = motley_outline_new (box);
  marks = g_new0 (guint8, box->n_cells);

  motley_braid (outline, 12, marks);
  g_assert_cmpuint (motley_outline_count_strays (outline), ==, 4);
  motley_braid (outline, 13, marks);
  motley_outline_play (outline, box);
  assert_answer (board, box->moves);
  g_assert_cmpuint (motley_move_list_get_length (box->moves), <=, 6 * 13 + 20);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/sliding/splice/anything", test_anything);
  g_test_add_func ("/sliding/splice/plain-trail", test_plain_trail);
  g_test_add_func ("/sliding/splice/walks", test_walks);
  g_test_add_func ("/sliding/splice/deals-do-not-suit", test_deals_do_not_suit);
  g_test_add_func ("/sliding/splice/shifted-board-does-not-suit", test_shifted_board_does_not_suit);
  g_test_add_func ("/sliding/splice/braid", test_braid);
  return g_test_run ();
}
