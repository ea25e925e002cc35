#pragma once

#include "solve/sliding/build/builder.h"
#include "solve/sliding/drift/pace.h"

/* A narrow box is a row of slices, each with one cell in every lane. */
#define MOTLEY_MAX_LANES 12

/* A tile is small if it belongs before the slice @cut, and otherwise large. */
typedef struct
{
  guint from, to; /* the slices that the gap may enter, which hold it and every small tile astray */
  guint cut;
  double zeal;    /* from 0 to 1: how far the division counts for more than all other order */
  double leaning; /* near 1: multiplies the worth of a tile's being in the right lane */
} MotleyDivision;

/* A beam search that takes the small tiles before the cut, and sorts the rest on its way. */
typedef struct MotleyDivider MotleyDivider;

/* Borrows both, and takes at most about @bytes. NULL if there is no memory. */
MotleyDivider *motley_divider_new (MotleyBuilder *builder, MotleyPace *pace, gsize bytes);
void motley_divider_free (MotleyDivider *divider);

/* Makes the moves through the builder, and paces itself as if @moves_left were still to come.
 * Returns FALSE if it got stuck or had to stop, with only a part done. */
gboolean
motley_divider_run (MotleyDivider *divider, const MotleyDivision *division, double moves_left);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MotleyDivider, motley_divider_free)
