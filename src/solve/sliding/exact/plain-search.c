/* Iterative deepening (Korf, 1985) on one copy of the board for each thread.
 *
 * A shallow board's tree is long and lopsided, so it cannot be shared out in advance. Instead a
 * busy thread hands an idle one the untried moves of every second depth (Rao and Kumar, 1987). */

#include "solve/sliding/exact/plain-search.h"

#include <stdatomic.h>

#include "solve/sliding/exact/trail.h"

#define STEPS_BETWEEN_CHECKS 2048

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
  Frame frames[];
} Task;

typedef struct
{
  const MotleyProof *proof;
  MotleyTrail *trails; /* by thread; made when first needed */
  guint estimate;
  guint length;
  guint64 max_steps;
  _Atomic guint64 n_steps;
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
split_task (const Crew *crew, Frame *frames, guint depth)
{
  Task *task = new_task (crew);
  gboolean gives = TRUE;

  task->depth = depth;
  for (guint i = 0; i <= depth; i++)
    {
      task->frames[i] = frames[i];
      if (frames[i].untried == 0)
        continue;
      (gives ? frames : task->frames)[i].untried = 0;
      gives = !gives;
    }
  return task;
}

/* Returns whether to go on. */
static gboolean
check_in (Crew *crew, Frame *frames, guint depth)
{
  if (crew->n_steps >= crew->max_steps || motley_proof_should_stop (crew->proof))
    crew->stopped = TRUE;
  if (crew->n_idle > 0 && !crew->stopped)
    {
      g_mutex_lock (&crew->lock);
      if (crew->tasks.length < crew->n_idle)
        g_queue_push_tail (&crew->tasks, split_task (crew, frames, depth));
      g_cond_signal (&crew->changed);
      g_mutex_unlock (&crew->lock);
    }
  return !crew->stopped;
}

static void
offer_path (Crew *crew, const Frame *frames, guint length)
{
  g_autofree MotleyWay *ways = g_new (MotleyWay, length);

  for (guint i = 0; i < length; i++)
    ways[i] = frames[i].way;
  motley_proof_offer (crew->proof, ways, length);
  crew->stopped = TRUE;
}

/* Leaves @trail at the root again, unless the crew stops. */
static void
run_task (Crew *crew, MotleyTrail *trail, Task *task)
{
  guint all_ways = (1 << trail->box->n_ways) - 1, length = crew->length;
  guint depth = task->depth, n_steps = 0;
  Frame *frames = task->frames;

  for (guint i = 0; i < depth; i++)
    motley_trail_slide (trail, frames[i].way);

  while (depth > 0 || frames[0].untried != 0)
    {
      Frame *frame = &frames[depth];
      guint estimate;

      if (frame->untried == 0)
        {
          motley_trail_slide (trail, frames[--depth].way ^ 1);
          continue;
        }
      frame->way = __builtin_ctz (frame->untried);
      frame->untried &= frame->untried - 1;
      if (!motley_trail_can_slide (trail, frame->way))
        continue;
      estimate = frame->estimate + motley_trail_get_change (trail, frame->way);
      if (depth + estimate >= length)
        continue;

      motley_trail_slide (trail, frame->way);
      frames[++depth] = (Frame){ estimate, all_ways & ~(1 << (frame->way ^ 1)), 0 };
      if (estimate == 0)
        {
          offer_path (crew, frames, depth);
          return;
        }
      if (++n_steps == STEPS_BETWEEN_CHECKS)
        {
          crew->n_steps += n_steps;
          n_steps = 0;
          if (!check_in (crew, frames, depth))
            return;
        }
    }
  crew->n_steps += n_steps;
}

/* NULL once the round is over. */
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
  MotleyTrail trail = crew->trails[thread]; /* a copy, so that threads share no cache line */
  Task *task;

  g_mutex_lock (&crew->lock);
  while ((task = take_task_locked (crew)) != NULL)
    {
      crew->n_busy++;
      g_mutex_unlock (&crew->lock);
      if (trail.tiles == NULL)
        motley_trail_init (&trail, crew->proof->box);
      if (!crew->stopped)
        run_task (crew, &trail, task);
      g_free (task);
      g_mutex_lock (&crew->lock);
      crew->n_busy--;
    }
  g_cond_broadcast (&crew->changed);
  g_mutex_unlock (&crew->lock);
  crew->trails[thread] = trail;
}

static gboolean
run_round (guint length, gpointer data)
{
  Crew *crew = data;
  Task *root;

  crew->length = length;
  root = new_task (crew);
  root->frames[0] = (Frame){ crew->estimate, (1 << crew->proof->box->n_ways) - 1, 0 };
  g_queue_push_tail (&crew->tasks, root);
  if (crew->max_steps == G_MAXUINT64)
    motley_search_run_parallel (crew->proof->search, work, crew);
  else
    work (0, crew);
  return !crew->stopped;
}

static void
deepen (const MotleyProof *proof, guint64 max_steps)
{
  guint n_threads = motley_search_get_n_threads (proof->search);
  g_autofree MotleyTrail *trails = g_new0 (MotleyTrail, n_threads);
  Crew crew = { .proof = proof, .trails = trails, .max_steps = max_steps };
  guint64 estimate;

  motley_trail_init (&trails[0], proof->box);
  estimate = motley_trail_estimate (&trails[0]);
  motley_search_raise_bound (proof->search, estimate);
  crew.estimate = estimate;

  g_mutex_init (&crew.lock);
  g_cond_init (&crew.changed);
  motley_proof_deepen (proof, MOTLEY_PLAIN_SEARCH_MAX_LENGTH, run_round, &crew);
  g_cond_clear (&crew.changed);
  g_mutex_clear (&crew.lock);
  for (guint i = 0; i < n_threads; i++)
    motley_trail_clear (&trails[i]);
}

void
motley_plain_search (const MotleyProof *proof)
{
  deepen (proof, G_MAXUINT64);
}

void
motley_plain_search_briefly (const MotleyProof *proof, guint max_steps)
{
  deepen (proof, max_steps);
}
