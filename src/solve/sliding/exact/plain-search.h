#pragma once

#include "solve/sliding/exact/proof.h"
#include "solve/sliding/exact/trail.h"

/* No iteration is longer than this. */
#define MOTLEY_PLAIN_SEARCH_MAX_LENGTH MOTLEY_TRAIL_MAX_LENGTH

/* Deepens without tables, on a board of any size, until @proof should stop. */
void motley_plain_search (const MotleyProof *proof);

/* The same on the calling thread alone, and for at most @max_effort: about as many nodes. */
void motley_plain_search_briefly (const MotleyProof *proof, guint max_effort);
