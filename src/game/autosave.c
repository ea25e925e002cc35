#include "game/autosave.h"

#include "game/storage.h"

#define GAME_FILE "autosave.motley"
#define DRAFT_FILE "draft"
#define DELAY_MILLISECONDS 200
#define CLOCK_DELAY_SECONDS 30

struct _MotleyAutosave
{
  GObject parent_instance;

  MotleyWorkspace *workspace;
  MotleyDocument *document;
  MotleyGame *game;
  MotleyGame *first_game; /* until the leftovers have been read */
  GSignalGroup *game_signals;
  MotleyUnfinished *unfinished;
  gboolean has_draft_file;

  guint delay_source;
  guint clock_source;
  guint n_writing;
  gboolean dirty;
  gboolean failing;
};

/* What the last session left, beside its game. */
typedef struct
{
  MotleyDraft *draft;
  MotleyUnfinished *unfinished;
  GError *error;
} Leftovers;

G_DEFINE_FINAL_TYPE (MotleyAutosave, motley_autosave, G_TYPE_OBJECT)

static guint failed_signal;
static guint damaged_signal;

static void
restore_in_thread (GTask *task,
                   gpointer source G_GNUC_UNUSED,
                   gpointer data G_GNUC_UNUSED,
                   GCancellable *cancellable G_GNUC_UNUSED)
{
  GError *error = NULL;
  MotleyGame *game = motley_data_read_game (GAME_FILE, &error);

  if (game != NULL)
    g_task_return_pointer (task, motley_document_new_for_game (game), g_object_unref);
  else if (error != NULL)
    g_task_return_error (task, error);
  else
    g_task_return_pointer (task, NULL, NULL);
}

void
motley_autosave_restore_async (GAsyncReadyCallback callback, gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (NULL, NULL, callback, user_data);

  g_task_run_in_thread (task, restore_in_thread);
}

MotleyDocument *
motley_autosave_restore_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer (G_TASK (result), error);
}

static void mark_dirty (MotleyAutosave *self);

static void
on_written (GObject *source G_GNUC_UNUSED, GAsyncResult *result, gpointer data)
{
  g_autoptr (MotleyAutosave) self = data;
  g_autoptr (GError) error = NULL;

  if (!motley_data_batch_run_finish (result, &error) && !self->failing)
    g_signal_emit (self, failed_signal, 0, error);
  self->failing = error != NULL;
  self->n_writing--;

  if (self->dirty)
    mark_dirty (self);
  else if (!self->failing && self->n_writing == 0)
    {
      motley_unfinished_mark_done (self->unfinished);
      self->has_draft_file = motley_workspace_get_draft (self->workspace) != NULL;
    }
}

/* A game put aside is safe in its own file before the next one takes its place. */
static void
start_write (MotleyAutosave *self)
{
  const MotleyDraft *draft = motley_workspace_get_draft (self->workspace);
  MotleyDataBatch *batch = motley_data_batch_new ();

  motley_unfinished_plan (self->unfinished, batch);
  motley_data_batch_write_game (batch, GAME_FILE, motley_game_dup_saved (self->game));
  if (draft != NULL)
    motley_data_batch_write_bytes (batch, DRAFT_FILE, motley_draft_serialize (draft));
  else if (self->has_draft_file)
    motley_data_batch_delete (batch, DRAFT_FILE);
  self->has_draft_file |= draft != NULL;

  g_clear_handle_id (&self->delay_source, g_source_remove);
  self->dirty = FALSE;
  self->n_writing++;
  motley_data_batch_run_async (batch, on_written, g_object_ref (self));
}

static gboolean
on_delay_over (gpointer data)
{
  start_write (data);
  return G_SOURCE_REMOVE;
}

static void
mark_dirty (MotleyAutosave *self)
{
  self->dirty = TRUE;
  if (self->delay_source == 0 && self->n_writing == 0)
    self->delay_source = g_timeout_add (DELAY_MILLISECONDS, on_delay_over, self);
}

/* The clock moves on by itself, and a full disk may have room again. */
static gboolean
save_now_and_then (gpointer data)
{
  MotleyAutosave *self = data;

  if (motley_game_is_clock_running (self->game) || self->failing)
    mark_dirty (self);
  return G_SOURCE_CONTINUE;
}

static void
on_replaced (MotleyAutosave *self)
{
  if (self->game != NULL)
    motley_unfinished_offer (self->unfinished, self->document, self->game);
  g_set_object (&self->document, motley_workspace_get_document (self->workspace));
  g_set_object (&self->game, motley_workspace_get_game (self->workspace));
  motley_unfinished_remove (self->unfinished, self->game);
  g_signal_group_set_target (self->game_signals, self->game);
  mark_dirty (self);
}

static void
on_changed (MotleyAutosave *self)
{
  if (self->has_draft_file || motley_workspace_get_draft (self->workspace) != NULL)
    mark_dirty (self);
}

static void
leftovers_free (Leftovers *leftovers)
{
  g_clear_pointer (&leftovers->draft, motley_draft_free);
  motley_unfinished_free (leftovers->unfinished);
  g_clear_error (&leftovers->error);
  g_free (leftovers);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Leftovers, leftovers_free)

