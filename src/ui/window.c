/* Puts the window together and keeps its frame in step with the workspace. */

#include "config.h"

#include "ui/window-private.h"

#include <glib/gi18n.h>

#include "game/params.h"
#include "ui/appearance.h"
#include "ui/bars/case-list.h"
#include "ui/export/export-actions.h"
#include "ui/focus.h"
#include "ui/panes.h"
#include "ui/shortcuts.h"
#include "ui/subjects/subjects.h"
#include "ui/widgets.h"

#define NARROW_WIDTH 720
#define COMPACT_WIDTH 480

G_DEFINE_FINAL_TYPE (MotleyWindow, motley_window, GTK_TYPE_APPLICATION_WINDOW)

enum
{
  PROP_WORKSPACE = 1,
  PROP_SETTINGS,
  PROP_VIEWPOINT,
  PROP_NARROW,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

MotleyWorkspace *
motley_window_get_workspace (MotleyWindow *self)
{
  return self->workspace;
}

MotleyAutosave *
motley_window_get_autosave (MotleyWindow *self)
{
  return self->autosave;
}

GSettings *
motley_window_get_settings (MotleyWindow *self)
{
  return self->settings;
}

MotleyViewpoint *
motley_window_get_viewpoint (MotleyWindow *self)
{
  return self->viewpoint;
}

MotleyBoardView *
motley_window_get_board_view (MotleyWindow *self)
{
  return self->board_view;
}

MotleySidePane *
motley_window_get_side_pane (MotleyWindow *self)
{
  return self->side_pane;
}

MotleyToast *
motley_window_get_toast (MotleyWindow *self)
{
  if (self->toast == NULL)
    self->toast = motley_toast_new (self->toast_slot, self->window_overlay, self->status_bar);
  return self->toast;
}

gboolean
motley_window_dismiss_toast (MotleyWindow *self)
{
  if (self->toast == NULL || !gtk_widget_get_visible (GTK_WIDGET (self->toast)))
    return FALSE;
  motley_toast_dismiss (self->toast);
  return TRUE;
}

void
motley_window_add_overlay (MotleyWindow *self, GtkWidget *widget)
{
  gtk_overlay_add_overlay (self->board_overlay, widget);
}

void
motley_window_add_bar (MotleyWindow *self, MotleyBarPlace place, GtkWidget *bar)
{
  GtkBox *places[] = {
    [MOTLEY_PLACE_ABOVE_BOARD] = self->above_board,
    [MOTLEY_PLACE_BELOW_BOARD] = self->below_board,
    [MOTLEY_PLACE_BOTTOM] = self->bottom,
  };

  gtk_box_append (places[place], bar);
}

void
motley_window_show_error (MotleyWindow *self, const char *what, const GError *error)
{
  /* Translators: what failed, then the cause, as in “Could not open: line 3 is too short”. */
  g_autofree char *text = g_strdup_printf (C_ ("failure", "%s: %s"), what, error->message);

  motley_toast_show (motley_window_get_toast (self), MOTLEY_TOAST_ERROR, text);
}

static void
focus_board (MotleyWindow *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (self->board_view));
}

/* The keys belong to the board when whatever had them goes away. */
static void
on_changed (MotleyWindow *self)
{
  if (gtk_window_get_focus (GTK_WINDOW (self)) == NULL)
    focus_board (self);
}

static void
on_replaced (MotleyWindow *self)
{
  GtkWidget *focus = gtk_window_get_focus (GTK_WINDOW (self));

  motley_window_dismiss_toast (self);

  /* Someone who walks down the cases with the arrows keeps them. */
  if (focus == NULL || gtk_widget_get_ancestor (focus, MOTLEY_TYPE_CASE_LIST) == NULL)
    focus_board (self);
}

static void
on_solver_failed (MotleyWindow *self, const GError *error)
{
  motley_window_show_error (self, _ ("Could not solve"), error);
}

static void
adapt_to_width (MotleyWindow *self, int width)
{
  gboolean narrow = width < NARROW_WIDTH;

  g_object_set (self->header, "compact", width < COMPACT_WIDTH, NULL);
  if (narrow == self->narrow)
    return;
  self->narrow = narrow;
  motley_widget_set_class (GTK_WIDGET (self), "narrow", narrow);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_NARROW]);
}

