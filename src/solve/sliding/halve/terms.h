#pragma once

#include "solve/sliding/halve/divider.h"

/* A slice's tiles are given by the slices where they belong, and the gap by this. */
#define MOTLEY_NO_TILE (-1)

/* The score of one division. A move that takes a tile past others in the right order, and does
 * nothing else, gains MOTLEY_TERMS_UNIT. */
#define MOTLEY_TERMS_UNIT 64

typedef struct
{
  int n_lanes, cut;
  int inversion, crossing;          /* for passing a tile, and one of the other class; in 1/256 */
  int step;                         /* of Manhattan distance */
  int finished;                     /* for a slice at either end that is of its own class alone */
  int purity[MOTLEY_MAX_LANES + 1]; /* by a slice's count of large tiles */
  int slants[MOTLEY_MAX_LANES];     /* from 256 for the lane that runs back to -256 */
  int class_lane;                   /* times the slant, for a large tile */
  int offset_lane[2 * MOTLEY_MAX_SIDE]; /* the same for any, by MOTLEY_MAX_SIDE + its offset */
} MotleyTerms;

/* @homes holds the division's slices, and counts from the first of them. */
void motley_terms_init (MotleyTerms *terms,
                        const MotleyBox *box,
                        const MotleyDivision *division,
                        const gint16 *homes);

/* The change in score when the tile that belongs in @home goes from one lane of slice @x to
 * another. */
static inline int
motley_terms_judge_lane_change (const MotleyTerms *terms, int home, int x, int from, int to)
{
  int worth =
      terms->offset_lane[MOTLEY_MAX_SIDE + home - x] + (home >= terms->cut) * terms->class_lane;

  return (terms->slants[to] - terms->slants[from]) * worth / 256;
}

/* The same when the tile in @lane of the slice @source, at @x, goes to the gap's slice @target, at
 * @x + @step. Sets *@n_large for what @target then holds. */
G_ALWAYS_INLINE static inline int
motley_terms_judge_step (const MotleyTerms *terms,
                         int n_lanes,
                         const gint16 *source,
                         const gint16 *target,
                         int lane,
                         int x,
                         int step,
                         int *n_large)
{
  const int *offset_lane = terms->offset_lane + MOTLEY_MAX_SIDE;
  int home = source[lane], is_large = home >= terms->cut;
  int order = -1, in_source = 0, in_target = is_large; /* the gap compares as a smaller tile */

  for (int i = 0; i < n_lanes; i++)
    {
      order += (home > source[i]) - (home < source[i]) + (home > target[i]) - (home < target[i]);
      in_source += source[i] >= terms->cut;
      in_target += target[i] >= terms->cut;
    }
  *n_large = in_target;
  return (terms->slants[lane] * (offset_lane[home - x - step] - offset_lane[home - x]) -
          step * (terms->inversion * order +
                  terms->crossing * (2 * n_lanes * is_large - in_source - in_target))) /
             256 +
         terms->purity[in_target] - terms->purity[in_source] +
         terms->step * (ABS (home - x - step) - ABS (home - x));
}
