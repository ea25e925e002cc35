/* Renaming the axes changes nothing about a puzzle, and mirroring all of them turns the gap-first
 * goal into the gap-last one. So the methods need to know one orientation only. */

#include "solve/sliding/box.h"

static void
sort_axes (const MotleyShape *shape, MotleyAxis axes[MOTLEY_N_AXES])
{
  for (guint axis = 0; axis < MOTLEY_N_AXES; axis++)
    {
      guint place = axis;

      for (; place > 0 && shape->size[axes[place - 1]] < shape->size[axis]; place--)
        axes[place] = axes[place - 1];
      axes[place] = axis;
    }
}

/* One wall serves as the end of a line and the start of the next. A side of 1 needs none. */
static void
lay_out (MotleyBox *box, const MotleyShape *shape, const MotleyAxis axes[MOTLEY_N_AXES])
{
  gboolean mirrored = shape->goal == MOTLEY_GOAL_GAP_FIRST;
  int stride = 1;

  box->n_ways = 2 * motley_shape_count_dimensions (shape);
  for (guint axis = 0; axis < MOTLEY_N_AXES; axis++)
    {
      box->size[axis] = shape->size[axes[axis]];
      box->step[2 * axis] = -stride;
      box->step[2 * axis + 1] = stride;
      box->move_of_way[2 * axis] = motley_slide_along (axes[axis], !mirrored);
      box->move_of_way[2 * axis + 1] = motley_slide_along (axes[axis], mirrored);
      if (box->size[axis] > 1)
        {
          box->first = stride;
          stride *= box->size[axis] + 1;
        }
    }
  box->n_cells = box->first + stride;
}

/* The point of each of the board's cells. */
static MotleyPoint *
list_points (const MotleyBoard *board, const MotleyAxis axes[MOTLEY_N_AXES])
{
  gboolean mirrored = board->shape.goal == MOTLEY_GOAL_GAP_FIRST;
  MotleyPoint *points = g_new0 (MotleyPoint, board->n_cells);
  const guint *size = board->shape.size;
  guint shift[MOTLEY_N_AXES], cell = 0;

  for (guint axis = 0; axis < MOTLEY_N_AXES; axis++)
    shift[axes[axis]] = axis * MOTLEY_POINT_BITS;

  for (guint z = 0; z < size[MOTLEY_AXIS_Z]; z++)
    for (guint y = 0; y < size[MOTLEY_AXIS_Y]; y++)
      for (guint x = 0; x < size[MOTLEY_AXIS_X]; x++, cell++)
        points[mirrored ? board->n_cells - 1 - cell : cell] =
            x << shift[MOTLEY_AXIS_X] | y << shift[MOTLEY_AXIS_Y] | z << shift[MOTLEY_AXIS_Z];
  return points;
}

MotleyBox *
motley_box_new (const MotleyBoard *board)
{
  MotleyBox *box = g_new0 (MotleyBox, 1);
  g_autofree MotleyPoint *points = NULL;
  MotleyAxis axes[MOTLEY_N_AXES];

  sort_axes (&board->shape, axes);
  lay_out (box, &board->shape, axes);
  points = list_points (board, axes);

  box->n_tiles = board->n_cells - 1;
  box->points = g_new (MotleyPoint, box->n_cells);
  box->tiles = g_new (MotleyPoint, box->n_cells);
  for (guint cell = 0; cell < box->n_cells; cell++)
    box->points[cell] = box->tiles[cell] = MOTLEY_WALL;
  for (guint i = 0; i < board->n_cells; i++)
    {
      guint cell = motley_box_cell_at (box, points[i]);

      box->points[cell] = points[i];
      box->tiles[cell] = points[motley_board_home (board, board->cells[i])];
    }
  box->gap = motley_box_cell_at (box, points[board->gap]);
  box->last = motley_box_cell_at (box, points[motley_board_home (board, 0)]);
  box->moves = motley_move_list_new (board->rules);
  return box;
}

void
motley_box_free (MotleyBox *box)
{
  motley_move_list_unref (box->moves);
  g_free (box->points);
  g_free (box->tiles);
  g_free (box);
}
