/* The by-hand method for sliding boards. One face after another is peeled off the unsolved part:
 * layers until two are left, then rows, then columns, until only a 2×2 remains, which turns round.
 * A side of three or more has an end without the gap's home, so this serves every goal.
 *
 * The tiles of a face go home one at a time, as the gap can always get round a tile and draw it on.
 * But the last cell of a face is a dead end, which no tile can enter without shutting the gap in.
 * So the last two go together: one is parked in the other's home, the other lines up behind it, and
 * two slides turn both in. */

#include "solve/teach/teacher.h"

#include "core/sliding.h"
#include "solve/teach/errand.h"

/* The unsolved part: from a corner, so many cells along each axis. */
typedef struct
{
  guint corner;
  guint size[MOTLEY_N_AXES];
} Block;

typedef struct
{
  const MotleySyllabus *syllabus;
  const MotleySyllabusStep *step;
  MotleyBoard *board;
  MotleyRoute *route;
  guint8 *open;
} Planner;

static guint
count_cells (const Block *block)
{
  return block->size[0] * block->size[1] * block->size[2];
}

/* Cells come in reading order, but backwards along an axis that begins at the gap's home. */
static guint
get_cell (const MotleyBoard *goal, const Block *block, guint index)
{
  guint cell = block->corner;

  for (guint axis = 0; axis < MOTLEY_N_AXES; axis++)
    {
      guint along = index % block->size[axis];

      index /= block->size[axis];
      if (motley_shape_coordinate (&goal->shape, goal->gap, axis) ==
          motley_shape_coordinate (&goal->shape, block->corner, axis))
        along = block->size[axis] - 1 - along;
      cell += along * motley_shape_stride (&goal->shape, axis);
    }
  return cell;
}

static MotleyAxis
choose_axis (const Block *block)
{
  for (guint axis = MOTLEY_N_AXES; axis-- > 0;)
    if (block->size[axis] > 2)
      return axis;
  return MOTLEY_AXIS_Z;
}

static MotleyStepKind
name_pair (const MotleyShape *shape, MotleyAxis axis)
{
  MotleyAxis last_axis = shape->size[MOTLEY_AXIS_Z] > 1 ? MOTLEY_AXIS_Z : MOTLEY_AXIS_Y;

  if (motley_shape_count_dimensions (shape) == 3)
    return MOTLEY_STEP_FACE_END;
  return axis == last_axis ? MOTLEY_STEP_ROW_END : MOTLEY_STEP_COLUMN;
}

static void
peel_face (MotleySyllabus *syllabus, Block *block)
{
  const MotleyBoard *goal = syllabus->goal;
  MotleyAxis axis = choose_axis (block);
  int stride = motley_shape_stride (&goal->shape, axis);
  gboolean from_far_end = motley_shape_coordinate (&goal->shape, goal->gap, axis) ==
                          motley_shape_coordinate (&goal->shape, block->corner, axis);
  MotleySyllabusStep step = { .kind = MOTLEY_STEP_TILE,
                              .n_cells = 1,
                              .behind = from_far_end ? -stride : stride };
  Block face = *block;
  guint n_singles;

  face.size[axis] = 1;
  block->size[axis]--;
  if (from_far_end)
    face.corner += block->size[axis] * stride;
  else
    block->corner += stride;

  n_singles = count_cells (&face) - 2;
  for (guint i = 0; i < n_singles; i++)
    {
      step.cells[0] = get_cell (goal, &face, i);
      motley_syllabus_add_step (syllabus, step);
    }
  step.kind = name_pair (&goal->shape, axis);
  for (step.n_cells = 0; step.n_cells < 2; step.n_cells++)
    step.cells[step.n_cells] = get_cell (goal, &face, n_singles + step.n_cells);
  motley_syllabus_add_step (syllabus, step);
}

static void
list_line (MotleySyllabus *syllabus)
{
  if (syllabus->goal->n_cells == 1)
    return;
  for (guint cell = 0; cell < syllabus->goal->n_cells; cell++)
    if (cell != syllabus->goal->gap)
      syllabus->ranks[cell] = 0;
  motley_syllabus_add_step (syllabus, (MotleySyllabusStep){ .kind = MOTLEY_STEP_LINE });
}

