/* Compact groups are best, since tiles get in the way of those whose homes are near. */

#include "solve/sliding/exact/partition.h"

#include <string.h>

/* A letter for each cell's group, slice by slice; the last cell is the gap's, and has none. */
typedef struct
{
  guint size[MOTLEY_N_AXES];
  guint group_size;
  const char *letters;
} Drawing;

/* A grid's last drawing is its largest: anything larger costs more to load than it saves. */
static const Drawing drawings[] = {
  { { 4, 4, 1 }, 6, "cccb aabb aabb aab" },
  { { 4, 4, 1 }, 7, "aaaa aaac bbbb bbb" },
  { { 5, 5, 1 }, 6, "aaabb aaabb ccdbb ccddd ccdd" }, /* Korf and Felner, 2002 */
  { { 3, 3, 3 }, 6, "aaabbbbbb aaacccccc ddddddee" },
};

static gboolean
is_for_grid (const Drawing *drawing, const MotleyCellGrid *grid)
{
  return memcmp (drawing->size, grid->size, sizeof grid->size) == 0;
}

guint
motley_tile_partition_get_largest_group_size (const MotleyCellGrid *grid)
{
  for (guint i = G_N_ELEMENTS (drawings); i-- > 0;)
    if (is_for_grid (&drawings[i], grid))
      return drawings[i].group_size;

  /* Two groups are few enough. */
  return CLAMP (grid->n_cells / 2, MOTLEY_SMALLEST_GROUP_SIZE, MOTLEY_MAX_PATTERN_TILES);
}

/* The group of each cell but the last. */
static void
read_drawing (const MotleyCellGrid *grid, guint group_size, guint8 *groups)
{
  guint cell = 0;

  for (guint i = 0; i < G_N_ELEMENTS (drawings); i++)
    if (is_for_grid (&drawings[i], grid) && drawings[i].group_size == group_size)
      for (const char *letter = drawings[i].letters; *letter != '\0'; letter++)
        if (*letter != ' ')
          groups[cell++] = *letter - 'a';

  /* Without a drawing, runs of cells do well. */
  for (; cell + 1 < grid->n_cells; cell++)
    groups[cell] = cell / group_size;
}

/* Slides the drawing's gap from the last cell to @home, which keeps the groups compact. */
static void
move_gap (const MotleyCellGrid *grid, guint8 *groups, guint home)
{
  guint gap = grid->n_cells - 1;

  for (guint axis = MOTLEY_N_AXES; axis-- > 0;)
    for (; motley_cell_grid_get_coordinate (grid, gap, axis) >
           motley_cell_grid_get_coordinate (grid, home, axis);
         gap += grid->step[2 * axis])
      groups[gap] = groups[gap + grid->step[2 * axis]];
}

static gboolean
has_view (const MotleyTilePartition *partition, const MotleyTileGroup *groups)
{
  for (guint view = 0; view < partition->n_views; view++)
    {
      guint n_shared = 0;

      for (guint i = 0; i < partition->n_groups; i++)
        for (guint j = 0; j < partition->n_groups; j++)
          n_shared += partition->groups[view][i].homes == groups[j].homes;
      if (n_shared == partition->n_groups)
        return TRUE;
    }
  return FALSE;
}

/* Adds the image of the drawing under @symmetry, unless that is a view already. */
static void
add_view (MotleyTilePartition *partition,
          const MotleyCellGrid *grid,
          const MotleyCellSymmetry *symmetry,
          guint group_size)
{
  MotleyTileGroup groups[MOTLEY_MAX_GROUPS] = { 0 };
  guint8 drawn[MOTLEY_CELL_GRID_MAX_CELLS] = { 0 };
  guint home = 0;

  while (symmetry->image[home] != grid->home)
    home++;
  read_drawing (grid, group_size, drawn);
  move_gap (grid, drawn, home);
  for (guint cell = 0; cell < grid->n_cells; cell++)
    if (cell != home)
      {
        groups[drawn[cell]].homes |= motley_cell_set_of (symmetry->image[cell]);
        partition->n_groups = MAX (partition->n_groups, drawn[cell] + 1u);
      }
  if (!has_view (partition, groups))
    memcpy (partition->groups[partition->n_views++], groups, sizeof groups);
}

/* Of all the group's images, the one with the lowest numbers stands for the rest. */
static void
find_pattern (MotleyTilePartition *partition,
              const MotleyCellGrid *grid,
              const MotleyCellSymmetry *symmetries,
              guint n_symmetries,
              MotleyTileGroup *group)
{
  MotleyCellSet region = motley_cell_grid_flood (grid, group->homes, grid->home);
  MotleyTilePattern best = { .homes = G_MAXUINT32 };

  for (guint i = 0; i < n_symmetries; i++)
    {
      MotleyTilePattern image = {
        .homes = motley_cell_symmetry_apply (&symmetries[i], group->homes),
        .gap = motley_cell_set_first (motley_cell_symmetry_apply (&symmetries[i], region)),
      };

      if (image.homes < best.homes || (image.homes == best.homes && image.gap < best.gap))
        {
          best = image;
          group->turn = symmetries[i];
        }
    }

  partition->patterns[partition->n_patterns] = best;
  group->pattern = 0;
  while (partition->patterns[group->pattern].homes != best.homes ||
         partition->patterns[group->pattern].gap != best.gap)
    group->pattern++;
  partition->n_patterns += group->pattern == partition->n_patterns;
}

void
motley_tile_partition_init (MotleyTilePartition *partition,
                            const MotleyCellGrid *grid,
                            guint group_size)
{
  MotleyCellSymmetry symmetries[MOTLEY_CELL_GRID_MAX_SYMMETRIES];
  guint n_symmetries = motley_cell_grid_list_symmetries (grid, symmetries);
  guint last = grid->n_cells - 1;

  partition->n_views = partition->n_groups = partition->n_patterns = 0;
  for (guint i = 0; i < n_symmetries; i++)
    if (symmetries[i].image[last] == last)
      add_view (partition, grid, &symmetries[i], group_size);
  for (guint view = 0; view < partition->n_views; view++)
    for (guint i = 0; i < partition->n_groups; i++)
      find_pattern (partition, grid, symmetries, n_symmetries, &partition->groups[view][i]);
}
