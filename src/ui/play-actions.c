/* The actions that play and solve the current game. */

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

  if (!motley_goal_parse (&goal, name))
    return;
  if (motley_goal_suits (goal, &motley_workspace_get_board (self->workspace)->shape))
    motley_workspace_set_goal (self->workspace, goal);
  else
    motley_toast_show (motley_window_get_toast (self), MOTLEY_TOAST_BRIEF,
                       _ ("This board cannot have that goal"));
}

static void
show_why (MotleyWindow *self)
{
  g_autoptr (GVariant) shown = g_action_group_get_action_state (G_ACTION_GROUP (self), "why");

  if (!g_variant_get_boolean (shown))
    g_action_group_activate_action (G_ACTION_GROUP (self), "why", NULL);
}

gboolean
motley_window_check_solvable (MotleyWindow *self)
{
  const MotleyVerdict *verdict = motley_workspace_get_verdict (self->workspace);
  const GError *limit = motley_game_get_solving_limit (motley_workspace_get_game (self->workspace));

  if (!verdict->solvable)
    {
      motley_toast_show (motley_window_get_toast (self), MOTLEY_TOAST_BRIEF,
                         _ ("No moves can solve this board"));
      show_why (self);
    }
  else if (limit != NULL)
    motley_window_show_error (self, _ ("Solve and Hint are off"), limit);
  else
    motley_window_dismiss_toast (self);
  return verdict->solvable && limit == NULL;
}

static void
solve (MotleyWindow *self)
{
  if (!motley_window_check_solvable (self))
    return;
  motley_side_pane_fold (self->side_pane);
  motley_workspace_solve (self->workspace);
}

static void
hint (MotleyWindow *self)
{
  gboolean given;

  g_signal_emit_by_name (self, "hint", &given);
  if (!given && motley_window_check_solvable (self))
    motley_workspace_hint (self->workspace);
}

static void
stop (MotleyWindow *self)
{
  motley_assistant_stop (assistant_of (self));
  motley_case_solver_stop (self->case_solver);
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

static gboolean
is_editing (MotleyWindow *self)
{
  return motley_workspace_get_draft (self->workspace) != NULL;
}

static gboolean
is_busy (MotleyWindow *self)
{
  return motley_assistant_get_job (assistant_of (self)) != NULL ||
         (playback_of (self) != NULL && motley_playback_is_playing (playback_of (self)));
}

static gboolean
close_what_subjects_have_open (MotleyWindow *self)
{
  gboolean closed;

  g_signal_emit_by_name (self, "escape", &closed);
  return closed;
}

/* Backs out of one thing, the most fleeting first. It never throws a draft's edits away. */
static void
escape (MotleyWindow *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (self->board_view));
  if (motley_board_view_cancel (self->board_view))
    return;

  if (is_busy (self))
    motley_assistant_stop (assistant_of (self));
  else if (motley_window_dismiss_toast (self) || close_what_subjects_have_open (self))
    return;
  else if (is_editing (self))
    g_action_group_activate_action (G_ACTION_GROUP (self), "edit", NULL);
  else if (playback_of (self) != NULL)
    close_solution (self);
  else if (motley_case_solver_is_running (self->case_solver))
    motley_case_solver_stop (self->case_solver);
  else
    gtk_window_unfullscreen (GTK_WINDOW (self));
}

static void
update_actions (MotleyWindow *self)
{
  const MotleyBoard *board = motley_workspace_get_board (self->workspace);
  gboolean needs_solving = !is_editing (self) && !motley_workspace_is_solved (self->workspace);

  motley_window_enable (self, "solve", needs_solving);
  motley_window_enable (self, "hint", needs_solving);
  motley_window_enable (self, "stop",
                        is_busy (self) || motley_case_solver_is_running (self->case_solver));
  motley_window_enable (self, "goal", motley_board_has_gap (board));
  motley_window_set_state (self, "goal",
                           g_variant_new_string (motley_goal_to_string (board->shape.goal)));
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
  { .name = "escape", .activate = escape },
};

void
motley_window_add_play_actions (MotleyWindow *self)
{
  motley_window_add_actions (self, actions, G_N_ELEMENTS (actions));
  motley_window_enable_by (self, "undo", self->workspace, "can-undo");
  motley_window_enable_by (self, "redo", self->workspace, "can-redo");
  motley_window_enable_by (self, "search-longer", assistant_of (self), "can-search-longer");
  motley_window_enable_by (self, "take-shorter", assistant_of (self), "has-shorter");
  g_signal_connect_object (self->workspace, "changed", G_CALLBACK (update_actions), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->case_solver, "notify::running", G_CALLBACK (update_actions), self,
                           G_CONNECT_SWAPPED);
  update_actions (self);
}
