/* A board given as the moves that lead to it from the goal, one scramble a line. */

#include "config.h"

#include <glib/gi18n-lib.h>

#include "core/rules.h"
#include "formats/boards/layouts.h"
#include "formats/boards/plain.h"
#include "formats/move-syntax.h"
#include "formats/text/line-kind.h"

/* A title such as "R2" spells moves too. */
#define FEWEST_UNSIZED_MOVES 3
#define SMALLEST_OFFERED_SIDE 3
#define LARGEST_OFFERED_SIDE 20

/* Timers number their scrambles. */
static const char *
skip_number (const char *line)
{
  const char *end = line + strspn (line, " " G_CSET_DIGITS);

  return end > line && *end != '\0' && strchr (".):", *end) != NULL ? end + 1 : line;
}

/* How many moves of @family make up @line; 0 if anything else is there. */
static guint
count_moves (const char *line, MotleyFamily family)
{
  const MotleyMoveSyntax *syntax = motley_move_syntax_get (family);
  guint n_moves = 0, repeats;
  MotleyMove move;

  for (line = skip_number (line); *(line = motley_move_syntax_skip (line)) != '\0'; n_moves++)
    if (!syntax->parse (&line, &move, &repeats))
      return 0;
  return n_moves;
}

/* MOTLEY_N_FAMILIES if the line is no moves. */
static MotleyFamily
find_family (const char *line)
{
  MotleyFamily family = 0;

  while (family < MOTLEY_N_FAMILIES && count_moves (line, family) == 0)
    family++;
  return family;
}

gboolean
motley_line_is_scramble (const char *line)
{
  return find_family (line) != MOTLEY_N_FAMILIES;
}

/* Makes the moves of @line, or each one's opposite, for as long as they are legal. */
static gboolean
play (MotleyBoard *board, const char *line, gboolean mirrored)
{
  const MotleyMoveSyntax *syntax = motley_move_syntax_get (board->shape.family);
  MotleyMove move;
  guint repeats;

  for (line = skip_number (line); *(line = motley_move_syntax_skip (line)) != '\0';)
    for (syntax->parse (&line, &move, &repeats); repeats > 0; repeats--)
      if (!motley_board_move (board, mirrored ? motley_rules_invert (board->rules, move) : move))
        return FALSE;
  return TRUE;
}

/* A solved board. It is NULL if there is none of @family with that size. */
static MotleyBoard *
create_solved (const MotleyInput *input, MotleyFamily family, const MotleyShape *size)
{
  const MotleyReadOptions *options = input->options;
  MotleyShape shape = *size;

  shape.family = family;
  if (!motley_goal_suits (shape.goal, &shape))
    return NULL;
  if (!motley_shape_has_gap (&shape) && (size->size[0] != size->size[1] || size->size[2] > 1))
    return NULL;
  if (input->model != NULL && motley_shape_same_size (&shape, &input->model->shape))
    return motley_board_copy (input->model);
  if (options->has_goal && motley_goal_suits (options->goal, &shape))
    shape.goal = options->goal;
  return motley_board_new (&shape);
}

/* From a corner only one of the two ways to read the letters is legal. */
static MotleyBoard *
scramble (const MotleyInput *input, const MotleyShape *size, const char *line, gboolean *by_gap)
{
  g_autoptr (MotleyBoard) board = create_solved (input, find_family (line), size);

  for (*by_gap = FALSE; board != NULL && *by_gap <= TRUE; ++*by_gap)
    {
      motley_board_reset (board);
      if (play (board, line, *by_gap))
        return g_steal_pointer (&board);
    }
  return NULL;
}

