#pragma once

#include "solve/search.h"

/* The first two need an answer to start from. They use all the search's threads, and offer what
 * they find. */

/* Solves the board afresh with one wide beam on each thread. FALSE, at once, if the best answer
 * does not fit in one patch. */
gboolean motley_shorten_whole (MotleySearch *search, double seconds);

/* Tries stretch after stretch of the best answer. */
void motley_shorten (MotleySearch *search, double seconds);

/* Solves one stretch afresh on the calling thread, as far as it fits in a patch. Overwrites @moves
 * with what is shorter, and returns how many there are. */
guint motley_shorten_stretch (guint8 *moves, guint n_moves, MotleySearch *search, double seconds);
