#pragma once

#include "core/random.h"
#include "solve/search.h"
#include "train/student.h"

/* How one kind of score is taught: it plays games with the weights so far, and makes drills of
 * them. */
typedef struct
{
  guint n_tiers;
  guint n_own_terms;
  guint n_games[MOTLEY_N_AXES + 1]; /* by the number of axes */
  float rate;                       /* of learning, at the start */

  /* Gives the weights a start from which games can be finished. */
  void (*prepare) (MotleyStudent *student, guint n_axes);

  /* Deals a board and solves it. @progress goes from 0 to 1 during the training, and @search only
   * lends its budget. Returns the record of the game, or NULL if there is nothing to learn. */
  GBytes *(*play) (const MotleyScore *score,
                   MotleySearch *search,
                   MotleyRandom *random,
                   double progress);

  void (*teach) (MotleyStudent *student, GBytes *game, float rate);
} MotleyCurriculum;

extern const MotleyCurriculum motley_patch_curriculum, motley_sweep_curriculum;
