#include "core/goal.h"

#include "core/homes.h"
#include "core/rules.h"

static const char *const goal_names[] = {
  [MOTLEY_GOAL_GAP_LAST] = "gap-last",
  [MOTLEY_GOAL_GAP_FIRST] = "gap-first",
  [MOTLEY_GOAL_SNAIL] = "snail",
  [MOTLEY_GOAL_GIVEN] = "given",
};

const char *
motley_goal_to_string (MotleyGoal goal)
{
  return goal_names[goal];
}

gboolean
motley_goal_parse (MotleyGoal *goal, const char *name)
{
  for (MotleyGoal each = 0; each < MOTLEY_N_NAMED_GOALS; each++)
    if (g_ascii_strcasecmp (name, goal_names[each]) == 0)
      {
        *goal = each;
        return TRUE;
      }
  return FALSE;
}

gboolean
motley_goal_suits (MotleyGoal goal, const MotleyShape *shape)
{
  if (goal == MOTLEY_GOAL_SNAIL)
    return motley_shape_has_gap (shape) && shape->size[MOTLEY_AXIS_Z] == 1;
  return goal == MOTLEY_GOAL_GAP_LAST || motley_shape_has_gap (shape);
}

/* Takes @homes. */
static void
replace_goal (MotleyBoard *board, MotleyGoal goal, MotleyHomes *homes)
{
  motley_homes_unref (board->homes);
  board->homes = homes;
  board->shape.goal = goal;
}

void
motley_board_set_named_goal (MotleyBoard *board, MotleyGoal goal)
{
  g_return_if_fail (goal < MOTLEY_N_NAMED_GOALS && motley_goal_suits (goal, &board->shape));

  replace_goal (board, goal,
                goal == MOTLEY_GOAL_SNAIL ? motley_homes_new_snail (&board->shape) : NULL);
}

static gboolean
is_goal_of (const MotleyBoard *board, const gint32 *tiles)
{
  for (guint cell = 0; cell < board->n_cells; cell++)
    if (tiles[cell] != motley_board_get_goal_tile (board, cell))
      return FALSE;
  return TRUE;
}

static void
set_goal_tiles (MotleyBoard *board, const gint32 *tiles)
{
  for (MotleyGoal goal = 0; goal < MOTLEY_N_NAMED_GOALS; goal++)
    if (motley_goal_suits (goal, &board->shape))
      {
        motley_board_set_named_goal (board, goal);
        if (is_goal_of (board, tiles))
          return;
      }
  replace_goal (board, MOTLEY_GOAL_GIVEN, motley_homes_new (tiles, board->n_cells));
}

void
motley_board_set_goal (MotleyBoard *board, const MotleyBoard *arrangement)
{
  g_return_if_fail (motley_shape_same_size (&board->shape, &arrangement->shape));

  set_goal_tiles (board, arrangement->cells);
}

void
motley_board_share_goal (MotleyBoard *board, const MotleyBoard *other)
{
  g_return_if_fail (motley_shape_same_size (&board->shape, &other->shape));

  replace_goal (board, other->shape.goal, motley_homes_ref (other->homes));
}

gboolean
motley_board_same_goal (const MotleyBoard *a, const MotleyBoard *b)
{
  return motley_shape_equal (&a->shape, &b->shape) &&
         (a->homes == b->homes || is_goal_of (a, b->homes->tile_in));
}

MotleyBoard *
motley_board_dup_goal (const MotleyBoard *board)
{
  MotleyBoard *solved = motley_board_copy (board);

  motley_board_reset (solved);
  return solved;
}

MotleyBoard *
motley_board_relabel (const MotleyBoard *board)
{
  MotleyBoard *renamed = motley_board_copy (board);
  g_autofree gint32 *name_at = NULL;
  gint32 next_name = 1;

  if (board->homes == NULL)
    return renamed;

  name_at = g_new0 (gint32, board->n_cells);
  for (guint cell = 0; cell < board->n_cells; cell++)
    name_at[cell] = motley_board_get_goal_tile (board, cell) == 0 ? 0 : next_name++;
  for (guint cell = 0; cell < board->n_cells; cell++)
    {
      gint32 name = name_at[motley_board_home (board, board->cells[cell])];

      renamed->cells[cell] = motley_board_is_turned (board, board->cells[cell]) ? -name : name;
    }
  set_goal_tiles (renamed, name_at);
  return renamed;
}
