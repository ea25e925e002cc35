/* Breadth-first search that keeps only the most promising positions of each level. It proves
 * nothing, but what it finds is an answer, and positions whose Manhattan distance leaves no hope of
 * one within the limit are rightly dropped. */

#include "solve/sliding/shorten/beam.h"

#define MAX_CELLS MOTLEY_PATCH_MAX_CELLS
#define STEP_WEIGHT 16
#define DISTANCE_BITS 12 /* a value is a score above a Manhattan distance */
#define N_BUCKETS 512
#define BUCKET_OF_BEST 128 /* where a child goes that scores as the best parent did */
#define BLOCK 16           /* tiles are copied this many at a time */
#define SEEN_PER_STATE 4
#define LOOK_AHEAD 12              /* children, for prefetching */
#define MAX_LEVEL_BYTES (16 << 20) /* made in some milliseconds: the wait for a cancel */
#define STATES_PER_CHECK 16384

typedef struct
{
  guint32 hash;
  int value;
  guint8 gap, last_move;
  guint8 tiles[];
} State;

typedef struct
{
  guint32 origin; /* the parent's number · 8 + the move */
  guint32 hash;
  int value;
} Child;

typedef struct
{
  guint8 source; /* the cell whose tile slides */
  guint8 move;
} Exit;

typedef struct
{
  const MotleyPatch *patch;
  const MotleyPatchBeamOptions *options;
  MotleySearch *search;

  int values[MAX_CELLS][MAX_CELLS];   /* by tile and cell */
  guint8 lines[MAX_CELLS][MAX_CELLS]; /* the axes along which the cell is in line with home */
  guint8 line_starts[MAX_CELLS][MOTLEY_N_AXES];
  guint strides[MOTLEY_N_AXES];
  guint32 tile_keys[MAX_CELLS], cell_keys[MAX_CELLS];
  Exit exits[MAX_CELLS][MOTLEY_N_SLIDES + 1][MOTLEY_N_SLIDES]; /* by gap and last move */
  guint8 n_exits[MAX_CELLS][MOTLEY_N_SLIDES + 1];

  gsize state_size;
  guint8 *states, *next_states;
  guint n_states, n_unchecked;
  int lowest;
  double novelty; /* the share of chosen children that turn out not to have been seen */
  Child *children;
  guint n_children;
  guint buckets[N_BUCKETS];
  guint32 *seen; /* hashes of recent states; a newer one takes an older one's place */
  guint64 n_seen;
  GPtrArray *history; /* for each level and state, a bit for each move whose child was kept */
} Beam;

static gsize
measure_state (const MotleyPatch *patch)
{
  return (G_STRUCT_OFFSET (State, tiles) + patch->n_cells + BLOCK - 1) / BLOCK * BLOCK;
}

guint
motley_patch_beam_fit_width (const MotleyPatch *patch, guint max_moves, gsize bytes)
{
  gsize per_state = 2 * measure_state (patch) + MOTLEY_N_SLIDES * sizeof (Child) +
                    SEEN_PER_STATE * sizeof (guint32) + max_moves;

  return CLAMP (bytes / per_state, 1, MAX_LEVEL_BYTES / measure_state (patch));
}

static inline State *
state_at (const Beam *beam, guint8 *states, guint number)
{
  return (State *) (states + number * beam->state_size);
}

static inline int
get_distance (int value)
{
  return value & ((1 << DISTANCE_BITS) - 1);
}

static inline int
get_score (int value)
{
  return value >> DISTANCE_BITS;
}

static void
fill_values (Beam *beam)
{
  const MotleyPatch *patch = beam->patch;
  const MotleyPatchWeights *weights = &beam->options->weights;
  int at[MAX_CELLS][MOTLEY_N_AXES];

  for (guint cell = 0; cell < patch->n_cells; cell++)
    for (guint axis = 0; axis < MOTLEY_N_AXES; axis++)
      {
        at[cell][axis] = motley_shape_coordinate (&patch->shape, cell, axis);
        beam->line_starts[cell][axis] = cell - at[cell][axis] * beam->strides[axis];
      }

  for (guint tile = 0; tile < patch->n_cells; tile++)
    for (guint cell = 0; cell < patch->n_cells && tile != patch->gap_home; cell++)
      {
        int x = ABS (at[tile][0] - at[cell][0]), y = ABS (at[tile][1] - at[cell][1]);
        int z = ABS (at[tile][2] - at[cell][2]), d = x + y + z;
        int score = (STEP_WEIGHT + weights->square * d) * d - weights->relief * (d > 0) +
                    weights->axis_square * (x * x + y * y + z * z);

        beam->values[tile][cell] = score << DISTANCE_BITS | d;
        beam->lines[tile][cell] =
            (x == d) | (y == d) << 1 | (z == d && patch->shape.size[2] > 1) << 2;
      }
}

