/* The actions that change what is shown, and never the game. */

#include "ui/window-private.h"

#include "ui/dialogs/dialog.h"
#include "ui/dialogs/records-dialog.h"
#include "ui/shortcuts.h"

#define ZOOM_STEP 1.4

static const char *const axis_names[MOTLEY_N_AXES] = { "x", "y", "z" };

static void
zoom_in (MotleyWindow *self)
{
  motley_board_view_zoom_by (self->board_view, ZOOM_STEP);
}

static void
zoom_out (MotleyWindow *self)
{
  motley_board_view_zoom_by (self->board_view, 1 / ZOOM_STEP);
}

static void
zoom_to_fit (MotleyWindow *self)
{
  motley_board_view_zoom_to_fit (self->board_view);
}

static void
find_gap (MotleyWindow *self)
{
  motley_board_view_find_gap (self->board_view);
}

static void
previous_slice (MotleyWindow *self)
{
  motley_viewpoint_step_slice (self->viewpoint, -1);
}

static void
next_slice (MotleyWindow *self)
{
  motley_viewpoint_step_slice (self->viewpoint, +1);
}

static void
cut (MotleyWindow *self, const char *axis_name)
{
  const MotleyBoard *board = motley_workspace_get_board (self->workspace);

  for (guint axis = 0; axis < MOTLEY_N_AXES; axis++)
    if (g_str_equal (axis_name, axis_names[axis]))
      motley_viewpoint_set_cut (self->viewpoint, &board->shape, axis, board->gap);
  motley_window_update_view_actions (self);
}

static void
step_case (MotleyWindow *self, int step)
{
  motley_workspace_select_case (
      self->workspace,
      motley_document_get_case (motley_workspace_get_document (self->workspace)) + step);
}

static void
previous_case (MotleyWindow *self)
{
  step_case (self, -1);
}

static void
next_case (MotleyWindow *self)
{
  step_case (self, +1);
}

static void
toggle_fullscreen (MotleyWindow *self)
{
  g_object_set (self, "fullscreened", !gtk_window_is_fullscreen (GTK_WINDOW (self)), NULL);
}

static void
show_help (MotleyWindow *self)
{
  motley_show_help (GTK_WINDOW (self));
}

static void
show_shortcuts (MotleyWindow *self)
{
  motley_show_shortcuts (GTK_WINDOW (self));
}

static void
show_records (MotleyWindow *self)
{
  motley_show_records (GTK_WINDOW (self));
}

static void
show_about (MotleyWindow *self)
{
  motley_show_about (GTK_WINDOW (self));
}

static const MotleyAction actions[] = {
  { .name = "zoom-in", .activate = zoom_in },
  { .name = "zoom-out", .activate = zoom_out },
  { .name = "zoom-fit", .activate = zoom_to_fit },
  { .name = "find-gap", .activate = find_gap },
  { .name = "previous-slice", .activate = previous_slice },
  { .name = "next-slice", .activate = next_slice },
  { .name = "cut", .activate_with = cut, .state = "'z'" },
  { .name = "previous-case", .activate = previous_case },
  { .name = "next-case", .activate = next_case },
  { .name = "fullscreen", .activate = toggle_fullscreen },
  { .name = "help", .activate = show_help },
  { .name = "shortcuts", .activate = show_shortcuts },
  { .name = "records", .activate = show_records },
  { .name = "about", .activate = show_about },
};

/* Takes @action. */
static void
add_action (MotleyWindow *self, gpointer action)
{
  g_action_map_add_action (G_ACTION_MAP (self), action);
  g_object_unref (action);
}

void
motley_window_add_view_actions (MotleyWindow *self)
{
  static const char *const keys[] = { "color-scheme", "easy", "show-moves", "show-slices",
                                      "speed" };

  motley_window_add_actions (self, actions, G_N_ELEMENTS (actions));
  add_action (self, g_property_action_new ("why", self->why_panel, "visible"));
  for (guint i = 0; i < G_N_ELEMENTS (keys); i++)
    add_action (self, g_settings_create_action (self->settings, keys[i]));
}

void
motley_window_update_view_actions (MotleyWindow *self)
{
  const MotleyCut *current = motley_viewpoint_get_cut (self->viewpoint);

  motley_window_enable (self, "cut", motley_shape_count_dimensions (&current->shape) == 3);
  motley_window_set_state (self, "cut", g_variant_new_string (axis_names[current->through]));
}
