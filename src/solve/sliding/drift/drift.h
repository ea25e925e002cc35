#pragma once

#include "solve/sliding/box.h"
#include "solve/sliding/drift/pace.h"

/* Brings all the tiles towards home at once, until they are @nearness steps away on average. It
 * ends sooner if it makes no headway, or if @pace runs out of time. It also stops once the box has
 * about @n_moves. */
void motley_drift (MotleyBox *box, double nearness, gsize n_moves, MotleyPace *pace);
