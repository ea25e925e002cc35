#include "config.h"

#include <glib/gi18n-lib.h>

#include "formats/codec.h"

#define MAX_TITLE_LINES 100
#define MAX_TITLE_NUMBERS 3

static MotleyFormat
detect_by_keyword (const char *line)
{
  if (motley_plain_recognise (line))
    return MOTLEY_FORMAT_PLAIN;
  if (motley_native_recognise (line))
    return MOTLEY_FORMAT_MOTLEY;
  if (motley_tatham_recognise_id (line) || motley_tatham_recognise_save (line))
    return MOTLEY_FORMAT_TATHAM;
  if (motley_json_recognise (line))
    return MOTLEY_FORMAT_JSON;
  return MOTLEY_FORMAT_DETECT;
}

/* How many words of each kind a line has. */
typedef struct
{
  guint of[MOTLEY_WORD_TEXT + 1];
  gboolean has_prose; /* a real word, as opposed to a mistyped number */
} Census;

static Census
take_census (const char *line)
{
  Census census = { 0 };

  while (line != NULL && census.of[MOTLEY_WORD_END] == 0)
    {
      MotleyWord word = motley_word_next (&line);

      census.of[word.kind]++;
      census.has_prose |=
          word.kind == MOTLEY_WORD_TEXT && word.length > 2 && g_ascii_isalpha (*word.text);
    }
  return census;
}

gboolean
motley_detect_title (const char *line)
{
  Census census = take_census (line);
  guint max_numbers = MAX (census.of[MOTLEY_WORD_TEXT], census.has_prose ? MAX_TITLE_NUMBERS : 0);

  return census.of[MOTLEY_WORD_NUMBER] <= max_numbers &&
         detect_by_keyword (line) == MOTLEY_FORMAT_DETECT;
}

/* A first row with a word in place of a number, or beside one, must not be lost as a title. */
static gboolean
is_faulty_row (const char *line, const char *next_line)
{
  Census row = take_census (line), next = take_census (next_line);
  guint n_cells = row.of[MOTLEY_WORD_NUMBER] + row.of[MOTLEY_WORD_PLACEHOLDER];
  guint width = next.of[MOTLEY_WORD_NUMBER] + next.of[MOTLEY_WORD_PLACEHOLDER];

  return row.of[MOTLEY_WORD_TEXT] == 1 && row.of[MOTLEY_WORD_NUMBER] >= 2 &&
         next.of[MOTLEY_WORD_TEXT] == 0 &&
         (n_cells + 1 == width || row.of[MOTLEY_WORD_NUMBER] == width);
}

static gboolean
is_title_here (MotleyScanner *scanner, const char *line)
{
  const char *rest = line, *next;

  if (motley_detect_title (line))
    return !is_faulty_row (line, motley_scanner_peek_ahead (scanner, 1));

  /* "Slide from Monday" only looks like a header, if a real one follows. */
  motley_word_next (&rest);
  if (!motley_plain_recognise (line) || !g_ascii_isalpha (*motley_word_first (rest).text))
    return FALSE;
  next = motley_scanner_peek_ahead (scanner, 1);
  return next != NULL && detect_by_keyword (next) != MOTLEY_FORMAT_DETECT;
}

gboolean
motley_detect_skip_title (MotleyInput *input)
{
  MotleyScanner *scanner = input->scanner;
  const char *line = motley_scanner_peek (scanner);
  guint64 first_line = motley_scanner_get_line (scanner);
  MotleyWord start = motley_word_first (line);
  MotleyExcerpt excerpt;

  start.length = strlen (start.text);
  excerpt = motley_word_excerpt (&start);
  input->title_line = 0;

  for (guint n_skipped = 0; line != NULL && n_skipped <= MAX_TITLE_LINES; n_skipped++)
    {
      const char *unlabelled = motley_line_skip_label (line);

      if (!is_title_here (scanner, unlabelled))
        {
          motley_scanner_advance (scanner, unlabelled);
          return TRUE;
        }
      input->title_line = motley_scanner_get_line (scanner);
      motley_scanner_skip_line (scanner);
      line = motley_scanner_peek (scanner);
    }
  return motley_scanner_fail_at (scanner, first_line, MOTLEY_ERROR_INVALID,
                                 _ ("“%s” is not the start of a board"), excerpt.text);
}

