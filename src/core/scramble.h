#pragma once

#include "core/board.h"
#include "core/random.h"

#define MOTLEY_SCRAMBLE_UNIFORM (-1)

/* Deals a board @depth random moves from the goal or, with MOTLEY_SCRAMBLE_UNIFORM, one drawn
 * evenly from all unsolved solvable boards. With @unsolvable the board is then spoilt. Fails with
 * MOTLEY_ERROR_IMPOSSIBLE when the shape has no such board. */
MotleyBoard *motley_scramble (const MotleyShape *shape,
                              gint64 depth,
                              gboolean unsolvable,
                              MotleyRandom *random,
                              GError **error);

/* The same for the size and goal of @model, which may be a given one. */
MotleyBoard *motley_scramble_like (const MotleyBoard *model,
                                   gint64 depth,
                                   gboolean unsolvable,
                                   MotleyRandom *random,
                                   GError **error);
