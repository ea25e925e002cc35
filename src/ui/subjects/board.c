#include "config.h"

#include "ui/subjects/subjects.h"

#include <glib/gi18n.h>

#include "ui/bars/view-bar.h"
#include "ui/board/edit-actions.h"
#include "ui/board/goal-view.h"
#include "ui/slices/slice-viewer.h"
#include "ui/widgets.h"
#include "ui/window-private.h"

static GtkWidget *
build_cube_page (gpointer window)
{
  g_autoptr (GtkBuilder) builder = NULL;
  GtkWidget *page;

  g_type_ensure (MOTLEY_TYPE_SLICE_VIEWER);
  builder = gtk_builder_new_from_resource ("/motley/ui/cube-page.ui");
  page = GTK_WIDGET (gtk_builder_get_object (builder, "page"));
  g_object_set (gtk_builder_get_object (builder, "slice_viewer"), "viewpoint",
                motley_window_get_viewpoint (window), "workspace",
                motley_window_get_workspace (window), NULL);
  motley_widget_name_buttons (page);
  return g_object_ref (page);
}

static void
offer_cube_page (MotleyWindow *self)
{
  const MotleyShape *shape =
      &motley_workspace_get_board (motley_window_get_workspace (self))->shape;

  motley_side_pane_offer (
      motley_window_get_side_pane (self), "cube",
      motley_shape_count_dimensions (shape) == 3 &&
          g_settings_get_boolean (motley_window_get_settings (self), "show-slices"));
}

static GtkWidget *
build_goal_page (gpointer window)
{
  GtkWidget *page = gtk_box_new (GTK_ORIENTATION_VERTICAL, 4);
  GtkWidget *caption = gtk_label_new (_ ("Goal"));

  gtk_widget_add_css_class (page, "goal");
  gtk_widget_add_css_class (caption, "heading");
  g_object_bind_property (window, "narrow", caption, "visible",
                          G_BINDING_SYNC_CREATE | G_BINDING_INVERT_BOOLEAN);
  gtk_box_append (GTK_BOX (page), caption);
  gtk_box_append (GTK_BOX (page), motley_goal_view_new (motley_window_get_workspace (window),
                                                        motley_window_get_viewpoint (window)));
  return page;
}

static void
offer_goal_page (MotleyWindow *self)
{
  const MotleyBoard *board = motley_workspace_get_board (motley_window_get_workspace (self));

  motley_side_pane_offer (
      motley_window_get_side_pane (self), "goal",
      board->shape.goal != MOTLEY_GOAL_GAP_LAST ||
          motley_viewpoint_get_style (motley_window_get_viewpoint (self))->picture != NULL);
}

static void
on_replaced (MotleyWindow *self)
{
  motley_window_update_view_actions (self);
  offer_cube_page (self);
  offer_goal_page (self);
}

void
motley_board_install (MotleyWindow *window)
{
  MotleyWorkspace *workspace = motley_window_get_workspace (window);

  motley_window_add_view_actions (window);
  motley_window_add_edit_actions (window);
  motley_window_add_bar (
      window, MOTLEY_PLACE_BELOW_BOARD,
      g_object_new (MOTLEY_TYPE_VIEW_BAR, "viewpoint", motley_window_get_viewpoint (window), NULL));
  motley_side_pane_add_page (motley_window_get_side_pane (window), "cube", _ ("Cube"),
                             build_cube_page, window);
  motley_side_pane_add_footer (motley_window_get_side_pane (window), "goal", _ ("Goal"),
                               build_goal_page, window);
  g_settings_bind (motley_window_get_settings (window), "hover-moves",
                   motley_window_get_board_view (window), "hover-moves", G_SETTINGS_BIND_GET);
  g_settings_bind (motley_window_get_settings (window), "tile-colors",
                   motley_window_get_viewpoint (window), "coloring", G_SETTINGS_BIND_GET);

  g_signal_connect_object (workspace, "replaced", G_CALLBACK (on_replaced), window,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (workspace, "changed", G_CALLBACK (offer_goal_page), window,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (motley_window_get_settings (window), "changed::show-slices",
                           G_CALLBACK (offer_cube_page), window, G_CONNECT_SWAPPED);
  on_replaced (window);
}
