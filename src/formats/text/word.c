#include "formats/text/word.h"

#define HUGE_NUMBER (G_MAXINT64 / 10 - 1)

typedef enum
{
  PART_OF_WORD,
  SPACE,
  DELIMITER,
  WRAPPER,
  STOP,
} Role;

static const guint8 roles[256] = {
  [' '] = SPACE,     ['\t'] = DELIMITER, [','] = DELIMITER, [';'] = DELIMITER,
  ['|'] = DELIMITER, ['"'] = WRAPPER,    ['\''] = WRAPPER,  ['`'] = WRAPPER,
  ['['] = WRAPPER,   [']'] = WRAPPER,    ['('] = WRAPPER,   [')'] = WRAPPER,
  ['{'] = WRAPPER,   ['}'] = WRAPPER,    ['/'] = STOP,      ['\0'] = STOP,
};

static inline Role
role_of (char c)
{
  return roles[(guchar) c];
}

static const char *
skip_separators (const char *at, guint *spacing)
{
  guint counts[STOP] = { 0 };

  for (; role_of (*at) != PART_OF_WORD && role_of (*at) != STOP; at++)
    {
      counts[role_of (*at)]++;

      /* An empty box among "[1][2]". */
      if (at[0] == '[' && at[1] == ' ' && at[2] == ']')
        counts[SPACE]++;
    }
  *spacing = counts[DELIMITER] > 0 ? counts[DELIMITER] * MOTLEY_EMPTY_CELL_SPACING : counts[SPACE];
  return at;
}

/* Programs that hold every number as a real one write 7 as "7.0" or "7.000e+00". */
static gboolean
parse_real (MotleyWord *word)
{
  char *end;
  double real = g_ascii_strtod (word->text, &end);

  if (end != word->text + word->length || ABS (real) > G_MAXINT32 || real != (gint32) real)
    return FALSE;
  word->value = real;
  return TRUE;
}

static gboolean
parse_number (MotleyWord *word)
{
  const char *at = word->text + (*word->text == '-' || *word->text == '+');
  gint64 magnitude = 0;

  if (!g_ascii_isdigit (*at))
    return FALSE;
  for (; g_ascii_isdigit (*at); at++)
    magnitude = MIN (magnitude, HUGE_NUMBER) * 10 + (*at - '0');
  if (at != word->text + word->length)
    return (*at == '.' || g_ascii_tolower (*at) == 'e') && parse_real (word);
  word->value = *word->text == '-' ? -magnitude : magnitude;
  return TRUE;
}

static gboolean
is_placeholder (const MotleyWord *word)
{
  static const char *const names[] = { "blank", "empty", "gap", "space", "null", "none", "nil",
                                       "nan",   "na",    "n/a", "b",     "□",    "■",    "☐",
                                       "⬜",     "⬛",     "·",   "•",     "␣",    "×" };

  if (strspn (word->text, "_-.*?xX") >= word->length)
    return TRUE;
  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    if (motley_word_is (word, names[i]))
      return TRUE;
  return FALSE;
}

gsize
motley_word_measure_error (const char *text)
{
  static const char *const errors[] = { "#DIV/0!", "#N/A",  "#NAME?", "#NULL!",
                                        "#NUM!",   "#REF!", "#VALUE!" };

  for (guint i = 0; i < G_N_ELEMENTS (errors); i++)
    if (g_str_has_prefix (text, errors[i]))
      return strlen (errors[i]);
  return 0;
}

MotleyWord
motley_word_next (const char **cursor)
{
  MotleyWord word = { .kind = MOTLEY_WORD_END };
  const char *end = word.text = skip_separators (*cursor, &word.spacing);

  if (g_ascii_isalpha (*end) && g_ascii_strncasecmp (end, "n/a", 3) == 0)
    end += 3;
  else if (*end == '#')
    end += motley_word_measure_error (end);
  while (role_of (*end) == PART_OF_WORD)
    end++;
  word.length = end - word.text;

  if (*word.text == '/')
    {
      word.kind = MOTLEY_WORD_SLASH;
      word.length = 1;
    }
  else if (parse_number (&word))
    word.kind = MOTLEY_WORD_NUMBER;
  else if (word.length > 0)
    word.kind = is_placeholder (&word) ? MOTLEY_WORD_PLACEHOLDER : MOTLEY_WORD_TEXT;

  /* Spreadsheets have a style that writes -7 as (7). */
  if (word.value > 0 && word.text > *cursor && word.text[-1] == '(' && *end == ')')
    word.value = -word.value;

  *cursor = word.text + word.length;
  return word;
}

MotleyWord
motley_word_first (const char *line)
{
  const char *cursor = line != NULL ? line : "";

  return motley_word_next (&cursor);
}

gboolean
motley_word_is (const MotleyWord *word, const char *text)
{
  /* The first letter, in either case, nearly always decides. */
  return (*word->text | ' ') == (*text | ' ') && strlen (text) == word->length &&
         g_ascii_strncasecmp (word->text, text, word->length) == 0;
}

gboolean
motley_words_include (const char *words, const char *text, const char *end)
{
  gsize length = end - text;

  for (const char *word = words; *word != '\0'; word += *word == ' ')
    {
      gsize word_length = strcspn (word, " ");

      if (word_length == length && g_ascii_strncasecmp (word, text, length) == 0)
        return TRUE;
      word += word_length;
    }
  return FALSE;
}

MotleyExcerpt
motley_word_excerpt (const MotleyWord *word)
{
  MotleyExcerpt excerpt = { "" };
  gsize length = MIN (word->length, sizeof excerpt.text / 2);
  const char *end;

  g_utf8_validate_len (word->text, length, &end);
  length = end - word->text;
  memcpy (excerpt.text, word->text, length);
  if (length < word->length)
    g_strlcat (excerpt.text, "…", sizeof excerpt.text);
  return excerpt;
}
