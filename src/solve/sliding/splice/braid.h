#pragma once

#include "solve/sliding/splice/outline.h"

/* If two neighbours of the cursor are in each other's places, looks for another such pair within
 * @reach steps, and inserts a loop that puts both right. @marks is a zero for each cell. */
void motley_braid (MotleyOutline *outline, guint reach, guint8 *marks);
