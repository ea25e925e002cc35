#pragma once

#include "core/board.h"
#include "core/goal.h"
#include "core/random.h"
#include "core/verdict.h"

/* Room for one move's name and its NUL. */
#define MOTLEY_MOVE_NAME_SIZE 12

/* Everything that differs between the families. There is one constant table for each. */
struct MotleyRules
{
  const char *keyword; /* opens the plain form */
  const char *example; /* a whole header, for error messages */
  gint32 first_tile;   /* tiles are numbered from here; 0 is a gap */
  guint first_line;    /* what people call the first row */
  gboolean has_backs;  /* whether a tile can be negative */
  guint move_bits;     /* every move fits in this many bits */
  guint inverse_mask;  /* a move XOR this is its inverse */

  /* Sizes as people write them: one side for a k-Square, two or three for a box. */
  gboolean (*shape_from_sides) (MotleyShape *shape, const guint *sides, guint n_sides);
  guint (*count_sides) (const MotleyShape *shape);
  char *(*get_title) (const MotleyShape *shape);

  /* Makes moves up to the first illegal one, and returns how many it made. */
  gsize (*apply) (MotleyBoard *board, const MotleyMove *moves, gsize n_moves);

  /* The move as answers spell it, such as "L" or "row 3". Never translated. */
  void (*name_move) (MotleyMove move, char name[MOTLEY_MOVE_NAME_SIZE]);

  /* In linear time. Callers use motley_verdict_judge() and motley_verdict_follow(). */
  void (*judge) (const MotleyBoard *board, MotleyVerdict *verdict);
  void (*rejudge) (const MotleyBoard *board, MotleyVerdict *verdict);

  /* Turns the solved board into one drawn uniformly from all solvable boards. */
  void (*shuffle) (MotleyBoard *board, MotleyRandom *random);

  /* Makes random moves, undoing an earlier one only where no other is legal. */
  void (*wander) (MotleyBoard *board, guint64 n_moves, MotleyRandom *random);

  /* Makes a solvable board unsolvable, or returns FALSE if its shape has no such board. */
  gboolean (*spoil) (MotleyBoard *board, MotleyRandom *random);
};

const MotleyRules *motley_rules_get (MotleyFamily family);

/* By keyword, in either case; NULL if there is none. */
const MotleyRules *motley_rules_find (const char *keyword);

static inline MotleyMove
motley_rules_invert (const MotleyRules *rules, MotleyMove move)
{
  return move ^ rules->inverse_mask;
}

static inline gboolean
motley_shape_has_gap (const MotleyShape *shape)
{
  return motley_rules_get (shape->family)->first_tile == 0;
}

static inline gboolean
motley_board_has_gap (const MotleyBoard *board)
{
  return board->rules->first_tile == 0;
}

static inline guint
motley_board_get_highest_tile (const MotleyBoard *board)
{
  return board->rules->first_tile + board->n_cells - 1;
}
