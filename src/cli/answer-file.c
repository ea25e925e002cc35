#include "config.h"

#include "cli/answer-file.h"

#include <glib/gi18n-lib.h>

#include "cli/output.h"

gboolean
motley_answer_file_open (MotleyAnswerFile *file,
                         const MotleyCommand *command,
                         const MotleyOptions *options,
                         MotleyAnswerFlags flags,
                         GCancellable *cancellable)
{
  const char *board_path = options->operands[0], *answer_path = options->operands[1];
  g_autoptr (GInputStream) stream = NULL;
  g_autoptr (GError) error = NULL;

  if (motley_path_is_stdin (board_path) && motley_path_is_stdin (answer_path))
    motley_report_usage (command, _ ("the boards and the answers cannot both be standard input"));
  else if ((stream = motley_path_open (answer_path, &error)) == NULL)
    motley_report_error (error);
  if (stream == NULL)
    return FALSE;

  *file = (MotleyAnswerFile){ .name = motley_path_get_name (answer_path), .flags = flags };
  file->reader = motley_answer_reader_new (stream, file->name, options->notation, cancellable);
  file->boards = motley_boards_open (board_path, options, cancellable);
  return TRUE;
}

gboolean
motley_answer_file_next (MotleyAnswerFile *file)
{
  MotleyBoards *boards = &file->boards;
  MotleyAnswerFlags flags = file->flags;

  if (file->board == NULL)
    file->next = motley_boards_next (boards);
  if (file->next == NULL)
    {
      if (boards->error == NULL)
        motley_answer_reader_end (file->reader, &file->error);
      return FALSE;
    }

  motley_board_free (file->board);
  file->board = file->next;
  file->line = boards->line;
  file->next = motley_boards_next (boards);
  if (file->next != NULL || boards->error != NULL)
    flags |= MOTLEY_ANSWER_MORE_FOLLOW;

  motley_answer_free (file->answer);
  file->answer = motley_answer_reader_next (file->reader, file->board, flags, &file->error);
  return file->answer != NULL;
}

static const char *
find_hint (const MotleyAnswer *answer)
{
  if (answer->as_gap != MOTLEY_AS_GAP_NO_BETTER)
    /* Translators: leave “--moves gap” as it is. */
    return _ ("if the letters are the way the gap goes, give --moves gap");
  if (answer->result == MOTLEY_ANSWER_RIGHTLY_UNSOLVABLE)
    /* Translators: leave --verdicts as it is. */
    return _ ("to count “unsolvable” as a right answer, give --verdicts");
  return NULL;
}

void
motley_answer_file_hint (MotleyAnswerFile *file)
{
  const char *hint = find_hint (file->answer);

  if (hint == NULL || hint == file->hint)
    return;
  file->hint = hint;
  motley_report ("%s: %s", file->name, hint);
}

MotleyExit
motley_answer_file_finish (MotleyAnswerFile *file, MotleyExit status)
{
  if (file->error != NULL)
    status = motley_exit_worse (status, motley_report_error (file->error));
  g_clear_error (&file->error);
  motley_answer_free (file->answer);
  motley_answer_reader_free (file->reader);
  motley_board_free (file->board);
  motley_board_free (file->next);
  g_free (file->name);
  return motley_boards_finish (&file->boards, status);
}
