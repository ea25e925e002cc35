#include "games.h"

static MotleyDraft *
make_draft (const char *header, const char *cells)
{
  g_autoptr (MotleyBoard) board = test_board (header, cells);
  MotleyVerdict verdict = motley_verdict_judge (board);

  return motley_draft_new (board, &verdict);
}

static void
test_typing_enters_any_board (void)
{
  const char *headers[] = { "slide 3x2x2", "ksquare 5" };

  for (guint i = 0; i < G_N_ELEMENTS (headers); i++)
    {
      g_autoptr (MotleyBoard) start = test_deal (headers[i], 1);
      g_autoptr (MotleyBoard) paper = test_deal (headers[i], 2);
      MotleyVerdict verdict = motley_verdict_judge (start);
      g_autoptr (MotleyDraft) draft = motley_draft_new (start, &verdict);
      const MotleyBoard *board = motley_draft_get_board (draft);

      for (guint cell = 0; cell < paper->n_cells; cell++)
        g_assert_true (motley_draft_place (draft, cell, paper->cells[cell]));
      while (motley_draft_can_undo (draft))
        motley_draft_undo (draft);
      g_assert_true (motley_board_equal (board, start));
      while (motley_draft_can_redo (draft))
        motley_draft_redo (draft);
      g_assert_true (motley_board_equal (board, paper));
      if (motley_board_has_gap (board))
        g_assert_cmpuint (board->gap, ==, paper->gap);
    }
}

static void
test_verdict_is_live (void)
{
  g_autoptr (MotleyDraft) draft = make_draft ("slide 2x2", "1 2/3 0");

  motley_draft_swap (draft, 0, 1);
  g_assert_false (motley_draft_get_verdict (draft)->solvable);
  motley_draft_undo (draft);
  g_assert_cmpint (motley_draft_get_verdict (draft)->reason, ==, MOTLEY_REASON_SOLVED);
  motley_draft_swap (draft, 2, 3);
  g_assert_true (motley_draft_get_verdict (draft)->solvable);
  g_assert_false (motley_draft_can_redo (draft));
}

static void
test_what_is_no_edit (void)
{
  g_autoptr (MotleyDraft) box = make_draft ("slide 2x2", "1 2/3 0");
  g_autoptr (MotleyDraft) square = make_draft ("ksquare 2", "1 2/3 4");

  g_assert_false (motley_draft_place (box, 0, 4));
  g_assert_false (motley_draft_place (box, 0, -1));
  g_assert_true (motley_draft_place (box, 0, 1));
  motley_draft_swap (box, 2, 2);
  g_assert_false (motley_draft_can_undo (box));
  g_assert_false (motley_draft_place (square, 0, 0));
  g_assert_false (motley_draft_place (square, 0, G_MININT32));
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/draft/typing-enters-any-board", test_typing_enters_any_board);
  g_test_add_func ("/draft/verdict-is-live", test_verdict_is_live);
  g_test_add_func ("/draft/what-is-no-edit", test_what_is_no_edit);
  return g_test_run ();
}
