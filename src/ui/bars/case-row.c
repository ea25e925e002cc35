#include "config.h"

#include "ui/bars/case-row.h"

#include <glib/gi18n.h>

#include "ui/widgets.h"
#include "ui/wording.h"

struct _MotleyCaseRow
{
  GtkGrid parent_instance;

  GtkLabel *number;
  GtkLabel *name;
  GtkLabel *results;
  GtkImage *icon;

  MotleyDocument *document;
  MotleyGame *game;
  guint index;
  char *description; /* for the tooltip and the screen reader */
};

G_DEFINE_FINAL_TYPE (MotleyCaseRow, motley_case_row, GTK_TYPE_GRID)

static char *
describe_solution (const MotleySolution *solution)
{
  g_autofree char *moves = motley_wording_moves (motley_solution_get_length (solution));

  /* Translators: %s is a length, such as “31 moves”. Keep both short. */
  return g_strdup_printf (
      motley_solution_is_shortest (solution) ? _ ("%s, proven") : _ ("%s, unproven"), moves);
}

static char *
describe_submission (const MotleySubmission *submission)
{
  g_autofree char *moves = motley_wording_moves (submission->answer->n_legal);

  if (!motley_submission_is_right (submission))
    return motley_submission_name_fault (submission);
  /* Translators: said of the user’s own answer. %s is a length, such as “31 moves”. */
  return submission->answer->result == MOTLEY_ANSWER_SOLVES
             ? g_strdup_printf (_ ("Right in %s"), moves)
             : g_strdup (_ ("Rightly unsolvable"));
}

static char *
describe_results (const MotleySolution *solution, const MotleySubmission *submission)
{
  g_autofree char *best = solution != NULL ? describe_solution (solution) : NULL;
  g_autofree char *own = submission != NULL ? describe_submission (submission) : NULL;

  return own != NULL ? g_strjoin ("\n", own, best, NULL) : g_strdup (best);
}

static char *
describe_case (MotleyCaseRow *self)
{
  const MotleyVerdict *verdict = motley_game_get_verdict (self->game);
  const char *name = motley_game_get_saved (self->game)->name;
  g_autofree char *size = motley_shape_get_title (&motley_game_get_board (self->game)->shape);

  /* Translators: in these three, %s is the case’s name, or a size such as “3×3×3 cube”. */
  return g_strdup_printf (verdict->reason == MOTLEY_REASON_SOLVED ? _ ("Case %u: %s, solved")
                          : verdict->solvable                     ? _ ("Case %u: %s, solvable")
                                                                  : _ ("Case %u: %s, unsolvable"),
                          self->index + 1, name != NULL ? name : size);
}

static void
update (MotleyCaseRow *self)
{
  const MotleySubmission *submission = motley_document_get_submission (self->document, self->index);
  const char *name = motley_game_get_saved (self->game)->name;
  g_autofree char *number = g_strdup_printf ("%u", self->index + 1);
  g_autofree char *results =
      describe_results (motley_document_get_solution (self->document, self->index), submission);
  g_autofree char *title = describe_case (self);
  g_autofree char *description = g_strjoin ("\n", title, results, NULL);

  motley_label_update (self->number, number);
  motley_label_update (self->name, name != NULL ? name : "");
  motley_label_offer (self->results, results);
  gtk_widget_set_visible (GTK_WIDGET (self->name), name != NULL || results == NULL);
  if (submission != NULL)
    motley_image_show_mark (self->icon, motley_submission_is_right (submission));
  else
    motley_image_show_verdict (self->icon, motley_game_get_verdict (self->game));

  if (g_strcmp0 (description, self->description) == 0)
    return;
  g_free (self->description);
  self->description = g_steal_pointer (&description);
  motley_widget_set_accessible_name (gtk_widget_get_parent (GTK_WIDGET (self)), self->description);
}

/* Setting each row's tooltip in advance would cost a trip to the display server. */
static gboolean
motley_case_row_query_tooltip (GtkWidget *widget,
                               int x G_GNUC_UNUSED,
                               int y G_GNUC_UNUSED,
                               gboolean by_keyboard G_GNUC_UNUSED,
                               GtkTooltip *tooltip)
{
  gtk_tooltip_set_text (tooltip, MOTLEY_CASE_ROW (widget)->description);
  return TRUE;
}

void
motley_case_row_show (MotleyCaseRow *self, MotleyDocument *document, guint index)
{
  self->index = index;
  g_clear_pointer (&self->description, g_free);
  motley_follow (self, &self->game,
                 document != NULL ? motley_document_get_games (document)->pdata[index] : NULL,
                 "changed", G_CALLBACK (update));
  if (motley_follow (self, &self->document, document, "results-changed", G_CALLBACK (update)))
    update (self);
}

static void
motley_case_row_dispose (GObject *object)
{
  motley_case_row_show (MOTLEY_CASE_ROW (object), NULL, 0);
  G_OBJECT_CLASS (motley_case_row_parent_class)->dispose (object);
}

static void
motley_case_row_class_init (MotleyCaseRowClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = motley_case_row_dispose;
  GTK_WIDGET_CLASS (klass)->query_tooltip = motley_case_row_query_tooltip;
}

static void
motley_case_row_init (MotleyCaseRow *self)
{
  GtkGrid *grid = GTK_GRID (self);

  self->number = g_object_new (GTK_TYPE_LABEL, "xalign", 1.f, "width-chars", 2, NULL);
  self->name = g_object_new (GTK_TYPE_LABEL, "hexpand", TRUE, "xalign", 0.f, "ellipsize",
                             PANGO_ELLIPSIZE_END, "single-line-mode", TRUE, NULL);
  self->results = g_object_new (GTK_TYPE_LABEL, "hexpand", TRUE, "xalign", 0.f, "ellipsize",
                                PANGO_ELLIPSIZE_END, NULL);
  self->icon = g_object_new (GTK_TYPE_IMAGE, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION,
                             "valign", GTK_ALIGN_CENTER, NULL);
  gtk_widget_add_css_class (GTK_WIDGET (self->results), "results");
  gtk_widget_set_valign (GTK_WIDGET (self), GTK_ALIGN_CENTER);
  gtk_widget_set_has_tooltip (GTK_WIDGET (self), TRUE);
  gtk_grid_set_column_spacing (grid, 8);
  gtk_grid_attach (grid, GTK_WIDGET (self->number), 0, 0, 1, 2);
  gtk_grid_attach (grid, GTK_WIDGET (self->name), 1, 0, 1, 1);
  gtk_grid_attach (grid, GTK_WIDGET (self->results), 1, 1, 1, 1);
  gtk_grid_attach (grid, GTK_WIDGET (self->icon), 2, 0, 1, 2);
}
