#pragma once

#include "game/coach/review-job.h"
#include "game/workspace.h"

/* Review: surveys some moves in the background, and puts any point of them on show. The reviewed
 * game is never changed. The review ends when a game with another start comes on show.
 *
 * ::changed: the figures, the job or the cursor changed. */
#define MOTLEY_TYPE_REVIEWER (motley_reviewer_get_type ())
G_DECLARE_FINAL_TYPE (MotleyReviewer, motley_reviewer, MOTLEY, REVIEWER, GObject)

MotleyReviewer *motley_reviewer_new (MotleyWorkspace *workspace);

/* It reviews a playback that is not the solver's, else the game's moves, else the solver's answer.
 * Fails with MOTLEY_ERROR_LIMIT. */
gboolean motley_reviewer_can_begin (MotleyReviewer *self);
gboolean motley_reviewer_begin (MotleyReviewer *self, GError **error);
void motley_reviewer_end (MotleyReviewer *self);

/* NULL unless there is a review. All that follows needs one. */
MotleyReviewJob *motley_reviewer_get_job (MotleyReviewer *self);

/* Goes on until every figure is exact, or the job is stopped. */
void motley_reviewer_search_longer (MotleyReviewer *self);

/* These show a playback, paused after @position of the reviewed moves. The second goes on from
 * there by the best known line. */
void motley_reviewer_show (MotleyReviewer *self, gsize position);
void motley_reviewer_show_better (MotleyReviewer *self, gsize position);

/* Starts a game with the first @position moves made. */
void motley_reviewer_try_again (MotleyReviewer *self, gsize position);

/* Where such a playback stands. */
typedef struct
{
  gsize position;
  gsize fork;   /* where it leaves the reviewed moves; their length if it never does */
  gsize length; /* of the playback */
} MotleyReviewCursor;

gboolean motley_reviewer_get_cursor (MotleyReviewer *self, MotleyReviewCursor *cursor);
