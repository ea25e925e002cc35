#include "config.h"

#include "ui/solid/solid-canvas.h"

#include <glib/gi18n.h>
#include <math.h>

#include "core/sliding.h"
#include "ui/appearance.h"
#include "ui/board/motion.h"
#include "ui/solid/backing.h"
#include "ui/solid/orbit.h"
#include "ui/widgets.h"

#define SPREAD_PER_STEP 0.1
#define SLIDE_SECONDS 0.2
#define NUDGE_SECONDS 0.25
#define FADE_SECONDS 0.15

/* A playback turns the box no more often than this, nor so soon after the player has. */
#define MICROSECONDS_BETWEEN_TURNS 2000000

/* A large box shows only the numbers that matter until it has been still for this long. */
#define MOST_CELLS_READ_IN_MOTION 200
#define SETTLING_MICROSECONDS 150000

struct _MotleySolidCanvas
{
  MotleyCanvas parent_instance;

  MotleyOrbit orbit;

  MotleyEffect effect; /* a MOVE or a NUDGE, while its progress is under 1 */
  double effect_seconds, effect_progress;

  MotleySolid *solid; /* as last drawn; NULL after a change of board or style */
  MotleyBacking *backing;
  double fade; /* how far opacities may go before the next drawing */
  gboolean is_fading;
  gint64 settled_at;
  gint64 frame_time;
  guint tick_id;
};

G_DEFINE_FINAL_TYPE (MotleySolidCanvas, motley_solid_canvas, MOTLEY_TYPE_CANVAS)

static const MotleyScene *
scene_of (MotleySolidCanvas *self)
{
  return motley_canvas_get_scene (MOTLEY_CANVAS (self));
}

static const MotleyBoard *
board_of (MotleySolidCanvas *self)
{
  return motley_scene_get_board (scene_of (self));
}

static MotleySolid *
arrange (MotleySolidCanvas *self)
{
  MotleyProjection projection = motley_orbit_project (&self->orbit);

  return motley_solid_new (&projection, board_of (self));
}

static gboolean
on_tick (GtkWidget *widget, GdkFrameClock *clock, gpointer data G_GNUC_UNUSED)
{
  MotleySolidCanvas *self = MOTLEY_SOLID_CANVAS (widget);
  gint64 now = gdk_frame_clock_get_frame_time (clock);
  double seconds = self->frame_time > 0 ? (now - self->frame_time) / 1e6 : 1 / 60.0;
  gboolean moving = motley_orbit_glide (&self->orbit, seconds);

  self->frame_time = now;
  self->fade += seconds / FADE_SECONDS;
  if (self->effect_progress < 1)
    self->effect_progress += seconds / self->effect_seconds;
  gtk_widget_queue_draw (widget);
  if (moving || self->effect_progress < 1 || self->is_fading)
    return G_SOURCE_CONTINUE;
  self->tick_id = 0;
  self->frame_time = 0;
  return G_SOURCE_REMOVE;
}

static void
start_moving (MotleySolidCanvas *self)
{
  gtk_widget_queue_draw (GTK_WIDGET (self));
  self->is_fading = TRUE;
  if (!motley_wants_animation (GTK_WIDGET (self)))
    {
      self->orbit.now = self->orbit.goal;
      self->fade = 1;
    }
  else if (self->tick_id == 0)
    self->tick_id = gtk_widget_add_tick_callback (GTK_WIDGET (self), on_tick, NULL, NULL);
}

static void
motley_solid_canvas_update (MotleyCanvas *canvas, MotleyChange change)
{
  MotleySolidCanvas *self = MOTLEY_SOLID_CANVAS (canvas);

  motley_orbit_set_spread (&self->orbit, motley_viewpoint_get_spread (scene_of (self)->viewpoint));
  if (change >= MOTLEY_CHANGE_STYLE)
    g_clear_pointer (&self->solid, motley_solid_free);
  if (change == MOTLEY_CHANGE_BOARD)
    {
      self->effect_progress = 1;
      motley_orbit_aim (&self->orbit, board_of (self));
    }
  start_moving (self);
}

static void
motley_solid_canvas_animate (MotleyCanvas *canvas, const MotleyEffect *effect)
{
  MotleySolidCanvas *self = MOTLEY_SOLID_CANVAS (canvas);
  gboolean moves = effect->kind == MOTLEY_EFFECT_MOVE;

  if (effect->kind == MOTLEY_EFFECT_CHEER)
    motley_orbit_spin (&self->orbit);
  else
    {
      self->effect = *effect;
      self->effect_seconds = moves ? MIN (SLIDE_SECONDS, effect->most_seconds) : NUDGE_SECONDS;
      self->effect_progress = moves || effect->kind == MOTLEY_EFFECT_NUDGE ? 0 : 1;
    }
  start_moving (self);
}

static gboolean
shows_movers (MotleySolidCanvas *self)
{
  return motley_marking_find (&scene_of (self)->marking, MOTLEY_MARK_GAP) != NULL;
}

