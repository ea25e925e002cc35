#include "config.h"

#include <glib/gi18n-lib.h>

#include "cli/boards.h"
#include "cli/output.h"
#include "formats/answer-reader.h"

static MotleyExit
verify_board (const MotleyBoard *board, MotleyAnswerReader *answers, gboolean more_follow)
{
  MotleyAnswerFlags flags = MOTLEY_ANSWER_DISCARD_MOVES | MOTLEY_ANSWER_UNTRANSLATED |
                            (more_follow ? MOTLEY_ANSWER_MORE_FOLLOW : 0);
  g_autoptr (GError) error = NULL;
  g_autoptr (MotleyAnswer) answer = motley_answer_reader_next (answers, board, flags, &error);

  if (error != NULL)
    return motley_report_error (error);
  if (answer->fault != NULL)
    return motley_print_format ("Wrong: %s\n", answer->fault) ? MOTLEY_EXIT_NEGATIVE
                                                              : MOTLEY_EXIT_ERROR;
  return motley_print_format ("Solved in %zu moves.\n", answer->n_legal) ? MOTLEY_EXIT_DONE
                                                                         : MOTLEY_EXIT_ERROR;
}

static MotleyExit
verify_all (MotleyBoards *boards, MotleyAnswerReader *answers)
{
  g_autoptr (MotleyBoard) next = motley_boards_next (boards);
  g_autoptr (GError) error = NULL;
  MotleyExit status = MOTLEY_EXIT_DONE;

  while (next != NULL && status != MOTLEY_EXIT_ERROR)
    {
      g_autoptr (MotleyBoard) board = next;

      next = motley_boards_next (boards);
      status = motley_exit_worse (
          status, verify_board (board, answers, next != NULL || boards->error != NULL));
    }
  if (status != MOTLEY_EXIT_ERROR && boards->error == NULL &&
      !motley_answer_reader_end (answers, &error))
    return motley_report_error (error);
  return status;
}

static MotleyExit
run (const MotleyOptions *options)
{
  const char *board_path = options->operands[0], *answer_path = options->operands[1];
  g_autofree char *name = motley_path_get_name (answer_path);
  g_autoptr (MotleyAnswerReader) answers = NULL;
  g_autoptr (GInputStream) stream = NULL;
  g_autoptr (GError) error = NULL;
  MotleyBoards boards;

  if (motley_path_is_stdin (board_path) && motley_path_is_stdin (answer_path))
    return motley_report_usage (&motley_verify_command,
                                _ ("the boards and the answers cannot both be standard input"));
  stream = motley_path_open (answer_path, &error);
  if (stream == NULL)
    return motley_report_error (error);

  answers = motley_answer_reader_new (stream, name, options->notation, NULL);
  boards = motley_boards_open (board_path, options, NULL);
  return motley_boards_finish (&boards, verify_all (&boards, answers));
}

const MotleyCommand motley_verify_command = {
  .name = "verify",
  /* Translators: two arguments, each the name of a file. */
  .operands = N_ ("BOARD ANSWER"),
  .summary = N_ ("Replay each answer on its board"),
  .example = "motley-cli solve cube.txt | motley-cli verify cube.txt -",
  .min_operands = 2,
  .max_operands = 2,
  .options = MOTLEY_OPTIONS_READ,
  .run = run,
};
