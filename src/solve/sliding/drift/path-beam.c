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
  MotleyPathBeam *beam = g_new0 (MotleyPathBeam, 1);
  gsize capacity = SLACK * max_width + MIN_CAPACITY;

  beam->box = box;
  beam->places = places;
  beam->capacity = capacity;
  beam->margin = 1;
  beam->leaves = g_new (MotleyLeaf, capacity);
  beam->children = g_new (MotleyLeaf, capacity * MOTLEY_N_SLIDES);
  beam->chosen = g_new (guint, capacity * MOTLEY_N_SLIDES);
  beam->rivals = g_new0 (guint, capacity * RIVALS_PER_CHILD * MOTLEY_N_SLIDES);
  beam->nodes[0] = g_new (MotleyPathBeamNode, capacity * MOTLEY_PATH_BEAM_LEVELS);
  for (guint slot = 1; slot < MOTLEY_PATH_BEAM_LEVELS; slot++)
    beam->nodes[slot] = beam->nodes[slot - 1] + capacity;
  motley_path_beam_restart (beam);
  return beam;
}

void
motley_path_beam_free (MotleyPathBeam *beam)
{
  g_free (beam->leaves);
  g_free (beam->children);
  g_free (beam->chosen);
  g_free (beam->rivals);
  g_free (beam->nodes[0]);
  g_free (beam);
}

MotleyLeaf *
motley_path_beam_restart (MotleyPathBeam *beam)
{
  beam->root = beam->depth = beam->shown = 0;
  beam->trail[0] = beam->best = beam->first_leaf = 0;
  beam->cells[0] = beam->box->gap;
  beam->leaves[0] = (MotleyLeaf){ .gap = beam->box->gap, .recent = NO_WAY };
  beam->n_leaves = 1;
  beam->n_children = 0;
  return beam->leaves;
}

/* Lists the children that score at most @limit, in order. Of two with one key the better stays. */
static guint
choose_children (MotleyPathBeam *beam, int limit)
{
  const MotleyLeaf *children = beam->children;
  guint *chosen = beam->chosen, *rivals = beam->rivals;
  guint n_chosen = 0, n_kept = 0;
  guint64 n_slots;

  for (guint i = 0; i < beam->n_children; i++)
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
motley_path_beam_descend (MotleyPathBeam *beam, guint width)
{
  MotleyPathBeamNode *nodes = beam->nodes[motley_path_beam_slot (++beam->depth)];
  guint most = MIN (SLACK * width + MIN_CAPACITY, beam->capacity);
  int lowest = G_MAXINT;
  guint n_chosen;

  for (guint i = 0; i < beam->n_children; i++)
    lowest = MIN (lowest, beam->children[i].score);
  while ((n_chosen = choose_children (beam, lowest + (int) beam->margin)) > most &&
         beam->margin >= 1)
    beam->margin *= 0.85F;

  beam->first_leaf = beam->best = 0;
  beam->n_leaves = MIN (n_chosen, most);
  for (guint i = 0; i < beam->n_leaves; i++)
    {
      MotleyLeaf *leaf = &beam->leaves[i];

      *leaf = beam->children[beam->chosen[i]];
      leaf->score -= lowest;
      nodes[i] = (MotleyPathBeamNode){ leaf->gap, leaf->parent };
      beam->best = leaf->score == 0 ? i : beam->best;
    }

  beam->margin *= 1 + 0.2F * ((float) width - n_chosen) / (width + n_chosen);
  beam->margin = CLAMP (beam->margin, 0.5F, 1e6F);
  beam->n_children = 0;
  return lowest;
}

/* The moves are on the box already. */
static void
record_up_to (MotleyPathBeam *beam, guint level)
{
  MotleyBox *box = beam->box;

  for (; beam->root < level; beam->root++)
    {
      guint cell = beam->cells[motley_path_beam_slot (beam->root + 1)];

      motley_move_list_push_reduced (box->moves,
                                     box->move_of_way[motley_box_find_way (box, box->gap, cell)]);
      box->gap = cell;
    }
}

static guint
find_ancestor (const MotleyPathBeam *beam, guint leaf, guint level)
{
  for (guint at = beam->depth; at > level; at--)
    leaf = beam->nodes[motley_path_beam_slot (at)][leaf].parent;
  return leaf;
}

/* The first leaf in [@low, @high) whose ancestor at @level is @node or a later one. */
static guint
bisect_leaves (const MotleyPathBeam *beam, guint low, guint high, guint level, guint node)
{
  while (low < high)
    {
      guint middle = (low + high) / 2;

      if (find_ancestor (beam, middle, level) < node)
        low = middle + 1;
      else
        high = middle;
    }
  return low;
}

guint
motley_path_beam_settle (MotleyPathBeam *beam, guint width)
{
  guint lag = MIN (8 + (guint) (2 * sqrtf (width)), MOTLEY_PATH_BEAM_LEVELS / 2);
  guint level = beam->depth - lag, n_levels = level - beam->root;
  guint node;

  if (beam->depth - beam->root < lag + MIN (lag, MOTLEY_PATH_BEAM_LEVELS / 4))
    return 0;

  motley_path_beam_show (beam, beam->best, beam->places != NULL);
  record_up_to (beam, level);

  /* Leaves are in the order of their ancestors, so those that are left form one run. */
  node = beam->trail[motley_path_beam_slot (level)];
  beam->first_leaf = bisect_leaves (beam, 0, beam->best, level, node);
  beam->n_leaves = bisect_leaves (beam, beam->best + 1, beam->n_leaves, level, node + 1);
  return n_levels;
}

void
motley_path_beam_retreat (MotleyPathBeam *beam, guint depth)
{
  for (; beam->shown > depth; beam->shown--)
    motley_path_beam_carry (beam, beam->cells[motley_path_beam_slot (beam->shown - 1)],
                            beam->cells[motley_path_beam_slot (beam->shown)], beam->places != NULL);
  beam->depth = depth;
}

void
motley_path_beam_settle_all (MotleyPathBeam *beam, guint leaf)
{
  motley_path_beam_show (beam, leaf, beam->places != NULL);
  record_up_to (beam, beam->depth);
}
