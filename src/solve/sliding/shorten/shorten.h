#pragma once

#include "solve/search.h"

/* On a longer answer it gains too little for its time. */
#define MOTLEY_MOST_MOVES_TO_SHORTEN 200000

/* The first three need an answer to start from. */

/* Whether the best answer is so small that its ending is all of it. */
gboolean motley_shorten_takes_whole (MotleySearch *search);

/* Solves as much of the best answer's end afresh as one patch holds, with one wide beam on each
 * thread, and offers what they find. */
void motley_shorten_ending (MotleySearch *search, double seconds);

/* Tries stretch after stretch of the best answer on all threads, and offers what they find. */
void motley_shorten (MotleySearch *search, double seconds);

/* Solves one stretch afresh on the calling thread, as far as it fits in a patch. Overwrites @moves
 * with what is shorter, and returns how many there are. */
guint motley_shorten_stretch (guint8 *moves, guint n_moves, MotleySearch *search, double seconds);
