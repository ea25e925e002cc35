/* Finds how many moves were still needed after each move of a game, and so where moves were lost.
 *
 * Neighbouring positions are one move apart, so whatever is learnt about one holds for the next,
 * give or take a move. A line from one position serves any other by way of the game's own moves,
 * less those that the line would only take back. A lower bound holds further on too, lower by the
 * distance. Where the two meet, a figure is exact without any search, as it is along every run of
 * perfect play whose ends are known. Elsewhere the solver starts with both bounds in hand.
 *
 * This file keeps the bounds. survey.c chooses the positions to solve, and stretches.c picks out
 * the costliest moves. */

#include "config.h"

#include "solve/review/review.h"

#include <glib/gi18n-lib.h>

#include "core/error.h"

#define MAX_MOVES 1000000

/* The lines of a finished game are no longer than the game. Others grow with the board. */
#define MAX_CELLS_UNFINISHED 10000

/* A way to the goal. There may be one for each position, too many for a move list's chunks. */
typedef struct
{
  gsize position;
  GBytes *moves; /* of MotleyMove */
} Line;

/* The way from a line's position to another, along the game, without moves that cancel. */
typedef struct
{
  const MotleyReview *review;
  const MotleyMove *line;
  gsize line_length;
  gsize position;
  MotleyMoveList *moves;
  gsize n_shared; /* the first so many are the line's own */
} Detour;

static void
clear_line (gpointer line)
{
  g_bytes_unref (((Line *) line)->moves);
}

static Detour
start_detour (const MotleyReview *review, guint index)
{
  const Line *line = &g_array_index (review->lines, Line, index);

  return (Detour){
    .review = review,
    .line = g_bytes_get_data (line->moves, NULL),
    .line_length = g_bytes_get_size (line->moves) / sizeof (MotleyMove),
    .position = line->position,
    .moves = motley_move_list_new (review->start->rules),
  };
}

static void
extend_detour (Detour *detour, gboolean forwards)
{
  const MotleyReview *review = detour->review;
  MotleyMove move =
      motley_move_list_get (review->moves, forwards ? detour->position++ : --detour->position);
  gsize length;

  if (!forwards)
    move = motley_rules_invert (review->start->rules, move);
  motley_move_list_push_reduced (detour->moves, move);
  length = motley_move_list_get_length (detour->moves);
  if (length <= detour->n_shared)
    detour->n_shared = length;
  else if (length == detour->n_shared + 1 && length <= detour->line_length &&
           detour->line[length - 1] == motley_move_list_get (detour->moves, length - 1))
    detour->n_shared++;
}

/* Back along the detour as far as it left the line, and then on along that. */
static gsize
measure_detour (const Detour *detour)
{
  return motley_move_list_get_length (detour->moves) + detour->line_length - 2 * detour->n_shared;
}

MotleyMoveList *
motley_review_dup_line (const MotleyReview *review, gsize position)
{
  const MotleyRules *rules = review->start->rules;
  Detour detour = start_detour (review, review->figures[position].line);
  MotleyMoveList *moves = motley_move_list_new (rules);

  while (detour.position != position)
    extend_detour (&detour, detour.position < position);
  while (motley_move_list_get_length (detour.moves) > detour.n_shared)
    motley_move_list_push (moves, motley_rules_invert (rules, motley_move_list_pop (detour.moves)));
  for (gsize i = detour.n_shared; i < detour.line_length; i++)
    motley_move_list_push (moves, detour.line[i]);
  motley_move_list_unref (detour.moves);
  return moves;
}

/* Each returns whether the bound is news. */

static gboolean
lower_upper (MotleyReview *review, gsize position, gsize length)
{
  MotleyToGo *figure = &review->figures[position];

  if (length >= figure->upper)
    return FALSE;
  figure->upper = length;
  figure->line = review->lines->len - 1;
  review->n_inexact -= motley_to_go_is_exact (figure);
  return TRUE;
}

static gboolean
raise_lower (MotleyReview *review, gsize position, guint bound)
{
  MotleyToGo *figure = &review->figures[position];

  if (bound <= figure->lower)
    return FALSE;
  figure->lower = bound;
  review->n_inexact -= motley_to_go_is_exact (figure);
  return TRUE;
}

