/* Every way to state a goal, and the notes for one that is only assumed. */

#include "core/goal.h"
#include "core/scramble.h"
#include "formats/writer.h"
#include "reading.h"

#define START "8 6 7\n2 5 4\n3 0 1\n"
#define GOAL "1 2 3\n4 0 6\n7 5 8\n"
#define START_LIST "8 6 7 2 5 4 3 0 1"
#define GOAL_LIST "1 2 3 4 0 6 7 5 8"
#define START_JSON "[[8,6,7],[2,5,4],[3,0,1]]"
#define GOAL_JSON "[[1,2,3],[4,0,6],[7,5,8]]"
#define ALONE "slide 3x3: " START_LIST
#define PAIR ALONE " > " GOAL_LIST
#define SNAIL "slide 3x3 snail: " START_LIST
#define FLIPPED "ksquare 2: 1 -4 3 -2 > 2 1 -3 4"
#define PAIRED                                                                                     \
  {                                                                                                \
    .paired = TRUE                                                                                 \
  }
#define NAMED(name)                                                                                \
  {                                                                                                \
    .has_goal = TRUE, .goal = MOTLEY_GOAL_##name                                                   \
  }

static const TestCase labelled[] = {
  { "slide 3x3\n" START "goal\n" GOAL, PAIR },
  { "slide 3x3 " START_LIST " goal " GOAL_LIST " slide 3x3 " START_LIST, PAIR " & " ALONE },
  { "slide 3x3\n" START "Goal:\nslide 3x3\n" GOAL, PAIR },
  { "ksquare 2\n1 -4\n3 -2\ngoal\n2 1\n-3 4", FLIPPED },
  { "Start:\n" START "Goal:\n" GOAL, PAIR },
  { "Initial state\n" START "\nFinal state\n" GOAL, PAIR },
  { START "target\n" GOAL, PAIR },
  { "start\n" START "end\n" GOAL "END", PAIR },
  { START "end\n" GOAL, PAIR },
  { "Goal:\n" GOAL "Puzzle:\n" START, PAIR },
  { "Goal:\n" GOAL "\nStart:\n" START "\nStart:\n" START, PAIR " & " PAIR },
  { "Puzzle 1\n" START "Puzzle 2\n" START "Goal\n" GOAL, PAIR " & " PAIR },
  { "Start:\n" START "Goal:\n" GOAL "Start:\n" START "Goal:\n" GOAL, PAIR " & " PAIR },
  { "Goal:\n" GOAL "Start:\n" START "Goal:\n1 2 3\n8 0 4\n7 6 5\nStart:\n" START,
    PAIR " & " SNAIL },
  { "# start\n" START "# goal\n" GOAL, PAIR },
  { "Start: 8 6 7\n       2 5 4\n       3 0 1\nGoal:  1 2 3\n       4 0 6\n       7 5 8", PAIR },
  { "Start state: " START_LIST "\nGoal state: " GOAL_LIST, PAIR },
  { "start " START_LIST "\ngoal " GOAL_LIST, PAIR },
  { "Start:\n" START "Goal: " GOAL_LIST, PAIR },
  { "Start:\n" START_LIST "\n\nGoal:\n" GOAL_LIST, PAIR },
  { "start: 867254301 goal: 123406758", PAIR },
  { "start = \"867254301\"\ngoal = \"123406758\"", PAIR },
  { "initial_state = " START_JSON "\ngoal_state = " GOAL_JSON, PAIR },
  { "int initial[3][3] = {{8,6,7},\n{2,5,4},{3,0,1}};\nint final[3][3] = "
    "{{1,2,3},\n{4,0,6},{7,5,8}};",
    PAIR },
  { "startState = (8,6,7,2,5,4,3,0,1)\ngoalState = (1,2,3,4,0,6,7,5,8)", PAIR },
  { "8 6 7/2 5 4/3 0 1 -> 1 2 3/4 0 6/7 5 8", PAIR },
  { "867254301 → 123406758", PAIR },
  { "3\n" START "goal\n" GOAL, PAIR },
  { "3\n" START "goal\n3\n" GOAL, PAIR },
  { "Start  Goal\n8 6 7  1 2 3\n2 5 4  4 0 6\n3 0 1  7 5 8", PAIR },
  { "start,goal\n867254301,123406758\n867254301,123406758", PAIR " & " PAIR },
  { "8 6 7/2 5 4/3 0 1 -> 1 2 3/4 0 6/7 5 8 -> 1 2/3 0", "in:1: this goal belongs to no board" },
  { "Goal | Start\n1 2 3 | 8 6 7\n4 0 6 | 2 5 4\n7 5 8 | 3 0 1", PAIR },
  { "8 6 7    1 2 3\n2 5 4 -> 4 0 6\n3 0 1    7 5 8", PAIR },
  { "Start:\n1 -4\n3 -2\nGoal:\n2 1\n-3 4", FLIPPED },
  { "Start:\n8 6 7\n2 5 4\n3 9 1\nGoal:\n1 2 3\n4 5 6\n7 8 9", ALONE, "highest" },
  { "Goal:\n1 2 3\n4 5 6\n7 8 9\nStart:\n8 6 7\n2 5 4\n3 9 1", ALONE, "highest" },
  { "Goal:\n" START, ALONE, "title" },
  { "Start:\n" START "Goal:", "in:5: no board follows this label for the goal" },
  { "Start:\n" START "Goal:\n1 2 3\n4 0 6\n7 5 5", "in:8: 5 is repeated; 8 is missing" },
  { "slide 3x3\n" START "goal\n1 2\n3 0", "in:7: the board is cut off after 4 of its 9 numbers" },
  { "Start:\n" START "Goal:\n1 2\n3 0",
    "in:6: the goal is “slide 2x2”, but its board is “slide 3x3”" },
  { "slide 3x2\n1 2 3\n4 5 0\ngoal\n1 2\n3 4\n5 0",
    "in:5: the goal has rows of 2, but its board has rows of 3" },
};

