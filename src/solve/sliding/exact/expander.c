/* A look-up in a large table waits on memory, and whether a child survives cannot be predicted.
 * So a batch of children goes through each stage together: all addresses are requested before any
 * is read, and the survivors are picked out by arithmetic instead of branches. A child first meets
 * the view that was hardest on its parent, as that is the likeliest to reject it. */

#include "solve/sliding/exact/expander.h"

#include <string.h>

#define MAX_CHILDREN (MOTLEY_BATCH_SIZE * MOTLEY_N_SLIDES)
#define VIEW_RANGE 8
#define COPY_SIZE 32 /* nodes are padded to a multiple of this */

/* What a view needs to follow the move of one tile. */
typedef struct
{
  MotleyNumbering numbering;
  const guint8 *table;
  MotleySymmetry turn;
  guint slot; /* among a node's placements */
} Lens;

typedef struct
{
  const MotleyNode *parent;
  guint32 parent_index;
  MotleyAutomatonState state;
  guint8 gap;
  MotleyWay way;
  guint8 estimates[MOTLEY_MAX_VIEWS];
  guint8 tile;
  guint16 highest;                              /* estimate, times VIEW_RANGE, plus its view */
  MotleyPlacement placements[MOTLEY_MAX_VIEWS]; /* of the moved tile's group */
} Child;

typedef struct
{
  Child *child;
  const guint8 *table;
  guint64 index;
  guint view;
} Request;

struct MotleyExpander
{
  const MotleyTables *tables;
  const MotleyAutomatonState *automaton;
  gsize node_size;
  Lens lenses[MOTLEY_MAX_VIEWS][MOTLEY_MAX_GROUPS];
  const Lens *lens_of_tile[MOTLEY_MAX_VIEWS][MOTLEY_GRID_MAX_CELLS];
  Child children[MAX_CHILDREN + 1];
  Request requests[MAX_CHILDREN + 1];
};

static void
add_lens (MotleyExpander *expander, guint view, guint i)
{
  const MotleyTables *tables = expander->tables;
  const MotleyGroup *group = &tables->partition.groups[view][i];

  expander->lenses[view][i] = (Lens){
    .numbering = *motley_tables_get_numbering (tables, group->homes),
    .table = g_bytes_get_data (tables->patterns[group->pattern], NULL),
    .turn = group->turn,
    .slot = view * tables->partition.n_groups + i,
  };
  for (MotleyCellSet left = group->homes; left != 0; left &= left - 1)
    expander->lens_of_tile[view][motley_cell_set_first (left)] = &expander->lenses[view][i];
}

MotleyExpander *
motley_expander_new (const MotleyTables *tables)
{
  const MotleyPartition *partition = &tables->partition;
  MotleyExpander *expander = g_new (MotleyExpander, 1);
  gsize size =
      sizeof (MotleyNode) + partition->n_views * partition->n_groups * sizeof (MotleyPlacement);

  expander->tables = tables;
  expander->automaton = g_bytes_get_data (tables->automaton, NULL);
  expander->node_size = (size + COPY_SIZE - 1) / COPY_SIZE * COPY_SIZE;
  for (guint view = 0; view < partition->n_views; view++)
    for (guint i = 0; i < partition->n_groups; i++)
      add_lens (expander, view, i);
  return expander;
}

void
motley_expander_free (MotleyExpander *expander)
{
  g_free (expander);
}

MotleyLevel
motley_expander_new_level (const MotleyExpander *expander, guint n_parents)
{
  return (MotleyLevel){
    .nodes = g_malloc_n (n_parents * expander->tables->grid.n_ways, expander->node_size),
    .node_size = expander->node_size,
  };
}

guint
motley_expander_add_root (const MotleyExpander *expander, const MotleyBox *box, MotleyLevel *level)
{
  const MotleyTables *tables = expander->tables;
  MotleyNode *root = motley_level_get_node (level, level->n_nodes++);
  MotleyPlacement *placement = root->placements;
  guint n_views = tables->partition.n_views, highest = 0;

  g_assert (n_views <= MOTLEY_MAX_VIEWS);
  memset (root, 0, level->node_size);
  root->gap = motley_grid_read_tiles (&tables->grid, box, root->tiles);
  root->state = motley_automaton_start (root->gap);
  for (guint view = 0; view < n_views; view++)
    {
      guint estimate = 0;

      for (guint i = 0; i < tables->partition.n_groups; i++, placement++)
        {
          *placement = motley_tables_place (tables, &tables->partition.groups[view][i], root->tiles,
                                            root->gap);
          estimate += placement->distance;
        }
      root->estimates[view] = estimate;
      highest = MAX (highest, estimate);
    }
  return highest;
}

