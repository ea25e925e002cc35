#pragma once

#include "solve/teach/syllabus.h"

/* The most open cells among which an errand is searched. */
#define MOTLEY_ERRAND_MAX_SEARCHED 64

#define MOTLEY_ANYWHERE G_MAXUINT

/* Takes a tile of a sliding board to a cell, or the gap, or both, using the open cells alone. */
typedef struct
{
  const MotleySyllabus *syllabus;
  guint step;
  const guint8 *open; /* for each cell */

  guint tile_cell; /* where the tile is, or MOTLEY_ANYWHERE for none */
  guint tile_target;
  guint gap_target; /* may be MOTLEY_ANYWHERE */

  /* A second tile, or MOTLEY_ANYWHERE, which must not end up trapped in the dead end @pocket. */
  guint partner_cell;
  guint pocket;
} MotleyErrand;

/* A tile cannot leave a dead end without shutting the gap in, nor let the gap out of one. */
static inline gboolean
motley_is_trapped (guint tile, guint gap, guint pocket, int behind)
{
  return tile == pocket || (gap == pocket && tile == pocket + behind);
}

/* The shortest way, and of those the one that serves the next steps best. The caller owns it. */
MotleyMoveList *motley_errand_search (const MotleyErrand *errand, const MotleyBoard *board);

/* A way that is good enough, among any number of open cells. It takes no heed of a partner. */
MotleyMoveList *motley_errand_build (const MotleyErrand *errand, const MotleyBoard *board);
