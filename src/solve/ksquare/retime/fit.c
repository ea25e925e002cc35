/* Call the band in hand a row, and the set of its two lines that stand flipped its frame. A column
 * flip swaps an upper corner of an orbit with a lower one, and the row's frame at that moment picks
 * which. So the row's flips are a path through times × 4 frames, and each column asks something of
 * that path at the times when it is flipped itself.
 *
 * A column that is flipped once names the frame outright. One that is flipped more often names a
 * frame for each flip, supposing that the path is right at the others. These are votes, and the
 * path that best trades votes against changes of frame comes from Viterbi's algorithm. The votes
 * are taken again along the new path, and a path is kept only if its true cost is no higher. */

#include "solve/ksquare/retime/fit.h"

#include <string.h>

#define N_FRAMES 4
#define N_TIMES (MOTLEY_SEQUENCE_MAX_FLIPS + 1)
#define NEVER 1e9f

/* Costs are in orbits. This much is added to the price of a flip, at most, to break ties. */
#define NOISE 0.004f

/* Shares of a row's orbits that are amiss. Past the first it is begun afresh, and past the second
 * improved by stretches. A few rows at random get both, and as many again by their share of what is
 * amiss. */
#define FAR_FROM_RIGHT 0.1
#define NOT_YET_RIGHT 0.05
#define ROWS_CHOSEN_AT_RANDOM 24

#define ROWS_PER_CHECK 32
#define NANOSECONDS_PER_TIME 11
#define NANOSECONDS_PER_TIME_READ 4

typedef float Costs __attribute__ ((vector_size (N_FRAMES * sizeof (float))));

/* The frame at each time: as each column flip happens, and last at the end. */
typedef struct
{
  guint8 frames[N_TIMES];
  double cost;
  guint n_amiss;
} Path;

typedef struct
{
  guint16 time;
  guint8 sides;
} Crossing;

struct MotleyFitter
{
  const MotleyClassGrid *classes;
  const MotleyOrbitGroup *group;
  MotleySearch *search;
  MotleyRandom *random;
  MotleyOrbit effects[MOTLEY_SIDE_BOTH + 1][N_FRAMES]; /* of a column flip, by sides and frame */
  Costs makers[MOTLEY_SIDE_BOTH + 1][MOTLEY_N_ORBITS]; /* 1 for each frame that has that effect */

  /* The columns that have joined, in that order. Each one's flips lie together. */
  guint n_columns, n_bands, n_times;
  guint16 sizes[MOTLEY_MAX_BANDS];
  guint16 weights[N_TIMES]; /* the size of the column that is flipped at each time */
  guint first_crossings[MOTLEY_MAX_BANDS + 1];
  Crossing crossings[MOTLEY_SEQUENCE_MAX_FLIPS];
  float price;

  /* The row in hand. */
  const MotleyBandClass *row;
  MotleyOrbit orbits[MOTLEY_MAX_BANDS];
  Path best, trial;
  Costs votes[N_TIMES];
  Costs costs[N_TIMES]; /* the least, by the frame before each time */
  float noise[2 * N_TIMES];

  MotleyTimeline fitted;
  guint n_amiss;                       /* after the last fit */
  gboolean is_amiss[MOTLEY_MAX_BANDS]; /* by class */
};

MotleyFitter *
motley_fitter_new (const MotleyClassGrid *classes, MotleySearch *search, MotleyRandom *random)
{
  MotleyFitter *self = g_try_new0 (MotleyFitter, 1);
  const MotleyOrbitGroup *group = classes->grid->group;

  if (self == NULL)
    return NULL;
  self->classes = classes;
  self->group = group;
  self->search = search;
  self->random = random;
  for (guint sides = 0; sides <= MOTLEY_SIDE_BOTH; sides++)
    for (guint frame = 0; frame < N_FRAMES; frame++)
      {
        const MotleyOrbit *framed = group->flipped[MOTLEY_ROWS][frame];

        self->effects[sides][frame] =
            framed[group->flipped[MOTLEY_COLUMNS][sides][framed[MOTLEY_ORBIT_SOLVED]]];
        self->makers[sides][self->effects[sides][frame]][frame] = 1;
      }
  for (guint i = 0; i < G_N_ELEMENTS (self->noise); i++)
    self->noise[i] = NOISE * motley_random_below (random, 256) / 256;
  return self;
}

