/* Tiles that are in their home line but out of order cannot pass each other there. All but an
 * ascending run of them must step out and back, two moves that the Manhattan distance misses
 * (Hansson, Mayer and Yung, 1992). On a flat board rows cost vertical moves and columns horizontal
 * ones, so the two add; in a box one step out can serve two lines, so they are left out. */

#include "solve/sliding/exact/trail.h"

void
motley_trail_init (MotleyTrail *trail, const MotleyBox *box)
{
  *trail = (MotleyTrail){
    .box = box,
    .tiles = g_memdup2 (box->tiles, box->n_cells * sizeof *box->tiles),
    .gap = box->gap,
    .touched = g_new (guint, box->n_cells + MOTLEY_TRAIL_MAX_LENGTH),
    .low = { MOTLEY_MAX_SIDE, MOTLEY_MAX_SIDE, MOTLEY_MAX_SIDE },
  };
  trail->tiles[trail->gap] = MOTLEY_WALL;

  for (guint cell = box->first; cell <= box->last; cell++)
    if (trail->tiles[cell] != box->points[cell])
      trail->touched[trail->n_touched++] = cell;

  for (guint i = 0; i < trail->n_touched; i++)
    for (guint axis = 0; axis < MOTLEY_N_AXES; axis++)
      {
        int at = motley_point_get (box->points[trail->touched[i]], axis);

        trail->low[axis] = MIN (trail->low[axis], at);
        trail->high[axis] = MAX (trail->high[axis], at);
      }
}

void
motley_trail_clear (MotleyTrail *trail)
{
  g_clear_pointer (&trail->tiles, g_free);
  g_clear_pointer (&trail->touched, g_free);
}

/* The line through @place along @axis, as far as it has been disturbed. */
typedef struct
{
  guint first, last, stride;
  MotleyPoint mask; /* the coordinate that is the same all along it */
  MotleyPoint home;
} Line;

static inline Line
get_line (const MotleyTrail *trail, guint place, guint axis)
{
  MotleyPoint point = trail->box->points[place];
  MotleyPoint mask = ~((((MotleyPoint) 1 << MOTLEY_POINT_BITS) - 1) << axis * MOTLEY_POINT_BITS);
  int stride = motley_box_stride (trail->box, axis), at = motley_point_get (point, axis);

  return (Line){
    .first = place + MIN (0, trail->low[axis] - at) * stride,
    .last = place + MAX (0, trail->high[axis] - at) * stride,
    .stride = stride,
    .mask = mask,
    .home = point & mask,
  };
}

/* How many tiles must leave @line, were @tile in @place. */
static int
count_leavers (const MotleyTrail *trail, Line line, guint place, MotleyPoint tile)
{
  MotleyPoint run_ends[MOTLEY_MAX_SIDE]; /* the lowest end of a run of each length */
  int n_tiles = 0, longest = 0;

  for (guint cell = line.first; cell <= line.last; cell += line.stride)
    {
      MotleyPoint next = cell == place ? tile : trail->tiles[cell];
      int length = longest;

      if ((next & line.mask) != line.home)
        continue;
      while (length > 0 && run_ends[length - 1] > next)
        length--;
      run_ends[length] = next;
      longest = MAX (longest, length + 1);
      n_tiles++;
    }
  return n_tiles - longest;
}

int
motley_trail_get_conflict (const MotleyTrail *trail, guint cell, guint place, guint axis)
{
  Line line = get_line (trail, place, axis);
  MotleyPoint tile = trail->tiles[cell];
  gboolean out_of_order = FALSE;

  for (guint other = line.first; other <= line.last; other += line.stride)
    out_of_order |= ((trail->tiles[other] & line.mask) == line.home) &
                    ((trail->tiles[other] < tile) != (other < place));
  if (!out_of_order)
    return 0;
  return 2 * (count_leavers (trail, line, place, tile) -
              count_leavers (trail, line, place, MOTLEY_WALL));
}

guint64
motley_trail_estimate (const MotleyTrail *trail)
{
  const MotleyBox *box = trail->box;
  guint64 estimate = 0;

  for (guint cell = box->first; cell <= box->last; cell++)
    if (trail->tiles[cell] != MOTLEY_WALL && trail->tiles[cell] != box->points[cell])
      estimate += motley_point_distance (trail->tiles[cell], box->points[cell]);

  for (guint axis = 0; axis < 2 && box->size[2] == 1; axis++)
    for (int i = trail->low[1 - axis]; i <= trail->high[1 - axis]; i++)
      {
        guint place = box->first + i * motley_box_stride (box, 1 - axis);

        estimate +=
            2 * count_leavers (trail, get_line (trail, place, axis), place, trail->tiles[place]);
      }
  return estimate;
}
