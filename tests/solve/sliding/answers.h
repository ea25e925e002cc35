#pragma once

#include "solve/search.h"
#include "solve/sliding/box.h"

/* @moves solve @board, and none is followed by its inverse. */
void assert_answer (const MotleyBoard *board, const MotleyMoveList *moves);

/* Solves @board, checks every answer that is published on the way, and returns the last. */
MotleySolution *solve_checked (const MotleyBoard *board, MotleyBudget budget);

/* A search of @board on one thread, with no limit. */
MotleySearch *make_search (const MotleyBoard *board);

/* The tiles in reverse order, but for one swap if that is needed to make them solvable. */
MotleyBoard *make_reversed (const char *header);

/* The same for a board whose rows have become its columns. */
MotleyBoard *make_transposed (const char *header);

/* Runs one method on @board with that much work, and returns the length of its checked answer. */
typedef gboolean (*SolveFunc) (MotleyBox *box, MotleySearch *search, double seconds, guint64 seed);
gsize solve_with (SolveFunc method, const MotleyBoard *board, double effort);
