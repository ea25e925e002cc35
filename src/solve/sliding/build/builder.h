#pragma once

#include "solve/search.h"
#include "solve/sliding/build/plan.h"

/* Carries out a plan's tasks one at a time. It never fails, and needs no search to speak of. */
typedef struct
{
  MotleyBox *box;
  const MotleyPlan *plan;
  guint n_done;
  guint *places;   /* for each cell, where its tile is now */
  guint held[3];   /* cells that the gap must go round, or 0 */
  GByteArray *log; /* nullable, borrowed: receives the way of every move */

  /*< private >*/
  guint pushed; /* the cell of the tile that is being moved, which is held too */
  guint8 *ways; /* towards the goal of a detour, plus one; otherwise 0 */
  guint *queue;
} MotleyBuilder;

/* Borrows both. From now on only the builder may move the box's gap. */
MotleyBuilder *motley_builder_new (MotleyBox *box, const MotleyPlan *plan);
void motley_builder_free (MotleyBuilder *builder);

void motley_builder_slide (MotleyBuilder *builder, MotleyWay way);

/* Both go round the filled and the held cells. The tile is the one that belongs in @home. */
void motley_builder_lead_gap (MotleyBuilder *builder, guint target);
void motley_builder_bring_tile (MotleyBuilder *builder, guint home, guint target);

/* FALSE if @search should stop, or has an answer as short as the moves made so far. */
gboolean motley_builder_may_go_on (const MotleyBuilder *builder, MotleySearch *search);

/* Does the next task, of which there must be one. */
void motley_builder_do_task (MotleyBuilder *builder);

/* Solves the box, or returns FALSE because it may not go on. */
gboolean motley_builder_finish (MotleyBuilder *builder, MotleySearch *search);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MotleyBuilder, motley_builder_free)
