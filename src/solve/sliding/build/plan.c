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

/* The cells that are left, and the corner of them where the next layer begins. */
typedef struct
{
  guint size[MOTLEY_N_AXES];
  gboolean is_high[MOTLEY_N_AXES];
} Rest;

/* Lines are taken back and forth, so each cell is next to the one before. */
static void
add_layer (MotleyPlan *plan, const MotleyBox *box, Rest *rest, guint axis)
{
  guint along = axis == 0 ? 1 : 0;
  guint across = axis == 2 ? 1 : 2;
  int step = box->step[2 * along + !rest->is_high[along]];
  int next_line = box->step[2 * across + !rest->is_high[across]];
  int behind = motley_box_stride (box, axis);
  guint cell = box->last, n_cells = rest->size[along] * rest->size[across];

  rest->is_high[axis] = FALSE;
  for (guint i = 0; i < MOTLEY_N_AXES; i++)
    cell -= rest->is_high[i] ? 0 : (rest->size[i] - 1) * motley_box_stride (box, i);

  for (guint i = 1; i < n_cells - 1; i++)
    {
      gboolean ends_line = i % rest->size[along] == 0;

      add_task (plan, cell, cell, behind);
      cell += ends_line ? next_line : step;
      step = ends_line ? -step : step;
    }
  add_task (plan, cell, cell + step, behind);

  rest->size[axis]--;
  rest->is_high[along] ^= rest->size[across] % 2;
  rest->is_high[across] ^= rest->size[across] > 1;
}

/* The longest side, unless the gap would have to cross the box to get there and another side is
 * nearly as long. */
static guint
choose_axis (const Rest *rest)
{
  guint best = 0, most = 0;

  for (guint axis = 0; axis < MOTLEY_N_AXES; axis++)
    {
      guint size = rest->size[axis];
      guint merit = 2 * size + (size > 3 && !rest->is_high[axis] ? 5 : 0);

      if (merit >= most)
        {
          most = merit;
          best = axis;
        }
    }
  return best;
}

MotleyPlan *
motley_plan_new (const MotleyBox *box)
{
  MotleyPlan *plan = g_new0 (MotleyPlan, 1);
  Rest rest = { .size = { box->size[0], box->size[1], box->size[2] } };
  guint corner = box->last;

  plan->tasks = g_new (MotleyTask, box->n_tiles);
  plan->ranks = g_new (guint, box->n_cells);
  for (guint cell = 0; cell < box->n_cells; cell++)
    plan->ranks[cell] = box->points[cell] == MOTLEY_WALL ? 0 : G_MAXUINT;
  if (box->size[1] == 1)
    return plan;

  while (rest.size[0] * rest.size[1] * rest.size[2] > 4)
    add_layer (plan, box, &rest, choose_axis (&rest));

  /* In the last 2×2 one tile decides the other two, since the box is solvable. */
  for (guint axis = 0; axis < MOTLEY_N_AXES; axis++)
    corner -= (rest.size[axis] - 1) * motley_box_stride (box, axis);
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
