#include "solve/ksquare/orbit-grid.h"

#include <math.h>

#include "solve/deadline.h"

#define NANOSECONDS_PER_ORBIT_FLIPPED 1

static gsize
size_of_grid (guint n_bands)
{
  return sizeof (MotleyOrbitGrid) + (gsize) n_bands * n_bands;
}

static gboolean
has_left_home (const MotleyBoard *board, guint cell)
{
  return motley_board_home (board, board->cells[cell]) != cell;
}

/* How far the tile in a cell is from home, as a corner number to add without carry. A tile is
 * negative when it is mirrored in one axis only, which tells the rest on a middle line. */
static guint
read_mirroring (const MotleyBoard *board, guint k, guint row, guint column)
{
  gint32 tile = board->cells[row * k + column];
  guint home = motley_board_home (board, tile);
  gboolean on_middle_row = 2 * row + 1 == k, on_middle_column = 2 * column + 1 == k;
  gboolean upended = home / k != row;

  if (on_middle_row && on_middle_column)
    upended = has_left_home (board, column);
  else if (on_middle_row)
    upended = (home % k != column) != (tile < 0);
  return 2 * upended + (upended != (tile < 0));
}

static MotleyOrbit
read_orbit (const MotleyBoard *board, guint k, guint row_band, guint column_band)
{
  guint8 homes[4];

  for (guint corner = 0; corner < 4; corner++)
    homes[corner] = corner ^ read_mirroring (board, k, corner / 2 ? k - 1 - row_band : row_band,
                                             corner % 2 ? k - 1 - column_band : column_band);
  return motley_orbit_from_homes (homes);
}

static MotleyOrbitGrid *
allocate_grid (guint k)
{
  guint n_bands = (k + 1) / 2;
  MotleyOrbitGrid *grid = g_malloc0 (size_of_grid (n_bands));

  grid->group = motley_orbit_group_get ();
  grid->k = k;
  grid->n_bands = n_bands;
  return grid;
}

MotleyOrbitGrid *
motley_orbit_grid_select (const MotleyOrbitGrid *grid,
                          guint n_bands,
                          const guint *rows,
                          const guint *columns)
{
  MotleyOrbitGrid *selection = allocate_grid (2 * n_bands - grid->k % 2);

  for (guint a = 0; a < n_bands; a++)
    for (guint b = 0; b < n_bands; b++)
      selection->orbits[a * n_bands + b] =
          motley_orbit_grid_get (grid, MOTLEY_ROWS, rows[a], columns[b]);
  return selection;
}

MotleyOrbitGrid *
motley_orbit_grid_new (const MotleyBoard *board)
{
  MotleyOrbitGrid *grid = allocate_grid (board->shape.size[MOTLEY_AXIS_X]);
  guint k = grid->k, n_bands = grid->n_bands;

  for (guint a = 0; a < n_bands; a++)
    for (guint b = 0; b < n_bands; b++)
      grid->orbits[a * n_bands + b] = read_orbit (board, k, a, b);
  return grid;
}

MotleyOrbitGrid *
motley_orbit_grid_copy (const MotleyOrbitGrid *grid)
{
  return g_memdup2 (grid, size_of_grid (grid->n_bands));
}

void
motley_orbit_grid_free (MotleyOrbitGrid *grid)
{
  g_free (grid);
}

void
motley_orbit_grid_flip (MotleyOrbitGrid *grid, MotleyMove move)
{
  MotleyBandFlip flip = motley_orbit_grid_parse_move (grid, move);
  const MotleyOrbit *effect = motley_orbit_grid_get_effect (grid, flip.lines, flip.band, flip.far);
  guint n_bands = grid->n_bands;
  MotleyOrbit *first = &grid->orbits[flip.lines == MOTLEY_ROWS ? flip.band * n_bands : flip.band];
  gsize stride = flip.lines == MOTLEY_ROWS ? 1 : n_bands;

  for (guint i = 0; i < n_bands; i++)
    first[i * stride] = effect[first[i * stride]];
}

void
motley_orbit_grid_play (MotleyOrbitGrid *grid, const GArray *flips, MotleyMoveList *moves)
{
  for (guint i = 0; i < flips->len; i++)
    {
      motley_orbit_grid_flip (grid, g_array_index (flips, MotleyMove, i));
      motley_move_list_push_reduced (moves, g_array_index (flips, MotleyMove, i));
    }
  motley_work_count ((guint64) flips->len * grid->n_bands * NANOSECONDS_PER_ORBIT_FLIPPED);
}

