#include "config.h"

#include "game/coach/reviewer.h"

#include <glib/gi18n-lib.h>

struct _MotleyReviewer
{
  GObject parent_instance;

  MotleyWorkspace *workspace;
  MotleyReviewJob *job;
  MotleyGame *game; /* the one on show when the review began */

  MotleyMoveList *better; /* the last line shown, with the moves before its fork */
  gsize fork;
};

G_DEFINE_FINAL_TYPE (MotleyReviewer, motley_reviewer, G_TYPE_OBJECT)

static guint changed_signal;

static void
emit_changed (MotleyReviewer *self)
{
  g_signal_emit (self, changed_signal, 0);
}

static const MotleyReview *
get_review (MotleyReviewer *self)
{
  return motley_review_job_get_review (self->job);
}

static void
forget (MotleyReviewer *self)
{
  g_clear_object (&self->job);
  g_clear_object (&self->game);
  g_clear_pointer (&self->better, motley_move_list_unref);
}

static void
on_moved (MotleyReviewer *self)
{
  if (motley_workspace_get_draft (self->workspace) != NULL)
    motley_reviewer_end (self);
  else if (self->job != NULL)
    emit_changed (self);
}

static void
on_replaced (MotleyReviewer *self)
{
  MotleyGame *game = motley_workspace_get_game (self->workspace);

  if (self->job != NULL && game != self->game &&
      !motley_board_equal (motley_game_get_saved (game)->start, get_review (self)->start))
    motley_reviewer_end (self);
  else
    on_moved (self);
}

static void
motley_reviewer_finalize (GObject *object)
{
  MotleyReviewer *self = MOTLEY_REVIEWER (object);

  forget (self);
  g_object_unref (self->workspace);
  G_OBJECT_CLASS (motley_reviewer_parent_class)->finalize (object);
}

