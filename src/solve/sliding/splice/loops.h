#pragma once

#include "solve/search.h"
#include "solve/sliding/splice/outline.h"

/* What a loop is worth. A stray tile d steps from home pays a fee of d^@power. */
typedef struct
{
  double power;
  double swap_fee; /* for two tiles in each other's places */
  double price;    /* of a move */
  guint width;     /* of the beam */
  guint patience;  /* levels without a record */
} MotleyLoopTerms;

/* A beam search for loops of the gap that save more in fees than their moves cost. */
typedef struct MotleyLoopFinder MotleyLoopFinder;

#define MOTLEY_LOOP_MAX_WIDTH 1024

/* Borrows @outline, and takes about @bytes. NULL if they cannot be had. */
MotleyLoopFinder *motley_loop_finder_new (MotleyOutline *outline, gsize bytes);
void motley_loop_finder_free (MotleyLoopFinder *finder);

void motley_loop_finder_set_terms (MotleyLoopFinder *finder, const MotleyLoopTerms *terms);

/* Inserts the best loop that it finds at the cursor, if any pays. Otherwise returns the length of
 * the trail that it followed in vain. */
guint motley_loop_finder_splice (MotleyLoopFinder *finder, MotleySearch *search);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MotleyLoopFinder, motley_loop_finder_free)
