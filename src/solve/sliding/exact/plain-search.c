/* Iterative deepening (Korf, 1985) on one copy of the board for each thread.
 *
 * Moats are a far better bound than the running one, but cost as much as many steps. So they are
 * tried now and then, on the highest node of the path that has not passed them yet. That cuts off
 * whole subtrees where they work, and wastes a fixed share of the time where they do not.
 *
 * A shallow board's tree is long and lopsided, so it cannot be shared out in advance. Instead a
 * busy thread hands an idle one the untried moves of every second depth (Rao and Kumar, 1987). */

#include "solve/sliding/exact/plain-search.h"

#include <stdatomic.h>

#include "solve/sliding/exact/moats.h"

/* Effort is one for each step of the search, and one for each cell that the moats handle. */
#define EFFORT_BETWEEN_CHECKS 8192
#define MOAT_EFFORT_PER_STEP 4
#define NANOSECONDS_PER_EFFORT 18

/* For each cell of the board, a walker has a trail and moats. */
#define WALKER_BYTES_PER_CELL 21
#define WALKER_NANOSECONDS_PER_CELL 4

typedef struct
{
  guint16 estimate;
  guint8 untried; /* a bit for each way */
  MotleyWay way;  /* taken to the next frame */
} Frame;

/* A path from the root, and the branches off it that are still to be searched. */
typedef struct
{
  guint depth;
  guint n_passed; /* frames, from the root, that the moats allow */
  Frame frames[];
} Task;

/* What a thread keeps from iteration to iteration. It is made when first needed. */
typedef struct
{
  MotleyTrail trail;
  MotleyMoats *moats;
} Walker;

typedef struct
{
  const MotleyProof *proof;
  Walker *walkers; /* by thread */
  guint n_walkers;
  guint estimate;
  guint length;
  guint64 max_effort;
  _Atomic guint64 effort;
  _Atomic gboolean stopped;

  GMutex lock;
  GCond changed;
  GQueue tasks;
  guint n_busy;
  _Atomic guint n_idle;
} Crew;

static Task *
new_task (const Crew *crew)
{
  return g_malloc0 (sizeof (Task) + (crew->length + 1) * sizeof (Frame));
}

static Task *
split_task (const Crew *crew, Task *task)
{
  Task *half = new_task (crew);
  gboolean gives = TRUE;

  *half = *task;
  for (guint i = 0; i <= task->depth; i++)
    {
      half->frames[i] = task->frames[i];
      if (task->frames[i].untried == 0)
        continue;
      (gives ? task : half)->frames[i].untried = 0;
      gives = !gives;
    }
  return half;
}

static void
count_effort (Crew *crew, guint effort)
{
  crew->effort += effort;
  motley_work_count ((guint64) effort * NANOSECONDS_PER_EFFORT);
}

/* Returns whether to go on. */
static gboolean
check_in (Crew *crew, Task *task)
{
  if (crew->effort >= crew->max_effort || motley_proof_should_stop (crew->proof))
    crew->stopped = TRUE;
  if (crew->n_idle > 0 && !crew->stopped)
    {
      g_mutex_lock (&crew->lock);
      if (crew->tasks.length < crew->n_idle)
        g_queue_push_tail (&crew->tasks, split_task (crew, task));
      g_cond_signal (&crew->changed);
      g_mutex_unlock (&crew->lock);
    }
  return !crew->stopped;
}

static void
offer_path (Crew *crew, const Task *task)
{
  g_autofree MotleyWay *ways = g_new (MotleyWay, task->depth);

  for (guint i = 0; i < task->depth; i++)
    ways[i] = task->frames[i].way;
  motley_proof_offer (crew->proof, ways, task->depth);
  crew->stopped = TRUE;
}

/* Makes or unmakes moves of @task's path until the trail stands at depth @to. */
static void
follow_path (MotleyTrail *trail, const Task *task, guint from, guint to)
{
  for (; from > to; from--)
    motley_trail_undo (trail);
  for (; from < to; from++)
    motley_trail_slide (trail, task->frames[from].way);
}

static void
try_moats (Walker *walker, Task *task, guint length)
{
  guint depth = task->n_passed;

  follow_path (&walker->trail, task, task->depth, depth);
  if (motley_moats_rule_out (walker->moats, &walker->trail, length - depth))
    {
      task->frames[depth].untried = 0;
      task->depth = depth;
      return;
    }
  task->n_passed++;
  follow_path (&walker->trail, task, depth, task->depth);
}

/* Goes on to the next node that the running bound allows. FALSE, at the root, if none is left. */
static inline gboolean
step (MotleyTrail *trail, Task *task, guint length)
{
  guint all_ways = (1 << trail->box->n_ways) - 1;

  while (TRUE)
    {
      Frame *frame = &task->frames[task->depth];

      for (guint untried = frame->untried; untried != 0; untried &= untried - 1)
        {
          MotleyWay way = __builtin_ctz (untried);
          guint estimate;

          if (!motley_trail_can_slide (trail, way))
            continue;
          estimate = frame->estimate + motley_trail_get_change (trail, way);
          if (task->depth + estimate >= length)
            continue;

          frame->untried = untried & (untried - 1);
          frame->way = way;
          task->frames[++task->depth] = (Frame){ estimate, all_ways & ~(1 << (way ^ 1)), 0 };
          motley_trail_slide (trail, way);
          return TRUE;
        }

      if (task->depth == 0)
        return FALSE;
      task->n_passed = MIN (task->n_passed, task->depth);
      task->depth--;
      motley_trail_undo (trail);
    }
}

