#include "game/case-solver.h"
#include "game/loader.h"
#include "games.h"

#define EASY "slide 3x3\n4 1 3\n7 2 6\n0 5 8\n"
#define UNSOLVABLE "slide 2x2\n2 1\n3 0\n"
#define SQUARE "ksquare 2\n-2 -1\n3 4\n"

static MotleyWorkspace *
open_text (const char *text)
{
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));
  g_autoptr (MotleyLoad) load = motley_load (&(MotleySource){ .text = bytes });

  g_assert_no_error (load->error);
  return motley_workspace_new (load->document);
}

static MotleySolution *
get_solution (MotleyWorkspace *workspace, guint index)
{
  return motley_document_get_solution (motley_workspace_get_document (workspace), index);
}

static MotleyCaseSolver *
start_solving (MotleyWorkspace *workspace)
{
  MotleyCaseSolver *solver = motley_case_solver_new (workspace);

  motley_case_solver_start (solver);
  g_assert_true (motley_case_solver_is_running (solver));
  return solver;
}

static void
solve_all (MotleyWorkspace *workspace)
{
  g_autoptr (MotleyCaseSolver) solver = start_solving (workspace);

  test_wait_until (!motley_case_solver_is_running (solver));
}

static void
test_every_start_is_solved (void)
{
  g_autoptr (MotleyWorkspace) workspace = open_text (EASY UNSOLVABLE SQUARE EASY EASY EASY);

  test_play (workspace, "D");
  solve_all (workspace);
  g_assert_cmpuint (motley_solution_get_length (get_solution (workspace, 0)), ==, 6);
  g_assert_true (motley_solution_is_shortest (get_solution (workspace, 0)));
  g_assert_null (get_solution (workspace, 1));
  g_assert_cmpuint (motley_solution_get_length (get_solution (workspace, 2)), ==, 1);
  for (guint i = 3; i < 6; i++)
    g_assert_cmpuint (motley_solution_get_length (get_solution (workspace, i)), ==, 6);
  g_assert_false (motley_game_get_saved (motley_workspace_get_game (workspace))->assisted);
}

static void
test_solve_plays_the_result (void)
{
  g_autoptr (MotleyWorkspace) workspace = open_text (EASY SQUARE);

  solve_all (workspace);
  motley_workspace_solve (workspace);
  g_assert_true (motley_playback_get_moves (motley_workspace_get_playback (workspace)) ==
                 get_solution (workspace, 0)->moves);
}

static void
test_results_follow_the_starts (void)
{
  g_autoptr (MotleyWorkspace) workspace = open_text (EASY EASY SQUARE);

  solve_all (workspace);
  motley_workspace_restart (workspace);
  g_assert_nonnull (get_solution (workspace, 0));

  motley_workspace_set_goal (workspace, MOTLEY_GOAL_GAP_FIRST);
  g_assert_null (get_solution (workspace, 0));
  g_assert_null (get_solution (workspace, 1));
  g_assert_nonnull (get_solution (workspace, 2));
  solve_all (workspace);
  g_assert_cmpint (get_solution (workspace, 1)->start->shape.goal, ==, MOTLEY_GOAL_GAP_FIRST);
}

static void
test_stop_and_go_on (void)
{
  g_autoptr (MotleyWorkspace) workspace = open_text (EASY SQUARE);
  g_autoptr (MotleyCaseSolver) solver = start_solving (workspace);

  motley_case_solver_stop (solver);
  test_settle ();
  g_assert_null (get_solution (workspace, 0));

  motley_case_solver_start (solver);
  motley_workspace_restart (workspace);
  motley_workspace_undo (workspace);
  test_wait_until (get_solution (workspace, 1) != NULL);
}

static void
test_another_document_ends_it (void)
{
  g_autoptr (MotleyWorkspace) workspace = open_text (EASY SQUARE);
  g_autoptr (MotleyCaseSolver) solver = start_solving (workspace);

  test_replace (workspace, test_deal ("ksquare 3", 1));
  g_assert_false (motley_case_solver_is_running (solver));
  test_settle ();
  motley_workspace_undo (workspace);
  g_assert_null (get_solution (workspace, 0));
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/case-solver/every-start-is-solved", test_every_start_is_solved);
  g_test_add_func ("/case-solver/solve-plays-the-result", test_solve_plays_the_result);
  g_test_add_func ("/case-solver/results-follow-the-starts", test_results_follow_the_starts);
  g_test_add_func ("/case-solver/stop-and-go-on", test_stop_and_go_on);
  g_test_add_func ("/case-solver/another-document-ends-it", test_another_document_ends_it);
  return g_test_run ();
}
