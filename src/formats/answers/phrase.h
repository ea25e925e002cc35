#pragma once

#include "formats/move-syntax.h"
#include "formats/text/word.h"

typedef enum
{
  MOTLEY_PHRASE_END,     /* of the stream */
  MOTLEY_PHRASE_MOVES,   /* or what is meant for them */
  MOTLEY_PHRASE_TALLY,   /* such as "Moves: 8"; what is left of it is the number */
  MOTLEY_PHRASE_REMARK,  /* such as "Solution found:" or "nodes: 181440" */
  MOTLEY_PHRASE_CLAIM,   /* that there is no solution */
  MOTLEY_PHRASE_SKIPPED, /* it holds the place of a missing answer */
} MotleyPhraseKind;

/* One line of an answer. */
typedef struct
{
  const MotleyMoveSyntax *syntax;
  MotleyPhraseKind kind;
  gboolean opens_case; /* with a label such as "Case 1:" */
  gboolean names_gap;  /* as in "move the blank up"; known once a move has been read */

  const char *text; /* after any label */
  const char *rest; /* of that, as it is read */
  const char *end;  /* nullable: where the moves end, in a line of JSON */
  gboolean arrow_joins;
  gboolean is_bare; /* it has no words, and nothing but spaces between its terms */
} MotleyPhrase;

typedef enum
{
  MOTLEY_TERM_END,
  MOTLEY_TERM_MOVE,
  MOTLEY_TERM_NUMBER,
  MOTLEY_TERM_OTHER,
} MotleyTermKind;

typedef struct
{
  MotleyTermKind kind;
  const char *text;
  MotleyMove move;
  guint repeats;
  gint64 number;
} MotleyTerm;

/* @line is borrowed, and NULL at the end. */
MotleyPhrase motley_phrase_read (const char *line, const MotleyMoveSyntax *syntax);

/* Passes over punctuation, and words such as "move" and "then". */
MotleyTerm motley_phrase_next (MotleyPhrase *phrase);
