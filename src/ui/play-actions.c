/* The actions that play, solve and edit the current game. */

#include "config.h"

#include "ui/window-private.h"

#include <glib/gi18n.h>

static MotleyAssistant *
assistant_of (MotleyWindow *self)
{
  return motley_workspace_get_assistant (self->workspace);
}

static MotleyPlayback *
playback_of (MotleyWindow *self)
{
  return motley_workspace_get_playback (self->workspace);
}

static void
undo (MotleyWindow *self)
{
  motley_workspace_undo (self->workspace);
}

static void
redo (MotleyWindow *self)
{
  motley_workspace_redo (self->workspace);
}

static void
go_back (MotleyWindow *self)
{
  motley_workspace_go_back (self->workspace);
}

static void
restart (MotleyWindow *self)
{
  motley_workspace_restart (self->workspace);
}

static void
set_goal (MotleyWindow *self, const char *name)
{
  MotleyGoal goal;

  if (motley_goal_parse (&goal, name))
    motley_workspace_set_goal (self->workspace, goal);
}

/* Whether the solver can help. If not, this says why. */
static gboolean
check_solvable (MotleyWindow *self)
{
  const MotleyVerdict *verdict = motley_workspace_get_verdict (self->workspace);
  const GError *limit = motley_game_get_solving_limit (motley_workspace_get_game (self->workspace));

  if (!verdict->solvable)
    {
      g_autofree char *reason =
          motley_verdict_describe (verdict, motley_workspace_get_board (self->workspace));
      /* Translators: %s is the reason, such as “the order is odd but the gap is at home”. */
      g_autofree char *text = g_strdup_printf (_ ("No moves can solve this board: %s."), reason);

      motley_toast_show (self->toast, MOTLEY_TOAST_BRIEF, text);
      gtk_widget_set_visible (GTK_WIDGET (self->why_panel), TRUE);
    }
  else if (limit != NULL)
    motley_window_show_error (self, _ ("Solve and Hint are off"), limit);
  else
    motley_toast_dismiss (self->toast);
  return verdict->solvable && limit == NULL;
}

static void
solve (MotleyWindow *self)
{
  if (check_solvable (self))
    motley_workspace_solve (self->workspace);
}

static void
hint (MotleyWindow *self)
{
  if (check_solvable (self))
    motley_workspace_hint (self->workspace);
}

static void
stop (MotleyWindow *self)
{
  motley_assistant_stop (assistant_of (self));
}

static void
search_longer (MotleyWindow *self)
{
  motley_assistant_search_longer (assistant_of (self));
}

static void
take_shorter (MotleyWindow *self)
{
  motley_assistant_take_shorter (assistant_of (self));
}

static void
close_solution (MotleyWindow *self)
{
  motley_workspace_dismiss_help (self->workspace);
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
  motley_playback_bar_change_speed (self->playback_bar, FALSE);
}

static void
faster (MotleyWindow *self)
{
  motley_playback_bar_change_speed (self->playback_bar, TRUE);
}

static gboolean
is_editing (MotleyWindow *self)
{
  return motley_workspace_get_draft (self->workspace) != NULL;
}

static void
toggle_editor (MotleyWindow *self)
{
  motley_toast_dismiss (self->toast);
  motley_board_view_commit_typing (self->board_view);
  if (is_editing (self))
    motley_workspace_end_edit (self->workspace, TRUE);
  else
    motley_workspace_begin_edit (self->workspace);
  gtk_widget_grab_focus (GTK_WIDGET (self->board_view));
}

static void
cancel_edit (MotleyWindow *self)
{
  motley_workspace_end_edit (self->workspace, FALSE);
}

static void
turn_over (MotleyWindow *self)
{
  motley_board_view_turn_tile_over (self->board_view);
}

static gboolean
is_busy (MotleyWindow *self)
{
  return motley_assistant_get_job (assistant_of (self)) != NULL ||
         (playback_of (self) != NULL && motley_playback_is_playing (playback_of (self)));
}

/* Backs out of one thing, the most fleeting first. It never throws a draft's edits away. */
static void
escape (MotleyWindow *self)
{
  if (motley_board_view_cancel (self->board_view))
    return;

  if (is_busy (self))
    stop (self);
  else if (gtk_widget_get_visible (GTK_WIDGET (self->toast)))
    motley_toast_dismiss (self->toast);
  else if (gtk_widget_get_visible (GTK_WIDGET (self->why_panel)))
    gtk_widget_set_visible (GTK_WIDGET (self->why_panel), FALSE);
  else if (is_editing (self))
    toggle_editor (self);
  else if (playback_of (self) != NULL)
    close_solution (self);
  else
    gtk_window_unfullscreen (GTK_WINDOW (self));
  gtk_widget_grab_focus (GTK_WIDGET (self->board_view));
}

static const MotleyAction actions[] = {
  { .name = "undo", .activate = undo },
  { .name = "redo", .activate = redo },
  { .name = "go-back", .activate = go_back },
  { .name = "restart", .activate = restart },
  { .name = "goal", .activate_with = set_goal, .state = "'gap-last'" },
  { .name = "solve", .activate = solve },
  { .name = "hint", .activate = hint },
  { .name = "stop", .activate = stop },
  { .name = "search-longer", .activate = search_longer },
  { .name = "take-shorter", .activate = take_shorter },
  { .name = "close-solution", .activate = close_solution },
  { .name = "play", .activate = play },
  { .name = "step-back", .activate = step_back },
  { .name = "step-forward", .activate = step_forward },
  { .name = "go-start", .activate = go_to_start },
  { .name = "go-end", .activate = go_to_end },
  { .name = "slower", .activate = slower },
  { .name = "faster", .activate = faster },
  { .name = "edit", .activate = toggle_editor },
  { .name = "cancel-edit", .activate = cancel_edit },
  { .name = "turn-over", .activate = turn_over },
  { .name = "escape", .activate = escape },
};

void
motley_window_add_play_actions (MotleyWindow *self)
{
  motley_window_add_actions (self, actions, G_N_ELEMENTS (actions));
  motley_window_enable_by (self, "undo", self->workspace, "can-undo");
  motley_window_enable_by (self, "redo", self->workspace, "can-redo");
  motley_window_enable_by (self, "cancel-edit", self->workspace, "editing");
  motley_window_enable_by (self, "turn-over", self->workspace, "editing");
  motley_window_enable_by (self, "search-longer", assistant_of (self), "can-search-longer");
  motley_window_enable_by (self, "take-shorter", assistant_of (self), "has-shorter");
}

void
motley_window_update_play_actions (MotleyWindow *self)
{
  static const char *const player_actions[] = { "play",     "step-back",    "step-forward",
                                                "go-start", "go-end",       "slower",
                                                "faster",   "copy-solution" };
  const MotleyBoard *board = motley_workspace_get_board (self->workspace);
  gboolean needs_solving =
      !is_editing (self) &&
      motley_workspace_get_verdict (self->workspace)->reason != MOTLEY_REASON_SOLVED;

  for (guint i = 0; i < G_N_ELEMENTS (player_actions); i++)
    motley_window_enable (self, player_actions[i], playback_of (self) != NULL);
  motley_window_enable (self, "solve", needs_solving);
  motley_window_enable (self, "hint", needs_solving);
  motley_window_enable (self, "stop", is_busy (self));
  motley_window_enable (self, "goal", motley_board_has_gap (board));
  motley_window_enable (
      self, "copy-seed",
      motley_game_get_saved (motley_workspace_get_game (self->workspace))->has_seed);
  motley_window_set_state (self, "goal",
                           g_variant_new_string (motley_goal_to_string (board->shape.goal)));
}
