#include "game/judging.h"
#include "game/storage.h"
#include "games.h"

/* Loads @text as the window would. */
static MotleyLoad *
load_text (MotleyWorkspace *workspace, const char *text, MotleyIntent intent)
{
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));
  MotleySource source = {
    .text = bytes, .intent = intent, .shape = test_shape ("slide 3x3"), .scramble_depth = -1
  };

  motley_judging_lend_boards (workspace, &source);
  return motley_load (&source);
}

static MotleyAssistant *
submit (MotleyWorkspace *workspace, const char *text, MotleyIntent intent)
{
  g_autoptr (MotleyLoad) load = load_text (workspace, text, intent);
  MotleyAssistant *assistant = motley_workspace_get_assistant (workspace);

  g_assert_nonnull (load->submission);
  g_assert_true (motley_judging_submit (workspace, load));
  test_wait_until (motley_assistant_get_job (assistant) == NULL);
  return assistant;
}

static MotleyAnswerResult
get_result (MotleyWorkspace *workspace)
{
  return motley_assistant_get_submitted (motley_workspace_get_assistant (workspace))
      ->answer->result;
}

static void
test_long_answer_is_compared (void)
{
  g_autoptr (MotleyWorkspace) workspace = test_eight_workspace ();
  MotleyAssistant *assistant = submit (workspace, "DUDDLUUL", MOTLEY_INTENT_ANY);

  g_assert_cmpint (get_result (workspace), ==, MOTLEY_ANSWER_SOLVES);
  g_assert_cmpuint (motley_playback_get_length (motley_workspace_get_playback (workspace)), ==, 8);
  g_assert_cmpuint (motley_solution_get_length (motley_assistant_get_answer (assistant)), ==, 6);
  g_assert_true (motley_solution_is_shortest (motley_assistant_get_answer (assistant)));

  motley_workspace_solve (workspace);
  g_assert_null (motley_assistant_get_submitted (assistant));
  g_assert_cmpuint (motley_playback_get_length (motley_workspace_get_playback (workspace)), ==, 6);
}

static void
test_fault_is_shown_and_can_be_mended (void)
{
  g_autoptr (MotleyWorkspace) workspace = test_eight_workspace ();

  submit (workspace, "DDD", MOTLEY_INTENT_ANY);
  g_assert_cmpint (get_result (workspace), ==, MOTLEY_ANSWER_ILLEGAL);
  test_assert_cells (motley_workspace_get_board (workspace), "0 1 3/4 2 6/7 5 8");
  submit (workspace, "DDL", MOTLEY_INTENT_ANY);
  g_assert_cmpint (get_result (workspace), ==, MOTLEY_ANSWER_UNFINISHED);
  submit (workspace, "7 4 1 2 5 8", MOTLEY_INTENT_ANY);
  g_assert_cmpint (get_result (workspace), ==, MOTLEY_ANSWER_SOLVES);
  g_assert_cmpuint (motley_game_count_moves (motley_workspace_get_game (workspace)), ==, 0);
}

static void
test_other_readings (void)
{
  g_autoptr (MotleyWorkspace) workspace = test_eight_workspace ();
  g_autoptr (MotleyLoad) scramble = load_text (workspace, "RD", MOTLEY_INTENT_SCRAMBLE);

  test_assert_cells (motley_game_get_board (motley_document_get_game (scramble->document)),
                     "1 2 3/4 0 6/7 5 8");
  submit (workspace, "UURDDR", MOTLEY_INTENT_ANY);
  g_assert_cmpint (get_result (workspace), ==, MOTLEY_ANSWER_ILLEGAL);
  submit (workspace, "UURDDR", MOTLEY_INTENT_GAP_MOVES);
  g_assert_cmpint (get_result (workspace), ==, MOTLEY_ANSWER_SOLVES);
}

static void
test_answer_to_the_start (void)
{
  g_autoptr (MotleyWorkspace) workspace = test_eight_workspace ();

  test_play (workspace, "L");
  submit (workspace, "DDLUUL", MOTLEY_INTENT_ANY);
  g_assert_cmpint (get_result (workspace), ==, MOTLEY_ANSWER_SOLVES);
  test_assert_cells (motley_workspace_get_board (workspace), TEST_EIGHT);
  motley_workspace_go_back (workspace);
  test_assert_cells (motley_workspace_get_board (workspace), "4 1 3/7 2 6/5 0 8");
}

