#include "core/error.h"
#include "core/ksquare.h"
#include "core/sliding.h"
#include "support/boards.h"

static void
test_sizes (void)
{
  static const struct
  {
    const char *keyword, *size;
    MotleyError code;
  } refused[] = {
    { "cube", "3", MOTLEY_ERROR_INVALID },
    { "slide", "3", MOTLEY_ERROR_INVALID },
    { "slide", "3x", MOTLEY_ERROR_INVALID },
    { "slide", "2x2x2x2", MOTLEY_ERROR_INVALID },
    { "slide", "0x4", MOTLEY_ERROR_INVALID },
    { "ksquare", "3x4", MOTLEY_ERROR_INVALID },
    { "ksquare", "1001", MOTLEY_ERROR_LIMIT },
    { "ksquare", "99999999999999999999999", MOTLEY_ERROR_LIMIT },
    { "slide", "101x100x100", MOTLEY_ERROR_LIMIT },
  };
  MotleyShape shape = test_shape ("SLIDE 4×3X1 gap-first");
  g_autofree char *header = motley_shape_to_string (&shape);

  g_assert_cmpstr (header, ==, "slide 4x3 gap-first");
  for (guint i = 0; i < G_N_ELEMENTS (refused); i++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_false (motley_shape_parse (&shape, refused[i].keyword, refused[i].size, &error));
      g_assert_error (error, MOTLEY_ERROR, (int) refused[i].code);
    }
}

static void
test_validate (void)
{
  MotleyShape shape = test_shape ("slide 3x3");
  g_autoptr (MotleyBoard) board = motley_board_new (&shape);
  g_autoptr (GError) error = NULL;
  guint bad_cell = 0;

  board->cells[5] = 5;
  g_assert_false (motley_board_validate (board, &bad_cell, &error));
  g_assert_cmpstr (error->message, ==, "5 is repeated; 6 is missing");
  g_assert_cmpuint (bad_cell, ==, 5);
  g_clear_error (&error);

  board->cells[5] = -6;
  g_assert_false (motley_board_validate (board, NULL, &error));
  g_assert_cmpstr (error->message, ==, "-6 is out of range (0–8); 6 is missing");
}

static void
test_slides (void)
{
  g_autoptr (MotleyBoard) board = test_board ("slide 3x1x2", "1 2 3/4 0 5");
  MotleyMove move;

  g_assert_false (motley_board_move (board, MOTLEY_SLIDE_UP));
  g_assert_false (motley_board_move (board, MOTLEY_SLIDE_FRONT));
  g_assert_cmpuint (motley_sliding_find_source (board, MOTLEY_SLIDE_BACK), ==, 1);
  g_assert_true (motley_board_move (board, MOTLEY_SLIDE_LEFT));
  g_assert_true (motley_board_is_solved (board));

  g_assert_cmpuint (motley_sliding_find_push (board, 3, &move), ==, 2);
  g_assert_cmpuint (move, ==, MOTLEY_SLIDE_RIGHT);
  g_assert_cmpuint (motley_sliding_find_push (board, 0, &move), ==, 0);
}

static void
test_flips (void)
{
  g_autoptr (MotleyBoard) board = test_board ("ksquare 3", "1 2 3/4 5 6/7 8 9");
  g_autoptr (MotleyBoard) flipped = test_board ("ksquare 3", "-3 -8 -1/4 -5 6/7 2 9");

  g_assert_true (motley_board_move (board, motley_flip_row (0)));
  g_assert_true (motley_board_move (board, motley_flip_column (1)));
  g_assert_false (motley_board_move (board, motley_flip_row (3)));
  g_assert_true (motley_board_equal (board, flipped));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/board/sizes", test_sizes);
  g_test_add_func ("/board/validate", test_validate);
  g_test_add_func ("/board/slides", test_slides);
  g_test_add_func ("/board/flips", test_flips);
  return g_test_run ();
}