static void
motley_reviewer_class_init (MotleyReviewerClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = motley_reviewer_finalize;
  changed_signal = g_signal_new ("changed", MOTLEY_TYPE_REVIEWER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
motley_reviewer_init (MotleyReviewer *self G_GNUC_UNUSED)
{
}

MotleyReviewer *
motley_reviewer_new (MotleyWorkspace *workspace)
{
  MotleyReviewer *self = g_object_new (MOTLEY_TYPE_REVIEWER, NULL);

  self->workspace = g_object_ref (workspace);
  g_signal_connect_object (workspace, "moved", G_CALLBACK (on_moved), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (workspace, "replaced", G_CALLBACK (on_replaced), self,
                           G_CONNECT_SWAPPED);
  return self;
}

/* NULL if the game's own moves come first. */
static MotleyPlayback *
choose_playback (MotleyReviewer *self)
{
  MotleyAssistant *assistant = motley_workspace_get_assistant (self->workspace);
  MotleyPlayback *playback = motley_assistant_get_playback (assistant);
  gboolean is_solvers = motley_assistant_get_answer (assistant) != NULL &&
                        motley_assistant_get_submitted (assistant) == NULL;

  if (playback == NULL || motley_playback_get_length (playback) == 0 ||
      motley_playback_is_growing (playback) ||
      (is_solvers && !motley_workspace_is_at_start (self->workspace)))
    return NULL;
  return playback;
}

gboolean
motley_reviewer_can_begin (MotleyReviewer *self)
{
  return motley_workspace_get_draft (self->workspace) == NULL &&
         motley_workspace_get_verdict (self->workspace)->solvable &&
         (choose_playback (self) != NULL || !motley_workspace_is_at_start (self->workspace));
}

static MotleyReview *
review_game (MotleyGame *game, GError **error)
{
  const MotleySavedGame *saved = motley_game_get_saved (game);
  g_autoptr (MotleyMoveList) moves = motley_move_list_new (saved->start->rules);

  motley_move_list_push_all (moves, (const MotleyMove *) saved->moves->data,
                             motley_game_count_moves (game));
  return motley_review_new (saved->start, moves, error);
}

static void
start_job (MotleyReviewer *self, const MotleyReview *review, const MotleyBudget *budget)
{
  g_autoptr (MotleyReviewJob) job = motley_review_job_new (review, budget);

  g_set_object (&self->job, job);
  g_signal_connect_object (job, "changed", G_CALLBACK (emit_changed), self, G_CONNECT_SWAPPED);
  emit_changed (self);
}

gboolean
motley_reviewer_begin (MotleyReviewer *self, GError **error)
{
  MotleyGame *game = motley_workspace_get_game (self->workspace);
  MotleyPlayback *playback = choose_playback (self);
  g_autoptr (MotleyReview) review = NULL;
  MotleyReviewCursor cursor;

  if (self->job != NULL && motley_reviewer_get_cursor (self, &cursor))
    return TRUE;
  review = playback != NULL ? motley_review_new (motley_playback_get_start (playback),
                                                 motley_playback_get_moves (playback), error)
                            : review_game (game, error);
  if (review == NULL)
    return FALSE;

  forget (self);
  self->game = g_object_ref (game);
  if (!motley_game_get_saved (game)->finished)
    motley_game_mark_assisted (game);
  start_job (self, review, &(MotleyBudget){ 0 });
  return TRUE;
}

void
motley_reviewer_end (MotleyReviewer *self)
{
  if (self->job == NULL)
    return;
  forget (self);
  emit_changed (self);
}

MotleyReviewJob *
motley_reviewer_get_job (MotleyReviewer *self)
{
  return self->job;
}

void
motley_reviewer_search_longer (MotleyReviewer *self)
{
  start_job (self, get_review (self), &(MotleyBudget){ .shortest = TRUE });
}

void
motley_reviewer_try_again (MotleyReviewer *self, gsize position)
{
  const MotleyReview *review = get_review (self);
  g_autoptr (MotleyBoard) reached = motley_board_copy (review->start);
  MotleyGame *game = motley_game_new (motley_saved_game_new (motley_board_copy (review->start)));
  g_autoptr (MotleyDocument) document =
      motley_document_derive (motley_workspace_get_document (self->workspace), game);

  motley_game_mark_assisted (game);
  motley_game_set_picture (game, motley_game_get_picture (self->game));
  motley_move_list_replay (review->moves, reached, 0, position);
  if (position > 0)
    motley_game_append (game, review->moves, position, reached);
  motley_workspace_replace (self->workspace, document);
}

/* A playback begins where its game stands. */
static MotleyPlayback *
load (MotleyReviewer *self, MotleyMoveList *moves)
{
  motley_workspace_dismiss_help (self->workspace);
  if (!motley_board_equal (motley_workspace_get_board (self->workspace), get_review (self)->start))
    motley_reviewer_try_again (self, 0);
  motley_workspace_load_moves (self->workspace, moves);
  return motley_workspace_get_playback (self->workspace);
}

void
motley_reviewer_show (MotleyReviewer *self, gsize position)
{
  MotleyPlayback *playback = motley_workspace_get_playback (self->workspace);

  if (playback == NULL || motley_playback_get_moves (playback) != get_review (self)->moves)
    {
      playback = load (self, get_review (self)->moves);
      motley_playback_set_title (playback, _ ("As played"));
    }
  motley_playback_set_playing (playback, FALSE);
  motley_playback_seek (playback, position);
}

void
motley_reviewer_show_better (MotleyReviewer *self, gsize position)
{
  const MotleyReview *review = get_review (self);
  g_autoptr (MotleyMoveList) line = motley_review_dup_line (review, position);
  MotleyPlayback *playback;

  g_clear_pointer (&self->better, motley_move_list_unref);
  self->better = motley_move_list_new (review->start->rules);
  self->fork = position;
  for (gsize i = 0; i < position; i++)
    motley_move_list_push (self->better, motley_move_list_get (review->moves, i));
  for (gsize i = 0; i < motley_move_list_get_length (line); i++)
    motley_move_list_push (self->better, motley_move_list_get (line, i));

  playback = load (self, self->better);
  if (position > 0)
    motley_playback_add_stage (playback, _ ("As played"), position);
  motley_playback_add_stage (playback, _ ("The better line"),
                             motley_playback_get_length (playback));
  /* Translators: the name of a game's moves, with a better way from one point on. */
  motley_playback_set_title (playback, _ ("Review"));
  motley_playback_seek (playback, position);
}

gboolean
motley_reviewer_get_cursor (MotleyReviewer *self, MotleyReviewCursor *cursor)
{
  MotleyPlayback *playback = motley_workspace_get_playback (self->workspace);
  MotleyMoveList *moves = playback != NULL ? motley_playback_get_moves (playback) : NULL;

  if (moves == NULL || (moves != self->better && moves != get_review (self)->moves))
    return FALSE;
  cursor->position = motley_playback_get_target (playback);
  cursor->length = motley_playback_get_length (playback);
  cursor->fork = moves == self->better ? self->fork : cursor->length;
  return TRUE;
}
