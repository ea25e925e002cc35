/* Each method alone, on several threads. A search replays what it is offered, and a wrong answer
 * is a fatal warning. */

#include "common.h"
#include "core/scramble.h"
#include "solve/ksquare/beam/beam.h"
#include "solve/ksquare/commutators.h"
#include "solve/ksquare/exact/exact.h"
#include "solve/ksquare/retime.h"
#include "solve/ksquare/schedules/blocks.h"
#include "support/boards.h"
#include "support/cache.h"

/* Longer than any test may take, where something other than the clock ends a method. */
#define AMPLE_SECONDS 1000

typedef struct
{
  MotleyBoard *board;
  MotleyOrbitGrid *grid;
  GCancellable *cancellable;
  MotleySearch *search;
  guint64 good_enough;
} Trial;

static void
cancel_when_good (const MotleyProgress *progress, gpointer data)
{
  Trial *trial = data;

  if (progress->best != NULL && motley_solution_get_length (progress->best) <= trial->good_enough)
    g_cancellable_cancel (trial->cancellable);
}

/* Takes @board. The search starts with the commutators' answer. */
static Trial *
start_trial (MotleyBoard *board, gsize memory)
{
  Trial *trial = g_new0 (Trial, 1);
  g_autoptr (MotleyMoveList) moves = motley_move_list_new (board->rules);
  g_autoptr (MotleyOrbitGrid) rest = motley_orbit_grid_new (board);

  trial->board = board;
  trial->grid = motley_orbit_grid_copy (rest);
  trial->cancellable = g_cancellable_new ();
  trial->search = motley_search_new (board, &(MotleyBudget){ .n_threads = 2, .memory = memory },
                                     trial->cancellable, cancel_when_good, trial);
  g_assert_true (motley_commutators_finish (rest, moves, G_MAXUINT64, trial->search));
  g_assert_true (motley_search_offer (trial->search, moves));
  return trial;
}

static void
free_trial (Trial *trial)
{
  motley_search_free (trial->search);
  g_object_unref (trial->cancellable);
  motley_orbit_grid_free (trial->grid);
  motley_board_free (trial->board);
  g_free (trial);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Trial, free_trial)

static guint64
get_length (const Trial *trial)
{
  return motley_search_get_best_length (trial->search);
}

static void
test_grid_follows_board (void)
{
  for (guint k = 2; k <= 9; k++)
    {
      g_autoptr (Trial) trial = start_trial (deal_ksquare (k, MOTLEY_SCRAMBLE_UNIFORM, k), 0);

      g_assert_cmpuint (get_length (trial) % 2, ==,
                        motley_orbit_grid_get_length_parity (trial->grid));
      for (guint move = 0; move < 2 * k; move++)
        {
          g_autoptr (MotleyOrbitGrid) read = NULL;
          gsize size = trial->grid->n_bands * trial->grid->n_bands;

          motley_board_move (trial->board, move);
          motley_orbit_grid_flip (trial->grid, move);
          read = motley_orbit_grid_new (trial->board);
          g_assert_cmpmem (read->orbits, size, trial->grid->orbits, size);
        }
    }
}

static void
test_threads_agree (void)
{
  for (guint k = 7; k <= 8; k++)
    for (guint i = 0; i < 8; i++)
      {
        guint length = 0;
        g_autoptr (MotleyBoard) board = read_known (k, i, &length);

        for (guint n_threads = 1; n_threads <= 3; n_threads++)
          g_assert_cmpuint (prove_shortest (board, (MotleyBudget){ .n_threads = n_threads }), ==,
                            length);
      }
}

static void
test_blocks (void)
{
  static const struct
  {
    guint k, counting_bound;
  } sizes[] = { { 20, 78 }, { 21, 82 }, { 50, 372 }, { 101, 1276 } };

  for (guint i = 0; i < G_N_ELEMENTS (sizes); i++)
    {
      g_autoptr (Trial) sketched =
          start_trial (deal_ksquare (sizes[i].k, MOTLEY_SCRAMBLE_UNIFORM, i), 0);
      g_autoptr (Trial) searched = start_trial (motley_board_copy (sketched->board), 0);
      guint64 by_commutators = get_length (searched);

      motley_blocks_sketch (sketched->grid, sketched->search);
      g_assert_cmpuint (get_length (sketched), <, 2.4 * sizes[i].counting_bound);
      motley_blocks_search (searched->grid, searched->search, 0.05, 1);
      g_assert_cmpuint (get_length (searched), <, by_commutators);
    }
}

/* The memory sets the width. */
static void
test_beam (void)
{
  for (guint k = 11; k <= 12; k++)
    {
      g_autoptr (Trial) trial = start_trial (deal_ksquare (k, MOTLEY_SCRAMBLE_UNIFORM, k), 1 << 20);

      motley_beam_search (trial->grid, trial->search, AMPLE_SECONDS, 1);
      g_assert_cmpuint (get_length (trial), <=, 52);
    }
}

static void
test_beams_in_parallel (void)
{
  g_autoptr (Trial) trial = start_trial (deal_ksquare (9, MOTLEY_SCRAMBLE_UNIFORM, 1), 0);
  guint64 before = get_length (trial);

  motley_beam_search (trial->grid, trial->search, 0.05, 1);
  g_assert_cmpuint (get_length (trial), <, before);
}

static void
test_retime (void)
{
  for (guint k = 60; k <= 61; k++)
    {
      g_autoptr (Trial) trial = start_trial (deal_ksquare (k, 30, k), 0);

      trial->good_enough = 30;
      motley_retime_search (trial->grid, trial->search, AMPLE_SECONDS, 1);
      g_assert_cmpuint (get_length (trial), <=, 30);
    }
}

/* With every row flipped, the bands that look untouched are not. The bound must allow for that. */
static void
test_kernel_is_honest (void)
{
  const guint k = 34;
  MotleyShape shape = motley_shape_ksquare (k);
  MotleyBoard *board = motley_board_new (&shape);
  g_autoptr (MotleyKernel) kernel = NULL;
  g_autoptr (Trial) trial = NULL;
  guint n_flips = 0;

  for (guint line = 0; line < k / 2; line++)
    n_flips += motley_board_move (board, motley_flip_row (line));
  trial = start_trial (board, 0);
  kernel = motley_kernel_new (trial->grid);
  if (kernel != NULL)
    motley_exact_search (kernel, MOTLEY_PARTS_SMALL, trial->search, AMPLE_SECONDS);
  g_assert_cmpuint (motley_search_get_bound (trial->search), <=, n_flips);
  g_assert_cmpuint (get_length (trial), ==, n_flips);
}

int
main (int argc, char **argv)
{
  test_use_private_cache ();
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/ksquare/methods/grid-follows-board", test_grid_follows_board);
  g_test_add_func ("/ksquare/methods/threads-agree", test_threads_agree);
  g_test_add_func ("/ksquare/methods/blocks", test_blocks);
  g_test_add_func ("/ksquare/methods/beam", test_beam);
  g_test_add_func ("/ksquare/methods/beams-in-parallel", test_beams_in_parallel);
  g_test_add_func ("/ksquare/methods/retime", test_retime);
  g_test_add_func ("/ksquare/methods/kernel-is-honest", test_kernel_is_honest);
  return g_test_run ();
}
