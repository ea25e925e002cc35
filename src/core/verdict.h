#pragma once

#include "core/board.h"

#define MOTLEY_VERDICT_MAX_CELLS 16

/* The rule that decides a board. Each comment says what the verdict's cells are. */
typedef enum
{
  MOTLEY_REASON_SOLVED,

  MOTLEY_REASON_PARITY_MATCHES,    /* the gap and its home */
  MOTLEY_REASON_PARITY_DIFFERS,    /* the gap and its home */
  MOTLEY_REASON_LINE_IN_ORDER,     /* none */
  MOTLEY_REASON_LINE_OUT_OF_ORDER, /* two tiles that would have to pass each other */

  MOTLEY_REASON_ORBITS_AGREE,  /* none */
  MOTLEY_REASON_OUTSIDE_ORBIT, /* the tile */
  MOTLEY_REASON_WRONG_SIGN,    /* the tile */
  MOTLEY_REASON_ORBIT_PARITY,  /* four orbits, four cells each */
  MOTLEY_REASON_MIDDLE_LINE,   /* a swapped pair, then a pair in place */
  MOTLEY_REASON_CENTRE_SIGN,   /* the centre, then the ends of the middle row and column */
  MOTLEY_REASON_MIDDLE_PARITY, /* an orbit, then its pairs in the middle column and row */
  MOTLEY_N_REASONS
} MotleyReason;

typedef struct
{
  gboolean solvable;
  MotleyReason reason;
  gboolean odd_order; /* sliding: the permutation's parity, with the gap as a tile */
  guint gap_distance; /* sliding: steps from the gap to its home */
  guint n_cells;
  guint cells[MOTLEY_VERDICT_MAX_CELLS];
} MotleyVerdict;

MotleyVerdict motley_verdict_judge (const MotleyBoard *board);

/* Updates @verdict for a @board that has since changed by legal moves alone. Moves keep a board
 * solvable, which makes this far quicker than judging afresh. */
void motley_verdict_follow (MotleyVerdict *verdict, const MotleyBoard *board);

/* A stable code for scripts, such as "parity-differs". */
const char *motley_verdict_get_code (const MotleyVerdict *verdict);

/* The reason as a translated clause, in lower case and with no full stop. */
char *motley_verdict_describe (const MotleyVerdict *verdict, const MotleyBoard *board);

/* For the families' judges. */
void motley_verdict_add_cell (MotleyVerdict *verdict, guint cell);
