#include "solve/search.h"

#include <math.h>
#include <stdatomic.h>

/* Replaying this many cell changes takes a few milliseconds: the wait for a cancel. */
#define REPLAY_SLICE_CELLS (1 << 19)

struct MotleySearch
{
  const MotleyBoard *board;
  MotleyBudget budget;
  MotleyDeadline deadline;
  GCancellable *cancellable;
  MotleyProgressFunc progress_func;
  gpointer user_data;

  /* Written under the lock, read anywhere. */
  _Atomic guint64 best_length;
  _Atomic guint64 lower_bound;

  GMutex lock;
  MotleySolution *best;
  MotleyStage stage;
  double fraction;
};

MotleySearch *
motley_search_new (const MotleyBoard *board,
                   const MotleyBudget *budget,
                   GCancellable *cancellable,
                   MotleyProgressFunc progress_func,
                   gpointer user_data)
{
  MotleySearch *search = g_new0 (MotleySearch, 1);

  search->board = board;
  search->budget = *budget;
  if (budget->n_threads == 0)
    search->budget.n_threads = g_get_num_processors ();
  if (budget->memory == 0)
    search->budget.memory = MOTLEY_DEFAULT_MEMORY;
  search->deadline =
      motley_deadline_new (MOTLEY_CLOCK_TIME, budget->timed ? budget->seconds : INFINITY);
  search->cancellable = cancellable;
  search->progress_func = progress_func;
  search->user_data = user_data;
  search->best_length = G_MAXUINT64;
  search->fraction = -1;
  g_mutex_init (&search->lock);
  return search;
}

void
motley_search_free (MotleySearch *search)
{
  g_clear_pointer (&search->best, motley_solution_unref);
  g_mutex_clear (&search->lock);
  g_free (search);
}

const MotleyBoard *
motley_search_get_board (MotleySearch *search)
{
  return search->board;
}

guint
motley_search_get_n_threads (MotleySearch *search)
{
  return search->budget.n_threads;
}

gsize
motley_search_get_memory (MotleySearch *search)
{
  return search->budget.memory;
}

gboolean
motley_search_wants_proof (MotleySearch *search)
{
  return search->budget.shortest;
}

double
motley_search_get_seconds_left (MotleySearch *search)
{
  return motley_deadline_get_left (&search->deadline);
}

MotleyDeadline
motley_search_allow (MotleySearch *search, double seconds)
{
  return motley_deadline_within (&search->deadline, seconds);
}

gboolean
motley_search_should_stop (MotleySearch *search)
{
  guint64 best_length = search->best_length;

  if (g_cancellable_is_cancelled (search->cancellable))
    return TRUE;
  return best_length != G_MAXUINT64 &&
         (best_length <= search->lower_bound || motley_deadline_has_passed (&search->deadline));
}

static void
publish_locked (MotleySearch *search)
{
  MotleyProgress progress = {
    .stage = search->stage,
    .fraction = search->fraction,
    .lower_bound = search->lower_bound,
    .best = search->best,
  };

  if (search->progress_func != NULL)
    search->progress_func (&progress, search->user_data);
}

static void
set_best_locked (MotleySearch *search, MotleyMoveList *moves)
{
  MotleySolution *best = motley_solution_new (search->board, moves, search->lower_bound);

  g_clear_pointer (&search->best, motley_solution_unref);
  search->best = best;
  search->best_length = motley_solution_get_length (best);
}

static gboolean
replay_solves (MotleySearch *search, const MotleyMoveList *moves)
{
  g_autoptr (MotleyBoard) board = motley_board_copy (search->board);
  gsize length = motley_move_list_get_length (moves);
  gsize slice = REPLAY_SLICE_CELLS / board->shape.size[MOTLEY_AXIS_X];
  gsize position = 0;

  while (position < length)
    {
      gsize end = MIN (length, position + slice);

      if (position > 0 && g_cancellable_is_cancelled (search->cancellable))
        return FALSE;
      position = motley_move_list_replay (moves, board, position, end);
      if (position != end)
        break;
    }
  if (position == length && motley_board_is_solved (board))
    return TRUE;

  g_critical ("A solver offered %" G_GSIZE_FORMAT " moves that do not solve the board", length);
  return FALSE;
}

gboolean
motley_search_offer (MotleySearch *search, MotleyMoveList *moves)
{
  gsize length = motley_move_list_get_length (moves);
  gboolean is_best;

  if (length >= search->best_length || !replay_solves (search, moves))
    return FALSE;

  g_mutex_lock (&search->lock);
  g_warn_if_fail (length >= search->lower_bound);
  is_best = length < search->best_length;
  if (is_best)
    {
      set_best_locked (search, moves);
      publish_locked (search);
    }
  g_mutex_unlock (&search->lock);
  return is_best;
}

guint64
motley_search_get_best_length (MotleySearch *search)
{
  return search->best_length;
}

MotleySolution *
motley_search_dup_best (MotleySearch *search)
{
  MotleySolution *best;

  g_mutex_lock (&search->lock);
  best = search->best != NULL ? motley_solution_ref (search->best) : NULL;
  g_mutex_unlock (&search->lock);
  return best;
}

void
motley_search_raise_bound (MotleySearch *search, guint64 bound)
{
  g_mutex_lock (&search->lock);
  g_warn_if_fail (bound <= search->best_length);
  if (bound > search->lower_bound)
    {
      search->lower_bound = bound;
      if (search->best != NULL)
        set_best_locked (search, search->best->moves);
      publish_locked (search);
    }
  g_mutex_unlock (&search->lock);
}

guint64
motley_search_get_bound (MotleySearch *search)
{
  return search->lower_bound;
}

void
motley_search_report (MotleySearch *search, MotleyStage stage, double fraction)
{
  g_mutex_lock (&search->lock);
  search->stage = stage;
  search->fraction = fraction;
  publish_locked (search);
  g_mutex_unlock (&search->lock);
}

typedef struct
{
  MotleyWorkFunc work;
  gpointer data;
  guint number;
  guint64 work_count;
  GThread *thread;
} Worker;

static gpointer
run_worker (gpointer data)
{
  Worker *worker = data;

  motley_work_set_count (worker->work_count);
  worker->work (worker->number, worker->data);
  worker->work_count = motley_work_get_count ();
  return NULL;
}

void
motley_search_run_parallel (MotleySearch *search, MotleyWorkFunc work, gpointer data)
{
  guint n_threads = search->budget.n_threads;
  g_autofree Worker *workers = g_new (Worker, n_threads);

  for (guint i = 1; i < n_threads; i++)
    {
      workers[i] = (Worker){ work, data, i, motley_work_get_count (), NULL };
      workers[i].thread = g_thread_new ("motley-solver", run_worker, &workers[i]);
    }
  work (0, data);
  for (guint i = 1; i < n_threads; i++)
    {
      g_thread_join (workers[i].thread);
      motley_work_set_count (MAX (motley_work_get_count (), workers[i].work_count));
    }
}
