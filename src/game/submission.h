#pragma once

#include "formats/answer.h"
#include "game/game.h"

/* Someone's answer to a board, judged. It never changes, so threads may share it. */
typedef struct
{
  MotleyAnswer *answer;
  GBytes *text; /* for reading it another way; NULL if it was one of a file's many */
} MotleySubmission;

/* Both block. A wrong answer is no error. */
MotleySubmission *motley_submission_read (GBytes *text,
                                          const MotleyBoard *board,
                                          MotleyNotation notation,
                                          GError **error);

/* One submission for the start of each of @games, in order. */
GPtrArray *motley_submission_read_all (GBytes *text,
                                       GPtrArray *games,
                                       MotleyNotation notation,
                                       GCancellable *cancellable,
                                       GError **error);

MotleySubmission *motley_submission_ref (MotleySubmission *submission);
void motley_submission_unref (MotleySubmission *submission);

/* Whether it solves the board, or rightly says that nothing can. */
gboolean motley_submission_is_right (const MotleySubmission *submission);

/* What is wrong with it, in a few translated words: "Illegal at move 7". */
char *motley_submission_name_fault (const MotleySubmission *submission);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MotleySubmission, motley_submission_unref)
