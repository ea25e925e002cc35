#pragma once

#include "solve/sliding/shorten/chart.h"

/* The patch beam's inner loops: making states, and valuing their children. */

/* A value is a score above a Manhattan distance, so that one sum keeps up both. */
#define MOTLEY_DISTANCE_BITS 12

static inline int
motley_value_get_distance (int value)
{
  return value & ((1 << MOTLEY_DISTANCE_BITS) - 1);
}

/* A position that may join the next level. */
typedef struct
{
  guint32 origin; /* the parent's number · 8 + the way */
  guint32 hash;
  int value;
} MotleyChild;

/* What the loops look up. A state is a row of bytes: the symbol of each cell and of the wall, the
 * tile in each cell, and the gap's cell. */
typedef struct
{
  MotleyChart chart;
  gsize state_size;

  /*< private >*/
  const MotleyTier *tier;
  guint32 tile_keys[MOTLEY_PATCH_MAX_CELLS], cell_keys[MOTLEY_PATCH_MAX_CELLS];
  guint8 exits[MOTLEY_PATCH_MAX_CELLS][MOTLEY_N_SLIDES + 1]
              [8]; /* by gap and last way; the count last */

  /* By tile · n_cells + cell. */
  int values[MOTLEY_PATCH_MAX_CELLS * MOTLEY_PATCH_MAX_CELLS];
  guint8 symbols[MOTLEY_PATCH_MAX_CELLS * MOTLEY_PATCH_MAX_CELLS];
} MotleyBrooder;

#define MOTLEY_BROOD_SIZE 128

/* A few chosen children, which are to become the states from the number @first on. */
typedef struct
{
  MotleyChild members[MOTLEY_BROOD_SIZE];
  guint n_members;
  guint first;
  const guint8 *parents;
  guint8 *states;
} MotleyBrood;

/* Borrows @patch. A tier must be set before anything is valued. */
void motley_brooder_init (MotleyBrooder *brooder, const MotleyPatch *patch);
void motley_brooder_set_tier (MotleyBrooder *brooder, const MotleyTier *tier, guint64 whim);

/* Makes the patch's own position the state number 0, and the only member of @brood. */
void motley_brood_start (MotleyBrood *brood, const MotleyBrooder *brooder);

/* Makes the members' states from their parents'. */
void motley_brood_hatch (const MotleyBrood *brood, const MotleyBrooder *brooder, gboolean portable);

/* The value of a state from scratch. Only differences count, so it may wrap round. */
guint motley_brooder_evaluate (const MotleyBrooder *brooder, const guint8 *state);

/* Lists the members' children that are at most @moves_left from the goal by Manhattan distance, and
 * returns how many there are. */
guint motley_brood_expand (const MotleyBrood *brood,
                           const MotleyBrooder *brooder,
                           int moves_left,
                           gboolean portable,
                           MotleyChild *children);
