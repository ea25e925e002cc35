/* A flip swaps and negates two tiles in every orbit of its band. So tiles keep to their orbits, a
 * sign follows from a position, and an orbit's parity is that of the flips in its two bands. Each
 * check below tests one of these invariants; together they are also sufficient. */

#include "core/ksquare.h"

static gboolean
is_turned (const MotleyBoard *board, guint cell)
{
  return motley_board_is_turned (board, board->cells[cell]);
}

static guint
home_of (const MotleyBoard *board, guint cell)
{
  return motley_board_home (board, board->cells[cell]);
}

static gboolean
blame (MotleyVerdict *verdict, MotleyReason reason, guint cell)
{
  verdict->reason = reason;
  motley_verdict_add_cell (verdict, cell);
  return FALSE;
}

static void
add_orbit (MotleyVerdict *verdict, guint k, guint row_band, guint column_band)
{
  guint orbit[4];

  motley_ksquare_get_orbit (k, row_band * k + column_band, orbit);
  for (guint corner = 0; corner < 4; corner++)
    motley_verdict_add_cell (verdict, orbit[corner]);
}

static void
add_pair (MotleyVerdict *verdict, const MotleyBoard *board, guint cell)
{
  motley_verdict_add_cell (verdict, cell);
  motley_verdict_add_cell (verdict, board->n_cells - 1 - cell);
}

static gboolean
check_places_and_signs (const MotleyBoard *board, MotleyVerdict *verdict)
{
  guint k = motley_ksquare_get_side (board);
  guint wrong_sign = G_MAXUINT;

  for (guint row = 0, cell = 0; row < k; row++)
    for (guint column = 0; column < k; column++, cell++)
      {
        guint home = home_of (board, cell);
        guint home_row = home / k, home_column = home % k;
        gboolean on_middle_line = 2 * row + 1 == k || 2 * column + 1 == k;
        gboolean mirrored_once = (home_row != row) != (home_column != column);

        if ((home_row != row && home_row != k - 1 - row) ||
            (home_column != column && home_column != k - 1 - column))
          return blame (verdict, MOTLEY_REASON_OUTSIDE_ORBIT, cell);
        if (!on_middle_line && mirrored_once != is_turned (board, cell))
          wrong_sign = MIN (wrong_sign, cell);
      }
  return wrong_sign == G_MAXUINT || blame (verdict, MOTLEY_REASON_WRONG_SIGN, wrong_sign);
}

gboolean
motley_ksquare_orbit_is_odd (const MotleyBoard *board, guint row_band, guint column_band)
{
  guint k = motley_ksquare_get_side (board);
  guint top = row_band * k, bottom = (k - 1 - row_band) * k, right = k - 1 - column_band;
  guint in_order[4] = { top + column_band, top + right, bottom + column_band, bottom + right };
  gboolean odd = FALSE;

  for (guint i = 0; i < 4; i++)
    for (guint j = i + 1; j < 4; j++)
      odd ^= home_of (board, in_order[i]) > home_of (board, in_order[j]);
  return odd;
}

static gboolean
check_even_parities (const MotleyBoard *board, MotleyVerdict *verdict)
{
  guint k = motley_ksquare_get_side (board);

  for (guint a = 1; a < k / 2; a++)
    {
      gboolean bands_differ =
          motley_ksquare_orbit_is_odd (board, a, 0) != motley_ksquare_orbit_is_odd (board, 0, 0);

      for (guint b = 1; b < k / 2; b++)
        if (bands_differ != (motley_ksquare_orbit_is_odd (board, a, b) !=
                             motley_ksquare_orbit_is_odd (board, 0, b)))
          {
            verdict->reason = MOTLEY_REASON_ORBIT_PARITY;
            add_orbit (verdict, k, 0, 0);
            add_orbit (verdict, k, 0, b);
            add_orbit (verdict, k, a, 0);
            add_orbit (verdict, k, a, b);
            return FALSE;
          }
    }
  return TRUE;
}

static gboolean
is_swapped (const MotleyBoard *board, guint cell)
{
  return home_of (board, cell) != cell;
}

static gboolean
signs_differ (const MotleyBoard *board, guint cell)
{
  return is_turned (board, cell) != is_turned (board, board->n_cells - 1 - cell);
}

static gboolean
check_middle_line (const MotleyBoard *board, guint first, guint stride, MotleyVerdict *verdict)
{
  for (guint band = 1; band < motley_ksquare_get_side (board) / 2; band++)
    {
      guint cell = first + band * stride;

      if (is_swapped (board, cell) != is_swapped (board, first))
        {
          verdict->reason = MOTLEY_REASON_MIDDLE_LINE;
          add_pair (verdict, board, is_swapped (board, cell) ? cell : first);
          add_pair (verdict, board, is_swapped (board, cell) ? first : cell);
          return FALSE;
        }
    }
  return TRUE;
}

static gboolean
check_odd_parities (const MotleyBoard *board, MotleyVerdict *verdict)
{
  guint k = motley_ksquare_get_side (board), m = k / 2;
  guint middle_row = m * k, centre = m * k + m;

  if (!check_middle_line (board, middle_row, 1, verdict) ||
      !check_middle_line (board, m, k, verdict))
    return FALSE;

  if (is_turned (board, centre) != (is_swapped (board, middle_row) != is_swapped (board, m)))
    {
      blame (verdict, MOTLEY_REASON_CENTRE_SIGN, centre);
      add_pair (verdict, board, middle_row);
      add_pair (verdict, board, m);
      return FALSE;
    }

  for (guint a = 0; a < m; a++)
    for (guint b = 0; b < m; b++)
      if (motley_ksquare_orbit_is_odd (board, a, b) !=
          (signs_differ (board, a * k + m) != signs_differ (board, middle_row + b)))
        {
          verdict->reason = MOTLEY_REASON_MIDDLE_PARITY;
          add_orbit (verdict, k, a, b);
          add_pair (verdict, board, a * k + m);
          add_pair (verdict, board, middle_row + b);
          return FALSE;
        }
  return TRUE;
}

void
motley_ksquare_judge (const MotleyBoard *board, MotleyVerdict *verdict)
{
  guint k = motley_ksquare_get_side (board);

  verdict->reason = MOTLEY_REASON_ORBITS_AGREE;
  verdict->solvable =
      k == 1 ||
      (check_places_and_signs (board, verdict) &&
       (k % 2 == 0 ? check_even_parities (board, verdict) : check_odd_parities (board, verdict)));
}

void
motley_ksquare_rejudge (const MotleyBoard *board, MotleyVerdict *verdict)
{
  if (verdict->solvable)
    verdict->reason = MOTLEY_REASON_ORBITS_AGREE;
  else
    motley_ksquare_judge (board, verdict);
}
