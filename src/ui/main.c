#include "config.h"

#include <glib/gi18n.h>
#include <locale.h>
#include <signal.h>

#include "ui/application.h"

int
main (int argc, char **argv)
{
  g_autoptr (GApplication) application = NULL;

  setlocale (LC_ALL, "");
  bindtextdomain (GETTEXT_PACKAGE, LOCALEDIR);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  textdomain (GETTEXT_PACKAGE);

  /* Past a limit on file size, a save should fail with a message and not end the program. */
  signal (SIGXFSZ, SIG_IGN);

  application = motley_application_new ();
  return g_application_run (application, argc, argv);
}
