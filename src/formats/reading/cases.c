#include "config.h"

#include "formats/reading/cases.h"

#include <glib/gi18n-lib.h>

#include "formats/boards/codec.h"
#include "formats/boards/numbering.h"
#include "formats/reading/assumptions.h"

void
motley_cases_init (MotleyCases *cases,
                   MotleyScanner *scanner,
                   const MotleyReadOptions *options,
                   const MotleyReading *reading)
{
  *cases = (MotleyCases){ .n_cases = 0 };
  motley_sequence_init (&cases->sequence, scanner, options, reading);
}

void
motley_cases_clear (MotleyCases *cases)
{
  motley_sequence_clear (&cases->sequence);
  motley_board_free (cases->standing_goal);
  motley_board_free (cases->latest_goal);
}

void
motley_saved_game_replace_goal (MotleySavedGame *game, const MotleyBoard *model)
{
  if (motley_board_same_goal (game->start, model))
    return;
  motley_board_share_goal (game->start, model);
  game->has_seed = FALSE;
  game->finished = FALSE;
}

static gboolean
fail_at (MotleyCases *cases, guint64 line, const char *message)
{
  return motley_scanner_fail_at (cases->sequence.input.scanner, line, MOTLEY_ERROR_INVALID, "%s",
                                 message);
}

static gboolean
has_same_sides (const MotleyShape *a, const MotleyShape *b)
{
  return memcmp (a->size, b->size, sizeof a->size) == 0;
}

static gboolean
check_goal_fits (MotleyCases *cases, guint64 line, MotleyShape goal, MotleyShape start)
{
  g_autofree char *goal_header = NULL, *start_header = NULL;

  if (motley_shape_same_size (&goal, &start))
    return TRUE;
  goal.goal = start.goal = MOTLEY_GOAL_GAP_LAST;
  goal_header = motley_shape_to_string (&goal);
  start_header = motley_shape_to_string (&start);
  return motley_scanner_fail_at (cases->sequence.input.scanner, line, MOTLEY_ERROR_INVALID,
                                 /* Translators: each %s is a header, such as “slide 3x2”. */
                                 _ ("the goal is “%s”, but its board is “%s”"), goal_header,
                                 start_header);
}

static MotleyBoard *
take_goal (MotleyCases *cases, const MotleyShape *like, guint64 *line)
{
  g_autoptr (MotleyEntry) entry = motley_sequence_take (&cases->sequence, like);

  if (entry == NULL)
    return NULL;
  cases->n_goals++;
  *line = entry->line;
  return motley_saved_game_dup_position (entry->game);
}

static gboolean
take_goal_name (MotleyCases *cases, MotleyGoal *goal)
{
  MotleyHeading *heading = &cases->sequence.heading;
  gboolean names_goal = heading->names_goal;

  if (names_goal)
    *goal = heading->goal;
  heading->names_goal = FALSE;
  return names_goal;
}

/* The next start, past any goal that stands above it. */
static MotleyEntry *
take_start (MotleyCases *cases)
{
  MotleySequence *sequence = &cases->sequence;
  gboolean may_lead = cases->n_cases == 0 || cases->goals_lead;
  g_autoptr (MotleyEntry) entry = NULL;

  if (may_lead && take_goal_name (cases, &cases->standing_name))
    {
      cases->has_standing_name = cases->goals_lead = TRUE;
      g_clear_pointer (&cases->standing_goal, motley_board_free);
    }
  entry = motley_sequence_take (sequence, NULL);
  if (entry == NULL || entry->role != MOTLEY_ROLE_GOAL)
    return g_steal_pointer (&entry);

  if (may_lead && motley_sequence_look_ahead (sequence) &&
      motley_sequence_get_role (sequence) != MOTLEY_ROLE_GOAL)
    {
      motley_board_free (cases->standing_goal);
      cases->standing_goal = motley_saved_game_dup_position (entry->game);
      cases->has_standing_name = FALSE;
      cases->goals_lead = TRUE;
      cases->n_goals++;
      return motley_sequence_take (sequence, NULL);
    }

  /* With no start at all, such as in a file for --goal-file, it is a board like any other. */
  if (cases->n_goals == 0 && cases->n_labelled == 0)
    return g_steal_pointer (&entry);
  fail_at (cases, entry->line, _ ("this goal belongs to no board"));
  return NULL;
}

