/* Every move shifts a tile, so the gap looks for paths on which nearly every tile goes its own way.
 * The score is the sum of the squared offsets from home, which serves the furthest tiles first and
 * so keeps the choice of good moves wide until the end. The terrain keeps the gap roaming. */

#include "solve/sliding/drift/drift.h"

#include <math.h>

#include "solve/sliding/drift/lookahead.h"
#include "solve/sliding/drift/path-beam.h"

/* The figures here were found by trial. */
#define WARMTH_PER_SIDE 0.01 /* these three are shares of a tile's mean offset */
#define LEAST_WARMTH 0.02
#define MOST_WARMTH 0.8
#define MEMORY_PER_SIDE 0.6 /* how long heat lasts, in laps: a lap is a move for each tile */
#define LEAST_MEMORY 2
#define DEEP_SIDE 50       /* a deeper box needs no longer memory */
#define SHORTEST_LEG 0.125 /* in laps */
#define LONGEST_LEG 2
#define LEAST_LEG_MOVES 16
#define TRAPPED_GAIN 0.3 /* in steps a move */
#define MOST_FEVER 40
#define LOOKAHEAD_WIDTH 2     /* the beam that a look-ahead is as good as */
#define LOOKAHEADS_PER_NODE 2 /* in time */
#define LOOKAHEADS_PER_BATCH 1024
#define LEVELS_PER_STEP 1.3
#define LEVELS_KEPT_PER_TILE 12 /* for the sweep */

typedef struct
{
  MotleyBox *box;
  MotleyPathBeam *beam;
  MotleyTerrain *terrain;
  MotleyPace *pace;
  double nearness;
  gsize most_moves;
  int first_distance;
  int distance; /* at the best leaf */
  guint64 n_moves;
  double fever; /* multiplies the heat, and rises while the gap is trapped */
} Drift;

static inline void
expand (Drift *drift, guint n_ways)
{
  MotleyPathBeam *beam = drift->beam;
  const MotleyBox *box = drift->box;
  const MotleyGround *ground = drift->terrain->ground;
  MotleyLeaf *child = beam->children;

  for (guint i = beam->first_leaf; i < beam->n_leaves; i++)
    {
      MotleyLeaf leaf = beam->leaves[i];
      MotleyPoint here = box->points[leaf.gap];
      int base = leaf.score - ground[leaf.gap].height;

      motley_path_beam_show (beam, i, FALSE);
#pragma GCC unroll 6
      for (guint way = 0; way < n_ways; way++)
        {
          guint cell = leaf.gap + box->step[way];
          MotleyPoint tile = box->tiles[cell];
          int ahead = motley_point_ahead (here, tile, way);

          child->score =
              base + MOTLEY_TERRAIN_UNIT * ahead + ground[cell].height + ground[cell].heat;
          child->estimate = leaf.estimate + (ahead > 0 ? 1 : -1);
          child->gap = cell;
          child->parent = i;
          child->recent = leaf.recent << 3 | way;
          child->key = motley_leaf_make_key (child, 0);
          child += (tile != MOTLEY_WALL) & !motley_leaf_came_from (&leaf, way);
        }
    }
  beam->n_children = child - beam->children;
}

/* The heat of one visit. Heat blurs the score, so there is only as much as keeps the gap from being
 * trapped: more in a long box, and more for a narrow beam, which cannot see out of a hollow. */
static int
choose_warmth (const Drift *drift, double width)
{
  const guint *size = drift->box->size;
  double offset =
      (double) drift->distance / drift->box->n_tiles * size[0] / (size[0] + size[1] + size[2]);
  double share = WARMTH_PER_SIDE * size[0] * sqrt ((double) size[0] / size[1] / width);

  return MOTLEY_TERRAIN_UNIT * offset * MIN (MAX (share, LEAST_WARMTH) * drift->fever, MOST_WARMTH);
}

/* Not once the tiles are near home, nor if it gains too little. */
static inline gboolean
is_worthwhile (const Drift *drift)
{
  double n_tiles = drift->box->n_tiles, gain = drift->first_distance - drift->distance;

  return drift->distance > drift->nearness * n_tiles && drift->n_moves < 5 * gain + 8 * n_tiles &&
         motley_move_list_get_length (drift->box->moves) < drift->most_moves &&
         !drift->pace->stopped;
}

