#pragma once

#include "game/game.h"

/* The answer or opening that hints follow, so that each goes on from the last without a new search.
 * All zeroes is no course. */
typedef struct
{
  MotleyMoveList *moves;
  gsize position; /* the game stands after this many of them */
} MotleyHintCourse;

void motley_hint_course_set (MotleyHintCourse *course, MotleyMoveList *moves, gsize position);
void motley_hint_course_clear (MotleyHintCourse *course);

/* Goes on or back with a @run that the player made. One that leaves the course clears it. */
void motley_hint_course_follow (MotleyHintCourse *course, const MotleyRules *rules, MotleyRun run);

/* The next move, if there is one. */
gboolean motley_hint_course_peek (const MotleyHintCourse *course, MotleyMove *move);
