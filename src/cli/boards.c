#include "config.h"

#include "cli/boards.h"

#include <errno.h>
#include <fcntl.h>
#include <gio/gunixinputstream.h>
#include <glib/gstdio.h>

#include "cli/output.h"

gboolean
motley_path_is_stdin (const char *path)
{
  return path == NULL || g_str_equal (path, "-");
}

char *
motley_path_get_name (const char *path)
{
  return motley_path_is_stdin (path) ? g_strdup ("<stdin>") : g_filename_display_name (path);
}

GInputStream *
motley_path_open (const char *path, GError **error)
{
  g_autofree char *name = motley_path_get_name (path);
  int fd, fault = EISDIR;

  if (motley_path_is_stdin (path))
    return g_unix_input_stream_new (STDIN_FILENO, FALSE);
  if (!g_file_test (path, G_FILE_TEST_IS_DIR))
    {
      fd = g_open (path, O_RDONLY | O_CLOEXEC, 0);
      if (fd >= 0)
        return g_unix_input_stream_new (fd, TRUE);
      fault = errno;
    }
  g_set_error (error, G_IO_ERROR, g_io_error_from_errno (fault), "%s: %s", name,
               g_strerror (fault));
  return NULL;
}

MotleyBoards
motley_boards_open (const char *path, const MotleyOptions *options, GCancellable *cancellable)
{
  MotleyBoards boards = { .name = motley_path_get_name (path) };
  g_autoptr (GInputStream) stream = motley_path_open (path, &boards.error);

  if (stream != NULL)
    boards.reader = motley_reader_new (stream, boards.name, &options->read, cancellable);
  return boards;
}

MotleySavedGame *
motley_boards_next_game (MotleyBoards *boards)
{
  g_autofree char *note = NULL;
  MotleySavedGame *game;

  if (boards->error != NULL)
    return NULL;
  game = motley_reader_next (boards->reader, &boards->error);
  note = motley_reader_take_note (boards->reader);
  if (note != NULL)
    motley_report ("%s", note);
  return game;
}

MotleyBoard *
motley_boards_next (MotleyBoards *boards)
{
  g_autoptr (MotleySavedGame) game = motley_boards_next_game (boards);

  if (game == NULL)
    return NULL;
  return game->n_played > 0 ? motley_saved_game_dup_position (game)
                            : g_steal_pointer (&game->start);
}

void
motley_boards_report (const MotleyBoards *boards, const char *message)
{
  motley_report ("%s:%" G_GUINT64_FORMAT ": %s", boards->name,
                 motley_reader_get_line (boards->reader), message);
}

MotleyExit
motley_boards_finish (MotleyBoards *boards, MotleyExit status)
{
  if (boards->error != NULL)
    status = motley_exit_worse (status, motley_report_error (boards->error));
  g_clear_error (&boards->error);
  g_clear_pointer (&boards->reader, motley_reader_free);
  g_clear_pointer (&boards->name, g_free);
  return status;
}
