#include "config.h"

#include "cli/boards.h"

#include <errno.h>
#include <fcntl.h>
#include <gio/gunixinputstream.h>
#include <glib/gi18n-lib.h>
#include <glib/gstdio.h>

#include "cli/notes.h"
#include "cli/output.h"
#include "core/error.h"

#define MAX_LOADED_BYTES 100000000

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

GBytes *
motley_path_load (const char *path, GError **error)
{
  g_autoptr (GInputStream) stream = motley_path_open (path, error);
  g_autofree char *name = motley_path_get_name (path);
  g_autoptr (GByteArray) text = g_byte_array_new ();
  guint8 block[BUFSIZ];
  gssize length = 0;

  if (stream == NULL)
    return NULL;
  while (text->len <= MAX_LOADED_BYTES &&
         (length = g_input_stream_read (stream, block, sizeof block, NULL, error)) > 0)
    g_byte_array_append (text, block, length);
  if (length == 0)
    return g_byte_array_free_to_bytes (g_steal_pointer (&text));
  if (length > 0)
    g_set_error_literal (error, MOTLEY_ERROR, MOTLEY_ERROR_LIMIT,
                         _ ("this file is past the limit of 100 MB"));
  g_prefix_error (error, "%s: ", name);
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

static char *
advise (const MotleyBoards *boards, const MotleyNote *note)
{
  g_autofree char *advice = motley_note_to_advice (note);

  return g_strdup_printf ("%s:%" G_GUINT64_FORMAT ": %s", boards->name, note->line, advice);
}

static MotleySavedGame *
read_game (MotleyBoards *boards, char **notes)
{
  const MotleyNote *doubt;
  MotleySavedGame *game;
  MotleyNote *note;

  *notes = NULL;
  if (boards->error != NULL)
    return NULL;
  game = motley_reader_next (boards->reader, &boards->error);
  boards->line = motley_reader_get_line (boards->reader);

  if ((doubt = motley_reader_get_doubt (boards->reader)) != NULL)
    {
      g_free (boards->error->message);
      boards->error->message = advise (boards, doubt);
    }
  while ((note = motley_reader_pop_note (boards->reader)) != NULL)
    {
      g_autofree char *earlier = *notes;
      g_autofree char *advice = advise (boards, note);

      *notes = earlier != NULL ? g_strjoin ("\n", earlier, advice, NULL) : g_strdup (advice);
      motley_note_free (note);
    }
  return game;
}

/* Takes @game, which is nullable. */
static MotleyBoard *
take_position (MotleySavedGame *game)
{
  MotleyBoard *board = NULL;

  if (game != NULL)
    board =
        game->n_played > 0 ? motley_saved_game_dup_position (game) : g_steal_pointer (&game->start);
  motley_saved_game_free (game);
  return board;
}

MotleySavedGame *
motley_boards_next_game (MotleyBoards *boards)
{
  g_autofree char *notes = NULL;
  MotleySavedGame *game = read_game (boards, &notes);

  if (notes != NULL)
    motley_report ("%s", notes);
  return game;
}

MotleyBoard *
motley_boards_next (MotleyBoards *boards)
{
  return take_position (motley_boards_next_game (boards));
}

MotleyBoard *
motley_boards_read (MotleyBoards *boards, char **notes)
{
  return take_position (read_game (boards, notes));
}

void
motley_boards_report_at (const MotleyBoards *boards, guint64 line, const char *message)
{
  motley_report ("%s:%" G_GUINT64_FORMAT ": %s", boards->name, line, message);
}

void
motley_boards_report (const MotleyBoards *boards, const char *message)
{
  motley_boards_report_at (boards, boards->line, message);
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
