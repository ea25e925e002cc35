#pragma once

#include <glib.h>

/* Ways to write cells that a line alone cannot prove, since each could mean something else. A
 * spelling rewrites a line in the usual way, and the boards that come of it show if it was right.
 */
typedef enum
{
  MOTLEY_SPELLING_USUAL = 0,
  MOTLEY_SPELLING_HASH = 1 << 0,       /* "1 # 3": the gap, where a comment would begin */
  MOTLEY_SPELLING_LONE_HASH = 1 << 1,  /* the same on a line of its own */
  MOTLEY_SPELLING_DASHES = 1 << 2,     /* "1-2-3", "1 2 - 3 0" */
  MOTLEY_SPELLING_PACKED = 1 << 3,     /* "123456780" */
  MOTLEY_SPELLING_LETTERS = 1 << 4,    /* "9 A B C", for 9 to 12 */
  MOTLEY_SPELLING_ROW_LABELS = 1 << 5, /* "Row 1: 1 2 3" */
  MOTLEY_SPELLING_SETTINGS = 1 << 6,   /* "moves: 20", which is no part of a board */
  MOTLEY_SPELLING_SEMICOLONS =
      1 << 7,                     /* "1,2;3,0", where they divide rows, as "\n" does in a string */
  MOTLEY_SPELLING_FRAME = 1 << 8, /* "* 1 2 3 *", "!1!2!3!", "- [1, 2, 3]" */
} MotleySpelling;

/* Where the comment in @line begins, or NULL. */
const char *motley_spelling_find_comment (const char *line, MotleySpelling spelling);

/* Whether a @comment could be cells after all, the first of them the gap. */
gboolean motley_spelling_may_be_gap (const char *comment);

/* @line has lost its comment. */
void motley_spelling_apply (MotleySpelling spelling, GString *line);
