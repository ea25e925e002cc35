/* Each state of the beam has its own copy of the division's slices, which its last child inherits.
 * Only a few states may have the gap in one cell, so that some always venture far. */

#include "solve/sliding/halve/divider.h"

#include "solve/sliding/halve/terms.h"

#define NO_WAY 7
#define WAYS_PER_WORD 21
#define NO_LINK G_MAXUINT
#define N_BUCKETS 512
#define SEEN_PER_STATE 16
#define CROWDING 0.15 /* the share of the beam that may have its gap in one cell */
#define PATIENCE 30   /* levels without a record, beyond those that cross the division */
#define MOST_HISTORY (1 << 21)
#define HISTORY_PER_STATE 256
#define NANOSECONDS_PER_STATE 30
#define NANOSECONDS_PER_LANE 12
#define CELLS_COPIED_PER_NANOSECOND 64

/* The moves to a state: the latest in a word, and a link to the words before. */
typedef struct
{
  guint64 recent;
  guint link;
} Trace;

typedef struct
{
  int score;
  guint32 hash;
  guint parent;
  guint16 n_astray;      /* small tiles past the cut */
  gint16 x, first, last; /* the gap's slice, and the ends of those that are not finished */
  guint8 lane, way;
} Position;

typedef struct
{
  Position position;
  Trace trace;
  gint16 *homes;
  guint n_heirs;
} State;

typedef struct
{
  guint8 lane, way;
} Exit;

struct MotleyDivider
{
  MotleyBuilder *builder;
  MotleyPace *pace;
  guint n_lanes, capacity;
  Exit exits[MOTLEY_MAX_LANES][4];
  guint n_exits[MOTLEY_MAX_LANES];

  MotleyTerms terms;
  guint n_cells; /* of the division */
  guint32 salt;  /* of hashes, so that @seen never needs clearing */
  guint depth;

  State *states, *next_states;
  guint n_states;
  Position *children;
  guint n_children, *order;
  gint16 *pool, **spares;
  guint n_spares;
  guint32 *seen;
  guint *crowds;
  Trace *history;
  guint n_traces, most_traces;
};

static guint
find_cell (const MotleyBox *box, guint x, guint lane)
{
  return box->first + x + lane % box->size[1] * motley_box_stride (box, 1) +
         lane / box->size[1] * motley_box_stride (box, 2);
}

static void
list_exits (MotleyDivider *divider)
{
  const MotleyBox *box = divider->builder->box;

  for (guint lane = 0; lane < divider->n_lanes; lane++)
    for (guint other = 0; other < divider->n_lanes; other++)
      {
        guint from = find_cell (box, 0, lane), to = find_cell (box, 0, other);

        if (motley_point_distance (box->points[from], box->points[to]) == 1)
          divider->exits[lane][divider->n_exits[lane]++] =
              (Exit){ other, motley_box_find_way (box, from, to) };
      }
}

MotleyDivider *
motley_divider_new (MotleyBuilder *builder, MotleyPace *pace, gsize bytes)
{
  g_autoptr (MotleyDivider) divider = g_new0 (MotleyDivider, 1);
  gsize n_cells = builder->box->n_tiles + 1;
  gsize per_state = n_cells * sizeof (gint16) + sizeof (gint16 *) + 2 * sizeof (State) +
                    MOTLEY_N_SLIDES * (sizeof (Position) + sizeof (guint)) +
                    SEEN_PER_STATE * sizeof (guint32) + HISTORY_PER_STATE * sizeof (Trace);
  gsize capacity =
      CLAMP (bytes / per_state, MOTLEY_MIN_WIDTH, MAX (pace->max_width, MOTLEY_MIN_WIDTH));

  divider->builder = builder;
  divider->pace = pace;
  divider->n_lanes = n_cells / builder->box->size[0];
  divider->capacity = capacity;
  divider->most_traces = MIN (capacity * HISTORY_PER_STATE, MOST_HISTORY);
  list_exits (divider);

  if (!(divider->states = g_try_new (State, capacity)) ||
      !(divider->next_states = g_try_new (State, capacity)) ||
      !(divider->children = g_try_new (Position, capacity * MOTLEY_N_SLIDES)) ||
      !(divider->order = g_try_new (guint, capacity * MOTLEY_N_SLIDES)) ||
      !(divider->pool = g_try_new (gint16, capacity * n_cells)) ||
      !(divider->spares = g_try_new (gint16 *, capacity)) ||
      !(divider->seen = g_try_new0 (guint32, capacity * SEEN_PER_STATE)) ||
      !(divider->crowds = g_try_new0 (guint, 2 * n_cells)) ||
      !(divider->history = g_try_new (Trace, divider->most_traces)))
    return NULL;
  return g_steal_pointer (&divider);
}