static void
test_long_file (void)
{
  g_autoptr (MotleyWorkspace) workspace = test_eight_workspace ();
  g_autoptr (GFile) file = motley_storage_get_data_file ("answer");
  g_autoptr (GString) text = g_string_new (NULL);
  g_autoptr (MotleyLoad) load = NULL;
  MotleySource source = { .file = file };

  for (guint i = 0; i < 50000; i++)
    g_string_append (text, "DU");
  test_write_data ("answer", g_string_append (text, "DDLUUL")->str);
  motley_judging_lend_boards (workspace, &source);
  load = motley_load (&source);
  g_assert_true (motley_submission_is_right (load->submission));
  g_assert_cmpuint (load->submission->answer->n_legal, ==, 100006);
}

static MotleyWorkspace *
open_cases (void)
{
  MotleyWorkspace *workspace = test_eight_workspace ();
  g_autoptr (MotleyLoad) cases = load_text (
      workspace, "slide 2x2\n1 2 0 3\nslide 2x2\n2 1 3 0\nslide 2x2\n1 0 3 2\n", MOTLEY_INTENT_ANY);

  motley_workspace_replace (workspace, cases->document);
  return workspace;
}

static void
submit_all (MotleyWorkspace *workspace, const char *text)
{
  g_autoptr (MotleyLoad) load = load_text (workspace, text, MOTLEY_INTENT_ANY);

  g_assert_nonnull (load->submissions);
  g_assert_true (motley_judging_submit (workspace, load));
}

static void
test_one_answer_for_each_case (void)
{
  g_autoptr (MotleyWorkspace) workspace = open_cases ();

  submit_all (workspace, "1\nL\nPuzzle is unsolvable.\n1\nD\n");
  g_assert_cmpuint (motley_document_get_case (motley_workspace_get_document (workspace)), ==, 2);
  g_assert_cmpint (get_result (workspace), ==, MOTLEY_ANSWER_ILLEGAL);
  motley_workspace_select_case (workspace, 1);
  g_assert_cmpint (get_result (workspace), ==, MOTLEY_ANSWER_RIGHTLY_UNSOLVABLE);
}

static void
test_answers_end_the_editor (void)
{
  g_autoptr (MotleyWorkspace) edited = test_eight_workspace ();
  g_autoptr (MotleyWorkspace) cases = open_cases ();

  /* These moves solve the board as it was, which says nothing of the one that it has become. */
  motley_workspace_begin_edit (edited);
  motley_workspace_swap (edited, 0, 6);
  submit (edited, "DDLUUL", MOTLEY_INTENT_ANY);
  g_assert_cmpint (get_result (edited), ==, MOTLEY_ANSWER_ILLEGAL);

  motley_workspace_begin_edit (cases);
  submit_all (cases, "1\nR\nPuzzle is unsolvable.\n1\nU\n");
  g_assert_null (motley_workspace_get_draft (cases));
  g_assert_cmpint (get_result (cases), ==, MOTLEY_ANSWER_ILLEGAL);
}

static void
test_stale_verdict_is_refused (void)
{
  g_autoptr (MotleyWorkspace) workspace = test_eight_workspace ();
  g_autoptr (MotleyLoad) load = load_text (workspace, "DDLUUL", MOTLEY_INTENT_ANY);

  test_play (workspace, "L");
  g_assert_false (motley_judging_submit (workspace, load));
  g_assert_null (motley_workspace_get_playback (workspace));
}

static void
test_lone_number_is_a_seed (void)
{
  g_autoptr (MotleyWorkspace) workspace = test_eight_workspace ();
  g_autoptr (MotleyLoad) load = load_text (workspace, " 783970313\n", MOTLEY_INTENT_ANY);
  g_autoptr (MotleyBoard) expected = test_deal ("slide 3x3", 783970313);

  g_assert_true (load->is_seed);
  g_assert_true (motley_board_equal (
      motley_game_get_board (motley_document_get_game (load->document)), expected));
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/judging/long-answer-is-compared", test_long_answer_is_compared);
  g_test_add_func ("/judging/fault-is-shown-and-can-be-mended",
                   test_fault_is_shown_and_can_be_mended);
  g_test_add_func ("/judging/other-readings", test_other_readings);
  g_test_add_func ("/judging/answer-to-the-start", test_answer_to_the_start);
  g_test_add_func ("/judging/long-file", test_long_file);
  g_test_add_func ("/judging/one-answer-for-each-case", test_one_answer_for_each_case);
  g_test_add_func ("/judging/answers-end-the-editor", test_answers_end_the_editor);
  g_test_add_func ("/judging/stale-verdict-is-refused", test_stale_verdict_is_refused);
  g_test_add_func ("/judging/lone-number-is-a-seed", test_lone_number_is_a_seed);
  return g_test_run ();
}