static gboolean
ask_for_size (MotleyInput *input, const char *line)
{
  const char *next = motley_scanner_peek_ahead (input->scanner, 1);
  guint n_offered = 0;
  MotleyNote *doubt;
  gboolean by_gap;

  if (count_moves (line, find_family (line)) < FEWEST_UNSIZED_MOVES ||
      (next != NULL && !motley_line_is_title (next) && !motley_line_is_scramble (next)))
    return motley_scanner_fail (input->scanner, _ ("expected moves"));

  doubt =
      motley_input_doubt (input, MOTLEY_NOTE_MOVES_SIZE, motley_scanner_get_line (input->scanner),
                          _ ("these are moves, which do not say the size of the board"));
  for (guint side = SMALLEST_OFFERED_SIDE;
       side <= LARGEST_OFFERED_SIDE && n_offered < MOTLEY_MAX_CHOICES; side++)
    for (guint depth = 1; depth <= side; depth += side - 1)
      {
        MotleyShape size = motley_shape_sliding (side, side, depth);
        g_autoptr (MotleyBoard) board = scramble (input, &size, line, &by_gap);

        if (board == NULL)
          continue;
        size.family = board->shape.family;
        motley_note_offer (doubt, (MotleyChoice){ MOTLEY_CHOICE_SIZE, .shape = size });
        n_offered++;
        break;
      }
  return FALSE;
}

/* Motley breaks a long list of letters into full lines. */
static char *
read_moves (MotleyScanner *scanner)
{
  const char *line = motley_scanner_peek (scanner);
  MotleyFamily family = find_family (line);
  guint per_line = motley_move_syntax_get (family)->moves_per_line;
  GString *moves = g_string_new (NULL);
  gboolean is_full;

  do
    {
      is_full = count_moves (line, family) == per_line &&
                strlen (line) <= MAX (per_line, MOTLEY_MOVE_NAME_SIZE);
      g_string_append_printf (moves, "%s ", line);
      motley_scanner_skip_line (scanner);
    }
  while (is_full && (line = motley_scanner_peek (scanner)) != NULL &&
         !motley_scanner_follows_blank (scanner) && skip_number (line) == line &&
         count_moves (line, family) > 0);
  return g_string_free (moves, FALSE);
}

gboolean
motley_read_scramble (MotleyInput *input)
{
  const char *line = motley_scanner_peek (input->scanner);
  guint64 line_number;
  MotleyShape size;
  g_autofree char *moves = NULL;
  MotleyEntry *entry;
  gboolean by_gap;

  if (motley_line_get_opening (line) == MOTLEY_OPENS_PLAIN)
    {
      if (!motley_plain_parse_header (input, &line, &input->header))
        return FALSE;
      motley_scanner_advance (input->scanner, line);
      line = motley_scanner_peek (input->scanner);
    }
  line_number = motley_scanner_get_line (input->scanner);
  size = input->options->has_size ? motley_input_get_given_shape (input) : input->header;
  if (line == NULL || !motley_line_is_scramble (line))
    return motley_scanner_fail (input->scanner, _ ("expected moves"));
  if (size.size[MOTLEY_AXIS_X] == 0)
    return ask_for_size (input, line);

  moves = read_moves (input->scanner);
  entry = motley_input_add (input, scramble (input, &size, moves, &by_gap), MOTLEY_ORIGIN_STATED);
  input->near_miss =
      entry == NULL && count_moves (moves, find_family (moves)) >= FEWEST_UNSIZED_MOVES;
  if (entry == NULL)
    return motley_scanner_fail_at (
        input->scanner, line_number, MOTLEY_ERROR_INVALID,
        _ ("these moves are not legal from the goal of a board of this size"));

  entry->names_goal = TRUE;
  entry->named_goal = entry->game->start->shape.goal;
  motley_input_note (
      input, MOTLEY_NOTE_SCRAMBLE, line_number, "%s",
      !motley_board_has_gap (entry->game->start) ? _ ("these moves were made from the goal")
      : by_gap ? _ ("these moves were made from the goal, as the way the gap goes")
               : _ ("these moves were made from the goal, as the way the tile goes"));
  return TRUE;
}
