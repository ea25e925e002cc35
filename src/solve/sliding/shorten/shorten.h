#pragma once

#include "solve/search.h"

/* Spends @seconds, on all threads, on shortening the search's best answer. */
void motley_shorten (MotleySearch *search, double seconds);
