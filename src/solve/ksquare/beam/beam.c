/* Beam search: short answers for boards a little beyond proof, and for light scrambles.
 *
 * It goes breadth first, and keeps only the least disordered states of each level (disorder.c). The
 * width follows the clock, so that the beam ends as its time does. Disorder is zero for the solved
 * grid alone, so a beam that reaches zero has an answer. It proves nothing and may stall;
 * commutators, which solve any grid, then finish from the best state that it met.
 *
 * Threads run beams of their own, and all break ties differently. Every other one solves the
 * inverse grid. A flip undoes itself, so an answer to the inverse, played backwards, is an answer
 * to the grid. */

#include "solve/ksquare/beam/beam.h"

#include <math.h>
#include <string.h>

#include "core/random.h"
#include "solve/attempts.h"
#include "solve/ksquare/beam/disorder.h"
#include "solve/ksquare/commutators.h"

#define MIN_WIDTH 16
#define STATES_PER_CHECK 64
#define PATIENCE 24 /* levels without a new least disorder */
#define SEEN_SIZE ((gsize) 1 << 18)
#define MAX_MEMORY ((gsize) 128 << 20)
#define NO_STEP G_MAXUINT32
#define NANOSECONDS_PER_FLIP 8
#define NANOSECONDS_PER_CHILD 200

G_STATIC_ASSERT (MOTLEY_DISORDER_BEAM_MAX_SIDE <= 2 * MOTLEY_DISORDER_MAX_BANDS);

typedef struct
{
  const MotleyOrbitGrid *grid;
  const MotleyDisorder *measure;
  MotleySearch *search;
  MotleyDeadline deadline;
  guint64 seed;
  guint max_width;
} Job;

typedef struct
{
  guint64 rank; /* the disorder, and below it a random tie-break */
  guint64 hash;
  guint32 parent; /* in the level before */
  guint32 flip;
} Child;

/* How a state was reached. */
typedef struct
{
  guint32 previous, flip;
} Step;

typedef struct
{
  const Job *job;
  MotleyOrbitGrid *grid;
  gsize state_size;
  MotleyRandom random;
  guint64 band_keys[2][MOTLEY_DISORDER_MAX_BANDS], orbit_keys[MOTLEY_N_ORBITS];

  guint8 *states, *next_states;
  guint64 *hashes;
  guint n_states;
  GArray *steps; /* of every level, the latest last */

  Child *children; /* a heap, with the worst on top */
  guint n_children, width;
  guint64 *seen; /* hashes; one that is overwritten is forgotten */
  gsize seen_mask;
} Beam;

/* What @flip adds to the hash of @state. With @result, a copy of @state, it also makes the flip. */
static inline guint64
trace_flip (const Beam *beam, const guint8 *state, guint flip, guint8 *result)
{
  gsize n = beam->grid->n_bands, band = flip / 2 % n;
  MotleyLineSet lines = flip >= 2 * n ? MOTLEY_COLUMNS : MOTLEY_ROWS;
  const MotleyOrbit *effect = motley_orbit_grid_get_effect (beam->grid, lines, band, flip % 2);
  gsize at = lines == MOTLEY_ROWS ? band * n : band, stride = lines == MOTLEY_ROWS ? 1 : n;
  guint64 change = 0;

  for (guint across = 0; across < n; across++, at += stride)
    {
      change += beam->band_keys[!lines][across] *
                (beam->orbit_keys[effect[state[at]]] - beam->orbit_keys[state[at]]);
      if (result != NULL)
        result[at] = effect[state[at]];
    }

  /* Past a column's orbits lies its parity. */
  if (lines == MOTLEY_COLUMNS)
    {
      change += state[at] ? -1 : 1;
      if (result != NULL)
        result[at] = !state[at];
    }
  return change * beam->band_keys[lines][band];
}

static void
remove_worst (Beam *beam)
{
  Child *heap = beam->children, last = heap[--beam->n_children];
  guint at = 0;

  for (guint below = 1; below < beam->n_children; at = below, below = 2 * at + 1)
    {
      below += below + 1 < beam->n_children && heap[below + 1].rank > heap[below].rank;
      if (heap[below].rank <= last.rank)
        break;
      heap[at] = heap[below];
    }
  heap[at] = last;
}

static void
add_child (Beam *beam, Child child)
{
  Child *heap = beam->children;
  guint at;

  if (beam->n_children == beam->width)
    remove_worst (beam);
  for (at = beam->n_children++; at > 0 && heap[(at - 1) / 2].rank < child.rank; at = (at - 1) / 2)
    heap[at] = heap[(at - 1) / 2];
  heap[at] = child;
}

