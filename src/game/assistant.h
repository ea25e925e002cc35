#pragma once

#include "game/playback.h"
#include "game/solve-job.h"
#include "game/submission.h"

/* The solver's help with a game's current position: the search, its answer, the playback and the
 * hints. Showing any of it marks the game as assisted.
 *
 * Properties, all read-only: playback, has-shorter, can-search-longer.
 *
 * ::moved (const MotleyRun *run): the playback's board changed or was replaced.
 * ::changed: anything else changed.
 * ::judged: an answer was submitted, compared with the solver's, or put away.
 * ::failed (const GError *error): a search gave no answer. */
#define MOTLEY_TYPE_ASSISTANT (motley_assistant_get_type ())
G_DECLARE_FINAL_TYPE (MotleyAssistant, motley_assistant, MOTLEY, ASSISTANT, GObject)

MotleyAssistant *motley_assistant_new (void);

/* These three forget everything, and only notify. set_game() is for another game, dismiss() for
 * the same one, and follow() for a @run that the player made, which keeps the hints on course if
 * it lies along their answer. */
void motley_assistant_set_game (MotleyAssistant *self, MotleyGame *game);
void motley_assistant_dismiss (MotleyAssistant *self);
void motley_assistant_follow (MotleyAssistant *self, MotleyRun run);

/* The game has taken over the playback's position: hints go on from there. Only notifies. */
void motley_assistant_hand_over (MotleyAssistant *self);

/* Plays @known if there is one. Otherwise it searches, and starts playing at the proof or within
 * two seconds; with no answer after one, it plays the opening moves while the rest is found. */
void motley_assistant_solve (MotleyAssistant *self, MotleySolution *known);
void motley_assistant_search_longer (MotleyAssistant *self);
gboolean motley_assistant_can_search_longer (MotleyAssistant *self);

/* Ends the search, keeping its best answer, and pauses. A hint that is sought is given up. */
void motley_assistant_stop (MotleyAssistant *self);

/* Shows @moves, which are legal from the game's position, paused at their start. */
void motley_assistant_load_moves (MotleyAssistant *self, MotleyMoveList *moves);

/* Shows someone's answer to the game's position: a wrong one at its fault, and a right one at its
 * start while it is compared with @known or, if that is NULL or longer, with a search's. */
void
motley_assistant_judge (MotleyAssistant *self, MotleySubmission *submitted, MotleySolution *known);
const MotleySubmission *motley_assistant_get_submitted (MotleyAssistant *self);

/* Whether the playback holds only the first moves of an answer. */
gboolean motley_assistant_plays_opening (MotleyAssistant *self);

/* An answer that is being watched is never replaced: a shorter one waits for this. */
gboolean motley_assistant_has_shorter (MotleyAssistant *self);
void motley_assistant_take_shorter (MotleyAssistant *self);

void motley_assistant_request_hint (MotleyAssistant *self);
gboolean motley_assistant_is_seeking_hint (MotleyAssistant *self);

/* The move that is being hinted at, if any. */
gboolean motley_assistant_get_hint (MotleyAssistant *self, MotleyMove *move);

/* Each is NULL when there is none. The job is the one running, and the answer the best known. */
MotleySolveJob *motley_assistant_get_job (MotleyAssistant *self);
MotleySolution *motley_assistant_get_answer (MotleyAssistant *self);
MotleyPlayback *motley_assistant_get_playback (MotleyAssistant *self);
