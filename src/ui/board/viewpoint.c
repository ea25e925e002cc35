#include "ui/board/viewpoint.h"

#include "ui/solid/projection.h"

struct _MotleyViewpoint
{
  GObject parent_instance;

  MotleyCut cut;
  guint slice;
  MotleyTileStyle style;
  gboolean solid;
  double spread;
  gboolean concealed;
};

G_DEFINE_FINAL_TYPE (MotleyViewpoint, motley_viewpoint, G_TYPE_OBJECT)

enum
{
  PROP_COLORING = 1,
  PROP_PICTURE,
  PROP_NUMBERS,
  PROP_SOLID,
  PROP_SPREAD,
  PROP_CONCEALED,
  N_PROPS
};

static GParamSpec *props[N_PROPS];
static guint changed_signal;

static void
motley_viewpoint_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  MotleyViewpoint *self = MOTLEY_VIEWPOINT (object);

  if (id == PROP_PICTURE)
    g_value_set_object (value, self->style.picture);
  else if (id == PROP_SPREAD)
    g_value_set_double (value, self->spread);
  else if (id == PROP_CONCEALED)
    g_value_set_boolean (value, self->concealed);
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
motley_viewpoint_set_property (GObject *object,
                               guint id,
                               const GValue *value,
                               GParamSpec *pspec G_GNUC_UNUSED)
{
  MotleyViewpoint *self = MOTLEY_VIEWPOINT (object);

  if (id == PROP_COLORING)
    self->style.coloring = motley_coloring_from_string (g_value_get_string (value));
  else if (id == PROP_PICTURE)
    g_set_object (&self->style.picture, g_value_get_object (value));
  else if (id == PROP_NUMBERS)
    self->style.numbers = g_value_get_boolean (value);
  else if (id == PROP_SOLID)
    self->solid = g_value_get_boolean (value);
  else if (id == PROP_SPREAD)
    self->spread = g_value_get_double (value);
  else
    self->concealed = g_value_get_boolean (value);
  g_signal_emit (self, changed_signal, 0);
}

static void
motley_viewpoint_finalize (GObject *object)
{
  g_clear_object (&MOTLEY_VIEWPOINT (object)->style.picture);
  G_OBJECT_CLASS (motley_viewpoint_parent_class)->finalize (object);
}

static void
motley_viewpoint_class_init (MotleyViewpointClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GParamFlags writable = G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS;
  GParamFlags both = G_PARAM_READABLE | writable;

  object_class->get_property = motley_viewpoint_get_property;
  object_class->set_property = motley_viewpoint_set_property;
  object_class->finalize = motley_viewpoint_finalize;

  props[PROP_COLORING] = g_param_spec_string ("coloring", NULL, NULL, NULL, writable);
  props[PROP_PICTURE] = g_param_spec_object ("picture", NULL, NULL, MOTLEY_TYPE_PICTURE, both);
  props[PROP_NUMBERS] = g_param_spec_boolean ("numbers", NULL, NULL, TRUE, writable);
  props[PROP_SOLID] = g_param_spec_boolean ("solid", NULL, NULL, FALSE, writable);
  props[PROP_SPREAD] = g_param_spec_double ("spread", NULL, NULL, 0, 1, 0, both);
  props[PROP_CONCEALED] = g_param_spec_boolean ("concealed", NULL, NULL, FALSE, both);
  g_object_class_install_properties (object_class, N_PROPS, props);
  changed_signal = g_signal_new ("changed", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);
}

static void
motley_viewpoint_init (MotleyViewpoint *self)
{
  MotleyShape single_cell = motley_shape_sliding (1, 1, 1);

  self->cut = motley_cut_along (&single_cell, MOTLEY_AXIS_Z);
  self->style.numbers = TRUE;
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

const MotleyTileStyle *
motley_viewpoint_get_style (MotleyViewpoint *self)
{
  return &self->style;
}

gboolean
motley_viewpoint_is_concealed (MotleyViewpoint *self)
{
  return self->concealed;
}

gboolean
motley_viewpoint_shows_solid (MotleyViewpoint *self)
{
  return self->solid && motley_shape_suits_solid (&self->cut.shape);
}

double
motley_viewpoint_get_spread (MotleyViewpoint *self)
{
  return self->spread;
}
