#include "config.h"

#include <glib/gi18n-lib.h>

#include "cli/answer-file.h"
#include "cli/answers.h"
#include "cli/interrupt.h"
#include "cli/output.h"
#include "cli/progress.h"
#include "solve/review/review.h"

typedef struct
{
  const MotleyOptions *options;
  GCancellable *cancellable;
  const MotleyBoards *boards;
  guint64 line; /* of the game in hand */
  guint64 n_reviewed;
} Job;

static void
print_json (const MotleyReview *review)
{
  motley_print_format ("{\"length\":%zu,\"best\":%u,\"proven\":%s,\"to_go\":[", review->length,
                       review->figures[0].upper, review->n_inexact == 0 ? "true" : "false");
  for (gsize position = 0; position <= review->length; position++)
    motley_print_format ("%s%u", position > 0 ? "," : "", review->figures[position].upper);
  motley_print ("],\"stretches\":[");
  for (guint i = 0; i < review->n_stretches; i++)
    {
      const MotleyStretch *stretch = &review->stretches[i];

      motley_print_format ("%s{\"from\":%zu,\"to\":%zu,\"lost\":%zu,\"proven\":%s}",
                           i > 0 ? "," : "", stretch->from, stretch->to, stretch->lost,
                           stretch->exact ? "true" : "false");
    }
  motley_print ("]}\n");
}

static void
print_figure (const char *name, gsize figure, gboolean exact)
{
  if (exact)
    /* Translators: a name, such as “Moves lost”, and its figure. */
    motley_print_format (_ ("%s: %zu\n"), name, figure);
  else
    /* Translators: a name, such as “Moves lost”, and its figure. */
    motley_print_format (_ ("%s: %zu (an estimate)\n"), name, figure);
}

static void
print_stretch (const MotleyReview *review,
               const MotleyStretch *stretch,
               const MotleyOptions *options)
{
  g_autoptr (MotleyMoveList) line = motley_review_dup_line (review, stretch->from);
  g_autoptr (MotleyBoard) board = motley_board_copy (review->start);
  gsize length = motley_move_list_get_length (line);
  g_autofree char *name =
      stretch->from + 1 == stretch->to
          ? g_strdup_printf (_ ("Lost by move %zu"), stretch->to)
          : g_strdup_printf (_ ("Lost by moves %zu to %zu"), stretch->from + 1, stretch->to);

  motley_move_list_replay (review->moves, board, 0, stretch->from);
  motley_print ("\n");
  print_figure (name, stretch->lost, stretch->exact);
  motley_print_moves (board, review->moves, stretch->from, stretch->to, options);
  motley_print_format (ngettext ("Instead, %zu move would have finished:\n",
                                 "Instead, %zu moves would have finished:\n", length),
                       length);
  motley_print_moves (board, line, 0, length, options);
}

static void
print_plain (const MotleyReview *review, const MotleyOptions *options)
{
  const MotleyToGo *first = &review->figures[0], *last = &review->figures[review->length];

  print_figure (_ ("Moves played"), review->length, TRUE);
  print_figure (_ ("Needed at the start"), first->upper, motley_to_go_is_exact (first));
  if (last->upper > 0)
    print_figure (_ ("Still needed"), last->upper, motley_to_go_is_exact (last));
  print_figure (_ ("Moves lost"), motley_review_count_lost (review, 0, review->length),
                motley_to_go_is_exact (first) && motley_to_go_is_exact (last));
  for (guint i = 0; i < review->n_stretches; i++)
    print_stretch (review, &review->stretches[i], options);
}

static void
show_progress (const MotleyReview *review G_GNUC_UNUSED, double fraction, gpointer line)
{
  motley_progress_line_show_phase (line, _ ("Reviewing"), fraction);
}

static MotleyExit
review_moves (Job *job, const MotleyBoard *start, MotleyMoveList *moves)
{
  const MotleyOptions *options = job->options;
  MotleyProgressLine line = motley_progress_line_new ();
  g_autoptr (GError) error = NULL;
  g_autoptr (MotleyReview) review = motley_review_new (start, moves, &error);

  if (review != NULL)
    motley_review_survey (review, &options->budget, job->cancellable, show_progress, &line, &error);
  motley_progress_line_erase (&line);
  if (review == NULL || error != NULL)
    {
      motley_boards_report_at (job->boards, job->line, error->message);
      return MOTLEY_EXIT_ERROR;
    }

  if (review->figures[0].upper == MOTLEY_REVIEW_UNKNOWN)
    return MOTLEY_EXIT_INTERRUPTED;
  if (!options->json && job->n_reviewed++ > 0)
    motley_print ("\n");
  if (options->json)
    print_json (review);
  else
    print_plain (review, options);

  if (!motley_flush ())
    return MOTLEY_EXIT_ERROR;
  if (g_cancellable_is_cancelled (job->cancellable))
    return MOTLEY_EXIT_INTERRUPTED;
  return review->n_inexact > 0 && options->budget.shortest ? MOTLEY_EXIT_UNPROVEN
                                                           : MOTLEY_EXIT_DONE;
}

