#include "cli/answers.h"

#include "cli/output.h"
#include "core/goal.h"
#include "formats/answer-writer.h"

void
motley_print_moves (const MotleyBoard *board,
                    const MotleyMoveList *moves,
                    gsize from,
                    gsize to,
                    const MotleyOptions *options)
{
  g_autoptr (GString) text = g_string_new (NULL);
  MotleyAnswerStyle style = { options->notation, .line_end = options->json ? "\\n" : "\n" };

  motley_answer_write_moves (text, board, moves, from, to, &style, motley_print_and_clear);
}

void
motley_print_json_verdict (const MotleyBoard *board)
{
  MotleyVerdict verdict = motley_verdict_judge (board);

  motley_print_format ("{\"solvable\":%s,\"reason\":\"%s\"", verdict.solvable ? "true" : "false",
                       motley_verdict_get_code (&verdict));
}

void
motley_print_json_solution (const MotleySolution *solution, const MotleyOptions *options)
{
  gsize length;

  if (solution == NULL)
    {
      motley_print (",\"length\":null,\"lower_bound\":null,\"shortest\":null,\"moves\":null");
      return;
    }
  length = motley_solution_get_length (solution);
  motley_print_format (
      ",\"length\":%zu,\"lower_bound\":%" G_GUINT64_FORMAT ",\"shortest\":%s,\"moves\":\"", length,
      solution->lower_bound, motley_solution_is_shortest (solution) ? "true" : "false");
  motley_print_moves (solution->start, solution->moves, 0, length, options);
  motley_print ("\"");
}

gboolean
motley_print_json_end (const MotleyBoard *board)
{
  MotleyGoal goal = board->shape.goal;

  if (goal == MOTLEY_GOAL_SNAIL || goal == MOTLEY_GOAL_GIVEN)
    motley_print_format (",\"goal\":\"%s\"", motley_goal_to_string (goal));
  return motley_print ("}\n");
}
