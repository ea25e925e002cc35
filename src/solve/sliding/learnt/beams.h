#pragma once

#include "solve/search.h"

/* Spends @seconds on a shorter answer than the search's best, of which there must be one. */
void motley_beams_improve (MotleySearch *search, double seconds);
