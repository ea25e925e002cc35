#include "game/case-solver.h"

#include "game/batch-job.h"
#include "game/params.h"

struct _MotleyCaseSolver
{
  GObject parent_instance;

  MotleyWorkspace *workspace;

  /* Both are NULL unless it is running. */
  MotleyDocument *document;
  MotleyBatchJob *job;
};

G_DEFINE_FINAL_TYPE (MotleyCaseSolver, motley_case_solver, G_TYPE_OBJECT)

static GParamSpec *running_property;
static guint failed_signal;

static void
on_job_changed (MotleyCaseSolver *self, MotleyBatchJob *job)
{
  if (job != self->job || motley_job_is_running (MOTLEY_JOB (job)))
    return;
  if (motley_job_get_error (MOTLEY_JOB (job)) != NULL)
    g_signal_emit (self, failed_signal, 0, motley_job_get_error (MOTLEY_JOB (job)));
  motley_case_solver_stop (self);
}

static void
start_job (MotleyCaseSolver *self)
{
  g_clear_object (&self->job);
  g_set_object (&self->document, motley_workspace_get_document (self->workspace));
  self->job = motley_batch_job_new (self->document);
  g_signal_connect_object (self->job, "changed", G_CALLBACK (on_job_changed), self,
                           G_CONNECT_SWAPPED);
}

static gboolean
share_a_game (GPtrArray *a, GPtrArray *b)
{
  for (guint i = 0; i < MIN (a->len, b->len); i++)
    if (a->pdata[i] == b->pdata[i])
      return TRUE;
  return FALSE;
}

static void
on_replaced (MotleyCaseSolver *self)
{
  MotleyDocument *current = motley_workspace_get_document (self->workspace);

  if (self->job == NULL || current == self->document)
    return;
  if (share_a_game (motley_document_get_games (current),
                    motley_document_get_games (self->document)))
    start_job (self);
  else
    motley_case_solver_stop (self);
}

static void
motley_case_solver_get_property (GObject *object,
                                 guint id G_GNUC_UNUSED,
                                 GValue *value,
                                 GParamSpec *pspec G_GNUC_UNUSED)
{
  g_value_set_boolean (value, motley_case_solver_is_running (MOTLEY_CASE_SOLVER (object)));
}

static void
motley_case_solver_dispose (GObject *object)
{
  MotleyCaseSolver *self = MOTLEY_CASE_SOLVER (object);

  g_clear_object (&self->job);
  g_clear_object (&self->document);
  g_clear_object (&self->workspace);
  G_OBJECT_CLASS (motley_case_solver_parent_class)->dispose (object);
}

static void
motley_case_solver_class_init (MotleyCaseSolverClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = motley_case_solver_get_property;
  object_class->dispose = motley_case_solver_dispose;
  running_property = motley_param_readable_boolean ("running");
  g_object_class_install_property (object_class, 1, running_property);
  failed_signal = g_signal_new ("failed", MOTLEY_TYPE_CASE_SOLVER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 1, G_TYPE_ERROR);
}

static void
motley_case_solver_init (MotleyCaseSolver *self G_GNUC_UNUSED)
{
}

MotleyCaseSolver *
motley_case_solver_new (MotleyWorkspace *workspace)
{
  MotleyCaseSolver *self = g_object_new (MOTLEY_TYPE_CASE_SOLVER, NULL);

  self->workspace = g_object_ref (workspace);
  g_signal_connect_object (workspace, "replaced", G_CALLBACK (on_replaced), self,
                           G_CONNECT_SWAPPED);
  return self;
}

void
motley_case_solver_start (MotleyCaseSolver *self)
{
  if (self->job != NULL)
    return;
  start_job (self);
  g_object_notify_by_pspec (G_OBJECT (self), running_property);
}

void
motley_case_solver_stop (MotleyCaseSolver *self)
{
  if (self->job == NULL)
    return;
  g_clear_object (&self->job);
  g_clear_object (&self->document);
  g_object_notify_by_pspec (G_OBJECT (self), running_property);
}

gboolean
motley_case_solver_is_running (MotleyCaseSolver *self)
{
  return self->job != NULL;
}
