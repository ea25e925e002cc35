#pragma once

#include <gio/gio.h>

typedef struct
{
  char *out;
  char *err;
  int status;
} TestRun;

/* Calls g_test_run() with a scratch folder, and with motley-cli on the PATH. */
int test_shell_run_all (void);

/* Runs @script with bash in the scratch folder. A pipeline fails if any part of it does. */
TestRun *test_run (const char *script);

/* Runs @script with a terminal as its standard error, and presses Ctrl+C once that shows @cue.
 * Standard output is not kept. */
TestRun *test_run_interrupted (const char *script, const char *cue);
void test_run_free (TestRun *run);

/* @err is a part of the expected standard error, or "" if that must be empty. */
void test_assert_run (const char *script, int status, const char *out, const char *err);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TestRun, test_run_free)
