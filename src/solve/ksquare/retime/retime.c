/* Retiming: recovers a light scramble, or the few strokes that made a regular pattern.
 *
 * Such a board holds far more orbits than it took flips, so it is evidence for them many times
 * over. Once the times of the column flips are fixed, the row bands have nothing to do with each
 * other, and each can be given the flips that best solve its own orbits (fit.c). Then the rows are
 * fixed and the columns fitted, and so on. Bands that look alike are treated as one (classes.c).
 *
 * Fitted all at once, a large grid sets in several pieces that disagree about the order. But any of
 * its sub-grids is solved by its own bands' share of the scramble. So the sequence grows like a
 * crystal: from a seed of a few bands, which is cheap to try many times, by letting more join.
 *
 * A fit weighs orbits left amiss against a price for each flip. The price starts high, so that only
 * flips with much evidence are made, and falls until one orbit is worth three flips. The best
 * sequence is then heated and cooled again, or a new one grown. Nothing is proven; commutators
 * solve what is left amiss, so every sequence gives an answer. */

#include "solve/ksquare/retime/retime.h"

#include <math.h>

#include "solve/ksquare/commutators.h"
#include "solve/ksquare/retime/fit.h"

/* Prices are in orbits. */
#define HIGHEST_PRICE_PER_BAND 0.06
#define LOWEST_PRICE 0.3
#define FEW_ORBITS 4 /* which share no commutator, and so are worth more */
#define PRICE_FOR_FEW_ORBITS 0.15
#define COOLING 0.6
#define GROWING_PRICE_SHARE 0.4 /* of the highest: the lowest while bands are still to join */
#define SETTLED_GAIN 0.003 /* a price falls once a sweep gains less than this share of the cost */

/* Sizes are in classes each way. */
#define SEED_SIZE 12
#define MIN_SEEDS 4
#define MAX_SEEDS 32
#define GROWTH 1.4
#define MIN_SIZE_TO_GIVE_UP 32

/* Shares of the orbits that are amiss. */
#define GOOD_SEED 0.03
#define HOPELESS 0.3

/* Attempts take turns to begin with the bands that were flipped least, and with any. */
#define LITTLE_NOISE 0.05
#define MUCH_NOISE 1

#define MOVES_PER_ORBIT_AMISS 3 /* roughly, by commutators */
#define MOVES_PER_COMMUTATOR 4
#define MAX_FLIPS_PER_CLASS 12
#define MAX_KICKS 4
#define MAX_IDLE_CYCLES 6
#define N_HEATS 16
#define MAX_CLASSES_TO_SKETCH 64u
#define BYTES_PER_THREAD ((gsize) 1 << 20)

typedef struct
{
  const MotleyClassGrid *classes;
  MotleySearch *search;
  MotleyDeadline deadline;
  guint64 seed;
  guint n_retimers;
  guint n_attempts; /* for each of them, at most */
  guint64 limit;    /* an answer as long as this is not worth finishing */
} Job;

typedef struct
{
  const Job *job;
  MotleyRandom random;
  MotleyFitter *fitter;
  MotleyFlipSequence sequence, best;
  MotleyLineSet lines; /* those fitted last */
  guint n_amiss;
  guint offered; /* the least estimate of any sequence so far */
} Retimer;

static gboolean
may_go_on (const Retimer *self)
{
  return !motley_deadline_has_passed (&self->job->deadline) &&
         !motley_search_should_stop (self->job->search);
}

static guint
count_moves (const Retimer *self)
{
  return motley_flip_sequence_count_moves (&self->sequence, self->job->classes);
}

static gboolean
is_lost (const Retimer *self)
{
  return self->n_amiss == G_MAXUINT ||
         self->sequence.timelines[self->lines].n_flips >
             MAX_FLIPS_PER_CLASS * self->sequence.timelines[self->lines].n_joined;
}

static void
fit (Retimer *self, MotleyLineSet lines, double price)
{
  self->lines = lines;
  self->n_amiss = motley_fitter_fit (self->fitter, &self->sequence, lines, price);
}

/* Fits rows and columns in turn until that gains little. */
static void
settle (Retimer *self, double price)
{
  double costs[2] = { INFINITY, INFINITY }, cost, before;

  do
    {
      fit (self, !self->lines, price);
      before = costs[self->lines];
      cost = costs[self->lines] = self->n_amiss + price * count_moves (self);
    }
  while (cost < (1 - SETTLED_GAIN) * before && !is_lost (self) && may_go_on (self));
}

