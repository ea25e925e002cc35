#pragma once

#include "core/move-list.h"
#include "core/sliding.h"

/* Coordinates, packed ten bits to an axis. A tile is known by the point where it belongs. */
typedef guint32 MotleyPoint;

#define MOTLEY_POINT_BITS 10
#define MOTLEY_WALL G_MAXUINT32

/* The way the gap goes: 2·axis lowers its coordinate and 2·axis + 1 raises it, so XOR 1 turns
 * round. */
typedef guint8 MotleyWay;

/* A board in the one form that the methods know, with the moves made on it so far. The longest axis
 * comes first, the gap belongs in the far half of each, and cells are numbered with a wall around
 * them. */
typedef struct
{
  guint size[MOTLEY_N_AXES];
  guint n_tiles;
  guint n_cells; /* walls included */
  guint n_ways;
  int step[MOTLEY_N_SLIDES]; /* from a cell to its neighbour, by way */
  guint first, last;         /* the corner cells */
  guint gap;
  guint home;          /* where the gap is when all the tiles are home */
  guint end;           /* where the board's goal has it */
  MotleyPoint *points; /* where each cell is */
  MotleyPoint *tiles;  /* what each cell holds; the gap's entry means nothing */

  MotleyMove move_of_way[MOTLEY_N_SLIDES];
  MotleyMoveList *moves; /* for the original board; none is followed by its inverse */
} MotleyBox;

/* The whole board with its own goal. Sides of one length are sorted by the gap's home, so goals
 * that are images of each other give the same home. */
MotleyBox *motley_box_new_whole (const MotleyBoard *board);

/* Leaves out solved layers, though a shortest answer may pass through them. */
MotleyBox *motley_box_new_trimmed (const MotleyBoard *board);

/* Trimmed, and aimed at the corner. */
MotleyBox *motley_box_new (const MotleyBoard *board);

MotleyBox *motley_box_copy (const MotleyBox *box);
void motley_box_free (MotleyBox *box);

/* Renames a few tiles, so that the gap's home is the last cell. */
void motley_box_aim_at_corner (MotleyBox *box);

/* Takes a solved box on to the board's goal, if it was aimed elsewhere. */
void motley_box_conclude (MotleyBox *box);

/* The tiles' total distance from home. */
guint64 motley_box_measure (const MotleyBox *box);

/* Coordinates from @low up to, but without, @high. */
typedef struct
{
  int low[MOTLEY_N_AXES], high[MOTLEY_N_AXES];
} MotleyVicinity;

/* The cells that are at most @reach from @centre along every axis. */
MotleyVicinity motley_box_get_vicinity (const MotleyBox *box, guint centre, int reach);

static inline int
motley_point_get (MotleyPoint point, guint axis)
{
  return (point >> (axis * MOTLEY_POINT_BITS)) & ((1 << MOTLEY_POINT_BITS) - 1);
}

static inline guint
motley_point_distance (MotleyPoint a, MotleyPoint b)
{
  guint steps = 0;

  for (guint axis = 0; axis < MOTLEY_N_AXES; axis++)
    steps += ABS (motley_point_get (a, axis) - motley_point_get (b, axis));
  return steps;
}

/* How far @target lies from @from in the direction of @way; negative if it lies behind. */
static inline int
motley_point_ahead (MotleyPoint from, MotleyPoint target, MotleyWay way)
{
  int offset = motley_point_get (target, way / 2) - motley_point_get (from, way / 2);

  return way % 2 ? offset : -offset;
}

/* The difference between neighbouring cells along @axis. */
static inline int
motley_box_stride (const MotleyBox *box, guint axis)
{
  return box->step[2 * axis + 1];
}

static inline guint
motley_box_cell_at (const MotleyBox *box, MotleyPoint point)
{
  return box->first + motley_point_get (point, 0) +
         motley_point_get (point, 1) * motley_box_stride (box, 1) +
         motley_point_get (point, 2) * motley_box_stride (box, 2);
}

/* The way between two neighbouring cells. */
static inline MotleyWay
motley_box_find_way (const MotleyBox *box, guint from, guint to)
{
  int step = (int) to - (int) from;
  int length = ABS (step);

  return 2 * ((length > 1) + (length > motley_box_stride (box, 1))) + (step > 0);
}

static inline gboolean
motley_box_is_settled (const MotleyBox *box, guint cell)
{
  return cell != box->gap && box->tiles[cell] == box->points[cell];
}

/* Moves the gap, which must not meet a wall. */
static inline void
motley_box_slide (MotleyBox *box, MotleyWay way)
{
  guint source = box->gap + box->step[way];

  box->tiles[box->gap] = box->tiles[source];
  box->gap = source;
  motley_move_list_push_reduced (box->moves, box->move_of_way[way]);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MotleyBox, motley_box_free)
