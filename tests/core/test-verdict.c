#include "core/sliding.h"
#include "support/boards.h"

static void
test_reasons (void)
{
  static const struct
  {
    const char *header, *cells, *code, *words;
  } cases[] = {
    { "slide 2x2", "1 2/3 0", "solved", "at home" },
    { "slide 2x2 gap-first", "0 1/2 3", "solved", "at home" },
    { "slide 2x3", "1 2/3 0/5 4", "parity-matches", "odd and the gap is 1 step " },
    { "slide 2x3", "2 1/3 4/5 0", "parity-differs", "odd but the gap is at home" },
    { "slide 1x1x4", "1 0 2 3", "line-in-order", "in order" },
    { "slide 4x1", "1 3 0 2", "line-out-of-order", "tiles 3 and 2" },
    { "ksquare 1", "-1", "orbits-agree", "agree" },
    { "ksquare 2", "1 2/3 -4", "wrong-sign", "tile -4 has the wrong sign for row 1, column 1" },
    { "ksquare 3", "2 1 3/4 5 6/7 8 9", "outside-orbit", "tile 2 at row 0, column 0" },
    { "ksquare 3", "1 2 3/4 -5 6/7 8 9", "centre-sign", "-5" },
    { "ksquare 3", "9 2 3/4 5 6/7 8 1", "middle-parity", "tile 9" },
    { "ksquare 4", "16 2 3 4/5 6 7 8/9 10 11 12/13 14 15 1", "orbit-parity", "16, 2, 5 and 6" },
    { "ksquare 5", "1 2 3 4 5/6 7 8 9 10/11 14 13 12 15/16 17 18 19 20/21 22 23 24 25",
      "middle-line", "14 and 12 are swapped but 11 and 15" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (MotleyBoard) board = test_board (cases[i].header, cases[i].cells);
      MotleyVerdict verdict = motley_verdict_judge (board);
      g_autofree char *text = motley_verdict_describe (&verdict, board);

      g_assert_cmpstr (motley_verdict_get_code (&verdict), ==, cases[i].code);
      g_assert_nonnull (strstr (text, cases[i].words));
    }
}

static void
test_follow_matches_judge (void)
{
  const char *headers[] = { "slide 2x2", "slide 3x4x2", "slide 1x5", "ksquare 5", "ksquare 6" };
  MotleyRandom random = motley_random_from_seed (7);

  for (guint i = 0; i < 2 * G_N_ELEMENTS (headers); i++)
    {
      g_autoptr (MotleyBoard) board = test_deal (headers[i / 2], i);
      MotleyVerdict followed;

      if (i % 2 == 1)
        board->rules->spoil (board, &random);
      followed = motley_verdict_judge (board);
      for (guint step = 0; step < 200; step++)
        {
          MotleyVerdict judged;

          board->rules->wander (board, 1, &random);
          motley_verdict_follow (&followed, board);
          judged = motley_verdict_judge (board);
          g_assert_cmpint (judged.solvable, ==, i % 2 == 0);
          g_assert_cmpmem (&followed, sizeof followed, &judged, sizeof judged);
        }
    }
}

static void
test_repair (void)
{
  const char *headers[] = { "slide 2x2", "slide 3x3x3", "slide 4x2 gap-first", "slide 7x1" };
  g_autoptr (MotleyBoard) loyd = test_board ("slide 4x4", "1 2 3 4 5 6 7 8 9 10 11 12 13 15 14 0");
  g_autoptr (MotleyBoard) hopeless = test_board ("slide 4x1", "2 3 1 0");
  guint cells[2];

  for (guint seed = 0; seed < 200; seed++)
    {
      g_autoptr (MotleyBoard) board = test_deal (headers[seed % G_N_ELEMENTS (headers)], seed);
      MotleyRandom random = motley_random_from_seed (seed);

      board->rules->spoil (board, &random);
      g_assert_true (motley_sliding_find_repair (board, cells));
      motley_board_swap (board, cells[0], cells[1]);
      g_assert_true (motley_verdict_judge (board).solvable);
    }

  g_assert_true (motley_sliding_find_repair (loyd, cells));
  motley_board_swap (loyd, cells[0], cells[1]);
  g_assert_true (motley_board_is_solved (loyd));
  g_assert_false (motley_sliding_find_repair (hopeless, cells));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/verdict/reasons", test_reasons);
  g_test_add_func ("/verdict/follow-matches-judge", test_follow_matches_judge);
  g_test_add_func ("/verdict/repair", test_repair);
  return g_test_run ();
}
