/* Iterative deepening (Korf, 1985) that goes depth first a batch of nodes at a time. A node is
 * dropped only if a lower bound proves that it cannot reach the goal in the moves left.
 *
 * The top of the tree, its trunk, is laid out breadth first, and threads share out its tips.
 *
 * Near the goal, where the tree is thin, an iteration allows two moves more than it must. That
 * usually finds the next iteration's answer, and so spares the costliest iteration of all. */

#include "solve/sliding/exact/table-search.h"

#include <stdatomic.h>

#include "solve/sliding/exact/expander.h"

#define MAX_LEVELS (MOTLEY_TABLE_SEARCH_MAX_LENGTH + 4)
#define NODES_BETWEEN_CHECKS 4096
#define MIN_NODES_FOR_PROGRESS 1000000 /* in the iterations before */
#define MIN_TIPS 256
#define MAX_TIPS 4096
#define SHARES_PER_THREAD 64
#define TRUNK_BYTES ((gsize) 4 << 20)
#define WALKER_BYTES ((gsize) 3 << 20)

/* The part of an answer, at its end, in which two more moves are allowed. */
#define OVERDRAFT_SHARE 0.5

typedef struct Tree Tree;

/* One thread's way down the tree. */
typedef struct
{
  Tree *tree;
  MotleyExpander *expander;
  MotleyLevel levels[MAX_LEVELS]; /* by depth; those in the trunk go unused */
  guint64 n_nodes, next_check;
} Walker;

struct Tree
{
  const MotleyProof *proof;
  Walker *walkers;
  guint n_walkers;
  guint64 n_nodes; /* in finished iterations */

  guint length;
  MotleyLevel trunk[MAX_LEVELS];
  guint tip_depth;
  _Atomic guint next_tip;
  _Atomic gboolean stopped;
};

static MotleyLevel *
get_level (Walker *walker, guint depth)
{
  return depth <= walker->tree->tip_depth ? &walker->tree->trunk[depth] : &walker->levels[depth];
}

static void
offer_path (Walker *walker, const MotleyNode *node, guint length)
{
  MotleyWay ways[MAX_LEVELS];

  for (guint depth = length; depth-- > 0;)
    {
      ways[depth] = node->way;
      node = motley_level_get_node (get_level (walker, depth), node->parent);
    }
  motley_proof_offer (walker->tree->proof, ways, length);
}

/* The highest estimate that a node at @depth may have. */
static int
get_limit (const Tree *tree, guint depth)
{
  int moves_left = (int) tree->length - (int) depth;

  if (moves_left <= OVERDRAFT_SHARE * tree->length &&
      motley_search_get_best_length (tree->proof->search) > tree->length + 2)
    return moves_left + 2;
  return moves_left;
}

static void
expand (Walker *walker, guint depth, guint first, guint count)
{
  Tree *tree = walker->tree;
  const MotleyNode *goal =
      motley_expander_expand (walker->expander, get_level (walker, depth), first, count,
                              get_limit (tree, depth + 1), get_level (walker, depth + 1));

  if (goal != NULL)
    offer_path (walker, goal, depth + 1);

  walker->n_nodes += count;
  if (goal != NULL || walker->n_nodes >= walker->next_check)
    {
      walker->next_check = walker->n_nodes + NODES_BETWEEN_CHECKS;
      if (motley_proof_should_stop (tree->proof))
        tree->stopped = TRUE;
    }
}

/* Searches below the nodes at @depth from index @first up to @end. */
static void
descend (Walker *walker, guint depth, guint first, guint end)
{
  MotleyLevel *children = &walker->levels[depth + 1];

  if (children->nodes == NULL)
    *children = motley_expander_new_level (walker->expander, MOTLEY_BATCH_SIZE);

  for (; first < end && !walker->tree->stopped; first += MOTLEY_BATCH_SIZE)
    {
      children->n_nodes = 0;
      expand (walker, depth, first, MIN (end - first, MOTLEY_BATCH_SIZE));
      if (children->n_nodes > 0)
        descend (walker, depth + 1, 0, children->n_nodes);
    }
}

