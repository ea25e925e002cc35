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
 * length, so an iteration that finds nothing proves that no answer is that short.
 *
 * Each iteration costs a hundred times the one before or more, and is widest in its first few
 * flips. Most answers pass those with slack to spare. So an iteration is tried first with two moves
 * held in reserve until a little deeper. Such a pass proves nothing, but it tends to find an
 * answer, if there is one, in a twentieth of the time. */

#include "solve/ksquare/exact/exact.h"

#include <stdatomic.h>
#include <string.h>

#define MAX_LENGTH 127      /* a slack must fit its byte */
#define SHARED_DEPTH 4      /* every thread walks the tree to here, and takes subtrees in turn */
#define NODES_PER_CHECK 512 /* also the least work that is worth starting threads for */
#define TIGHT_BATCH 6       /* look-ups that are made at once, where any may end the node */
#define NODES_PER_REPORT (1 << 17)
#define NANOSECONDS_PER_NODE 200
#define NANOSECONDS_PER_LOOK_UP 20

/* The reserve is first released this far below the mean depth of the last iteration's nodes, and
 * then ever sooner, until a pass takes so many times that iteration's nodes. Where the best answer
 * is only two moves longer, there may well be none to find. */
#define RESERVE_LEAD 2
#define RESERVE_PATIENCE 32
#define RESERVE_PATIENCE_AT_LAST 4
#define MIN_NODES_FOR_RESERVE 200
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
  gboolean has_thirds;
  MotleyPart owners[N_KERNEL_BANDS][MOTLEY_MAX_BAND_PARTITIONS]; /* the part that has each band */
  MotleyPosition starts[2];
  guint n_starts;

  guint length;
  guint reserve_depth; /* two moves are held back until here; 0 if none are */
  guint n_subtrees;    /* 0 unless they were counted, to show progress */
  atomic_uint next_subtree;
  _Atomic guint64 n_nodes, total_depth; /* of the latest pass */
  atomic_bool halted;
} Job;

