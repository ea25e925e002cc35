#pragma once

#include "solve/search.h"
#include "solve/sliding/box.h"

/* A spell of iterative deepening. An *iteration* looks for an answer of one length, the lower
 * bound. If there is none the bound rises by two, since all answers have the same parity. */
typedef struct
{
  MotleySearch *search;
  const MotleyBox *box; /* the search's board, from motley_box_new_whole() */
  MotleyDeadline deadline;
} MotleyProof;

/* Returns TRUE if it ruled out every answer of up to @length moves. */
typedef gboolean (*MotleyIterationFunc) (guint length, gpointer data);

/* Runs iterations of at most @max_length until one is cut short or the search should stop. */
void motley_proof_deepen (const MotleyProof *proof,
                          guint max_length,
                          MotleyIterationFunc run_iteration,
                          gpointer data);

/* Reads the clock, so ask every few thousand nodes. */
gboolean motley_proof_should_stop (const MotleyProof *proof);

void motley_proof_offer (const MotleyProof *proof, const MotleyWay *ways, guint n_ways);