/* Leaves the trail at the root again, unless the crew stops. */
static void
run_task (Crew *crew, Walker *walker, Task *task)
{
  guint effort = 0, steps_until_moats = 0;

  follow_path (&walker->trail, task, 0, task->depth);
  while (step (&walker->trail, task, crew->length))
    {
      if (task->frames[task->depth].estimate == 0)
        {
          offer_path (crew, task);
          return;
        }
      if (steps_until_moats-- == 0)
        {
          try_moats (walker, task, crew->length);
          effort += motley_moats_get_effort (walker->moats);
          steps_until_moats = motley_moats_get_effort (walker->moats) / MOAT_EFFORT_PER_STEP;
        }
      if (++effort >= EFFORT_BETWEEN_CHECKS)
        {
          count_effort (crew, effort);
          effort = 0;
          if (!check_in (crew, task))
            return;
        }
    }
  count_effort (crew, effort);
}

static void
prepare_walker (Walker *walker, const MotleyBox *box)
{
  if (walker->moats != NULL)
    return;
  motley_trail_init (&walker->trail, box);
  walker->moats = motley_moats_new (box);
  motley_work_count ((guint64) box->n_cells * WALKER_NANOSECONDS_PER_CELL);
}

/* NULL once the iteration is over. */
static Task *
take_task_locked (Crew *crew)
{
  crew->n_idle++;
  while (crew->tasks.length == 0 && crew->n_busy > 0)
    g_cond_wait (&crew->changed, &crew->lock);
  crew->n_idle--;
  return g_queue_pop_head (&crew->tasks);
}

static void
work (guint thread, gpointer data)
{
  Crew *crew = data;
  Walker walker; /* a copy, so that threads share no cache line */
  Task *task;

  if (thread >= crew->n_walkers)
    return;
  walker = crew->walkers[thread];

  g_mutex_lock (&crew->lock);
  while ((task = take_task_locked (crew)) != NULL)
    {
      crew->n_busy++;
      g_mutex_unlock (&crew->lock);
      if (!crew->stopped)
        {
          prepare_walker (&walker, crew->proof->box);
          run_task (crew, &walker, task);
        }
      g_free (task);
      g_mutex_lock (&crew->lock);
      crew->n_busy--;
    }
  g_cond_broadcast (&crew->changed);
  g_mutex_unlock (&crew->lock);
  crew->walkers[thread] = walker;
}

static gboolean
run_iteration (guint length, gpointer data)
{
  Crew *crew = data;
  Task *root;

  crew->length = length;
  root = new_task (crew);
  root->frames[0] = (Frame){ crew->estimate, (1 << crew->proof->box->n_ways) - 1, 0 };
  g_queue_push_tail (&crew->tasks, root);
  if (crew->max_effort == G_MAXUINT64)
    motley_search_run_parallel (crew->proof->search, work, crew);
  else
    work (0, crew);
  return !crew->stopped;
}

/* Half of the memory stays with the board and its answers. */
static guint
count_walkers (const MotleyProof *proof)
{
  gsize most =
      motley_search_get_memory (proof->search) / 2 / WALKER_BYTES_PER_CELL / proof->box->n_cells;

  return MIN (most, motley_search_get_n_threads (proof->search));
}

static void
deepen (const MotleyProof *proof, guint64 max_effort)
{
  guint n_walkers = count_walkers (proof);
  g_autofree Walker *walkers = g_new0 (Walker, n_walkers);
  Crew crew = {
    .proof = proof, .walkers = walkers, .n_walkers = n_walkers, .max_effort = max_effort
  };
  guint64 estimate;

  if (n_walkers == 0)
    return;
  prepare_walker (&walkers[0], proof->box);
  estimate = motley_trail_estimate (&walkers[0].trail);
  motley_search_raise_bound (proof->search, estimate);
  crew.estimate = estimate;

  g_mutex_init (&crew.lock);
  g_cond_init (&crew.changed);
  motley_proof_deepen (proof, MOTLEY_PLAIN_SEARCH_MAX_LENGTH, run_iteration, &crew);
  g_cond_clear (&crew.changed);
  g_mutex_clear (&crew.lock);
  for (guint i = 0; i < n_walkers; i++)
    {
      motley_trail_clear (&walkers[i].trail);
      g_clear_pointer (&walkers[i].moats, motley_moats_free);
    }
}

void
motley_plain_search (const MotleyProof *proof)
{
  deepen (proof, G_MAXUINT64);
}

void
motley_plain_search_briefly (const MotleyProof *proof, guint max_effort)
{
  deepen (proof, max_effort);
}
