#include "game/document-history.h"
#include "games.h"

static MotleyDocument *
make_document (const char *header)
{
  MotleyShape shape = test_shape (header);

  return motley_document_new_for_game (test_game (motley_board_new (&shape)));
}

/* How many of @n_pushes replacements can be undone. */
static guint
count_kept (const char *header, guint n_pushes)
{
  g_autoptr (MotleyDocument) document = make_document (header);
  MotleyDocumentHistory history;
  guint n_kept = 0;

  motley_document_history_init (&history, document);
  for (guint i = 0; i < n_pushes; i++)
    motley_document_history_push (&history, document);
  for (; motley_document_history_can_go_back (&history);
       motley_document_history_step (&history, -1))
    n_kept++;
  motley_document_history_clear (&history);
  return n_kept;
}

static void
test_limits (void)
{
  g_assert_cmpuint (count_kept ("slide 3x3", 20), ==, 20);
  g_assert_cmpuint (count_kept ("slide 3x3", 80), ==, 50);
  g_assert_cmpuint (count_kept ("slide 100x100x100", 20), ==, 8);
}

static void
test_goes_on_only_from_where_it_left (void)
{
  g_autoptr (MotleyDocument) first = make_document ("slide 3x3");
  g_autoptr (MotleyDocument) second = make_document ("ksquare 2");
  MotleyGame *game = motley_document_get_game (first);
  MotleyDocumentHistory history;

  motley_document_history_init (&history, first);
  motley_game_click (game, test_slides ('R', 1));
  motley_document_history_push (&history, second);
  g_assert_true (motley_document_history_get_current (&history) == second);
  g_assert_false (motley_document_history_can_go_on (&history));

  motley_document_history_step (&history, -1);
  motley_game_undo (game);
  g_assert_false (motley_document_history_can_go_on (&history));
  motley_game_redo (game);
  g_assert_true (motley_document_history_can_go_on (&history));
  motley_document_history_forget_later (&history);
  g_assert_false (motley_document_history_can_go_on (&history));
  motley_document_history_clear (&history);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/document-history/limits", test_limits);
  g_test_add_func ("/document-history/goes-on-only-from-where-it-left",
                   test_goes_on_only_from_where_it_left);
  return g_test_run ();
}
