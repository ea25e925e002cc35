#pragma once

#include "solve/solve.h"

/* A board @depth flips from solved, or with MOTLEY_SCRAMBLE_UNIFORM a uniform one. */
MotleyBoard *deal_ksquare (guint k, gint64 depth, guint64 seed);

/* Flips every n-th row, then every n-th column, and so on, for each n in @strides up to a 0. */
MotleyBoard *make_stripes (guint k, const guint *strides, guint *n_flips);

/* The board and length from the @index-th line for @k in shortest.txt; NULL past the last. */
MotleyBoard *read_known (guint k, guint index, guint *length);

/* The length of an answer that is checked to solve @board and to be proven shortest. */
guint prove_shortest (const MotleyBoard *board, MotleyBudget budget);