static void
expand (Beam *beam, guint parent)
{
  const guint8 *state = &beam->states[parent * beam->state_size];
  guint32 disorders[4 * MOTLEY_DISORDER_MAX_BANDS], tie_break = motley_random_next (&beam->random);

  motley_disorder_weigh_flips (beam->job->measure, state, disorders);
  motley_work_count (4 * beam->grid->n_bands * NANOSECONDS_PER_FLIP);
  for (guint flip = 0; flip < 4 * beam->grid->n_bands; flip++)
    {
      Child child = { (guint64) disorders[flip] << 32 | tie_break, 0, parent, flip };
      guint64 *seen;

      if (beam->n_children == beam->width && child.rank >= beam->children[0].rank)
        continue;
      motley_work_count (NANOSECONDS_PER_CHILD);
      child.hash = beam->hashes[parent] + trace_flip (beam, state, flip, NULL);
      seen = &beam->seen[child.hash >> 32 & beam->seen_mask];
      if (*seen != child.hash)
        add_child (beam, child);
      *seen = child.hash;
    }
}

static gboolean
should_stop (const Beam *beam, guint n_done)
{
  return n_done % STATES_PER_CHECK == 0 && motley_search_should_stop (beam->job->search);
}

/* Replaces the states by their best children. FALSE if there are none, or the search should stop.
 */
static gboolean
advance (Beam *beam)
{
  guint first_step = beam->steps->len - beam->n_states;
  guint8 *parents = beam->states;

  beam->n_children = 0;
  for (guint parent = 0; parent < beam->n_states; parent++)
    {
      if (should_stop (beam, parent))
        return FALSE;
      expand (beam, parent);
    }

  for (guint i = 0; i < beam->n_children; i++)
    {
      const Child *child = &beam->children[i];
      const guint8 *parent = &parents[child->parent * beam->state_size];
      guint8 *state = memcpy (&beam->next_states[i * beam->state_size], parent, beam->state_size);
      Step step = { first_step + child->parent, child->flip };

      if (should_stop (beam, i))
        return FALSE;
      trace_flip (beam, parent, child->flip, state);
      beam->hashes[i] = child->hash;
      g_array_append_val (beam->steps, step);
    }
  beam->states = beam->next_states;
  beam->next_states = parents;
  beam->n_states = beam->n_children;
  return beam->n_states > 0;
}

/* Shares the time left among the levels that an answer like the best so far would still take. */
static guint
choose_width (const Beam *beam, guint level, double seconds_per_state)
{
  const Job *job = beam->job;
  double levels_left = (double) motley_search_get_best_length (job->search) - level;
  double width =
      motley_deadline_get_left (&job->deadline) / MAX (levels_left, 4) / seconds_per_state;

  return CLAMP (width, MIN_WIDTH, job->max_width);
}

/* Returns the last step to the least disordered state met. */
static guint32
run_levels (Beam *beam)
{
  MotleyDeadline run = motley_deadline_within (&beam->job->deadline, INFINITY);
  guint32 least = G_MAXUINT32, best_step = 0;

  beam->width = MIN_WIDTH;
  for (guint level = 1, stalled = 0;
       least > 0 && stalled < PATIENCE &&
       level < motley_search_get_best_length (beam->job->search) && advance (beam);
       level++, stalled++)
    {
      for (guint i = 0; i < beam->n_children; i++)
        if (beam->children[i].rank >> 32 < least)
          {
            least = beam->children[i].rank >> 32;
            best_step = beam->steps->len - beam->n_children + i;
            stalled = 0;
          }
      beam->width =
          choose_width (beam, level, (motley_deadline_get_spent (&run) + 1e-6) / beam->steps->len);
    }
  return best_step;
}

/* A hash counts from the first start. The second differs in every column band's parity. */
static void
add_start (Beam *beam, gboolean opposite)
{
  guint8 *state = &beam->states[beam->n_states * beam->state_size];
  const guint8 *odd = &state[beam->state_size - beam->grid->n_bands];
  Step step = { NO_STEP, 0 };
  guint64 hash = 0;

  motley_disorder_read_state (beam->grid, opposite, state);
  for (guint band = 0; band < beam->grid->n_bands; band++)
    hash += odd[band] * beam->band_keys[MOTLEY_COLUMNS][band];
  beam->hashes[beam->n_states++] = hash;
  g_array_append_val (beam->steps, step);
}