static void
list_steps (MotleySyllabus *syllabus)
{
  const MotleyBoard *goal = syllabus->goal;
  Block block = { 0, { goal->shape.size[0], goal->shape.size[1], goal->shape.size[2] } };
  MotleySyllabusStep last = { .kind = MOTLEY_STEP_LAST_THREE };

  if (motley_shape_count_dimensions (&goal->shape) < 2)
    {
      list_line (syllabus);
      return;
    }
  while (count_cells (&block) > 4)
    peel_face (syllabus, &block);
  for (guint cell = 0; cell < goal->n_cells; cell++)
    if (syllabus->ranks[cell] == G_MAXUINT && cell != goal->gap)
      last.cells[last.n_cells++] = cell;
  motley_syllabus_add_step (syllabus, last);
}

/* Where the tile that belongs in @home is. */
static guint
locate (const Planner *planner, guint home)
{
  return motley_board_find_tile (planner->board, planner->syllabus->goal->cells[home]);
}

static gboolean
can_search (const Planner *planner)
{
  guint n_open = 0;

  for (guint cell = 0; cell < planner->board->n_cells; cell++)
    n_open += planner->open[cell];
  return n_open <= MOTLEY_ERRAND_MAX_SEARCHED;
}

static MotleyErrand
make_errand (const Planner *planner, guint home, guint target)
{
  return (MotleyErrand){
    .syllabus = planner->syllabus,
    .step = planner->route->step,
    .open = planner->open,
    .tile_cell = home != MOTLEY_ANYWHERE ? locate (planner, home) : MOTLEY_ANYWHERE,
    .tile_target = target,
    .gap_target = MOTLEY_ANYWHERE,
    .partner_cell = MOTLEY_ANYWHERE,
  };
}

static void
play (Planner *planner, const MotleyMoveList *moves, gsize from, gsize to)
{
  for (gsize i = from; i < to; i++)
    motley_route_play (planner->route, planner->board, motley_move_list_get (moves, i));
}

static void
run_errand (Planner *planner, const MotleyErrand *errand)
{
  g_autoptr (MotleyMoveList) moves = can_search (planner)
                                         ? motley_errand_search (errand, planner->board)
                                         : motley_errand_build (errand, planner->board);

  play (planner, moves, 0, motley_move_list_get_length (moves));
}

static void
bring_tile (Planner *planner, guint home, guint target)
{
  MotleyErrand errand = make_errand (planner, home, target);

  run_errand (planner, &errand);
}

static void
lead_gap (Planner *planner, guint target)
{
  MotleyErrand errand = make_errand (planner, MOTLEY_ANYWHERE, MOTLEY_ANYWHERE);

  errand.gap_target = target;
  run_errand (planner, &errand);
}

/* @cell is in line with the gap. */
static void
push (Planner *planner, guint cell)
{
  MotleyMove move;

  for (guint left = motley_sliding_find_push (planner->board, cell, &move); left > 0; left--)
    motley_route_play (planner->route, planner->board, move);
}

/* From here on, the pair's tile that belongs in @pocket is parked in @corner, the other's home. */

static void
end_pair_leg (Planner *planner, MotleyAim aim, guint pocket, guint corner)
{
  const gint32 *tiles = planner->syllabus->goal->cells;

  motley_route_end_leg (planner->route, (MotleyLeg){ .aim = aim,
                                                     .parked = tiles[pocket],
                                                     .partner = tiles[corner],
                                                     .aside = locate (planner, corner) });
}

static gboolean
is_parked (const Planner *planner, guint pocket, guint corner)
{
  return locate (planner, pocket) == corner &&
         !motley_is_trapped (locate (planner, corner), planner->board->gap, pocket,
                             planner->step->behind);
}

static gboolean
is_half_turned (const Planner *planner, guint pocket, guint corner)
{
  return locate (planner, pocket) == pocket && planner->board->gap == corner &&
         locate (planner, corner) == corner + planner->step->behind;
}

/* Leaves only the pair's cells open, and the two rungs behind them. */
static void
narrow_to_ladder (Planner *planner, guint pocket, guint corner)
{
  int behind = planner->step->behind;

  planner->open[pocket] = planner->open[corner] = FALSE;
  if (planner->board->gap != pocket)
    lead_gap (planner, pocket + behind);
  memset (planner->open, FALSE, planner->board->n_cells);
  for (int rung = 0; rung < 3; rung++)
    planner->open[pocket + rung * behind] = planner->open[corner + rung * behind] = TRUE;
}

/* After how many of @moves the partner first lies at its furthest from the pocket. */
static gsize
find_furthest (Planner *planner, const MotleyMoveList *moves, guint pocket, guint corner)
{
  const MotleyShape *shape = &planner->board->shape;
  gsize length = motley_move_list_get_length (moves), found = 0;
  guint furthest = motley_shape_distance (shape, locate (planner, corner), pocket);

  for (gsize i = 1; i <= length; i++)
    {
      guint distance;

      motley_move_list_replay (moves, planner->board, i - 1, i);
      distance = motley_shape_distance (shape, locate (planner, corner), pocket);
      if (distance > furthest)
        {
          furthest = distance;
          found = i;
        }
    }
  motley_move_list_replay (moves, planner->board, length, 0);
  return found;
}

