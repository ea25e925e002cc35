#include "config.h"

#include "ui/coach/why-page.h"

#include <glib/gi18n.h>

#include "game/params.h"
#include "ui/board/board-view.h"
#include "ui/coach/counting.h"
#include "ui/coach/tallies.h"
#include "ui/compat.h"
#include "ui/widgets.h"

/* An explanation reads every cell, so on a larger board it is made on another thread. */
#define MOST_CELLS_EXPLAINED_AT_ONCE 20000

struct _MotleyWhyPage
{
  GtkBox parent_instance;

  GtkWidget *arguments;
  GtkToggleButton *inversions_button;
  MotleyTallies *tallies;
  GtkLabel *finding;
  GtkButton *repair_button;
  GtkLabel *remark;
  GtkLabel *rule;
  GtkLabel *groups;
  GtkWidget *counter;
  GtkWidget *back_button;
  GtkButton *count_button;

  MotleyWorkspace *workspace;
  MotleyBoardView *board_view;
  MotleyExplanation *explanation; /* of the board on show; NULL while it is being made */
  gboolean by_inversions;
  gboolean is_working;
  guint beat;
  char *change; /* what the last move did to the tallies */
};

enum
{
  PROP_WORKSPACE = 1,
  PROP_BOARD_VIEW,
};

G_DEFINE_FINAL_TYPE (MotleyWhyPage, motley_why_page, GTK_TYPE_BOX)

typedef struct
{
  MotleyBoard *board;
  MotleyVerdict verdict;
  gboolean by_inversions;
} Question;

static void explain (MotleyWhyPage *self);

static MotleyCounting
get_counting (MotleyWhyPage *self)
{
  return (MotleyCounting){ motley_workspace_get_board (self->workspace), self->explanation,
                           self->by_inversions };
}

static void
set_marks (MotleyWhyPage *self, GArray *marks)
{
  if (self->board_view != NULL)
    motley_board_view_set_marks (self->board_view, MOTLEY_MARKS_WHY, marks);
}

static const char *
choose_remark (MotleyWhyPage *self, const MotleyBeat *beat)
{
  if (beat->words != NULL)
    return beat->words;
  if (self->change != NULL || self->explanation->tallies[0].name == NULL)
    return self->change;
  return _ ("Make any move, and watch the numbers.");
}

static void
show_beat (MotleyWhyPage *self, gboolean reveal)
{
  MotleyCounting counting = get_counting (self);
  guint length = motley_counting_get_length (&counting);
  g_auto (MotleyBeat) beat = motley_counting_get_beat (&counting, self->beat);
  const char *next = self->beat < length ? _ ("Count On") : _ ("Show All");

  motley_tallies_show (self->tallies, self->explanation->tallies, beat.counts,
                       self->beat == 0 || self->beat == length);
  motley_label_offer (self->remark, choose_remark (self, &beat));
  gtk_widget_set_visible (self->counter, length > 0);
  gtk_widget_set_sensitive (self->back_button, self->beat > 0);
  gtk_button_set_label (self->count_button, self->beat > 0 ? next : _ ("Count One by One"));
  motley_widget_name_buttons (self->counter);

  set_marks (self, beat.marks);
  if (reveal && self->board_view != NULL && beat.focus != G_MAXUINT)
    motley_board_view_reveal (self->board_view, beat.focus);
  if (beat.words != NULL)
    motley_compat_announce (GTK_WIDGET (self->count_button), beat.words);
}

static char *
list_groups (const GArray *contents)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < contents->len; i++)
    {
      const MotleyGroup *group = &g_array_index (contents, MotleyGroup, i);

      g_string_append (text, i > 0 ? "\n" : "");
      g_string_append_printf (
          text,
          /* Translators: a letter, its tiles, the swaps that would sort them, and “odd” or “even”.
           */
          ngettext ("%c: %s (%'u swap, %s)", "%c: %s (%'u swaps, %s)", group->n_swaps),
          (char) ('A' + i), group->tiles, group->n_swaps,
          group->n_swaps % 2 ? _ ("odd") : _ ("even"));
    }
  return g_string_free (text, text->len == 0);
}

static void
show_repair (MotleyWhyPage *self, const guint cells[2])
{
  const gint32 *tiles = motley_workspace_get_board (self->workspace)->cells;
  gint32 a = tiles[cells[0]], b = tiles[cells[1]];
  /* Translators: a button that swaps two tiles to make the board solvable. */
  g_autofree char *label = g_strdup_printf (_ ("Repair: Swap %d and %d"), MIN (a, b), MAX (a, b));

  gtk_button_set_label (self->repair_button, label);
  motley_widget_name_buttons (GTK_WIDGET (self->repair_button));
}

