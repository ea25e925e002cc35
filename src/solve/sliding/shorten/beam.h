#pragma once

#include "solve/search.h"
#include "solve/sliding/shorten/patch.h"

/* How a beam judges a position. For each tile, d steps from home, it counts
 * 16·d + @square·d² + @axis_square·Σ offset², less @relief unless the tile is home; and it adds
 * @conflict for each two tiles that are in their home line, but in the wrong order. */
typedef struct
{
  int square;
  int axis_square;
  int relief;
  int conflict;
} MotleyPatchWeights;

typedef struct
{
  MotleyPatchWeights weights;
  guint width;
  guint max_moves;
  MotleyDeadline deadline;
} MotleyPatchBeamOptions;

/* The widest beam on @patch that fits in @bytes. */
guint motley_patch_beam_fit_width (const MotleyPatch *patch, guint max_moves, gsize bytes);

/* Looks for an answer to @patch within the options' limits. Writes it to @moves and returns its
 * length, or returns -1. */
int motley_patch_beam_solve (const MotleyPatch *patch,
                             const MotleyPatchBeamOptions *options,
                             MotleySearch *search,
                             guint8 *moves);
