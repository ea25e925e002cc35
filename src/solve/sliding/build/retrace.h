#pragma once

#include "solve/sliding/box.h"
#include "solve/sliding/drift/pace.h"

/* Leads the gap of a fresh @box back along the trail of tiles that it has displaced. It tries once,
 * and then for as long as @pace has time, up to @max_tries. Returns the best outcome as a new box.
 */
MotleyBox *motley_retrace (const MotleyBox *box, guint8 max_tries, MotleyPace *pace);
