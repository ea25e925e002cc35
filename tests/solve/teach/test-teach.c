#include "core/error.h"
#include "core/goal.h"
#include "core/ksquare.h"
#include "solve/teach/lesson.h"
#include "solve/teach/wording.h"
#include "support/boards.h"

static void
assert_kept (const MotleySyllabus *syllabus, const MotleyBoard *board, guint n_steps)
{
  for (guint cell = 0; cell < board->n_cells; cell++)
    if (syllabus->ranks[cell] < n_steps)
      g_assert_cmpint (board->cells[cell], ==, motley_board_get_goal_tile (board, cell));
}

/* What a leg says that it does is what its moves have done. */
static void
assert_aim_met (const MotleySyllabusStep *step, const MotleyLeg *leg, const MotleyBoard *board)
{
  guint corner = motley_board_home (board, leg->partner);

  if (leg->aim == MOTLEY_AIM_PARK || leg->aim == MOTLEY_AIM_LINE_UP)
    g_assert_cmpint (board->cells[corner], ==, leg->parked);
  if (leg->aim == MOTLEY_AIM_UNTRAP)
    g_assert_cmpint (board->cells[leg->aside], ==, leg->partner);
  if (leg->aim == MOTLEY_AIM_LINE_UP)
    g_assert_cmpint (board->cells[corner + step->behind], ==, leg->partner);
}

static void
follow (const MotleySyllabus *syllabus, const MotleyRoute *route, MotleyBoard *board)
{
  gsize done = 0;

  for (guint i = 0; i < route->legs->len; i++)
    {
      const MotleyLeg *leg = &g_array_index (route->legs, MotleyLeg, i);

      g_assert_true (motley_route_find_leg (route, done) == leg);
      g_assert_cmpuint (motley_move_list_replay (route->moves, board, done, leg->end), ==,
                        leg->end);
      assert_kept (syllabus, board, route->step);
      assert_aim_met (motley_syllabus_get_step (syllabus, route->step), leg, board);
      done = leg->end;
    }
  g_assert_cmpuint (done, ==, motley_move_list_get_length (route->moves));
  assert_kept (syllabus, board, route->step + 1);
  g_assert_cmpuint (motley_syllabus_find_step (syllabus, board), >, route->step);
}

/* Takes @board, and returns a bit for each aim that came up. */
static guint
check_steps (MotleyBoard *taken)
{
  g_autoptr (MotleyBoard) board = taken;
  g_autoptr (MotleySyllabus) syllabus = motley_syllabus_new (board, NULL);
  guint step, aims = 0;

  while ((step = motley_syllabus_find_step (syllabus, board)) < syllabus->steps->len)
    {
      g_autoptr (MotleyRoute) route = motley_syllabus_plan (syllabus, step, board);

      follow (syllabus, route, board);
      for (guint i = 0; i < route->legs->len; i++)
        aims |= 1 << g_array_index (route->legs, MotleyLeg, i).aim;
    }
  g_assert_true (motley_board_is_solved (board));
  return aims;
}

static void
test_small_shapes (void)
{
  guint aims = 0;

  for (guint i = 1; i < 5 * 5 * 4; i++)
    {
      g_autofree char *header =
          g_strdup_printf ("slide %ux%ux%u", 1 + i % 5, 1 + i / 5 % 5, 1 + i / 25);

      aims |= check_steps (test_deal (header, i));
      for (guint seed = 0; seed < (g_test_slow () ? 100 : 2); seed++)
        aims |= check_steps (test_deal_with_goal (header, 100 * i + seed));
    }
  for (guint i = 0; i < 9 * 20; i++)
    {
      g_autofree char *header = g_strdup_printf ("ksquare %u", 1 + i % 9);

      aims |= check_steps (i % 2 ? test_deal (header, i) : test_deal_with_goal (header, i));
    }
  g_assert_cmphex (aims | 1 << MOTLEY_AIM_FLIP_BACK, ==, (1 << MOTLEY_N_AIMS) - 1);
}

