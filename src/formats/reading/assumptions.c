#include "config.h"

#include "formats/reading/assumptions.h"

#include <glib/gi18n-lib.h>

#include "core/sliding.h"
#include "formats/boards/bare.h"
#include "formats/boards/numbering.h"

static gboolean
is_unsigned_square (const MotleyBoard *board)
{
  return !motley_board_has_gap (board) && !motley_board_has_signs (board);
}

static void
offer_gap (MotleyNote *note, const MotleyBoard *board)
{
  motley_note_offer (note, (MotleyChoice){ MOTLEY_CHOICE_GAP, .gap = board->n_cells });
}

void
motley_assume_family (MotleyInput *input, MotleyEntry *start, MotleyBoard *goal)
{
  MotleyBoard *board = start->game->start;
  gboolean is_stray;

  if (goal != NULL && motley_board_has_gap (board) && is_unsigned_square (goal))
    motley_board_open_gap (goal);
  if (start->origin == MOTLEY_ORIGIN_STATED || !is_unsigned_square (board) ||
      (goal != NULL && motley_board_has_signs (goal)))
    return;

  is_stray = motley_board_has_stray_tile (board) ||
             (goal != NULL && (motley_board_has_gap (goal) || motley_board_has_stray_tile (goal)));
  if (start->origin == MOTLEY_ORIGIN_UNDER_SIDE)
    {
      if (is_stray && input->options->format == MOTLEY_FORMAT_DETECT)
        offer_gap (motley_input_note (input, MOTLEY_NOTE_HIDDEN_GAP, start->line,
                                      _ ("there is no 0, so this was read as a k-Square, but it "
                                         "looks like a sliding board whose gap is %u"),
                                      board->n_cells),
                   board);
    }
  else if (is_stray)
    {
      motley_board_open_gap (board);
      if (goal != NULL && !motley_board_has_gap (goal))
        motley_board_open_gap (goal);
      motley_bare_note_highest (input, start->line, board->n_cells);
    }
  else if (start->origin != MOTLEY_ORIGIN_NESTED)
    offer_gap (motley_input_note (input, MOTLEY_NOTE_NO_GAP, start->line,
                                  _ ("there is no gap, so this was read as a k-Square; "
                                     "for a sliding board, write the gap as 0")),
               board);
}

/* The other named goals under which @board is solvable and was not, or at most half as far. */
typedef struct
{
  MotleyGoal goals[MOTLEY_N_NAMED_GOALS];
  guint count;
  gboolean would_solve;
} Rivals;

static Rivals
find_rivals (const MotleyBoard *board)
{
  g_autoptr (MotleyBoard) other = motley_board_copy (board);
  gboolean is_solvable = motley_verdict_judge (board).solvable;
  guint64 distance = motley_sliding_manhattan (board);
  Rivals rivals = { .count = 0 };

  for (MotleyGoal goal = MOTLEY_GOAL_GAP_LAST + 1; distance > 0 && goal < MOTLEY_N_NAMED_GOALS;
       goal++)
    {
      gboolean would_solve;

      if (!motley_goal_suits (goal, &board->shape))
        continue;
      motley_board_set_named_goal (other, goal);
      would_solve = !is_solvable && motley_verdict_judge (other).solvable;
      if (would_solve || 2 * motley_sliding_manhattan (other) <= distance)
        rivals.goals[rivals.count++] = goal;
      rivals.would_solve |= would_solve;
    }
  return rivals;
}

static void
offer_goal (MotleyNote *note, MotleyGoal goal)
{
  motley_note_offer (note, (MotleyChoice){ MOTLEY_CHOICE_GOAL, .goal = goal });
}

/* Research papers, which use lists most, put the gap first. */
static MotleyNote *
note_list (MotleyInput *input, const MotleyEntry *start)
{
  MotleyNote *note =
      motley_input_note (input, MOTLEY_NOTE_LIST_GOAL, start->line, "%s",
                         _ ("a list does not name its goal, so the gap was taken to belong last"));

  note->shape = start->game->start->shape;
  offer_goal (note, MOTLEY_GOAL_GAP_FIRST);
  return note;
}

void
motley_assume_goal (MotleyInput *input, const MotleyEntry *start)
{
  MotleyNote *note = NULL;
  Rivals rivals;

  if (!motley_board_has_gap (start->game->start))
    return;
  if (start->origin == MOTLEY_ORIGIN_LIST && !motley_input_has_noted (input, MOTLEY_NOTE_LIST_GOAL))
    note = note_list (input, start);
  if (motley_input_has_noted (input, MOTLEY_NOTE_GOAL))
    return;

  /* A list's own note has named gap-first, and can name the rest. */
  rivals = find_rivals (start->game->start);
  if (rivals.count == 0 || (rivals.goals[rivals.count - 1] == MOTLEY_GOAL_GAP_FIRST &&
                            motley_input_has_noted (input, MOTLEY_NOTE_LIST_GOAL)))
    {
      input->noted |= (rivals.count > 0) << MOTLEY_NOTE_GOAL;
      return;
    }
  if (note == NULL)
    note =
        motley_input_note (input, MOTLEY_NOTE_GOAL, start->line, "%s",
                           rivals.would_solve ? _ ("no goal is stated, and this board cannot reach "
                                                   "the usual one, though it can reach another")
                                              : _ ("no goal is stated, and this board is much "
                                                   "nearer to another than to the usual one"));
  input->noted |= 1 << MOTLEY_NOTE_GOAL;
  for (guint i = 0; i < rivals.count; i++)
    if (note->n_choices == 0 || note->choices[0].goal != rivals.goals[i])
      offer_goal (note, rivals.goals[i]);
}

void
motley_assume_title (MotleyInput *input, const MotleyEntry *start)
{
  const MotleyShape *shape = &start->game->start->shape;
  g_autofree char *title = motley_shape_get_title (shape);
  MotleyNote *note = motley_input_note (
      input, MOTLEY_NOTE_TITLE, start->title_line,
      /* Translators: %s is a puzzle or its header, such as “3×3×3 cube” or “slide 4x4”. */
      _ ("this line was skipped as a title, and the numbers were read as “%s”"), title);

  if (note != NULL)
    note->shape = *shape;
}
