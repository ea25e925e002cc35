#pragma once

#include "cli/command.h"
#include "formats/answer.h"

/* What the commands say alike about answers. */

/* Prints moves [@from, @to) in whole lines, as --moves and --json ask. @board stands before move
 * @from. */
void motley_print_moves (const MotleyBoard *board,
                         const MotleyMoveList *moves,
                         gsize from,
                         gsize to,
                         const MotleyOptions *options);

/* Opens a JSON object with the verdict on @board. Each further member begins with a comma. */
void motley_print_json_verdict (const MotleyBoard *board);

/* The members from "length" to "moves". @solution is NULL for an unsolvable board. */
void motley_print_json_solution (const MotleySolution *solution, const MotleyOptions *options);

/* Closes the object and its line, with the goal if it is a snail or a given one. */
gboolean motley_print_json_end (const MotleyBoard *board);
