#pragma once

#include "formats/answer.h"

/* Reads the answers of a stream one at a time, in any accepted spelling, and judges them. */
typedef struct MotleyAnswerReader MotleyAnswerReader;

/* @name opens the messages of errors. It and @cancellable are nullable. */
MotleyAnswerReader *motley_answer_reader_new (GInputStream *stream,
                                              const char *name,
                                              MotleyNotation notation,
                                              GCancellable *cancellable);
void motley_answer_reader_free (MotleyAnswerReader *reader);

typedef enum
{
  /* An answer with no count then ends with its line. Otherwise it runs on to the next count. */
  MOTLEY_ANSWER_MORE_FOLLOW = 1 << 0,

  /* The fault is in English, for output that programs read. Errors are still translated. */
  MOTLEY_ANSWER_UNTRANSLATED = 1 << 1,

  /* The answer's list of moves stays empty, and there is then no limit to its length. */
  MOTLEY_ANSWER_DISCARD_MOVES = 1 << 2,
} MotleyAnswerFlags;

/* The next answer, as one to @board. After a wrong one the reader goes on. NULL means an error. */
MotleyAnswer *motley_answer_reader_next (MotleyAnswerReader *reader,
                                         const MotleyBoard *board,
                                         MotleyAnswerFlags flags,
                                         GError **error);

/* Fails if another answer is left in the stream. */
gboolean motley_answer_reader_end (MotleyAnswerReader *reader, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MotleyAnswerReader, motley_answer_reader_free)
