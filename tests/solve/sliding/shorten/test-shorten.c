#include <math.h>

#include "answers.h"
#include "solve/sliding/shorten/beam.h"
#include "support/boards.h"

static MotleySearch *
make_search (const MotleyBoard *board)
{
  return motley_search_new (board, &(MotleyBudget){ .n_threads = 1 }, NULL, NULL, NULL);
}

static void
make_moves (MotleyBoard *board, const guint8 *moves, guint n_moves)
{
  for (guint i = 0; i < n_moves; i++)
    g_assert_true (motley_board_move (board, moves[i]));
}

/* A beam's answer to a patch must do to the whole board just what the patch's stretch does. */
static void
check_stretch (const char *header, guint64 seed, guint *n_saved)
{
  g_autoptr (MotleyBoard) board = test_deal (header, seed);
  g_autoptr (MotleySolution) first = solve_checked (board, (MotleyBudget){ .timed = TRUE });
  g_autoptr (MotleyBoard) other = NULL;
  g_autoptr (MotleySearch) search = make_search (board);
  MotleyPatchBeamOptions options = { { 1, 0, 4, 32 },
                                     300,
                                     .deadline = motley_search_allow (search, INFINITY) };
  guint8 stretch[90] = { 0 }, answer[90] = { 0 };
  guint n_moves = MIN (sizeof stretch, motley_solution_get_length (first));
  gsize start = motley_solution_get_length (first) - n_moves;
  MotleyPatch patch;
  int length;

  motley_move_list_replay (first->moves, board, 0, start);
  other = motley_board_copy (board);
  for (guint i = 0; i < n_moves; i++)
    stretch[i] = motley_move_list_get (first->moves, start + i);
  options.max_moves = n_moves = motley_patch_init (&patch, stretch, n_moves);
  length = motley_patch_beam_solve (&patch, &options, search, answer);
  if (length < 0)
    return;

  g_assert_cmpint (length, <=, n_moves);
  make_moves (board, stretch, n_moves);
  make_moves (other, answer, length);
  g_assert_true (motley_board_equal (board, other));
  motley_moves_invert (answer, length);
  make_moves (board, answer, length);
  motley_move_list_replay (first->moves, board, start, 0);
  g_assert_true (motley_board_equal (board, first->start));
  *n_saved += n_moves - length;
}

static void
test_beam (void)
{
  static const char *const headers[] = { "slide 3x3x3", "slide 5x5 gap-first", "slide 1x7x2",
                                         "slide 9x8x7" };

  for (guint i = 0; i < G_N_ELEMENTS (headers); i++)
    {
      guint n_saved = 0;

      for (guint seed = 0; seed < 12; seed++)
        check_stretch (headers[i], seed, &n_saved);
      g_assert_cmpuint (n_saved, >, 0);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/sliding/shorten/beam", test_beam);
  return g_test_run ();
}
