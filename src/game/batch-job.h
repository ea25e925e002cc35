#pragma once

#include "game/document.h"
#include "game/job.h"

/* Solves the cases of a document that can be solved and have no solution yet, and gives the
 * document each answer. Its error is that of the first case that got none. */
#define MOTLEY_TYPE_BATCH_JOB (motley_batch_job_get_type ())
G_DECLARE_FINAL_TYPE (MotleyBatchJob, motley_batch_job, MOTLEY, BATCH_JOB, MotleyJob)

/* Starts at once. */
MotleyBatchJob *motley_batch_job_new (MotleyDocument *document);
