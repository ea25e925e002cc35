/* After a light scramble, the bands' parities tell much of which lines were flipped, and each orbit
 * tells whether its row or its column came first. So start from those flips in any order, and keep
 * making the best change to one band: two more of its flips, put anywhere in the sequence. Next to
 * an equal flip one cancels, so this also moves a flip, changes its side, or removes a pair.
 *
 * What an added flip does to an orbit depends only on which of the orbit's own few flips follow it.
 * Each orbit therefore adds a few rectangles to a table of all pairs of places. */

#include "solve/ksquare/retime.h"

#include <string.h>

#include "core/random.h"
#include "solve/ksquare/commutators.h"

#define MAX_FLIPS 2000
#define MAX_SPANS 32 /* an orbit with more flips than this has no say */
#define MAX_MEMORY ((gsize) 128 << 20)

/* What a flip must mend to be worth its place, for each band, at the start of a cycle; and how
 * that falls from sweep to sweep. */
#define FIRST_PRICE 0.3
#define COOLING 0.8
#define COOLING_WHEN_IDLE 0.4

typedef struct
{
  const MotleyOrbitGrid *grid;
  MotleySearch *search;
  MotleyDeadline deadline;
  guint64 seed;
  guint n_attempts;
} Job;

/* The places between two flips that move an orbit. */
typedef struct
{
  guint16 first, last;
  MotleyOrbit added[2]; /* what a near or a far flip put here does to the final orbit */
} Span;

/* One orbit of the band in hand, with its spans from the end of the sequence backwards. */
typedef struct
{
  MotleyOrbit rest; /* the product of the flips passed so far */
  guint n_spans;
  Span spans[MAX_SPANS];
} History;

typedef struct
{
  int cost; /* the change in flips and in the distance left */
  guint place[2];
  gboolean far[2];
} Change;

typedef struct
{
  const Job *job;
  MotleyRandom random;
  GArray *moves; /* of MotleyMove */
  int price;     /* of a flip, in the units of the distance left */

  /* The band in hand. Its places lie before each flip that meets it, and at the end. */
  MotleyLines lines;
  guint band, n_places;
  guint positions[MAX_FLIPS + 1];
  gint16 flip_costs[2][MAX_FLIPS + 1]; /* the price, or less it where the flip would cancel */
  History histories[MOTLEY_MAX_SIDE / 2];
  GArray *corners; /* of gint16: differences, whose running sums are the table */
} Retimer;

/* A longer sequence has lost the scramble. */
static guint
get_max_flips (const MotleyOrbitGrid *grid)
{
  return MIN (MAX_FLIPS, 8 * grid->k);
}

static MotleyMove
get_own_move (const Retimer *self, gboolean far)
{
  return motley_orbit_grid_get_move (self->job->grid, self->lines, self->band, far);
}

static void
list_places (Retimer *self)
{
  const MotleyMove *moves = (const MotleyMove *) self->moves->data;

  self->n_places = 0;
  for (guint i = 0; i <= self->moves->len; i++)
    {
      gboolean at_end = i == self->moves->len;

      for (guint far = 0; far < 2; far++)
        self->flip_costs[far][self->n_places] =
            !at_end && moves[i] == get_own_move (self, far) ? -self->price : self->price;
      if (at_end || motley_flip_is_column (moves[i]) != (self->lines == MOTLEY_COLUMNS) ||
          moves[i] == get_own_move (self, FALSE) || moves[i] == get_own_move (self, TRUE))
        self->positions[self->n_places++] = i;
    }
}

static void
open_span (const Retimer *self, History *history, guint last)
{
  const MotleyOrbitGrid *grid = self->job->grid;
  Span *span = &history->spans[MIN (history->n_spans, MAX_SPANS - 1)];

  history->n_spans++;
  *span = (Span){ .last = last };
  for (guint far = 0; far < 2; far++)
    {
      const MotleyOrbit *effect = motley_orbit_grid_get_effect (grid, self->lines, self->band, far);

      span->added[far] =
          grid->group->product[effect[grid->group->inverse[history->rest]]][history->rest];
    }
}

