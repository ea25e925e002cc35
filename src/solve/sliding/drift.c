/* Every move shifts a tile, so the gap looks for paths on which nearly every tile goes its own way.
 * The score is the sum of the squared offsets from home, which serves the furthest tiles first and
 * so keeps the choice of good moves wide until the end. The terrain keeps the gap roaming. */

#include "solve/sliding/drift.h"

#include <math.h>

#include "solve/sliding/terrain.h"
#include "solve/sliding/tree.h"

/* The figures here were found by trial. */
#define MAX_HEAT (1 << 22)
#define WARMTH_PER_SIDE 0.01 /* these three are shares of a tile's mean offset */
#define LEAST_WARMTH 0.02
#define MOST_WARMTH 0.8
#define MEMORY_PER_SIDE 0.6 /* how long heat lasts, in laps: a lap is a move for each tile */
#define LEAST_MEMORY 2
#define SHORTEST_ROUND 0.125 /* in laps */
#define LEAST_ROUND_MOVES 16
#define TRAPPED_GAIN 0.3 /* in steps a move */
#define MOST_FEVER 40
#define LEVELS_PER_STEP 1.3
#define LEVELS_KEPT_PER_TILE 12 /* for the sweep */

typedef struct
{
  MotleyBox *box;
  MotleyTree *tree;
  MotleyTerrain *terrain;
  MotleyPace *pace;
  double nearness;
  int first_distance;
  int distance; /* at the best leaf */
  double fever; /* multiplies the heat, and rises while the gap is trapped */
} Drift;

static inline void
expand (Drift *drift, guint n_ways)
{
  MotleyTree *tree = drift->tree;
  const MotleyBox *box = drift->box;
  const MotleyGround *ground = drift->terrain->ground;
  MotleyLeaf *child = tree->children;

  for (guint i = tree->first_leaf; i < tree->n_leaves; i++)
    {
      MotleyLeaf leaf = tree->leaves[i];
      MotleyPoint here = box->points[leaf.gap];
      int base = leaf.score - ground[leaf.gap].height;

      motley_tree_show (tree, i, FALSE);
#pragma GCC unroll 6
      for (MotleyWay way = 0; way < n_ways; way++)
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
  tree->n_children = child - tree->children;
}

/* The heat of one visit. Heat blurs the score, so there is only as much as keeps the gap from being
 * trapped: more in a long box, and more for a narrow beam, which cannot see out of a hollow. */
static int
choose_warmth (const Drift *drift)
{
  const guint *size = drift->box->size;
  double offset =
      (double) drift->distance / drift->box->n_tiles * size[0] / (size[0] + size[1] + size[2]);
  double share = WARMTH_PER_SIDE * size[0] * sqrt ((double) size[0] / size[1] / drift->pace->width);

  return MOTLEY_TERRAIN_UNIT * offset * MIN (MAX (share, LEAST_WARMTH) * drift->fever, MOST_WARMTH);
}

/* Not once the tiles are near home, nor if it gains too little, nor if the time that is left is
 * needed to bring them home one by one. */
static inline gboolean
is_worthwhile (const Drift *drift)
{
  double n_tiles = drift->box->n_tiles, gain = drift->first_distance - drift->distance;

  return drift->distance > drift->nearness * n_tiles &&
         drift->tree->depth < 5 * gain + 8 * n_tiles && drift->pace->nodes_left > drift->distance &&
         !drift->pace->stopped;
}

static inline double
count_levels_left (const Drift *drift)
{
  return LEVELS_PER_STEP * drift->distance + LEVELS_KEPT_PER_TILE * drift->box->n_tiles;
}

static void
walk (Drift *drift, guint n_moves)
{
  MotleyTree *tree = drift->tree;
  MotleyPace *pace = drift->pace;
  int warmth = choose_warmth (drift);

  for (; n_moves > 0 && is_worthwhile (drift); n_moves--)
    {
      if (drift->box->n_ways == 4)
        expand (drift, 4);
      else
        expand (drift, 6);
      motley_tree_descend (tree, pace->width);
      drift->distance = tree->leaves[tree->best].estimate;
      motley_pace_advance (pace, tree->n_leaves, count_levels_left (drift));

      for (guint i = motley_tree_settle (tree, pace->width); i > 0; i--)
        {
          guint cell = tree->cells[motley_tree_slot (tree->root + 1 - i)];
          int *heat = &drift->terrain->ground[cell].heat;

          *heat = MIN (*heat + warmth, MAX_HEAT);
        }
    }
}

/* Refits the terrain and walks on it. A wider beam can afford to refit more often. */
static void
run_round (Drift *drift)
{
  double width = drift->pace->width;
  double laps = CLAMP (MOTLEY_MIN_WIDTH / width, SHORTEST_ROUND, 1);
  double memory = MAX (LEAST_MEMORY, MEMORY_PER_SIDE * drift->box->size[1] / sqrt (width));
  guint n_moves = MAX (laps * drift->box->n_tiles, LEAST_ROUND_MOVES);
  int before = drift->distance;

  motley_terrain_update (drift->terrain, laps / (memory * drift->fever));
  if (laps < 1 && !motley_search_should_stop (drift->pace->search))
    motley_terrain_refine (drift->terrain);
  motley_pace_expect (drift->pace, count_levels_left (drift));
  walk (drift, n_moves);
  drift->fever *= 1 + laps * (before - drift->distance < TRAPPED_GAIN * n_moves ? 0.3 : -0.1);
  drift->fever = CLAMP (drift->fever, 1, MOST_FEVER);
}

void
motley_drift (MotleyBox *box, double nearness, MotleyPace *pace)
{
  g_autoptr (MotleyTree) tree = motley_tree_new (box, NULL, pace->max_width);
  g_autoptr (MotleyTerrain) terrain = motley_terrain_new (box);
  int distance = (int) motley_box_measure (box);
  Drift drift = { box, tree, terrain, pace, nearness, distance, distance, .fever = 1 };

  /* In a box of two lanes, every good move has to be paid for with a bad one. */
  if (box->size[1] * box->size[2] <= 2)
    return;

  tree->leaves[0].estimate = distance;
  motley_pace_expect (pace, count_levels_left (&drift));
  while (is_worthwhile (&drift))
    run_round (&drift);
  motley_tree_settle_all (tree, tree->best);
}
