/* Renaming the axes changes nothing about a puzzle, and mirroring all of them turns the gap-first
 * goal into the gap-last one. So the methods need to know one orientation only. Solved layers on
 * the far sides are left out: what remains has the same parity, so it is solvable by itself. */

#include "solve/sliding/box.h"

#define MARGIN 2 /* solved layers that are kept, as room to turn in */

/* The point of each of the board's cells, mirrored if need be. */
static MotleyPoint *
list_points (const MotleyBoard *board)
{
  gboolean mirrored = board->shape.goal == MOTLEY_GOAL_GAP_FIRST;
  MotleyPoint *points = g_new0 (MotleyPoint, board->n_cells);
  const guint *size = board->shape.size;
  guint cell = 0;

  for (guint z = 0; z < size[MOTLEY_AXIS_Z]; z++)
    for (guint y = 0; y < size[MOTLEY_AXIS_Y]; y++)
      for (guint x = 0; x < size[MOTLEY_AXIS_X]; x++, cell++)
        points[mirrored ? board->n_cells - 1 - cell : cell] =
            x | y << MOTLEY_POINT_BITS | z << 2 * MOTLEY_POINT_BITS;
  return points;
}

/* How the box lies in the board, for each axis of the box. */
typedef struct
{
  MotleyAxis axis;
  int start;
  guint size;
} Span;

static void
find_spans (const MotleyBoard *board,
            const MotleyPoint *points,
            gboolean whole,
            Span spans[MOTLEY_N_AXES])
{
  for (guint axis = 0; axis < MOTLEY_N_AXES; axis++)
    {
      int lowest = whole ? 0 : (int) board->shape.size[axis] - 1;
      guint place = axis;
      Span span = { .axis = axis };

      for (guint cell = 0; cell < board->n_cells && lowest > MARGIN; cell++)
        if (!motley_board_is_settled (board, cell))
          lowest = MIN (lowest, motley_point_get (points[cell], axis));
      span.start = MAX (lowest - MARGIN, 0);
      span.size = board->shape.size[axis] - span.start;

      for (; place > 0 && spans[place - 1].size < span.size; place--)
        spans[place] = spans[place - 1];
      spans[place] = span;
    }
}

/* MOTLEY_WALL if the point is outside the box. */
static inline MotleyPoint
map_point (MotleyPoint point, const Span spans[MOTLEY_N_AXES])
{
  MotleyPoint mapped = 0;

  for (guint axis = 0; axis < MOTLEY_N_AXES; axis++)
    {
      int coordinate = motley_point_get (point, spans[axis].axis) - spans[axis].start;

      if (coordinate < 0)
        return MOTLEY_WALL;
      mapped |= coordinate << (axis * MOTLEY_POINT_BITS);
    }
  return mapped;
}

/* One wall serves as the end of a line and the start of the next. A side of 1 needs none. */
static void
lay_out (MotleyBox *box, const Span spans[MOTLEY_N_AXES], gboolean mirrored)
{
  int stride = 1;

  for (guint axis = 0; axis < MOTLEY_N_AXES; axis++)
    {
      box->size[axis] = spans[axis].size;
      box->step[2 * axis] = -stride;
      box->step[2 * axis + 1] = stride;
      box->move_of_way[2 * axis] = motley_slide_along (spans[axis].axis, !mirrored);
      box->move_of_way[2 * axis + 1] = motley_slide_along (spans[axis].axis, mirrored);
      if (box->size[axis] > 1)
        {
          box->n_ways += 2;
          box->first = stride;
          stride *= box->size[axis] + 1;
        }
    }
  box->n_cells = box->first + stride;
  box->n_tiles = box->size[0] * box->size[1] * box->size[2] - 1;
}

static MotleyBox *
make_box (const MotleyBoard *board, gboolean whole)
{
  MotleyBox *box = g_new0 (MotleyBox, 1);
  g_autofree MotleyPoint *points = list_points (board);
  Span spans[MOTLEY_N_AXES];

  find_spans (board, points, whole, spans);
  lay_out (box, spans, board->shape.goal == MOTLEY_GOAL_GAP_FIRST);
  for (guint i = 0; i < board->n_cells; i++)
    points[i] = map_point (points[i], spans);

  box->points = g_new (MotleyPoint, box->n_cells);
  box->tiles = g_new (MotleyPoint, box->n_cells);
  for (guint cell = 0; cell < box->n_cells; cell++)
    box->points[cell] = box->tiles[cell] = MOTLEY_WALL;
  for (guint i = 0; i < board->n_cells; i++)
    if (points[i] != MOTLEY_WALL)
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

MotleyBox *
motley_box_new (const MotleyBoard *board)
{
  return make_box (board, FALSE);
}

MotleyBox *
motley_box_new_whole (const MotleyBoard *board)
{
  return make_box (board, TRUE);
}

MotleyBox *
motley_box_copy (const MotleyBox *box)
{
  MotleyBox *copy = g_memdup2 (box, sizeof *box);

  copy->points = g_memdup2 (box->points, box->n_cells * sizeof (MotleyPoint));
  copy->tiles = g_memdup2 (box->tiles, box->n_cells * sizeof (MotleyPoint));
  copy->moves = motley_move_list_new (&motley_sliding_rules);
  return copy;
}

void
motley_box_free (MotleyBox *box)
{
  motley_move_list_unref (box->moves);
  g_free (box->points);
  g_free (box->tiles);
  g_free (box);
}

guint64
motley_box_measure (const MotleyBox *box)
{
  guint64 total = 0;

  for (guint cell = box->first; cell <= box->last; cell++)
    if (cell != box->gap)
      total += motley_point_distance (box->tiles[cell], box->points[cell]);
  return total;
}
