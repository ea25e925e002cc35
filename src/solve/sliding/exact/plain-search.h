#pragma once

#include "solve/sliding/exact/proof.h"

/* No round is longer than this. */
#define MOTLEY_PLAIN_SEARCH_MAX_LENGTH 30000

/* Deepens without tables, on a board of any size, until @proof should stop. */
void motley_plain_search (const MotleyProof *proof);

/* The same on the calling thread alone, and for at most @max_steps. */
void motley_plain_search_briefly (const MotleyProof *proof, guint max_steps);
