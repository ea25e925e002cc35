#include "game/playback.h"

#include "game/coach/push.h"

#define CHECKPOINT_BUDGET_BYTES (64 << 20)
#define MAX_CHECKPOINTS 256
#define SLICE_MICROSECONDS 6000
#define CELL_CHANGES_PER_BATCH (1 << 16)

struct _MotleyPlayback
{
  GObject parent_instance;

  MotleyMoveList *moves;
  MotleyBoard *board;
  MotleyVerdict verdict;
  gsize position;
  gsize target;
  guint catch_up_source;

  /* Checkpoint i stands at MIN (i * interval, length). Each is kept as the cursor passes it. */
  GPtrArray *checkpoints;
  gsize interval;

  char *title;
  char *fault;
  GArray *stages;
  gboolean growing;

  gboolean playing;
  MotleyTempo tempo;
  double seconds_waited; /* since the target was due */
};

G_DEFINE_FINAL_TYPE (MotleyPlayback, motley_playback, G_TYPE_OBJECT)

static guint moved_signal;
static guint changed_signal;

static void
motley_playback_finalize (GObject *object)
{
  MotleyPlayback *self = MOTLEY_PLAYBACK (object);

  g_clear_handle_id (&self->catch_up_source, g_source_remove);
  g_ptr_array_unref (self->checkpoints);
  motley_move_list_unref (self->moves);
  motley_board_free (self->board);
  g_array_unref (self->stages);
  g_free (self->title);
  g_free (self->fault);
  g_free (self->tempo.times);
  G_OBJECT_CLASS (motley_playback_parent_class)->finalize (object);
}

