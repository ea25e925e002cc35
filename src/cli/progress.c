#include "config.h"

#include "cli/progress.h"

#include <glib/gi18n-lib.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

#define FIRST_DELAY (G_USEC_PER_SEC / 2)
#define INTERVAL (G_USEC_PER_SEC / 5)
#define ERASE_LINE "\r\033[K"

MotleyProgressLine
motley_progress_line_new (void)
{
  struct stat output;

  return (MotleyProgressLine){
    .on_terminal = isatty (STDERR_FILENO) && g_strcmp0 (g_getenv ("TERM"), "dumb") != 0,
    .spans_boards = fstat (STDOUT_FILENO, &output) == 0 && S_ISREG (output.st_mode),
    .next_update = g_get_monotonic_time () + FIRST_DELAY,
  };
}

static gboolean
is_due (const MotleyProgressLine *line)
{
  return line->on_terminal && g_get_monotonic_time () >= line->next_update;
}

static void
draw (MotleyProgressLine *line, const char *text)
{
  g_autofree char *numbered = NULL;

  if (line->n_boards > 1)
    /* Translators: a board's place in its file, and what is being done to it. */
    numbered = g_strdup_printf (_ ("Board %llu: %s"), (unsigned long long) line->n_boards, text);
  fprintf (stderr, ERASE_LINE "%s", numbered != NULL ? numbered : text);
  line->next_update = g_get_monotonic_time () + INTERVAL;
  line->shown = TRUE;
}

static char *
describe_phase (const char *phase, double fraction)
{
  if (fraction < 0)
    return g_strdup (phase);
  /* Translators: a phase, such as “Building tables”, and how much of it is done. */
  return g_strdup_printf (C_ ("progress", "%s %d%%"), phase, (int) (100 * fraction));
}

void
motley_progress_line_show_phase (MotleyProgressLine *line, const char *phase, double fraction)
{
  g_autofree char *text = is_due (line) ? describe_phase (phase, fraction) : NULL;

  if (text != NULL)
    draw (line, text);
}

void
motley_progress_line_next_board (MotleyProgressLine *line)
{
  line->n_boards++;
  if (line->spans_boards)
    motley_progress_line_show_phase (line, _ ("Solving"), -1);
  else
    line->next_update = g_get_monotonic_time () + FIRST_DELAY;
}

void
motley_progress_line_show (MotleyProgressLine *line, const MotleyProgress *progress)
{
  static const char *const phases[] = {
    [MOTLEY_PHASE_FIRST_ANSWER] = N_ ("Solving"),
    [MOTLEY_PHASE_BUILDING_TABLES] = N_ ("Building tables"),
    [MOTLEY_PHASE_SHORTENING] = N_ ("Shortening"),
    [MOTLEY_PHASE_PROVING] = N_ ("Proving"),
  };
  g_autofree char *phase = NULL;
  g_autofree char *text = NULL;

  if (!is_due (line))
    return;
  phase = describe_phase (_ (phases[progress->phase]), progress->fraction);
  if (progress->best != NULL)
    /* Translators: %s is a phase, such as “Proving”. Both numbers count moves. */
    text = g_strdup_printf (_ ("%s: best %zu, at least %llu"), phase,
                            motley_solution_get_length (progress->best),
                            (unsigned long long) progress->lower_bound);
  draw (line, text != NULL ? text : phase);
}

void
motley_progress_line_erase (MotleyProgressLine *line)
{
  if (line->shown)
    fputs (ERASE_LINE, stderr);
  line->shown = FALSE;
}

void
motley_progress_line_make_way (MotleyProgressLine *line)
{
  if (!line->spans_boards)
    motley_progress_line_erase (line);
}
