#include "shell.h"

#define YES "Puzzle can be solved.\n"
#define NO "Puzzle is unsolvable.\n"
#define UVA_SAMPLE "printf '2\\n2\\n1 2 3 4\\n5 7 6 0\\n2\\n2 1 3 5\\n4 6 0 7\\n'"

/* No search could prove this board in any time that a test would wait. */
#define HARD_BOARD "motley-cli scramble slide 9x9 --seed 1 > hard; "

static void
test_check (void)
{
  test_assert_run (UVA_SAMPLE " | motley-cli check", 0, NO YES, "");
  test_assert_run (UVA_SAMPLE " > in; motley-cli check in --json", 0,
                   "{\"solvable\":false,\"reason\":\"parity-differs\"}\n"
                   "{\"solvable\":true,\"reason\":\"parity-matches\"}\n",
                   "");
  test_assert_run ("printf '1\\n-1' | motley-cli check -", 0, YES, "");
  test_assert_run ("printf '2\\n1 2\\n3 0' | motley-cli check --format sopc013", 2, "",
                   "<stdin>:3: ");
}

static void
test_overrides (void)
{
  test_assert_run ("echo 0 1 2 3 | motley-cli check", 0, NO, "--goal");
  test_assert_run ("echo 0 1 2 3 | motley-cli check --goal gap-first", 0, YES, "");
  test_assert_run ("echo 1 2 3 0 5 4 | motley-cli check", 2, "", "--size");
  test_assert_run ("echo 1 2 3 0 5 4 | motley-cli solve --size 2x3 --goal=gap-last", 0, "1\nU\n",
                   "");
}

static void
test_solve (void)
{
  test_assert_run ("printf '2\\n1 -4\\n3 -2' | motley-cli solve", 0, "1\ncol 1\n", "");
  test_assert_run ("echo 1 2/3 0 | motley-cli solve --shortest --threads 1", 0, "0\n", "");
  test_assert_run ("echo 2 1/3 0 | motley-cli solve --json", 1,
                   "{\"solvable\":false,\"reason\":\"parity-differs\",\"length\":null,"
                   "\"lower_bound\":null,\"shortest\":null,\"moves\":null}\n",
                   "");
  test_assert_run ("printf 'motley 1\\nboard slide 3x1\\ncells 1 2 0\\nmoves RR\\nredo L\\nend' |"
                   "motley-cli solve",
                   0, "2\nLL\n", "");
}

/* Users of other puzzle programs have reported each of these as a fault there. */
static void
test_faults_of_others (void)
{
  test_assert_run ("echo 1 2 3 4/5 6 7 8/9 10 11 0/13 14 15 12 | motley-cli solve", 0, "1\nU\n",
                   "");
  test_assert_run ("echo 1 2 3 4/5 6 7 8/9 10 11 12/13 15 14 0 | motley-cli solve", 1, NO, "");
  test_assert_run ("echo 1 2/3 0/5 4 | motley-cli solve", 0, "1\nU\n", "");
  test_assert_run ("echo 2 1/3 4/5 0 | motley-cli solve", 1, NO, "");
  test_assert_run ("echo 1 2 3/4 5 5/7 8 0 | motley-cli solve", 2, "",
                   "5 is repeated; 6 is missing");
  test_assert_run ("echo 5 1/0 3/2 4 | motley-cli convert --to slidysim", 0, "5 1/0 3/2 4\n", "");

  /* Each count has a standard deviation of 30. */
  test_assert_run ("motley-cli scramble slide 2x2 --seed 1 --count 11000 |"
                   "motley-cli convert --to slidysim | sort | uniq -c |"
                   "awk '/1 2.3 0/ || $1 < 880 || $1 > 1120 { print } END { print NR }'",
                   0, "11\n", "");
}

