#include "config.h"

#include <glib/gi18n-lib.h>
#include <signal.h>

#include "cli/output.h"
#include "core/language.h"

static const MotleyCommand *const commands[] = {
  &motley_scramble_command, &motley_check_command,  &motley_solve_command,
  &motley_verify_command,   &motley_review_command, &motley_convert_command,
};

static MotleyExit
print_help (void)
{
  motley_print_format ("%s\n  motley-cli %s\n\n%s\n\n%s\n", _ ("Usage:"),
                       _ ("COMMAND [OPTION…] [FILE]"),
                       _ ("Judge and solve k-Squares and sliding puzzles. The format of FILE is\n"
                          "detected; “-” or no FILE means standard input."),
                       _ ("Commands:"));
  for (guint i = 0; i < G_N_ELEMENTS (commands); i++)
    motley_print_format ("  %-12s%s\n", commands[i]->name, _ (commands[i]->summary));

  motley_print_format ("\n%s\n  %-12s%s\n  %-12s%s\n\n%s\n", _ ("Options:"), "--help",
                       _ ("Show this help, or after a command its options"), "--version",
                       _ ("Show the version"), _ ("Examples:"));
  for (guint i = 0; i < G_N_ELEMENTS (commands); i++)
    motley_print_format ("  %s\n", commands[i]->example);

  motley_print_format ("\n%s\n",
                       _ ("Exit status: 0 done; 1 an unsolvable board or a wrong answer;\n"
                          "2 bad input, usage or output; 3 no proof for --shortest."));
  return MOTLEY_EXIT_DONE;
}

static MotleyExit
run (char **arguments)
{
  const char *word = arguments[0];
  g_autofree char *shown = NULL;
  g_autofree char *message = NULL;

  if (word == NULL)
    /* Translators: leave the names of the commands as they are. */
    return motley_report_usage (NULL,
                                _ ("expected scramble, check, solve, verify, review or convert"));
  if (g_strv_contains ((const char *const[]){ "--help", "-h", "help", NULL }, word))
    return print_help ();
  if (g_str_equal (word, "--version"))
    {
      motley_print ("motley-cli " PACKAGE_VERSION "\n");
      return MOTLEY_EXIT_DONE;
    }
  for (guint i = 0; i < G_N_ELEMENTS (commands); i++)
    if (g_str_equal (word, commands[i]->name))
      return motley_command_run (commands[i], arguments);

  shown = g_utf8_make_valid (word, -1);
  message = g_strdup_printf (_ ("“%s” is not a command"), shown);
  return motley_report_usage (NULL, message);
}

int
main (int argc, char **argv)
{
  motley_language_init ();

  /* A closed pipe or a size limit is then a failed write like any other. */
  signal (SIGPIPE, SIG_IGN);
  signal (SIGXFSZ, SIG_IGN);

  return motley_finish_output (run (argv + (argc > 0)));
}
