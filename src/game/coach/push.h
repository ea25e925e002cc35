#pragma once

#include "game/game.h"

/* A push is what one hand movement does: a run of equal slides, or a single flip. */

/* The push that begins at position @from and goes no further than @limit. If @limit comes first it
 * is the push that takes those moves back. Its count is 0 if the two are equal. */
MotleyRun
motley_push_find (const MotleyRules *rules, const MotleyMoveList *moves, gsize from, gsize limit);

/* A translated instruction for making @push on @board, such as "Push 7 and 8 left". */
char *motley_push_describe (const MotleyBoard *board, MotleyRun push);