void
motley_orbit_grid_transpose (MotleyOrbitGrid *grid)
{
  g_autoptr (MotleyOrbitGrid) before = motley_orbit_grid_copy (grid);

  for (guint a = 0; a < grid->n_bands; a++)
    for (guint b = 0; b < grid->n_bands; b++)
      grid->orbits[a * grid->n_bands + b] =
          grid->group->transposed[motley_orbit_grid_get (before, MOTLEY_COLUMNS, a, b)];
}

void
motley_orbit_grid_invert (MotleyOrbitGrid *grid)
{
  for (guint i = 0; i < grid->n_bands * grid->n_bands; i++)
    grid->orbits[i] = grid->group->inverse[grid->orbits[i]];
}

gboolean
motley_orbit_grid_band_is_odd (const MotleyOrbitGrid *grid, MotleyLineSet lines, guint band)
{
  guint last = grid->n_bands - 1;
  MotleyOrbit orbit = motley_orbit_grid_get (grid, lines, band, last);

  /* The centre shows which of the two middle lines are flipped. */
  if (motley_orbit_grid_is_middle (grid, band))
    return orbit != MOTLEY_ORBIT_SOLVED &&
           orbit != grid->group->flipped[!lines][MOTLEY_SIDE_BOTH][MOTLEY_ORBIT_SOLVED];

  /* Count the last column band as even. So is a middle line's flip, as a permutation. */
  if (lines == MOTLEY_COLUMNS)
    return (orbit + motley_orbit_grid_get (grid, lines, last, last)) % 2;
  return orbit % 2;
}

static guint
count_odd_bands (const MotleyOrbitGrid *grid)
{
  guint n_odd = 0;

  for (guint band = 0; band < grid->n_bands; band++)
    n_odd += motley_orbit_grid_band_is_odd (grid, MOTLEY_ROWS, band) +
             motley_orbit_grid_band_is_odd (grid, MOTLEY_COLUMNS, band);
  return n_odd;
}

GArray *
motley_orbit_grid_list_odd_bands (const MotleyOrbitGrid *grid)
{
  gboolean opposite = grid->k % 2 == 0 && count_odd_bands (grid) > grid->n_bands;
  GArray *flips = g_array_new (FALSE, FALSE, sizeof (MotleyMove));

  for (guint band = 0; band < grid->n_bands; band++)
    for (guint lines = 0; lines < 2; lines++)
      if (motley_orbit_grid_band_is_odd (grid, lines, band) != opposite)
        g_array_append_vals (
            flips, &(MotleyMove){ motley_orbit_grid_get_move (grid, lines, band, FALSE) }, 1);
  return flips;
}

guint
motley_orbit_grid_get_length_parity (const MotleyOrbitGrid *grid)
{
  return count_odd_bands (grid) % 2;
}

gboolean
motley_orbit_grid_look_alike (const MotleyOrbitGrid *grid, MotleyLineSet lines, guint a, guint b)
{
  for (guint across = 0; across < grid->n_bands; across++)
    if (motley_orbit_grid_get (grid, lines, a, across) !=
        motley_orbit_grid_get (grid, lines, b, across))
      return FALSE;
  return TRUE;
}

MotleyOrbitPairs
motley_orbit_grid_count_pairs (const MotleyOrbitGrid *grid, MotleyLineSet lines, guint band)
{
  guint n_seen[MOTLEY_N_ORBITS] = { 0 }, n_of_parity[2] = { 0 };
  MotleyOrbitPairs pairs = { 0 };

  for (guint across = 0; across < grid->k / 2; across++)
    {
      MotleyOrbit orbit = motley_orbit_grid_get (grid, lines, band, across);

      pairs.n_equal += n_seen[orbit]++;
      pairs.n_of_one_parity += n_of_parity[orbit % 2]++;
    }
  return pairs;
}

/* On a uniform board, two orbits of one parity are equal one time in twelve. */
double
motley_orbit_grid_measure_regularity (const MotleyOrbitGrid *grid)
{
  const double chance = 2.0 / MOTLEY_N_ORBITS;
  double n_pairs = 0, n_equal = 0;

  for (guint lines = 0; lines < 2; lines++)
    for (guint band = 0; band < grid->k / 2; band++)
      {
        MotleyOrbitPairs pairs = motley_orbit_grid_count_pairs (grid, lines, band);

        n_pairs += pairs.n_of_one_parity;
        n_equal += pairs.n_equal;
      }
  return n_pairs > 0 ? (n_equal - chance * n_pairs) / sqrt (n_pairs * chance * (1 - chance)) : 0;
}
