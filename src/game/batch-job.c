#include "game/batch-job.h"

#include "game/pending-work.h"
#include "solve/solve.h"

#define POLL_MILLISECONDS 100

typedef struct
{
  guint index; /* in the document */
  MotleyGame *game;
  MotleySolution *solution;
  GError *error;
} Case;

/* All that the worker sees. The first @n_done cases are no longer its own. */
typedef struct
{
  GArray *cases;
  int n_done;
} Work;

struct _MotleyBatchJob
{
  GObject parent_instance;

  MotleyDocument *document;
  Work *work;
  GCancellable *cancellable;
  guint poll_source;
  guint n_delivered;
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
  g_array_unref (((Work *) data)->cases);
}

static void
work_release (gpointer work)
{
  g_atomic_rc_box_release_full (work, work_clear);
}

static void
solve_in_thread (GTask *task,
                 gpointer source G_GNUC_UNUSED,
                 gpointer data G_GNUC_UNUSED,
                 GCancellable *cancellable)
{
  Work *work = g_task_get_task_data (task);

  for (guint i = 0; i < work->cases->len && !g_cancellable_is_cancelled (cancellable); i++)
    {
      Case *each = &g_array_index (work->cases, Case, i);

      motley_solve (motley_game_get_saved (each->game)->start, &(MotleyBudget){ 0 },
                    &each->solution, cancellable, NULL, NULL, &each->error);
      g_atomic_int_inc (&work->n_done);
    }
  work_release (work);
  g_task_return_boolean (task, TRUE);
  motley_pending_work_end (&workers);
}

static gboolean
deliver (gpointer data)
{
  g_autoptr (MotleyBatchJob) self = g_object_ref (data);
  guint n_done = g_atomic_int_get (&self->work->n_done);
  gboolean ended = n_done == self->work->cases->len;

  if (n_done == self->n_delivered && !ended)
    return G_SOURCE_CONTINUE;

  for (; self->n_delivered < n_done; self->n_delivered++)
    {
      Case *each = &g_array_index (self->work->cases, Case, self->n_delivered);

      if (each->solution != NULL)
        motley_document_offer_solution (self->document, each->index, each->solution);
      else if (self->error == NULL)
        self->error = g_steal_pointer (&each->error);
    }
  if (ended)
    self->poll_source = 0;
  motley_document_results_changed (self->document);
  g_signal_emit (self, changed_signal, 0);
  return ended ? G_SOURCE_REMOVE : G_SOURCE_CONTINUE;
}

static void
motley_batch_job_finalize (GObject *object)
{
  MotleyBatchJob *self = MOTLEY_BATCH_JOB (object);

  g_cancellable_cancel (self->cancellable);
  g_clear_handle_id (&self->poll_source, g_source_remove);
  g_object_unref (self->cancellable);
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
  self->cancellable = g_cancellable_new ();
  self->work = g_atomic_rc_box_new0 (Work);
  self->work->cases = g_array_new (FALSE, FALSE, sizeof (Case));
  g_array_set_clear_func (self->work->cases, case_clear);
}

MotleyBatchJob *
motley_batch_job_new (MotleyDocument *document)
{
  MotleyBatchJob *self = g_object_new (MOTLEY_TYPE_BATCH_JOB, NULL);
  g_autoptr (GTask) task = g_task_new (NULL, self->cancellable, NULL, NULL);
  GPtrArray *games = motley_document_get_games (document);

  self->document = g_object_ref (document);
  for (guint i = 0; i < games->len; i++)
    if (motley_game_get_verdict (games->pdata[i])->solvable &&
        motley_document_get_solution (document, i) == NULL)
      g_array_append_vals (self->work->cases,
                           &(Case){ .index = i, .game = g_object_ref (games->pdata[i]) }, 1);

  self->poll_source = g_timeout_add (POLL_MILLISECONDS, deliver, self);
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
