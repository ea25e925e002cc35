#include "formats/results.h"

#include "core/goal.h"
#include "formats/answer-writer.h"
#include "formats/answer.h"

/* A spreadsheet takes a leading apostrophe to mean text. */
void
motley_csv_append_text (GString *table, const char *text)
{
  const char *first = text + strspn (text, " \t\r\n");

  g_string_append (table, *first != '\0' && strchr ("=+-@", *first) != NULL ? "\"'" : "\"");
  for (; *text != '\0'; text++)
    if (*text == '"')
      g_string_append (table, "\"\"");
    else
      g_string_append_c (table, *text);
  g_string_append_c (table, '"');
}

static const char *
yes_or_no (gboolean fact)
{
  return fact ? "yes" : "no";
}

static gboolean
is_solvable (const MotleyCaseResult *result)
{
  return result->solution != NULL || motley_verdict_judge (result->board).solvable;
}

GBytes *
motley_results_to_csv (const MotleyCaseResult *results, guint n_results)
{
  GString *table = g_string_new ("case,name,puzzle,goal,solvable,length,lower_bound,shortest\r\n");

  for (guint i = 0; i < n_results; i++)
    {
      const MotleySolution *solution = results[i].solution;
      MotleyShape shape = results[i].board->shape;
      const char *goal = motley_goal_to_string (shape.goal);
      g_autofree char *header = NULL;

      if (shape.goal == MOTLEY_GOAL_GAP_LAST && !motley_shape_has_gap (&shape))
        goal = "";
      shape.goal = MOTLEY_GOAL_GAP_LAST;
      header = motley_shape_to_string (&shape);

      g_string_append_printf (table, "%u,", i + 1);
      if (results[i].name != NULL)
        motley_csv_append_text (table, results[i].name);
      g_string_append_printf (table, ",%s,%s,%s,", header, goal,
                              yes_or_no (is_solvable (&results[i])));
      if (solution != NULL)
        g_string_append_printf (table, "%zu,%" G_GUINT64_FORMAT ",%s\r\n",
                                motley_solution_get_length (solution), solution->lower_bound,
                                yes_or_no (motley_solution_is_shortest (solution)));
      else
        g_string_append (table, ",,\r\n");
    }
  return g_string_free_to_bytes (table);
}

static void
append_comment (GString *text, const char *comment)
{
  g_string_append (text, "# ");
  for (const char *at = comment; *at != '\0'; at = g_utf8_next_char (at))
    {
      gunichar c = g_utf8_get_char (at);

      g_string_append_unichar (text, g_unichar_isspace (c) || g_unichar_iscntrl (c) ? ' ' : c);
    }
  g_string_append_c (text, '\n');
}

GBytes *
motley_results_to_answers (const MotleyCaseResult *results, guint n_results)
{
  GString *text = g_string_new (NULL);

  for (const MotleyCaseResult *result = results; result < results + n_results; result++)
    {
      gsize length;

      if (result->name != NULL)
        append_comment (text, result->name);
      if (result->solution == NULL)
        {
          g_string_append (text, is_solvable (result) ? "Skipped.\n" : MOTLEY_UNSOLVABLE_LINE);
          continue;
        }
      length = motley_solution_get_length (result->solution);
      g_string_append_printf (text, "%zu\n", length);
      motley_answer_write_moves (text, result->solution->start, result->solution->moves, 0, length,
                                 &(MotleyAnswerStyle){ 0 }, NULL);
    }
  return g_string_free_to_bytes (text);
}
