#include "config.h"

#include "ui/bars/header.h"

#include <glib/gi18n.h>

#include "core/scramble.h"
#include "game/params.h"
#include "game/workspace.h"
#include "ui/widgets.h"

struct _MotleyHeader
{
  GtkWidget parent_instance;

  GtkHeaderBar *bar;
  GtkLabel *title;
  GtkLabel *subtitle;
  GtkMenuButton *new_button;
  GtkMenuButton *solve_menu_button;
  GtkMenuButton *main_menu_button;
  GtkWidget *open_button;
  GtkWidget *undo_button;
  GtkWidget *redo_button;
  GtkButton *hint_button;
  GtkWidget *solve_button;

  MotleyWorkspace *workspace;
  gboolean has_tooltips;
};

G_DEFINE_FINAL_TYPE (MotleyHeader, motley_header, GTK_TYPE_WIDGET)

enum
{
  PROP_WORKSPACE = 1,
  PROP_NARROW,
  PROP_COMPACT,
  N_PROPS
};

static char *
describe_puzzle (const MotleyShape *shape)
{
  g_autofree char *size = motley_shape_get_title (shape);

  switch (shape->goal)
    {
    case MOTLEY_GOAL_GAP_FIRST:
      /* Translators: %s is a size, such as “15-puzzle”. The gap comes before tile 1. */
      return g_strdup_printf (_ ("%s, gap first"), size);
    case MOTLEY_GOAL_SNAIL:
      /* Translators: %s is a size. In this goal the tiles wind inwards, like a snail’s shell. */
      return g_strdup_printf (_ ("%s, snail"), size);
    case MOTLEY_GOAL_GIVEN:
      /* Translators: %s is a size. The goal came with the puzzle, and has no name. */
      return g_strdup_printf (_ ("%s, own goal"), size);
    default:
      return g_steal_pointer (&size);
    }
}

static char *
describe_origin (MotleyWorkspace *workspace)
{
  const MotleySavedGame *saved = motley_game_get_saved (motley_workspace_get_game (workspace));
  char *name = motley_document_dup_name (motley_workspace_get_document (workspace));
  unsigned long long seed = saved->seed;

  if (saved->name != NULL)
    {
      g_autofree char *file_name = name;

      return g_strjoin (" · ", saved->name, file_name, NULL);
    }
  if (name != NULL || !saved->has_seed)
    return name;
  if (saved->scramble_depth == MOTLEY_SCRAMBLE_UNIFORM)
    /* Translators: the seed is a number that deals the same board again. */
    return g_strdup_printf (_ ("Seed %llu"), seed);
  return g_strdup_printf (_ ("Easy, seed %llu"), seed);
}

void
motley_header_update_title (MotleyHeader *self)
{
  g_autofree char *title = describe_puzzle (&motley_workspace_get_board (self->workspace)->shape);
  g_autofree char *origin = describe_origin (self->workspace);
  g_autofree char *both = g_strjoin (" · ", title, origin, NULL);
  g_autofree char *window_title = g_strconcat (both, " — ", g_get_application_name (), NULL);

  gtk_label_set_text (self->title, title);
  gtk_label_set_text (self->subtitle, origin);
  gtk_widget_set_visible (GTK_WIDGET (self->subtitle), origin != NULL);
  gtk_window_set_title (GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (self))), window_title);
}

static void
set_tooltip (gpointer button, const char *text)
{
  if (g_strcmp0 (text, gtk_widget_get_tooltip_text (button)) != 0)
    gtk_widget_set_tooltip_text (button, text);
}

/* While a hint is sought, its button stops the search. Past the solving limit the buttons look off,
 * but still answer a click with the reason. */
static void
update_help_buttons (MotleyHeader *self)
{
  const GError *limit = motley_game_get_solving_limit (motley_workspace_get_game (self->workspace));
  gboolean seeking =
      motley_assistant_is_seeking_hint (motley_workspace_get_assistant (self->workspace));
  const char *icon = seeking ? "media-playback-stop-symbolic" : "dialog-information-symbolic";
  const char *name = seeking ? _ ("Stop Looking for a Hint") : _ ("Hint");

  if (!g_str_equal (icon, gtk_button_get_icon_name (self->hint_button)))
    {
      gtk_actionable_set_action_name (GTK_ACTIONABLE (self->hint_button),
                                      seeking ? "win.stop" : "win.hint");
      gtk_button_set_icon_name (self->hint_button, icon);
      motley_widget_set_accessible_name (self->hint_button, name);
    }
  motley_widget_set_class (GTK_WIDGET (self->hint_button), "off", limit != NULL);
  motley_widget_set_class (self->solve_button, "off", limit != NULL);
  if (!self->has_tooltips)
    return;
  set_tooltip (self->hint_button, limit != NULL ? limit->message : name);
  set_tooltip (self->solve_button,
               limit != NULL ? limit->message : _ ("Find a solution and play it"));
}

/* Setting one asks the display server where the pointer is, which the first frame need not wait
 * for. */
