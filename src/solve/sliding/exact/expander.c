/* A look-up in a large table waits on memory, and whether a child survives cannot be predicted.
 * So a batch of children goes through each step together: all addresses are requested before any
 * is read, first in the numbering and then in the table, and the survivors are picked out by
 * arithmetic instead of branches. A child first meets the view that was hardest on its parent, as
 * that is the likeliest to reject it. */

#include "solve/sliding/exact/expander.h"

#include <string.h>

#include "solve/sliding/exact/deadlock.h"

#define MAX_CHILDREN (MOTLEY_BATCH_SIZE * MOTLEY_N_SLIDES)
#define VIEW_RANGE 8
#define COPY_SIZE 32 /* nodes are padded to a multiple of this */

#define NANOSECONDS_PER_LOOK_UP 32
#define NANOSECONDS_PER_DEADLOCK_TEST 50

/* What a view needs to follow the move of one tile. */
typedef struct
{
  MotleyNumbering numbering;
  const guint8 *table;
  MotleyCellSymmetry turn;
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
  guint8 manhattan;
  guint16 highest;                              /* estimate, times VIEW_RANGE, plus its view */
  MotleyPlacement placements[MOTLEY_MAX_VIEWS]; /* of the moved tile's group */
} Child;

typedef struct
{
  Child *child;
  const Lens *lens;
  guint64 index;
  guint32 rank;
  guint8 view, gap;
} Request;

struct MotleyExpander
{
  const MotleyTables *tables;
  const MotleyAutomatonState *automaton;
  gsize node_size;
  gsize leanings_offset;
  MotleyLeanings *leanings; /* by tile and cell; NULL where deadlocks are not looked for */
  Lens lenses[MOTLEY_MAX_VIEWS][MOTLEY_MAX_GROUPS];
  const Lens *lens_of_tile[MOTLEY_MAX_VIEWS][MOTLEY_CELL_GRID_MAX_CELLS];
  Child children[MAX_CHILDREN + 1];
  Request requests[MAX_CHILDREN + 1];
};

static void
add_lens (MotleyExpander *expander, guint view, guint i)
{
  const MotleyTables *tables = expander->tables;
  const MotleyTileGroup *group = &tables->partition.groups[view][i];

  expander->lenses[view][i] = (Lens){
    .numbering = *motley_tables_get_numbering (tables, group->homes),
    .table = g_bytes_get_data (tables->patterns[group->pattern], NULL),
    .turn = group->turn,
    .slot = view * tables->partition.n_groups + i,
  };
  for (MotleyCellSet left = group->homes; left != 0; left &= left - 1)
    expander->lens_of_tile[view][motley_cell_set_first (left)] = &expander->lenses[view][i];
}

static MotleyLeanings *
list_leanings (const MotleyCellGrid *grid)
{
  MotleyLeanings *leanings = g_new (MotleyLeanings, grid->n_cells * grid->n_cells);

  for (guint i = 0; i < grid->n_cells * grid->n_cells; i++)
    leanings[i] = motley_leanings_of_tile (grid, i / grid->n_cells, i % grid->n_cells);
  return leanings;
}

static MotleyLeanings *
get_leanings (const MotleyExpander *expander, const MotleyNode *node)
{
  return (MotleyLeanings *) ((const guint8 *) node + expander->leanings_offset);
}

static inline void
toggle_tile (const MotleyExpander *expander, MotleyLeanings *leanings, guint tile, guint cell)
{
  motley_leanings_toggle (leanings,
                          &expander->leanings[tile * expander->tables->grid.n_cells + cell]);
}

