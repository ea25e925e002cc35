#include "config.h"

#include "ui/subjects/subjects.h"

#include <glib/gi18n.h>

#include "ui/actions.h"
#include "ui/log/pause.h"
#include "ui/log/statistics-dialog.h"
#include "ui/log/unfinished-dialog.h"
#include "ui/log/wins.h"

#define DATA_KEY "motley-solve-log"
#define OPENING_DELAY_MILLISECONDS 400

static void
show_statistics (MotleyWindow *window)
{
  motley_statistics_dialog_show (
      window,
      g_object_get_data (G_OBJECT (gtk_window_get_application (GTK_WINDOW (window))), DATA_KEY));
}

static void
on_set_aside (MotleyWindow *window, const char *path)
{
  /* Translators: %s is a path. */
  g_autofree char *text = g_strdup_printf (
      _ ("The solve log was damaged, so a new one was started. The old one is kept as %s"), path);

  if (gtk_widget_get_realized (GTK_WIDGET (window)))
    motley_toast_show (motley_window_get_toast (window), MOTLEY_TOAST_ERROR, text);
}

static void
on_leftovers_damaged (MotleyWindow *window, const GError *error)
{
  motley_window_show_error (window, _ ("Could not bring back an unfinished game"), error);
}

static gboolean
check_log (gpointer log)
{
  motley_solve_log_check (log);
  return G_SOURCE_REMOVE;
}

/* The application holds the log, so that a win is written even if the window closes on it. */
static MotleySolveLog *
add_log (GtkApplication *application)
{
  MotleySolveLog *log = motley_solve_log_new ();

  g_object_set_data_full (G_OBJECT (application), DATA_KEY, log, g_object_unref);
  g_signal_connect_swapped (application, "shutdown", G_CALLBACK (motley_solve_log_flush), log);
  g_timeout_add_full (G_PRIORITY_LOW, OPENING_DELAY_MILLISECONDS, check_log, g_object_ref (log),
                      g_object_unref);
  return log;
}

void
motley_log_install (MotleyWindow *window)
{
  static const MotleyAction actions[] = {
    { .name = "records", .activate = show_statistics },
    { .name = "unfinished", .activate = motley_unfinished_dialog_show },
  };
  MotleySolveLog *log = add_log (gtk_window_get_application (GTK_WINDOW (window)));

  motley_window_add_actions (window, actions, G_N_ELEMENTS (actions));
  g_signal_connect_object (log, "set-aside", G_CALLBACK (on_set_aside), window, G_CONNECT_SWAPPED);
  g_signal_connect_object (motley_window_get_autosave (window), "damaged",
                           G_CALLBACK (on_leftovers_damaged), window, G_CONNECT_SWAPPED);
  motley_wins_install (window, log);
  motley_pause_install (window);
}
