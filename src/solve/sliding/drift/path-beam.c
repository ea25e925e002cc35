/* Children are listed in the order of their parents, so the leaves are always in the order of a
 * walk round the tree, and neighbours share all but their last few moves. */

#include "solve/sliding/drift/path-beam.h"

#include <math.h>

#define SLACK 2       /* how far the beam may outgrow its width */
#define SPARE_WIDTH 4 /* room for the pace to quicken */
#define MIN_CAPACITY 16
#define RIVALS_PER_CHILD 4
#define MAX_WIDTH 30000 /* a level then takes some milliseconds: the wait for a cancel */
#define NO_WAY 7
#define BYTES_PER_LEAF                                                                             \
  (MOTLEY_PATH_BEAM_LEVELS * sizeof (MotleyPathStep) + sizeof (MotleyLeaf) +                       \
   MOTLEY_N_SLIDES * (sizeof (MotleyLeaf) + sizeof (guint) * (1 + RIVALS_PER_CHILD)))

G_STATIC_ASSERT (SLACK *MAX_WIDTH + MIN_CAPACITY <= G_MAXUINT16);

/* One block holds the beam and all its arrays. */
static MotleyPathBeam *
allocate (guint width)
{
  gsize capacity = SLACK * width + MIN_CAPACITY, n_children = capacity * MOTLEY_N_SLIDES;
  MotleyPathBeam *beam = g_try_malloc0 (sizeof *beam + capacity * BYTES_PER_LEAF);

  if (beam == NULL)
    return NULL;
  beam->capacity = capacity;
  beam->leaves = (MotleyLeaf *) (beam + 1);
  beam->children = beam->leaves + capacity;
  beam->chosen = (guint *) (beam->children + n_children);
  beam->rivals = beam->chosen + n_children;
  beam->steps[0] = (MotleyPathStep *) (beam->rivals + n_children * RIVALS_PER_CHILD);
  for (guint slot = 1; slot < MOTLEY_PATH_BEAM_LEVELS; slot++)
    beam->steps[slot] = beam->steps[slot - 1] + capacity;
  return beam;
}

MotleyPathBeam *
motley_path_beam_new (MotleyPace *pace,
                      gpointer board,
                      MotleyCarryFunc carry,
                      MotleyRecordFunc record)
{
  guint wanted = MIN (MIN (SPARE_WIDTH * (double) pace->width, pace->max_width), MAX_WIDTH);
  guint width = CLAMP (pace->memory / (SLACK * BYTES_PER_LEAF), 1, wanted);
  MotleyPathBeam *beam;

  while ((beam = allocate (width)) == NULL)
    {
      motley_search_report_no_memory (pace->search);
      width /= 4;
      if (width == 0)
        return NULL;
    }
  pace->max_width = width;
  pace->width = MIN (pace->width, width);
  beam->board = board;
  beam->carry = carry;
  beam->record = record;
  beam->margin = 1;
  return beam;
}

MotleyLeaf *
motley_path_beam_restart (MotleyPathBeam *beam, guint gap)
{
  beam->root = beam->depth = beam->shown = 0;
  beam->trail_numbers[0] = beam->best = beam->first_leaf = 0;
  beam->trail[0].gap = gap;
  beam->leaves[0] = (MotleyLeaf){ .step.gap = gap, .recent = NO_WAY };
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

/* Follows the best leaf's path. */
static void
record_up_to (MotleyPathBeam *beam, guint level)
{
  motley_path_beam_show (beam, beam->best, beam->carry);
  for (; beam->root < level; beam->root++)
    beam->record (beam->board, beam->trail[motley_path_beam_slot (beam->root)].gap,
                  beam->trail[motley_path_beam_slot (beam->root + 1)].gap);
}

static guint
find_ancestor (const MotleyPathBeam *beam, guint leaf, guint level)
{
  for (guint at = beam->depth; at > level; at--)
    leaf = beam->steps[motley_path_beam_slot (at)][leaf].parent;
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

static void
settle (MotleyPathBeam *beam, guint width)
{
  guint lag = MIN (12 + (guint) (3 * sqrtf ((float) width)), MOTLEY_PATH_BEAM_LEVELS / 2);
  guint level = beam->depth - lag;
  guint node;

  if (beam->depth - beam->root < lag + MIN (lag, MOTLEY_PATH_BEAM_LEVELS / 4))
    return;
  record_up_to (beam, level);

  /* Leaves are in the order of their ancestors, so those that are left form one run. */
  node = beam->trail_numbers[motley_path_beam_slot (level)];
  beam->first_leaf = bisect_leaves (beam, 0, beam->best, level, node);
  beam->n_leaves = bisect_leaves (beam, beam->best + 1, beam->n_leaves, level, node + 1);
}

/* Children stay if they are within a margin of the best. That needs no sorting, and lets the beam
 * swell where the choice is close; the margin is steered to give the width on average. */
int
motley_path_beam_descend (MotleyPathBeam *beam, guint width)
{
  MotleyPathStep *steps = beam->steps[motley_path_beam_slot (++beam->depth)];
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
      steps[i] = leaf->step;
      beam->best = leaf->score == 0 ? i : beam->best;
    }

  beam->margin *= 1 + 0.2F * ((float) width - n_chosen) / (width + n_chosen);
  beam->margin = CLAMP (beam->margin, 0.5F, 1e6F);
  beam->n_children = 0;
  settle (beam, width);
  return lowest;
}

void
motley_path_beam_settle_all (MotleyPathBeam *beam)
{
  record_up_to (beam, beam->depth);
}