/* Reads the goal that follows @start, if one does. FALSE is an error that costs the start too. */
static gboolean
take_own_goal (MotleyCases *cases, MotleyEntry *start, MotleyBoard **goal, guint64 *line)
{
  MotleySequence *sequence = &cases->sequence;
  const MotleyHeading *heading = &sequence->heading;
  MotleyInput *input = &sequence->input;
  gboolean is_due = input->options->paired && !cases->goals_lead, has_next;

  /* Someone who types boards, or a program that waits for each answer, has no more to say. */
  if (cases->goals_lead || (!is_due && cases->n_goals == 0 && g_queue_is_empty (&input->entries) &&
                            motley_scanner_is_paused (input->scanner)))
    return TRUE;

  has_next = motley_sequence_look_ahead (sequence);
  start->names_goal |= take_goal_name (cases, &start->named_goal);
  if (has_next && (is_due || motley_sequence_get_role (sequence) == MOTLEY_ROLE_GOAL) &&
      (is_due || start->role != MOTLEY_ROLE_GOAL))
    {
      cases->end_was_label |=
          heading->label_may_close && heading->label.is_end && start->role == MOTLEY_ROLE_NONE;
      *goal = take_goal (cases, &start->game->start->shape, line);
      return *goal != NULL;
    }

  if (is_due)
    return fail_at (cases, start->line,
                    _ ("the boards were to come in pairs, but no goal follows this one"));
  if (!has_next && heading->label.role == MOTLEY_ROLE_GOAL && !heading->label_may_close)
    return fail_at (cases, heading->label_line, _ ("no board follows this label for the goal"));
  return TRUE;
}

static gboolean
set_named_goal (MotleyCases *cases, MotleyEntry *start, MotleyGoal goal)
{
  MotleyBoard *board = start->game->start;
  MotleyInput *input = &cases->sequence.input;

  /* A k-Square has only one of them. */
  if (!motley_board_has_gap (board) && goal != MOTLEY_GOAL_GAP_LAST)
    return TRUE;
  if (!motley_goal_suits (goal, &board->shape))
    /* Translators: leave “snail” as it is. */
    return fail_at (cases, start->line, _ ("the goal “snail” is only for flat sliding boards"));
  if (board->shape.goal != goal && input->format == MOTLEY_FORMAT_MOTLEY)
    start->game->has_seed = start->game->finished = FALSE;
  if (board->shape.goal != goal)
    motley_board_set_named_goal (board, goal);
  return TRUE;
}

static gboolean
fixes_goal (const MotleyInput *input)
{
  return input->format == MOTLEY_FORMAT_PLAIN || input->format == MOTLEY_FORMAT_MOTLEY ||
         motley_codec_get (input->format)->fixes_goal;
}

static gboolean
options_give_goal (const MotleyReadOptions *options)
{
  return options->has_goal || options->paired || options->goal_text != NULL;
}

/* @goal is the one that follows @start, or NULL. */
static gboolean
settle_goal (MotleyCases *cases, MotleyEntry *start, MotleyBoard *goal, guint64 goal_line)
{
  MotleyInput *input = &cases->sequence.input;
  MotleyBoard *board = start->game->start;
  gboolean is_stated = TRUE;

  if (goal == NULL && !start->names_goal && cases->standing_goal != NULL)
    goal = cases->standing_goal;
  motley_assume_family (input, start,
                        goal != NULL && has_same_sides (&goal->shape, &board->shape) ? goal : NULL);

  if (goal != NULL)
    {
      if (!check_goal_fits (cases, goal_line, goal->shape, board->shape))
        return FALSE;
      if (!motley_board_is_solved (goal))
        motley_board_set_goal (goal, goal);
      motley_saved_game_replace_goal (start->game, goal);
    }
  else if (start->names_goal || cases->has_standing_name)
    {
      if (!set_named_goal (cases, start,
                           start->names_goal ? start->named_goal : cases->standing_name))
        return FALSE;
    }
  else
    is_stated = FALSE;

  if (!is_stated && input->reading.layout == MOTLEY_TEXT_LAYOUT_GRID && start->title_line != 0)
    motley_assume_title (input, start);
  if (!is_stated && !options_give_goal (input->options) && !fixes_goal (input))
    motley_assume_goal (input, start);
  return !input->options->has_goal || set_named_goal (cases, start, input->options->goal);
}

static gboolean
fail_past_count (MotleyCases *cases)
{
  guint64 count = cases->sequence.n_announced;

  return motley_scanner_fail (cases->sequence.input.scanner,
                              ngettext ("there is more after the %llu case that was announced",
                                        "there is more after the %llu cases that were announced",
                                        count),
                              (unsigned long long) count);
}

/* Outside UVa 716, each case that is announced may be a start and a goal with no labels. */
static guint64
count_allowed_cases (const MotleyCases *cases)
{
  const MotleyInput *input = &cases->sequence.input;
  guint64 count = cases->sequence.n_announced;

  if (!input->reading.counted)
    return G_MAXUINT64;
  return input->format == MOTLEY_FORMAT_UVA716 || cases->n_goals > 0 ? count : 2 * count;
}

