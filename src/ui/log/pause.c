/* The viewpoint's "concealed" is the one state: the clock and the action both follow it. */

#include "ui/log/pause.h"

#include "ui/actions.h"
#include "ui/compat.h"

#define DATA_KEY "motley-pause"

typedef struct
{
  gboolean stopped_clock;
  gboolean until_shown; /* it was the hiding of the window that paused, not the player */
} Pause;

static Pause *
get_pause (MotleyWindow *window)
{
  return g_object_get_data (G_OBJECT (window), DATA_KEY);
}

static MotleyGame *
get_game (MotleyWindow *window)
{
  return motley_workspace_get_game (motley_window_get_workspace (window));
}

static gboolean
is_paused (MotleyWindow *window)
{
  return motley_viewpoint_is_concealed (motley_window_get_viewpoint (window));
}

/* Returns whether that was a change. */
static gboolean
set_paused (MotleyWindow *window, gboolean paused)
{
  if (is_paused (window) == paused)
    return FALSE;
  g_object_set (motley_window_get_viewpoint (window), "concealed", paused, NULL);
  return TRUE;
}

static void
on_concealed (MotleyWindow *window)
{
  Pause *pause = get_pause (window);

  motley_window_set_state (window, "pause", g_variant_new_boolean (is_paused (window)));
  if (is_paused (window))
    {
      pause->stopped_clock |= motley_game_is_clock_running (get_game (window));
      motley_game_pause_clock (get_game (window));
      return;
    }
  if (pause->stopped_clock &&
      motley_workspace_get_draft (motley_window_get_workspace (window)) == NULL)
    motley_game_resume_clock (get_game (window));
  *pause = (Pause){ 0 };
}

static void
toggle (MotleyWindow *window)
{
  set_paused (window, !is_paused (window));
}

static gboolean
resume (MotleyWindow *window)
{
  return set_paused (window, FALSE);
}

static void
on_replaced (MotleyWindow *window)
{
  get_pause (window)->stopped_clock = FALSE;
  resume (window);
}

/* Only a game in play can be paused: not the editor, a playback or a game that is won. */
static void
on_changed (MotleyWindow *window, MotleyWorkspace *workspace)
{
  MotleyGame *game = get_game (window);
  gboolean in_play = !motley_game_get_saved (game)->finished &&
                     motley_workspace_get_board (workspace) == motley_game_get_board (game);

  motley_window_enable (window, "pause", in_play);
  if (!in_play || motley_game_is_clock_running (game))
    resume (window);
}

static void
on_surface_state (MotleyWindow *window, GParamSpec *pspec G_GNUC_UNUSED, GdkToplevel *surface)
{
  gboolean hidden = motley_compat_is_hidden (surface);

  if (hidden && motley_game_is_clock_running (get_game (window)))
    get_pause (window)->until_shown = set_paused (window, TRUE);
  else if (!hidden && get_pause (window)->until_shown)
    resume (window);
}

static void
watch_surface (GtkNative *window)
{
  g_signal_connect_object (gtk_native_get_surface (window), "notify::state",
                           G_CALLBACK (on_surface_state), window, G_CONNECT_SWAPPED);
}

void
motley_pause_install (MotleyWindow *window)
{
  static const MotleyAction actions[] = {
    { .name = "pause", .activate = toggle, .state = "false" }
  };
  MotleyWorkspace *workspace = motley_window_get_workspace (window);

  g_object_set_data_full (G_OBJECT (window), DATA_KEY, g_new0 (Pause, 1), g_free);
  motley_window_add_actions (window, actions, G_N_ELEMENTS (actions));

  g_signal_connect (window, "escape", G_CALLBACK (resume), NULL);
  g_signal_connect (window, "realize", G_CALLBACK (watch_surface), NULL);
  g_signal_connect_object (motley_window_get_viewpoint (window), "notify::concealed",
                           G_CALLBACK (on_concealed), window, G_CONNECT_SWAPPED);
  g_signal_connect_object (workspace, "replaced", G_CALLBACK (on_replaced), window,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (workspace, "changed", G_CALLBACK (on_changed), window,
                           G_CONNECT_SWAPPED);
  on_changed (window, workspace);
}
