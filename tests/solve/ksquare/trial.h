#pragma once

#include "solve/ksquare/orbit-grid.h"
#include "solve/search.h"

/* Longer than any test may take, where something other than the clock ends a method. */
#define AMPLE_SECONDS 1000

/* A search for one method alone, on two threads. It replays what it is offered, and a wrong answer
 * is a fatal warning. */
typedef struct
{
  MotleyBoard *board;
  MotleyOrbitGrid *grid;
  GCancellable *cancellable;
  MotleySearch *search;
  guint64 good_enough; /* an answer of this length cancels the search */
} Trial;

/* Takes @board. The search starts with the commutators' answer. */
Trial *start_trial (MotleyBoard *board, gsize memory);
void free_trial (Trial *trial);

guint64 get_length (const Trial *trial);

/* Each method's folder adds its tests to the one program. */
void add_beam_tests (void);
void add_exact_tests (void);
void add_retime_tests (void);
void add_schedules_tests (void);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Trial, free_trial)
