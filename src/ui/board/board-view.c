/* Keeps a scene in step with the workspace, and gives it a canvas, a mode and input. */

#include "config.h"

#include "ui/board/board-view.h"

#include <glib/gi18n.h>

#include "game/params.h"
#include "ui/board/flat/flat-canvas.h"
#include "ui/board/input.h"
#include "ui/board/motion.h"
#include "ui/solid/solid-canvas.h"
#include "ui/widgets.h"

struct _MotleyBoardView
{
  GtkWidget parent_instance;

  GtkWidget *scroller;
  GtkWidget *cover; /* in its place while the board is concealed */
  MotleyScene scene;
  MotleyBoardInput *input;

  /* NULL until there is a workspace and a viewpoint. */
  MotleyCanvas *canvas;
  MotleyMode *mode;

  gboolean hint_shown;
};

G_DEFINE_FINAL_TYPE (MotleyBoardView, motley_board_view, GTK_TYPE_WIDGET)

enum
{
  PROP_WORKSPACE = 1,
  PROP_VIEWPOINT,
  PROP_HOVER_MOVES,
  N_PROPS
};

static GParamSpec *props[N_PROPS];
static guint editor_changed_signal;

/* The workspace's other listeners may run before the mode has caught up with it. */
static gboolean
is_mode_current (MotleyBoardView *self)
{
  return self->mode != NULL &&
         G_OBJECT_TYPE (self->mode) == motley_mode_choose_type (self->scene.workspace);
}

static void
update_input_marks (MotleyBoardView *self)
{
  MotleyPointer pointer = motley_board_input_get_pointer (self->input);
  g_autoptr (GArray) marks = NULL;

  if (!is_mode_current (self))
    return;
  marks = motley_mode_list_marks (self->mode, &pointer);
  motley_marking_set (&self->scene.marking, MOTLEY_MARKS_INPUT, marks,
                      motley_scene_get_board (&self->scene)->n_cells);
  motley_canvas_update (self->canvas, MOTLEY_CHANGE_MARKS);
  g_signal_emit (self, editor_changed_signal, 0);
}

static void
set_mode (MotleyBoardView *self, GType type)
{
  if (self->mode != NULL)
    g_signal_handlers_disconnect_by_data (self->mode, self);
  g_clear_object (&self->mode);
  self->mode = motley_mode_new (type, self->canvas);
  self->scene.has_handles = MOTLEY_MODE_GET_CLASS (self->mode)->has_handles;
  motley_board_input_set_mode (self->input, self->mode);
  g_signal_connect_object (self->mode, "changed", G_CALLBACK (update_input_marks), self,
                           G_CONNECT_SWAPPED);
  motley_mode_follow (self->mode);
}

static void
reveal_move (MotleyBoardView *self, MotleyMove move, gboolean upcoming)
{
  motley_canvas_reveal (self->canvas,
                        MOTLEY_MODE_GET_CLASS (self->mode)->locate (self->mode, move, upcoming));
}

static void
on_changed (MotleyBoardView *self)
{
  GType type = motley_mode_choose_type (self->scene.workspace);
  MotleyMove hint;
  gboolean hint_shown =
      motley_assistant_get_hint (motley_workspace_get_assistant (self->scene.workspace), &hint);

  if (type != G_OBJECT_TYPE (self->mode))
    set_mode (self, type);
  if (hint_shown && !self->hint_shown)
    reveal_move (self, hint, TRUE);
  self->hint_shown = hint_shown;
  update_input_marks (self);
}

static void
on_moved (MotleyBoardView *self, const MotleyRun *run)
{
  const MotleyBoard *board = motley_scene_get_board (&self->scene);
  double seconds = motley_motion_get_time_per_move (self->scene.workspace);

  if (run != NULL && seconds > 0)
    {
      motley_canvas_animate (
          self->canvas, (MotleyEffect){ MOTLEY_EFFECT_MOVE, .run = *run, .most_seconds = seconds });
      reveal_move (self, run->move, FALSE);
      return;
    }
  motley_canvas_animate (self->canvas, (MotleyEffect){ .kind = MOTLEY_EFFECT_JUMP });
  if (is_mode_current (self))
    motley_mode_follow (self->mode);
  if (seconds > 0 && motley_board_has_gap (board) &&
      motley_workspace_get_draft (self->scene.workspace) == NULL)
    motley_canvas_reveal (self->canvas, board->gap);
}

static void
on_won (MotleyBoardView *self)
{
  motley_mode_note_win (self->mode);
  motley_mode_show_cursor (self->mode, FALSE);
  motley_canvas_animate (self->canvas, (MotleyEffect){ .kind = MOTLEY_EFFECT_CHEER });
}

static void
update_cover (MotleyBoardView *self)
{
  gboolean concealed = motley_viewpoint_is_concealed (self->scene.viewpoint);

  if (concealed && self->cover == NULL)
    {
      g_autoptr (GtkBuilder) builder = gtk_builder_new_from_resource ("/motley/board/cover.ui");

      self->cover = GTK_WIDGET (gtk_builder_get_object (builder, "cover"));
      gtk_widget_set_parent (self->cover, GTK_WIDGET (self));
    }
  else if (!concealed)
    g_clear_pointer (&self->cover, gtk_widget_unparent);
  gtk_widget_set_visible (self->scroller, !concealed);
}

