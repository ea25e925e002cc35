#pragma once

#include "core/move-list.h"

/* From a plain header, such as "slide 4x4 gap-first". */
MotleyShape test_shape (const char *header);

/* From a header and the cells, separated by spaces or slashes. */
MotleyBoard *test_board (const char *header, const char *cells);

/* A uniform board, or with test_wander() one that is @depth moves from the goal. */
MotleyBoard *test_deal (const char *header, guint64 seed);
MotleyBoard *test_wander (const char *header, guint depth, guint64 seed);

/* Makes any arrangement at all the goal of @board, which may then be unsolvable. */
void test_give_random_goal (MotleyBoard *board, guint64 seed);

/* A uniform solvable board with such a goal. */
MotleyBoard *test_deal_with_goal (const char *header, guint64 seed);

/* The goal of @board, with @board for its goal. */
MotleyBoard *test_swap_with_goal (const MotleyBoard *board);

/* Every move that @board might allow is below this. */
guint test_count_moves (const MotleyBoard *board);

/* A slide for each of @letters. */
MotleyMoveList *test_spell (const char *letters);

/* Random legal moves from @start. */
MotleyMoveList *test_random_moves (const MotleyBoard *start, gsize n_moves);

void test_assert_solves (const MotleyBoard *start, const MotleyMoveList *moves);

/* For hash tables whose keys are boards. */
guint test_hash_board (gconstpointer key);
gboolean test_boards_equal (gconstpointer a, gconstpointer b);
