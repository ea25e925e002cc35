#include <math.h>

#include "answers.h"
#include "solve/sliding/shorten/beam.h"
#include "solve/sliding/shorten/brood.h"
#include "solve/sliding/shorten/shorten.h"
#include "support/boards.h"

static int
solve_patch (const MotleyPatch *patch, MotleyPatchOptions options, guint width, guint8 *moves)
{
  g_autoptr (MotleyBoard) board = test_deal ("slide 2x2", 0);
  g_autoptr (MotleySearch) search =
      motley_search_new (board, &(MotleyBudget){ .n_threads = 1 }, NULL, NULL, NULL);
  g_autoptr (MotleyPatchBeam) beam = motley_patch_beam_new ();
  MotleyPace pace = motley_pace_start (search, INFINITY, width);

  options.score = motley_score_get (MOTLEY_SCORE_PATCH, motley_chart_count_axes (patch));
  return motley_patch_beam_solve (beam, patch, &options, &pace, moves);
}

static MotleyPatch
make_patch (const MotleyBoard *board)
{
  MotleyPatch patch = {
    board->shape, board->n_cells, board->gap, motley_board_home (board, 0), { 0 }
  };

  for (guint cell = 0; cell < board->n_cells; cell++)
    patch.tiles[cell] = motley_board_home (board, board->cells[cell]);
  return patch;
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
  guint8 stretch[90] = { 0 }, answer[90] = { 0 };
  guint n_moves = MIN (sizeof stretch, motley_solution_get_length (first));
  gsize start = motley_solution_get_length (first) - n_moves;
  MotleyPatch patch;
  int length;

  motley_move_list_replay (first->moves, board, 0, start);
  other = motley_board_copy (board);
  for (guint i = 0; i < n_moves; i++)
    stretch[i] = motley_move_list_get (first->moves, start + i);
  n_moves = motley_patch_init (&patch, stretch, n_moves);
  length =
      solve_patch (&patch, (MotleyPatchOptions){ .max_moves = n_moves, .whim = seed }, 100, answer);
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

/* Even a narrow beam comes near the Manhattan distance, wherever the gap belongs, and the vector
 * instructions change nothing. */
static void
test_whole_boards (void)
{
  static const struct
  {
    const char *header;
    double ratio;
  } cases[] = { { "slide 8x8", 1.62 }, { "slide 4x4x4", 1.3 }, { "slide 5x1x7", 1.7 } };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      double length = 0, distance = 0;

      for (guint seed = 0; seed < 4; seed++)
        {
          g_autoptr (MotleyBoard) board =
              (seed % 2 ? test_deal_with_goal : test_deal) (cases[i].header, seed);
          MotleyPatch patch = make_patch (board);
          MotleyPatchOptions options = { .max_moves = 1000 };
          guint8 moves[1000], portable_moves[1000];
          int n_moves = solve_patch (&patch, options, 200, moves);

          g_assert_cmpint (n_moves, >, 0);
          options.portable = TRUE;
          g_assert_cmpint (solve_patch (&patch, options, 200, portable_moves), ==, n_moves);
          g_assert_cmpmem (moves, n_moves, portable_moves, n_moves);

          length += n_moves;
          distance += (double) motley_sliding_manhattan (board);
          make_moves (board, moves, n_moves);
          g_assert_true (motley_board_is_solved (board));
        }
      g_assert_cmpfloat (length, <, cases[i].ratio * distance);
    }
}

/* Along a walk, a value that is kept up move by move agrees with one worked out from scratch. */
static void
check_values (const char *header)
{
  g_autoptr (MotleyBoard) board = test_deal_with_goal (header, 5);
  g_autofree MotleyBrooder *brooder = g_new0 (MotleyBrooder, 1);
  MotleyPatch patch = make_patch (board);
  const MotleyScore *score =
      motley_score_get (MOTLEY_SCORE_PATCH, motley_chart_count_axes (&patch));
  _Alignas(64) guint8 states[2][512];
  MotleyBrood brood = { .states = states[0] };
  guint base;

  motley_brooder_init (brooder, &patch);
  motley_brooder_set_tier (brooder, &score->tiers[1], 7);
  motley_brood_start (&brood, brooder);
  base = motley_brooder_evaluate (brooder, brood.states) - brood.members[0].value;
  for (guint i = 1; i < 200; i++)
    {
      MotleyChild children[MOTLEY_N_SLIDES];
      guint n_children = motley_brood_expand (&brood, brooder, G_MAXINT, i % 2, children);

      brood.members[0] = children[i * i / 7 % n_children];
      brood.parents = brood.states;
      brood.states = states[i % 2];
      motley_brood_hatch (&brood, brooder, i % 2);
      g_assert_cmpuint (motley_brooder_evaluate (brooder, brood.states), ==,
                        base + brood.members[0].value);
    }
}

static void
test_values (void)
{
  check_values ("slide 9x7");
  check_values ("slide 2x1x9");
  check_values ("slide 4x3x5");
}

/* The gap goes three times round a square, which does nothing, and then too far for one patch. */
static void
test_stretch (void)
{
  g_autoptr (MotleyBoard) board = test_deal ("slide 2x2", 0);
  g_autoptr (MotleySearch) search =
      motley_search_new (board, &(MotleyBudget){ .effort = 1 }, NULL, NULL, NULL);
  guint8 moves[12 + 2 * MOTLEY_PATCH_MAX_SIDE], line[2 * MOTLEY_PATCH_MAX_SIDE];

  memset (line, motley_slide_along (MOTLEY_AXIS_X, TRUE), sizeof line);
  memcpy (moves + 12, line, sizeof line);
  for (guint i = 0; i < 12; i++)
    moves[i] = motley_slide_along (i % 2 ? MOTLEY_AXIS_Y : MOTLEY_AXIS_X, i % 4 < 2);

  g_assert_cmpuint (motley_shorten_stretch (moves, sizeof moves, search, 0.01), ==, sizeof line);
  g_assert_cmpmem (moves, sizeof line, line, sizeof line);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/sliding/shorten/beam", test_beam);
  g_test_add_func ("/sliding/shorten/whole-boards", test_whole_boards);
  g_test_add_func ("/sliding/shorten/values", test_values);
  g_test_add_func ("/sliding/shorten/stretch", test_stretch);
  return g_test_run ();
}
