#pragma once

#include "solve/sliding/learnt/pairs.h"

/* A position that scores this much more than another is e times less likely to be the better. */
#define MOTLEY_SCORE_UNIT 64

#define MOTLEY_MAX_TIERS 8

/* The weights for one stretch of the way to the goal, and a table that is made from them. */
typedef struct
{
  const gint16 *pair_weights; /* by a pair's number */
  const gint16 *own_weights;  /* by the numbers that each method gives its own terms */

  /* Laid out as the pairs' numbers: what a pair weighs, less what it would with the gap in place
   * of its first symbol. A move trades a tile for the gap in two cells, so it changes the score by
   * the tile's contacts where it lands less those where it was. */
  gint16 (*contacts)[MOTLEY_N_SYMBOLS];
} MotleyTier;

typedef struct
{
  const MotleyPairs *pairs;
  guint n_tiers;
  gsize n_weights; /* in each */
  MotleyTier tiers[MOTLEY_MAX_TIERS];

  /*< private >*/
  gint16 *weights;
} MotleyScore;

/* The methods that have a score of their own. */
typedef enum
{
  MOTLEY_SCORE_PATCH,
  MOTLEY_SCORE_SWEEP,
  MOTLEY_N_SCORE_KINDS
} MotleyScoreKind;

/* The score that ships with the program, for 2 or 3 axes. */
const MotleyScore *motley_score_get (MotleyScoreKind kind, guint n_axes);

/* The name of its file, such as "patch-2d". */
char *motley_score_make_name (MotleyScoreKind kind, guint n_axes);

/* From the content of a file, which is all 16-bit little-endian integers: the number of tiers, and
 * for each the weights of the pairs and then those of the method's own terms. */
MotleyScore *motley_score_new (guint n_axes, GBytes *file);
void motley_score_free (MotleyScore *score);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MotleyScore, motley_score_free)
