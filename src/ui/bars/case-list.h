#pragma once

#include <gtk/gtk.h>

#include "game/case-solver.h"

/* The boards of a file, with their verdicts and results, and Solve All. */
#define MOTLEY_TYPE_CASE_LIST (motley_case_list_get_type ())
G_DECLARE_FINAL_TYPE (MotleyCaseList, motley_case_list, MOTLEY, CASE_LIST, GtkBox)

GtkWidget *motley_case_list_new (MotleyWorkspace *workspace, MotleyCaseSolver *solver);
