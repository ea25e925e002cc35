#include "shell.h"

#include <fcntl.h>
#include <gio/gio.h>
#include <poll.h>
#include <sys/wait.h>

#define PATIENCE_MS 120000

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

/* Reads until @text holds @cue or, if that is NULL, until the other side is closed. */
static void
read_terminal (int terminal, GString *text, const char *cue)
{
  while (cue == NULL || strstr (text->str, cue) == NULL)
    {
      char bytes[256];
      gssize n_read;

      if (poll (&(struct pollfd){ .fd = terminal, .events = POLLIN }, 1, PATIENCE_MS) != 1)
        g_error ("the program fell silent after “%s”", text->str);
      n_read = read (terminal, bytes, sizeof bytes);
      if (n_read <= 0)
        break;
      g_string_append_len (text, bytes, n_read);
    }
}

TestRun *
test_run_interrupted (const char *script, const char *cue)
{
  g_autoptr (GSubprocessLauncher) launcher = g_subprocess_launcher_new (G_SUBPROCESS_FLAGS_NONE);
  g_autoptr (GSubprocess) process = NULL;
  int terminal = posix_openpt (O_RDWR | O_NOCTTY | O_CLOEXEC);
  GString *shown = g_string_new (NULL);
  TestRun *run = g_new0 (TestRun, 1);

  g_assert_no_errno (unlockpt (terminal));
  g_subprocess_launcher_take_stderr_fd (launcher, open (ptsname (terminal), O_WRONLY | O_NOCTTY));
  g_subprocess_launcher_set_cwd (launcher, scratch);
  g_subprocess_launcher_setenv (launcher, "TERM", "xterm", TRUE);
  process = g_subprocess_launcher_spawn (launcher, NULL, "bash", "-c", script, NULL);
  g_subprocess_launcher_close (launcher);

  read_terminal (terminal, shown, cue);
  g_subprocess_send_signal (process, SIGINT);
  read_terminal (terminal, shown, NULL);
  g_assert_true (g_subprocess_wait (process, NULL, NULL));
  close (terminal);

  run->err = g_string_free (shown, FALSE);
  run->status = g_subprocess_get_exit_status (process);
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
