/* On a board that is some way from solved by ordinary play, the gap has left a trail of tiles that
 * are a step or two from home. A beam follows it back, and stops at the best position it met. */

#include "solve/sliding/retrace.h"

#include "solve/sliding/tree.h"

#define PATIENCE 40 /* levels without a record */

static inline int
score_tile (int distance)
{
  return distance * (16 + distance) - (distance > 0 ? 8 : 0);
}

static void
expand (MotleyTree *tree)
{
  const MotleyBox *box = tree->box;
  MotleyLeaf *child = tree->children;

  for (guint i = tree->first_leaf; i < tree->n_leaves; i++)
    {
      MotleyLeaf leaf = tree->leaves[i];

      motley_tree_show (tree, i, FALSE);
      for (MotleyWay way = 0; way < box->n_ways; way++)
        {
          guint cell = leaf.gap + box->step[way];
          MotleyPoint tile = box->tiles[cell];
          int before = motley_point_distance (tile, box->points[cell]);
          int after = motley_point_distance (tile, box->points[leaf.gap]);

          if (tile == MOTLEY_WALL || motley_leaf_came_from (&leaf, way))
            continue;
          *child = (MotleyLeaf){
            .score = leaf.score + score_tile (after) - score_tile (before),
            .estimate = leaf.estimate + after - before,
            .gap = cell,
            .parent = i,
            .recent = leaf.recent << 3 | way,
          };
          child->key = motley_leaf_make_key (child, 0);
          child++;
        }
    }
  tree->n_children = child - tree->children;
}

void
motley_retrace (MotleyBox *box, MotleyPace *pace)
{
  g_autoptr (MotleyTree) tree = motley_tree_new (box, NULL, pace->max_width);
  int distance = tree->leaves[0].estimate = (int) motley_box_measure (box);
  guint record_depth = 0, record_leaf = 0;
  int above_record = 0;

  motley_pace_expect (pace, 1.5 * distance + PATIENCE);
  while (distance > 0 && tree->depth < record_depth + PATIENCE && !pace->stopped)
    {
      expand (tree);
      above_record += motley_tree_descend (tree, pace->width);
      motley_pace_advance (pace, tree->n_leaves, 1.5 * distance + PATIENCE);
      if (above_record >= 0)
        continue;

      above_record = 0;
      record_depth = tree->depth;
      record_leaf = tree->best;
      distance = tree->leaves[tree->best].estimate;
      motley_tree_settle (tree, pace->width);
    }
  motley_tree_retreat (tree, record_depth);
  motley_tree_settle_all (tree, record_leaf);
}
