/* Flipping each odd band once leaves every orbit an even permutation. A row, some columns, the row
 * and the columns again then change only the orbits where they cross: they cycle three corners, or
 * negate a middle pair. The eight such commutators are the eight 3-cycles, and every even
 * permutation of four corners is the product of at most two. */

#include "solve/ksquare/commutators.h"

#define N_COMMUTATORS 8
#define NANOSECONDS_PER_ORBIT 10

typedef struct
{
  gboolean far_row, far_column, row_first;
} Commutator;

static Commutator
nth_commutator (guint number)
{
  return (Commutator){ number & 1, number >> 1 & 1, number >> 2 };
}

static MotleyOrbit
commute (const MotleyOrbitGrid *grid, guint a, guint b, Commutator commutator)
{
  const MotleyOrbit *row = motley_orbit_grid_get_effect (grid, MOTLEY_ROWS, a, commutator.far_row);
  const MotleyOrbit *column =
      motley_orbit_grid_get_effect (grid, MOTLEY_COLUMNS, b, commutator.far_column);
  MotleyOrbit orbit = motley_orbit_grid_get (grid, MOTLEY_ROWS, a, b);

  return commutator.row_first ? column[row[column[row[orbit]]]] : row[column[row[column[orbit]]]];
}

/* The commutator that solves the orbit; failing that, the first. */
static guint
choose_commutator (const MotleyOrbitGrid *grid, guint a, guint b)
{
  for (guint number = 1; number < N_COMMUTATORS; number++)
    if (commute (grid, a, b, nth_commutator (number)) == MOTLEY_ORBIT_SOLVED)
      return number;
  return 0;
}

static void
run_commutator (MotleyOrbitGrid *grid, guint a, guint number, MotleyMoveList *moves)
{
  Commutator commutator = nth_commutator (number);
  MotleyMove row = motley_orbit_grid_get_move (grid, MOTLEY_ROWS, a, commutator.far_row);
  MotleyMove columns[MOTLEY_MAX_SIDE / 2];
  guint n_columns = 0;

  for (guint b = 0; b < grid->n_bands; b++)
    if (motley_orbit_grid_get (grid, MOTLEY_ROWS, a, b) != MOTLEY_ORBIT_SOLVED &&
        choose_commutator (grid, a, b) == number)
      {
        grid->orbits[a * grid->n_bands + b] = commute (grid, a, b, commutator);
        columns[n_columns++] =
            motley_orbit_grid_get_move (grid, MOTLEY_COLUMNS, b, commutator.far_column);
      }

  for (guint step = 0; step < 4 && n_columns > 0; step++)
    if (step % 2 == !commutator.row_first)
      motley_move_list_push_reduced (moves, row);
    else
      motley_move_list_push_all (moves, columns, n_columns);
}

gboolean
motley_commutators_finish (MotleyOrbitGrid *grid,
                           MotleyMoveList *moves,
                           guint64 limit,
                           MotleySearch *search)
{
  g_autoptr (GArray) odd_bands = motley_orbit_grid_list_odd_bands (grid);

  motley_orbit_grid_play (grid, odd_bands, moves);
  for (guint a = 0; a < grid->n_bands; a++)
    {
      gsize length = motley_move_list_get_length (moves);

      /* The first commutator runs again at the end, for orbits that need it twice. */
      for (guint number = 0; number <= N_COMMUTATORS; number++)
        run_commutator (grid, a, number % N_COMMUTATORS, moves);
      motley_work_count (grid->n_bands * NANOSECONDS_PER_ORBIT);

      /* A grid that was all but solved is worth finishing even now. */
      if (motley_move_list_get_length (moves) >= limit ||
          (motley_move_list_get_length (moves) > length && motley_search_should_stop (search)))
        return FALSE;
    }
  return TRUE;
}
