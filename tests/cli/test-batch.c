/* Boards that are solved side by side must come out as if they had not been. */

#include "shell.h"

#define MIXED                                                                                      \
  "for seed in 1 2 3; do motley-cli scramble slide 3x2 --seed $seed --count 40;"                   \
  "motley-cli scramble slide 3x2 --unsolvable --seed $seed;"                                       \
  "motley-cli scramble ksquare 3 --seed $seed --count 20; done > in;"

static void
test_order (void)
{
  test_assert_run (MIXED "for n in 1 64; do motley-cli solve --threads $n in | motley-cli verify "
                         "--verdicts in - > $n; done;"
                         "cmp 1 64 && grep -c -v Wrong 64",
                   0, "183\n", "");
}

static void
test_fault_among_boards (void)
{
  test_assert_run ("(yes 1 2/0 3 | head -n 300; echo 1 1/0 3; echo 1 2/0 3) > in 2> /dev/null;"
                   "motley-cli solve in 2>&1 | tail -n 3",
                   2, "1\nL\nin:301: 1 is repeated; 2 is missing\n", "");
}

/* The try at the large board is called off, or ends unproven. */
static void
test_hard_among_easy (void)
{
  test_assert_run ("motley-cli scramble slide 2x2 --seed 1 --count 9 > easy;"
                   "cat easy <(motley-cli scramble slide 7x7 --seed 1) easy > in;"
                   "motley-cli solve --time 0.7 in | motley-cli verify in - | grep -c Solved",
                   0, "19\n", "in:28: this answer");
}

/* A program that waits for each answer before it sends the next board. */
static void
test_conversation (void)
{
  test_assert_run (
      "coproc motley-cli solve; for round in 1 2 3 4 5; do echo slide 2x2 1 2 0 3 >&${COPROC[1]};"
      "read -r count <&${COPROC[0]}; read -r moves <&${COPROC[0]}; echo -n $moves; done",
      0, "LLLLL", "");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/batch/order", test_order);
  g_test_add_func ("/batch/fault-among-boards", test_fault_among_boards);
  g_test_add_func ("/batch/hard-among-easy", test_hard_among_easy);
  g_test_add_func ("/batch/conversation", test_conversation);
  return test_shell_run_all ();
}
