/* Reordering a sub-grid's rows, or trading the names of a band's two lines, turns answers into
 * answers of the same length. So a table needs only one first column from each class of up to 96.
 * The first column also fixes the rows' parities, and with them the parity of each orbit of the
 * second, which leaves that orbit 12 values, or 4 on a middle line. */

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
  return ((1 << 2 * shape->n_rows) - 1) | ((1 << 2 * shape->n_columns) - 1)
                                              << 2 * MOTLEY_BAND_PATTERN_ROWS;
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

MotleySubgrid
motley_subgrid_rename (const MotleySubgrid *subgrid, const MotleyBandSymmetry *symmetry)
{
  const MotleyOrbitGroup *group = motley_orbit_group_get ();
  MotleySubgrid result = *subgrid;

  for (guint column = 0; column < MOTLEY_BAND_PATTERN_COLUMNS; column++)
    for (guint row = 0; row < MOTLEY_BAND_PATTERN_ROWS; row++)
      {
        MotleyOrbit orbit = subgrid->orbits[column][row];

        if (symmetry->mirrors >> row & 1)
          orbit = group->mirrored[MOTLEY_ROWS][orbit];
        if (column == 0 && symmetry->mirrors & MIRRORS_COLUMN)
          orbit = group->mirrored[MOTLEY_COLUMNS][orbit];
        result.orbits[column][symmetry->target[row]] = orbit;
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

/* Ranks each orbit of the second column among those of its parity. Returns the block's size. */
static guint
weigh_orbits (const MotleyBandPatternShape *shape, guint16 weight[][MOTLEY_N_ORBITS])
{
  guint place_value = 2;

  for (guint row = 0; row < MOTLEY_BAND_PATTERN_ROWS; row++)
    {
      guint count[2] = { 0 };

      for (guint orbit = 0; orbit < MOTLEY_N_ORBITS; orbit++)
        if (can_occur (shape, row, 1, orbit))
          weight[row][orbit] = place_value * count[orbit % 2]++;
      place_value *= count[0];
    }
  return place_value;
}

static guint
mirror_flips (guint near_and_far, gboolean mirror)
{
  return mirror ? (near_and_far >> 1 | near_and_far << 1) & 3 : near_and_far;
}

static void
fill_symmetry (MotleyBandSymmetry *symmetry, guint16 weight[][MOTLEY_N_ORBITS])
{
  const MotleyOrbit *mirrored = motley_orbit_group_get ()->mirrored[MOTLEY_ROWS];

  for (guint row = 0; row < MOTLEY_BAND_PATTERN_ROWS; row++)
    {
      guint target = symmetry->target[row];
      gboolean mirror = symmetry->mirrors >> row & 1;

      for (guint orbit = 0; orbit < MOTLEY_N_ORBITS; orbit++)
        symmetry->weight[row][orbit] = weight[target][mirror ? mirrored[orbit] : orbit];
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
  guint16 weight[MOTLEY_BAND_PATTERN_ROWS][MOTLEY_N_ORBITS] = { 0 };

  index->block_size = weigh_orbits (&index->shape, weight);
  for (guint order = 0; order < n_orders[n_alike]; order++)
    for (guint mirrors = 0; mirrors < 2u << n_alike; mirrors++)
      {
        MotleyBandSymmetry *symmetry = &index->symmetries[index->n_symmetries++];

        memcpy (symmetry->target, orders[order], sizeof symmetry->target);
        symmetry->mirrors = mirrors / 2 | (mirrors % 2 ? MIRRORS_COLUMN : 0);
        fill_symmetry (symmetry, weight);
      }
}

/* The first column that @symmetry renames to @subgrid's. Mirrors undo themselves. */
static MotleySubgrid
undo_renaming (const MotleySubgrid *subgrid, const MotleyBandSymmetry *symmetry)
{
  MotleyBandSymmetry mirrors_only = { .target = { 0, 1, 2 }, .mirrors = symmetry->mirrors };
  MotleySubgrid result = *subgrid;

  for (guint row = 0; row < MOTLEY_BAND_PATTERN_ROWS; row++)
    result.orbits[0][row] = subgrid->orbits[0][symmetry->target[row]];
  return motley_subgrid_rename (&result, &mirrors_only);
}

static void
add_class (MotleyBandPatternIndex *index, const MotleySubgrid *subgrid, GArray *queue)
{
  if (index->classes[motley_subgrid_get_key (subgrid)] != MOTLEY_BAND_PATTERN_NO_CLASS)
    return;

  for (guint number = 0; number < index->n_symmetries; number++)
    {
      MotleySubgrid member = undo_renaming (subgrid, &index->symmetries[number]);

      index->classes[motley_subgrid_get_key (&member)] = index->n_entries * 256 + number;
    }
  index->n_entries += index->block_size;
  g_array_append_vals (queue, subgrid, 1);
}

static void
list_classes (MotleyBandPatternIndex *index)
{
  g_autoptr (GArray) queue = g_array_new (FALSE, FALSE, sizeof (MotleySubgrid));
  guint flips = motley_band_pattern_shape_get_flips (&index->shape);
  MotleySubgrid solved = { 0 };

  memset (index->classes, 0xff, sizeof index->classes);
  add_class (index, &solved, queue);
  for (guint i = 0; i < queue->len; i++)
    for (guint flip = 0; flip < MOTLEY_BAND_PATTERN_FLIPS; flip++)
      if (flips >> flip & 1)
        {
          MotleySubgrid next =
              motley_subgrid_flip (&g_array_index (queue, MotleySubgrid, i), &index->shape, flip);

          add_class (index, &next, queue);
        }
}

static gpointer
make_index (gpointer shape)
{
  MotleyBandPatternIndex *index = g_new0 (MotleyBandPatternIndex, 1);

  index->shape = *(MotleyBandPatternShape *) shape;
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
