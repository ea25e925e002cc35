#pragma once

#include "solve/sliding/exact/numbering.h"

/* A state of the automaton that refuses illegal and needless moves. Some shortest answer to every
 * board passes it. Its table holds the next state by state and way. */
typedef guint16 MotleyAutomatonState;

#define MOTLEY_AUTOMATON_REFUSED 0

/* What building takes for each string of moves. */
#define MOTLEY_AUTOMATON_STRING_SIZE 100
#define MOTLEY_AUTOMATON_STRING_SECONDS 3e-7

/* Learns from the @n_strings shortest strings of moves. NULL if @source gives nothing. The caller
 * unrefs it. */
GBytes *motley_automaton_get (const MotleyCellGrid *grid,
                              guint n_strings,
                              MotleyTableSource source,
                              MotleySearch *search);

static inline MotleyAutomatonState
motley_automaton_start (guint gap)
{
  return 1 + gap;
}