/* Where the bands of an orbit have too few flips between them, neither can mend it alone. So this
 * gives two more flips to those classes of @lines that are amiss, or to half of them at random. */
static void
add_pairs (Retimer *self, MotleyLineSet lines, gboolean where_amiss)
{
  const MotleyTimeline *timeline = &self->sequence.timelines[lines];

  for (guint i = 0; i < timeline->n_joined; i++)
    if (where_amiss ? motley_fitter_is_amiss (self->fitter, timeline->classes[i])
                    : motley_random_below (&self->random, 2) == 0)
      for (guint n = 0; n < 2; n++)
        motley_flip_sequence_add_any (&self->sequence, self->job->classes, lines,
                                      timeline->classes[i], &self->random);
  motley_flip_sequence_sort (&self->sequence, lines, &self->random);
}

static gboolean
is_whole (const Retimer *self)
{
  const MotleyTimeline *timelines = self->sequence.timelines;
  const guint *n_classes = self->job->classes->n_classes;

  return timelines[MOTLEY_ROWS].n_joined == n_classes[MOTLEY_ROWS] &&
         timelines[MOTLEY_COLUMNS].n_joined == n_classes[MOTLEY_COLUMNS];
}

static double
count_orbits (const Retimer *self)
{
  return motley_flip_sequence_count_bands (&self->sequence, self->job->classes, MOTLEY_ROWS) *
         motley_flip_sequence_count_bands (&self->sequence, self->job->classes, MOTLEY_COLUMNS);
}

static double
get_highest_price (const Retimer *self)
{
  return 1 + HIGHEST_PRICE_PER_BAND * sqrt (count_orbits (self));
}

/* Lowers the price from @price to @lowest, or until nothing is amiss. */
static void
cool (Retimer *self, double price, double lowest)
{
  do
    {
      settle (self, MAX (price, lowest));
      price *= COOLING;
    }
  while (price > lowest * COOLING && self->n_amiss > 0 && !is_lost (self) && may_go_on (self));
}

/* Returns about how long an answer the sequence gives. */
static guint
finish (Retimer *self, double price)
{
  cool (self, price, LOWEST_PRICE);
  for (guint i = 0; i < MAX_KICKS && self->n_amiss > 0 && !is_lost (self) && may_go_on (self); i++)
    {
      add_pairs (self, self->lines, TRUE);
      settle (self, self->n_amiss <= FEW_ORBITS ? PRICE_FOR_FEW_ORBITS : LOWEST_PRICE);
    }
  return count_moves (self) + (self->n_amiss > 0 ? MOVES_PER_COMMUTATOR : 0) +
         MOVES_PER_ORBIT_AMISS * MIN (self->n_amiss, count_orbits (self));
}

static void
offer (const Retimer *self)
{
  MotleySearch *search = self->job->search;
  g_autoptr (MotleyOrbitGrid) grid = motley_orbit_grid_copy (self->job->classes->grid);
  g_autoptr (GArray) flips = motley_flip_sequence_expand (&self->sequence, self->job->classes);
  g_autoptr (MotleyMoveList) moves = motley_move_list_new (&motley_ksquare_rules);

  motley_orbit_grid_play (grid, flips, moves);
  if (motley_commutators_finish (
          grid, moves, MIN (self->job->limit, motley_search_get_best_length (search)), search))
    motley_search_offer (search, moves);
}

/* Cools a sequence that is still growing, and returns its cost. */
static double
cool_part (Retimer *self)
{
  double lowest = MAX (1, GROWING_PRICE_SHARE * get_highest_price (self));

  cool (self, get_highest_price (self), lowest);
  return self->n_amiss + lowest * count_moves (self);
}

/* Even k leaves open which bands are odd, so seeds take turns. The wrong choice explains little.
 * After one of each with the odd bands' flips alone, seeds begin with more. */
