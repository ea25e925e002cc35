#pragma once

#include "solve/sliding/build/builder.h"

/* Whether @box is roomy enough for mending, and solved enough for it to pay. */
gboolean motley_mend_suits (const MotleyBox *box);

/* Solves the box of a fresh @builder, in a number of moves that depends on the misplaced tiles and
 * not on the others. Returns FALSE if it gave up, as motley_builder_finish() does. */
gboolean motley_mend (MotleyBuilder *builder, MotleySearch *search);