static gboolean
adapt (gpointer data)
{
  MotleyWindow *self = data;

  self->adapt_source = 0;
  adapt_to_width (self, gtk_widget_get_width (GTK_WIDGET (self)));
  return G_SOURCE_REMOVE;
}

/* Widgets cannot be shown or hidden in the middle of an allocation. */
static void
motley_window_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  MotleyWindow *self = MOTLEY_WINDOW (widget);

  GTK_WIDGET_CLASS (motley_window_parent_class)->size_allocate (widget, width, height, baseline);
  if (self->adapt_source == 0)
    self->adapt_source = g_idle_add_full (G_PRIORITY_HIGH_IDLE, adapt, self, NULL);
}

static void
motley_window_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  MotleyWindow *self = MOTLEY_WINDOW (object);

  switch (id)
    {
    case PROP_WORKSPACE:
      g_value_set_object (value, self->workspace);
      break;
    case PROP_SETTINGS:
      g_value_set_object (value, self->settings);
      break;
    case PROP_VIEWPOINT:
      g_value_set_object (value, self->viewpoint);
      break;
    case PROP_NARROW:
      g_value_set_boolean (value, self->narrow);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
motley_window_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  MotleyWindow *self = MOTLEY_WINDOW (object);

  switch (id)
    {
    case PROP_WORKSPACE:
      self->workspace = g_value_dup_object (value);
      break;
    case PROP_SETTINGS:
      self->settings = g_value_dup_object (value);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
motley_window_dispose (GObject *object)
{
  MotleyWindow *self = MOTLEY_WINDOW (object);

  g_cancellable_cancel (self->loading);
  g_clear_handle_id (&self->adapt_source, g_source_remove);
  g_signal_handlers_disconnect_by_data (self->workspace, self);
  g_signal_handlers_disconnect_by_data (motley_workspace_get_assistant (self->workspace), self);
  g_signal_handlers_disconnect_by_data (self->settings, self);
  g_signal_handlers_disconnect_by_data (self->case_solver, self);
  motley_case_solver_stop (self->case_solver);
  g_clear_object (&self->toast);
  G_OBJECT_CLASS (motley_window_parent_class)->dispose (object);
}

static void
motley_window_finalize (GObject *object)
{
  MotleyWindow *self = MOTLEY_WINDOW (object);

  motley_source_clear (&self->doubtful);
  motley_source_clear (&self->copied_deal);
  g_hash_table_unref (self->choices);
  g_free (self->judgement);
  g_clear_object (&self->loading);
  g_object_unref (self->workspace);
  g_object_unref (self->autosave);
  g_object_unref (self->case_solver);
  g_object_unref (self->viewpoint);
  g_object_unref (self->settings);
  G_OBJECT_CLASS (motley_window_parent_class)->finalize (object);
}

static void
motley_window_class_init (MotleyWindowClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->dispose = motley_window_dispose;
  object_class->finalize = motley_window_finalize;
  object_class->get_property = motley_window_get_property;
  object_class->set_property = motley_window_set_property;
  widget_class->size_allocate = motley_window_size_allocate;

  properties[PROP_WORKSPACE] =
      motley_param_object ("workspace", MOTLEY_TYPE_WORKSPACE, G_PARAM_CONSTRUCT_ONLY);
  properties[PROP_SETTINGS] =
      motley_param_object ("settings", G_TYPE_SETTINGS, G_PARAM_CONSTRUCT_ONLY);
  properties[PROP_VIEWPOINT] = motley_param_readable_object ("viewpoint", MOTLEY_TYPE_VIEWPOINT);
  properties[PROP_NARROW] = motley_param_readable_boolean ("narrow");
  g_object_class_install_properties (object_class, N_PROPS, properties);

  g_signal_new ("escape", MOTLEY_TYPE_WINDOW, G_SIGNAL_RUN_LAST, 0,
                g_signal_accumulator_true_handled, NULL, NULL, G_TYPE_BOOLEAN, 0);
  g_signal_new ("hint", MOTLEY_TYPE_WINDOW, G_SIGNAL_RUN_LAST, 0, g_signal_accumulator_true_handled,
                NULL, NULL, G_TYPE_BOOLEAN, 0);
  g_signal_new ("paste-text", MOTLEY_TYPE_WINDOW, G_SIGNAL_RUN_LAST, 0,
                g_signal_accumulator_true_handled, NULL, NULL, G_TYPE_BOOLEAN, 1, G_TYPE_STRING);
  g_signal_new ("open-file", MOTLEY_TYPE_WINDOW, G_SIGNAL_RUN_LAST, 0,
                g_signal_accumulator_true_handled, NULL, NULL, G_TYPE_BOOLEAN, 1, G_TYPE_FILE);

  g_type_ensure (MOTLEY_TYPE_BOARD_VIEW);
  g_type_ensure (MOTLEY_TYPE_HEADER);
  g_type_ensure (MOTLEY_TYPE_PANES);
  g_type_ensure (MOTLEY_TYPE_SIDE_PANE);
  g_type_ensure (MOTLEY_TYPE_STATUS_BAR);

  gtk_widget_class_set_template_from_resource (widget_class, "/motley/ui/window.ui");
  gtk_widget_class_bind_template_child (widget_class, MotleyWindow, header);
  gtk_widget_class_bind_template_child (widget_class, MotleyWindow, window_overlay);
  gtk_widget_class_bind_template_child (widget_class, MotleyWindow, cases_slot);
  gtk_widget_class_bind_template_child (widget_class, MotleyWindow, above_board);
  gtk_widget_class_bind_template_child (widget_class, MotleyWindow, board_overlay);
  gtk_widget_class_bind_template_child (widget_class, MotleyWindow, board_view);
  gtk_widget_class_bind_template_child (widget_class, MotleyWindow, below_board);
  gtk_widget_class_bind_template_child (widget_class, MotleyWindow, toast_slot);
  gtk_widget_class_bind_template_child (widget_class, MotleyWindow, side_pane);
  gtk_widget_class_bind_template_child (widget_class, MotleyWindow, bottom);
  gtk_widget_class_bind_template_child (widget_class, MotleyWindow, status_bar);
}

static void
motley_window_init (MotleyWindow *self)
{
  self->viewpoint = motley_viewpoint_new ();
  self->choices = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
  gtk_widget_init_template (GTK_WIDGET (self));
  motley_focus_keep_returning (GTK_WINDOW (self), GTK_WIDGET (self->board_view));
}

static void
follow_workspace (MotleyWindow *self)
{
  MotleyWorkspace *workspace = self->workspace;

  g_signal_connect_object (workspace, "replaced", G_CALLBACK (on_replaced), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (workspace, "changed", G_CALLBACK (on_changed), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (motley_workspace_get_assistant (workspace), "failed",
                           G_CALLBACK (on_solver_failed), self, G_CONNECT_SWAPPED);
}

MotleyWindow *
motley_window_new (GtkApplication *application,
                   MotleyWorkspace *workspace,
                   MotleyAutosave *autosave,
                   GSettings *settings)
{
  MotleyWindow *self = g_object_new (MOTLEY_TYPE_WINDOW, "application", application, "workspace",
                                     workspace, "settings", settings, NULL);

  self->autosave = g_object_ref (autosave);
  self->case_solver = motley_case_solver_new (workspace);
  g_object_set (self->header, "workspace", workspace, NULL);
  g_settings_bind (settings, "window-width", self, "default-width", G_SETTINGS_BIND_DEFAULT);
  g_settings_bind (settings, "window-height", self, "default-height", G_SETTINGS_BIND_DEFAULT);
  g_settings_bind (settings, "window-maximized", self, "maximized", G_SETTINGS_BIND_DEFAULT);

  motley_window_add_play_actions (self);
  motley_window_add_shell_actions (self);
  motley_window_add_deal_actions (self);
  motley_window_add_open_actions (self);
  motley_window_add_answer_actions (self);
  motley_window_add_save_actions (self);
  motley_shortcuts_install (GTK_APPLICATION_WINDOW (self));
  motley_appearance_follow (GTK_WINDOW (self), settings);

  adapt_to_width (self, g_settings_get_int (settings, "window-width"));
  follow_workspace (self);
  motley_window_add_cases (self);
  motley_board_install (self);
  motley_coach_install (self);
  motley_log_install (self);
  motley_export_actions_install (self);
  focus_board (self);
  return self;
}
