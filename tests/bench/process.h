#pragma once

#include "harness.h"

/* A child's peak memory starts at its parent's, and a benchmark holds large boards and tables. So a
 * fresh copy of the benchmark starts each command and measures it. This plays that part, and exits,
 * if the arguments ask for it. */
void bench_process_serve (int argc, char **argv);

/* Runs @command with @input, using files in @folder. Returns its output, and resets @run to its
 * time and memory. */
char *bench_process_run (const char *command, const char *input, const char *folder, BenchRun *run);

G_NORETURN void bench_fail (const char *format, ...) G_GNUC_PRINTF (1, 2);
