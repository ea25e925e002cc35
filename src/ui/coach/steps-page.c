#include "config.h"

#include "ui/coach/steps-page.h"

#include <glib/gi18n.h>

#include "game/coach/coach.h"
#include "game/params.h"
#include "ui/coach/step-list.h"
#include "ui/side-pane.h"
#include "ui/widgets.h"

struct _MotleyStepsPage
{
  GtkBox parent_instance;

  GtkLabel *progress;
  GtkLabel *title;
  GtkLabel *aim;
  GtkLabel *reason;
  GtkLabel *setback;
  GtkLabel *legend;
  GtkMenuButton *practise_button;
  GtkWidget *play_button;
  MotleyStepList *list;
  GtkWidget *help_buttons;
  GtkToggleButton *move_button;
  GtkToggleButton *show_button;
  GtkWidget *rewind_button;
  GtkWidget *practised_buttons;
  GtkWidget *alone_button;

  MotleyCoach *coach;
};

G_DEFINE_FINAL_TYPE (MotleyStepsPage, motley_steps_page, GTK_TYPE_BOX)

static const char *
get_legend (MotleyStepKind kind)
{
  if (kind == MOTLEY_STEP_EVEN_ORBITS)
    return _ ("The odd orbits are lettered.");
  if (kind == MOTLEY_STEP_ORBIT)
    return _ ("The ringed tiles are this orbit’s. Locked tiles may move during the four flips, and "
              "come back.");
  return _ ("A ringed tile goes to the dashed cell with its number. Locked tiles should stay put.");
}

static void
show_aim (MotleyStepsPage *self, const MotleySyllabus *syllabus, const MotleyLeg *leg)
{
  guint step = motley_coach_get_step (self->coach);
  const MotleyPractice *practice = motley_coach_get_practice (self->coach);
  g_autofree char *title = motley_step_get_title (syllabus, step);
  g_autofree char *aim = motley_leg_get_aim (syllabus, step, leg);
  g_autofree char *reason = motley_leg_get_reason (syllabus, step, leg);
  g_autofree char *progress =
      practice != NULL
          /* Translators: %s is a kind of step, such as “The last two of a row”. */
          ? g_strdup_printf (_ ("Practice: %s"), motley_step_kind_get_name (practice->kind))
          : g_strdup_printf (_ ("Step %'u of %'u"), step + 1, syllabus->steps->len);

  motley_label_update (self->progress, progress);
  motley_label_update (self->title, title);
  motley_label_offer (self->aim, leg->aim != MOTLEY_AIM_STEP ? aim : NULL);
  motley_label_update (self->reason, reason);
  motley_label_offer (self->legend, get_legend (motley_syllabus_get_step (syllabus, step)->kind));
}

static void
show_practised (MotleyStepsPage *self, const MotleyPractice *practice)
{
  MotleyWorkspace *workspace = motley_coach_get_workspace (self->coach);
  guint n_moves = motley_game_count_moves (motley_workspace_get_game (workspace));
  g_autofree char *title =
      g_strdup_printf (ngettext ("Done in %'u move", "Done in %'u moves", n_moves), n_moves);
  g_autofree char *par =
      g_strdup_printf (ngettext ("The method takes %'zu move here.",
                                 "The method takes %'zu moves here.", practice->par),
                       practice->par);

  motley_label_update (self->progress, motley_step_kind_get_name (practice->kind));
  motley_label_update (self->title, title);
  motley_label_update (self->reason, par);
}

static void
show_solved (MotleyStepsPage *self)
{
  motley_label_update (self->progress, _ ("Every step is done"));
  if (!motley_coach_has_taught (self->coach))
    {
      motley_label_update (self->title, _ ("This board is solved already"));
      motley_label_update (self->reason,
                           _ ("Start a new game and ask again, or practise one kind of step."));
      return;
    }
  motley_label_update (self->title, _ ("That is the whole method"));
  motley_label_update (self->reason,
                       _ ("The same steps, in the same order, solve any board of this size. Try "
                          "one alone, or practise the step that you found hardest."));
}

static void
update_buttons (MotleyStepsPage *self, gboolean has_aim)
{
  MotleyWorkspace *workspace = motley_coach_get_workspace (self->coach);
  gboolean is_playback = motley_workspace_get_playback (workspace) != NULL;
  gboolean is_practice = motley_coach_get_practice (self->coach) != NULL;
  gboolean can_rewind = motley_coach_can_rewind (self->coach);
  MotleyHelp help = motley_coach_get_help (self->coach);

  gtk_widget_set_visible (self->help_buttons, has_aim && !is_playback);
  gtk_toggle_button_set_active (self->move_button, help >= MOTLEY_HELP_MOVE);
  gtk_toggle_button_set_active (self->show_button, help == MOTLEY_HELP_SHOW);
  gtk_widget_set_visible (self->rewind_button, can_rewind);
  gtk_widget_set_visible (self->practised_buttons, !has_aim && is_practice);
  gtk_widget_set_visible (self->alone_button,
                          !has_aim && !is_practice && motley_coach_has_taught (self->coach));
  gtk_widget_set_sensitive (self->play_button, has_aim && !is_playback);
}

static void
update (MotleyStepsPage *self)
{
  const MotleySyllabus *syllabus = motley_coach_get_syllabus (self->coach);
  const MotleyLeg *leg;

  if (syllabus == NULL)
    return;

  leg = motley_coach_get_leg (self->coach);
  if (leg != NULL)
    show_aim (self, syllabus, leg);
  else
    {
      motley_label_offer (self->aim, NULL);
      motley_label_offer (self->legend, NULL);
      if (motley_coach_get_practice (self->coach) != NULL)
        show_practised (self, motley_coach_get_practice (self->coach));
      else
        show_solved (self);
    }
  motley_label_offer (self->setback, motley_coach_get_setback (self->coach));
  motley_step_list_show (self->list, syllabus, motley_coach_get_step (self->coach));
  gtk_widget_set_sensitive (GTK_WIDGET (self->practise_button), syllabus->steps->len > 0);
  update_buttons (self, leg != NULL);
}

