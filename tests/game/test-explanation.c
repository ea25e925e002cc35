#include "game/explanation.h"
#include "games.h"

static void
test_every_reason (void)
{
  static const struct
  {
    const char *header, *cells, *marks, *words;
  } cases[] = {
    { "slide 2x2", "1 2/3 0", "....", "at home" },
    { "slide 2x3", "1 2/3 0/5 4", "...A.A", "1 swap. The gap is 1 step from home. Both" },
    { "slide 3x2", "2 1 4/5 3 0", "AABBB.", "2 lettered cycles. Sorting them takes 3 swaps" },
    { "slide 1x1x4", "1 0 2 3", "....", "only to go home" },
    { "slide 4x1", "1 3 0 2", ".A.A", "Tile 3 comes before tile 2" },
    { "ksquare 3", "-3 -2 -1/4 5 6/7 8 9", "ABACDCABA", "can be solved" },
    { "ksquare 2", "1 2/3 -4", "...A", "would have to be 4, not -4" },
    { "ksquare 3", "2 1 3/4 5 6/7 8 9", "AB.....B.", "Tile 2 lies at A" },
    { "ksquare 3", "1 2 3/4 -5 6/7 8 9", ".C.BAB.C.", "centre A" },
    { "ksquare 3", "9 2 3/4 5 6/7 8 1", "ABAC.CABA", "Orbit A is odd" },
    { "ksquare 4", "16 2 3 4/5 6 7 8/9 10 11 12/13 14 15 1", "ABBACDDCCDDCABBA",
      "A is odd, B is even, C is even and D is even" },
    { "ksquare 5", "1 2 3 4 5/6 7 8 9 10/11 14 13 12 15/16 17 18 19 20/21 22 23 24 25",
      "..........BA.AB..........", "Pair A is swapped" },
  };
  guint reasons_seen = 0;

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (MotleyBoard) board = test_board (cases[i].header, cases[i].cells);
      MotleyVerdict verdict = motley_verdict_judge (board);
      g_autoptr (MotleyExplanation) explanation = motley_explanation_new (board, &verdict);
      g_autofree char *marks = g_new0 (char, board->n_cells + 1);

      for (guint cell = 0; cell < board->n_cells; cell++)
        marks[cell] = ".ABCD"[explanation->groups[cell]];
      g_assert_cmpstr (marks, ==, cases[i].marks);
      g_assert_true (g_str_has_suffix (explanation->rule, "."));
      g_assert_nonnull (strstr (explanation->finding, cases[i].words));
      reasons_seen |= 1 << verdict.reason;
    }
  g_assert_cmphex (reasons_seen, ==, (1 << MOTLEY_N_REASONS) - 1);
}

static void
test_trail_and_repair (void)
{
  for (guint seed = 0; seed < 50; seed++)
    {
      g_autoptr (MotleyBoard) board =
          test_deal (seed % 2 ? "slide 4x3x5" : "slide 5x4 gap-first", seed);
      MotleyRandom random = motley_random_from_seed (seed);
      g_autoptr (MotleyExplanation) explanation = NULL;
      MotleyVerdict verdict;
      guint cell;

      g_assert_true (board->rules->spoil (board, &random));
      verdict = motley_verdict_judge (board);
      explanation = motley_explanation_new (board, &verdict);

      cell = board->gap;
      g_assert_cmpuint (explanation->trail->len, ==, verdict.gap_distance);
      for (guint step = 0; step < explanation->trail->len; step++)
        {
          guint next = g_array_index (explanation->trail, guint, step);

          g_assert_cmpuint (motley_shape_distance (&board->shape, cell, next), ==, 1);
          cell = next;
        }
      g_assert_cmpuint (cell, ==, motley_board_home (board, 0));

      g_assert_true (explanation->has_repair);
      motley_board_swap (board, explanation->repair[0], explanation->repair[1]);
      g_assert_true (motley_verdict_judge (board).solvable);
    }
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/explanation/every-reason", test_every_reason);
  g_test_add_func ("/explanation/trail-and-repair", test_trail_and_repair);
  return g_test_run ();
}
