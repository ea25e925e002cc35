/* Opens Statistics on a long log, in the real window. It needs a display and a session bus. */

#include "game/log/database.h"
#include "harness.h"
#include "ui/application.h"

#define N_SOLVES 100000
#define N_OPENINGS 5

/* All of one size and kind, each as long as a real solve of the 15-puzzle. */
static const char fill_sql[] =
    "WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < ?)"
    "  INSERT INTO solves SELECT NULL, 1700000000000 + 600000 * i, 'slide 4x4', 'full', i, -1,"
    "    9000 + abs(random() % 20000), 120, 80, NULL, 0,"
    "    hex(zeroblob(25)), hex(zeroblob(120)), hex(zeroblob(330)) FROM n";

static void
fill_log (void)
{
  g_auto (MotleyDatabase) database = { 0 };

  motley_database_open (&database);
  motley_database_run (&database, fill_sql, "i", (gint64) N_SOLVES);
  g_assert_no_error (database.error);
}

static GtkWidget *
find_list (GtkWidget *widget)
{
  gpointer model =
      GTK_IS_LIST_VIEW (widget) ? gtk_list_view_get_model (GTK_LIST_VIEW (widget)) : NULL;
  GtkWidget *list = NULL;

  if (model != NULL && g_list_model_get_n_items (model) == N_SOLVES)
    return widget;
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL && list == NULL;
       child = gtk_widget_get_next_sibling (child))
    list = find_list (child);
  return list;
}

static void
check_for_list (GdkFrameClock *clock G_GNUC_UNUSED, GtkWidget *dialog)
{
  GtkWidget *list = find_list (dialog);

  if (list != NULL && gtk_widget_get_mapped (list))
    gtk_widget_set_visible (dialog, FALSE);
}

/* Until the first frame that shows the solves. */
static double
open_statistics (GActionGroup *window)
{
  GListModel *toplevels = gtk_window_get_toplevels ();
  gint64 start = g_get_monotonic_time ();
  g_autoptr (GtkWidget) dialog = NULL;
  double milliseconds;

  g_action_group_activate_action (window, "records", NULL);
  dialog = g_list_model_get_item (toplevels, g_list_model_get_n_items (toplevels) - 1);
  g_signal_connect (gtk_widget_get_frame_clock (dialog), "after-paint", G_CALLBACK (check_for_list),
                    dialog);
  while (gtk_widget_get_visible (dialog))
    g_main_context_iteration (NULL, TRUE);
  milliseconds = (double) (g_get_monotonic_time () - start) / 1e3;
  gtk_window_destroy (GTK_WINDOW (dialog));
  return milliseconds;
}

static gboolean
measure (gpointer window)
{
  double times[N_OPENINGS];

  for (guint i = 0; i < N_OPENINGS; i++)
    times[i] = open_statistics (window);
  bench_at_most (times[0], 500, "ms", "the first time");
  bench_at_most (bench_median (times, N_OPENINGS), 250, "ms", "median");
  gtk_window_close (window);
  return G_SOURCE_REMOVE;
}

static void
on_window_added (GtkApplication *application G_GNUC_UNUSED, GtkWindow *window)
{
  g_timeout_add_seconds (1, measure, window);
}

int
main (int argc, char **argv)
{
  g_autoptr (GApplication) application = NULL;

  bench_init (argc, argv, NULL);
  g_setenv ("XDG_DATA_HOME", g_getenv ("XDG_CACHE_HOME"), TRUE);
  if (bench_section ("statistics", "From asking for Statistics to seeing 100,000 solves"))
    {
      fill_log ();
      application = motley_application_new ();
      g_signal_connect (application, "window-added", G_CALLBACK (on_window_added), NULL);
      g_application_run (application, 1, argv);
    }
  return bench_finish ();
}
