/* What programs and people put round their moves. */

#include "formats/answers/phrase.h"

#include "formats/text/label.h"
#include "formats/text/line-kind.h"

#define MAX_PROSE_BYTES 200
#define RIGHT_ARROW "→"

static const char filler_words[] =
    "move moves moved moving slide slides tile flip the to then and step steps";
static const char gap_words[] = "blank gap space empty hole zero";
static const char case_words[] = "case puzzle test board problem instance scenario game";
static const char tally_words[] = "moves steps length cost count total";
static const char statistic_words[] = "time nodes states expanded explored visited generated depth "
                                      "memory ram usage seconds elapsed heuristic algorithm";
static const char remark_words[] = "solution solved solvable answer path state initial start goal "
                                   "final found result sequence minimum optimal shortest done";

static const char *
skip_letters (const char *at)
{
  while (g_ascii_isalpha (*at))
    at++;
  return at;
}

static gboolean
mentions (const char *text, const char *end, const char *words)
{
  for (const char *at = text, *next; at < end; at = MAX (next, at + 1))
    {
      next = skip_letters (at);
      if (next > at && motley_words_include (words, at, next))
        return TRUE;
    }
  return FALSE;
}

static gboolean
is_alone (const char *text, const char *words)
{
  MotleyWord word = motley_word_next (&text);

  while (word.length > 1 && strchr (".!", word.text[word.length - 1]) != NULL)
    word.length--;
  return motley_words_include (words, word.text, word.text + word.length) &&
         motley_word_first (text).kind == MOTLEY_WORD_END;
}

static gboolean
says_unsolvable (const char *line, const char *unlabelled)
{
  static const char *const claims[] = {
    "unsolvable",   "unsolveable",  "insolvable",          "insoluble",   "not solvable",
    "non-solvable", "n't solvable", "not solveable",       "no solution", "t be solved",
    "t be reached", "impossible",   "not possible",        "unreachable", "not reachable",
    "no path",      "infeasible",   "not have a solution",
  };
  g_autofree char *text = g_strdelimit (g_ascii_strdown (line, -1), "_", ' ');

  for (guint i = 0; i < G_N_ELEMENTS (claims); i++)
    if (strstr (text, claims[i]) != NULL)
      return !g_str_has_suffix (g_strchomp (text), ":");
  return is_alone (unlabelled, "-1 no none null nil false failure fail n/a");
}

/* Such as "3." or "3)", before a move. */
static const char *
skip_enumeration (const char *line)
{
  const char *number = line + strspn (line, " \t#"), *end = number + strspn (number, "0123456789");

  return end > number && *end != '\0' && strchr (".):", *end) != NULL && g_ascii_isspace (end[1]) &&
                 motley_word_first (end + 1).kind != MOTLEY_WORD_END
             ? end + 1
             : line;
}

/* In "8 → 5 → 2" and "Up → Left" the arrow is no move. Among other arrows, or last, it is one. */
static gboolean
arrow_joins (MotleyPhrase phrase)
{
  const char *previous = NULL;
  gboolean has_words = FALSE;

  for (MotleyTerm term = motley_phrase_next (&phrase);
       term.kind == MOTLEY_TERM_MOVE || term.kind == MOTLEY_TERM_NUMBER;
       term = motley_phrase_next (&phrase))
    {
      if ((guchar) *term.text >= 0x80 && (!g_str_has_prefix (term.text, RIGHT_ARROW) ||
                                          previous == NULL || (guchar) *previous >= 0x80))
        return FALSE;
      has_words |= g_ascii_isalpha (*term.text);
      previous = term.text;
    }
  return has_words || (previous != NULL && (guchar) *previous < 0x80);
}

static gboolean
is_all_moves (MotleyPhrase phrase)
{
  MotleyTerm term;

  do
    term = motley_phrase_next (&phrase);
  while (term.kind == MOTLEY_TERM_MOVE || term.kind == MOTLEY_TERM_NUMBER);
  return term.kind == MOTLEY_TERM_END;
}

static MotleyPhraseKind
classify_labelled (const MotleyPhrase *phrase, const char *line)
{
  if (motley_word_first (phrase->text).kind == MOTLEY_WORD_END &&
      strpbrk (phrase->text, "[({\"") == NULL)
    return MOTLEY_PHRASE_REMARK;
  if (mentions (line, phrase->text, statistic_words))
    return MOTLEY_PHRASE_REMARK;
  if (motley_line_is_number (phrase->text) && strchr (phrase->text, '[') == NULL &&
      mentions (line, phrase->text, tally_words))
    return MOTLEY_PHRASE_TALLY;
  return MOTLEY_PHRASE_MOVES;
}

static MotleyPhraseKind
classify (MotleyPhrase *phrase, const char *line)
{
  const char *end = line + strnlen (line, MAX_PROSE_BYTES);
  MotleyPhrase copy = *phrase;
  MotleyPhraseKind kind = MOTLEY_PHRASE_MOVES;
  gboolean is_prose = *end == '\0' && (!is_all_moves (*phrase) || is_alone (phrase->text, "-1"));

  if (is_prose && says_unsolvable (line, phrase->text))
    return MOTLEY_PHRASE_CLAIM;
  if (is_prose && is_alone (phrase->text, "skipped"))
    return MOTLEY_PHRASE_SKIPPED;
  if (phrase->text != line)
    kind = classify_labelled (phrase, line);
  if (kind != MOTLEY_PHRASE_MOVES || *end != '\0')
    return kind;

  /* "8 moves" */
  if (!is_prose && motley_phrase_next (&copy).kind == MOTLEY_TERM_NUMBER &&
      mentions (copy.rest, end, tally_words) && motley_phrase_next (&copy).kind == MOTLEY_TERM_END)
    return MOTLEY_PHRASE_TALLY;
  if (is_prose && phrase->text == line && mentions (line, skip_letters (line), case_words))
    phrase->opens_case = strpbrk (line, "0123456789") != NULL;
  if (phrase->opens_case && phrase->text == line)
    return MOTLEY_PHRASE_REMARK;
  return is_prose && (mentions (phrase->text, end, remark_words) ||
                      mentions (phrase->text, end, statistic_words))
             ? MOTLEY_PHRASE_REMARK
             : MOTLEY_PHRASE_MOVES;
}