static void
park_untrapped (Planner *planner, guint pocket, guint corner)
{
  MotleyErrand errand = make_errand (planner, pocket, corner);
  g_autoptr (MotleyMoveList) heedless = motley_errand_search (&errand, planner->board);
  g_autoptr (MotleyMoveList) careful = NULL;
  gsize length, led_away = 0;

  errand.partner_cell = locate (planner, corner);
  errand.pocket = pocket;
  careful = motley_errand_search (&errand, planner->board);
  length = motley_move_list_get_length (careful);
  if (length > motley_move_list_get_length (heedless))
    led_away = find_furthest (planner, careful, pocket, corner);

  play (planner, careful, 0, led_away);
  end_pair_leg (planner, MOTLEY_AIM_UNTRAP, pocket, corner);
  play (planner, careful, led_away, length);
  end_pair_leg (planner, MOTLEY_AIM_PARK, pocket, corner);
}

static void
park (Planner *planner, guint pocket, guint corner)
{
  g_autofree guint8 *open = g_memdup2 (planner->open, planner->board->n_cells);

  if (!can_search (planner))
    {
      bring_tile (planner, pocket, corner);
      end_pair_leg (planner, MOTLEY_AIM_PARK, pocket, corner);
      if (is_parked (planner, pocket, corner))
        return;
      narrow_to_ladder (planner, pocket, corner);
    }
  park_untrapped (planner, pocket, corner);
  memcpy (planner->open, open, planner->board->n_cells);
}

static void
place_pair (Planner *planner)
{
  guint pocket = planner->step->cells[0], corner = planner->step->cells[1];
  int behind = planner->step->behind;

  /* The trick works just as well the other way round, should it have begun that way. */
  if (is_parked (planner, corner, pocket) || is_half_turned (planner, corner, pocket))
    {
      pocket = planner->step->cells[1];
      corner = planner->step->cells[0];
    }

  if (!is_half_turned (planner, pocket, corner))
    {
      park (planner, pocket, corner);
      planner->open[corner] = FALSE;
      bring_tile (planner, corner, corner + behind);
      end_pair_leg (planner, MOTLEY_AIM_LINE_UP, pocket, corner);
      planner->open[corner + behind] = FALSE;
      lead_gap (planner, pocket);
      push (planner, corner);
    }
  push (planner, corner + behind);
  end_pair_leg (planner, MOTLEY_AIM_TURN_IN, pocket, corner);
}

/* One tile and the gap decide the other two, since the board is solvable. */
static void
turn_last_three (Planner *planner)
{
  MotleyErrand errand = make_errand (planner, planner->step->cells[0], planner->step->cells[0]);

  errand.gap_target = planner->syllabus->goal->gap;
  run_errand (planner, &errand);
}

static gboolean
plan (const MotleySyllabus *syllabus, MotleyBoard *board, MotleyRoute *route)
{
  g_autofree guint8 *open = g_new (guint8, board->n_cells);
  const MotleySyllabusStep *step = motley_syllabus_get_step (syllabus, route->step);
  Planner planner = { syllabus, step, board, route, open };

  if (motley_syllabus_find_step (syllabus, board) != route->step)
    return FALSE;
  for (guint cell = 0; cell < board->n_cells; cell++)
    open[cell] = syllabus->ranks[cell] >= route->step;

  if (step->kind == MOTLEY_STEP_TILE)
    bring_tile (&planner, step->cells[0], step->cells[0]);
  else if (step->kind == MOTLEY_STEP_LAST_THREE)
    turn_last_three (&planner);
  else if (step->kind == MOTLEY_STEP_LINE)
    push (&planner, syllabus->goal->gap);
  else
    place_pair (&planner);
  motley_route_end_leg (route, (MotleyLeg){ .aim = MOTLEY_AIM_STEP });
  return TRUE;
}

static void
skip_to (const MotleySyllabus *syllabus, guint step, MotleyBoard *board)
{
  for (guint cell = 0; cell < board->n_cells; cell++)
    {
      guint home;

      while (home = motley_board_home (board, board->cells[cell]),
             home != cell && syllabus->ranks[home] < step)
        motley_board_swap (board, cell, home);
    }
}

const MotleyTeacher motley_sliding_teacher = {
  .list_steps = list_steps,
  .skip_to = skip_to,
  .plan = plan,
};
