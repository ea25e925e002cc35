#pragma once

#include "formats/text/word.h"

/* What one line looks like, by itself. */

/* Whether @line, which may be NULL, holds one number and nothing else. */
gboolean motley_line_is_number (const char *line);

/* Whether @line, which may be NULL, is digits and spaces alone, as most lines of large files are.
 */
gboolean motley_line_is_digits (const char *line);

/* How many words of each kind a line has. */
typedef struct
{
  guint of[MOTLEY_WORD_TEXT + 1];
  guint n_cells;
  gboolean has_prose; /* a real word, as opposed to a mistyped number */
} MotleyCensus;

/* @line may be NULL. */
MotleyCensus motley_line_take_census (const char *line);

/* What a line announces. */
typedef enum
{
  MOTLEY_OPENS_NOTHING,
  MOTLEY_OPENS_PLAIN,       /* "slide 4x4" */
  MOTLEY_OPENS_SAVED_GAME,  /* "motley 1" */
  MOTLEY_OPENS_TATHAM_ID,   /* "4x4:1,2,…" */
  MOTLEY_OPENS_TATHAM_SAVE, /* "SAVEFILE:…" */
  MOTLEY_OPENS_BRACKETS,    /* a list within a list, one that runs on, or an object */
} MotleyOpening;

MotleyOpening motley_line_get_opening (const char *line);

/* Where a game ID would begin, which may be within a web address. */
const char *motley_line_find_tatham_id (const char *line);

/* The first bracket that opens a value, as those in "int a[3][3]" and "main ()" do not; or NULL. */
const char *motley_line_find_bracket (const char *line);

/* Whether the line is prose that opens no board. */
gboolean motley_line_is_title (const char *line);

/* A row of @width cells with a word in place of one, or beside one, which must not be lost as a
 * title. */
gboolean motley_line_is_faulty_row (const char *line, guint width);

/* Such as "0 0" or "-1", with which judges close their input. */
gboolean motley_line_is_sentinel (const char *line);

/* Such as "END OF FILE", a prompt or a closing bracket. */
gboolean motley_line_is_sign_off (const char *line);

/* Whether a goal's label opens @text, as "goal:" or an arrow does. */
gboolean motley_line_opens_goal (const char *text);