static void
fill_exits (Beam *beam, guint gap)
{
  const MotleyShape *shape = &beam->patch->shape;

  for (guint move = 0; move < MOTLEY_N_SLIDES; move++)
    {
      MotleyAxis axis = motley_slide_get_axis (move);
      int step = motley_slide_raises (move) ? -1 : 1;

      if (motley_shape_coordinate (shape, gap, axis) + step >= shape->size[axis])
        continue;
      for (guint last = 0; last <= MOTLEY_N_SLIDES; last++)
        if (last != (move ^ 1))
          beam->exits[gap][last][beam->n_exits[gap][last]++] =
              (Exit){ gap + step * beam->strides[axis], move };
    }
}

static void
set_start (Beam *beam)
{
  const MotleyPatch *patch = beam->patch;
  State *start = state_at (beam, beam->states, 0);

  *start = (State){ .hash = 1, .gap = patch->gap, .last_move = MOTLEY_N_SLIDES };
  memcpy (start->tiles, patch->tiles, patch->n_cells);
  for (guint cell = 0; cell < patch->n_cells; cell++)
    start->value += get_distance (beam->values[patch->tiles[cell]][cell]);
  beam->n_states = 1;
}

static Beam *
beam_new (const MotleyPatch *patch, const MotleyPatchBeamOptions *options, MotleySearch *search)
{
  Beam *beam = g_new0 (Beam, 1);
  MotleyRandom random = motley_random_from_seed (options->width);

  beam->patch = patch;
  beam->options = options;
  beam->search = search;
  for (guint axis = 0; axis < MOTLEY_N_AXES; axis++)
    beam->strides[axis] = motley_shape_stride (&patch->shape, axis);
  fill_values (beam);
  for (guint cell = 0; cell < patch->n_cells; cell++)
    {
      fill_exits (beam, cell);
      beam->tile_keys[cell] = motley_random_next (&random) | 1;
      beam->cell_keys[cell] = motley_random_next (&random);
    }

  beam->state_size = measure_state (patch);
  beam->states = g_malloc_n (options->width, beam->state_size);
  beam->next_states = g_malloc_n (options->width, beam->state_size);
  beam->children = g_new0 (Child, (gsize) options->width * MOTLEY_N_SLIDES);
  beam->n_seen = (guint64) options->width * SEEN_PER_STATE;
  beam->seen = g_new0 (guint32, beam->n_seen);
  beam->history = g_ptr_array_new_with_free_func (g_free);
  beam->novelty = 1;
  set_start (beam);
  return beam;
}

static void
beam_free (Beam *beam)
{
  g_free (beam->states);
  g_free (beam->next_states);
  g_free (beam->children);
  g_free (beam->seen);
  g_ptr_array_unref (beam->history);
  g_free (beam);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Beam, beam_free)

static inline gboolean
should_stop (Beam *beam)
{
  if (G_LIKELY (++beam->n_unchecked < STATES_PER_CHECK))
    return FALSE;
  beam->n_unchecked = 0;
  return motley_deadline_has_passed (&beam->options->deadline) ||
         motley_search_should_stop (beam->search);
}

/* The conflicts that @tile would have at @cell, in its lines along @axes. */
static inline int
count_conflicts (const Beam *beam, const guint8 *tiles, guint tile, guint cell, guint axes)
{
  int count = 0;

  for (; axes != 0; axes &= axes - 1)
    {
      guint axis = axes & 1 ? 0 : axes & 2 ? 1 : 2;
      guint other = beam->line_starts[cell][axis];

      for (guint i = beam->patch->shape.size[axis]; i > 0; i--, other += beam->strides[axis])
        count +=
            (beam->lines[tiles[other]][other] >> axis) & ((other < cell) != (tiles[other] < tile));
    }
  return count;
}

static inline guint
get_bucket (const Beam *beam, int value)
{
  return CLAMP (get_score (value) - beam->lowest + BUCKET_OF_BEST, 0, N_BUCKETS - 1);
}

static inline void
expand_state (Beam *beam, guint number, int moves_left)
{
  const State *state = state_at (beam, beam->states, number);
  const Exit *exits = beam->exits[state->gap][state->last_move];
  int conflict = beam->options->weights.conflict << DISTANCE_BITS;
  guint gap = state->gap;

  for (guint i = 0; i < beam->n_exits[gap][state->last_move]; i++)
    {
      guint source = exits[i].source, tile = state->tiles[source];
      guint across = ~(1U << motley_slide_get_axis (exits[i].move));
      int value = state->value + beam->values[tile][gap] - beam->values[tile][source];

      if (get_distance (value) > moves_left)
        continue;
      value +=
          conflict *
          (count_conflicts (beam, state->tiles, tile, gap, beam->lines[tile][gap] & across) -
           count_conflicts (beam, state->tiles, tile, source, beam->lines[tile][source] & across));
      beam->buckets[get_bucket (beam, value)]++;
      beam->children[beam->n_children++] = (Child){
        .origin = number << 3 | exits[i].move,
        .hash =
            state->hash + beam->tile_keys[tile] * (beam->cell_keys[gap] - beam->cell_keys[source]),
        .value = value,
      };
    }
}

