#pragma once

#include "solve/sliding/exact/tables.h"

/* How many nodes are expanded at once. */
#define MOTLEY_BATCH_SIZE 64

/* A position in the search tree. */
typedef struct
{
  guint8 tiles[MOTLEY_CELL_GRID_MAX_CELLS]; /* the gap's entry means nothing */
  guint32 parent;                           /* its index in the level above */
  MotleyAutomatonState state;
  guint8 gap;
  MotleyWay way;                      /* from the parent */
  guint8 estimates[MOTLEY_MAX_VIEWS]; /* each a lower bound on the moves left; 0 at the goal */
  guint8 tightest_view;               /* the one with the highest estimate */
  guint8 manhattan;                   /* kept only where deadlocks are looked for */
  MotleyPlacement placements[]; /* by view and group; the leanings follow, where they are kept */
} MotleyNode;

/* Nodes of one depth. */
typedef struct
{
  guint8 *nodes;
  gsize node_size;
  guint n_nodes;
} MotleyLevel;

/* Makes the children of nodes. Each thread needs its own. */
typedef struct MotleyExpander MotleyExpander;

/* Borrows @tables. */
MotleyExpander *motley_expander_new (const MotleyTables *tables);
void motley_expander_free (MotleyExpander *expander);

/* An empty level with room for the children of @n_parents nodes. The caller frees its nodes. */
MotleyLevel motley_expander_new_level (const MotleyExpander *expander, guint n_parents);

/* Puts @box's position in the empty @level and returns its highest estimate. The node is of use
 * only if that fits in a byte. */
guint
motley_expander_add_root (const MotleyExpander *expander, const MotleyBox *box, MotleyLevel *level);

/* Adds to @children those of at most MOTLEY_BATCH_SIZE @parents, from index @first, whose estimates
 * are all at most @limit. Returns one that is the goal, or NULL. */
const MotleyNode *motley_expander_expand (MotleyExpander *expander,
                                          const MotleyLevel *parents,
                                          guint first,
                                          guint count,
                                          int limit,
                                          MotleyLevel *children);

static inline MotleyNode *
motley_level_get_node (const MotleyLevel *level, guint index)
{
  return (MotleyNode *) (level->nodes + index * level->node_size);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MotleyExpander, motley_expander_free)
