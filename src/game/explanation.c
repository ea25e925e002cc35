#include "config.h"

#include "game/explanation.h"

#include <glib/gi18n-lib.h>

#include "core/ksquare.h"
#include "core/sliding.h"

typedef void (*ExplainFunc) (MotleyExplanation *explanation,
                             const MotleyBoard *board,
                             const MotleyVerdict *verdict);

static void
mark_cells (MotleyExplanation *explanation,
            const MotleyVerdict *verdict,
            guint first,
            guint count,
            guint group)
{
  for (guint i = first; i < first + count; i++)
    explanation->groups[verdict->cells[i]] = group;
}

static void
explain_solved (MotleyExplanation *explanation,
                const MotleyBoard *board G_GNUC_UNUSED,
                const MotleyVerdict *verdict G_GNUC_UNUSED)
{
  explanation->rule =
      g_strdup (_ ("Every move can be undone, so whatever you do from here, the board "
                   "stays solvable."));
  explanation->finding = g_strdup (_ ("Every tile is at home."));
}

/* Marks the cycles, and returns the swaps that would sort them. */
static guint
mark_cycles (MotleyExplanation *explanation, const MotleyBoard *board, guint *n_cycles)
{
  g_autofree guint8 *seen = g_new0 (guint8, board->n_cells);
  guint n_misplaced = 0;

  *n_cycles = 0;
  for (guint start = 0; start < board->n_cells; start++)
    {
      if (seen[start] || motley_board_is_settled (board, start))
        continue;
      ++*n_cycles;
      for (guint cell = start; !seen[cell]; cell = motley_board_home (board, board->cells[cell]))
        {
          seen[cell] = TRUE;
          explanation->groups[cell] = *n_cycles <= MOTLEY_EXPLANATION_MAX_GROUPS ? *n_cycles : 0;
          n_misplaced++;
        }
    }
  return n_misplaced - *n_cycles;
}

static void
lay_trail (MotleyExplanation *explanation, const MotleyShape *shape, guint cell, guint home)
{
  for (guint axis = 0; axis < MOTLEY_N_AXES; axis++)
    {
      guint goal = motley_shape_coordinate (shape, home, axis);
      int step = motley_shape_coordinate (shape, cell, axis) < goal ? 1 : -1;

      while (motley_shape_coordinate (shape, cell, axis) != goal)
        {
          cell += step * motley_shape_stride (shape, axis);
          g_array_append_val (explanation->trail, cell);
        }
    }
}

static void
explain_parity (MotleyExplanation *explanation,
                const MotleyBoard *board,
                const MotleyVerdict *verdict)
{
  guint n_cycles, n_swaps = mark_cycles (explanation, board, &n_cycles);
  guint n_steps = verdict->gap_distance;
  g_autofree char *cycles = g_strdup_printf (
      /* Translators: in a “cycle”, each tile lies in the home of the next. */
      ngettext ("What is out of place forms %u lettered cycle.",
                "What is out of place forms %u lettered cycles.", n_cycles),
      n_cycles);
  g_autofree char *swaps = g_strdup_printf (
      ngettext ("Sorting them takes %u swap.", "Sorting them takes %u swaps.", n_swaps), n_swaps);
  g_autofree char *steps = g_strdup_printf (
      ngettext ("The gap is %u step from home.", "The gap is %u steps from home.", n_steps),
      n_steps);
  const char *conclusion;

  if (!verdict->solvable)
    conclusion = _ ("One number is odd and the other even, and no move can change that.");
  else if (verdict->odd_order)
    conclusion = _ ("Both numbers are odd, so the board can be solved.");
  else
    conclusion = _ ("Both numbers are even, so the board can be solved.");

  lay_trail (explanation, &board->shape, verdict->cells[0], verdict->cells[1]);
  explanation->rule =
      g_strdup (_ ("Each move is one swap and one step of the gap. So a board can be "
                   "solved exactly when the swaps that would sort it and the gap’s "
                   "steps to its home are both even or both odd."));
  explanation->finding =
      /* Translators: four sentences in a row. */
      g_strdup_printf (C_ ("sentences", "%s %s %s %s"), cycles, swaps, steps, conclusion);
}

