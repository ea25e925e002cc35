#include "ui/board/flat/cell.h"

struct _MotleyCell
{
  GObject parent_instance;

  MotleyLook look;
  char *name;
  guint named_cell;
  gint32 named_tile;
};

G_DEFINE_FINAL_TYPE (MotleyCell, motley_cell, G_TYPE_OBJECT)

enum
{
  PROP_LOOK = 1,
  PROP_NAME,
  N_PROPS
};

static GParamSpec *props[N_PROPS];

static void
motley_cell_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec G_GNUC_UNUSED)
{
  MotleyCell *self = MOTLEY_CELL (object);

  if (id == PROP_LOOK)
    g_value_set_pointer (value, &self->look);
  else
    g_value_set_string (value, self->name);
}

static void
motley_cell_finalize (GObject *object)
{
  g_free (MOTLEY_CELL (object)->name);
  G_OBJECT_CLASS (motley_cell_parent_class)->finalize (object);
}

static void
motley_cell_class_init (MotleyCellClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GParamFlags flags = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;

  object_class->get_property = motley_cell_get_property;
  object_class->finalize = motley_cell_finalize;
  props[PROP_LOOK] = g_param_spec_pointer ("look", NULL, NULL, flags);
  props[PROP_NAME] = g_param_spec_string ("name", NULL, NULL, NULL, flags);
  g_object_class_install_properties (object_class, N_PROPS, props);
}

static void
motley_cell_init (MotleyCell *self)
{
  self->look.empty = TRUE;
  self->named_cell = MOTLEY_NO_CELL;
}

MotleyCell *
motley_cell_new (void)
{
  return g_object_new (MOTLEY_TYPE_CELL, NULL);
}

const MotleyLook *
motley_cell_get_look (MotleyCell *self)
{
  return &self->look;
}

void
motley_cell_set_look (MotleyCell *self, const MotleyLook *look)
{
  if (motley_look_equal (&self->look, look))
    return;
  self->look = *look;
  g_object_notify_by_pspec (G_OBJECT (self), props[PROP_LOOK]);
}

const char *
motley_cell_get_name (MotleyCell *self)
{
  return self->name;
}

gboolean
motley_cell_name_after (MotleyCell *self, const MotleyScene *scene, guint cell)
{
  if (self->named_cell == cell && self->named_tile == motley_scene_get_tile (scene, cell))
    return FALSE;

  self->named_cell = cell;
  self->named_tile = motley_scene_get_tile (scene, cell);
  g_free (self->name);
  self->name = motley_scene_describe (scene, cell);
  g_object_notify_by_pspec (G_OBJECT (self), props[PROP_NAME]);
  return TRUE;
}

void
motley_cell_invalidate (MotleyCell *self)
{
  self->named_cell = MOTLEY_NO_CELL;
  g_object_notify_by_pspec (G_OBJECT (self), props[PROP_LOOK]);
}
