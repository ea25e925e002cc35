#pragma once

#include "solve/solve.h"

/* One run of the solver on a worker thread. The worker has its own copy of the board and leaves
 * its news in a one-slot mailbox; dropping the job cancels it and silences it for good.
 *
 * ::changed: there is news, about ten times a second and once more at the end. */
#define MOTLEY_TYPE_SOLVE_JOB (motley_solve_job_get_type ())
G_DECLARE_FINAL_TYPE (MotleySolveJob, motley_solve_job, MOTLEY, SOLVE_JOB, GObject)

/* Starts at once. @known is NULL or a solution of @board to improve on. */
MotleySolveJob *
motley_solve_job_new (const MotleyBoard *board, const MotleyBudget *budget, MotleySolution *known);

/* Ends the search soon, keeping its best answer. */
void motley_solve_job_stop (MotleySolveJob *self);

gboolean motley_solve_job_is_running (MotleySolveJob *self);
double motley_solve_job_get_seconds (MotleySolveJob *self);

/* Valid until the next ::changed. */
const MotleyProgress *motley_solve_job_get_progress (MotleySolveJob *self);

/* The answer that begins with the openings, which a shorter one need not; NULL until it is found.
 */
MotleySolution *motley_solve_job_get_first_answer (MotleySolveJob *self);

/* Why a job that has ended failed, or NULL. */
const GError *motley_solve_job_get_error (MotleySolveJob *self);

/* Blocks until every worker has returned, so that none outlives the program. */
void motley_solve_job_wait_for_all (void);