void
motley_fitter_free (MotleyFitter *self)
{
  g_free (self);
}

static void
list_columns (MotleyFitter *self, const MotleyTimeline *across, const MotleyBandClass *classes)
{
  guint *firsts = self->first_crossings;
  guint16 columns[MOTLEY_MAX_BANDS]; /* by class */

  self->n_columns = across->n_joined;
  self->n_times = across->n_flips + 1;
  self->n_bands = 0;
  self->votes[across->n_flips] = (Costs){ 0 };
  for (guint column = 0; column < self->n_columns; column++)
    {
      columns[across->classes[column]] = column;
      self->sizes[column] = classes[across->classes[column]].size;
      self->n_bands += self->sizes[column];
    }

  memset (firsts, 0, (self->n_columns + 1) * sizeof *firsts);
  for (guint time = 0; time < across->n_flips; time++)
    {
      firsts[columns[across->flips[time].class_id]]++;
      self->weights[time] = classes[across->flips[time].class_id].size;
    }
  for (guint column = 0; column < self->n_columns; column++)
    firsts[column + 1] += firsts[column];
  for (guint time = across->n_flips; time-- > 0;)
    self->crossings[--firsts[columns[across->flips[time].class_id]]] =
        (Crossing){ time, across->flips[time].sides };
}

static inline MotleyOrbit
get_outcome (const MotleyFitter *self, const Path *path, guint column)
{
  MotleyOrbit orbit = self->orbits[column];

  for (guint i = self->first_crossings[column]; i < self->first_crossings[column + 1]; i++)
    {
      Crossing crossing = self->crossings[i];

      orbit =
          self->group->product[orbit][self->effects[crossing.sides][path->frames[crossing.time]]];
    }
  return self->group->flipped[MOTLEY_ROWS][path->frames[self->n_times - 1]][orbit];
}

/* The flips that it takes to change frame by @sides. A middle line has only the one. */
static inline guint
count_flips (const MotleyFitter *self, guint sides)
{
  return sides == MOTLEY_SIDE_BOTH && !self->row->is_middle ? 2 : sides != 0;
}

static void
judge (const MotleyFitter *self, Path *path)
{
  guint n_flips = count_flips (self, path->frames[0]);

  for (guint time = 1; time < self->n_times; time++)
    n_flips += count_flips (self, path->frames[time - 1] ^ path->frames[time]);
  path->n_amiss = 0;
  for (guint column = 0; column < self->n_columns; column++)
    path->n_amiss +=
        self->sizes[column] * (get_outcome (self, path, column) != MOTLEY_ORBIT_SOLVED);
  path->cost = (double) n_flips * self->price + path->n_amiss;
}

/* An orbit ends solved if its start and all its effects, multiplied round a circle, make nothing.
 * So each effect in turn is taken off the front, and the rest say what it should have been. */
static void
poll_column (MotleyFitter *self, const Path *path, guint column, float weight)
{
  const MotleyOrbitGroup *group = self->group;
  MotleyOrbit start = self->orbits[column], outcome = get_outcome (self, path, column);
  MotleyOrbit circle = group->product[group->product[group->inverse[start]][outcome]][start];

  for (guint i = self->first_crossings[column]; i < self->first_crossings[column + 1]; i++)
    {
      Crossing crossing = self->crossings[i];
      const MotleyOrbit *effects = self->effects[crossing.sides];
      MotleyOrbit effect = effects[path->frames[crossing.time]],
                  rest = group->product[effect][circle];

      self->votes[crossing.time] = self->makers[crossing.sides][rest] * weight;
      circle = group->product[rest][effect];
    }
}

/* Columns with more than @max_flips have no vote, and the more flips the less each can be trusted.
 */
static void
poll (MotleyFitter *self, const Path *path, guint max_flips)
{
  for (guint column = 0; column < self->n_columns; column++)
    {
      guint n_flips = self->first_crossings[column + 1] - self->first_crossings[column];

      if (n_flips > 0)
        poll_column (self, path, column,
                     n_flips > max_flips
                         ? 0
                         : (float) self->sizes[column] / (max_flips == G_MAXUINT ? 1 : n_flips));
    }
}

