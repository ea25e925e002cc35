#include "config.h"

#include "game/coach/explainers.h"

#include <glib/gi18n-lib.h>

#include "core/ksquare.h"

static guint
home_of (const MotleyBoard *board, guint cell)
{
  return motley_board_home (board, board->cells[cell]);
}

static guint
count_turned (const MotleyBoard *board, const guint *cells, guint n_cells)
{
  guint count = 0;

  for (guint i = 0; i < n_cells; i++)
    count += motley_board_is_turned (board, board->cells[cells[i]]);
  return count;
}

/* @cells hold each other's tiles. A cycle takes a swap for each of its cells but the lowest. */
static guint
count_swaps (const MotleyBoard *board, const guint *cells, guint n_cells)
{
  guint count = 0;

  for (guint i = 0; i < n_cells; i++)
    {
      guint cell = home_of (board, cells[i]);

      while (cell > cells[i])
        cell = home_of (board, cell);
      count += cell != cells[i];
    }
  return count;
}

/* Gives @cells the next letter, and returns the swaps that would sort them. */
static guint
add_group (MotleyExplanation *explanation,
           const MotleyBoard *board,
           const guint *cells,
           guint n_cells)
{
  GString *tiles = g_string_new (NULL);
  MotleyGroup group = { .n_swaps = count_swaps (board, cells, n_cells) };

  for (guint i = 0; i < n_cells; i++)
    g_string_append_printf (tiles, "%s%d", i > 0 ? ", " : "", board->cells[cells[i]]);
  group.tiles = g_string_free (tiles, FALSE);
  g_array_append_val (explanation->contents, group);
  motley_explanation_mark (explanation, cells, n_cells, explanation->contents->len);
  return group.n_swaps;
}

/* @cells are four orbits at the corners of a rectangle of bands. */
static void
weigh_rectangle (MotleyExplanation *explanation, const MotleyBoard *board, const guint *cells)
{
  explanation->tallies[0].name = _ ("Swaps that would sort A and B");
  explanation->tallies[1].name = _ ("Swaps that would sort C and D");
  for (gsize orbit = 0; orbit < 4; orbit++)
    explanation->tallies[orbit / 2].count += add_group (explanation, board, cells + 4 * orbit, 4);
  explanation->rule = g_strdup (
      _ ("An orbit is four cells that mirror each other, and no tile ever leaves its own. "
         "A flip makes one swap in each orbit that it crosses, and it crosses two of "
         "these four or none. So the two numbers stay alike or stay unlike, and at the "
         "goal both are 0."));
}

/* @cells are an orbit, and its pairs on the two middle lines. */
static void
weigh_middle (MotleyExplanation *explanation, const MotleyBoard *board, const guint *cells)
{
  explanation->tallies[0] =
      (MotleyTally){ _ ("Swaps that would sort A"), add_group (explanation, board, cells, 4) };
  explanation->tallies[1] = (MotleyTally){ _ ("Tiles of B and C that are turned over"),
                                           count_turned (board, cells + 4, 4) };
  motley_explanation_mark (explanation, cells + 4, 2, 2);
  motley_explanation_mark (explanation, cells + 6, 2, 3);
  explanation->rule = g_strdup (
      _ ("An orbit is four cells that mirror each other, and no tile ever leaves its own. "
         "A flip through orbit A makes one swap in it, and turns over one tile of B or "
         "C. So the two numbers change parity together, and at the goal both are 0."));
}

/* One of the tests that the board passes stands for all. */
void
motley_explain_orbits (MotleyExplanation *explanation,
                       const MotleyBoard *board,
                       const MotleyVerdict *verdict G_GNUC_UNUSED)
{
  guint k = motley_ksquare_get_side (board), middle = k / 2, last = board->n_cells - 1;
  guint cells[MOTLEY_VERDICT_MAX_CELLS] = {
    [4] = middle, last - middle, middle * k, last - middle * k
  };

  motley_ksquare_get_orbit (k, 0, cells);
  if (k <= 2)
    {
      add_group (explanation, board, cells, board->n_cells);
      explanation->rule = g_strdup (_ ("A flip mirrors tiles and turns them over. On a board this "
                                       "small, flips reach every order."));
      explanation->finding =
          g_strdup (_ ("Each tile has a sign that fits its place, so the board can be solved."));
      return;
    }

  if (k % 2 == 1)
    weigh_middle (explanation, board, cells);
  else
    {
      for (gsize orbit = 1; orbit < 4; orbit++)
        motley_ksquare_get_orbit (k, orbit / 2 * k + orbit % 2, cells + 4 * orbit);
      weigh_rectangle (explanation, board, cells);
    }
  explanation->finding =
      g_strdup (_ ("The parities agree, as they do for all the orbits, and each tile has a place "
                   "and a sign that flips can give it. So the board can be solved."));
}

