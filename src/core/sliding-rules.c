#include "config.h"

#include "core/sliding.h"

#include <glib/gi18n-lib.h>

static gboolean
shape_from_sides (MotleyShape *shape, const guint *sides, guint n_sides)
{
  if (n_sides < 2)
    return FALSE;
  *shape = motley_shape_sliding (sides[0], sides[1], n_sides > 2 ? sides[2] : 1);
  return TRUE;
}

static guint
count_sides (const MotleyShape *shape)
{
  return shape->size[MOTLEY_AXIS_Z] > 1 ? 3 : 2;
}

static char *
get_title (const MotleyShape *shape)
{
  guint width = shape->size[MOTLEY_AXIS_X];
  guint height = shape->size[MOTLEY_AXIS_Y];
  guint depth = shape->size[MOTLEY_AXIS_Z];

  if (depth > 1 && width == height && width == depth)
    return g_strdup_printf (_ ("%u×%u×%u cube"), width, height, depth);
  if (depth > 1)
    return g_strdup_printf (_ ("%u×%u×%u box"), width, height, depth);
  if (width == height && width >= 3 && width <= 5)
    /* Translators: the flat sliding puzzle, named after its number of tiles: “15-puzzle”. */
    return g_strdup_printf (_ ("%u-puzzle"), width * height - 1);
  return g_strdup_printf (_ ("%u×%u sliding puzzle"), width, height);
}

static gsize
apply (MotleyBoard *board, const MotleyMove *moves, gsize n_moves)
{
  guint size[MOTLEY_N_AXES], stride[MOTLEY_N_AXES], at[MOTLEY_N_AXES];
  guint gap = board->gap;
  gsize done;

  for (guint axis = 0; axis < MOTLEY_N_AXES; axis++)
    {
      size[axis] = board->shape.size[axis];
      stride[axis] = motley_shape_stride (&board->shape, axis);
      at[axis] = gap / stride[axis] % size[axis];
    }

  for (done = 0; done < n_moves && moves[done] < MOTLEY_N_SLIDES; done++)
    {
      MotleyAxis axis = motley_slide_get_axis (moves[done]);
      int step = 1 - 2 * motley_slide_raises (moves[done]);
      guint source = gap + step * stride[axis];

      /* Stepping below zero wraps round, so one comparison guards both walls. */
      at[axis] += step;
      if (at[axis] >= size[axis])
        break;
      board->cells[gap] = board->cells[source];
      gap = source;
    }

  board->cells[gap] = 0;
  board->gap = gap;
  return done;
}

static void
name_move (MotleyMove move, char name[MOTLEY_MOVE_NAME_SIZE])
{
  name[0] = MOTLEY_SLIDE_LETTERS[move];
  name[1] = '\0';
}

static void
swap_two_tiles (MotleyBoard *board, guint first, guint second)
{
  /* The arguments count tiles, skipping the gap. */
  motley_board_swap (board, first + (first >= board->gap), second + (second >= board->gap));
}

static void
shuffle (MotleyBoard *board, MotleyRandom *random)
{
  if (motley_shape_count_dimensions (&board->shape) < 2)
    {
      guint target = motley_random_below (random, board->n_cells);

      while (board->gap != target)
        motley_board_swap (board, board->gap, board->gap + (board->gap < target ? 1 : -1));
      return;
    }

  for (guint cell = board->n_cells - 1; cell > 0; cell--)
    motley_board_swap (board, cell, motley_random_below (random, cell + 1));

  /* This swap pairs the unsolvable boards one to one with the solvable, so the draw stays even. */
  if (!motley_verdict_judge (board).solvable)
    swap_two_tiles (board, 0, 1);
}

static void
wander (MotleyBoard *board, guint64 n_moves, MotleyRandom *random)
{
  MotleyMove way_back = MOTLEY_N_SLIDES;

  for (guint64 i = 0; i < n_moves; i++)
    {
      MotleyMove choices[MOTLEY_N_SLIDES], move;
      guint n_choices = 0;

      for (guint slide = 0; slide < MOTLEY_N_SLIDES; slide++)
        if (slide != way_back && motley_sliding_find_source (board, slide) != board->gap)
          choices[n_choices++] = slide;
      move = n_choices > 0 ? choices[motley_random_below (random, n_choices)] : way_back;
      apply (board, &move, 1);
      way_back = motley_rules_invert (board->rules, move);
    }
}

static gboolean
spoil (MotleyBoard *board, MotleyRandom *random)
{
  guint n_tiles = board->n_cells - 1;
  guint first;

  if (n_tiles < 2)
    return FALSE;
  first = motley_random_below (random, n_tiles);
  swap_two_tiles (board, first, (first + 1 + motley_random_below (random, n_tiles - 1)) % n_tiles);
  return TRUE;
}

guint
motley_sliding_find_source (const MotleyBoard *board, MotleyMove move)
{
  MotleyAxis axis = motley_slide_get_axis (move);
  guint at = motley_shape_coordinate (&board->shape, board->gap, axis);
  guint stride = motley_shape_stride (&board->shape, axis);

  if (motley_slide_raises (move))
    return at > 0 ? board->gap - stride : board->gap;
  return at + 1 < board->shape.size[axis] ? board->gap + stride : board->gap;
}

guint
motley_sliding_find_push (const MotleyBoard *board, guint cell, MotleyMove *move)
{
  guint steps = motley_shape_distance (&board->shape, cell, board->gap);

  for (guint axis = 0; axis < MOTLEY_N_AXES && steps > 0; axis++)
    {
      int offset = (int) motley_shape_coordinate (&board->shape, board->gap, axis) -
                   (int) motley_shape_coordinate (&board->shape, cell, axis);

      if ((guint) ABS (offset) == steps)
        {
          *move = motley_slide_along (axis, offset > 0);
          return steps;
        }
    }
  return 0;
}

guint64
motley_sliding_manhattan (const MotleyBoard *board)
{
  guint64 total = 0;

  for (guint cell = 0; cell < board->n_cells; cell++)
    if (cell != board->gap)
      total += motley_shape_distance (&board->shape, cell,
                                      motley_board_home (board, board->cells[cell]));
  return total;
}

const MotleyRules motley_sliding_rules = {
  .keyword = "slide",
  .example = "slide 3x3x3",
  .first_tile = 0,
  .first_line = 1,
  .has_backs = FALSE,
  .move_bits = 3,
  .inverse_mask = 1,
  .shape_from_sides = shape_from_sides,
  .count_sides = count_sides,
  .get_title = get_title,
  .apply = apply,
  .name_move = name_move,
  .judge = motley_sliding_judge,
  .rejudge = motley_sliding_rejudge,
  .shuffle = shuffle,
  .wander = wander,
  .spoil = spoil,
};