/* Input can come faster than frames, so this goes by the board as it now is. */
static guint
motley_solid_canvas_pick (MotleyCanvas *canvas, graphene_point_t point)
{
  MotleySolidCanvas *self = MOTLEY_SOLID_CANVAS (canvas);
  const MotleyBoard *board = board_of (self);
  g_autoptr (MotleySolid) solid = NULL;

  if (self->solid != NULL && self->solid->blocks[board->gap].look.empty)
    {
      self->solid->board = board;
      return motley_solid_pick (self->solid, point);
    }
  solid = arrange (self);
  motley_solid_open (solid, &scene_of (self)->marking, shows_movers (self));
  return motley_solid_pick (solid, point);
}

static guint
motley_solid_canvas_get_middle (MotleyCanvas *canvas)
{
  return board_of (MOTLEY_SOLID_CANVAS (canvas))->gap;
}

static void
turn_towards (MotleySolidCanvas *self, guint cell)
{
  motley_orbit_turn_towards (&self->orbit, board_of (self), cell,
                             motley_slide_get_axis (self->effect.run.move));
  start_moving (self);
}

static void
motley_solid_canvas_reveal (MotleyCanvas *canvas, guint cell)
{
  MotleySolidCanvas *self = MOTLEY_SOLID_CANVAS (canvas);

  self->orbit.goal.focus = motley_spot_of_cell (&board_of (self)->shape, cell);
  if (motley_workspace_get_playback (scene_of (self)->workspace) != NULL &&
      motley_wants_animation (GTK_WIDGET (self)) &&
      g_get_monotonic_time () - self->orbit.turned_at > MICROSECONDS_BETWEEN_TURNS)
    turn_towards (self, cell);
  start_moving (self);
}

static void
motley_solid_canvas_close_in (MotleyCanvas *canvas, guint cell, const graphene_point_t *point)
{
  if (point == NULL)
    turn_towards (MOTLEY_SOLID_CANVAS (canvas), cell);
}

static gboolean
motley_solid_canvas_can_pan (MotleyCanvas *canvas G_GNUC_UNUSED)
{
  return TRUE;
}

static void
motley_solid_canvas_pan (MotleyCanvas *canvas, double dx, double dy)
{
  MotleySolidCanvas *self = MOTLEY_SOLID_CANVAS (canvas);

  motley_orbit_drag (&self->orbit, dx, dy);
  start_moving (self);
}

static void
spread_by (MotleySolidCanvas *self, double n_steps)
{
  g_object_set (scene_of (self)->viewpoint, "spread",
                CLAMP (self->orbit.goal.pose.spread + n_steps * SPREAD_PER_STEP, 0, 1), NULL);
}

static void
motley_solid_canvas_pan_by_key (MotleyCanvas *canvas, MotleyAxis axis, int step)
{
  MotleySolidCanvas *self = MOTLEY_SOLID_CANVAS (canvas);

  if (axis == MOTLEY_AXIS_Z)
    spread_by (self, -step);
  else
    motley_orbit_step (&self->orbit, (axis == MOTLEY_AXIS_X) * step,
                       (axis == MOTLEY_AXIS_Y) * step);
  start_moving (self);
}

static gboolean
motley_solid_canvas_scroll (MotleyCanvas *canvas, double dx G_GNUC_UNUSED, double dy)
{
  spread_by (MOTLEY_SOLID_CANVAS (canvas), -dy);
  return TRUE;
}

static void
motley_solid_canvas_zoom (MotleyCanvas *canvas,
                          double factor,
                          const graphene_point_t *anchor G_GNUC_UNUSED)
{
  MotleySolidCanvas *self = MOTLEY_SOLID_CANVAS (canvas);

  motley_orbit_zoom (&self->orbit, factor);
  start_moving (self);
}

static void
motley_solid_canvas_fit (MotleyCanvas *canvas)
{
  MotleySolidCanvas *self = MOTLEY_SOLID_CANVAS (canvas);

  motley_orbit_fit (&self->orbit);
  start_moving (self);
}

static void
motley_solid_canvas_orient (MotleyCanvas *canvas, MotleyAxis *axis, int *step)
{
  motley_orbit_orient (&MOTLEY_SOLID_CANVAS (canvas)->orbit, axis, step);
}

static void
motley_solid_canvas_size_allocate (GtkWidget *widget,
                                   int width,
                                   int height,
                                   int baseline G_GNUC_UNUSED)
{
  MotleySolidCanvas *self = MOTLEY_SOLID_CANVAS (widget);

  motley_orbit_set_room (&self->orbit, width, height);
  g_clear_pointer (&self->solid, motley_solid_free);
}

/* It comes closed, to be seen for the cube that it is, and then opens. */
static void
motley_solid_canvas_map (GtkWidget *widget)
{
  MotleySolidCanvas *self = MOTLEY_SOLID_CANVAS (widget);

  GTK_WIDGET_CLASS (motley_solid_canvas_parent_class)->map (widget);
  motley_orbit_unfold (&self->orbit);
  start_moving (self);
}

