/* Solves a board the way a person can learn to: by a fixed list of steps, each of which has one aim
 * and leaves the work of the earlier ones as it found it.
 *
 * The list, a syllabus, depends on the size and the goal alone. So any position, however it came
 * about, has a first step that is not done, and a lesson is nothing but that step carried out again
 * and again. It ends, because each round leaves one more step done. This is also what lets the
 * window's coach go on after any move that a learner makes.
 *
 * sliding.c and ksquare.c hold the two methods, and wording.c what is said about them. */

#include "config.h"

#include "solve/teach/lesson.h"

#include <glib/gi18n-lib.h>

#include "core/error.h"
#include "solve/teach/wording.h"

static void
clear_stage (gpointer stage)
{
  g_free (((MotleyLessonStage *) stage)->title);
}

static void
add_stage (MotleyLesson *lesson, const MotleySyllabus *syllabus, guint step, MotleyBoard *board)
{
  g_autoptr (MotleyRoute) route = motley_syllabus_plan (syllabus, step, board);
  gsize length = motley_move_list_get_length (route->moves);
  MotleyLessonStage stage = { .title = motley_step_get_title (syllabus, step) };

  motley_move_list_replay (route->moves, board, 0, length);
  for (gsize i = 0; i < length; i++)
    motley_move_list_push (lesson->moves, motley_move_list_get (route->moves, i));
  stage.end = motley_move_list_get_length (lesson->moves);
  g_array_append_val (lesson->stages, stage);

  for (guint cell = 0; cell < board->n_cells; cell++)
    if (!motley_board_is_settled (board, cell))
      lesson->placed_by[cell] = lesson->stages->len;
}

MotleyLesson *
motley_lesson_new (const MotleyBoard *board, GError **error)
{
  g_autoptr (MotleySyllabus) syllabus = motley_syllabus_new (board, error);
  g_autoptr (MotleyBoard) position = NULL;
  g_autoptr (MotleyLesson) lesson = NULL;

  if (syllabus == NULL)
    return NULL;

  lesson = g_new (MotleyLesson, 1);
  lesson->moves = motley_move_list_new (board->rules);
  lesson->stages = g_array_new (FALSE, FALSE, sizeof (MotleyLessonStage));
  lesson->placed_by = g_new0 (guint, board->n_cells);
  g_array_set_clear_func (lesson->stages, clear_stage);

  position = motley_board_copy (board);
  for (guint step = 0; step < syllabus->steps->len; step++)
    if (motley_syllabus_find_step (syllabus, position) == step)
      add_stage (lesson, syllabus, step, position);

  if (motley_board_is_solved (position))
    return g_steal_pointer (&lesson);
  g_set_error_literal (error, MOTLEY_ERROR, MOTLEY_ERROR_INTERNAL,
                       _ ("the solver found no answer, which is a fault in Motley"));
  return NULL;
}

void
motley_lesson_free (MotleyLesson *lesson)
{
  motley_move_list_unref (lesson->moves);
  g_array_unref (lesson->stages);
  g_free (lesson->placed_by);
  g_free (lesson);
}