void
motley_divider_free (MotleyDivider *divider)
{
  g_free (divider->states);
  g_free (divider->next_states);
  g_free (divider->children);
  g_free (divider->order);
  g_free (divider->pool);
  g_free (divider->spares);
  g_free (divider->seen);
  g_free (divider->crowds);
  g_free (divider->history);
  g_free (divider);
}

static int
count_large (const MotleyDivider *divider, const gint16 *homes, int x)
{
  int n_large = 0;

  for (guint lane = 0; lane < divider->n_lanes; lane++)
    n_large += homes[x * divider->n_lanes + lane] >= divider->terms.cut;
  return n_large;
}

static Position
read_box (const MotleyDivider *divider, const MotleyDivision *division, gint16 *homes)
{
  const MotleyBox *box = divider->builder->box;
  Position start = { .last = division->to - division->from - 1, .way = NO_WAY };

  for (guint x = division->from; x < division->to; x++)
    for (guint lane = 0; lane < divider->n_lanes; lane++, homes++)
      {
        guint cell = find_cell (box, x, lane), home = motley_point_get (box->tiles[cell], 0);

        *homes =
            cell == box->gap ? MOTLEY_NO_TILE : (int) (MAX (home, division->from) - division->from);
        start.n_astray += cell != box->gap && home < division->cut && x >= division->cut;
        if (cell == box->gap)
          {
            start.x = x - division->from;
            start.lane = lane;
          }
      }
  return start;
}

/* Makes the box as it stands the only state. */
static void
restart (MotleyDivider *divider, const MotleyDivision *division)
{
  Position start = read_box (divider, division, divider->pool);
  int cut = division->cut - division->from;

  motley_terms_init (&divider->terms, divider->builder->box, division, divider->pool);
  while (start.first < MIN (start.x, cut - 1) &&
         count_large (divider, divider->pool, start.first) == 0)
    start.first++;
  while (start.last > MAX (start.x, cut + 1) &&
         count_large (divider, divider->pool, start.last) == (int) divider->n_lanes)
    start.last--;

  divider->n_cells = (division->to - division->from) * divider->n_lanes;
  divider->states[0] = (State){ start, { 0, NO_LINK }, divider->pool, 0 };
  divider->n_states = 1;
  divider->pace->node_cost = NANOSECONDS_PER_STATE + NANOSECONDS_PER_LANE * divider->n_lanes +
                             divider->n_cells / CELLS_COPIED_PER_NANOSECOND;
  divider->n_spares = divider->n_traces = divider->depth = 0;
  for (guint i = divider->capacity - 1; i > 0; i--)
    divider->spares[divider->n_spares++] = divider->pool + (gsize) i * divider->n_cells;
}

static inline guint32
hash_move (int home, guint from, guint to)
{
  return ((home + 1) * 0x9e3779b1U | 1) *
         (((to + 77) * (to + 3) - (from + 77) * (from + 3)) * 0x85ebca6bU);
}

/* The gap of @child, still a copy of its parent, goes one slice on or back. */
G_ALWAYS_INLINE static inline void
make_step (
    const MotleyTerms *terms, int n_lanes, const gint16 *slice, MotleyWay way, Position *child)
{
  int step = way == 1 ? 1 : -1, x = child->x + step, n_large;
  const gint16 *source = slice + (gssize) step * n_lanes;
  int home = source[child->lane];

  child->score +=
      motley_terms_judge_step (terms, n_lanes, source, slice, child->lane, x, -step, &n_large);
  if (way == 1 ? child->x == child->first && n_large == 0 && x < terms->cut
               : child->x == child->last && n_large == n_lanes && x > terms->cut)
    {
      *(way == 1 ? &child->first : &child->last) = x;
      child->score -= terms->finished;
    }
  if (home < terms->cut)
    child->n_astray += (child->x >= terms->cut) - (x >= terms->cut);
  child->hash += hash_move (home, x * n_lanes + child->lane, child->x * n_lanes + child->lane);
  child->x = x;
  child->way = way;
}

