#include "config.h"

#include "game/coach/explainers.h"

#include <glib/gi18n-lib.h>

#define LONGEST_LIST_BYTES 100

static guint
follow (const MotleyBoard *board, guint cell)
{
  return motley_board_home (board, board->cells[cell]);
}

static char *
list_cycle (const MotleyBoard *board, guint start, guint length)
{
  GString *text = g_string_new (NULL);
  guint n_listed = 0;

  for (guint cell = start; n_listed < length && text->len < LONGEST_LIST_BYTES;
       cell = follow (board, cell))
    {
      g_string_append (text, n_listed++ > 0 ? " → " : "");
      if (cell == board->gap)
        /* Translators: the empty cell, in a list of tiles such as “7 → 12 → gap”. */
        g_string_append (text, _ ("gap"));
      else
        g_string_append_printf (text, "%d", board->cells[cell]);
    }
  g_string_append (text, n_listed < length ? " → …" : "");
  return g_string_free (text, FALSE);
}

/* Each swap sends one tile home, and the cycle's last sends two. */
static void
add_cycle (MotleyExplanation *explanation, const MotleyBoard *board, guint start, guint8 *seen)
{
  guint64 *n_swaps = &explanation->tallies[0].count;
  guint group = (explanation->contents->len + 1) % (MOTLEY_EXPLANATION_MAX_GROUPS + 1);
  guint length = 0;

  for (guint cell = start; !seen[cell]; cell = follow (board, cell), length++)
    {
      MotleyLink link = { cell, follow (board, cell), group, 0 };

      seen[cell] = TRUE;
      explanation->groups[cell] = group;
      *n_swaps += link.to != start;
      link.swap = *n_swaps;
      if (board->n_cells <= MOTLEY_EXPLANATION_MAX_COUNTED_CELLS)
        g_array_append_val (explanation->links, link);
    }
  if (group > 0)
    g_array_append_vals (explanation->contents,
                         &(MotleyGroup){ list_cycle (board, start, length), length - 1 }, 1);
}

/* The gap's cycle begins at its home, so that the gap comes last in it. */
static guint
add_cycles (MotleyExplanation *explanation, const MotleyBoard *board)
{
  g_autofree guint8 *seen = g_new0 (guint8, board->n_cells);
  guint n_cycles = 0;

  for (guint i = 0; i <= board->n_cells; i++)
    {
      guint start = i == 0 ? motley_board_home (board, 0) : i - 1;

      if (!seen[start] && !motley_board_is_settled (board, start))
        {
          add_cycle (explanation, board, start, seen);
          n_cycles++;
        }
    }
  return n_cycles;
}

static void
lay_trail (MotleyExplanation *explanation, const MotleyBoard *board)
{
  const MotleyShape *shape = &board->shape;
  guint cell = board->gap;

  for (guint axis = 0; axis < MOTLEY_N_AXES; axis++)
    {
      guint goal = motley_shape_coordinate (shape, motley_board_home (board, 0), axis);
      int step = motley_shape_coordinate (shape, cell, axis) < goal ? 1 : -1;

      while (motley_shape_coordinate (shape, cell, axis) != goal)
        {
          cell += step * motley_shape_stride (shape, axis);
          g_array_append_val (explanation->trail, cell);
        }
    }
}

static const char *
conclude (const MotleyExplanation *explanation, const MotleyVerdict *verdict)
{
  if (!verdict->solvable)
    return _ ("One number is odd and the other even, and no move can change that.");
  if (explanation->tallies[0].count % 2 == 1)
    return _ ("Both numbers are odd, so the board can be solved.");
  return _ ("Both numbers are even, so the board can be solved.");
}

void
motley_explain_parity (MotleyExplanation *explanation,
                       const MotleyBoard *board,
                       const MotleyVerdict *verdict)
{
  guint n_cycles = add_cycles (explanation, board);
  g_autofree char *cycles = g_strdup_printf (
      ngettext (
          "What is out of place forms %'u lettered cycle: each tile belongs where the next lies.",
          "What is out of place forms %'u lettered cycles: each tile belongs where the next lies.",
          n_cycles),
      n_cycles);

  lay_trail (explanation, board);
  explanation->tallies[0].name = _ ("Swaps that would sort it");
  explanation->tallies[1] =
      (MotleyTally){ _ ("Steps of the gap to its home"), verdict->gap_distance };
  explanation->finding = g_strdup (conclude (explanation, verdict));
  explanation->rule = g_strjoin ("\n\n", cycles,
                                 _ ("Each move is one swap and one step of the gap, so it changes "
                                    "both numbers by one. At the goal both are 0."),
                                 NULL);
}

