#include <math.h>

#include "answers.h"
#include "solve/sliding/drift/sweep.h"
#include "support/boards.h"
#include "support/cache.h"
#include "train/trainer.h"

/* Turned, mirrored, or seen from its other end, a pair is the same pair. */
static void
test_pairs (void)
{
  const MotleyPairs *pairs = motley_pairs_get (3);
  guint8 one = motley_pairs_find_symbol (3, (int[]){ 2, -1, 0 });
  guint8 other = motley_pairs_find_symbol (3, (int[]){ -9, 0, 1 });
  guint number = motley_pairs_get_number (pairs, one, 1, other);
  guint8 turned[MOTLEY_N_SYMBOLS];

  g_assert_cmpuint (other, ==, motley_pairs_find_symbol (3, (int[]){ -2, 0, 1 }));
  g_assert_cmpuint (motley_pairs_get_number (pairs, other, 0, one), ==, number);
  g_assert_cmpuint (motley_pairs_get_number (pairs, one, 0, other), !=, number);

  motley_pairs_turn_symbols (pairs, (guint8[]){ 5, 0, 3 }, turned);
  g_assert_cmpuint (turned[one], ==, motley_pairs_find_symbol (3, (int[]){ 0, -2, -1 }));
  g_assert_cmpuint (motley_pairs_get_number (pairs, turned[one], 2, turned[other]), ==, number);
}

/* If this fails, the terms have changed and the scores need training again. */
static void
test_weights_fit (void)
{
  for (MotleyScoreKind kind = 0; kind < MOTLEY_N_SCORE_KINDS; kind++)
    for (guint n_axes = 2; n_axes <= MOTLEY_N_AXES; n_axes++)
      {
        g_autoptr (GBytes) file = motley_train (&(MotleyTraining){ kind, n_axes, 0, 1 }, NULL);
        g_autoptr (MotleyScore) untrained = motley_score_new (n_axes, file);
        const MotleyScore *shipped = motley_score_get (kind, n_axes);

        g_assert_cmpuint (shipped->n_tiers, ==, untrained->n_tiers);
        g_assert_cmpuint (shipped->n_weights, ==, untrained->n_weights);
      }
}

static void
test_training_repeats (void)
{
  MotleyTraining training = { MOTLEY_SCORE_SWEEP, 2, .n_games = 1, .seed = 1 };
  g_autoptr (GBytes) first = motley_train (&training, NULL);
  g_autoptr (GBytes) again = motley_train (&training, NULL);
  g_autoptr (GBytes) other = NULL;

  training.seed = 2;
  other = motley_train (&training, NULL);
  g_assert_true (g_bytes_equal (first, again));
  g_assert_false (g_bytes_equal (first, other));
}

static gsize
sweep_after (guint n_games, const MotleyBoard *board)
{
  g_autoptr (GBytes) file =
      motley_train (&(MotleyTraining){ MOTLEY_SCORE_SWEEP, 2, n_games, 1 }, NULL);
  g_autoptr (MotleyScore) score = motley_score_new (2, file);
  g_autoptr (MotleySearch) search =
      motley_search_new (board, &(MotleyBudget){ .n_threads = 1 }, NULL, NULL, NULL);
  g_autoptr (MotleyBox) box = motley_box_new (board);
  g_autoptr (MotleyPlan) plan = motley_plan_new (box);
  g_autoptr (MotleyBuilder) builder = motley_builder_new (box, plan);
  MotleyPace pace = motley_pace_start (search, INFINITY, 50);

  motley_sweep (builder, score, &pace);
  g_assert_true (motley_builder_finish (builder, search));
  return motley_move_list_get_length (box->moves);
}

static void
test_training_helps (void)
{
  g_autoptr (MotleyBoard) board = test_wander ("slide 16x16", 6000, 1);

  if (!g_test_slow ())
    {
      g_test_skip ("slow");
      return;
    }
  g_assert_cmpfloat (sweep_after (60, board), <, 0.85 * sweep_after (0, board));
}

/* The same effort gives the same moves, and more never gives more. */
static void
test_effort (void)
{
  static const char *const headers[] = { "slide 7x6", "slide 16x15", "slide 6x6x6" };

  for (guint i = 0; i < G_N_ELEMENTS (headers); i++)
    {
      g_autoptr (MotleyBoard) board = test_deal (headers[i], i);
      g_autoptr (MotleySolution) less = solve_checked (board, (MotleyBudget){ .effort = 0.04 });
      g_autoptr (MotleySolution) again = solve_checked (board, (MotleyBudget){ .effort = 0.04 });
      g_autoptr (MotleySolution) more = solve_checked (board, (MotleyBudget){ .effort = 0.09 });
      gsize length = motley_solution_get_length (less);

      g_assert_cmpuint (motley_solution_get_length (again), ==, length);
      for (gsize j = 0; j < length; j++)
        g_assert_cmpuint (motley_move_list_get (again->moves, j), ==,
                          motley_move_list_get (less->moves, j));
      g_assert_cmpuint (motley_solution_get_length (more), <=, length);
      g_assert_cmpuint (length, <, 2 * motley_sliding_manhattan (board));
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  test_use_private_cache ();
  g_test_add_func ("/sliding/learnt/pairs", test_pairs);
  g_test_add_func ("/sliding/learnt/weights-fit", test_weights_fit);
  g_test_add_func ("/sliding/learnt/training-repeats", test_training_repeats);
  g_test_add_func ("/sliding/learnt/training-helps", test_training_helps);
  g_test_add_func ("/sliding/learnt/effort", test_effort);
  return g_test_run ();
}