static Beam *
new_beam (const Job *job, guint number, gboolean inverse)
{
  Beam *beam = g_new0 (Beam, 1);
  guint capacity = job->max_width;

  beam->job = job;
  beam->grid = motley_orbit_grid_copy (job->grid);
  if (inverse)
    motley_orbit_grid_invert (beam->grid);
  beam->state_size = motley_disorder_get_state_size (beam->grid);

  beam->random = motley_random_from_seed (job->seed << 16 | number);
  for (guint i = 0; i < 2 * beam->grid->n_bands; i++)
    beam->band_keys[i % 2][i / 2] = motley_random_next (&beam->random) | 1;
  for (guint orbit = 0; orbit < MOTLEY_N_ORBITS; orbit++)
    beam->orbit_keys[orbit] = motley_random_next (&beam->random);

  beam->states = g_malloc_n (capacity, beam->state_size);
  beam->next_states = g_malloc_n (capacity, beam->state_size);
  beam->hashes = g_new (guint64, capacity);
  beam->children = g_new (Child, capacity);
  beam->steps = g_array_new (FALSE, FALSE, sizeof (Step));
  beam->seen_mask = MIN (SEEN_SIZE, (gsize) 256 << g_bit_storage (capacity)) - 1;
  beam->seen = g_new0 (guint64, beam->seen_mask + 1);

  for (guint opposite = 0; opposite < 2 - beam->grid->k % 2; opposite++)
    add_start (beam, opposite);
  return beam;
}

static void
free_beam (Beam *beam)
{
  motley_orbit_grid_free (beam->grid);
  g_free (beam->states);
  g_free (beam->next_states);
  g_free (beam->hashes);
  g_free (beam->children);
  g_array_unref (beam->steps);
  g_free (beam->seen);
  g_free (beam);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Beam, free_beam)

static MotleyMoveList *
reverse (const MotleyMoveList *moves)
{
  MotleyMoveList *reversed = motley_move_list_new (&motley_ksquare_rules);

  for (gsize i = motley_move_list_get_length (moves); i-- > 0;)
    motley_move_list_push (reversed, motley_move_list_get (moves, i));
  return reversed;
}

/* Makes the flips up to @last on the beam's grid, and returns them. */
static MotleyMoveList *
retrace (Beam *beam, guint32 last)
{
  g_autoptr (MotleyMoveList) backwards = motley_move_list_new (&motley_ksquare_rules);
  const Step *steps = (const Step *) beam->steps->data;
  guint n = beam->grid->n_bands;

  for (const Step *step = &steps[last]; step->previous != NO_STEP; step = &steps[step->previous])
    motley_move_list_push (backwards,
                           motley_orbit_grid_get_move (beam->grid, step->flip / 2 / n,
                                                       step->flip / 2 % n, step->flip % 2));
  for (gsize i = motley_move_list_get_length (backwards); i-- > 0;)
    motley_orbit_grid_flip (beam->grid, motley_move_list_get (backwards, i));
  return reverse (backwards);
}

static MotleyMoveList *
run_attempt (guint number, gconstpointer data)
{
  const Job *job = data;
  gboolean inverse = number % 2;
  g_autoptr (Beam) beam = new_beam (job, number, inverse);
  g_autoptr (MotleyMoveList) moves = retrace (beam, run_levels (beam));

  if (!motley_commutators_finish (beam->grid, moves, motley_search_get_best_length (job->search),
                                  job->search))
    return NULL;
  return inverse ? reverse (moves) : g_steal_pointer (&moves);
}

void
motley_disorder_beam_search (const MotleyOrbitGrid *grid,
                             MotleySearch *search,
                             double seconds,
                             guint seed)
{
  MotleyDeadline deadline = motley_search_allow (search, seconds);
  g_autoptr (MotleyDisorder) measure = motley_disorder_new (grid, search);
  gsize memory = MIN (MAX_MEMORY, motley_search_get_memory (search) / 4);
  gsize bytes_per_state = 2 * motley_disorder_get_state_size (grid) + sizeof (Child) +
                          sizeof (guint64) +
                          2 * sizeof (Step) * motley_search_get_best_length (search);
  guint n_attempts =
      CLAMP (memory / (2 * SEEN_SIZE * sizeof (guint64)), 1, motley_search_get_n_threads (search));
  Job job = { grid, measure, search, deadline, seed, MIN_WIDTH };

  if (measure == NULL)
    return;
  if (seconds > 0)
    job.max_width = MAX (MIN_WIDTH, memory / n_attempts / bytes_per_state);
  motley_attempts_offer (search, seconds > 0 ? n_attempts : 1, run_attempt, &job);
}
