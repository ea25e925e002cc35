#include "formats/text/line-kind.h"

#include "core/rules.h"
#include "formats/text/label.h"

#define MAX_TITLE_NUMBERS 3

gboolean
motley_line_is_number (const char *line)
{
  return line != NULL && motley_word_next (&line).kind == MOTLEY_WORD_NUMBER &&
         motley_word_next (&line).kind == MOTLEY_WORD_END;
}

gboolean
motley_line_is_digits (const char *line)
{
  return line != NULL && g_ascii_isdigit (line[strspn (line, " ")]) &&
         line[strspn (line, " " G_CSET_DIGITS)] == '\0';
}

MotleyCensus
motley_line_take_census (const char *line)
{
  MotleyCensus census = { 0 };

  while (line != NULL && census.of[MOTLEY_WORD_END] == 0)
    {
      MotleyWord word = motley_word_next (&line);

      census.of[word.kind]++;
      census.n_cells += motley_word_is_cell (&word);
      census.has_prose |=
          word.kind == MOTLEY_WORD_TEXT && word.length > 2 && g_ascii_isalpha (*word.text);
    }
  return census;
}

static gboolean
opens_plain (const MotleyWord *first, const MotleyWord *second)
{
  /* "Slide puzzle no. 3" is a title. */
  return motley_rules_find (motley_word_excerpt (first).text) != NULL &&
         g_ascii_strncasecmp (second->text, "puzzle", strlen ("puzzle")) != 0;
}

static gboolean
opens_saved_game (const MotleyWord *first, const MotleyWord *second)
{
  return motley_word_is (first, "motley") && second->length > 0 &&
         strspn (second->text, G_CSET_DIGITS ".") == second->length;
}

const char *
motley_line_find_tatham_id (const char *line)
{
  const char *page = strstr (line, "fifteen.html#");

  return page != NULL ? page + strlen ("fifteen.html#") : motley_word_first (line).text;
}

/* A square may give one side alone. Then "3: 1 2…" is a numbered line, and "12:30" a time. */
static gboolean
opens_tatham_id (const char *line)
{
  const char *width = motley_line_find_tatham_id (line);
  const char *end = width + strspn (width, G_CSET_DIGITS);
  gboolean has_height = g_ascii_tolower (*end) == 'x';
  MotleyWord first_cell;

  if (end == width)
    return FALSE;
  if (has_height)
    end += 1 + strspn (end + 1, G_CSET_DIGITS);
  if (*end != ':')
    return (*end == '#' || g_str_has_prefix (end, "%23")) && (has_height || width[1] == *end);
  first_cell = motley_word_first (end + 1);
  return motley_word_is_cell (&first_cell) &&
         (has_height || (first_cell.text == end + 1 && first_cell.text[first_cell.length] == ','));
}

const char *
motley_line_find_bracket (const char *line)
{
  const char *at = strpbrk (line, MOTLEY_OPENERS);

  while (at != NULL && at > line)
    {
      const char *end = at + 1 + strspn (at + 1, G_CSET_DIGITS G_CSET_a_2_z G_CSET_A_2_Z "_");
      gboolean follows_name = g_ascii_isalpha (at[-1]) || at[-1] == ']';

      if (!motley_char_is_in (*end, "])") || (end > at + 1 && !follows_name))
        break;
      at = strpbrk (end, MOTLEY_OPENERS);
    }
  return at;
}

