/* Nothing tells beforehand whether a board is easy, so the last one stands for the next. After a
 * quick board, workers read on and try one board each, on one thread. When a try takes long or
 * needs a table built, all are called off, and the calling thread solves those boards one by one
 * with the whole budget. */

#include "cli/batch.h"

#include "cli/output.h"
#include "solve/machine.h"

#define PATIENCE (G_USEC_PER_SEC / 2)
#define QUICK (PATIENCE / 2)
#define QUICK_PROOF (G_USEC_PER_SEC / 60) /* a longer one keeps all the cores busy by itself */
#define MAX_QUEUED 256
#define MAX_TRIED_CELLS 10000

/* What a try can come to hold before it is called off. */
#define MEMORY_PER_WORKER ((gsize) 256 << 20)

typedef enum
{
  JOB_WAITING,
  JOB_ON_TRIAL,
  JOB_DONE,
} JobState;

typedef struct
{
  MotleyBatchResult result; /* with no board after the last */
  char *notes;
  JobState state;
  gint64 started;
  gint64 spent;
  MotleyProgressLine *progress; /* nullable */
  GCancellable *trials;         /* while it is tried */
} Job;

struct MotleyBatch
{
  MotleyBoards *boards;
  const MotleyBudget *budget;
  MotleyProgressLine *progress;
  GCancellable *cancellable;
  GPtrArray *workers;
  guint n_workers; /* that are wanted */
  Job *current;
  gint64 lately_spent; /* on a board, as a running mean */

  GMutex reading; /* held from reading a board until it is queued, and taken before @lock */
  GMutex lock;    /* for the rest, and for the jobs' states */
  GCond job_done, work_wanted;
  GQueue jobs;
  guint n_waiting;
  GCancellable *trials; /* NULL unless boards are being tried */
  gboolean at_end;
};

static void
job_free (Job *job)
{
  motley_board_free (job->result.board);
  g_free (job->notes);
  g_clear_pointer (&job->result.best, motley_solution_unref);
  g_clear_error (&job->result.error);
  g_free (job);
}

static void
follow (const MotleyProgress *progress, gpointer user_data)
{
  Job *job = user_data;

  job->result.shortfall |= progress->shortfall;
  if (progress->phase == MOTLEY_PHASE_BUILDING_TABLES)
    g_cancellable_cancel (job->trials);
  if (job->progress != NULL)
    motley_progress_line_show (job->progress, progress);
}

static void
solve (Job *job, const MotleyBudget *budget, GCancellable *cancellable)
{
  MotleyBatchResult *result = &job->result;
  gint64 started = g_get_monotonic_time ();

  result->shortfall = 0;
  g_clear_error (&result->error);
  result->outcome =
      motley_solve (result->board, budget, &result->best, cancellable, follow, job, &result->error);
  job->spent = g_get_monotonic_time () - started;
}

/* The lock is held. */
static void
set_waiting (MotleyBatch *batch, Job *job)
{
  job->state = JOB_WAITING;
  batch->n_waiting++;
}

/* Queues the next board. It returns the job, and *@trials, if the caller is to try it. */
static Job *
fetch (MotleyBatch *batch, GCancellable **trials)
{
  Job *job = g_new0 (Job, 1);
  const MotleyBoard *board = job->result.board = motley_boards_read (batch->boards, &job->notes);
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&batch->lock);

  job->result.line = batch->boards->line;
  job->started = g_get_monotonic_time ();
  job->state = board != NULL ? JOB_ON_TRIAL : JOB_DONE;
  batch->at_end |= board == NULL;
  g_queue_push_tail (&batch->jobs, job);
  if (batch->jobs.length == 1)
    g_cond_signal (&batch->job_done);

  if (board == NULL)
    return NULL;
  if (trials == NULL || batch->trials == NULL || board->n_cells > MAX_TRIED_CELLS)
    {
      set_waiting (batch, job);
      return NULL;
    }
  *trials = g_object_ref (batch->trials);
  return job;
}

