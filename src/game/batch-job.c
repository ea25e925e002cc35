/* A proof is the same however many threads find it, so boards that always get one are solved side
 * by side. The others are given a time, and need every core for it. */

#include "game/batch-job.h"

#include "game/pending-work.h"
#include "solve/machine.h"
#include "solve/solve.h"

#define POLL_MILLISECONDS 200
#define MEMORY_PER_WORKER ((gsize) 256 << 20)

typedef struct
{
  guint index; /* in the document */
  MotleyGame *game;
  MotleySolution *solution;
  GError *error;
} Case;

/* All that the workers see. */
typedef struct
{
  GArray *cases;
  GCancellable *cancellable;
  guint n_threads_each;

  GMutex lock;
  GQueue queued; /* of Case: to be solved side by side */
  GQueue done;   /* of Case: no worker touches these again */
} Work;

struct _MotleyBatchJob
{
  GObject parent_instance;

  MotleyDocument *document;
  Work *work;
  guint poll_source;
  GError *error;
};

G_DEFINE_FINAL_TYPE (MotleyBatchJob, motley_batch_job, G_TYPE_OBJECT)

static guint changed_signal;
static MotleyPendingWork workers;

static void
case_clear (gpointer data)
{
  Case *each = data;

  g_object_unref (each->game);
  g_clear_pointer (&each->solution, motley_solution_unref);
  g_clear_error (&each->error);
}

static void
work_clear (gpointer data)
{
  Work *work = data;

  /* Either thread may be the last to let go. */
  g_mutex_lock (&work->lock);
  g_array_unref (work->cases);
  g_queue_clear (&work->queued);
  g_queue_clear (&work->done);
  g_object_unref (work->cancellable);
  g_mutex_unlock (&work->lock);
  g_mutex_clear (&work->lock);
}

static void
work_release (gpointer work)
{
  g_atomic_rc_box_release_full (work, work_clear);
}

static void
push (Work *work, GQueue *queue, Case *each)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&work->lock);

  g_queue_push_tail (queue, each);
}

static Case *
pop (Work *work, GQueue *queue)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&work->lock);

  return g_queue_pop_head (queue);
}

static const MotleyBoard *
get_board (const Case *each)
{
  return motley_game_get_saved (each->game)->start;
}

static void
solve_case (Case *each, Work *work, guint n_threads)
{
  if (g_cancellable_is_cancelled (work->cancellable))
    return;
  motley_solve (get_board (each), &(MotleyBudget){ .n_threads = n_threads }, &each->solution,
                work->cancellable, NULL, NULL, &each->error);
  push (work, &work->done, each);
}

static gpointer
solve_queued_cases (gpointer data)
{
  Work *work = data;
  Case *each;

  while ((each = pop (work, &work->queued)) != NULL)
    solve_case (each, work, work->n_threads_each);
  return NULL;
}

static void
solve_side_by_side (Work *work)
{
  guint n_cores = motley_machine_count_cores ();
  gsize n_affordable = motley_machine_get_free_memory () / MEMORY_PER_WORKER;
  guint n_workers = CLAMP (MIN (n_affordable, work->queued.length), 1, n_cores);
  g_autoptr (GPtrArray) threads = g_ptr_array_new ();

  work->n_threads_each = n_cores / n_workers;
  for (guint i = 1; i < n_workers; i++)
    g_ptr_array_add (threads, g_thread_new ("batch", solve_queued_cases, work));
  solve_queued_cases (work);
  for (guint i = 0; i < threads->len; i++)
    g_thread_join (threads->pdata[i]);
}

static void
solve_in_thread (GTask *task,
                 gpointer source G_GNUC_UNUSED,
                 gpointer data G_GNUC_UNUSED,
                 GCancellable *cancellable G_GNUC_UNUSED)
{
  Work *work = g_task_get_task_data (task);

  /* The first goes alone too: all cores build the tables that the rest are likely to share. */
  for (guint i = 0; i < work->cases->len; i++)
    {
      Case *each = &g_array_index (work->cases, Case, i);

      if (i > 0 && motley_solve_proves_by_default (&get_board (each)->shape))
        push (work, &work->queued, each);
      else
        {
          solve_side_by_side (work);
          solve_case (each, work, 0);
        }
    }
  solve_side_by_side (work);
  work_release (work);
  g_task_return_boolean (task, TRUE);
  motley_pending_work_end (&workers);
}

static void
deliver (MotleyBatchJob *job)
{
  g_autoptr (MotleyBatchJob) self = g_object_ref (job);
  Case *each;

  while ((each = pop (self->work, &self->work->done)) != NULL)
    if (each->solution != NULL)
      motley_document_offer_solution (self->document, each->index, each->solution);
    else if (self->error == NULL)
      self->error = g_steal_pointer (&each->error);
  motley_document_results_changed (self->document);
  g_signal_emit (self, changed_signal, 0);
}

static gboolean
poll_results (gpointer data)
{
  deliver (data);
  return G_SOURCE_CONTINUE;
}

static void
on_task_completed (MotleyBatchJob *self)
{
  g_clear_handle_id (&self->poll_source, g_source_remove);
  deliver (self);
}

static void
motley_batch_job_finalize (GObject *object)
{
  MotleyBatchJob *self = MOTLEY_BATCH_JOB (object);

  g_cancellable_cancel (self->work->cancellable);
  g_clear_handle_id (&self->poll_source, g_source_remove);
  g_object_unref (self->document);
  work_release (self->work);
  g_clear_error (&self->error);
  G_OBJECT_CLASS (motley_batch_job_parent_class)->finalize (object);
}

static void
motley_batch_job_class_init (MotleyBatchJobClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = motley_batch_job_finalize;
  changed_signal = g_signal_new ("changed", MOTLEY_TYPE_BATCH_JOB, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
motley_batch_job_init (MotleyBatchJob *self)
{
  self->work = g_atomic_rc_box_new0 (Work);
  self->work->cases = g_array_new (FALSE, FALSE, sizeof (Case));
  g_mutex_init (&self->work->lock);
  self->work->cancellable = g_cancellable_new ();
  g_array_set_clear_func (self->work->cases, case_clear);
}

MotleyBatchJob *
motley_batch_job_new (MotleyDocument *document)
{
  MotleyBatchJob *self = g_object_new (MOTLEY_TYPE_BATCH_JOB, NULL);
  g_autoptr (GTask) task = g_task_new (NULL, NULL, NULL, NULL);
  GPtrArray *games = motley_document_get_games (document);

  self->document = g_object_ref (document);
  for (guint i = 0; i < games->len; i++)
    if (motley_game_get_verdict (games->pdata[i])->solvable &&
        motley_document_get_solution (document, i) == NULL)
      g_array_append_vals (self->work->cases,
                           &(Case){ .index = i, .game = g_object_ref (games->pdata[i]) }, 1);

  self->poll_source = g_timeout_add (POLL_MILLISECONDS, poll_results, self);
  g_signal_connect_object (task, "notify::completed", G_CALLBACK (on_task_completed), self,
                           G_CONNECT_SWAPPED);
  g_task_set_task_data (task, g_atomic_rc_box_acquire (self->work), NULL);
  motley_pending_work_begin (&workers);
  g_task_run_in_thread (task, solve_in_thread);
  return self;
}

gboolean
motley_batch_job_is_running (MotleyBatchJob *self)
{
  return self->poll_source != 0;
}

const GError *
motley_batch_job_get_error (MotleyBatchJob *self)
{
  return self->error;
}

void
motley_batch_job_wait_for_all (void)
{
  motley_pending_work_wait (&workers);
}
