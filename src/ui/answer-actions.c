/* Answers as text: the verdict on the user's own, and copying the one on show. */

#include "config.h"

#include "ui/window-private.h"

#include <glib/gi18n.h>

#include "formats/answer-writer.h"
#include "ui/wording.h"

#define MOST_MOVES_COPIED 5000000

static const MotleySubmission *
get_submitted (MotleyWindow *self)
{
  return motley_assistant_get_submitted (motley_workspace_get_assistant (self->workspace));
}

static char *
describe_right_answer (gsize length, MotleyAssistant *assistant)
{
  const MotleySolution *best = motley_assistant_get_answer (assistant);
  gsize n_more = best != NULL ? length - motley_solution_get_length (best) : 0;
  gboolean is_proven = best == NULL || motley_solution_is_shortest (best);
  g_autofree char *moves = motley_wording_moves (length);
  g_autofree char *more = motley_wording_number (n_more);

  if (motley_assistant_get_job (assistant) != NULL)
    /* Translators: in these five, the first %s is a length, such as “31 moves”, and the second a
     * number. */
    return g_strdup_printf (_ ("Your answer is right: %s. Looking for a shorter one…"), moves);
  if (n_more == 0)
    return g_strdup_printf (is_proven
                                ? _ ("Your answer is right and shortest: %s.")
                                : _ ("Your answer is right, and no shorter one is known: %s."),
                            moves);
  return g_strdup_printf (
      is_proven ? ngettext ("Your answer is right: %s, %s longer than the shortest.",
                            "Your answer is right: %s, %s longer than the shortest.", n_more)
                : ngettext ("Your answer is right: %s, %s longer than the best known.",
                            "Your answer is right: %s, %s longer than the best known.", n_more),
      moves, more);
}

static char *
describe_submitted (MotleyWindow *self, const MotleySubmission *submitted)
{
  const MotleyAnswer *answer = submitted->answer;
  g_autofree char *fault = motley_submission_name_fault (submitted);
  g_autofree char *moves = motley_wording_moves (answer->n_legal);

  if (answer->result == MOTLEY_ANSWER_SOLVES)
    return describe_right_answer (answer->n_legal,
                                  motley_workspace_get_assistant (self->workspace));
  if (answer->result == MOTLEY_ANSWER_RIGHTLY_UNSOLVABLE)
    return g_strdup (_ ("Your answer is right: no moves can solve this board."));
  if (answer->as_gap == MOTLEY_AS_GAP_SOLVES)
    /* Translators: %s is a fault, such as “Illegal at move 7”. */
    return g_strdup_printf (_ ("%s, with each letter as the way the tile goes. As the gap’s moves, "
                               "your answer solves the board."),
                            fault);
  if (answer->result == MOTLEY_ANSWER_UNFINISHED &&
      motley_workspace_get_verdict (self->workspace)->solvable)
    /* Translators: %s is a length, such as “31 moves”. */
    return g_strdup_printf (
        _ ("Your answer is legal but unfinished: after its %s the board is not solved."), moves);
  /* Translators: %s is the fault, such as “move 3 (L) is illegal: no tile is right of the gap”. */
  return g_strdup_printf (_ ("Your answer is wrong: %s."), answer->fault);
}

static void
offer_other_readings (MotleyWindow *self, const MotleySubmission *submitted)
{
  const MotleyAnswer *answer = submitted->answer;

  if (submitted->text == NULL ||
      (answer->result != MOTLEY_ANSWER_ILLEGAL && answer->result != MOTLEY_ANSWER_UNFINISHED))
    return;
  if (answer->notation == MOTLEY_NOTATION_TILE)
    motley_toast_add_button (self->toast, _ ("Read as the Gap’s Moves"), "win.read-gap-moves");
  motley_toast_add_button (self->toast, _ ("Read as a Scramble"), "win.read-scramble");
}

