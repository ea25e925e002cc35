#include "formats/text/spelling.h"

#include "formats/text/label.h"
#include "formats/text/line-kind.h"

#define SMALLEST_PACKED_LIST 9
#define SMALLEST_BEYOND_HEX 17
#define GAP_MARKS "_-.*?xX#"

static gboolean
is_hash (const MotleyWord *word)
{
  return word->length == 1 && *word->text == '#';
}

static gboolean
is_packed (const MotleyWord *word)
{
  gboolean has_digit = FALSE, is_hex = TRUE;

  for (const char *at = word->text; at < word->text + word->length; at++)
    {
      if (!g_ascii_isalnum (*at) && strchr (GAP_MARKS, *at) == NULL)
        return FALSE;
      has_digit |= g_ascii_isdigit (*at);
      is_hex &= g_ascii_isxdigit (*at) || strchr (GAP_MARKS, *at) != NULL;
    }
  return word->length > 0 && (is_hex || (has_digit && word->length >= SMALLEST_BEYOND_HEX));
}

gboolean
motley_spelling_may_be_gap (const char *comment)
{
  for (MotleyWord word = motley_word_next (&comment); word.kind != MOTLEY_WORD_END;
       word = motley_word_next (&comment))
    {
      if (word.kind == MOTLEY_WORD_TEXT && !is_packed (&word))
        return FALSE;
      if (g_str_has_prefix (comment, " # "))
        break;
    }
  return TRUE;
}

static gboolean
is_gap (const char *line, const char *hash, MotleySpelling spelling)
{
  gboolean is_alone =
      motley_word_first (line).text == hash && motley_word_first (hash + 1).kind == MOTLEY_WORD_END;

  return spelling & (is_alone ? MOTLEY_SPELLING_LONE_HASH : MOTLEY_SPELLING_HASH) &&
         motley_spelling_may_be_gap (hash);
}

/* Within quotes a hash is text, unless a spreadsheet has quoted a whole comment. */
const char *
motley_spelling_find_comment (const char *line, MotleySpelling spelling)
{
  gboolean quoted = FALSE;

  for (const char *at = line; *at != '\0'; at++)
    {
      quoted ^= *at == '"';
      if (*at != '#' || (at != line + quoted && (quoted || strchr (" \t,;", at[-1]) == NULL)))
        continue;
      if (motley_label_is_numbered_at (line, at) || motley_word_measure_error (at) > 0)
        continue;
      if (spelling == MOTLEY_SPELLING_USUAL || !is_gap (line, at, spelling))
        return at;
      spelling = MOTLEY_SPELLING_USUAL;
    }
  return NULL;
}

static void
respell_hashes (GString *line)
{
  const char *cursor = line->str;

  for (MotleyWord word = motley_word_next (&cursor); word.kind != MOTLEY_WORD_END;
       word = motley_word_next (&cursor))
    if (is_hash (&word))
      line->str[word.text - line->str] = '_';
}

/* A dash divides if it follows a cell and is spaced alike on both sides, as no minus sign is. */
static void
respell_dashes (GString *line)
{
  char previous = '\0';

  for (char *at = line->str; *at != '\0'; at++)
    {
      if (*at == '-' && previous != '\0' && previous != ';' && (at[-1] == ' ') == (at[1] == ' ') &&
          at[1] != '\0' && at[1] != '>')
        *at = ';';
      if (*at != ' ')
        previous = *at;
    }
}

static guint
find_longest_packed (const char *cursor)
{
  guint longest = 0;

  for (MotleyWord word = motley_word_next (&cursor); word.kind != MOTLEY_WORD_END;
       word = motley_word_next (&cursor))
    if (word.length > longest && is_packed (&word))
      longest = word.length;
  return longest;
}

static void
append_cell (GString *text, char c, MotleySpelling spelling)
{
  if (spelling & MOTLEY_SPELLING_LETTERS && g_ascii_isalpha (c) && g_ascii_tolower (c) != 'x')
    g_string_append_printf (text, "%d", g_ascii_tolower (c) - 'a' + 10);
  else
    g_string_append_c (text, c == '#' ? '_' : c);
}