static gboolean
add_tooltips (gpointer data)
{
  MotleyHeader *self = data;

  set_tooltip (self->new_button, _ ("New Game"));
  set_tooltip (self->open_button, _ ("Open"));
  set_tooltip (self->undo_button, _ ("Undo"));
  set_tooltip (self->redo_button, _ ("Redo"));
  set_tooltip (self->hint_button, _ ("Hint"));
  set_tooltip (self->solve_menu_button, _ ("More Help"));
  set_tooltip (self->main_menu_button, _ ("Main Menu"));
  motley_widget_name_buttons (GTK_WIDGET (self));
  self->has_tooltips = TRUE;
  update_help_buttons (self);
  return G_SOURCE_REMOVE;
}

/* Menus take longer to build than all the rest, so they wait until they are opened. */
static void
load_menu (GtkMenuButton *button, gpointer name)
{
  static const char *const switches[] = { "easy", "merge-runs" };
  g_autoptr (GtkBuilder) builder = NULL;

  if (gtk_menu_button_get_menu_model (button) != NULL)
    return;
  builder = gtk_builder_new_from_resource ("/motley/ui/menus.ui");
  gtk_menu_button_set_menu_model (button, G_MENU_MODEL (gtk_builder_get_object (builder, name)));

  /* A setting gets a switch, which leaves the menu open. A menu takes only those it has a place
   * for. */
  for (guint i = 0; i < G_N_ELEMENTS (switches); i++)
    gtk_popover_menu_add_child (GTK_POPOVER_MENU (gtk_menu_button_get_popover (button)),
                                GTK_WIDGET (gtk_builder_get_object (builder, switches[i])),
                                switches[i]);
}

static void
set_workspace (MotleyHeader *self, MotleyWorkspace *workspace)
{
  if (!motley_follow (self, &self->workspace, workspace, "replaced",
                      G_CALLBACK (motley_header_update_title)))
    return;
  g_signal_connect_swapped (workspace, "changed", G_CALLBACK (update_help_buttons), self);
  motley_header_update_title (self);
  update_help_buttons (self);
}

static void
set_compact (MotleyHeader *self, gboolean compact)
{
  GtkWidget *title = gtk_header_bar_get_title_widget (self->bar);

  if (compact != gtk_widget_get_visible (title))
    return;
  gtk_widget_set_visible (title, !compact);
  gtk_header_bar_set_decoration_layout (self->bar, compact ? ":close" : NULL);
}

static void
motley_header_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  MotleyHeader *self = MOTLEY_HEADER (object);

  switch (id)
    {
    case PROP_WORKSPACE:
      set_workspace (self, g_value_get_object (value));
      break;
    case PROP_NARROW:
      gtk_widget_set_visible (self->open_button, !g_value_get_boolean (value));
      break;
    case PROP_COMPACT:
      set_compact (self, g_value_get_boolean (value));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
motley_header_dispose (GObject *object)
{
  set_workspace (MOTLEY_HEADER (object), NULL);
  gtk_widget_dispose_template (GTK_WIDGET (object), MOTLEY_TYPE_HEADER);
  G_OBJECT_CLASS (motley_header_parent_class)->dispose (object);
}

static void
motley_header_class_init (MotleyHeaderClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  GParamSpec *properties[N_PROPS] = {
    [PROP_WORKSPACE] = motley_param_writable_object ("workspace", MOTLEY_TYPE_WORKSPACE),
    [PROP_NARROW] = motley_param_writable_boolean ("narrow"),
    [PROP_COMPACT] = motley_param_writable_boolean ("compact"),
  };

  object_class->set_property = motley_header_set_property;
  object_class->dispose = motley_header_dispose;
  for (guint id = 1; id < N_PROPS; id++)
    g_object_class_install_property (object_class, id, properties[id]);

  gtk_widget_class_set_layout_manager_type (widget_class, GTK_TYPE_BIN_LAYOUT);
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
  gtk_widget_class_set_template_from_resource (widget_class, "/motley/ui/header.ui");
  gtk_widget_class_bind_template_child (widget_class, MotleyHeader, bar);
  gtk_widget_class_bind_template_child (widget_class, MotleyHeader, title);
  gtk_widget_class_bind_template_child (widget_class, MotleyHeader, subtitle);
  gtk_widget_class_bind_template_child (widget_class, MotleyHeader, new_button);
  gtk_widget_class_bind_template_child (widget_class, MotleyHeader, solve_menu_button);
  gtk_widget_class_bind_template_child (widget_class, MotleyHeader, main_menu_button);
  gtk_widget_class_bind_template_child (widget_class, MotleyHeader, open_button);
  gtk_widget_class_bind_template_child (widget_class, MotleyHeader, undo_button);
  gtk_widget_class_bind_template_child (widget_class, MotleyHeader, redo_button);
  gtk_widget_class_bind_template_child (widget_class, MotleyHeader, hint_button);
  gtk_widget_class_bind_template_child (widget_class, MotleyHeader, solve_button);
}

static void
motley_header_init (MotleyHeader *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_menu_button_set_create_popup_func (self->new_button, load_menu, (gpointer) "new", NULL);
  gtk_menu_button_set_create_popup_func (self->solve_menu_button, load_menu, (gpointer) "solve",
                                         NULL);
  gtk_menu_button_set_create_popup_func (self->main_menu_button, load_menu, (gpointer) "main",
                                         NULL);
  motley_widget_after_first_frame (self, add_tooltips);
}
