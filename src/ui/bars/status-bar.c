#include "config.h"

#include "ui/bars/status-bar.h"

#include <glib/gi18n.h>

#include "game/params.h"
#include "ui/widgets.h"
#include "ui/wording.h"

/* At each end, as style.css has it. */
#define PADDING 14

struct _MotleyStatusBar
{
  GtkBox parent_instance;

  GtkImage *icon;
  GtkLabel *verdict;
  GtkWidget *why_button;
  GtkLabel *score;

  MotleyWorkspace *workspace;
  MotleyGame *game;
  gboolean narrow;
  guint clock_source;
};

G_DEFINE_FINAL_TYPE (MotleyStatusBar, motley_status_bar, GTK_TYPE_BOX)

enum
{
  PROP_WORKSPACE = 1,
  PROP_NARROW,
};

static const char *
name_verdict (const MotleyVerdict *verdict)
{
  if (verdict->reason == MOTLEY_REASON_SOLVED)
    /* Translators: said of a board, like the next two. */
    return _ ("Solved");
  return verdict->solvable ? _ ("Solvable") : _ ("Unsolvable");
}

static char *
describe_verdict (const MotleyVerdict *verdict, const MotleyBoard *board)
{
  g_autofree char *reason = motley_verdict_describe (verdict, board);

  /* Translators: a verdict and its reason, as in “Solved: every tile is at home”. */
  return g_strdup_printf (C_ ("verdict", "%s: %s"), name_verdict (verdict), reason);
}

static void
update_verdict (MotleyStatusBar *self)
{
  const MotleyDraft *draft = motley_workspace_get_draft (self->workspace);
  const MotleyVerdict *verdict = draft != NULL ? motley_draft_get_start_verdict (draft)
                                               : motley_workspace_get_verdict (self->workspace);
  const MotleyBoard *board =
      draft != NULL ? motley_draft_get_start (draft) : motley_workspace_get_board (self->workspace);
  g_autofree char *text = NULL;

  /* Under someone's answer, the board's tick or cross would be taken for a mark on that. */
  gtk_widget_set_visible (GTK_WIDGET (self->icon),
                          verdict != NULL &&
                              motley_assistant_get_submitted (
                                  motley_workspace_get_assistant (self->workspace)) == NULL);
  gtk_widget_set_child_visible (
      self->why_button, verdict != NULL && board == motley_workspace_get_board (self->workspace));
  if (verdict == NULL)
    {
      motley_label_update (self->verdict, _ ("No verdict yet"));
      return;
    }
  text = self->narrow ? g_strdup (name_verdict (verdict)) : describe_verdict (verdict, board);
  motley_label_update (self->verdict, text);
  motley_image_show_verdict (self->icon, verdict);
}

static gboolean on_second (gpointer data);

static void
update_score (MotleyStatusBar *self)
{
  MotleyGame *game = self->game;
  guint n_pushes = motley_game_count_pushes (game);
  gint64 played_ms = motley_game_get_played_ms (game);
  g_autofree char *moves = motley_wording_moves (motley_game_count_moves (game));
  g_autofree char *number = motley_wording_number (n_pushes);
  /* Translators: %s is a number. One push may move several tiles. */
  g_autofree char *pushes = g_strdup_printf (ngettext ("%s push", "%s pushes", n_pushes), number);
  g_autofree char *time = motley_wording_duration (played_ms);
  g_autofree char *text = self->narrow ? g_strjoin (" · ", moves, time, NULL)
                                       : g_strjoin (" · ", moves, pushes, time, NULL);

  motley_label_update (self->score, text);
  g_clear_handle_id (&self->clock_source, g_source_remove);
  if (motley_game_is_clock_running (game))
    self->clock_source = g_timeout_add (1000 - played_ms % 1000, on_second, self);
}

static gboolean
on_second (gpointer data)
{
  update_score (data);
  return G_SOURCE_REMOVE;
}

/* The workspace says nothing when the clock is paused or resumed. */
static void
update (MotleyStatusBar *self)
{
  MotleyGame *game = motley_workspace_get_game (self->workspace);

  update_verdict (self);
  if (game == self->game)
    return;
  motley_follow (self, &self->game, game, "changed", G_CALLBACK (update_score));
  update_score (self);
}

static void
motley_status_bar_set_property (GObject *object,
                                guint id,
                                const GValue *value,
                                GParamSpec *pspec G_GNUC_UNUSED)
{
  MotleyStatusBar *self = MOTLEY_STATUS_BAR (object);

  if (id == PROP_NARROW)
    self->narrow = g_value_get_boolean (value);
  else
    motley_follow (self, &self->workspace, g_value_get_object (value), "changed",
                   G_CALLBACK (update));
  if (self->workspace == NULL)
    return;
  update (self);
  update_score (self);
}

static void
motley_status_bar_dispose (GObject *object)
{
  MotleyStatusBar *self = MOTLEY_STATUS_BAR (object);

  g_clear_handle_id (&self->clock_source, g_source_remove);
  motley_follow (self, &self->workspace, NULL, NULL, NULL);
  motley_follow (self, &self->game, NULL, NULL, NULL);
  G_OBJECT_CLASS (motley_status_bar_parent_class)->dispose (object);
}

static void
motley_status_bar_class_init (MotleyStatusBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = motley_status_bar_dispose;
  G_OBJECT_CLASS (klass)->set_property = motley_status_bar_set_property;
  g_object_class_install_property (
      G_OBJECT_CLASS (klass), PROP_WORKSPACE,
      motley_param_writable_object ("workspace", MOTLEY_TYPE_WORKSPACE));
  g_object_class_install_property (G_OBJECT_CLASS (klass), PROP_NARROW,
                                   motley_param_writable_boolean ("narrow"));

  gtk_widget_class_set_template_from_resource (widget_class, "/motley/ui/status-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, MotleyStatusBar, icon);
  gtk_widget_class_bind_template_child (widget_class, MotleyStatusBar, verdict);
  gtk_widget_class_bind_template_child (widget_class, MotleyStatusBar, why_button);
  gtk_widget_class_bind_template_child (widget_class, MotleyStatusBar, score);
}

static void
motley_status_bar_init (MotleyStatusBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  motley_label_reveal_on_hover (self->verdict);
  motley_widget_name_buttons (self->why_button);
}

int
motley_status_bar_measure_score (MotleyStatusBar *self)
{
  int width;

  gtk_widget_measure (GTK_WIDGET (self->score), GTK_ORIENTATION_HORIZONTAL, -1, NULL, &width, NULL,
                      NULL);
  return width + PADDING;
}
