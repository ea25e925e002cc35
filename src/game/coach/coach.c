#include "config.h"

#include "game/coach/coach.h"

#include <glib/gi18n-lib.h>

#include "game/coach/push.h"
#include "solve/teach/lesson.h"

#define SHOWN_PUSH_MILLISECONDS 700

struct _MotleyCoach
{
  GObject parent_instance;

  MotleyWorkspace *workspace;
  MotleySyllabus *syllabus;
  MotleyBoard *start; /* of the lesson's game */

  MotleyRoute *route; /* NULL on a solved board */
  gsize position;     /* of the board on show, along the route */
  GArray *steps_then; /* for each number of moves in the game, the step that was in hand */

  char *setback;
  guint step_to_regain;

  MotleyHelp help;
  MotleyHelp help_after_showing;
  guint show_source;
  guint n_shown;
  gboolean is_moving;

  gboolean has_taught;
  gboolean is_practising;
  MotleyPractice practice;
  MotleyMoveList *played; /* of the last lesson that was shown as a playback */
};

G_DEFINE_FINAL_TYPE (MotleyCoach, motley_coach, G_TYPE_OBJECT)

static guint changed_signal;

static void
emit_changed (MotleyCoach *self)
{
  g_signal_emit (self, changed_signal, 0);
}

static const MotleyBoard *
get_board (MotleyCoach *self)
{
  return motley_workspace_get_board (self->workspace);
}

static MotleyGame *
get_game (MotleyCoach *self)
{
  return motley_workspace_get_game (self->workspace);
}

static void
stop_showing (MotleyCoach *self)
{
  g_clear_handle_id (&self->show_source, g_source_remove);
  if (self->help == MOTLEY_HELP_SHOW)
    self->help = self->help_after_showing;
}

static void
forget_progress (MotleyCoach *self)
{
  stop_showing (self);
  g_clear_pointer (&self->start, motley_board_free);
  g_clear_pointer (&self->route, motley_route_free);
  g_clear_pointer (&self->setback, g_free);
  g_clear_pointer (&self->played, motley_move_list_unref);
  g_array_set_size (self->steps_then, 0);
  self->help = MOTLEY_HELP_AIM;
  self->n_shown = 0;
  self->has_taught = FALSE;
}

/* Goes on with the step @hoped_for if the board is only in the middle of it. */
static void
plan (MotleyCoach *self, const MotleyBoard *board, guint hoped_for)
{
  guint next = motley_syllabus_find_step (self->syllabus, board);

  g_clear_pointer (&self->route, motley_route_free);
  self->position = 0;
  if (hoped_for > next && hoped_for < self->syllabus->steps->len)
    self->route = motley_syllabus_plan (self->syllabus, hoped_for, board);
  if (self->route == NULL && next < self->syllabus->steps->len)
    self->route = motley_syllabus_plan (self->syllabus, next, board);
  self->has_taught |= self->route != NULL;
}

static guint *
get_step_then (MotleyCoach *self)
{
  guint n_moves = motley_game_count_moves (get_game (self));

  g_array_set_size (self->steps_then, MAX (self->steps_then->len, n_moves + 1));
  return &g_array_index (self->steps_then, guint, n_moves);
}

static char *
describe_setback (MotleyCoach *self)
{
  const MotleyBoard *board = get_board (self);
  guint n_moved = 0;
  int tile = 0;

  for (guint cell = 0; cell < board->n_cells; cell++)
    if (self->syllabus->ranks[cell] < self->step_to_regain &&
        !motley_board_is_settled (board, cell))
      {
        tile = ABS (self->syllabus->goal->cells[cell]);
        n_moved++;
      }
  if (n_moved == 0)
    return g_strdup (_ ("That undid an earlier step. No harm done: we go on from here."));
  if (n_moved == 1)
    return g_strdup_printf (_ ("That moved %d, which was in place. No harm done: we put it back."),
                            tile);
  return g_strdup_printf (
      ngettext ("That moved %u tile that was in place. No harm done: we put it back.",
                "That moved %u tiles that were in place. No harm done: we put them back.", n_moved),
      n_moved);
}

