#include "common.h"
#include "solve/ksquare/retime/classes.h"
#include "solve/ksquare/retime/retime.h"
#include "trial.h"

/* Takes @board. */
static void
assert_retimes (MotleyBoard *board, guint length)
{
  g_autoptr (Trial) trial = start_trial (board, 0);

  trial->good_enough = length;
  motley_retime_search (trial->grid, trial->search, AMPLE_SECONDS, 1);
  g_assert_cmpuint (get_length (trial), <=, length);
}

static void
test_scrambles (void)
{
  for (guint k = 60; k <= 61; k++)
    {
      assert_retimes (deal_ksquare (k, 30, k), 30);
      assert_retimes (deal_ksquare (k, 2 * k, k), 3 * k);
    }
}

static void
test_stripes (void)
{
  for (guint k = 70; k <= 73; k++)
    {
      guint n_flips;
      MotleyBoard *board = make_stripes (k, (const guint[]){ 3, 2, 5, 1, 0 }, &n_flips);

      assert_retimes (board, n_flips);
    }
}

/* Each band's two flips enclose those of the next, and no two bands look alike. */
static void
test_nested (void)
{
  MotleyShape shape = motley_shape_ksquare (40);
  MotleyBoard *board = motley_board_new (&shape);

  for (guint line = 0; line < 40; line++)
    {
      motley_board_move (board, motley_flip_row (line));
      motley_board_move (board, motley_flip_column (line));
    }
  assert_retimes (board, 100);
}

/* With every third row of 36 flipped, a row band has its near line flipped, its far line, or none.
 */
static void
test_classes (void)
{
  guint n_flips;
  g_autoptr (MotleyBoard) board = make_stripes (36, (const guint[]){ 3, 0 }, &n_flips);
  g_autoptr (MotleyOrbitGrid) grid = motley_orbit_grid_new (board);
  g_autoptr (MotleyClassGrid) classes = motley_class_grid_new (grid);

  g_assert_cmpuint (classes->n_classes[MOTLEY_COLUMNS], ==, 1);
  g_assert_cmpuint (classes->n_classes[MOTLEY_ROWS], ==, 3);
  for (guint i = 0; i < 3; i++)
    g_assert_cmpuint (classes->classes[MOTLEY_ROWS][i].size, ==, 6);
}

void
add_retime_tests (void)
{
  g_test_add_func ("/ksquare/retime/scrambles", test_scrambles);
  g_test_add_func ("/ksquare/retime/stripes", test_stripes);
  g_test_add_func ("/ksquare/retime/nested", test_nested);
  g_test_add_func ("/ksquare/retime/classes", test_classes);
}
