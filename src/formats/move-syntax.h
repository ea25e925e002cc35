#pragma once

#include "core/rules.h"

/* How one family's moves are spelt. */
typedef struct
{
  /* Reads the move at *@cursor and its repeat count, and moves past them; or returns FALSE. */
  gboolean (*parse) (const char **cursor, MotleyMove *move, guint *repeats);

  /* Makes legal moves on a scratch board, as far as it takes to tell which are legal next.
   * Returns how many were legal. */
  gsize (*try_moves) (MotleyBoard *board, const MotleyMove *moves, gsize n_moves);

  /* Guesses the move, and how many of it, that leads from one board to another; or returns 0. */
  guint (*find_step) (const MotleyBoard *from, const MotleyBoard *to, MotleyMove *move);

  /* The moves of a board are numbered from 0 to one less than this. */
  guint (*count_moves) (const MotleyShape *shape);

  guint moves_per_line;   /* in an answer */
  const char *joiner;     /* between the moves of one click in a saved game */
  gboolean has_notations; /* whether a move is a slide, which can be named by its gap or its tile */
  const char *hint;       /* what a move looks like; yet to be translated */
  const char *illegal;    /* why one can be illegal; likewise */
} MotleyMoveSyntax;

const MotleyMoveSyntax *motley_move_syntax_get (MotleyFamily family);

/* Skips what may stand between two moves. */
const char *motley_move_syntax_skip (const char *text);

/* Every move of a board by name, so that long lists are quick to write. */
typedef struct
{
  char text[MOTLEY_MOVE_NAME_SIZE];
  guint8 length;
} MotleyMoveName;

/* A new array, indexed by move. */
MotleyMoveName *motley_move_names_new (const MotleyBoard *board);

static inline void
motley_move_name_append (const MotleyMoveName *name, GString *text)
{
  for (guint i = 0; i < name->length; i++)
    g_string_append_c (text, name->text[i]);
}
