#include "config.h"

#include "ui/board/edit-bar.h"

#include <glib/gi18n.h>

#include "core/rules.h"
#include "ui/compat.h"
#include "ui/widgets.h"

struct _MotleyEditBar
{
  GtkBox parent_instance;

  GtkLabel *remark;
  GtkMenuButton *goals_button;
  GtkWidget *turn_over_button;

  MotleyWindow *window; /* which holds the bar */
};

G_DEFINE_FINAL_TYPE (MotleyEditBar, motley_edit_bar, GTK_TYPE_BOX)

static void
list_goals (GtkMenuButton *button, gpointer data)
{
  static const char *const labels[MOTLEY_N_NAMED_GOALS] = {
    [MOTLEY_GOAL_GAP_LAST] = N_ ("In Order"),
    [MOTLEY_GOAL_GAP_FIRST] = N_ ("Gap First"),
    /* Translators: a goal in which the numbers wind inwards. */
    [MOTLEY_GOAL_SNAIL] = N_ ("Snail"),
  };
  const MotleyBoard *board = motley_workspace_get_board (motley_window_get_workspace (data));
  g_autoptr (GMenu) menu = g_menu_new ();

  for (guint goal = 0; goal < MOTLEY_N_NAMED_GOALS; goal++)
    if (motley_goal_suits (goal, &board->shape))
      {
        g_autofree char *action =
            g_strconcat ("win.edit-goal::", motley_goal_to_string (goal), NULL);

        g_menu_append (menu, _ (labels[goal]), action);
      }
  gtk_menu_button_set_menu_model (button, G_MENU_MODEL (menu));
}

static void
update (MotleyEditBar *self)
{
  MotleyDraft *draft = motley_workspace_get_draft (motley_window_get_workspace (self->window));
  MotleyEditMode *editor =
      motley_board_view_get_editor (motley_window_get_board_view (self->window));
  g_autofree char *remark = NULL;
  gboolean is_fault;

  gtk_widget_set_visible (GTK_WIDGET (self), editor != NULL);
  if (editor == NULL)
    return;
  remark = motley_edit_mode_describe (editor, &is_fault);
  if (is_fault && !g_str_equal (remark, gtk_label_get_text (self->remark)))
    motley_compat_announce (GTK_WIDGET (self), remark);
  motley_label_update (self->remark, remark);
  motley_widget_set_class (GTK_WIDGET (self->remark), "fault", is_fault);
  gtk_widget_set_visible (GTK_WIDGET (self->goals_button),
                          motley_draft_get_page (draft) == MOTLEY_PAGE_GOAL);
  gtk_widget_set_visible (self->turn_over_button, motley_draft_get_board (draft)->rules->has_backs);
}

static void
adapt_to_width (MotleyEditBar *self)
{
  gboolean narrow;

  g_object_get (self->window, "narrow", &narrow, NULL);
  gtk_orientable_set_orientation (GTK_ORIENTABLE (self),
                                  narrow ? GTK_ORIENTATION_VERTICAL : GTK_ORIENTATION_HORIZONTAL);
}

static void
motley_edit_bar_class_init (MotleyEditBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, "/motley/ui/edit-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, MotleyEditBar, remark);
  gtk_widget_class_bind_template_child (widget_class, MotleyEditBar, goals_button);
  gtk_widget_class_bind_template_child (widget_class, MotleyEditBar, turn_over_button);
}

static void
motley_edit_bar_init (MotleyEditBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  motley_widget_name_buttons (GTK_WIDGET (self));
  motley_label_reveal_on_hover (self->remark);
}

GtkWidget *
motley_edit_bar_new (MotleyWindow *window)
{
  MotleyEditBar *self = g_object_new (MOTLEY_TYPE_EDIT_BAR, NULL);

  self->window = window;
  gtk_menu_button_set_create_popup_func (self->goals_button, list_goals, window, NULL);
  g_signal_connect_object (motley_window_get_board_view (window), "editor-changed",
                           G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (window, "notify::narrow", G_CALLBACK (adapt_to_width), self,
                           G_CONNECT_SWAPPED);
  adapt_to_width (self);
  update (self);
  return GTK_WIDGET (self);
}