static const TestCase named[] = {
  { "slide 3x3 snail\n" START, SNAIL },
  { START "goal: snail", SNAIL },
  { "Goal = SNAIL\n" START "\n" START, SNAIL " & " SNAIL },
  { "slide 3x3\n" START "goal\n1 2 3\n8 0 4\n7 6 5", SNAIL },
  { START, SNAIL, NULL, NAMED (SNAIL) },
  { "Start:\n" START "Goal:\n" GOAL, ALONE, NULL, NAMED (GAP_LAST) },
  { "ksquare 1\n1", "ksquare 1: 1", NULL, NAMED (SNAIL) },
  { "slide 1x1x2 1 0", "in:1: the goal “snail” is only for flat sliding boards", NULL,
    NAMED (SNAIL) },
  { "slide 1x1x2 snail 1 0", "in:1: the goal “snail” is only for flat sliding boards" },
};

static const TestCase json[] = {
  { "{\"start\": " START_JSON ", \"goal\": " GOAL_JSON "}", PAIR },
  { "{\"target\": [1,2,3,4,0,6,7,5,8], \"board\": " START_JSON "}", PAIR },
  { "{\"initial_state\": \"867254301\", \"goal_state\": \"123406758\"}", PAIR },
  { "{'start': " START_JSON ", 'goal': " GOAL_JSON "}", PAIR },
  { "{\"goal\": " GOAL_JSON ", \"puzzles\": [" START_JSON ", " START_JSON "]}", PAIR " & " PAIR },
  { "{\"goal\": \"snail\", \"board\": " START_JSON "}", SNAIL },
  { "{\"goal\": \"snail\", \"board\": [[8,6,7],[2,5,4],[3,9,1]]}", SNAIL, "highest" },
  { "{\"target\": \"web\", \"end\": 17, \"board\": " START_JSON "}", ALONE },
  { "{\"board\": [[1,-4],[3,-2]], \"goal\": [[2,1],[-3,4]]}", FLIPPED },
  { "{\"board\": " START_JSON ", \"goal\": [[1,2],[3,0]]}",
    "in:1: the goal is “slide 2x2”, but its board is “slide 3x3”" },
};

