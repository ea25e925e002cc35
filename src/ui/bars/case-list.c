#include "config.h"

#include "ui/bars/case-list.h"

#include <glib/gi18n.h>

#include "ui/bars/case-row.h"
#include "ui/widgets.h"

struct _MotleyCaseList
{
  GtkBox parent_instance;

  GtkListView *list;
  GtkSingleSelection *selection;
  GtkLabel *tally;
  GtkProgressBar *progress;
  GtkWidget *solve_button;
  GtkWidget *stop_button;
  GtkMenuButton *export_button;

  MotleyWorkspace *workspace;
  MotleyCaseSolver *solver;
  MotleyDocument *document;
  gboolean following;
};

G_DEFINE_FINAL_TYPE (MotleyCaseList, motley_case_list, GTK_TYPE_BOX)

static void
setup_row (MotleyCaseList *self G_GNUC_UNUSED, GtkListItem *item)
{
  gtk_list_item_set_child (item, g_object_new (MOTLEY_TYPE_CASE_ROW, NULL));
}

static void
bind_row (MotleyCaseList *self, GtkListItem *item)
{
  motley_case_row_show (MOTLEY_CASE_ROW (gtk_list_item_get_child (item)), self->document,
                        gtk_list_item_get_position (item));
}

static void
unbind_row (MotleyCaseList *self G_GNUC_UNUSED, GtkListItem *item)
{
  motley_case_row_show (MOTLEY_CASE_ROW (gtk_list_item_get_child (item)), NULL, 0);
}

typedef struct
{
  guint n_cases, n_unsolvable, n_solved, n_proven, n_submitted, n_right;
} Tally;

static Tally
count_results (MotleyDocument *document)
{
  GPtrArray *games = motley_document_get_games (document);
  Tally tally = { .n_cases = games->len };

  for (guint i = 0; i < games->len; i++)
    {
      const MotleySolution *solution = motley_document_get_solution (document, i);
      const MotleySubmission *submission = motley_document_get_submission (document, i);

      tally.n_unsolvable += !motley_game_get_verdict (games->pdata[i])->solvable;
      tally.n_solved += solution != NULL;
      tally.n_proven += solution != NULL && motley_solution_is_shortest (solution);
      tally.n_submitted += submission != NULL;
      tally.n_right += submission != NULL && motley_submission_is_right (submission);
    }
  return tally;
}

/* Once there is nothing left to solve, it has the row to itself. */
static void
widen_export_button (MotleyCaseList *self, gboolean wide)
{
  if (wide == gtk_widget_get_hexpand (GTK_WIDGET (self->export_button)))
    return;
  gtk_widget_set_hexpand (GTK_WIDGET (self->export_button), wide);
  if (wide)
    gtk_menu_button_set_label (self->export_button, _ ("Export"));
  else
    gtk_menu_button_set_icon_name (self->export_button, "document-save-symbolic");
}

static void
update_footer (MotleyCaseList *self)
{
  gboolean is_solving = motley_case_solver_is_running (self->solver);
  Tally tally = count_results (self->document);
  guint n_solvable = tally.n_cases - tally.n_unsolvable;
  gboolean is_done = tally.n_solved == n_solvable;
  g_autoptr (GString) text = g_string_new (NULL);

  if (is_solving || tally.n_solved > 0)
    /* Translators: of the cases that can be solved; proven means proven shortest. */
    g_string_append_printf (
        text, ngettext ("%u of %u solved, %u proven", "%u of %u solved, %u proven", tally.n_solved),
        tally.n_solved, n_solvable, tally.n_proven);
  if (tally.n_submitted > 0)
    {
      g_string_append (text, text->len > 0 ? "\n" : "");
      g_string_append_printf (
          text,
          ngettext ("Your answers: %u of %u right", "Your answers: %u of %u right", tally.n_right),
          tally.n_right, tally.n_submitted);
    }
  motley_label_offer (self->tally, text->len > 0 ? text->str : NULL);

  if (is_solving)
    gtk_progress_bar_set_fraction (self->progress, (double) tally.n_solved / MAX (n_solvable, 1));
  gtk_widget_set_visible (GTK_WIDGET (self->progress), is_solving);
  gtk_widget_set_visible (self->stop_button, is_solving);
  gtk_widget_set_visible (self->solve_button, !is_solving && !is_done);
  widen_export_button (self, !is_solving && is_done);
}

