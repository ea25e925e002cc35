#pragma once

#include "core/shape.h"

#define MOTLEY_NO_CELL G_MAXUINT

/* A way of slicing a box: which of its axes run across the screen, down it, and through the
 * slices. A flat board is a box of one slice. */
typedef struct
{
  MotleyShape shape;
  MotleyAxis across, down, through;
  guint n_columns, n_rows, n_slices;
} MotleyCut;

typedef struct
{
  guint column, row, slice;
} MotleyPlace;

MotleyCut motley_cut_along (const MotleyShape *shape, MotleyAxis through);

/* By layers, unless another cut shows the whole board as one slice. */
MotleyAxis motley_cut_get_usual_axis (const MotleyShape *shape);

guint motley_cut_get_cell (const MotleyCut *cut, MotleyPlace place);
MotleyPlace motley_cut_get_place (const MotleyCut *cut, guint cell);

/* A translated name, such as "Layer 2". */
char *motley_cut_name_slice (const MotleyCut *cut, guint slice);