/* Nearly every line of a long answer is capitals alone, or numbers. */
static gboolean
is_bare (const char *line)
{
  return line[strspn (line, "LRUDFB0123456789 ")] == '\0';
}

static const char *
find_member (const char *object, const char *quoted_key)
{
  const char *key = strstr (object, quoted_key);

  return key != NULL ? key + strlen (quoted_key) + strspn (key + strlen (quoted_key), ": ") : NULL;
}

/* An object on one line, as `motley-cli solve --json` prints it, is one whole answer. Its moves may
 * be many millions, so they are read where they stand. */
static gboolean
read_object (MotleyPhrase *phrase, const char *line)
{
  static const char *const keys[] = { "\"moves\"", "\"solution\"", "\"path\"" };
  const char *verdict = find_member (line, "\"solvable\"");

  if (verdict != NULL && g_str_has_prefix (verdict, "false"))
    phrase->kind = MOTLEY_PHRASE_CLAIM;
  for (guint i = 0; i < G_N_ELEMENTS (keys) && phrase->end == NULL; i++)
    {
      const char *value = find_member (line, keys[i]);

      if (value != NULL && (*value == '"' || *value == '[') &&
          (phrase->end = *value == '"' ? strchr (value + 1, '"') : strrchr (value, ']')) != NULL)
        phrase->text = phrase->rest = value;
    }
  phrase->opens_case = phrase->end != NULL || phrase->kind == MOTLEY_PHRASE_CLAIM;
  return phrase->opens_case;
}

MotleyPhrase
motley_phrase_read (const char *line, const MotleyMoveSyntax *syntax)
{
  MotleyPhrase phrase = { syntax, MOTLEY_PHRASE_MOVES, .text = line, .rest = line };
  const char *first_word;

  if (line == NULL)
    return (MotleyPhrase){ syntax, MOTLEY_PHRASE_END, .text = "", .rest = "" };
  phrase.is_bare = is_bare (line);
  if (phrase.is_bare || (*line == '{' && read_object (&phrase, line)))
    return phrase;

  first_word = motley_word_first (line).text;
  phrase.text = g_ascii_isalpha (*first_word) ? motley_label_skip (first_word) : first_word;
  phrase.opens_case = phrase.text != first_word && mentions (line, phrase.text, case_words);
  if (phrase.text == first_word)
    phrase.text = skip_enumeration (line);
  if (phrase.opens_case)
    {
      const char *second_label = motley_label_skip (phrase.text);

      if (motley_word_first (second_label).kind != MOTLEY_WORD_END)
        phrase.text = second_label;
    }
  phrase.rest = phrase.text;
  phrase.arrow_joins = strstr (phrase.text, RIGHT_ARROW) != NULL && arrow_joins (phrase);
  phrase.kind = classify (&phrase, line);
  return phrase;
}

/* Returns @at if no such word begins there. */
static const char *
skip_filler (MotleyPhrase *phrase, const char *at)
{
  const char *end;

  if (phrase->is_bare)
    return at;
  if (phrase->end != NULL && g_str_has_prefix (at, "\\n"))
    return at + 2;
  if (phrase->arrow_joins && g_str_has_prefix (at, RIGHT_ARROW))
    return at + strlen (RIGHT_ARROW);
  if (!g_ascii_isalpha (*at) || (at > phrase->text && g_ascii_isalpha (at[-1])) ||
      !g_ascii_isalpha (at[1]))
    return at;

  end = skip_letters (at);
  if (phrase->syntax->has_notations && motley_words_include (gap_words, at, end))
    phrase->names_gap = TRUE;
  else if (!motley_words_include (filler_words, at, end))
    return at;
  return end;
}

MotleyTerm
motley_phrase_next (MotleyPhrase *phrase)
{
  MotleyTerm term = { .kind = MOTLEY_TERM_OTHER };

  do
    term.text = motley_move_syntax_skip (phrase->rest);
  while ((phrase->rest = skip_filler (phrase, term.text)) != term.text);

  if (*term.text == '\0' || (phrase->end != NULL && term.text >= phrase->end))
    term.kind = MOTLEY_TERM_END;
  else if (g_ascii_isdigit (*term.text))
    {
      term.kind = MOTLEY_TERM_NUMBER;
      for (; g_ascii_isdigit (*phrase->rest); phrase->rest++)
        term.number = MIN (term.number, G_MAXINT64 / 10 - 1) * 10 + (*phrase->rest - '0');

      /* The length in "RRDL (4 moves)" is no tile. */
      if (term.text > phrase->text && term.text[-1] == '(' && *phrase->rest == ' ' &&
          motley_words_include (tally_words, phrase->rest + 1, skip_letters (phrase->rest + 1)))
        {
          phrase->rest = skip_letters (phrase->rest + 1);
          return motley_phrase_next (phrase);
        }
    }
  else if (phrase->syntax->parse (&phrase->rest, &term.move, &term.repeats))
    term.kind = MOTLEY_TERM_MOVE;
  return term;
}