static void
on_selected (MotleyCaseList *self)
{
  if (self->workspace != NULL && !self->following)
    motley_workspace_select_case (self->workspace,
                                  gtk_single_selection_get_selected (self->selection));
}

static void
follow_document (MotleyCaseList *self)
{
  MotleyDocument *document = motley_workspace_get_document (self->workspace);
  gboolean has_cases = motley_document_has_cases (document);
  guint current = motley_document_get_case (document);

  self->following = TRUE;
  motley_follow (self, &self->document, document, "results-changed", G_CALLBACK (update_footer));
  update_footer (self);

  /* A row that stayed bound to its game would go on showing the old document's results. */
  if (gtk_single_selection_get_model (self->selection) != G_LIST_MODEL (document))
    gtk_single_selection_set_model (self->selection, NULL);
  gtk_single_selection_set_model (self->selection, has_cases ? G_LIST_MODEL (document) : NULL);
  if (has_cases && current != gtk_single_selection_get_selected (self->selection))
    {
      gtk_single_selection_set_selected (self->selection, current);
      gtk_widget_activate_action (GTK_WIDGET (self->list), "list.scroll-to-item", "u", current);
    }
  self->following = FALSE;
}

static void
motley_case_list_dispose (GObject *object)
{
  MotleyCaseList *self = MOTLEY_CASE_LIST (object);

  motley_follow (self, &self->workspace, NULL, NULL, NULL);
  motley_follow (self, &self->solver, NULL, NULL, NULL);
  motley_follow (self, &self->document, NULL, NULL, NULL);
  G_OBJECT_CLASS (motley_case_list_parent_class)->dispose (object);
}

static void
motley_case_list_class_init (MotleyCaseListClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = motley_case_list_dispose;

  gtk_widget_class_set_template_from_resource (widget_class, "/motley/ui/case-list.ui");
  gtk_widget_class_bind_template_child (widget_class, MotleyCaseList, list);
  gtk_widget_class_bind_template_child (widget_class, MotleyCaseList, selection);
  gtk_widget_class_bind_template_child (widget_class, MotleyCaseList, tally);
  gtk_widget_class_bind_template_child (widget_class, MotleyCaseList, progress);
  gtk_widget_class_bind_template_child (widget_class, MotleyCaseList, solve_button);
  gtk_widget_class_bind_template_child (widget_class, MotleyCaseList, stop_button);
  gtk_widget_class_bind_template_child (widget_class, MotleyCaseList, export_button);
  gtk_widget_class_bind_template_callback (widget_class, setup_row);
  gtk_widget_class_bind_template_callback (widget_class, bind_row);
  gtk_widget_class_bind_template_callback (widget_class, unbind_row);
  gtk_widget_class_bind_template_callback (widget_class, on_selected);
}

static void
motley_case_list_init (MotleyCaseList *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  motley_widget_name_buttons (GTK_WIDGET (self));
}

GtkWidget *
motley_case_list_new (MotleyWorkspace *workspace, MotleyCaseSolver *solver)
{
  MotleyCaseList *self = g_object_new (MOTLEY_TYPE_CASE_LIST, NULL);

  motley_follow (self, &self->workspace, workspace, "replaced", G_CALLBACK (follow_document));
  motley_follow (self, &self->solver, solver, "notify::running", G_CALLBACK (update_footer));
  follow_document (self);
  return GTK_WIDGET (self);
}
