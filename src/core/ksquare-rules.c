#include "config.h"

#include "core/ksquare.h"

#include <glib/gi18n-lib.h>

static gboolean
shape_from_sides (MotleyShape *shape, const guint *sides, guint n_sides)
{
  if (n_sides != 1 && !(n_sides == 2 && sides[0] == sides[1]))
    return FALSE;
  *shape = motley_shape_ksquare (sides[0]);
  return TRUE;
}

static guint
count_sides (const MotleyShape *shape G_GNUC_UNUSED)
{
  return 1;
}

static char *
get_title (const MotleyShape *shape)
{
  /* Translators: “k-Square” is the name of the puzzle in which rows and columns are flipped. */
  return g_strdup_printf (_ ("%u×%u k-Square"), shape->size[MOTLEY_AXIS_X],
                          shape->size[MOTLEY_AXIS_Y]);
}

static inline void
flip_line (gint32 *line, guint k, gsize stride)
{
  for (guint near = 0; near < (k + 1) / 2; near++)
    {
      gint32 near_tile = line[near * stride];
      gint32 far_tile = line[(k - 1 - near) * stride];

      line[near * stride] = -far_tile;
      line[(k - 1 - near) * stride] = -near_tile;
    }
}

static gsize
apply (MotleyBoard *board, const MotleyMove *moves, gsize n_moves)
{
  guint k = motley_ksquare_get_side (board);

  for (gsize done = 0; done < n_moves; done++)
    {
      guint line = motley_flip_get_line (moves[done]);

      if (line >= k)
        return done;
      if (motley_flip_is_column (moves[done]))
        flip_line (&board->cells[line], k, k);
      else
        flip_line (&board->cells[line * k], k, 1);
    }
  return n_moves;
}

static void
name_move (MotleyMove move, char name[MOTLEY_MOVE_NAME_SIZE])
{
  g_snprintf (name, MOTLEY_MOVE_NAME_SIZE, "%s %u", motley_flip_is_column (move) ? "col" : "row",
              motley_flip_get_line (move));
}

/* Exchanges two corners of an orbit, with the signs that their new cells call for. */
static void
swap_corners (MotleyBoard *board, const guint orbit[4], guint a, guint b)
{
  motley_board_swap (board, orbit[a], orbit[b]);
  if ((a + b) % 2 == 1)
    {
      board->cells[orbit[a]] *= -1;
      board->cells[orbit[b]] *= -1;
    }
}

static void
shuffle_orbit_evenly (MotleyBoard *board, guint cell, MotleyRandom *random)
{
  guint orbit[4];
  gboolean odd = FALSE;

  motley_ksquare_get_orbit (board->shape.size[MOTLEY_AXIS_X], cell, orbit);
  for (guint corner = 3; corner > 1; corner--)
    {
      guint other = motley_random_below (random, corner + 1);

      swap_corners (board, orbit, corner, other);
      odd ^= other != corner;
    }
  if (odd)
    swap_corners (board, orbit, 0, 1);
}

/* Commutators reach every even permutation of each orbit, and negate each middle pair, without
 * touching anything else. Flipping each line or not then picks one coset of that subgroup. */
static void
shuffle (MotleyBoard *board, MotleyRandom *random)
{
  guint k = motley_ksquare_get_side (board), m = k / 2;

  for (guint a = 0; a < m; a++)
    for (guint b = 0; b < m; b++)
      shuffle_orbit_evenly (board, a * k + b, random);

  for (guint pair = 0; k % 2 == 1 && pair < 2 * m; pair++)
    if (motley_random_below (random, 2))
      {
        guint cell = pair < m ? m * k + pair : (pair - m) * k + m;

        board->cells[cell] *= -1;
        board->cells[board->n_cells - 1 - cell] *= -1;
      }

  for (guint line = 0; line < 2 * k; line++)
    if (motley_random_below (random, 2))
      motley_board_move (board, line < k ? motley_flip_row (line) : motley_flip_column (line - k));
}

static void
wander (MotleyBoard *board, guint64 n_moves, MotleyRandom *random)
{
  guint n_flips = 2 * motley_ksquare_get_side (board);
  /* Parallel flips commute, so a flip must not recur within one run of them. */
  g_autofree guint64 *last_run = g_new0 (guint64, n_flips);
  guint64 run = 1;
  gboolean run_of_columns = FALSE;

  for (guint64 i = 0; i < n_moves; i++)
    {
      MotleyMove move;

      do
        move = motley_random_below (random, n_flips);
      while (last_run[move] == run);

      run += motley_flip_is_column (move) != run_of_columns;
      run_of_columns = motley_flip_is_column (move);
      last_run[move] = run;
      apply (board, &move, 1);
    }
}

static gboolean
spoil (MotleyBoard *board, MotleyRandom *random)
{
  guint k = motley_ksquare_get_side (board);
  guint row, orbit[4];

  if (k == 1)
    return FALSE;
  if (k == 2)
    {
      board->cells[motley_random_below (random, board->n_cells)] *= -1;
      return TRUE;
    }

  /* One orbit of the wrong parity is the fault that is hardest to see. */
  row = motley_random_below (random, k / 2);
  motley_ksquare_get_orbit (k, row * k + motley_random_below (random, k / 2), orbit);
  swap_corners (board, orbit, 0, 2);
  return TRUE;
}

const MotleyRules motley_ksquare_rules = {
  .keyword = "ksquare",
  .example = "ksquare 4",
  .first_tile = 1,
  .first_line = 0,
  .has_backs = TRUE,
  .move_bits = 11,
  .inverse_mask = 0,
  .shape_from_sides = shape_from_sides,
  .count_sides = count_sides,
  .get_title = get_title,
  .apply = apply,
  .name_move = name_move,
  .judge = motley_ksquare_judge,
  .rejudge = motley_ksquare_rejudge,
  .shuffle = shuffle,
  .wander = wander,
  .spoil = spoil,
};
