#include "config.h"

#include "formats/reading/heading.h"

#include <glib/gi18n-lib.h>

#include "core/goal.h"
#include "formats/boards/layouts.h"
#include "formats/text/line-kind.h"

#define MAX_TITLE_LINES 100

void
motley_heading_clear (MotleyHeading *heading)
{
  g_free (heading->name);
  *heading = (MotleyHeading){ .name = NULL };
}

static gboolean
is_title (MotleyInput *input, const char *line)
{
  MotleyScanner *scanner = input->scanner;
  const char *rest = line, *next;
  MotleyCensus below;

  if (input->reading.layout == MOTLEY_TEXT_LAYOUT_SCRAMBLE && motley_line_is_scramble (line))
    return FALSE;
  if (motley_line_is_title (line))
    {
      if (motley_line_take_census (line).of[MOTLEY_WORD_NUMBER] < 2)
        return TRUE;
      below = motley_line_take_census (motley_scanner_peek_ahead (scanner, 1));
      return below.of[MOTLEY_WORD_TEXT] > 0 || !motley_line_is_faulty_row (line, below.n_cells);
    }

  /* "Slide from Monday" only looks like a header, if a real one follows. */
  motley_word_next (&rest);
  if (!g_ascii_isalpha (*motley_word_first (rest).text) ||
      motley_line_get_opening (line) != MOTLEY_OPENS_PLAIN)
    return FALSE;
  next = motley_scanner_peek_ahead (scanner, 1);
  return next != NULL && motley_line_get_opening (next) != MOTLEY_OPENS_NOTHING;
}

/* Skips a first word that ends in a colon, such as "Scramble:". */
static const char *
skip_one_word_label (const char *line)
{
  const char *rest = line;
  MotleyWord word = motley_word_next (&rest);

  return g_ascii_isalpha (*word.text) && rest[-1] == ':' ? rest : line;
}

/* What follows a label of any kind: "Start state:", "int a[3][3] =", or "goal" before its cells. */
static const char *
skip_any_label (const char *line)
{
  const char *rest = motley_label_skip (line), *bracket = motley_line_find_bracket (rest);
  const char *cursor = rest, *words_end = rest;
  MotleyWord word;

  while ((word = motley_word_next (&cursor)).kind == MOTLEY_WORD_TEXT &&
         (bracket == NULL || word.text < bracket))
    words_end = cursor;
  if (words_end == rest)
    return rest;
  if (bracket != NULL && word.text > bracket)
    return bracket;
  return rest == line && motley_label_read (line, words_end).role != MOTLEY_ROLE_NONE ? words_end
                                                                                      : rest;
}

/* A label and a short first row could as well be a title with a date in it. */
static gboolean
labels_short_row (MotleyInput *input, const char *line, const char *rest)
{
  MotleyLabel label = motley_label_read (line, rest);
  guint n_cells = motley_line_take_census (rest).n_cells;

  if (input->reading.layout == MOTLEY_TEXT_LAYOUT_SCRAMBLE)
    return TRUE;
  return label.role != MOTLEY_ROLE_NONE && !label.is_name && n_cells >= 2 &&
         (label.role == MOTLEY_ROLE_GOAL ||
          n_cells ==
              motley_line_take_census (motley_scanner_peek_ahead (input->scanner, 1)).n_cells);
}

/* Judges close their input with a line such as "0 0", which nothing but prose may follow. */
static gboolean
closes_input (MotleyInput *input, const char *line)
{
  const char *next;

  if (input->n_entries == 0 || !motley_line_is_sentinel (line))
    return FALSE;
  next = motley_scanner_peek_ahead (input->scanner, 1);
  return next == NULL || (motley_line_is_title (next) && !motley_line_opens_goal (next));
}

