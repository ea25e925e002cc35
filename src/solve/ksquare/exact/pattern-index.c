/* Reordering a sub-grid's rows, or trading the names of a band's two lines, turns answers into
 * answers of the same length. So a table needs only one first column from each class of up to 96.
 * The first column also fixes the rows' parities, and with them the parity of each orbit of the
 * second, which leaves that orbit 12 values, or 4 on a middle line. A third column, which is the
 * middle one, adds only four bits. */

#include "solve/ksquare/exact/pattern.h"

#include <string.h>

#define MIRRORS_COLUMN (1 << MOTLEY_BAND_PATTERN_ROWS)

static gboolean
is_middle_row (const MotleyBandPatternShape *shape, guint row)
{
  return shape->middle_row && row + 1 == shape->n_rows;
}

static gboolean
is_middle_column (const MotleyBandPatternShape *shape, guint column)
{
  return shape->middle_column && column + 1 == shape->n_columns;
}

guint
motley_band_pattern_shape_get_flips (const MotleyBandPatternShape *shape)
{
  guint rows = (1 << 2 * shape->n_rows) - 1, columns = (1 << 2 * shape->n_columns) - 1;

  return (rows | columns << 2 * MOTLEY_BAND_PATTERN_ROWS) % (1 << MOTLEY_BAND_PATTERN_FLIPS);
}

MotleySubgrid
motley_subgrid_flip (const MotleySubgrid *subgrid, const MotleyBandPatternShape *shape, guint flip)
{
  const MotleyOrbitGroup *group = motley_orbit_group_get ();
  MotleySubgrid result = *subgrid;
  MotleySides sides = MOTLEY_SIDE_NEAR << flip % 2;

  if (flip / 2 < MOTLEY_BAND_PATTERN_ROWS)
    {
      guint row = flip / 2;
      const MotleyOrbit *effect =
          group->flipped[MOTLEY_ROWS][is_middle_row (shape, row) ? MOTLEY_SIDE_BOTH : sides];

      for (guint column = 0; column < shape->n_columns; column++)
        result.orbits[column][row] = effect[subgrid->orbits[column][row]];
    }
  else
    {
      guint column = flip / 2 - MOTLEY_BAND_PATTERN_ROWS;
      const MotleyOrbit *effect =
          group->flipped[MOTLEY_COLUMNS]
                        [is_middle_column (shape, column) ? MOTLEY_SIDE_BOTH : sides];

      for (guint row = 0; row < shape->n_rows; row++)
        result.orbits[column][row] = effect[subgrid->orbits[column][row]];
      result.odd[column] ^= 1;
    }
  return result;
}

/* A middle line is its own mirror image, and so are the orbits on it. */
static gboolean
can_occur (const MotleyBandPatternShape *shape, guint row, guint column, MotleyOrbit orbit)
{
  const MotleyOrbitGroup *group = motley_orbit_group_get ();

  if (row >= shape->n_rows || column >= shape->n_columns)
    return orbit == MOTLEY_ORBIT_SOLVED;
  return (!is_middle_row (shape, row) || group->mirrored[MOTLEY_ROWS][orbit] == orbit) &&
         (!is_middle_column (shape, column) || group->mirrored[MOTLEY_COLUMNS][orbit] == orbit);
}

/* Ranks each orbit of the second column among those of its parity. */
static void
weigh_second (MotleyBandPatternIndex *index, MotleyBandSymmetry *identity)
{
  index->block_size = 2;
  for (guint row = 0; row < MOTLEY_BAND_PATTERN_ROWS; row++)
    {
      guint count[2] = { 0 };

      for (guint orbit = 0; orbit < MOTLEY_N_ORBITS; orbit++)
        if (can_occur (&index->shape, row, 1, orbit))
          {
            index->second_orbits[row][orbit % 2][count[orbit % 2]] = orbit;
            identity->second[row][orbit] = index->block_size * count[orbit % 2]++;
          }
      index->radix[row] = count[0];
      index->block_size *= count[0];
    }
}

