#include "config.h"

#include "game/autosave.h"

#include <glib/gi18n-lib.h>

#include "game/loader.h"
#include "game/storage.h"

#define FILE_NAME "autosave.motley"
#define DELAY_MILLISECONDS 200
#define CLOCK_DELAY_SECONDS 30

struct _MotleyAutosave
{
  GObject parent_instance;

  MotleyWorkspace *workspace;
  GSignalGroup *game_signals;
  guint delay_source;
  guint clock_source;
  gboolean dirty;
  gboolean writing;
  gboolean failing;
};

G_DEFINE_FINAL_TYPE (MotleyAutosave, motley_autosave, G_TYPE_OBJECT)

static guint failed_signal;

static MotleyDocument *
restore (GError **error)
{
  g_autoptr (GFile) file = motley_storage_get_data_file (FILE_NAME);
  g_autoptr (MotleyLoad) load = NULL;
  g_autofree char *new_path = NULL;

  if (!g_file_query_exists (file, NULL))
    return NULL;

  load = motley_load (&(MotleySource){ .file = file, .options.format = MOTLEY_FORMAT_MOTLEY });
  if (load->document != NULL)
    return motley_document_new_for_game (g_object_ref (motley_document_get_game (load->document)));

  new_path = motley_storage_set_aside (file);
  if (new_path != NULL)
    g_set_error (error, load->error->domain, load->error->code,
                 /* Translators: the first %s is the cause, the second a path. */
                 _ ("%s. The file was set aside as %s"), load->error->message, new_path);
  else
    g_propagate_error (error, g_steal_pointer (&load->error));
  return NULL;
}

static void
restore_in_thread (GTask *task,
                   gpointer source G_GNUC_UNUSED,
                   gpointer data G_GNUC_UNUSED,
                   GCancellable *cancellable G_GNUC_UNUSED)
{
  GError *error = NULL;
  MotleyDocument *document = restore (&error);

  if (error != NULL)
    g_task_return_error (task, error);
  else
    g_task_return_pointer (task, document, document != NULL ? g_object_unref : NULL);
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

  if (!motley_storage_write_finish (result, &error) && !self->failing)
    g_signal_emit (self, failed_signal, 0, error);
  self->failing = error != NULL;
  self->writing = FALSE;
  if (self->dirty)
    mark_dirty (self);
}

static void
start_write (MotleyAutosave *self)
{
  g_autoptr (GFile) file = motley_storage_get_data_file (FILE_NAME);

  g_clear_handle_id (&self->delay_source, g_source_remove);
  self->dirty = FALSE;
  self->writing = TRUE;
  motley_storage_write_async (motley_game_dup_saved (motley_workspace_get_game (self->workspace)),
                              MOTLEY_FORMAT_MOTLEY, file, NULL, on_written, g_object_ref (self));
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
  if (self->delay_source == 0 && !self->writing)
    self->delay_source = g_timeout_add (DELAY_MILLISECONDS, on_delay_over, self);
}

static gboolean
save_clock (gpointer data)
{
  MotleyAutosave *self = data;

  if (motley_game_is_clock_running (motley_workspace_get_game (self->workspace)))
    mark_dirty (self);
  return G_SOURCE_CONTINUE;
}

static void
watch_game (MotleyAutosave *self)
{
  g_signal_group_set_target (self->game_signals, motley_workspace_get_game (self->workspace));
  mark_dirty (self);
}

static void
motley_autosave_finalize (GObject *object)
{
  MotleyAutosave *self = MOTLEY_AUTOSAVE (object);

  g_clear_handle_id (&self->delay_source, g_source_remove);
  g_clear_handle_id (&self->clock_source, g_source_remove);
  g_object_unref (self->game_signals);
  g_object_unref (self->workspace);
  G_OBJECT_CLASS (motley_autosave_parent_class)->finalize (object);
}

static void
motley_autosave_class_init (MotleyAutosaveClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = motley_autosave_finalize;
  failed_signal = g_signal_new ("failed", MOTLEY_TYPE_AUTOSAVE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 1, G_TYPE_ERROR);
}

static void
motley_autosave_init (MotleyAutosave *self)
{
  self->game_signals = g_signal_group_new (MOTLEY_TYPE_GAME);
  g_signal_group_connect_swapped (self->game_signals, "changed", G_CALLBACK (mark_dirty), self);
  self->clock_source = g_timeout_add_seconds (CLOCK_DELAY_SECONDS, save_clock, self);
}

MotleyAutosave *
motley_autosave_new (MotleyWorkspace *workspace)
{
  MotleyAutosave *self = g_object_new (MOTLEY_TYPE_AUTOSAVE, NULL);

  self->workspace = g_object_ref (workspace);
  g_signal_connect_object (workspace, "replaced", G_CALLBACK (watch_game), self, G_CONNECT_SWAPPED);
  watch_game (self);
  return self;
}

void
motley_autosave_flush (MotleyAutosave *self)
{
  start_write (self);
  motley_storage_wait ();
}
