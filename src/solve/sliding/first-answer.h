#pragma once

#include "solve/search.h"

/* Offers an answer as soon as it can, whatever the deadline, and openings while that takes long. */
void motley_first_answer_find (MotleySearch *search);

/* The bytes that this takes at most. */
gsize motley_first_answer_get_memory (const MotleyBoard *board);
