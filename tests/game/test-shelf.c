#include "game/shelf.h"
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
  MotleyShelf shelf;
  guint n_kept = 0;

  motley_shelf_init (&shelf, document);
  for (guint i = 0; i < n_pushes; i++)
    motley_shelf_push (&shelf, document);
  for (; motley_shelf_can_go_back (&shelf); shelf.current--)
    n_kept++;
  motley_shelf_clear (&shelf);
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
  MotleyShelf shelf;

  motley_shelf_init (&shelf, first);
  motley_game_click (game, test_slides ('R', 1));
  motley_shelf_push (&shelf, second);
  g_assert_true (motley_shelf_get_current (&shelf) == second);
  g_assert_false (motley_shelf_can_go_on (&shelf));

  shelf.current--;
  motley_game_undo (game);
  g_assert_false (motley_shelf_can_go_on (&shelf));
  motley_game_redo (game);
  g_assert_true (motley_shelf_can_go_on (&shelf));
  motley_shelf_forget_later (&shelf);
  g_assert_false (motley_shelf_can_go_on (&shelf));
  motley_shelf_clear (&shelf);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/shelf/limits", test_limits);
  g_test_add_func ("/shelf/goes-on-only-from-where-it-left", test_goes_on_only_from_where_it_left);
  return g_test_run ();
}
