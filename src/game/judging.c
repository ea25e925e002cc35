#include "game/judging.h"

/* The board that a list of moves answers: the one on show, unless a playback has only reached the
 * goal or is itself someone's answer. */
static const MotleyBoard *
get_question (MotleyWorkspace *workspace)
{
  const MotleyDraft *draft = motley_workspace_get_draft (workspace);

  if (draft != NULL)
    return motley_draft_get_start (draft);
  if (motley_assistant_get_submitted (motley_workspace_get_assistant (workspace)) != NULL ||
      motley_workspace_is_solved (workspace))
    return motley_game_get_board (motley_workspace_get_game (workspace));
  return motley_workspace_get_board (workspace);
}

void
motley_judging_lend_boards (MotleyWorkspace *workspace, MotleySource *source)
{
  MotleyBoard *start = motley_game_get_saved (motley_workspace_get_game (workspace))->start;

  /* A draft is about to be a game of its own, with no other start. */
  gboolean is_editing = motley_workspace_get_draft (workspace) != NULL;

  source->board = (MotleyBoard *) get_question (workspace);
  source->start = is_editing || motley_board_equal (start, source->board) ? NULL : start;
  source->games = motley_document_get_games (motley_workspace_get_document (workspace));
}

static gboolean
is_up_to_date (MotleyWorkspace *workspace, const MotleySource *then)
{
  MotleySource now = { 0 };

  motley_judging_lend_boards (workspace, &now);
  if (now.games != then->games || !motley_board_equal (now.board, then->board))
    return FALSE;
  if (now.start == NULL || then->start == NULL)
    return now.start == then->start;
  return motley_board_equal (now.start, then->start);
}

static void
submit_one (MotleyWorkspace *workspace, MotleySubmission *submission, gboolean answers_start)
{
  motley_workspace_end_edit (workspace, TRUE);
  if (answers_start && !motley_workspace_is_at_start (workspace))
    motley_workspace_restart (workspace);
  else if (!answers_start && get_question (workspace) == motley_workspace_get_board (workspace))
    motley_workspace_take_over (workspace);
  motley_workspace_judge (workspace, submission);
}

static void
submit_all (MotleyWorkspace *workspace, GPtrArray *submissions)
{
  MotleyDocument *document = motley_workspace_get_document (workspace);
  guint current = motley_document_get_case (document), shown = current;
  MotleySubmission *kept;

  for (guint i = submissions->len; i-- > 0;)
    {
      motley_document_set_submission (document, i, submissions->pdata[i]);
      if (!motley_submission_is_right (submissions->pdata[i]))
        shown = i;
    }
  motley_document_results_changed (document);

  /* A case that was edited is another board, and loses its answer. */
  motley_workspace_end_edit (workspace, TRUE);
  kept = motley_document_get_submission (motley_workspace_get_document (workspace), shown);
  if (shown != current)
    motley_workspace_select_case (workspace, shown);
  else if (kept != NULL && motley_workspace_is_at_start (workspace))
    motley_workspace_judge (workspace, kept);
}

gboolean
motley_judging_submit (MotleyWorkspace *workspace, const MotleyLoad *load)
{
  if (!is_up_to_date (workspace, &load->source))
    return FALSE;
  if (load->submission != NULL)
    submit_one (workspace, load->submission, load->answers_start);
  else
    submit_all (workspace, load->submissions);
  return TRUE;
}
