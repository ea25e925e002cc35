#include "ui/subjects/subjects.h"

#include "ui/actions.h"
#include "ui/bars/guide.h"
#include "ui/bars/playback-bar.h"
#include "ui/bars/why-panel.h"

#define DATA_KEY "motley-coach"

/* Both are built when first needed. */
typedef struct
{
  MotleyPlaybackBar *playback_bar;
  GtkWidget *why_panel;
} Coach;

static Coach *
get_coach (MotleyWindow *self)
{
  return g_object_get_data (G_OBJECT (self), DATA_KEY);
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
  motley_playback_bar_change_speed (get_coach (self)->playback_bar, FALSE);
}

static void
faster (MotleyWindow *self)
{
  motley_playback_bar_change_speed (get_coach (self)->playback_bar, TRUE);
}

static gboolean
is_explaining (MotleyWindow *self)
{
  return get_coach (self)->why_panel != NULL &&
         gtk_widget_get_visible (get_coach (self)->why_panel);
}

static void
on_why_toggled (MotleyWindow *self)
{
  motley_window_set_state (self, "why", g_variant_new_boolean (is_explaining (self)));
}

static void
toggle_why (MotleyWindow *self)
{
  Coach *coach = get_coach (self);
  gboolean wanted = !is_explaining (self);

  if (coach->why_panel == NULL)
    {
      coach->why_panel =
          g_object_new (MOTLEY_TYPE_WHY_PANEL, "board-view", motley_window_get_board_view (self),
                        "workspace", motley_window_get_workspace (self), NULL);
      g_signal_connect_object (coach->why_panel, "notify::visible", G_CALLBACK (on_why_toggled),
                               self, G_CONNECT_SWAPPED);
      motley_window_add_bar (self, MOTLEY_PLACE_BOTTOM, coach->why_panel);
    }
  gtk_widget_set_visible (coach->why_panel, wanted);
}

static gboolean
on_escape (MotleyWindow *self)
{
  if (!is_explaining (self))
    return FALSE;
  toggle_why (self);
  return TRUE;
}

static const MotleyAction player_actions[] = {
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
  Coach *coach = get_coach (self);
  MotleySolveJob *job = motley_assistant_get_job (motley_workspace_get_assistant (workspace));

  for (guint i = 0; i < G_N_ELEMENTS (player_actions); i++)
    motley_window_enable (self, player_actions[i].name, playback_of (self) != NULL);
  if (coach->playback_bar != NULL || (job == NULL && playback_of (self) == NULL))
    return;
  coach->playback_bar =
      g_object_new (MOTLEY_TYPE_PLAYBACK_BAR, "settings", motley_window_get_settings (self),
                    "workspace", workspace, NULL);
  motley_window_add_bar (self, MOTLEY_PLACE_BOTTOM, GTK_WIDGET (coach->playback_bar));
}

void
motley_coach_install (MotleyWindow *window)
{
  static const MotleyAction why = { .name = "why", .activate = toggle_why, .state = "false" };
  MotleyWorkspace *workspace = motley_window_get_workspace (window);

  g_object_set_data_full (G_OBJECT (window), DATA_KEY, g_new0 (Coach, 1), g_free);
  motley_window_add_actions (window, player_actions, G_N_ELEMENTS (player_actions));
  motley_window_add_actions (window, &why, 1);
  motley_window_add_bar (window, MOTLEY_PLACE_ABOVE_BOARD,
                         g_object_new (MOTLEY_TYPE_GUIDE, "workspace", workspace, NULL));
  g_signal_connect (window, "escape", G_CALLBACK (on_escape), NULL);
  g_signal_connect_object (workspace, "changed", G_CALLBACK (on_changed), window,
                           G_CONNECT_SWAPPED);
  on_changed (window, workspace);
}
