#pragma once

#include <gio/gio.h>

/* Long work on a thread of its own. The worker never sees the job: it leaves its news in a mailbox,
 * which the main thread reads. So dropping the job cancels it and silences it for good.
 *
 * ::changed: there is news, at most ten times a second and once more at the end. */
#define MOTLEY_TYPE_JOB (motley_job_get_type ())
G_DECLARE_DERIVABLE_TYPE (MotleyJob, motley_job, MOTLEY, JOB, GObject)

/* The first member of a job's work, which is all that its worker sees. */
typedef struct
{
  GMutex lock; /* guards what the worker posts */

  /*< private >*/
  const MotleyJobClass *job_class;
  GError *error;
} MotleyMailbox;

struct _MotleyJobClass
{
  GObjectClass parent_class;

  /* On the worker. */
  void (*run) (gpointer work, GCancellable *cancellable, GError **error);

  /* On the main thread, with the lock held. Returns whether there is news. */
  gboolean (*collect) (MotleyJob *self, gpointer work);

  /* On whichever thread is the last to let go. */
  GDestroyNotify clear_work;
};

/* For subclasses. Takes the work that begins with @mailbox, which is from g_new0(). */
void motley_job_start (MotleyJob *self, MotleyMailbox *mailbox);

/* Ends the work soon, keeping what it has found. */
void motley_job_stop (MotleyJob *self);
gboolean motley_job_is_running (MotleyJob *self);

/* Why a job that has ended failed, or NULL. */
const GError *motley_job_get_error (MotleyJob *self);

/* Blocks until every worker has returned, so that none outlives the program. */
void motley_job_wait_for_all (void);
