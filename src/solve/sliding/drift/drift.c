/* Every move shifts a tile, so the gap looks for paths on which nearly every tile goes its own way.
 * A step counts for more the further its tile is from home, which serves the furthest tiles first
 * and so keeps the choice of good moves wide until the end. The terrain (terrain.c) keeps the gap
 * roaming, and the lanes (lanes.c) make it leave good paths behind. */

#include "solve/sliding/drift/drift.h"

#include <math.h>

#include "solve/sliding/drift/lanes.h"
#include "solve/sliding/drift/lookahead.h"
#include "solve/sliding/drift/path-beam.h"

/* The figures here were found by trial. */
#define LEAST_WARMTH 0.02 /* in the terrain's units */
#define MOST_WARMTH 0.8
#define LEAST_MEMORY 2     /* how long heat lasts, in laps: a lap is a move for each tile */
#define DEEP_SIDE 50       /* a deeper box needs no longer memory */
#define SHORTEST_LEG 0.125 /* in laps */
#define LONGEST_LEG 2
#define LEAST_LEG_MOVES 16
#define TRAPPED_GAIN 0.3 /* in steps a move */
#define MOST_FEVER 40
#define REACH 2           /* of the lanes, in mean offsets */
#define STALE_REACH 1.18  /* they are surveyed again when theirs is this many times too long */
#define WIDE_BEAM 150     /* which has room for more paths to one cell */
#define LOOKAHEAD_WIDTH 2 /* the beam that a look-ahead is as good as */
#define LOOKAHEADS_PER_BATCH 1024
#define LEVELS_PER_STEP 1.25

/* In nanoseconds of work. */
#define LOOKAHEAD_COST 40
#define CELL_COST 10 /* of refitting the terrain */

typedef struct
{
  double power, power_near_home; /* of the slopes; the second is divided by the mean offset */
  double warmth_per_side, memory_per_side;
  MotleyBonds bonds;
  guint node_cost;
} Tuning;

static const Tuning flat_tuning = {
  .power = 0.85,
  .power_near_home = 0.45,
  .warmth_per_side = 0.0075,
  .memory_per_side = 0.47,
  .bonds = { .along = { -0.112F, -0.049F }, .across = { 0.026F, 0.006F }, .diagonal = -0.022F },
  .node_cost = 90,
};

static const Tuning solid_tuning = {
  .power = 0.6,
  .power_near_home = 0.5,
  .warmth_per_side = 0.01,
  .memory_per_side = 0.6,
  .bonds = { .along = { -0.04F, -0.01F } },
  .node_cost = 110,
};

typedef struct
{
  MotleyBox *box;
  const MotleyDriftOptions *options;
  const Tuning *tuning;
  MotleyPace *pace;
  MotleyTerrain *terrain;
  MotleyPathBeam *beam; /* NULL if the drift only looks ahead */
  MotleyLanes *lanes;   /* the beam's */

  int first_distance;
  int distance; /* at the best leaf */
  guint64 n_moves;
  int warmth;   /* the heat of one visit */
  double fever; /* multiplies it, and rises while the gap is trapped */
} Drift;

static inline void
carry (gpointer data, guint from, guint to, guint8 shift)
{
  Drift *drift = data;

  drift->box->tiles[to] = drift->box->tiles[from];
  motley_lanes_carry (drift->lanes, from, to, shift);
}

static void
record (gpointer data, guint from, guint to)
{
  Drift *drift = data;
  MotleyBox *box = drift->box;

  motley_move_list_push_reduced (box->moves, box->move_of_way[motley_box_find_way (box, from, to)]);
  box->gap = to;
  motley_terrain_warm (drift->terrain, to, drift->warmth);
}

/* Children that come to one cell by the same last ways have much the same future, so they share a
 * key. */
