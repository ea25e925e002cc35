#include "config.h"

#include "game/assistant.h"

#include <glib/gi18n-lib.h>

#include "game/hint-course.h"
#include "game/params.h"

/* How long a hint may take, and how long Solve waits for an answer before it plays an opening. */
#define PROMPT_SECONDS 1.0

/* How long Solve waits for a better answer before it plays the one that it has. */
#define LONGEST_WAIT_SECONDS 1.5

/* What to do with the running search's answer. */
typedef enum
{
  PURPOSE_PLAY,
  PURPOSE_SHOW,
  PURPOSE_HINT,
  PURPOSE_JUDGE, /* compare it with the answer submitted */
} Purpose;

struct _MotleyAssistant
{
  GObject parent_instance;

  MotleyGame *game;
  MotleySolveJob *job;
  Purpose purpose;
  MotleySolution *answer;
  MotleyPlayback *playback;
  gboolean plays_opening; /* of an answer that is not found, or was given up */
  MotleySubmission *submitted;
  MotleyHintCourse course;
  gboolean hint_shown;
};

G_DEFINE_FINAL_TYPE (MotleyAssistant, motley_assistant, G_TYPE_OBJECT)

enum
{
  PROP_PLAYBACK = 1,
  PROP_HAS_SHORTER,
  PROP_CAN_SEARCH_LONGER,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];
static guint moved_signal;
static guint changed_signal;
static guint judged_signal;
static guint failed_signal;

static void
notify_search (MotleyAssistant *self)
{
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_HAS_SHORTER]);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_CAN_SEARCH_LONGER]);
}

static void
emit_changed (MotleyAssistant *self)
{
  notify_search (self);
  g_signal_emit (self, changed_signal, 0);
}

static void
emit_moved (MotleyAssistant *self, const MotleyRun *run)
{
  g_signal_emit (self, moved_signal, 0, run);
}

static void
drop_playback (MotleyAssistant *self)
{
  if (self->playback == NULL)
    return;
  g_signal_handlers_disconnect_by_data (self->playback, self);
  g_clear_object (&self->playback);
  self->plays_opening = FALSE;
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_PLAYBACK]);
}

static void
drop_submitted (MotleyAssistant *self)
{
  if (self->submitted == NULL)
    return;
  g_clear_pointer (&self->submitted, motley_submission_unref);
  g_signal_emit (self, judged_signal, 0);
}

/* Only the hints' course is left. */
static void
put_away (MotleyAssistant *self)
{
  g_clear_object (&self->job);
  g_clear_pointer (&self->answer, motley_solution_unref);
  drop_playback (self);
  drop_submitted (self);
  self->hint_shown = FALSE;
  notify_search (self);
}

static void
set_answer (MotleyAssistant *self, MotleySolution *answer)
{
  g_autoptr (MotleySolution) earlier = self->answer;

  self->answer = motley_solution_ref (answer);
}

