#include "game/solve-job.h"

typedef struct
{
  MotleyMailbox mailbox;
  MotleyProgress progress; /* owns its answer and opening */
  MotleySolution *first;

  MotleyBoard *board;
  MotleyBudget budget;
  MotleySolution *known;
} Work;

struct _MotleySolveJob
{
  MotleyJob parent_instance;

  gint64 started_at;
  MotleyProgress progress; /* owns its answer and opening */
  MotleySolution *first;
};

G_DEFINE_FINAL_TYPE (MotleySolveJob, motley_solve_job, MOTLEY_TYPE_JOB)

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
post_progress (const MotleyProgress *progress, gpointer data)
{
  Work *work = data;

  g_mutex_lock (&work->mailbox.lock);
  if (work->progress.best == NULL && progress->best != NULL)
    work->first = motley_solution_ref (progress->best);
  copy_progress (&work->progress, progress);
  g_mutex_unlock (&work->mailbox.lock);
}

static void
run (gpointer data, GCancellable *cancellable, GError **error)
{
  Work *work = data;

  motley_solve (work->board, &work->budget, &work->known, cancellable, post_progress, work, error);
}

static gboolean
collect (MotleyJob *job, gpointer data)
{
  MotleySolveJob *self = MOTLEY_SOLVE_JOB (job);
  Work *work = data;

  copy_progress (&self->progress, &work->progress);
  if (work->first != NULL)
    self->first = g_steal_pointer (&work->first);
  return TRUE;
}

static void
clear_work (gpointer data)
{
  Work *work = data;

  clear_progress (&work->progress);
  g_clear_pointer (&work->first, motley_solution_unref);
  motley_board_free (work->board);
  g_clear_pointer (&work->known, motley_solution_unref);
}

static void
motley_solve_job_finalize (GObject *object)
{
  MotleySolveJob *self = MOTLEY_SOLVE_JOB (object);

  clear_progress (&self->progress);
  g_clear_pointer (&self->first, motley_solution_unref);
  G_OBJECT_CLASS (motley_solve_job_parent_class)->finalize (object);
}

static void
motley_solve_job_class_init (MotleySolveJobClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = motley_solve_job_finalize;
  MOTLEY_JOB_CLASS (klass)->run = run;
  MOTLEY_JOB_CLASS (klass)->collect = collect;
  MOTLEY_JOB_CLASS (klass)->clear_work = clear_work;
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
  Work *work = g_new0 (Work, 1);

  work->progress = self->progress;
  work->board = motley_board_copy (board);
  work->budget = *budget;
  work->known = known != NULL ? motley_solution_ref (known) : NULL;
  motley_job_start (MOTLEY_JOB (self), &work->mailbox);
  return self;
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
