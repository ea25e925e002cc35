#include "config.h"

#include "core/language.h"

#include <glib/gi18n-lib.h>
#include <locale.h>

void
motley_language_init (void)
{
  const char *folder = g_getenv ("MOTLEY_LOCALEDIR");

  setlocale (LC_ALL, "");
  bindtextdomain (GETTEXT_PACKAGE, folder != NULL ? folder : LOCALEDIR);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  textdomain (GETTEXT_PACKAGE);
}
