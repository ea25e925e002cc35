#pragma once

#include <gio/gio.h>

#include "core/move-list.h"
#include "formats/notation.h"

/* The judge's two lines. */
#define MOTLEY_SOLVABLE_LINE "Puzzle can be solved.\n"
#define MOTLEY_UNSOLVABLE_LINE "Puzzle is unsolvable.\n"

/* Of two faults in one answer, the later here is reported. */
typedef enum
{
  MOTLEY_ANSWER_SOLVES,
  MOTLEY_ANSWER_UNFINISHED, /* every move is legal, and the board is left unsolved */
  MOTLEY_ANSWER_ILLEGAL,    /* at the move after the legal ones */
  MOTLEY_ANSWER_MISCOUNTED, /* its first line does not give the number of its moves */
  MOTLEY_ANSWER_UNREADABLE, /* after the legal moves comes something that is no move */
  MOTLEY_ANSWER_MISSING,
  MOTLEY_ANSWER_RIGHTLY_UNSOLVABLE, /* it says that there is no solution */
  MOTLEY_ANSWER_WRONGLY_UNSOLVABLE,
} MotleyAnswerResult;

/* What a list of letters does when it is taken for the gap's moves. */
typedef enum
{
  MOTLEY_AS_GAP_NO_BETTER,
  MOTLEY_AS_GAP_LEGAL,
  MOTLEY_AS_GAP_SOLVES,
} MotleyAsGap;

/* Someone's answer to a board, judged. */
typedef struct
{
  MotleyAnswerResult result;
  MotleyNotation notation; /* as it was read; MOTLEY_NOTATION_ANY for flips, boards or words */
  MotleyMoveList *moves;   /* the legal moves before any fault; never NULL */
  gsize n_legal;           /* how many those are */
  char *fault;             /* a translated clause that names no flag; NULL if it solves */
  MotleyAsGap as_gap;
} MotleyAnswer;

void motley_answer_free (MotleyAnswer *answer);

/* Whether @text, in any encoding, is an answer to @board and not a file of boards. It reads no
 * further than a first board. */
gboolean motley_answer_detect (GBytes *text, const MotleyBoard *board);

/* Reads and replays the one answer in @text. A wrong answer is no error: that is for text that is
 * binary, past a limit, or more than one answer. */
MotleyAnswer *motley_answer_judge (GBytes *text,
                                   const MotleyBoard *board,
                                   MotleyNotation notation,
                                   GError **error);

/* The board that the moves in @text make from @board's goal, read as the gap's moves if only so
 * are they legal. Fails unless they are. */
MotleyBoard *motley_answer_scramble (GBytes *text, const MotleyBoard *board, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MotleyAnswer, motley_answer_free)
