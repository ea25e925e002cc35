#pragma once

#include "formats/boards/cells.h"
#include "formats/boards/json/tree.h"

/* One board's numbers, from lists within lists or from a string. */
typedef struct
{
  MotleyCells cells;
  guint cell_depth;             /* how many lists are round a cell; 0 before the first */
  guint lengths[MOTLEY_N_AXES]; /* of the lists at each depth; 0 before the first has closed */
} MotleyNest;

/* @line is for a string, which does not know its own. Either way, the caller clears the cells. */
gboolean motley_nest_gather (MotleyNest *nest, MotleyInput *input, json_object *node, guint64 line);

/* The sliding shape that the nesting gives. */
MotleyShape motley_nest_get_shape (const MotleyNest *nest);
