#include "game/job.h"

#include "game/pending-work.h"

#define POLL_MILLISECONDS 100

typedef struct
{
  GTask *task; /* owns the work */
  guint poll_source;
  GError *error;
} MotleyJobPrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (MotleyJob, motley_job, G_TYPE_OBJECT)

static guint changed_signal;
static MotleyPendingWork workers;

static void
free_work (gpointer data)
{
  MotleyMailbox *mailbox = data;

  g_mutex_lock (&mailbox->lock);
  mailbox->job_class->clear_work (mailbox);
  g_clear_error (&mailbox->error);
  g_mutex_unlock (&mailbox->lock);
  g_mutex_clear (&mailbox->lock);
  g_free (mailbox);
}

static void
run_in_thread (GTask *task,
               gpointer source G_GNUC_UNUSED,
               gpointer data G_GNUC_UNUSED,
               GCancellable *cancellable)
{
  MotleyMailbox *mailbox = g_task_get_task_data (task);
  GError *error = NULL;

  mailbox->job_class->run (mailbox, cancellable, &error);

  /* A cancelled task loses its return value, so the failure goes by the mailbox too. */
  g_mutex_lock (&mailbox->lock);
  mailbox->error = error;
  g_mutex_unlock (&mailbox->lock);
  g_task_return_boolean (task, TRUE);
  motley_pending_work_end (&workers);
}

static gboolean
read_mailbox (gpointer data)
{
  g_autoptr (MotleyJob) self = g_object_ref (data);
  MotleyJobPrivate *priv = motley_job_get_instance_private (self);
  MotleyMailbox *mailbox = g_task_get_task_data (priv->task);
  gboolean has_ended = !motley_job_is_running (self), has_news;

  g_mutex_lock (&mailbox->lock);
  has_news = mailbox->job_class->collect (self, mailbox);
  if (has_ended)
    priv->error = g_steal_pointer (&mailbox->error);
  g_mutex_unlock (&mailbox->lock);

  if (has_news || has_ended)
    g_signal_emit (self, changed_signal, 0);
  return G_SOURCE_CONTINUE;
}

static void
on_task_completed (MotleyJob *self)
{
  MotleyJobPrivate *priv = motley_job_get_instance_private (self);

  g_clear_handle_id (&priv->poll_source, g_source_remove);
  read_mailbox (self);
}

static void
motley_job_finalize (GObject *object)
{
  MotleyJobPrivate *priv = motley_job_get_instance_private (MOTLEY_JOB (object));

  motley_job_stop (MOTLEY_JOB (object));
  g_clear_handle_id (&priv->poll_source, g_source_remove);
  g_object_unref (priv->task);
  g_clear_error (&priv->error);
  G_OBJECT_CLASS (motley_job_parent_class)->finalize (object);
}

static void
motley_job_class_init (MotleyJobClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = motley_job_finalize;
  changed_signal = g_signal_new ("changed", MOTLEY_TYPE_JOB, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);
}

static void
motley_job_init (MotleyJob *self G_GNUC_UNUSED)
{
}

void
motley_job_start (MotleyJob *self, MotleyMailbox *mailbox)
{
  MotleyJobPrivate *priv = motley_job_get_instance_private (self);
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();

  g_mutex_init (&mailbox->lock);
  mailbox->job_class = MOTLEY_JOB_GET_CLASS (self);

  priv->task = g_task_new (NULL, cancellable, NULL, NULL);
  g_task_set_task_data (priv->task, mailbox, free_work);
  g_signal_connect_object (priv->task, "notify::completed", G_CALLBACK (on_task_completed), self,
                           G_CONNECT_SWAPPED);
  priv->poll_source = g_timeout_add (POLL_MILLISECONDS, read_mailbox, self);
  motley_pending_work_begin (&workers);
  g_task_run_in_thread (priv->task, run_in_thread);
}

void
motley_job_stop (MotleyJob *self)
{
  MotleyJobPrivate *priv = motley_job_get_instance_private (self);

  g_cancellable_cancel (g_task_get_cancellable (priv->task));
}

gboolean
motley_job_is_running (MotleyJob *self)
{
  MotleyJobPrivate *priv = motley_job_get_instance_private (self);

  return priv->poll_source != 0;
}

const GError *
motley_job_get_error (MotleyJob *self)
{
  MotleyJobPrivate *priv = motley_job_get_instance_private (self);

  return priv->error;
}

void
motley_job_wait_for_all (void)
{
  motley_pending_work_wait (&workers);
}
