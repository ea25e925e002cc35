#include "ui/board/viewpoint.h"

struct _MotleyViewpoint
{
  GObject parent_instance;

  MotleyCut cut;
  guint slice;
};

G_DEFINE_FINAL_TYPE (MotleyViewpoint, motley_viewpoint, G_TYPE_OBJECT)

static guint changed_signal;

static void
motley_viewpoint_class_init (MotleyViewpointClass *klass)
{
  changed_signal = g_signal_new ("changed", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);
}

static void
motley_viewpoint_init (MotleyViewpoint *self)
{
  MotleyShape single_cell = motley_shape_sliding (1, 1, 1);

  self->cut = motley_cut_along (&single_cell, MOTLEY_AXIS_Z);
}

MotleyViewpoint *
motley_viewpoint_new (void)
{
  return g_object_new (MOTLEY_TYPE_VIEWPOINT, NULL);
}

const MotleyCut *
motley_viewpoint_get_cut (MotleyViewpoint *self)
{
  return &self->cut;
}

void
motley_viewpoint_set_cut (MotleyViewpoint *self,
                          const MotleyShape *shape,
                          MotleyAxis through,
                          guint cell)
{
  self->cut = motley_cut_along (shape, through);
  self->slice = motley_cut_get_place (&self->cut, cell).slice;
  g_signal_emit (self, changed_signal, 0);
}

guint
motley_viewpoint_get_slice (MotleyViewpoint *self)
{
  return self->slice;
}

void
motley_viewpoint_set_slice (MotleyViewpoint *self, int slice)
{
  guint clamped = CLAMP (slice, 0, (int) self->cut.n_slices - 1);

  if (clamped == self->slice)
    return;
  self->slice = clamped;
  g_signal_emit (self, changed_signal, 0);
}

void
motley_viewpoint_step_slice (MotleyViewpoint *self, int step)
{
  motley_viewpoint_set_slice (self, (int) self->slice + step);
}