static void
list_kinds (GtkMenuButton *button, gpointer data)
{
  const MotleySyllabus *syllabus = motley_coach_get_syllabus (MOTLEY_STEPS_PAGE (data)->coach);
  g_autoptr (GMenu) menu = g_menu_new ();
  gboolean listed[MOTLEY_N_STEP_KINDS] = { 0 };

  for (guint step = 0; step < syllabus->steps->len; step++)
    {
      MotleyStepKind kind = motley_syllabus_get_step (syllabus, step)->kind;
      g_autofree char *action = g_strdup_printf ("steps.practise(%d)", kind);

      if (!listed[kind])
        g_menu_append (menu, motley_step_kind_get_name (kind), action);
      listed[kind] = TRUE;
    }
  gtk_menu_button_set_menu_model (button, G_MENU_MODEL (menu));
}

static void
practise (GtkWidget *widget, const char *action G_GNUC_UNUSED, GVariant *kind)
{
  motley_coach_practise (MOTLEY_STEPS_PAGE (widget)->coach, g_variant_get_int32 (kind));
}

static void
on_another_clicked (MotleyStepsPage *self)
{
  motley_coach_practise (self->coach, motley_coach_get_practice (self->coach)->kind);
}

static void
on_help_clicked (MotleyStepsPage *self, GtkToggleButton *button)
{
  MotleyHelp grade = button == self->move_button ? MOTLEY_HELP_MOVE : MOTLEY_HELP_SHOW;

  motley_coach_set_help (self->coach,
                         motley_coach_get_help (self->coach) >= grade ? grade - 1 : grade);
}

static void
on_rewind_clicked (MotleyStepsPage *self)
{
  motley_coach_rewind (self->coach);
}

static void
on_play_clicked (MotleyStepsPage *self)
{
  motley_coach_show_all (self->coach);
  motley_side_pane_fold (
      MOTLEY_SIDE_PANE (gtk_widget_get_ancestor (GTK_WIDGET (self), MOTLEY_TYPE_SIDE_PANE)));
}

static void
on_close_clicked (MotleyStepsPage *self)
{
  motley_coach_end (self->coach);
}

static void
motley_steps_page_set_property (GObject *object,
                                guint id G_GNUC_UNUSED,
                                const GValue *value,
                                GParamSpec *pspec G_GNUC_UNUSED)
{
  MotleyStepsPage *self = MOTLEY_STEPS_PAGE (object);

  if (motley_follow (self, &self->coach, g_value_get_object (value), "changed",
                     G_CALLBACK (update)))
    update (self);
}

static void
motley_steps_page_dispose (GObject *object)
{
  g_object_set (object, "coach", NULL, NULL);
  G_OBJECT_CLASS (motley_steps_page_parent_class)->dispose (object);
}

static void
motley_steps_page_class_init (MotleyStepsPageClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->set_property = motley_steps_page_set_property;
  object_class->dispose = motley_steps_page_dispose;
  g_object_class_install_property (object_class, 1,
                                   motley_param_writable_object ("coach", MOTLEY_TYPE_COACH));
  gtk_widget_class_install_action (widget_class, "steps.practise", "i", practise);

  g_type_ensure (MOTLEY_TYPE_STEP_LIST);
  gtk_widget_class_set_template_from_resource (widget_class, "/motley/coach/steps-page.ui");
  gtk_widget_class_bind_template_child (widget_class, MotleyStepsPage, progress);
  gtk_widget_class_bind_template_child (widget_class, MotleyStepsPage, title);
  gtk_widget_class_bind_template_child (widget_class, MotleyStepsPage, aim);
  gtk_widget_class_bind_template_child (widget_class, MotleyStepsPage, reason);
  gtk_widget_class_bind_template_child (widget_class, MotleyStepsPage, setback);
  gtk_widget_class_bind_template_child (widget_class, MotleyStepsPage, legend);
  gtk_widget_class_bind_template_child (widget_class, MotleyStepsPage, practise_button);
  gtk_widget_class_bind_template_child (widget_class, MotleyStepsPage, play_button);
  gtk_widget_class_bind_template_child (widget_class, MotleyStepsPage, list);
  gtk_widget_class_bind_template_child (widget_class, MotleyStepsPage, help_buttons);
  gtk_widget_class_bind_template_child (widget_class, MotleyStepsPage, move_button);
  gtk_widget_class_bind_template_child (widget_class, MotleyStepsPage, show_button);
  gtk_widget_class_bind_template_child (widget_class, MotleyStepsPage, rewind_button);
  gtk_widget_class_bind_template_child (widget_class, MotleyStepsPage, practised_buttons);
  gtk_widget_class_bind_template_child (widget_class, MotleyStepsPage, alone_button);
  gtk_widget_class_bind_template_callback (widget_class, on_another_clicked);
  gtk_widget_class_bind_template_callback (widget_class, on_help_clicked);
  gtk_widget_class_bind_template_callback (widget_class, on_rewind_clicked);
  gtk_widget_class_bind_template_callback (widget_class, on_play_clicked);
  gtk_widget_class_bind_template_callback (widget_class, on_close_clicked);
}

static void
motley_steps_page_init (MotleyStepsPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_menu_button_set_create_popup_func (self->practise_button, list_kinds, self, NULL);
  motley_widget_name_buttons (GTK_WIDGET (self));
  motley_widget_set_accessible_name (self->practise_button,
                                     gtk_menu_button_get_label (self->practise_button));
}