G_ALWAYS_INLINE static inline void
expand (Drift *drift, guint n_axes)
{
  MotleyPathBeam *beam = drift->beam;
  const MotleyBox *box = drift->box;
  const MotleyLanes *lanes = drift->lanes;
  const MotleyGround *ground = drift->terrain->ground;
  const int *slopes = drift->terrain->slopes;
  MotleyLeaf *child = beam->children;
  guint key_ways = beam->n_leaves < WIDE_BEAM ? 07 : 0777;

  for (guint i = beam->first_leaf; i < beam->n_leaves; i++)
    {
      MotleyLeaf leaf = beam->leaves[i];
      guint gap = leaf.step.gap;
      int base = leaf.score - ground[gap].height;
      MotleyWish at_gap;

      motley_path_beam_show (beam, i, carry);
      at_gap = motley_lanes_feel (lanes, gap, n_axes);
#pragma GCC unroll 6
      for (guint way = 0; way < 2 * n_axes; way++)
        {
          guint cell = gap + box->step[way];
          MotleyPoint tile = box->tiles[cell];
          int ahead = motley_point_ahead (box->points[gap], tile, way);
          guint8 shift = motley_lanes_find_shift (lanes, way, ahead);

          child->score = base + slopes[ahead] + ground[cell].height + ground[cell].heat +
                         motley_lanes_score (lanes, at_gap, cell, shift, way / 2, n_axes);
          child->distance = leaf.distance + (ahead > 0 ? 1 : -1);
          child->step = (MotleyPathStep){ cell, i, shift ^ 1, shift };
          child->recent = leaf.recent << 3 | way;
          child->key = (cell * 0x9e3779b1U + (child->recent & key_ways)) * 0x85ebca6bU;
          child += (tile != MOTLEY_WALL) & !motley_leaf_came_from (&leaf, way);
        }
    }
  beam->n_children = child - beam->children;
}

/* Along the longest side. */
static double
get_mean_offset (const Drift *drift)
{
  const guint *size = drift->box->size;

  return (double) drift->distance / drift->box->n_tiles * size[0] / (size[0] + size[1] + size[2]);
}

/* Heat blurs the score, so there is only as much as keeps the gap from being trapped: more in a
 * long box, and more for a narrow beam, which cannot see out of a hollow. */
static int
choose_warmth (const Drift *drift, double width)
{
  const guint *size = drift->box->size;
  double share =
      drift->tuning->warmth_per_side * size[0] * sqrt ((double) size[0] / size[1] / width);

  return (int) (MOTLEY_TERRAIN_UNIT * MIN (MAX (share, LEAST_WARMTH) * drift->fever, MOST_WARMTH));
}

/* Not once the tiles are near home, nor if it gains too little. */
static inline gboolean
is_worthwhile (const Drift *drift)
{
  double n_tiles = drift->box->n_tiles, gain = drift->first_distance - drift->distance;

  return drift->distance > drift->options->nearness * n_tiles &&
         drift->n_moves < 5 * gain + 8 * n_tiles && !drift->pace->stopped &&
         motley_move_list_get_length (drift->box->moves) <= drift->options->most_moves - 1;
}

static inline double
count_levels_left (const Drift *drift)
{
  return LEVELS_PER_STEP * (drift->distance - drift->options->nearness * drift->box->n_tiles) +
         drift->options->later_work / drift->tuning->node_cost + LEAST_LEG_MOVES;
}

/* Keeps the best leaf alone. */
static void
settle (Drift *drift)
{
  if (drift->beam == NULL || drift->lanes->reach == 0)
    return;
  motley_path_beam_settle_all (drift->beam);
  drift->lanes->reach = 0;
}

static void
walk_by_beam (Drift *drift, guint n_moves)
{
  MotleyPathBeam *beam = drift->beam;
  MotleyPace *pace = drift->pace;
  double mean = get_mean_offset (drift);
  int reach = (int) MAX (REACH * mean + 0.5, 1);

  if (drift->lanes->reach == 0 || drift->lanes->reach > STALE_REACH * reach)
    {
      settle (drift);
      motley_lanes_survey (drift->lanes, reach);
      motley_path_beam_restart (beam, drift->box->gap)->distance = drift->distance;
    }
  motley_lanes_bind (drift->lanes, &drift->tuning->bonds,
                     (float) (MOTLEY_TERRAIN_UNIT / (mean * mean)));

  for (; n_moves > 0 && is_worthwhile (drift); n_moves--, drift->n_moves++)
    {
      if (drift->box->n_ways == 4)
        expand (drift, 2);
      else
        expand (drift, 3);
      motley_path_beam_descend (beam, pace->width);
      drift->distance = beam->leaves[beam->best].distance;
      motley_pace_advance (pace, beam->n_leaves + MOTLEY_PATH_BEAM_OVERHEAD,
                           count_levels_left (drift));
    }
}