static void
test_ranks_of_statuses (void)
{
  test_assert_run (HARD_BOARD "motley-cli solve --time 0 hard > answer", 0, "",
                   "hard:1: this answer");
  test_assert_run ("motley-cli solve --shortest --time 0 hard > answer", 3, "",
                   "not proven shortest");
  test_assert_run ("motley-cli verify hard answer | cut -c -9", 0, "Solved in\n", "");
  test_assert_run ("(echo slide 2x2 2 1 3 0; cat hard) > two;"
                   "motley-cli solve --shortest --time 0 two > answer",
                   1, "", "two:2: ");
  test_assert_run ("printf '2 1/3 0\\n1 2/0 3\\n1 1/3 0\\n1 2/3 0' | motley-cli solve", 2,
                   NO "1\nL\n", "<stdin>:3: ");
}

/* Progress is shown only on a terminal, and tells when there is an answer to be had. */
static void
test_interrupt (void)
{
  g_autoptr (TestRun) run = NULL;

  test_assert_run (HARD_BOARD, 0, "", "");
  run = test_run_interrupted ("exec motley-cli solve --shortest hard > answer", ": best ");
  g_assert_cmpint (run->status, ==, 130);
  g_assert_nonnull (strstr (run->err, "not proven shortest"));
  test_assert_run ("motley-cli verify hard answer | cut -c -9", 0, "Solved in\n", "");
}

static void
test_verify (void)
{
  test_assert_run (
      UVA_SAMPLE " > in; motley-cli solve in | motley-cli verify in -", 1,
      "Wrong: the board is unsolvable, so no moves can solve it\nSolved in 17 moves.\n",
      "--verdicts");
  test_assert_run ("motley-cli verify --verdicts in <(motley-cli solve in)", 0,
                   "Rightly unsolvable.\nSolved in 17 moves.\n", "");
  test_assert_run (
      "printf '0 1 2/4 5 3\\n1 2/0 3' > in; printf 'l2 u\\nL' | motley-cli verify in -", 0,
      "Solved in 3 moves.\nSolved in 1 moves.\n", "");
  test_assert_run ("motley-cli verify <(echo 1 2/0 3) <(printf '1\\nL\\n0')", 2,
                   "Solved in 1 moves.\n", ":3: there are more answers");
  test_assert_run ("motley-cli verify in missing", 2, "", "missing: ");
}

static void
test_notations (void)
{
  test_assert_run ("echo 0 1 2/4 5 3 > in; for way in tile gap numbers; do motley-cli solve "
                   "--moves $way in; done",
                   0, "3\nLLU\n3\nRRD\n3\n1 2 3\n", "");
  test_assert_run ("motley-cli solve --moves numbers --json in | cut -d : -f 7", 0,
                   "\"1 2 3\\n\"}\n", "");
  test_assert_run ("motley-cli solve --moves numbers --json in | motley-cli verify in -", 0,
                   "Solved in 3 moves.\n", "");
  test_assert_run ("echo RRD | motley-cli verify in - | cut -c -6", 1, "Wrong:\n", "--moves gap");
  test_assert_run ("echo ksquare 2 1 -4 3 -2 | motley-cli solve --moves numbers", 0, "1\ncol 1\n",
                   "");

  /* Answers of every short length, where a count is most like a tile. */
  test_assert_run ("for depth in 0 1 2 3 4 5 6; do motley-cli scramble slide 3x2 --seed 1 --count "
                   "9 --depth $depth; done > in;"
                   "motley-cli solve in | motley-cli verify in - > expected;"
                   "for way in gap numbers; do motley-cli solve --moves $way in | motley-cli "
                   "verify --moves $way in - | cmp - expected; done;"
                   "motley-cli solve --moves numbers in | motley-cli verify in - | cmp - expected "
                   "&& grep -c Solved expected",
                   0, "63\n", "");
}

