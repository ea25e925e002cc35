/* Breadth-first search over whole puzzles, as the referee for the moves and the verdicts. */

#include "core/ksquare.h"
#include "core/sliding.h"
#include "support/boards.h"

typedef struct
{
  const char *header;
  guint counts[40]; /* boards at each distance; empty where only the verdicts are compared */
} Puzzle;

/* The 3×3 and 2×2×2 counts are H. Pfoertner's, OEIS A089473 and A090572. */
static const Puzzle puzzles[] = {
  { "ksquare 1", { 1, 1 } },
  { "ksquare 2", { 1, 4, 10, 8, 1 } },
  { "ksquare 3", { 1, 6, 23, 76, 175, 230, 168, 72, 17 } },
  { "ksquare 4", { 1, 8, 44, 232, 1142, 4760, 16184, 39840, 54005, 37256, 11532, 848, 36 } },
  { "slide 3x3", { 1,     2,     4,     8,     16,    20,   39,   62,   116,   152,   286,
                   396,   748,   1024,  1893,  2512,  4485, 5638, 9529, 10878, 16993, 17110,
                   23952, 20224, 24047, 15578, 14560, 6274, 3910, 760,  221,   2 } },
  { "slide 2x2x2", { 1,    3,    6,    12,   24,   48,   93,   180, 351, 675,
                     1191, 1963, 3015, 3772, 3732, 2837, 1589, 572, 78,  18 } },
  { "slide 1x1x1", { 1 } },
  { "slide 1x1x5", { 1, 1, 1, 1, 1 } },
  { "slide 6x1 gap-first", { 1, 1, 1, 1, 1, 1 } },
  { "slide 2x2", { 0 } },
  { "slide 1x2x3", { 0 } },
  { "slide 2x3 gap-first", { 0 } },
  { "slide 4x1x2 gap-first", { 0 } },
  { "slide 3x2 snail", { 0 } },
};

static GHashTable *
explore (const MotleyBoard *goal, guint *counts)
{
  GHashTable *reached = g_hash_table_new_full (test_hash_board, test_boards_equal,
                                               (GDestroyNotify) motley_board_free, NULL);
  g_autoptr (GPtrArray) queue = g_ptr_array_new ();
  g_autoptr (MotleyBoard) next = motley_board_copy (goal);
  guint n_moves = MAX (2 * goal->shape.size[MOTLEY_AXIS_X], MOTLEY_N_SLIDES);

  g_ptr_array_add (queue, motley_board_copy (goal));
  g_hash_table_add (reached, queue->pdata[0]);
  for (guint head = 0, depth = 0; head < queue->len; depth++)
    for (guint end = queue->len; head < end; head++)
      {
        counts[depth]++;
        for (guint move = 0; move < n_moves; move++)
          {
            motley_board_assign (next, queue->pdata[head]);
            if (!motley_board_move (next, move) || g_hash_table_contains (reached, next))
              continue;
            g_ptr_array_add (queue, motley_board_copy (next));
            g_hash_table_add (reached, queue->pdata[queue->len - 1]);
          }
      }
  return reached;
}

static void
assert_verdict_agrees (GHashTable *reached, const MotleyBoard *board)
{
  g_assert_cmpint (motley_verdict_judge (board).solvable, ==,
                   g_hash_table_contains (reached, board));
}

static void
try_every_order (GHashTable *reached, MotleyBoard *board, guint n_fixed)
{
  if (n_fixed == board->n_cells)
    assert_verdict_agrees (reached, board);
  for (guint cell = n_fixed; cell < board->n_cells; cell++)
    {
      motley_board_swap (board, n_fixed, cell);
      try_every_order (reached, board, n_fixed + 1);
      motley_board_swap (board, n_fixed, cell);
    }
}

/* Most k-Squares fail the first rule, so stay near solvable ones, where the later rules decide. */
static void
try_near_misses (GHashTable *reached, const MotleyBoard *origin, MotleyRandom *random)
{
  g_autoptr (MotleyBoard) board = motley_board_copy (origin);

  for (guint step = 0; step < 3; step++)
    {
      guint orbit[4], corner = motley_random_below (random, 5);

      motley_ksquare_get_orbit (board->shape.size[MOTLEY_AXIS_X],
                                motley_random_below (random, board->n_cells), orbit);
      if (corner == 4)
        motley_board_swap (board, orbit[0], motley_random_below (random, board->n_cells));
      else
        motley_board_swap (board, orbit[0], orbit[corner]);
      if (motley_random_below (random, 2))
        {
          board->cells[orbit[0]] *= -1;
          if (orbit[corner % 4] != orbit[0])
            board->cells[orbit[corner % 4]] *= -1;
        }
      assert_verdict_agrees (reached, board);
    }
}

static void
check_verdicts (GHashTable *reached, MotleyBoard *goal)
{
  MotleyRandom random = motley_random_from_seed (1);
  GHashTableIter iter;
  gpointer board;

  if (motley_board_has_gap (goal))
    {
      try_every_order (reached, goal, 0);
      return;
    }

  g_hash_table_iter_init (&iter, reached);
  while (g_hash_table_iter_next (&iter, &board, NULL))
    {
      assert_verdict_agrees (reached, board);
      for (guint i = 0; i < (goal->n_cells < 16 ? 50 : 1); i++)
        try_near_misses (reached, board, &random);
    }
}

static void
test_puzzle (gconstpointer data)
{
  const Puzzle *puzzle = data;
  MotleyShape shape = test_shape (puzzle->header);
  guint counts[G_N_ELEMENTS (puzzle->counts)] = { 0 };
  g_autoptr (MotleyBoard) goal = motley_board_new (&shape);
  g_autoptr (GHashTable) reached = explore (goal, counts);

  if (puzzle->counts[0] > 0)
    g_assert_cmpmem (counts, sizeof counts, puzzle->counts, sizeof puzzle->counts);
  check_verdicts (reached, goal);
}

static void
test_given_goals (void)
{
  static const char *const headers[] = { "ksquare 2", "ksquare 3", "slide 3x2", "slide 5x1" };

  for (guint seed = 0; seed < 5 * G_N_ELEMENTS (headers); seed++)
    {
      guint counts[G_N_ELEMENTS (puzzles->counts)] = { 0 };
      g_autoptr (MotleyBoard) goal = test_deal_with_goal (headers[seed / 5], seed);
      g_autoptr (GHashTable) reached = NULL;

      motley_board_reset (goal);
      reached = explore (goal, counts);
      check_verdicts (reached, goal);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (guint i = 0; i < G_N_ELEMENTS (puzzles); i++)
    {
      g_autofree char *path = g_strconcat ("/reachability/", puzzles[i].header, NULL);

      g_test_add_data_func (g_strdelimit (path, " ", '-'), &puzzles[i], test_puzzle);
    }
  g_test_add_func ("/reachability/given-goals", test_given_goals);
  return g_test_run ();
}
