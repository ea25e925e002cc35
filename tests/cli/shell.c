#include "shell.h"

#include <sys/wait.h>

static char *scratch;

int
test_shell_run_all (void)
{
  g_autofree char *folder = g_path_get_dirname (MOTLEY_CLI);
  g_autofree char *path = g_strconcat (folder, ":", g_getenv ("PATH"), NULL);
  int status;

  scratch = g_dir_make_tmp ("motley-test-XXXXXX", NULL);
  g_assert_nonnull (scratch);
  g_setenv ("PATH", path, TRUE);
  g_setenv ("XDG_CACHE_HOME", scratch, TRUE);

  status = g_test_run ();
  g_spawn_sync (NULL, (char *[]){ "rm", "-r", scratch, NULL }, NULL, G_SPAWN_SEARCH_PATH, NULL,
                NULL, NULL, NULL, NULL, NULL);
  g_clear_pointer (&scratch, g_free);
  return status;
}

TestRun *
test_run (const char *script)
{
  const char *argv[] = { "bash", "-o", "pipefail", "-c", script, NULL };
  g_autoptr (GError) error = NULL;
  TestRun *run = g_new (TestRun, 1);
  int status;

  g_test_message ("$ %s", script);
  g_spawn_sync (scratch, (char **) argv, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL, &run->out,
                &run->err, &status, &error);
  g_assert_no_error (error);
  g_assert_true (WIFEXITED (status));
  run->status = WEXITSTATUS (status);
  return run;
}

void
test_run_free (TestRun *run)
{
  g_free (run->out);
  g_free (run->err);
  g_free (run);
}

void
test_assert_run (const char *script, int status, const char *out, const char *err)
{
  g_autoptr (TestRun) run = test_run (script);

  if (*err == '\0' || strstr (run->err, err) == NULL)
    g_assert_cmpstr (run->err, ==, err);
  g_assert_cmpstr (run->out, ==, out);
  g_assert_cmpint (run->status, ==, status);
}