static void
test_goals (void)
{
  test_assert_run ("echo 0 1/3 2 > goal; echo 1 0/3 2 | motley-cli solve --goal-file goal --json | "
                   "cut -d , -f 6-",
                   0, "\"moves\":\"R\\n\",\"goal\":\"given\"}\n", "");
  test_assert_run ("motley-cli scramble slide 2x2 --goal-file goal --depth 0", 0,
                   "slide 2x2\n0 1\n3 2\ngoal\n0 1\n3 2\n", "");
  test_assert_run ("motley-cli scramble slide 3x3 --goal snail --depth 0 | motley-cli check --json",
                   0, "{\"solvable\":true,\"reason\":\"solved\",\"goal\":\"snail\"}\n", "");
  test_assert_run ("echo 0 1/2 3 | motley-cli check --json --goal gap-first", 0,
                   "{\"solvable\":true,\"reason\":\"solved\"}\n", "");
  test_assert_run ("echo 1 0/3 2 | motley-cli convert --goal-file goal --to slidysim", 2, "",
                   "always gap-last");
  test_assert_run ("motley-cli scramble slide 3x3 --goal-file goal", 2, "", "goal:1: the goal is");
  test_assert_run ("echo R | motley-cli convert --size 2x2 --goal-file <(echo 1 0/3 2) --to json",
                   0, "{\"goal\":[[1,0],[3,2]],\"board\":[[0,1],[3,2]]}\n", "made from the goal");

  /* The way from the goal to a board is as long as the way back. */
  test_assert_run ("motley-cli scramble slide 3x3 --seed 3 --count 2 > there; (tail -n 4 there; "
                   "head -n 4 there) > back;"
                   "for file in there back; do motley-cli solve --goal next $file | sed -n 1p; "
                   "done | uniq | wc -l",
                   0, "1\n", "");
}

static void
test_budgets (void)
{
  test_assert_run (HARD_BOARD
                   "for run in 1 2; do motley-cli solve --effort 0.02 hard > $run; done; cmp 1 2",
                   0, "", "not proven");
  test_assert_run ("motley-cli solve --effort 0.02 --shortest hard > answer", 3, "", "not proven");
  test_assert_run ("motley-cli solve --effort 1000 --time 0 hard > answer", 0, "",
                   "--time cut the effort short");
}

/* Each row gives a file, options, the lengths of its shortest answers, and a part of the notes. */
static void
test_brought (void)
{
  g_autofree char *folder =
      g_shell_quote (g_test_get_filename (G_TEST_DIST, "formats", "data", "brought", NULL));
  g_autofree char *script = g_strdup_printf (
      "grep -v '^#' %s/expected.tsv | tr '\\t' : | while IFS=: read -r name options lengths note; "
      "do"
      "  file=%s/$name; answer=${file%%.txt}.answer.txt;"
      "  if [[ -f $answer ]]; then motley-cli verify $options \"$file\" \"$answer\";"
      "  else motley-cli solve $options \"$file\" | motley-cli verify $options --verdicts "
      "\"$file\" -; fi 2> notes |"
      "    sed 's/Rightly.*/no/; s/Solved in //; s/ moves.//' > found;"
      "  [[ $(xargs < found) == \"$lengths\" ]] &&"
      "    { [[ -z $note ]] || grep -q -e \"$note\" notes; } && echo right || echo $name;"
      "done | uniq -c | xargs",
      folder, folder);

  test_assert_run (script, 0, "41 right\n", "");
}

static void
test_scramble (void)
{
  test_assert_run ("motley-cli scramble ksquare 2 --depth 0", 0, "ksquare 2\n1 2\n3 4\n", "");
  test_assert_run ("motley-cli scramble slide 3x1 --depth 1 --goal gap-first", 0,
                   "slide 3x1 gap-first\n1 0 2\n", "");
  test_assert_run (
      "motley-cli scramble slide 3x3x3 --seed 5 --count 2 > two;"
      "motley-cli scramble slide 3x3x3 --seed 5 | cmp - <(head -n 10 two) && wc -l < two",
      0, "20\n", "");
  test_assert_run ("cmp -s <(motley-cli scramble ksquare 20) <(motley-cli scramble ksquare 20)", 1,
                   "", "");
  test_assert_run ("motley-cli scramble ksquare 5 --unsolvable --count 2 | motley-cli check", 0,
                   NO NO, "");
  test_assert_run ("motley-cli scramble ksquare 1 --unsolvable", 2, "", "solvable");
  test_assert_run ("motley-cli scramble slide 101x100x100", 2, "", "1,000,000");
}

