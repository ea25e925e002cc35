/* Keeps the board's parts in step with the workspace. The camera, the input and the drawing have
 * files of their own. */

#include "config.h"

#include "ui/board/board-view-private.h"

#include <glib/gi18n.h>

#include "ui/appearance.h"
#include "ui/board/cell.h"
#include "ui/compat.h"

#define LEAST_SIZE 120

G_DEFINE_FINAL_TYPE_WITH_CODE (MotleyBoardView,
                               motley_board_view,
                               GTK_TYPE_WIDGET,
                               G_IMPLEMENT_INTERFACE (GTK_TYPE_SCROLLABLE, NULL))

enum
{
  PROP_HADJUSTMENT = 1,
  PROP_VADJUSTMENT,
  PROP_HSCROLL_POLICY,
  PROP_VSCROLL_POLICY,
};

static const MotleyBoardMode *const play_modes[MOTLEY_N_FAMILIES] = {
  [MOTLEY_FAMILY_KSQUARE] = &motley_ksquare_mode,
  [MOTLEY_FAMILY_SLIDING] = &motley_sliding_mode,
};

const MotleyBoard *
motley_board_view_get_board (MotleyBoardView *self)
{
  return motley_workspace_get_board (self->workspace);
}

gboolean
motley_board_view_get_hint (MotleyBoardView *self, MotleyMove *move)
{
  return motley_assistant_get_hint (motley_workspace_get_assistant (self->workspace), move);
}

gboolean
motley_board_view_can_animate (MotleyBoardView *self)
{
  return motley_wants_animation (GTK_WIDGET (self)) && self->layout.n_panels > 0 &&
         !self->layout.is_picture;
}

static MotleyLook
look_of_cell (guint cell, gpointer data)
{
  MotleyBoardView *self = data;
  const MotleyBoard *board = motley_board_view_get_board (self);
  MotleyLook look = motley_look_for_tile (board, board->cells[cell], cell);

  if (motley_motion_covers (self->motion, board, cell))
    look.empty = TRUE;
  else if (self->explanation != NULL)
    look.group = self->explanation->groups[cell];
  return look;
}

static gboolean
update_names (gpointer data)
{
  MotleyBoardView *self = data;

  if (self->layout.n_panels > 0 &&
      motley_grids_update_names (self->grids, &self->layout, motley_board_view_get_board (self)))
    return G_SOURCE_CONTINUE;
  self->naming_source = 0;
  return G_SOURCE_REMOVE;
}

static gboolean
on_tick (GtkWidget *widget, GdkFrameClock *clock, gpointer data G_GNUC_UNUSED)
{
  MotleyBoardView *self = MOTLEY_BOARD_VIEW (widget);

  if (motley_motion_advance (self->motion, gdk_frame_clock_get_frame_time (clock)))
    motley_board_view_refresh (self);
  gtk_widget_queue_draw (widget);
  if (!motley_motion_is_idle (self->motion))
    return G_SOURCE_CONTINUE;
  self->tick_id = 0;
  return G_SOURCE_REMOVE;
}

void
motley_board_view_refresh (MotleyBoardView *self)
{
  g_clear_object (&self->picture);
  gtk_widget_queue_draw (GTK_WIDGET (self));
  if (self->layout.n_panels == 0)
    return;

  motley_grids_update_looks (self->grids, &self->layout, look_of_cell, self);
  if (self->naming_source == 0)
    self->naming_source = g_idle_add (update_names, self);
  if (self->tick_id == 0 && !motley_motion_is_idle (self->motion))
    self->tick_id = gtk_widget_add_tick_callback (GTK_WIDGET (self), on_tick, NULL, NULL);
}