/* Drops all but the best children, keeping their order. */
static void
choose_children (Beam *beam)
{
  guint wanted = MIN (beam->n_children, beam->options->width * 0.95 / beam->novelty + 1);
  guint last = 0, n_chosen = 0;

  for (; wanted > beam->buckets[last]; last++)
    wanted -= beam->buckets[last];

  for (guint i = 0; i < beam->n_children; i++)
    {
      guint bucket = get_bucket (beam, beam->children[i].value);
      guint is_tie = (bucket == last) & (wanted > 0);

      beam->children[n_chosen] = beam->children[i];
      n_chosen += (bucket < last) | is_tie;
      wanted -= is_tie;
    }
  beam->n_children = n_chosen;
  memset (beam->buckets, 0, sizeof beam->buckets);
}

static inline guint32 *
find_seen (const Beam *beam, guint32 hash)
{
  return &beam->seen[hash * beam->n_seen >> 32];
}

static inline void
make_state (const Beam *beam, const Child *child, State *state)
{
  const State *parent = state_at (beam, beam->states, child->origin >> 3);
  guint move = child->origin & 7, stride = beam->strides[motley_slide_get_axis (move)];
  guint source = motley_slide_raises (move) ? parent->gap - stride : parent->gap + stride;

  for (gsize done = 0; done < beam->state_size; done += BLOCK)
    memcpy ((guint8 *) state + done, (const guint8 *) parent + done, BLOCK);
  state->hash = child->hash;
  state->value = child->value;
  state->gap = source;
  state->last_move = move;
  state->tiles[parent->gap] = parent->tiles[source];
  state->tiles[source] = beam->patch->gap_home;
}

/* Makes the next level. */
static void
descend (Beam *beam)
{
  guint8 *kept = g_new0 (guint8, beam->n_states), *states = beam->next_states;
  guint n_states = 0, i;
  int lowest = G_MAXINT;

  for (i = 0; i < beam->n_children && n_states < beam->options->width; i++)
    {
      const Child *child = &beam->children[i];
      guint32 *seen = find_seen (beam, child->hash);

      if (i + LOOK_AHEAD < beam->n_children)
        __builtin_prefetch (find_seen (beam, child[LOOK_AHEAD].hash));
      if (*seen == child->hash)
        continue;
      *seen = child->hash;
      kept[child->origin >> 3] |= 1 << (child->origin & 7);
      lowest = MIN (lowest, child->value);
      make_state (beam, child, state_at (beam, states, n_states++));
    }

  g_ptr_array_add (beam->history, kept);
  beam->novelty = (n_states + 1.0) / (i + 1.0);
  beam->lowest = get_score (lowest);
  beam->next_states = beam->states;
  beam->states = states;
  beam->n_states = n_states;
  beam->n_children = 0;
}

/* States are in the order of their parents and moves, so the nth is the nth bit of its level. */
static void
trace_back (const Beam *beam, guint number, guint8 *moves)
{
  for (guint level = beam->history->len; level-- > 0;)
    {
      const guint8 *kept = beam->history->pdata[level];
      guint parent = 0, bits;

      for (; number >= (guint) __builtin_popcount (kept[parent]); parent++)
        number -= __builtin_popcount (kept[parent]);
      for (bits = kept[parent]; number > 0; number--)
        bits &= bits - 1;
      moves[level] = g_bit_nth_lsf (bits, -1);
      number = parent;
    }
}

int
motley_patch_beam_solve (const MotleyPatch *patch,
                         const MotleyPatchBeamOptions *options,
                         MotleySearch *search,
                         guint8 *moves)
{
  g_autoptr (Beam) beam = beam_new (patch, options, search);

  for (int depth = 0; beam->n_states > 0; depth++)
    {
      for (guint i = 0; i < beam->n_states; i++)
        {
          if (get_distance (state_at (beam, beam->states, i)->value) == 0)
            {
              trace_back (beam, i, moves);
              return depth;
            }
          if (should_stop (beam))
            return -1;
          expand_state (beam, i, (int) options->max_moves - depth - 1);
        }
      choose_children (beam);
      descend (beam);
    }
  return -1;
}
