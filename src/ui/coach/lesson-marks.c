#include "config.h"

#include "ui/coach/lesson-marks.h"

#include <glib/gi18n.h>

#include "core/ksquare.h"

#define N_LETTERS 26

typedef struct
{
  const MotleySyllabus *syllabus;
  const MotleySyllabusStep *step;
  const MotleyLeg *leg;
  const MotleyBoard *board;
  GArray *marks;
} Marker;

static void
add (const Marker *marker, MotleyMarkKind kind, guint cell, guint number)
{
  motley_marks_add (marker->marks, (MotleyMark){ .kind = kind, .cell = cell, .number = number });
}

static void
send (const Marker *marker, gint32 tile, guint target)
{
  guint cell = motley_board_find_tile (marker->board, tile);

  add (marker, MOTLEY_MARK_SUBJECT, cell, 0);
  if (cell != target)
    add (marker, MOTLEY_MARK_HOME, target, ABS (tile));
}

static void
send_all_home (const Marker *marker)
{
  for (guint i = 0; i < marker->step->n_cells; i++)
    if (!motley_board_is_settled (marker->board, marker->step->cells[i]))
      send (marker, marker->syllabus->goal->cells[marker->step->cells[i]], marker->step->cells[i]);
}

static void
letter_odd_orbits (const Marker *marker)
{
  guint k = motley_ksquare_get_side (marker->board), n_odd = 0;

  for (guint a = 0; a < k / 2; a++)
    for (guint b = 0; b < k / 2; b++)
      if (motley_ksquare_orbit_is_odd (marker->board, a, b))
        {
          guint orbit[4], group = 1 + n_odd++ % N_LETTERS;

          motley_ksquare_get_orbit (k, a * k + b, orbit);
          for (guint corner = 0; corner < 4; corner++)
            add (marker, MOTLEY_MARK_GROUP, orbit[corner], group);
        }
}

/* The first tile of each middle line tells its order, and every tile its face. */
static void
mark_middle_lines (const Marker *marker)
{
  const MotleyBoard *board = marker->board;
  guint k = motley_ksquare_get_side (board), middle = k / 2;
  gboolean by_order = marker->step->kind == MOTLEY_STEP_MIDDLE_ORDER;

  for (guint i = 0; i < 2 * (by_order ? 1 : k); i++)
    {
      guint cell = i % 2 == 0 ? middle * k + i / 2 : i / 2 * k + middle;

      if (by_order ? motley_board_home (board, board->cells[cell]) != cell || k == 1
                   : !motley_board_is_settled (board, cell))
        send (marker, marker->syllabus->goal->cells[cell], cell);
    }
}

static void
mark_aim (const Marker *marker)
{
  const MotleyLeg *leg = marker->leg;
  guint corner = motley_board_home (marker->board, MAX (leg->partner, 1));

  if (leg->aim == MOTLEY_AIM_PARK)
    send (marker, leg->parked, corner);
  else if (leg->aim == MOTLEY_AIM_UNTRAP)
    send (marker, leg->partner, leg->aside);
  else if (leg->aim == MOTLEY_AIM_LINE_UP)
    {
      send (marker, leg->partner, corner + marker->step->behind);
      add (marker, MOTLEY_MARK_KEEP, corner, 0);
    }
  else if (marker->step->kind == MOTLEY_STEP_EVEN_ORBITS)
    letter_odd_orbits (marker);
  else if (marker->step->kind == MOTLEY_STEP_MIDDLE_ORDER ||
           marker->step->kind == MOTLEY_STEP_MIDDLE_SIGNS)
    mark_middle_lines (marker);
  else
    send_all_home (marker);
}

static Marker
mark_leg (MotleyCoach *coach)
{
  const MotleySyllabus *syllabus = motley_coach_get_syllabus (coach);
  Marker marker = {
    .syllabus = syllabus,
    .step = motley_syllabus_get_step (syllabus, motley_coach_get_step (coach)),
    .leg = motley_coach_get_leg (coach),
    .board = motley_workspace_get_board (motley_coach_get_workspace (coach)),
    .marks = motley_marks_new (),
  };

  mark_aim (&marker);
  return marker;
}

GArray *
motley_lesson_list_marks (MotleyCoach *coach)
{
  Marker marker;

  if (motley_coach_get_syllabus (coach) == NULL || motley_coach_get_leg (coach) == NULL)
    return NULL;

  marker = mark_leg (coach);
  for (guint cell = 0; cell < marker.board->n_cells; cell++)
    if (marker.syllabus->ranks[cell] < motley_coach_get_step (coach) &&
        motley_board_is_settled (marker.board, cell))
      add (&marker, MOTLEY_MARK_KEEP, cell, 0);
  if (motley_coach_get_help (coach) >= MOTLEY_HELP_MOVE)
    {
      MotleyRun push = motley_coach_get_push (coach);

      motley_marks_add (
          marker.marks,
          (MotleyMark){ .kind = MOTLEY_MARK_NEXT, .move = push.move, .number = push.count });
    }
  return marker.marks;
}

char *
motley_lesson_explain_push (MotleyCoach *coach)
{
  Marker marker = mark_leg (coach);
  g_autoptr (GArray) marks = marker.marks;
  g_autoptr (MotleyBoard) after = motley_board_copy (marker.board);
  MotleyRun push = motley_coach_get_push (coach);
  gint32 tile;

  if (!motley_board_has_gap (after) || marks->len == 0 ||
      marker.step->kind == MOTLEY_STEP_LAST_THREE)
    return NULL;

  for (guint i = 0; i < push.count; i++)
    motley_board_move (after, push.move);
  for (guint i = 0; i < marks->len; i++)
    {
      const MotleyMark *mark = &g_array_index (marks, MotleyMark, i);

      tile = marker.board->cells[mark->cell];
      if (mark->kind == MOTLEY_MARK_SUBJECT && after->cells[mark->cell] != tile)
        /* Translators: %d is a tile. */
        return g_strdup_printf (_ ("This takes %d on its way."), tile);
    }
  tile = marker.leg->aim == MOTLEY_AIM_TURN_IN
             ? marker.leg->parked
             : marker.board->cells[g_array_index (marks, MotleyMark, 0).cell];
  /* Translators: %d is a tile. */
  return g_strdup_printf (_ ("This brings the gap round, to make room for %d."), tile);
}