static void
test_large_shapes (void)
{
  const char *headers[] = { "slide 30x30",  "slide 10x10x10", "ksquare 30",  "ksquare 29",
                            "slide 100x2",  "slide 2x100",    "slide 3x40",  "slide 2x2x30",
                            "slide 30x2x2", "slide 1x9x9",    "slide 1000x1" };

  for (guint i = 0; i < G_N_ELEMENTS (headers); i++)
    for (guint seed = 0; seed < (g_test_slow () ? 30 : 1); seed++)
      check_steps (test_deal_with_goal (headers[i], seed));
  check_steps (test_deal ("slide 12x11 snail", 1));
  check_steps (test_deal ("slide 11x12 gap-first", 1));
}

/* A pair that has traded places is the case that needs most care, with a search or without. */
static void
test_traps (void)
{
  const char *headers[] = { "slide 3x3", "slide 3x3x3", "slide 10x10", "slide 2x40",
                            "slide 5x5x5" };

  for (guint i = 0; i < G_N_ELEMENTS (headers); i++)
    {
      MotleyShape shape = test_shape (headers[i]);
      MotleyBoard *board = motley_board_new (&shape);
      guint face = board->n_cells / shape.size[shape.size[2] > 1 ? 2 : 1];

      motley_board_swap (board, face - 2, face - 1);
      motley_board_swap (board, board->n_cells - 3, board->n_cells - 2);
      g_assert_true (check_steps (board) & 1 << MOTLEY_AIM_UNTRAP);
    }
}

/* A learner who takes the first move of a fresh plan each time must get there too. */
static void
test_plans_from_anywhere (void)
{
  const char *headers[] = { "slide 4x4", "slide 3x3 snail", "slide 2x3x3", "ksquare 4",
                            "ksquare 5" };

  for (guint i = 0; i < 8 * G_N_ELEMENTS (headers); i++)
    {
      g_autoptr (MotleyBoard) board = test_deal (headers[i % G_N_ELEMENTS (headers)], i);
      g_autoptr (MotleySyllabus) syllabus = motley_syllabus_new (board, NULL);
      guint step = 0;

      for (guint n_moves = 0; !motley_board_is_solved (board); n_moves++)
        {
          g_autoptr (MotleyRoute) route = NULL;

          step = MAX (step, motley_syllabus_find_step (syllabus, board));
          route = motley_syllabus_plan (syllabus, step, board);
          g_assert_true (motley_board_move (board, motley_move_list_get (route->moves, 0)));
          g_assert_cmpuint (n_moves, <, 300);
        }
    }
}

/* The rule that the coach gives for choosing the four flips. */
static void
test_cycle_rule (void)
{
  MotleyRandom random = motley_random_from_seed (1);
  g_autoptr (MotleyBoard) model = test_deal_with_goal ("ksquare 6", 1);
  g_autoptr (MotleySyllabus) syllabus = motley_syllabus_new (model, NULL);

  for (guint i = 0; i < 50; i++)
    {
      g_autoptr (MotleyBoard) board = motley_syllabus_deal (syllabus, MOTLEY_STEP_ORBIT, &random);
      g_autoptr (MotleyRoute) route =
          motley_syllabus_plan (syllabus, motley_syllabus_find_step (syllabus, board), board);
      gsize start = motley_move_list_get_length (route->moves) - 4;
      const MotleyMove *flips = motley_route_find_leg (route, start)->flips;
      gboolean row_first = !motley_flip_is_column (flips[0]);
      guint row = motley_flip_get_line (flips[!row_first]),
            column = motley_flip_get_line (flips[row_first]);

      motley_move_list_replay (route->moves, board, 0, start);
      g_assert_true (motley_board_is_settled (board, (5 - row) * 6 + 5 - column));
      g_assert_cmpint (row_first, ==,
                       motley_board_home (board, board->cells[row * 6 + column]) % 6 == column);
    }
}

