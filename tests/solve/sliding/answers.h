#pragma once

#include "solve/search.h"

/* @moves solve @board, and none is followed by its inverse. */
void assert_answer (const MotleyBoard *board, const MotleyMoveList *moves);

/* Solves @board, checks every answer that is published on the way, and returns the last. */
MotleySolution *solve_checked (const MotleyBoard *board, MotleyBudget budget);

/* The tiles in reverse order, but for one swap if that is needed to make them solvable. */
MotleyBoard *make_reversed (const char *header);
