#pragma once

#include "core/move-list.h"

/* Moves that solve a board, and what is proven about the shortest way. Immutable and reference
 * counted, so threads may share it. */
typedef struct
{
  MotleyBoard *start;
  MotleyMoveList *moves;
  guint64 lower_bound;
} MotleySolution;

/* Copies @start and references @moves. The caller has replayed them. */
MotleySolution *
motley_solution_new (const MotleyBoard *start, MotleyMoveList *moves, guint64 lower_bound);
MotleySolution *motley_solution_ref (MotleySolution *solution);
void motley_solution_unref (MotleySolution *solution);

gsize motley_solution_get_length (const MotleySolution *solution);
gboolean motley_solution_is_shortest (const MotleySolution *solution);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MotleySolution, motley_solution_unref)
