#include "process.h"

#include <fcntl.h>
#include <glib/gstdio.h>
#include <spawn.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#define SERVE_OPTION "--measure"

static const char *own_path;

void
bench_fail (const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_printerr ("%s\n", g_strdup_vprintf (format, arguments));
  va_end (arguments);
  exit (EXIT_FAILURE);
}

static void
measure (const char *command, const char *input_path, const char *output_path)
{
  g_auto (GStrv) argv = NULL;
  posix_spawn_file_actions_t files;
  struct rusage usage;
  gint64 started_at;
  pid_t child;
  int status;

  if (!g_shell_parse_argv (command, NULL, &argv, NULL))
    bench_fail ("cannot read the command %s", command);
  posix_spawn_file_actions_init (&files);
  posix_spawn_file_actions_addopen (&files, STDIN_FILENO, input_path, O_RDONLY, 0);
  posix_spawn_file_actions_addopen (&files, STDOUT_FILENO, output_path,
                                    O_WRONLY | O_CREAT | O_TRUNC, 0600);
  posix_spawn_file_actions_addopen (&files, STDERR_FILENO, "/dev/null", O_WRONLY, 0);

  started_at = g_get_monotonic_time ();
  if (posix_spawnp (&child, argv[0], &files, NULL, argv, environ) != 0 ||
      wait4 (child, &status, 0, &usage) != child || !WIFEXITED (status))
    bench_fail ("%s did not run to its end", command);
  g_print ("%" G_GINT64_FORMAT " %ld\n", g_get_monotonic_time () - started_at, usage.ru_maxrss);
  posix_spawn_file_actions_destroy (&files);
}

void
bench_process_serve (int argc, char **argv)
{
  own_path = argv[0];
  if (argc == 5 && g_str_equal (argv[1], SERVE_OPTION))
    {
      measure (argv[2], argv[3], argv[4]);
      exit (EXIT_SUCCESS);
    }
}

char *
bench_process_run (const char *command, const char *input, const char *folder, BenchRun *run)
{
  g_autofree char *input_path = g_build_filename (folder, "input", NULL);
  g_autofree char *output_path = g_build_filename (folder, "output", NULL);
  const char *argv[] = { own_path, SERVE_OPTION, command, input_path, output_path, NULL };
  g_autoptr (GError) error = NULL;
  g_autofree char *report = NULL;
  char *output, *kibibytes;
  int status;

  if (!g_file_set_contents_full (input_path, input, -1, G_FILE_SET_CONTENTS_NONE, 0600, &error) ||
      !g_spawn_sync (NULL, (char **) argv, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL, &report, NULL,
                     &status, &error) ||
      !g_spawn_check_wait_status (status, &error) ||
      !g_file_get_contents (output_path, &output, NULL, &error))
    bench_fail ("%s", error->message);

  *run = (BenchRun){ .seconds = g_ascii_strtod (report, &kibibytes) / G_USEC_PER_SEC };
  run->megabytes = g_ascii_strtod (kibibytes, NULL) * 1024 / 1e6;
  g_unlink (input_path);
  return output;
}
