#include "answers.h"
#include "solve/sliding/haul/haul.h"
#include "solve/sliding/haul/router.h"
#include "support/boards.h"

static gboolean
suits (const MotleyBoard *board)
{
  g_autoptr (MotleyBox) box = motley_box_new_trimmed (board);

  return motley_haul_suits (box);
}

/* Without time each plan is used for many rounds, and with it for one. */
static void
test_any_board (void)
{
  static const char *const headers[] = { "slide 21x21 snail", "slide 11x40 gap-first",
                                         "slide 2x15x15" };

  for (guint i = 0; i < 2 * G_N_ELEMENTS (headers); i++)
    {
      g_autoptr (MotleyBoard) reversed = make_reversed (headers[i / 2]);
      g_autoptr (MotleyBoard) dealt = test_deal_with_goal (headers[i / 2], i);

      g_assert_true (suits (reversed));
      g_assert_false (suits (dealt));
      solve_with (motley_haul, reversed, 0.01 * (i % 2));
      solve_with (motley_haul, dealt, 0.01 * (i % 2));
    }
}

static void
test_lengths (void)
{
  g_autoptr (MotleyBoard) reversed = make_reversed ("slide 40x40");
  g_autoptr (MotleyBoard) transposed = make_transposed ("slide 40x40");

  g_assert_true (suits (transposed));
  g_assert_cmpfloat (solve_with (motley_haul, reversed, 0.1), <,
                     2.1 * motley_sliding_manhattan (reversed));
  g_assert_cmpfloat (solve_with (motley_haul, transposed, 0.1), <,
                     2.4 * motley_sliding_manhattan (transposed));
}

/* A route ends where it should, and the router knows what it did to the tiles. */
static void
test_router (void)
{
  static const char letters[] = "RDDBRRUBBRDDDRFRUUR";
  g_autoptr (MotleyBoard) board = test_wander ("slide 9x7x6", 0, 0);
  g_autoptr (MotleyBox) box = NULL;
  g_autoptr (MotleyRouter) router = NULL;
  g_autoptr (GByteArray) ways = g_byte_array_new ();
  gint64 change;

  for (const char *letter = letters; *letter != '\0'; letter++)
    g_assert_true (
        motley_board_move (board, strchr (MOTLEY_SLIDE_LETTERS, *letter) - MOTLEY_SLIDE_LETTERS));
  box = motley_box_new_whole (board);
  router = motley_router_new (box);
  motley_router_survey_out (router, 0, 0);
  motley_router_trace (router, box->home, ways);
  change = motley_router_drive (router, ways);
  g_assert_cmpint (change, ==, (gint64) motley_box_measure (box) - (gint64) strlen (letters));
  g_assert_cmpuint (box->gap, ==, box->home);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/sliding/haul/any-board", test_any_board);
  g_test_add_func ("/sliding/haul/lengths", test_lengths);
  g_test_add_func ("/sliding/haul/router", test_router);
  return g_test_run ();
}
