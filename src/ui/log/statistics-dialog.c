#include "config.h"

#include "ui/log/statistics-dialog.h"

#include <glib/gi18n.h>

#include "game/storage.h"
#include "ui/compat.h"
#include "ui/dialogs/dialog.h"
#include "ui/log/figures.h"
#include "ui/log/plot.h"
#include "ui/log/replay.h"
#include "ui/log/series-list.h"
#include "ui/log/summary.h"
#include "ui/wording.h"

struct _MotleyStatisticsDialog
{
  GtkWindow parent_instance;

  GtkStack *pages;
  GtkDropDown *chooser;
  MotleySummary *summary;
  MotleyPlot *plot;
  GtkLabel *imported;
  GtkListView *list;
  GtkSingleSelection *selection;
  GtkWidget *message_bar;
  GtkLabel *message;
  GtkWidget *undo_button;

  MotleySolveLog *log;
  MotleySeriesModel *model;
  MotleySeriesKey first_choice;
  GArray *keys;       /* of MotleySeriesKey, as the chooser lists them */
  GQueue deleted;     /* of MotleyWin, latest first */
  gboolean reviewing; /* what the game being read is for */
  gint64 won_at;      /* and when it was won */
};

G_DEFINE_FINAL_TYPE (MotleyStatisticsDialog, motley_statistics_dialog, GTK_TYPE_WINDOW)

static void
show_message (MotleyStatisticsDialog *self, const char *text, gboolean offers_undo)
{
  gtk_label_set_text (self->message, text);
  gtk_widget_set_visible (self->undo_button, offers_undo);
  gtk_widget_set_visible (self->message_bar, text != NULL);
  if (text != NULL)
    motley_compat_announce (GTK_WIDGET (self), text);
}

/* Shows @error, if any. FALSE also means that the dialog closed while the log was at work. */
static gboolean
is_good (MotleyStatisticsDialog *self, const GError *error, const char *what)
{
  g_autofree char *text = NULL;

  if (!gtk_widget_get_realized (GTK_WIDGET (self)))
    return FALSE;
  if (error == NULL)
    return TRUE;
  text = g_strdup_printf (C_ ("failure", "%s: %s"), what, error->message);
  show_message (self, text, FALSE);
  return FALSE;
}

static const MotleySeriesEntry *
get_selected (MotleyStatisticsDialog *self)
{
  guint number;

  return motley_series_model_look_up (
      self->model, gtk_single_selection_get_selected_item (self->selection), &number);
}

static void
show_series (MotleyStatisticsDialog *self, MotleySeries *series)
{
  g_autofree char *number = motley_wording_number (series->n_imported);
  g_autofree char *note = g_strdup_printf (
      /* Translators: %s is a number. An earlier version of Motley kept only the best results. */
      ngettext ("The bests include %s solve from before this list.",
                "The bests include %s solves from before this list.", series->n_imported),
      number);
  gboolean has_wins = series->entries->len > 0;

  motley_summary_set_series (self->summary, series);
  motley_plot_set_series (self->plot, series);
  motley_series_model_set_series (self->model, series);
  gtk_label_set_text (self->imported, note);
  gtk_widget_set_visible (GTK_WIDGET (self->imported), series->n_imported > 0);
  gtk_widget_set_visible (GTK_WIDGET (self->plot), series->entries->len > 1);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "solves.replay", has_wins);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "solves.review", has_wins);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "solves.delete", has_wins);
  gtk_stack_set_visible_child_name (self->pages, "series");
}

static void
on_series_read (GObject *source G_GNUC_UNUSED, GAsyncResult *result, gpointer data)
{
  g_autoptr (MotleyStatisticsDialog) self = data;
  g_autoptr (GError) error = NULL;
  g_autoptr (MotleySeries) series = motley_solve_log_finish (result, &error);

  if (is_good (self, error, _ ("Could not read the solve log")))
    show_series (self, series);
}

static void
read_series (MotleyStatisticsDialog *self)
{
  guint chosen = gtk_drop_down_get_selected (self->chooser);

  if (self->keys != NULL && chosen < self->keys->len)
    motley_solve_log_read_series_async (self->log,
                                        &g_array_index (self->keys, MotleySeriesKey, chosen),
                                        on_series_read, g_object_ref (self));
}

static guint
find_likest (const GArray *keys, const MotleySeriesKey *wanted)
{
  guint likest = GTK_INVALID_LIST_POSITION;

  for (guint i = 0; i < keys->len; i++)
    {
      const MotleySeriesKey *key = &g_array_index (keys, MotleySeriesKey, i);

      if (motley_shape_same_size (&key->shape, &wanted->shape) &&
          (key->kind == wanted->kind || likest == GTK_INVALID_LIST_POSITION))
        likest = i;
    }
  return likest != GTK_INVALID_LIST_POSITION ? likest : 0;
}

