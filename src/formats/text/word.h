#pragma once

#include <glib.h>

#define MOTLEY_BLANKS " \t"
#define MOTLEY_OPENERS "[({"
#define MOTLEY_CLOSERS "])}"

/* An empty cell widens the spacing between two words by at least this much. */
#define MOTLEY_EMPTY_CELL_SPACING 2

typedef enum
{
  MOTLEY_WORD_END,
  MOTLEY_WORD_NUMBER,      /* such as "7", "-7", "(7)" or "7.0" */
  MOTLEY_WORD_PLACEHOLDER, /* what people write for the gap, such as "_"; its value is 0 */
  MOTLEY_WORD_SLASH,
  MOTLEY_WORD_TEXT,
} MotleyWordKind;

/* A piece of a line. Spaces, tabs, commas, semicolons, bars, quotes and brackets separate words. */
typedef struct
{
  MotleyWordKind kind;
  const char *text; /* borrowed, and not terminated */
  guint length;
  guint spacing; /* the width of the separators before it */
  gint64 value;  /* past 18 digits, only its sign and that it is huge */
} MotleyWord;

/* The start of a word, short enough for a message. */
typedef struct
{
  char text[64];
} MotleyExcerpt;

/* Reads the word at *@cursor and moves past it. */
MotleyWord motley_word_next (const char **cursor);

/* The first word of @line, which may be NULL. */
MotleyWord motley_word_first (const char *line);

/* The length of the spreadsheet's error, such as "#N/A", that begins @text, or 0. It is one word,
 * and no comment. */
gsize motley_word_measure_error (const char *text);

/* In either case. */
gboolean motley_word_is (const MotleyWord *word, const char *text);

/* Whether the text up to @end is one of @words, which are in lower case and divided by spaces. */
gboolean motley_words_include (const char *words, const char *text, const char *end);

MotleyExcerpt motley_word_excerpt (const MotleyWord *word);

static inline gboolean
motley_word_is_cell (const MotleyWord *word)
{
  return word->kind == MOTLEY_WORD_NUMBER || word->kind == MOTLEY_WORD_PLACEHOLDER;
}

/* The end of a line is none of them, though strchr() would find it. */
static inline gboolean
motley_char_is_in (char c, const char *characters)
{
  return c != '\0' && strchr (characters, c) != NULL;
}
