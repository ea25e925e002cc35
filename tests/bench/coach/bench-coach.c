/* How long the by-hand answers are, and what a review saves over solving each position afresh. */

#include "core/scramble.h"
#include "harness.h"
#include "solve/review/review.h"
#include "solve/teach/lesson.h"

#define N_REVIEWED_GAMES 12

static void
measure_lessons (const char *header, guint count, double target)
{
  g_autoptr (BenchBoards) boards = bench_deal (header, count, MOTLEY_SCRAMBLE_UNIFORM);
  g_autoptr (GTimer) timer = g_timer_new ();
  double n_moves = 0, n_stages = 0;

  for (guint i = 0; i < count; i++)
    {
      g_autoptr (MotleyLesson) lesson = motley_lesson_new (boards->boards->pdata[i], NULL);

      n_moves += motley_move_list_get_length (lesson->moves);
      n_stages += lesson->stages->len;
    }
  g_timer_stop (timer);
  if (target > 0)
    bench_at_most (n_moves / count, target, "moves", "%s: mean of %u", header, count);
  else
    bench_note (n_moves / count, "moves", "%s: mean of %u", header, count);
  bench_note (n_moves / n_stages, "moves", "%s: a stage", header);
  bench_note (1000 * g_timer_elapsed (timer, NULL) / count, "ms", "%s: a lesson", header);
}

static double
time_review (const MotleyBoard *start, MotleyMoveList *moves, gsize *n_searched)
{
  g_autoptr (GTimer) timer = g_timer_new ();
  g_autoptr (MotleyReview) review = motley_review_new (start, moves, NULL);

  motley_review_survey (review, &(MotleyBudget){ 0 }, NULL, NULL, NULL, NULL);
  g_assert (review->n_inexact == 0);
  for (gsize position = 0; position <= review->length; position++)
    *n_searched += review->figures[position].searched;
  return g_timer_elapsed (timer, NULL);
}

static double
time_afresh (const MotleyBoard *start, const MotleyMoveList *moves)
{
  g_autoptr (MotleyBoard) board = motley_board_copy (start);
  double seconds = 0;

  for (gsize i = 0; i < motley_move_list_get_length (moves); i++)
    {
      seconds += bench_solve (board, &(MotleyBudget){ 0 }).seconds;
      motley_board_move (board, motley_move_list_get (moves, i));
    }
  return seconds;
}

/* The games are by-hand answers, which lose moves as a careful person does. */
static void
measure_reviews (void)
{
  g_autoptr (BenchBoards) boards =
      bench_deal ("slide 4x4", N_REVIEWED_GAMES, MOTLEY_SCRAMBLE_UNIFORM);
  double reviewing = 0, afresh = 0;
  gsize n_searched = 0, n_moves = 0;

  for (guint i = 0; i < N_REVIEWED_GAMES; i++)
    bench_solve (boards->boards->pdata[i], &(MotleyBudget){ 0 }); /* builds the tables */
  for (guint i = 0; i < N_REVIEWED_GAMES; i++)
    {
      const MotleyBoard *start = boards->boards->pdata[i];
      g_autoptr (MotleyLesson) game = motley_lesson_new (start, NULL);

      reviewing += time_review (start, game->moves, &n_searched);
      afresh += time_afresh (start, game->moves);
      n_moves += motley_move_list_get_length (game->moves);
    }
  bench_note (1000 * reviewing / N_REVIEWED_GAMES, "ms", "reviewing a game");
  bench_note (1000 * afresh / N_REVIEWED_GAMES, "ms", "solving its positions afresh");
  bench_note (100.0 * n_searched / n_moves, "%", "positions that needed a search");
  bench_at_most (reviewing / afresh, 1, "times", "the one over the other");
}

int
main (int argc, char **argv)
{
  bench_init (argc, argv, NULL);
  if (bench_section ("lessons", "By-hand answers to uniform boards"))
    {
      measure_lessons ("slide 3x3", 1000, 0);
      measure_lessons ("slide 4x4", 1000, 110);
      measure_lessons ("slide 3x3x3", 1000, 200);
      measure_lessons ("ksquare 4", 1000, 0);
      measure_lessons ("slide 30x30", 3, 0);
      measure_lessons ("slide 10x10x10", 3, 0);
      measure_lessons ("ksquare 30", 3, 0);
    }
  if (bench_section ("reviews", "Reviews of 15-puzzle games, with the tables cached"))
    measure_reviews ();
  return bench_finish ();
}
