#pragma once

#include "cli/boards.h"
#include "formats/answer-reader.h"

/* The operands BOARD and ANSWER, read in step. Where an answer ends depends on whether another
 * board follows, so the boards are read one ahead. */
typedef struct
{
  char *name;
  MotleyBoards boards;

  /* The latest board, its line, and its answer. */
  MotleyBoard *board;
  guint64 line;
  MotleyAnswer *answer;

  /*< private >*/
  MotleyAnswerReader *reader;
  MotleyAnswerFlags flags;
  MotleyBoard *next;
  const char *hint; /* the last one given */
  GError *error;
} MotleyAnswerFile;

/* FALSE means that a fault was reported, and nothing is open. @cancellable is nullable. */
gboolean motley_answer_file_open (MotleyAnswerFile *file,
                                  const MotleyCommand *command,
                                  const MotleyOptions *options,
                                  MotleyAnswerFlags flags,
                                  GCancellable *cancellable);

/* Judges the next answer. FALSE is the end, or an error that is kept for the finish. */
gboolean motley_answer_file_next (MotleyAnswerFile *file);

/* Names any option under which the latest answer would fare better, unless it was just named. */
void motley_answer_file_hint (MotleyAnswerFile *file);

/* Frees @file, reports any errors, and returns the status to end with. */
MotleyExit motley_answer_file_finish (MotleyAnswerFile *file, MotleyExit status);
