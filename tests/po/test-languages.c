/* With a translated locale in force, what people read is translated and what programs read is not.
 */
#include "../cli/shell.h"

typedef struct
{
  const char *locale;
  const char *not_a_command;
  const char *missing; /* a plural, which gettext finds by another route */
  const char *all_at_home;
  const char *extra_answer;
} Language;

static const Language languages[] = {
  { "es_ES.UTF-8", "«fly» no es una orden", "faltan 2, 3", "todas las fichas están en su sitio",
    "hay más respuestas que tableros" },
  { "zh_CN.UTF-8", "“fly”不是有效的命令", "缺少 2, 3", "所有方块均已归位", "答案比棋盘多" },
};

#define SOLVABLE "echo '1 2 3/4 5 6/0 7 8'"
#define UNSOLVABLE "echo '1 2 3/4 5 6/8 7 0'"
#define LARGE "motley-cli scramble slide 40x40 --seed 1234567"
#define VERIFY(board, answer) "echo '" answer "' | motley-cli verify <(" board ") -"

/* Each of these prints something, and it must be the same in every locale. */
static const char *const fixed_outputs[] = {
  SOLVABLE " | motley-cli check",
  UNSOLVABLE " | motley-cli check",
  UNSOLVABLE " | motley-cli check --json --explain",
  SOLVABLE " | motley-cli solve --time 100.5",
  SOLVABLE " | motley-cli solve --json",
  UNSOLVABLE " | motley-cli solve",
  UNSOLVABLE " | motley-cli solve --json",
  "echo 'ksquare 2 -2 -1 3 4' | motley-cli solve",
  VERIFY (SOLVABLE, "LL"),
  VERIFY (SOLVABLE, "L"),
  VERIFY (SOLVABLE, "R"),
  VERIFY (SOLVABLE, "RR"),
  VERIFY (SOLVABLE, "X"),
  VERIFY (SOLVABLE, "3 LL"),
  VERIFY (SOLVABLE, ""),
  VERIFY (SOLVABLE, "Puzzle is unsolvable."),
  VERIFY (UNSOLVABLE, "R"),
  VERIFY (UNSOLVABLE, "Puzzle is unsolvable."),
  VERIFY ("echo 'ksquare 1 -1'", "row 7"),
  "{ printf 'LR%.0s' {1..600}; echo LL; } | motley-cli verify <(" SOLVABLE ") -",
  LARGE,
  LARGE " | motley-cli convert --to motley",
  LARGE " | motley-cli convert --to json",
  LARGE " | motley-cli convert --to slidysim",
  LARGE " | motley-cli convert --to tatham",
  "motley-cli scramble ksquare 40 --seed 1 | motley-cli convert --to sopc013",
  "motley-cli scramble slide 11x11x11 --seed 1 | motley-cli convert --to uva716",
};

static TestRun *
run_in (const Language *language, const char *script)
{
  g_autofree char *whole = g_strdup_printf ("export LOCPATH=$PWD/locales; export LC_ALL=%s; %s",
                                            language->locale, script);

  return test_run (whole);
}

static void
make_locale (const Language *language)
{
  g_autofree char *tool =
      g_shell_quote (g_test_get_filename (G_TEST_DIST, "po/make-locale.sh", NULL));
  g_autofree char *script = g_strdup_printf ("%s locales/%s", tool, language->locale);
  g_autoptr (TestRun) grouped = NULL;

  test_assert_run (script, 0, "", "");
  grouped = run_in (language, "env printf \"%'d\" 1234");
  g_assert_cmpstr (grouped->out, ==, "1.234");
}

static void
assert_says (const Language *language, const char *script, const char *words)
{
  g_autoptr (TestRun) run = run_in (language, script);

  if (strstr (run->out, words) == NULL)
    g_assert_cmpstr (run->out, ==, words);
}

static void
test_messages (gconstpointer data)
{
  const Language *language = data;

  make_locale (language);
  assert_says (language, "motley-cli fly 2>&1", language->not_a_command);
  assert_says (language, "echo 'slide 2x2 1 1 1 0' | motley-cli check 2>&1", language->missing);
  assert_says (language, "echo '1 2/3 0' | motley-cli check --explain", language->all_at_home);
  assert_says (language, VERIFY (SOLVABLE, "2 LL\n2 LL") " 2>&1", language->extra_answer);
}

static void
test_fixed_outputs (gconstpointer data)
{
  const Language *language = data;

  make_locale (language);
  for (guint i = 0; i < G_N_ELEMENTS (fixed_outputs); i++)
    {
      g_autoptr (TestRun) plain = test_run (fixed_outputs[i]);
      g_autoptr (TestRun) local = run_in (language, fixed_outputs[i]);

      g_assert_cmpstr (plain->out, !=, "");
      g_assert_cmpstr (local->out, ==, plain->out);
      g_assert_cmpint (local->status, ==, plain->status);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_setenv ("MOTLEY_LOCALEDIR", CATALOGUES, TRUE);

  for (guint i = 0; i < G_N_ELEMENTS (languages); i++)
    {
      g_autofree char *messages = g_strdup_printf ("/%s/messages", languages[i].locale);
      g_autofree char *fixed = g_strdup_printf ("/%s/fixed-outputs", languages[i].locale);

      g_test_add_data_func (messages, &languages[i], test_messages);
      g_test_add_data_func (fixed, &languages[i], test_fixed_outputs);
    }
  return test_shell_run_all ();
}
