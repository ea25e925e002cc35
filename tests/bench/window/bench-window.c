/* Measures the real window from inside its own process. It needs a display and a session bus. */

#include "formats/writer.h"
#include "harness.h"
#include "support/boards.h"
#include "ui/application.h"
#include "ui/board/canvas.h"
#include "ui/window.h"

#define PLAYING_SECONDS 1.5
#define N_WALKED_MOVES 1000
#define N_SCRUBS 40

static MotleyWindow *window;
static MotleyWorkspace *workspace;
static GArray *frame_times;
static gint64 frame_began_at, poll_ended_at, longest_stall;

static double
seconds_since (gint64 start)
{
  return (g_get_monotonic_time () - start) / 1e6;
}

/* All the time between two polls is time in which the window answers nothing. */
static int
timed_poll (GPollFD *fds, guint n_fds, int timeout)
{
  int result;

  if (poll_ended_at != 0)
    longest_stall = MAX (longest_stall, g_get_monotonic_time () - poll_ended_at);
  result = g_poll (fds, n_fds, MIN ((guint) timeout, 5));
  poll_ended_at = g_get_monotonic_time ();
  return result;
}

static void
report_stall (const char *header, const char *activity)
{
  bench_at_most (longest_stall / 1e3, 50, "ms", "%s: longest stall while %s", header, activity);
  longest_stall = poll_ended_at = 0;
}

static void
on_frame_began (void)
{
  frame_began_at = g_get_monotonic_time ();
}

static void
on_frame_ended (void)
{
  double milliseconds = seconds_since (frame_began_at) * 1e3;

  g_array_append_val (frame_times, milliseconds);
}

static void
run_for (double seconds)
{
  for (gint64 start = g_get_monotonic_time (); seconds_since (start) < seconds;)
    g_main_context_iteration (NULL, TRUE);
}

static void
wait_for_frame (void)
{
  gtk_widget_queue_draw (GTK_WIDGET (window));
  for (guint n_frames = frame_times->len; frame_times->len == n_frames;)
    g_main_context_iteration (NULL, TRUE);
}

static void
activate (const char *action, GVariant *parameter)
{
  g_action_group_activate_action (G_ACTION_GROUP (window), action, parameter);
}

static char *
scratch_path (const char *name)
{
  return g_build_filename (g_get_user_data_dir (), name, NULL);
}

/* Returns the seconds from asking until the board is on the screen. */
static double
open_board (const char *header)
{
  g_autoptr (MotleySavedGame) game = motley_saved_game_new (test_deal (header, 1));
  g_autofree char *path = scratch_path ("board.txt");
  g_autoptr (GFile) file = g_file_new_for_path (path);
  MotleyDocument *before = motley_workspace_get_document (workspace);
  gint64 start;

  motley_write_to_file (game, MOTLEY_FORMAT_PLAIN, file, NULL, NULL);
  longest_stall = poll_ended_at = 0;
  start = g_get_monotonic_time ();
  activate ("open-path", g_variant_new_string (path));
  while (motley_workspace_get_document (workspace) == before)
    g_main_context_iteration (NULL, TRUE);
  wait_for_frame ();
  return seconds_since (start);
}

static MotleyPlayback *
solve (void)
{
  activate ("solve", NULL);
  while (motley_workspace_get_playback (workspace) == NULL ||
         motley_assistant_get_job (motley_workspace_get_assistant (workspace)) != NULL)
    g_main_context_iteration (NULL, TRUE);
  return motley_workspace_get_playback (workspace);
}

static void
report_frames (const char *subject, const char *activity)
{
  double *times = &g_array_index (frame_times, double, 0);
  double median = bench_median (times, frame_times->len);

  bench_at_most (times[frame_times->len * 95 / 100], 8, "ms", "%s, %s (median %.1f)", subject,
                 activity, median);
}

/* A random walk changes layers more often than an answer does, which is the harder case. */
static void
measure_playing (const char *subject)
{
  static const double speeds[] = { 5, 50 };
  g_autoptr (MotleyMoveList) moves =
      test_random_moves (motley_workspace_get_board (workspace), N_WALKED_MOVES);

  motley_workspace_load_moves (workspace, moves);
  motley_playback_set_playing (motley_workspace_get_playback (workspace), TRUE);
  for (guint i = 0; i < G_N_ELEMENTS (speeds); i++)
    {
      g_autofree char *activity = g_strdup_printf ("%.0f moves/s", speeds[i]);

      activate ("speed", g_variant_new_double (speeds[i]));
      run_for (0.3);
      g_array_set_size (frame_times, 0);
      run_for (PLAYING_SECONDS);
      report_frames (subject, activity);
    }
  motley_workspace_dismiss_help (workspace);
}

static MotleyCanvas *
find_canvas (GtkWidget *widget)
{
  MotleyCanvas *found = MOTLEY_IS_CANVAS (widget) ? MOTLEY_CANVAS (widget) : NULL;

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL && found == NULL;
       child = gtk_widget_get_next_sibling (child))
    found = find_canvas (child);
  return found;
}

