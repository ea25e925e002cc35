#include "config.h"

#include <errno.h>
#include <glib/gi18n-lib.h>
#include <stdio.h>

#include "cli/boards.h"
#include "cli/output.h"
#include "formats/writer.h"

/* A format that opens with the number of boards holds them back until that is known: in memory,
 * and in a temporary file once they are this many bytes. */
#define MAX_HELD_BYTES (4 << 20)

typedef struct
{
  MotleyFormat format;
  guint64 n_games;
  GString *text;
  FILE *spool; /* nullable */
} Conversion;

static gboolean
fail_spool (void)
{
  motley_report (_ ("motley-cli: a temporary file could not be used: %s"), g_strerror (errno));
  return FALSE;
}

static gboolean
pass_on (Conversion *conversion)
{
  GString *text = conversion->text;

  if (!motley_write_needs_count (conversion->format))
    return motley_print_and_clear (text);
  if (text->len < MAX_HELD_BYTES)
    return TRUE;

  if (conversion->spool == NULL)
    conversion->spool = tmpfile ();
  if (conversion->spool == NULL || fputs (text->str, conversion->spool) == EOF ||
      fflush (conversion->spool) != 0)
    {
      conversion->n_games = 0;
      return fail_spool ();
    }
  g_string_truncate (text, 0);
  return TRUE;
}

static gboolean
print_held (Conversion *conversion)
{
  g_autoptr (GString) preamble = g_string_new (NULL);
  char chunk[BUFSIZ];

  if (conversion->n_games == 0)
    return TRUE;
  motley_write_preamble (preamble, conversion->format, conversion->n_games);
  motley_print (preamble->str);

  if (conversion->spool != NULL)
    {
      if (fseek (conversion->spool, 0, SEEK_SET) != 0)
        return fail_spool ();
      while (fgets (chunk, sizeof chunk, conversion->spool) != NULL && motley_print (chunk))
        continue;
      if (ferror (conversion->spool))
        return fail_spool ();
    }
  return motley_print (conversion->text->str);
}

static gboolean
convert_all (Conversion *conversion, MotleyBoards *boards)
{
  do
    {
      g_autoptr (MotleySavedGame) game = motley_boards_next_game (boards);
      g_autoptr (GError) error = NULL;

      if (game == NULL)
        return TRUE;
      if (!motley_write_game (conversion->text, game, conversion->format, &error))
        {
          motley_boards_report (boards, error->message);
          return FALSE;
        }
      conversion->n_games++;
    }
  while (pass_on (conversion));
  return FALSE;
}

static MotleyExit
run (const MotleyOptions *options)
{
  g_autoptr (GString) text = g_string_new (NULL);
  Conversion conversion = { .format = options->target, .text = text };
  MotleyBoards boards;
  gboolean succeeded;

  if (options->target == MOTLEY_FORMAT_DETECT)
    return motley_report_usage (&motley_convert_command, _ ("--to must name a format"));

  boards = motley_boards_open (options->operands[0], options, NULL);
  succeeded = convert_all (&conversion, &boards);
  succeeded &= print_held (&conversion);
  g_clear_pointer (&conversion.spool, fclose);
  return motley_boards_finish (&boards, succeeded ? MOTLEY_EXIT_DONE : MOTLEY_EXIT_ERROR);
}

const MotleyCommand motley_convert_command = {
  .name = "convert",
  /* Translators: leave --to as it is. */
  .operands = N_ ("--to FORMAT [FILE]"),
  .summary = N_ ("Write each board in another format"),
  .example = "motley-cli convert --to json cube.txt",
  .max_operands = 1,
  .options = MOTLEY_OPTIONS_READ | MOTLEY_OPTIONS_CONVERT,
  .run = run,
};