static void
fade_from (MotleySolidCanvas *self, MotleySolid *solid)
{
  self->is_fading = FALSE;
  for (guint cell = 0; self->solid != NULL && self->tick_id != 0 && cell < solid->board->n_cells;
       cell++)
    {
      MotleyBlock *block = &solid->blocks[cell];
      float before = self->solid->blocks[cell].opacity;

      /* What must be in sight is so at once. */
      if (block->is_wanted || fabsf (block->opacity - before) <= self->fade)
        continue;
      block->opacity = before + copysignf (self->fade, block->opacity - before);
      self->is_fading = TRUE;
    }
  self->fade = 0;
}

static void
blur_motion (MotleySolidCanvas *self, MotleySolid *solid)
{
  gint64 now = g_get_monotonic_time ();
  gboolean is_crowded = solid->board->n_cells > MOST_CELLS_READ_IN_MOTION;

  if (self->solid == NULL || self->tick_id == 0 ||
      (!is_crowded && scene_of (self)->painter.style.picture == NULL))
    return;
  if (!motley_solid_same_view (solid, self->solid))
    self->settled_at = now + SETTLING_MICROSECONDS;
  if (now >= self->settled_at)
    return;
  for (guint cell = 0; cell < solid->board->n_cells; cell++)
    {
      solid->blocks[cell].look.hurried = !is_crowded;
      solid->blocks[cell].shown_faces *= !is_crowded || solid->blocks[cell].is_wanted;
    }
  self->is_fading = TRUE;
}

static void
motley_solid_canvas_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  MotleySolidCanvas *self = MOTLEY_SOLID_CANVAS (widget);
  const MotleyScene *scene = scene_of (self);
  MotleySolid *solid = arrange (self);
  double progress = self->effect_progress;

  for (guint cell = 0; cell < solid->board->n_cells; cell++)
    solid->blocks[cell].look = motley_scene_get_look (scene, cell);
  motley_solid_open (solid, &scene->marking, shows_movers (self));
  fade_from (self, solid);
  motley_solid_expose (solid);
  blur_motion (self, solid);
  if (progress < 1 && self->effect.kind == MOTLEY_EFFECT_MOVE)
    motley_solid_rewind (solid, self->effect.run, motley_ease_out (progress));
  else if (progress < 1)
    solid->blocks[self->effect.cell].point.x +=
        sin (progress * 4 * G_PI) * (1 - progress) * solid->projection.scale * 0.06;

  motley_backing_update (self->backing, solid, self->solid, &scene->painter);
  motley_backing_snapshot (self->backing, snapshot);
  motley_solid_paint_marks (solid, &scene->painter, &(MotleyPaper){ .snapshot = snapshot },
                            &scene->marking);
  g_clear_pointer (&self->solid, motley_solid_free);
  self->solid = solid;
}

MotleyPose
motley_solid_canvas_get_pose (MotleySolidCanvas *self)
{
  return self->orbit.goal.pose;
}

static void
motley_solid_canvas_finalize (GObject *object)
{
  MotleySolidCanvas *self = MOTLEY_SOLID_CANVAS (object);

  g_clear_pointer (&self->solid, motley_solid_free);
  motley_backing_free (self->backing);
  G_OBJECT_CLASS (motley_solid_canvas_parent_class)->finalize (object);
}

static void
motley_solid_canvas_class_init (MotleySolidCanvasClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  MotleyCanvasClass *canvas_class = MOTLEY_CANVAS_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = motley_solid_canvas_finalize;
  widget_class->map = motley_solid_canvas_map;
  widget_class->size_allocate = motley_solid_canvas_size_allocate;
  widget_class->snapshot = motley_solid_canvas_snapshot;
  canvas_class->update = motley_solid_canvas_update;
  canvas_class->animate = motley_solid_canvas_animate;
  canvas_class->pick = motley_solid_canvas_pick;
  canvas_class->get_middle = motley_solid_canvas_get_middle;
  canvas_class->reveal = motley_solid_canvas_reveal;
  canvas_class->close_in = motley_solid_canvas_close_in;
  canvas_class->can_pan = motley_solid_canvas_can_pan;
  canvas_class->pan = motley_solid_canvas_pan;
  canvas_class->pan_by_key = motley_solid_canvas_pan_by_key;
  canvas_class->zoom = motley_solid_canvas_zoom;
  canvas_class->fit = motley_solid_canvas_fit;
  canvas_class->orient = motley_solid_canvas_orient;
  canvas_class->scroll = motley_solid_canvas_scroll;
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void
motley_solid_canvas_init (MotleySolidCanvas *self)
{
  self->backing = motley_backing_new (GTK_WIDGET (self));
  motley_orbit_init (&self->orbit);
  motley_widget_set_accessible_name (self, _ ("Solid cube"));
}