static void
motley_assistant_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  MotleyAssistant *self = MOTLEY_ASSISTANT (object);

  switch (id)
    {
    case PROP_PLAYBACK:
      g_value_set_object (value, self->playback);
      break;
    case PROP_HAS_SHORTER:
      g_value_set_boolean (value, motley_assistant_has_shorter (self));
      break;
    case PROP_CAN_SEARCH_LONGER:
      g_value_set_boolean (value, motley_assistant_can_search_longer (self));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
motley_assistant_dispose (GObject *object)
{
  motley_assistant_set_game (MOTLEY_ASSISTANT (object), NULL);
  G_OBJECT_CLASS (motley_assistant_parent_class)->dispose (object);
}

static void
motley_assistant_class_init (MotleyAssistantClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = motley_assistant_dispose;
  G_OBJECT_CLASS (klass)->get_property = motley_assistant_get_property;

  properties[PROP_PLAYBACK] = motley_param_readable_object ("playback", MOTLEY_TYPE_PLAYBACK);
  properties[PROP_HAS_SHORTER] = motley_param_readable_boolean ("has-shorter");
  properties[PROP_CAN_SEARCH_LONGER] = motley_param_readable_boolean ("can-search-longer");
  g_object_class_install_properties (G_OBJECT_CLASS (klass), N_PROPS, properties);

  moved_signal = g_signal_new ("moved", MOTLEY_TYPE_ASSISTANT, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                               NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
  changed_signal = g_signal_new ("changed", MOTLEY_TYPE_ASSISTANT, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
  judged_signal = g_signal_new ("judged", MOTLEY_TYPE_ASSISTANT, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 0);
  failed_signal = g_signal_new ("failed", MOTLEY_TYPE_ASSISTANT, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 1, G_TYPE_ERROR);
}

static void
motley_assistant_init (MotleyAssistant *self G_GNUC_UNUSED)
{
}

MotleyAssistant *
motley_assistant_new (void)
{
  return g_object_new (MOTLEY_TYPE_ASSISTANT, NULL);
}

void
motley_assistant_set_game (MotleyAssistant *self, MotleyGame *game)
{
  motley_assistant_dismiss (self);
  g_set_object (&self->game, game);
}

void
motley_assistant_dismiss (MotleyAssistant *self)
{
  put_away (self);
  motley_hint_course_clear (&self->course);
}

void
motley_assistant_follow (MotleyAssistant *self, MotleyRun run)
{
  put_away (self);
  motley_hint_course_follow (&self->course, motley_game_get_board (self->game)->rules, run);
}

void
motley_assistant_hand_over (MotleyAssistant *self)
{
  if (self->answer != NULL)
    motley_hint_course_set (&self->course, motley_playback_get_moves (self->playback),
                            motley_playback_get_position (self->playback));
  else
    motley_hint_course_clear (&self->course);
  put_away (self);
}

/* Help cannot spoil a game that is already won. */
static void
mark_assisted (MotleyAssistant *self)
{
  if (!motley_game_get_saved (self->game)->finished)
    motley_game_mark_assisted (self->game);
}

static void
make_playback (MotleyAssistant *self, MotleyMoveList *moves, gboolean solves)
{
  drop_playback (self);
  self->hint_shown = FALSE;
  self->playback = motley_playback_new (motley_game_get_board (self->game),
                                        motley_game_get_verdict (self->game), moves, solves);
}

static void
show_playback (MotleyAssistant *self)
{
  g_signal_connect_swapped (self->playback, "moved", G_CALLBACK (emit_moved), self);
  g_signal_connect_swapped (self->playback, "changed", G_CALLBACK (emit_changed), self);
  mark_assisted (self);
  motley_game_pause_clock (self->game);
  emit_moved (self, NULL);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_PLAYBACK]);
  notify_search (self);
}

static void
show_answer (MotleyAssistant *self, gboolean playing)
{
  drop_submitted (self);
  make_playback (self, self->answer->moves, TRUE);
  motley_playback_set_playing (self->playback, playing);
  show_playback (self);
}

static void
show_hint (MotleyAssistant *self)
{
  self->hint_shown = TRUE;
  mark_assisted (self);
}

static gboolean
is_being_watched (MotleyPlayback *playback)
{
  return motley_playback_is_playing (playback) || motley_playback_get_target (playback) > 0;
}

static gboolean
has_waited (MotleySolveJob *job, double seconds)
{
  return !motley_job_is_running (MOTLEY_JOB (job)) || motley_solve_job_get_seconds (job) >= seconds;
}

static void
deliver_hint (MotleyAssistant *self, MotleySolveJob *job)
{
  MotleyMoveList *moves =
      self->answer != NULL ? self->answer->moves : motley_solve_job_get_progress (job)->opening;

  if (moves == NULL || motley_move_list_get_length (moves) == 0 ||
      !has_waited (job, PROMPT_SECONDS))
    return;
  motley_hint_course_set (&self->course, moves, 0);
  put_away (self);
  show_hint (self);
}

static void
deliver_opening (MotleyAssistant *self, MotleySolveJob *job)
{
  MotleyMoveList *opening = motley_solve_job_get_progress (job)->opening;
  gsize n_shown = self->playback != NULL ? motley_playback_get_length (self->playback) : 0;

  if (!motley_job_is_running (MOTLEY_JOB (job)) && self->plays_opening)
    motley_playback_set_growing (self->playback, FALSE);
  if (!motley_job_is_running (MOTLEY_JOB (job)) || opening == NULL ||
      motley_move_list_get_length (opening) <= n_shown)
    return;

  if (self->plays_opening)
    motley_playback_extend (self->playback, opening, FALSE);
  else if (self->purpose == PURPOSE_PLAY && has_waited (job, PROMPT_SECONDS))
    {
      make_playback (self, opening, FALSE);
      self->plays_opening = TRUE;
      motley_playback_set_title (self->playback,
                                 _ ("Unfinished: these are only the opening moves"));
      motley_playback_set_growing (self->playback, TRUE);
      motley_playback_set_playing (self->playback, TRUE);
      show_playback (self);
    }
}

static void
deliver_answer (MotleyAssistant *self, MotleySolveJob *job)
{
  if (self->plays_opening)
    {
      self->plays_opening = FALSE;
      motley_playback_extend (self->playback, motley_solve_job_get_first_answer (job)->moves, TRUE);
      motley_playback_set_title (self->playback, NULL);
    }

  if (self->playback == NULL && has_waited (job, LONGEST_WAIT_SECONDS))
    show_answer (self, self->purpose == PURPOSE_PLAY);
  else if (motley_assistant_has_shorter (self) && !is_being_watched (self->playback))
    show_answer (self, FALSE);
}

static void
on_job_changed (MotleyAssistant *self, MotleySolveJob *job)
{
  MotleySolution *best = motley_solve_job_get_progress (job)->best;
  gboolean ended = !motley_job_is_running (MOTLEY_JOB (job));

  /* Another reference, such as the emission's own, can keep a dropped job alive for a moment. */
  if (job != self->job)
    return;
  if (ended)
    g_clear_object (&self->job);
  if (best != NULL)
    set_answer (self, best);

  if (self->purpose == PURPOSE_HINT)
    deliver_hint (self, job);
  else if (self->purpose == PURPOSE_JUDGE)
    {
      if (ended)
        g_signal_emit (self, judged_signal, 0);
    }
  else if (best != NULL)
    deliver_answer (self, job);
  else
    deliver_opening (self, job);

  if (ended && motley_job_get_error (MOTLEY_JOB (job)) != NULL)
    g_signal_emit (self, failed_signal, 0, motley_job_get_error (MOTLEY_JOB (job)));
  emit_changed (self);
}

static void
start_job (MotleyAssistant *self, Purpose purpose, const MotleyBudget *budget)
{
  g_clear_object (&self->job);
  if (purpose != PURPOSE_JUDGE)
    drop_submitted (self);
  self->purpose = purpose;
  self->job = motley_solve_job_new (motley_game_get_board (self->game), budget, self->answer);
  g_signal_connect_object (self->job, "changed", G_CALLBACK (on_job_changed), self,
                           G_CONNECT_SWAPPED);
  emit_changed (self);
}

void
motley_assistant_solve (MotleyAssistant *self, MotleySolution *known)
{
  if (self->submitted != NULL && motley_assistant_has_shorter (self))
    motley_assistant_take_shorter (self);
  else if (self->playback != NULL)
    motley_playback_set_playing (self->playback, TRUE);
  else if (self->job != NULL && self->purpose == PURPOSE_PLAY)
    return;
  else if (known == NULL)
    start_job (self, PURPOSE_PLAY, &(MotleyBudget){ 0 });
  else
    {
      put_away (self);
      set_answer (self, known);
      show_answer (self, TRUE);
    }
}

gboolean
motley_assistant_can_search_longer (MotleyAssistant *self)
{
  return self->job == NULL && self->answer != NULL && !motley_solution_is_shortest (self->answer) &&
         motley_game_get_solving_limit (self->game) == NULL;
}

void
motley_assistant_search_longer (MotleyAssistant *self)
{
  if (motley_assistant_can_search_longer (self))
    start_job (self, self->submitted != NULL ? PURPOSE_JUDGE : PURPOSE_SHOW,
               &(MotleyBudget){ .shortest = TRUE });
}

void
motley_assistant_stop (MotleyAssistant *self)
{
  if (motley_assistant_is_seeking_hint (self))
    {
      put_away (self);
      emit_changed (self);
    }
  if (self->purpose == PURPOSE_PLAY)
    self->purpose = PURPOSE_SHOW;
  if (self->job != NULL)
    motley_job_stop (MOTLEY_JOB (self->job));
  if (self->playback != NULL)
    motley_playback_set_playing (self->playback, FALSE);
}

void
motley_assistant_load_moves (MotleyAssistant *self, MotleyMoveList *moves)
{
  motley_assistant_dismiss (self);
  make_playback (self, moves, FALSE);
  show_playback (self);
}

static void
show_submitted (MotleyAssistant *self, const MotleyAnswer *answer)
{
  gboolean solves = answer->result == MOTLEY_ANSWER_SOLVES;
  g_autofree char *fault = solves ? NULL : motley_submission_name_fault (self->submitted);

  make_playback (self, answer->moves, solves);
  motley_playback_set_title (self->playback, _ ("Your answer"));
  motley_playback_set_fault (self->playback, fault);
  show_playback (self);
  if (!solves)
    motley_playback_seek (self->playback, answer->n_legal);
}

void
motley_assistant_judge (MotleyAssistant *self, MotleySubmission *submitted, MotleySolution *known)
{
  const MotleyAnswer *answer = submitted->answer;

  motley_submission_ref (submitted);
  motley_assistant_dismiss (self);
  self->submitted = submitted;
  if (answer->n_legal > 0)
    show_submitted (self, answer);
  else
    emit_moved (self, NULL);

  if (answer->result == MOTLEY_ANSWER_SOLVES && answer->n_legal > 0)
    {
      if (known != NULL && motley_solution_get_length (known) <= answer->n_legal)
        set_answer (self, known);
      else
        self->answer = motley_solution_new (motley_game_get_board (self->game), answer->moves, 0);
      if (self->answer != known && motley_game_get_solving_limit (self->game) == NULL)
        start_job (self, PURPOSE_JUDGE, &(MotleyBudget){ 0 });
    }
  g_signal_emit (self, judged_signal, 0);
  emit_changed (self);
}

const MotleySubmission *
motley_assistant_get_submitted (MotleyAssistant *self)
{
  return self->submitted;
}

gboolean
motley_assistant_plays_opening (MotleyAssistant *self)
{
  return self->plays_opening;
}

gboolean
motley_assistant_has_shorter (MotleyAssistant *self)
{
  return self->playback != NULL && self->answer != NULL &&
         motley_solution_get_length (self->answer) < motley_playback_get_length (self->playback);
}

void
motley_assistant_take_shorter (MotleyAssistant *self)
{
  if (motley_assistant_has_shorter (self))
    show_answer (self, TRUE);
}

void
motley_assistant_request_hint (MotleyAssistant *self)
{
  if (motley_hint_course_peek (&self->course, &(MotleyMove){ 0 }))
    {
      show_hint (self);
      emit_changed (self);
    }
  else if (!motley_assistant_is_seeking_hint (self))
    start_job (self, PURPOSE_HINT, &(MotleyBudget){ .timed = TRUE, .seconds = PROMPT_SECONDS });
}

gboolean
motley_assistant_is_seeking_hint (MotleyAssistant *self)
{
  return self->job != NULL && self->purpose == PURPOSE_HINT;
}

gboolean
motley_assistant_get_hint (MotleyAssistant *self, MotleyMove *move)
{
  return self->hint_shown && motley_hint_course_peek (&self->course, move);
}

MotleySolveJob *
motley_assistant_get_job (MotleyAssistant *self)
{
  return self->job;
}

MotleySolution *
motley_assistant_get_answer (MotleyAssistant *self)
{
  return self->answer;
}

MotleyPlayback *
motley_assistant_get_playback (MotleyAssistant *self)
{
  return self->playback;
}
