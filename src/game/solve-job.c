#include "game/solve-job.h"

#include "game/pending-work.h"

#define POLL_MILLISECONDS 100

/* All that the worker sees. The task owns it, and the job holds the task. */
typedef struct
{
  MotleyBoard *board;
  MotleyBudget budget;
  MotleySolution *known;

  GMutex lock;
  MotleyProgress mailbox; /* owns its answer and opening */
  MotleySolution *first;
  GError *error;
} Work;

struct _MotleySolveJob
{
  GObject parent_instance;

  GTask *task;
  gint64 started_at;
  guint poll_source;
  MotleyProgress progress; /* owns its answer and opening */
  MotleySolution *first;
  GError *error;
};

G_DEFINE_FINAL_TYPE (MotleySolveJob, motley_solve_job, G_TYPE_OBJECT)

static guint changed_signal;
static MotleyPendingWork workers;

static void
clear_progress (MotleyProgress *progress)
{
  g_clear_pointer (&progress->best, motley_solution_unref);
  g_clear_pointer (&progress->opening, motley_move_list_unref);
}

static void
copy_progress (MotleyProgress *to, const MotleyProgress *from)
{
  MotleyProgress earlier = *to;

  *to = *from;
  to->best =
      from->best != NULL ? motley_solution_ref (from->best) : g_steal_pointer (&earlier.best);
  if (to->opening != NULL)
    motley_move_list_ref (to->opening);
  clear_progress (&earlier);
}

static void
work_free (gpointer data)
{
  Work *work = data;

  /* Either thread may be the last to let go. */
  g_mutex_lock (&work->lock);
  motley_board_free (work->board);
  g_clear_pointer (&work->known, motley_solution_unref);
  g_clear_pointer (&work->first, motley_solution_unref);
  clear_progress (&work->mailbox);
  g_clear_error (&work->error);
  g_mutex_unlock (&work->lock);
  g_mutex_clear (&work->lock);
  g_free (work);
}

static void
post_progress (const MotleyProgress *progress, gpointer data)
{
  Work *work = data;

  g_mutex_lock (&work->lock);
  if (work->mailbox.best == NULL && progress->best != NULL)
    work->first = motley_solution_ref (progress->best);
  copy_progress (&work->mailbox, progress);
  g_mutex_unlock (&work->lock);
}

static void
solve_in_thread (GTask *task,
                 gpointer source G_GNUC_UNUSED,
                 gpointer data G_GNUC_UNUSED,
                 GCancellable *cancellable)
{
  Work *work = g_task_get_task_data (task);
  GError *error = NULL;

  motley_solve (work->board, &work->budget, &work->known, cancellable, post_progress, work, &error);

  /* A cancelled task loses its return value, so the failure goes by the mailbox too. */
  g_mutex_lock (&work->lock);
  work->error = error;
  g_mutex_unlock (&work->lock);
  g_task_return_boolean (task, TRUE);
  motley_pending_work_end (&workers);
}

static gboolean
read_mailbox (gpointer data)
{
  g_autoptr (MotleySolveJob) self = g_object_ref (data);
  Work *work = g_task_get_task_data (self->task);

  g_mutex_lock (&work->lock);
  copy_progress (&self->progress, &work->mailbox);
  if (work->first != NULL)
    self->first = g_steal_pointer (&work->first);
  if (work->error != NULL)
    self->error = g_steal_pointer (&work->error);
  g_mutex_unlock (&work->lock);

  g_signal_emit (self, changed_signal, 0);
  return G_SOURCE_CONTINUE;
}

static void
on_task_completed (MotleySolveJob *self)
{
  g_clear_handle_id (&self->poll_source, g_source_remove);
  read_mailbox (self);
}

static void
motley_solve_job_finalize (GObject *object)
{
  MotleySolveJob *self = MOTLEY_SOLVE_JOB (object);

  motley_solve_job_stop (self);
  g_clear_handle_id (&self->poll_source, g_source_remove);
  g_object_unref (self->task);
  g_clear_pointer (&self->first, motley_solution_unref);
  clear_progress (&self->progress);
  g_clear_error (&self->error);
  G_OBJECT_CLASS (motley_solve_job_parent_class)->finalize (object);
}

static void
motley_solve_job_class_init (MotleySolveJobClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = motley_solve_job_finalize;
  changed_signal = g_signal_new ("changed", MOTLEY_TYPE_SOLVE_JOB, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
motley_solve_job_init (MotleySolveJob *self)
{
  self->progress.fraction = -1;
  self->started_at = g_get_monotonic_time ();
}

MotleySolveJob *
motley_solve_job_new (const MotleyBoard *board, const MotleyBudget *budget, MotleySolution *known)
{
  MotleySolveJob *self = g_object_new (MOTLEY_TYPE_SOLVE_JOB, NULL);
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  Work *work = g_new0 (Work, 1);

  work->board = motley_board_copy (board);
  work->budget = *budget;
  work->known = known != NULL ? motley_solution_ref (known) : NULL;
  work->mailbox = self->progress;
  g_mutex_init (&work->lock);

  self->task = g_task_new (NULL, cancellable, NULL, NULL);
  g_task_set_task_data (self->task, work, work_free);
  g_signal_connect_object (self->task, "notify::completed", G_CALLBACK (on_task_completed), self,
                           G_CONNECT_SWAPPED);
  self->poll_source = g_timeout_add (POLL_MILLISECONDS, read_mailbox, self);
  motley_pending_work_begin (&workers);
  g_task_run_in_thread (self->task, solve_in_thread);
  return self;
}

void
motley_solve_job_stop (MotleySolveJob *self)
{
  g_cancellable_cancel (g_task_get_cancellable (self->task));
}

gboolean
motley_solve_job_is_running (MotleySolveJob *self)
{
  return self->poll_source != 0;
}

double
motley_solve_job_get_seconds (MotleySolveJob *self)
{
  return (double) (g_get_monotonic_time () - self->started_at) / G_USEC_PER_SEC;
}

const MotleyProgress *
motley_solve_job_get_progress (MotleySolveJob *self)
{
  return &self->progress;
}

MotleySolution *
motley_solve_job_get_first_answer (MotleySolveJob *self)
{
  return self->first;
}

const GError *
motley_solve_job_get_error (MotleySolveJob *self)
{
  return self->error;
}

void
motley_solve_job_wait_for_all (void)
{
  motley_pending_work_wait (&workers);
}