gboolean
motley_is_inversion (const MotleyBoard *board, guint a, guint b)
{
  return a < b && a != board->gap && b != board->gap && follow (board, a) > follow (board, b);
}

/* With a Fenwick tree of the homes seen so far. */
static guint64
count_inversions (const MotleyBoard *board)
{
  g_autofree guint *tree = g_new0 (guint, board->n_cells + 1);
  guint64 count = 0;

  for (guint cell = board->n_cells; cell-- > 0;)
    {
      if (cell == board->gap)
        continue;
      for (guint i = follow (board, cell); i > 0; i &= i - 1)
        count += tree[i];
      for (guint i = follow (board, cell) + 1; i <= board->n_cells; i += i & -i)
        tree[i]++;
    }
  return count;
}

/* A slide along @axis takes a tile past one fewer tiles than the stride. */
static gboolean
changes_parity (const MotleyShape *shape, MotleyAxis axis)
{
  return shape->size[axis] > 1 && (motley_shape_stride (shape, axis) - 1) % 2 == 1;
}

static guint
measure_gap (const MotleyBoard *board, MotleyAxis axis)
{
  int here = motley_shape_coordinate (&board->shape, board->gap, axis);
  int home = motley_shape_coordinate (&board->shape, motley_board_home (board, 0), axis);

  return ABS (here - home);
}

void
motley_explain_inversions (MotleyExplanation *explanation,
                           const MotleyBoard *board,
                           const MotleyVerdict *verdict)
{
  static const char *const distance_names[2][2] = {
    { NULL, N_ ("Layers from the gap to its home") },
    { N_ ("Rows from the gap to its home"), N_ ("Rows and layers from the gap to its home") },
  };
  guint n_rows = measure_gap (board, MOTLEY_AXIS_Y), n_layers = measure_gap (board, MOTLEY_AXIS_Z);
  gboolean rows_count = changes_parity (&board->shape, MOTLEY_AXIS_Y);
  gboolean layers_count = changes_parity (&board->shape, MOTLEY_AXIS_Z);
  const char *name = distance_names[rows_count][layers_count];
  const char *law = _ ("On this board every slide takes a tile past an even number of others, so "
                       "the count stays odd or stays even. At the goal it is 0.");
  const char *finding = verdict->solvable ? _ ("The count is even, so the board can be solved.")
                                          : _ ("The count is odd, and no move can make it even.");

  /* Translators: pairs of tiles that are in the wrong order. */
  explanation->tallies[0] = (MotleyTally){ _ ("Inversions"), count_inversions (board) };
  explanation->tallies[1].count = (rows_count ? n_rows : 0) + (layers_count ? n_layers : 0);
  if (name != NULL)
    {
      explanation->tallies[1].name = _ (name);
      law = _ ("A slide takes a tile past an odd number of others exactly when it changes the "
               "second number, so both change parity together. At the goal both are 0.");
      finding = conclude (explanation, verdict);
    }

  explanation->finding = g_strdup (finding);
  explanation->rule = g_strjoin ("\n\n",
                                 _ ("Read the tiles row by row, skipping the gap: an inversion is "
                                    "two tiles that come in the other order than in the goal."),
                                 law, NULL);
}

void
motley_explain_line (MotleyExplanation *explanation,
                     const MotleyBoard *board,
                     const MotleyVerdict *verdict)
{
  explanation->rule = g_strdup (_ (
      "On a line, tiles can never pass each other, so they must be in the goal’s order already."));
  if (verdict->solvable)
    {
      explanation->finding =
          g_strdup (_ ("The tiles are in order, so the gap has only to go home."));
      lay_trail (explanation, board);
      return;
    }
  motley_explanation_mark (explanation, verdict->cells, 2, 1);
  explanation->finding =
      g_strdup_printf (_ ("Tile %d comes before tile %d."), board->cells[verdict->cells[0]],
                       board->cells[verdict->cells[1]]);
}