static void
motley_playback_class_init (MotleyPlaybackClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = motley_playback_finalize;
  moved_signal = g_signal_new ("moved", MOTLEY_TYPE_PLAYBACK, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                               NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
  changed_signal = g_signal_new ("changed", MOTLEY_TYPE_PLAYBACK, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
clear_stage (gpointer stage)
{
  g_free (((MotleyPlaybackStage *) stage)->title);
}

static void
motley_playback_init (MotleyPlayback *self)
{
  self->checkpoints = g_ptr_array_new_with_free_func ((GDestroyNotify) motley_board_free);
  self->stages = g_array_new (FALSE, FALSE, sizeof (MotleyPlaybackStage));
  g_array_set_clear_func (self->stages, clear_stage);
}

static void
emit_changed (MotleyPlayback *self)
{
  g_signal_emit (self, changed_signal, 0);
}

static void
set_moves (MotleyPlayback *self, MotleyMoveList *moves, gboolean solves)
{
  gsize affordable = CHECKPOINT_BUDGET_BYTES / (self->board->n_cells * sizeof (gint32));
  gsize length = motley_move_list_get_length (moves);
  gsize interval = MAX (length / (MIN (affordable, MAX_CHECKPOINTS) - 1) + 1, 1024);
  guint last = (length + interval - 1) / interval;

  motley_move_list_ref (moves);
  g_clear_pointer (&self->moves, motley_move_list_unref);
  self->moves = moves;
  self->tempo.length = length;

  if (interval != self->interval)
    g_ptr_array_set_size (self->checkpoints, 1);
  self->interval = interval;
  g_ptr_array_set_size (self->checkpoints, last + 1);
  if (solves && self->checkpoints->pdata[last] == NULL)
    self->checkpoints->pdata[last] = motley_board_dup_goal (self->board);
}

MotleyPlayback *
motley_playback_new (const MotleyBoard *start,
                     const MotleyVerdict *verdict,
                     MotleyMoveList *moves,
                     gboolean solves)
{
  MotleyPlayback *self = g_object_new (MOTLEY_TYPE_PLAYBACK, NULL);

  self->board = motley_board_copy (start);
  self->verdict = *verdict;
  g_ptr_array_add (self->checkpoints, motley_board_copy (start));
  set_moves (self, moves, solves);
  return self;
}

const MotleyBoard *
motley_playback_get_start (MotleyPlayback *self)
{
  return self->checkpoints->pdata[0];
}

const MotleyBoard *
motley_playback_get_board (MotleyPlayback *self)
{
  return self->board;
}

const MotleyVerdict *
motley_playback_get_verdict (MotleyPlayback *self)
{
  return &self->verdict;
}

MotleyMoveList *
motley_playback_get_moves (MotleyPlayback *self)
{
  return self->moves;
}

gsize
motley_playback_get_length (MotleyPlayback *self)
{
  return self->tempo.length;
}

void
motley_playback_set_title (MotleyPlayback *self, const char *title)
{
  g_free (self->title);
  self->title = g_strdup (title);
  emit_changed (self);
}

const char *
motley_playback_get_title (MotleyPlayback *self)
{
  return self->title;
}

void
motley_playback_set_fault (MotleyPlayback *self, const char *fault)
{
  g_free (self->fault);
  self->fault = g_strdup (fault);
  emit_changed (self);
}

const char *
motley_playback_get_fault (MotleyPlayback *self)
{
  return self->fault;
}

void
motley_playback_add_stage (MotleyPlayback *self, const char *title, gsize end)
{
  MotleyPlaybackStage stage = { g_strdup (title), end };

  g_array_append_val (self->stages, stage);
}

const MotleyPlaybackStage *
motley_playback_get_stages (MotleyPlayback *self, guint *n_stages)
{
  *n_stages = self->stages->len;
  return (const MotleyPlaybackStage *) self->stages->data;
}

const MotleyPlaybackStage *
motley_playback_find_stage (MotleyPlayback *self, gsize position)
{
  for (guint i = 0; i < self->stages->len; i++)
    if (g_array_index (self->stages, MotleyPlaybackStage, i).end > position)
      return &g_array_index (self->stages, MotleyPlaybackStage, i);
  return NULL;
}

void
motley_playback_set_growing (MotleyPlayback *self, gboolean growing)
{
  self->growing = growing;
  self->playing &= growing || self->position < self->tempo.length;
  emit_changed (self);
}

gboolean
motley_playback_is_growing (MotleyPlayback *self)
{
  return self->growing;
}

void
motley_playback_extend (MotleyPlayback *self, MotleyMoveList *moves, gboolean solves)
{
  g_return_if_fail (self->growing && motley_move_list_get_length (moves) >= self->tempo.length);

  set_moves (self, moves, solves);
  motley_playback_set_growing (self, !solves);
}

gsize
motley_playback_get_position (MotleyPlayback *self)
{
  return self->position;
}

gsize
motley_playback_get_target (MotleyPlayback *self)
{
  return self->target;
}

static gsize
distance (gsize a, gsize b)
{
  return a > b ? a - b : b - a;
}

static void
jump_to_nearest_checkpoint (MotleyPlayback *self)
{
  const MotleyBoard *nearest = NULL;

  if (distance (self->position, self->target) <= self->interval / 4)
    return;

  for (guint i = 0; i < self->checkpoints->len; i++)
    {
      gsize position = MIN (i * self->interval, self->tempo.length);

      if (self->checkpoints->pdata[i] != NULL &&
          distance (position, self->target) < distance (self->position, self->target))
        {
          nearest = self->checkpoints->pdata[i];
          self->position = position;
        }
    }
  if (nearest != NULL)
    motley_board_assign (self->board, nearest);
}

/* Replays a little way towards the target, never past a checkpoint's place. */
static void
replay_batch (MotleyPlayback *self)
{
  gsize batch = CELL_CHANGES_PER_BATCH / self->board->shape.size[MOTLEY_AXIS_X];
  gsize from = self->position;
  gsize to;

  batch = MIN (batch, distance (from, self->target));
  if (self->target > from)
    to = MIN (from + batch, (from / self->interval + 1) * self->interval);
  else
    to = MAX (from - batch, (from - 1) / self->interval * self->interval);

  motley_move_list_replay (self->moves, self->board, from, to);
  self->position = to;
  if (to % self->interval == 0 && self->checkpoints->pdata[to / self->interval] == NULL)
    self->checkpoints->pdata[to / self->interval] = motley_board_copy (self->board);
}

static void
announce_move (MotleyPlayback *self, const MotleyRun *run)
{
  motley_verdict_follow (&self->verdict, self->board);
  if (self->position == self->tempo.length && !self->growing)
    self->playing = FALSE;
  g_signal_emit (self, moved_signal, 0, run);
}

static gboolean
catch_up (gpointer data)
{
  g_autoptr (MotleyPlayback) self = g_object_ref (data);
  gint64 deadline = g_get_monotonic_time () + SLICE_MICROSECONDS;

  jump_to_nearest_checkpoint (self);
  while (self->position != self->target && g_get_monotonic_time () < deadline)
    replay_batch (self);

  g_clear_handle_id (&self->catch_up_source, g_source_remove);
  if (self->position != self->target)
    self->catch_up_source = g_idle_add (catch_up, self);
  announce_move (self, NULL);
  return G_SOURCE_REMOVE;
}

void
motley_playback_seek (MotleyPlayback *self, gsize target)
{
  MotleyRun push;

  self->target = MIN (target, self->tempo.length);
  if (self->catch_up_source != 0 || self->target == self->position)
    return;

  push = motley_push_find (self->board->rules, self->moves, self->position, self->target);
  if (push.count < distance (self->target, self->position))
    {
      catch_up (self);
      return;
    }
  while (self->position != self->target)
    replay_batch (self);
  announce_move (self, &push);
}

MotleyRun
motley_playback_get_push (MotleyPlayback *self, gsize position)
{
  const MotleyPlaybackStage *stage = motley_playback_find_stage (self, position);

  return motley_push_find (self->board->rules, self->moves, position,
                           stage != NULL ? stage->end : self->tempo.length);
}

static MotleyRun
get_push_before (MotleyPlayback *self, gsize position)
{
  const MotleyPlaybackStage *stage = motley_playback_find_stage (self, position - 1);
  gboolean is_later_stage = stage != NULL && (const char *) stage != self->stages->data;

  return motley_push_find (self->board->rules, self->moves, position,
                           is_later_stage ? stage[-1].end : 0);
}

void
motley_playback_step (MotleyPlayback *self, gboolean forwards)
{
  motley_playback_set_playing (self, FALSE);
  if (forwards)
    motley_playback_seek (self, self->target + motley_playback_get_push (self, self->target).count);
  else if (self->target > 0)
    motley_playback_seek (self, self->target - get_push_before (self, self->target).count);
}

void
motley_playback_set_playing (MotleyPlayback *self, gboolean playing)
{
  if (playing == self->playing || (self->tempo.length == 0 && !self->growing))
    return;
  if (playing && self->target == self->tempo.length && !self->growing)
    motley_playback_seek (self, 0);

  self->playing = playing;
  self->seconds_waited = 0;
  emit_changed (self);
}

gboolean
motley_playback_is_playing (MotleyPlayback *self)
{
  return self->playing;
}

static gboolean
goes_by_hand (MotleyPlayback *self)
{
  return !motley_tempo_is_as_played (&self->tempo) &&
         motley_playback_get_moves_per_second (self) <= MOTLEY_SPEED_BY_HAND;
}

gboolean
motley_playback_is_followable (MotleyPlayback *self)
{
  return !self->playing || goes_by_hand (self);
}

void
motley_playback_set_speed (MotleyPlayback *self, double speed)
{
  self->tempo.speed = speed;
  self->tempo.chosen = TRUE;
  self->seconds_waited = 0;
  emit_changed (self);
}

void
motley_playback_suggest_speed (MotleyPlayback *self, double speed)
{
  if (!self->tempo.chosen)
    self->tempo.speed = speed;
}

void
motley_playback_set_times (MotleyPlayback *self, const guint32 *times)
{
  g_return_if_fail (!self->growing);

  g_free (self->tempo.times);
  self->tempo.times = g_memdup2 (times, self->tempo.length * sizeof *times);
  emit_changed (self);
}

const MotleyTempo *
motley_playback_get_tempo (MotleyPlayback *self)
{
  return &self->tempo;
}

double
motley_playback_get_moves_per_second (MotleyPlayback *self)
{
  return motley_tempo_get_moves_per_second (&self->tempo);
}

void
motley_playback_advance (MotleyPlayback *self, double seconds)
{
  gsize due;

  if (!self->playing || self->target == self->tempo.length)
    return;
  self->seconds_waited += seconds;
  due = motley_tempo_reach (&self->tempo, self->target, self->seconds_waited);
  if (goes_by_hand (self) &&
      due < self->target + motley_playback_get_push (self, self->target).count)
    return;

  if (due < self->tempo.length)
    self->seconds_waited -= motley_tempo_measure (&self->tempo, self->target, due);
  else
    self->seconds_waited = 0;
  motley_playback_seek (self, due);
}
