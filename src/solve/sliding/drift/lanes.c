/* A gap that runs down a line of tiles which all want to come towards it wastes no move, and leaves
 * the line as good for the next time. So the drift is paid for putting tiles with like wishes one
 * behind another. Lanes then form by themselves, as they do in a crowd. */

#include "solve/sliding/drift/lanes.h"

const MotleyWish motley_shifts[2 * MOTLEY_SHIFT_NONE] = {
  { -1 }, { 1 }, { 0, -1 }, { 0, 1 }, { 0, 0, -1 }, { 0, 0, 1 },
};

MotleyLanes *
motley_lanes_new (const MotleyBox *box)
{
  gsize margin = 2 * box->first; /* for what a wall's cell would feel */
  MotleyLanes *lanes =
      g_try_malloc0 (sizeof *lanes + (box->n_cells + 2 * margin) * sizeof (MotleyWish));

  if (lanes == NULL)
    return NULL;
  lanes->box = box;
  lanes->wishes = lanes->cells + margin;
  return lanes;
}

void
motley_lanes_survey (MotleyLanes *lanes, int reach)
{
  const MotleyBox *box = lanes->box;

  lanes->reach = reach;
  for (guint cell = box->first; cell <= box->last; cell++)
    for (guint axis = 0; axis < MOTLEY_N_AXES; axis++)
      {
        int offset = motley_point_ahead (box->points[cell], box->tiles[cell], 2 * axis + 1);

        lanes->wishes[cell][axis] = (float) CLAMP (offset, -reach, reach);
      }
  lanes->wishes[box->gap] = (MotleyWish){ 0 };
}

void
motley_lanes_bind (MotleyLanes *lanes, const MotleyBonds *bonds, float unit)
{
  for (guint axis = 0; axis < MOTLEY_N_AXES; axis++)
    for (guint far = 0; far < 2; far++)
      for (guint part = 0; part < MOTLEY_N_AXES; part++)
        lanes->bonds[axis][far][part] = unit * (part == axis ? bonds->along : bonds->across)[far];
  lanes->diagonal = unit * bonds->diagonal;
}
