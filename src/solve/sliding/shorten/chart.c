/* Pairs see only a few cells at a time. A tile's own terms tell the score where in the patch it
 * is: the gap ends at its home, so a stray that is left far from there costs a journey. */

#include "solve/sliding/shorten/chart.h"

#define N_REMOTENESSES 8
#define N_SIZE_CLASSES 4
#define N_DISTANCES 16
#define N_DEPTHS 4   /* from a wall */
#define N_REACHES 12 /* from the gap's home, along an axis */
#define LONGEST_OFFSET 7
#define N_SIGNED_OFFSETS (2 * LONGEST_OFFSET + 1)

/* Where each family of terms begins. */
enum
{
  TILE_OFFSET = 0,
  GAP_OFFSET = TILE_OFFSET + MOTLEY_N_OFFSETS,
  GAP_REMOTENESS = GAP_OFFSET + MOTLEY_N_OFFSETS,
  TILE_REMOTENESS = GAP_REMOTENESS + N_SIZE_CLASSES * N_REMOTENESSES,
  FROM_WALL = TILE_REMOTENESS + N_SIZE_CLASSES * N_REMOTENESSES * N_DISTANCES,
  FROM_GAP_HOME = FROM_WALL + 2 * N_DEPTHS * N_SIGNED_OFFSETS,
  IN_CORNER = FROM_GAP_HOME + N_REACHES * N_SIGNED_OFFSETS,
  N_TERMS = IN_CORNER + (MOTLEY_N_AXES + 1) * N_REMOTENESSES * N_DISTANCES,
};

G_STATIC_ASSERT (N_TERMS == MOTLEY_PATCH_TERMS);

guint
motley_chart_count_axes (const MotleyPatch *patch)
{
  return MAX (motley_shape_count_dimensions (&patch->shape), 2);
}

static inline guint
measure (const MotleyChart *chart, guint one, guint other)
{
  const int *a = chart->at[one], *b = chart->at[other];

  return ABS (a[0] - b[0]) + ABS (a[1] - b[1]) + ABS (a[2] - b[2]);
}

static guint
follow_link (const MotleyChart *chart, guint cell, const int *link)
{
  int linked = 0;

  for (guint axis = MOTLEY_N_AXES; axis-- > 0;)
    {
      int coordinate = chart->at[cell][axis] + link[axis];

      if (coordinate < 0 || coordinate >= chart->size[axis])
        return chart->n_cells;
      linked = linked * chart->size[axis] + coordinate;
    }
  return linked;
}

void
motley_chart_init (MotleyChart *chart, const MotleyPatch *patch)
{
  guint n_cells = patch->n_cells, n_axes = 0, furthest = 0;

  *chart = (MotleyChart){
    .patch = patch,
    .pairs = motley_pairs_get (motley_chart_count_axes (patch)),
    .n_cells = n_cells,
    .size = { 1, 1, 1 },
    .size_class = (n_cells > 30) + (n_cells > 56) + (n_cells > 90),
  };
  for (guint axis = 0; axis < MOTLEY_N_AXES; axis++)
    if (patch->shape.size[axis] > 1)
      {
        for (guint cell = 0; cell < n_cells; cell++)
          chart->at[cell][n_axes] = motley_shape_coordinate (&patch->shape, cell, axis);
        chart->move_of_way[chart->n_ways++] = motley_slide_along (axis, TRUE);
        chart->move_of_way[chart->n_ways++] = motley_slide_along (axis, FALSE);
        chart->size[n_axes++] = patch->shape.size[axis];
      }

  for (guint cell = 0; cell < n_cells; cell++)
    {
      furthest = MAX (furthest, measure (chart, cell, patch->gap_home));
      for (guint link = 0; link < chart->pairs->n_links; link++)
        chart->linked[cell][link] = follow_link (chart, cell, chart->pairs->links[link]);
    }
  for (guint cell = 0; cell < n_cells; cell++)
    chart->remoteness[cell] =
        measure (chart, cell, patch->gap_home) * N_REMOTENESSES / (furthest + 1);
}

