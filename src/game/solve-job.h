#pragma once

#include "game/job.h"
#include "solve/solve.h"

/* One run of the solver, on its own copy of the board. Time passing counts as news. */
#define MOTLEY_TYPE_SOLVE_JOB (motley_solve_job_get_type ())
G_DECLARE_FINAL_TYPE (MotleySolveJob, motley_solve_job, MOTLEY, SOLVE_JOB, MotleyJob)

/* Starts at once. @known is NULL or a solution of @board to improve on. */
MotleySolveJob *
motley_solve_job_new (const MotleyBoard *board, const MotleyBudget *budget, MotleySolution *known);

double motley_solve_job_get_seconds (MotleySolveJob *self);

/* Valid until the next ::changed. */
const MotleyProgress *motley_solve_job_get_progress (MotleySolveJob *self);

/* The answer that begins with the openings, which a shorter one need not. NULL at first. */
MotleySolution *motley_solve_job_get_first_answer (MotleySolveJob *self);
