#include "ui/board/canvas.h"

#include "ui/appearance.h"

#define LEAST_SIZE 120

typedef struct
{
  const MotleyScene *scene;
} MotleyCanvasPrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (MotleyCanvas, motley_canvas, GTK_TYPE_WIDGET)

static void
motley_canvas_measure (GtkWidget *widget G_GNUC_UNUSED,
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
motley_canvas_class_init (MotleyCanvasClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->measure = motley_canvas_measure;
  gtk_widget_class_set_css_name (widget_class, "canvas");
}

static void
motley_canvas_init (MotleyCanvas *self)
{
  gtk_widget_set_direction (GTK_WIDGET (self), GTK_TEXT_DIR_LTR);
}

MotleyCanvas *
motley_canvas_new (GType type, const MotleyScene *scene)
{
  MotleyCanvas *self = g_object_new (type, NULL);
  MotleyCanvasPrivate *priv = motley_canvas_get_instance_private (self);

  priv->scene = scene;
  motley_canvas_update (self, MOTLEY_CHANGE_BOARD);
  return self;
}

const MotleyScene *
motley_canvas_get_scene (MotleyCanvas *self)
{
  MotleyCanvasPrivate *priv = motley_canvas_get_instance_private (self);

  return priv->scene;
}

void
motley_canvas_animate (MotleyCanvas *self, MotleyEffect effect)
{
  if (!motley_wants_animation (GTK_WIDGET (self)))
    effect.kind = MOTLEY_EFFECT_JUMP;
  MOTLEY_CANVAS_GET_CLASS (self)->animate (self, &effect);
}

void
motley_canvas_update (MotleyCanvas *self, MotleyChange change)
{
  MOTLEY_CANVAS_GET_CLASS (self)->update (self, change);
}

guint
motley_canvas_pick (MotleyCanvas *self, graphene_point_t point)
{
  return MOTLEY_CANVAS_GET_CLASS (self)->pick (self, point);
}

guint
motley_canvas_get_middle (MotleyCanvas *self)
{
  return MOTLEY_CANVAS_GET_CLASS (self)->get_middle (self);
}

void
motley_canvas_reveal (MotleyCanvas *self, guint cell)
{
  MotleyViewpoint *viewpoint = motley_canvas_get_scene (self)->viewpoint;

  motley_viewpoint_set_slice (
      viewpoint, motley_cut_get_place (motley_viewpoint_get_cut (viewpoint), cell).slice);
  MOTLEY_CANVAS_GET_CLASS (self)->reveal (self, cell);
}

void
motley_canvas_close_in (MotleyCanvas *self, guint cell, const graphene_point_t *point)
{
  MOTLEY_CANVAS_GET_CLASS (self)->close_in (self, cell, point);
}

gboolean
motley_canvas_can_pan (MotleyCanvas *self)
{
  return MOTLEY_CANVAS_GET_CLASS (self)->can_pan (self);
}

void
motley_canvas_pan (MotleyCanvas *self, double dx, double dy)
{
  MOTLEY_CANVAS_GET_CLASS (self)->pan (self, dx, dy);
}

void
motley_canvas_pan_by_key (MotleyCanvas *self, MotleyAxis axis, int step)
{
  MOTLEY_CANVAS_GET_CLASS (self)->pan_by_key (self, axis, step);
}

void
motley_canvas_zoom (MotleyCanvas *self, double factor, const graphene_point_t *anchor)
{
  MOTLEY_CANVAS_GET_CLASS (self)->zoom (self, factor, anchor);
}

void
motley_canvas_fit (MotleyCanvas *self)
{
  MOTLEY_CANVAS_GET_CLASS (self)->fit (self);
}

void
motley_canvas_orient (MotleyCanvas *self, MotleyAxis *axis, int *step)
{
  MOTLEY_CANVAS_GET_CLASS (self)->orient (self, axis, step);
}

double
motley_canvas_pull (MotleyCanvas *self, guint cell, double dx, double dy)
{
  MotleyCanvasClass *class = MOTLEY_CANVAS_GET_CLASS (self);

  return class->pull != NULL ? class->pull (self, cell, dx, dy) : 0;
}

gboolean
motley_canvas_scroll (MotleyCanvas *self, double dx, double dy)
{
  MotleyCanvasClass *class = MOTLEY_CANVAS_GET_CLASS (self);

  return class->scroll != NULL && class->scroll (self, dx, dy);
}
