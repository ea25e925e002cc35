#include "ui/coach/player.h"

#include "ui/actions.h"
#include "ui/bars/playback-bar.h"

#define BAR_KEY "motley-playback-bar"

/* NULL until it is first needed. */
static MotleyPlaybackBar *
bar_of (MotleyWindow *self)
{
  return g_object_get_data (G_OBJECT (self), BAR_KEY);
}

static MotleyPlayback *
playback_of (MotleyWindow *self)
{
  return motley_workspace_get_playback (motley_window_get_workspace (self));
}

static void
play (MotleyWindow *self)
{
  motley_playback_set_playing (playback_of (self),
                               !motley_playback_is_playing (playback_of (self)));
}

static void
step_back (MotleyWindow *self)
{
  motley_playback_step (playback_of (self), FALSE);
}

static void
step_forward (MotleyWindow *self)
{
  motley_playback_step (playback_of (self), TRUE);
}

static void
go_to_start (MotleyWindow *self)
{
  motley_playback_set_playing (playback_of (self), FALSE);
  motley_playback_seek (playback_of (self), 0);
}

static void
go_to_end (MotleyWindow *self)
{
  motley_playback_seek (playback_of (self), motley_playback_get_length (playback_of (self)));
}

static void
slower (MotleyWindow *self)
{
  motley_playback_bar_change_speed (bar_of (self), FALSE);
}

static void
faster (MotleyWindow *self)
{
  motley_playback_bar_change_speed (bar_of (self), TRUE);
}

static const MotleyAction actions[] = {
  { .name = "play", .activate = play },
  { .name = "step-back", .activate = step_back },
  { .name = "step-forward", .activate = step_forward },
  { .name = "go-start", .activate = go_to_start },
  { .name = "go-end", .activate = go_to_end },
  { .name = "slower", .activate = slower },
  { .name = "faster", .activate = faster },
};

static void
on_changed (MotleyWindow *self, MotleyWorkspace *workspace)
{
  MotleySolveJob *job = motley_assistant_get_job (motley_workspace_get_assistant (workspace));
  GtkWidget *bar;

  for (guint i = 0; i < G_N_ELEMENTS (actions); i++)
    motley_window_enable (self, actions[i].name, playback_of (self) != NULL);
  if (bar_of (self) != NULL || (job == NULL && playback_of (self) == NULL))
    return;
  bar = g_object_new (MOTLEY_TYPE_PLAYBACK_BAR, "settings", motley_window_get_settings (self),
                      "workspace", workspace, NULL);
  g_object_set_data (G_OBJECT (self), BAR_KEY, bar);
  g_object_bind_property (self, "narrow", bar, "narrow", G_BINDING_SYNC_CREATE);
  motley_window_add_bar (self, MOTLEY_PLACE_BOTTOM, bar);
}

void
motley_player_install (MotleyWindow *window)
{
  MotleyWorkspace *workspace = motley_window_get_workspace (window);

  motley_window_add_actions (window, actions, G_N_ELEMENTS (actions));
  g_signal_connect_object (workspace, "changed", G_CALLBACK (on_changed), window,
                           G_CONNECT_SWAPPED);
  on_changed (window, workspace);
}
