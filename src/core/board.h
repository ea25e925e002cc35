#pragma once

#include "core/homes.h"
#include "core/shape.h"

/* One move. Its meaning is the family's: see core/ksquare.h and core/sliding.h. */
typedef guint16 MotleyMove;

typedef struct MotleyRules MotleyRules;

/* A position and its goal. Code that writes to @cells calls motley_board_validate() before any
 * other use. The goal is changed only through core/goal.h. */
typedef struct
{
  const MotleyRules *rules;
  MotleyShape shape;
  MotleyHomes *homes; /* NULL for gap-last and gap-first */
  guint n_cells;
  guint gap; /* the cell that holds 0, in a family that has one */
  gint32 cells[];
} MotleyBoard;

/* The solved board. @shape must have passed motley_shape_check(), and name its goal: for a given
 * one there is motley_board_dup_goal(). */
MotleyBoard *motley_board_new (const MotleyShape *shape);

/* A board whose cells the caller goes on to fill. */
MotleyBoard *motley_board_new_unfilled (const MotleyShape *shape);

MotleyBoard *motley_board_copy (const MotleyBoard *board);
void motley_board_free (MotleyBoard *board);

/* Puts every tile at home. */
void motley_board_reset (MotleyBoard *board);

/* Overwrites @board, goal included, with @source, which has as many cells. */
void motley_board_assign (MotleyBoard *board, const MotleyBoard *source);

/* Checks that every tile is there once, and finds the gap. The message names the numbers that are
 * repeated, missing or out of range; @bad_cell (nullable) gets the first cell at fault. */
gboolean motley_board_validate (MotleyBoard *board, guint *bad_cell, GError **error);

gboolean motley_board_equal (const MotleyBoard *a, const MotleyBoard *b);
gboolean motley_board_is_solved (const MotleyBoard *board);

/* Exchanges two cells, which is not a move and may change the verdict. */
void motley_board_swap (MotleyBoard *board, guint a, guint b);

/* Makes @move, or returns FALSE and changes nothing if it is illegal. */
gboolean motley_board_move (MotleyBoard *board, MotleyMove move);

/* A translated place, such as "row 2, column 3, layer 1". */
char *motley_board_describe_cell (const MotleyBoard *board, guint cell);

/* The cell where @tile belongs. A sign is ignored, and 0 is the gap. */
static inline guint
motley_board_home (const MotleyBoard *board, gint32 tile)
{
  if (board->shape.goal != MOTLEY_GOAL_GAP_LAST)
    return board->homes != NULL ? board->homes->cell_of[ABS (tile)] : (guint) tile;
  return tile == 0 ? board->n_cells - 1 : (guint) ABS (tile) - 1;
}

/* The cell that holds @tile, with either sign. It searches. */
guint motley_board_find_tile (const MotleyBoard *board, gint32 tile);

/* The tile that belongs in @cell, with the sign that it has there. */
gint32 motley_board_get_goal_tile (const MotleyBoard *board, guint cell);

/* Whether @tile has the other sign than in the goal. */
static inline gboolean
motley_board_is_turned (const MotleyBoard *board, gint32 tile)
{
  if (board->homes != NULL)
    return board->homes->tile_in[motley_board_home (board, tile)] != tile;
  return tile < 0;
}

static inline gboolean
motley_board_is_settled (const MotleyBoard *board, guint cell)
{
  gint32 tile = board->cells[cell];

  return motley_board_home (board, tile) == cell && !motley_board_is_turned (board, tile);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MotleyBoard, motley_board_free)
