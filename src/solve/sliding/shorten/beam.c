/* Breadth-first search that keeps only the positions of each level that the learnt score likes
 * best. It proves nothing, but what it finds is an answer, and positions whose Manhattan distance
 * leaves no hope of one within the limit are rightly dropped. */

#include "solve/sliding/shorten/beam.h"

#include "solve/sliding/shorten/brood.h"

#define N_BUCKETS 1024
#define BUCKET_BITS (MOTLEY_DISTANCE_BITS + 2)
#define SEEN_PER_STATE 4
#define ALIGNMENT 64
#define N_ARRAYS 6
#define MAX_WIDTH 1000000 /* choosing then takes some milliseconds: the wait for a cancel */
#define SPARE_WIDTH 1.5   /* room for the pace to quicken */

/* In nanoseconds of work. */
#define FLAT_NODE_COST 70
#define SOLID_NODE_COST 170
#define ENTRY_COST 25 /* of a tier's table */

struct MotleyPatchBeam
{
  guint8 *memory;
  gsize n_bytes;

  const MotleyPatchOptions *options;
  MotleyBrooder brooder;
  MotleyBrood brood;
  guint tier;

  guint capacity;
  guint8 *states, *parents;
  guint n_states;
  MotleyChild *chosen, *children;
  guint n_chosen, n_children;
  int distance;   /* of the best chosen child */
  double novelty; /* the share of chosen children that turn out not to have been seen */
  guint32 *seen;  /* hashes of recent states; a newer one takes an older one's place */
  guint64 n_seen;

  /* For each level and state, a bit for each way whose child was kept. */
  guint8 *history[MOTLEY_PATCH_MAX_MOVES + 1];
};

MotleyPatchBeam *
motley_patch_beam_new (void)
{
  return g_try_new0 (MotleyPatchBeam, 1);
}

void
motley_patch_beam_free (MotleyPatchBeam *beam)
{
  g_free (beam->memory);
  g_free (beam);
}

/* Makes room for as many states as are wanted and can be had, which may be none. */
static guint
reserve (MotleyPatchBeam *beam, MotleyPace *pace, gsize per_state)
{
  gsize wanted = MIN (SPARE_WIDTH * pace->width, MIN (pace->max_width, MAX_WIDTH));

  for (gsize count = CLAMP (pace->memory / per_state, 1, wanted); count > 0; count /= 4)
    {
      gsize n_bytes = count * per_state + N_ARRAYS * ALIGNMENT;

      if (n_bytes > beam->n_bytes)
        {
          g_free (beam->memory);
          beam->memory = g_try_malloc (n_bytes);
          beam->n_bytes = beam->memory != NULL ? n_bytes : 0;
        }
      if (beam->memory != NULL)
        return count;
      motley_search_report_no_memory (pace->search);
    }
  return 0;
}

static gpointer
carve (guint8 **rest, gsize bytes)
{
  guint8 *piece = *rest + -(guintptr) *rest % ALIGNMENT;

  *rest = piece + bytes;
  return piece;
}

static gboolean
allocate (MotleyPatchBeam *beam, MotleyPace *pace)
{
  gsize state_size = beam->brooder.state_size;
  gsize family_size = MAX (beam->brooder.chart.n_ways, 1) * sizeof (MotleyChild);
  gsize capacity = reserve (beam, pace,
                            2 * (state_size + family_size) + SEEN_PER_STATE * sizeof (guint32) +
                                beam->options->max_moves + 1);
  guint8 *rest = beam->memory;

  if (capacity == 0)
    return FALSE;
  beam->capacity = capacity;
  beam->states = carve (&rest, capacity * state_size);
  beam->parents = carve (&rest, capacity * state_size);
  beam->children = carve (&rest, capacity * family_size);
  beam->chosen = carve (&rest, capacity * family_size);
  beam->n_seen = capacity * SEEN_PER_STATE;
  beam->seen = carve (&rest, beam->n_seen * sizeof (guint32));
  memset (beam->seen, 0, beam->n_seen * sizeof (guint32));
  beam->history[0] = rest;
  return TRUE;
}

