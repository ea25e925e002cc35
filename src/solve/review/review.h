#pragma once

#include "solve/solve.h"

#define MOTLEY_REVIEW_DEFAULT_SECONDS 6.0
#define MOTLEY_REVIEW_MAX_STRETCHES 3

/* The moves still needed from one position lie between two bounds. */
typedef struct
{
  guint lower;
  guint upper; /* the length of a known line; MOTLEY_REVIEW_UNKNOWN while there is none */
  guint line;  /* private */
  gboolean searched;
} MotleyToGo;

#define MOTLEY_REVIEW_UNKNOWN G_MAXUINT

/* The moves between two positions, which brought the goal nearer by @lost less than they might. */
typedef struct
{
  gsize from, to;
  gsize lost;
  gboolean exact;
} MotleyStretch;

/* What is known about every position of a game. Position i comes after i moves. */
typedef struct
{
  MotleyBoard *start;
  MotleyMoveList *moves;
  gsize length;
  MotleyToGo *figures; /* @length + 1 of them */
  gsize n_inexact;

  MotleyStretch stretches[MOTLEY_REVIEW_MAX_STRETCHES]; /* the costliest first */
  guint n_stretches;

  /*< private >*/
  GArray *lines;
} MotleyReview;

/* @moves are legal from @start, which is solvable. Fails with MOTLEY_ERROR_LIMIT. */
MotleyReview *motley_review_new (const MotleyBoard *start, MotleyMoveList *moves, GError **error);
MotleyReview *motley_review_copy (const MotleyReview *review);
void motley_review_free (MotleyReview *review);

/* Called on the surveying thread, about ten times a second. */
typedef void (*MotleyReviewFunc) (const MotleyReview *review, double fraction, gpointer user_data);

/* Tightens the figures, blocking the calling thread. @budget is for all positions together. By
 * default it proves them where that is always quick, and elsewhere takes
 * MOTLEY_REVIEW_DEFAULT_SECONDS. Unless it fails or is cancelled, no figure is left unknown. */
gboolean motley_review_survey (MotleyReview *review,
                               const MotleyBudget *budget,
                               GCancellable *cancellable,
                               MotleyReviewFunc report,
                               gpointer user_data,
                               GError **error);

/* Takes note of a @solution of the board at @position, and of all that follows from it. */
void motley_review_record (MotleyReview *review, gsize position, const MotleySolution *solution);

/* Brings the stretches up to date with the figures. */
void motley_review_find_stretches (MotleyReview *review);

/* The best known way to the goal from @position, whose figure is not unknown. */
MotleyMoveList *motley_review_dup_line (const MotleyReview *review, gsize position);

static inline gboolean
motley_to_go_is_exact (const MotleyToGo *figure)
{
  return figure->lower == figure->upper;
}

/* Whether it says anything of its own, rather than repeat a neighbour's estimate. */
static inline gboolean
motley_to_go_is_telling (const MotleyToGo *figure)
{
  return figure->searched || motley_to_go_is_exact (figure);
}

/* How many more moves were made between two known positions than they brought the goal nearer. */
static inline gsize
motley_review_count_lost (const MotleyReview *review, gsize from, gsize to)
{
  return to - from + review->figures[to].upper - review->figures[from].upper;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MotleyReview, motley_review_free)
