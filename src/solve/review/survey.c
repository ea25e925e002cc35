/* Chooses which positions of a game to solve, and for how long.
 *
 * A round takes every so-manyth position, then those halfway between, and so on: the graph has its
 * shape early, and a stop at any moment leaves it evenly filled. Each pass runs from the end to the
 * start, so that a position inherits the line of the easier one after it. */

#include "solve/review/review.h"

#include <math.h>

#include "solve/deadline.h"

#define REPORT_SECONDS 0.1

/* Estimates made in less time are too rough to compare. */
#define LEAST_SECONDS 0.04

/* Without a deadline, each round gives a position this much more time than the one before. */
#define GROWTH 4

/* Estimates are comparable only if they took equally long. So the start, whose figure matters most,
 * gets its greater share last, when the stretches have been chosen. */
#define START_SHARE 0.25

typedef struct
{
  MotleyReview *review;
  MotleyBudget budget;
  gboolean proves; /* whether every position is proven quickly */
  GCancellable *cancellable;
  GError *error;

  MotleyBoard *board;
  gsize position;

  MotleyDeadline deadline;
  double effort_spent;

  MotleyReviewFunc report;
  gpointer user_data;
  MotleyDeadline next_report;
} Survey;

/* In effort if there is one, or else in seconds. */
static double
get_allowance (const Survey *survey)
{
  if (survey->budget.effort > 0)
    return survey->budget.effort;
  return survey->budget.timed ? survey->budget.seconds : INFINITY;
}

static double
get_left (const Survey *survey)
{
  double seconds = motley_deadline_get_left (&survey->deadline);

  return survey->budget.effort > 0 && seconds > 0 ? survey->budget.effort - survey->effort_spent
                                                  : seconds;
}

static gboolean
is_over (const Survey *survey)
{
  return survey->review->n_inexact == 0 || survey->error != NULL ||
         g_cancellable_is_cancelled (survey->cancellable);
}

/* What is left for the rounds. */
static double
get_spare (const Survey *survey)
{
  if (survey->proves || isinf (get_left (survey)) ||
      motley_to_go_is_exact (&survey->review->figures[0]))
    return get_left (survey);
  return get_left (survey) - START_SHARE * get_allowance (survey);
}

static MotleyBudget
cut_budget (const Survey *survey, double share)
{
  MotleyBudget budget = survey->budget;
  double seconds = motley_deadline_get_left (&survey->deadline);

  budget.shortest |= survey->proves;
  if (budget.effort > 0)
    budget.effort = MAX (share, G_MINDOUBLE);
  else
    seconds = MIN (seconds, share);
  budget.timed = !isinf (seconds);
  budget.seconds = MAX (seconds, 0);
  return budget;
}

static void
solve_position (Survey *survey, gsize position, double share)
{
  MotleyReview *review = survey->review;
  const MotleyToGo *figure = &review->figures[position];
  MotleyBudget budget = cut_budget (survey, share);
  g_autoptr (MotleySolution) best = NULL;

  survey->position =
      motley_move_list_replay (review->moves, survey->board, survey->position, position);
  if (figure->upper != MOTLEY_REVIEW_UNKNOWN)
    {
      g_autoptr (MotleyMoveList) line = motley_review_dup_line (review, position);

      best = motley_solution_new (survey->board, line, figure->lower);
    }

  if (motley_solve (survey->board, &budget, &best, survey->cancellable, NULL, NULL,
                    &survey->error) == MOTLEY_OUTCOME_OUT_OF_TIME)
    survey->effort_spent += budget.effort;
  if (best != NULL && (motley_solution_is_shortest (best) || !is_over (survey)))
    motley_review_record (review, position, best);
}

static void
report_progress (Survey *survey)
{
  MotleyReview *review = survey->review;
  double fraction = 1 - (double) review->n_inexact / (review->length + 1);

  if (survey->report == NULL || !motley_deadline_has_passed (&survey->next_report))
    return;
  if (!isinf (get_left (survey)))
    fraction = MAX (fraction, 1 - get_left (survey) / get_allowance (survey));
  motley_review_find_stretches (review);
  survey->report (review, MIN (fraction, 1), survey->user_data);
  survey->next_report = motley_deadline_new (MOTLEY_CLOCK_TIME, REPORT_SECONDS);
}

/* A game's first figure is found whatever the time. Where proofs are quick, one that has to wait
 * for tables is worth it. */
static void
visit (Survey *survey, gsize position, double share)
{
  const MotleyToGo *figure = &survey->review->figures[position];

  if (motley_to_go_is_exact (figure) || is_over (survey) ||
      (get_spare (survey) <= 0 && figure->upper != MOTLEY_REVIEW_UNKNOWN))
    return;
  solve_position (survey, position, survey->proves ? MAX (get_left (survey) / 2, share) : share);
  report_progress (survey);
}

static void
run_round (Survey *survey, double share)
{
  gsize length = survey->review->length;

  visit (survey, 0, share);
  if (length > 0)
    visit (survey, length, share);
  for (gsize stride = (gsize) 1 << g_bit_storage (length); stride > 0; stride /= 2)
    for (gsize multiple = length / stride; multiple > 0; multiple--)
      if (multiple % 2 == 1 && multiple * stride < length)
        visit (survey, multiple * stride, share);
}

gboolean
motley_review_survey (MotleyReview *review,
                      const MotleyBudget *budget,
                      GCancellable *cancellable,
                      MotleyReviewFunc report,
                      gpointer user_data,
                      GError **error)
{
  g_autoptr (MotleyBoard) board = motley_board_copy (review->start);
  Survey survey = {
    .review = review,
    .budget = *budget,
    .proves = motley_solve_proves_by_default (&board->shape),
    .cancellable = cancellable,
    .board = board,
    .report = report,
    .user_data = user_data,
    .next_report = motley_deadline_new (MOTLEY_CLOCK_TIME, 0),
  };
  double share = LEAST_SECONDS / GROWTH;

  if (!survey.proves && !budget->timed && !budget->shortest && budget->effort <= 0)
    {
      survey.budget.timed = TRUE;
      survey.budget.seconds = MOTLEY_REVIEW_DEFAULT_SECONDS;
    }
  survey.deadline = motley_deadline_new (MOTLEY_CLOCK_TIME,
                                         survey.budget.timed ? survey.budget.seconds : INFINITY);
  while (!is_over (&survey))
    {
      double spare = get_spare (&survey);

      share = isinf (spare) ? GROWTH * share
                            : MAX (spare / review->n_inexact, MAX (share, LEAST_SECONDS));
      run_round (&survey, share);
      if (get_spare (&survey) <= 0)
        break;
    }

  motley_review_find_stretches (review);
  if (!is_over (&survey) && get_left (&survey) > 0)
    solve_position (&survey, 0, get_left (&survey));
  if (survey.error == NULL)
    return TRUE;
  g_propagate_error (error, survey.error);
  return FALSE;
}