static void
plant_seed (Retimer *self, double noise)
{
  const MotleyClassGrid *classes = self->job->classes;
  double least = INFINITY;
  gboolean is_good = FALSE;

  motley_flip_sequence_order_classes (&self->sequence, classes, noise, &self->random);
  for (guint i = 0; i < (is_good ? MIN_SEEDS : MAX_SEEDS); i++)
    {
      double cost;

      motley_flip_sequence_empty (&self->sequence, classes->grid->k % 2 == 0 && i % 2 == 1);
      for (guint lines = 0; lines < 2; lines++)
        motley_flip_sequence_join (&self->sequence, classes, lines, SEED_SIZE, &self->random);
      for (guint lines = 0; lines < 2 && i >= 2; lines++)
        add_pairs (self, lines, FALSE);
      cost = cool_part (self);
      if (cost < least)
        {
          least = cost;
          is_good = self->n_amiss <= GOOD_SEED * count_orbits (self);
          self->best = self->sequence;
        }
    }
  self->sequence = self->best;
}

/* Returns whether every class has joined. */
static gboolean
grow (Retimer *self)
{
  for (guint size = SEED_SIZE * GROWTH; !is_whole (self); size *= GROWTH)
    {
      /* New rows are fitted to the old columns before any new column can mislead them. */
      for (guint lines = 0; lines < 2; lines++)
        {
          motley_flip_sequence_join (&self->sequence, self->job->classes, lines, size,
                                     &self->random);
          fit (self, lines, get_highest_price (self));
        }
      cool_part (self);
      if (is_lost (self) || !may_go_on (self) ||
          (size >= MIN_SIZE_TO_GIVE_UP && self->n_amiss > HOPELESS * count_orbits (self)))
        return FALSE;
    }
  return TRUE;
}

static void
run_cycles (Retimer *self)
{
  double price = GROWING_PRICE_SHARE * get_highest_price (self);
  guint least = G_MAXUINT;

  for (guint n_idle = 0; n_idle < MAX_IDLE_CYCLES && may_go_on (self); n_idle++)
    {
      guint estimate = finish (self, price);

      if (estimate < self->offered &&
          count_moves (self) < motley_search_get_best_length (self->job->search))
        {
          self->offered = estimate;
          offer (self);
        }
      if (estimate < least)
        n_idle = 0;
      if (estimate <= least)
        self->best = self->sequence;
      else
        self->sequence = self->best;
      least = MIN (least, estimate);
      price = pow (2 * get_highest_price (self),
                   (1.0 + motley_random_below (&self->random, N_HEATS)) / N_HEATS);
    }
}

static void
work (guint thread, gpointer data)
{
  const Job *job = data;
  g_autofree Retimer *self = thread < job->n_retimers ? g_try_new0 (Retimer, 1) : NULL;
  g_autoptr (MotleyFitter) fitter =
      self != NULL ? motley_fitter_new (job->classes, job->search, &self->random) : NULL;

  if (fitter == NULL)
    return;
  self->job = job;
  self->random = motley_random_from_seed (job->seed << 16 | thread);
  self->fitter = fitter;
  self->offered = G_MAXUINT;
  for (guint attempt = 0; attempt < job->n_attempts && may_go_on (self); attempt++)
    {
      plant_seed (self, (thread + attempt) % 2 ? MUCH_NOISE : LITTLE_NOISE);
      if (grow (self))
        run_cycles (self);
    }
}

void
motley_retime_search (const MotleyOrbitGrid *grid, MotleySearch *search, double seconds, guint seed)
{
  MotleyDeadline deadline = motley_search_allow (search, seconds);
  g_autoptr (MotleyClassGrid) classes = motley_class_grid_new (grid);
  Job job = {
    .classes = classes,
    .search = search,
    .deadline = deadline,
    .seed = seed,
    .n_retimers = 1 + motley_search_get_memory (search) / 4 / BYTES_PER_THREAD,
    .n_attempts = G_MAXUINT,
    .limit = G_MAXUINT64,
  };

  motley_search_run_parallel (search, work, &job);
}

void
motley_retime_sketch (const MotleyOrbitGrid *grid, MotleySearch *search, guint64 limit)
{
  g_autoptr (MotleyClassGrid) classes = motley_class_grid_new (grid);
  guint n_classes = MAX (classes->n_classes[MOTLEY_ROWS], classes->n_classes[MOTLEY_COLUMNS]);
  Job job = {
    .classes = classes,
    .search = search,
    .deadline = motley_deadline_new (MOTLEY_CLOCK_WORK, INFINITY),
    .n_retimers = 1,
    .n_attempts = 1,
    .limit = limit,
  };

  if (n_classes <= MIN (MAX_CLASSES_TO_SKETCH, grid->n_bands / 2))
    work (0, &job);
}