static void
spread_last_line (MotleyReview *review, gboolean forwards)
{
  Detour detour = start_detour (review, review->lines->len - 1);

  while (detour.position != (forwards ? review->length : 0))
    {
      extend_detour (&detour, forwards);
      if (!lower_upper (review, detour.position, measure_detour (&detour)))
        break;
    }
  motley_move_list_unref (detour.moves);
}

static void
add_line (MotleyReview *review, gsize position, const MotleyMoveList *list)
{
  gsize length = motley_move_list_get_length (list);
  MotleyMove *moves = g_new (MotleyMove, length);
  Line line = { .position = position };

  motley_move_list_read (list, 0, length, moves);
  line.moves = g_bytes_new_take (moves, length * sizeof *moves);
  g_array_append_val (review->lines, line);
  lower_upper (review, position, length);
  spread_last_line (review, FALSE);
  spread_last_line (review, TRUE);
}

void
motley_review_record (MotleyReview *review, gsize position, const MotleySolution *solution)
{
  guint bound = solution->lower_bound;

  review->figures[position].searched = TRUE;
  if (motley_solution_get_length (solution) < review->figures[position].upper)
    add_line (review, position, solution->moves);

  raise_lower (review, position, bound);
  for (gsize away = 1; away < bound && away <= position; away++)
    if (!raise_lower (review, position - away, bound - away))
      break;
  for (gsize away = 1; away < bound && position + away <= review->length; away++)
    if (!raise_lower (review, position + away, bound - away))
      break;
}

static gboolean
ends_solved (const MotleyBoard *start, const MotleyMoveList *moves)
{
  g_autoptr (MotleyBoard) board = motley_board_copy (start);

  motley_move_list_replay (moves, board, 0, motley_move_list_get_length (moves));
  return motley_board_is_solved (board);
}

static GArray *
make_lines (void)
{
  GArray *lines = g_array_new (FALSE, FALSE, sizeof (Line));

  g_array_set_clear_func (lines, clear_line);
  return lines;
}

MotleyReview *
motley_review_new (const MotleyBoard *start, MotleyMoveList *moves, GError **error)
{
  gsize length = motley_move_list_get_length (moves);
  gboolean finished = length <= MAX_MOVES && ends_solved (start, moves);
  MotleyReview *review;

  if (length > MAX_MOVES || (!finished && start->n_cells > MAX_CELLS_UNFINISHED))
    {
      g_set_error_literal (
          error, MOTLEY_ERROR, MOTLEY_ERROR_LIMIT,
          length > MAX_MOVES
              ? _ ("reviews are for at most 1,000,000 moves")
              : _ ("on a board of more than 10,000 cells, only a finished game can be reviewed"));
      return NULL;
    }

  review = g_new0 (MotleyReview, 1);
  review->start = motley_board_copy (start);
  review->moves = motley_move_list_ref (moves);
  review->length = length;
  review->n_inexact = length + 1;
  review->lines = make_lines ();
  review->figures = g_new (MotleyToGo, length + 1);
  for (gsize position = 0; position <= length; position++)
    review->figures[position] = (MotleyToGo){ .upper = MOTLEY_REVIEW_UNKNOWN };

  if (finished)
    {
      g_autoptr (MotleyMoveList) nothing = motley_move_list_new (start->rules);

      add_line (review, length, nothing);
    }
  return review;
}

MotleyReview *
motley_review_copy (const MotleyReview *review)
{
  MotleyReview *copy = g_memdup2 (review, sizeof *review);

  copy->start = motley_board_copy (review->start);
  motley_move_list_ref (copy->moves);
  copy->figures = g_memdup2 (review->figures, (review->length + 1) * sizeof (MotleyToGo));
  copy->lines = g_array_append_vals (make_lines (), review->lines->data, review->lines->len);
  for (guint i = 0; i < copy->lines->len; i++)
    g_bytes_ref (g_array_index (copy->lines, Line, i).moves);
  return copy;
}

void
motley_review_free (MotleyReview *review)
{
  motley_board_free (review->start);
  motley_move_list_unref (review->moves);
  g_free (review->figures);
  g_array_unref (review->lines);
  g_free (review);
}
