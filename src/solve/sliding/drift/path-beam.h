#pragma once

#include "solve/sliding/box.h"
#include "solve/sliding/drift/pace.h"

/* A beam search on a board too large to copy. The beam is a tree of gap paths, and the one board is
 * taken from leaf to leaf by undoing and redoing the few moves in which neighbours differ. Old
 * levels are settled in favour of the best leaf, so memory does not grow with the answer. */

#define MOTLEY_PATH_BEAM_LEVELS 256 /* a power of two */

/* What a level costs beside its nodes, in nodes. */
#define MOTLEY_PATH_BEAM_OVERHEAD 2

/* A move in the tree. */
typedef struct
{
  guint gap;      /* the cell to which it takes the gap */
  guint16 parent; /* by its number in the level before */
  guint8 before;  /* the tile's symbols, for a beam that keeps them */
  guint8 after;
} MotleyPathStep;

typedef struct
{
  MotleyPathStep step;
  int score;      /* lower is better */
  guint32 key;    /* of children with one key, only the best is kept */
  guint16 recent; /* the last ways, three bits each, the latest lowest */
  guint16 errand; /* the sweep's: roughly the moves that would bring the lead home */
  union
  {
    int distance; /* the drift's */
    guint lead;
  };
  guint n_locked; /* this and the rest are the sweep's */
  int near;       /* the parts of the score that are not kept up move by move */
  int chase;
} MotleyLeaf;

/* Moves the tile in the cell @from to the cell @to, where it has @symbol. */
typedef void (*MotleyCarryFunc) (gpointer board, guint from, guint to, guint8 symbol);

/* Takes note of a move that is settled. It has been carried out already. */
typedef void (*MotleyRecordFunc) (gpointer board, guint from, guint to);

typedef struct
{
  MotleyLeaf *leaves;
  guint first_leaf, n_leaves; /* those before the first are cut off */
  guint best;                 /* the leaf whose score is lowest, which is 0 */
  MotleyLeaf *children;
  guint n_children;

  /*< private >*/
  gpointer board;
  MotleyCarryFunc carry;
  MotleyRecordFunc record;

  /* Levels count moves, and index these arrays modulo MOTLEY_PATH_BEAM_LEVELS. The trail is the
   * path that the board shows, from @root up to @shown. */
  guint root, depth, shown;
  MotleyPathStep *steps[MOTLEY_PATH_BEAM_LEVELS];
  MotleyPathStep trail[MOTLEY_PATH_BEAM_LEVELS];
  guint trail_numbers[MOTLEY_PATH_BEAM_LEVELS];

  guint capacity;
  float margin;
  guint *rivals;
  guint *chosen;
} MotleyPathBeam;

/* As wide as @pace allows and the system has memory for, which may lower the pace's greatest width.
 * NULL if there is none to be had. */
MotleyPathBeam *motley_path_beam_new (MotleyPace *pace,
                                      gpointer board,
                                      MotleyCarryFunc carry,
                                      MotleyRecordFunc record);

/* Starts again from the board as it stands, and returns the only leaf. */
MotleyLeaf *motley_path_beam_restart (MotleyPathBeam *beam, guint gap);

/* Makes about @width of the children the new leaves, and settles the oldest levels if it is time.
 * Returns the change in the best score. */
int motley_path_beam_descend (MotleyPathBeam *beam, guint width);

/* Settles all the moves up to the best leaf, and leaves the board there. */
void motley_path_beam_settle_all (MotleyPathBeam *beam);

/* Whether @way would undo the last move to @leaf. */
static inline gboolean
motley_leaf_came_from (const MotleyLeaf *leaf, MotleyWay way)
{
  return (leaf->recent & 7) == (way ^ 1U);
}

static inline guint
motley_path_beam_slot (guint level)
{
  return level % MOTLEY_PATH_BEAM_LEVELS;
}

/* Arranges the board as it is at @leaf. Leaves are quickest taken in order. @carry is the beam's
 * own, named again so that it can be inlined. */
G_ALWAYS_INLINE static inline void
motley_path_beam_show (MotleyPathBeam *beam, guint leaf, MotleyCarryFunc carry)
{
  guint level = beam->depth, shown = beam->shown, number = leaf;
  MotleyPathStep *trail = beam->trail;
  gpointer board = beam->board;

  for (; level > shown || beam->trail_numbers[motley_path_beam_slot (level)] != number; level--)
    {
      guint slot = motley_path_beam_slot (level);

      if (level <= shown)
        carry (board, trail[motley_path_beam_slot (level - 1)].gap, trail[slot].gap,
               trail[slot].before);
      beam->trail_numbers[slot] = number;
      trail[slot] = beam->steps[slot][number];
      number = trail[slot].parent;
    }
  for (guint depth = beam->depth; level < depth; level++)
    {
      MotleyPathStep step = trail[motley_path_beam_slot (level + 1)];

      carry (board, step.gap, trail[motley_path_beam_slot (level)].gap, step.after);
    }
  beam->shown = level;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MotleyPathBeam, g_free)
