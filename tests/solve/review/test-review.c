#include "core/error.h"
#include "solve/review/review.h"
#include "solve/teach/lesson.h"
#include "support/boards.h"

/* From every board that can reach the goal of @model to its distance, by breadth-first search. */
static GHashTable *
map_distances (const MotleyBoard *model)
{
  GHashTable *distances = g_hash_table_new_full (test_hash_board, test_boards_equal,
                                                 (GDestroyNotify) motley_board_free, NULL);
  GQueue queue = G_QUEUE_INIT;
  MotleyBoard *board = motley_board_dup_goal (model);

  g_hash_table_insert (distances, board, GUINT_TO_POINTER (0));
  for (; board != NULL; board = g_queue_pop_head (&queue))
    for (guint move = 0; move < test_count_moves (board); move++)
      {
        g_autoptr (MotleyBoard) next = motley_board_copy (board);
        guint distance = GPOINTER_TO_UINT (g_hash_table_lookup (distances, board));

        if (!motley_board_move (next, move) || g_hash_table_contains (distances, next))
          continue;
        g_queue_push_tail (&queue, next);
        g_hash_table_insert (distances, g_steal_pointer (&next), GUINT_TO_POINTER (distance + 1));
      }
  return distances;
}

/* Some moves at random and then, to @finish, the by-hand method. */
static MotleyMoveList *
play (const MotleyBoard *start, guint n_random, gboolean finish)
{
  g_autoptr (MotleyBoard) board = motley_board_copy (start);
  MotleyMoveList *moves = test_random_moves (start, n_random);
  g_autoptr (MotleyLesson) lesson = NULL;

  motley_move_list_replay (moves, board, 0, n_random);
  lesson = motley_lesson_new (board, NULL);
  for (gsize i = 0; finish && i < motley_move_list_get_length (lesson->moves); i++)
    motley_move_list_push (moves, motley_move_list_get (lesson->moves, i));
  return moves;
}

/* Every figure is the length of a real line and, given @distances, brackets the true one. */
static void
check_figures (const MotleyReview *review, GHashTable *distances)
{
  g_autoptr (MotleyBoard) board = motley_board_copy (review->start);
  gsize n_inexact = 0;

  for (gsize position = 0; position <= review->length; position++)
    {
      const MotleyToGo *figure = &review->figures[position];
      g_autoptr (MotleyMoveList) line = motley_review_dup_line (review, position);

      test_assert_solves (board, line);
      g_assert_cmpuint (motley_move_list_get_length (line), ==, figure->upper);
      g_assert_cmpuint (figure->lower, <=,
                        distances != NULL
                            ? GPOINTER_TO_UINT (g_hash_table_lookup (distances, board))
                            : figure->upper);
      if (position > 0)
        g_assert_cmpint (ABS ((int) figure->upper - (int) figure[-1].upper), ==, 1);
      n_inexact += !motley_to_go_is_exact (figure);
      motley_move_list_replay (review->moves, board, position, MIN (position + 1, review->length));
    }
  g_assert_cmpuint (review->n_inexact, ==, n_inexact);
}

static MotleyReview *
survey (const MotleyBoard *start, MotleyMoveList *moves, MotleyBudget budget)
{
  MotleyReview *review = motley_review_new (start, moves, NULL);

  g_assert_true (motley_review_survey (review, &budget, NULL, NULL, NULL, NULL));
  return review;
}

static void
test_against_exhaustive_search (void)
{
  const char *headers[] = { "slide 3x2", "slide 2x4", "slide 2x2x2", "slide 5x1", "ksquare 1",
                            "ksquare 2", "ksquare 3", "ksquare 4",   "slide 3x3" };

  for (guint i = 0; i < G_N_ELEMENTS (headers) - (g_test_slow () ? 0 : 2); i++)
    {
      g_autoptr (MotleyBoard) start =
          i % 2 ? test_deal (headers[i], i) : test_deal_with_goal (headers[i], i);
      g_autoptr (GHashTable) distances = map_distances (start);

      for (guint game = 0; game < 8; game++)
        {
          g_autoptr (MotleyMoveList) moves = play (start, 7 * (game / 2), game % 2);
          g_autoptr (MotleyReview) review = survey (start, moves, (MotleyBudget){ .n_threads = 1 });

          g_assert_cmpuint (review->n_inexact, ==, 0);
          check_figures (review, distances);
        }
    }
}

