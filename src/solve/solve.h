#pragma once

#include <gio/gio.h>

#include "core/solution.h"

#define MOTLEY_DEFAULT_SECONDS 2.0
#define MOTLEY_DEFAULT_MEMORY ((gsize) 1 << 30)

/* How hard to try. All zeros is the default: prove the shortest answer where that is always quick,
 * and elsewhere give the best found in MOTLEY_DEFAULT_SECONDS. */
typedef struct
{
  gboolean timed;    /* whether @seconds applies */
  double seconds;    /* includes table building; a first answer is always finished */
  gboolean shortest; /* aim at a proof, and go on until there is one or the time ends */
  guint n_threads;   /* 0 for all the cores that the process may use */
  gsize memory;      /* in bytes; 0 for MOTLEY_DEFAULT_MEMORY */
  double effort;     /* if positive, a bound in work, about a second of one core each: the answer is
                      * then the same on every run, unless there is a shortfall */
} MotleyBudget;

typedef enum
{
  MOTLEY_PHASE_FIRST_ANSWER,
  MOTLEY_PHASE_BUILDING_TABLES,
  MOTLEY_PHASE_SHORTENING,
  MOTLEY_PHASE_PROVING,
} MotleyPhase;

/* Why a solve bounded by effort may not repeat, or any solve did less than its budget allows. */
typedef enum
{
  MOTLEY_SHORTFALL_TIME = 1 << 0,
  MOTLEY_SHORTFALL_MEMORY = 1 << 1,
} MotleyShortfall;

typedef struct
{
  MotleyPhase phase;
  double fraction;      /* of the phase, from 0 to 1; negative when unknown */
  guint64 lower_bound;  /* proven */
  MotleySolution *best; /* borrowed, and replayed already; NULL before the first answer */

  /* Borrowed, and legal. Until there is an answer, these are moves that the first one will begin
   * with: each opening extends the one before. Otherwise NULL. */
  MotleyMoveList *opening;

  MotleyShortfall shortfall; /* so far; a change is always reported */
} MotleyProgress;

/* Called on any of the solver's threads, but never on two at once. It must return quickly. */
typedef void (*MotleyProgressFunc) (const MotleyProgress *progress, gpointer user_data);

typedef enum
{
  MOTLEY_OUTCOME_SOLVED,      /* the answer is proven shortest */
  MOTLEY_OUTCOME_OUT_OF_TIME, /* there is an answer, but the time or effort gave no proof */
  MOTLEY_OUTCOME_CANCELLED,   /* there may be an answer */
  MOTLEY_OUTCOME_UNSOLVABLE,
  MOTLEY_OUTCOME_FAILED, /* the error is set */
} MotleyOutcome;

/* Fails with MOTLEY_ERROR_LIMIT if @board is past the solving limit. */
gboolean motley_solve_check_limit (const MotleyBoard *board, GError **error);

/* Whether the default budget goes on to a proof for boards of @shape. */
gboolean motley_solve_proves_by_default (const MotleyShape *shape);

/* Solves @board, blocking the calling thread. *@best is NULL or an earlier solution of the same
 * board to improve on; it is replaced by the best answer there is, which the caller unrefs. */
MotleyOutcome motley_solve (const MotleyBoard *board,
                            const MotleyBudget *budget,
                            MotleySolution **best,
                            GCancellable *cancellable,
                            MotleyProgressFunc progress_func,
                            gpointer user_data,
                            GError **error);
