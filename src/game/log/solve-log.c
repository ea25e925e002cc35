#include "config.h"

#include "game/log/solve-log.h"

#include <glib/gi18n-lib.h>

#include "core/error.h"
#include "formats/atomic-file.h"
#include "game/log/queries.h"
#include "game/task-queue.h"

#define RETRY_SECONDS 30

typedef struct Job Job;

/* A job has a change, a question or both, and whichever arguments they need. */
struct Job
{
  void (*change) (MotleyDatabase *database, Job *job);
  gpointer (*ask) (MotleyDatabase *database, Job *job);
  GDestroyNotify free_answer;

  MotleySavedGame *game;
  gint64 won_at;
  MotleyWin *win;
  char *deal;
  MotleySeriesKey key;
  gint64 id;
  gint64 length;
  gboolean proven;
  GFile *file;
};

/* What the worker sends back. */
typedef struct
{
  gpointer answer;
  GDestroyNotify free_answer;
  GError *error;
  char *set_aside_as;
  gboolean is_behind;
} Outcome;

struct _MotleySolveLog
{
  GObject parent_instance;

  GQueue unwritten; /* of Job; the worker's alone */
  guint retry_source;
};

G_DEFINE_FINAL_TYPE (MotleySolveLog, motley_solve_log, G_TYPE_OBJECT)

static MotleyTaskQueue queue;
static guint set_aside_signal;

static void
job_clear (gpointer data)
{
  Job *job = data;

  motley_saved_game_free (job->game);
  motley_win_free (job->win);
  g_free (job->deal);
  g_clear_object (&job->file);
}

static void
job_release (gpointer job)
{
  g_atomic_rc_box_release_full (job, job_clear);
}

static void
outcome_free (Outcome *outcome)
{
  g_clear_pointer (&outcome->answer, outcome->free_answer);
  g_clear_error (&outcome->error);
  g_free (outcome->set_aside_as);
  g_free (outcome);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Outcome, outcome_free)

static void
write_changes (MotleySolveLog *self, MotleyDatabase *database)
{
  while (self->unwritten.length > 0 && database->error == NULL)
    {
      Job *job = g_queue_peek_head (&self->unwritten);

      motley_database_run (database, "BEGIN IMMEDIATE", "");
      job->change (database, job);
      motley_database_run (database, "COMMIT", "");
      if (database->error == NULL)
        job_release (g_queue_pop_head (&self->unwritten));
    }
}

static void
attempt (MotleySolveLog *self, MotleyDatabase *database, Job *job, Outcome *outcome)
{
  write_changes (self, database);

  /* A full disk is no reason not to read. */
  if (database->error != NULL && !database->damaged && job->change == NULL)
    {
      motley_database_close (database);
      motley_database_open (database);
    }
  if (database->error == NULL && job->ask != NULL)
    outcome->answer = job->ask (database, job);
  if (database->error != NULL)
    g_clear_pointer (&outcome->answer, outcome->free_answer);
}

static void
work (GTask *task, gpointer source, gpointer data, GCancellable *cancellable G_GNUC_UNUSED)
{
  MotleySolveLog *self = source;
  Job *job = data;
  g_auto (MotleyDatabase) database = { 0 };
  Outcome *outcome = g_new0 (Outcome, 1);

  outcome->free_answer = job->free_answer;
  if (job->change != NULL)
    g_queue_push_tail (&self->unwritten, g_atomic_rc_box_acquire (job));

  motley_database_open (&database);
  attempt (self, &database, job, outcome);
  if (database.damaged)
    {
      /* The damage may have shown only after the change was made, in the file that now goes. */
      if (job->change != NULL && self->unwritten.length == 0)
        g_queue_push_tail (&self->unwritten, g_atomic_rc_box_acquire (job));
      outcome->set_aside_as = motley_database_start_anew (&database);
      attempt (self, &database, job, outcome);
    }

  outcome->error = g_steal_pointer (&database.error);
  outcome->is_behind = self->unwritten.length > 0;
  g_task_return_pointer (task, outcome, (GDestroyNotify) outcome_free);
}

static void
submit (MotleySolveLog *self, Job *job, GAsyncReadyCallback callback, gpointer user_data);

