#pragma once

#include "cli/command.h"
#include "formats/answer.h"

/* A file named on the command line, where NULL and "-" mean standard input. */
gboolean motley_path_is_stdin (const char *path);
char *motley_path_get_name (const char *path);
GInputStream *motley_path_open (const char *path, GError **error);
GBytes *motley_path_load (const char *path, GError **error);

/* The games of such a file, one at a time. */
typedef struct
{
  char *name;
  MotleyReader *reader; /* NULL if the file could not be opened */
  guint64 line;         /* of the latest board */
  GError *error;
} MotleyBoards;

/* Failure is kept for motley_boards_finish(). @cancellable is nullable. */
MotleyBoards
motley_boards_open (const char *path, const MotleyOptions *options, GCancellable *cancellable);

/* NULL at the end or after an error. Notes go to standard error. */
MotleySavedGame *motley_boards_next_game (MotleyBoards *boards);

/* The next game's current position. */
MotleyBoard *motley_boards_next (MotleyBoards *boards);

/* The same, but the notes are left to the caller: *@notes is NULL, or their lines. */
MotleyBoard *motley_boards_read (MotleyBoards *boards, char **notes);

/* Reports @message as being about the latest board, or the one at @line. */
void motley_boards_report (const MotleyBoards *boards, const char *message);
void motley_boards_report_at (const MotleyBoards *boards, guint64 line, const char *message);

/* Frees @boards, reports its error if it has one, and returns the status to end with. */
MotleyExit motley_boards_finish (MotleyBoards *boards, MotleyExit status);
