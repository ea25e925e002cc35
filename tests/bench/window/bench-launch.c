/* Starts Motley and an empty window in turn, each as a fresh copy of this program. It needs a
 * display and a session bus. */

#include "harness.h"
#include "ui/application.h"

#define N_LAUNCHES 201

static void
report_first_frame (GApplication *application)
{
  g_autofree char *status = NULL;
  const char *peak;

  g_file_get_contents ("/proc/self/status", &status, NULL, NULL);
  peak = strstr (status, "VmHWM:") + strlen ("VmHWM:");
  g_print ("%" G_GINT64_FORMAT " %s", g_get_monotonic_time (), peak);
  g_application_quit (application);
}

static void
on_launched_window_mapped (GtkWidget *widget, GApplication *application)
{
  g_signal_connect_swapped (gtk_widget_get_frame_clock (widget), "after-paint",
                            G_CALLBACK (report_first_frame), application);
}

static void
on_launched_window_added (GApplication *application, GtkWindow *added)
{
  g_signal_connect (added, "map", G_CALLBACK (on_launched_window_mapped), application);
}

static void
show_empty_window (GtkApplication *application)
{
  gtk_window_present (g_object_new (GTK_TYPE_APPLICATION_WINDOW, "application", application,
                                    "default-width", 1040, "default-height", 700, NULL));
}

static int
run_until_first_frame (gboolean empty, char **argv)
{
  g_autoptr (GApplication) application =
      empty ? G_APPLICATION (gtk_application_new ("org.example.Empty", G_APPLICATION_DEFAULT_FLAGS))
            : motley_application_new ();

  if (empty)
    g_signal_connect (application, "activate", G_CALLBACK (show_empty_window), NULL);
  g_signal_connect (application, "window-added", G_CALLBACK (on_launched_window_added), NULL);
  return g_application_run (application, 1, argv);
}

static double
launch (const char *program, const char *kind, double *megabytes)
{
  const char *argv[] = { program, kind, NULL };
  g_autofree char *output = NULL;
  gint64 start = g_get_monotonic_time ();
  char *end;
  double milliseconds;

  g_spawn_sync (NULL, (char **) argv, NULL, G_SPAWN_DEFAULT, NULL, NULL, &output, NULL, NULL, NULL);
  milliseconds = (g_ascii_strtoll (output, &end, 10) - start) / 1e3;
  *megabytes = g_ascii_strtod (end, NULL) * 1024 / 1e6;
  return milliseconds;
}

static void
measure_launch (const char *program)
{
  double empty[N_LAUNCHES], full[N_LAUNCHES], megabytes = 0;

  for (guint i = 0; i < N_LAUNCHES; i++)
    {
      empty[i] = launch (program, "--launch-empty", &megabytes);
      full[i] = launch (program, "--launch-motley", &megabytes);
    }
  bench_note (bench_median (empty, N_LAUNCHES), "ms", "an empty window, median");
  bench_note (bench_median (full, N_LAUNCHES), "ms", "Motley, median");
  bench_at_most (bench_median (full, N_LAUNCHES) / bench_median (empty, N_LAUNCHES), 1.4, "x",
                 "ratio");
  bench_at_most (megabytes, 120, "MB", "peak memory with a 3x3x3");
}

int
main (int argc, char **argv)
{
  if (argc == 2 && g_str_has_prefix (argv[1], "--launch-"))
    return run_until_first_frame (g_str_has_suffix (argv[1], "empty"), argv);

  bench_init (argc, argv, NULL);
  if (bench_section ("launch", "From starting the program to its first frame"))
    measure_launch (argv[0]);
  return bench_finish ();
}
