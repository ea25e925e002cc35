#include "game/hint-course.h"

void
motley_hint_course_set (MotleyHintCourse *course, MotleyMoveList *moves, gsize position)
{
  g_autoptr (MotleyMoveList) earlier = course->moves;

  *course = (MotleyHintCourse){ motley_move_list_ref (moves), position };
}

void
motley_hint_course_clear (MotleyHintCourse *course)
{
  g_clear_pointer (&course->moves, motley_move_list_unref);
  course->position = 0;
}

void
motley_hint_course_follow (MotleyHintCourse *course, const MotleyRules *rules, MotleyRun run)
{
  MotleyMove inverse = motley_rules_invert (rules, run.move);
  MotleyMove next;

  if (run.count == 0)
    motley_hint_course_clear (course);
  for (guint i = 0; i < run.count; i++)
    if (motley_hint_course_peek (course, &next) && next == run.move)
      course->position++;
    else if (course->position > 0 &&
             motley_move_list_get (course->moves, course->position - 1) == inverse)
      course->position--;
    else
      motley_hint_course_clear (course);
}

gboolean
motley_hint_course_peek (const MotleyHintCourse *course, MotleyMove *move)
{
  if (course->moves == NULL || course->position == motley_move_list_get_length (course->moves))
    return FALSE;
  *move = motley_move_list_get (course->moves, course->position);
  return TRUE;
}