/* Puts up the kind of canvas that the viewpoint asks for, and returns whether that is a new one. */
static gboolean
choose_canvas (MotleyBoardView *self)
{
  GType type = motley_viewpoint_shows_solid (self->scene.viewpoint) ? MOTLEY_TYPE_SOLID_CANVAS
                                                                    : MOTLEY_TYPE_FLAT_CANVAS;

  if (self->canvas != NULL && G_OBJECT_TYPE (self->canvas) == type)
    return FALSE;
  motley_board_input_cancel (self->input);
  self->canvas = motley_canvas_new (type, &self->scene);
  set_mode (self, motley_mode_choose_type (self->scene.workspace));
  gtk_scrolled_window_set_child (GTK_SCROLLED_WINDOW (self->scroller), GTK_WIDGET (self->canvas));
  return TRUE;
}

static void
on_viewpoint_changed (MotleyBoardView *self)
{
  update_cover (self);
  choose_canvas (self);
  if (motley_painter_set_style (&self->scene.painter,
                                motley_viewpoint_get_style (self->scene.viewpoint)))
    motley_canvas_update (self->canvas, MOTLEY_CHANGE_STYLE);
  update_input_marks (self);
}

static void
on_replaced (MotleyBoardView *self)
{
  const MotleyBoard *board = motley_scene_get_board (&self->scene);
  const MotleyCut *cut = motley_viewpoint_get_cut (self->scene.viewpoint);
  gboolean same_shape = motley_shape_same_size (&cut->shape, &board->shape);

  motley_scene_reset (&self->scene);
  g_signal_handlers_block_by_func (self->scene.viewpoint, on_viewpoint_changed, self);
  motley_viewpoint_set_cut (self->scene.viewpoint, &board->shape,
                            same_shape ? cut->through : motley_cut_get_usual_axis (&board->shape),
                            board->gap);
  g_signal_handlers_unblock_by_func (self->scene.viewpoint, on_viewpoint_changed, self);
  if (self->canvas != NULL)
    motley_canvas_update (self->canvas, MOTLEY_CHANGE_BOARD);
  if (!choose_canvas (self))
    set_mode (self, motley_mode_choose_type (self->scene.workspace));
  on_changed (self);
}

