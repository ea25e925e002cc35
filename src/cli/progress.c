#include "config.h"

#include "cli/progress.h"

#include <glib/gi18n-lib.h>
#include <stdio.h>
#include <unistd.h>

#define FIRST_DELAY (G_USEC_PER_SEC / 2)
#define INTERVAL (G_USEC_PER_SEC / 5)
#define ERASE_LINE "\r\033[K"

static void
update (const MotleyProgress *progress, gpointer user_data)
{
  static const char *const stages[] = {
    [MOTLEY_STAGE_FIRST_ANSWER] =
        N_("Solving"), [MOTLEY_STAGE_BUILDING_TABLES] =
                            N_("Building tables"), [MOTLEY_STAGE_SHORTENING] =
                                                        N_("Shortening"), [MOTLEY_STAGE_PROVING] =
                                                                               N_("Proving"),
                                                        };
  MotleyProgressLine *line = user_data;
  gint64 now = g_get_monotonic_time ();
  g_autoptr (GString) text = NULL;

  if (now < line->next_update)
    return;
  line->next_update = now + INTERVAL;
  line->shown = TRUE;

  text = g_string_new (_(stages[progress->stage]));
  if (progress->fraction >= 0)
    g_string_append_printf (text, " %d%%", (int) (100 * progress->fraction));
  if (progress->best != NULL)
    /* Translators: this follows a stage, such as “Proving”. Both numbers count moves. */
    g_string_append_printf (text, _(": best %zu, at least %llu"),
                                     motley_solution_get_length (progress->best),
                                     (unsigned long long) progress->lower_bound);
  fprintf (stderr, ERASE_LINE "%s", text->str);
}

MotleyProgressFunc
motley_progress_line_start (MotleyProgressLine *line)
{
  *line = (MotleyProgressLine){ .next_update = g_get_monotonic_time () + FIRST_DELAY };
  return isatty (STDERR_FILENO) && g_strcmp0 (g_getenv ("TERM"), "dumb") != 0 ? update : NULL;
}

void
motley_progress_line_erase (MotleyProgressLine *line)
{
  if (line->shown)
    fputs (ERASE_LINE, stderr);
  line->shown = FALSE;
}