static guint
list_children (MotleyExpander *expander, const MotleyLevel *parents, guint first, guint count)
{
  const MotleyGrid *grid = &expander->tables->grid;
  guint n_ways = grid->n_ways;
  Child *child = expander->children;

  for (guint i = first; i < first + count; i++)
    {
      const MotleyNode *parent = motley_level_get_node (parents, i);
      const MotleyAutomatonState *states = expander->automaton + parent->state * n_ways;

      for (guint way = 0; way < n_ways; way++)
        {
          MotleyAutomatonState state = states[way];

          child->parent = parent;
          child->parent_index = i;
          child->state = state;
          child->way = way;
          child += state != MOTLEY_AUTOMATON_REFUSED;
        }
    }

  count = child - expander->children;
  for (guint i = 0; i < count; i++)
    {
      child = expander->requests[i].child = &expander->children[i];
      child->gap = child->parent->gap + grid->step[child->way];
      child->tile = child->parent->tiles[child->gap];
      child->highest = 0;
      expander->requests[i].view = child->parent->tightest_view;
    }
  return count;
}

static void
request_distances (MotleyExpander *expander, guint count)
{
  for (Request *request = expander->requests; request < expander->requests + count; request++)
    {
      Child *child = request->child;
      guint view = request->view;
      const Lens *lens = expander->lens_of_tile[view][child->tile];
      guint from = lens->turn.image[child->gap], to = lens->turn.image[child->parent->gap];
      MotleyPlacement placement = motley_numbering_slide (
          &lens->numbering, child->parent->placements[lens->slot], from, to);

      request->table = lens->table;
      request->index = motley_numbering_get_index (&lens->numbering, placement, from);
      __builtin_prefetch (request->table + request->index / 8);
      child->placements[view] = placement;
    }
}

static guint
keep_within_limit (MotleyExpander *expander, guint n_views, guint count, int limit)
{
  guint n_kept = 0;

  for (Request *request = expander->requests; request < expander->requests + count; request++)
    {
      Child *child = request->child;
      guint view = request->view;
      int change = motley_pattern_table_get_change (request->table, request->index,
                                                    child->placements[view].distance);
      int estimate = child->parent->estimates[view] + change;

      child->placements[view].distance += change;
      child->estimates[view] = estimate;
      child->highest = MAX (child->highest, estimate * VIEW_RANGE + view);
      expander->requests[n_kept].child = child;
      expander->requests[n_kept].view = view + 1 < n_views ? view + 1 : 0;
      n_kept += estimate <= limit;
    }
  return n_kept;
}

static void
make_node (const MotleyExpander *expander, const Child *child, guint n_views, MotleyNode *node)
{
  const MotleyNode *parent = child->parent;
  gsize size = expander->node_size;

  __builtin_prefetch (expander->automaton + child->state * expander->tables->grid.n_ways);
  for (gsize at = 0; at < size; at += COPY_SIZE)
    memcpy ((guint8 *) node + at, (const guint8 *) parent + at, COPY_SIZE);
  node->tiles[parent->gap] = child->tile;
  node->parent = child->parent_index;
  node->state = child->state;
  node->gap = child->gap;
  node->way = child->way;
  node->tightest_view = child->highest % VIEW_RANGE;
  memcpy (node->estimates, child->estimates, sizeof node->estimates);
  for (guint view = 0; view < n_views; view++)
    node->placements[expander->lens_of_tile[view][child->tile]->slot] = child->placements[view];
}

const MotleyNode *
motley_expander_expand (MotleyExpander *expander,
                        const MotleyLevel *parents,
                        guint first,
                        guint count,
                        int limit,
                        MotleyLevel *children)
{
  guint n_views = expander->tables->partition.n_views;
  const MotleyNode *goal = NULL;

  count = list_children (expander, parents, first, count);
  for (guint pass = 0; pass < n_views; pass++)
    {
      request_distances (expander, count);
      count = keep_within_limit (expander, n_views, count, limit);
    }
  for (guint i = 0; i < count; i++)
    {
      const Child *child = expander->requests[i].child;
      MotleyNode *node = motley_level_get_node (children, children->n_nodes++);

      make_node (expander, child, n_views, node);
      if (G_UNLIKELY (child->estimates[0] == 0))
        goal = node;
    }
  return goal;
}
