#pragma once

#include "solve/search.h"
#include "solve/sliding/box.h"

/* A spell of iterative deepening. A *round* looks for an answer of one length, the lower bound. If
 * there is none the bound rises by two, since all answers have the same parity. */
typedef struct
{
  MotleySearch *search;
  const MotleyBox *box; /* the search's board, from motley_box_new_whole() */
  double ends_at;       /* by motley_proof_read_clock() */
} MotleyProof;

/* Returns TRUE if it ruled out every answer of up to @length moves. */
typedef gboolean (*MotleyRoundFunc) (guint length, gpointer data);

/* Runs rounds of at most @max_length until one is cut short or the search should stop. */
void motley_proof_deepen (const MotleyProof *proof,
                          guint max_length,
                          MotleyRoundFunc run_round,
                          gpointer data);

/* Reads the clock, so ask every few thousand nodes. */
gboolean motley_proof_should_stop (const MotleyProof *proof);

void motley_proof_offer (const MotleyProof *proof, const MotleyWay *ways, guint n_ways);

/* In seconds. */
static inline double
motley_proof_read_clock (void)
{
  return (double) g_get_monotonic_time () / G_USEC_PER_SEC;
}