static gboolean
check_solvable (const Job *job, const MotleyBoard *board)
{
  gboolean solvable = motley_verdict_judge (board).solvable;

  if (!solvable)
    motley_boards_report_at (job->boards, job->line,
                             _ ("no moves can solve this board, so none can be lost"));
  return solvable;
}

static MotleyExit
review_game (Job *job, const MotleySavedGame *game)
{
  g_autoptr (MotleyMoveList) moves = motley_move_list_new (game->start->rules);
  guint n_moves = motley_saved_game_count_moves (game, game->n_played);

  if (n_moves == 0)
    {
      motley_boards_report_at (
          job->boards, job->line,
          _ ("this holds no moves: give a saved game, or a board and an answer"));
      return MOTLEY_EXIT_ERROR;
    }
  motley_move_list_push_all (moves, (const MotleyMove *) game->moves->data, n_moves);
  return check_solvable (job, game->start) ? review_moves (job, game->start, moves)
                                           : MOTLEY_EXIT_NEGATIVE;
}

/* An answer that stops short is worth a review, and still wrong. */
static MotleyExit
review_answer (Job *job, MotleyAnswerFile *file)
{
  const MotleyAnswer *answer = file->answer;

  if (!check_solvable (job, file->board))
    return MOTLEY_EXIT_NEGATIVE;
  if (answer->result == MOTLEY_ANSWER_SOLVES)
    return review_moves (job, file->board, answer->moves);

  motley_report ("%s: %s", file->name, answer->fault);
  motley_answer_file_hint (file);
  if (answer->result != MOTLEY_ANSWER_UNFINISHED)
    return MOTLEY_EXIT_NEGATIVE;
  return motley_exit_worse (MOTLEY_EXIT_NEGATIVE, review_moves (job, file->board, answer->moves));
}

static MotleyExit
review_games (const MotleyOptions *options, GCancellable *cancellable)
{
  MotleyBoards boards = motley_boards_open (options->operands[0], options, cancellable);
  Job job = { options, cancellable, .boards = &boards };
  MotleyExit status = MOTLEY_EXIT_DONE;
  MotleySavedGame *game;

  motley_cancel_on_interrupt (cancellable);
  while (!motley_exit_is_final (status) && (game = motley_boards_next_game (&boards)) != NULL)
    {
      job.line = boards.line;
      status = motley_exit_worse (status, review_game (&job, game));
      motley_saved_game_free (game);
    }
  return motley_boards_finish (&boards, status);
}

static MotleyExit
review_answers (const MotleyOptions *options, GCancellable *cancellable)
{
  MotleyAnswerFile file;
  Job job = { options, cancellable, .boards = &file.boards };
  MotleyExit status = MOTLEY_EXIT_DONE;

  if (!motley_answer_file_open (&file, &motley_review_command, options, 0, cancellable))
    return MOTLEY_EXIT_ERROR;
  motley_cancel_on_interrupt (cancellable);
  while (!motley_exit_is_final (status) && motley_answer_file_next (&file))
    {
      job.line = file.line;
      status = motley_exit_worse (status, review_answer (&job, &file));
    }
  return motley_answer_file_finish (&file, status);
}

static MotleyExit
run (const MotleyOptions *options)
{
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();

  return options->operands[1] != NULL ? review_answers (options, cancellable)
                                      : review_games (options, cancellable);
}

const MotleyCommand motley_review_command = {
  .name = "review",
  /* Translators: one argument or two, each the name of a file. */
  .operands = N_ ("GAME | BOARD ANSWER"),
  .summary = N_ ("Say where a game or an answer lost moves"),
  .example = "motley-cli solve --teach board.txt | motley-cli review board.txt -",
  .min_operands = 1,
  .max_operands = 2,
  .options =
      MOTLEY_OPTIONS_READ | MOTLEY_OPTIONS_JSON | MOTLEY_OPTIONS_BUDGET | MOTLEY_OPTIONS_MOVES,
  .run = run,
};