void
motley_explain_stray (MotleyExplanation *explanation,
                      const MotleyBoard *board,
                      const MotleyVerdict *verdict)
{
  guint orbit[4];

  motley_ksquare_get_orbit (motley_ksquare_get_side (board), home_of (board, verdict->cells[0]),
                            orbit);
  motley_explanation_mark (explanation, orbit, 4, 2);
  motley_explanation_mark (explanation, verdict->cells, 1, 1);
  explanation->rule =
      g_strdup (_ ("A flip only mirrors tiles, so each tile stays in its orbit: its home "
                   "and the mirror images of that cell."));
  explanation->finding =
      g_strdup_printf (_ ("Tile %d lies at A, but its orbit is the cells marked B. "
                          "It can never get there."),
                       board->cells[verdict->cells[0]]);
}

void
motley_explain_sign (MotleyExplanation *explanation,
                     const MotleyBoard *board,
                     const MotleyVerdict *verdict)
{
  guint k = motley_ksquare_get_side (board), cell = verdict->cells[0], home = home_of (board, cell);

  explanation->groups[home] = 2;
  explanation->groups[cell] = 1;
  explanation->tallies[0] =
      (MotleyTally){ _ ("Turns that A needs"), count_turned (board, &cell, 1) };
  explanation->tallies[1] = (MotleyTally){ _ ("Flips that take A home"),
                                           (cell / k != home / k) + (cell % k != home % k) };
  explanation->rule =
      g_strdup (_ ("A flip mirrors a tile and turns it over. So for a tile off the middle lines "
                   "the two numbers change parity together, and at the goal both are 0."));
  explanation->finding =
      g_strdup_printf (_ ("The tile at A would have to be %d, not %d. It can only "
                          "reach its home the wrong way up."),
                       -board->cells[cell], board->cells[cell]);
}

static const char *
name_parity (const MotleyExplanation *explanation, guint group)
{
  /* Translators: said of a number, or of an orbit by the number of swaps that would sort it. */
  return g_array_index (explanation->contents, MotleyGroup, group).n_swaps % 2 ? _ ("odd")
                                                                               : _ ("even");
}

void
motley_explain_orbit_parity (MotleyExplanation *explanation,
                             const MotleyBoard *board,
                             const MotleyVerdict *verdict)
{
  weigh_rectangle (explanation, board, verdict->cells);
  explanation->finding = g_strdup_printf (
      /* Translators: each %s is “odd” or “even”. */
      _ ("Orbit A is %s, B is %s, C is %s and D is %s. No flips can make all four even."),
      name_parity (explanation, 0), name_parity (explanation, 1), name_parity (explanation, 2),
      name_parity (explanation, 3));
}

void
motley_explain_middle_line (MotleyExplanation *explanation,
                            const MotleyBoard *board,
                            const MotleyVerdict *verdict)
{
  explanation->tallies[0] = (MotleyTally){ _ ("Swaps that would sort A"),
                                           add_group (explanation, board, verdict->cells, 2) };
  explanation->tallies[1] = (MotleyTally){ _ ("Swaps that would sort B"),
                                           add_group (explanation, board, verdict->cells + 2, 2) };
  explanation->rule =
      g_strdup (_ ("Only the flip of a middle line moves the tiles along it, and it "
                   "swaps all of its pairs at once."));
  explanation->finding =
      g_strdup (_ ("Pair A is swapped and pair B is not, so they can never be at "
                   "home together."));
}

void
motley_explain_centre (MotleyExplanation *explanation,
                       const MotleyBoard *board,
                       const MotleyVerdict *verdict)
{
  const guint *cells = verdict->cells;

  motley_explanation_mark (explanation, cells, 1, 1);
  motley_explanation_mark (explanation, cells + 1, 2, 2);
  motley_explanation_mark (explanation, cells + 3, 2, 3);
  explanation->tallies[0] =
      (MotleyTally){ _ ("Turns that A needs"), count_turned (board, cells, 1) };
  explanation->tallies[1] =
      (MotleyTally){ _ ("Middle lines that are reversed"), count_swaps (board, cells + 1, 4) };
  explanation->rule =
      g_strdup (_ ("The centre turns over with each flip of a middle line. So the two numbers "
                   "change parity together, and at the goal both are 0."));
  explanation->finding =
      g_strdup (_ ("The centre A does not agree with the middle row B and the middle "
                   "column C. With both in order, it would be the wrong way up."));
}

void
motley_explain_middle_parity (MotleyExplanation *explanation,
                              const MotleyBoard *board,
                              const MotleyVerdict *verdict)
{
  weigh_middle (explanation, board, verdict->cells);
  explanation->finding = g_strdup_printf (
      /* Translators: %s is “odd” or “even”. */
      _ ("Orbit A is %s, but the signs of pairs B and C say otherwise."),
      name_parity (explanation, 0));
}
