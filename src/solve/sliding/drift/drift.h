#pragma once

#include "solve/sliding/box.h"
#include "solve/sliding/drift/pace.h"

typedef struct
{
  double nearness;   /* it ends when the tiles are this many steps from home on average */
  gsize most_moves;  /* or, unless this is 0, when the box has about so many moves */
  double later_work; /* what the pace must leave time for, in nanoseconds for a unit of width */
} MotleyDriftOptions;

/* Brings all the tiles towards home at once. It ends sooner than @options say if it makes no
 * headway, or if the search should stop. Before the first answer it reports its progress. */
void motley_drift (MotleyBox *box, const MotleyDriftOptions *options, MotleyPace *pace);