/* Waits until another board should be tried, or returns FALSE at the end. */
static gboolean
await_work (MotleyBatch *batch)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&batch->lock);

  while (!batch->at_end &&
         (batch->trials == NULL || batch->n_waiting > 0 || batch->jobs.length >= MAX_QUEUED))
    g_cond_wait (&batch->work_wanted, &batch->lock);
  return !batch->at_end;
}

static gboolean
is_at_end (MotleyBatch *batch)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&batch->lock);

  return batch->at_end;
}

static void
try_job (MotleyBatch *batch, Job *job, GCancellable *trials)
{
  MotleyBudget budget = *batch->budget;
  MotleyOutcome outcome;

  budget.n_threads = 1;
  job->trials = trials;
  solve (job, &budget, trials);
  job->trials = NULL;
  outcome = job->result.outcome;

  g_mutex_lock (&batch->lock);
  if (outcome == MOTLEY_OUTCOME_CANCELLED || outcome == MOTLEY_OUTCOME_FAILED ||
      job->result.shortfall & MOTLEY_SHORTFALL_MEMORY)
    set_waiting (batch, job);
  else
    job->state = JOB_DONE;
  if (job == g_queue_peek_head (&batch->jobs))
    g_cond_signal (&batch->job_done);
  g_mutex_unlock (&batch->lock);
}

static gpointer
work (gpointer data)
{
  MotleyBatch *batch = data;

  while (await_work (batch))
    {
      g_autoptr (GCancellable) trials = NULL;
      Job *job;

      g_mutex_lock (&batch->reading);
      job = is_at_end (batch) ? NULL : fetch (batch, &trials);
      g_mutex_unlock (&batch->reading);
      if (job != NULL)
        try_job (batch, job, trials);
    }
  return NULL;
}

/* The lock is held for these two. */
static void
start_trials (MotleyBatch *batch)
{
  if (batch->trials != NULL || batch->n_waiting > 0 || batch->at_end)
    return;
  while (batch->workers->len < batch->n_workers)
    {
      GThread *worker = g_thread_try_new ("batch", work, batch, NULL);

      if (worker != NULL)
        g_ptr_array_add (batch->workers, worker);
      else
        batch->n_workers = batch->workers->len;
    }
  if (batch->n_workers > 0)
    batch->trials = g_cancellable_new ();
}

static void
stop_trials (MotleyBatch *batch)
{
  g_cancellable_cancel (batch->trials);
  g_clear_object (&batch->trials);
}

/* A cap on memory is for one solver, so it allows no second. */
static guint
count_workers (const MotleyBudget *budget)
{
  guint n_cores = motley_machine_count_cores ();
  gsize n_workers = MIN (budget->n_threads > 0 ? MIN (budget->n_threads, n_cores) : n_cores,
                         motley_machine_get_free_memory () / MEMORY_PER_WORKER);

  return budget->n_threads == 1 || budget->memory > 0 ? 0 : n_workers;
}

MotleyBatch *
motley_batch_new (MotleyBoards *boards,
                  const MotleyBudget *budget,
                  MotleyProgressLine *progress,
                  GCancellable *cancellable)
{
  MotleyBatch *batch = g_new (MotleyBatch, 1);

  *batch = (MotleyBatch){ boards,
                          budget,
                          progress,
                          cancellable,
                          .workers = g_ptr_array_new (),
                          .n_workers = count_workers (budget) };
  g_mutex_init (&batch->reading);
  g_mutex_init (&batch->lock);
  g_cond_init (&batch->job_done);
  g_cond_init (&batch->work_wanted);
  return batch;
}

