/* Puts the window together and keeps its frame in step with the workspace. */

#include "config.h"

#include "ui/window-private.h"

#include <glib/gi18n.h>

#include "core/scramble.h"
#include "game/params.h"
#include "game/records.h"
#include "ui/appearance.h"
#include "ui/shortcuts.h"
#include "ui/widgets.h"
#include "ui/wording.h"

#define NARROW_WIDTH 720
#define SLICE_VIEWER_SHARE 0.22
#define SLICE_VIEWER_MOST_WIDTH 360

G_DEFINE_FINAL_TYPE (MotleyWindow, motley_window, GTK_TYPE_APPLICATION_WINDOW)

enum
{
  PROP_WORKSPACE = 1,
  PROP_SETTINGS,
  PROP_VIEWPOINT,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

MotleyWorkspace *
motley_window_get_workspace (MotleyWindow *self)
{
  return self->workspace;
}

void
motley_window_show_error (MotleyWindow *self, const char *what, const GError *error)
{
  /* Translators: what failed, then the cause, as in “Could not open: line 3 is too short”. */
  g_autofree char *text = g_strdup_printf (C_ ("failure", "%s: %s"), what, error->message);

  motley_toast_show (self->toast, MOTLEY_TOAST_ERROR, text);
}

static char *
describe_origin (MotleyWindow *self)
{
  const MotleySavedGame *saved =
      motley_game_get_saved (motley_workspace_get_game (self->workspace));
  char *name = motley_document_dup_name (motley_workspace_get_document (self->workspace));
  unsigned long long seed = saved->seed;

  if (name != NULL || !saved->has_seed)
    return name;
  if (saved->scramble_depth == MOTLEY_SCRAMBLE_UNIFORM)
    /* Translators: the seed is a number that deals the same board again. */
    return g_strdup_printf (_ ("Seed %llu"), seed);
  return g_strdup_printf (_ ("Easy, seed %llu"), seed);
}

void
motley_window_update_title (MotleyWindow *self)
{
  const MotleyShape *shape = &motley_workspace_get_board (self->workspace)->shape;
  g_autofree char *size = motley_shape_get_title (shape);
  g_autofree char *title =
      /* Translators: %s is a size, such as “15-puzzle”. In this goal the gap comes before tile 1.
       */
      shape->goal == MOTLEY_GOAL_GAP_FIRST ? g_strdup_printf (_ ("%s, gap first"), size)
                                           : g_strdup (size);
  g_autofree char *origin = describe_origin (self);
  g_autofree char *both = g_strjoin (" · ", title, origin, NULL);
  g_autofree char *window_title = g_strconcat (both, " — ", g_get_application_name (), NULL);

  gtk_label_set_text (self->title, title);
  gtk_label_set_text (self->subtitle, origin);
  gtk_widget_set_visible (GTK_WIDGET (self->subtitle), origin != NULL);
  gtk_window_set_title (GTK_WINDOW (self), window_title);
}

static void
update_slice_pane (MotleyWindow *self)
{
  const MotleyShape *shape = &motley_workspace_get_board (self->workspace)->shape;

  gtk_widget_set_visible (self->slice_pane,
                          motley_shape_count_dimensions (shape) == 3 &&
                              g_settings_get_boolean (self->settings, "show-slices"));
}

static void
ensure_playback_bar (MotleyWindow *self)
{
  MotleyAssistant *assistant = motley_workspace_get_assistant (self->workspace);

  if (self->playback_bar != NULL || (motley_assistant_get_job (assistant) == NULL &&
                                     motley_assistant_get_playback (assistant) == NULL))
    return;
  self->playback_bar = g_object_new (MOTLEY_TYPE_PLAYBACK_BAR, "settings", self->settings,
                                     "workspace", self->workspace, NULL);
  gtk_box_append (self->playback_slot, GTK_WIDGET (self->playback_bar));
}

static void
on_changed (MotleyWindow *self)
{
  ensure_playback_bar (self);
  motley_window_update_play_actions (self);

  /* The keys belong to the board when whatever had them goes away. */
  if (gtk_window_get_focus (GTK_WINDOW (self)) == NULL)
    gtk_widget_grab_focus (GTK_WIDGET (self->board_view));
}

/* Past the solving limit the buttons look off, but still answer a click with the reason. */
static void
show_solving_limit (GtkWidget *button, const GError *limit, const char *usual_tooltip)
{
  motley_widget_set_class (button, "off", limit != NULL);
  gtk_widget_set_tooltip_text (button, limit != NULL ? limit->message : usual_tooltip);
}

static void
on_replaced (MotleyWindow *self)
{
  const GError *limit = motley_game_get_solving_limit (motley_workspace_get_game (self->workspace));
  GtkWidget *focus = gtk_window_get_focus (GTK_WINDOW (self));

  motley_toast_dismiss (self->toast);
  motley_window_update_title (self);
  motley_window_update_view_actions (self);
  update_slice_pane (self);
  gtk_widget_set_visible (self->turn_over_button,
                          motley_workspace_get_board (self->workspace)->rules->has_backs);
  show_solving_limit (self->hint_button, limit, _ ("Hint"));
  show_solving_limit (self->solve_button, limit, _ ("Find a solution and play it"));

  if (focus == NULL || !gtk_widget_is_ancestor (focus, GTK_WIDGET (self->case_list)) ||
      !gtk_window_get_focus_visible (GTK_WINDOW (self)))
    gtk_widget_grab_focus (GTK_WIDGET (self->board_view));
}

static const char *
describe_records (const MotleySavedGame *saved, MotleyRecordFlags records)
{
  if (saved->assisted)
    return _ ("With help, it sets no record.");
  if (records & MOTLEY_RECORD_FIRST)
    return _ ("Your first at this size!");
  if (records == (MOTLEY_RECORD_MOVES | MOTLEY_RECORD_TIME))
    return _ ("Your fewest moves and your best time!");
  if (records != MOTLEY_RECORD_NONE)
    return records == MOTLEY_RECORD_MOVES ? _ ("Your fewest moves yet!")
                                          : _ ("Your best time yet!");
  return "";
}

typedef struct
{
  GWeakRef window;
  MotleyGame *game;
  guint n_moves;
} Win;

static void
on_result_kept (GObject *source G_GNUC_UNUSED, GAsyncResult *kept, gpointer data)
{
  g_autofree Win *win = data;
  g_autoptr (MotleyWindow) self = g_weak_ref_get (&win->window);
  g_autoptr (MotleyGame) game = win->game;
  const MotleySavedGame *saved = motley_game_get_saved (game);
  g_autoptr (GError) error = NULL;
  MotleyRecordFlags records = motley_records_add_finish (kept, &error);
  g_autofree char *moves = motley_wording_moves (win->n_moves);
  g_autofree char *time = motley_wording_duration (saved->played_ms);
  /* Translators: as in “Well done: 42 moves in 1:05.” */
  g_autofree char *result = g_strdup_printf (_ ("Well done: %s in %s."), moves, time);
  const char *remark = describe_records (saved, records);
  /* Translators: two sentences in a row. */
  g_autofree char *text = g_strdup_printf (C_ ("sentences", "%s %s"), result, remark);

  g_weak_ref_clear (&win->window);
  if (self == NULL || (error == NULL && game != motley_workspace_get_game (self->workspace)))
    return;
  if (error != NULL)
    motley_window_show_error (self, _ ("Could not keep your result"), error);
  else
    motley_toast_show (self->toast, MOTLEY_TOAST_WIN, g_strchomp (text));
  motley_toast_add_button (self->toast, _ ("Play Again"), "win.deal-again");
}

static void
on_won (MotleyWindow *self)
{
  Win *win = g_new0 (Win, 1);

  g_weak_ref_init (&win->window, self);
  win->game = g_object_ref (motley_workspace_get_game (self->workspace));
  win->n_moves = motley_game_count_moves (win->game);
  motley_confetti_burst (self->confetti);
  motley_records_add_async (motley_game_get_saved (win->game), on_result_kept, win);
}

static void
on_solver_failed (MotleyWindow *self, const GError *error)
{
  motley_window_show_error (self, _ ("Could not solve"), error);
}

/* A message lies over the guide, whose ends would stick out. */
static void
on_toast_toggled (MotleyWindow *self)
{
  gtk_widget_set_opacity (GTK_WIDGET (self->guide),
                          !gtk_widget_get_visible (GTK_WIDGET (self->toast)));
}

static void
adapt_to_width (MotleyWindow *self, int width)
{
  gboolean narrow = width < NARROW_WIDTH;

  motley_widget_set_class (GTK_WIDGET (self), "narrow", narrow);
  gtk_widget_set_visible (self->open_button, !narrow);
  gtk_widget_set_visible (self->slice_heading, !narrow);
  gtk_orientable_set_orientation (GTK_ORIENTABLE (self->status_bar),
                                  narrow ? GTK_ORIENTATION_VERTICAL : GTK_ORIENTATION_HORIZONTAL);
  motley_slice_viewer_set_natural_width (self->slice_viewer,
                                         MIN (width * SLICE_VIEWER_SHARE, SLICE_VIEWER_MOST_WIDTH));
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

/* Menus take longer to build than all the rest, so they wait until they are opened. */
static void
load_menu (GtkMenuButton *button, gpointer name)
{
  g_autoptr (GtkBuilder) builder = NULL;

  if (gtk_menu_button_get_menu_model (button) != NULL)
    return;
  builder = gtk_builder_new_from_resource ("/motley/ui/menus.ui");
  gtk_menu_button_set_menu_model (button, G_MENU_MODEL (gtk_builder_get_object (builder, name)));
}

static void
on_menu_toggled (MotleyWindow *self, GParamSpec *pspec G_GNUC_UNUSED, GtkToggleButton *toggle)
{
  if (!gtk_toggle_button_get_active (toggle))
    gtk_widget_grab_focus (GTK_WIDGET (self->board_view));
}

static void
set_up_menu (MotleyWindow *self, GtkMenuButton *button, const char *name)
{
  gtk_menu_button_set_create_popup_func (button, load_menu, (gpointer) name, NULL);
  g_signal_connect_object (gtk_widget_get_first_child (GTK_WIDGET (button)), "notify::active",
                           G_CALLBACK (on_menu_toggled), self, G_CONNECT_SWAPPED | G_CONNECT_AFTER);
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
  /* This action would keep the panel alive after the board that it marks. */
  g_action_map_remove_action (G_ACTION_MAP (self), "why");
  gtk_widget_dispose_template (GTK_WIDGET (self), MOTLEY_TYPE_WINDOW);
  G_OBJECT_CLASS (motley_window_parent_class)->dispose (object);
}

static void
motley_window_finalize (GObject *object)
{
  MotleyWindow *self = MOTLEY_WINDOW (object);

  motley_source_clear (&self->ambiguous);
  g_clear_object (&self->loading);
  g_object_unref (self->workspace);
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
  g_object_class_install_properties (object_class, N_PROPS, properties);

  g_type_ensure (MOTLEY_TYPE_BOARD_VIEW);
  g_type_ensure (MOTLEY_TYPE_CASE_LIST);
  g_type_ensure (MOTLEY_TYPE_CONFETTI);
  g_type_ensure (MOTLEY_TYPE_GUIDE);
  g_type_ensure (MOTLEY_TYPE_SLICE_VIEWER);
  g_type_ensure (MOTLEY_TYPE_STATUS_BAR);
  g_type_ensure (MOTLEY_TYPE_TOAST);
  g_type_ensure (MOTLEY_TYPE_VIEW_BAR);
  g_type_ensure (MOTLEY_TYPE_WHY_PANEL);

  gtk_widget_class_set_template_from_resource (widget_class, "/motley/ui/window.ui");
  gtk_widget_class_bind_template_child (widget_class, MotleyWindow, new_button);
  gtk_widget_class_bind_template_child (widget_class, MotleyWindow, menu_button);
  gtk_widget_class_bind_template_child (widget_class, MotleyWindow, open_button);
  gtk_widget_class_bind_template_child (widget_class, MotleyWindow, hint_button);
  gtk_widget_class_bind_template_child (widget_class, MotleyWindow, solve_button);
  gtk_widget_class_bind_template_child (widget_class, MotleyWindow, title);
  gtk_widget_class_bind_template_child (widget_class, MotleyWindow, subtitle);
  gtk_widget_class_bind_template_child (widget_class, MotleyWindow, case_list);
  gtk_widget_class_bind_template_child (widget_class, MotleyWindow, guide);
  gtk_widget_class_bind_template_child (widget_class, MotleyWindow, board_view);
  gtk_widget_class_bind_template_child (widget_class, MotleyWindow, view_bar);
  gtk_widget_class_bind_template_child (widget_class, MotleyWindow, toast);
  gtk_widget_class_bind_template_child (widget_class, MotleyWindow, confetti);
  gtk_widget_class_bind_template_child (widget_class, MotleyWindow, slice_pane);
  gtk_widget_class_bind_template_child (widget_class, MotleyWindow, slice_heading);
  gtk_widget_class_bind_template_child (widget_class, MotleyWindow, slice_viewer);
  gtk_widget_class_bind_template_child (widget_class, MotleyWindow, why_panel);
  gtk_widget_class_bind_template_child (widget_class, MotleyWindow, turn_over_button);
  gtk_widget_class_bind_template_child (widget_class, MotleyWindow, playback_slot);
  gtk_widget_class_bind_template_child (widget_class, MotleyWindow, status_bar);
}

static void
motley_window_init (MotleyWindow *self)
{
  self->viewpoint = motley_viewpoint_new ();
  gtk_widget_init_template (GTK_WIDGET (self));
  g_signal_connect_object (self->toast, "notify::visible", G_CALLBACK (on_toast_toggled), self,
                           G_CONNECT_SWAPPED);
  set_up_menu (self, self->new_button, "new");
  set_up_menu (self, self->menu_button, "main");
  motley_widget_name_buttons (GTK_WIDGET (self));
}

static void
follow_workspace (MotleyWindow *self)
{
  MotleyWorkspace *workspace = self->workspace;

  g_signal_connect_object (workspace, "replaced", G_CALLBACK (on_replaced), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (workspace, "changed", G_CALLBACK (on_changed), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (workspace, "won", G_CALLBACK (on_won), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (motley_workspace_get_assistant (workspace), "failed",
                           G_CALLBACK (on_solver_failed), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->settings, "changed::show-slices", G_CALLBACK (update_slice_pane),
                           self, G_CONNECT_SWAPPED);
}

MotleyWindow *
motley_window_new (GtkApplication *application, MotleyWorkspace *workspace, GSettings *settings)
{
  MotleyWindow *self = g_object_new (MOTLEY_TYPE_WINDOW, "application", application, "workspace",
                                     workspace, "settings", settings, NULL);

  g_settings_bind (settings, "window-width", self, "default-width", G_SETTINGS_BIND_DEFAULT);
  g_settings_bind (settings, "window-height", self, "default-height", G_SETTINGS_BIND_DEFAULT);
  g_settings_bind (settings, "window-maximized", self, "maximized", G_SETTINGS_BIND_DEFAULT);

  motley_window_add_play_actions (self);
  motley_window_add_view_actions (self);
  motley_window_add_shell_actions (self);
  motley_window_add_open_actions (self);
  motley_window_add_save_actions (self);
  motley_shortcuts_install (GTK_APPLICATION_WINDOW (self));
  motley_appearance_follow (GTK_WINDOW (self), settings);

  follow_workspace (self);
  adapt_to_width (self, g_settings_get_int (settings, "window-width"));
  on_replaced (self);
  on_changed (self);
  return self;
}
