#include "config.h"

#include "solve/teach/teacher.h"

#include <glib/gi18n-lib.h>

#include "core/error.h"
#include "core/goal.h"
#include "core/scramble.h"

static const MotleyTeacher *
get_teacher (const MotleySyllabus *syllabus)
{
  static const MotleyTeacher *const teachers[MOTLEY_N_FAMILIES] = {
    [MOTLEY_FAMILY_KSQUARE] = &motley_ksquare_teacher,
    [MOTLEY_FAMILY_SLIDING] = &motley_sliding_teacher,
  };

  return teachers[syllabus->goal->shape.family];
}

MotleySyllabus *
motley_syllabus_new (const MotleyBoard *board, GError **error)
{
  MotleySyllabus *syllabus;

  if (board->n_cells > MOTLEY_SYLLABUS_MAX_CELLS)
    {
      g_set_error_literal (error, MOTLEY_ERROR, MOTLEY_ERROR_LIMIT,
                           _ ("lessons are for boards of at most 1,024 cells"));
      return NULL;
    }

  syllabus = g_new (MotleySyllabus, 1);
  syllabus->goal = motley_board_dup_goal (board);
  syllabus->steps = g_array_new (FALSE, FALSE, sizeof (MotleySyllabusStep));
  syllabus->ranks = g_new (guint, board->n_cells);
  for (guint cell = 0; cell < board->n_cells; cell++)
    syllabus->ranks[cell] = G_MAXUINT;
  get_teacher (syllabus)->list_steps (syllabus);
  return syllabus;
}

void
motley_syllabus_free (MotleySyllabus *syllabus)
{
  motley_board_free (syllabus->goal);
  g_array_unref (syllabus->steps);
  g_free (syllabus->ranks);
  g_free (syllabus);
}

void
motley_syllabus_add_step (MotleySyllabus *syllabus, MotleySyllabusStep step)
{
  for (guint i = 0; i < step.n_cells; i++)
    syllabus->ranks[step.cells[i]] = syllabus->steps->len;
  g_array_append_val (syllabus->steps, step);
}

guint
motley_syllabus_find_step (const MotleySyllabus *syllabus, const MotleyBoard *board)
{
  const MotleyTeacher *teacher = get_teacher (syllabus);
  guint first = syllabus->steps->len;

  for (guint cell = 0; cell < board->n_cells; cell++)
    if (syllabus->ranks[cell] < first && !motley_board_is_settled (board, cell))
      first = syllabus->ranks[cell];

  for (guint step = 0; step < first && teacher->is_met != NULL; step++)
    if (!teacher->is_met (motley_syllabus_get_step (syllabus, step), board))
      return step;
  return first;
}

MotleyRoute *
motley_syllabus_plan (const MotleySyllabus *syllabus, guint step, const MotleyBoard *board)
{
  g_autoptr (MotleyBoard) scratch = motley_board_copy (board);
  g_autoptr (MotleyRoute) route = g_new (MotleyRoute, 1);

  route->step = step;
  route->moves = motley_move_list_new (board->rules);
  route->legs = g_array_new (FALSE, FALSE, sizeof (MotleyLeg));
  return get_teacher (syllabus)->plan (syllabus, scratch, route) ? g_steal_pointer (&route) : NULL;
}

/* G_MAXUINT if there is no such step. */
static guint
draw_step (const MotleySyllabus *syllabus, MotleyStepKind kind, MotleyRandom *random)
{
  guint drawn = G_MAXUINT, n_seen = 0;

  for (guint step = 0; step < syllabus->steps->len; step++)
    if (motley_syllabus_get_step (syllabus, step)->kind == kind &&
        motley_random_below (random, ++n_seen) == 0)
      drawn = step;
  return drawn;
}

MotleyBoard *
motley_syllabus_deal (const MotleySyllabus *syllabus, MotleyStepKind kind, MotleyRandom *random)
{
  guint wanted = draw_step (syllabus, kind, random);

  while (wanted != G_MAXUINT)
    {
      g_autoptr (MotleyBoard) board =
          motley_scramble_like (syllabus->goal, MOTLEY_SCRAMBLE_UNIFORM, FALSE, random, NULL);
      guint step;

      if (get_teacher (syllabus)->skip_to != NULL)
        get_teacher (syllabus)->skip_to (syllabus, wanted, board);
      if (!motley_verdict_judge (board).solvable)
        continue;
      while ((step = motley_syllabus_find_step (syllabus, board)) < wanted)
        {
          g_autoptr (MotleyRoute) route = motley_syllabus_plan (syllabus, step, board);

          motley_move_list_replay (route->moves, board, 0,
                                   motley_move_list_get_length (route->moves));
        }
      if (step == wanted)
        return g_steal_pointer (&board);
    }
  return NULL;
}

void
motley_route_play (MotleyRoute *route, MotleyBoard *board, MotleyMove move)
{
  motley_board_move (board, move);
  motley_move_list_push (route->moves, move);
}

void
motley_route_end_leg (MotleyRoute *route, MotleyLeg leg)
{
  GArray *legs = route->legs;

  leg.end = motley_move_list_get_length (route->moves);
  if (leg.end > (legs->len > 0 ? g_array_index (legs, MotleyLeg, legs->len - 1).end : 0))
    g_array_append_val (legs, leg);
}

const MotleyLeg *
motley_route_find_leg (const MotleyRoute *route, gsize position)
{
  guint leg = 0;

  while (g_array_index (route->legs, MotleyLeg, leg).end <= position)
    leg++;
  return &g_array_index (route->legs, MotleyLeg, leg);
}

void
motley_route_free (MotleyRoute *route)
{
  motley_move_list_unref (route->moves);
  g_array_unref (route->legs);
  g_free (route);
}
