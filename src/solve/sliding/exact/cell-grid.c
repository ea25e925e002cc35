#include "solve/sliding/exact/cell-grid.h"

static guint
stride (const MotleyCellGrid *grid, guint axis)
{
  return grid->step[2 * axis + 1];
}

guint
motley_cell_grid_get_coordinate (const MotleyCellGrid *grid, guint cell, guint axis)
{
  return cell / stride (grid, axis) % grid->size[axis];
}

static guint
cell_at (const MotleyCellGrid *grid, MotleyPoint point)
{
  guint cell = 0;

  for (guint axis = 0; axis < MOTLEY_N_AXES; axis++)
    cell += motley_point_get (point, axis) * stride (grid, axis);
  return cell;
}

MotleyCellGrid
motley_cell_grid_from_box (const MotleyBox *box)
{
  MotleyCellGrid grid = { .n_cells = 1, .n_ways = box->n_ways };

  for (guint axis = MOTLEY_N_AXES; axis-- > 0;)
    {
      grid.size[axis] = box->size[axis];
      grid.step[2 * axis] = -(int) grid.n_cells;
      grid.step[2 * axis + 1] = grid.n_cells;
      grid.n_cells *= box->size[axis];
    }
  grid.home = cell_at (&grid, box->points[box->home]);

  for (guint way = 0; way < grid.n_ways; way++)
    for (guint cell = 0; cell < grid.n_cells; cell++)
      if (motley_cell_grid_get_coordinate (&grid, cell, way / 2) !=
          (way % 2 ? grid.size[way / 2] - 1 : 0))
        grid.open[way] |= motley_cell_set_of (cell);
  return grid;
}

guint
motley_cell_grid_read_tiles (const MotleyCellGrid *grid,
                             const MotleyBox *box,
                             guint8 tiles[MOTLEY_CELL_GRID_MAX_CELLS])
{
  guint gap = cell_at (grid, box->points[box->gap]);

  for (guint cell = box->first; cell <= box->last; cell++)
    if (box->points[cell] != MOTLEY_WALL && cell != box->gap)
      tiles[cell_at (grid, box->points[cell])] = cell_at (grid, box->tiles[cell]);
  tiles[gap] = grid->home;
  return gap;
}

MotleyCellSet
motley_cell_grid_flood (const MotleyCellGrid *grid, MotleyCellSet blocked, guint cell)
{
  MotleyCellSet reached = motley_cell_set_of (cell), before;

  do
    {
      before = reached;
      for (guint way = 0; way < grid->n_ways; way += 2)
        {
          reached |= (reached & grid->open[way]) >> grid->step[way + 1] & ~blocked;
          reached |= (reached & grid->open[way + 1]) << grid->step[way + 1] & ~blocked;
        }
    }
  while (reached != before);
  return reached;
}

static MotleyCellSymmetry
make_symmetry (const MotleyCellGrid *grid, const guint8 axes[MOTLEY_N_AXES], guint mirrored_axes)
{
  MotleyCellSymmetry symmetry = { 0 };

  for (guint cell = 0; cell < grid->n_cells; cell++)
    for (guint axis = 0; axis < MOTLEY_N_AXES; axis++)
      {
        guint at = motley_cell_grid_get_coordinate (grid, cell, axes[axis]);

        if (mirrored_axes >> axis & 1)
          at = grid->size[axis] - 1 - at;
        symmetry.image[cell] += at * stride (grid, axis);
      }
  return symmetry;
}

guint
motley_cell_grid_list_symmetries (const MotleyCellGrid *grid,
                                  MotleyCellSymmetry symmetries[MOTLEY_CELL_GRID_MAX_SYMMETRIES])
{
  static const guint8 orders[][MOTLEY_N_AXES] = {
    { 0, 1, 2 }, { 1, 0, 2 }, { 1, 2, 0 }, { 2, 0, 1 }, { 0, 2, 1 }, { 2, 1, 0 },
  };
  guint count = 0;

  for (guint i = 0; i < G_N_ELEMENTS (orders); i++)
    if (grid->size[orders[i][0]] == grid->size[0] && grid->size[orders[i][1]] == grid->size[1])
      for (guint mirrored_axes = 0; mirrored_axes < 1u << grid->n_ways / 2; mirrored_axes++)
        symmetries[count++] = make_symmetry (grid, orders[i], mirrored_axes);
  return count;
}

MotleyCellSet
motley_cell_symmetry_apply (const MotleyCellSymmetry *symmetry, MotleyCellSet cells)
{
  MotleyCellSet image = 0;

  for (; cells != 0; cells &= cells - 1)
    image |= motley_cell_set_of (symmetry->image[motley_cell_set_first (cells)]);
  return image;
}

char *
motley_cell_grid_name_table (const MotleyCellGrid *grid, const char *format, ...)
{
  g_autofree char *rest = NULL;
  va_list arguments;

  va_start (arguments, format);
  rest = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  return g_strdup_printf ("slide-%ux%ux%u-%s", grid->size[0], grid->size[1], grid->size[2], rest);
}