/* An orbit of the middle column is as if some of its rows were flipped, and then perhaps itself. */
static MotleyOrbit
make_third (guint row_sides, gboolean odd)
{
  const MotleyOrbitGroup *group = motley_orbit_group_get ();

  return group->flipped[MOTLEY_COLUMNS][odd ? MOTLEY_SIDE_BOTH : 0]
                       [group->flipped[MOTLEY_ROWS][row_sides][MOTLEY_ORBIT_SOLVED]];
}

/* The parities being known, one bit tells the rest: whether the near row is among those flipped. */
static void
weigh_third (MotleyBandSymmetry *identity)
{
  for (guint row = 0; row < MOTLEY_BAND_PATTERN_ROWS; row++)
    for (guint sides = 0; sides <= MOTLEY_SIDE_BOTH; sides++)
      for (guint odd = 0; odd < 2; odd++)
        identity->third[row][make_third (sides, odd)] = (sides & MOTLEY_SIDE_NEAR) << (row + 1);
}

MotleySubgrid
motley_band_pattern_index_decode (const MotleyBandPatternIndex *index, guint number, guint third)
{
  const MotleyBandPatternShape *shape = &index->shape;
  MotleySubgrid subgrid = g_array_index (index->firsts, MotleySubgrid, number / index->block_size);
  guint place_value = 2;

  subgrid.odd[1] = number % 2;
  subgrid.odd[2] = third % 2;
  for (guint row = 0; row < shape->n_rows && shape->n_columns > 1; row++)
    {
      /* A middle line's flip is an even permutation. */
      guint row_parity = (subgrid.orbits[0][row] + subgrid.odd[0]) % 2;
      guint parity = row_parity ^ (subgrid.odd[1] && !is_middle_column (shape, 1));
      guint digit = number / place_value % index->radix[row];
      guint near = third >> (row + 1) & 1;

      subgrid.orbits[1][row] = index->second_orbits[row][parity][digit];
      if (shape->n_columns > 2)
        subgrid.orbits[2][row] = make_third (near | (near ^ row_parity) << 1, subgrid.odd[2]);
      place_value *= index->radix[row];
    }
  return subgrid;
}

static guint
mirror_flips (guint near_and_far, gboolean mirror)
{
  return mirror ? (near_and_far >> 1 | near_and_far << 1) & 3 : near_and_far;
}

static void
fill_symmetry (MotleyBandSymmetry *symmetry, const MotleyBandSymmetry *identity)
{
  const MotleyOrbit *mirrored = motley_orbit_group_get ()->mirrored[MOTLEY_ROWS];

  for (guint row = 0; row < MOTLEY_BAND_PATTERN_ROWS; row++)
    {
      guint target = symmetry->target[row];
      gboolean mirror = symmetry->mirrors >> row & 1;

      for (guint orbit = 0; orbit < MOTLEY_N_ORBITS; orbit++)
        {
          symmetry->second[row][orbit] = identity->second[target][mirror ? mirrored[orbit] : orbit];
          symmetry->third[row][orbit] = identity->third[target][mirror ? mirrored[orbit] : orbit];
        }
      for (guint flips = 0; flips < G_N_ELEMENTS (symmetry->row_flips); flips++)
        symmetry->row_flips[flips] |= mirror_flips (flips >> 2 * target & 3, mirror) << 2 * row;
    }
  for (guint flips = 0; flips < G_N_ELEMENTS (symmetry->column_flips); flips++)
    symmetry->column_flips[flips] =
        (flips & ~3) | mirror_flips (flips & 3, symmetry->mirrors & MIRRORS_COLUMN);
}

