#pragma once

#include "solve/sliding/box.h"

/* The order in which a box's cells are filled for good, as a series of tasks. A task fills one
 * cell, or the last two of a layer, which can only be filled together. */
typedef struct
{
  guint cell;
  guint partner; /* the second cell of a pair; otherwise @cell again */
  int behind;    /* the step into the next layer */
} MotleyTask;

typedef struct
{
  MotleyTask *tasks;
  guint n_tasks;

  /* For each cell, the number of the task that fills it, counting from 1: cells with
   * rank ≤ the number of tasks done are out of bounds. Walls have 0. */
  guint *ranks;
} MotleyPlan;

/* Once every task is done, taking the gap home solves the box. */
MotleyPlan *motley_plan_new (const MotleyBox *box);
void motley_plan_free (MotleyPlan *plan);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MotleyPlan, motley_plan_free)
