#include "config.h"

#include "ui/bars/why-panel.h"

#include <glib/gi18n.h>

#include "game/explanation.h"

#include "ui/widgets.h"

/* An explanation reads every cell, so on a larger board it waits for a lull. */
#define MOST_CELLS_EXPLAINED_AT_ONCE 20000
#define LULL_MILLISECONDS 300

struct _MotleyWhyPanel
{
  GtkBox parent_instance;

  GtkLabel *rule;
  GtkLabel *finding;
  GtkButton *repair_button;

  MotleyWorkspace *workspace;
  GSignalGroup *workspace_signals;
  MotleyBoardView *board_view;
  guint repair[2];
  guint lull_source;
};

enum
{
  PROP_WORKSPACE = 1,
  PROP_BOARD_VIEW,
};

G_DEFINE_FINAL_TYPE (MotleyWhyPanel, motley_why_panel, GTK_TYPE_BOX)

static gboolean
explain (gpointer data)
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
  motley_explanation_free (explanation);
  return G_SOURCE_REMOVE;
}

static void
update (MotleyWhyPanel *self)
{
  if (self->workspace == NULL || !gtk_widget_get_visible (GTK_WIDGET (self)))
    return;

  g_clear_handle_id (&self->lull_source, g_source_remove);
  if (motley_workspace_get_board (self->workspace)->n_cells <= MOST_CELLS_EXPLAINED_AT_ONCE)
    explain (self);
  else
    self->lull_source = g_timeout_add (LULL_MILLISECONDS, explain, self);
}

static void
on_visible_changed (MotleyWhyPanel *self)
{
  g_clear_handle_id (&self->lull_source, g_source_remove);
  if (gtk_widget_get_visible (GTK_WIDGET (self)))
    explain (self);
  else if (self->board_view != NULL)
    motley_board_view_set_marks (self->board_view, MOTLEY_MARKS_WHY, NULL);
}

static void
on_repair_clicked (MotleyWhyPanel *self)
{
  if (self->lull_source != 0)
    explain (self);
  if (gtk_widget_get_visible (GTK_WIDGET (self->repair_button)))
    motley_workspace_swap (self->workspace, self->repair[0], self->repair[1]);
}

static void
set_workspace (MotleyWhyPanel *self, MotleyWorkspace *workspace)
{
  g_set_object (&self->workspace, workspace);
  g_signal_group_set_target (self->workspace_signals, workspace);
  update (self);
}

static void
motley_why_panel_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  MotleyWhyPanel *self = MOTLEY_WHY_PANEL (object);

  switch (id)
    {
    case PROP_WORKSPACE:
      g_value_set_object (value, self->workspace);
      break;
    case PROP_BOARD_VIEW:
      g_value_set_object (value, self->board_view);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
motley_why_panel_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  MotleyWhyPanel *self = MOTLEY_WHY_PANEL (object);

  switch (id)
    {
    case PROP_WORKSPACE:
      set_workspace (self, g_value_get_object (value));
      break;
    case PROP_BOARD_VIEW:
      g_set_weak_pointer (&self->board_view, g_value_get_object (value));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
motley_why_panel_dispose (GObject *object)
{
  MotleyWhyPanel *self = MOTLEY_WHY_PANEL (object);

  g_clear_handle_id (&self->lull_source, g_source_remove);
  g_clear_weak_pointer (&self->board_view);
  g_clear_object (&self->workspace_signals);
  g_clear_object (&self->workspace);
  G_OBJECT_CLASS (motley_why_panel_parent_class)->dispose (object);
}

static void
motley_why_panel_class_init (MotleyWhyPanelClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->get_property = motley_why_panel_get_property;
  object_class->set_property = motley_why_panel_set_property;
  object_class->dispose = motley_why_panel_dispose;
  g_object_class_install_property (
      object_class, PROP_WORKSPACE,
      g_param_spec_object ("workspace", NULL, NULL, MOTLEY_TYPE_WORKSPACE,
                           G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS));
  g_object_class_install_property (
      object_class, PROP_BOARD_VIEW,
      g_param_spec_object ("board-view", NULL, NULL, MOTLEY_TYPE_BOARD_VIEW,
                           G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS));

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
  g_signal_connect (self, "notify::visible", G_CALLBACK (on_visible_changed), NULL);

  /* After the board, which drops its marks when it changes. */
  self->workspace_signals = g_signal_group_new (MOTLEY_TYPE_WORKSPACE);
  g_signal_group_connect_data (self->workspace_signals, "replaced", G_CALLBACK (update), self, NULL,
                               G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  g_signal_group_connect_data (self->workspace_signals, "moved", G_CALLBACK (update), self, NULL,
                               G_CONNECT_SWAPPED | G_CONNECT_AFTER);
}