static void
on_listed (GObject *source G_GNUC_UNUSED, GAsyncResult *result, gpointer data)
{
  g_autoptr (MotleyStatisticsDialog) self = data;
  g_autoptr (GError) error = NULL;
  g_autoptr (GArray) keys = motley_solve_log_finish (result, &error);
  g_autoptr (GtkStringList) names = gtk_string_list_new (NULL);

  if (!is_good (self, error, _ ("Could not read the solve log")))
    return;
  for (guint i = 0; i < keys->len; i++)
    gtk_string_list_take (names,
                          motley_figures_name_series (&g_array_index (keys, MotleySeriesKey, i)));
  gtk_drop_down_set_model (self->chooser, G_LIST_MODEL (names));
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "solves.export", keys->len > 0);
  if (keys->len == 0)
    {
      gtk_stack_set_visible_child_name (self->pages, "empty");
      return;
    }
  gtk_drop_down_set_selected (self->chooser, find_likest (keys, &self->first_choice));
  self->keys = g_steal_pointer (&keys);
  read_series (self);
}

static void
on_game_read (GObject *source G_GNUC_UNUSED, GAsyncResult *result, gpointer data)
{
  g_autoptr (MotleyStatisticsDialog) self = data;
  g_autoptr (GError) error = NULL;
  g_autoptr (MotleySavedGame) game = motley_solve_log_finish (result, &error);
  g_autofree char *date = motley_figures_format_date (self->won_at, TRUE);
  /* Translators: %s is a date and time. */
  g_autofree char *title = g_strdup_printf (_ ("Your solve of %s"), date);
  MotleyWindow *window;

  if (!is_good (self, error, _ ("Could not open the solve")))
    return;
  window = MOTLEY_WINDOW (gtk_window_get_transient_for (GTK_WINDOW (self)));
  gtk_window_destroy (GTK_WINDOW (self));
  if (self->reviewing)
    motley_review_game (window, g_steal_pointer (&game));
  else
    motley_replay_game (window, g_steal_pointer (&game), title);
}

static void
open_selected (GtkWidget *widget, const char *action, GVariant *parameter G_GNUC_UNUSED)
{
  MotleyStatisticsDialog *self = MOTLEY_STATISTICS_DIALOG (widget);
  const MotleySeriesEntry *entry = get_selected (self);

  self->reviewing = g_str_equal (action, "solves.review");
  self->won_at = entry->won_at;
  motley_solve_log_read_game_async (self->log, entry->id, on_game_read, g_object_ref (self));
}

static void
on_row_activated (GtkWidget *self)
{
  gtk_widget_activate_action (self, "solves.replay", NULL);
}

static void
show_deleted (MotleyStatisticsDialog *self)
{
  guint n_deleted = self->deleted.length;
  g_autofree char *text =
      g_strdup_printf (ngettext ("%u solve deleted", "%u solves deleted", n_deleted), n_deleted);

  show_message (self, n_deleted > 0 ? text : NULL, TRUE);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "solves.undo", n_deleted > 0);
  read_series (self);
}

static void
on_deleted (GObject *source G_GNUC_UNUSED, GAsyncResult *result, gpointer data)
{
  g_autoptr (MotleyStatisticsDialog) self = data;
  g_autoptr (GError) error = NULL;
  g_autoptr (MotleyWin) win = motley_solve_log_finish (result, &error);

  if (!is_good (self, error, _ ("Could not delete the solve")))
    {
      if (gtk_widget_get_realized (GTK_WIDGET (self)))
        read_series (self);
      return;
    }
  g_queue_push_head (&self->deleted, g_steal_pointer (&win));
  show_deleted (self);
}

/* The action stays off until the list has caught up. */
static void
delete_selected (GtkWidget *widget, const char *action, GVariant *parameter G_GNUC_UNUSED)
{
  MotleyStatisticsDialog *self = MOTLEY_STATISTICS_DIALOG (widget);

  gtk_widget_action_set_enabled (widget, action, FALSE);
  motley_solve_log_delete_async (self->log, get_selected (self)->id, on_deleted,
                                 g_object_ref (self));
}

static void
undo (GtkWidget *widget, const char *action G_GNUC_UNUSED, GVariant *parameter G_GNUC_UNUSED)
{
  MotleyStatisticsDialog *self = MOTLEY_STATISTICS_DIALOG (widget);

  motley_solve_log_put_back (self->log, g_queue_pop_head (&self->deleted));
  show_deleted (self);
}

static void
on_exported (GObject *source G_GNUC_UNUSED, GAsyncResult *result, gpointer data)
{
  g_autoptr (MotleyStatisticsDialog) self = data;
  g_autoptr (GError) error = NULL;
  g_autoptr (GFile) file = motley_solve_log_finish (result, &error);
  g_autofree char *name = NULL, *text = NULL;

  if (!is_good (self, error, _ ("Could not export")))
    return;
  name = motley_storage_dup_display_name (file);
  text = g_strdup_printf (_ ("Exported “%s”"), name);
  show_message (self, text, FALSE);
}

