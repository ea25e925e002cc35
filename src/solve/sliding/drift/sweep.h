#pragma once

#include "solve/sliding/build/builder.h"
#include "solve/sliding/drift/pace.h"
#include "solve/sliding/learnt/score.h"

/* Does as many of the builder's tasks as is worthwhile; motley_builder_finish() does the rest.
 * @score is a sweep's, for as many axes as the box has. */
void motley_sweep (MotleyBuilder *builder, const MotleyScore *score, MotleyPace *pace);

/* The nanoseconds of work that a sweep of @box takes for each unit of its width, if the tiles are
 * @nearness steps from home on average. */
double motley_sweep_estimate_work (const MotleyBox *box, double nearness);
