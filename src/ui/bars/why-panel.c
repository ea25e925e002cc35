#include "config.h"

#include "ui/bars/why-panel.h"

#include <glib/gi18n.h>

#include "ui/widgets.h"

/* An explanation reads every cell, so on a larger board it waits for a lull. */
#define MOST_CELLS_TAUGHT_AT_ONCE 20000
#define LULL_MILLISECONDS 300

struct _MotleyWhyPanel
{
  GtkBox parent_instance;

  GtkLabel *rule;
  GtkLabel *finding;
  GtkButton *repair_button;

  MotleyWorkspace *workspace;
  MotleyBoardView *board_view;
  guint repair[2];
  guint lull_source;
};

G_DEFINE_FINAL_TYPE (MotleyWhyPanel, motley_why_panel, GTK_TYPE_BOX)

static gboolean
teach (gpointer data)
{
  MotleyWhyPanel *self = data;
  const MotleyBoard *board = motley_workspace_get_board (self->workspace);
  MotleyExplanation *explanation =
      motley_explanation_new (board, motley_workspace_get_verdict (self->workspace));

  g_clear_handle_id (&self->lull_source, g_source_remove);
  motley_label_update (self->rule, explanation->rule);
  motley_label_update (self->finding, explanation->finding);
  gtk_widget_set_visible (GTK_WIDGET (self->repair_button), explanation->has_repair);
  if (explanation->has_repair)
    {
      gint32 a = board->cells[explanation->repair[0]], b = board->cells[explanation->repair[1]];
      /* Translators: a button that swaps two tiles to make the board solvable. */
      g_autofree char *label =
          g_strdup_printf (_ ("Repair: Swap %d and %d"), MIN (a, b), MAX (a, b));

      gtk_button_set_label (self->repair_button, label);
      motley_widget_name_buttons (GTK_WIDGET (self->repair_button));
      memcpy (self->repair, explanation->repair, sizeof self->repair);
    }
  motley_board_view_take_explanation (self->board_view, explanation);
  return G_SOURCE_REMOVE;
}

static void
update (MotleyWhyPanel *self)
{
  if (!gtk_widget_get_visible (GTK_WIDGET (self)))
    return;

  g_clear_handle_id (&self->lull_source, g_source_remove);
  if (motley_workspace_get_board (self->workspace)->n_cells <= MOST_CELLS_TAUGHT_AT_ONCE)
    teach (self);
  else
    self->lull_source = g_timeout_add (LULL_MILLISECONDS, teach, self);
}

static void
on_visible_changed (MotleyWhyPanel *self)
{
  g_clear_handle_id (&self->lull_source, g_source_remove);
  if (gtk_widget_get_visible (GTK_WIDGET (self)))
    teach (self);
  else
    motley_board_view_take_explanation (self->board_view, NULL);
}

static void
on_repair_clicked (MotleyWhyPanel *self)
{
  if (self->lull_source != 0)
    teach (self);
  if (gtk_widget_get_visible (GTK_WIDGET (self->repair_button)))
    motley_workspace_swap (self->workspace, self->repair[0], self->repair[1]);
}

void
motley_why_panel_attach (MotleyWhyPanel *self,
                         MotleyWorkspace *workspace,
                         MotleyBoardView *board_view)
{
  self->workspace = workspace;
  self->board_view = board_view;
  g_signal_connect_object (workspace, "replaced", G_CALLBACK (update), self,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  g_signal_connect_object (workspace, "moved", G_CALLBACK (update), self,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  g_signal_connect (self, "notify::visible", G_CALLBACK (on_visible_changed), NULL);
}

static void
motley_why_panel_dispose (GObject *object)
{
  g_clear_handle_id (&MOTLEY_WHY_PANEL (object)->lull_source, g_source_remove);
  G_OBJECT_CLASS (motley_why_panel_parent_class)->dispose (object);
}

static void
motley_why_panel_class_init (MotleyWhyPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = motley_why_panel_dispose;
  gtk_widget_class_set_template_from_resource (widget_class, "/motley/ui/why-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, MotleyWhyPanel, rule);
  gtk_widget_class_bind_template_child (widget_class, MotleyWhyPanel, finding);
  gtk_widget_class_bind_template_child (widget_class, MotleyWhyPanel, repair_button);
  gtk_widget_class_bind_template_callback (widget_class, on_repair_clicked);
}

static void
motley_why_panel_init (MotleyWhyPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
