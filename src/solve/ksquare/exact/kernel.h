#pragma once

#include "solve/ksquare/orbit-grid.h"

#define MOTLEY_KERNEL_MAX_BANDS 16

/* A set of a kernel's flips: near then far of each row band, and from bit 32 of each column band.
 */
typedef guint64 MotleyFlips;

/* A grid small enough for exact search, whose answers are those of the board. It is all of a small
 * board. Of a large one it is the bands that stand out, and a few of the rest, which stay still. */
typedef struct
{
  MotleyOrbitGrid *grid;
  MotleyFlips movable;
  MotleyMove moves[64]; /* what each flip is on the board */

  /* Answers shorter than this are in the kernel, or have one there that is no longer. */
  guint64 complete_below;
} MotleyKernel;

/* NULL if too many bands stand out. */
MotleyKernel *motley_kernel_new (const MotleyOrbitGrid *grid);
void motley_kernel_free (MotleyKernel *kernel);

static inline guint
motley_kernel_get_flip (MotleyLineSet lines, guint band, gboolean far)
{
  return 2 * (lines * MOTLEY_KERNEL_MAX_BANDS + band) + far;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MotleyKernel, motley_kernel_free)
