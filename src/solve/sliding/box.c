/* Renaming or mirroring the axes changes nothing about a puzzle, so the methods need to know one
 * orientation only. Solved layers at the sides may be left out: what remains has the same parity,
 * so it is solvable by itself.
 *
 * Filling a box in order needs the gap's home in the last corner. Any other goal is a short walk of
 * the gap from one that has it there. So such a box aims at that one, and ends with the walk back.
 */

#include "solve/sliding/box.h"

#include "solve/deadline.h"

#define MARGIN 2 /* solved layers that are kept, as room to turn in */
#define NANOSECONDS_PER_CELL 15

/* The point of each of the board's cells. */
static MotleyPoint *
list_points (const MotleyBoard *board)
{
  MotleyPoint *points = g_new0 (MotleyPoint, board->n_cells);
  const guint *size = board->shape.size;
  guint cell = 0;

  for (guint z = 0; z < size[MOTLEY_AXIS_Z]; z++)
    for (guint y = 0; y < size[MOTLEY_AXIS_Y]; y++)
      for (guint x = 0; x < size[MOTLEY_AXIS_X]; x++)
        points[cell++] = x | y << MOTLEY_POINT_BITS | z << 2 * MOTLEY_POINT_BITS;
  return points;
}

/* How the box lies in the board, for each axis of the box. */
typedef struct
{
  MotleyAxis axis;
  int start;     /* the board's coordinate where the box has 0 */
  int direction; /* -1 if mirrored, otherwise 1 */
  int size;
  int home; /* the gap's, in the box */
} Span;

static Span
find_span (const MotleyBoard *board, const MotleyPoint *points, MotleyAxis axis, gboolean whole)
{
  int home = motley_point_get (points[motley_board_home (board, 0)], axis);
  int end = (int) board->shape.size[axis] - 1;
  int low = whole ? 0 : home, high = whole ? end : home;

  for (guint cell = 0; cell < board->n_cells && (low > MARGIN || high < end - MARGIN); cell++)
    if (!motley_board_is_settled (board, cell))
      {
        low = MIN (low, motley_point_get (points[cell], axis));
        high = MAX (high, motley_point_get (points[cell], axis));
      }
  low = MAX (low - MARGIN, 0);
  high = MIN (high + MARGIN, end);
  if (home - low < high - home)
    return (Span){ axis, high, -1, high - low + 1, high - home };
  return (Span){ axis, low, 1, high - low + 1, home - low };
}

static gboolean
comes_before (const Span *a, const Span *b)
{
  return a->size != b->size ? a->size > b->size : a->home > b->home;
}

static void
find_spans (const MotleyBoard *board,
            const MotleyPoint *points,
            gboolean whole,
            Span spans[MOTLEY_N_AXES])
{
  for (guint axis = 0; axis < MOTLEY_N_AXES; axis++)
    {
      Span span = find_span (board, points, axis, whole);
      guint place = axis;

      for (; place > 0 && comes_before (&span, &spans[place - 1]); place--)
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
      const Span *span = &spans[axis];
      int coordinate = (motley_point_get (point, span->axis) - span->start) * span->direction;

      if (coordinate < 0 || coordinate >= span->size)
        return MOTLEY_WALL;
      mapped |= coordinate << (axis * MOTLEY_POINT_BITS);
    }
  return mapped;
}

/* One wall serves as the end of a line and the start of the next. A side of 1 needs none. */
static void
lay_out (MotleyBox *box, const Span spans[MOTLEY_N_AXES])
{
  int stride = 1;

  for (guint axis = 0; axis < MOTLEY_N_AXES; axis++)
    {
      box->size[axis] = spans[axis].size;
      box->step[2 * axis] = -stride;
      box->step[2 * axis + 1] = stride;
      box->move_of_way[2 * axis] = motley_slide_along (spans[axis].axis, spans[axis].direction > 0);
      box->move_of_way[2 * axis + 1] =
          motley_slide_along (spans[axis].axis, spans[axis].direction < 0);
      if (box->size[axis] > 1)
        {
          box->n_ways += 2;
          box->first = stride;
          stride *= box->size[axis] + 1;
        }
    }
  box->last = box->first;
  for (guint axis = 0; axis < MOTLEY_N_AXES; axis++)
    box->last += (box->size[axis] - 1) * motley_box_stride (box, axis);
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
  lay_out (box, spans);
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
  box->home = box->end = motley_box_cell_at (box, points[motley_board_home (board, 0)]);
  box->moves = motley_move_list_new (board->rules);
  motley_work_count ((guint64) board->n_cells * NANOSECONDS_PER_CELL);
  return box;
}

MotleyBox *
motley_box_new (const MotleyBoard *board)
{
  MotleyBox *box = motley_box_new_trimmed (board);

  motley_box_aim_at_corner (box);
  return box;
}

MotleyBox *
motley_box_new_trimmed (const MotleyBoard *board)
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
  for (gsize i = 0; i < motley_move_list_get_length (box->moves); i++)
    motley_move_list_push (copy->moves, motley_move_list_get (box->moves, i));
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

/* The walk from @end to the last cell takes the axes in order. Each tile on it, other than in @end,
 * is left one step back. */
static MotleyPoint
shift_along_walk (MotleyPoint tile, MotleyPoint end, MotleyPoint last)
{
  for (guint axis = 0; axis < MOTLEY_N_AXES; axis++)
    {
      MotleyPoint unit = 1U << (axis * MOTLEY_POINT_BITS);
      int along = motley_point_ahead (end, tile, 2 * axis + 1);

      if (along > 0 && tile == end + along * unit)
        return tile - unit;
      end += motley_point_ahead (end, last, 2 * axis + 1) * unit;
    }
  return tile;
}

void
motley_box_aim_at_corner (MotleyBox *box)
{
  if (box->home == box->last)
    return;
  for (guint cell = box->first; cell <= box->last; cell++)
    if (box->tiles[cell] != MOTLEY_WALL)
      box->tiles[cell] =
          shift_along_walk (box->tiles[cell], box->points[box->end], box->points[box->last]);
  box->home = box->last;
}

void
motley_box_conclude (MotleyBox *box)
{
  for (guint axis = MOTLEY_N_AXES; axis-- > 0;)
    while (motley_point_ahead (box->points[box->gap], box->points[box->end], 2 * axis) > 0)
      motley_box_slide (box, 2 * axis);
}

MotleyVicinity
motley_box_get_vicinity (const MotleyBox *box, guint centre, int reach)
{
  MotleyVicinity vicinity;

  for (guint axis = 0; axis < MOTLEY_N_AXES; axis++)
    {
      int at = motley_point_get (box->points[centre], axis);

      vicinity.low[axis] = MAX (at - reach, 0);
      vicinity.high[axis] = MIN (at + reach + 1, (int) box->size[axis]);
    }
  return vicinity;
}