typedef struct
{
  Job *job;
  MotleyPosition position;
  guint8 path[MAX_LENGTH];
  Bounds bounds[MAX_LENGTH + 1];
  guint64 n_nodes, total_depth;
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

/* Looks up the @owners of a band that has moved, for @count @chosen partitions, and returns the
 * descents that these all share. Every entry is requested before any is read, so that the waits for
 * memory overlap. */
G_ALWAYS_INLINE static inline MotleyFlips
look_up_parts (const Walker *walker,
               const MotleyPart *owners,
               const guint8 *chosen,
               guint count,
               Bounds *bounds,
               gboolean has_third)
{
  MotleyBandPatternPlace places[MOTLEY_MAX_BAND_PARTITIONS];
  MotleyFlips shared = G_MAXUINT64;

  for (guint i = 0; i < count; i++)
    {
      places[i] = motley_part_find (&owners[chosen[i]], &walker->position, has_third);
      __builtin_prefetch (places[i].entry);
    }
  for (guint i = 0; i < count; i++)
    {
      const MotleyPart *part = &owners[chosen[i]];
      guint descents = motley_band_pattern_read (places[i]).descents;

      bounds->descents[chosen[i]] = (bounds[-1].descents[chosen[i]] & ~part->flips) |
                                    motley_part_spread_flips (part, descents, has_third);
      shared &= bounds->descents[chosen[i]];
    }
  return shared;
}

static MotleyFlips
measure_again (
    Walker *walker, const MotleyPart *owners, const guint8 *chosen, guint count, Bounds *bounds)
{
  motley_work_count (count * NANOSECONDS_PER_LOOK_UP);
  return walker->job->has_thirds ? look_up_parts (walker, owners, chosen, count, bounds, TRUE)
                                 : look_up_parts (walker, owners, chosen, count, bounds, FALSE);
}

/* Works out the bounds after @flip, which has been made, and returns the flips that may follow. At
 * a dead end the bounds are left unfinished. */
static MotleyFlips
update_bounds (Walker *walker, guint depth, guint flip)
{
  const Job *job = walker->job;
  const Bounds *before = &walker->bounds[depth - 1];
  Bounds *after = &walker->bounds[depth];
  int released = depth == job->reserve_depth ? 2 : 0;
  const MotleyPart *owners = job->owners[flip / 2];
  MotleyFlips allowed = job->kernel->movable & get_successors (flip);
  guint8 tight[MOTLEY_MAX_BAND_PARTITIONS], loose[MOTLEY_MAX_BAND_PARTITIONS];
  guint n_partitions = job->n_partitions, n_tight = 0, n_loose = 0;

  for (guint i = 0; i < n_partitions; i++)
    {
      int slack = before->slack[i] + released - 2 * (int) (~before->descents[i] >> flip & 1);

      after->slack[i] = slack;
      tight[n_tight] = loose[n_loose] = i;
      n_tight += slack == 0;
      n_loose += slack != 0;
    }

  /* The parts that did not move need no look-up. */
  for (guint i = 0; i < n_tight; i++)
    allowed &= before->descents[tight[i]] | owners[tight[i]].flips;

  for (guint i = 0; i < n_tight && allowed != 0; i += TIGHT_BATCH)
    allowed &= measure_again (walker, owners, &tight[i], MIN (TIGHT_BATCH, n_tight - i), after);
  if (allowed != 0)
    measure_again (walker, owners, loose, n_loose, after);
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
check_in (const Walker *walker)
{
  Job *job = walker->job;

  if (motley_search_should_stop (job->search) || motley_deadline_has_passed (&job->deadline))
    job->halted = TRUE;
  else if (job->n_subtrees > 0 && walker->n_nodes % NODES_PER_REPORT == 0)
    motley_search_report (job->search, MOTLEY_PHASE_PROVING,
                          MIN (1, (double) job->next_subtree / job->n_subtrees));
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

      if (++walker->n_nodes % NODES_PER_CHECK == 0)
        check_in (walker);
      walker->total_depth += depth;

      motley_work_count (NANOSECONDS_PER_NODE);
      walker->path[depth] = flip;
      make_flip (walker, flip);
      if (depth + 1 == job->length)
        offer_if_solved (walker);
      else
        descend (walker, depth + 1, update_bounds (walker, depth + 1, flip));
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

      bound += job->reserve_depth > 0 ? 2 : 0;
      if (bound > job->length)
        return;
      bounds->slack[i] = job->length - bound;
      if (bounds->slack[i] == 0)
        allowed &= bounds->descents[i];
    }
  descend (walker, 0, allowed);
}

/* Returns how many subtrees it passed. Unless @takes_any, it enters none of them. */
static guint
walk_starts (Job *job, gboolean takes_any)
{
  g_autofree Walker *walker = g_new (Walker, 1);

  walker->job = job;
  walker->n_nodes = walker->total_depth = walker->subtrees_passed = 0;
  walker->subtree_taken = takes_any ? 0 : G_MAXUINT;
  for (guint i = 0; i < job->n_starts; i++)
    walk_from (walker, &job->starts[i]);
  job->n_nodes += walker->n_nodes;
  job->total_depth += walker->total_depth;
  return walker->subtrees_passed;
}

static void
walk (guint thread G_GNUC_UNUSED, gpointer job)
{
  walk_starts (job, TRUE);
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
run_pass (Job *job, guint reserve_depth)
{
  guint64 n_before = job->n_nodes;

  job->reserve_depth = reserve_depth;
  job->n_subtrees = 0;
  if (reserve_depth == 0 && n_before >= NODES_PER_REPORT)
    job->n_subtrees = walk_starts (job, FALSE);

  job->n_nodes = 0;
  job->total_depth = 0;
  job->next_subtree = 0;
  if (n_before < NODES_PER_CHECK)
    walk (0, job);
  else
    motley_search_run_parallel (job->search, walk, job);
  if (job->n_subtrees > 0)
    motley_search_report (job->search, MOTLEY_PHASE_PROVING, -1);
}

/* The job's counts are those of the last iteration. */
static void
try_with_reserve (Job *job)
{
  gboolean is_last = job->length + 2 >= motley_search_get_best_length (job->search);
  guint64 enough = (is_last ? RESERVE_PATIENCE_AT_LAST : RESERVE_PATIENCE) * job->n_nodes;
  guint depth = job->total_depth / job->n_nodes + 1 + RESERVE_LEAD;

  for (depth = MIN (depth, job->length - 1); depth > 1 && job->n_nodes < enough && !job->halted;
       depth--)
    run_pass (job, depth);
}

static void
deepen (Job *job)
{
  guint64 bound = motley_search_get_bound (job->search);

  /* It begins with a length that is ruled out already, to learn the shape of the tree. */
  bound += (bound + motley_orbit_grid_get_length_parity (job->kernel->grid)) % 2;
  for (job->length = MIN (bound > 2 ? bound - 2 : bound, MAX_LENGTH + 1);
       job->length <= MAX_LENGTH && job->length < motley_search_get_best_length (job->search);
       job->length += 2)
    {
      if (job->n_nodes >= MIN_NODES_FOR_RESERVE)
        try_with_reserve (job);
      if (!job->halted)
        run_pass (job, 0);
      if (job->halted)
        return;
      motley_search_raise_bound (job->search, MIN (job->length + 2, job->kernel->complete_below));
    }
}

gboolean
motley_exact_search (const MotleyKernel *kernel,
                     MotleyPartSize size,
                     MotleySearch *search,
                     double seconds)
{
  MotleyDeadline deadline = motley_search_allow (search, seconds);
  g_auto (MotleyBandPatternSet) patterns = { 0 };
  MotleyPartSize fitted = motley_part_size_fit (size, search);
  g_autoptr (GArray) partitions =
      motley_band_partitions_choose (kernel->grid, fitted, &patterns, search);
  g_autofree Job *job = g_new0 (Job, 1);

  if (partitions == NULL)
    return FALSE;

  job->kernel = kernel;
  job->search = search;
  job->deadline = deadline;
  job->partitions = (const MotleyBandPartition *) partitions->data;
  job->n_partitions = partitions->len;
  job->has_thirds = fitted == MOTLEY_PARTS_HUGE;
  list_owners (job);
  list_starts (job);

  motley_search_report (search, MOTLEY_PHASE_PROVING, -1);
  if (job->n_starts > 0)
    deepen (job);
  return TRUE;
}