MotleyExpander *
motley_expander_new (const MotleyTables *tables)
{
  const MotleyTilePartition *partition = &tables->partition;
  MotleyExpander *expander = g_new (MotleyExpander, 1);
  gsize size =
      sizeof (MotleyNode) + partition->n_views * partition->n_groups * sizeof (MotleyPlacement);

  expander->leanings = NULL;
  expander->leanings_offset = size;
  if (tables->grid.size[2] > 1)
    {
      /* Not on a flat board, whose tables are far above the Manhattan distance already. */
      expander->leanings = list_leanings (&tables->grid);
      size += sizeof (MotleyLeanings);
    }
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
  g_free (expander->leanings);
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

static void
add_root_leanings (const MotleyExpander *expander, MotleyNode *root)
{
  const MotleyCellGrid *grid = &expander->tables->grid;

  for (guint cell = 0; cell < grid->n_cells; cell++)
    if (cell != root->gap)
      {
        toggle_tile (expander, get_leanings (expander, root), root->tiles[cell], cell);
        for (guint axis = 0; axis < MOTLEY_N_AXES; axis++)
          root->manhattan +=
              ABS ((int) motley_cell_grid_get_coordinate (grid, cell, axis) -
                   (int) motley_cell_grid_get_coordinate (grid, root->tiles[cell], axis));
      }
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
  root->gap = motley_cell_grid_read_tiles (&tables->grid, box, root->tiles);
  root->state = motley_automaton_start (root->gap);
  if (expander->leanings != NULL)
    add_root_leanings (expander, root);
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
  const MotleyCellGrid *grid = &expander->tables->grid;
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

static guint
keep_within_manhattan (MotleyExpander *expander, guint count, int limit)
{
  guint n_kept = 0;

  for (Request *request = expander->requests; request < expander->requests + count; request++)
    {
      Child *child = request->child;
      guint64 homewards = get_leanings (expander, child->parent)->ways[child->way ^ 1];

      child->manhattan = child->parent->manhattan + 1 - 2 * (homewards >> child->gap & 1);
      expander->requests[n_kept] = *request;
      n_kept += child->manhattan <= limit;
    }
  return n_kept;
}

static inline void
move_leanings (const MotleyExpander *expander, const Child *child, MotleyLeanings *leanings)
{
  toggle_tile (expander, leanings, child->tile, child->gap);
  toggle_tile (expander, leanings, child->tile, child->parent->gap);
}

static guint
keep_unless_deadlocked (MotleyExpander *expander, guint count, int limit)
{
  const MotleyCellGrid *grid = &expander->tables->grid;
  guint n_kept = 0;

  for (Request *request = expander->requests; request < expander->requests + count; request++)
    {
      const Child *child = request->child;
      guint n_detours = (limit - child->manhattan) / 2;
      MotleyLeanings leanings = *get_leanings (expander, child->parent);

      move_leanings (expander, child, &leanings);
      expander->requests[n_kept] = *request;
      n_kept += !motley_leanings_need_more (&leanings, grid, child->gap, n_detours);
    }
  return n_kept;
}

static void
request_blocks (MotleyExpander *expander, guint count)
{
  for (Request *request = expander->requests; request < expander->requests + count; request++)
    {
      Child *child = request->child;
      guint view = request->view;
      const Lens *lens = expander->lens_of_tile[view][child->tile];
      guint from = lens->turn.image[child->gap], to = lens->turn.image[child->parent->gap];
      MotleyPlacement placement = motley_numbering_slide (
          &lens->numbering, child->parent->placements[lens->slot], from, to);

      request->lens = lens;
      request->gap = from;
      request->rank = motley_numbering_get_rank (&lens->numbering, placement.cells);
      motley_numbering_prefetch_block (&lens->numbering, request->rank, from);
      child->placements[view] = placement;
    }
}

static void
request_distances (MotleyExpander *expander, guint count)
{
  for (Request *request = expander->requests; request < expander->requests + count; request++)
    {
      const MotleyNumbering *numbering = &request->lens->numbering;
      guint64 block = motley_numbering_get_block_of_rank (numbering, request->rank, request->gap);

      request->index =
          block * numbering->block_size + request->child->placements[request->view].order;
      __builtin_prefetch (request->lens->table + request->index / 8);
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
      int change = motley_tile_pattern_table_get_change (request->lens->table, request->index,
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
  if (expander->leanings != NULL)
    {
      node->manhattan = child->manhattan;
      move_leanings (expander, child, get_leanings (expander, node));
    }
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
  if (expander->leanings != NULL)
    {
      count = keep_within_manhattan (expander, count, limit);
      motley_work_count (count * NANOSECONDS_PER_DEADLOCK_TEST);
      count = keep_unless_deadlocked (expander, count, limit);
    }
  for (guint pass = 0; pass < n_views; pass++)
    {
      motley_work_count (count * NANOSECONDS_PER_LOOK_UP);
      request_blocks (expander, count);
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