static void
read_leftovers (GTask *task,
                gpointer source G_GNUC_UNUSED,
                gpointer data G_GNUC_UNUSED,
                GCancellable *cancellable G_GNUC_UNUSED)
{
  Leftovers *leftovers = g_new0 (Leftovers, 1);

  leftovers->draft = motley_data_read_draft (DRAFT_FILE, &leftovers->error);
  leftovers->unfinished = motley_unfinished_read (&leftovers->error);
  g_task_return_pointer (task, leftovers, (GDestroyNotify) leftovers_free);
}

/* Takes @draft. Once the player has gone on to something else, its board is only put aside. */
static void
bring_back_draft (MotleyAutosave *self, MotleyDraft *draft, gboolean resume)
{
  const MotleyBoard *start = motley_draft_get_start (draft);
  g_autoptr (MotleyDocument) document = motley_document_new_for_game (
      motley_game_new (motley_saved_game_new (motley_board_copy (start))));

  self->has_draft_file = TRUE;
  if (!resume)
    {
      motley_unfinished_offer (self->unfinished, document, motley_document_get_game (document));
      motley_draft_free (draft);
      mark_dirty (self);
      return;
    }

  /* The editor lies over a game of its own size. */
  if (!motley_shape_same_size (&start->shape, &motley_game_get_board (self->game)->shape))
    motley_workspace_replace (self->workspace, document);
  motley_workspace_resume_edit (self->workspace, draft);
}

static void
on_leftovers_read (GObject *source G_GNUC_UNUSED, GAsyncResult *result, gpointer data)
{
  g_autoptr (MotleyAutosave) self = data;
  g_autoptr (MotleyGame) first_game = g_steal_pointer (&self->first_game);
  g_autoptr (Leftovers) leftovers = g_task_propagate_pointer (G_TASK (result), NULL);
  const GArray *games = leftovers->unfinished->games;

  for (guint i = 0; i < games->len; i++)
    {
      g_autoptr (MotleyDocument) document = motley_document_new_for_game (
          g_object_ref (g_array_index (games, MotleyUnfinishedGame, i).game));

      motley_workspace_add_earlier (self->workspace, document);
    }
  motley_unfinished_merge (self->unfinished, leftovers->unfinished);

  if (leftovers->draft != NULL)
    bring_back_draft (self, g_steal_pointer (&leftovers->draft),
                      self->game == first_game && !motley_game_is_clock_running (self->game) &&
                          motley_workspace_get_draft (self->workspace) == NULL);
  if (leftovers->error != NULL)
    g_signal_emit (self, damaged_signal, 0, leftovers->error);
}

static void
motley_autosave_finalize (GObject *object)
{
  MotleyAutosave *self = MOTLEY_AUTOSAVE (object);

  g_clear_handle_id (&self->delay_source, g_source_remove);
  g_clear_handle_id (&self->clock_source, g_source_remove);
  motley_unfinished_free (self->unfinished);
  g_object_unref (self->game_signals);
  g_object_unref (self->game);
  g_object_unref (self->document);
  g_object_unref (self->workspace);
  G_OBJECT_CLASS (motley_autosave_parent_class)->finalize (object);
}

static guint
add_error_signal (const char *name)
{
  return g_signal_new (name, MOTLEY_TYPE_AUTOSAVE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                       G_TYPE_NONE, 1, G_TYPE_ERROR);
}

static void
motley_autosave_class_init (MotleyAutosaveClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = motley_autosave_finalize;
  failed_signal = add_error_signal ("failed");
  damaged_signal = add_error_signal ("damaged");
}

static void
motley_autosave_init (MotleyAutosave *self)
{
  self->unfinished = motley_unfinished_new ();
  self->game_signals = g_signal_group_new (MOTLEY_TYPE_GAME);
  g_signal_group_connect_swapped (self->game_signals, "changed", G_CALLBACK (mark_dirty), self);
  self->clock_source = g_timeout_add_seconds (CLOCK_DELAY_SECONDS, save_now_and_then, self);
}

MotleyAutosave *
motley_autosave_new (MotleyWorkspace *workspace)
{
  MotleyAutosave *self = g_object_new (MOTLEY_TYPE_AUTOSAVE, NULL);
  g_autoptr (GTask) task = NULL;

  self->workspace = g_object_ref (workspace);
  g_signal_connect_object (workspace, "replaced", G_CALLBACK (on_replaced), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (workspace, "changed", G_CALLBACK (on_changed), self, G_CONNECT_SWAPPED);
  on_replaced (self);

  /* The worker may be the last to let go of a task, so the autosave cannot be its source. */
  self->first_game = g_object_ref (self->game);
  task = g_task_new (NULL, NULL, on_leftovers_read, g_object_ref (self));
  g_task_run_in_thread (task, read_leftovers);
  return self;
}

const MotleyUnfinished *
motley_autosave_get_unfinished (MotleyAutosave *self)
{
  return self->unfinished;
}

void
motley_autosave_flush (MotleyAutosave *self)
{
  start_write (self);
  motley_storage_wait ();
}
