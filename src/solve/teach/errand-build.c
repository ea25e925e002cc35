/* On a large board an errand is left to the solver's builder. That knows one goal only, so it is
 * lent a board with the gap's home last, and told which cells are open. */

#include "solve/teach/errand.h"

#include "solve/sliding/build/builder.h"

/* Where the tile in @cell belongs on the lent board. */
static guint
lend_home (const MotleyBoard *board, guint cell)
{
  guint home = motley_board_home (board, board->cells[cell]);

  return home == board->n_cells - 1 ? motley_board_home (board, 0) : home;
}

static MotleyBox *
lend_box (const MotleyBoard *board)
{
  const guint *size = board->shape.size;
  MotleyShape shape = motley_shape_sliding (size[0], size[1], size[2]);
  g_autoptr (MotleyBoard) lent = motley_board_new (&shape);

  for (guint cell = 0; cell < board->n_cells; cell++)
    lent->cells[cell] = cell == board->gap ? 0 : (gint32) lend_home (board, cell) + 1;
  lent->gap = board->gap;
  return motley_box_new_whole (lent);
}

static guint
find_in_box (const MotleyBox *box, const MotleyShape *shape, guint cell)
{
  guint found = box->first;

  for (guint axis = 0; axis < MOTLEY_N_AXES; axis++)
    found +=
        motley_box_stride (box, axis) *
        motley_shape_coordinate (shape, cell, motley_slide_get_axis (box->move_of_way[2 * axis]));
  return found;
}

MotleyMoveList *
motley_errand_build (const MotleyErrand *errand, const MotleyBoard *board)
{
  const MotleyShape *shape = &board->shape;
  g_autoptr (MotleyBox) box = lend_box (board);
  g_autofree guint *ranks = g_new0 (guint, box->n_cells);
  MotleyPlan plan = { .ranks = ranks };
  g_autoptr (MotleyBuilder) builder = motley_builder_new (box, &plan);

  for (guint cell = 0; cell < board->n_cells; cell++)
    if (errand->open[cell])
      ranks[find_in_box (box, shape, cell)] = G_MAXUINT;

  if (errand->tile_cell != MOTLEY_ANYWHERE)
    motley_builder_bring_tile (builder,
                               find_in_box (box, shape, lend_home (board, errand->tile_cell)),
                               find_in_box (box, shape, errand->tile_target));
  else
    motley_builder_lead_gap (builder, find_in_box (box, shape, errand->gap_target));
  return motley_move_list_ref (box->moves);
}