/* Where the board begins in @line, or NULL if it is all title. */
static const char *
find_board (const MotleyHeading *heading, MotleyInput *input, const char *line)
{
  const char *unlabelled, *rest;
  MotleyOpening opening;

  if (heading->label.role != MOTLEY_ROLE_GOAL && closes_input (input, line))
    return NULL;
  if (motley_line_is_digits (line))
    return line;

  unlabelled = skip_one_word_label (line);
  opening = motley_line_get_opening (unlabelled);
  rest = opening == MOTLEY_OPENS_NOTHING || opening == MOTLEY_OPENS_BRACKETS ? skip_any_label (line)
                                                                             : line;
  if (rest > unlabelled && !is_title (input, rest) &&
      (!motley_line_is_title (unlabelled) || labels_short_row (input, line, rest)))
    return rest;
  return is_title (input, unlabelled) ? NULL : unlabelled;
}

static void
take_label (MotleyHeading *heading, MotleyInput *input, const char *text, const char *end)
{
  MotleyLabel label = motley_label_read (text, end);
  gboolean is_bare_end = label.is_end && memchr (text, ':', end - text) == NULL && *end == '\0';
  char *name = label.is_name ? motley_label_dup_name (text, end) : NULL;

  if (name != NULL)
    {
      g_free (heading->name);
      heading->name = name;
    }
  if (is_bare_end && input->reading.end_closes)
    return;
  if (label.role != MOTLEY_ROLE_NONE || (heading->label_may_close && label.is_name))
    {
      heading->label = label;
      heading->label_line = motley_scanner_get_line (input->scanner);
      heading->label_may_close = is_bare_end || label.is_arrow;
    }
}

/* Such as "goal: snail". */
static gboolean
take_goal_name (MotleyHeading *heading, const char *line)
{
  const char *rest = motley_label_skip (line);
  MotleyWord name;

  if (!motley_line_opens_goal (line))
    return FALSE;
  if (rest == line)
    motley_word_next (&rest);
  name = motley_word_next (&rest);
  if (motley_word_first (rest).kind != MOTLEY_WORD_END ||
      !motley_goal_parse (&heading->goal, motley_word_excerpt (&name).text))
    return FALSE;
  return heading->names_goal = TRUE;
}

static MotleyExcerpt
excerpt_line (const char *line)
{
  MotleyWord all = motley_word_first (line);

  all.length = strlen (all.text);
  return motley_word_excerpt (&all);
}

static void
take_title (MotleyHeading *heading, MotleyInput *input, const char *line)
{
  if (take_goal_name (heading, line))
    return;
  if (!motley_label_read (line, line + strlen (line)).is_end)
    heading->title_line = motley_scanner_get_line (input->scanner);
  if (strpbrk (line, "])}") == NULL || !motley_line_is_sign_off (line) ||
      motley_line_opens_goal (line))
    take_label (heading, input, line, line + strlen (line));
  if (heading->prose_line == 0 && (input->n_entries == 0 || !motley_line_is_sign_off (line)))
    {
      heading->prose_line = motley_scanner_get_line (input->scanner);
      heading->prose = excerpt_line (line);
    }
}

void
motley_heading_read (MotleyHeading *heading, MotleyInput *input)
{
  MotleyScanner *scanner = input->scanner;
  const char *line;

  motley_heading_clear (heading);
  for (guint n_titles = 0; (line = motley_scanner_peek (scanner)) != NULL; n_titles++)
    {
      const char *caption = motley_scanner_get_caption (scanner), *board;

      if (caption != NULL)
        take_label (heading, input, caption, caption + strlen (caption));
      board = find_board (heading, input, line);
      if (board != NULL)
        {
          if (board != line)
            {
              take_label (heading, input, line, board);
              motley_scanner_advance (scanner, board);
            }
          heading->has_board = TRUE;
          return;
        }
      take_title (heading, input, line);
      if (n_titles == MAX_TITLE_LINES)
        break;
      motley_scanner_skip_line (scanner);
    }

  input->refuted = line != NULL || (input->n_entries == 0 && heading->prose_line != 0);
  if (input->refuted)
    motley_scanner_fail_at (scanner, heading->prose_line, MOTLEY_ERROR_INVALID,
                            _ ("“%s” is not the start of a board"), heading->prose.text);
}
