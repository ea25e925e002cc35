#pragma once

#include "cli/command.h"

/* Results, for standard output. Once a write has failed these return FALSE and write no more. */
gboolean motley_print (const char *text);
gboolean motley_print_format (const char *format, ...) G_GNUC_PRINTF (1, 2);
gboolean motley_flush (void);

/* Writes @text and empties it. */
gboolean motley_print_and_clear (GString *text);

/* Flushes, and returns @status unless some output was lost, which it reports. */
MotleyExit motley_finish_output (MotleyExit status);

/* A line for standard error, after the results so far. */
void motley_report (const char *format, ...) G_GNUC_PRINTF (1, 2);

/* Reports a message that names its place, and returns the status that it calls for. */
MotleyExit motley_report_error (const GError *error);

/* Reports a wrong command line, and where to find help. @command is nullable. */
MotleyExit motley_report_usage (const MotleyCommand *command, const char *message);

/* Whether no further board should be read. */
gboolean motley_exit_is_final (MotleyExit status);

/* The status that outranks the other. */
MotleyExit motley_exit_worse (MotleyExit a, MotleyExit b);
