#pragma once

#include "formats/text/word.h"

/* What a label says that a board is. */
typedef enum
{
  MOTLEY_ROLE_NONE,
  MOTLEY_ROLE_START,
  MOTLEY_ROLE_GOAL,
} MotleyLabelRole;

typedef struct
{
  MotleyLabelRole role;
  MotleyLabelRole second_role; /* in a heading over two boards, such as "Start  Goal" */
  gboolean is_end;             /* it is the word "end" alone, which may also close a case */
  gboolean is_arrow;
  gboolean is_name; /* it says more than the role, as "Puzzle 3" does */
} MotleyLabel;

/* Reads the text up to @end, such as "Goal state:" or "int start[3][3] =". Prose that merely holds
 * such a word has no role. */
MotleyLabel motley_label_read (const char *text, const char *end);

/* What follows a label that opens @line and ends in a colon or an equals sign; else @line. */
const char *motley_label_skip (const char *line);

/* The text up to @end as the name of a case, without the punctuation round it; NULL if empty. */
char *motley_label_dup_name (const char *text, const char *end);

/* Whether the @hash in @line numbers a label, as in "Case #1". */
gboolean motley_label_is_numbered_at (const char *line, const char *hash);

/* Such as "->", which leads from a start to its goal. */
gboolean motley_label_is_arrow (const MotleyWord *word);
