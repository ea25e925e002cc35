#pragma once

#include "solve/sliding/build/builder.h"

/* Whether @box is roomy enough for mending. */
gboolean motley_mend_fits (const MotleyBox *box);

/* Solves @box in a number of moves that depends on the misplaced tiles and not on the others.
 * Returns FALSE if it gave up, as motley_builder_finish() does. */
gboolean motley_mend (MotleyBox *box, MotleySearch *search);
