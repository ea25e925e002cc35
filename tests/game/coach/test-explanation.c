#include "game/coach/explanation.h"
#include "games.h"

static void
assert_tallies_decide (const MotleyExplanation *explanation, const MotleyVerdict *verdict)
{
  const MotleyTally *tallies = explanation->tallies;

  if (tallies[0].name != NULL)
    g_assert_cmpint (tallies[0].count % 2 == tallies[1].count % 2, ==, verdict->solvable);
}

static void
test_every_reason (void)
{
  static const struct
  {
    const char *header, *cells, *marks, *words;
  } cases[] = {
    { "slide 2x2", "1 2/3 0", "....", "at home" },
    { "slide 2x3", "1 2/3 0/5 4", "...A.A", "Both numbers are odd" },
    { "slide 3x2", "2 1 4/5 3 0", "AABBB.", "no move can change" },
    { "slide 1x1x4", "1 0 2 3", "....", "only to go home" },
    { "slide 4x1", "1 3 0 2", ".A.A", "Tile 3 comes before tile 2" },
    { "ksquare 3", "-3 -2 -1/4 5 6/7 8 9", "ABAC.CABA", "can be solved" },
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
      assert_tallies_decide (explanation, &verdict);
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

/* The swaps, made as they are counted, sort the board. */
static void
check_swaps (const MotleyExplanation *explanation, const MotleyBoard *board)
{
  g_autoptr (MotleyBoard) sorted = motley_board_copy (board);
  guint n_swaps = 0, start = 0;

  for (guint i = 0; i < explanation->links->len; i++)
    {
      const MotleyLink *link = &g_array_index (explanation->links, MotleyLink, i);

      if (i == 0 || link[-1].to != link->from)
        start = link->from;
      n_swaps += link->to != start;
      motley_board_swap (sorted, start, link->to);
      g_assert_cmpint (sorted->cells[link->to], ==, board->cells[link->from]);
      g_assert_cmpuint (link->swap, ==, n_swaps);
    }
  g_assert_true (motley_board_is_solved (sorted));
  g_assert_cmpuint (explanation->tallies[0].count, ==, n_swaps);
}

static void
check_inversions (const MotleyBoard *board, const MotleyVerdict *verdict)
{
  g_autoptr (MotleyExplanation) explanation = motley_explanation_new_by_inversions (board, verdict);
  guint count = 0;

  for (guint pair = 0; pair < board->n_cells * board->n_cells; pair++)
    count += motley_is_inversion (board, pair / board->n_cells, pair % board->n_cells);
  g_assert_cmpuint (explanation->tallies[0].count, ==, count);
  assert_tallies_decide (explanation, verdict);
}

static void
test_invariants_hold (void)
{
  const char *headers[] = { "slide 3x3",   "slide 4x4",   "slide 3x2x2", "slide 2x3x2",
                            "slide 3x3x3", "slide 1x4x3", "slide 4x1x3", "ksquare 4",
                            "ksquare 5",   "ksquare 6" };

  for (guint i = 0; i < 8 * G_N_ELEMENTS (headers); i++)
    {
      g_autoptr (MotleyBoard) board =
          (i % 4 < 2 ? test_deal : test_deal_with_goal) (headers[i / 8], i);
      MotleyRandom random = motley_random_from_seed (i);

      if (i % 2 == 1)
        board->rules->spoil (board, &random);
      for (guint move = 0; move < 12; move++)
        {
          MotleyVerdict verdict = motley_verdict_judge (board);
          g_autoptr (MotleyExplanation) explanation = motley_explanation_new (board, &verdict);

          assert_tallies_decide (explanation, &verdict);
          if (motley_verdict_has_inversions (&verdict))
            {
              check_swaps (explanation, board);
              check_inversions (board, &verdict);
            }
          board->rules->wander (board, 1, &random);
        }
    }
}

/* The figures that courses quote: Loyd's board has one inversion, and the reversed 3×3 has 28. */
static void
test_known_inversions (void)
{
  g_autoptr (MotleyBoard) loyd = test_board ("slide 4x4", "1 2 3 4 5 6 7 8 9 10 11 12 13 15 14 0");
  g_autoptr (MotleyBoard) reversed = test_board ("slide 3x3", "8 7 6/5 0 4/3 2 1");
  const MotleyBoard *boards[] = { loyd, reversed };

  for (guint i = 0; i < G_N_ELEMENTS (boards); i++)
    {
      MotleyVerdict verdict = motley_verdict_judge (boards[i]);
      g_autoptr (MotleyExplanation) explanation =
          motley_explanation_new_by_inversions (boards[i], &verdict);

      g_assert_cmpuint (explanation->tallies[0].count, ==, i == 0 ? 1 : 28);
      g_assert_cmpint (explanation->tallies[1].name != NULL, ==, i == 0);
    }
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/explanation/every-reason", test_every_reason);
  g_test_add_func ("/explanation/trail-and-repair", test_trail_and_repair);
  g_test_add_func ("/explanation/invariants-hold", test_invariants_hold);
  g_test_add_func ("/explanation/known-inversions", test_known_inversions);
  return g_test_run ();
}