void
motley_board_view_set_cursor (MotleyBoardView *self, guint cell)
{
  g_autofree char *name = motley_describe_tile (motley_board_view_get_board (self), cell);

  self->cursor = cell;
  self->cursor_shown = TRUE;
  motley_compat_announce (GTK_WIDGET (self), name);
  motley_board_view_reveal (self, cell);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
motley_board_view_step_cursor (MotleyBoardView *self, MotleyAxis axis, int step)
{
  const MotleyShape *shape = &motley_board_view_get_board (self)->shape;
  guint coordinate = motley_shape_coordinate (shape, self->cursor, axis) + step;

  if (coordinate >= shape->size[axis])
    step = 0;
  motley_board_view_set_cursor (self,
                                self->cursor + step * (int) motley_shape_stride (shape, axis));
}

void
motley_board_view_nudge (MotleyBoardView *self, guint cell)
{
  if (!motley_board_view_can_animate (self))
    return;
  motley_motion_nudge (self->motion, cell);
  motley_board_view_refresh (self);
}

gboolean
motley_board_view_cancel (MotleyBoardView *self)
{
  gboolean had_something = self->typed[0] != '\0' || self->picked_cell != MOTLEY_NO_CELL;

  self->typed[0] = '\0';
  self->picked_cell = MOTLEY_NO_CELL;
  self->pressed_cell = MOTLEY_NO_CELL;
  gtk_widget_queue_draw (GTK_WIDGET (self));
  return had_something;
}

void
motley_board_view_take_explanation (MotleyBoardView *self, MotleyExplanation *explanation)
{
  if (explanation != NULL && self->explanation == NULL && explanation->focus != G_MAXUINT)
    motley_board_view_reveal (self, explanation->focus);
  g_clear_pointer (&self->explanation, motley_explanation_free);
  self->explanation = explanation;
  motley_board_view_refresh (self);
}

static void
on_changed (MotleyBoardView *self)
{
  const MotleyBoardMode *mode = motley_workspace_get_draft (self->workspace) != NULL
                                    ? &motley_edit_mode
                                    : play_modes[motley_board_view_get_board (self)->shape.family];
  gboolean has_playback = motley_workspace_get_playback (self->workspace) != NULL;
  MotleyMove hint;
  gboolean hint_shown = motley_board_view_get_hint (self, &hint);

  if (mode != self->mode)
    {
      motley_board_view_cancel (self);
      self->cursor_shown = mode == &motley_edit_mode;
    }
  if (mode != self->mode || has_playback != self->has_playback)
    gtk_widget_queue_resize (GTK_WIDGET (self));
  self->mode = mode;
  self->has_playback = has_playback;

  if (hint_shown != self->hint_shown)
    {
      if (hint_shown)
        motley_board_view_reveal (self, mode->locate (self, hint, TRUE));
      motley_handles_emphasise (self->handles, hint_shown ? &hint : NULL);
      gtk_widget_queue_draw (GTK_WIDGET (self));
    }
  self->hint_shown = hint_shown;
}

static void
on_moved (MotleyBoardView *self, const MotleyRun *run)
{
  const MotleyBoard *board = motley_board_view_get_board (self);
  double seconds = motley_motion_get_time_per_move (self->workspace);
  gboolean can_be_followed = seconds > 0;

  if (run != NULL && can_be_followed && motley_board_view_can_animate (self))
    self->mode->animate (self->motion, board, &self->layout, *run, seconds);
  else
    motley_motion_stop (self->motion);

  if (run != NULL && can_be_followed)
    motley_board_view_reveal (self, self->mode->locate (self, run->move, FALSE));
  else if (can_be_followed && motley_board_has_gap (board) &&
           motley_workspace_get_draft (self->workspace) == NULL)
    motley_board_view_reveal (self, board->gap);
  motley_board_view_refresh (self);
}

static void
on_won (MotleyBoardView *self)
{
  self->cursor_shown = FALSE;
  if (motley_board_view_can_animate (self))
    motley_motion_cheer (self->motion, &self->layout);
  motley_board_view_refresh (self);
}

static void
on_replaced (MotleyBoardView *self)
{
  const MotleyBoard *board = motley_board_view_get_board (self);
  const MotleyCut *cut = motley_viewpoint_get_cut (self->viewpoint);
  gboolean same_shape = motley_shape_equal (&cut->shape, &board->shape);
  char longest[16];

  /* Nothing may use the old layout, which is for another board. */
  self->layout.n_panels = 0;
  g_clear_pointer (&self->explanation, motley_explanation_free);
  motley_motion_stop (self->motion);
  motley_board_view_cancel (self);
  self->cursor = 0;
  self->cursor_shown = FALSE;
  self->painter.n_digits =
      g_snprintf (longest, sizeof longest, "%u", board->n_cells - 1 + board->rules->first_tile) +
      board->rules->has_backs;
  motley_grids_invalidate (self->grids);

  if (!same_shape)
    self->zoom = MOTLEY_ZOOM_READABLE;
  motley_viewpoint_set_cut (self->viewpoint, &board->shape,
                            same_shape ? cut->through : motley_cut_get_usual_axis (&board->shape),
                            board->gap);
  motley_board_view_centre_on (self, board->gap);
  on_changed (self);
}

static void
on_viewpoint_changed (MotleyBoardView *self)
{
  if (motley_viewpoint_get_cut (self->viewpoint)->through != self->layout.cut.through)
    motley_board_view_centre_on (self, motley_board_view_get_board (self)->gap);
  if (self->layout.n_panels <= 1)
    gtk_widget_queue_resize (GTK_WIDGET (self));
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
motley_board_view_attach (MotleyBoardView *self,
                          MotleyWorkspace *workspace,
                          MotleyViewpoint *viewpoint)
{
  self->workspace = workspace;
  self->viewpoint = viewpoint;
  g_signal_connect_object (workspace, "replaced", G_CALLBACK (on_replaced), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (workspace, "moved", G_CALLBACK (on_moved), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (workspace, "changed", G_CALLBACK (on_changed), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (workspace, "won", G_CALLBACK (on_won), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (viewpoint, "changed", G_CALLBACK (on_viewpoint_changed), self,
                           G_CONNECT_SWAPPED);
  on_replaced (self);
}

static void
motley_board_view_measure (GtkWidget *widget G_GNUC_UNUSED,
                           GtkOrientation orientation G_GNUC_UNUSED,
                           int for_size G_GNUC_UNUSED,
                           int *minimum,
                           int *natural,
                           int *minimum_baseline G_GNUC_UNUSED,
                           int *natural_baseline G_GNUC_UNUSED)
{
  *minimum = *natural = LEAST_SIZE;
}

static void
motley_board_view_size_allocate (GtkWidget *widget,
                                 int width,
                                 int height,
                                 int baseline G_GNUC_UNUSED)
{
  MotleyBoardView *self = MOTLEY_BOARD_VIEW (widget);

  motley_board_view_compute_layout (self, width, height);
  motley_grids_allocate (self->grids, &self->layout);
  motley_handles_allocate (self->handles, &self->layout);
  motley_board_view_refresh (self);
}

static void
motley_board_view_css_changed (GtkWidget *widget, GtkCssStyleChange *change)
{
  MotleyBoardView *self = MOTLEY_BOARD_VIEW (widget);
  MotleyPalette palette;

  GTK_WIDGET_CLASS (motley_board_view_parent_class)->css_changed (widget, change);
  palette = motley_palette_for_widget (widget);
  if (motley_palette_equal (&palette, &self->painter.palette))
    return;
  self->painter.palette = palette;
  motley_grids_invalidate (self->grids);
  motley_board_view_refresh (self);
}

static void
motley_board_view_get_property (GObject *object,
                                guint id,
                                GValue *value,
                                GParamSpec *pspec G_GNUC_UNUSED)
{
  if (id == PROP_HADJUSTMENT || id == PROP_VADJUSTMENT)
    g_value_set_object (value, MOTLEY_BOARD_VIEW (object)->adjustments[id - PROP_HADJUSTMENT]);
  else
    g_value_set_enum (value, GTK_SCROLL_MINIMUM);
}

static void
motley_board_view_set_property (GObject *object,
                                guint id,
                                const GValue *value,
                                GParamSpec *pspec G_GNUC_UNUSED)
{
  if (id == PROP_HADJUSTMENT || id == PROP_VADJUSTMENT)
    motley_board_view_set_adjustment (MOTLEY_BOARD_VIEW (object), id - PROP_HADJUSTMENT,
                                      g_value_get_object (value));
}

static void
motley_board_view_dispose (GObject *object)
{
  MotleyBoardView *self = MOTLEY_BOARD_VIEW (object);

  g_clear_handle_id (&self->naming_source, g_source_remove);
  motley_board_view_set_adjustment (self, GTK_ORIENTATION_HORIZONTAL, NULL);
  motley_board_view_set_adjustment (self, GTK_ORIENTATION_VERTICAL, NULL);
  g_clear_pointer (&self->grids, motley_grids_free);
  g_clear_pointer (&self->handles, motley_handles_free);
  g_clear_pointer (&self->motion, motley_motion_free);
  g_clear_pointer (&self->explanation, motley_explanation_free);
  g_clear_object (&self->painter.text);
  g_clear_object (&self->picture);
  G_OBJECT_CLASS (motley_board_view_parent_class)->dispose (object);
}

static void
activate_flip (GtkWidget *widget, const char *name G_GNUC_UNUSED, GVariant *flip)
{
  motley_workspace_click (MOTLEY_BOARD_VIEW (widget)->workspace,
                          (MotleyRun){ g_variant_get_uint16 (flip), 1 });
}

static void
motley_board_view_class_init (MotleyBoardViewClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->get_property = motley_board_view_get_property;
  object_class->set_property = motley_board_view_set_property;
  object_class->dispose = motley_board_view_dispose;
  widget_class->measure = motley_board_view_measure;
  widget_class->size_allocate = motley_board_view_size_allocate;
  widget_class->snapshot = motley_board_view_snapshot;
  widget_class->css_changed = motley_board_view_css_changed;

  g_object_class_override_property (object_class, PROP_HADJUSTMENT, "hadjustment");
  g_object_class_override_property (object_class, PROP_VADJUSTMENT, "vadjustment");
  g_object_class_override_property (object_class, PROP_HSCROLL_POLICY, "hscroll-policy");
  g_object_class_override_property (object_class, PROP_VSCROLL_POLICY, "vscroll-policy");
  gtk_widget_class_install_action (widget_class, "board.flip", "q", activate_flip);
  gtk_widget_class_set_css_name (widget_class, "board");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
motley_board_view_init (MotleyBoardView *self)
{
  GtkWidget *widget = GTK_WIDGET (self);

  self->painter.text = gtk_widget_create_pango_layout (widget, NULL);
  self->grids = motley_grids_new (widget, &self->painter);
  self->handles = motley_handles_new (widget);
  self->motion = motley_motion_new ();
  self->zoom = MOTLEY_ZOOM_READABLE;

  gtk_widget_set_focusable (widget, TRUE);
  gtk_widget_set_direction (widget, GTK_TEXT_DIR_LTR);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, _ ("Board"),
                                  -1);
  motley_board_view_add_controllers (self);
}
