#include "config.h"

#include <glib/gi18n-lib.h>

#include "cli/answer-file.h"
#include "cli/output.h"

static MotleyExit
print_judgement (MotleyAnswerFile *file, const MotleyOptions *options)
{
  const MotleyAnswer *answer = file->answer;
  MotleyExit status = MOTLEY_EXIT_DONE;
  gboolean printed;

  if (answer->result == MOTLEY_ANSWER_SOLVES)
    printed = motley_print_format ("Solved in %zu moves.\n", answer->n_legal);
  else if (answer->result == MOTLEY_ANSWER_RIGHTLY_UNSOLVABLE && options->verdicts)
    printed = motley_print ("Rightly unsolvable.\n");
  else
    {
      printed = motley_print_format ("Wrong: %s\n", answer->fault);
      motley_answer_file_hint (file);
      status = MOTLEY_EXIT_NEGATIVE;
    }
  return printed ? status : MOTLEY_EXIT_ERROR;
}

static MotleyExit
run (const MotleyOptions *options)
{
  MotleyExit status = MOTLEY_EXIT_DONE;
  MotleyAnswerFile file;

  if (!motley_answer_file_open (&file, &motley_verify_command, options,
                                MOTLEY_ANSWER_DISCARD_MOVES | MOTLEY_ANSWER_UNTRANSLATED, NULL))
    return MOTLEY_EXIT_ERROR;
  while (!motley_exit_is_final (status) && motley_answer_file_next (&file))
    status = motley_exit_worse (status, print_judgement (&file, options));
  return motley_answer_file_finish (&file, status);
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