static void
walk_by_lookahead (Drift *drift, guint n_moves)
{
  settle (drift);
  while (n_moves > 0 && is_worthwhile (drift))
    {
      guint batch = MIN (n_moves, LOOKAHEADS_PER_BATCH);

      drift->distance += motley_look_ahead (drift->box, drift->terrain, batch, drift->warmth);
      drift->n_moves += batch;
      n_moves -= batch;
      motley_pace_advance (drift->pace, batch * LOOKAHEAD_COST / drift->tuning->node_cost,
                           count_levels_left (drift));
    }
}

static void
refit_terrain (Drift *drift, double width, double laps)
{
  const Tuning *tuning = drift->tuning;
  const guint *size = drift->box->size;
  double side = size[2] > DEEP_SIDE ? DEEP_SIDE : size[1], mean = get_mean_offset (drift);
  double memory = MAX (LEAST_MEMORY, tuning->memory_per_side * side / sqrt (width));

  motley_terrain_set_slopes (drift->terrain, mean,
                             tuning->power + tuning->power_near_home / MAX (mean, 1));
  motley_terrain_update (drift->terrain, MIN (laps / (memory * drift->fever), 1));
  if (laps <= 0.5 && !motley_search_should_stop (drift->pace->search))
    motley_terrain_refine (drift->terrain);
  motley_work_count ((guint64) CELL_COST * drift->box->n_tiles);
}

/* Refits the terrain and walks on it. A wider beam can afford to refit more often. */
static void
run_leg (Drift *drift)
{
  MotleyPace *pace = drift->pace;
  gboolean looks_ahead = drift->beam == NULL || pace->affordable < MOTLEY_MIN_WIDTH;
  double width = looks_ahead ? LOOKAHEAD_WIDTH : pace->width;
  double laps = CLAMP (MOTLEY_MIN_WIDTH / width, SHORTEST_LEG, LONGEST_LEG);
  guint n_moves = MAX (laps * drift->box->n_tiles, LEAST_LEG_MOVES);
  int before = drift->distance;

  refit_terrain (drift, width, laps);
  motley_pace_expect (pace, count_levels_left (drift));
  drift->warmth = choose_warmth (drift, width);
  if (looks_ahead)
    walk_by_lookahead (drift, n_moves);
  else
    walk_by_beam (drift, n_moves);
  drift->fever *= 1 + laps * (before - drift->distance < TRAPPED_GAIN * n_moves ? 0.3 : -0.1);
  drift->fever = CLAMP (drift->fever, 1, MOST_FEVER);
}

static void
report_progress (const Drift *drift)
{
  MotleySearch *search = drift->pace->search;
  double bound = (double) motley_search_get_bound (search);

  if (motley_search_get_best_length (search) == G_MAXUINT64 && bound >= drift->distance)
    motley_search_report (search, MOTLEY_PHASE_FIRST_ANSWER, 1 - drift->distance / bound);
}

void
motley_drift (MotleyBox *box, const MotleyDriftOptions *options, MotleyPace *pace)
{
  const Tuning *tuning = box->n_ways == 4 ? &flat_tuning : &solid_tuning;
  Drift drift = { box, options, tuning, pace, .fever = 1 };
  g_autoptr (MotleyTerrain) terrain = NULL;
  g_autoptr (MotleyLanes) lanes = NULL;
  g_autoptr (MotleyPathBeam) beam = NULL;

  /* In a box of two lanes, every good move has to be paid for with a bad one. */
  if (box->size[1] * box->size[2] <= 2)
    return;

  drift.distance = drift.first_distance = (int) motley_box_measure (box);
  pace->node_cost = tuning->node_cost;
  motley_pace_expect (pace, count_levels_left (&drift));
  if (!is_worthwhile (&drift))
    return;

  drift.terrain = terrain = motley_terrain_new (box);
  if (terrain == NULL)
    {
      motley_search_report_no_memory (pace->search);
      return;
    }
  if (pace->affordable >= LOOKAHEAD_WIDTH)
    lanes = motley_lanes_new (box);
  if (lanes != NULL)
    beam = motley_path_beam_new (pace, &drift, carry, record);
  drift.lanes = lanes;
  drift.beam = beam;

  while (is_worthwhile (&drift))
    {
      run_leg (&drift);
      report_progress (&drift);
    }
  settle (&drift);
}
