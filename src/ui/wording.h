#pragma once

#include "core/board.h"

/* Translated phrases that several widgets use. The caller frees each. */

/* With the locale's thousands separators. */
char *motley_wording_number (guint64 number);

/* "1 move", "12 moves". */
char *motley_wording_moves (guint64 n_moves);

/* "0:42", "1:02:03". */
char *motley_wording_duration (guint64 milliseconds);

/* "slide left", "flip row 3". */
char *motley_wording_move (const MotleyBoard *board, MotleyMove move);

/* A clause from a lower layer, with a capital and a full stop. */
char *motley_wording_sentence (const char *clause);
