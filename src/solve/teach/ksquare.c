/* The by-hand method for the k-Square. A row, a column, the row and the column again move three
 * tiles of one orbit and nothing else. Those cycles sort any orbit that is even, in one go or two.
 *
 * So the first task is to make every orbit even. For even k it is enough to flip, again and again,
 * the line that crosses the most odd orbits. For odd k the middle lines tell which lines to flip:
 * once both are in order and face up, no orbit is odd. */

#include "solve/teach/teacher.h"

#include "core/ksquare.h"

/* A cycle that is under way has at most this many flips to go, even after a slip. */
#define MOST_CLOSING_FLIPS 4
#define FLIPS_PER_CYCLE 4

typedef struct
{
  MotleyMove flips[MOST_CLOSING_FLIPS];
  guint n_flips;
  guint cost; /* with the cycles that are needed after them */
} Closing;

static void
list_middle_steps (MotleySyllabus *syllabus, guint k)
{
  guint middle = k / 2;

  for (guint i = 0; i < k; i++)
    syllabus->ranks[middle * k + i] = syllabus->ranks[i * k + middle] = 1;
  motley_syllabus_add_step (syllabus, (MotleySyllabusStep){ .kind = MOTLEY_STEP_MIDDLE_ORDER,
                                                            .cells = { middle * k + middle },
                                                            .n_cells = 1 });
  if (k > 1)
    motley_syllabus_add_step (syllabus, (MotleySyllabusStep){ .kind = MOTLEY_STEP_MIDDLE_SIGNS });
}

static void
list_steps (MotleySyllabus *syllabus)
{
  guint k = motley_ksquare_get_side (syllabus->goal);

  if (k % 2 == 1)
    list_middle_steps (syllabus, k);
  else
    motley_syllabus_add_step (syllabus, (MotleySyllabusStep){ .kind = MOTLEY_STEP_EVEN_ORBITS });

  for (guint a = 0; a < k / 2; a++)
    for (guint b = 0; b < k / 2; b++)
      {
        MotleySyllabusStep step = { .kind = MOTLEY_STEP_ORBIT, .n_cells = 4 };

        motley_ksquare_get_orbit (k, a * k + b, step.cells);
        motley_syllabus_add_step (syllabus, step);
      }
}

static gboolean
holds_own_tile (const MotleyBoard *board, guint cell)
{
  return motley_board_home (board, board->cells[cell]) == cell;
}

/* On a solvable board, the orbits along two edges decide the parities of the rest, and the ends of
 * a middle line the order of all of it. */
static gboolean
is_met (const MotleySyllabusStep *step, const MotleyBoard *board)
{
  guint k = motley_ksquare_get_side (board);

  if (step->kind == MOTLEY_STEP_MIDDLE_ORDER)
    return holds_own_tile (board, k / 2) && holds_own_tile (board, k / 2 * k);
  for (guint band = 0; step->kind == MOTLEY_STEP_EVEN_ORBITS && band < k / 2; band++)
    if (motley_ksquare_orbit_is_odd (board, band, 0) ||
        motley_ksquare_orbit_is_odd (board, 0, band))
      return FALSE;
  return TRUE;
}

static guint
count_settled_after (MotleyBoard *board, MotleyMove flip)
{
  guint count = 0;

  motley_board_move (board, flip);
  for (guint cell = 0; cell < board->n_cells; cell++)
    count += motley_board_is_settled (board, cell);
  motley_board_move (board, flip);
  return count;
}

static guint
count_odd_orbits_on (const MotleyBoard *board, MotleyMove flip)
{
  guint k = motley_ksquare_get_side (board), line = motley_flip_get_line (flip);
  guint band = MIN (line, k - 1 - line), count = 0;

  for (guint across = 0; across < k / 2; across++)
    count += motley_flip_is_column (flip) ? motley_ksquare_orbit_is_odd (board, across, band)
                                          : motley_ksquare_orbit_is_odd (board, band, across);
  return count;
}

/* While any orbit is odd, some line has at least half of its orbits odd, and after a tie some line
 * has more. Among equals, the one that sends most tiles home takes a learner's stray flip back. */
static void
even_orbits (MotleyBoard *board, MotleyRoute *route)
{
  while (TRUE)
    {
      guint most_odd = 0, most_settled = 0;
      MotleyMove best = 0;

      for (guint i = 0; i < 2 * motley_ksquare_get_side (board); i++)
        most_odd = MAX (most_odd, count_odd_orbits_on (board, i));
      if (most_odd == 0)
        return;
      for (guint i = 2 * motley_ksquare_get_side (board); i-- > 0;)
        {
          guint n_settled;

          if (count_odd_orbits_on (board, i) == most_odd &&
              (n_settled = count_settled_after (board, i)) >= most_settled)
            {
              most_settled = n_settled;
              best = i;
            }
        }
      motley_route_play (route, board, best);
    }
}

static void
order_middle_lines (MotleyBoard *board, MotleyRoute *route)
{
  guint k = motley_ksquare_get_side (board), middle = k / 2;

  if (k == 1 || !holds_own_tile (board, middle * k))
    motley_route_play (route, board, motley_flip_row (middle));
  if (!holds_own_tile (board, middle))
    motley_route_play (route, board, motley_flip_column (middle));
}

