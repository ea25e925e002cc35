#pragma once

#include <gio/gio.h>

typedef struct
{
  char *out;
  char *err;
  int status;
} TestRun;

/* Sets up GLib's tests, each with a folder of its own, and puts motley-cli on the PATH. */
void test_shell_init (int *argc, char ***argv);

/* Runs @script with bash in the test's folder. A pipeline fails if any part of it does. */
TestRun *test_run (const char *script);
void test_run_free (TestRun *run);

/* @err is a part of the expected standard error, or "" if that must be empty. */
void test_assert_run (const char *script, int status, const char *out, const char *err);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TestRun, test_run_free)
