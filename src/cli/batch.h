#pragma once

#include "cli/boards.h"
#include "cli/progress.h"

/* Solves the boards of a file and hands them over in order. Easy boards are solved side by side,
 * one to a core, and a hard one has every core to itself. */
typedef struct MotleyBatch MotleyBatch;

/* One board, and what came of it. */
typedef struct
{
  MotleyBoard *board;
  guint64 line;

  MotleyOutcome outcome;
  MotleySolution *best;
  MotleyShortfall shortfall;
  GError *error;
} MotleyBatchResult;

/* Borrows all four. @cancellable is the one that @boards was opened with. */
MotleyBatch *motley_batch_new (MotleyBoards *boards,
                               const MotleyBudget *budget,
                               MotleyProgressLine *progress,
                               GCancellable *cancellable);

/* Cancels @cancellable if any board is left, since a thread may be waiting to read it. */
void motley_batch_free (MotleyBatch *batch);

/* The next result, which lasts until the next call. NULL at the end, once. The reader's notes on
 * the board are reported first. */
const MotleyBatchResult *motley_batch_next (MotleyBatch *batch);
