#pragma once

#include "solve/review/review.h"

/* One run of motley_review_survey() on a worker thread. It emits ::changed on the main thread as
 * the figures come in, and once more at the end. Dropping the last reference cancels it. */
#define MOTLEY_TYPE_REVIEW_JOB (motley_review_job_get_type ())
G_DECLARE_FINAL_TYPE (MotleyReviewJob, motley_review_job, MOTLEY, REVIEW_JOB, GObject)

/* Goes on from a copy of @review. */
MotleyReviewJob *motley_review_job_new (const MotleyReview *review, const MotleyBudget *budget);

/* Ends the survey soon, keeping its figures. */
void motley_review_job_stop (MotleyReviewJob *self);
gboolean motley_review_job_is_running (MotleyReviewJob *self);

/* Both are valid until the next ::changed. The error is NULL unless the survey failed. */
const MotleyReview *motley_review_job_get_review (MotleyReviewJob *self);
const GError *motley_review_job_get_error (MotleyReviewJob *self);

double motley_review_job_get_fraction (MotleyReviewJob *self);

/* Blocks until every worker has ended. For quitting, once the jobs are dropped. */
void motley_review_job_wait_for_all (void);
