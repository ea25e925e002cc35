#include "ui/board/edit-actions.h"

#include "core/rules.h"
#include "ui/actions.h"
#include "ui/board/edit-bar.h"

static const char *const page_names[MOTLEY_N_PAGES] = { "start", "goal" };

static MotleyDraft *
draft_of (MotleyWindow *window)
{
  return motley_workspace_get_draft (motley_window_get_workspace (window));
}

static MotleyEditMode *
editor_of (MotleyWindow *window)
{
  return motley_board_view_get_editor (motley_window_get_board_view (window));
}

static void
toggle_editor (MotleyWindow *window)
{
  MotleyWorkspace *workspace = motley_window_get_workspace (window);

  motley_toast_dismiss (motley_window_get_toast (window));
  gtk_widget_grab_focus (GTK_WIDGET (motley_window_get_board_view (window)));
  if (draft_of (window) == NULL)
    {
      motley_workspace_begin_edit (workspace);
      return;
    }
  if (!motley_edit_mode_commit (editor_of (window)))
    return;
  if (motley_draft_go_to_clash (draft_of (window)))
    {
      motley_workspace_draft_changed (workspace);
      gtk_widget_error_bell (GTK_WIDGET (window));
      return;
    }
  motley_draft_set_page (draft_of (window), MOTLEY_PAGE_START);
  motley_workspace_end_edit (workspace, TRUE);
}

static void
cancel_edit (MotleyWindow *window)
{
  motley_workspace_end_edit (motley_window_get_workspace (window), FALSE);
}

static void
turn_over (MotleyWindow *window)
{
  motley_edit_mode_turn_over (editor_of (window));
}

static void
turn_page (MotleyWindow *window, const char *name)
{
  motley_edit_mode_commit (editor_of (window));
  for (guint page = 0; page < MOTLEY_N_PAGES; page++)
    if (g_str_equal (name, page_names[page]))
      motley_draft_set_page (draft_of (window), page);
  motley_workspace_draft_changed (motley_window_get_workspace (window));
}

static void
use_named_goal (MotleyWindow *window, const char *name)
{
  MotleyGoal goal;

  if (!motley_goal_parse (&goal, name) ||
      !motley_goal_suits (goal, &motley_draft_get_board (draft_of (window))->shape))
    return;
  motley_draft_use_named_goal (draft_of (window), goal);
  motley_workspace_draft_changed (motley_window_get_workspace (window));
}

static gboolean
on_paste (MotleyWindow *window, const char *text)
{
  return editor_of (window) != NULL && motley_edit_mode_paste (editor_of (window), text);
}

static void
update_states (MotleyWindow *window)
{
  MotleyDraft *draft = draft_of (window);

  if (draft == NULL)
    return;
  motley_window_set_state (window, "edit-page",
                           g_variant_new_string (page_names[motley_draft_get_page (draft)]));
  motley_window_set_state (
      window, "edit-goal",
      g_variant_new_string (motley_goal_to_string (motley_draft_get_start (draft)->shape.goal)));
}

static void
add_bar_once (MotleyWindow *window)
{
  if (draft_of (window) == NULL)
    return;
  g_signal_handlers_disconnect_by_func (motley_window_get_workspace (window), add_bar_once, window);
  motley_window_add_bar (window, MOTLEY_PLACE_BOTTOM, motley_edit_bar_new (window));
}

void
motley_window_add_edit_actions (MotleyWindow *window)
{
  static const MotleyAction actions[] = {
    { .name = "edit", .activate = toggle_editor },

    /* The rest need a draft. */
    { .name = "cancel-edit", .activate = cancel_edit },
    { .name = "turn-over", .activate = turn_over },
    { .name = "edit-page", .activate_with = turn_page, .state = "'start'" },
    { .name = "edit-goal", .activate_with = use_named_goal, .state = "'gap-last'" },
  };
  MotleyWorkspace *workspace = motley_window_get_workspace (window);

  motley_window_add_actions (window, actions, G_N_ELEMENTS (actions));
  for (guint i = 1; i < G_N_ELEMENTS (actions); i++)
    motley_window_enable_by (window, actions[i].name, workspace, "editing");
  g_signal_connect (window, "paste-text", G_CALLBACK (on_paste), NULL);
  g_signal_connect_object (workspace, "changed", G_CALLBACK (update_states), window,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (workspace, "changed", G_CALLBACK (add_bar_once), window,
                           G_CONNECT_SWAPPED);
  update_states (window);
  add_bar_once (window);
}
