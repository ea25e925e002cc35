#pragma once

#include "solve/search.h"
#include "solve/sliding/box.h"

/* The first two take a box that is aimed at the corner, and on which moves may have been made. They
 * work on the calling thread, add to the box's moves, and offer nothing. */

/* Drifts as fast as can be, until the box has about @n_moves or the builder would do as well. */
void motley_pass_hurry (MotleyBox *box, MotleySearch *search, gsize n_moves);

/* Solves @box as well as @seconds allow, or as fast as can be if they are 0. FALSE if the search
 * should stop, or has an answer as short. */
gboolean motley_pass_finish (MotleyBox *box, MotleySearch *search, double seconds);

/* Solves the search's board on all threads, and offers what it finds. Does nothing if @seconds are
 * far too few. */
void motley_pass_search (MotleySearch *search, double seconds);