guint
motley_chart_get_distance (const MotleyChart *chart, guint tile, guint cell)
{
  return tile == chart->patch->gap_home ? 0 : measure (chart, tile, cell);
}

guint
motley_chart_measure (const MotleyChart *chart)
{
  guint distance = 0;

  for (guint cell = 0; cell < chart->n_cells; cell++)
    distance += motley_chart_get_distance (chart, chart->patch->tiles[cell], cell);
  return distance;
}

static inline void
find_offset (const MotleyChart *chart, guint tile, guint cell, int offset[MOTLEY_N_AXES])
{
  for (guint axis = 0; axis < MOTLEY_N_AXES; axis++)
    offset[axis] = chart->at[tile][axis] - chart->at[cell][axis];
}

guint8
motley_chart_get_symbol (const MotleyChart *chart, guint tile, guint cell)
{
  int offset[MOTLEY_N_AXES];

  if (tile == chart->patch->gap_home)
    return MOTLEY_SYMBOL_GAP;
  find_offset (chart, tile, cell, offset);
  return motley_pairs_find_symbol (chart->pairs->n_axes, offset);
}

/* Counts @offset in the direction of @sign, so that mirror images come out alike. */
static inline guint
number_signed_offset (int offset, int sign)
{
  int signed_offset = sign > 0 ? offset : sign < 0 ? -offset : ABS (offset);

  return LONGEST_OFFSET + CLAMP (signed_offset, -LONGEST_OFFSET, LONGEST_OFFSET);
}

guint
motley_chart_list_terms (const MotleyChart *chart, guint tile, guint cell, guint16 *terms)
{
  guint gap_home = chart->patch->gap_home, class = chart->size_class * N_REMOTENESSES;
  int distance = MIN (measure (chart, tile, cell), N_DISTANCES - 1);
  guint n_terms = 0, n_walls = 0, number;
  int offset[MOTLEY_N_AXES];

  find_offset (chart, tile, cell, offset);
  number = motley_pairs_number_offset (chart->pairs, offset);
  if (tile == gap_home)
    {
      terms[n_terms++] = GAP_OFFSET + number;
      terms[n_terms++] = GAP_REMOTENESS + class + chart->remoteness[cell];
      return n_terms;
    }

  terms[n_terms++] = TILE_OFFSET + number;
  terms[n_terms++] = TILE_REMOTENESS + (class + chart->remoteness[tile]) * N_DISTANCES + distance;
  for (guint axis = 0; axis < chart->pairs->n_axes; axis++)
    {
      int before = chart->at[tile][axis], after = chart->size[axis] - 1 - before;
      int depth = MIN (MIN (before, after), N_DEPTHS - 1);
      int reach = before - chart->at[gap_home][axis];
      gboolean is_in_line = ABS (offset[axis]) == distance;

      terms[n_terms++] = FROM_WALL + (2 * depth + is_in_line) * N_SIGNED_OFFSETS +
                         number_signed_offset (offset[axis], before - after);
      terms[n_terms++] = FROM_GAP_HOME + MIN (ABS (reach), N_REACHES - 1) * N_SIGNED_OFFSETS +
                         number_signed_offset (offset[axis], reach);
      n_walls += depth == 0;
    }
  terms[n_terms++] =
      IN_CORNER + (n_walls * N_REMOTENESSES + chart->remoteness[tile]) * N_DISTANCES + distance;
  return n_terms;
}

guint
motley_chart_choose_tier (const MotleyChart *chart, guint distance)
{
  static const guint least_tenths[MOTLEY_PATCH_TIERS] = { 32, 20, 11, 5, 0 }; /* of a step a cell */
  guint tier = 0;

  while (10 * distance < least_tenths[tier] * chart->n_cells)
    tier++;
  return tier;
}
