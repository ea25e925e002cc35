#include "solve/search.h"

#include <math.h>
#include <stdatomic.h>

#include "solve/machine.h"

/* Replaying this many cell changes takes a few milliseconds: the wait for a cancel. */
#define REPLAY_SLICE_CELLS (1 << 19)

/* The share of the system's free memory that is left to the allocator's waste, and to the caller.
 */
#define SPARE_MEMORY_SHARE 4

struct MotleySearch
{
  const MotleyBoard *board;
  MotleyBoard *relabelled; /* NULL if the board needs none */
  MotleyBudget budget;
  MotleyDeadline deadline;   /* the methods' own: in work if there is an effort */
  MotleyDeadline time_limit; /* in real time */
  GHashTable *paid_tables;
  MotleySearch *parent; /* of a search aside */
  GCancellable *cancellable;
  MotleyProgressFunc progress_func;
  gpointer user_data;

  /* Written under the lock, read anywhere. */
  _Atomic guint64 best_length;
  _Atomic guint64 lower_bound;

  GMutex lock;
  MotleySolution *best;
  MotleyMoveList *opening;
  MotleyShortfall shortfall;
  MotleyPhase phase;
  double fraction;
};

static void
fit_budget_to_machine (MotleySearch *search)
{
  MotleyBudget *budget = &search->budget;
  gsize free_memory = motley_machine_get_free_memory ();
  gsize spare = free_memory / SPARE_MEMORY_SHARE;

  if (budget->n_threads == 0)
    budget->n_threads = motley_machine_count_cores ();
  budget->n_threads = MIN (budget->n_threads, 1 + spare / 2 / MOTLEY_THREAD_MEMORY);

  if (budget->memory == 0)
    budget->memory = MOTLEY_DEFAULT_MEMORY;
  if (budget->memory > free_memory - spare)
    {
      budget->memory = MAX (free_memory - spare, 1);
      if (motley_search_repeats (search))
        search->shortfall |= MOTLEY_SHORTFALL_MEMORY;
    }
}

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
  fit_budget_to_machine (search);
  if (board->homes != NULL)
    search->relabelled = motley_board_relabel (board);

  search->time_limit =
      motley_deadline_new (MOTLEY_CLOCK_TIME, budget->timed ? budget->seconds : INFINITY);
  search->deadline = search->time_limit;
  if (motley_search_repeats (search))
    {
      /* From zero, so that every run rounds its sums alike. */
      motley_work_set_count (0);
      search->deadline = motley_deadline_new (MOTLEY_CLOCK_WORK, budget->effort);
      search->paid_tables = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
    }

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
  g_clear_pointer (&search->opening, motley_move_list_unref);
  g_clear_pointer (&search->paid_tables, g_hash_table_unref);
  motley_board_free (search->relabelled);
  g_mutex_clear (&search->lock);
  g_free (search);
}

const MotleyBoard *
motley_search_get_board (MotleySearch *search)
{
  return search->relabelled != NULL ? search->relabelled : search->board;
}

guint
motley_search_get_n_threads (MotleySearch *search)
{
  return motley_search_repeats (search) ? 1 : search->budget.n_threads;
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

gboolean
motley_search_repeats (MotleySearch *search)
{
  return search->budget.effort > 0;
}

MotleySearch *
motley_search_new_aside (MotleySearch *search)
{
  MotleySearch *aside = g_new0 (MotleySearch, 1);

  aside->board = motley_search_get_board (search);
  aside->budget = search->budget;
  aside->budget.effort = 0;
  aside->deadline = search->time_limit;
  aside->parent = search;
  aside->best_length = search->best_length;
  g_mutex_init (&aside->lock);
  return aside;
}

GHashTable *
motley_search_get_paid_tables (MotleySearch *search)
{
  return search->paid_tables;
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

static void
publish_locked (MotleySearch *search)
{
  MotleyProgress progress = {
    .phase = search->phase,
    .fraction = search->fraction,
    .lower_bound = search->lower_bound,
    .best = search->best,
    .opening = search->best == NULL ? search->opening : NULL,
    .shortfall = search->shortfall,
  };

  if (search->progress_func != NULL)
    search->progress_func (&progress, search->user_data);
}

static void
report_shortfall (MotleySearch *search, MotleyShortfall shortfall)
{
  g_mutex_lock (&search->lock);
  if ((search->shortfall & shortfall) == 0)
    {
      search->shortfall |= shortfall;
      publish_locked (search);
    }
  g_mutex_unlock (&search->lock);
}

void
motley_search_report_no_memory (MotleySearch *search)
{
  report_shortfall (search->parent != NULL ? search->parent : search, MOTLEY_SHORTFALL_MEMORY);
}

/* Whether the user's wait must end, whatever the methods' clock says. */
static gboolean
is_interrupted (MotleySearch *search)
{
  if (g_cancellable_is_cancelled (search->cancellable))
    return TRUE;
  if (search->best_length == G_MAXUINT64 || !motley_deadline_has_passed (&search->time_limit))
    return FALSE;
  if (motley_search_repeats (search))
    report_shortfall (search, MOTLEY_SHORTFALL_TIME);
  return TRUE;
}

gboolean
motley_search_should_stop (MotleySearch *search)
{
  guint64 best_length = search->best_length;

  if (search->parent != NULL)
    return is_interrupted (search->parent);
  if (best_length <= search->lower_bound)
    return TRUE;
  if (best_length != G_MAXUINT64 && motley_search_repeats (search) &&
      motley_deadline_has_passed (&search->deadline))
    return TRUE;
  return is_interrupted (search);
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

void
motley_search_offer_opening (MotleySearch *search, MotleyMoveList *moves)
{
  g_autoptr (MotleyBoard) board = motley_board_copy (search->board);
  gsize length = motley_move_list_get_length (moves);

  if (motley_move_list_replay (moves, board, 0, length) != length)
    {
      g_critical ("A solver offered an opening with an illegal move");
      return;
    }

  g_mutex_lock (&search->lock);
  g_clear_pointer (&search->opening, motley_move_list_unref);
  search->opening = motley_move_list_ref (moves);
  publish_locked (search);
  g_mutex_unlock (&search->lock);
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
motley_search_report (MotleySearch *search, MotleyPhase phase, double fraction)
{
  if (search->parent != NULL)
    search = search->parent;

  g_mutex_lock (&search->lock);
  search->phase = phase;
  search->fraction = fraction;
  publish_locked (search);
  g_mutex_unlock (&search->lock);
}

typedef struct
{
  MotleyWorkFunc work;
  gpointer data;
  guint number;
  GThread *thread;
} Worker;

static gpointer
run_worker (gpointer data)
{
  Worker *worker = data;

  worker->work (worker->number, worker->data);
  return NULL;
}

void
motley_search_run_parallel (MotleySearch *search, MotleyWorkFunc work, gpointer data)
{
  guint n_threads = motley_search_get_n_threads (search);
  g_autofree Worker *workers = g_new (Worker, n_threads);

  for (guint i = 1; i < n_threads; i++)
    {
      workers[i] = (Worker){ work, data, i, NULL };
      workers[i].thread = g_thread_new ("motley-solver", run_worker, &workers[i]);
    }
  work (0, data);
  for (guint i = 1; i < n_threads; i++)
    g_thread_join (workers[i].thread);
}