static gboolean
is_on_route (MotleyCoach *self, MotleyRun run)
{
  MotleyRun push;

  if (self->route == NULL)
    return FALSE;
  push = motley_push_find (get_board (self)->rules, self->route->moves, self->position,
                           motley_move_list_get_length (self->route->moves));
  return push.move == run.move && push.count >= run.count;
}

static void
follow_click (MotleyCoach *self, MotleyRun run)
{
  guint before = motley_coach_get_step (self);

  if (!is_on_route (self, run))
    plan (self, get_board (self), before);
  else if ((self->position += run.count) == motley_move_list_get_length (self->route->moves))
    plan (self, get_board (self), 0);

  if (motley_coach_get_step (self) < before)
    {
      self->step_to_regain = self->setback != NULL ? MAX (self->step_to_regain, before) : before;
      g_free (self->setback);
      self->setback = describe_setback (self);
    }
  else if (motley_coach_get_step (self) >= self->step_to_regain)
    g_clear_pointer (&self->setback, g_free);
}

static void
follow_game (MotleyCoach *self, const MotleyRun *run)
{
  if (run != NULL && !motley_game_can_redo (get_game (self)))
    follow_click (self, *run);
  else
    {
      g_clear_pointer (&self->setback, g_free);
      plan (self, get_board (self), *get_step_then (self));
    }
  *get_step_then (self) = motley_coach_get_step (self);
}

/* The lesson was made of the routes from the start of each stage. */
static void
follow_playback (MotleyCoach *self, MotleyPlayback *playback)
{
  g_autoptr (MotleyBoard) board = motley_board_copy (get_board (self));
  gsize position = motley_playback_get_position (playback), start = 0;
  guint n_stages;
  const MotleyPlaybackStage *stages = motley_playback_get_stages (playback, &n_stages);

  for (guint i = 0; i < n_stages && stages[i].end <= position; i++)
    start = stages[i].end;
  motley_move_list_replay (self->played, board, position, start);
  plan (self, board, 0);
  self->position = position - start;
  g_clear_pointer (&self->setback, g_free);
}

static void
on_moved (MotleyCoach *self, const MotleyRun *run)
{
  MotleyPlayback *playback = motley_workspace_get_playback (self->workspace);
  guint before;

  if (self->syllabus == NULL)
    return;
  if (motley_workspace_get_draft (self->workspace) != NULL ||
      (playback != NULL && motley_playback_get_moves (playback) != self->played))
    {
      motley_coach_end (self);
      return;
    }

  if (!self->is_moving)
    {
      stop_showing (self);
      self->n_shown = 0;
    }
  before = motley_coach_get_step (self);
  if (playback != NULL)
    follow_playback (self, playback);
  else
    follow_game (self, run);
  if (motley_coach_get_step (self) > before)
    {
      stop_showing (self);
      self->help = MOTLEY_HELP_AIM;
    }
  emit_changed (self);
}

static void
enter_game (MotleyCoach *self)
{
  forget_progress (self);
  self->start = motley_board_copy (motley_game_get_saved (get_game (self))->start);
  if (!motley_game_get_saved (get_game (self))->finished)
    motley_game_mark_assisted (get_game (self));
  follow_game (self, NULL);
  emit_changed (self);
}

/* The lesson goes on through a restart. */
static void
on_replaced (MotleyCoach *self)
{
  if (self->syllabus != NULL &&
      motley_board_equal (self->start, motley_game_get_saved (get_game (self))->start))
    enter_game (self);
  else
    motley_coach_end (self);
}

static void
motley_coach_finalize (GObject *object)
{
  MotleyCoach *self = MOTLEY_COACH (object);

  forget_progress (self);
  g_clear_pointer (&self->syllabus, motley_syllabus_free);
  g_array_unref (self->steps_then);
  g_object_unref (self->workspace);
  G_OBJECT_CLASS (motley_coach_parent_class)->finalize (object);
}

