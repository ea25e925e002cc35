/* Children are listed in the order of their parents, so the leaves are always in the order of a
 * walk round the tree, and neighbours share all but their last few moves. */

#include "solve/sliding/drift/path-beam.h"

#include <math.h>

#define SLACK 2 /* how far the beam may outgrow its width */
#define MIN_CAPACITY 16
#define RIVALS_PER_CHILD 4
#define MAX_WIDTH 40000 /* a level then takes some milliseconds: the wait for a cancel */
#define NO_WAY 7

guint
motley_path_beam_fit_width (gsize bytes)
{
  gsize per_child = sizeof (MotleyLeaf) + sizeof (guint) * (1 + RIVALS_PER_CHILD);
  gsize per_leaf = MOTLEY_PATH_BEAM_LEVELS * sizeof (MotleyPathBeamNode) + sizeof (MotleyLeaf) +
                   MOTLEY_N_SLIDES * per_child;

  return CLAMP (bytes / (SLACK * per_leaf), 1, MAX_WIDTH);
}

MotleyPathBeam *
motley_path_beam_new (MotleyBox *box, guint *places, guint max_width)
{
  MotleyPathBeam *tree = g_new0 (MotleyPathBeam, 1);
  gsize capacity = SLACK * max_width + MIN_CAPACITY;

  tree->box = box;
  tree->places = places;
  tree->capacity = capacity;
  tree->margin = 1;
  tree->leaves = g_new (MotleyLeaf, capacity);
  tree->children = g_new (MotleyLeaf, capacity * MOTLEY_N_SLIDES);
  tree->chosen = g_new (guint, capacity * MOTLEY_N_SLIDES);
  tree->rivals = g_new0 (guint, capacity * RIVALS_PER_CHILD * MOTLEY_N_SLIDES);
  tree->nodes[0] = g_new (MotleyPathBeamNode, capacity * MOTLEY_PATH_BEAM_LEVELS);
  for (guint slot = 1; slot < MOTLEY_PATH_BEAM_LEVELS; slot++)
    tree->nodes[slot] = tree->nodes[slot - 1] + capacity;
  motley_path_beam_restart (tree);
  return tree;
}

void
motley_path_beam_free (MotleyPathBeam *tree)
{
  g_free (tree->leaves);
  g_free (tree->children);
  g_free (tree->chosen);
  g_free (tree->rivals);
  g_free (tree->nodes[0]);
  g_free (tree);
}

MotleyLeaf *
motley_path_beam_restart (MotleyPathBeam *tree)
{
  tree->root = tree->depth = tree->shown = 0;
  tree->trail[0] = tree->best = tree->first_leaf = 0;
  tree->cells[0] = tree->box->gap;
  tree->leaves[0] = (MotleyLeaf){ .gap = tree->box->gap, .recent = NO_WAY };
  tree->n_leaves = 1;
  tree->n_children = 0;
  return tree->leaves;
}

/* Lists the children that score at most @limit, in order. Of two with one key the better stays. */
static guint
choose_children (MotleyPathBeam *tree, int limit)
{
  const MotleyLeaf *children = tree->children;
  guint *chosen = tree->chosen, *rivals = tree->rivals;
  guint n_chosen = 0, n_kept = 0;
  guint64 n_slots;

  for (guint i = 0; i < tree->n_children; i++)
    {
      chosen[n_chosen] = i;
      n_chosen += children[i].score <= limit;
    }

  n_slots = (guint64) n_chosen * RIVALS_PER_CHILD;
  for (guint i = 0; i < n_chosen; i++)
    rivals[children[chosen[i]].key * n_slots >> 32] = chosen[i];
  for (guint i = 0; i < n_chosen; i++)
    {
      const MotleyLeaf *child = &children[chosen[i]];
      guint *rival = &rivals[child->key * n_slots >> 32];

      *rival = child->score < children[*rival].score ? chosen[i] : *rival;
    }
  for (guint i = 0; i < n_chosen; i++)
    {
      guint child = chosen[i];
      guint rival = rivals[children[child].key * n_slots >> 32];

      chosen[n_kept] = child;
      n_kept += (rival == child) | (children[rival].key != children[child].key);
    }
  return n_kept;
}

