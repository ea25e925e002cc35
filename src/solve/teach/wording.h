#pragma once

#include "solve/teach/syllabus.h"

/* What is said about the by-hand methods. All of it is translated. */

/* "One tile". */
const char *motley_step_kind_get_name (MotleyStepKind kind);

/* "Bring 1 home". */
char *motley_step_get_title (const MotleySyllabus *syllabus, guint index);

/* What to do now, in a few words: "Park 3 in the home of 4". */
char *motley_leg_get_aim (const MotleySyllabus *syllabus, guint step, const MotleyLeg *leg);

/* Why, or how, in one sentence. */
char *motley_leg_get_reason (const MotleySyllabus *syllabus, guint step, const MotleyLeg *leg);
