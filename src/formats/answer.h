#pragma once

#include <gio/gio.h>

#include "core/move-list.h"

/* Writes an answer: the number of moves on one line, then the moves. */
gboolean motley_answer_write (const MotleyMoveList *moves,
                              const MotleyBoard *board,
                              GOutputStream *stream,
                              GCancellable *cancellable,
                              GError **error);

/* Appends moves [@from, @from + @n_moves) as they stand in an answer, lines ending in @line_end. */
void motley_answer_append_moves (GString *text,
                                 const MotleyMoveList *moves,
                                 const MotleyBoard *board,
                                 gsize from,
                                 gsize n_moves,
                                 const char *line_end);

/* Whether @text is made of moves rather than a board, judged by its beginning. */
gboolean motley_answer_recognise (const char *text);

/* Reads a list of moves in any accepted spelling, with or without its count. They must be legal
 * from @board, but need not solve it. */
MotleyMoveList *motley_answer_parse (const char *text, const MotleyBoard *board, GError **error);