static void
explain_line (MotleyExplanation *explanation,
              const MotleyBoard *board,
              const MotleyVerdict *verdict)
{
  explanation->rule = g_strdup (_ ("On a line, tiles can never pass each other, so they must be in "
                                   "order already."));
  if (verdict->solvable)
    {
      explanation->finding = g_strdup (_ ("They are, so the gap has only to go home."));
      lay_trail (explanation, &board->shape, board->gap, motley_board_home (board, 0));
      return;
    }
  mark_cells (explanation, verdict, 0, 2, 1);
  explanation->finding =
      g_strdup_printf (_ ("Tile %d comes before tile %d."), board->cells[verdict->cells[0]],
                       board->cells[verdict->cells[1]]);
}

/* Marks the orbit that @cell is in. */
static void
mark_orbit (MotleyExplanation *explanation, const MotleyBoard *board, guint cell, guint group)
{
  guint orbit[4];

  motley_ksquare_get_orbit (board->shape.size[MOTLEY_AXIS_X], cell, orbit);
  for (guint corner = 0; corner < 4; corner++)
    explanation->groups[orbit[corner]] = group;
}

static void
explain_orbits (MotleyExplanation *explanation,
                const MotleyBoard *board,
                const MotleyVerdict *verdict)
{
  guint k = board->shape.size[MOTLEY_AXIS_X], n_bands = (k + 1) / 2;

  explanation->rule =
      g_strdup (_ ("A flip only mirrors tiles, so each tile stays in its orbit: its home "
                   "and the mirror images of that cell."));
  if (verdict->solvable)
    {
      for (guint orbit = 0; orbit < MIN (n_bands * n_bands, MOTLEY_EXPLANATION_MAX_GROUPS); orbit++)
        mark_orbit (explanation, board, orbit / n_bands * k + orbit % n_bands, orbit + 1);
      explanation->finding =
          g_strdup (_ ("Every tile is in its own lettered orbit with a sign that fits "
                       "its place, and the orbits agree on which lines were flipped "
                       "an odd number of times. So the board can be solved."));
      return;
    }

  mark_orbit (explanation, board, motley_board_home (board, board->cells[verdict->cells[0]]), 2);
  mark_cells (explanation, verdict, 0, 1, 1);
  explanation->finding =
      g_strdup_printf (_ ("Tile %d lies at A, but its orbit is the cells marked B. "
                          "It can never get there."),
                       board->cells[verdict->cells[0]]);
}

static void
explain_sign (MotleyExplanation *explanation,
              const MotleyBoard *board,
              const MotleyVerdict *verdict)
{
  gint32 tile = board->cells[verdict->cells[0]];

  explanation->groups[motley_board_home (board, tile)] = 2;
  mark_cells (explanation, verdict, 0, 1, 1);
  explanation->rule =
      g_strdup (_ ("A flip mirrors a tile and turns it over. So a tile off the middle "
                   "lines is negative exactly when it is mirrored from its home in one "
                   "direction only."));
  explanation->finding =
      g_strdup_printf (_ ("The tile at A would have to be %d, not %d. It can only "
                          "reach its home face down."),
                       -tile, tile);
}

static const char *
name_parity (const MotleyBoard *board, guint corner)
{
  guint k = board->shape.size[MOTLEY_AXIS_X];

  /* Translators: said of an orbit, by the number of swaps that would sort its four tiles. */
  return motley_ksquare_orbit_is_odd (board, corner / k, corner % k) ? _ ("odd") : _ ("even");
}

static void
explain_orbit_parity (MotleyExplanation *explanation,
                      const MotleyBoard *board,
                      const MotleyVerdict *verdict)
{
  const guint *cells = verdict->cells;

  for (guint orbit = 0; orbit < 4; orbit++)
    mark_cells (explanation, verdict, 4 * orbit, 4, orbit + 1);
  explanation->rule =
      g_strdup (_ ("Call an orbit odd if an odd number of swaps would sort it. A flip "
                   "makes one swap in each orbit that it crosses, and it crosses two of "
                   "these four or none. So the number of odd ones among them stays even."));
  explanation->finding = g_strdup_printf (
      /* Translators: each %s is “odd” or “even”. */
      _ ("Orbit A is %s, B is %s, C is %s and D is %s. No flips can make all four even."),
      name_parity (board, cells[0]), name_parity (board, cells[4]), name_parity (board, cells[8]),
      name_parity (board, cells[12]));
}

