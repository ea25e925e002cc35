#pragma once

#include <gio/gio.h>

#include "core/move-list.h"

/* Reads the answers of a stream one at a time, in any accepted spelling. */
typedef struct MotleyAnswerReader MotleyAnswerReader;

/* @name, which is nullable, opens the messages of errors. */
MotleyAnswerReader *motley_answer_reader_new (GInputStream *stream, const char *name);
void motley_answer_reader_free (MotleyAnswerReader *reader);

typedef enum
{
  MOTLEY_ANSWER_MUST_SOLVE = 1 << 0,

  /* An answer with no count then ends with its line. Otherwise it runs on to the next count. */
  MOTLEY_ANSWER_MORE_FOLLOW = 1 << 1,

  /* The fault is in English, for output that programs read. Errors are still translated. */
  MOTLEY_ANSWER_UNTRANSLATED = 1 << 2,
} MotleyAnswerFlags;

/* The next answer's moves, if they are legal from @board. A wrong answer gives NULL and the cause
 * in @fault, which the caller frees, and the reader goes on. A stream that cannot be read gives
 * NULL and @error. */
MotleyMoveList *motley_answer_reader_next (MotleyAnswerReader *reader,
                                           const MotleyBoard *board,
                                           MotleyAnswerFlags flags,
                                           char **fault,
                                           GError **error);

/* Fails if anything is left in the stream. */
gboolean motley_answer_reader_end (MotleyAnswerReader *reader, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MotleyAnswerReader, motley_answer_reader_free)