static inline Costs
least (Costs a, Costs b)
{
  for (guint frame = 0; frame < N_FRAMES; frame++)
    a[frame] = a[frame] < b[frame] ? a[frame] : b[frame];
  return a;
}

/* Replaces @path by the one with the same last frame that the votes favour. */
static void
follow_votes (MotleyFitter *self, Path *path)
{
  Costs costs = { 0, NEVER, NEVER, NEVER };
  float one = self->row->is_middle ? NEVER : self->price;
  float both = self->row->is_middle ? self->price : 2 * self->price;
  const float *noise = &self->noise[motley_random_below (self->random, N_TIMES)];
  guint frame = path->frames[self->n_times - 1];

  for (guint time = 0; time < self->n_times; time++)
    {
      Costs near = { costs[1], costs[0], costs[3], costs[2] };
      Costs far = { costs[2], costs[3], costs[0], costs[1] };
      Costs opposite = { costs[3], costs[2], costs[1], costs[0] };
      Costs changed =
          least (least (near, far) + (one + noise[time]), opposite + (both + 2 * noise[time]));

      self->costs[time] = costs;
      costs = least (costs, changed) - self->votes[time];
    }

  for (guint time = self->n_times - 1; time > 0; time--)
    {
      const Costs *before = &self->costs[time];
      float near = (*before)[frame ^ MOTLEY_SIDE_NEAR] + (one + noise[time]);
      float far = (*before)[frame ^ MOTLEY_SIDE_FAR] + (one + noise[time]);
      float opposite = (*before)[frame ^ MOTLEY_SIDE_BOTH] + (both + 2 * noise[time]);

      if (G_UNLIKELY (MIN (MIN (near, far), opposite) < (*before)[frame]))
        frame ^= opposite < MIN (near, far) ? MOTLEY_SIDE_BOTH
                 : near < far               ? MOTLEY_SIDE_NEAR
                                            : MOTLEY_SIDE_FAR;
      path->frames[time - 1] = frame;
    }
}

static void
copy_path (const MotleyFitter *self, Path *to, const Path *from)
{
  memcpy (to->frames, from->frames, self->n_times);
  to->cost = from->cost;
  to->n_amiss = from->n_amiss;
}

static void
keep_trial_unless_worse (MotleyFitter *self)
{
  judge (self, &self->trial);
  if (self->trial.cost <= self->best.cost)
    copy_path (self, &self->best, &self->trial);
}

static void
try_votes (MotleyFitter *self)
{
  follow_votes (self, &self->trial);
  keep_trial_unless_worse (self);
  motley_work_count (NANOSECONDS_PER_TIME * (self->n_times + self->n_columns / 4 + 4));
}

static void
improve_trial (MotleyFitter *self, guint max_flips)
{
  poll (self, &self->trial, max_flips);
  try_votes (self);
}

/* A column that is amiss asks for a change at each of its flips, and is amiss again if it gets them
 * all. So this changes only the best path's times from @start to @end. */
static void
improve_stretch (MotleyFitter *self, guint start, guint end)
{
  copy_path (self, &self->trial, &self->best);
  poll (self, &self->trial, G_MAXUINT);
  for (guint time = 0; time + 1 < self->n_times; time++)
    if (time < start || time >= end)
      {
        self->votes[time] = (Costs){ 0 };
        self->votes[time][self->trial.frames[time]] = self->weights[time];
      }
  try_votes (self);
}

/* Starts afresh from the columns that need no supposing, and lets the others in by turns. */
static void
try_afresh (MotleyFitter *self, guint last_frame)
{
  self->trial.frames[self->n_times - 1] = last_frame;
  improve_trial (self, 1);
  improve_trial (self, 2);
  improve_trial (self, 4);
  improve_trial (self, G_MAXUINT);
}

/* Puts one flip before all the columns' and one after. That changes the frame at every flip of a
 * column at once, which no vote asks for. */
static void
try_wrapping (MotleyFitter *self, guint last_frame)
{
  guint side = MOTLEY_SIDE_NEAR << motley_random_below (self->random, 2);

  for (guint time = 0; time + 1 < self->n_times; time++)
    self->trial.frames[time] = self->best.frames[time] ^ side;
  self->trial.frames[self->n_times - 1] = last_frame;
  keep_trial_unless_worse (self);
  improve_trial (self, G_MAXUINT);
}