static const TestCase paired[] = {
  { START "\n" GOAL, PAIR, NULL, PAIRED },
  { START GOAL START GOAL, PAIR " & " PAIR, NULL, PAIRED },
  { START_LIST "\n" GOAL_LIST, PAIR, NULL, PAIRED },
  { "3\n" START "\n" GOAL, PAIR, NULL, PAIRED },
  { "3\n" START "3\n" GOAL, PAIR, NULL, PAIRED },
  { "3 3\n" START GOAL "3 3\n" START GOAL "0 0", PAIR " & " PAIR, NULL, PAIRED },
  { "2\n" START GOAL START GOAL, PAIR " & " PAIR, NULL, PAIRED },
  { "slide 3x3\n" START "slide 3x3\n" GOAL, PAIR, NULL, PAIRED },
  { START_JSON "\n" GOAL_JSON, PAIR, NULL, PAIRED },
  { "867254301 123406758", PAIR, NULL, PAIRED },
  { "2\n1 -4\n3 -2\n2\n2 1\n-3 4", FLIPPED, NULL, PAIRED },
  { START, "in:1: the boards were to come in pairs, but no goal follows this one", NULL, PAIRED },
};

static const TestCase assumed[] = {
  { "1 2 4\n7 3 5\n8 6 0", "slide 3x3: 1 2 4 7 3 5 8 6 0", "reach another [Snail]\n" },
  { "1 0 2\n3 4 5\n6 7 8", "slide 3x3: 1 0 2 3 4 5 6 7 8", "usual one [Gap First]\n" },
  { "3\n1 2 4\n7 3 5\n8 6 0", "slide 3x3: 1 2 4 7 3 5 8 6 0", "[Snail]" },
  { "1 2 4 7 3 5 8 6 0", "slide 3x3: 1 2 4 7 3 5 8 6 0", "last [Gap First] [Snail]\n" },
  { "1 2 4/7 3 5/8 6 0\n1 2 4/7 3 5/8 6 0",
    "slide 3x3: 1 2 4 7 3 5 8 6 0 & slide 3x3: 1 2 4 7 3 5 8 6 0" },
  { "slide 3x3 1 2 4 7 3 5 8 6 0", "slide 3x3: 1 2 4 7 3 5 8 6 0" },
  { "3x3:1,2,4,7,3,5,8,6,0", "slide 3x3: 1 2 4 7 3 5 8 6 0" },
  { "1 2 4\n7 3 5\n8 6 0", "slide 3x3: 1 2 4 7 3 5 8 6 0", NULL, NAMED (GAP_LAST) },
  { START "\n" GOAL, ALONE " & slide 3x3: " GOAL_LIST, "in:5: these two boards" },
  { "3\n" START GOAL, ALONE " & slide 3x3: " GOAL_LIST, "[Start and Goal]" },
  { START "\n" START "\n" START, ALONE " & " ALONE " & " ALONE },
};

static void
test_one_note_a_file (void)
{
  g_autoptr (TestReading) reading =
      test_read ("[[1,2,4],[7,3,5],[8,6,0]] [[1,0,2],[3,4,5],[6,7,8]] [[2,1],[3,0]]", -1, NULL);

  g_assert_cmpuint (reading->games->len, ==, 3);
  g_assert_cmpstr (strchr (reading->notes->str, '\n'), ==, "\n");
}

