#pragma once

#include "solve/sliding/box.h"

#define MOTLEY_TRAIL_MAX_LENGTH 30000

/* A board of any size on which a search makes and unmakes moves, with a lower bound that needs no
 * table: the Manhattan distance plus, on a flat board, the linear conflicts. */
typedef struct
{
  const MotleyBox *box;
  MotleyPoint *tiles; /* the gap's cell reads as a wall */
  guint gap;

  /* The cells that were out of order at the start, then the gap's cell before each move made. */
  guint *touched;
  guint n_touched;

  /* Every cell outside these coordinates holds its own tile. */
  int low[MOTLEY_N_AXES], high[MOTLEY_N_AXES];
} MotleyTrail;

/* Borrows @box, and starts from its position. */
void motley_trail_init (MotleyTrail *trail, const MotleyBox *box);
void motley_trail_clear (MotleyTrail *trail);

/* The lower bound, from scratch. It is 0 only at the goal. */
guint64 motley_trail_estimate (const MotleyTrail *trail);

/* What the tile in @cell adds to the bound by being in the line of @place that runs along @axis. */
int motley_trail_get_conflict (const MotleyTrail *trail, guint cell, guint place, guint axis);

static inline gboolean
motley_trail_can_slide (const MotleyTrail *trail, MotleyWay way)
{
  return trail->tiles[trail->gap + trail->box->step[way]] != MOTLEY_WALL;
}

/* How moving the gap would change the bound: by 1 or -1. */
static inline int
motley_trail_get_change (const MotleyTrail *trail, MotleyWay way)
{
  guint axis = way / 2, cell = trail->gap + trail->box->step[way];
  int to_go = motley_point_ahead (trail->box->points[cell], trail->tiles[cell], way ^ 1);

  if (trail->box->size[2] == 1 && to_go == 0)
    return 1 - motley_trail_get_conflict (trail, cell, cell, 1 - axis);
  if (trail->box->size[2] == 1 && to_go == 1)
    return motley_trail_get_conflict (trail, cell, trail->gap, 1 - axis) - 1;
  return to_go > 0 ? -1 : 1;
}

static inline void
motley_trail_move_gap (MotleyTrail *trail, guint cell)
{
  trail->tiles[trail->gap] = trail->tiles[cell];
  trail->tiles[cell] = MOTLEY_WALL;
  trail->gap = cell;
}

static inline void
motley_trail_undo (MotleyTrail *trail)
{
  motley_trail_move_gap (trail, trail->touched[--trail->n_touched]);
}

/* At most MOTLEY_TRAIL_MAX_LENGTH moves may stand at once. */
static inline void
motley_trail_slide (MotleyTrail *trail, MotleyWay way)
{
  guint axis = way / 2, cell = trail->gap + trail->box->step[way];
  int at = motley_point_get (trail->box->points[cell], axis);

  trail->touched[trail->n_touched++] = trail->gap;
  motley_trail_move_gap (trail, cell);
  trail->low[axis] = MIN (trail->low[axis], at);
  trail->high[axis] = MAX (trail->high[axis], at);
}
