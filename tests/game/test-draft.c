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
        motley_draft_type (draft, cell, &paper->cells[cell], 1);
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

  g_assert_false (motley_draft_has_tile (box, 4));
  g_assert_false (motley_draft_has_tile (box, -1));
  motley_draft_erase (box, 0);
  motley_draft_turn_over (box, 0);
  motley_draft_swap (box, 2, 2);
  g_assert_false (motley_draft_can_undo (box));
  g_assert_false (motley_draft_has_tile (square, 0));
  g_assert_false (motley_draft_has_tile (square, G_MININT32));
}

static void
assert_shown (MotleyDraft *draft, const gint32 *tiles)
{
  for (guint cell = 0; cell < motley_draft_get_board (draft)->n_cells; cell++)
    g_assert_cmpint (motley_draft_get_tile (draft, cell), ==, tiles[cell]);
}

static void
test_a_number_typed_twice (void)
{
  g_autoptr (MotleyDraft) draft = make_draft ("slide 2x2", "1 2/3 0");

  motley_draft_type (draft, 0, (gint32[]){ 3, 1, 3 }, 3);
  assert_shown (draft, (gint32[]){ 3, 1, 3, 0 });
  g_assert_false (motley_draft_is_typed (draft, 3));
  g_assert_cmpuint (motley_draft_get_clashes (draft)->len, ==, 2);
  g_assert_null (motley_draft_get_start_verdict (draft));

  motley_draft_set_page (draft, MOTLEY_PAGE_GOAL);
  g_assert_true (motley_draft_go_to_clash (draft));
  g_assert_cmpint (motley_draft_get_page (draft), ==, MOTLEY_PAGE_START);
  g_assert_cmpuint (motley_draft_get_cursor (draft), ==, 2);

  motley_draft_type (draft, 0, (gint32[]){ 2 }, 1);
  test_assert_cells (motley_draft_get_start (draft), "2 1/3 0");
  g_assert_false (motley_draft_go_to_clash (draft));
  g_assert_false (motley_draft_get_start_verdict (draft)->solvable);
}

static void
test_goal_page (void)
{
  g_autoptr (MotleyDraft) draft = make_draft ("slide 3x3", "2 8 3/1 6 4/7 0 5");
  const MotleyBoard *start = motley_draft_get_start (draft);

  g_assert_false (motley_draft_get_start_verdict (draft)->solvable);
  motley_draft_use_named_goal (draft, MOTLEY_GOAL_SNAIL);
  test_assert_cells (motley_draft_get_board (draft), "1 2 3/8 0 4/7 6 5");
  g_assert_true (motley_draft_get_start_verdict (draft)->solvable);
  motley_draft_swap (draft, 0, 5);
  g_assert_cmpint (start->shape.goal, ==, MOTLEY_GOAL_GIVEN);
  g_assert_cmpuint (motley_board_home (start, 1), ==, 5);

  motley_draft_set_page (draft, MOTLEY_PAGE_START);
  motley_draft_undo (draft);
  g_assert_cmpint (motley_draft_get_page (draft), ==, MOTLEY_PAGE_GOAL);
  g_assert_cmpuint (motley_draft_get_cursor (draft), ==, 5);
  g_assert_cmpint (start->shape.goal, ==, MOTLEY_GOAL_SNAIL);
  test_assert_cells (start, "2 8 3/1 6 4/7 0 5");
}

static void
edit_at_random (MotleyDraft *draft, MotleyRandom *random)
{
  const MotleyBoard *board = motley_draft_get_board (draft);
  guint cell = motley_random_below (random, board->n_cells);
  guint other = motley_random_below (random, board->n_cells);
  guint kind = motley_random_below (random, 10);

  if (kind < 4)
    motley_draft_type (draft, cell, (gint32[]){ board->cells[other] }, 1);
  else if (kind < 6)
    motley_draft_erase (draft, cell);
  else if (kind == 6)
    motley_draft_swap (draft, cell, other);
  else if (kind == 7)
    motley_draft_turn_over (draft, cell);
  else if (kind == 8)
    motley_draft_set_page (draft, other % MOTLEY_N_PAGES);
  else if (motley_draft_can_undo (draft))
    motley_draft_undo (draft);
}

static void
test_any_edits_can_be_kept (gconstpointer header)
{
  g_autoptr (MotleyBoard) first = test_deal (header, 1);
  MotleyVerdict verdict = motley_verdict_judge (first);
  g_autoptr (MotleyDraft) draft = motley_draft_new (first, &verdict);
  MotleyRandom random = motley_random_from_seed (1);

  for (guint i = 0; i < 500; i++)
    {
      g_autoptr (GBytes) bytes = NULL;
      g_autoptr (MotleyDraft) copy = NULL;
      const MotleyBoard *board;

      edit_at_random (draft, &random);
      bytes = motley_draft_serialize (draft);
      copy = motley_draft_deserialize (bytes, NULL);
      board = motley_draft_get_board (draft);
      g_assert_nonnull (copy);
      g_assert_true (
          motley_board_equal (motley_draft_get_start (copy), motley_draft_get_start (draft)));
      g_assert_cmpuint (motley_draft_count_typed (copy), ==, motley_draft_count_typed (draft));
      if (motley_board_has_gap (board))
        g_assert_cmpint (board->cells[board->gap], ==, 0);
      if (motley_draft_get_clashes (draft)->len == 0)
        assert_shown (copy, board->cells);
    }
  while (motley_draft_can_undo (draft))
    motley_draft_undo (draft);
  g_assert_true (motley_board_equal (motley_draft_get_start (draft), first));
}

static void
test_damage_is_refused (void)
{
  g_autoptr (MotleyDraft) draft = make_draft ("slide 2x2", "1 2/3 0");
  g_autoptr (GBytes) whole = motley_draft_serialize (draft);

  for (gsize length = 0; length < g_bytes_get_size (whole) - 4; length++)
    {
      g_autoptr (GBytes) part = g_bytes_new_from_bytes (whole, 0, length);
      g_autoptr (GError) error = NULL;

      g_assert_null (motley_draft_deserialize (part, &error));
      g_assert_nonnull (error);
    }
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/draft/typing-enters-any-board", test_typing_enters_any_board);
  g_test_add_func ("/draft/verdict-is-live", test_verdict_is_live);
  g_test_add_func ("/draft/what-is-no-edit", test_what_is_no_edit);
  g_test_add_func ("/draft/a-number-typed-twice", test_a_number_typed_twice);
  g_test_add_func ("/draft/goal-page", test_goal_page);
  g_test_add_data_func ("/draft/any-edits-can-be-kept/sliding", "slide 3x2",
                        test_any_edits_can_be_kept);
  g_test_add_data_func ("/draft/any-edits-can-be-kept/ksquare", "ksquare 3",
                        test_any_edits_can_be_kept);
  g_test_add_func ("/draft/damage-is-refused", test_damage_is_refused);
  return g_test_run ();
}
