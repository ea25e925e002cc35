#include "game/coach/review-job.h"

typedef struct
{
  MotleyMailbox mailbox;
  MotleyReview *posted; /* NULL once it has been collected */
  double fraction;

  MotleyReview *review;
  MotleyBudget budget;
} Work;

struct _MotleyReviewJob
{
  MotleyJob parent_instance;

  MotleyReview *review;
  double fraction;
};

G_DEFINE_FINAL_TYPE (MotleyReviewJob, motley_review_job, MOTLEY_TYPE_JOB)

static void
post_progress (const MotleyReview *review, double fraction, gpointer data)
{
  Work *work = data;
  MotleyReview *copy = motley_review_copy (review);

  g_mutex_lock (&work->mailbox.lock);
  g_clear_pointer (&work->posted, motley_review_free);
  work->posted = copy;
  work->fraction = fraction;
  g_mutex_unlock (&work->mailbox.lock);
}

static void
run (gpointer data, GCancellable *cancellable, GError **error)
{
  Work *work = data;
  g_autoptr (MotleyReview) review = g_steal_pointer (&work->review);

  motley_review_survey (review, &work->budget, cancellable, post_progress, work, error);
  post_progress (review, 1, work);
}

static gboolean
collect (MotleyJob *job, gpointer data)
{
  MotleyReviewJob *self = MOTLEY_REVIEW_JOB (job);
  Work *work = data;

  if (work->posted == NULL)
    return FALSE;
  motley_review_free (self->review);
  self->review = g_steal_pointer (&work->posted);
  self->fraction = work->fraction;
  return TRUE;
}

static void
clear_work (gpointer work)
{
  g_clear_pointer (&((Work *) work)->posted, motley_review_free);
}

static void
motley_review_job_finalize (GObject *object)
{
  motley_review_free (MOTLEY_REVIEW_JOB (object)->review);
  G_OBJECT_CLASS (motley_review_job_parent_class)->finalize (object);
}

static void
motley_review_job_class_init (MotleyReviewJobClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = motley_review_job_finalize;
  MOTLEY_JOB_CLASS (klass)->run = run;
  MOTLEY_JOB_CLASS (klass)->collect = collect;
  MOTLEY_JOB_CLASS (klass)->clear_work = clear_work;
}

static void
motley_review_job_init (MotleyReviewJob *self G_GNUC_UNUSED)
{
}

MotleyReviewJob *
motley_review_job_new (const MotleyReview *review, const MotleyBudget *budget)
{
  MotleyReviewJob *self = g_object_new (MOTLEY_TYPE_REVIEW_JOB, NULL);
  Work *work = g_new0 (Work, 1);

  self->review = motley_review_copy (review);
  work->review = motley_review_copy (review);
  work->budget = *budget;
  motley_job_start (MOTLEY_JOB (self), &work->mailbox);
  return self;
}

const MotleyReview *
motley_review_job_get_review (MotleyReviewJob *self)
{
  return self->review;
}

double
motley_review_job_get_fraction (MotleyReviewJob *self)
{
  return self->fraction;
}
