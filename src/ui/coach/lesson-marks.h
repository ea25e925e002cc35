#pragma once

#include "game/coach/coach.h"
#include "ui/board/marks.h"

/* The tiles of the coach's aim, where they should go, and what must stay put; the next move too, if
 * it was asked for. NULL if the coach has no aim. */
GArray *motley_lesson_list_marks (MotleyCoach *coach);

/* What the next push does for the aim, in a translated sentence, or NULL if it needs none. */
char *motley_lesson_explain_push (MotleyCoach *coach);