static void
search_tips (guint thread, gpointer data)
{
  Tree *tree = data;
  guint n_tips = tree->trunk[tree->tip_depth].n_nodes;
  guint share = 1 + n_tips / (SHARES_PER_THREAD * tree->n_walkers);
  guint first;

  if (thread >= tree->n_walkers)
    return;
  while (!tree->stopped && (first = atomic_fetch_add (&tree->next_tip, share)) < n_tips)
    {
      if (tree->n_nodes >= MIN_NODES_FOR_PROGRESS)
        motley_search_report (tree->proof->search, MOTLEY_PHASE_PROVING, (double) first / n_tips);
      descend (&tree->walkers[thread], tree->tip_depth, first, MIN (first + share, n_tips));
    }
}

/* Grows the trunk until it has @wanted tips, or none: a small iteration never starts a thread. */
static guint
grow_trunk (Tree *tree, guint wanted)
{
  Walker *walker = &tree->walkers[0];
  guint n_tips = 1;

  while (n_tips > 0 && n_tips < wanted && !tree->stopped)
    {
      guint depth = tree->tip_depth++;

      tree->trunk[depth + 1] = motley_expander_new_level (walker->expander, n_tips);
      for (guint first = 0; first < n_tips; first += MOTLEY_BATCH_SIZE)
        expand (walker, depth, first, MIN (n_tips - first, MOTLEY_BATCH_SIZE));
      n_tips = tree->trunk[depth + 1].n_nodes;
    }
  return n_tips;
}

static gboolean
run_iteration (guint length, gpointer data)
{
  Tree *tree = data;

  tree->length = length;
  tree->next_tip = 0;
  if (grow_trunk (tree, CLAMP (tree->n_nodes / MIN_TIPS, MIN_TIPS, MAX_TIPS)) > 0 && !tree->stopped)
    motley_search_run_parallel (tree->proof->search, search_tips, tree);

  for (; tree->tip_depth > 0; tree->tip_depth--)
    g_free (tree->trunk[tree->tip_depth].nodes);
  tree->n_nodes = 0;
  for (guint i = 0; i < tree->n_walkers; i++)
    tree->n_nodes += tree->walkers[i].n_nodes;
  return !tree->stopped;
}

/* On a machine with very many cores, tables are a better use of memory than further threads. */
static guint
count_walkers (MotleySearch *search)
{
  gsize most = motley_search_get_memory (search) / 4 / WALKER_BYTES;

  return CLAMP (most, 1, motley_search_get_n_threads (search));
}

gsize
motley_table_search_get_memory (MotleySearch *search)
{
  return TRUNK_BYTES + WALKER_BYTES * count_walkers (search);
}

void
motley_table_search (const MotleyProof *proof, const MotleyTables *tables)
{
  Tree tree = { .proof = proof, .n_walkers = count_walkers (proof->search) };
  g_autofree Walker *walkers = g_new0 (Walker, tree.n_walkers);

  tree.walkers = walkers;
  for (guint i = 0; i < tree.n_walkers; i++)
    {
      walkers[i].tree = &tree;
      walkers[i].expander = motley_expander_new (tables);
    }
  tree.trunk[0] = motley_expander_new_level (walkers[0].expander, 1);
  motley_search_raise_bound (
      proof->search, motley_expander_add_root (walkers[0].expander, proof->box, &tree.trunk[0]));

  motley_proof_deepen (proof, MOTLEY_TABLE_SEARCH_MAX_LENGTH, run_iteration, &tree);

  g_free (tree.trunk[0].nodes);
  for (guint i = 0; i < tree.n_walkers; i++)
    {
      motley_expander_free (walkers[i].expander);
      for (guint depth = 0; depth < MAX_LEVELS; depth++)
        g_free (walkers[i].levels[depth].nodes);
    }
}