static inline double
count_levels_left (const Drift *drift)
{
  return LEVELS_PER_STEP * drift->distance + LEVELS_KEPT_PER_TILE * drift->box->n_tiles;
}

static void
walk_by_beam (Drift *drift, guint n_moves, int warmth)
{
  MotleyPathBeam *beam = drift->beam;
  MotleyPace *pace = drift->pace;

  for (; n_moves > 0 && is_worthwhile (drift); n_moves--, drift->n_moves++)
    {
      if (drift->box->n_ways == 4)
        expand (drift, 4);
      else
        expand (drift, 6);
      motley_path_beam_descend (beam, pace->width);
      drift->distance = beam->leaves[beam->best].estimate;
      motley_pace_advance (pace, beam->n_leaves, count_levels_left (drift));
      for (guint i = motley_path_beam_settle (beam, pace->width); i > 0; i--)
        motley_terrain_warm (drift->terrain,
                             beam->cells[motley_path_beam_slot (beam->root + 1 - i)], warmth);
    }
}

static void
walk_by_lookahead (Drift *drift, guint n_moves, int warmth)
{
  motley_path_beam_settle_all (drift->beam, drift->beam->best);
  while (n_moves > 0 && is_worthwhile (drift))
    {
      guint batch = MIN (n_moves, LOOKAHEADS_PER_BATCH);

      drift->distance += motley_look_ahead (drift->box, drift->terrain, batch, warmth);
      drift->n_moves += batch;
      n_moves -= batch;
      motley_pace_advance (drift->pace, batch / LOOKAHEADS_PER_NODE, count_levels_left (drift));
    }
  motley_path_beam_restart (drift->beam)->estimate = drift->distance;
}

/* Refits the terrain and walks on it. A wider beam can afford to refit more often. */
static void
run_leg (Drift *drift)
{
  MotleyPace *pace = drift->pace;
  gboolean looks_ahead = pace->affordable < MOTLEY_MIN_WIDTH;
  double width = looks_ahead ? LOOKAHEAD_WIDTH : pace->width;
  double laps = CLAMP (MOTLEY_MIN_WIDTH / width, SHORTEST_LEG, LONGEST_LEG);
  double side = drift->box->size[2] > DEEP_SIDE ? DEEP_SIDE : drift->box->size[1];
  double memory = MAX (LEAST_MEMORY, MEMORY_PER_SIDE * side / sqrt (width));
  guint n_moves = MAX (laps * drift->box->n_tiles, LEAST_LEG_MOVES);
  int before = drift->distance;

  motley_terrain_update (drift->terrain, MIN (laps / (memory * drift->fever), 1));
  if (laps <= 0.5 && !motley_search_should_stop (pace->search))
    motley_terrain_refine (drift->terrain);
  motley_pace_expect (pace, count_levels_left (drift));
  if (looks_ahead)
    walk_by_lookahead (drift, n_moves, choose_warmth (drift, width));
  else
    walk_by_beam (drift, n_moves, choose_warmth (drift, width));
  drift->fever *= 1 + laps * (before - drift->distance < TRAPPED_GAIN * n_moves ? 0.3 : -0.1);
  drift->fever = CLAMP (drift->fever, 1, MOST_FEVER);
}

void
motley_drift (MotleyBox *box, double nearness, gsize n_moves, MotleyPace *pace)
{
  g_autoptr (MotleyPathBeam) beam = motley_path_beam_new (box, NULL, pace->max_width);
  g_autoptr (MotleyTerrain) terrain = motley_terrain_new (box);
  int distance = (int) motley_box_measure (box);
  Drift drift = { box, beam, terrain, pace, nearness, n_moves, distance, distance, .fever = 1 };

  /* In a box of two lanes, every good move has to be paid for with a bad one. */
  if (box->size[1] * box->size[2] <= 2)
    return;

  beam->leaves[0].estimate = distance;
  motley_pace_expect (pace, count_levels_left (&drift));
  while (is_worthwhile (&drift))
    run_leg (&drift);
  motley_path_beam_settle_all (beam, beam->best);
}
