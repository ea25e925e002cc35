/* The manual page, the completion and the documents must say what the program does. */

#include "config.h"

#include "core/verdict.h"
#include "formats/reading.h"
#include "shell.h"

static const char *const commands[] = {
  "scramble", "check", "solve", "verify", "review", "convert"
};

static char *
load (const char *folder, const char *name)
{
  char *text;

  g_assert_true (g_file_get_contents (g_test_get_filename (G_TEST_DIST, "..", folder, name, NULL),
                                      &text, NULL, NULL));
  return text;
}

static int
compare_strings (const void *a, const void *b)
{
  return strcmp (*(char *const *) a, *(char *const *) b);
}

/* What @pattern's first group matches in @text, sorted, without repeats, and one a line. */
static char *
collect (const char *pattern, const char *text)
{
  g_autoptr (GRegex) regex = g_regex_new (pattern, G_REGEX_MULTILINE, 0, NULL);
  g_autoptr (GHashTable) found = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GMatchInfo) match = NULL;
  g_autofree char **sorted = NULL;
  guint count;

  for (g_regex_match (regex, text, 0, &match); g_match_info_matches (match);
       g_match_info_next (match, NULL))
    g_hash_table_add (found, g_match_info_fetch (match, 1));
  sorted = (char **) g_hash_table_get_keys_as_array (found, &count);
  g_assert_cmpuint (count, >, 0);
  qsort (sorted, count, sizeof *sorted, compare_strings);
  return g_strjoinv ("\n", sorted);
}

static char *
get_help (const char *command)
{
  g_autofree char *script = g_strdup_printf ("motley-cli %s --help", command);
  g_autoptr (TestRun) run = test_run (script);

  g_assert_cmpint (run->status, ==, 0);
  return g_steal_pointer (&run->out);
}

/* @expected is a set from collect(). */
static void
assert_completes (const char *words, const char *expected)
{
  g_autofree char *path =
      g_shell_quote (g_test_get_filename (G_TEST_DIST, "..", "data", "motley-cli.bash", NULL));
  g_autofree char *script = g_strdup_printf (
      "source %s; COMP_WORDS=(motley-cli %s); COMP_CWORD=$((${#COMP_WORDS[@]} - 1));"
      "_motley_cli; printf '%%s\\n' \"${COMPREPLY[@]}\"",
      path, words);
  g_autoptr (TestRun) run = test_run (script);
  g_autofree char *offered = collect ("^(.+)$", run->out);

  g_assert_cmpstr (offered, ==, expected);
}

static void
test_completion (void)
{
  g_autofree char *main_help = get_help ("");
  g_autofree char *first_words = collect ("^  ([a-z-]+)  ", main_help);
  g_autofree char *convert_help = get_help ("convert");
  g_autofree char *read_line = collect ("read:\n(.*)", convert_help);
  g_autofree char *written_line = collect ("written:\n(.*)", convert_help);
  g_autofree char *readable = collect ("(\\w+)", read_line);
  g_autofree char *writable = collect ("(\\w+)", written_line);

  assert_completes ("''", first_words);
  assert_completes ("check --format ''", readable);
  assert_completes ("convert --to =", writable);
  assert_completes ("solve --goal = gap-f", "gap-first");
  assert_completes ("scramble --goal ''", "gap-first\ngap-last\nsnail");
  assert_completes ("verify --moves ''", "gap\nnumbers\ntile");
  assert_completes ("scramble --seed 1 ''", "ksquare\nslide");
  for (guint i = 0; i < G_N_ELEMENTS (commands); i++)
    {
      g_autofree char *help = get_help (commands[i]);
      g_autofree char *options = collect ("^  (?:-h, )?(--[a-z][a-z-]*)", help);
      g_autofree char *words = g_strconcat (commands[i], " --", NULL);

      assert_completes (words, options);
    }
}

static void
test_options (gconstpointer path)
{
  g_autofree char *manual = load (".", path);
  g_autoptr (GString) text = g_string_new (manual);
  g_autoptr (TestRun) help = test_run ("for command in '' scramble check solve verify review "
                                       "convert; do motley-cli $command --help; done");
  g_autofree char *real = collect ("(--[a-z][a-z-]*)", help->out);
  g_autofree char *described = NULL;

  g_string_replace (text, "\\-", "-", 0);
  described = collect ("(--[a-z][a-z-]*)", text->str);
  g_assert_cmpstr (described, ==, real);
  for (guint i = 0; i < G_N_ELEMENTS (commands); i++)
    test_assert_contains (manual, commands[i]);
}

static void
test_names (void)
{
  g_autofree char *page = load ("data", "motley-cli.1");
  g_autofree char *formats = load ("docs", "formats.md");
  g_autofree char *command_line = load ("docs", "command-line.md");

  for (guint format = MOTLEY_FORMAT_PLAIN; format < MOTLEY_N_FORMATS; format++)
    {
      g_autofree char *pattern =
          g_strdup_printf ("```%s\n([^`]+)", motley_format_get_name (format));
      g_autofree char *example = collect (pattern, formats);
      g_autoptr (TestReading) reading = test_read (example, -1, NULL);

      g_assert_no_error (reading->error);
      g_assert_cmpint (reading->format, ==, format);
      test_assert_contains (page, motley_format_get_name (format));
    }
  for (guint reason = 0; reason < MOTLEY_N_REASONS; reason++)
    {
      MotleyVerdict verdict = { .reason = reason };

      test_assert_contains (command_line, motley_verdict_get_code (&verdict));
    }
}

/* Each "$ " line of the document must print the lines below it. */
static void
test_transcripts (void)
{
  g_autofree char *text = load ("docs", "command-line.md");
  g_autoptr (GRegex) regex =
      g_regex_new ("^\\$ (.*)\n((?:[^$`].*\n)*)", G_REGEX_MULTILINE, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;

  g_assert_true (g_regex_match (regex, text, 0, &match));
  for (; g_match_info_matches (match); g_match_info_next (match, NULL))
    {
      g_autofree char *script = g_match_info_expand_references (match, "{ \\1; } 2>&1", NULL);
      g_autofree char *expected = g_match_info_fetch (match, 2);
      g_autoptr (TestRun) run = test_run (script);

      g_assert_cmpstr (run->out, ==, expected);
    }
}

static void
test_help_examples (void)
{
  test_assert_run ("motley-cli --help | sed -n '/^Examples/,/^$/s/^  //p' > examples;"
                   "bash -e examples > /dev/null && grep -c motley-cli examples",
                   0, "6\n", "");
  test_assert_run ("motley-cli --version", 0, "motley-cli " PACKAGE_VERSION "\n", "");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/manuals/completion", test_completion);
  g_test_add_data_func ("/manuals/options/page", "data/motley-cli.1", test_options);
  g_test_add_data_func ("/manuals/options/document", "docs/command-line.md", test_options);
  g_test_add_func ("/manuals/names", test_names);
  g_test_add_func ("/manuals/transcripts", test_transcripts);
  g_test_add_func ("/manuals/help-examples", test_help_examples);
  return test_shell_run_all ();
}
