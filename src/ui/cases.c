/* The cases of a file: a pane beside the board or, in a narrow window, a page of the sheet. */

#include "config.h"

#include "ui/window-private.h"

#include <glib/gi18n.h>

#include "ui/bars/case-list.h"

static GtkWidget *
build_list (gpointer window)
{
  return g_object_new (MOTLEY_TYPE_CASE_LIST, "workspace", MOTLEY_WINDOW (window)->workspace, NULL);
}

static void
place_list (MotleyWindow *self)
{
  GListModel *cases = G_LIST_MODEL (motley_workspace_get_document (self->workspace));
  gboolean has_cases = g_list_model_get_n_items (cases) > 1;
  GtkWidget *slot = GTK_WIDGET (self->cases_slot);

  if (has_cases && !self->narrow && gtk_widget_get_first_child (slot) == NULL)
    {
      GtkWidget *list = build_list (self);

      gtk_widget_add_css_class (list, "side-pane");
      gtk_box_append (self->cases_slot, list);
    }
  gtk_widget_set_visible (slot, has_cases && !self->narrow);
  motley_side_pane_offer (self->side_pane, "cases", has_cases && self->narrow);
}

void
motley_window_add_cases (MotleyWindow *self)
{
  motley_side_pane_add_page (self->side_pane, "cases", _ ("Cases"), build_list, self);
  g_signal_connect_object (self->workspace, "replaced", G_CALLBACK (place_list), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect (self, "notify::narrow", G_CALLBACK (place_list), NULL);
  place_list (self);
}