static gboolean
check_count (MotleyCases *cases)
{
  guint64 count = cases->sequence.n_announced;

  if (cases->n_cases == count || cases->n_cases + cases->n_goals == count ||
      cases->n_cases == 2 * count)
    return TRUE;
  if (cases->n_cases > count)
    return fail_past_count (cases);
  return motley_scanner_fail (cases->sequence.input.scanner,
                              /* Translators: the plural follows the second number. */
                              ngettext ("the input is cut off after %llu of its %llu case",
                                        "the input is cut off after %llu of its %llu cases", count),
                              (unsigned long long) cases->n_cases, (unsigned long long) count);
}

static void
note_pairs (MotleyCases *cases)
{
  MotleyInput *input = &cases->sequence.input;
  gboolean is_doubled = input->reading.counted && cases->n_cases == 2 * cases->sequence.n_announced;

  if (options_give_goal (input->options) || cases->n_goals + cases->n_labelled > 0 ||
      cases->has_standing_name || (!is_doubled && (fixes_goal (input) || cases->n_cases != 2)) ||
      !motley_shape_same_size (&cases->first_shapes[0], &cases->first_shapes[1]))
    return;
  motley_note_offer (
      motley_input_note (
          input, MOTLEY_NOTE_TWO_BOARDS, cases->line, "%s",
          cases->n_cases == 2
              ? _ ("these two boards were read as two puzzles, not as a start and its goal")
              : _ ("there are two boards for each case, and each was read as a puzzle")),
      (MotleyChoice){ .kind = MOTLEY_CHOICE_PAIRED });
}

static void
end (MotleyCases *cases)
{
  MotleySequence *sequence = &cases->sequence;

  if (cases->has_ended || !motley_scanner_check (sequence->input.scanner, NULL))
    return;
  cases->has_ended = TRUE;
  if (cases->end_was_label && sequence->heading.label_may_close)
    fail_at (cases, sequence->heading.label_line, _ ("no board follows this label for the goal"));
  else if (motley_sequence_end (sequence) &&
           (!sequence->input.reading.counted || check_count (cases)))
    note_pairs (cases);
}

MotleySavedGame *
motley_cases_next (MotleyCases *cases)
{
  g_autoptr (MotleyEntry) start = NULL;
  g_autoptr (MotleyBoard) goal = NULL;
  guint64 goal_line;

  if (!motley_sequence_look_ahead (&cases->sequence))
    end (cases);
  else if (cases->n_cases == count_allowed_cases (cases))
    fail_past_count (cases);
  else
    start = take_start (cases);
  if (start == NULL)
    return NULL;

  goal_line = start->line;
  if (!take_own_goal (cases, start, &goal, &goal_line) ||
      !settle_goal (cases, start, goal, goal_line))
    return NULL;

  if (cases->n_cases < G_N_ELEMENTS (cases->first_shapes))
    cases->first_shapes[cases->n_cases] = start->game->start->shape;
  cases->n_cases++;
  cases->n_labelled += start->role == MOTLEY_ROLE_START || start->names_goal;
  cases->line = start->line;
  motley_board_free (cases->latest_goal);
  cases->latest_goal = g_steal_pointer (&goal);
  return g_steal_pointer (&start->game);
}

MotleyBoard *
motley_cases_read_goal (MotleyCases *cases, const MotleyShape *shape)
{
  MotleySequence *sequence = &cases->sequence;
  g_autoptr (MotleyBoard) goal = NULL;
  guint64 line = 0;

  if (!motley_sequence_look_ahead (sequence) || (goal = take_goal (cases, shape, &line)) == NULL)
    return NULL;
  if (motley_shape_has_gap (shape) && !motley_board_has_gap (goal) &&
      !motley_board_has_signs (goal))
    motley_board_open_gap (goal);
  if (!check_goal_fits (cases, line, goal->shape, *shape))
    return NULL;
  if (motley_sequence_look_ahead (sequence))
    fail_at (cases, motley_scanner_get_line (sequence->input.scanner),
             _ ("a file for the goal must hold one board, but here is another"));
  if (!motley_sequence_end (sequence))
    return NULL;
  motley_board_set_goal (goal, goal);
  return g_steal_pointer (&goal);
}

MotleyBoard *
motley_cases_dup_common_goal (const MotleyCases *cases)
{
  return cases->has_ended && cases->n_goals == 1 && cases->latest_goal != NULL &&
                 cases->n_cases > 1 && cases->n_labelled == cases->n_cases &&
                 !fixes_goal (&cases->sequence.input) &&
                 cases->sequence.input.reading.layout != MOTLEY_TEXT_LAYOUT_BRACKETS &&
                 motley_shape_same_size (&cases->first_shapes[0], &cases->latest_goal->shape)
             ? motley_board_copy (cases->latest_goal)
             : NULL;
}
