#include "game/workspace.h"

#include "game/document-history.h"
#include "game/params.h"

struct _MotleyWorkspace
{
  GObject parent_instance;

  MotleyDocumentHistory history;
  MotleyAssistant *assistant;
  MotleyDraft *draft;
};

G_DEFINE_FINAL_TYPE (MotleyWorkspace, motley_workspace, G_TYPE_OBJECT)

enum
{
  PROP_PLAYBACK = 1,
  PROP_EDITING,
  PROP_CAN_UNDO,
  PROP_CAN_REDO,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];
static guint replaced_signal;
static guint moved_signal;
static guint changed_signal;
static guint won_signal;

static void
emit_changed (MotleyWorkspace *self)
{
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_EDITING]);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_CAN_UNDO]);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_CAN_REDO]);
  g_signal_emit (self, changed_signal, 0);
}

static void
notify_playback (MotleyWorkspace *self)
{
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_PLAYBACK]);
}

static void
emit_moved (MotleyWorkspace *self, const MotleyRun *run)
{
  g_signal_emit (self, moved_signal, 0, run != NULL && run->count > 0 ? run : NULL);
  emit_changed (self);
}

gboolean
motley_workspace_is_at_start (MotleyWorkspace *self)
{
  return !motley_game_can_undo (motley_workspace_get_game (self));
}

/* The document's solution, if it is one for the game's position. */
static MotleySolution *
get_known_solution (MotleyWorkspace *self)
{
  MotleyDocument *document = motley_workspace_get_document (self);

  return motley_workspace_is_at_start (self)
             ? motley_document_get_solution (document, motley_document_get_case (document))
             : NULL;
}

/* Results are kept for the starts of a file's cases. */
static gboolean
keeps_results (MotleyWorkspace *self)
{
  return motley_document_has_cases (motley_workspace_get_document (self)) &&
         motley_workspace_is_at_start (self);
}

static void
on_assistant_changed (MotleyWorkspace *self)
{
  MotleyDocument *document = motley_workspace_get_document (self);
  MotleySolution *answer = motley_assistant_get_answer (self->assistant);

  if (answer != NULL && keeps_results (self) &&
      motley_assistant_get_job (self->assistant) == NULL &&
      motley_document_offer_solution (document, motley_document_get_case (document), answer))
    motley_document_results_changed (document);
  emit_changed (self);
}

