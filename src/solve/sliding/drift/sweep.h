#pragma once

#include "solve/sliding/build/builder.h"
#include "solve/sliding/drift/pace.h"

/* Does the builder's tasks in fewer moves than it would, for as long as @pace has time. */
void motley_sweep (MotleyBuilder *builder, MotleyPace *pace);
