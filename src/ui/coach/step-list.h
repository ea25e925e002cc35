#pragma once

#include <gtk/gtk.h>

#include "solve/teach/syllabus.h"

/* A syllabus's steps, ticked off as far as the one in hand. Of a long list it shows those near. */
#define MOTLEY_TYPE_STEP_LIST (motley_step_list_get_type ())
G_DECLARE_FINAL_TYPE (MotleyStepList, motley_step_list, MOTLEY, STEP_LIST, GtkBox)

void motley_step_list_show (MotleyStepList *self, const MotleySyllabus *syllabus, guint current);