static void
explain_middle_line (MotleyExplanation *explanation,
                     const MotleyBoard *board G_GNUC_UNUSED,
                     const MotleyVerdict *verdict)
{
  mark_cells (explanation, verdict, 0, 2, 1);
  mark_cells (explanation, verdict, 2, 2, 2);
  explanation->rule =
      g_strdup (_ ("Only the flip of a middle line moves the tiles along it, and it "
                   "swaps all of its pairs at once."));
  explanation->finding =
      g_strdup (_ ("Pair A is swapped and pair B is not, so they can never be at "
                   "home together."));
}

static void
explain_centre (MotleyExplanation *explanation,
                const MotleyBoard *board G_GNUC_UNUSED,
                const MotleyVerdict *verdict)
{
  mark_cells (explanation, verdict, 0, 1, 1);
  mark_cells (explanation, verdict, 1, 2, 2);
  mark_cells (explanation, verdict, 3, 2, 3);
  explanation->rule =
      g_strdup (_ ("The centre turns over with each flip of a middle line. So it is "
                   "negative exactly when just one of the two middle lines is reversed."));
  explanation->finding =
      g_strdup (_ ("The centre A does not agree with the middle row B and the middle "
                   "column C. With both in order, it would be face down."));
}

static void
explain_middle_parity (MotleyExplanation *explanation,
                       const MotleyBoard *board,
                       const MotleyVerdict *verdict)
{
  mark_cells (explanation, verdict, 0, 4, 1);
  mark_cells (explanation, verdict, 4, 2, 2);
  mark_cells (explanation, verdict, 6, 2, 3);
  explanation->rule =
      g_strdup (_ ("A flip through an orbit makes one swap in it, and turns over one "
                   "tile of a pair on a middle line. So an odd number of swaps sorts the "
                   "orbit exactly when just one of its two pairs has unlike signs."));
  explanation->finding = g_strdup_printf (
      /* Translators: %s is “odd” or “even”. */
      _ ("Orbit A is %s, but the signs of pairs B and C say otherwise."),
      name_parity (board, verdict->cells[0]));
}

static const ExplainFunc explainers[MOTLEY_N_REASONS] = {
  [MOTLEY_REASON_SOLVED] = explain_solved,
  [MOTLEY_REASON_PARITY_MATCHES] = explain_parity,
  [MOTLEY_REASON_PARITY_DIFFERS] = explain_parity,
  [MOTLEY_REASON_LINE_IN_ORDER] = explain_line,
  [MOTLEY_REASON_LINE_OUT_OF_ORDER] = explain_line,
  [MOTLEY_REASON_ORBITS_AGREE] = explain_orbits,
  [MOTLEY_REASON_OUTSIDE_ORBIT] = explain_orbits,
  [MOTLEY_REASON_WRONG_SIGN] = explain_sign,
  [MOTLEY_REASON_ORBIT_PARITY] = explain_orbit_parity,
  [MOTLEY_REASON_MIDDLE_LINE] = explain_middle_line,
  [MOTLEY_REASON_CENTRE_SIGN] = explain_centre,
  [MOTLEY_REASON_MIDDLE_PARITY] = explain_middle_parity,
};

MotleyExplanation *
motley_explanation_new (const MotleyBoard *board, const MotleyVerdict *verdict)
{
  MotleyExplanation *explanation = g_new0 (MotleyExplanation, 1);

  explanation->groups = g_new0 (guint8, board->n_cells);
  explanation->trail = g_array_new (FALSE, FALSE, sizeof (guint));
  explanation->focus = verdict->n_cells > 0 ? verdict->cells[0] : G_MAXUINT;
  explainers[verdict->reason](explanation, board, verdict);
  if (!verdict->solvable && motley_board_has_gap (board))
    explanation->has_repair = motley_sliding_find_repair (board, explanation->repair);
  return explanation;
}

void
motley_explanation_free (MotleyExplanation *explanation)
{
  g_free (explanation->rule);
  g_free (explanation->finding);
  g_free (explanation->groups);
  g_array_unref (explanation->trail);
  g_free (explanation);
}
