#pragma once

#include "solve/search.h"

/* Returns an answer, or NULL. */
typedef MotleyMoveList *(*MotleyAttemptFunc) (guint number, gconstpointer data);

/* Makes up to @n_attempts at once, one to a thread, and offers the shortest answer: replaying
 * the others would be wasted. */
void motley_attempts_offer (MotleySearch *search,
                            guint n_attempts,
                            MotleyAttemptFunc attempt,
                            gconstpointer data);