G_ALWAYS_INLINE static inline void
expand_lanes (MotleyDivider *divider, int n_lanes)
{
  const MotleyTerms *terms = &divider->terms;
  Position *child = divider->children;

  for (guint i = 0; i < divider->n_states; i++)
    {
      Position parent = divider->states[i].position;
      const gint16 *slice = divider->states[i].homes + (gssize) parent.x * n_lanes;

      parent.parent = i;
      for (MotleyWay way = 0; way < 2; way++)
        if (parent.way != (way ^ 1) && parent.x != (way == 1 ? parent.last : parent.first))
          {
            *child = parent;
            make_step (terms, n_lanes, slice, way, child++);
          }
      for (guint j = 0; j < divider->n_exits[parent.lane]; j++)
        {
          Exit exit = divider->exits[parent.lane][j];

          *child = parent;
          child->score += motley_terms_judge_lane_change (terms, slice[exit.lane], parent.x,
                                                          exit.lane, parent.lane);
          child->hash += hash_move (slice[exit.lane], parent.x * n_lanes + exit.lane,
                                    parent.x * n_lanes + parent.lane);
          child->lane = exit.lane;
          child->way = exit.way;
          child += parent.way != (exit.way ^ 1);
        }
    }
  divider->n_children = child - divider->children;
}

static void
expand (MotleyDivider *divider)
{
  if (divider->n_lanes == 2)
    expand_lanes (divider, 2);
  else if (divider->n_lanes == 3)
    expand_lanes (divider, 3);
  else
    expand_lanes (divider, divider->n_lanes);
}

/* Lists the children from best to worst, roughly. Any that ends the division is the best. */
static void
sort_children (MotleyDivider *divider)
{
  const Position *children = divider->children;
  guint n_buckets = divider->n_children < 64 ? N_BUCKETS / 8 : N_BUCKETS;
  guint shift = n_buckets < N_BUCKETS ? 4 : 1, starts[N_BUCKETS + 1], best = 0;
  int lowest = G_MAXINT;

  for (guint i = 0; i < divider->n_children; i++)
    {
      lowest = MIN (lowest, children[i].score);
      if (children[i].n_astray == 0 &&
          (children[best].n_astray > 0 || children[i].score < children[best].score))
        best = i;
    }
  if (children[best].n_astray == 0)
    {
      divider->order[0] = best;
      divider->n_children = 1;
      return;
    }

  memset (starts, 0, (n_buckets + 1) * sizeof *starts);
  for (guint i = 0; i < divider->n_children; i++)
    starts[1 + MIN ((guint) (children[i].score - lowest) >> shift, n_buckets - 1)]++;
  for (guint i = 1; i < n_buckets; i++)
    starts[i] += starts[i - 1];
  for (guint i = 0; i < divider->n_children; i++)
    divider->order[starts[MIN ((guint) (children[i].score - lowest) >> shift, n_buckets - 1)]++] =
        i;
}

static inline guint *
find_crowd (const MotleyDivider *divider, const Position *position)
{
  return &divider->crowds[2 * (position->x * divider->n_lanes + position->lane) +
                          (position->way == 1)];
}

/* Cuts the order down to the children that stay, and returns their number. */
static guint
choose_children (MotleyDivider *divider, guint width)
{
  guint most_crowded = MAX (CROWDING * width, 1), n_chosen = 0;
  guint64 n_slots = (guint64) width * SEEN_PER_STATE;

  for (guint i = 0; i < divider->n_children && n_chosen < width; i++)
    {
      const Position *child = &divider->children[divider->order[i]];
      guint32 hash = (child->hash + divider->salt) * 0x2545f491U;
      guint32 *seen = &divider->seen[hash * n_slots >> 32];
      guint *crowd = find_crowd (divider, child);

      if (*crowd >= most_crowded || *seen == hash)
        continue;
      *seen = hash;
      ++*crowd;
      divider->states[child->parent].n_heirs++;
      divider->order[n_chosen++] = divider->order[i];
    }
  return n_chosen;
}

