#include <signal.h>

#include "core/language.h"
#include "ui/application.h"

int
main (int argc, char **argv)
{
  g_autoptr (GApplication) application = NULL;

  motley_language_init ();

  /* Past a limit on file size, a save should fail with a message and not end the program. */
  signal (SIGXFSZ, SIG_IGN);

  application = motley_application_new ();
  return g_application_run (application, argc, argv);
}
