#pragma once

#include "game/workspace.h"
#include "solve/teach/wording.h"

/* Teach Me: follows the board on show, and always knows the by-hand method's next aim. A lesson
 * marks its game as assisted, and ends when another game, a draft or another answer comes on show.
 *
 * ::changed: anything below changed. */
#define MOTLEY_TYPE_COACH (motley_coach_get_type ())
G_DECLARE_FINAL_TYPE (MotleyCoach, motley_coach, MOTLEY, COACH, GObject)

/* Each grade includes those before it. */
typedef enum
{
  MOTLEY_HELP_AIM,
  MOTLEY_HELP_MOVE, /* lasts until the step is done */
  MOTLEY_HELP_SHOW, /* the coach makes the moves, until their aim is met */
} MotleyHelp;

MotleyCoach *motley_coach_new (MotleyWorkspace *workspace);
MotleyWorkspace *motley_coach_get_workspace (MotleyCoach *self);

/* The board on show is solvable, and no draft. Fails with MOTLEY_ERROR_LIMIT. */
gboolean motley_coach_begin (MotleyCoach *self, GError **error);
void motley_coach_end (MotleyCoach *self);

/* NULL unless a lesson is on. All that follows needs one. */
const MotleySyllabus *motley_coach_get_syllabus (MotleyCoach *self);

/* The step in hand; on a solved board, the number of steps. */
guint motley_coach_get_step (MotleyCoach *self);

/* NULL once the board is solved, or the step being practised is done. The push needs a leg. */
const MotleyLeg *motley_coach_get_leg (MotleyCoach *self);
MotleyRun motley_coach_get_push (MotleyCoach *self);

/* FALSE if the board has been solved ever since the lesson began. */
gboolean motley_coach_has_taught (MotleyCoach *self);

/* A translated sentence while tiles that had been placed are being put back; otherwise NULL. */
const char *motley_coach_get_setback (MotleyCoach *self);

MotleyHelp motley_coach_get_help (MotleyCoach *self);
void motley_coach_set_help (MotleyCoach *self, MotleyHelp help);

/* Takes back the moves that the coach has just shown, for the learner to make. */
gboolean motley_coach_can_rewind (MotleyCoach *self);
void motley_coach_rewind (MotleyCoach *self);

typedef struct
{
  MotleyStepKind kind;
  guint step;
  gsize par; /* the moves that the coach would take */
} MotleyPractice;

/* Starts a game with one step to do, of a @kind that the syllabus has. Beginning the lesson again
 * goes on from there to the goal. */
void motley_coach_practise (MotleyCoach *self, MotleyStepKind kind);

/* NULL in a whole lesson. */
const MotleyPractice *motley_coach_get_practice (MotleyCoach *self);

/* Soon shows the rest of the lesson as a playback with stages. The coach explains it as it goes. */
void motley_coach_show_all (MotleyCoach *self);

/* The same moves and stages in a playback of the caller's own, or NULL. */
void
motley_coach_plan_all_async (MotleyCoach *self, GAsyncReadyCallback callback, gpointer user_data);
MotleyPlayback *motley_coach_plan_all_finish (GAsyncResult *result);
