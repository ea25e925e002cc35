#include "config.h"

#include "ui/board/cut.h"

#include <glib/gi18n.h>

MotleyCut
motley_cut_along (const MotleyShape *shape, MotleyAxis through)
{
  MotleyAxis across = through == MOTLEY_AXIS_X ? MOTLEY_AXIS_Z : MOTLEY_AXIS_X;
  MotleyAxis down = through == MOTLEY_AXIS_Y ? MOTLEY_AXIS_Z : MOTLEY_AXIS_Y;

  return (MotleyCut){
    .shape = *shape,
    .across = across,
    .down = down,
    .through = through,
    .n_columns = shape->size[across],
    .n_rows = shape->size[down],
    .n_slices = shape->size[through],
  };
}

MotleyAxis
motley_cut_get_usual_axis (const MotleyShape *shape)
{
  if (shape->size[MOTLEY_AXIS_Z] > 1 && shape->size[MOTLEY_AXIS_X] == 1)
    return MOTLEY_AXIS_X;
  if (shape->size[MOTLEY_AXIS_Z] > 1 && shape->size[MOTLEY_AXIS_Y] == 1)
    return MOTLEY_AXIS_Y;
  return MOTLEY_AXIS_Z;
}

guint
motley_cut_get_cell (const MotleyCut *cut, MotleyPlace place)
{
  return place.column * motley_shape_stride (&cut->shape, cut->across) +
         place.row * motley_shape_stride (&cut->shape, cut->down) +
         place.slice * motley_shape_stride (&cut->shape, cut->through);
}

MotleyPlace
motley_cut_get_place (const MotleyCut *cut, guint cell)
{
  return (MotleyPlace){
    .column = motley_shape_coordinate (&cut->shape, cell, cut->across),
    .row = motley_shape_coordinate (&cut->shape, cell, cut->down),
    .slice = motley_shape_coordinate (&cut->shape, cell, cut->through),
  };
}

char *
motley_cut_name_slice (const MotleyCut *cut, guint slice)
{
  if (cut->through == MOTLEY_AXIS_X)
    return g_strdup_printf (_ ("Column %u"), slice + 1);
  if (cut->through == MOTLEY_AXIS_Y)
    return g_strdup_printf (_ ("Row %u"), slice + 1);
  return g_strdup_printf (_ ("Layer %u"), slice + 1);
}