static void
turn_middle_lines_up (MotleyBoard *board, MotleyRoute *route)
{
  guint k = motley_ksquare_get_side (board), middle = k / 2;

  for (guint row = 0; row < k; row++)
    if (!motley_board_is_settled (board, row * k + middle))
      motley_route_play (route, board, motley_flip_row (row));
  for (guint column = 0; column < k; column++)
    if (!motley_board_is_settled (board, middle * k + column))
      motley_route_play (route, board, motley_flip_column (column));
}

/* An even orbit has all four tiles at home, or one, or none. */
static guint
count_cycles (const MotleySyllabusStep *step, const MotleyBoard *board)
{
  guint n_home = 0;

  for (guint corner = 0; corner < 4; corner++)
    n_home += motley_board_is_settled (board, step->cells[corner]);
  return n_home == 4 ? 0 : 2 - n_home;
}

/* Tries every way on from @tried, by the orbit's four lines, to where the earlier steps are done.
 */
static void
find_closing (
    const MotleySyllabus *syllabus, guint index, MotleyBoard *board, Closing tried, Closing *best)
{
  const MotleySyllabusStep *step = motley_syllabus_get_step (syllabus, index);
  guint k = motley_ksquare_get_side (board);

  if (motley_syllabus_find_step (syllabus, board) >= index)
    {
      tried.cost = tried.n_flips + FLIPS_PER_CYCLE * count_cycles (step, board);
      if (tried.cost < best->cost)
        *best = tried;
      return;
    }
  if (tried.n_flips++ == MOST_CLOSING_FLIPS)
    return;

  for (guint line = 0; line < 4; line++)
    {
      guint cell = step->cells[line / 2 * 2];
      MotleyMove flip = line % 2 == 0 ? motley_flip_row (cell / k) : motley_flip_column (cell % k);

      tried.flips[tried.n_flips - 1] = flip;
      motley_board_move (board, flip);
      find_closing (syllabus, index, board, tried, best);
      motley_board_move (board, flip);
    }
}

/* The cycle leaves alone the corner that its lines miss. It takes the tile where they cross along
 * the line that is flipped second. */
static void
choose_cycle (const MotleySyllabusStep *step, const MotleyBoard *board, MotleyMove flips[2])
{
  guint k = motley_ksquare_get_side (board), crossing = step->cells[0];
  gboolean row_first;

  for (guint corner = 0; corner < 4; corner++)
    if (motley_board_is_settled (board, step->cells[corner]))
      crossing = board->n_cells - 1 - step->cells[corner];
  row_first = motley_board_home (board, board->cells[crossing]) % k == crossing % k;
  flips[!row_first] = motley_flip_row (crossing / k);
  flips[row_first] = motley_flip_column (crossing % k);
}

static gboolean
sort_orbit (const MotleySyllabus *syllabus, MotleyBoard *board, MotleyRoute *route)
{
  const MotleySyllabusStep *step = motley_syllabus_get_step (syllabus, route->step);
  Closing closing = { .cost = G_MAXUINT };

  find_closing (syllabus, route->step, board, (Closing){ 0 }, &closing);
  if (closing.cost == G_MAXUINT || closing.cost == 0)
    return FALSE;
  for (guint i = 0; i < closing.n_flips; i++)
    motley_route_play (route, board, closing.flips[i]);
  motley_route_end_leg (route, (MotleyLeg){ .aim = MOTLEY_AIM_FLIP_BACK });

  for (guint left = count_cycles (step, board); left > 0; left--)
    {
      MotleyLeg leg = { .aim = left > 1 ? MOTLEY_AIM_CYCLE_ANY : MOTLEY_AIM_CYCLE_HOME };

      choose_cycle (step, board, leg.flips);
      for (guint i = 0; i < FLIPS_PER_CYCLE; i++)
        motley_route_play (route, board, leg.flips[i % 2]);
      motley_route_end_leg (route, leg);
    }
  return TRUE;
}

static gboolean
plan (const MotleySyllabus *syllabus, MotleyBoard *board, MotleyRoute *route)
{
  MotleyStepKind kind = motley_syllabus_get_step (syllabus, route->step)->kind;

  if (kind == MOTLEY_STEP_ORBIT)
    return sort_orbit (syllabus, board, route);
  if (motley_syllabus_find_step (syllabus, board) != route->step)
    return FALSE;

  if (kind == MOTLEY_STEP_EVEN_ORBITS)
    even_orbits (board, route);
  else if (kind == MOTLEY_STEP_MIDDLE_ORDER)
    order_middle_lines (board, route);
  else
    turn_middle_lines_up (board, route);
  motley_route_end_leg (route, (MotleyLeg){ .aim = MOTLEY_AIM_STEP });
  return TRUE;
}

const MotleyTeacher motley_ksquare_teacher = {
  .list_steps = list_steps,
  .is_met = is_met,
  .plan = plan,
};
