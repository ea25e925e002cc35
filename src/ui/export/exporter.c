#include "config.h"

#include "ui/export/exporter.h"

#include <glib/gi18n.h>

#include "formats/atomic-file.h"
#include "game/storage.h"
#include "game/task-queue.h"
#include "ui/widgets.h"

#define DATA_KEY "motley-exporter"
#define TICK_MILLISECONDS 250

typedef struct
{
  MotleyExport *export;
  GFile *file;
  GCancellable *cancellable;
} Job;

typedef struct
{
  MotleyWindow *window; /* NULL once it has closed */
  GQueue jobs;          /* the first is at work */
  guint tick_source;

  GtkWidget *bar; /* built when first needed */
  GtkLabel *label;
  GtkProgressBar *progress;
} Exporter;

static MotleyTaskQueue queue;

static void
job_free (Job *job)
{
  motley_export_free (job->export);
  g_clear_object (&job->file);
  g_object_unref (job->cancellable);
  g_free (job);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Job, job_free)

static void
work (GTask *task, gpointer source G_GNUC_UNUSED, gpointer data, GCancellable *stop G_GNUC_UNUSED)
{
  Job *job = data;
  GError *error = NULL;
  g_autoptr (GBytes) bytes = motley_export_draw (job->export, job->cancellable, &error);
  GdkTexture *image = NULL;

  if (bytes != NULL && job->file != NULL)
    motley_replace_file (job->file, g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes),
                         job->cancellable, &error);
  else if (bytes != NULL && !g_cancellable_set_error_if_cancelled (job->cancellable, &error))
    image = gdk_texture_new_from_bytes (bytes, &error);

  if (error != NULL)
    g_task_return_error (task, error);
  else
    g_task_return_pointer (task, image, g_object_unref);
}

static void
stop (Exporter *exporter)
{
  for (GList *link = exporter->jobs.head; link != NULL; link = link->next)
    g_cancellable_cancel (((Job *) link->data)->cancellable);
}

static void
build_bar (Exporter *exporter)
{
  g_autoptr (GtkBuilder) builder = gtk_builder_new_from_resource ("/motley/board/export-bar.ui");

  exporter->bar = GTK_WIDGET (gtk_builder_get_object (builder, "bar"));
  exporter->label = GTK_LABEL (gtk_builder_get_object (builder, "label"));
  exporter->progress = GTK_PROGRESS_BAR (gtk_builder_get_object (builder, "progress"));
  g_signal_connect_swapped (gtk_builder_get_object (builder, "stop"), "clicked", G_CALLBACK (stop),
                            exporter);
  motley_widget_name_buttons (exporter->bar);
  motley_window_add_bar (exporter->window, MOTLEY_PLACE_BOTTOM, exporter->bar);
}

static char *
describe_work (const Job *job)
{
  g_autofree char *name = NULL;

  if (job->file == NULL)
    return g_strdup (_ ("Copying the image…"));
  name = motley_storage_dup_display_name (job->file);
  /* Translators: %s is a file's name. */
  return g_strdup_printf (_ ("Exporting “%s”…"), name);
}

static gboolean
show_progress (gpointer data)
{
  Exporter *exporter = data;
  const Job *job = g_queue_peek_head (&exporter->jobs);
  g_autofree char *text = describe_work (job);
  double fraction = motley_export_get_progress (job->export);

  if (exporter->bar == NULL)
    build_bar (exporter);
  motley_label_update (exporter->label, text);
  if (fraction < 0)
    gtk_progress_bar_pulse (exporter->progress);
  else
    gtk_progress_bar_set_fraction (exporter->progress, fraction);
  gtk_widget_set_visible (exporter->bar, TRUE);
  return G_SOURCE_CONTINUE;
}

static void
report (MotleyWindow *window, const Job *job, GdkTexture *image, const GError *error)
{
  MotleyToast *toast = motley_window_get_toast (window);

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    motley_toast_show (toast, MOTLEY_TOAST_BRIEF, _ ("Export stopped"));
  else if (error != NULL)
    motley_window_show_error (window, _ ("Could not export"), error);
  else if (image != NULL)
    {
      gdk_clipboard_set_texture (gtk_widget_get_clipboard (GTK_WIDGET (window)), image);
      motley_toast_show (toast, MOTLEY_TOAST_BRIEF, _ ("Image copied"));
    }
  else
    {
      g_autofree char *name = motley_storage_dup_display_name (job->file);
      /* Translators: %s is a file's name. */
      g_autofree char *text = g_strdup_printf (_ ("Exported “%s”"), name);

      motley_toast_show (toast, MOTLEY_TOAST_BRIEF, text);
    }
}

static void
on_done (GObject *source G_GNUC_UNUSED, GAsyncResult *result, gpointer data)
{
  Exporter *exporter = data;
  g_autoptr (Job) job = g_queue_pop_head (&exporter->jobs);
  g_autoptr (GError) error = NULL;
  g_autoptr (GdkTexture) image = g_task_propagate_pointer (G_TASK (result), &error);

  if (exporter->window != NULL && exporter->jobs.length == 0)
    {
      g_clear_handle_id (&exporter->tick_source, g_source_remove);
      if (exporter->bar != NULL)
        gtk_widget_set_visible (exporter->bar, FALSE);
    }
  if (exporter->window != NULL)
    report (exporter->window, job, image, error);
}

void
motley_exporter_start (MotleyWindow *window, MotleyExport *export, GFile *file)
{
  GtkApplication *application = gtk_window_get_application (GTK_WINDOW (window));
  Exporter *exporter = g_object_get_data (G_OBJECT (application), DATA_KEY);
  g_autoptr (GTask) task = g_task_new (NULL, NULL, on_done, exporter);
  Job *job = g_new0 (Job, 1);

  job->export = export;
  job->cancellable = g_cancellable_new ();
  g_set_object (&job->file, file);
  g_queue_push_tail (&exporter->jobs, job);
  g_task_set_task_data (task, job, NULL);
  motley_task_queue_run (&queue, task, work);
  if (exporter->tick_source == 0)
    exporter->tick_source = g_timeout_add (TICK_MILLISECONDS, show_progress, exporter);
}

/* Nobody could see or stop a long export any more. That of a board alone is soon done. */
static void
on_window_closed (Exporter *exporter)
{
  exporter->window = NULL;
  g_clear_handle_id (&exporter->tick_source, g_source_remove);
  for (GList *link = exporter->jobs.head; link != NULL; link = link->next)
    if (((Job *) link->data)->export->moves != NULL)
      g_cancellable_cancel (((Job *) link->data)->cancellable);
}

static void
wait_for_jobs (Exporter *exporter)
{
  while (exporter->jobs.length > 0)
    g_main_context_iteration (NULL, TRUE);
}

/* The application holds it, as its jobs may outlast the window. */
void
motley_exporter_install (MotleyWindow *window)
{
  GtkApplication *application = gtk_window_get_application (GTK_WINDOW (window));
  Exporter *exporter = g_new0 (Exporter, 1);

  exporter->window = window;
  g_object_set_data_full (G_OBJECT (application), DATA_KEY, exporter, g_free);
  g_signal_connect_swapped (window, "unrealize", G_CALLBACK (on_window_closed), exporter);
  g_signal_connect_data (application, "shutdown", G_CALLBACK (wait_for_jobs), exporter, NULL,
                         G_CONNECT_SWAPPED | G_CONNECT_AFTER);
}