static inline void
make_state (MotleyDivider *divider, const Position *child, State *state)
{
  State *parent = &divider->states[child->parent];
  guint source = child->x * divider->n_lanes + child->lane;

  *state = (State){
    *child, { parent->trace.recent << 3 | child->way, parent->trace.link }, parent->homes, 0
  };
  if (--parent->n_heirs > 0)
    {
      gsize first = (gsize) child->first * divider->n_lanes;
      gsize end = (gsize) (child->last + 1) * divider->n_lanes;

      state->homes = divider->spares[--divider->n_spares];
      memcpy (state->homes + first, parent->homes + first, (end - first) * sizeof (gint16));
    }
  state->homes[parent->position.x * divider->n_lanes + parent->position.lane] =
      parent->homes[source];
  state->homes[source] = MOTLEY_NO_TILE;
  *find_crowd (divider, child) = 0;
}

/* Makes the next level, whose first state is the best. FALSE at a dead end. */
static gboolean
descend (MotleyDivider *divider, guint width)
{
  State *states = divider->next_states;
  guint n_states;

  expand (divider);
  sort_children (divider);
  if ((n_states = choose_children (divider, width)) == 0)
    return FALSE;

  for (guint i = 0; i < divider->n_states; i++)
    if (divider->states[i].n_heirs == 0)
      divider->spares[divider->n_spares++] = divider->states[i].homes;
  for (guint i = 0; i < n_states; i++)
    make_state (divider, &divider->children[divider->order[i]], &states[i]);
  divider->next_states = divider->states;
  divider->states = states;
  divider->n_states = n_states;

  if (++divider->depth % WAYS_PER_WORD != 0)
    return TRUE;
  for (guint i = 0; i < n_states; i++)
    {
      divider->history[divider->n_traces] = states[i].trace;
      states[i].trace.link = divider->n_traces++;
    }
  divider->salt += 0x9e3779b1U;
  return TRUE;
}

static void
play_trace (MotleyDivider *divider, Trace trace, guint depth)
{
  g_autofree MotleyWay *ways = g_new0 (MotleyWay, depth);

  for (guint level = depth; level > 0; level--, trace.recent >>= 3)
    {
      if (level % WAYS_PER_WORD == 0)
        trace = divider->history[trace.link];
      ways[level - 1] = trace.recent & 7;
    }
  for (guint level = 0; level < depth; level++)
    motley_builder_slide (divider->builder, ways[level]);
}

/* Goes on until the history is full, or returns FALSE if stuck. */
static gboolean
run_beam (MotleyDivider *divider, guint patience, double moves_left)
{
  MotleyPace *pace = divider->pace;
  State record = divider->states[0];
  guint record_depth = 0;

  divider->salt += 0x9e3779b1U;
  while (record.position.n_astray > 0 &&
         divider->n_traces + divider->capacity <= divider->most_traces)
    {
      const State *best;

      if (pace->stopped || divider->depth > record_depth + patience ||
          !descend (divider, CLAMP (pace->width, MOTLEY_MIN_WIDTH, divider->capacity)))
        {
          play_trace (divider, record.trace, record_depth);
          return FALSE;
        }
      motley_pace_advance (pace, divider->n_states, MAX (moves_left - divider->depth, patience));
      best = &divider->states[0];
      if (best->position.score < record.position.score || best->position.n_astray == 0)
        {
          record = *best;
          record_depth = divider->depth;
        }
    }
  play_trace (divider, record.trace, record_depth);
  return record_depth > 0;
}

gboolean
motley_divider_run (MotleyDivider *divider, const MotleyDivision *division, double moves_left)
{
  guint patience = division->to - division->from + PATIENCE;

  for (restart (divider, division); divider->states[0].position.n_astray > 0;
       restart (divider, division))
    {
      motley_pace_expect (divider->pace, MAX (moves_left, patience));
      if (!run_beam (divider, patience, moves_left))
        return FALSE;
      moves_left -= divider->depth;
    }
  return TRUE;
}
