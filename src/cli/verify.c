#include "config.h"

#include <glib/gi18n-lib.h>

#include "cli/answers.h"
#include "cli/boards.h"
#include "cli/output.h"
#include "formats/answer-reader.h"

typedef struct
{
  const MotleyOptions *options;
  MotleyAnswerReader *answers;
  const char *name;
  const char *hint; /* the last one given */
} Verification;

static MotleyExit
verify_board (Verification *verification, const MotleyBoard *board, gboolean more_follow)
{
  MotleyAnswerFlags flags = MOTLEY_ANSWER_DISCARD_MOVES | MOTLEY_ANSWER_UNTRANSLATED |
                            (more_follow ? MOTLEY_ANSWER_MORE_FOLLOW : 0);
  g_autoptr (GError) error = NULL;
  g_autoptr (MotleyAnswer) answer =
      motley_answer_reader_next (verification->answers, board, flags, &error);
  MotleyExit status = MOTLEY_EXIT_DONE;
  const char *hint = NULL;
  gboolean printed;

  if (answer == NULL)
    return motley_report_error (error);
  if (answer->result == MOTLEY_ANSWER_SOLVES)
    printed = motley_print_format ("Solved in %zu moves.\n", answer->n_legal);
  else if (answer->result == MOTLEY_ANSWER_RIGHTLY_UNSOLVABLE && verification->options->verdicts)
    printed = motley_print ("Rightly unsolvable.\n");
  else
    {
      printed = motley_print_format ("Wrong: %s\n", answer->fault);
      hint = motley_answer_get_hint (answer);
      status = MOTLEY_EXIT_NEGATIVE;
    }

  if (hint != NULL && hint != verification->hint)
    motley_report ("%s: %s", verification->name, verification->hint = hint);
  return printed ? status : MOTLEY_EXIT_ERROR;
}

static MotleyExit
verify_all (Verification *verification, MotleyBoards *boards)
{
  g_autoptr (MotleyBoard) next = motley_boards_next (boards);
  g_autoptr (GError) error = NULL;
  MotleyExit status = MOTLEY_EXIT_DONE;

  while (next != NULL && status != MOTLEY_EXIT_ERROR)
    {
      g_autoptr (MotleyBoard) board = next;

      next = motley_boards_next (boards);
      status = motley_exit_worse (
          status, verify_board (verification, board, next != NULL || boards->error != NULL));
    }
  if (status != MOTLEY_EXIT_ERROR && boards->error == NULL &&
      !motley_answer_reader_end (verification->answers, &error))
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
  return motley_boards_finish (
      &boards, verify_all (&(Verification){ options, answers, .name = name }, &boards));
}

const MotleyCommand motley_verify_command = {
  .name = "verify",
  /* Translators: two arguments, each the name of a file. */
  .operands = N_ ("BOARD ANSWER"),
  .summary = N_ ("Replay each answer on its board"),
  .example = "motley-cli solve cube.txt | motley-cli verify cube.txt -",
  .min_operands = 2,
  .max_operands = 2,
  .options = MOTLEY_OPTIONS_READ | MOTLEY_OPTIONS_MOVES | MOTLEY_OPTIONS_VERIFY,
  .run = run,
};
