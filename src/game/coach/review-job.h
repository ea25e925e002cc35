#pragma once

#include "game/job.h"
#include "solve/review/review.h"

/* One run of motley_review_survey(). */
#define MOTLEY_TYPE_REVIEW_JOB (motley_review_job_get_type ())
G_DECLARE_FINAL_TYPE (MotleyReviewJob, motley_review_job, MOTLEY, REVIEW_JOB, MotleyJob)

/* Goes on from a copy of @review. */
MotleyReviewJob *motley_review_job_new (const MotleyReview *review, const MotleyBudget *budget);

/* Valid until the next ::changed. */
const MotleyReview *motley_review_job_get_review (MotleyReviewJob *self);

double motley_review_job_get_fraction (MotleyReviewJob *self);
