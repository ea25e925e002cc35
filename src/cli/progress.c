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
    [MOTLEY_STAGE_FIRST_ANSWER] = N_ ("Solving"),
    [MOTLEY_STAGE_BUILDING_TABLES] = N_ ("Building tables"),
    [MOTLEY_STAGE_SHORTENING] = N_ ("Shortening"),
    [MOTLEY_STAGE_PROVING] = N_ ("Proving"),
  };
  MotleyProgressLine *line = user_data;
  gint64 now = g_get_monotonic_time ();
  g_autofree char *stage = NULL;
  g_autofree char *text = NULL;

  if (now < line->next_update)
    return;
  line->next_update = now + INTERVAL;
  line->shown = TRUE;

  if (progress->fraction >= 0)
    /* Translators: a stage, such as “Building tables”, and how much of it is done. */
    stage = g_strdup_printf (C_ ("progress", "%s %d%%"), _ (stages[progress->stage]),
                             (int) (100 * progress->fraction));
  else
    stage = g_strdup (_ (stages[progress->stage]));
  if (progress->best != NULL)
    /* Translators: %s is a stage, such as “Proving”. Both numbers count moves. */
    text = g_strdup_printf (_ ("%s: best %zu, at least %llu"), stage,
                            motley_solution_get_length (progress->best),
                            (unsigned long long) progress->lower_bound);
  fprintf (stderr, ERASE_LINE "%s", text != NULL ? text : stage);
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
