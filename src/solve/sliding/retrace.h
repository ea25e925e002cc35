#pragma once

#include "solve/sliding/box.h"
#include "solve/sliding/pace.h"

/* Leads the gap back along the trail of tiles that it has displaced, for as long as there is one.
 */
void motley_retrace (MotleyBox *box, MotleyPace *pace);
