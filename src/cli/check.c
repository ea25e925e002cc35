#include "config.h"

#include <glib/gi18n-lib.h>

#include "cli/answers.h"
#include "cli/boards.h"
#include "cli/output.h"

static gboolean
check_board (const MotleyBoard *board, const MotleyOptions *options)
{
  g_autofree char *reason = NULL;
  MotleyVerdict verdict;

  if (options->json)
    {
      motley_print_json_verdict (board);
      return motley_print_json_end (board);
    }
  verdict = motley_verdict_judge (board);
  if (options->explain)
    reason = motley_verdict_describe (&verdict, board);
  return motley_print (verdict.solvable ? MOTLEY_SOLVABLE_LINE : MOTLEY_UNSOLVABLE_LINE) &&
         (reason == NULL || motley_print_format ("%s\n", reason));
}

static MotleyExit
run (const MotleyOptions *options)
{
  MotleyBoards boards = motley_boards_open (options->operands[0], options, NULL);

  for (gboolean printed = TRUE; printed;)
    {
      g_autoptr (MotleyBoard) board = motley_boards_next (&boards);

      printed = board != NULL && check_board (board, options);
    }
  return motley_boards_finish (&boards, MOTLEY_EXIT_DONE);
}

const MotleyCommand motley_check_command = {
  .name = "check",
  .operands = N_ ("[FILE]"),
  .summary = N_ ("Say whether each board can be solved"),
  .example = "echo '1 2 3/4 5 6/8 7 0' | motley-cli check --explain",
  .max_operands = 1,
  .options = MOTLEY_OPTIONS_READ | MOTLEY_OPTIONS_JSON | MOTLEY_OPTIONS_CHECK,
  .run = run,
};
