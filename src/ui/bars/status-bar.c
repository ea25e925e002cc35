#include "config.h"

#include "ui/bars/status-bar.h"

#include <glib/gi18n.h>

#include "ui/widgets.h"
#include "ui/wording.h"

struct _MotleyStatusBar
{
  GtkBox parent_instance;

  GtkImage *icon;
  GtkLabel *verdict;
  GtkLabel *score;

  MotleyWorkspace *workspace;
  guint clock_source;
};

G_DEFINE_FINAL_TYPE (MotleyStatusBar, motley_status_bar, GTK_TYPE_BOX)

static void
update_verdict (MotleyStatusBar *self)
{
  const MotleyVerdict *verdict = motley_workspace_get_verdict (self->workspace);
  g_autofree char *reason =
      motley_verdict_describe (verdict, motley_workspace_get_board (self->workspace));
  g_autofree char *text = NULL;

  if (verdict->reason == MOTLEY_REASON_SOLVED)
    /* Translators: %s is the reason, such as “every tile is at home”. */
    text = g_strdup_printf (_ ("Solved: %s"), reason);
  else if (verdict->solvable)
    /* Translators: %s is the reason. */
    text = g_strdup_printf (_ ("Solvable: %s"), reason);
  else
    /* Translators: %s is the reason. */
    text = g_strdup_printf (_ ("Unsolvable: %s"), reason);
  motley_label_update (self->verdict, text);
  motley_image_show_verdict (self->icon, verdict);
}

static gboolean on_second (gpointer data);

static void
update_score (MotleyStatusBar *self)
{
  MotleyGame *game = motley_workspace_get_game (self->workspace);
  guint n_clicks = motley_game_get_saved (game)->n_played;
  gint64 played_ms = motley_game_get_played_ms (game);
  g_autofree char *moves = motley_wording_moves (motley_game_count_moves (game));
  g_autofree char *number = motley_wording_number (n_clicks);
  /* Translators: %s is a number. One click may move several tiles. */
  g_autofree char *clicks = g_strdup_printf (ngettext ("%s click", "%s clicks", n_clicks), number);
  g_autofree char *time = motley_wording_duration (played_ms);
  g_autofree char *text = g_strjoin (" · ", moves, clicks, time, NULL);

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

static void
update (MotleyStatusBar *self)
{
  update_verdict (self);
  update_score (self);
}

void
motley_status_bar_attach (MotleyStatusBar *self, MotleyWorkspace *workspace)
{
  self->workspace = workspace;
  g_signal_connect_object (workspace, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  update (self);
}

static void
motley_status_bar_dispose (GObject *object)
{
  g_clear_handle_id (&MOTLEY_STATUS_BAR (object)->clock_source, g_source_remove);
  G_OBJECT_CLASS (motley_status_bar_parent_class)->dispose (object);
}

static void
motley_status_bar_class_init (MotleyStatusBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = motley_status_bar_dispose;
  gtk_widget_class_set_template_from_resource (widget_class, "/motley/ui/status-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, MotleyStatusBar, icon);
  gtk_widget_class_bind_template_child (widget_class, MotleyStatusBar, verdict);
  gtk_widget_class_bind_template_child (widget_class, MotleyStatusBar, score);
}

static void
motley_status_bar_init (MotleyStatusBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  motley_label_reveal_on_hover (self->verdict);
}
