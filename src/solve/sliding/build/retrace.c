/* On a board that is some way from solved by ordinary play, the gap has left a trail of tiles that
 * are a step or two from home. A beam follows it back, and stops at the best position it met.
 * Where the trail crosses itself the beam may skip a loop, so the tiles that one try leaves behind
 * count for more in the next. */

#include "solve/sliding/build/retrace.h"

#include "solve/sliding/drift/path-beam.h"

#define PATIENCE 40 /* levels without a record */
#define LEAST_URGENCY 4
#define MAX_WIDTH 64 /* more tries help more than a wider beam */
#define MENDING_MOVES_PER_STEP 10

static void
expand (MotleyPathBeam *tree, const guint8 *urgencies)
{
  const MotleyBox *box = tree->box;
  MotleyLeaf *child = tree->children;

  for (guint i = tree->first_leaf; i < tree->n_leaves; i++)
    {
      MotleyLeaf leaf = tree->leaves[i];

      motley_path_beam_show (tree, i, FALSE);
      for (MotleyWay way = 0; way < box->n_ways; way++)
        {
          guint cell = leaf.gap + box->step[way];
          MotleyPoint tile = box->tiles[cell];
          int change = motley_point_ahead (box->points[leaf.gap], tile, way) > 0 ? 1 : -1;

          if (tile == MOTLEY_WALL || motley_leaf_came_from (&leaf, way))
            continue;
          *child = (MotleyLeaf){
            .score =
                leaf.score + change * (LEAST_URGENCY + urgencies[motley_box_cell_at (box, tile)]),
            .estimate = leaf.estimate + change,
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

/* Returns the distance that is left. */
static int
follow_trail (MotleyBox *box, const guint8 *urgencies, MotleyPace *pace)
{
  g_autoptr (MotleyPathBeam) tree = motley_path_beam_new (box, NULL, MAX_WIDTH);
  int distance = tree->leaves[0].estimate = (int) motley_box_measure (box);
  guint record_depth = 0, record_leaf = 0;
  int above_record = 0;

  motley_pace_expect (pace, 1.5 * distance + PATIENCE);
  while (distance > 0 && tree->depth < record_depth + PATIENCE && !pace->stopped)
    {
      expand (tree, urgencies);
      above_record += motley_path_beam_descend (tree, MIN (pace->width, MAX_WIDTH));
      motley_pace_advance (pace, tree->n_leaves, 1.5 * distance + PATIENCE);
      if (above_record >= 0)
        continue;

      above_record = 0;
      record_depth = tree->depth;
      record_leaf = tree->best;
      distance = tree->leaves[tree->best].estimate;
      motley_path_beam_settle (tree, MIN (pace->width, MAX_WIDTH));
    }
  motley_path_beam_retreat (tree, record_depth);
  motley_path_beam_settle_all (tree, record_leaf);
  return distance;
}

MotleyBox *
motley_retrace (const MotleyBox *box, guint8 max_tries, MotleyPace *pace)
{
  g_autofree guint8 *urgencies = g_new0 (guint8, box->n_cells); /* by a tile's home */
  MotleyBox *best = NULL;
  gsize best_cost = G_MAXSIZE;
  gsize distance;

  do
    {
      g_autoptr (MotleyBox) copy = motley_box_copy (box);
      gsize cost;

      distance = follow_trail (copy, urgencies, pace);
      for (guint cell = box->first; cell < box->last; cell++)
        urgencies[cell] += !motley_box_is_settled (copy, cell);

      cost = motley_move_list_get_length (copy->moves) + MENDING_MOVES_PER_STEP * distance;
      if (cost < best_cost)
        {
          best_cost = cost;
          g_clear_pointer (&best, motley_box_free);
          best = g_steal_pointer (&copy);
        }
    }
  while (--max_tries > 0 && distance > 0 && pace->affordable > MAX_WIDTH && !pace->stopped);
  return best;
}
