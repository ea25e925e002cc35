#pragma once

#include "game/workspace.h"

/* Solve All: solves the cases of a workspace's document in the background. It goes on through a
 * restart or an edit of one case, and stops when another file's cases are current.
 *
 * :running is read-only.
 *
 * ::failed (const GError *error): it has ended, and left a case unsolved. */
#define MOTLEY_TYPE_CASE_SOLVER (motley_case_solver_get_type ())
G_DECLARE_FINAL_TYPE (MotleyCaseSolver, motley_case_solver, MOTLEY, CASE_SOLVER, GObject)

MotleyCaseSolver *motley_case_solver_new (MotleyWorkspace *workspace);

/* Cases that have a solution already are left alone. */
void motley_case_solver_start (MotleyCaseSolver *self);
void motley_case_solver_stop (MotleyCaseSolver *self);
gboolean motley_case_solver_is_running (MotleyCaseSolver *self);
