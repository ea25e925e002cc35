#include "game/coach/review-job.h"

#include "game/pending-work.h"

#define POLL_MILLISECONDS 100

typedef struct
{
  MotleyReview *review;
  double fraction;
  GError *error;
} Report;

/* All that the worker sees. The task owns it, and the job holds the task. */
typedef struct
{
  MotleyReview *review;
  MotleyBudget budget;

  GMutex lock;
  Report mailbox; /* its review is NULL once it has been read */
} Work;

struct _MotleyReviewJob
{
  GObject parent_instance;

  GTask *task;
  guint poll_source;
  Report latest;
};

G_DEFINE_FINAL_TYPE (MotleyReviewJob, motley_review_job, G_TYPE_OBJECT)

static guint changed_signal;
static MotleyPendingWork workers;

static void
clear_report (Report *report)
{
  g_clear_pointer (&report->review, motley_review_free);
  g_clear_error (&report->error);
}

/* Takes what @report holds. */
static void
post (Work *work, Report report)
{
  g_mutex_lock (&work->lock);
  clear_report (&work->mailbox);
  work->mailbox = report;
  g_mutex_unlock (&work->lock);
}

static void
work_free (gpointer data)
{
  Work *work = data;

  post (work, (Report){ 0 });
  g_mutex_clear (&work->lock);
  g_free (work);
}

static void
post_progress (const MotleyReview *review, double fraction, gpointer work)
{
  post (work, (Report){ motley_review_copy (review), fraction, NULL });
}

static void
survey_in_thread (GTask *task,
                  gpointer source G_GNUC_UNUSED,
                  gpointer data G_GNUC_UNUSED,
                  GCancellable *cancellable)
{
  Work *work = g_task_get_task_data (task);
  GError *error = NULL;

  motley_review_survey (work->review, &work->budget, cancellable, post_progress, work, &error);
  post (work, (Report){ g_steal_pointer (&work->review), 1, error });
  g_task_return_boolean (task, TRUE);
  motley_pending_work_end (&workers);
}

static gboolean
read_mailbox (gpointer data)
{
  g_autoptr (MotleyReviewJob) self = g_object_ref (data);
  Work *work = g_task_get_task_data (self->task);
  Report report;

  g_mutex_lock (&work->lock);
  report = work->mailbox;
  work->mailbox = (Report){ 0 };
  g_mutex_unlock (&work->lock);

  if (report.review != NULL)
    {
      clear_report (&self->latest);
      self->latest = report;
    }
  if (report.review != NULL || !motley_review_job_is_running (self))
    g_signal_emit (self, changed_signal, 0);
  return G_SOURCE_CONTINUE;
}

static void
on_task_completed (MotleyReviewJob *self)
{
  g_clear_handle_id (&self->poll_source, g_source_remove);
  read_mailbox (self);
}

static void
motley_review_job_finalize (GObject *object)
{
  MotleyReviewJob *self = MOTLEY_REVIEW_JOB (object);

  motley_review_job_stop (self);
  g_clear_handle_id (&self->poll_source, g_source_remove);
  g_object_unref (self->task);
  clear_report (&self->latest);
  G_OBJECT_CLASS (motley_review_job_parent_class)->finalize (object);
}

static void
motley_review_job_class_init (MotleyReviewJobClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = motley_review_job_finalize;
  changed_signal = g_signal_new ("changed", MOTLEY_TYPE_REVIEW_JOB, G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);
}

static void
motley_review_job_init (MotleyReviewJob *self G_GNUC_UNUSED)
{
}

MotleyReviewJob *
motley_review_job_new (const MotleyReview *review, const MotleyBudget *budget)
{
  MotleyReviewJob *self = g_object_new (MOTLEY_TYPE_REVIEW_JOB, NULL);
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  Work *work = g_new0 (Work, 1);

  self->latest.review = motley_review_copy (review);
  work->review = motley_review_copy (review);
  work->budget = *budget;
  g_mutex_init (&work->lock);

  self->task = g_task_new (NULL, cancellable, NULL, NULL);
  g_task_set_task_data (self->task, work, work_free);
  g_signal_connect_object (self->task, "notify::completed", G_CALLBACK (on_task_completed), self,
                           G_CONNECT_SWAPPED);
  self->poll_source = g_timeout_add (POLL_MILLISECONDS, read_mailbox, self);
  motley_pending_work_begin (&workers);
  g_task_run_in_thread (self->task, survey_in_thread);
  return self;
}

void
motley_review_job_stop (MotleyReviewJob *self)
{
  g_cancellable_cancel (g_task_get_cancellable (self->task));
}

gboolean
motley_review_job_is_running (MotleyReviewJob *self)
{
  return self->poll_source != 0;
}

const MotleyReview *
motley_review_job_get_review (MotleyReviewJob *self)
{
  return self->latest.review;
}

const GError *
motley_review_job_get_error (MotleyReviewJob *self)
{
  return self->latest.error;
}

double
motley_review_job_get_fraction (MotleyReviewJob *self)
{
  return self->latest.fraction;
}

void
motley_review_job_wait_for_all (void)
{
  motley_pending_work_wait (&workers);
}
