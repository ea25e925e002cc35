#pragma once

#include "solve/ksquare/orbit-grid.h"
#include "solve/search.h"

#define MOTLEY_DISORDER_MAX_BANDS 16

/* Measures the disorder of grids of one size, with from 2 to MOTLEY_DISORDER_MAX_BANDS bands.
 *
 * A state is a grid's orbits, followed by a byte for each column band that says whether the band is
 * to be flipped an odd number of times. Flips are numbered near then far, of each row band and
 * then of each column band. */
typedef struct MotleyDisorder MotleyDisorder;

/* NULL if the search should stop. */
MotleyDisorder *motley_disorder_new (const MotleyOrbitGrid *grid, MotleySearch *search);
void motley_disorder_free (MotleyDisorder *measure);

static inline gsize
motley_disorder_get_state_size (const MotleyOrbitGrid *grid)
{
  return (gsize) (grid->n_bands + 1) * grid->n_bands;
}

/* With @opposite, every band is given the other parity, which only even k allows. */
void motley_disorder_read_state (const MotleyOrbitGrid *grid, gboolean opposite, guint8 *state);

/* Fills in the disorder after each flip of @state. Only a solved state has none. */
void motley_disorder_weigh_flips (const MotleyDisorder *measure,
                                  const guint8 *state,
                                  guint32 *disorders);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MotleyDisorder, motley_disorder_free)
