#include "cli/teach.h"

#include "cli/answers.h"
#include "cli/output.h"
#include "solve/teach/lesson.h"

static void
print_plain (const MotleyBoard *board, const MotleyLesson *lesson, const MotleyOptions *options)
{
  g_autoptr (MotleyBoard) position = motley_board_copy (board);
  gsize done = 0;

  motley_print_format ("%zu\n", motley_move_list_get_length (lesson->moves));
  for (guint i = 0; i < lesson->stages->len; i++)
    {
      const MotleyLessonStage *stage = &g_array_index (lesson->stages, MotleyLessonStage, i);

      motley_print_format ("# %s\n", stage->title);
      motley_print_moves (position, lesson->moves, done, stage->end, options);
      done = motley_move_list_replay (lesson->moves, position, done, stage->end);
    }
}

static void
print_json_stage (const MotleyBoard *board, const MotleyLesson *lesson, guint index)
{
  const MotleyLessonStage *stage = &g_array_index (lesson->stages, MotleyLessonStage, index);
  g_autoptr (GString) text = g_string_new (stage->title);
  const char *separator = "";

  g_string_replace (text, "\\", "\\\\", 0);
  g_string_replace (text, "\"", "\\\"", 0);
  g_string_prepend (text, index > 0 ? ",{\"title\":\"" : "{\"title\":\"");
  g_string_append_printf (text, "\",\"length\":%zu,\"placed\":[",
                          stage->end - (index > 0 ? stage[-1].end : 0));
  for (guint tile = 1; tile <= motley_board_get_highest_tile (board); tile++)
    if (lesson->placed_by[motley_board_home (board, tile)] <= index)
      {
        g_string_append_printf (text, "%s%u", separator, tile);
        separator = ",";
      }
  motley_print_and_clear (g_string_append (text, "]}"));
}

/* What the solver knows without any search. */
static guint64
find_lower_bound (const MotleyBoard *board)
{
  g_autoptr (MotleySolution) first = NULL;

  motley_solve (board, &(MotleyBudget){ .timed = TRUE }, &first, NULL, NULL, NULL, NULL);
  return first != NULL ? first->lower_bound : 0;
}

/* @lesson is NULL for an unsolvable board. */
static void
print_json (const MotleyBoard *board, const MotleyLesson *lesson, const MotleyOptions *options)
{
  g_autoptr (MotleySolution) solution =
      lesson != NULL ? motley_solution_new (board, lesson->moves, find_lower_bound (board)) : NULL;

  motley_print_json_verdict (board);
  motley_print_json_solution (solution, options);
  motley_print (lesson != NULL ? ",\"stages\":[" : ",\"stages\":null");
  if (lesson != NULL)
    {
      for (guint i = 0; i < lesson->stages->len; i++)
        print_json_stage (board, lesson, i);
      motley_print ("]");
    }
  motley_print_json_end (board);
}

static MotleyExit
teach (const MotleyBoards *boards, const MotleyBoard *board, const MotleyOptions *options)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (MotleyLesson) lesson =
      motley_verdict_judge (board).solvable ? motley_lesson_new (board, &error) : NULL;

  if (error != NULL)
    {
      motley_boards_report (boards, error->message);
      return MOTLEY_EXIT_ERROR;
    }

  if (options->json)
    print_json (board, lesson, options);
  else if (lesson != NULL)
    print_plain (board, lesson, options);
  else
    motley_print (MOTLEY_UNSOLVABLE_LINE);
  if (!motley_flush ())
    return MOTLEY_EXIT_ERROR;
  return lesson != NULL ? MOTLEY_EXIT_DONE : MOTLEY_EXIT_NEGATIVE;
}

MotleyExit
motley_teach_all (MotleyBoards *boards, const MotleyOptions *options, GCancellable *cancellable)
{
  MotleyExit status = MOTLEY_EXIT_DONE;

  while (!motley_exit_is_final (status))
    {
      g_autoptr (MotleyBoard) board = motley_boards_next (boards);

      if (board == NULL)
        break;
      status = g_cancellable_is_cancelled (cancellable)
                   ? MOTLEY_EXIT_INTERRUPTED
                   : motley_exit_worse (status, teach (boards, board, options));
    }
  return status;
}
