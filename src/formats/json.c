/* Nested lists in the brackets of JSON or Python: rows, or layers of rows. An object can give
 * the goal too: {"goal": "gap-first", "board": [[0, 1], [2, 3]]}. */

#include "config.h"

#include <glib/gi18n-lib.h>

#include "formats/codec.h"
#include "formats/text/digits.h"

#define OPENERS "[({"
#define CLOSERS "])}"
#define BLANKS " \t"

typedef struct
{
  MotleyCells cells;
  MotleyScanner *scanner;
  const char *at;               /* in the current line; NULL at the end of the stream */
  guint cell_depth;             /* how many lists are round a cell; 0 before the first */
  guint lengths[MOTLEY_N_AXES]; /* of the lists at each depth; 0 before the first has closed */
} Parser;

static gboolean
is_one_of (char c, const char *characters)
{
  return c != '\0' && strchr (characters, c) != NULL;
}

static gboolean
opens_object (const char *text)
{
  return *text == '{' && is_one_of (text[1 + strspn (text + 1, BLANKS)], "\"'");
}

/* A list that opens and closes on its line is left to the readers of rows. */
gboolean
motley_json_recognise (const char *line)
{
  const char *opener = strpbrk (line, OPENERS);
  const char *inside;

  if (opener == NULL)
    return FALSE;
  inside = opener + 1 + strspn (opener + 1, BLANKS);
  if (*inside == '\0' || is_one_of (*inside, OPENERS) || opens_object (opener))
    return TRUE;
  return opener == line + strspn (line, BLANKS) && strpbrk (opener, CLOSERS) == NULL;
}

/* The next character that is not blank, or NUL at the end of the stream. */
static char
peek (Parser *parser)
{
  while (parser->at != NULL && *(parser->at += strspn (parser->at, BLANKS)) == '\0')
    {
      motley_scanner_skip_line (parser->scanner);
      parser->at = motley_scanner_peek (parser->scanner);
    }
  return parser->at != NULL ? *parser->at : '\0';
}

static gboolean
fail_unclosed (Parser *parser)
{
  return motley_scanner_fail (parser->scanner, _ ("the input is cut off before a closing bracket"));
}

static gboolean
fail_uneven (Parser *parser)
{
  return motley_scanner_fail (parser->scanner, _ ("numbers and lists are mixed in one list"));
}

/* Returns what stands between the quotes. A string ends with its line at the latest. */
static MotleyWord
read_string (Parser *parser)
{
  char quote = *parser->at++;
  MotleyWord string = { .kind = MOTLEY_WORD_TEXT, .text = parser->at };

  while (*parser->at != quote && *parser->at != '\0')
    parser->at += parser->at[0] == '\\' && parser->at[1] != '\0' ? 2 : 1;
  string.length = parser->at - string.text;
  parser->at += *parser->at == quote;
  return string;
}

static gboolean
read_cell (Parser *parser, guint depth)
{
  MotleyWord word = { .kind = MOTLEY_WORD_PLACEHOLDER, .text = "" };

  if (parser->cell_depth != 0 && parser->cell_depth != depth)
    return fail_uneven (parser);
  parser->cell_depth = depth;

  if (is_one_of (*parser->at, "\"'"))
    {
      MotleyWord string = read_string (parser);

      if (strspn (string.text, BLANKS) < string.length)
        word = motley_word_first (string.text);
    }
  else
    word = motley_word_next (&parser->at);
  return motley_cells_add (&parser->cells, &word);
}

static gboolean
close_list (Parser *parser, guint depth, guint length)
{
  guint *expected = &parser->lengths[depth - 1];

  parser->at++;
  if (length == 0)
    return motley_scanner_fail (parser->scanner, _ ("a list is empty"));
  if (*expected != 0 && *expected != length)
    return motley_scanner_fail (parser->scanner,
                                ngettext ("a list has %u item, but the first has %u",
                                          "a list has %u items, but the first has %u", length),
                                length, *expected);
  *expected = length;
  return TRUE;
}

static gboolean
read_list (Parser *parser, guint depth)
{
  guint length = 0;

  if (depth > MOTLEY_N_AXES)
    return motley_scanner_fail_at (parser->scanner, motley_scanner_get_line (parser->scanner),
                                   MOTLEY_ERROR_LIMIT,
                                   _ ("the lists are nested past the limit of three levels"));

  for (parser->at++; !is_one_of (peek (parser), CLOSERS);)
    {
      if (parser->at == NULL)
        return fail_unclosed (parser);
      if (is_one_of (*parser->at, ",;"))
        parser->at++;
      else if (is_one_of (*parser->at, OPENERS) ? read_list (parser, depth + 1)
                                                : read_cell (parser, depth))
        length++;
      else
        return FALSE;
    }
  return close_list (parser, depth, length);
}