static void
measure_turning (const char *subject)
{
  MotleyCanvas *canvas = find_canvas (GTK_WIDGET (window));

  run_for (0.3);
  g_array_set_size (frame_times, 0);
  for (gint64 start = g_get_monotonic_time (); seconds_since (start) < PLAYING_SECONDS;)
    {
      motley_canvas_pan (canvas, -3, 0.3);
      for (guint n_frames = frame_times->len; frame_times->len == n_frames;)
        g_main_context_iteration (NULL, TRUE);
    }
  report_frames (subject, "turning");
  motley_canvas_fit (canvas);
}

static void
measure_frames (const char *header, const char *picture)
{
  g_autofree char *subject =
      g_strconcat (header, picture[0] != '\0' ? " with a picture" : "", NULL);
  MotleyViewpoint *viewpoint = motley_window_get_viewpoint (window);

  open_board (header);
  activate ("picture", g_variant_new_string (picture));
  while (picture[0] != '\0' && motley_viewpoint_get_style (viewpoint)->picture == NULL)
    g_main_context_iteration (NULL, TRUE);
  measure_playing (subject);
  if (motley_viewpoint_shows_solid (viewpoint))
    measure_turning (subject);
}

static void
measure_solid (const char *header, const char *picture, double spread)
{
  g_settings_set_boolean (motley_window_get_settings (window), "solid-cube", TRUE);
  g_settings_set_double (motley_window_get_settings (window), "spread", spread);
  measure_frames (header, picture);
  g_settings_reset (motley_window_get_settings (window), "solid-cube");
}

static void
scrub (MotleyPlayback *playback)
{
  MotleyRandom random = motley_random_from_seed (1);

  motley_playback_set_playing (playback, FALSE);
  for (guint i = 0; i < N_SCRUBS; i++)
    {
      motley_playback_seek (playback,
                            motley_random_below (&random, motley_playback_get_length (playback)));
      while (motley_playback_get_position (playback) != motley_playback_get_target (playback))
        g_main_context_iteration (NULL, TRUE);
      wait_for_frame ();
    }
}

static void
measure_large (const char *header)
{
  g_autofree char *path = scratch_path ("game.motley");
  MotleyPlayback *playback;
  gint64 start;

  bench_at_most (open_board (header), 1, "s", "%s: opening", header);
  run_for (1);
  report_stall (header, "loading");

  activate ("save-path", g_variant_new_string (path));
  run_for (1);
  report_stall (header, "saving");

  playback = solve ();
  bench_note (motley_playback_get_length (playback) / 1e6, "million", "%s: moves in the answer",
              header);
  report_stall (header, "solving");

  activate ("speed", g_variant_new_double (-10));
  motley_playback_seek (playback, 0);
  start = g_get_monotonic_time ();
  while (motley_playback_is_playing (playback))
    g_main_context_iteration (NULL, TRUE);
  bench_note (seconds_since (start), "s", "%s: playing it \"in ten seconds\"", header);
  report_stall (header, "playing");

  start = g_get_monotonic_time ();
  scrub (playback);
  bench_note (seconds_since (start) * 1e3 / N_SCRUBS, "ms",
              "%s: mean time to show a random position", header);
  report_stall (header, "scrubbing");
  activate ("speed", g_variant_new_double (MOTLEY_SPEED_AUTOMATIC));
}

static gboolean
measure_window (gpointer application)
{
  static const char *const pictures[] = { "builtin:balloons", "" };
  GdkFrameClock *clock;

  if (gtk_application_get_active_window (application) == NULL)
    return G_SOURCE_CONTINUE;
  window = MOTLEY_WINDOW (gtk_application_get_active_window (application));
  workspace = motley_window_get_workspace (window);
  frame_times = g_array_new (FALSE, FALSE, sizeof (double));
  clock = gtk_widget_get_frame_clock (GTK_WIDGET (window));
  g_signal_connect (clock, "before-paint", on_frame_began, NULL);
  g_signal_connect_after (clock, "after-paint", on_frame_ended, NULL);
  g_main_context_set_poll_func (NULL, timed_poll);
  run_for (0.5);

  if (bench_section ("frames", "Work per frame during a playback, 95th percentile"))
    for (guint i = 0; i < G_N_ELEMENTS (pictures); i++)
      {
        measure_frames ("slide 4x4", pictures[i]);
        measure_frames ("slide 10x10", pictures[i]);
        measure_frames ("ksquare 10", pictures[i]);
        measure_frames ("slide 5x5x5", pictures[i]);
      }
  if (bench_section ("solid", "The same for the solid cube"))
    {
      measure_solid ("slide 3x3x3", pictures[0], 0.7);
      measure_solid ("slide 5x5x5", pictures[1], 0.7);
      measure_solid ("slide 10x10x10", pictures[1], 0.7);
    }
  if (bench_section ("closed", "The same with its layers closed"))
    measure_solid ("slide 10x10x10", pictures[1], 0);
  if (bench_section ("large", "A million cells"))
    {
      measure_large ("slide 100x100x100");
      measure_large ("ksquare 1000");
    }
  g_application_quit (application);
  return G_SOURCE_REMOVE;
}

int
main (int argc, char **argv)
{
  g_autoptr (GApplication) application = NULL;

  bench_init (argc, argv, NULL);
  application = motley_application_new ();
  g_timeout_add (10, measure_window, application);
  g_application_run (application, 1, argv);
  return bench_finish ();
}
