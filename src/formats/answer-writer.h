#pragma once

#include "core/move-list.h"
#include "formats/notation.h"

/* All zeros is what `motley-cli solve` prints. */
typedef struct
{
  MotleyNotation notation;
  gboolean merge_runs;  /* letters as in "R2 D L3" */
  const char *line_end; /* NULL for a newline */
} MotleyAnswerStyle;

/* Takes the text so far and empties it. FALSE stops the writing. */
typedef gboolean (*MotleyFlushFunc) (GString *text);

/* Appends moves [@from, @to), in whole lines. @board stands before move @from. @flush, which is
 * nullable, is called whenever @text has grown long, and after the last move. */
void motley_answer_write_moves (GString *text,
                                const MotleyBoard *board,
                                const MotleyMoveList *moves,
                                gsize from,
                                gsize to,
                                const MotleyAnswerStyle *style,
                                MotleyFlushFunc flush);

/* A whole answer: the number of moves on one line, then the moves. */
char *motley_answer_to_string (const MotleyBoard *board,
                               const MotleyMoveList *moves,
                               const MotleyAnswerStyle *style);
