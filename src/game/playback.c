#include "game/playback.h"

#include <math.h>

#define CHECKPOINT_BUDGET_BYTES (64 << 20)
#define MAX_CHECKPOINTS 256
#define SLICE_MICROSECONDS 6000
#define CELL_CHANGES_PER_BATCH (1 << 16)

#define AUTOMATIC_SECONDS 15.0
#define AUTOMATIC_LEAST_SPEED 3.5

struct _MotleyPlayback
{
  GObject parent_instance;

  MotleyMoveList *moves;
  MotleyBoard *board;
  MotleyVerdict verdict;
  gsize length;
  gsize position;
  gsize target;
  guint catch_up_source;

  /* Checkpoint i stands at MIN (i * interval, length). Each is kept as the cursor passes it. */
  GPtrArray *checkpoints;
  gsize interval;

  gboolean playing;
  double speed;
  double moves_due;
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
motley_playback_init (MotleyPlayback *self)
{
  self->checkpoints = g_ptr_array_new_with_free_func ((GDestroyNotify) motley_board_free);
}

MotleyPlayback *
motley_playback_new (const MotleyBoard *start,
                     const MotleyVerdict *verdict,
                     MotleyMoveList *moves,
                     gboolean solves)
{
  MotleyPlayback *self = g_object_new (MOTLEY_TYPE_PLAYBACK, NULL);
  gsize affordable = CHECKPOINT_BUDGET_BYTES / (start->n_cells * sizeof (gint32));
  guint last;

  self->moves = motley_move_list_ref (moves);
  self->board = motley_board_copy (start);
  self->verdict = *verdict;
  self->length = motley_move_list_get_length (moves);

  self->interval = MAX (self->length / (MIN (affordable, MAX_CHECKPOINTS) - 1) + 1, 1024);
  last = (self->length + self->interval - 1) / self->interval;
  g_ptr_array_set_size (self->checkpoints, last + 1);
  self->checkpoints->pdata[0] = motley_board_copy (start);
  if (solves && last > 0)
    self->checkpoints->pdata[last] = motley_board_dup_goal (start);
  return self;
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
  return self->length;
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
      gsize position = MIN (i * self->interval, self->length);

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
  if (self->position == self->length)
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
  MotleyRun run = { .count = 1 };

  self->target = MIN (target, self->length);
  if (self->catch_up_source != 0 || self->target == self->position)
    return;
  if (distance (self->target, self->position) > 1)
    {
      catch_up (self);
      return;
    }

  run.move = motley_move_list_get (self->moves, MIN (self->position, self->target));
  if (self->target < self->position)
    run.move = motley_rules_invert (self->board->rules, run.move);
  replay_batch (self);
  announce_move (self, &run);
}

void
motley_playback_step (MotleyPlayback *self, gboolean forwards)
{
  motley_playback_set_playing (self, FALSE);
  if (forwards || self->target > 0)
    motley_playback_seek (self, self->target + (forwards ? 1 : -1));
}

void
motley_playback_set_playing (MotleyPlayback *self, gboolean playing)
{
  if (playing == self->playing || self->length == 0)
    return;
  if (playing && self->target == self->length)
    motley_playback_seek (self, 0);

  self->playing = playing;
  self->moves_due = 0.5;
  g_signal_emit (self, changed_signal, 0);
}

gboolean
motley_playback_is_playing (MotleyPlayback *self)
{
  return self->playing;
}

void
motley_playback_set_speed (MotleyPlayback *self, double speed)
{
  self->speed = speed;
}

double
motley_playback_get_moves_per_second (MotleyPlayback *self)
{
  if (self->speed > 0)
    return self->speed;
  if (self->speed < 0)
    return MAX (self->length / -self->speed, 0.5);
  return MAX (self->length / AUTOMATIC_SECONDS, AUTOMATIC_LEAST_SPEED);
}

void
motley_playback_advance (MotleyPlayback *self, double seconds)
{
  double whole_moves;

  if (!self->playing)
    return;
  self->moves_due =
      modf (self->moves_due + seconds * motley_playback_get_moves_per_second (self), &whole_moves);
  motley_playback_seek (self, self->target + (gsize) MIN (whole_moves, self->length));
}
