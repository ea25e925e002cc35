#include "config.h"

#include "core/verdict.h"

#include <glib/gi18n-lib.h>

#include "core/rules.h"

static const char *const reason_codes[MOTLEY_N_REASONS] = {
  [MOTLEY_REASON_SOLVED] = "solved",
  [MOTLEY_REASON_PARITY_MATCHES] = "parity-matches",
  [MOTLEY_REASON_PARITY_DIFFERS] = "parity-differs",
  [MOTLEY_REASON_LINE_IN_ORDER] = "line-in-order",
  [MOTLEY_REASON_LINE_OUT_OF_ORDER] = "line-out-of-order",
  [MOTLEY_REASON_ORBITS_AGREE] = "orbits-agree",
  [MOTLEY_REASON_OUTSIDE_ORBIT] = "outside-orbit",
  [MOTLEY_REASON_WRONG_SIGN] = "wrong-sign",
  [MOTLEY_REASON_ORBIT_PARITY] = "orbit-parity",
  [MOTLEY_REASON_MIDDLE_LINE] = "middle-line",
  [MOTLEY_REASON_CENTRE_SIGN] = "centre-sign",
  [MOTLEY_REASON_MIDDLE_PARITY] = "middle-parity",
};

static const MotleyVerdict solved = { .solvable = TRUE, .reason = MOTLEY_REASON_SOLVED };

MotleyVerdict
motley_verdict_judge (const MotleyBoard *board)
{
  MotleyVerdict verdict = { 0 };

  if (motley_board_is_solved (board))
    return solved;
  board->rules->judge (board, &verdict);
  return verdict;
}

void
motley_verdict_follow (MotleyVerdict *verdict, const MotleyBoard *board)
{
  if (motley_board_is_solved (board))
    {
      *verdict = solved;
      return;
    }
  *verdict = (MotleyVerdict){ .solvable = verdict->solvable };
  board->rules->rejudge (board, verdict);
}

const char *
motley_verdict_get_code (const MotleyVerdict *verdict)
{
  return reason_codes[verdict->reason];
}

void
motley_verdict_add_cell (MotleyVerdict *verdict, guint cell)
{
  g_return_if_fail (verdict->n_cells < MOTLEY_VERDICT_MAX_CELLS);

  verdict->cells[verdict->n_cells++] = cell;
}

static char *
describe_parity (const MotleyVerdict *verdict)
{
  guint steps = verdict->gap_distance;
  const char *format;

  if (steps == 0)
    /* Translators: the “order” of the tiles is even if an even number of swaps would sort them. */
    return g_strdup (verdict->solvable ? _ ("the order is even and the gap is at home")
                                       : _ ("the order is odd but the gap is at home"));

  if (verdict->solvable && verdict->odd_order)
    /* Translators: the gap’s “home” is its cell on the solved board. */
    format = ngettext ("the order is odd and the gap is %u step from home",
                       "the order is odd and the gap is %u steps from home", steps);
  else if (verdict->solvable)
    format = ngettext ("the order is even and the gap is %u step from home",
                       "the order is even and the gap is %u steps from home", steps);
  else if (verdict->odd_order)
    format = ngettext ("the order is odd but the gap is %u step from home",
                       "the order is odd but the gap is %u steps from home", steps);
  else
    format = ngettext ("the order is even but the gap is %u step from home",
                       "the order is even but the gap is %u steps from home", steps);
  return g_strdup_printf (format, steps);
}

char *
motley_verdict_describe (const MotleyVerdict *verdict, const MotleyBoard *board)
{
  gint32 tiles[MOTLEY_VERDICT_MAX_CELLS] = { 0 };
  g_autofree char *place = motley_board_describe_cell (board, verdict->cells[0]);

  for (guint i = 0; i < verdict->n_cells; i++)
    tiles[i] = board->cells[verdict->cells[i]];

  switch (verdict->reason)
    {
    case MOTLEY_REASON_PARITY_MATCHES:
    case MOTLEY_REASON_PARITY_DIFFERS:
      return describe_parity (verdict);
    case MOTLEY_REASON_LINE_IN_ORDER:
      /* Translators: the “line” is a board that is one cell wide. */
      return g_strdup (_ ("the tiles of the line are in order"));
    case MOTLEY_REASON_LINE_OUT_OF_ORDER:
      return g_strdup_printf (_ ("tiles %d and %d cannot pass each other on a line"), tiles[0],
                              tiles[1]);
    case MOTLEY_REASON_ORBITS_AGREE:
      /* Translators: an “orbit” is the set of cells that a tile can ever reach. */
      return g_strdup (_ ("every tile is in its orbit, and the signs and parities agree"));
    case MOTLEY_REASON_OUTSIDE_ORBIT:
      /* Translators: %s is a place, such as “row 2, column 3”. */
      return g_strdup_printf (_ ("tile %d at %s is outside its orbit"), tiles[0], place);
    case MOTLEY_REASON_WRONG_SIGN:
      /* Translators: %s is a place, such as “row 2, column 3”. */
      return g_strdup_printf (_ ("tile %d has the wrong sign for %s"), tiles[0], place);
    case MOTLEY_REASON_ORBIT_PARITY:
      return g_strdup_printf (_ ("the orbits of tiles %d, %d, %d and %d disagree in parity"),
                              tiles[0], tiles[4], tiles[8], tiles[12]);
    case MOTLEY_REASON_MIDDLE_LINE:
      /* Translators: a “middle line” is the central row or column. */
      return g_strdup_printf (_ ("on a middle line, tiles %d and %d are swapped but %d and %d "
                                 "are not"),
                              tiles[0], tiles[1], tiles[2], tiles[3]);
    case MOTLEY_REASON_CENTRE_SIGN:
      return g_strdup_printf (_ ("the sign of the centre tile %d disagrees with the middle lines"),
                              tiles[0]);
    case MOTLEY_REASON_MIDDLE_PARITY:
      return g_strdup_printf (_ ("the orbit of tile %d disagrees in parity with the middle lines"),
                              tiles[0]);
    case MOTLEY_REASON_SOLVED:
    default:
      return g_strdup (_ ("every tile is at home"));
    }
}
