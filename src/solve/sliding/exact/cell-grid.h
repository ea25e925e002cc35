#pragma once

#include "solve/sliding/box.h"

#define MOTLEY_CELL_GRID_MAX_CELLS 32
#define MOTLEY_CELL_GRID_MAX_SYMMETRIES 48

/* One bit for each cell of a grid. */
typedef guint32 MotleyCellSet;

/* The cells of a box that is small enough for tables. They are numbered slice by slice across the
 * longest axis, so that a run of numbers is a compact block. */
typedef struct
{
  guint size[MOTLEY_N_AXES]; /* longest first */
  guint n_cells;
  guint n_ways;
  guint home;                          /* the gap's */
  int step[MOTLEY_N_SLIDES];           /* from a cell to its neighbour, by way */
  MotleyCellSet open[MOTLEY_N_SLIDES]; /* the cells that have that neighbour */
} MotleyCellGrid;

/* Where a turn or reflection of the grid takes each cell. */
typedef struct
{
  guint8 image[MOTLEY_CELL_GRID_MAX_CELLS];
} MotleyCellSymmetry;

/* @box has at most MOTLEY_CELL_GRID_MAX_CELLS cells. */
MotleyCellGrid motley_cell_grid_from_box (const MotleyBox *box);

guint motley_cell_grid_get_coordinate (const MotleyCellGrid *grid, guint cell, guint axis);

/* Fills @tiles with the home of what each cell of @box holds, and returns the gap's cell. */
guint motley_cell_grid_read_tiles (const MotleyCellGrid *grid,
                                   const MotleyBox *box,
                                   guint8 tiles[MOTLEY_CELL_GRID_MAX_CELLS]);

/* The cells that a gap in @cell can reach without moving a tile in @blocked. */
MotleyCellSet
motley_cell_grid_flood (const MotleyCellGrid *grid, MotleyCellSet blocked, guint cell);

/* Returns how many there are. The first is the identity. */
guint
motley_cell_grid_list_symmetries (const MotleyCellGrid *grid,
                                  MotleyCellSymmetry symmetries[MOTLEY_CELL_GRID_MAX_SYMMETRIES]);

MotleyCellSet motley_cell_symmetry_apply (const MotleyCellSymmetry *symmetry, MotleyCellSet cells);

/* A name for the cache, such as "slide-4x4x1-" followed by @format. */
char *motley_cell_grid_name_table (const MotleyCellGrid *grid, const char *format, ...)
    G_GNUC_PRINTF (2, 3);

static inline MotleyCellSet
motley_cell_set_of (guint cell)
{
  return (MotleyCellSet) 1 << cell;
}

static inline gboolean
motley_cell_set_has (MotleyCellSet cells, guint cell)
{
  return cells >> cell & 1;
}

/* @cells is not empty. */
static inline guint
motley_cell_set_first (MotleyCellSet cells)
{
  return __builtin_ctz (cells);
}

static inline guint
motley_cell_set_count (MotleyCellSet cells)
{
  return __builtin_popcount (cells);
}

static inline MotleyCellSet
motley_cell_grid_all_cells (const MotleyCellGrid *grid)
{
  return ((guint64) 1 << grid->n_cells) - 1;
}
