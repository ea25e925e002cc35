#include "shell.h"

/* The shortest answer is DDLUUL. */
#define EIGHT "echo '4 1 3/7 2 6/0 5 8' > board; "

static void
test_teach (void)
{
  test_assert_run ("echo '1 2 3/4 8 5/7 0 6' | motley-cli solve --teach", 0,
                   "3\n# Turn the last three round\nDLU\n", "");
  test_assert_run (EIGHT "motley-cli solve --teach board --moves numbers", 0,
                   "6\n# Bring 1 home\n7 4 1\n# 2 and 3 end the row together\n2\n"
                   "# Turn the last three round\n5 8\n",
                   "");
  test_assert_run (EIGHT "motley-cli solve --teach board --json | grep -o '\"stages.*'", 0,
                   "\"stages\":[{\"title\":\"Bring 1 home\",\"length\":3,\"placed\":[1,3,4,6,7]},"
                   "{\"title\":\"2 and 3 end the row together\",\"length\":1,"
                   "\"placed\":[1,2,3,4,6,7]},{\"title\":\"Turn the last three round\","
                   "\"length\":2,\"placed\":[1,2,3,4,5,6,7,8]}]}\n",
                   "");
  test_assert_run ("echo 1 2/3 0 | motley-cli solve --teach", 0, "0\n", "");
  test_assert_run ("echo slide 2x2 2 1/3 0 | motley-cli solve --teach", 1,
                   "Puzzle is unsolvable.\n", "");
  test_assert_run ("motley-cli scramble slide 40x40 | motley-cli solve --teach", 2, "", "1,024");
  test_assert_run (EIGHT "motley-cli solve --teach --shortest board", 2, "", "--shortest");
}

static void
test_verify_accepts_lessons (void)
{
  test_assert_run ("for size in 'slide 4x3 --goal snail' 'slide 3x2x3' 'ksquare 5'; do"
                   "  motley-cli scramble $size --count 2 --seed 1 > boards;"
                   "  for moves in tile gap numbers; do"
                   "    motley-cli solve --teach --moves $moves boards |"
                   "      motley-cli verify --moves $moves boards - || exit;"
                   "  done;"
                   "done | grep -c Solved",
                   0, "18\n", "");
}

static void
test_review (void)
{
  test_assert_run (EIGHT "echo DDULRDLUUL | motley-cli review board -", 0,
                   "Moves played: 10\nNeeded at the start: 6\nMoves lost: 4\n\n"
                   "Lost by moves 3 to 4: 4\nUL\nInstead, 4 moves would have finished:\nLUUL\n",
                   "");
  test_assert_run ("printf 'motley 1\\nboard slide 3x1\\ncells 1 0 2\\nmoves RLL\\nend' |"
                   "motley-cli review --json -",
                   0,
                   "{\"length\":3,\"best\":1,\"proven\":true,\"to_go\":[1,2,1,0],"
                   "\"stretches\":[{\"from\":0,\"to\":1,\"lost\":2,\"proven\":true}]}\n",
                   "");
  test_assert_run ("motley-cli scramble slide 9x9 --seed 1 > hard; motley-cli solve --teach hard |"
                   "motley-cli review --time 0 hard - | grep -c '^Needed.*estimate'",
                   0, "1\n", "");
}

static void
test_review_of_wrong_input (void)
{
  test_assert_run (EIGHT "echo DD | motley-cli review board -", 1,
                   "Moves played: 2\nNeeded at the start: 6\nStill needed: 4\nMoves lost: 0\n",
                   "<stdin>: ");
  test_assert_run (EIGHT "echo DDD | motley-cli review board -", 1, "", "move 3");
  test_assert_run (EIGHT "motley-cli review board", 2, "", "holds no moves");
  test_assert_run ("echo slide 2x2 2 1/3 0 > bad; echo R | motley-cli review bad -", 1, "",
                   "no moves can solve");

  /* The message is about this board, and not the one read ahead. */
  test_assert_run ("echo slide 2x2 1 2/3 0 | cat bad - > two; printf 'R\\n0' |"
                   "motley-cli review two - | sed -n 1p",
                   1, "Moves played: 0\n", "two:1: no moves can solve");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/cli/teach", test_teach);
  g_test_add_func ("/cli/verify-accepts-lessons", test_verify_accepts_lessons);
  g_test_add_func ("/cli/review", test_review);
  g_test_add_func ("/cli/review-of-wrong-input", test_review_of_wrong_input);
  return test_shell_run_all ();
}