static void
motley_coach_class_init (MotleyCoachClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = motley_coach_finalize;
  changed_signal = g_signal_new ("changed", MOTLEY_TYPE_COACH, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
motley_coach_init (MotleyCoach *self)
{
  self->steps_then = g_array_new (FALSE, TRUE, sizeof (guint));
}

MotleyCoach *
motley_coach_new (MotleyWorkspace *workspace)
{
  MotleyCoach *self = g_object_new (MOTLEY_TYPE_COACH, NULL);

  self->workspace = g_object_ref (workspace);
  g_signal_connect_object (workspace, "moved", G_CALLBACK (on_moved), self,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  g_signal_connect_object (workspace, "replaced", G_CALLBACK (on_replaced), self,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  return self;
}

MotleyWorkspace *
motley_coach_get_workspace (MotleyCoach *self)
{
  return self->workspace;
}

gboolean
motley_coach_begin (MotleyCoach *self, GError **error)
{
  MotleySyllabus *syllabus;

  self->is_practising = FALSE;
  if (self->syllabus != NULL)
    {
      emit_changed (self);
      return TRUE;
    }

  syllabus = motley_syllabus_new (get_board (self), error);
  if (syllabus == NULL)
    return FALSE;
  motley_workspace_take_over (self->workspace);
  motley_workspace_dismiss_help (self->workspace);
  self->syllabus = syllabus;
  enter_game (self);
  return TRUE;
}

void
motley_coach_end (MotleyCoach *self)
{
  if (self->syllabus == NULL)
    return;
  forget_progress (self);
  g_clear_pointer (&self->syllabus, motley_syllabus_free);
  emit_changed (self);
}

const MotleySyllabus *
motley_coach_get_syllabus (MotleyCoach *self)
{
  return self->syllabus;
}

guint
motley_coach_get_step (MotleyCoach *self)
{
  return self->route != NULL ? self->route->step : self->syllabus->steps->len;
}

const MotleyLeg *
motley_coach_get_leg (MotleyCoach *self)
{
  if (self->route == NULL || (self->is_practising && self->route->step > self->practice.step))
    return NULL;
  return motley_route_find_leg (self->route, self->position);
}

MotleyRun
motley_coach_get_push (MotleyCoach *self)
{
  return motley_push_find (get_board (self)->rules, self->route->moves, self->position,
                           motley_coach_get_leg (self)->end);
}

gboolean
motley_coach_has_taught (MotleyCoach *self)
{
  return self->has_taught;
}

const char *
motley_coach_get_setback (MotleyCoach *self)
{
  return self->setback;
}

MotleyHelp
motley_coach_get_help (MotleyCoach *self)
{
  return self->help;
}

static gboolean
show_push (gpointer data)
{
  MotleyCoach *self = data;
  MotleyRun push = motley_coach_get_push (self);

  if (self->position + push.count == motley_coach_get_leg (self)->end)
    stop_showing (self);
  self->n_shown++;
  self->is_moving = TRUE;
  motley_workspace_click (self->workspace, push);
  self->is_moving = FALSE;
  return G_SOURCE_CONTINUE;
}

void
motley_coach_set_help (MotleyCoach *self, MotleyHelp help)
{
  if (motley_coach_get_leg (self) == NULL || help == self->help)
    return;
  stop_showing (self);
  if (help == MOTLEY_HELP_SHOW)
    {
      self->help_after_showing = self->help;
      self->n_shown = 0;
      self->show_source = g_timeout_add (SHOWN_PUSH_MILLISECONDS, show_push, self);
    }
  self->help = help;
  emit_changed (self);
}

gboolean
motley_coach_can_rewind (MotleyCoach *self)
{
  return self->n_shown > 0 && self->help != MOTLEY_HELP_SHOW;
}

void
motley_coach_rewind (MotleyCoach *self)
{
  for (guint left = self->n_shown; left > 0; left--)
    motley_workspace_undo (self->workspace);
}

void
motley_coach_practise (MotleyCoach *self, MotleyStepKind kind)
{
  MotleyRandom random = motley_random_from_seed (g_random_int ());
  MotleyBoard *board = motley_syllabus_deal (self->syllabus, kind, &random);
  guint step = motley_syllabus_find_step (self->syllabus, board);
  g_autoptr (MotleyRoute) route = motley_syllabus_plan (self->syllabus, step, board);
  MotleyGame *game = motley_game_new (motley_saved_game_new (board));
  g_autoptr (MotleyDocument) document = motley_document_new_for_game (game);

  motley_game_set_picture (game, motley_game_get_picture (get_game (self)));
  motley_board_assign (self->start, board);
  self->is_practising = TRUE;
  self->practice = (MotleyPractice){ kind, step, motley_move_list_get_length (route->moves) };
  motley_workspace_replace (self->workspace, document);
}

const MotleyPractice *
motley_coach_get_practice (MotleyCoach *self)
{
  return self->is_practising ? &self->practice : NULL;
}

static void
make_lesson (GTask *task,
             gpointer source G_GNUC_UNUSED,
             gpointer data G_GNUC_UNUSED,
             GCancellable *cancellable G_GNUC_UNUSED)
{
  g_task_return_pointer (task, motley_lesson_new (g_task_get_task_data (task), NULL),
                         (GDestroyNotify) motley_lesson_free);
}

void
motley_coach_plan_all_async (MotleyCoach *self, GAsyncReadyCallback callback, gpointer user_data)
{
  /* The worker may be the last to let go of a task, so the coach cannot be its source. */
  g_autoptr (GTask) task = g_task_new (NULL, NULL, callback, user_data);

  g_task_set_task_data (task, motley_board_copy (get_board (self)),
                        (GDestroyNotify) motley_board_free);
  g_task_run_in_thread (task, make_lesson);
}

static void
name_stages (MotleyPlayback *playback, const MotleyLesson *lesson)
{
  for (guint i = 0; i < lesson->stages->len; i++)
    {
      const MotleyLessonStage *stage = &g_array_index (lesson->stages, MotleyLessonStage, i);

      motley_playback_add_stage (playback, stage->title, stage->end);
    }
  /* Translators: the name of an answer that was found by the method that Teach Me teaches. */
  motley_playback_set_title (playback, _ ("By hand"));
}

MotleyPlayback *
motley_coach_plan_all_finish (GAsyncResult *result)
{
  g_autoptr (MotleyLesson) lesson = g_task_propagate_pointer (G_TASK (result), NULL);
  const MotleyBoard *start = g_task_get_task_data (G_TASK (result));
  MotleyVerdict verdict = motley_verdict_judge (start);
  MotleyPlayback *playback;

  if (lesson == NULL)
    return NULL;
  playback = motley_playback_new (start, &verdict, lesson->moves, TRUE);
  name_stages (playback, lesson);
  return playback;
}

static void
show_lesson (GObject *source G_GNUC_UNUSED, GAsyncResult *result, gpointer data)
{
  g_autoptr (MotleyCoach) self = data;
  g_autoptr (MotleyLesson) lesson = g_task_propagate_pointer (G_TASK (result), NULL);

  if (lesson == NULL || self->syllabus == NULL ||
      !motley_board_equal (g_task_get_task_data (G_TASK (result)), get_board (self)))
    return;

  g_clear_pointer (&self->played, motley_move_list_unref);
  self->played = motley_move_list_ref (lesson->moves);
  self->is_practising = FALSE;
  motley_workspace_load_moves (self->workspace, self->played);
  name_stages (motley_workspace_get_playback (self->workspace), lesson);
}

void
motley_coach_show_all (MotleyCoach *self)
{
  motley_coach_plan_all_async (self, show_lesson, g_object_ref (self));
}
