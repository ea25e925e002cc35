#pragma once

#include "solve/search.h"
#include "solve/sliding/plan.h"

/* Carries out a plan's tasks one at a time. It never fails, and needs no search to speak of. */
typedef struct
{
  MotleyBox *box;
  const MotleyPlan *plan;
  guint n_done;
  guint *places; /* for each cell, where its tile is now */

  /*< private >*/
  guint held[2]; /* cells that the gap must go round */
  guint8 *ways;  /* towards the goal of a detour, plus one; otherwise 0 */
  guint *queue;
} MotleyBuilder;

/* Borrows both. From now on only the builder may move the box's gap. */
MotleyBuilder *motley_builder_new (MotleyBox *box, const MotleyPlan *plan);
void motley_builder_free (MotleyBuilder *builder);

void motley_builder_slide (MotleyBuilder *builder, MotleyWay way);

/* Does the next task, of which there must be one. */
void motley_builder_do_task (MotleyBuilder *builder);

/* Solves the box, or returns FALSE because @search should stop. */
gboolean motley_builder_finish (MotleyBuilder *builder, MotleySearch *search);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MotleyBuilder, motley_builder_free)