/* Takes @explanation. */
static void
show_explanation (MotleyWhyPage *self, MotleyExplanation *explanation, gboolean reveal)
{
  g_autofree char *groups = list_groups (explanation->contents);

  self->explanation = explanation;
  motley_label_update (self->finding, explanation->finding);
  motley_label_update (self->rule, explanation->rule);
  motley_label_offer (self->groups, groups);
  gtk_widget_set_visible (GTK_WIDGET (self->repair_button), explanation->has_repair);
  if (explanation->has_repair)
    show_repair (self, explanation->repair);
  show_beat (self, reveal);
}

static MotleyExplanation *
answer (const Question *question)
{
  return question->by_inversions
             ? motley_explanation_new_by_inversions (question->board, &question->verdict)
             : motley_explanation_new (question->board, &question->verdict);
}

static void
question_free (gpointer question)
{
  motley_board_free (((Question *) question)->board);
  g_free (question);
}

static void
answer_in_thread (GTask *task,
                  gpointer source G_GNUC_UNUSED,
                  gpointer question,
                  GCancellable *cancellable G_GNUC_UNUSED)
{
  g_task_return_pointer (task, answer (question), (GDestroyNotify) motley_explanation_free);
}

static void
on_answered (GObject *source G_GNUC_UNUSED, GAsyncResult *result, gpointer data)
{
  g_autoptr (MotleyWhyPage) self = data;
  g_autoptr (MotleyExplanation) explanation = g_task_propagate_pointer (G_TASK (result), NULL);
  const Question *question = g_task_get_task_data (G_TASK (result));

  self->is_working = FALSE;
  if (self->workspace == NULL || self->explanation != NULL)
    return;
  if (question->by_inversions == self->by_inversions &&
      motley_board_equal (question->board, motley_workspace_get_board (self->workspace)))
    show_explanation (self, g_steal_pointer (&explanation), FALSE);
  else
    explain (self);
}

static void
explain (MotleyWhyPage *self)
{
  const MotleyBoard *board = motley_workspace_get_board (self->workspace);
  const MotleyVerdict *verdict = motley_workspace_get_verdict (self->workspace);
  g_autoptr (GTask) task = NULL;
  Question question;

  g_clear_pointer (&self->explanation, motley_explanation_free);
  self->beat = 0;
  self->by_inversions = motley_verdict_has_inversions (verdict) &&
                        gtk_toggle_button_get_active (self->inversions_button);
  gtk_widget_set_visible (self->arguments, motley_verdict_has_inversions (verdict));
  if (board->n_cells > MOST_CELLS_EXPLAINED_AT_ONCE && self->is_working)
    return;

  question = (Question){ motley_board_copy (board), *verdict, self->by_inversions };
  if (board->n_cells <= MOST_CELLS_EXPLAINED_AT_ONCE)
    {
      show_explanation (self, answer (&question), FALSE);
      motley_board_free (question.board);
      return;
    }
  self->is_working = TRUE;
  task = g_task_new (NULL, NULL, on_answered, g_object_ref (self));
  g_task_set_task_data (task, g_memdup2 (&question, sizeof question), question_free);
  g_task_run_in_thread (task, answer_in_thread);
}

static void
start_over (MotleyWhyPage *self)
{
  g_clear_pointer (&self->change, g_free);
  if (self->workspace != NULL)
    explain (self);
}

static char *
describe_change (const MotleyTally *before, const MotleyTally *after)
{
  gboolean is_alike = after[0].count % 2 == after[1].count % 2;

  if (before[0].name == NULL || before[0].name != after[0].name)
    return NULL;
  if (after[1].name == NULL)
    return g_strdup_printf (is_alike ? _ ("It was %'llu before that move, and is still even.")
                                     : _ ("It was %'llu before that move, and is still odd."),
                            (unsigned long long) before[0].count);
  return g_strdup_printf (
      is_alike ? _ ("They were %'llu and %'llu before that move, and their parities still agree.")
               : _ ("They were %'llu and %'llu before that move, and their parities still differ."),
      (unsigned long long) before[0].count, (unsigned long long) before[1].count);
}