static void
list_symmetries (MotleyBandPatternIndex *index)
{
  static const guint8 orders[][MOTLEY_BAND_PATTERN_ROWS] = {
    { 0, 1, 2 }, { 1, 0, 2 }, { 0, 2, 1 }, { 1, 2, 0 }, { 2, 0, 1 }, { 2, 1, 0 },
  };
  static const guint n_orders[] = { 1, 1, 2, 6 };
  guint n_alike = index->shape.n_rows - index->shape.middle_row;
  MotleyBandSymmetry identity = { 0 };

  weigh_second (index, &identity);
  weigh_third (&identity);
  for (guint order = 0; order < n_orders[n_alike]; order++)
    for (guint mirrors = 0; mirrors < 2u << n_alike; mirrors++)
      {
        MotleyBandSymmetry *symmetry = &index->symmetries[index->n_symmetries++];

        memcpy (symmetry->target, orders[order], sizeof symmetry->target);
        symmetry->mirrors = mirrors / 2 | (mirrors % 2 ? MIRRORS_COLUMN : 0);
        fill_symmetry (symmetry, &identity);
      }
}

/* The first column that @symmetry renames to @subgrid's. Mirrors undo themselves. */
static MotleySubgrid
undo_renaming (const MotleySubgrid *subgrid, const MotleyBandSymmetry *symmetry)
{
  const MotleyOrbitGroup *group = motley_orbit_group_get ();
  MotleySubgrid result = *subgrid;

  for (guint row = 0; row < MOTLEY_BAND_PATTERN_ROWS; row++)
    {
      MotleyOrbit orbit = subgrid->orbits[0][symmetry->target[row]];

      if (symmetry->mirrors >> row & 1)
        orbit = group->mirrored[MOTLEY_ROWS][orbit];
      if (symmetry->mirrors & MIRRORS_COLUMN)
        orbit = group->mirrored[MOTLEY_COLUMNS][orbit];
      result.orbits[0][row] = orbit;
    }
  return result;
}

static void
add_class (MotleyBandPatternIndex *index, const MotleySubgrid *subgrid)
{
  if (index->classes[motley_subgrid_get_key (subgrid)] != MOTLEY_BAND_PATTERN_NO_CLASS)
    return;

  for (guint number = 0; number < index->n_symmetries; number++)
    {
      MotleySubgrid member = undo_renaming (subgrid, &index->symmetries[number]);

      index->classes[motley_subgrid_get_key (&member)] = index->n_numbers * 256 + number;
    }
  index->n_numbers += index->block_size;
  g_array_append_vals (index->firsts, subgrid, 1);
}

static void
list_classes (MotleyBandPatternIndex *index)
{
  guint flips = motley_band_pattern_shape_get_flips (&index->shape);
  MotleySubgrid solved = { 0 };

  memset (index->classes, 0xff, sizeof index->classes);
  index->firsts = g_array_new (FALSE, FALSE, sizeof (MotleySubgrid));
  add_class (index, &solved);
  for (guint i = 0; i < index->firsts->len; i++)
    for (guint flip = 0; flip < MOTLEY_BAND_PATTERN_FLIPS; flip++)
      if (flips >> flip & 1)
        {
          MotleySubgrid next = motley_subgrid_flip (
              &g_array_index (index->firsts, MotleySubgrid, i), &index->shape, flip);

          add_class (index, &next);
        }
}

static gpointer
make_index (gpointer shape)
{
  MotleyBandPatternIndex *index = g_new0 (MotleyBandPatternIndex, 1);

  index->shape = *(MotleyBandPatternShape *) shape;
  index->n_thirds = index->shape.n_columns > 2 ? MOTLEY_BAND_PATTERN_THIRDS : 1;
  list_symmetries (index);
  list_classes (index);
  return index;
}

const MotleyBandPatternIndex *
motley_band_pattern_index_get (const MotleyBandPatternShape *shape)
{
  static GOnce once[MOTLEY_BAND_PATTERN_ROWS + 1][MOTLEY_BAND_PATTERN_COLUMNS + 1][2][2];

  return g_once (&once[shape->n_rows][shape->n_columns][shape->middle_row][shape->middle_column],
                 make_index, (gpointer) shape);
}