static void
pass_flip (const Retimer *self, History *history, MotleyOrbit flip, guint place)
{
  history->spans[MIN (history->n_spans, MAX_SPANS) - 1].first = place + 1;
  history->rest = self->job->grid->group->product[flip][history->rest];
  open_span (self, history, place);
}

static void
trace_histories (Retimer *self)
{
  const MotleyOrbitGrid *grid = self->job->grid;

  for (guint across = 0; across < grid->n_bands; across++)
    {
      self->histories[across].rest = MOTLEY_ORBIT_SOLVED;
      self->histories[across].n_spans = 0;
      open_span (self, &self->histories[across], self->n_places - 1);
    }
  for (guint place = self->n_places - 1; place-- > 0;)
    {
      MotleyBandFlip flip = motley_orbit_grid_parse_move (
          grid, g_array_index (self->moves, MotleyMove, self->positions[place]));
      MotleyOrbit effect =
          motley_orbit_grid_get_effect (grid, flip.lines, flip.band, flip.far)[MOTLEY_ORBIT_SOLVED];

      if (flip.lines != self->lines)
        pass_flip (self, &self->histories[flip.band], effect, place);
      else
        for (guint across = 0; across < grid->n_bands; across++)
          pass_flip (self, &self->histories[across], effect, place);
    }
}

static MotleyOrbit
get_outcome (const Retimer *self, guint across)
{
  const MotleyOrbitGrid *grid = self->job->grid;

  return grid->group->product[motley_orbit_grid_get (grid, self->lines, self->band, across)]
                             [self->histories[across].rest];
}

static void
add_rectangles (Retimer *self, guint across, const gboolean far[2])
{
  const MotleyOrbitGroup *group = self->job->grid->group;
  const History *history = &self->histories[across];
  MotleyOrbit outcome = get_outcome (self, across);
  gint16 *corners = (gint16 *) self->corners->data;
  gsize stride = self->n_places + 1;

  for (guint i = 0; i < history->n_spans; i++)
    for (guint j = 0; j <= i; j++)
      {
        const Span *early = &history->spans[i], *late = &history->spans[j];
        MotleyOrbit changed =
            group->product[group->product[outcome][early->added[far[0]]]][late->added[far[1]]];
        int cost = group->distance[changed] - group->distance[outcome];

        corners[early->first * stride + late->first] += cost;
        corners[early->first * stride + late->last + 1] -= cost;
        corners[(early->last + 1) * stride + late->first] -= cost;
        corners[(early->last + 1) * stride + late->last + 1] += cost;
      }
}

/* Ties are broken at random, which lets flips drift. */
static void
find_change (Retimer *self, const gboolean far[2], Change *best, guint *n_ties)
{
  gsize stride = self->n_places + 1;
  gint16 sums[MAX_FLIPS + 2] = { 0 };

  g_array_set_size (self->corners, 0);
  g_array_set_size (self->corners, stride * stride);
  for (guint across = 0; across < self->job->grid->n_bands; across++)
    if (self->histories[across].n_spans <= MAX_SPANS)
      add_rectangles (self, across, far);

  for (guint early = 0; early < self->n_places; early++)
    {
      const gint16 *corners = &g_array_index (self->corners, gint16, early * stride);
      int total = 0;

      for (gsize late = 0; late < stride; late++)
        sums[late] += corners[late];
      for (guint late = 0; late < early; late++)
        total += sums[late];
      for (guint late = early; late < self->n_places; late++)
        {
          int cost = (total += sums[late]) + self->flip_costs[far[1]][late] +
                     (late > early ? self->flip_costs[far[0]][early] : self->price);

          if (cost > best->cost)
            continue;
          *n_ties = cost < best->cost ? 1 : *n_ties + 1;
          if (motley_random_below (&self->random, *n_ties) == 0)
            *best = (Change){ cost, { early, late }, { far[0], far[1] } };
        }
    }
}

