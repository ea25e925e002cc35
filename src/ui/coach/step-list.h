#pragma once

#include <gtk/gtk.h>

#include "game/coach/coach.h"

/* A syllabus's steps from a little before the one in hand, with those that are done ticked off. */
#define MOTLEY_TYPE_STEP_LIST (motley_step_list_get_type ())
G_DECLARE_FINAL_TYPE (MotleyStepList, motley_step_list, MOTLEY, STEP_LIST, GtkBox)

void motley_step_list_show (MotleyStepList *self, const MotleySyllabus *syllabus, guint current);