/* Even an empty job first writes what is waiting. */
static void
catch_up (MotleySolveLog *self)
{
  submit (self, &(Job){ 0 }, NULL, NULL);
}

static gboolean
retry (gpointer data)
{
  MotleySolveLog *self = data;

  self->retry_source = 0;
  catch_up (self);
  return G_SOURCE_REMOVE;
}

static void
on_worked (GObject *source, GAsyncResult *result, gpointer data)
{
  MotleySolveLog *self = MOTLEY_SOLVE_LOG (source);
  g_autoptr (GTask) request = data;
  g_autoptr (Outcome) outcome = g_task_propagate_pointer (G_TASK (result), NULL);

  if (outcome->is_behind && self->retry_source == 0)
    self->retry_source = g_timeout_add_seconds (RETRY_SECONDS, retry, self);
  if (outcome->set_aside_as != NULL)
    g_signal_emit (self, set_aside_signal, 0, outcome->set_aside_as);

  if (outcome->error != NULL)
    g_task_return_error (request, g_steal_pointer (&outcome->error));
  else
    g_task_return_pointer (request, g_steal_pointer (&outcome->answer), outcome->free_answer);
}

/* Takes what @job holds. */
static void
submit (MotleySolveLog *self, Job *job, GAsyncReadyCallback callback, gpointer user_data)
{
  GTask *request = g_task_new (self, NULL, callback, user_data);
  g_autoptr (GTask) task = g_task_new (self, NULL, on_worked, request);

  g_task_set_task_data (task, g_atomic_rc_box_dup (sizeof *job, job), job_release);
  motley_task_queue_run (&queue, task, work);
}

static void
motley_solve_log_finalize (GObject *object)
{
  MotleySolveLog *self = MOTLEY_SOLVE_LOG (object);

  g_clear_handle_id (&self->retry_source, g_source_remove);
  g_queue_clear_full (&self->unwritten, job_release);
  G_OBJECT_CLASS (motley_solve_log_parent_class)->finalize (object);
}

