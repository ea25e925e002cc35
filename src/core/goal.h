#pragma once

#include "core/board.h"

/* A goal is any arrangement of a board's own tiles. Its name is in the board's shape; a snail or a
 * given goal also has a MotleyHomes, which boards share. */

/* "gap-last", "gap-first", "snail" or "given". */
const char *motley_goal_to_string (MotleyGoal goal);

/* Reads the name of any goal but a given one, in either case. */
gboolean motley_goal_parse (MotleyGoal *goal, const char *name);

/* Whether the named @goal exists for boards of @shape: gap-first needs a gap, and the snail a flat
 * board too. */
gboolean motley_goal_suits (MotleyGoal goal, const MotleyShape *shape);

/* @goal is a named one that suits the board. The tiles stay where they are. */
void motley_board_set_named_goal (MotleyBoard *board, MotleyGoal goal);

/* Makes the position of @arrangement, a valid board of the same family and size, the goal of
 * @board. If that is a named goal it takes the name. The goal of @arrangement plays no part. */
void motley_board_set_goal (MotleyBoard *board, const MotleyBoard *arrangement);

/* Gives @board the goal of @other, a board of the same family and size, in constant time. */
void motley_board_share_goal (MotleyBoard *board, const MotleyBoard *other);

gboolean motley_board_same_goal (const MotleyBoard *a, const MotleyBoard *b);

/* The solved position, with the goal of @board. */
MotleyBoard *motley_board_dup_goal (const MotleyBoard *board);

/* The same puzzle with its tiles renamed, so that the goal has them in reading order, face up,
 * round the gap's own home. The same moves solve it. */
MotleyBoard *motley_board_relabel (const MotleyBoard *board);
