#pragma once

#include "game/document.h"

/* Solves, on worker threads, the cases of a document that can be solved and have no solution yet,
 * and gives the document each answer. Dropping the job stops it.
 *
 * ::changed: several times a second, and once more at the end. */
#define MOTLEY_TYPE_BATCH_JOB (motley_batch_job_get_type ())
G_DECLARE_FINAL_TYPE (MotleyBatchJob, motley_batch_job, MOTLEY, BATCH_JOB, GObject)

/* Starts at once. */
MotleyBatchJob *motley_batch_job_new (MotleyDocument *document);

gboolean motley_batch_job_is_running (MotleyBatchJob *self);

/* Why the first case that got no answer got none, or NULL. */
const GError *motley_batch_job_get_error (MotleyBatchJob *self);

/* Blocks until every worker has returned, so that none outlives the program. */
void motley_batch_job_wait_for_all (void);
