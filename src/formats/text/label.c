#include "formats/text/label.h"

#define MAX_LABEL_BYTES 100
#define MAX_NAME_LENGTH 100

static const char goal_words[] = "goal target final end ending desired";
static const char start_words[] = "start starting initial init source";

/* These alone name a start, but "goal puzzle" is a goal. */
static const char weak_start_words[] = "puzzle scramble scrambled current";

static const char filler_words[] =
    "state board position configuration config arrangement layout pattern node grid matrix array "
    "list tiles cells cube square string str the a my your our is of for please enter input here";

/* Of a declaration, only the name counts: the last identifier outside brackets. */
static void
find_variable (const char **text, const char **end)
{
  const char *first = *text, *last = *text;
  int depth = 0;

  for (const char *at = *text; at < *end && *at != ':'; at++)
    {
      depth += (strchr ("[(<", *at) != NULL) - (strchr ("])>", *at) != NULL);
      if (depth != 0 || (!g_ascii_isalnum (*at) && *at != '_'))
        continue;
      if (at != last)
        first = at;
      last = at + 1;
    }
  *text = first;
  *end = last;
}

/* A word ends where its letters do, and before the capital in "goalState". */
static const char *
skip_letters (const char *at, const char *end)
{
  do
    at++;
  while (at < end && g_ascii_isalpha (*at) && !(g_ascii_isupper (*at) && g_ascii_islower (at[-1])));
  return at;
}

MotleyLabel
motley_label_read (const char *text, const char *end)
{
  MotleyLabel label = { 0 };
  gboolean is_puzzle = FALSE;
  guint n_words = 0;
  MotleyWord first = motley_word_first (text);

  if (motley_label_is_arrow (&first) && motley_word_first (first.text + first.length).text >= end)
    return (MotleyLabel){ MOTLEY_ROLE_GOAL, .is_arrow = TRUE };
  if (end - text > MAX_LABEL_BYTES)
    return (MotleyLabel){ .is_name = TRUE };
  if (end > text && end[-1] == '=' && g_ascii_isalpha (*motley_word_first (text).text))
    find_variable (&text, &end);

  for (const char *at = text, *next; at < end; at = next)
    {
      MotleyLabelRole role = MOTLEY_ROLE_NONE;

      next = g_ascii_isalpha (*at) ? skip_letters (at, end) : at + 1;
      label.is_name |= g_ascii_isdigit (*at);
      if (!g_ascii_isalpha (*at) && (guchar) *at < 0x80)
        continue;

      if (motley_words_include (goal_words, at, next))
        role = MOTLEY_ROLE_GOAL;
      else if (motley_words_include (start_words, at, next))
        role = MOTLEY_ROLE_START;
      else if (motley_words_include (weak_start_words, at, next))
        is_puzzle = TRUE;
      else if (g_ascii_isalpha (*at) ? !motley_words_include (filler_words, at, next)
                                     : g_unichar_isalpha (g_utf8_get_char_validated (at, end - at)))
        return (MotleyLabel){ .is_name = TRUE };

      label.is_end = n_words++ == 0 && motley_words_include ("end", at, next);
      if (label.role == MOTLEY_ROLE_NONE)
        label.role = role;
      else if (role != MOTLEY_ROLE_NONE && role != label.role)
        label.second_role = role;
    }

  if (label.role == MOTLEY_ROLE_NONE && is_puzzle)
    label.role = MOTLEY_ROLE_START;
  return label;
}

const char *
motley_label_skip (const char *line)
{
  const char *start = line + strspn (line, " \t,;|\"'*");

  if (!g_ascii_isalpha (*start) && *start != '_' && (guchar) *start < 0x80)
    return line;
  for (const char *at = start; *at != '\0' && at - start < MAX_LABEL_BYTES; at++)
    {
      if (*at == '{')
        break;
      if (*at == ':' && at[1] == ':')
        at++;
      else if (*at == '=' && at[1] != '>')
        return at + 1;
      else if (*at == ':')
        {
          /* A type may stand between a name and its value, as in "goal: list[int] = …". */
          const char *value = at + 1 + strcspn (at + 1, "=0123456789");

          return *value == '=' ? value + 1 : at + 1;
        }
    }
  return line;
}

char *
motley_label_dup_name (const char *text, const char *end)
{
  g_autofree char *name = NULL;

  while (text < end && strchr (" \t,;|\"#/*", *text) != NULL)
    text++;
  while (end > text && strchr (" \t,;|\":*", end[-1]) != NULL)
    end--;
  if (end == text)
    return NULL;
  name = g_utf8_make_valid (text, MIN (end - text, 4 * MAX_NAME_LENGTH));
  g_strdelimit (name, "\t\n\r", ' ');
  return g_utf8_substring (name, 0, MIN (g_utf8_strlen (name, -1), MAX_NAME_LENGTH));
}

gboolean
motley_label_is_numbered_at (const char *line, const char *hash)
{
  static const char nouns[] = "case puzzle test board problem instance scenario game step move "
                              "solution scramble start goal";
  const char *word = hash - 1;

  if (hash == line || *word != ' ' || !g_ascii_isdigit (hash[1]))
    return FALSE;
  while (word > line && g_ascii_isalpha (word[-1]))
    word--;
  return motley_words_include (nouns, word, hash - 1);
}

gboolean
motley_label_is_arrow (const MotleyWord *word)
{
  return motley_words_include ("-> --> ---> => ==> → ⇒ ⟶ ↓ to", word->text,
                               word->text + word->length);
}
