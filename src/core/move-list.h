#pragma once

#include "core/rules.h"

/* Moves packed to the family's width, in chunks: 150 million slides take 57 MB. Its creator builds
 * it with push and pop; once a second reference exists it never changes, so threads may share it.
 */
typedef struct MotleyMoveList MotleyMoveList;

MotleyMoveList *motley_move_list_new (const MotleyRules *rules);
MotleyMoveList *motley_move_list_ref (MotleyMoveList *list);
void motley_move_list_unref (MotleyMoveList *list);

void motley_move_list_push (MotleyMoveList *list, MotleyMove move);
void motley_move_list_push_all (MotleyMoveList *list, const MotleyMove *moves, gsize n_moves);
MotleyMove motley_move_list_pop (MotleyMoveList *list);

/* Pushes @move, unless it undoes the last move: then that one is popped. */
void motley_move_list_push_reduced (MotleyMoveList *list, MotleyMove move);

gsize motley_move_list_get_length (const MotleyMoveList *list);
MotleyMove motley_move_list_get (const MotleyMoveList *list, gsize position);

/* Unpacks moves [@from, @from + @n_moves) into @moves. */
void
motley_move_list_read (const MotleyMoveList *list, gsize from, gsize n_moves, MotleyMove *moves);

/* Takes a @board that stands after @from moves to where it stands after @to, forwards or
 * backwards. Returns the position reached, which is short of @to if a move is illegal. */
gsize
motley_move_list_replay (const MotleyMoveList *list, MotleyBoard *board, gsize from, gsize to);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MotleyMoveList, motley_move_list_unref)