static void
test_goal_text (void)
{
  static const char *const cases[][3] = {
    { START "\n" START, GOAL, PAIR " & " PAIR },
    { START, "Goal: 123406758", PAIR },
    { START, "3\n1 2 3\n4 9 6\n7 5 8", PAIR },
    { START, "{\"goal\": " GOAL_JSON "}", PAIR },
    { "slide 3x3 snail\n" START, "slide 3x3\n" GOAL, PAIR },
    { "1 2\n3 4\n5 0", "0 1 2 3 4 5", "slide 2x3 gap-first: 1 2 3 4 5 0" },
    { "ksquare 3 1 2 3 4 5 6 7 8 9", "2 1 3\n4 5 6\n7 8 9",
      "ksquare 3: 1 2 3 4 5 6 7 8 9 > 2 1 3 4 5 6 7 8 9" },
    { START, "1 2\n3 0", "goal:1: the goal is “slide 2x2”, but its board is “slide 3x3”" },
    { START, GOAL "\n" GOAL,
      "goal:5: a file for the goal must hold one board, but here is another" },
    { START, "", "goal: there is no board: the input is empty" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GBytes) text = g_bytes_new_static (cases[i][1], strlen (cases[i][1]));

      test_assert_case (&(TestCase){
          cases[i][0], cases[i][2], NULL, { .goal_text = text, .goal_name = "goal" } });
    }
}

static void
assert_goal_is_kept (MotleySavedGame *game, const char *version)
{
  for (guint format = MOTLEY_FORMAT_PLAIN; format < MOTLEY_N_FORMATS; format++)
    {
      g_autofree char *text = motley_write_to_string (game, format, NULL);
      g_autoptr (TestReading) reading = text != NULL ? test_read (text, -1, NULL) : NULL;

      g_assert_cmpint (text != NULL, ==,
                       format == MOTLEY_FORMAT_PLAIN || format == MOTLEY_FORMAT_JSON ||
                           format == MOTLEY_FORMAT_MOTLEY);
      if (text == NULL)
        continue;
      g_assert_no_error (reading->error);
      g_assert_cmpuint (reading->games->len, ==, 1);
      test_assert_same_game (reading->games->pdata[0], game);
      g_assert_true (format != MOTLEY_FORMAT_MOTLEY || g_str_has_prefix (text, version));
    }
}

static void
test_writing (void)
{
  MotleyShape shapes[] = { motley_shape_sliding (4, 3, 1), motley_shape_sliding (3, 3, 3),
                           motley_shape_ksquare (4) };
  MotleyRandom random = motley_random_from_seed (1);

  for (guint i = 0; i < G_N_ELEMENTS (shapes); i++)
    {
      g_autoptr (MotleySavedGame) game =
          motley_saved_game_new (motley_scramble (&shapes[i], 99, FALSE, &random, NULL));
      g_autoptr (MotleyBoard) goal = motley_scramble (&shapes[i], 99, TRUE, &random, NULL);

      motley_board_set_goal (game->start, goal);
      assert_goal_is_kept (game, "motley 2\n");
      for (MotleyGoal name = MOTLEY_GOAL_GAP_FIRST; name < MOTLEY_N_NAMED_GOALS; name++)
        if (motley_goal_suits (name, &shapes[i]))
          {
            motley_board_set_named_goal (game->start, name);
            assert_goal_is_kept (game, name == MOTLEY_GOAL_SNAIL ? "motley 2\n" : "motley 1\n");
          }
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  TEST_ADD_CASES ("/goals/labelled", labelled);
  TEST_ADD_CASES ("/goals/named", named);
  TEST_ADD_CASES ("/goals/json", json);
  TEST_ADD_CASES ("/goals/paired", paired);
  TEST_ADD_CASES ("/goals/assumed", assumed);
  g_test_add_func ("/goals/one-note-a-file", test_one_note_a_file);
  g_test_add_func ("/goals/text", test_goal_text);
  g_test_add_func ("/goals/writing", test_writing);
  return g_test_run ();
}
