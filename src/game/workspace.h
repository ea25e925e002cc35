#pragma once

#include "game/assistant.h"
#include "game/document.h"
#include "game/draft.h"

/* The one state that the window's actions change and its widgets draw. The board on show is the
 * draft's while editing, else the playback's if there is one, else the game's.
 *
 * Properties, all read-only: playback, editing, can-undo, can-redo.
 *
 * ::replaced: another game is current, perhaps of another shape.
 * ::moved (const MotleyRun *run): the board on show changed; @run is NULL after a jump.
 * ::changed: follows both, and any other change.
 * ::won: the player has just solved this game for the first time. */
#define MOTLEY_TYPE_WORKSPACE (motley_workspace_get_type ())
G_DECLARE_FINAL_TYPE (MotleyWorkspace, motley_workspace, MOTLEY, WORKSPACE, GObject)

/* Taking over after more moves of playback than this starts a new history. */
#define MOTLEY_MAX_TAKEN_OVER_MOVES 1000000

MotleyWorkspace *motley_workspace_new (MotleyDocument *document);

MotleyDocument *motley_workspace_get_document (MotleyWorkspace *self);
MotleyGame *motley_workspace_get_game (MotleyWorkspace *self);
MotleyAssistant *motley_workspace_get_assistant (MotleyWorkspace *self);

/* Each is NULL when there is none. */
MotleyPlayback *motley_workspace_get_playback (MotleyWorkspace *self);
MotleyDraft *motley_workspace_get_draft (MotleyWorkspace *self);

/* What is on show. Valid until the next signal. */
const MotleyBoard *motley_workspace_get_board (MotleyWorkspace *self);
const MotleyVerdict *motley_workspace_get_verdict (MotleyWorkspace *self);
gboolean motley_workspace_is_solved (MotleyWorkspace *self);

/* Whether the game has no move to undo. */
gboolean motley_workspace_is_at_start (MotleyWorkspace *self);

/* Makes the playback's position the game's own. The board on show stays as it is, and
 * ::changed is left to what the caller does next. */
void motley_workspace_take_over (MotleyWorkspace *self);

/* Plays on the board on show, taking over from a playback. FALSE, and no change, if illegal. */
gboolean motley_workspace_click (MotleyWorkspace *self, MotleyRun run);

/* Undo leaves a playback first; past the first click it brings back the previous document. */
gboolean motley_workspace_can_undo (MotleyWorkspace *self);
gboolean motley_workspace_can_redo (MotleyWorkspace *self);
void motley_workspace_undo (MotleyWorkspace *self);
void motley_workspace_redo (MotleyWorkspace *self);

/* These replace the game in a way that can be undone, which go_back() does at once. A goal is
 * set for every case that it suits. */
void motley_workspace_replace (MotleyWorkspace *self, MotleyDocument *document);
void motley_workspace_restart (MotleyWorkspace *self);
void motley_workspace_set_goal (MotleyWorkspace *self, MotleyGoal goal);
void motley_workspace_go_back (MotleyWorkspace *self);

/* Puts @document at the far end of what Undo can bring back. */
void motley_workspace_add_earlier (MotleyWorkspace *self, MotleyDocument *document);

void motley_workspace_select_case (MotleyWorkspace *self, guint index);

/* These need a solvable, unsolved board on show and no draft. A hint that is already showing is
 * played, and the next one shown. */
void motley_workspace_solve (MotleyWorkspace *self);
void motley_workspace_hint (MotleyWorkspace *self);

/* Loads @moves, which are legal from the board on show, for playback. */
void motley_workspace_load_moves (MotleyWorkspace *self, MotleyMoveList *moves);

/* Shows and judges an answer to the game's position. There must be no draft. */
void motley_workspace_judge (MotleyWorkspace *self, MotleySubmission *submission);

/* Puts away the search, the playback and the hint, and shows the game again. */
void motley_workspace_dismiss_help (MotleyWorkspace *self);

/* With @keep, a draft that was changed becomes a new game. */
void motley_workspace_begin_edit (MotleyWorkspace *self);
void motley_workspace_end_edit (MotleyWorkspace *self, gboolean keep);

/* Takes @draft, and opens the editor on it. */
void motley_workspace_resume_edit (MotleyWorkspace *self, MotleyDraft *draft);

/* Whoever edits the draft says so with this. */
void motley_workspace_draft_changed (MotleyWorkspace *self);

/* Edits the draft. Without one, the swap starts a new game. */
void motley_workspace_swap (MotleyWorkspace *self, guint a, guint b);