static void
set_tier (MotleyPatchBeam *beam, guint tier)
{
  guint n_cells = beam->brooder.chart.n_cells;

  beam->tier = tier;
  motley_brooder_set_tier (&beam->brooder, &beam->options->score->tiers[tier], beam->options->whim);
  motley_work_count (ENTRY_COST * n_cells * n_cells);
}

/* NULL if no child is the goal. */
static const MotleyChild *
find_goal (const MotleyPatchBeam *beam)
{
  for (guint i = 0; i < beam->n_children; i++)
    if (motley_value_get_distance (beam->children[i].value) == 0)
      return &beam->children[i];
  return NULL;
}

static inline guint
get_bucket (int value)
{
  return MIN ((guint) value >> BUCKET_BITS, N_BUCKETS - 1);
}

/* Keeps the best children, in their order, and takes the best one's score for 0. Returns the least
 * distance among them all. */
static int
choose_children (MotleyPatchBeam *beam, guint width)
{
  const MotleyChild *children = beam->children;
  MotleyChild *chosen = beam->chosen;
  guint n_children = beam->n_children, n_chosen = 0, last = 0;
  guint wanted = MIN (n_children, width * 0.97 / beam->novelty + 1);
  guint buckets[N_BUCKETS] = { 0 };
  int lowest = G_MAXINT, nearest = G_MAXINT;

  for (guint i = 0; i < n_children; i++)
    {
      lowest = MIN (lowest, children[i].value);
      nearest = MIN (nearest, motley_value_get_distance (children[i].value));
    }
  beam->distance = motley_value_get_distance (lowest);
  lowest -= beam->distance;

  for (guint i = 0; i < n_children; i++)
    buckets[get_bucket (children[i].value - lowest)]++;
  for (; wanted > buckets[last]; last++)
    wanted -= buckets[last];

  for (guint i = 0; i < n_children; i++)
    {
      MotleyChild child = children[i];
      guint bucket = get_bucket (child.value -= lowest);
      guint is_tie = (bucket == last) & (wanted > 0);

      chosen[n_chosen] = child;
      n_chosen += (bucket < last) | is_tie;
      wanted -= is_tie;
    }
  beam->n_chosen = n_chosen;
  return nearest;
}

/* Makes a brood of the chosen children from @start on that have not been seen, and returns where it
 * stopped. */
static guint
gather_brood (MotleyPatchBeam *beam, guint start, guint8 *kept)
{
  MotleyBrood *brood = &beam->brood;
  guint end =
      MIN (start + MIN (MOTLEY_BROOD_SIZE, beam->capacity - beam->n_states), beam->n_chosen);
  const MotleyChild *chosen = beam->chosen;
  guint32 *seen = beam->seen;
  guint64 n_seen = beam->n_seen;
  guint n_members = 0;

  for (guint i = start; i < end; i++)
    __builtin_prefetch (&seen[chosen[i].hash * n_seen >> 32]);
  for (guint i = start; i < end; i++)
    {
      MotleyChild child = chosen[i];
      guint32 *slot = &seen[child.hash * n_seen >> 32];

      brood->members[n_members] = child;
      n_members += *slot != child.hash;
      *slot = child.hash;
    }
  for (guint i = 0; i < n_members; i++)
    kept[brood->members[i].origin >> 3] |= 1 << (brood->members[i].origin & 7);

  brood->n_members = n_members;
  brood->first = beam->n_states;
  brood->parents = beam->parents;
  brood->states = beam->states;
  return end;
}

static void
expand_brood (MotleyPatchBeam *beam, int moves_left)
{
  beam->n_children +=
      motley_brood_expand (&beam->brood, &beam->brooder, moves_left, beam->options->portable,
                           beam->children + beam->n_children);
  beam->n_states += beam->brood.n_members;
}

/* Values the brood by a new tier's weights, against the level's first state. */
static void
revalue_brood (MotleyPatchBeam *beam)
{
  MotleyBrood *brood = &beam->brood;
  guint base = motley_brooder_evaluate (&beam->brooder, beam->states);

  base -= motley_value_get_distance ((int) base);
  for (guint i = 0; i < brood->n_members; i++)
    {
      const guint8 *state = beam->states + (brood->first + i) * beam->brooder.state_size;

      brood->members[i].value = (int) (motley_brooder_evaluate (&beam->brooder, state) - base);
    }
}

