#pragma once

#include "solve/solve.h"

/* What the solver benchmarks share. They run in a private cache folder, so the user's is safe. */

typedef struct
{
  double seconds;      /* wall time */
  double first_answer; /* seconds until it came; in this process only */
  double megabytes;    /* peak resident memory, in millions of bytes; of another process only */
  guint64 length, lower_bound;
} BenchRun;

typedef struct
{
  GPtrArray *boards; /* of MotleyBoard */
  GArray *lengths;   /* of guint64: the known shortest, if read from a file */
} BenchBoards;

/* Reads the options: --cli, --data, --other, --only, and any @extra ones. Call it first. */
void bench_init (int argc, char **argv, const GOptionEntry *extra);

/* Cleans up and returns the exit status. A missed target is reported, and fails nothing. */
int bench_finish (void);

/* Prints a heading, or returns FALSE if --only leaves this section out. */
gboolean bench_section (const char *name, const char *title);

/* Print a figure beside its target, or alone. */
void bench_at_most (double figure, double target, const char *unit, const char *format, ...)
    G_GNUC_PRINTF (4, 5);
void bench_at_least (double figure, double target, const char *unit, const char *format, ...)
    G_GNUC_PRINTF (4, 5);
void bench_note (double figure, const char *unit, const char *format, ...) G_GNUC_PRINTF (3, 4);

/* @count seeded boards of a plain @header, @depth moves from the goal or MOTLEY_SCRAMBLE_UNIFORM.
 */
BenchBoards *bench_deal (const char *header, guint count, gint64 depth);

/* The boards of @header in @path: lines of the cells and the shortest length, with k first for a
 * k-Square. Other lines are skipped. */
BenchBoards *bench_read (const char *header, const char *path);
void bench_boards_free (BenchBoards *boards);

/* The --data option, or NULL. */
const char *bench_get_data (void);

/* Empties the table cache, on disk and in this process. Any run warms it. */
void bench_empty_cache (void);

/* Calls motley_solve(). */
BenchRun bench_solve (const MotleyBoard *board, const MotleyBudget *budget);

/* Cancels a solve after @delay seconds, and returns how many more it took to stop. */
double bench_cancel (const MotleyBoard *board, const MotleyBudget *budget, double delay);

/* One run of "motley-cli solve @options" on @count boards from @first. Lengths and bounds are
 * summed, and a proven length is checked against the known one. */
BenchRun bench_run_cli (const char *options, const BenchBoards *boards, guint first, guint count);

/* Runs the --other command with a board on its standard input: SOPC013's form for a k-Square, and
 * one line of cells otherwise. The length is the first number printed. FALSE without --other. */
gboolean bench_run_other (const MotleyBoard *board, BenchRun *run);

/* Sorts @values. */
double bench_median (double *values, guint count);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (BenchBoards, bench_boards_free)
