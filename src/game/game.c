#include "game/game.h"

#include "game/move-times.h"
#include "solve/solve.h"

#define PICTURE_KEY "picture"
#define NO_PICTURE "none"

struct _MotleyGame
{
  GObject parent_instance;

  MotleySavedGame *saved;
  MotleyBoard *board;
  MotleyVerdict verdict;
  GError *solving_limit;
  GArray *move_times;
  guint n_pushes;
  gint64 clock_started_at; /* 0 while the clock stands */
};

G_DEFINE_FINAL_TYPE (MotleyGame, motley_game, G_TYPE_OBJECT)

static guint changed_signal;

static void
motley_game_finalize (GObject *object)
{
  MotleyGame *self = MOTLEY_GAME (object);

  motley_saved_game_free (self->saved);
  motley_board_free (self->board);
  g_clear_error (&self->solving_limit);
  g_array_unref (self->move_times);
  G_OBJECT_CLASS (motley_game_parent_class)->finalize (object);
}

static void
motley_game_class_init (MotleyGameClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = motley_game_finalize;
  changed_signal = g_signal_new ("changed", MOTLEY_TYPE_GAME, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
motley_game_init (MotleyGame *self G_GNUC_UNUSED)
{
}

guint
motley_count_pushes (const MotleySavedGame *saved, guint from, guint to)
{
  const MotleyMove *moves = (const MotleyMove *) saved->moves->data;
  guint n_pushes = 0;

  /* The same flip again is no push: it undoes the first. */
  for (guint i = from; i < to; i++)
    n_pushes += i == 0 || moves[i] != moves[i - 1] ||
                moves[i] == motley_rules_invert (saved->start->rules, moves[i]);
  return n_pushes;
}

MotleyGame *
motley_game_new (MotleySavedGame *saved)
{
  MotleyGame *self = g_object_new (MOTLEY_TYPE_GAME, NULL);

  self->saved = saved;
  self->board = motley_saved_game_dup_position (saved);
  self->verdict = motley_verdict_judge (self->board);
  self->move_times = motley_move_times_read (saved);
  self->n_pushes = motley_count_pushes (saved, 0, motley_game_count_moves (self));
  motley_solve_check_limit (self->board, &self->solving_limit);
  return self;
}

/* Takes @start. */
static MotleySavedGame *
begin_like (const MotleySavedGame *model, MotleyBoard *start)
{
  MotleySavedGame *saved = motley_saved_game_new (start);

  saved->name = g_strdup (model->name);
  motley_saved_game_set_extra (saved, PICTURE_KEY,
                               motley_saved_game_get_extra (model, PICTURE_KEY));
  return saved;
}

MotleyGame *
motley_game_new_restarted (MotleyGame *self)
{
  MotleySavedGame *saved = begin_like (self->saved, motley_board_copy (self->saved->start));

  saved->has_seed = self->saved->has_seed;
  saved->seed = self->saved->seed;
  saved->scramble_depth = self->saved->scramble_depth;
  saved->assisted = self->saved->assisted;
  return motley_game_new (saved);
}

MotleyGame *
motley_game_new_successor (MotleyGame *self, MotleyBoard *board, gboolean assisted)
{
  MotleySavedGame *saved = begin_like (self->saved, board);

  saved->assisted = assisted;
  return motley_game_new (saved);
}

const MotleyBoard *
motley_game_get_board (MotleyGame *self)
{
  return self->board;
}

const MotleyVerdict *
motley_game_get_verdict (MotleyGame *self)
{
  return &self->verdict;
}

gboolean
motley_game_is_solved (MotleyGame *self)
{
  return self->verdict.reason == MOTLEY_REASON_SOLVED;
}

const MotleySavedGame *
motley_game_get_saved (MotleyGame *self)
{
  return self->saved;
}

MotleySavedGame *
motley_game_dup_saved (MotleyGame *self)
{
  MotleySavedGame *copy = motley_saved_game_copy (self->saved);

  copy->played_ms = motley_game_get_played_ms (self);
  motley_move_times_write (copy, self->move_times);
  return copy;
}

const GError *
motley_game_get_solving_limit (MotleyGame *self)
{
  return self->solving_limit;
}

static void
stop_clock (MotleyGame *self)
{
  self->saved->played_ms = motley_game_get_played_ms (self);
  self->clock_started_at = 0;
}

static void
start_clock (MotleyGame *self)
{
  if (!self->saved->finished && self->clock_started_at == 0)
    self->clock_started_at = g_get_monotonic_time ();
}

/* Once the game is won, going back and forth through it leaves its times alone. */
static void
stamp_moves (MotleyGame *self, guint from, guint to, gint64 clock)
{
  if (self->saved->finished)
    from = MAX (from, self->move_times->len);
  g_array_set_size (self->move_times, self->saved->moves->len);
  for (guint i = from; i < to; i++)
    g_array_index (self->move_times, guint32, i) = MIN (clock, G_MAXUINT32);
}

/* @n_before moves had been played until now. */
static void
board_moved (MotleyGame *self, guint n_before)
{
  guint n_now = motley_game_count_moves (self);
  gboolean solved;

  self->n_pushes += motley_count_pushes (self->saved, n_before, n_now);
  self->n_pushes -= motley_count_pushes (self->saved, n_now, n_before);
  motley_verdict_follow (&self->verdict, self->board);
  solved = motley_game_is_solved (self);
  if (solved)
    stop_clock (self);
  stamp_moves (self, n_before, n_now, motley_game_get_played_ms (self));
  self->saved->finished |= solved;
  start_clock (self);
  g_signal_emit (self, changed_signal, 0);
}

static void
drop_redo_tail (MotleyGame *self)
{
  g_array_set_size (self->saved->moves, motley_game_count_moves (self));
  g_array_set_size (self->saved->click_ends, self->saved->n_played);
  g_array_set_size (self->move_times, self->saved->moves->len);
}

static void
record_click (MotleySavedGame *saved, MotleyRun run)
{
  for (guint i = 0; i < run.count; i++)
    g_array_append_val (saved->moves, run.move);
  g_array_append_val (saved->click_ends, saved->moves->len);
  saved->n_played++;
}

gboolean
motley_game_click (MotleyGame *self, MotleyRun run)
{
  guint n_made = 0;

  while (n_made < run.count && motley_board_move (self->board, run.move))
    n_made++;
  if (n_made < run.count || n_made == 0)
    {
      for (; n_made > 0; n_made--)
        motley_board_move (self->board, motley_rules_invert (self->board->rules, run.move));
      return FALSE;
    }

  drop_redo_tail (self);
  record_click (self->saved, run);
  board_moved (self, self->saved->moves->len - run.count);
  return TRUE;
}

void
motley_game_append (MotleyGame *self,
                    const MotleyMoveList *moves,
                    gsize n_moves,
                    const MotleyBoard *reached)
{
  GArray *history = self->saved->moves;
  GArray *click_ends = self->saved->click_ends;
  guint n_before = motley_game_count_moves (self);

  drop_redo_tail (self);
  g_array_set_size (history, n_before + n_moves);
  motley_move_list_read (moves, 0, n_moves, &g_array_index (history, MotleyMove, n_before));
  g_array_set_size (click_ends, self->saved->n_played + n_moves);
  for (guint i = 1; i <= n_moves; i++)
    g_array_index (click_ends, guint, self->saved->n_played++) = n_before + i;

  motley_board_assign (self->board, reached);
  board_moved (self, n_before);
}

gboolean
motley_game_can_undo (MotleyGame *self)
{
  return self->saved->n_played > 0;
}

gboolean
motley_game_can_redo (MotleyGame *self)
{
  return self->saved->n_played < self->saved->click_ends->len;
}

static MotleyRun
step_through_history (MotleyGame *self, gboolean backwards)
{
  guint click = backwards ? --self->saved->n_played : self->saved->n_played++;
  guint first = motley_saved_game_count_moves (self->saved, click);
  guint n_moves = motley_saved_game_count_moves (self->saved, click + 1) - first;
  MotleyRun run = { .count = n_moves };

  for (guint i = 0; i < n_moves; i++)
    {
      guint index = first + (backwards ? n_moves - 1 - i : i);
      MotleyMove move = g_array_index (self->saved->moves, MotleyMove, index);

      if (backwards)
        move = motley_rules_invert (self->board->rules, move);
      if (i > 0 && move != run.move)
        run.count = 0;
      run.move = move;
      motley_board_move (self->board, move);
    }
  board_moved (self, backwards ? first + n_moves : first);
  return run;
}

MotleyRun
motley_game_undo (MotleyGame *self)
{
  g_return_val_if_fail (motley_game_can_undo (self), (MotleyRun){ 0 });

  return step_through_history (self, TRUE);
}

MotleyRun
motley_game_redo (MotleyGame *self)
{
  g_return_val_if_fail (motley_game_can_redo (self), (MotleyRun){ 0 });

  return step_through_history (self, FALSE);
}

guint
motley_game_count_moves (MotleyGame *self)
{
  return motley_saved_game_count_moves (self->saved, self->saved->n_played);
}

guint
motley_game_count_pushes (MotleyGame *self)
{
  return self->n_pushes;
}

const guint32 *
motley_game_get_move_times (MotleyGame *self)
{
  return (const guint32 *) self->move_times->data;
}

const char *
motley_game_get_picture (MotleyGame *self)
{
  const char *picture = motley_saved_game_get_extra (self->saved, PICTURE_KEY);

  return g_strcmp0 (picture, NO_PICTURE) == 0 ? "" : picture;
}

void
motley_game_set_picture (MotleyGame *self, const char *picture)
{
  if (g_strcmp0 (picture, motley_game_get_picture (self)) == 0)
    return;
  motley_saved_game_set_extra (self->saved, PICTURE_KEY,
                               g_strcmp0 (picture, "") == 0 ? NO_PICTURE : picture);
  g_signal_emit (self, changed_signal, 0);
}

void
motley_game_mark_assisted (MotleyGame *self)
{
  if (self->saved->assisted)
    return;
  self->saved->assisted = TRUE;
  g_signal_emit (self, changed_signal, 0);
}

gint64
motley_game_get_played_ms (MotleyGame *self)
{
  gint64 running_ms = 0;

  if (motley_game_is_clock_running (self))
    running_ms = (g_get_monotonic_time () - self->clock_started_at) / 1000;
  return MIN (self->saved->played_ms, G_MAXINT64 - running_ms) + running_ms;
}

gboolean
motley_game_is_clock_running (MotleyGame *self)
{
  return self->clock_started_at != 0;
}

void
motley_game_pause_clock (MotleyGame *self)
{
  if (!motley_game_is_clock_running (self))
    return;
  stop_clock (self);
  g_signal_emit (self, changed_signal, 0);
}

void
motley_game_resume_clock (MotleyGame *self)
{
  start_clock (self);
  g_signal_emit (self, changed_signal, 0);
}
