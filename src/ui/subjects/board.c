#include "config.h"

#include "ui/subjects/subjects.h"

#include <glib/gi18n.h>

#include "ui/bars/view-bar.h"
#include "ui/board/edit-actions.h"
#include "ui/board/goal-view.h"
#include "ui/pictures/picture-actions.h"
#include "ui/slices/slice-viewer.h"
#include "ui/widgets.h"
#include "ui/window-private.h"

static void
offer_solid (GtkWidget *button, MotleyViewpoint *viewpoint)
{
  gtk_widget_set_visible (button,
                          motley_shape_suits_solid (&motley_viewpoint_get_cut (viewpoint)->shape));
}

static GtkWidget *
build_cube_page (gpointer window)
{
  g_autoptr (GtkBuilder) builder = NULL;
  GtkWidget *page, *solid_button;

  g_type_ensure (MOTLEY_TYPE_SLICE_VIEWER);
  builder = gtk_builder_new_from_resource ("/motley/ui/cube-page.ui");
  page = GTK_WIDGET (gtk_builder_get_object (builder, "page"));
  g_object_set (gtk_builder_get_object (builder, "slice_viewer"), "viewpoint",
                motley_window_get_viewpoint (window), "workspace",
                motley_window_get_workspace (window), NULL);
  solid_button = GTK_WIDGET (gtk_builder_get_object (builder, "solid_button"));
  g_signal_connect_object (motley_window_get_viewpoint (window), "changed",
                           G_CALLBACK (offer_solid), solid_button, G_CONNECT_SWAPPED);
  offer_solid (solid_button, motley_window_get_viewpoint (window));
  motley_widget_name_buttons (page);
  return g_object_ref (page);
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

static gboolean
wants_goal (MotleyWindow *window)
{
  MotleyWorkspace *workspace = motley_window_get_workspace (window);
  const MotleyDraft *draft = motley_workspace_get_draft (workspace);

  if (draft != NULL && motley_draft_get_page (draft) == MOTLEY_PAGE_GOAL)
    return FALSE;
  return motley_workspace_get_board (workspace)->shape.goal != MOTLEY_GOAL_GAP_LAST ||
         motley_viewpoint_get_style (motley_window_get_viewpoint (window))->picture != NULL;
}

static void
offer_pages (MotleyWindow *window)
{
  MotleySidePane *pane = motley_window_get_side_pane (window);
  MotleyViewpoint *viewpoint = motley_window_get_viewpoint (window);

  motley_side_pane_offer (
      pane, "cube",
      motley_shape_count_dimensions (&motley_viewpoint_get_cut (viewpoint)->shape) == 3 &&
          !motley_viewpoint_shows_solid (viewpoint) &&
          g_settings_get_boolean (motley_window_get_settings (window), "show-slices"));
  motley_side_pane_offer (pane, "goal", wants_goal (window));
}

static void
add_view_bar_once (MotleyWindow *window)
{
  MotleyViewpoint *viewpoint = motley_window_get_viewpoint (window);

  if (!motley_view_bar_is_needed (viewpoint))
    return;
  g_signal_handlers_disconnect_by_func (viewpoint, add_view_bar_once, window);
  motley_window_add_bar (window, MOTLEY_PLACE_BELOW_BOARD, motley_view_bar_new (viewpoint));
}

/* Calls @handler now, and on each @signal. */
static void
follow (MotleyWindow *window, gpointer source, const char *signal, void (*handler) (MotleyWindow *))
{
  g_signal_connect_object (source, signal, G_CALLBACK (handler), window, G_CONNECT_SWAPPED);
  handler (window);
}

void
motley_board_install (MotleyWindow *window)
{
  MotleyWorkspace *workspace = motley_window_get_workspace (window);
  MotleyViewpoint *viewpoint = motley_window_get_viewpoint (window);
  MotleySidePane *pane = motley_window_get_side_pane (window);

  motley_window_add_view_actions (window);
  motley_window_add_edit_actions (window);
  motley_window_add_picture_actions (window);
  motley_side_pane_add_page (pane, "cube", _ ("Cube"), build_cube_page, window);
  motley_side_pane_add_footer (pane, "goal", _ ("Goal"), build_goal_page, window);

  follow (window, workspace, "replaced", motley_window_update_view_actions);
  follow (window, workspace, "changed", offer_pages);
  follow (window, viewpoint, "changed", offer_pages);
  follow (window, viewpoint, "changed", add_view_bar_once);
  follow (window, motley_window_get_settings (window), "changed::show-slices", offer_pages);
}