static void
on_moved (MotleyWhyPage *self, const MotleyRun *run)
{
  g_autoptr (MotleyExplanation) before = g_steal_pointer (&self->explanation);

  start_over (self);
  if (run == NULL || before == NULL || self->explanation == NULL)
    return;
  self->change = describe_change (before->tallies, self->explanation->tallies);
  show_beat (self, FALSE);
}

static void
on_count_clicked (MotleyWhyPage *self, GtkWidget *button)
{
  MotleyCounting counting = get_counting (self);

  if (self->explanation == NULL)
    return;
  self->beat = button == self->back_button
                   ? self->beat - 1
                   : (self->beat + 1) % (motley_counting_get_length (&counting) + 1);
  show_beat (self, TRUE);
}

static void
on_repair_clicked (MotleyWhyPage *self)
{
  if (self->explanation != NULL)
    motley_workspace_swap (self->workspace, self->explanation->repair[0],
                           self->explanation->repair[1]);
}

/* The handlers come after the board's, which drops its marks with its game. */
static void
set_workspace (MotleyWhyPage *self, MotleyWorkspace *workspace)
{
  if (workspace == self->workspace)
    return;
  g_clear_pointer (&self->explanation, motley_explanation_free);
  if (!motley_follow (self, &self->workspace, workspace, "moved", G_CALLBACK (on_moved)))
    return;
  g_signal_connect_data (workspace, "replaced", G_CALLBACK (start_over), self, NULL,
                         G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  start_over (self);
}

static void
set_board_view (MotleyWhyPage *self, MotleyBoardView *board_view)
{
  if (board_view == self->board_view)
    return;
  set_marks (self, NULL);
  g_set_weak_pointer (&self->board_view, board_view);
  if (self->explanation != NULL)
    show_beat (self, TRUE);
}

static void
motley_why_page_set_property (GObject *object,
                              guint id,
                              const GValue *value,
                              GParamSpec *pspec G_GNUC_UNUSED)
{
  if (id == PROP_WORKSPACE)
    set_workspace (MOTLEY_WHY_PAGE (object), g_value_get_object (value));
  else
    set_board_view (MOTLEY_WHY_PAGE (object), g_value_get_object (value));
}

static void
motley_why_page_dispose (GObject *object)
{
  MotleyWhyPage *self = MOTLEY_WHY_PAGE (object);

  set_workspace (self, NULL);
  g_clear_weak_pointer (&self->board_view);
  g_clear_pointer (&self->change, g_free);
  G_OBJECT_CLASS (motley_why_page_parent_class)->dispose (object);
}

static void
motley_why_page_class_init (MotleyWhyPageClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->set_property = motley_why_page_set_property;
  object_class->dispose = motley_why_page_dispose;
  g_object_class_install_property (
      object_class, PROP_WORKSPACE,
      motley_param_writable_object ("workspace", MOTLEY_TYPE_WORKSPACE));
  g_object_class_install_property (
      object_class, PROP_BOARD_VIEW,
      motley_param_writable_object ("board-view", MOTLEY_TYPE_BOARD_VIEW));

  g_type_ensure (MOTLEY_TYPE_TALLIES);
  gtk_widget_class_set_template_from_resource (widget_class, "/motley/coach/why-page.ui");
  gtk_widget_class_bind_template_child (widget_class, MotleyWhyPage, arguments);
  gtk_widget_class_bind_template_child (widget_class, MotleyWhyPage, inversions_button);
  gtk_widget_class_bind_template_child (widget_class, MotleyWhyPage, tallies);
  gtk_widget_class_bind_template_child (widget_class, MotleyWhyPage, finding);
  gtk_widget_class_bind_template_child (widget_class, MotleyWhyPage, repair_button);
  gtk_widget_class_bind_template_child (widget_class, MotleyWhyPage, remark);
  gtk_widget_class_bind_template_child (widget_class, MotleyWhyPage, rule);
  gtk_widget_class_bind_template_child (widget_class, MotleyWhyPage, groups);
  gtk_widget_class_bind_template_child (widget_class, MotleyWhyPage, counter);
  gtk_widget_class_bind_template_child (widget_class, MotleyWhyPage, back_button);
  gtk_widget_class_bind_template_child (widget_class, MotleyWhyPage, count_button);
  gtk_widget_class_bind_template_callback (widget_class, start_over);
  gtk_widget_class_bind_template_callback (widget_class, on_count_clicked);
  gtk_widget_class_bind_template_callback (widget_class, on_repair_clicked);
}

static void
motley_why_page_init (MotleyWhyPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  motley_widget_name_buttons (GTK_WIDGET (self));
}