static void
test_estimates (void)
{
  const char *headers[] = { "slide 6x6", "ksquare 14" };

  for (guint i = 0; i < 2 * G_N_ELEMENTS (headers); i++)
    {
      g_autoptr (MotleyBoard) start = test_deal (headers[i / 2], i);
      g_autoptr (MotleyMoveList) moves = play (start, 20, i % 2);
      MotleyBudget budget = { .timed = i % 2 == 0, .effort = 0.15 };
      g_autoptr (MotleyReview) review = survey (start, moves, budget);

      g_assert_cmpuint (review->n_inexact, >, 0);
      g_assert_true (budget.timed || review->figures[0].upper < review->length);
      check_figures (review, NULL);
    }
}

static void
test_stretches (void)
{
  /* The shortest answer is DDLUUL. */
  g_autoptr (MotleyBoard) start = test_board ("slide 3x3", "4 1 3/7 2 6/0 5 8");
  g_autoptr (MotleyMoveList) moves = test_spell ("DUDDLUULDDRLUU");
  g_autoptr (MotleyReview) review = survey (start, moves, (MotleyBudget){ 0 });

  g_assert_cmpuint (review->figures[0].upper, ==, 6);
  g_assert_cmpuint (motley_review_count_lost (review, 0, review->length), ==, 8);
  g_assert_cmpuint (review->n_stretches, ==, 2);
  g_assert_cmpuint (review->stretches[0].from, ==, 8);
  g_assert_cmpuint (review->stretches[0].to, ==, 11);
  g_assert_cmpuint (review->stretches[0].lost, ==, 6);
  g_assert_true (review->stretches[0].exact);
  g_assert_cmpuint (review->stretches[1].from, ==, 1);
  g_assert_cmpuint (review->stretches[1].lost, ==, 2);
}

static void
test_perfect_play_takes_one_search (void)
{
  g_autoptr (MotleyBoard) start = test_deal ("slide 3x3", 1);
  g_autoptr (MotleySolution) best = NULL;
  g_autoptr (MotleyReview) review = NULL;

  motley_solve (start, &(MotleyBudget){ 0 }, &best, NULL, NULL, NULL, NULL);
  review = survey (start, best->moves, (MotleyBudget){ 0 });
  g_assert_cmpuint (review->n_inexact, ==, 0);
  g_assert_cmpuint (review->n_stretches, ==, 0);
  for (gsize position = 0; position <= review->length; position++)
    g_assert_cmpint (review->figures[position].searched, ==, position == 0);
}

static void
test_limits (void)
{
  g_autoptr (MotleyBoard) large = test_deal ("slide 101x100", 1);
  g_autoptr (MotleyBoard) small = test_deal ("ksquare 2", 1);
  g_autoptr (MotleyMoveList) none = motley_move_list_new (large->rules);
  g_autoptr (MotleyMoveList) many = play (small, 1000001, FALSE);
  g_autoptr (GError) error = NULL;

  g_assert_null (motley_review_new (large, none, &error));
  g_assert_error (error, MOTLEY_ERROR, MOTLEY_ERROR_LIMIT);
  g_clear_error (&error);
  g_assert_null (motley_review_new (small, many, &error));
  g_assert_error (error, MOTLEY_ERROR, MOTLEY_ERROR_LIMIT);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/review/against-exhaustive-search", test_against_exhaustive_search);
  g_test_add_func ("/review/estimates", test_estimates);
  g_test_add_func ("/review/stretches", test_stretches);
  g_test_add_func ("/review/perfect-play-takes-one-search", test_perfect_play_takes_one_search);
  g_test_add_func ("/review/limits", test_limits);
  return g_test_run ();
}