/* A 2×2 board with an empty cell in its first row opens with a lone number, as the judges' inputs
 * do. None of those ends there with two numbers that make up 1, 2 and 3. */
static gboolean
is_tiny_grid (MotleyScanner *scanner, guint distance)
{
  gint64 a = motley_word_first (motley_scanner_peek_ahead (scanner, distance)).value, b, c;
  const char *cursor = motley_scanner_peek_ahead (scanner, distance + 1);

  if (cursor == NULL || motley_scanner_peek_ahead (scanner, distance + 2) != NULL)
    return FALSE;
  b = motley_word_next (&cursor).value;
  c = motley_word_first (cursor).value;
  return motley_line_is_number (cursor) && MIN (a, MIN (b, c)) == 1 && MAX (a, MAX (b, c)) == 3 &&
         a + b + c == 6;
}

/* Both judges' inputs open with a lone number. Only UVa's has a second one, unless the other is
 * the k-Square of one cell, "1" and "1": no cube's first layer is a lone number but 0. */
static MotleyFormat
detect_judge (MotleyScanner *scanner)
{
  gint64 first = motley_word_first (motley_scanner_peek (scanner)).value;
  const char *line = motley_scanner_peek_ahead (scanner, 1);
  gint64 second = motley_word_first (line).value;

  if (!motley_line_is_number (line) || (first == 1 && second < 1))
    return MOTLEY_FORMAT_SOPC013;
  if (first == 1 && second == 1)
    {
      line = motley_scanner_peek_ahead (scanner, 2);
      if (line == NULL ||
          (motley_word_first (line).value != 0 && motley_scanner_peek_ahead (scanner, 3) != NULL))
        return MOTLEY_FORMAT_SOPC013;
    }
  return first == 2 && is_tiny_grid (scanner, 1) ? MOTLEY_FORMAT_SOPC013 : MOTLEY_FORMAT_UVA716;
}

static gboolean
holds_one_and_two (const char *line)
{
  gboolean one = FALSE, two = FALSE;

  for (MotleyWord word = motley_word_next (&line); word.kind != MOTLEY_WORD_END;
       word = motley_word_next (&line))
    {
      one |= ABS (word.value) == 1;
      two |= ABS (word.value) == 2;
    }
  return one && two;
}

static gboolean
has_slash (const char *line)
{
  MotleyWord word;

  do
    word = motley_word_next (&line);
  while (word.kind != MOTLEY_WORD_END && word.kind != MOTLEY_WORD_SLASH);
  return word.kind == MOTLEY_WORD_SLASH && motley_word_first (line).kind != MOTLEY_WORD_END;
}

MotleyFormat
motley_detect_format (MotleyScanner *scanner)
{
  const char *line = motley_scanner_peek (scanner), *next;
  MotleyFormat format = detect_by_keyword (line);

  if (format != MOTLEY_FORMAT_DETECT)
    return format;
  if (motley_line_is_number (line))
    return is_tiny_grid (scanner, 0) && strpbrk (line, " \t,;|") != NULL ? MOTLEY_FORMAT_GRID
                                                                         : detect_judge (scanner);
  if (has_slash (line))
    return MOTLEY_FORMAT_SLIDYSIM;

  /* Two rows of one board share no number, whereas any two boards do. */
  next = motley_scanner_peek_ahead (scanner, 1);
  if (next == NULL || (holds_one_and_two (line) && holds_one_and_two (next)))
    return MOTLEY_FORMAT_LIST;
  return MOTLEY_FORMAT_GRID;
}