static void
on_judged (MotleyWindow *self)
{
  const MotleySubmission *submitted = get_submitted (self);
  gboolean has_text = submitted != NULL && submitted->text != NULL;

  motley_window_enable (self, "read-gap-moves", has_text);
  motley_window_enable (self, "read-scramble", has_text);
  if (self->judgement != NULL)
    motley_toast_withdraw (self->toast, self->judgement);
  g_clear_pointer (&self->judgement, g_free);
  if (submitted == NULL)
    return;

  motley_side_pane_fold (self->side_pane);
  self->judgement = describe_submitted (self, submitted);
  motley_toast_show (motley_window_get_toast (self),
                     motley_submission_is_right (submitted) ? MOTLEY_TOAST_SUCCESS
                                                            : MOTLEY_TOAST_ERROR,
                     self->judgement);
  offer_other_readings (self, submitted);
}

static void
read_gap_moves (MotleyWindow *self)
{
  motley_window_load (self, &(MotleySource){ .text = get_submitted (self)->text,
                                             .intent = MOTLEY_INTENT_GAP_MOVES });
}

static void
read_scramble (MotleyWindow *self)
{
  motley_window_load (self, &(MotleySource){ .text = get_submitted (self)->text,
                                             .intent = MOTLEY_INTENT_SCRAMBLE });
}

typedef struct
{
  const char *name; /* as the setting has it */
  MotleyNotation notation;
  const char *confirmation;
} Notation;

static const Notation notations[] = {
  { "tile", MOTLEY_NOTATION_TILE,
    N_ ("Solution copied. Each letter is the way the tile goes, not the gap.") },
  { "gap", MOTLEY_NOTATION_GAP,
    N_ ("Solution copied. Each letter is the way the gap goes, not the tile.") },
  { "numbers", MOTLEY_NOTATION_NUMBERS,
    N_ ("Solution copied as the numbers of the tiles to move.") },
};

static void
copy_solution_in (MotleyWindow *self, const Notation *notation)
{
  MotleyPlayback *playback = motley_workspace_get_playback (self->workspace);
  const MotleyBoard *start = motley_playback_get_start (playback);
  MotleyAnswerStyle style = { .notation = notation->notation,
                              .merge_runs = g_settings_get_boolean (self->settings, "merge-runs") };
  g_autofree char *text = NULL;

  if (motley_playback_get_length (playback) > MOST_MOVES_COPIED)
    {
      motley_toast_show (motley_window_get_toast (self), MOTLEY_TOAST_NOTE,
                         _ ("The clipboard’s limit is 5,000,000 moves. Save the game, and "
                            "“motley-cli solve” will write a solution of any length."));
      return;
    }
  text = motley_answer_to_string (start, motley_playback_get_moves (playback), &style);
  motley_window_copy (self, text,
                      motley_board_has_gap (start) ? _ (notation->confirmation)
                                                   : _ ("Solution copied"));
}

static void
copy_solution_as (MotleyWindow *self, const char *name)
{
  for (const Notation *each = notations; each < notations + G_N_ELEMENTS (notations); each++)
    if (g_str_equal (name, each->name))
      {
        g_settings_set_string (self->settings, "notation", name);
        copy_solution_in (self, each);
      }
}

static void
copy_solution (MotleyWindow *self)
{
  g_autofree char *name = g_settings_get_string (self->settings, "notation");

  copy_solution_as (self, name);
}

static void
on_changed (MotleyWindow *self)
{
  MotleyPlayback *playback = motley_workspace_get_playback (self->workspace);
  gboolean has_solution =
      playback != NULL && motley_playback_get_fault (playback) == NULL &&
      !motley_assistant_plays_opening (motley_workspace_get_assistant (self->workspace));

  motley_window_enable (self, "copy-solution", has_solution);
  motley_window_enable (self, "copy-solution-as",
                        has_solution &&
                            motley_board_has_gap (motley_playback_get_start (playback)));
}

static const MotleyAction actions[] = {
  { .name = "read-gap-moves", .activate = read_gap_moves },
  { .name = "read-scramble", .activate = read_scramble },
  { .name = "copy-solution", .activate = copy_solution },
  { .name = "copy-solution-as", .activate_with = copy_solution_as },
};

void
motley_window_add_answer_actions (MotleyWindow *self)
{
  motley_window_add_actions (self, actions, G_N_ELEMENTS (actions));
  g_signal_connect_object (self->workspace, "changed", G_CALLBACK (on_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (motley_workspace_get_assistant (self->workspace), "judged",
                           G_CALLBACK (on_judged), self, G_CONNECT_SWAPPED);
  on_changed (self);
  on_judged (self);
}
