#include "config.h"

#include <glib/gi18n-lib.h>

#include "cli/answers.h"
#include "cli/batch.h"
#include "cli/interrupt.h"
#include "cli/output.h"
#include "cli/teach.h"

/* @solution is NULL for an unsolvable board. */
static void
print_result (const MotleyBoard *board,
              const MotleySolution *solution,
              const MotleyOptions *options)
{
  gsize length = solution != NULL ? motley_solution_get_length (solution) : 0;

  if (options->json)
    {
      motley_print_json_verdict (board);
      motley_print_json_solution (solution, options);
      motley_print_json_end (board);
    }
  else if (solution == NULL)
    motley_print (MOTLEY_UNSOLVABLE_LINE);
  else
    {
      motley_print_format ("%zu\n", length);
      motley_print_moves (board, solution->moves, 0, length, options);
    }
}

static void
report_unproven (const MotleyBoards *boards, const MotleyBatchResult *solved)
{
  gsize length = motley_solution_get_length (solved->best);
  g_autofree char *note = g_strdup_printf (
      ngettext ("this answer of %zu move is not proven shortest; the lower bound is %llu",
                "this answer of %zu moves is not proven shortest; the lower bound is %llu", length),
      length, (unsigned long long) solved->best->lower_bound);

  motley_boards_report_at (boards, solved->line, note);
}

static const char *
describe_shortfall (const MotleyBatchResult *solved, const MotleyBudget *budget)
{
  if (budget->effort <= 0)
    return solved->shortfall & MOTLEY_SHORTFALL_MEMORY && solved->outcome != MOTLEY_OUTCOME_SOLVED
               ? _ ("a lack of memory cut the search short")
               : NULL;
  if (solved->outcome == MOTLEY_OUTCOME_CANCELLED)
    return _ ("the interrupt cut the effort short, so another run may give another answer");
  if (solved->shortfall & MOTLEY_SHORTFALL_MEMORY)
    return _ ("a lack of memory cut the effort short, so another run may give another answer");
  if (solved->shortfall & MOTLEY_SHORTFALL_TIME)
    /* Translators: leave --time as it is. */
    return _ ("--time cut the effort short, so another run may give another answer");
  return NULL;
}

static MotleyExit
deliver (const MotleyBoards *boards,
         const MotleyBatchResult *solved,
         const MotleyOptions *options,
         MotleyProgressLine *progress)
{
  const char *shortfall = describe_shortfall (solved, &options->budget);
  MotleyOutcome outcome = solved->outcome;

  motley_progress_line_make_way (progress);
  if (shortfall != NULL ||
      (outcome != MOTLEY_OUTCOME_SOLVED && outcome != MOTLEY_OUTCOME_UNSOLVABLE))
    motley_progress_line_erase (progress);
  if (outcome == MOTLEY_OUTCOME_FAILED)
    {
      motley_boards_report_at (boards, solved->line, solved->error->message);
      return MOTLEY_EXIT_ERROR;
    }

  if (solved->best != NULL || outcome == MOTLEY_OUTCOME_UNSOLVABLE)
    print_result (solved->board, solved->best, options);
  if (!motley_flush ())
    return MOTLEY_EXIT_ERROR;
  if (solved->best != NULL && !motley_solution_is_shortest (solved->best))
    report_unproven (boards, solved);
  if (shortfall != NULL)
    motley_boards_report_at (boards, solved->line, shortfall);

  if (outcome == MOTLEY_OUTCOME_OUT_OF_TIME && options->budget.shortest)
    return MOTLEY_EXIT_UNPROVEN;
  return outcome == MOTLEY_OUTCOME_UNSOLVABLE ? MOTLEY_EXIT_NEGATIVE : MOTLEY_EXIT_DONE;
}

static MotleyExit
solve_all (MotleyBoards *boards, const MotleyOptions *options, GCancellable *cancellable)
{
  MotleyProgressLine progress = motley_progress_line_new ();
  MotleyBatch *batch = motley_batch_new (boards, &options->budget, &progress, cancellable);
  MotleyExit status = MOTLEY_EXIT_DONE;
  const MotleyBatchResult *solved;

  while (!motley_exit_is_final (status) && (solved = motley_batch_next (batch)) != NULL)
    {
      status = motley_exit_worse (status, deliver (boards, solved, options, &progress));
      if (g_cancellable_is_cancelled (cancellable))
        status = MOTLEY_EXIT_INTERRUPTED;
    }
  motley_progress_line_erase (&progress);
  motley_batch_free (batch);

  /* The batch reads ahead, and what it met there is beside the point. */
  if (motley_exit_is_final (status))
    g_clear_error (&boards->error);
  return status;
}

static MotleyExit
run (const MotleyOptions *options)
{
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  MotleyBoards boards;

  if (options->teach && options->budget.shortest)
    /* Translators: leave the options as they are. */
    return motley_report_usage (&motley_solve_command,
                                _ ("--teach and --shortest cannot both be given"));
  boards = motley_boards_open (options->operands[0], options, cancellable);
  motley_cancel_on_interrupt (cancellable);
  return motley_boards_finish (&boards, options->teach
                                            ? motley_teach_all (&boards, options, cancellable)
                                            : solve_all (&boards, options, cancellable));
}

const MotleyCommand motley_solve_command = {
  .name = "solve",
  .operands = N_ ("[FILE]"),
  .summary = N_ ("Print moves that solve each board"),
  .example = "echo '8 6 7/2 5 4/3 0 1' | motley-cli solve",
  .max_operands = 1,
  .options = MOTLEY_OPTIONS_READ | MOTLEY_OPTIONS_JSON | MOTLEY_OPTIONS_SOLVE |
             MOTLEY_OPTIONS_BUDGET | MOTLEY_OPTIONS_MOVES,
  .run = run,
};