/* A list that opens and closes on its line is left to the readers of rows. */
static gboolean
opens_brackets (const char *line)
{
  const char *opener = motley_line_find_bracket (line), *inside, *name_end;
  gboolean is_first = opener == line + strspn (line, MOTLEY_BLANKS);

  if (opener == NULL)
    return FALSE;
  inside = opener + 1 + strspn (opener + 1, MOTLEY_BLANKS);
  name_end = inside + strspn (inside, G_CSET_a_2_z G_CSET_A_2_Z "._");

  /* The brace of a function or a class holds no value. */
  if (*inside == '\0')
    return is_first || *opener != '{' || strpbrk (line, "=:") != NULL ||
           motley_label_read (line, opener).role != MOTLEY_ROLE_NONE;
  if (motley_char_is_in (*inside, MOTLEY_OPENERS) ||
      (*opener == '{' && motley_char_is_in (*inside, "\"'")))
    return TRUE;
  if (name_end > inside &&
      (*opener == '{' ? *name_end == ':' : motley_char_is_in (*name_end, "([")))
    return is_first || strpbrk (name_end, G_CSET_DIGITS) != NULL;
  return is_first && strpbrk (opener, MOTLEY_CLOSERS) == NULL;
}

MotleyOpening
motley_line_get_opening (const char *line)
{
  const char *cursor = line;
  MotleyWord first = motley_word_next (&cursor), second = motley_word_next (&cursor);

  if (first.kind == MOTLEY_WORD_TEXT && opens_plain (&first, &second))
    return MOTLEY_OPENS_PLAIN;
  if (opens_saved_game (&first, &second))
    return MOTLEY_OPENS_SAVED_GAME;
  if (g_ascii_strncasecmp (first.text, "SAVEFILE:", strlen ("SAVEFILE:")) == 0)
    return MOTLEY_OPENS_TATHAM_SAVE;
  if (opens_tatham_id (line))
    return MOTLEY_OPENS_TATHAM_ID;
  return opens_brackets (line) ? MOTLEY_OPENS_BRACKETS : MOTLEY_OPENS_NOTHING;
}

gboolean
motley_line_is_title (const char *line)
{
  MotleyCensus census;

  if (motley_line_is_digits (line))
    return FALSE;
  census = motley_line_take_census (line);
  return census.of[MOTLEY_WORD_NUMBER] <=
             MAX (census.of[MOTLEY_WORD_TEXT], census.has_prose ? MAX_TITLE_NUMBERS : 0) &&
         motley_line_get_opening (line) == MOTLEY_OPENS_NOTHING;
}

gboolean
motley_line_is_faulty_row (const char *line, guint width)
{
  MotleyCensus row = motley_line_take_census (line);

  return row.of[MOTLEY_WORD_TEXT] == 1 && row.of[MOTLEY_WORD_NUMBER] >= 2 &&
         (row.n_cells + 1 == width || row.of[MOTLEY_WORD_NUMBER] == width);
}

gboolean
motley_line_is_sentinel (const char *line)
{
  MotleyWord first = motley_word_next (&line), word = first;

  if (first.kind != MOTLEY_WORD_NUMBER || (first.value != 0 && first.value != -1))
    return FALSE;
  while (word.kind == MOTLEY_WORD_NUMBER && word.value == first.value)
    word = motley_word_next (&line);
  return word.kind == MOTLEY_WORD_END;
}

gboolean
motley_line_is_sign_off (const char *line)
{
  static const char words[] = "end eof done quit exit stop return press enter ^d ^z";
  MotleyWord first = motley_word_first (line);
  gsize length = strlen (line);

  while (length > 0 && g_ascii_isspace (line[length - 1]))
    length--;
  while (first.length > 1 && motley_char_is_in (first.text[first.length - 1], ".!"))
    first.length--;
  return strpbrk (line, G_CSET_DIGITS G_CSET_a_2_z G_CSET_A_2_Z) == NULL ||
         motley_char_is_in (line[length - 1], "?>$%") || motley_line_is_sentinel (line) ||
         (line[length - 1] == ':' && strpbrk (line, G_CSET_DIGITS) == NULL) ||
         motley_words_include (words, first.text, first.text + first.length);
}

gboolean
motley_line_opens_goal (const char *text)
{
  MotleyWord first = motley_word_first (text);
  const char *rest = motley_label_skip (first.text);

  return first.kind == MOTLEY_WORD_TEXT &&
         motley_label_read (first.text, rest != first.text ? rest : first.text + first.length)
                 .role == MOTLEY_ROLE_GOAL;
}
