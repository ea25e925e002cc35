#pragma once

#include "core/shape.h"

/* Where each tile belongs, for a goal that no formula gives. Immutable, so threads may share it. */
typedef struct
{
  gint32 *tile_in; /* by cell, with its sign */
  guint cell_of[]; /* by the tile's number */
} MotleyHomes;

/* @tiles holds each of a board's tiles once. */
MotleyHomes *motley_homes_new (const gint32 *tiles, guint n_cells);

/* 1, 2, … clockwise inwards from the top left of a flat board, and the gap last. */
MotleyHomes *motley_homes_new_snail (const MotleyShape *shape);

/* Both let NULL pass. */
MotleyHomes *motley_homes_ref (MotleyHomes *homes);
void motley_homes_unref (MotleyHomes *homes);