static void
make_change (Retimer *self, const Change *change)
{
  for (guint i = 2; i-- > 0;)
    {
      MotleyMove move = get_own_move (self, change->far[i]);
      guint position = self->positions[change->place[i]];
      gboolean shares_place = i == 0 && change->place[0] == change->place[1];

      if (self->flip_costs[change->far[i]][change->place[i]] < 0 && !shares_place)
        g_array_remove_index (self->moves, position);
      else
        g_array_insert_val (self->moves, position, move);
    }
}

static gboolean
is_untouched_and_solved (const Retimer *self)
{
  for (guint place = 0; place < self->n_places; place++)
    if (self->flip_costs[0][place] < 0 || self->flip_costs[1][place] < 0)
      return FALSE;
  for (guint across = 0; across < self->job->grid->n_bands; across++)
    if (get_outcome (self, across) != MOTLEY_ORBIT_SOLVED)
      return FALSE;
  return TRUE;
}

/* Returns the gain. */
static guint
retime_band (Retimer *self, MotleyLines lines, guint band)
{
  Change best = { 0 };
  guint n_ties = 0;

  self->lines = lines;
  self->band = band;
  list_places (self);
  trace_histories (self);
  if (is_untouched_and_solved (self))
    return 0;
  for (guint sides = 0; sides < 4; sides++)
    find_change (self, (gboolean[]){ sides / 2, sides % 2 }, &best, &n_ties);
  if (n_ties > 0)
    make_change (self, &best);
  return -best.cost;
}

static gboolean
may_go_on (const Retimer *self)
{
  return self->moves->len + 2 <= get_max_flips (self->job->grid) &&
         !motley_deadline_has_passed (&self->job->deadline) &&
         !motley_search_should_stop (self->job->search);
}

static guint
sweep (Retimer *self)
{
  guint gain = 0;

  for (guint turn = 0; turn < 2 * self->job->grid->n_bands && may_go_on (self); turn++)
    gain += retime_band (self, turn % 2, turn / 2);
  return gain;
}

/* Dear flips at first clear out those that patch a few orbits only. Cheap ones then do the rest. */
static void
anneal (Retimer *self)
{
  guint usual = FIRST_PRICE * self->job->grid->n_bands + 1;

  self->price = usual / 4 + 1 + motley_random_below (&self->random, usual);
  while (self->price > 1)
    self->price = MAX (1, self->price * (sweep (self) > 0 ? COOLING : COOLING_WHEN_IDLE));
  while (sweep (self) > 0)
    continue;
}

static void
offer (const Retimer *self)
{
  MotleySearch *search = self->job->search;
  g_autoptr (MotleyOrbitGrid) grid = motley_orbit_grid_copy (self->job->grid);
  g_autoptr (MotleyMoveList) moves = motley_move_list_new (&motley_ksquare_rules);

  motley_orbit_grid_play (grid, self->moves, moves);
  if (motley_commutators_finish (grid, moves, motley_search_get_best_length (search), search))
    motley_search_offer (search, moves);
}

static void
work (guint thread, gpointer data)
{
  const Job *job = data;
  g_autofree Retimer *self = NULL;

  if (thread >= job->n_attempts)
    return;
  self = g_new0 (Retimer, 1);

  self->job = job;
  self->random = motley_random_from_seed (job->seed << 16 | thread);
  self->moves = motley_orbit_grid_list_odd_bands (job->grid);
  self->corners = g_array_new (FALSE, TRUE, sizeof (gint16));
  while (may_go_on (self))
    {
      anneal (self);
      offer (self);
    }
  g_array_unref (self->moves);
  g_array_unref (self->corners);
}

void
motley_retime_search (const MotleyOrbitGrid *grid, MotleySearch *search, double seconds, guint seed)
{
  gsize memory = MIN (MAX_MEMORY, motley_search_get_memory (search) / 2);
  gsize most_places = get_max_flips (grid);
  Job job = {
    .grid = grid,
    .search = search,
    .deadline = motley_search_allow (search, seconds),
    .seed = seed,
    .n_attempts =
        MAX (1, memory / (sizeof (Retimer) + most_places * most_places * sizeof (gint16))),
  };

  motley_search_run_parallel (search, work, &job);
}