void
motley_batch_free (MotleyBatch *batch)
{
  g_mutex_lock (&batch->lock);
  if (!batch->at_end)
    g_cancellable_cancel (batch->cancellable);
  batch->at_end = TRUE;
  stop_trials (batch);
  g_cond_broadcast (&batch->work_wanted);
  g_mutex_unlock (&batch->lock);

  for (guint i = 0; i < batch->workers->len; i++)
    g_thread_join (batch->workers->pdata[i]);
  g_ptr_array_unref (batch->workers);
  g_queue_clear_full (&batch->jobs, (GDestroyNotify) job_free);
  g_clear_pointer (&batch->current, job_free);
  g_mutex_clear (&batch->reading);
  g_mutex_clear (&batch->lock);
  g_cond_clear (&batch->job_done);
  g_cond_clear (&batch->work_wanted);
  g_free (batch);
}

static gboolean
is_empty (MotleyBatch *batch)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&batch->lock);

  return g_queue_is_empty (&batch->jobs);
}

/* A worker may have been reading since before the trials stopped, and for long if from a pipe. */
static void
fetch_unless_queued (MotleyBatch *batch)
{
  if (!is_empty (batch))
    return;
  g_mutex_lock (&batch->reading);
  if (is_empty (batch))
    fetch (batch, NULL);
  g_mutex_unlock (&batch->reading);
}

static Job *
take_first_job (MotleyBatch *batch)
{
  Job *job;

  if (batch->trials == NULL)
    fetch_unless_queued (batch);

  g_mutex_lock (&batch->lock);
  g_cond_broadcast (&batch->work_wanted);
  while ((job = g_queue_peek_head (&batch->jobs)) == NULL || job->state == JOB_ON_TRIAL)
    if (job == NULL || batch->trials == NULL)
      g_cond_wait (&batch->job_done, &batch->lock);
    else if (!g_cond_wait_until (&batch->job_done, &batch->lock, job->started + PATIENCE))
      stop_trials (batch);

  g_queue_pop_head (&batch->jobs);
  if (job->state == JOB_WAITING)
    {
      batch->n_waiting--;
      stop_trials (batch);
    }
  g_mutex_unlock (&batch->lock);
  return job;
}

static void
solve_alone (MotleyBatch *batch, Job *job)
{
  MotleyBudget budget = *batch->budget;

  /* An answer must not depend on how far a try had come, if it is to repeat. */
  if (budget.effort > 0)
    g_clear_pointer (&job->result.best, motley_solution_unref);
  else
    budget.seconds = MAX (budget.seconds - (double) job->spent / G_USEC_PER_SEC, 0);
  job->progress = batch->progress;
  solve (job, &budget, batch->cancellable);
}

/* A board that has used up its time would have done better on every core. */
static gboolean
was_easy (const MotleyBatch *batch, const Job *job)
{
  const MotleyBudget *budget = batch->budget;

  return job->result.outcome != MOTLEY_OUTCOME_OUT_OF_TIME || budget->effort > 0 ||
         (budget->timed && budget->seconds == 0);
}

static gboolean
was_quick (const MotleyBatch *batch, const Job *job)
{
  if (job->result.outcome == MOTLEY_OUTCOME_SOLVED && batch->budget->effort == 0)
    return batch->lately_spent < QUICK_PROOF;
  return job->spent < QUICK && job->result.outcome != MOTLEY_OUTCOME_UNSOLVABLE;
}

const MotleyBatchResult *
motley_batch_next (MotleyBatch *batch)
{
  gboolean is_first = batch->current == NULL;
  Job *job;

  g_clear_pointer (&batch->current, job_free);
  job = batch->current = take_first_job (batch);
  if (job->notes != NULL)
    {
      motley_progress_line_erase (batch->progress);
      motley_report ("%s", job->notes);
    }
  if (job->result.board == NULL)
    return NULL;

  motley_progress_line_next_board (batch->progress);
  if (job->state == JOB_WAITING)
    solve_alone (batch, job);
  batch->lately_spent += (job->spent - batch->lately_spent) / 4;

  /* Most files hold one board, and need no workers. */
  g_mutex_lock (&batch->lock);
  if (!was_easy (batch, job))
    stop_trials (batch);
  else if (!is_first && was_quick (batch, job))
    start_trials (batch);
  g_mutex_unlock (&batch->lock);
  return &job->result;
}
