/* Pairs see only a few cells at a time. A tile's own terms tell the score where in the patch it
 * is: the gap ends at its home, so a stray that is left far from there costs a journey. */

#include "solve/sliding/shorten/layout.h"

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
motley_layout_count_axes (const MotleyPatch *patch)
{
  return MAX (motley_shape_count_dimensions (&patch->shape), 2);
}

static inline guint
measure (const MotleyLayout *layout, guint one, guint other)
{
  const int *a = layout->at[one], *b = layout->at[other];

  return ABS (a[0] - b[0]) + ABS (a[1] - b[1]) + ABS (a[2] - b[2]);
}

static guint
follow_link (const MotleyLayout *layout, guint cell, const int *link)
{
  int linked = 0;

  for (guint axis = MOTLEY_N_AXES; axis-- > 0;)
    {
      int coordinate = layout->at[cell][axis] + link[axis];

      if (coordinate < 0 || coordinate >= layout->size[axis])
        return layout->n_cells;
      linked = linked * layout->size[axis] + coordinate;
    }
  return linked;
}

void
motley_layout_init (MotleyLayout *layout, const MotleyPatch *patch)
{
  guint n_cells = patch->n_cells, n_axes = 0, furthest = 0;

  *layout = (MotleyLayout){
    .patch = patch,
    .pairs = motley_pairs_get (motley_layout_count_axes (patch)),
    .n_cells = n_cells,
    .size = { 1, 1, 1 },
    .size_class = (n_cells > 30) + (n_cells > 56) + (n_cells > 90),
  };
  for (guint axis = 0; axis < MOTLEY_N_AXES; axis++)
    if (patch->shape.size[axis] > 1)
      {
        for (guint cell = 0; cell < n_cells; cell++)
          layout->at[cell][n_axes] = motley_shape_coordinate (&patch->shape, cell, axis);
        layout->move_of_way[layout->n_ways++] = motley_slide_along (axis, TRUE);
        layout->move_of_way[layout->n_ways++] = motley_slide_along (axis, FALSE);
        layout->size[n_axes++] = patch->shape.size[axis];
      }

  for (guint cell = 0; cell < n_cells; cell++)
    {
      furthest = MAX (furthest, measure (layout, cell, patch->gap_home));
      for (guint link = 0; link < layout->pairs->n_links; link++)
        layout->linked[cell][link] = follow_link (layout, cell, layout->pairs->links[link]);
    }
  for (guint cell = 0; cell < n_cells; cell++)
    layout->remoteness[cell] =
        measure (layout, cell, patch->gap_home) * N_REMOTENESSES / (furthest + 1);
}

guint
motley_layout_get_distance (const MotleyLayout *layout, guint tile, guint cell)
{
  return tile == layout->patch->gap_home ? 0 : measure (layout, tile, cell);
}

guint
motley_layout_measure (const MotleyLayout *layout)
{
  guint distance = 0;

  for (guint cell = 0; cell < layout->n_cells; cell++)
    distance += motley_layout_get_distance (layout, layout->patch->tiles[cell], cell);
  return distance;
}

static inline void
find_offset (const MotleyLayout *layout, guint tile, guint cell, int offset[MOTLEY_N_AXES])
{
  for (guint axis = 0; axis < MOTLEY_N_AXES; axis++)
    offset[axis] = layout->at[tile][axis] - layout->at[cell][axis];
}

guint8
motley_layout_get_symbol (const MotleyLayout *layout, guint tile, guint cell)
{
  int offset[MOTLEY_N_AXES];

  if (tile == layout->patch->gap_home)
    return MOTLEY_SYMBOL_GAP;
  find_offset (layout, tile, cell, offset);
  return motley_pairs_find_symbol (layout->pairs->n_axes, offset);
}

/* Counts @offset in the direction of @sign, so that mirror images come out alike. */
static inline guint
number_signed_offset (int offset, int sign)
{
  int signed_offset = sign > 0 ? offset : sign < 0 ? -offset : ABS (offset);

  return LONGEST_OFFSET + CLAMP (signed_offset, -LONGEST_OFFSET, LONGEST_OFFSET);
}

guint
motley_layout_list_terms (const MotleyLayout *layout, guint tile, guint cell, guint16 *terms)
{
  guint gap_home = layout->patch->gap_home, class = layout->size_class * N_REMOTENESSES;
  int distance = MIN (measure (layout, tile, cell), N_DISTANCES - 1);
  guint n_terms = 0, n_walls = 0, number;
  int offset[MOTLEY_N_AXES];

  find_offset (layout, tile, cell, offset);
  number = motley_pairs_number_offset (layout->pairs, offset);
  if (tile == gap_home)
    {
      terms[n_terms++] = GAP_OFFSET + number;
      terms[n_terms++] = GAP_REMOTENESS + class + layout->remoteness[cell];
      return n_terms;
    }

  terms[n_terms++] = TILE_OFFSET + number;
  terms[n_terms++] = TILE_REMOTENESS + (class + layout->remoteness[tile]) * N_DISTANCES + distance;
  for (guint axis = 0; axis < layout->pairs->n_axes; axis++)
    {
      int before = layout->at[tile][axis], after = layout->size[axis] - 1 - before;
      int depth = MIN (MIN (before, after), N_DEPTHS - 1);
      int reach = before - layout->at[gap_home][axis];
      gboolean is_in_line = ABS (offset[axis]) == distance;

      terms[n_terms++] = FROM_WALL + (2 * depth + is_in_line) * N_SIGNED_OFFSETS +
                         number_signed_offset (offset[axis], before - after);
      terms[n_terms++] = FROM_GAP_HOME + MIN (ABS (reach), N_REACHES - 1) * N_SIGNED_OFFSETS +
                         number_signed_offset (offset[axis], reach);
      n_walls += depth == 0;
    }
  terms[n_terms++] =
      IN_CORNER + (n_walls * N_REMOTENESSES + layout->remoteness[tile]) * N_DISTANCES + distance;
  return n_terms;
}

guint
motley_layout_choose_tier (const MotleyLayout *layout, guint distance)
{
  static const guint least_tenths[MOTLEY_PATCH_TIERS] = { 32, 20, 11, 5, 0 }; /* of a step a cell */
  guint tier = 0;

  while (10 * distance < least_tenths[tier] * layout->n_cells)
    tier++;
  return tier;
}
