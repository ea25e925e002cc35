#include "solve/sliding/shorten/patch.h"

/* Sizes the patch, and finds where in it the gap starts. */
static guint
fit_shape (MotleyPatch *patch, const guint8 *moves, guint n_moves, guint start[MOTLEY_N_AXES])
{
  guint *size = patch->shape.size;
  int at[MOTLEY_N_AXES] = { 0 };

  patch->shape = motley_shape_sliding (1, 1, 1);
  for (guint i = 0; i < n_moves; i++)
    {
      MotleyAxis axis = motley_slide_get_axis (moves[i]);

      at[axis] += motley_slide_raises (moves[i]) ? -1 : 1;
      if (at[axis] >= 0 && at[axis] < (int) size[axis])
        continue;

      size[axis]++;
      if (size[axis] > MOTLEY_PATCH_MAX_SIDE ||
          motley_shape_count_cells (&patch->shape) > MOTLEY_PATCH_MAX_CELLS)
        {
          size[axis]--;
          return i;
        }
      if (at[axis] < 0)
        {
          at[axis]++;
          start[axis]++;
        }
    }
  return n_moves;
}

guint
motley_patch_init (MotleyPatch *patch, const guint8 *moves, guint n_moves)
{
  guint start[MOTLEY_N_AXES] = { 0 };
  guint8 origins[MOTLEY_PATCH_MAX_CELLS] = { 0 };
  guint gap = 0;

  n_moves = fit_shape (patch, moves, n_moves, start);
  patch->n_cells = motley_shape_count_cells (&patch->shape);
  for (guint axis = 0; axis < MOTLEY_N_AXES; axis++)
    gap += start[axis] * motley_shape_stride (&patch->shape, axis);
  patch->gap = gap;

  for (guint cell = 0; cell < patch->n_cells; cell++)
    origins[cell] = cell;
  for (guint i = 0; i < n_moves; i++)
    {
      guint stride = motley_shape_stride (&patch->shape, motley_slide_get_axis (moves[i]));
      guint source = motley_slide_raises (moves[i]) ? gap - stride : gap + stride;

      origins[gap] = origins[source];
      gap = source;
    }
  origins[gap] = patch->gap;
  patch->gap_home = gap;

  for (guint cell = 0; cell < patch->n_cells; cell++)
    patch->tiles[origins[cell]] = cell;
  return n_moves;
}

void
motley_moves_invert (guint8 *moves, guint n_moves)
{
  for (guint i = 0; i < (n_moves + 1) / 2; i++)
    {
      guint8 early = moves[i], late = moves[n_moves - 1 - i];

      moves[i] = late ^ 1;
      moves[n_moves - 1 - i] = early ^ 1;
    }
}
