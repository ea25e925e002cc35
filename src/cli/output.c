#include "config.h"

#include "cli/output.h"

#include <errno.h>
#include <glib/gi18n-lib.h>
#include <stdio.h>

/* The errno of the first write that failed. */
static int write_fault;

static gboolean
note_result (gboolean succeeded)
{
  if (!succeeded)
    write_fault = errno;
  return succeeded;
}

gboolean
motley_print (const char *text)
{
  return write_fault == 0 && note_result (fputs (text, stdout) != EOF);
}

gboolean
motley_print_format (const char *format, ...)
{
  g_autofree char *text = NULL;
  va_list args;

  va_start (args, format);
  text = g_strdup_vprintf (format, args);
  va_end (args);
  return motley_print (text);
}

gboolean
motley_print_and_clear (GString *text)
{
  gboolean printed = motley_print (text->str);

  g_string_truncate (text, 0);
  return printed;
}

gboolean
motley_flush (void)
{
  return write_fault == 0 && note_result (fflush (stdout) == 0);
}

MotleyExit
motley_finish_output (MotleyExit status)
{
  if (motley_flush ())
    return status;
  motley_report (_ ("motley-cli: the output could not be written: %s"), g_strerror (write_fault));
  return MOTLEY_EXIT_ERROR;
}

void
motley_report (const char *format, ...)
{
  g_autofree char *text = NULL;
  va_list args;

  va_start (args, format);
  text = g_strdup_vprintf (format, args);
  va_end (args);
  motley_flush ();
  fprintf (stderr, "%s\n", text);
}

MotleyExit
motley_report_error (const GError *error)
{
  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return MOTLEY_EXIT_INTERRUPTED;
  motley_report ("%s", error->message);
  return MOTLEY_EXIT_ERROR;
}

MotleyExit
motley_report_usage (const MotleyCommand *command, const char *message)
{
  g_autofree char *program = g_strjoin (" ", "motley-cli", command ? command->name : NULL, NULL);

  motley_report ("%s: %s", program, message);
  /* Translators: %s is a command, such as “motley-cli solve”. */
  motley_report (_ ("Run “%s --help” to see how it is used."), program);
  return MOTLEY_EXIT_ERROR;
}

gboolean
motley_exit_is_final (MotleyExit status)
{
  return status == MOTLEY_EXIT_ERROR || status == MOTLEY_EXIT_INTERRUPTED;
}

MotleyExit
motley_exit_worse (MotleyExit a, MotleyExit b)
{
  static const MotleyExit worst_first[] = { MOTLEY_EXIT_INTERRUPTED, MOTLEY_EXIT_ERROR,
                                            MOTLEY_EXIT_NEGATIVE, MOTLEY_EXIT_UNPROVEN };

  for (guint i = 0; i < G_N_ELEMENTS (worst_first); i++)
    if (a == worst_first[i] || b == worst_first[i])
      return worst_first[i];
  return MOTLEY_EXIT_DONE;
}