static void
motley_solve_log_class_init (MotleySolveLogClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = motley_solve_log_finalize;
  set_aside_signal = g_signal_new ("set-aside", MOTLEY_TYPE_SOLVE_LOG, G_SIGNAL_RUN_LAST, 0, NULL,
                                   NULL, NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
motley_solve_log_init (MotleySolveLog *self G_GNUC_UNUSED)
{
}

MotleySolveLog *
motley_solve_log_new (void)
{
  return g_object_new (MOTLEY_TYPE_SOLVE_LOG, NULL);
}

static gpointer
check_whole (MotleyDatabase *database, Job *job G_GNUC_UNUSED)
{
  motley_database_check_whole (database);
  return NULL;
}

void
motley_solve_log_check (MotleySolveLog *self)
{
  submit (self, &(Job){ .ask = check_whole, .free_answer = g_free }, NULL, NULL);
}

void
motley_solve_log_flush (MotleySolveLog *self)
{
  catch_up (self);
  motley_task_queue_wait (&queue);
}

static void
mark_seen (MotleyDatabase *database, Job *job)
{
  if (job->deal != NULL)
    motley_queries_mark_seen (database, job->deal);
}

void
motley_solve_log_mark_seen (MotleySolveLog *self, const MotleySavedGame *game)
{
  if (game->has_seed)
    submit (self, &(Job){ .change = mark_seen, .deal = motley_queries_name_deal (game) }, NULL,
            NULL);
}

static void
add_win (MotleyDatabase *database, Job *job)
{
  g_autoptr (MotleyWin) win = motley_win_new (job->game, job->won_at);

  if (motley_win_kind_is_fair (win->kind) && motley_queries_is_seen (database, job->deal))
    win->kind = MOTLEY_WIN_SEEN;
  job->id = motley_queries_insert (database, win);
  job->key = (MotleySeriesKey){ job->game->start->shape, win->kind };
  mark_seen (database, job);
}

static gpointer
read_series (MotleyDatabase *database, Job *job)
{
  return motley_queries_read_series (database, &job->key, job->id);
}

void
motley_solve_log_add_async (MotleySolveLog *self,
                            MotleySavedGame *game,
                            GAsyncReadyCallback callback,
                            gpointer user_data)
{
  Job job = {
    .change = add_win,
    .ask = read_series,
    .free_answer = (GDestroyNotify) motley_series_unref,
    .game = game,
    .won_at = g_get_real_time () / 1000,
    .deal = motley_queries_name_deal (game),
  };

  submit (self, &job, callback, user_data);
}

static void
set_best_known (MotleyDatabase *database, Job *job)
{
  motley_queries_set_best_known (database, job->id, job->length, job->proven);
}

void
motley_solve_log_set_best_known (MotleySolveLog *self, gint64 id, gint64 length, gboolean proven)
{
  submit (self, &(Job){ .change = set_best_known, .id = id, .length = length, .proven = proven },
          NULL, NULL);
}

static MotleyWin *
read_win (MotleyDatabase *database, Job *job)
{
  MotleyWin *win = motley_queries_read_win (database, job->id);

  if (win == NULL && database->error == NULL)
    g_set_error_literal (&database->error, MOTLEY_ERROR, MOTLEY_ERROR_IMPOSSIBLE,
                         _ ("that solve is no longer in the log"));
  return win;
}

/* This is no change that can wait: one that failed must not happen later, with no way back. */
static gpointer
delete_win (MotleyDatabase *database, Job *job)
{
  MotleyWin *win = read_win (database, job);

  motley_queries_delete (database, job->id);
  return win;
}

void
motley_solve_log_delete_async (MotleySolveLog *self,
                               gint64 id,
                               GAsyncReadyCallback callback,
                               gpointer user_data)
{
  Job job = { .ask = delete_win, .free_answer = (GDestroyNotify) motley_win_free, .id = id };

  submit (self, &job, callback, user_data);
}

static void
put_back (MotleyDatabase *database, Job *job)
{
  motley_queries_insert (database, job->win);
}

void
motley_solve_log_put_back (MotleySolveLog *self, MotleyWin *win)
{
  submit (self, &(Job){ .change = put_back, .win = win }, NULL, NULL);
}

static gpointer
list_series (MotleyDatabase *database, Job *job G_GNUC_UNUSED)
{
  return motley_queries_list_series (database);
}

void
motley_solve_log_list_async (MotleySolveLog *self, GAsyncReadyCallback callback, gpointer user_data)
{
  Job job = { .ask = list_series, .free_answer = (GDestroyNotify) g_array_unref };

  submit (self, &job, callback, user_data);
}

void
motley_solve_log_read_series_async (MotleySolveLog *self,
                                    const MotleySeriesKey *key,
                                    GAsyncReadyCallback callback,
                                    gpointer user_data)
{
  Job job = {
    .ask = read_series,
    .free_answer = (GDestroyNotify) motley_series_unref,
    .key = *key,
    .id = G_MAXINT64,
  };

  submit (self, &job, callback, user_data);
}

static gpointer
read_game (MotleyDatabase *database, Job *job)
{
  g_autoptr (MotleyWin) win = read_win (database, job);

  return win != NULL ? motley_win_dup_game (win, &database->error) : NULL;
}

void
motley_solve_log_read_game_async (MotleySolveLog *self,
                                  gint64 id,
                                  GAsyncReadyCallback callback,
                                  gpointer user_data)
{
  Job job = {
    .ask = read_game,
    .free_answer = (GDestroyNotify) motley_saved_game_free,
    .id = id,
  };

  submit (self, &job, callback, user_data);
}

static gpointer
export_csv (MotleyDatabase *database, Job *job)
{
  g_autoptr (GString) csv = motley_queries_write_csv (database);

  if (database->error == NULL)
    motley_replace_file (job->file, csv->str, csv->len, NULL, &database->error);
  return g_object_ref (job->file);
}

void
motley_solve_log_export_async (MotleySolveLog *self,
                               GFile *file,
                               GAsyncReadyCallback callback,
                               gpointer user_data)
{
  Job job = { .ask = export_csv, .free_answer = g_object_unref, .file = g_object_ref (file) };

  submit (self, &job, callback, user_data);
}

gpointer
motley_solve_log_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer (G_TASK (result), error);
}