static void
test_convert (void)
{
  test_assert_run (UVA_SAMPLE " > in; motley-cli convert --to plain in |"
                              "motley-cli convert --to uva716 | cmp - in",
                   0, "", "");
  test_assert_run ("motley-cli convert --to tatham in", 2, "", "in:1: the format tatham cannot");

  /* More than is held in memory while the cases are counted. */
  test_assert_run ("motley-cli scramble slide 50x50x50 --count 7 > in;"
                   "motley-cli convert --to uva716 in | motley-cli convert --to plain | cmp - in &&"
                   "grep -c slide in",
                   0, "7\n", "");
}

static void
test_usage (void)
{
  static const char *const cases[][2] = {
    { "", "expected scramble" },
    { "juggle", "“juggle” is not a command" },
    { "check --shortest", "--shortest" },
    { "check a b", "too many arguments" },
    { "check --format pdf", "“pdf” is not a format" },
    { "check --goal up", "--goal takes" },
    { "check --gap x", "--gap takes" },
    { "check --goal next --goal-file a", "cannot both" },
    { "check --goal-file -", "only one file" },
    { "check --goal-file missing", "missing: " },
    { "solve --effort 0", "--effort takes" },
    { "solve --memory 0", "--memory takes" },
    { "solve --moves blank", "--moves takes" },
    { "scramble slide 2x2 --goal next", "only for boards that are read" },
    { "scramble slide 2x2x2 --goal snail", "only for flat" },
    { "check .", ".: " },
    { "check < /dev/null", "empty" },
    { "check < /dev/zero", "binary" },
    { "solve --time -1", "--time takes" },
    { "solve --time nan", "--time takes" },
    { "solve --threads 0", "--threads takes" },
    { "verify a", "too few arguments" },
    { "verify - -", "both be standard input" },
    { "scramble cube 3", "not a puzzle" },
    { "scramble slide 2x2 --seed 18446744073709551616", "--seed takes" },
    { "convert", "--to" },
    { "convert --to grid", "only for reading" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *script = g_strconcat ("motley-cli ", cases[i][0], NULL);

      test_assert_run (script, 2, "", cases[i][1]);
    }
}

static void
test_lost_output (void)
{
  static const char *const commands[] = { "check in", "solve in", "verify in <(echo L)",
                                          "convert --to json in", "solve --help" };

  for (guint i = 0; i < G_N_ELEMENTS (commands); i++)
    {
      g_autofree char *script =
          g_strdup_printf ("echo 1 2/0 3 > in; motley-cli %s > /dev/full", commands[i]);

      test_assert_run (script, 2, "", "could not be written");
    }
  test_assert_run ("motley-cli scramble ksquare 2 --count 999999999999 | head -n 1", 2,
                   "ksquare 2\n", "could not be written");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/cli/check", test_check);
  g_test_add_func ("/cli/overrides", test_overrides);
  g_test_add_func ("/cli/solve", test_solve);
  g_test_add_func ("/cli/faults-of-others", test_faults_of_others);
  g_test_add_func ("/cli/ranks-of-statuses", test_ranks_of_statuses);
  g_test_add_func ("/cli/interrupt", test_interrupt);
  g_test_add_func ("/cli/verify", test_verify);
  g_test_add_func ("/cli/notations", test_notations);
  g_test_add_func ("/cli/goals", test_goals);
  g_test_add_func ("/cli/budgets", test_budgets);
  g_test_add_func ("/cli/brought", test_brought);
  g_test_add_func ("/cli/scramble", test_scramble);
  g_test_add_func ("/cli/convert", test_convert);
  g_test_add_func ("/cli/usage", test_usage);
  g_test_add_func ("/cli/lost-output", test_lost_output);
  return test_shell_run_all ();
}