/* Spaces between packed words double as the cells spread, so that an empty cell still shows. */
static void
respell_characters (GString *line, MotleySpelling spelling)
{
  g_autoptr (GString) text = g_string_new (NULL);
  const char *cursor = motley_label_skip (line->str), *done = cursor;
  guint longest = spelling & MOTLEY_SPELLING_PACKED ? find_longest_packed (cursor) : 1;
  gboolean splits = longest > 1;

  /* Beside a whole board in one word, the shorter words are other columns. */
  guint shortest = longest >= SMALLEST_PACKED_LIST ? SMALLEST_PACKED_LIST : 1;
  guint n_others = 0, n_packed = 0;

  g_string_append_len (text, line->str, cursor - line->str);
  for (MotleyWord word = motley_word_next (&cursor); word.kind != MOTLEY_WORD_END;
       word = motley_word_next (&cursor))
    {
      guint prefix = word.length > 2 && spelling & MOTLEY_SPELLING_LETTERS &&
                             g_str_has_prefix (word.text, "0x")
                         ? 2
                         : 0;
      gboolean packed =
          is_packed (&word) && word.length >= shortest && (splits || word.length == prefix + 1);

      n_others += !packed && word.kind == MOTLEY_WORD_TEXT && !motley_label_is_arrow (&word);
      n_packed += packed;
      if (!packed)
        continue;
      g_string_append_len (text, done, word.text - done);
      for (guint i = prefix; i < word.length; i++)
        {
          append_cell (text, word.text[i], spelling);
          if (i + 1 < word.length)
            g_string_append_c (text, ' ');
        }
      for (done = cursor; splits && *done == ' '; done++)
        g_string_append (text, done == cursor && done[1] != '\0' ? "   " : "  ");
    }

  /* A title may hold a number, or a word such as "face". */
  if (n_others == 0 || (n_packed > 0 && shortest > 1))
    g_string_assign (line, g_string_append (text, done)->str);
}

static void
drop_label (GString *line, MotleySpelling spelling)
{
  const char *rest = motley_label_skip (line->str);
  const char *number_end = line->str + strspn (line->str, " " G_CSET_DIGITS);

  if (number_end > line->str && *number_end == ':')
    rest = number_end + 1;
  if (rest == line->str || motley_label_read (line->str, rest).role != MOTLEY_ROLE_NONE)
    return;
  if (spelling & MOTLEY_SPELLING_ROW_LABELS)
    g_string_erase (line, 0, rest - line->str);
  else if (motley_line_is_number (rest) && !motley_words_include ("size: n: k:", line->str, rest))
    g_string_truncate (line, 0);
}

/* A second "#" has gone already, as a comment. */
static void
respell_frame (GString *line)
{
  char *first = line->str + strspn (line->str, " "), *last = strrchr (first, *first);

  if (*first == '*' || *first == '#')
    *first = *last = '|';
  if (g_str_has_prefix (first, "- ["))
    *first = '|';
  g_strdelimit (line->str, "!:", '|');
}

void
motley_spelling_apply (MotleySpelling spelling, GString *line)
{
  if (spelling & (MOTLEY_SPELLING_ROW_LABELS | MOTLEY_SPELLING_SETTINGS))
    drop_label (line, spelling);
  if (spelling & MOTLEY_SPELLING_FRAME)
    respell_frame (line);
  if (spelling & MOTLEY_SPELLING_DASHES)
    respell_dashes (line);
  if (spelling & MOTLEY_SPELLING_SEMICOLONS)
    {
      g_string_replace (line, "\\n", "/", 0);
      g_strdelimit (line->str, ";", '/');
    }
  if (spelling & (MOTLEY_SPELLING_HASH | MOTLEY_SPELLING_LONE_HASH))
    respell_hashes (line);
  if (spelling & (MOTLEY_SPELLING_PACKED | MOTLEY_SPELLING_LETTERS))
    respell_characters (line, spelling);
}
