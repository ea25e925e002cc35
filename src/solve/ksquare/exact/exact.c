/* Shortest answers, by iterative-deepening A* on the kernel of the board (kernel.c).
 *
 * The orbits where some row bands cross some column bands are a smaller puzzle, whose distances a
 * table holds (pattern.c). Sub-grids that share no band share no flip, so their distances add, and
 * each partition of the bands gives a lower bound (partition.c).
 *
 * A partition's slack is the moves left less its bound. A flip either lowers the bound and keeps
 * the slack, or raises it and costs two. So the only flips worth making are those that every
 * partition without slack names as descents, and a dead end is usually known after a few look-ups.
 * Parallel flips commute, so a run of them is tried in ascending order only. Neither rule loses a
 * length, so an iteration that finds nothing proves that no answer is that short. */

#include "solve/ksquare/exact/exact.h"

#include <stdatomic.h>
#include <string.h>

#define MAX_LENGTH 127      /* a slack must fit its byte */
#define SHARED_DEPTH 4      /* every thread walks the tree to here, and takes subtrees in turn */
#define NODES_PER_CHECK 512 /* also the least work that is worth starting threads for */
#define N_KERNEL_BANDS (2 * MOTLEY_KERNEL_MAX_BANDS)

typedef struct
{
  MotleyFlips descents[MOTLEY_MAX_BAND_PARTITIONS];
  gint8 slack[MOTLEY_MAX_BAND_PARTITIONS];
} Bounds;

typedef struct
{
  const MotleyKernel *kernel;
  MotleySearch *search;
  MotleyDeadline deadline;
  const MotleyBandPartition *partitions;
  guint n_partitions;
  MotleyPart owners[N_KERNEL_BANDS][MOTLEY_MAX_BAND_PARTITIONS]; /* the part that has each band */
  MotleyPosition starts[2];
  guint n_starts;

  guint length;
  atomic_uint next_subtree;
  _Atomic guint64 n_nodes;
  atomic_bool halted;
} Job;

typedef struct
{
  Job *job;
  MotleyPosition position;
  guint8 path[MAX_LENGTH];
  Bounds bounds[MAX_LENGTH + 1];
  guint64 n_nodes;
  guint subtrees_passed, subtree_taken;
} Walker;

static void
make_flip (Walker *walker, guint flip)
{
  const MotleyOrbitGrid *grid = walker->job->kernel->grid;
  MotleyPosition *position = &walker->position;
  guint lines = flip / N_KERNEL_BANDS, band = flip % N_KERNEL_BANDS / 2, n_bands = grid->n_bands;
  const MotleyOrbit *as_row = motley_orbit_grid_get_effect (grid, MOTLEY_ROWS, band, flip % 2);
  const MotleyOrbit *as_column =
      motley_orbit_grid_get_effect (grid, MOTLEY_COLUMNS, band, flip % 2);

  for (guint across = 0; across < n_bands; across++)
    {
      position->orbits[lines][across][band] = as_row[position->orbits[lines][across][band]];
      position->orbits[!lines][band][across] = as_column[position->orbits[!lines][band][across]];
    }
  position->odd[lines][band] ^= 1;
}

static MotleyFlips
get_successors (guint flip)
{
  MotleyFlips up_to_flip = G_MAXUINT64 >> (63 - flip);

  return ~up_to_flip | (flip >= N_KERNEL_BANDS ? G_MAXUINT32 : 0);
}

static inline void
measure_again (const MotleyPart *part, const MotleyPosition *position, MotleyFlips *descents)
{
  MotleyFlips kept = *descents & ~part->flips;

  motley_part_measure (part, position, &kept);
  *descents = kept;
}

/* Works out the bounds after @flip, which has been made, and returns the flips that may follow. At
 * a dead end the bounds are left unfinished. */
static MotleyFlips
update_bounds (Walker *walker, const Bounds *before, Bounds *after, guint flip)
{
  const Job *job = walker->job;
  const MotleyPart *owners = job->owners[flip / 2];
  MotleyFlips allowed = job->kernel->movable & get_successors (flip);
  guint8 tight[MOTLEY_MAX_BAND_PARTITIONS], loose[MOTLEY_MAX_BAND_PARTITIONS];
  guint n_partitions = job->n_partitions, n_tight = 0, n_loose = 0;

  for (guint i = 0; i < n_partitions; i++)
    {
      int slack = before->slack[i] - 2 * (int) (~before->descents[i] >> flip & 1);

      after->slack[i] = slack;
      tight[n_tight] = loose[n_loose] = i;
      n_tight += slack == 0;
      n_loose += slack != 0;
    }

  /* The parts that did not move need no look-up. */
  for (guint i = 0; i < n_tight; i++)
    allowed &= before->descents[tight[i]] | owners[tight[i]].flips;

  for (guint i = 0; i < n_tight && allowed != 0; i++)
    {
      after->descents[tight[i]] = before->descents[tight[i]];
      measure_again (&owners[tight[i]], &walker->position, &after->descents[tight[i]]);
      allowed &= after->descents[tight[i]];
    }
  for (guint i = 0; i < n_loose && allowed != 0; i++)
    {
      after->descents[loose[i]] = before->descents[loose[i]];
      measure_again (&owners[loose[i]], &walker->position, &after->descents[loose[i]]);
    }
  return allowed;
}