static gboolean
read_member (Parser *parser, const MotleyWord *key, MotleyGoal *goal, gboolean *has_goal)
{
  static const char *const names[] = { "board", "cells", "tiles", "grid", "puzzle", "start" };
  gboolean is_goal = motley_word_is (key, "goal"), is_board = FALSE;
  MotleyWord value = { .text = "" };

  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    is_board |= motley_word_is (key, names[i]) && parser->cell_depth == 0;
  if (peek (parser) != ':')
    return TRUE;
  parser->at++;

  if (is_board && is_one_of (peek (parser), "[("))
    return read_list (parser, 1);
  if (!is_goal)
    return TRUE;
  if (is_one_of (peek (parser), "\"'"))
    value = read_string (parser);
  *has_goal = motley_goal_parse (goal, motley_word_excerpt (&value).text);
  /* Translators: leave “gap-last” and “gap-first” as they are. */
  return *has_goal ||
         /* Translators: leave “gap-last” and “gap-first” as they are. */
         motley_scanner_fail (parser->scanner, _ ("the goal must be “gap-last” or “gap-first”"));
}

/* Members that mean nothing here are skipped, whatever they hold. */
static gboolean
read_object (Parser *parser, MotleyGoal *goal, gboolean *has_goal)
{
  guint64 depth = 0;

  do
    {
      char c = peek (parser);

      if (c == '\0')
        return fail_unclosed (parser);
      if (is_one_of (c, "\"'"))
        {
          MotleyWord key = read_string (parser);

          if (depth == 1 && !read_member (parser, &key, goal, has_goal))
            return FALSE;
          continue;
        }
      depth += is_one_of (c, OPENERS) - is_one_of (c, CLOSERS);
      parser->at++;
    }
  while (depth > 0);

  /* Translators: leave “board” as it is. */
  return parser->cell_depth != 0 ||
         /* Translators: leave “board” as it is. */
         motley_scanner_fail (parser->scanner, _ ("this object has no “board” list"));
}

static MotleySavedGame *
finish (Parser *parser, gboolean has_goal)
{
  MotleyShape shape = motley_shape_sliding (1, 1, 1);

  if (parser->cell_depth == 1)
    return motley_list_finish (&parser->cells, has_goal);

  for (guint axis = 0; axis < parser->cell_depth; axis++)
    shape.size[axis] = parser->lengths[parser->cell_depth - 1 - axis];
  motley_cells_choose_family (&parser->cells, &shape);
  return motley_cells_finish (&parser->cells, &shape);
}

static gboolean
read_value (Parser *parser, MotleyGoal *goal, gboolean *has_goal)
{
  const char *start = parser->at;
  gboolean is_object;

  if (start == NULL)
    return motley_scanner_fail (parser->scanner, _ ("expected a list in brackets"));
  is_object =
      opens_object (start) ||
      (*start == '{' && motley_word_first (start).kind == MOTLEY_WORD_END &&
       strpbrk (start + 1, OPENERS) == NULL &&
       motley_word_first (motley_scanner_peek_ahead (parser->scanner, 1)).kind == MOTLEY_WORD_TEXT);
  return is_object ? read_object (parser, goal, has_goal) : read_list (parser, 1);
}

static MotleySavedGame *
read_game (MotleyInput *input)
{
  /* Whatever comes before the bracket is taken for the name of a variable. */
  Parser parser = {
    .scanner = input->scanner,
    .at = strpbrk (motley_scanner_peek (input->scanner), OPENERS),
  };
  MotleySavedGame *game = NULL;
  MotleyGoal goal = MOTLEY_GOAL_GAP_LAST;
  gboolean has_goal = FALSE;

  motley_cells_init (&parser.cells, input, NULL);
  if (read_value (&parser, &goal, &has_goal))
    {
      motley_scanner_advance (input->scanner, parser.at);
      game = finish (&parser, has_goal);
    }
  motley_cells_clear (&parser.cells);

  if (game != NULL && motley_board_has_gap (game->start))
    motley_board_set_named_goal (
        game->start, motley_goal_suits (goal, &game->start->shape) ? goal : MOTLEY_GOAL_GAP_LAST);
  return game;
}

static void
write_board (GString *text, const MotleyBoard *board)
{
  guint width = board->shape.size[MOTLEY_AXIS_X];
  guint layer = width * board->shape.size[MOTLEY_AXIS_Y];
  gboolean is_box = layer < board->n_cells;
  gboolean names_goal = board->shape.goal != MOTLEY_GOAL_GAP_LAST;

  if (names_goal)
    g_string_append_printf (
        text, "{\"goal\":\"%s\",\"board\":", motley_goal_to_string (board->shape.goal));
  g_string_append (text, is_box ? "[[[" : "[[");
  for (guint cell = 0; cell < board->n_cells; cell += width)
    {
      if (cell > 0)
        g_string_append (text, cell % layer == 0 ? "]],[[" : "],[");
      motley_digits_write (text, board->cells + cell, width, ',');
    }
  g_string_append (text, is_box ? "]]]" : "]]");
  g_string_append (text, names_goal ? "}\n" : "\n");
}

const MotleyCodec motley_json_codec = {
  .name = "json",
  .suffix = ".json",
  .read = read_game,
  .write_board = write_board,
};
