#include "core/error.h"
#include "core/scramble.h"
#include "core/sliding.h"
#include "support/boards.h"

static void
assert_uniform (const char *header, guint n_boards)
{
  const guint expected = 200;
  MotleyShape shape = test_shape (header);
  MotleyRandom random = motley_random_from_seed (3);
  g_autoptr (GHashTable) tally =
      g_hash_table_new_full (g_bytes_hash, g_bytes_equal, (GDestroyNotify) g_bytes_unref, NULL);
  g_autoptr (GList) counts = NULL;
  double excess = -(double) (n_boards - 1);

  for (guint i = 0; i < expected * n_boards; i++)
    {
      g_autoptr (MotleyBoard) board =
          motley_scramble (&shape, MOTLEY_SCRAMBLE_UNIFORM, FALSE, &random, NULL);
      GBytes *key = g_bytes_new (board->cells, board->n_cells * sizeof (gint32));
      guint count = GPOINTER_TO_UINT (g_hash_table_lookup (tally, key));

      g_assert_true (motley_verdict_judge (board).solvable);
      g_assert_false (motley_board_is_solved (board));
      g_hash_table_insert (tally, key, GUINT_TO_POINTER (count + 1));
    }

  g_assert_cmpuint (g_hash_table_size (tally), ==, n_boards);
  counts = g_hash_table_get_values (tally);
  for (GList *each = counts; each != NULL; each = each->next)
    {
      double deviation = (double) GPOINTER_TO_UINT (each->data) - expected;

      excess += deviation * deviation / expected;
    }
  /* χ² lies within four standard deviations of its mean. */
  g_assert_cmpfloat (excess * excess, <, 16.0 * 2 * (n_boards - 1));
}

static void
test_uniform (void)
{
  assert_uniform ("slide 2x2", 11);
  assert_uniform ("slide 3x2 gap-first", 359);
  assert_uniform ("slide 1x1x6", 5);
  assert_uniform ("ksquare 2", 23);
  assert_uniform ("ksquare 3", 767);
}

static void
test_seeds_never_change (void)
{
  g_autoptr (MotleyBoard) box = test_deal ("slide 2x2x2", 1);
  g_autoptr (MotleyBoard) square = test_deal ("ksquare 3", 1);
  g_autoptr (MotleyBoard) easy = test_wander ("slide 3x3", 9, 1);
  g_autoptr (MotleyBoard) known_box = test_board ("slide 2x2x2", "1 4 0 2 3 7 6 5");
  g_autoptr (MotleyBoard) known_square = test_board ("ksquare 3", "-7 2 -9 -6 -5 -4 3 -8 1");
  g_autoptr (MotleyBoard) known_easy = test_board ("slide 3x3", "4 1 2 7 3 0 8 5 6");

  g_assert_true (motley_board_equal (box, known_box));
  g_assert_true (motley_board_equal (square, known_square));
  g_assert_true (motley_board_equal (easy, known_easy));
}

static void
test_depth (void)
{
  for (guint depth = 0; depth < 12; depth++)
    {
      g_autoptr (MotleyBoard) box = test_wander ("slide 5x5x5", depth, depth);
      g_autoptr (MotleyBoard) square = test_wander ("ksquare 1", depth, depth);

      g_assert_cmpuint (motley_sliding_manhattan (box), <=, depth);
      g_assert_cmpuint (motley_sliding_manhattan (box) % 2, ==, depth % 2);
      g_assert_cmpint (motley_board_is_solved (box), ==, depth == 0);
      g_assert_cmpint (motley_board_is_solved (square), ==, depth % 2 == 0);
    }
}

static void
test_unsolvable (void)
{
  const char *headers[] = { "ksquare 2", "ksquare 3", "ksquare 4",  "ksquare 9",
                            "slide 3x1", "slide 2x2", "slide 3x3x3" };

  for (guint seed = 0; seed < 140; seed++)
    {
      MotleyShape shape = test_shape (headers[seed % G_N_ELEMENTS (headers)]);
      MotleyRandom random = motley_random_from_seed (seed);
      g_autoptr (MotleyBoard) board =
          motley_scramble (&shape, MOTLEY_SCRAMBLE_UNIFORM, TRUE, &random, NULL);

      g_assert_true (motley_board_validate (board, NULL, NULL));
      g_assert_false (motley_verdict_judge (board).solvable);
    }
}

static void
test_impossible (void)
{
  const char *headers[] = { "slide 1x1x1", "slide 2x1", "ksquare 1" };

  for (guint i = 0; i < G_N_ELEMENTS (headers); i++)
    {
      MotleyShape shape = test_shape (headers[i]);
      MotleyRandom random = motley_random_from_seed (0);
      g_autoptr (GError) error = NULL;

      g_assert_null (motley_scramble (&shape, MOTLEY_SCRAMBLE_UNIFORM, i > 0, &random, &error));
      g_assert_error (error, MOTLEY_ERROR, MOTLEY_ERROR_IMPOSSIBLE);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/scramble/uniform", test_uniform);
  g_test_add_func ("/scramble/seeds-never-change", test_seeds_never_change);
  g_test_add_func ("/scramble/depth", test_depth);
  g_test_add_func ("/scramble/unsolvable", test_unsolvable);
  g_test_add_func ("/scramble/impossible", test_impossible);
  return g_test_run ();
}
