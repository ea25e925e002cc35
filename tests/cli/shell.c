#include "shell.h"

#include <sys/wait.h>

void
test_shell_init (int *argc, char ***argv)
{
  g_autofree char *folder = g_path_get_dirname (MOTLEY_CLI);
  g_autofree char *path = g_strconcat (folder, ":", g_getenv ("PATH"), NULL);

  g_setenv ("PATH", path, TRUE);
  g_test_init (argc, argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
}

TestRun *
test_run (const char *script)
{
  const char *argv[] = { "bash", "-o", "pipefail", "-c", script, NULL };
  g_auto (GStrv) environment =
      g_environ_setenv (g_get_environ (), "XDG_CACHE_HOME", g_get_user_cache_dir (), TRUE);
  g_autoptr (GError) error = NULL;
  TestRun *run = g_new (TestRun, 1);
  int status;

  g_test_message ("$ %s", script);
  g_mkdir_with_parents (g_get_home_dir (), 0700);
  g_spawn_sync (g_get_home_dir (), (char **) argv, environment, G_SPAWN_SEARCH_PATH, NULL, NULL,
                &run->out, &run->err, &status, &error);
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