static void
test_practice_deals (void)
{
  const char *headers[] = { "slide 4x4", "slide 2x2x2", "slide 2x1",
                            "ksquare 1", "ksquare 2",   "ksquare 3" };
  MotleyRandom random = motley_random_from_seed (1);
  guint kinds = 0;

  for (guint i = 0; i < G_N_ELEMENTS (headers) * MOTLEY_N_STEP_KINDS; i++)
    {
      g_autoptr (MotleyBoard) model = test_deal_with_goal (headers[i / MOTLEY_N_STEP_KINDS], i);
      g_autoptr (MotleySyllabus) syllabus = motley_syllabus_new (model, NULL);
      MotleyStepKind kind = i % MOTLEY_N_STEP_KINDS;
      g_autoptr (MotleyBoard) board = motley_syllabus_deal (syllabus, kind, &random);
      guint step;

      if (board == NULL)
        continue;
      step = motley_syllabus_find_step (syllabus, board);
      g_assert_true (motley_verdict_judge (board).solvable);
      g_assert_true (motley_board_same_goal (board, model));
      g_assert_cmpint (motley_syllabus_get_step (syllabus, step)->kind, ==, kind);
      kinds |= 1 << kind;
    }
  g_assert_cmphex (kinds, ==, (1 << MOTLEY_N_STEP_KINDS) - 1);
}

static double
measure_lessons (const char *header, guint n_boards)
{
  gsize total = 0;

  for (guint seed = 0; seed < n_boards; seed++)
    {
      g_autoptr (MotleyBoard) board = test_deal (header, seed);
      g_autoptr (MotleyLesson) lesson = motley_lesson_new (board, NULL);

      test_assert_solves (board, lesson->moves);
      total += motley_move_list_get_length (lesson->moves);
    }
  g_test_message ("%s: %.1f moves", header, (double) total / n_boards);
  return (double) total / n_boards;
}

static void
test_lengths (void)
{
  g_assert_cmpfloat (measure_lessons ("slide 4x4", 300), <=, 110);
  g_assert_cmpfloat (measure_lessons ("slide 3x3x3", 100), <=, 200);
}

static void
test_titles (void)
{
  g_autoptr (MotleyBoard) board = test_board ("slide 3x3", "8 6 7/2 5 4/3 0 1");
  g_autoptr (MotleySyllabus) syllabus = motley_syllabus_new (board, NULL);
  const char *titles[] = { "Bring 1 home", "2 and 3 end the row together",
                           "4 and 7 fill the column together", "Turn the last three round" };

  g_assert_cmpuint (syllabus->steps->len, ==, G_N_ELEMENTS (titles));
  for (guint step = 0; step < G_N_ELEMENTS (titles); step++)
    {
      g_autofree char *title = motley_step_get_title (syllabus, step);

      g_assert_cmpstr (title, ==, titles[step]);
    }
}

static void
test_limit (void)
{
  g_autoptr (MotleyBoard) board = test_deal ("slide 33x32", 1);
  g_autoptr (GError) error = NULL;

  g_assert_null (motley_lesson_new (board, &error));
  g_assert_error (error, MOTLEY_ERROR, MOTLEY_ERROR_LIMIT);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/teach/small-shapes", test_small_shapes);
  g_test_add_func ("/teach/large-shapes", test_large_shapes);
  g_test_add_func ("/teach/traps", test_traps);
  g_test_add_func ("/teach/plans-from-anywhere", test_plans_from_anywhere);
  g_test_add_func ("/teach/cycle-rule", test_cycle_rule);
  g_test_add_func ("/teach/practice-deals", test_practice_deals);
  g_test_add_func ("/teach/titles", test_titles);
  g_test_add_func ("/teach/limit", test_limit);
  g_test_add_func ("/teach/lengths", test_lengths);
  return g_test_run ();
}
