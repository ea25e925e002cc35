#pragma once

#include "formats/answer-reader.h"
#include "formats/move-syntax.h"

#define MOTLEY_REFEREE_BATCH 2048

/* Replays one answer as it is read, so that its length costs no memory. */
typedef struct
{
  const MotleyBoard *start;
  const MotleyMoveSyntax *syntax;
  MotleyAnswerFlags flags;
  MotleyAnswer *answer;
  const char *domain; /* of the fault's wording */

  MotleyBoard *board;
  MotleyBoard *mirrored; /* after each letter's opposite; NULL once that is illegal or senseless */
  guint64 n_written;     /* legal or not */
  MotleyMove batch[MOTLEY_REFEREE_BATCH];
  guint n_batched;

  gboolean numbers_are_tiles; /* in the pairs so far */
  gboolean numbers_are_steps;
} MotleyReferee;

/* Whether @tile is beside the gap of a sliding board, and by which move it goes there. */
gboolean motley_find_slide (const MotleyBoard *board, gint64 tile, MotleyMove *move);

void
motley_referee_init (MotleyReferee *referee, const MotleyBoard *board, MotleyAnswerFlags flags);

/* Takes a move as it was written, which for MOTLEY_NOTATION_GAP is its opposite. */
void motley_referee_add_move (MotleyReferee *referee, MotleyMove move, guint repeats);

/* Slides @tile. */
void motley_referee_add_tile (MotleyReferee *referee, gint64 tile);

/* A move with a @number before it: the tile's, or the step's if all are so numbered. */
void motley_referee_add_pair (MotleyReferee *referee, gint64 number, MotleyMove move);

/* Takes the next of a series of boards. */
void motley_referee_add_board (MotleyReferee *referee, const MotleyBoard *next);

/* The position after the legal moves so far. */
const MotleyBoard *motley_referee_get_position (MotleyReferee *referee);

/* Whether the moves so far are all legal, and solve the board. */
gboolean motley_referee_is_done (MotleyReferee *referee);

/* Records a fault, unless there is one as grave already. Takes @fault. */
void motley_referee_blame (MotleyReferee *referee, MotleyAnswerResult result, char *fault);

/* Frees the rest. */
MotleyAnswer *motley_referee_finish (MotleyReferee *referee);
