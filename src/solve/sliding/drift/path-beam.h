#pragma once

#include "solve/sliding/box.h"

/* A beam search on a box too large to copy. The beam is a tree of gap paths, and the one box is
 * taken from leaf to leaf by undoing and redoing the few moves in which neighbours differ. Old
 * levels are settled in favour of the best leaf, so memory does not grow with the answer. */

#define MOTLEY_PATH_BEAM_LEVELS 256 /* a power of two */

typedef struct
{
  int score;      /* lower is better */
  guint gap;      /* its cell */
  guint parent;   /* its number among the leaves of the level before */
  guint32 recent; /* the last ways, three bits each, the latest lowest */
  guint32 key;    /* of children with one key, only the best is kept */
  guint n_done;   /* tasks; for the sweep alone */
  int estimate;   /* the drift's Manhattan distance; the sweep's cost of the next task */
} MotleyLeaf;

typedef struct
{
  guint gap;
  guint parent;
} MotleyPathBeamNode;

typedef struct
{
  MotleyBox *box;
  guint *places; /* nullable: where each cell's tile is, kept up to date */

  MotleyLeaf *leaves;
  guint first_leaf, n_leaves; /* those before the first are cut off */
  guint best;                 /* the leaf whose score is lowest, which is 0 */
  MotleyLeaf *children;
  guint n_children;

  /* Levels count moves, and index these arrays modulo MOTLEY_PATH_BEAM_LEVELS. */
  guint root, depth, shown;
  MotleyPathBeamNode *nodes[MOTLEY_PATH_BEAM_LEVELS];
  guint
      trail[MOTLEY_PATH_BEAM_LEVELS]; /* the nodes whose moves are made on the box, up to @shown */
  guint cells[MOTLEY_PATH_BEAM_LEVELS]; /* and their gaps */

  /*< private >*/
  guint capacity;
  float margin;
  guint *rivals;
  guint *chosen;
} MotleyPathBeam;

/* The widest beam that fits in @bytes. */
guint motley_path_beam_fit_width (gsize bytes);

/* Borrows @box and @places, which are its own until motley_path_beam_settle_all(). */
MotleyPathBeam *motley_path_beam_new (MotleyBox *box, guint *places, guint max_width);
void motley_path_beam_free (MotleyPathBeam *beam);

/* Starts again from the box as it stands, and returns the only leaf. */
MotleyLeaf *motley_path_beam_restart (MotleyPathBeam *beam);

/* Makes about @width of the children the new leaves. Returns the change in the best score. */
int motley_path_beam_descend (MotleyPathBeam *beam, guint width);

/* Records the moves of the oldest levels if it is time, and returns how many. Their gaps stay in
 * @cells, up to the new root, until the next descent. */
guint motley_path_beam_settle (MotleyPathBeam *beam, guint width);

/* Drops the levels past @depth, which is not settled yet. Only motley_path_beam_settle_all() may
 * follow.
 */
void motley_path_beam_retreat (MotleyPathBeam *beam, guint depth);

/* Records all the moves up to @leaf, and leaves the box there. */
void motley_path_beam_settle_all (MotleyPathBeam *beam, guint leaf);

/* Whether @way would undo the last move to @leaf. */
static inline gboolean
motley_leaf_came_from (const MotleyLeaf *leaf, MotleyWay way)
{
  return (leaf->recent & 7) == (way ^ 1U);
}

/* A key for a child, from its gap, its last two ways and whatever else sets it apart. Children that
 * agree in these have much the same future, so one of them is enough. */
static inline guint32
motley_leaf_make_key (const MotleyLeaf *child, guint32 other)
{
  return ((child->gap + other) * 0x9e3779b1U + (child->recent & 077)) * 0x85ebca6bU;
}

static inline guint
motley_path_beam_slot (guint level)
{
  return level % MOTLEY_PATH_BEAM_LEVELS;
}

static inline void
motley_path_beam_carry (MotleyPathBeam *beam, guint from, guint to, gboolean has_places)
{
  MotleyPoint tile = beam->box->tiles[from];

  beam->box->tiles[to] = tile;
  if (has_places)
    beam->places[motley_box_cell_at (beam->box, tile)] = to;
}

/* Arranges the box's tiles as they are at @leaf. Leaves are quickest taken in order. */
static inline void
motley_path_beam_show (MotleyPathBeam *beam, guint leaf, gboolean has_places)
{
  guint level = beam->depth, shown = beam->shown, node = leaf;
  guint *cells = beam->cells;

  for (; level > shown || beam->trail[motley_path_beam_slot (level)] != node; level--)
    {
      guint slot = motley_path_beam_slot (level);

      if (level <= shown)
        motley_path_beam_carry (beam, cells[motley_path_beam_slot (level - 1)], cells[slot],
                                has_places);
      beam->trail[slot] = node;
      cells[slot] = beam->nodes[slot][node].gap;
      node = beam->nodes[slot][node].parent;
    }
  for (guint depth = beam->depth; level < depth; level++)
    motley_path_beam_carry (beam, cells[motley_path_beam_slot (level + 1)],
                            cells[motley_path_beam_slot (level)], has_places);
  beam->shown = level;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MotleyPathBeam, motley_path_beam_free)
