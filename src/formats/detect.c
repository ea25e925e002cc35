#include "config.h"

#include <glib/gi18n-lib.h>

#include "formats/codec.h"

#define MAX_TITLE_LINES 100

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

/* A line that is mostly numbers is a row with a slip in it, which must not be lost. */
gboolean
motley_detect_title (const char *line)
{
  const char *cursor = line;
  guint counts[MOTLEY_WORD_TEXT + 1] = { 0 };

  while (counts[MOTLEY_WORD_END] == 0)
    counts[motley_word_next (&cursor).kind]++;
  return counts[MOTLEY_WORD_TEXT] >= MAX (counts[MOTLEY_WORD_NUMBER], 1) &&
         detect_by_keyword (line) == MOTLEY_FORMAT_DETECT;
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
      if (!motley_detect_title (line))
        return TRUE;
      input->title_line = motley_scanner_get_line (scanner);
      motley_scanner_skip_line (scanner);
      line = motley_scanner_peek (scanner);
    }
  return motley_scanner_fail_at (scanner, first_line, MOTLEY_ERROR_INVALID,
                                 _("“%s” is not the start of a board"), excerpt.text);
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

  /* The first row of a 2×2 board whose gap is an empty cell. */
  if (first == 2 && second <= 3 && strpbrk (line, ",;\t") != NULL)
    {
      const char *cursor = motley_scanner_peek_ahead (scanner, 2);

      if (cursor != NULL && motley_word_next (&cursor).value != 0 && motley_line_is_number (cursor))
        return MOTLEY_FORMAT_SOPC013;
    }
  return MOTLEY_FORMAT_UVA716;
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

/* A 2×2 grid with an empty cell in its first row opens with a lone number too. It has two lines,
 * and its three numbers are 1, 2 and 3, unlike those of any judge's input that is whole. */
static gboolean
is_tiny_grid (MotleyScanner *scanner)
{
  const char *line = motley_scanner_peek (scanner);
  const char *cursor = motley_scanner_peek_ahead (scanner, 1);
  gint64 a = motley_word_first (line).value, b, c;

  if (cursor == NULL || strpbrk (line, " \t,;|") == NULL)
    return FALSE;
  b = motley_word_next (&cursor).value;
  c = motley_word_first (cursor).value;
  return motley_line_is_number (cursor) && MIN (a, MIN (b, c)) == 1 && MAX (a, MAX (b, c)) == 3 &&
         a + b + c == 6 && motley_scanner_peek_ahead (scanner, 2) == NULL;
}

MotleyFormat
motley_detect_format (MotleyScanner *scanner)
{
  const char *line = motley_scanner_peek (scanner), *next;
  MotleyFormat format = detect_by_keyword (line);

  if (format != MOTLEY_FORMAT_DETECT)
    return format;
  if (motley_line_is_number (line))
    return is_tiny_grid (scanner) ? MOTLEY_FORMAT_GRID : detect_judge (scanner);
  if (has_slash (line))
    return MOTLEY_FORMAT_SLIDYSIM;

  /* Two rows of one board share no number, whereas any two boards do. */
  next = motley_scanner_peek_ahead (scanner, 1);
  if (next == NULL || (holds_one_and_two (line) && holds_one_and_two (next)))
    return MOTLEY_FORMAT_LIST;
  return MOTLEY_FORMAT_GRID;
}
