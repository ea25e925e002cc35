#include "config.h"

#include <glib/gi18n-lib.h>
#include <signal.h>
#include <unistd.h>

#include "cli/boards.h"
#include "cli/output.h"
#include "cli/progress.h"
#include "formats/answer-writer.h"

static sigset_t
get_interrupt_set (void)
{
  sigset_t signals;

  sigemptyset (&signals);
  sigaddset (&signals, SIGINT);
  return signals;
}

/* The first Ctrl+C asks for the best answer so far. A second, if that takes long, gives it up. */
static gpointer
await_interrupts (gpointer cancellable)
{
  sigset_t signals = get_interrupt_set ();
  gint64 patience_ends;
  int number;

  sigwait (&signals, &number);
  g_cancellable_cancel (cancellable);

  /* timeout(1), for one, sends its signal twice over. */
  patience_ends = g_get_monotonic_time () + G_USEC_PER_SEC / 2;
  while (g_get_monotonic_time () < patience_ends)
    sigwait (&signals, &number);
  _exit (MOTLEY_EXIT_INTERRUPTED);
}

/* Threads inherit the signal mask, so this must come before any other starts. */
static void
cancel_on_interrupt (GCancellable *cancellable)
{
  sigset_t signals = get_interrupt_set ();

  pthread_sigmask (SIG_BLOCK, &signals, NULL);
  g_thread_unref (g_thread_new ("interrupts", await_interrupts, g_object_ref (cancellable)));
}

static void
print_moves (const MotleySolution *solution, const MotleyOptions *options)
{
  g_autoptr (GString) text = g_string_new (NULL);
  MotleyAnswerStyle style = { options->notation, .line_end = options->json ? "\\n" : "\n" };

  motley_answer_write_moves (text, solution->start, solution->moves, 0,
                             motley_solution_get_length (solution), &style, motley_print_and_clear);
}

/* @solution is NULL for an unsolvable board. */
static void
print_json (const MotleyBoard *board, const MotleySolution *solution, const MotleyOptions *options)
{
  MotleyVerdict verdict = motley_verdict_judge (board);

  motley_print_format ("{\"solvable\":%s,\"reason\":\"%s\",", verdict.solvable ? "true" : "false",
                       motley_verdict_get_code (&verdict));
  if (solution == NULL)
    {
      motley_print ("\"length\":null,\"lower_bound\":null,\"shortest\":null,\"moves\":null}\n");
      return;
    }
  motley_print_format ("\"length\":%zu,\"lower_bound\":%" G_GUINT64_FORMAT
                       ",\"shortest\":%s,\"moves\":\"",
                       motley_solution_get_length (solution), solution->lower_bound,
                       motley_solution_is_shortest (solution) ? "true" : "false");
  print_moves (solution, options);
  motley_print ("\"}\n");
}

static void
print_result (const MotleyBoard *board,
              const MotleySolution *solution,
              const MotleyOptions *options)
{
  if (options->json)
    print_json (board, solution, options);
  else if (solution == NULL)
    motley_print (MOTLEY_UNSOLVABLE_LINE);
  else
    {
      motley_print_format ("%zu\n", motley_solution_get_length (solution));
      print_moves (solution, options);
    }
}

static void
report_unproven (const MotleyBoards *boards, const MotleySolution *solution)
{
  gsize length = motley_solution_get_length (solution);
  g_autofree char *note = g_strdup_printf (
      ngettext ("this answer of %zu move is not proven shortest; the lower bound is %llu",
                "this answer of %zu moves is not proven shortest; the lower bound is %llu", length),
      length, (unsigned long long) solution->lower_bound);

  motley_boards_report (boards, note);
}

static MotleyExit
solve_board (const MotleyBoards *boards,
             const MotleyBoard *board,
             const MotleyOptions *options,
             GCancellable *cancellable)
{
  g_autoptr (MotleySolution) best = NULL;
  g_autoptr (GError) error = NULL;
  MotleyProgressLine line;
  MotleyOutcome outcome = motley_solve (board, &options->budget, &best, cancellable,
                                        motley_progress_line_start (&line), &line, &error);

  motley_progress_line_erase (&line);
  if (outcome == MOTLEY_OUTCOME_FAILED)
    {
      motley_boards_report (boards, error->message);
      return MOTLEY_EXIT_ERROR;
    }

  if (best != NULL || outcome == MOTLEY_OUTCOME_UNSOLVABLE)
    print_result (board, best, options);
  if (!motley_flush ())
    return MOTLEY_EXIT_ERROR;
  if (best != NULL && !motley_solution_is_shortest (best))
    report_unproven (boards, best);

  if (g_cancellable_is_cancelled (cancellable))
    return MOTLEY_EXIT_INTERRUPTED;
  if (outcome == MOTLEY_OUTCOME_OUT_OF_TIME && options->budget.shortest)
    return MOTLEY_EXIT_UNPROVEN;
  return outcome == MOTLEY_OUTCOME_UNSOLVABLE ? MOTLEY_EXIT_NEGATIVE : MOTLEY_EXIT_DONE;
}

static MotleyExit
run (const MotleyOptions *options)
{
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  MotleyBoards boards = motley_boards_open (options->operands[0], options, cancellable);
  MotleyExit status = MOTLEY_EXIT_DONE;

  cancel_on_interrupt (cancellable);
  while (status != MOTLEY_EXIT_ERROR && status != MOTLEY_EXIT_INTERRUPTED)
    {
      g_autoptr (MotleyBoard) board = motley_boards_next (&boards);

      if (board == NULL)
        break;
      status = motley_exit_worse (status, solve_board (&boards, board, options, cancellable));
    }
  return motley_boards_finish (&boards, status);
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