/* A guess, on the high side: a beam that runs out of time has nothing to show. */
static double
count_levels_left (const MotleyPatchBeam *beam, int moves_left)
{
  guint n_cells = beam->brooder.chart.n_cells;
  double guess = MIN (1.7 * beam->distance + 10, 1.2 * beam->distance + 1.2 * n_cells);

  return MIN (moves_left, guess) + 0.3 * n_cells;
}

/* Makes the chosen children the states of the level after @depth. */
static void
descend (MotleyPatchBeam *beam, guint depth, MotleyPace *pace)
{
  guint tier = motley_chart_choose_tier (&beam->brooder.chart, beam->distance);
  int moves_left = (int) (beam->options->max_moves - depth) - 1;
  guint8 *kept = beam->history[depth], *spare = beam->parents;
  gboolean has_new_tier = tier > beam->tier;

  memset (kept, 0, beam->n_states);
  beam->history[depth + 1] = kept + beam->n_states;
  beam->parents = beam->states;
  beam->states = spare;
  beam->n_states = beam->n_children = 0;
  if (has_new_tier)
    set_tier (beam, tier);

  for (guint i = 0; i < beam->n_chosen && beam->n_states < beam->capacity && !pace->stopped;)
    {
      i = gather_brood (beam, i, kept);
      if (beam->brood.n_members == 0)
        continue;
      motley_brood_hatch (&beam->brood, &beam->brooder, beam->options->portable);
      if (has_new_tier)
        revalue_brood (beam);
      expand_brood (beam, moves_left - 1);
      motley_pace_advance (pace, beam->brood.n_members, count_levels_left (beam, moves_left));
    }
  beam->novelty = (beam->n_states + 1.0) / (beam->n_chosen + 1.0);
}

/* States are in the order of their parents and ways, so the nth is the nth bit of its level. */
static void
trace_back (const MotleyPatchBeam *beam, guint32 origin, guint length, guint8 *moves)
{
  const guint8 *move_of_way = beam->brooder.chart.move_of_way;
  guint number = origin >> 3;
  guint8 n_bits[1 << MOTLEY_N_SLIDES] = { 0 };

  for (guint bits = 1; bits < sizeof n_bits; bits++)
    n_bits[bits] = n_bits[bits >> 1] + (bits & 1);
  moves[length - 1] = move_of_way[origin & 7];
  for (guint level = length - 1; level-- > 0;)
    {
      const guint8 *kept = beam->history[level];
      guint parent = 0, bits;

      for (; number >= n_bits[kept[parent]]; parent++)
        number -= n_bits[kept[parent]];
      for (bits = kept[parent]; number > 0; number--)
        bits &= bits - 1;
      moves[level] = move_of_way[g_bit_nth_lsf (bits, -1)];
      number = parent;
    }
}

int
motley_patch_beam_solve (MotleyPatchBeam *beam,
                         const MotleyPatch *patch,
                         const MotleyPatchOptions *options,
                         MotleyPace *pace,
                         guint8 *moves)
{
  const MotleyChart *chart = &beam->brooder.chart;

  beam->options = options;
  motley_brooder_init (&beam->brooder, patch);
  beam->distance = (int) motley_chart_measure (chart);
  if (beam->distance == 0)
    return 0;
  pace->node_cost = chart->pairs->n_axes == 2 ? FLAT_NODE_COST : SOLID_NODE_COST;
  motley_pace_expect (pace, count_levels_left (beam, (int) options->max_moves));
  if (beam->distance > (int) options->max_moves || !allocate (beam, pace))
    return -1;

  set_tier (beam, motley_chart_choose_tier (chart, beam->distance));
  beam->n_states = beam->n_children = 0;
  beam->novelty = 1;
  beam->brood.states = beam->states;
  motley_brood_start (&beam->brood, &beam->brooder);
  expand_brood (beam, (int) options->max_moves - 1);

  for (guint depth = 0; beam->n_children > 0 && !pace->stopped; depth++)
    {
      if (choose_children (beam, MIN (pace->width, beam->capacity)) == 0)
        {
          trace_back (beam, find_goal (beam)->origin, depth + 1, moves);
          return (int) depth + 1;
        }
      descend (beam, depth, pace);
    }
  return -1;
}