static void
motley_workspace_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  MotleyWorkspace *self = MOTLEY_WORKSPACE (object);

  switch (id)
    {
    case PROP_PLAYBACK:
      g_value_set_object (value, motley_workspace_get_playback (self));
      break;
    case PROP_EDITING:
      g_value_set_boolean (value, self->draft != NULL);
      break;
    case PROP_CAN_UNDO:
      g_value_set_boolean (value, motley_workspace_can_undo (self));
      break;
    case PROP_CAN_REDO:
      g_value_set_boolean (value, motley_workspace_can_redo (self));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
motley_workspace_finalize (GObject *object)
{
  MotleyWorkspace *self = MOTLEY_WORKSPACE (object);

  g_signal_handlers_disconnect_by_data (self->assistant, self);
  g_object_unref (self->assistant);
  g_clear_pointer (&self->draft, motley_draft_free);
  motley_document_history_clear (&self->history);
  G_OBJECT_CLASS (motley_workspace_parent_class)->finalize (object);
}

static guint
add_plain_signal (const char *name)
{
  return g_signal_new (name, MOTLEY_TYPE_WORKSPACE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                       G_TYPE_NONE, 0);
}

static void
motley_workspace_class_init (MotleyWorkspaceClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = motley_workspace_finalize;
  G_OBJECT_CLASS (klass)->get_property = motley_workspace_get_property;

  properties[PROP_PLAYBACK] = motley_param_readable_object ("playback", MOTLEY_TYPE_PLAYBACK);
  properties[PROP_EDITING] = motley_param_readable_boolean ("editing");
  properties[PROP_CAN_UNDO] = motley_param_readable_boolean ("can-undo");
  properties[PROP_CAN_REDO] = motley_param_readable_boolean ("can-redo");
  g_object_class_install_properties (G_OBJECT_CLASS (klass), N_PROPS, properties);

  replaced_signal = add_plain_signal ("replaced");
  changed_signal = add_plain_signal ("changed");
  won_signal = add_plain_signal ("won");
  moved_signal = g_signal_new ("moved", MOTLEY_TYPE_WORKSPACE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                               NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
}

static void
motley_workspace_init (MotleyWorkspace *self)
{
  self->assistant = motley_assistant_new ();
  g_signal_connect_swapped (self->assistant, "moved", G_CALLBACK (emit_moved), self);
  g_signal_connect_swapped (self->assistant, "changed", G_CALLBACK (on_assistant_changed), self);
  g_signal_connect_swapped (self->assistant, "notify::playback", G_CALLBACK (notify_playback),
                            self);
}

MotleyWorkspace *
motley_workspace_new (MotleyDocument *document)
{
  MotleyWorkspace *self = g_object_new (MOTLEY_TYPE_WORKSPACE, NULL);

  motley_document_history_init (&self->history, document);
  motley_assistant_set_game (self->assistant, motley_workspace_get_game (self));
  return self;
}

MotleyDocument *
motley_workspace_get_document (MotleyWorkspace *self)
{
  return motley_document_history_get_current (&self->history);
}

MotleyGame *
motley_workspace_get_game (MotleyWorkspace *self)
{
  return motley_document_get_game (motley_workspace_get_document (self));
}

MotleyAssistant *
motley_workspace_get_assistant (MotleyWorkspace *self)
{
  return self->assistant;
}

MotleyPlayback *
motley_workspace_get_playback (MotleyWorkspace *self)
{
  return motley_assistant_get_playback (self->assistant);
}

MotleyDraft *
motley_workspace_get_draft (MotleyWorkspace *self)
{
  return self->draft;
}

const MotleyBoard *
motley_workspace_get_board (MotleyWorkspace *self)
{
  MotleyPlayback *playback = motley_workspace_get_playback (self);

  if (self->draft != NULL)
    return motley_draft_get_board (self->draft);
  if (playback != NULL)
    return motley_playback_get_board (playback);
  return motley_game_get_board (motley_workspace_get_game (self));
}

const MotleyVerdict *
motley_workspace_get_verdict (MotleyWorkspace *self)
{
  MotleyPlayback *playback = motley_workspace_get_playback (self);

  if (self->draft != NULL)
    return motley_draft_get_verdict (self->draft);
  if (playback != NULL)
    return motley_playback_get_verdict (playback);
  return motley_game_get_verdict (motley_workspace_get_game (self));
}

gboolean
motley_workspace_is_solved (MotleyWorkspace *self)
{
  return motley_workspace_get_verdict (self)->reason == MOTLEY_REASON_SOLVED;
}

/* A board half typed in is work too, so it becomes a game that can be returned to. */
static void
leave_game (MotleyWorkspace *self)
{
  motley_workspace_end_edit (self, TRUE);
  motley_game_pause_clock (motley_workspace_get_game (self));
}

static void
enter_game (MotleyWorkspace *self)
{
  motley_assistant_set_game (self->assistant, motley_workspace_get_game (self));
  g_signal_emit (self, replaced_signal, 0);
  emit_changed (self);
}

void
motley_workspace_replace (MotleyWorkspace *self, MotleyDocument *document)
{
  leave_game (self);
  motley_document_history_push (&self->history, document);
  enter_game (self);
}

/* Takes @game. */
static void
replace_game (MotleyWorkspace *self, MotleyGame *game)
{
  g_autoptr (MotleyDocument) derived =
      motley_document_derive (motley_workspace_get_document (self), game);

  motley_workspace_replace (self, derived);
}

/* Takes @board. */
static void
start_anew_from (MotleyWorkspace *self, MotleyBoard *board, gboolean assisted)
{
  replace_game (self,
                motley_game_new_successor (motley_workspace_get_game (self), board, assisted));
}

void
motley_workspace_restart (MotleyWorkspace *self)
{
  replace_game (self, motley_game_new_restarted (motley_workspace_get_game (self)));
}

static MotleyGame *
aim_at (MotleyGame *game, const MotleyBoard *position, MotleyGoal goal)
{
  MotleyBoard *board;

  if (position->shape.goal == goal || !motley_goal_suits (goal, &position->shape))
    return g_object_ref (game);
  board = motley_board_copy (position);
  motley_board_set_named_goal (board, goal);
  return motley_game_new_successor (game, board, FALSE);
}

void
motley_workspace_set_goal (MotleyWorkspace *self, MotleyGoal goal)
{
  g_autoptr (GPtrArray) aimed = g_ptr_array_new_with_free_func (g_object_unref);
  g_autoptr (MotleyDocument) derived = NULL;
  gboolean differs = FALSE;
  GPtrArray *games;

  motley_workspace_end_edit (self, TRUE);
  games = motley_document_get_games (motley_workspace_get_document (self));
  for (guint i = 0; i < games->len; i++)
    {
      MotleyGame *game = games->pdata[i];

      g_ptr_array_add (aimed, aim_at (game,
                                      game == motley_workspace_get_game (self)
                                          ? motley_workspace_get_board (self)
                                          : motley_game_get_board (game),
                                      goal));
      differs |= aimed->pdata[i] != game;
    }
  if (!differs)
    return;
  derived =
      motley_document_derive_all (motley_workspace_get_document (self), g_steal_pointer (&aimed));
  motley_workspace_replace (self, derived);
}

static void
step_through_documents (MotleyWorkspace *self, int step)
{
  g_clear_pointer (&self->draft, motley_draft_free);
  leave_game (self);
  motley_document_history_step (&self->history, step);
  enter_game (self);
}

void
motley_workspace_go_back (MotleyWorkspace *self)
{
  if (motley_document_history_can_go_back (&self->history))
    step_through_documents (self, -1);
}

void
motley_workspace_add_earlier (MotleyWorkspace *self, MotleyDocument *document)
{
  motley_document_history_prepend (&self->history, document);
  emit_changed (self);
}

void
motley_workspace_select_case (MotleyWorkspace *self, guint index)
{
  MotleyDocument *document = motley_workspace_get_document (self);
  MotleySubmission *submission;

  if (index == motley_document_get_case (document) ||
      index >= motley_document_get_games (document)->len)
    return;

  /* Keeping a draft makes another document. */
  leave_game (self);
  document = motley_workspace_get_document (self);
  motley_document_set_case (document, index);
  enter_game (self);

  submission = motley_document_get_submission (document, index);
  if (submission != NULL && motley_workspace_is_at_start (self))
    motley_workspace_judge (self, submission);
}

static gsize
count_watched_moves (MotleyWorkspace *self)
{
  MotleyPlayback *playback = motley_workspace_get_playback (self);

  return playback != NULL ? motley_playback_get_position (playback) : 0;
}

void
motley_workspace_take_over (MotleyWorkspace *self)
{
  MotleyPlayback *playback = motley_workspace_get_playback (self);
  gsize n_moves = count_watched_moves (self);

  if (playback == NULL)
    return;
  if (n_moves > MOTLEY_MAX_TAKEN_OVER_MOVES)
    {
      start_anew_from (self, motley_board_copy (motley_playback_get_board (playback)), TRUE);
      return;
    }
  if (n_moves > 0)
    motley_game_append (motley_workspace_get_game (self), motley_playback_get_moves (playback),
                        n_moves, motley_playback_get_board (playback));
  motley_assistant_hand_over (self->assistant);
}

static gboolean
is_legal_in_playback (MotleyWorkspace *self, MotleyRun run)
{
  g_autoptr (MotleyBoard) trial = motley_board_copy (motley_workspace_get_board (self));

  for (guint i = 0; i < run.count; i++)
    if (!motley_board_move (trial, run.move))
      return FALSE;
  return run.count > 0;
}

gboolean
motley_workspace_click (MotleyWorkspace *self, MotleyRun run)
{
  const MotleySavedGame *saved;
  gboolean was_finished;

  if (self->draft != NULL ||
      (motley_workspace_get_playback (self) != NULL && !is_legal_in_playback (self, run)))
    return FALSE;

  motley_workspace_take_over (self);
  saved = motley_game_get_saved (motley_workspace_get_game (self));
  was_finished = saved->finished;
  if (!motley_game_click (motley_workspace_get_game (self), run))
    return FALSE;

  motley_document_history_forget_later (&self->history);
  motley_assistant_follow (self->assistant, run);
  emit_moved (self, &run);
  if (saved->finished && !was_finished)
    g_signal_emit (self, won_signal, 0);
  return TRUE;
}

gboolean
motley_workspace_can_undo (MotleyWorkspace *self)
{
  if (self->draft != NULL)
    return motley_draft_can_undo (self->draft);
  return count_watched_moves (self) > 0 || !motley_workspace_is_at_start (self) ||
         motley_document_history_can_go_back (&self->history);
}

gboolean
motley_workspace_can_redo (MotleyWorkspace *self)
{
  if (self->draft != NULL)
    return motley_draft_can_redo (self->draft);
  return count_watched_moves (self) == 0 &&
         (motley_game_can_redo (motley_workspace_get_game (self)) ||
          motley_document_history_can_go_on (&self->history));
}

static void
history_stepped (MotleyWorkspace *self, MotleyRun run)
{
  motley_assistant_follow (self->assistant, run);
  emit_moved (self, &run);
}

void
motley_workspace_undo (MotleyWorkspace *self)
{
  MotleyGame *game = motley_workspace_get_game (self);

  if (!motley_workspace_can_undo (self))
    return;

  if (self->draft != NULL)
    {
      motley_draft_undo (self->draft);
      emit_moved (self, NULL);
    }
  else if (count_watched_moves (self) > 0)
    motley_workspace_dismiss_help (self);
  else if (motley_game_can_undo (game))
    history_stepped (self, motley_game_undo (game));
  else
    step_through_documents (self, -1);
}

void
motley_workspace_redo (MotleyWorkspace *self)
{
  if (!motley_workspace_can_redo (self))
    return;

  if (self->draft != NULL)
    {
      motley_draft_redo (self->draft);
      emit_moved (self, NULL);
    }
  else if (motley_document_history_can_go_on (&self->history))
    step_through_documents (self, +1);
  else
    history_stepped (self, motley_game_redo (motley_workspace_get_game (self)));
}

void
motley_workspace_solve (MotleyWorkspace *self)
{
  /* Moves that no search is behind are no answer to go on with. */
  if (motley_assistant_get_answer (self->assistant) == NULL &&
      motley_assistant_get_job (self->assistant) == NULL)
    motley_workspace_take_over (self);
  motley_assistant_solve (self->assistant, get_known_solution (self));
}

void
motley_workspace_hint (MotleyWorkspace *self)
{
  MotleyRun run = { .count = 1 };

  motley_workspace_take_over (self);
  if (motley_assistant_get_hint (self->assistant, &run.move))
    motley_workspace_click (self, run);
  if (!motley_workspace_is_solved (self))
    motley_assistant_request_hint (self->assistant);
}

void
motley_workspace_load_moves (MotleyWorkspace *self, MotleyMoveList *moves)
{
  motley_workspace_end_edit (self, TRUE);
  motley_workspace_take_over (self);
  motley_assistant_load_moves (self->assistant, moves);
}

void
motley_workspace_judge (MotleyWorkspace *self, MotleySubmission *submission)
{
  MotleyDocument *document = motley_workspace_get_document (self);

  if (keeps_results (self))
    {
      motley_document_set_submission (document, motley_document_get_case (document), submission);
      motley_document_results_changed (document);
    }
  motley_assistant_judge (self->assistant, submission, get_known_solution (self));
}

void
motley_workspace_dismiss_help (MotleyWorkspace *self)
{
  motley_assistant_dismiss (self->assistant);
  emit_moved (self, NULL);
}

void
motley_workspace_resume_edit (MotleyWorkspace *self, MotleyDraft *draft)
{
  motley_workspace_end_edit (self, TRUE);
  self->draft = draft;
  motley_game_pause_clock (motley_workspace_get_game (self));
  motley_workspace_dismiss_help (self);
}

void
motley_workspace_begin_edit (MotleyWorkspace *self)
{
  if (self->draft == NULL)
    motley_workspace_resume_edit (self, motley_draft_new (motley_workspace_get_board (self),
                                                          motley_workspace_get_verdict (self)));
}

void
motley_workspace_draft_changed (MotleyWorkspace *self)
{
  emit_moved (self, NULL);
}

void
motley_workspace_end_edit (MotleyWorkspace *self, gboolean keep)
{
  g_autoptr (MotleyDraft) draft = g_steal_pointer (&self->draft);

  if (draft == NULL)
    return;
  if (keep &&
      !motley_board_equal (motley_draft_get_start (draft), motley_workspace_get_board (self)))
    start_anew_from (self, motley_board_copy (motley_draft_get_start (draft)), FALSE);
  else
    emit_moved (self, NULL);
}

void
motley_workspace_swap (MotleyWorkspace *self, guint a, guint b)
{
  MotleyBoard *board;

  if (self->draft != NULL)
    {
      motley_draft_swap (self->draft, a, b);
      emit_moved (self, NULL);
      return;
    }
  board = motley_board_copy (motley_workspace_get_board (self));
  motley_board_swap (board, a, b);
  start_anew_from (self, board, FALSE);
}