static void
start (MotleyBoardView *self)
{
  MotleyWorkspace *workspace = self->scene.workspace;

  on_replaced (self);
  on_viewpoint_changed (self);
  g_signal_connect_object (workspace, "replaced", G_CALLBACK (on_replaced), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (workspace, "moved", G_CALLBACK (on_moved), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (workspace, "changed", G_CALLBACK (on_changed), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (workspace, "won", G_CALLBACK (on_won), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->scene.viewpoint, "changed", G_CALLBACK (on_viewpoint_changed),
                           self, G_CONNECT_SWAPPED);
}

void
motley_board_view_set_marks (MotleyBoardView *self, MotleyMarkSlot slot, GArray *marks)
{
  if (self->canvas == NULL)
    return;
  if (motley_marking_set (&self->scene.marking, slot, marks,
                          motley_scene_get_board (&self->scene)->n_cells))
    motley_canvas_update (self->canvas, MOTLEY_CHANGE_TILES);
  update_input_marks (self);
}

void
motley_board_view_reveal (MotleyBoardView *self, guint cell)
{
  motley_canvas_reveal (self->canvas, cell);
}

MotleyPortrait *
motley_board_view_new_portrait (MotleyBoardView *self, gboolean for_paper)
{
  const MotleyPainter *painter = &self->scene.painter;
  MotleyPortraitStyle style = {
    .palette =
        for_paper ? motley_palette_get (FALSE, painter->palette.high_contrast) : painter->palette,
    .style = painter->style,
    .font = motley_lettering_get_font (&painter->lettering),
    .through = motley_viewpoint_get_cut (self->scene.viewpoint)->through,
    .is_solid = MOTLEY_IS_SOLID_CANVAS (self->canvas),
  };

  if (style.is_solid)
    style.pose = motley_solid_canvas_get_pose (MOTLEY_SOLID_CANVAS (self->canvas));
  return motley_portrait_new (&style);
}

void
motley_board_view_zoom_by (MotleyBoardView *self, double factor)
{
  motley_canvas_zoom (self->canvas, factor, NULL);
}

void
motley_board_view_zoom_to_fit (MotleyBoardView *self)
{
  motley_canvas_fit (self->canvas);
}

void
motley_board_view_find_gap (MotleyBoardView *self)
{
  const MotleyBoard *board = motley_scene_get_board (&self->scene);
  guint cell = motley_board_has_gap (board) ? board->gap : motley_mode_get_cursor (self->mode);

  motley_canvas_reveal (self->canvas, cell);
  motley_canvas_close_in (self->canvas, cell, NULL);
}

MotleyEditMode *
motley_board_view_get_editor (MotleyBoardView *self)
{
  return is_mode_current (self) && MOTLEY_IS_EDIT_MODE (self->mode) ? MOTLEY_EDIT_MODE (self->mode)
                                                                    : NULL;
}

gboolean
motley_board_view_cancel (MotleyBoardView *self)
{
  motley_board_input_cancel (self->input);
  return motley_mode_cancel (self->mode);
}

static void
motley_board_view_css_changed (GtkWidget *widget, GtkCssStyleChange *change)
{
  MotleyBoardView *self = MOTLEY_BOARD_VIEW (widget);

  GTK_WIDGET_CLASS (motley_board_view_parent_class)->css_changed (widget, change);
  if (motley_painter_follow_theme (&self->scene.painter, widget) && self->canvas != NULL)
    motley_canvas_update (self->canvas, MOTLEY_CHANGE_STYLE);
}

static void
motley_board_view_set_property (GObject *object,
                                guint id,
                                const GValue *value,
                                GParamSpec *pspec G_GNUC_UNUSED)
{
  MotleyBoardView *self = MOTLEY_BOARD_VIEW (object);

  if (id == PROP_HOVER_MOVES)
    motley_board_input_set_hover_moves (self->input, g_value_get_boolean (value));
  else if (id == PROP_WORKSPACE)
    g_set_object (&self->scene.workspace, g_value_get_object (value));
  else
    g_set_object (&self->scene.viewpoint, g_value_get_object (value));
  if (self->canvas == NULL && self->scene.workspace != NULL && self->scene.viewpoint != NULL)
    start (self);
}

static void
motley_board_view_dispose (GObject *object)
{
  MotleyBoardView *self = MOTLEY_BOARD_VIEW (object);

  motley_board_input_set_mode (self->input, NULL);
  g_clear_object (&self->mode);
  self->canvas = NULL;
  g_clear_pointer (&self->cover, gtk_widget_unparent);
  g_clear_pointer (&self->scroller, gtk_widget_unparent);
  G_OBJECT_CLASS (motley_board_view_parent_class)->dispose (object);
}

static void
motley_board_view_finalize (GObject *object)
{
  MotleyBoardView *self = MOTLEY_BOARD_VIEW (object);

  motley_board_input_free (self->input);
  motley_scene_clear (&self->scene);
  G_OBJECT_CLASS (motley_board_view_parent_class)->finalize (object);
}

static void
activate_flip (GtkWidget *widget, const char *name G_GNUC_UNUSED, GVariant *flip)
{
  motley_mode_play (MOTLEY_BOARD_VIEW (widget)->mode,
                    (MotleyRun){ g_variant_get_uint16 (flip), 1 });
}

static void
activate_resume (GtkWidget *widget, const char *name G_GNUC_UNUSED, GVariant *none G_GNUC_UNUSED)
{
  g_object_set (MOTLEY_BOARD_VIEW (widget)->scene.viewpoint, "concealed", FALSE, NULL);
}

static void
motley_board_view_class_init (MotleyBoardViewClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->set_property = motley_board_view_set_property;
  object_class->dispose = motley_board_view_dispose;
  object_class->finalize = motley_board_view_finalize;
  widget_class->css_changed = motley_board_view_css_changed;

  props[PROP_WORKSPACE] = motley_param_writable_object ("workspace", MOTLEY_TYPE_WORKSPACE);
  props[PROP_VIEWPOINT] = motley_param_writable_object ("viewpoint", MOTLEY_TYPE_VIEWPOINT);
  props[PROP_HOVER_MOVES] = motley_param_writable_boolean ("hover-moves");
  g_object_class_install_properties (object_class, N_PROPS, props);
  editor_changed_signal = g_signal_new ("editor-changed", G_TYPE_FROM_CLASS (klass),
                                        G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);

  gtk_widget_class_install_action (widget_class, "board.flip", "q", activate_flip);
  gtk_widget_class_install_action (widget_class, "board.resume", NULL, activate_resume);
  gtk_widget_class_set_layout_manager_type (widget_class, GTK_TYPE_BIN_LAYOUT);
  gtk_widget_class_set_css_name (widget_class, "board");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
motley_board_view_init (MotleyBoardView *self)
{
  GtkWidget *widget = GTK_WIDGET (self);

  motley_scene_init (&self->scene, gtk_widget_get_pango_context (widget));
  self->input = motley_board_input_new (widget);
  self->scroller =
      g_object_new (GTK_TYPE_SCROLLED_WINDOW, "can-focus", FALSE, "kinetic-scrolling", FALSE, NULL);
  gtk_widget_set_direction (self->scroller, GTK_TEXT_DIR_LTR);
  gtk_widget_set_parent (self->scroller, widget);

  gtk_widget_set_focusable (widget, TRUE);
  gtk_widget_set_vexpand (widget, TRUE);
  motley_widget_set_accessible_name (self, _ ("Board"));
}
