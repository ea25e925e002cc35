/* The score is mostly the number of pairs of tiles in the wrong order. A step of the gap takes one
 * tile past a slice's worth of others, so that is the work that no answer can avoid.
 *
 * By itself it would lure the gap into sorting whatever is near, which leaves runs of tiles that
 * all want the same way and block the road. The other terms prepare conveyors instead: tiles should
 * lie in the lane of their direction, the more so the further they have to go, and every slice
 * should hold both classes until it is finished at one of the ends. */

#include "solve/sliding/halve/terms.h"

#include <math.h>

#define PURITY_POWER 2.4
#define ZEALOUS_CROSSING 4

/* In moves, for a division of 50 slices; longer ones reuse a conveyor more often, and broader ones
 * spread it over more lanes. Found by trial.
 */
typedef struct
{
  double crossing, step, purity, finished, class_lane, offset_lane;
  double reach; /* the share of the slices at which an offset counts as far */
} Weights;

static const Weights two_lanes = { 0.05, 0, 1, 2.3, 1, 1.5, 0.28 };
static const Weights more_lanes = { 0.12, 0.1, 0.9, 2.7, 0.7, 2.7, 0.3 };

static void
find_slants (MotleyTerms *terms, const MotleyBox *box, const gint16 *homes, guint n_slices)
{
  int furthest = box->size[1] + box->size[2] - 2, agreement = 0;

  for (int lane = 0; lane < terms->n_lanes; lane++)
    terms->slants[lane] = 256 - 512 * (int) (lane % box->size[1] + lane / box->size[1]) / furthest;

  /* Of the two ways round, take the one that the tiles are nearer to. */
  for (guint i = 0; i < n_slices * terms->n_lanes; i++)
    if (homes[i] != MOTLEY_NO_TILE)
      agreement += terms->slants[i % terms->n_lanes] * (homes[i] >= terms->cut ? -1 : 1);
  for (int lane = 0; lane < terms->n_lanes && agreement < 0; lane++)
    terms->slants[lane] *= -1;
}

void
motley_terms_init (MotleyTerms *terms,
                   const MotleyBox *box,
                   const MotleyDivision *division,
                   const gint16 *homes)
{
  int n_lanes = terms->n_lanes = box->size[1] * box->size[2];
  const Weights *weights = n_lanes == 2 ? &two_lanes : &more_lanes;
  int n_slices = division->to - division->from, size = box->size[0];
  double breadth = MAX ((box->size[1] + box->size[2] - 2) / 2.0, 1);
  double unit = MOTLEY_TERMS_UNIT * sqrt (breadth * n_slices / 50) * division->leaning;
  double per_pair = 256.0 * MOTLEY_TERMS_UNIT / (2 * (n_lanes - 1));
  double calm = 1 - division->zeal;

  terms->cut = division->cut - division->from;
  terms->inversion = per_pair * calm;
  terms->crossing = per_pair * (weights->crossing + ZEALOUS_CROSSING * division->zeal);
  terms->step = MOTLEY_TERMS_UNIT * weights->step * calm;
  terms->finished = unit * weights->finished;
  terms->class_lane = unit * weights->class_lane;
  for (int n_large = 0; n_large <= n_lanes; n_large++)
    terms->purity[n_large] =
        unit * weights->purity * pow (fabs (2.0 * n_large / n_lanes - 1), PURITY_POWER);
  for (int offset = -size; offset < size; offset++)
    terms->offset_lane[MOTLEY_MAX_SIDE + offset] =
        unit * calm * weights->offset_lane / 2 * tanh (offset / (0.5 + weights->reach * n_slices));
  find_slants (terms, box, homes, n_slices);
}
