#pragma once

#include "solve/deadline.h"
#include "solve/solve.h"

/* What the methods share during one solve: the board, the budget, the best answer and the lower
 * bound. Every function but new and free may be called from any thread. */
typedef struct MotleySearch MotleySearch;

/* A family's solver. */
typedef struct
{
  /* Nullable. Fails if the board is too much to attempt. */
  gboolean (*check_limit) (const MotleyBoard *board, GError **error);

  /* Nullable. The bytes without which there can be no first answer. */
  gsize (*get_least_memory) (const MotleyBoard *board);

  /* Whether the default budget goes on to a proof for boards of this shape. */
  gboolean (*proves_by_default) (const MotleyShape *shape);

  /* Offers answers and raises the bound until told to stop, or until nothing is left to try. The
   * board is solvable and unsolved. */
  void (*run) (MotleySearch *search);
} MotleySolver;

/* Borrows @board and @cancellable. @budget is taken as it stands: untimed means no deadline.
 *
 * A search with an effort runs on one thread and on the work clock, so it repeats exactly as long
 * as its methods count their work and decide nothing by the time or by what earlier solves left. */
MotleySearch *motley_search_new (const MotleyBoard *board,
                                 const MotleyBudget *budget,
                                 GCancellable *cancellable,
                                 MotleyProgressFunc progress_func,
                                 gpointer user_data);
void motley_search_free (MotleySearch *search);

/* Relabelled: a k-Square's goal is its tiles in order, and a sliding board's is its tiles in order
 * round the gap's home, which may be any cell. */
const MotleyBoard *motley_search_get_board (MotleySearch *search);

guint motley_search_get_n_threads (MotleySearch *search);
gboolean motley_search_wants_proof (MotleySearch *search);

/* The bytes that the methods may hold at once, tables included: the budget's, or fewer if the
 * system has no more to give. */
gsize motley_search_get_memory (MotleySearch *search);

/* For a method that did less because an allocation failed. */
void motley_search_report_no_memory (MotleySearch *search);

/* Whether the search is bounded by effort, and must repeat exactly. */
gboolean motley_search_repeats (MotleySearch *search);

/* For making tables, whose content is the same however they are made: a search that uses real time
 * and every thread, shows its progress as this one's, and stops when the user's wait must end. */
MotleySearch *motley_search_new_aside (MotleySearch *search);

/* The names of the tables that a repeating search has paid for. */
GHashTable *motley_search_get_paid_tables (MotleySearch *search);

/* Negative once the deadline has passed, and infinite without one. */
double motley_search_get_seconds_left (MotleySearch *search);

/* A deadline on the search's clock, in @seconds or at the search's own end if that is sooner. */
MotleyDeadline motley_search_allow (MotleySearch *search, double seconds);

/* TRUE on a cancel, on a proof, and past the deadline once there is an answer. It reads the clock,
 * so ask every few thousand nodes. */
gboolean motley_search_should_stop (MotleySearch *search);

/* Replays @moves and keeps a reference if they are the shortest answer so far, which it returns. */
gboolean motley_search_offer (MotleySearch *search, MotleyMoveList *moves);

/* Publishes the moves that the first answer is bound to begin with, for those who cannot wait. They
 * extend any earlier opening. It keeps a reference, so @moves must not change afterwards. */
void motley_search_offer_opening (MotleySearch *search, MotleyMoveList *moves);

/* G_MAXUINT64 before the first answer. */
guint64 motley_search_get_best_length (MotleySearch *search);

/* A new reference, or NULL before the first answer. */
MotleySolution *motley_search_dup_best (MotleySearch *search);

/* Records a proof that no answer is shorter than @bound. */
void motley_search_raise_bound (MotleySearch *search, guint64 bound);
guint64 motley_search_get_bound (MotleySearch *search);

void motley_search_report (MotleySearch *search, MotleyPhase phase, double fraction);

/* Calls @work once on each of the search's threads, the caller's being number 0, and waits. */
typedef void (*MotleyWorkFunc) (guint thread, gpointer data);
void motley_search_run_parallel (MotleySearch *search, MotleyWorkFunc work, gpointer data);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MotleySearch, motley_search_free)
