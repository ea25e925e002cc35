#pragma once

#include "solve/sliding/drift/pace.h"
#include "solve/sliding/shorten/chart.h"

/* A beam search on a patch, which is small enough to copy. One thread can use it for patch after
 * patch. */
typedef struct MotleyPatchBeam MotleyPatchBeam;

typedef struct
{
  const MotleyScore *score; /* a patch's, for motley_chart_count_axes() */
  guint max_moves;
  guint64 whim;      /* unless 0, the seed of a slight change to the score */
  gboolean portable; /* leaves the processor's vector instructions unused; the answer is the same */
} MotleyPatchOptions;

/* NULL if there is no memory. */
MotleyPatchBeam *motley_patch_beam_new (void);
void motley_patch_beam_free (MotleyPatchBeam *beam);

/* Looks for an answer to @patch, as widely as @pace allows. Writes it to @moves and returns its
 * length, or returns -1. */
int motley_patch_beam_solve (MotleyPatchBeam *beam,
                             const MotleyPatch *patch,
                             const MotleyPatchOptions *options,
                             MotleyPace *pace,
                             guint8 *moves);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MotleyPatchBeam, motley_patch_beam_free)
