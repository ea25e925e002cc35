#pragma once

#include "solve/search.h"

/* Two ways to solve the search's board from the start. Both offer what they find. */

/* As fast as can be. */
void motley_pass_hurry (MotleySearch *search);

/* As well as @seconds allow. Does nothing if they are far too few. */
void motley_pass_search (MotleySearch *search, double seconds);