/* Children stay if they are within a margin of the best. That needs no sorting, and lets the beam
 * swell where the choice is close; the margin is steered to give the width on average. */
int
motley_path_beam_descend (MotleyPathBeam *tree, guint width)
{
  MotleyPathBeamNode *nodes = tree->nodes[motley_path_beam_slot (++tree->depth)];
  guint most = MIN (SLACK * width + MIN_CAPACITY, tree->capacity);
  int lowest = G_MAXINT;
  guint n_chosen;

  for (guint i = 0; i < tree->n_children; i++)
    lowest = MIN (lowest, tree->children[i].score);
  while ((n_chosen = choose_children (tree, lowest + (int) tree->margin)) > most &&
         tree->margin >= 1)
    tree->margin *= 0.85F;

  tree->first_leaf = tree->best = 0;
  tree->n_leaves = MIN (n_chosen, most);
  for (guint i = 0; i < tree->n_leaves; i++)
    {
      MotleyLeaf *leaf = &tree->leaves[i];

      *leaf = tree->children[tree->chosen[i]];
      leaf->score -= lowest;
      nodes[i] = (MotleyPathBeamNode){ leaf->gap, leaf->parent };
      tree->best = leaf->score == 0 ? i : tree->best;
    }

  tree->margin *= 1 + 0.2F * ((float) width - n_chosen) / (width + n_chosen);
  tree->margin = CLAMP (tree->margin, 0.5F, 1e6F);
  tree->n_children = 0;
  return lowest;
}

/* The moves are on the box already. */
static void
record_up_to (MotleyPathBeam *tree, guint level)
{
  MotleyBox *box = tree->box;

  for (; tree->root < level; tree->root++)
    {
      guint cell = tree->cells[motley_path_beam_slot (tree->root + 1)];

      motley_move_list_push_reduced (box->moves,
                                     box->move_of_way[motley_box_find_way (box, box->gap, cell)]);
      box->gap = cell;
    }
}

static guint
find_ancestor (const MotleyPathBeam *tree, guint leaf, guint level)
{
  for (guint at = tree->depth; at > level; at--)
    leaf = tree->nodes[motley_path_beam_slot (at)][leaf].parent;
  return leaf;
}

/* The first leaf in [@low, @high) whose ancestor at @level is @node or a later one. */
static guint
bisect_leaves (const MotleyPathBeam *tree, guint low, guint high, guint level, guint node)
{
  while (low < high)
    {
      guint middle = (low + high) / 2;

      if (find_ancestor (tree, middle, level) < node)
        low = middle + 1;
      else
        high = middle;
    }
  return low;
}

guint
motley_path_beam_settle (MotleyPathBeam *tree, guint width)
{
  guint lag = MIN (8 + (guint) (2 * sqrtf (width)), MOTLEY_PATH_BEAM_LEVELS / 2);
  guint level = tree->depth - lag, n_levels = level - tree->root;
  guint node;

  if (tree->depth - tree->root < lag + MIN (lag, MOTLEY_PATH_BEAM_LEVELS / 4))
    return 0;

  motley_path_beam_show (tree, tree->best, tree->places != NULL);
  record_up_to (tree, level);

  /* Leaves are in the order of their ancestors, so those that are left form one run. */
  node = tree->trail[motley_path_beam_slot (level)];
  tree->first_leaf = bisect_leaves (tree, 0, tree->best, level, node);
  tree->n_leaves = bisect_leaves (tree, tree->best + 1, tree->n_leaves, level, node + 1);
  return n_levels;
}

void
motley_path_beam_retreat (MotleyPathBeam *tree, guint depth)
{
  for (; tree->shown > depth; tree->shown--)
    motley_path_beam_carry (tree, tree->cells[motley_path_beam_slot (tree->shown - 1)],
                            tree->cells[motley_path_beam_slot (tree->shown)], tree->places != NULL);
  tree->depth = depth;
}

void
motley_path_beam_settle_all (MotleyPathBeam *tree, guint leaf)
{
  motley_path_beam_show (tree, leaf, tree->places != NULL);
  record_up_to (tree, tree->depth);
}