static void
on_file_chosen (GtkWindow *window, GFile *file, gpointer data G_GNUC_UNUSED)
{
  motley_solve_log_export_async (MOTLEY_STATISTICS_DIALOG (window)->log, file, on_exported,
                                 g_object_ref (window));
}

static void
export_csv (GtkWidget *widget, const char *action G_GNUC_UNUSED, GVariant *parameter G_GNUC_UNUSED)
{
  motley_compat_choose_file (GTK_WINDOW (widget), _ ("Export All Solves"), "solves.csv",
                             on_file_chosen, NULL);
}

static void
motley_statistics_dialog_dispose (GObject *object)
{
  MotleyStatisticsDialog *self = MOTLEY_STATISTICS_DIALOG (object);

  g_clear_pointer (&self->keys, g_array_unref);
  gtk_widget_dispose_template (GTK_WIDGET (self), MOTLEY_TYPE_STATISTICS_DIALOG);
  G_OBJECT_CLASS (motley_statistics_dialog_parent_class)->dispose (object);
}

static void
motley_statistics_dialog_finalize (GObject *object)
{
  MotleyStatisticsDialog *self = MOTLEY_STATISTICS_DIALOG (object);

  g_queue_clear_full (&self->deleted, (GDestroyNotify) motley_win_free);
  g_object_unref (self->model);
  g_object_unref (self->log);
  G_OBJECT_CLASS (motley_statistics_dialog_parent_class)->finalize (object);
}

static void
motley_statistics_dialog_class_init (MotleyStatisticsDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = motley_statistics_dialog_dispose;
  G_OBJECT_CLASS (klass)->finalize = motley_statistics_dialog_finalize;

  gtk_widget_class_install_action (widget_class, "solves.replay", NULL, open_selected);
  gtk_widget_class_install_action (widget_class, "solves.review", NULL, open_selected);
  gtk_widget_class_install_action (widget_class, "solves.delete", NULL, delete_selected);
  gtk_widget_class_install_action (widget_class, "solves.undo", NULL, undo);
  gtk_widget_class_install_action (widget_class, "solves.export", NULL, export_csv);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Delete, 0, "solves.delete", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_z, GDK_CONTROL_MASK, "solves.undo",
                                       NULL);

  g_type_ensure (MOTLEY_TYPE_PLOT);
  g_type_ensure (MOTLEY_TYPE_SUMMARY);
  gtk_widget_class_set_template_from_resource (widget_class, "/motley/log/statistics-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, MotleyStatisticsDialog, pages);
  gtk_widget_class_bind_template_child (widget_class, MotleyStatisticsDialog, chooser);
  gtk_widget_class_bind_template_child (widget_class, MotleyStatisticsDialog, summary);
  gtk_widget_class_bind_template_child (widget_class, MotleyStatisticsDialog, plot);
  gtk_widget_class_bind_template_child (widget_class, MotleyStatisticsDialog, imported);
  gtk_widget_class_bind_template_child (widget_class, MotleyStatisticsDialog, list);
  gtk_widget_class_bind_template_child (widget_class, MotleyStatisticsDialog, selection);
  gtk_widget_class_bind_template_child (widget_class, MotleyStatisticsDialog, message_bar);
  gtk_widget_class_bind_template_child (widget_class, MotleyStatisticsDialog, message);
  gtk_widget_class_bind_template_child (widget_class, MotleyStatisticsDialog, undo_button);
  gtk_widget_class_bind_template_callback (widget_class, read_series);
  gtk_widget_class_bind_template_callback (widget_class, on_row_activated);
}

static void
motley_statistics_dialog_init (MotleyStatisticsDialog *self)
{
  static const char *const actions[] = { "solves.replay", "solves.review", "solves.delete",
                                         "solves.undo", "solves.export" };
  g_autoptr (GtkListItemFactory) factory = NULL;

  gtk_widget_init_template (GTK_WIDGET (self));
  self->model = g_object_new (MOTLEY_TYPE_SERIES_MODEL, NULL);
  factory = motley_series_list_new_factory (self->model);
  gtk_list_view_set_factory (self->list, factory);
  gtk_single_selection_set_model (self->selection, G_LIST_MODEL (self->model));
  for (guint i = 0; i < G_N_ELEMENTS (actions); i++)
    gtk_widget_action_set_enabled (GTK_WIDGET (self), actions[i], FALSE);
}

void
motley_statistics_dialog_show (MotleyWindow *window, MotleySolveLog *log)
{
  MotleyStatisticsDialog *self = g_object_new (MOTLEY_TYPE_STATISTICS_DIALOG, NULL);
  const MotleySavedGame *game =
      motley_game_get_saved (motley_workspace_get_game (motley_window_get_workspace (window)));

  self->log = g_object_ref (log);
  self->first_choice = (MotleySeriesKey){ game->start->shape, motley_win_classify (game) };
  motley_solve_log_list_async (log, on_listed, g_object_ref (self));
  motley_dialog_present (GTK_WINDOW (self), GTK_WINDOW (window));
}
