/* The actions that change what is shown, and never the game. */

#include "ui/preferences/preferences.h"
#include "ui/window-private.h"

#define ZOOM_STEP 1.4

static const char *const axis_names[MOTLEY_N_AXES] = { "x", "y", "z" };

static void
zoom_in (MotleyWindow *self)
{
  motley_board_view_zoom_by (motley_window_get_board_view (self), ZOOM_STEP);
}

static void
zoom_out (MotleyWindow *self)
{
  motley_board_view_zoom_by (motley_window_get_board_view (self), 1 / ZOOM_STEP);
}

static void
zoom_to_fit (MotleyWindow *self)
{
  motley_board_view_zoom_to_fit (motley_window_get_board_view (self));
}

static void
find_gap (MotleyWindow *self)
{
  motley_board_view_find_gap (motley_window_get_board_view (self));
}

static void
previous_slice (MotleyWindow *self)
{
  motley_viewpoint_step_slice (motley_window_get_viewpoint (self), -1);
}

static void
next_slice (MotleyWindow *self)
{
  motley_viewpoint_step_slice (motley_window_get_viewpoint (self), +1);
}

static void
cut (MotleyWindow *self, const char *axis_name)
{
  const MotleyBoard *board = motley_workspace_get_board (motley_window_get_workspace (self));

  for (guint axis = 0; axis < MOTLEY_N_AXES; axis++)
    if (g_str_equal (axis_name, axis_names[axis]))
      motley_viewpoint_set_cut (motley_window_get_viewpoint (self), &board->shape, axis,
                                board->gap);
  motley_window_update_view_actions (self);
}

static const MotleyAction actions[] = {
  { .name = "zoom-in", .activate = zoom_in },
  { .name = "zoom-out", .activate = zoom_out },
  { .name = "zoom-fit", .activate = zoom_to_fit },
  { .name = "find-gap", .activate = find_gap },
  { .name = "previous-slice", .activate = previous_slice },
  { .name = "next-slice", .activate = next_slice },
  { .name = "cut", .activate_with = cut, .state = "'z'" },
  { .name = "preferences", .activate = motley_show_preferences },
};

void
motley_window_add_view_actions (MotleyWindow *self)
{
  static const char *const keys[] = { "hover-moves", "picture-numbers", "solid-cube",
                                      "tile-colors" };
  GSettings *settings = motley_window_get_settings (self);
  MotleyViewpoint *viewpoint = motley_window_get_viewpoint (self);

  motley_window_add_actions (self, actions, G_N_ELEMENTS (actions));
  motley_window_add_setting_actions (self, keys, G_N_ELEMENTS (keys));
  g_settings_bind (settings, "hover-moves", motley_window_get_board_view (self), "hover-moves",
                   G_SETTINGS_BIND_GET);
  g_settings_bind (settings, "picture-numbers", viewpoint, "numbers", G_SETTINGS_BIND_GET);
  g_settings_bind (settings, "solid-cube", viewpoint, "solid", G_SETTINGS_BIND_GET);
  g_settings_bind (settings, "spread", viewpoint, "spread", G_SETTINGS_BIND_DEFAULT);
  g_settings_bind (settings, "tile-colors", viewpoint, "coloring", G_SETTINGS_BIND_GET);
}

void
motley_window_update_view_actions (MotleyWindow *self)
{
  const MotleyCut *current = motley_viewpoint_get_cut (motley_window_get_viewpoint (self));

  motley_window_enable (self, "cut", motley_shape_count_dimensions (&current->shape) == 3);
  motley_window_set_state (self, "cut", g_variant_new_string (axis_names[current->through]));
}
