#pragma once

#include "core/sliding.h"

#define MOTLEY_PATCH_MAX_CELLS 144
#define MOTLEY_PATCH_MAX_SIDE 20
#define MOTLEY_PATCH_MAX_MOVES 4000

/* A small puzzle that stands for a stretch of an answer: the cells round the gap's path, with the
 * tiles renamed after the cells where the stretch leaves them. Its answers can take the stretch's
 * place. */
typedef struct
{
  MotleyShape shape;
  guint n_cells;
  guint gap, gap_home;
  guint8 tiles[MOTLEY_PATCH_MAX_CELLS]; /* the gap counts as the tile @gap_home */
} MotleyPatch;

/* Makes the patch for as many of the first @n_moves as one can hold, and returns how many. */
guint motley_patch_init (MotleyPatch *patch, const guint8 *moves, guint n_moves);

/* Turns moves into those that undo them. */
void motley_moves_invert (guint8 *moves, guint n_moves);
