/* A proof is the same however many threads find it, so boards that always get one are solved side
 * by side. The others are given a time, and need every core for it. */

#include "game/batch-job.h"

#include "solve/machine.h"
#include "solve/solve.h"

#define MEMORY_PER_WORKER ((gsize) 256 << 20)

typedef struct
{
  guint index; /* in the document */
  MotleyGame *game;
  MotleySolution *solution;
  GError *error;
} Case;

typedef struct
{
  MotleyMailbox mailbox;
  GQueue queued; /* of Case: to be solved side by side */
  GQueue solved; /* of Case: no worker changes these again */

  GArray *cases;
  GCancellable *cancellable; /* borrowed */
  guint n_threads_each;
} Work;

struct _MotleyBatchJob
{
  MotleyJob parent_instance;

  MotleyDocument *document;
};

G_DEFINE_FINAL_TYPE (MotleyBatchJob, motley_batch_job, MOTLEY_TYPE_JOB)

static void
push (Work *work, GQueue *queue, Case *each)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&work->mailbox.lock);

  g_queue_push_tail (queue, each);
}

static Case *
pop_queued (Work *work)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&work->mailbox.lock);

  return g_queue_pop_head (&work->queued);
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
  if (each->solution != NULL)
    push (work, &work->solved, each);
}

static gpointer
solve_queued_cases (gpointer data)
{
  Work *work = data;
  Case *each;

  while ((each = pop_queued (work)) != NULL)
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
run (gpointer data, GCancellable *cancellable, GError **error)
{
  Work *work = data;
  Case *cases = (Case *) work->cases->data;

  /* The first goes alone too: all cores build the tables that the rest are likely to share. */
  work->cancellable = cancellable;
  for (guint i = 0; i < work->cases->len; i++)
    if (i > 0 && motley_solve_proves_by_default (&get_board (&cases[i])->shape))
      push (work, &work->queued, &cases[i]);
    else
      {
        solve_side_by_side (work);
        solve_case (&cases[i], work, 0);
      }
  solve_side_by_side (work);

  for (guint i = 0; i < work->cases->len && *error == NULL; i++)
    if (cases[i].solution == NULL)
      *error = g_steal_pointer (&cases[i].error);
}

static gboolean
collect (MotleyJob *job, gpointer data)
{
  Work *work = data;
  gboolean has_news = work->solved.length > 0;
  const Case *each;

  while ((each = g_queue_pop_head (&work->solved)) != NULL)
    motley_document_offer_solution (MOTLEY_BATCH_JOB (job)->document, each->index, each->solution);
  return has_news;
}

static void
clear_case (gpointer data)
{
  Case *each = data;

  g_object_unref (each->game);
  g_clear_pointer (&each->solution, motley_solution_unref);
  g_clear_error (&each->error);
}

static void
clear_work (gpointer data)
{
  Work *work = data;

  g_queue_clear (&work->solved);
  g_array_unref (work->cases);
}

static void
motley_batch_job_finalize (GObject *object)
{
  g_object_unref (MOTLEY_BATCH_JOB (object)->document);
  G_OBJECT_CLASS (motley_batch_job_parent_class)->finalize (object);
}

static void
motley_batch_job_class_init (MotleyBatchJobClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = motley_batch_job_finalize;
  MOTLEY_JOB_CLASS (klass)->run = run;
  MOTLEY_JOB_CLASS (klass)->collect = collect;
  MOTLEY_JOB_CLASS (klass)->clear_work = clear_work;
}

static void
motley_batch_job_init (MotleyBatchJob *self G_GNUC_UNUSED)
{
}

MotleyBatchJob *
motley_batch_job_new (MotleyDocument *document)
{
  MotleyBatchJob *self = g_object_new (MOTLEY_TYPE_BATCH_JOB, NULL);
  GPtrArray *games = motley_document_get_games (document);
  Work *work = g_new0 (Work, 1);

  work->cases = g_array_new (FALSE, FALSE, sizeof (Case));
  g_array_set_clear_func (work->cases, clear_case);
  for (guint i = 0; i < games->len; i++)
    if (motley_game_get_verdict (games->pdata[i])->solvable &&
        motley_document_get_solution (document, i) == NULL)
      g_array_append_vals (work->cases,
                           &(Case){ .index = i, .game = g_object_ref (games->pdata[i]) }, 1);

  self->document = g_object_ref (document);
  g_signal_connect_swapped (self, "changed", G_CALLBACK (motley_document_results_changed),
                            document);
  motley_job_start (MOTLEY_JOB (self), &work->mailbox);
  return self;
}