static void
offer_if_solved (Walker *walker)
{
  static const MotleyPosition solved;
  Job *job = walker->job;
  g_autoptr (MotleyMoveList) moves = NULL;

  if (memcmp (&walker->position, &solved, sizeof solved) != 0)
    return;

  moves = motley_move_list_new (&motley_ksquare_rules);
  for (guint i = 0; i < job->length; i++)
    motley_move_list_push (moves, job->kernel->moves[walker->path[i]]);
  job->halted = TRUE;
  motley_search_offer (job->search, moves);
}

static gboolean
takes_subtree (Walker *walker)
{
  if (walker->subtree_taken < ++walker->subtrees_passed)
    walker->subtree_taken = ++walker->job->next_subtree;
  return walker->subtree_taken == walker->subtrees_passed;
}

static void
descend (Walker *walker, guint depth, MotleyFlips allowed)
{
  Job *job = walker->job;

  if (depth == SHARED_DEPTH && !takes_subtree (walker))
    return;

  for (; allowed != 0 && !atomic_load_explicit (&job->halted, memory_order_relaxed);
       allowed &= allowed - 1)
    {
      guint flip = __builtin_ctzll (allowed);

      if (++walker->n_nodes % NODES_PER_CHECK == 0 &&
          (motley_search_should_stop (job->search) || motley_deadline_has_passed (&job->deadline)))
        job->halted = TRUE;

      walker->path[depth] = flip;
      make_flip (walker, flip);
      if (depth + 1 == job->length)
        offer_if_solved (walker);
      else
        descend (walker, depth + 1,
                 update_bounds (walker, &walker->bounds[depth], &walker->bounds[depth + 1], flip));
      make_flip (walker, flip);
    }
}

static void
walk_from (Walker *walker, const MotleyPosition *start)
{
  const Job *job = walker->job;
  Bounds *bounds = &walker->bounds[0];
  MotleyFlips allowed = job->kernel->movable;

  walker->position = *start;
  for (guint i = 0; i < job->n_partitions; i++)
    {
      guint bound =
          motley_band_partition_measure (&job->partitions[i], start, &bounds->descents[i]);

      if (bound > job->length)
        return;
      bounds->slack[i] = job->length - bound;
      if (bounds->slack[i] == 0)
        allowed &= bounds->descents[i];
    }
  descend (walker, 0, allowed);
}

static void
walk (guint thread G_GNUC_UNUSED, gpointer data)
{
  Job *job = data;
  g_autofree Walker *walker = g_new (Walker, 1);

  walker->job = job;
  walker->n_nodes = walker->subtrees_passed = walker->subtree_taken = 0;
  for (guint i = 0; i < job->n_starts; i++)
    walk_from (walker, &job->starts[i]);
  job->n_nodes += walker->n_nodes;
}

static void
list_owners (Job *job)
{
  for (guint i = 0; i < job->n_partitions; i++)
    for (guint j = 0; j < job->partitions[i].n_parts; j++)
      for (guint band = 0; band < N_KERNEL_BANDS; band++)
        if (job->partitions[i].parts[j].flips >> 2 * band & 1)
          job->owners[band][i] = job->partitions[i].parts[j];
}

/* Even k has two ways to share out the bands' parities, but a band that stays still is even. */
static void
list_starts (Job *job)
{
  const MotleyOrbitGrid *grid = job->kernel->grid;

  for (guint opposite = 0; opposite < 2 - grid->k % 2; opposite++)
    {
      MotleyPosition *start = &job->starts[job->n_starts];
      gboolean possible = TRUE;

      motley_position_init (start, grid, opposite);
      for (guint lines = 0; lines < 2; lines++)
        for (guint band = 0; band < grid->n_bands; band++)
          possible &= !start->odd[lines][band] ||
                      (job->kernel->movable >> motley_kernel_get_flip (lines, band, FALSE) & 1);
      job->n_starts += possible;
    }
}

static void
deepen (Job *job)
{
  guint64 bound = motley_search_get_bound (job->search);

  bound += (bound + motley_orbit_grid_get_length_parity (job->kernel->grid)) % 2;
  for (job->length = MIN (bound, MAX_LENGTH + 1);
       job->length <= MAX_LENGTH && job->length < motley_search_get_best_length (job->search);
       job->length += 2)
    {
      job->next_subtree = 0;
      if (job->n_nodes < NODES_PER_CHECK)
        walk (0, job);
      else
        motley_search_run_parallel (job->search, walk, job);
      if (job->halted)
        return;
      motley_search_raise_bound (job->search, MIN (job->length + 2, job->kernel->complete_below));
    }
}

void
motley_exact_search (const MotleyKernel *kernel,
                     MotleyPartSize size,
                     MotleySearch *search,
                     double seconds)
{
  MotleyDeadline deadline = motley_search_allow (search, seconds);
  g_auto (MotleyBandPatternSet) patterns = { 0 };
  g_autoptr (GArray) partitions =
      motley_band_partitions_choose (kernel->grid, size, &patterns, search);
  g_autofree Job *job = g_new0 (Job, 1);

  if (partitions == NULL)
    return;

  job->kernel = kernel;
  job->search = search;
  job->deadline = deadline;
  job->partitions = (const MotleyBandPartition *) partitions->data;
  job->n_partitions = partitions->len;
  list_owners (job);
  list_starts (job);

  motley_search_report (search, MOTLEY_STAGE_PROVING, -1);
  if (job->n_starts > 0)
    deepen (job);
}
