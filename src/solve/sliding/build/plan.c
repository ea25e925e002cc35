/* Layers are peeled off the longest side that is left, so the rest stays compact around the gap's
 * home. A tile can only enter a cell that the gap reached from another side, so a cell needs two
 * open neighbours when its turn comes. All have them but the last of each layer, which therefore
 * shares a task with the one before. */

#include "solve/sliding/build/plan.h"

static void
add_task (MotleyPlan *plan, guint cell, guint partner, int behind)
{
  plan->tasks[plan->n_tasks++] = (MotleyTask){ cell, partner, behind };
  plan->ranks[cell] = plan->ranks[partner] = plan->n_tasks;
}

/* Lines are taken back and forth, so each cell is next to the one before. */
static void
add_layer (MotleyPlan *plan, const MotleyBox *box, guint corner, const guint *left, guint axis)
{
  guint along = axis == 0 ? 1 : 0;
  guint across = axis == 2 ? 1 : 2;
  int step = motley_box_stride (box, along);
  int behind = motley_box_stride (box, axis);
  guint cell = corner;

  for (guint line = 0; line < left[across]; line++)
    {
      for (guint i = 0; i < left[along]; i++)
        {
          if (line == left[across] - 1 && i == left[along] - 2)
            {
              add_task (plan, cell, cell + step, behind);
              return;
            }
          add_task (plan, cell, cell, behind);
          cell += step;
        }
      step = -step;
      cell += step + motley_box_stride (box, across);
    }
}

MotleyPlan *
motley_plan_new (const MotleyBox *box)
{
  MotleyPlan *plan = g_new0 (MotleyPlan, 1);
  guint left[MOTLEY_N_AXES] = { box->size[0], box->size[1], box->size[2] };
  guint corner = box->first;

  plan->tasks = g_new (MotleyTask, box->n_tiles);
  plan->ranks = g_new (guint, box->n_cells);
  for (guint cell = 0; cell < box->n_cells; cell++)
    plan->ranks[cell] = box->points[cell] == MOTLEY_WALL ? 0 : G_MAXUINT;
  if (box->size[1] == 1)
    return plan;

  while (left[0] * left[1] * left[2] > 4)
    {
      guint axis = left[2] >= MAX (left[0], left[1]) ? 2 : left[1] >= left[0];

      add_layer (plan, box, corner, left, axis);
      corner += motley_box_stride (box, axis);
      left[axis]--;
    }

  /* In the last 2×2 one tile decides the other two, since the box is solvable. */
  add_task (plan, corner, corner, 0);
  return plan;
}

void
motley_plan_free (MotleyPlan *plan)
{
  g_free (plan->tasks);
  g_free (plan->ranks);
  g_free (plan);
}