static void
fit_row (MotleyFitter *self)
{
  guint last_frame = self->best.frames[self->n_times - 1];
  gboolean is_chosen;

  judge (self, &self->best);
  if (self->best.cost == 0)
    return;
  is_chosen = motley_random_below (self->random, self->n_columns) < ROWS_CHOSEN_AT_RANDOM ||
              motley_random_below (self->random, self->n_amiss + 1) <
                  self->best.n_amiss * self->row->size * ROWS_CHOSEN_AT_RANDOM;
  copy_path (self, &self->trial, &self->best);
  if (self->best.n_amiss > FAR_FROM_RIGHT * self->n_bands || is_chosen)
    {
      try_afresh (self, last_frame);
      if (!self->row->is_middle)
        {
          try_afresh (self, last_frame ^ MOTLEY_SIDE_BOTH);
          try_wrapping (self, last_frame);
          try_wrapping (self, last_frame ^ MOTLEY_SIDE_BOTH);
        }
      copy_path (self, &self->trial, &self->best);
    }
  improve_trial (self, G_MAXUINT);
  if (self->best.n_amiss > (is_chosen ? 0 : NOT_YET_RIGHT * self->n_bands))
    {
      guint cut = motley_random_below (self->random, self->n_times);

      improve_stretch (self, 0, cut);
      improve_stretch (self, cut, self->n_times);
    }
}

static void
read_path (MotleyFitter *self, const MotleyTimeline *own, guint class_id)
{
  guint frame = 0, time = 0;

  for (const MotleyTimedFlip *flip = own->flips; flip < own->flips + own->n_flips; flip++)
    if (flip->class_id == class_id)
      {
        memset (&self->best.frames[time], frame, flip->time - time);
        time = flip->time;
        frame ^= flip->sides;
      }
  memset (&self->best.frames[time], frame, self->n_times - time);
}

static gboolean
write_path (MotleyFitter *self, guint class_id)
{
  MotleyTimeline *fitted = &self->fitted;

  for (guint time = 0, frame = 0; time < self->n_times; time++)
    while (frame != self->best.frames[time])
      {
        guint change = frame ^ self->best.frames[time];
        guint sides = self->row->is_middle ? change : change & -change;

        if (fitted->n_flips == MOTLEY_SEQUENCE_MAX_FLIPS)
          return FALSE;
        fitted->flips[fitted->n_flips++] = (MotleyTimedFlip){ class_id, time, sides };
        frame ^= sides;
      }
  return TRUE;
}

guint
motley_fitter_fit (MotleyFitter *self,
                   MotleyFlipSequence *sequence,
                   MotleyLineSet lines,
                   double price)
{
  const MotleyClassGrid *classes = self->classes;
  MotleyTimeline *own = &sequence->timelines[lines];
  const MotleyTimeline *across = &sequence->timelines[!lines];
  guint n_amiss = 0;

  self->price = price;
  self->fitted.n_flips = 0;
  list_columns (self, across, classes->classes[!lines]);
  for (guint i = 0; i < own->n_joined; i++)
    {
      guint class_id = own->classes[i];
      const MotleyOrbit *orbits = motley_class_grid_get_orbits (classes, lines, class_id);

      if (i % ROWS_PER_CHECK == ROWS_PER_CHECK - 1 && motley_search_should_stop (self->search))
        return G_MAXUINT;
      self->row = &classes->classes[lines][class_id];
      for (guint column = 0; column < self->n_columns; column++)
        self->orbits[column] = orbits[across->classes[column]];
      read_path (self, own, class_id);
      fit_row (self);
      if (!write_path (self, class_id))
        return G_MAXUINT;
      self->is_amiss[class_id] = self->best.n_amiss > 0;
      n_amiss += self->row->size * self->best.n_amiss;
      motley_work_count (NANOSECONDS_PER_TIME_READ * (self->n_times + self->n_columns));
    }

  self->n_amiss = n_amiss;
  own->n_flips = self->fitted.n_flips;
  memcpy (own->flips, self->fitted.flips, own->n_flips * sizeof *own->flips);
  motley_flip_sequence_sort (sequence, lines, self->random);
  return n_amiss;
}

gboolean
motley_fitter_is_amiss (const MotleyFitter *self, guint class_id)
{
  return self->is_amiss[class_id];
}
