#include "ui/board/coloring.h"

#include "core/rules.h"

#define PLAIN_COLOR 0xf2dfb8

MotleyColoring
motley_coloring_from_string (const char *name)
{
  static const char *const names[] = { "layer", "row", "fringe", "none" };

  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    if (g_strcmp0 (name, names[i]) == 0)
      return i;
  return MOTLEY_COLORING_LAYER;
}

static MotleyAxis
choose_axis (MotleyColoring coloring, const MotleyShape *shape)
{
  if (shape->size[MOTLEY_AXIS_Z] > 1 &&
      (coloring == MOTLEY_COLORING_LAYER || shape->size[MOTLEY_AXIS_Y] == 1))
    return MOTLEY_AXIS_Z;
  return shape->size[MOTLEY_AXIS_Y] > 1 ? MOTLEY_AXIS_Y : MOTLEY_AXIS_X;
}

/* The turn of a snail that passes through @home. */
static guint
find_ring (const MotleyShape *shape, guint home)
{
  guint ring = MOTLEY_MAX_SIDE;

  for (guint axis = 0; axis < MOTLEY_N_AXES; axis++)
    if (shape->size[axis] > 1)
      {
        guint at = motley_shape_coordinate (shape, home, axis);

        ring = MIN (ring, MIN (at, shape->size[axis] - 1 - at));
      }
  return ring % MOTLEY_MAX_SIDE;
}

MotleyBands
motley_bands_for (MotleyColoring coloring, const MotleyBoard *board)
{
  MotleyBands bands = { coloring, board->shape, .axis = MOTLEY_N_AXES, .n_bands = 1 };
  guint core = motley_board_has_gap (board) ? motley_board_home (board, 0) : board->n_cells - 1;

  if (coloring == MOTLEY_COLORING_LAYER || coloring == MOTLEY_COLORING_ROW)
    {
      bands.axis = choose_axis (coloring, &board->shape);
      bands.n_bands = board->shape.size[bands.axis];
    }
  else if (coloring == MOTLEY_COLORING_FRINGE && board->shape.goal == MOTLEY_GOAL_SNAIL)
    {
      bands.n_bands = find_ring (&board->shape, core) + 1;
      return bands;
    }
  for (guint axis = 0; coloring == MOTLEY_COLORING_FRINGE && axis < MOTLEY_N_AXES; axis++)
    {
      guint at = motley_shape_coordinate (&board->shape, core, axis);

      bands.core[axis] = at;
      bands.n_bands = MAX (bands.n_bands, MAX (at, board->shape.size[axis] - 1 - at));
    }
  return bands;
}

guint
motley_bands_find (const MotleyBands *bands, guint home)
{
  guint shell = 1;

  if (bands->axis != MOTLEY_N_AXES)
    return motley_shape_coordinate (&bands->shape, home, bands->axis);
  if (bands->n_bands > 1 && bands->shape.goal == MOTLEY_GOAL_SNAIL)
    return find_ring (&bands->shape, home);
  for (guint axis = 0; bands->n_bands > 1 && axis < MOTLEY_N_AXES; axis++)
    {
      int offset = (int) (motley_shape_coordinate (&bands->shape, home, axis) - bands->core[axis]);

      shell = MAX (shell, (guint) ABS (offset));
    }
  return bands->n_bands - shell;
}

GdkRGBA
motley_bands_get_color (const MotleyBands *bands, guint band)
{
  if (bands->coloring == MOTLEY_COLORING_NONE)
    return motley_color_from_hex (PLAIN_COLOR);
  return motley_palette_ramp (band, bands->n_bands);
}
